"""Node, the cursor with which rules and transforms read a template.

It points at a resolved value, or at one as it was written where a transform reads the template
before any function is evaluated.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cfngate.findings import Path
from cfngate.limits import MAX_SCENARIOS
from cfngate.template import choices
from cfngate.template.syntax import MACRO, NO_VALUE, LoopText, function_name, is_directive
from cfngate.template.values import (
    ABSENT,
    ALWAYS,
    MAYBE,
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

_CERTAIN = frozenset({str, dict, Unknown})  # Each is there, and has no branches.


class Node(NamedTuple):
    """A value, its place, and the conditions that are assumed to get there."""

    value: Value
    path: Path
    when: When = ALWAYS

    def get(self, *steps: str | int, with_unknown: bool = False) -> "list[Node]":
        """Each branch of the resolved value at `steps`, where there is one. "*" is every member.

        `with_unknown` adds an unknown node wherever an unknown or an include may hide a match.
        """
        value = self.value
        for step in steps:  # Most ways lead through plain objects alone.
            if type(value) is not dict or step == "*":
                break
            if step not in value:
                return []
            value = value[step]
        else:
            if type(value) is not Choice:
                is_there = value is not None and value is not ABSENT
                return [Node(value, self.path + steps, self.when)] if is_there else []
        found: list[Node] = []
        _gather(self.value, self.path, self.when, steps, with_unknown, found)
        return found

    def member(self, *keys: str) -> "Node":
        """The one value at `keys`, without entering a Fn::If.

        It is None where there is nothing, and MAYBE where a function or an include hides it.
        """
        value, path, when = self
        for key in keys:
            if isinstance(value, dict) and key in value:
                value = value[key]
            elif value is not None:
                value = MAYBE if _is_open(value) else None
        return Node(value, path + keys, when)

    def entries(self) -> "Iterator[tuple[str, Node]]":
        """The entries of an object, without the includes and loops that stand among them."""
        if isinstance(self.value, dict) and not self.function:
            for key, member in self.value.items():
                if not is_directive(key):
                    yield key, Node(member, (*self.path, key), self.when)

    def items(self) -> "list[Node]":
        """The items of a list, or the single value that stands for a list of one."""
        if type(self.value) is list:
            return [Node(item, (*self.path, i), self.when) for i, item in enumerate(self.value)]
        return [] if self.value is None else [self]

    def split(self) -> "tuple[str, Node, Node] | None":
        """The condition and the two arms of a written Fn::If."""
        if self.function == "Fn::If":
            match self.value["Fn::If"]:
                case [str() as condition, if_true, if_false]:
                    path = (*self.path, "Fn::If")
                    return (
                        condition,
                        Node(if_true, (*path, 1), self.when | {(condition, True)}),
                        Node(if_false, (*path, 2), self.when | {(condition, False)}),
                    )
        return None

    def arms(self) -> "Iterator[Node]":
        """The outcomes of a written value, through any number of Fn::If."""
        if (split := self.split()) is None:
            yield self
        else:
            yield from split[1].arms()
            yield from split[2].arms()

    def given(self) -> "list[Node]":
        """The arms that hold something."""
        return [] if self.value is None else [arm for arm in self.arms() if not arm.is_absent]

    def cases(self, *names: str) -> "Iterator[tuple[Node, ...]]":
        """The named members ("A" or "A/B") together, for each way that their conditions fall.

        A member that is not there is a node too: absent, or unknown if it might be there.
        The nodes of one case share their `when`.
        """
        return islice(self._cases(names, ()), MAX_SCENARIOS * MAX_SCENARIOS)

    def _cases(
        self, names: tuple[str, ...], found: "tuple[Node, ...]"
    ) -> "Iterator[tuple[Node, ...]]":
        if not names:
            yield tuple(node if node.when is self.when else node.under(self.when) for node in found)
            return
        for node in self._branches_at(names[0].split("/")):
            narrowed = self if node.when is self.when else Node(self.value, self.path, node.when)
            yield from narrowed._cases(names[1:], (*found, node))

    def _branches_at(self, steps: list[str]) -> "Iterator[Node]":
        for value, path, when in branches(*self):
            if not steps:
                yield Node(ABSENT if value is None else value, path, when)
            elif isinstance(value, dict) and steps[0] in value:
                yield from Node(value[steps[0]], (*path, steps[0]), when)._branches_at(steps[1:])
            else:
                yield Node(MAYBE if type(value) in (Unknown, OpenObject) else ABSENT, path, when)

    def scenarios(self) -> "Iterator[Node]":
        """Copies with no choice anywhere inside, for checks that need a whole list at once."""
        for value, when in choices.scenarios(self.value, self.when):
            yield Node(value, self.path, when)

    def under(self, when: When) -> "Node":
        """The same node with more assumed, for reading one resource in the light of another."""
        return Node(self.value, self.path, self.when | when)

    @property
    def is_absent(self) -> bool:
        return self.value is ABSENT or self.value is None or self.value == NO_VALUE

    @property
    def is_present(self) -> bool:
        """Certainly there, though its value may be unknown."""
        value = self.value
        return value is not ABSENT and not (type(value) is Unknown and value.optional)

    @property
    def is_unknown(self) -> bool:
        return type(self.value) is Unknown

    @property
    def is_set(self) -> bool:
        """Certainly there and not empty, which is what SAM asks of most properties."""
        return bool(self.value) and self.function not in (MACRO, "Fn::If") and not self.is_absent

    @property
    def is_open(self) -> bool:
        """Whether it may have entries that cannot be seen."""
        return _is_open(self.value)

    @property
    def function(self) -> str | None:
        """The function that a written value calls. What is hidden counts as a macro's output."""
        return MACRO if self.value is MAYBE else function_name(self.value)

    @property
    def string(self) -> str | None:
        """The value if it is a literal string. `text` also spells numbers and booleans."""
        return self.value if type(self.value) is str else None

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


def _gather(
    value: Value, path: Path, when: When, steps: Path, with_unknown: bool, found: list[Node]
) -> None:
    while steps and type(value) is dict and steps[0] != "*":
        if steps[0] not in value:
            return
        value, path, steps = value[steps[0]], path + steps[:1], steps[1:]
    kind = type(value)
    if kind is Choice:
        for branch in branches(value, path, when):
            _gather(*branch, steps, with_unknown, found)
    elif not steps or (with_unknown and kind is Unknown):
        if value is not ABSENT and value is not None:
            found.append(Node(value, path, when))
    elif kind is list or isinstance(value, dict):
        step, rest = steps[0], steps[1:]
        if with_unknown and kind is OpenObject and step not in value:
            found.append(Node(MAYBE, path, when))
        if step == "*":
            for key, member in enumerate(value) if kind is list else value.items():
                if rest or type(member) not in _CERTAIN:
                    _gather(member, (*path, key), when, rest, with_unknown, found)
                else:
                    found.append(Node(member, (*path, key), when))
        elif kind is not list and step in value:
            _gather(value[step], (*path, step), when, rest, with_unknown, found)


def _is_open(value: Value) -> bool:
    if type(value) is not dict:
        return type(value) is Unknown or type(value) is OpenObject
    if len(value) == 1 and function_name(value):
        return value != NO_VALUE
    return MACRO in value or LoopText in map(type, value)
