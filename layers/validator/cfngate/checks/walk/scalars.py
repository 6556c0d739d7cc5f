"""Keywords that judge a string, a number or a boolean, after CloudFormation's conversions."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Mapping
from math import inf
from typing import Any, Protocol

from cfngate.checks.walk.string_formats import FORMATS
from cfngate.findings import Json, Path
from cfngate.schema.keywords import COMPARED_AS, Schema
from cfngate.schema.patterns import Matcher, PatternError, matcher_for
from cfngate.template.values import Value, flag_of, number_of, text_of


class Patterns(Protocol):
    def match(self, pattern: Matcher, text: str, path: Path) -> bool | None: ...


# Given the value and its text: whether it passes, or None if that could not be found out.
Test = Callable[[Value, str, Path, Patterns], bool | None]
_PROTOCOL_NUMBERS = {"all": "-1", "icmp": "1", "tcp": "6", "udp": "17", "icmpv6": "58"}
_LENGTHS = frozenset({"maxLength", "minLength"})
# Text has a shortcut if, apart from lengths, its schema states just one of these sets of keywords.
_SIMPLE = (set[str](), {"enum"}, {"pattern"})
_ASCII_LOWER = {code: code + 32 for code in range(65, 91)}


def fits_exactly(value: Value, types: frozenset[str]) -> bool:
    if isinstance(value, str):
        return "string" in types
    if isinstance(value, bool):
        return "boolean" in types
    return "number" in types or ("integer" in types and value == int(value))


def fits_converted(value: Value, types: frozenset[str]) -> bool:
    """CloudFormation passes scalars as text, and the resource provider casts them back."""
    if not isinstance(value, str):
        return "string" in types
    if "boolean" in types and flag_of(value) is not None:
        return True
    number = number_of(value)
    return number is not None and fits_exactly(number, types)


class ValueSet:
    """An enum: numbers compare as numbers, other scalars as text."""

    __slots__ = ("_fold", "_numbers", "_texts", "_values")

    def __init__(self, values: Iterable[Json], ignore_case: bool = False) -> None:
        self._values = list(values)
        self._fold = ignore_case
        are_text = {str}.issuperset(map(type, self._values))  # Regional lists are long.
        texts = self._values if are_text else map(text_of, self._values)
        self._texts = frozenset(
            [t and t.translate(_ASCII_LOWER) for t in texts] if ignore_case else texts
        )
        self._numbers = () if are_text else {v for v in self._values if type(v) in (int, float)}

    def test(self, value: Value, text: str, *_: object) -> bool:
        if (text.translate(_ASCII_LOWER) if self._fold else text) in self._texts:
            return True
        if type(value) is str:
            return bool(self._numbers) and number_of(value) in self._numbers
        number = number_of(value)
        return number is not None and any(number_of(other) == number for other in self._values)


def _protocol(text: str) -> str:
    return _PROTOCOL_NUMBERS.get(text.lower(), text.lower())


SPELLINGS: Mapping[str, Callable[[str], object]] = {
    "boolean": lambda text: text if (flag := flag_of(text)) is None else flag,
    "anyCase": str.lower,
    "protocol": _protocol,
}


def _one_of(values: list[Json], schema: Schema, ignore_case: bool = False) -> Test:
    as_written = ValueSet(values, ignore_case).test
    if COMPARED_AS not in schema:
        return as_written
    meaning = SPELLINGS[schema[COMPARED_AS]]
    meant = {meaning(text) for text in map(text_of, values) if text is not None}
    return lambda value, text, path, run: meaning(text) in meant or as_written(value, text)


def patterns_of(schema: Schema) -> list[Matcher]:
    """The patterns of which a value must match one; none if one cannot be compiled."""
    flags = "(?i)" if COMPARED_AS in schema else ""
    try:
        stated = (schema["pattern"], *schema.get("alternativePatterns", ()))
        return [matcher_for(flags + pattern) for pattern in stated]
    except PatternError:  # Only bundled patterns get this far, and they must not block anybody.
        return []


def _pattern(_: str, schema: Schema) -> Test:
    patterns: list[Matcher] | None = None  # Compiling waits until there is text to match.

    def test(value: Value, text: str, path: Path, run: Patterns) -> bool | None:
        nonlocal patterns
        if patterns is None:
            patterns = patterns_of(schema)
        if len(patterns) == 1:
            return run.match(patterns[0], text, path)
        results = [run.match(pattern, text, path) for pattern in patterns]
        return True if True in results or not results else None if None in results else False

    return test


def _format(name: str, _: Schema) -> Test | None:
    known = FORMATS.get(name)
    if known is None:
        return None
    return lambda value, text, path, run: known.accepts(text)


def _bound(compare: Callable[[Any, Any], bool]) -> Callable[[Json, Schema], Test]:
    def build(limit: Json, _: Schema) -> Test:
        def test(value: Value, text: str, path: Path, run: Patterns) -> bool:
            number = value if type(value) is int else number_of(value)
            return number is None or compare(number, limit)

        return test

    return build


def _is_multiple(number: float, factor: float) -> bool:
    if type(number) is int and type(factor) is int:
        return number % factor == 0
    from fractions import Fraction

    return Fraction(str(number)) % Fraction(str(factor)) == 0  # As written: 0.3 is 3 times 0.1.


SCALAR_KEYWORDS: Mapping[str, Callable[[Json, Schema], Test | None]] = {
    "const": lambda value, schema: _one_of([value], schema),
    "enum": _one_of,
    "enumCaseInsensitive": lambda values, schema: _one_of(values, schema, ignore_case=True),
    "minLength": lambda least, _: (lambda v, text, p, r: len(text) >= least) if least else None,
    "maxLength": lambda most, _: lambda v, text, p, r: len(text) <= most,
    "format": _format,
    "pattern": _pattern,
    "minimum": _bound(operator.ge),
    "maximum": _bound(operator.le),
    "exclusiveMinimum": _bound(operator.gt),
    "exclusiveMaximum": _bound(operator.lt),
    "multipleOf": _bound(_is_multiple),
}


def shortcuts_of(schema: Schema) -> dict[type, Callable[[Value], object]]:
    """For text and for whole numbers, one test that only a value with no fault at all passes."""
    stated = SCALAR_KEYWORDS.keys() & schema.keys()
    types = schema.get("type", ("string", "integer"))
    shortcuts: dict[type, Callable[[Value], object]] = {}
    if "string" in types and stated - _LENGTHS in _SIMPLE and COMPARED_AS not in schema:
        shortcuts[str] = _text_shortcut(schema)
    if ("integer" in types or "number" in types) and stated <= {"minimum", "maximum"}:
        least, most = schema.get("minimum", -inf), schema.get("maximum", inf)
        shortcuts[int] = lambda number: least <= number <= most
    return shortcuts


def _text_shortcut(schema: Schema) -> Callable[[str], object]:
    shortest, longest = schema.get("minLength", 0), schema.get("maxLength", inf)
    if "enum" in schema:
        listed = schema["enum"]
        if not ({str}.issuperset(map(type, listed)) and _LENGTHS.isdisjoint(schema)):
            listed = [
                text for text in listed if type(text) is str and shortest <= len(text) <= longest
            ]
        return frozenset(listed).__contains__
    if "pattern" not in schema:
        return lambda text: shortest <= len(text) <= longest
    patterns: list[Matcher] = []  # Compiling waits until there is text to match.

    def fits(text: str) -> object:
        if not patterns:
            patterns.extend(patterns_of(schema))
        untimed = patterns and shortest <= len(text) <= longest and patterns[0].untimed(text)
        return untimed and untimed.search(text)

    return fits


def tests_of(schema: Schema) -> tuple[tuple[str, Test], ...]:
    return tuple(
        (keyword, test)
        for keyword, build in SCALAR_KEYWORDS.items()
        if keyword in schema and (test := build(schema[keyword], schema)) is not None
    )
