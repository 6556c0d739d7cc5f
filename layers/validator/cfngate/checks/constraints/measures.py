"""The quick tests by which the index tells values apart: a measure, and a relation to a constant.

A measure is None where no row's test of it can have an answer. Text that is known only in part is
measured with a stand-in for the rest, since a row answers only what is true of any such text.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Mapping
from functools import partial, reduce
from math import inf
from operator import contains, gt, lt, or_
from typing import Any

from cfngate.checks.arns import arn_service
from cfngate.checks.context import Context
from cfngate.checks.networks import prefix_length
from cfngate.template.intrinsics import DYNAMIC
from cfngate.template.values import ABSENT, Choice, Unknown, Value, flag_of, number_of, text_of

Measure = Callable[[Value, Context], Any]
# A constant, and the facts of a value that passes and of one that fails.
Test = tuple[Any, int, int]
Facts = Callable[[Any], int]  # Of a measured value, by all the tests of one relation.

_STAND_IN = "\0"


def _text(value: Value, context: Context) -> str | None:
    if type(value) is str:
        return value
    if type(value) is not Unknown:
        return text_of(value)
    if not value.inputs or (pieces := value.pieces)[0] is value:
        return None
    return "".join([piece if type(piece) is str else _STAND_IN for piece in pieces])


def _word(value: Value, context: Context) -> str | None:
    """Even a wholly unknown text can be too long to be a given word."""
    if type(value) is Unknown:
        return _STAND_IN if value.min_length else None
    return value if type(value) is str else text_of(value)


def _lower(value: Value, context: Context) -> str | None:
    word = _word(value, context)
    return word and word.lower()


def _most(value: Value, context: Context) -> int | None:
    """The greatest length that it can be known to have."""
    if isinstance(value, list | dict | str):
        return len(value)
    return value.min_length if type(value) is Unknown else len(text_of(value) or "")


def _fewest(value: Value, context: Context) -> int | None:
    if isinstance(value, list | dict):
        return sum(map(is_surely_there, value.values() if isinstance(value, dict) else value))
    return None if type(value) is Unknown else _most(value, context)


def is_surely_there(item: Value) -> bool:
    if type(item) is Unknown:
        return bool(item.target or item.parameter or item.min_length)
    return type(item) is not Choice and item is not ABSENT and item is not None


def _type(value: Value, context: Context) -> str | None:
    return value.target.type if type(value) is Unknown and value.target else None


def _attribute(value: Value, context: Context) -> str | None:
    return (value.target.attribute or "Ref") if type(value) is Unknown and value.target else None


def _can_differ(value: Value, context: Context) -> bool:
    """Whether it can be known to differ from another value."""
    if type(value) is not Unknown:
        return True
    if value.target:
        return len(context.by_type.get(value.target.type, ())) != 1
    return value.min_length > 0


def _arn_field(index: int, value: Value, context: Context) -> str | None:
    fields = (_text(value, context) or "").split(":", index + 1)
    return fields[index] if len(fields) > index + 1 else None


def _service(value: Value, context: Context) -> str | None:
    if type(value) is Unknown and (type_name := _type(value.pieces[0], context)):
        return arn_service(context.catalog, type_name)
    return _arn_field(2, value, context)


def _may_have_region(value: Value, context: Context) -> bool:
    is_of_a_resource = type(value) is Unknown and _type(value.pieces[0], context)
    return bool(is_of_a_resource or _arn_field(3, value, context))


def _may_be_region(value: Value, context: Context) -> bool:
    region = context.template.resolver.named("AWS::Region")
    return type(region) is not str or text_of(value) == region


def ssm_name_of(value: Unknown, context: Context) -> Value:
    """The name of the SSM parameter that a value is read from, or None if there is none to tell."""
    parameter = context.template.parameters.get(value.parameter or "")
    if parameter and parameter.is_stored:
        return parameter.stored_name(context.deployment)
    if value.function != DYNAMIC or len(value.inputs) != 1:
        return None
    found = re.fullmatch(r"\{\{resolve:ssm:([^:}]++)[^}]*+\}\}", text_of(value.inputs[0]) or "")
    return found and found[1]


def _ssm_names(value: Value, context: Context) -> list[str] | None:
    name = ssm_name_of(value, context) if type(value) is Unknown else None
    if type(name) is Unknown:
        return [text_of(option.value) or "" for option in name.options.values]
    return None if name is None else [text_of(name) or ""]


def _of_known_text(function: Callable[[str], Value], value: Value, context: Context) -> Value:
    return None if (text := text_of(value)) is None else function(text)


def _may_exceed(members: Value, keys: list[str]) -> bool:
    first, second = (number_of(members.get(key)) for key in keys)
    return first is None or second is None or first > second


def _by_table(tests: list[Test]) -> Facts:
    """However many lists of words there are, one lookup answers for them all."""
    otherwise = sum(failed for _, _, failed in tests)
    table: dict[Hashable, int] = {}
    for listed, passed, failed in tests:
        for word in listed:
            table[word] = table.get(word, otherwise) & ~failed | passed
    return lambda word: table.get(word, otherwise)


def _in_turn(holds: Callable[[Any, Any], object], tests: list[Test]) -> Facts:
    def facts(measured: Any) -> int:
        found = 0
        for constant, passed, failed in tests:
            found |= passed if holds(measured, constant) else failed
        return found

    return facts


def _by_patterns(tests: list[Test]) -> Facts:
    """A text that could make a pattern slow is left to the rows, which have a time limit."""
    searches: list[tuple[Callable[[str], object], int, int, int]] = []

    def facts(text: str) -> int:
        nonlocal searches
        searches = searches or [  # Compiling waits until there is text to match.
            (re.compile(source).search, longest, passed, failed)
            for (source, longest), passed, failed in tests
        ]
        found, length = 0, len(text) if text.isascii() else inf
        for search, longest, passed, failed in searches:
            found |= passed | failed if length > longest else passed if search(text) else failed
        return found

    return facts


def _by_patterns_for_each(tests: list[Test]) -> Facts:
    facts = _by_patterns(tests)
    return lambda texts: reduce(or_, map(facts, texts), 0)


def _by_ends(holds: Callable[[str, tuple[str, ...]], bool], tests: list[Test]) -> Facts:
    return _in_turn(holds, [(tuple(ends), passed, failed) for ends, passed, failed in tests])


MEASURES: Mapping[str, Measure] = {
    "attribute": _attribute,
    "can differ": _can_differ,
    "fewest": _fewest,
    "flag": lambda value, context: flag_of(value),
    "function": lambda value, context: value.function if type(value) is Unknown else None,
    "lower": _lower,
    "may be region": _may_be_region,
    "may have region": _may_have_region,
    "members": lambda value, context: value,
    "most": _most,
    "number": lambda value, context: number_of(value),
    "prefix length": partial(_of_known_text, prefix_length),
    "service": _service,
    "ssm names": _ssm_names,
    "template": lambda value, context: context.by_type,
    "text": _text,
    "type": _type,
    "upper": partial(_of_known_text, str.upper),
    "word": _word,
}
TEXT_ITSELF = frozenset({"text", "word"})  # These measure a text as it is.
# A known text need not be measured by these: they give the text itself, or nothing.
NEEDLESS_FOR_TEXT = TEXT_ITSELF | {"attribute", "function", "ssm names", "type"}
RELATIONS: Mapping[str, Callable[[list[Test]], Facts]] = {
    "<": partial(_in_turn, lt),
    ">": partial(_in_turn, gt),
    "endswith": partial(_by_ends, str.endswith),
    "has": partial(_in_turn, contains),
    "in": _by_table,
    "matches": _by_patterns,
    "may exceed": partial(_in_turn, _may_exceed),
    "one matches": _by_patterns_for_each,
    "startswith": partial(_by_ends, str.startswith),
}
