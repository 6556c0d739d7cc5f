"""What a rule is, and what it yields."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from cfngate.findings import BUNDLED, Origin, Path, Severity
from cfngate.template.nodes import Node
from cfngate.template.values import ALWAYS, When

if TYPE_CHECKING:
    from cfngate.checks.context import Context
    from cfngate.template.model import Resource

_SEVERITIES = {"E": Severity.ERROR, "W": Severity.WARNING, "I": Severity.INFO}


class Rule(NamedTuple):
    """A kind of fault. One without a `check` is reported by another rule's check.

    A rule with `types` is checked for each resource of those types ("*" for all), also in a
    resource hook; one without is checked once per template.
    """

    id: str
    name: str
    description: str
    check: Callable[..., Iterable[Problem]] | None = None
    types: tuple[str, ...] = ()
    level: Severity | None = None  # Where it is not what the id's letter says.

    @property
    def severity(self) -> Severity:
        return self.level or _SEVERITIES[self.id[0]]


class Problem(NamedTuple):
    """A finding before it has a position. It is dropped if `when` cannot hold."""

    path: Path
    message: str
    suggestion: str | None = None
    when: When = ALWAYS
    rule: Rule | None = None  # Where it is not the rule that yields it.
    severity: Severity | None = None  # Where it is not the rule's.
    origin: Origin = BUNDLED
    on_key: bool = False  # The fault is the key at `path`, not its value.
    documentation_url: str | None = None


def at(
    node: Node,
    message: str,
    suggestion: str | None = None,
    *,
    rule: Rule | None = None,
    severity: Severity | None = None,
    on_key: bool = False,
) -> Problem:
    """A problem at a node, under the node's assumptions."""
    return Problem(node.path, message, suggestion, node.when, rule, severity, on_key=on_key)


def rule(
    id: str, name: str, level: Severity | None = None
) -> Callable[[Callable[[Context], Iterable[Problem]]], Rule]:
    """Declare a check of the whole template. Its docstring is its entry in the reference."""
    return lambda check: Rule(id, name, _summary(check), check, level=level)


def resource_rule(
    id: str, name: str, *types: str, level: Severity | None = None
) -> Callable[[Callable[[Resource, Context], Iterable[Problem]]], Rule]:
    """Declare a check of each resource of `types`, declared or generated."""
    return lambda check: Rule(id, name, _summary(check), check, types, level)


def _summary(check: Callable[..., object]) -> str:
    return " ".join((check.__doc__ or "").split())
