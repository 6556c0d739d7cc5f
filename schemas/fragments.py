"""Rewrites of a whole fragment, which a patch would have to repeat for each of its cases."""

from __future__ import annotations

import re
from collections.abc import Iterable
from copy import deepcopy

import orjson

from cfngate.findings import Json
from cfngate.schema.keywords import Schema, rewrite

# A number further ahead than this is more likely a mistake than a release.
_MAJOR_VERSIONS_AHEAD = 3


def grouped(fragment: Json) -> Json:
    """Nest the cases of each database engine under one test, so that a check skips the rest."""
    by_engine: dict[str, list[Json]] = {}
    others = []
    for case in fragment.get("allOf", ()):
        condition = case.get("if", {})
        engine = condition.get("properties", {}).get("Engine", {}).get("const")
        if engine and "Engine" in condition.get("required", ()) and "else" not in case:
            by_engine.setdefault(engine, []).append(case)
        else:
            others.append(case)
    if all(len(cases) == 1 for cases in by_engine.values()):
        return fragment
    groups = [
        {
            "if": {"properties": {"Engine": {"const": engine}}, "required": ["Engine"]},
            "then": {"allOf": _joined(cases)},
        }
        for engine, cases in by_engine.items()
    ]
    return {**fragment, "allOf": [*others, *groups]}


def _joined(cases: list[Json]) -> list[Json]:
    """Cases that differ only in the pattern for EngineVersion, as one."""
    joined: dict[bytes, Json] = {}
    for case in map(deepcopy, cases):
        pattern = _version(case).pop("pattern", None)
        version = _version(joined.setdefault(orjson.dumps([case, pattern is None]), case))
        if pattern is not None:
            version["pattern"] = "|".join(filter(None, [version.get("pattern"), pattern]))
    return list(joined.values())


def _version(case: Json) -> Json:
    return case["if"]["properties"].get("EngineVersion", {})


def adjusted(schema: Schema, rule: Json) -> Schema:
    """`schema` with the rule's `ignoreCase` and `laterVersions` applied to the named properties."""

    def adjust(copy: Schema) -> None:
        properties = copy.get("properties", {})
        for option, change in _OPTIONS.items():
            for name in properties.keys() & rule.get(option, ()):
                properties[name] = change(properties[name])

    return rewrite(schema, adjust)


def _ignoring_case(schema: Schema) -> Schema:
    def ignore_case(copy: Schema) -> None:
        if "const" in copy:
            copy["enumCaseInsensitive"] = [copy.pop("const")]
        if "enum" in copy:
            copy["enumCaseInsensitive"] = list(dict.fromkeys(map(str, copy.pop("enum"))))
        if "pattern" in copy:
            copy["pattern"] = f"(?i){copy['pattern']}"

    return rewrite(schema, ignore_case)


def _allowing_later_versions(schema: Schema) -> Schema:
    """Releases come monthly and no overlay can add them here, so only a gap or a slip fails."""
    if "enum" not in schema:
        return schema
    return {"if": {"pattern": later_versions(schema["enum"])}, "else": schema}


def later_versions(versions: Iterable[str]) -> str:
    """A pattern for the versions that begin like a listed one and then count higher than all."""
    numbers: dict[str, set[int]] = {}
    for version in versions:
        for number in re.finditer(r"\d+", version):
            numbers.setdefault(version[: number.start()], set()).add(int(number[0]))
    major = max(numbers.pop(""))
    later = [str(major + step) for step in range(1, _MAJOR_VERSIONS_AHEAD + 1)]
    later += [
        f"{re.escape(start)}0*(?:{_above(max(seen))})"
        for start, seen in numbers.items()
        if len(seen) > 1 or start.count(".") == 1  # Other places never vary.
    ]
    return f"^(?:{'|'.join(later)})(?![0-9])"


def _above(number: int) -> str:
    digits = str(number)
    same_length = [
        f"{digits[:place]}[{int(digit) + 1}-9]{'[0-9]' * (len(digits) - place - 1)}"
        for place, digit in enumerate(digits)
        if digit != "9"
    ]
    return "|".join([*same_length, f"[1-9][0-9]{{{len(digits)}}}"])


_OPTIONS = {"ignoreCase": _ignoring_case, "laterVersions": _allowing_later_versions}
