"""Keywords that judge a list."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping

from cfngate.checks.walk.checker import Checker, Keyword
from cfngate.checks.walk.composition import claim_of
from cfngate.checks.walk.counting import HOLDS, MANY, UNSURE, Claim, presence, violations
from cfngate.checks.walk.outcome import Fault, Outcome
from cfngate.findings import Path
from cfngate.limits import MAX_SCENARIOS
from cfngate.template.choices import scenarios
from cfngate.template.values import (
    ABSENT,
    Choice,
    Unknown,
    Value,
    When,
    branches,
    consistent,
    identity,
)

Items = list[Value]


def _items(checker: Checker, value: Items, path: Path, when: When, out: Outcome) -> None:
    child = checker.items = checker.items or checker.child(checker.schema["items"])
    first = len(checker.schema["prefixItems"]) if "prefixItems" in checker.schema else 0
    for index, item in enumerate(value):
        if type(item) not in child.takes_any and index >= first:
            child.check(item, (*path, index), when, out)


def _prefix_items(checker: Checker, value: Items, path: Path, when: When, out: Outcome) -> None:
    for index, (schema, item) in enumerate(zip(checker.schema["prefixItems"], value, strict=False)):
        checker.descend(schema, item, path, index, when, out)
        if presence(item) is not HOLDS:  # Later items may move up.
            break


def _count(keyword: str) -> Keyword:
    def check(checker: Checker, value: Items, path: Path, when: When, out: Outcome) -> None:
        limit = checker.schema[keyword]
        least, most = (limit, MANY) if keyword == "minItems" else (0, limit)
        if len(value) <= most and [*map(presence, value[:least])].count(HOLDS) == least:
            return
        claims = [presence(item) for item in value]
        if UNSURE in claims:  # An include may bring any number.
            claims += [UNSURE] * min(least, 1000)
        for case, count in violations(claims, least, most, path, when, out):
            out.faults.append(Fault(checker, keyword, value, path, case, count))

    return check


def _contains(checker: Checker, value: Items, path: Path, when: When, out: Outcome) -> None:
    wanted = checker.child(checker.schema["contains"])
    for case in cases_without(wanted, value, path, when, out):
        out.faults.append(Fault(checker, "contains", value, path, case))


def cases_without(
    wanted: Checker, value: Items, path: Path, when: When, out: Outcome
) -> list[When]:
    """The cases in which no item passes `wanted`."""
    claims = []
    for index, item in enumerate(value):
        matches, there = claim_of(wanted, item, (*path, index), when, out.run), presence(item)
        claims.append(Claim([*matches.refuted, *there.refuted], [*matches.doubted, *there.doubted]))
    return [case for case, _ in violations(claims, 1, MANY, path, when, out)]


def _each(value: Items, path: Path, when: When) -> Iterator[tuple[int, Value, When]]:
    for index, item in enumerate(value):
        if type(item) is Choice:
            for arm, _, case in branches(item, path, when):
                yield index, arm, case
        else:
            yield index, item, when


def _unique(keyword: str, key_of: Callable[[Value, Checker], Hashable]) -> Keyword:
    def check(checker: Checker, value: Items, path: Path, when: When, out: Outcome) -> None:
        if len(value) < 2:
            return
        seen: dict[Hashable, list[When]] = {}
        for index, item, case in _each(value, path, when):
            if type(item) is Unknown:
                out.doubts.append((path, case))
            if item is ABSENT or (key := key_of(item, checker)) is None:
                continue
            earlier = seen.setdefault(key, [])
            for other in earlier[:MAX_SCENARIOS]:
                both = case | other
                if consistent(both) and out.run.conditions.possible(both):
                    out.faults.append(Fault(checker, keyword, item, (*path, index), both))
                    break
            earlier.append(case)

    return check


def _whole(item: Value, _: Checker) -> Hashable:
    return None if type(item) is Unknown and item.optional else identity(item)


def _by_keys(item: Value, checker: Checker) -> Hashable:
    keys = checker.schema["uniqueKeys"]
    if isinstance(item, dict) and all(presence(item.get(key)) is HOLDS for key in keys):
        return tuple(identity(item[key]) for key in keys)
    return None


def _max_unique(checker: Checker, value: Items, path: Path, when: When, out: Outcome) -> None:
    most = checker.schema["maxUniqueItems"]
    for items, case in scenarios(value, when) if len(value) > most else ():
        count = len({identity(i) for i in items if i is not ABSENT and type(i) is not Unknown})
        if count > most:
            out.faults.append(Fault(checker, "maxUniqueItems", value, path, case, count))


LIST_KEYWORDS: Mapping[str, Keyword] = {
    "items": _items,
    "prefixItems": _prefix_items,
    "minItems": _count("minItems"),
    "maxItems": _count("maxItems"),
    "contains": _contains,
    "uniqueItems": _unique("uniqueItems", _whole),
    "uniqueKeys": _unique("uniqueKeys", _by_keys),
    "maxUniqueItems": _max_unique,
}
