"""How rules read resolved values without handling conditions themselves."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cfngate.findings import Path
from cfngate.limits import MAX_SCENARIOS
from cfngate.template import choices
from cfngate.template.values import (
    ABSENT,
    ALWAYS,
    Choice,
    OpenObject,
    Target,
    Unknown,
    Value,
    When,
    branches,
    flag_of,
    number_of,
    text_of,
)

_new = tuple.__new__  # Half the cost of calling a NamedTuple, which counts on this path.
_HIDDEN = Unknown(optional=True)  # A member of something that is itself unknown.


class Node(NamedTuple):
    """A value, its place, and what is assumed to get there. Nodes handed out are never choices."""

    value: Value
    path: Path
    when: When = ALWAYS

    def get(self, *steps: str | int) -> Iterator[Node]:
        """Each branch of what is at `steps`, where there is something. "*" is every member."""
        value, path, when = self
        if type(value) is Choice:
            for branch in branches(value, path, when):
                yield from Node(*branch).get(*steps)
        elif not steps:
            if value is not ABSENT and value is not None:
                yield self
        elif steps[0] == "*":
            if isinstance(value, dict | list):
                for key, member in value.items() if isinstance(value, dict) else enumerate(value):
                    yield from _new(Node, (member, (*path, key), when)).get(*steps[1:])
        elif isinstance(value, dict) and steps[0] in value:
            member = value[steps[0]]
            node = _new(Node, (member, (*path, steps[0]), when))
            if len(steps) > 1 or type(member) is Choice:
                yield from node.get(*steps[1:])
            elif member is not None and member is not ABSENT:
                yield node

    def cases(self, *names: str) -> Iterator[tuple[Node, ...]]:
        """The named members ("A" or "A/B") together, for each way that their conditions fall.

        A member that is not there is a node too: absent, or unknown if it might be there.
        The nodes of one case share their `when`.
        """
        return islice(self._cases(names, ()), MAX_SCENARIOS * MAX_SCENARIOS)

    def _cases(self, names: tuple[str, ...], found: tuple[Node, ...]) -> Iterator[tuple[Node, ...]]:
        if not names:
            yield tuple(node if node.when is self.when else node.under(self.when) for node in found)
            return
        for node in self._member(names[0].split("/")):
            narrowed = self if node.when is self.when else Node(self.value, self.path, node.when)
            yield from narrowed._cases(names[1:], (*found, node))

    def _member(self, steps: list[str]) -> Iterator[Node]:
        for value, path, when in branches(*self):
            if not steps:
                yield Node(ABSENT if value is None else value, path, when)
            elif isinstance(value, dict) and steps[0] in value:
                yield from Node(value[steps[0]], (*path, steps[0]), when)._member(steps[1:])
            else:
                yield Node(_HIDDEN if type(value) in (Unknown, OpenObject) else ABSENT, path, when)

    def scenarios(self) -> Iterator[Node]:
        """Copies with no choice anywhere inside, for checks that need a whole list at once."""
        for value, when in choices.scenarios(self.value, self.when):
            yield Node(value, self.path, when)

    def under(self, when: When) -> Node:
        """The same node with more assumed, for reading one resource in the light of another."""
        return Node(self.value, self.path, self.when | when)

    @property
    def is_absent(self) -> bool:
        return self.value is ABSENT

    @property
    def is_present(self) -> bool:
        """Certainly there, though its value may be unknown."""
        value = self.value
        return value is not ABSENT and not (type(value) is Unknown and value.optional)

    @property
    def is_unknown(self) -> bool:
        return type(self.value) is Unknown

    @property
    def text(self) -> str | None:
        return text_of(self.value)

    @property
    def number(self) -> int | float | None:
        return number_of(self.value)

    @property
    def flag(self) -> bool | None:
        return flag_of(self.value)

    @property
    def target(self) -> Target | None:
        """The resource that the value is a Ref or an attribute of."""
        return self.value.target if type(self.value) is Unknown else None
