"""Keywords that judge an object."""

from __future__ import annotations

from collections.abc import Mapping

from cfngate.checks.walk.checker import Checker, Keyword
from cfngate.checks.walk.composition import attempt, under_claim
from cfngate.checks.walk.counting import FAILS, HOLDS, MANY, UNSURE, Claim, presence, violations
from cfngate.checks.walk.outcome import Fault, Outcome
from cfngate.findings import Path
from cfngate.schema.patterns import PatternError, matcher_for
from cfngate.template.values import Choice, OpenObject, Unknown, Value, When

Object = dict[str, Value]


def check_members(checker: Checker, value: Object, path: Path, when: When, out: Outcome) -> None:
    """properties, patternProperties and additionalProperties, which only make sense together."""
    declared = checker.declared
    for name, member in value.items():
        if name not in declared:
            if checker.reads_others or name in checker.properties:
                _check_other_member(checker, value, name, path, when, out)
            continue
        child, kind = declared[name], type(member)
        # This is `plainly_takes` without the call, since it runs for every property.
        if kind in child.takes_any or (kind in child.shortcuts and child.shortcuts[kind](member)):
            continue
        child.check(member, (*path, name), when, out)
    if type(value) is OpenObject:
        out.doubts.append((path, when))


def _check_other_member(
    checker: Checker, value: Object, name: str, path: Path, when: When, out: Outcome
) -> None:
    """One that is met for the first time, or that `properties` alone does not settle."""
    schema, member = checker.schema, value[name]
    if is_described := name in checker.properties:
        checker.descend(checker.properties[name], member, path, name, when, out)
    if "patternProperties" in schema:
        is_described |= _check_by_pattern(checker, name, member, path, when, out)
    elif is_described:
        checker.declared[name] = checker.child(checker.properties[name])
    if is_described or (additional := schema.get("additionalProperties", True)) is True:
        return
    if additional is not False:
        checker.descend(additional, member, path, name, when, out)
        return
    for case, _ in violations([presence(member)], 0, 0, (*path, name), when, out):
        out.faults.append(Fault(checker, "additionalProperties", value, (*path, name), case))


def _check_by_pattern(
    checker: Checker, name: str, member: Value, path: Path, when: When, out: Outcome
) -> bool:
    admitted = False
    for pattern, schema in checker.schema["patternProperties"].items():
        try:
            matches = out.run.match(matcher_for(pattern), name, (*path, name))
        except PatternError:
            matches = None
        if matches:
            checker.descend(schema, member, path, name, when, out)
        admitted = admitted or matches is not False
    return admitted


def _has(value: Object, name: str) -> Claim:
    if name in value:
        return presence(value[name])
    return UNSURE if type(value) is OpenObject else FAILS


def _required(checker: Checker, value: Object, path: Path, when: When, out: Outcome) -> None:
    for name in checker.required:
        member: Value = value.get(name)
        kind = type(member)
        if member.optional if kind is Unknown else member is None or kind is Choice:
            claim = _has(value, name)
            for case in claim.refuted:
                out.faults.append(Fault(checker, "required", value, path, when | case, name))
            for case in claim.doubted:
                out.doubts.append(((*path, name), when | case))


def _group(keyword: str, most: int) -> Keyword:
    def check(checker: Checker, value: Object, path: Path, when: When, out: Outcome) -> None:
        names, is_open = checker.schema[keyword], type(value) is OpenObject
        claims = [_has(value, name) for name in names if is_open or name in value]
        for case, count in violations(claims, 1, most, path, when, out) if names else ():
            out.faults.append(Fault(checker, keyword, value, path, case, count))

    return check


def _dependents(keyword: str, least: int, most: int) -> Keyword:
    def check(checker: Checker, value: Object, path: Path, when: When, out: Outcome) -> None:
        for trigger, names in checker.schema[keyword].items():
            if trigger not in value:
                continue
            if not least and type(value) is dict and value.keys().isdisjoint(names):
                continue
            for name in names:
                claim = _has(value, name)
                if claim is (HOLDS if least else FAILS):
                    continue
                trial = Outcome(out.run)
                for case, _ in violations([claim], least, most, path, when, trial):
                    trial.faults.append(Fault(checker, keyword, value, path, case, (trigger, name)))
                under_claim(presence(value[trigger]), trial, path, when, out)

    return check


def _dependent_schemas(
    checker: Checker, value: Object, path: Path, when: When, out: Outcome
) -> None:
    for trigger, schema in checker.schema["dependentSchemas"].items():
        if trigger in value:
            trial = attempt(checker.child(schema), value, path, when, out.run)
            under_claim(presence(value[trigger]), trial, path, when, out)


def _count(keyword: str) -> Keyword:
    def check(checker: Checker, value: Object, path: Path, when: When, out: Outcome) -> None:
        limit = checker.schema[keyword]
        least, most = (limit, MANY) if keyword == "minProperties" else (0, limit)
        if len(value) <= most and not least:
            return
        claims = [presence(member) for member in value.values()]
        claims += [UNSURE] * (min(least, 1000) if type(value) is OpenObject else 0)
        for case, count in violations(claims, least, most, path, when, out):
            out.faults.append(Fault(checker, keyword, value, path, case, count))

    return check


def _property_names(checker: Checker, value: Object, path: Path, when: When, out: Outcome) -> None:
    names = checker.child(checker.schema["propertyNames"])
    for name, member in value.items():
        if names.glance.passes(name):
            continue
        trial = Outcome(out.run)
        names.check(name, (*path, name), when, trial)
        trial.conversions.clear()
        trial.faults = [
            Fault(checker, "propertyNames", name, fault.path, fault.when, fault)
            for fault in trial.faults[:1]
        ]
        under_claim(presence(member), trial, path, when, out)


OBJECT_KEYWORDS: Mapping[str, Keyword] = {
    "properties": check_members,
    "patternProperties": check_members,
    "additionalProperties": check_members,
    "required": _required,
    "requiredOr": _group("requiredOr", MANY),
    "requiredXor": _group("requiredXor", 1),
    "dependentRequired": _dependents("dependentRequired", 1, 1),
    "dependentExcluded": _dependents("dependentExcluded", 0, 0),
    "dependentSchemas": _dependent_schemas,
    "minProperties": _count("minProperties"),
    "maxProperties": _count("maxProperties"),
    "propertyNames": _property_names,
}
