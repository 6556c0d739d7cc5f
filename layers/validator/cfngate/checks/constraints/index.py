"""Picks the few rows that a resource could break, in one pass over its properties.

The pass collects facts, one bit each, such as "Timeout may be over 900" or "Handler may be unset".
A fact counts if it can hold in any branch, item or option. schemas/constraints/index.py writes the
places at which to look and the facts that each row needs, with sets of facts in hexadecimal.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from cfngate.checks.constraints.measures import (
    MEASURES,
    NEEDLESS_FOR_TEXT,
    RELATIONS,
    TEXT_ITSELF,
    Test,
    is_surely_there,
)
from cfngate.checks.context import Context
from cfngate.findings import Json
from cfngate.template.values import ABSENT, Choice, OpenObject, Unknown, Value


class _Place:
    """A path that some row reads. `referred` is the properties of the resource named there."""

    __slots__ = (
        "absent",
        "all",
        "bare",
        "empty",
        "items",
        "keys",
        "of_text",
        "reads_value",
        "referred",
        "set",
        "stored",
        "tests",
        "text_tests",
    )

    def __init__(self, stored: Json) -> None:
        # The facts, here and below, of a value that is there, empty, {}, absent, or anything.
        facts = [int(each, 16) for each in stored["facts"]]
        self.set, self.empty, self.bare, self.absent, self.all = facts
        self.stored: dict[str, Json] = stored.get("keys")
        self.keys: dict[str, _Place] = {}  # Those of `stored` that a template has used.
        self.items = _Place(stored["items"]) if "items" in stored else None
        self.referred = _Place(stored["referred"]) if "referred" in stored else None
        tests = [
            (measure, RELATIONS[relation](list(map(_test, tests))))
            for measure, relation, tests in stored.get("tests", ())
        ]
        self.tests = [(MEASURES[measure], facts) for measure, facts in tests]
        # Text is the commonest value, and most measures of it are the text itself, or nothing.
        self.of_text = [facts for measure, facts in tests if measure in TEXT_ITSELF]
        self.text_tests = [(MEASURES[m], facts) for m, facts in tests if m not in NEEDLESS_FOR_TEXT]
        # Whether anything matters here beyond there being a value, and its being empty.
        self.reads_value = self.all != self.set | self.empty

    def facts(self, value: Value, context: Context) -> int:
        kind, found, tests = type(value), self.set, self.tests
        if kind is str and not self.stored:
            if not value:
                found |= self.empty
            for facts_of in self.of_text:
                found |= facts_of(value)
            tests = self.text_tests
        elif kind is dict:
            if stored := self.stored:
                keys, found = self.keys, self.bare
                for key in value:  # Each takes back the facts that its absence would give.
                    if key in stored:
                        place = keys.get(key) or keys.setdefault(key, _Place(stored[key]))
                        found = (found ^ place.absent) | place.facts(value[key], context)
            if self.items:
                for member in value.values():
                    found |= self.items.facts(member, context)
        elif kind is Choice:
            return self.facts(value.if_true, context) | self.facts(value.if_false, context)
        elif value is ABSENT or value is None:
            return self.absent
        elif self.stored or kind is OpenObject:
            return self.all
        elif kind is Unknown:
            if value.target:
                if self.referred and (other := context.template.find_resource(value.target.name)):
                    found |= self.referred.facts(other.properties.value, context)
            elif (self.reads_value or (self.empty and not value.min_length)) and value.has_options:
                found |= self._facts_of_options(value, context)
        elif kind is list:
            if self.empty and not any(map(is_surely_there, value)):
                found |= self.empty
            if self.items:
                for item in value:
                    found |= self.items.facts(item, context)
        for measure, facts_of in tests:
            if (measured := measure(value, context)) is not None:
                found |= facts_of(measured)
        return found

    def _facts_of_options(self, value: Unknown, context: Context) -> int:
        """Many resources may use one parameter, and it may have hundreds of values."""
        found: int | None = context.row_results.get((self, value))
        if found is None:
            found = 0
            for option, _ in context.run.options_of(value).values:
                is_open = type(option) is Unknown and option.has_options
                found |= self.all if is_open else self.facts(option, context)
            context.row_results[self, value] = found
        return found


def _test(stored: Json) -> Test:
    constant, passed, failed = stored
    return constant, int(passed, 16), int(failed, 16)


class Index:
    def __init__(self, stored: Json) -> None:
        self._root = _Place(stored["places"])
        self._needs = [(int(required, 16), needs) for required, needs in stored["needs"]]
        self._positions = lru_cache(maxsize=256)(self._select)

    def positions(self, properties: Value, context: Context) -> Sequence[int]:
        """Of the rows whose needs are met."""
        return self._positions(self._root.facts(properties, context))

    def _select(self, found: int) -> Sequence[int]:
        return [
            position
            for position, (required, needs) in enumerate(self._needs)
            if required & found == required and _are_met(needs, found)
        ]


def _are_met(needs: Json, found: int) -> bool:
    """Needs are [count, facts, inner needs]: that many of the facts and the inner needs."""
    count, facts, inner = needs
    missing: int = count - (int(facts, 16) & found).bit_count()
    left = len(inner)
    while 0 < missing <= left:
        left -= 1
        missing -= _are_met(inner[left], found)
    return missing <= 0
