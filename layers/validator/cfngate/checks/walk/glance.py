"""Whether a value passes a schema, where that is plain and nobody needs to know why.

The tests of `if`, `not` and `contains` need no more, nor does a bundled rule that is met. Whatever
rests on a condition, an unknown or a rarer keyword is left to the walk.
"""

from __future__ import annotations

from collections.abc import Iterable

from cfngate.checks.walk.scalars import fits_converted, fits_exactly, tests_of
from cfngate.checks.walk.triggers import LONG_TABLE
from cfngate.findings import Path
from cfngate.schema.keywords import CONSTRAINT_KEYWORDS, DEPENDENCY_MAPS, GROUPS, READ_AS, Schema
from cfngate.schema.patterns import Matcher
from cfngate.template.values import Choice, Unknown, Value, text_of

# Without references the work is bounded by the size of the schema.
_LEFT_TO_THE_WALK = frozenset({"$ref", "oneOf", READ_AS})
_EQUALITIES = {"const", "enum", "enumCaseInsensitive"}
_HARD_FOR_OBJECTS = _EQUALITIES | {
    *GROUPS,
    *DEPENDENCY_MAPS,
    "patternProperties",
    "dependentSchemas",
    "minProperties",
    "maxProperties",
}
_HARD_FOR_LISTS = _EQUALITIES | {
    "prefixItems",
    "minItems",
    "maxItems",
    "uniqueItems",
    "uniqueKeys",
    "maxUniqueItems",
}


class _QuickPatterns:
    def match(self, pattern: Matcher, text: str, path: Path) -> bool | None:
        untimed = pattern.untimed(text)
        return untimed and untimed.search(text) is not None


_QUICK_PATTERNS = _QuickPatterns()


class Glance:
    """One schema, read on first use. Threads can share it."""

    def __init__(self, schema: Schema) -> None:
        self._schema, self._is_ready = schema, False

    def _read(self) -> bool:
        """False for a schema that is left to the walk."""
        schema = self._schema
        if not _LEFT_TO_THE_WALK.isdisjoint(schema) or len(schema.get("allOf", ())) > LONG_TABLE:
            return False
        self._reads_objects = _HARD_FOR_OBJECTS.isdisjoint(schema)
        self._reads_objects &= schema.get("additionalProperties", True) is True
        self._reads_lists = _HARD_FOR_LISTS.isdisjoint(schema)
        self._is_only_a_type = CONSTRAINT_KEYWORDS.intersection(schema) <= {"type"}
        self._types = frozenset(schema["type"]) if "type" in schema else None
        self._tests = [test for _, test in tests_of(schema)]
        self._required = schema.get("required", ())
        self._members = [(name, Glance(s)) for name, s in schema.get("properties", {}).items()]
        self._all, self._any = ([*map(Glance, schema.get(key, ()))] for key in ("allOf", "anyOf"))
        self._names, self._items, self._contains, self._not, self._if, self._then, self._else = (
            Glance(schema[key]) if key in schema else None
            for key in ("propertyNames", "items", "contains", "not", "if", "then", "else")
        )
        self._is_composed = bool(self._all or self._any or self._not or self._if)
        self._is_ready = True
        return True

    def passes(self, value: Value) -> bool | None:
        """True or False only where the walk would be as sure, under any conditions."""
        if not self._is_ready and not self._read():
            return None
        kind = type(value)
        types = self._types
        verdict: bool | None = True
        if kind is dict:
            if types is not None and "object" not in types:
                return False
            for name in self._required:
                if (member := value.get(name)) is None:
                    return False
                if type(member) is Choice or (type(member) is Unknown and member.optional):
                    verdict = None
            for name, inner in self._members:
                if name in value and not (found := inner.passes(value[name])):
                    if found is False:
                        return False
                    verdict = None
            if not self._reads_objects or (self._names and not all(map(self._names.passes, value))):
                verdict = None
        elif kind is list:
            if types is not None and "array" not in types:
                return False
            if (verdict := self._list_passes(value)) is False:
                return False
        elif kind is Unknown:
            suits = types is None or value.kind in types
            return (self._is_only_a_type and suits and not value.optional) or None
        elif (text := value if kind is str else text_of(value)) is not None:
            if types is not None and not (
                (kind is str and "string" in types)
                or fits_exactly(value, types)
                or fits_converted(value, types)
            ):
                return False
            for test in self._tests:
                if not (found := test(value, text, (), _QUICK_PATTERNS)):
                    if found is False:
                        return False
                    verdict = None
        else:
            return None
        if self._is_composed and not (found := self._composition_passes(value)):
            return found
        return verdict

    def _list_passes(self, items: list[Value]) -> bool | None:
        if not self._reads_lists:
            return None
        each = _every(map(self._items.passes, items)) if self._items else True
        return _every((each, _some(map(self._contains.passes, items)))) if self._contains else each

    def _composition_passes(self, value: Value) -> bool | None:
        verdict: bool | None = True
        if self._if:
            test = self._if.passes(value)
            if self._then and test is not False:
                verdict = self._then.passes(value)
            if self._else and not test:
                otherwise = self._else.passes(value)
                verdict = verdict and otherwise
            if test is None:
                verdict = verdict or None
        if self._not and (found := self._not.passes(value)) is not False:
            verdict = False if found else verdict and None
        if self._any and not (found := _some(entry.passes(value) for entry in self._any)):
            verdict = _every((verdict, found))
        for entry in self._all:
            if not (found := entry.passes(value)):
                if found is False:
                    return False
                verdict = verdict and None
        return verdict


def _every(verdicts: Iterable[bool | None]) -> bool | None:
    found = set(verdicts)
    return False if False in found else None if None in found else True


def _some(verdicts: Iterable[bool | None]) -> bool | None:
    found = set(verdicts)
    return True if True in found else None if None in found else False
