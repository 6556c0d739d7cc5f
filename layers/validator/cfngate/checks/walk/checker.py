"""The schema walk: a schema becomes a Checker on first use, and a Checker visits values."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sized
from typing import Any

from cfngate.checks.walk.glance import Glance
from cfngate.checks.walk.outcome import Fault, Outcome
from cfngate.checks.walk.scalars import fits_converted, fits_exactly, shortcuts_of, tests_of
from cfngate.checks.walk.triggers import LONG_TABLE, Trigger, trigger_of
from cfngate.findings import Path
from cfngate.schema.keywords import READ_AS, Schema
from cfngate.schema.resource import ResourceSchema
from cfngate.template.values import (
    ABSENT,
    Choice,
    OpenObject,
    Unknown,
    Value,
    When,
    branches,
    text_of,
)

Keyword = Callable[["Checker", Any, Path, When, Outcome], None]
_KINDS = {"string": str, "boolean": bool, "integer": int, "object": dict, "array": list}
# These ask nothing when they are false, zero or empty.
_NEED_A_VALUE = ("minItems", "minProperties", "required", "uniqueItems", "uniqueKeys")


class Vocabulary:
    """The functions that do the checking, by the kind of value and then by keyword."""

    def __init__(
        self,
        objects: Mapping[str, Keyword],
        lists: Mapping[str, Keyword],
        compositions: Mapping[str, Keyword],
        unknown: Keyword,
        readings: Mapping[str, Keyword],
    ) -> None:
        self.objects, self.lists, self.compositions = objects, lists, compositions
        self.unknown, self.readings = unknown, readings


class Checker:
    """One schema, ready to run. It holds nothing of any template, so threads can share it."""

    def __init__(
        self,
        owner: ResourceSchema,
        schema: Schema,
        vocabulary: Vocabulary,
        family: dict[int, Checker] | None = None,
    ) -> None:
        self.owner, self._vocabulary = owner, vocabulary
        self.schema = schema = owner.resolve(schema)
        self._family = {} if family is None else family  # By id of the schema, for all of `owner`.
        self._check_unknown = vocabulary.unknown
        self.compositions = _stated(vocabulary.compositions, schema)
        if READ_AS in schema:  # The reading decides what the other keywords are to see.
            self.as_written = {key: value for key, value in schema.items() if key != READ_AS}
            self._check_unknown = vocabulary.readings[schema[READ_AS]]
            self.compositions, schema = (self._check_unknown,), {}
        self.types = frozenset(schema["type"]) if "type" in schema else None
        self.scalar_tests = tests_of(schema)
        self.object_checks = _stated(vocabulary.objects, schema)
        self.list_checks = _stated(vocabulary.lists, schema)
        self._takes_text = self.types is None or "string" in self.types
        self._container_checks = {  # None for a kind that is refused.
            kind: checks if self.types is None or name in self.types else None
            for kind, name, checks in (
                (dict, "object", self.object_checks),
                (OpenObject, "object", self.object_checks),
                (list, "array", self.list_checks),
            )
        }
        self.takes_any = frozenset() if self.compositions else self._unconstrained()
        self.shortcuts = {} if self.compositions else shortcuts_of(schema)
        self.required: tuple[str, ...] = tuple(schema.get("required", ()))
        self.properties: Mapping[str, Schema] = schema.get("properties", {})
        self.reads_others = (
            "patternProperties" in schema or schema.get("additionalProperties", True) is not True
        )
        self.glance = Glance(self.schema)
        self.declared: dict[str, Checker] = {}  # Of the properties that values have had so far.
        self.items: Checker | None = None  # Once a list has been checked.
        self._entries: list[tuple[Trigger | None, Schema]] | None = None

    def _unconstrained(self) -> frozenset[type]:
        """The kinds of value that pass whatever they hold, so that they need no visit."""
        tests: dict[type, Sized] = {dict: self.object_checks, list: self.list_checks}
        return frozenset(
            kind
            for name, kind in _KINDS.items()
            if (self.types is None or name in self.types) and not tests.get(kind, self.scalar_tests)
        )

    def child(self, schema: Schema) -> Checker:
        checker = self._family.get(id(schema))
        if checker is None:
            resolved = self.owner.resolve(schema)
            checker = self._family.get(id(resolved)) or Checker(
                self.owner, resolved, self._vocabulary, self._family
            )
            self._family[id(schema)] = self._family[id(checker.schema)] = checker
        return checker

    def descend(
        self, schema: Schema, member: Value, path: Path, step: str | int, when: When, out: Outcome
    ) -> None:
        """Check the member at `step` of the value at `path` against a schema inside this one."""
        child = self._family.get(id(schema)) or self.child(schema)
        if not child.plainly_takes(member):
            child.check(member, (*path, step), when, out)

    def plainly_takes(self, value: Value) -> object:
        """True only where a visit would find nothing at all."""
        kind = type(value)
        return kind in self.takes_any or (kind in self.shortcuts and self.shortcuts[kind](value))

    def entries(self, value: Value, path: Path, when: When, out: Outcome) -> Iterator[Checker]:
        """The entries of `allOf` that `value` could fail. No checker is built for the others."""
        if self._entries is None:
            resolved = {id(s): s for s in map(self.owner.resolve, self.schema["allOf"])}.values()
            is_table = len(resolved) > LONG_TABLE
            self._entries = [(trigger_of(entry, is_row=is_table), entry) for entry in resolved]
        for trigger, entry in self._entries:
            missed = trigger is not None and trigger.misses(value)
            if not missed:
                yield self.child(entry)
            elif missed is not True:
                out.doubts.append(((*path, missed), when))

    def check(self, value: Value, path: Path, when: When, out: Outcome) -> None:
        kind = type(value)
        if kind in self._container_checks:
            if (checks := self._container_checks[kind]) is None:
                out.faults.append(Fault(self, "type", value, path, when))
                return
            for check in checks:
                check(self, value, path, when, out)
        elif kind is Unknown:
            if value.optional or value.kind != "string" or str not in self.takes_any:
                self._check_unknown(self, value, path, when, out)
            return
        elif kind is str and self._takes_text:
            for keyword, test in self.scalar_tests:
                if not (verdict := test(value, value, path, out.run)):
                    self._note(verdict, keyword, value, path, when, out)
        elif kind is Choice:
            for arm, place, case in branches(value, path, when):
                self.check(arm, place, case, out)
            return
        elif value is ABSENT or value is None or not self._check_scalar(value, path, when, out):
            return
        for compose in self.compositions:
            compose(self, value, path, when, out)

    def _check_scalar(self, value: Value, path: Path, when: When, out: Outcome) -> bool:
        """Returns whether the value has a type that suits."""
        if self.types is not None and not fits_exactly(value, self.types):
            fault = Fault(self, "type", value, path, when)
            if not fits_converted(value, self.types):
                out.faults.append(fault)
                return False
            out.conversions.append(fault)
        if self.scalar_tests:
            text = text_of(value) or ""
            for keyword, test in self.scalar_tests:
                if not (verdict := test(value, text, path, out.run)):
                    self._note(verdict, keyword, value, path, when, out)
        return True

    def _note(
        self, verdict: bool | None, keyword: str, value: Value, path: Path, when: When, out: Outcome
    ) -> None:
        if verdict is None:
            out.doubts.append((path, when))
        else:
            out.faults.append(Fault(self, keyword, value, path, when))


def _stated(keywords: Mapping[str, Keyword], schema: Schema) -> tuple[Keyword, ...]:
    stated = [k for k in keywords if k in schema and (schema[k] or k not in _NEED_A_VALUE)]
    return tuple({keywords[keyword]: None for keyword in stated})
