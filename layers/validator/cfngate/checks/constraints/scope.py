"""What an expression can read: named values, under assumptions about conditions and parameters."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from cfngate.checks.context import Context
from cfngate.template.values import (
    ABSENT,
    MAYBE,
    Choice,
    OpenObject,
    Unknown,
    Value,
    When,
    branches,
    identity,
)

_PERHAPS = "an item that may be there"
# Any other value reads as itself, and so does an unknown while none has been given a value.
_TO_READ = frozenset({Choice, type(None), type(ABSENT)})
_TO_READ_WITH_CHOSEN = _TO_READ | {Unknown}
NOTHING_CHOSEN: Mapping[Unknown, Value] = {}


class RowScope:
    """One evaluation. It notes what it had to leave unknown, so that the caller can try each case.

    `chosen` gives values to unknowns, such as a parameter's default.
    """

    __slots__ = (
        "chosen",
        "context",
        "names",
        "open_condition",
        "open_value",
        "to_read",
        "when",
        "work",
    )

    def __init__(
        self,
        context: Context,
        names: dict[str, Value],
        when: When,
        chosen: Mapping[Unknown, Value] = NOTHING_CHOSEN,
    ) -> None:
        self.context, self.names, self.when, self.chosen = context, names, when, chosen
        self.to_read = _TO_READ_WITH_CHOSEN if chosen else _TO_READ
        self.work = 0  # How many items of lists it has read.
        self.open_condition: str | None = None
        self.open_value: Unknown | None = None

    def read(self, value: Value) -> Value:
        """`value` as far as the assumptions decide it. Never a choice, and never null."""
        while type(value) is Choice:
            holds = self.holds(value.condition)
            if holds is None:
                return MAYBE
            value = value.if_true if holds else value.if_false
        if self.chosen and type(value) is Unknown:
            value = self.chosen.get(value, value)
        return ABSENT if value is None else value

    def holds(self, condition: str) -> bool | None:
        if (condition, True) in self.when:
            return True
        if (condition, False) in self.when:
            return False
        self.open_condition = self.open_condition or condition
        return None

    def need(self, value: Value) -> None:
        """Note that the answer may rest on `value`, if it is an unknown with values to try."""
        if type(value) is Unknown and self.open_value is None and value.has_options:
            self.open_value = value

    def once(self, function: Callable[..., Value], *arguments: Value) -> Value:
        """Call a function that does not read `names`, once for a template and these assumptions."""
        chosen = [(unknown, identity(value)) for unknown, value in self.chosen.items()]
        key, results = (function, *arguments, self.when, *chosen), self.context.row_results
        if key not in results:
            inner = RowScope(self.context, {}, self.when, self.chosen)
            results[key] = function(inner, *arguments), inner.open_condition, inner.open_value
            self.work += inner.work
        result, open_condition, open_value = results[key]
        self.open_condition = self.open_condition or open_condition
        self.open_value = self.open_value or open_value
        return result

    def member(self, value: Value, key: str) -> Value:
        if isinstance(value, dict):
            if key in value:
                member = value[key]
                return self.read(member) if type(member) in self.to_read else member
            return MAYBE if type(value) is OpenObject else ABSENT
        # A value of the wrong shape is for the schema to report.
        return ABSENT if value is ABSENT else MAYBE

    def items(self, value: Value) -> list[Value]:
        """A list's items. An optional unknown among them stands for any number of items."""
        if type(value) is list:
            self.work += len(value)
            if self.to_read.isdisjoint(map(type, value)):
                return value
            items = []
            for written in value:
                item = self.read(written)
                if item is MAYBE and type(written) is Choice:
                    arms = (self.read(arm) for arm, _, _ in branches(written, (), self.when))
                    items += [perhaps(arm) for arm in arms if arm is not ABSENT]
                elif item is not ABSENT:
                    items.append(item)
            return items
        self.need(value)
        return [] if value is ABSENT else [MAYBE]

    def members(self, value: dict[str, Value]) -> dict[str, Value]:
        read = ((key, self.read(member)) for key, member in value.items())
        return {key: member for key, member in read if member is not ABSENT}


def is_optional(value: Value) -> bool:
    """Whether it is not even known that there is a value."""
    return value is None or (type(value) is Unknown and value.optional)


def perhaps(item: Value) -> Value:
    """An item that a condition may leave out. Often the answer is the same either way."""
    return MAYBE if is_optional(item) else Unknown("any", _PERHAPS, (item,), optional=True)


def if_there(item: Value) -> Value:
    """What `perhaps` was given; any other item as it is."""
    return item.inputs[0] if type(item) is Unknown and item.function == _PERHAPS else item
