"""What a rule is, and what it yields."""

from collections.abc import Callable, Collection, Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from cfngate.checks.walk.outcome import Fault
from cfngate.findings import BUNDLED, Facts, Fix, Origin, Path, Related, Severity, Span
from cfngate.template.nodes import Node
from cfngate.template.values import ALWAYS, When

ForType = Callable[[str, Any], object]  # It takes a type's name and the validator's `Types`.

_SEVERITIES = {"E": Severity.ERROR, "W": Severity.WARNING, "I": Severity.INFO}


class Rule(NamedTuple):
    """A kind of fault."""

    id: str
    name: str
    description: str
    level: Severity | None = None  # Where it is not what the id's letter says.
    # Macros exist to consume keys, types and functions of their own, and to fill in gaps.
    macro_may_fix: bool = False

    @property
    def severity(self) -> Severity:
        return self.level or _SEVERITIES[self.id[0]]


class Check:
    """A function that yields problems, and the rule of those that name no other.

    One with `types` runs for each resource of those types ("*" for all), also in a resource hook,
    and takes the resource and the context. One without runs once, and takes the context.

    `for_type` works out, once for each type, what the check needs to know about it. The check takes
    that as its first argument, and does not run for a type for which it is empty. One that
    is about certain `sections` runs only for a template that has any of them.
    """

    def __init__(
        self,
        run: "Callable[..., Iterable[Problem]]",
        rule: Rule,
        types: tuple[str, ...] = (),
        for_type: ForType | None = None,
        sections: tuple[str, ...] = (),
    ) -> None:
        self.run, self.rule, self.types = run, rule, types
        self.for_type, self.sections = for_type, sections


class Topic:
    """A module of rules that most templates do not need, and so do not wait for.

    It is imported for a template that has a type or a section whose name has one of the `starts`.
    """

    def __init__(self, module: str, *starts: str) -> None:
        self.module, self.starts = module, starts

    def rules(self) -> Sequence[Rule | Check]:
        rules: Sequence[Rule | Check] = import_module(f"cfngate.checks.rules.{self.module}").RULES
        return rules


# A check that is ready to run: its function, with what `for_type` gave, and its rule.
Step = tuple[Callable[..., Iterable["Problem"]], Rule]


class Typo(NamedTuple):
    """A word that may be one of `candidates` mistyped. It gives "did you mean", and a fix.

    The search waits until the problem is reported, and is not needed where `meant` is known.
    """

    written: str
    candidates: Collection[str] = ()
    otherwise: str | None = None  # The suggestion if no candidate is near.
    meant: str | None = None
    safe: bool = True  # False if a person should confirm even a close match.
    remark: str = ""
    unless: str | None = None  # A candidate that cannot have been meant here.


class Problem(NamedTuple):
    """A finding before it has a position. It is dropped if `when` cannot hold."""

    path: Path
    message: str
    suggestion: str | Typo | None = None
    when: When = ALWAYS
    rule: Rule | None = None  # Where it is not the rule that yields it.
    severity: Severity | None = None  # Where it is not the rule's.
    origin: Origin = BUNDLED
    on_key: bool = False  # The fault is the key at `path`, not its value.
    documentation_url: str | None = None
    facts: Facts | None = None
    about: str | None = None  # What tells it from others at this place, if not the value there.
    fix: Fix | None = None  # Its path is filled in.
    related: tuple[Related, ...] = ()
    span: Span | None = None  # Where `path` does not lead to the place.
    of_resource: bool = False  # It shows in the resource alone, so a resource hook finds it too.
    fault: Fault | None = None  # What the schema walk found, if it comes from there.
    house_id: str | None = None  # An overlay's own id, which is reported in place of the rule's.
    advisory: bool = False  # It must not fail even a strict run.


def at(
    node: Node,
    message: str,
    suggestion: str | Typo | None = None,
    *,
    rule: Rule | None = None,
    severity: Severity | None = None,
    on_key: bool = False,
) -> Problem:
    """A problem at a node, under the node's assumptions."""
    return Problem(node.path, message, suggestion, node.when, rule, severity, on_key=on_key)


def rule(
    id: str,
    name: str,
    level: Severity | None = None,
    *,
    macro_may_fix: bool = False,
    sections: tuple[str, ...] = (),
) -> "Callable[[Callable[..., Iterable[Problem]]], Check]":
    """Declare a rule and its check of the whole template. The docstring describes the rule."""
    return lambda run: Check(
        run, Rule(id, name, _summary(run), level, macro_may_fix), sections=sections
    )


def resource_rule(
    id: str,
    name: str,
    *types: str,
    level: Severity | None = None,
    macro_may_fix: bool = False,
    for_type: ForType | None = None,
) -> "Callable[[Callable[..., Iterable[Problem]]], Check]":
    """Declare a rule and its check of each resource of `types`, declared or generated."""
    return lambda run: Check(
        run, Rule(id, name, _summary(run), level, macro_may_fix), types, for_type
    )


def check(
    rule: Rule, *types: str, for_type: ForType | None = None
) -> Callable[[Callable[..., Iterable[Problem]]], Check]:
    """Declare a check for a rule that is declared elsewhere."""
    return lambda run: Check(run, rule, types, for_type)


def _summary(check: Callable[..., object]) -> str:
    return " ".join((check.__doc__ or "").split())
