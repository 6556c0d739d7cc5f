"""Which entries of an `allOf` have nothing to say about an object, and so need no checker.

Most bundled conditionals concern properties that most resources do not set.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cfngate.schema.keywords import (
    DEPENDENCY_MAPS,
    EVIDENCE,
    ORIGINS,
    Schema,
    enum_keyword,
)
from cfngate.template.values import Unknown, Value, number_of

LONG_TABLE = 8  # In an `allOf` of more entries than this, each is also known by its values.
Keys = frozenset[str] | None
_SILENT = (EVIDENCE, ORIGINS, "definitions", "then", "else")


class Trigger:
    """What an object needs to fail a schema: all of `required` and `fixed`, and one of `keys`."""

    def __init__(
        self, keys: Keys, required: Sequence[str], fixed: tuple[tuple[str, str], ...]
    ) -> None:
        self.keys, self.required, self.fixed = keys, required, fixed

    def misses(self, value: Value) -> bool | str:
        """Whether `value` certainly passes, or else the name of a member on which that depends."""
        if type(value) is not dict:
            return False
        for name, expected in self.fixed:
            member = value.get(name)
            if type(member) is str and member.lower() != expected:
                return True
            if type(member) is Unknown and not member.options.exhaustive:
                return name
        for name in self.required:
            if name not in value:
                return True
        return self.keys is not None and self.keys.isdisjoint(value)


def trigger_of(schema: Schema, *, is_row: bool = False) -> Trigger | None:
    """A row of a long table, such as instance classes by engine, is also known by its values."""
    keys, fixed = _keys(schema), tuple(_fixed_values(schema)) if is_row else ()
    required = schema["if"].get("required", ()) if _is_if_then(schema) else ()
    return Trigger(keys, required, fixed) if keys is not None or required or fixed else None


def _is_if_then(schema: Schema) -> bool:
    """Whether an object that fails the schema's `if` passes the schema."""
    if "if" not in schema or "else" in schema:
        return False
    return _keys({keyword: schema[keyword] for keyword in schema if keyword != "if"}) == frozenset()


def _fixed_values(row: Schema) -> Iterator[tuple[str, str]]:
    if row.keys() != {"if", "then"}:  # Overlays record origins, so theirs are never rows.
        return
    for name, test in row["if"].get("properties", {}).items():
        listed = [test["const"]] if "const" in test else test.get(enum_keyword(test) or "", ())
        if len(listed) == 1 and type(listed[0]) is str and number_of(listed[0]) is None:
            yield name, listed[0].lower()


def _keys(schema: Schema) -> Keys:
    """Keys, one of which an object must have to fail the schema. None if any object may fail."""
    found: set[str] = set()
    for keyword, stated in schema.items():
        more: Keys = None
        if keyword == "properties" or keyword in DEPENDENCY_MAPS:
            more = frozenset(stated)
        elif keyword == "allOf":
            more = _together(stated)
        elif keyword == "if":
            more = _conditional(schema)
        elif (
            keyword in _SILENT
            or (keyword == "additionalProperties" and stated is True)
            or (keyword == "type" and "object" in stated)
        ):
            continue
        if more is None:
            return None
        found |= more
    return frozenset(found)


def _together(schemas: list[Schema]) -> Keys:
    found: set[str] = set()
    for schema in schemas:
        if (more := _keys(schema)) is None:
            return None
        found |= more
    return frozenset(found)


def _conditional(schema: Schema) -> Keys:
    # What an arm forbids is usually rarer than what the test asks for.
    arms = _together([schema[arm] for arm in ("then", "else") if arm in schema])
    required = schema["if"].get("required")
    if arms is None and required and "else" not in schema:
        return frozenset(required[-1:])
    return arms
