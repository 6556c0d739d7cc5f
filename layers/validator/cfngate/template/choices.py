"""Evaluating a value for each combination of its conditions."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.limits import MAX_SCENARIOS
from cfngate.template.values import ABSENT, Choice, OpenObject, Unknown, Value, When, kind_of

# Splitting on this many conditions gives MAX_SCENARIOS cases.
MAX_SPLITS = MAX_SCENARIOS.bit_length() - 1
_LEAVES = frozenset({str, int, bool, Unknown})


def first_condition(value: Value) -> str | None:
    if type(value) is Choice:
        return value.condition
    if isinstance(value, (list, dict)):
        for member in value.values() if isinstance(value, dict) else value:
            if type(member) not in _LEAVES and (condition := first_condition(member)) is not None:
                return condition
    return None


def is_plain_data(value: Value) -> bool:
    """Whether `value` is plain data all the way down."""
    if type(value) is dict or type(value) is list:
        return all(map(is_plain_data, value.values() if type(value) is dict else value))
    return value is not ABSENT and type(value) not in (Unknown, Choice, OpenObject)


def choose_arms(value: Value, when: When) -> Value:
    """`value` with every choice made that `when` decides."""
    if type(value) is Choice:
        if (value.condition, True) in when:
            return choose_arms(value.if_true, when)
        if (value.condition, False) in when:
            return choose_arms(value.if_false, when)
        return value._replace(
            if_true=choose_arms(value.if_true, when), if_false=choose_arms(value.if_false, when)
        )
    if isinstance(value, list):
        return [choose_arms(item, when) for item in value]
    if isinstance(value, dict):
        chosen = ((key, choose_arms(member, when)) for key, member in value.items())
        return type(value)((key, member) for key, member in chosen if member is not ABSENT)
    return value


def without_choices(value: Value) -> Value:
    """`value` with each choice replaced by an unknown that covers both of its outcomes."""
    if type(value) is Choice:
        return Unknown(kind_of(value), "Fn::If", (value,), optional=_may_be_absent(value))
    if isinstance(value, list):
        return [without_choices(item) for item in value]
    if isinstance(value, dict):
        return type(value)((key, without_choices(member)) for key, member in value.items())
    return value


def scenarios(value: Value, when: When, splits: int = MAX_SPLITS) -> Iterator[tuple[Value, When]]:
    """Choice-free versions of `value`. Choices past the first few conditions become unknown."""
    if when and first_condition(value) is not None:
        value = choose_arms(value, when)
    condition = first_condition(value)
    if condition is None:
        yield value, when
    elif splits == 0:
        yield without_choices(value), when
    else:
        for holds in (True, False):
            yield from scenarios(value, when | {(condition, holds)}, splits - 1)


def _may_be_absent(value: Value) -> bool:
    if type(value) is Choice:
        return _may_be_absent(value.if_true) or _may_be_absent(value.if_false)
    return value is ABSENT or (type(value) is Unknown and value.optional)
