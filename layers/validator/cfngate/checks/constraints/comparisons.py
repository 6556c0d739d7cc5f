"""Comparing values as CloudFormation casts them, where either may be known only in part."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from cfngate.checks.arns import identifies
from cfngate.checks.constraints.scope import RowScope, if_there, is_optional
from cfngate.template.values import (
    ABSENT,
    Target,
    Unknown,
    Value,
    flag_of,
    identity,
    number_of,
    text_of,
)

Answer = bool | None


class CountBounds(NamedTuple):
    """A count or a length of which only the bounds are known."""

    low: float
    high: float = float("inf")


def between(low: float, high: float) -> Value:
    return low if low == high else CountBounds(low, high)


def any_of(answers: Iterable[Answer]) -> Answer:
    result: Answer = False
    for answer in answers:
        if answer:
            return True
        if answer is None:
            result = None
    return result


def all_of(answers: Iterable[Answer]) -> Answer:
    return negate(any_of(map(negate, answers)))


def negate(answer: Answer) -> Answer:
    return None if answer is None else not answer


def bounds(scope: RowScope, value: Value) -> tuple[float, float] | None:
    if type(value) is CountBounds:
        return value
    number = number_of(value)
    if number is None:
        scope.need(value)
        return None
    return number, number


def less(scope: RowScope, left: Value, right: Value) -> Answer:
    if type(left) is type(right) and type(left) in (int, tuple):  # Tuples are versions.
        return bool(left < right)
    first, second = bounds(scope, left), bounds(scope, right)
    if first is None or second is None:
        return False if type(left) is Unknown and left is right and not left.optional else None
    return True if first[1] < second[0] else False if first[0] >= second[1] else None


def equal(scope: RowScope, left: Value, right: Value) -> Answer:
    kinds = type(left), type(right)
    if left is right and type(left) is Unknown and left.target:
        return True
    if kinds == (str, str) or kinds == (tuple, tuple):
        return bool(left == right)
    if Unknown in kinds or left is None or right is None:
        answer = _equal_unknown(left, right)
        if answer is None:
            scope.need(left)
            scope.need(right)
        return answer
    if left is ABSENT or right is ABSENT:
        return left is right
    if CountBounds in kinds:
        return negate(any_of((less(scope, left, right), less(scope, right, left)))) and None
    if kinds == (list, list):
        left, right = scope.items(left), scope.items(right)
        if any(map(is_optional, (*left, *right))):
            return None
        pairs = zip(left, right, strict=False)
        return len(left) == len(right) and all_of(equal(scope, *pair) for pair in pairs)
    if kinds == (dict, dict):
        keys = {**left, **right}
        return all_of(equal(scope, scope.member(left, k), scope.member(right, k)) for k in keys)
    first, second = text_of(left), text_of(right)
    if first is None or second is None:
        return None
    if bool in kinds:
        flags = flag_of(left), flag_of(right)
        return None if None in flags else flags[0] == flags[1]
    return first == second or number_of(left) == number_of(right)


def _equal_unknown(left: Value, right: Value) -> Answer:
    if left is None or right is None:
        return None
    if type(left) is not Unknown:
        left, right = right, left
    if left.optional or (type(right) is Unknown and right.optional):
        return None
    if type(right) is not Unknown:
        if type(right) is not str:
            return False if right is ABSENT else None
        fits = not left.inputs or (right.startswith(left.prefix) and right.endswith(left.suffix))
        return None if fits and len(right) >= left.min_length else False
    if (key := _key_of_unknown(left)) is not None and key == _key_of_unknown(right):
        return True
    first, second = left.target, right.target
    if first and second and first.type == second.type and identifies(first) and identifies(second):
        return False
    return None


def contains(scope: RowScope, item: Value, whole: Value) -> Answer:
    """An item of a list, a key of an object, or a part of a text."""
    if type(whole) is list:
        items = scope.items(whole)
        if type(item) is str and {str}.issuperset(map(type, items)):
            return item in items
        return any_of(_is_listed(scope, item, each) for each in items)
    text = text_of(item)
    if text is not None:
        if isinstance(whole, dict):
            member = scope.member(whole, text)
            return None if is_optional(member) else member is not ABSENT
        if (known := text_of(whole)) is not None:
            return text in known
        if type(whole) is Unknown and any(type(p) is str and text in p for p in whole.pieces):
            return True
    scope.need(item)
    scope.need(whole)
    return None


def _is_listed(scope: RowScope, item: Value, listed: Value) -> Answer:
    answer = equal(scope, item, candidate := if_there(listed))
    return answer if candidate is listed or answer is False else None


def key_of(scope: RowScope, value: Value) -> Hashable | None:
    """Equal for two values only if they are certain to be the same. None where nothing is."""
    if type(value) is str:
        return value
    if is_optional(value) or value is ABSENT or type(value) is CountBounds:
        return None
    if type(value) is Unknown:
        return _key_of_unknown(value)
    if type(value) is list:
        keys = tuple(key_of(scope, item) for item in scope.items(value))
        return None if None in keys else keys
    if type(value) is dict:
        members = {name: key_of(scope, member) for name, member in scope.members(value).items()}
        return None if None in members.values() else frozenset(members.items())
    return value if type(value) is tuple else text_of(value)


def _key_of_unknown(value: Unknown) -> Hashable | None:
    if value.target and identifies(value.target):
        return Target(value.target.name, value.target.type)
    if not (value.target or value.parameter):
        sources = value.sources()
        if not value.inputs or any(not (s.target or s.parameter) for s in sources):
            return None
        if any(
            type(piece) is Unknown and piece.function == "Fn::ForEach" for piece in value.pieces
        ):
            return None
    return identity(value)
