"""Faults against a bundled schema with which a template deploys, or may. They are warnings."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property

from cfngate.checks.messages.phrases import written_steps
from cfngate.checks.walk.checker import Checker
from cfngate.checks.walk.outcome import Fault, Outcome, WalkState
from cfngate.findings import BUNDLED, Json, Origin
from cfngate.schema.catalog.reader import Catalog
from cfngate.schema.keywords import evidence_of, origin_of
from cfngate.template.model import Template
from cfngate.template.nodes import Node
from cfngate.template.values import ABSENT, Choice, Unknown, Value, branches, consistent, kind_of
from cfngate.wording import closest

_EMPTY_VALUE = "an empty list or text sets nothing, but remove it to be sure"
_EMPTIED = (
    "AWS::NoValue leaves this empty, and it may then be ignored; to be sure, leave it out whole"
)
_COUNTS = ("minItems", "minProperties", "required", "requiredOr", "requiredXor")


class Tolerance:
    """For the faults of one walk, which checked `node` with `checker`."""

    def __init__(
        self, template: Template, catalog: Catalog, run: WalkState, checker: Checker, node: Node
    ) -> None:
        self._template, self._run, self._checker, self._node = template, run, checker, node
        self._rows: list[Mapping[str, Json]] = catalog.data("tolerated") or []

    def hint(self, fault: Fault) -> str | None:
        """What to tell the author, if the fault need not fail a deployment."""
        if fault_origin(fault) != BUNDLED:
            return None
        evidence = evidence_of(fault.checker.schema, fault.keyword)
        if evidence and evidence.grade == "recalled":
            return "AWS is believed to refuse this, but no source for the limit has been found"
        if fault.keyword in _COUNTS and _is_emptied(fault, self._template):
            return _EMPTIED
        for row in self._rows:
            if fault.keyword in row["keywords"] and _matches(row, fault, self._template):
                return str(row["hint"])
        if fault.keyword in ("anyOf", "oneOf") and isinstance(fault.detail, list):
            for branch in fault.detail:
                hints = [self.hint(inner) for inner in branch.faults]
                if hints and all(hints):
                    return hints[0]
        return None

    def empty_value_hint(self, fault: Fault) -> str | None:
        """For a fault of the walk itself that is gone once empty lists and texts count as unset."""
        is_own = not isinstance(fault.value, dict) and fault.keyword != "not"
        if self._faults_without_empties is None or (is_own and _is_empty(fault.value)):
            return None
        same = self._faults_without_empties.get(_key(fault), ())
        return None if any(consistent(fault.when | other.when) for other in same) else _EMPTY_VALUE

    @cached_property
    def _faults_without_empties(self) -> dict[object, list[Fault]] | None:
        value = _without_empties(self._node.value)
        if value == self._node.value:
            return None
        outcome = Outcome(self._run)
        self._checker.check(value, self._node.path, self._node.when, outcome)
        self._run.attempts.clear()
        faults: dict[object, list[Fault]] = {}
        for fault in outcome.faults:
            faults.setdefault(_key(fault), []).append(fault)
        return faults


def fault_origin(fault: Fault) -> Origin:
    entry = fault.detail if isinstance(fault.detail, tuple) else (fault.detail,)
    return origin_of(fault.checker.schema, fault.keyword, *(e for e in entry if type(e) is str))


def unset_names(fault: Fault) -> Iterator[str]:
    return (name for name in fault.checker.schema.get("properties", ()) if name not in fault.value)


def _matches(row: Mapping[str, Json], fault: Fault, template: Template) -> bool:
    """The keys of a row are explained in schemas/cfn-lint/300_tolerated.json."""
    value, schema = fault.value, fault.checker.schema
    resource = template.declared_at(fault.path)
    type_name = resource.type if resource else ""
    if type_name not in row.get("types", (type_name,)):
        return False
    place = "/".join(map(str, written_steps(fault.path)[3:]))
    tests: Mapping[str, Callable[[Json], object]] = {
        "at": lambda pattern: re.fullmatch(pattern, place),
        "value": lambda pattern: isinstance(value, str) and re.fullmatch(pattern, value),
        "format": lambda starts: schema["format"].startswith(tuple(starts)),
        "isText": lambda _: kind_of(value) == "string",
        "isEmpty": lambda _: value == {},
        "isPartlyKnown": lambda _: type(value) is Unknown and bool(value.prefix),
        "isCaseOnly": lambda _: str(value).lower() in schema["enum"],
        "event": lambda kind: template.written_at((*fault.path[:5], "Type")) == kind,
        "hasNone": lambda _: not fault.detail,
        "needsNoValue": lambda _: not fault.detail and _taken_away(fault, template)[0],
        "unlessTypo": lambda keys: (
            fault.path[-1] in keys or not closest(str(fault.path[-1]), unset_names(fault))
        ),
    }
    return all(test(row[name]) for name, test in tests.items() if name in row)


def _taken_away(fault: Fault, template: Template) -> tuple[int, int]:
    """How many members of a list or an object AWS::NoValue takes away, and how many are left."""
    members = list(fault.value.values()) if isinstance(fault.value, dict) else fault.value
    if type(members) is not list:
        return 0, 0
    left = sum(any(arm is not ABSENT for arm, _, _ in branches(m, (), fault.when)) for m in members)
    # A resolved object no longer has the members that are plainly AWS::NoValue.
    written = Node(template.written_at(fault.path), fault.path)
    return max(len(members), len(list(written.entries()))) - left, left


def _is_emptied(fault: Fault, template: Template) -> bool:
    """A list, or an object in a list, of which AWS::NoValue takes away every member."""
    steps = written_steps(fault.path)
    if type(fault.value) is not list and not (steps and type(steps[-1]) is int):
        return False
    taken, left = _taken_away(fault, template)
    return taken > 0 and left == 0


def _key(fault: Fault) -> object:
    names = (
        fault.detail
        if isinstance(fault.detail, str | tuple) and fault.keyword != "options"
        else None
    )
    return fault.checker, fault.keyword, fault.path, names


def _is_empty(value: Value) -> bool:
    return value == "" or (type(value) is list and all(item is ABSENT for item in value))


def _without_empties(value: Value, is_member: bool = False) -> Value:
    """Items of lists stay, so that paths do too."""
    if is_member and _is_empty(value):
        return ABSENT
    if type(value) is Choice:
        if_true, if_false = (_without_empties(arm, is_member) for arm in value[1:3])
        return value._replace(if_true=if_true, if_false=if_false)
    if isinstance(value, dict):
        return type(value)({key: _without_empties(each, True) for key, each in value.items()})
    return [_without_empties(item) for item in value] if type(value) is list else value
