"""From an expression's tree, [operation, operand...], to a function of a scope.

schemas/constraints/syntax.py writes the trees.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from functools import partial

from cfngate.checks.constraints.comparisons import (
    Answer,
    between,
    bounds,
    contains,
    equal,
    less,
)
from cfngate.checks.constraints.functions import OF_ANYTHING, OF_VALUES
from cfngate.checks.constraints.loops import Expression, Loop, collected, counted, quantified
from cfngate.checks.constraints.scope import RowScope, is_optional
from cfngate.findings import Json
from cfngate.template.values import ABSENT, MAYBE, Value, number_of, text_of

_RELATIONS: Mapping[str, Callable[[RowScope, Value, Value], Answer]] = {
    "==": equal,
    "<": less,
    ">": lambda scope, left, right: less(scope, right, left),
    "in": contains,
}
_ARITHMETIC: Mapping[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}


def build(tree: Json) -> Expression:
    return _BUILDERS[tree[0]](*tree[1:])


def _constant(value: Value) -> Expression:
    return lambda scope: value


def _get(name: str, *keys: str) -> Expression:
    def get(scope: RowScope) -> Value:
        value = scope.names[name]
        if type(value) in scope.to_read:
            value = scope.read(value)
        for key in keys:
            if type(value) is not dict:
                value = scope.member(value, key)
            elif (value := value.get(key, ABSENT)) is ABSENT:
                break
            elif type(value) in scope.to_read:
                value = scope.read(value)
        return value

    def get_one(scope: RowScope) -> Value:
        if type(holder := scope.names[name]) is not dict:
            return get(scope)
        if only not in holder:
            return ABSENT
        return scope.read(value) if type(value := holder[only]) in scope.to_read else value

    if len(keys) != 1:
        return get
    (only,) = keys
    return get_one


def _index(whole: Json, index: Json) -> Expression:
    container, position = build(whole), build(index)

    def at(scope: RowScope) -> Value:
        value, key = container(scope), position(scope)
        if value is ABSENT or key is ABSENT:
            return ABSENT
        if type(key) is int and not isinstance(value, dict):
            items = scope.items(value)
            if any(map(is_optional, items[: key + 1] if key >= 0 else items[key:])):
                return MAYBE
            return items[key] if -len(items) <= key < len(items) else ABSENT
        scope.need(key)
        text = text_of(key)
        return MAYBE if text is None else scope.member(value, text)

    return at


def _list(*items: Json) -> Expression:
    parts = [build(item) for item in items]
    return lambda scope: [_stored(part(scope)) for part in parts]


def _concatenate(*lists: Json) -> Expression:
    parts = [build(each) for each in lists]
    return lambda scope: [item for part in parts for item in scope.items(part(scope))]


def _key(test: Json, *items: Json) -> Expression:
    """The parts of a key, or nothing unless the test holds and every part is there."""
    applies, parts = build(test), _list(*items)
    return lambda scope: key if applies(scope) and ABSENT not in (key := parts(scope)) else ABSENT


def _stored(value: Value) -> Value:
    """In a list, None would read as null."""
    return MAYBE if value is None else value


def _connective(decisive: bool, *operands: Json) -> Expression:
    parts = [build(operand) for operand in operands]

    def combine(scope: RowScope) -> Answer:
        result: Answer = not decisive
        for part in parts:
            answer: Answer = part(scope)
            if answer is decisive:
                return decisive
            if answer is None:
                result = None
        return result

    return combine


def _not(operand: Json) -> Expression:
    inner = build(operand)
    return lambda scope: None if (answer := inner(scope)) is None else not answer


def _if(test: Json, if_true: Json, if_false: Json) -> Expression:
    condition, first, second = build(test), build(if_true), build(if_false)

    def choose(scope: RowScope) -> Value:
        holds = condition(scope)
        return None if holds is None else first(scope) if holds else second(scope)

    return choose


def _compare(relation: str, if_absent: Answer, left: Json, right: Json) -> Expression:
    related, first, second = _RELATIONS[relation], build(left), build(right)

    texts, numbers = _plain_constants(relation, right)

    def compare(scope: RowScope) -> Answer:
        one = first(scope)
        if texts and type(one) is str:
            return one in texts
        if numbers and (type(one) is str or type(one) is int):
            return number_of(one) in numbers
        if one is ABSENT or (other := second(scope)) is ABSENT:
            return if_absent
        return related(scope, one, other)

    return compare


def _plain_constants(relation: str, tree: Json) -> tuple[frozenset[str], frozenset[int]]:
    """The texts, or else the numbers, one of which a value must be."""
    listed = tree[1] if relation == "in" else tree[1:] if relation == "==" else None
    kinds = set(map(type, listed)) if tree[0] == "constant" and type(listed) is list else None
    texts, numbers = (frozenset(listed or () if kinds == {kind} else ()) for kind in (str, int))
    return texts, numbers


def _arithmetic(sign: str, left: Json, right: Json) -> Expression:
    apply, first, second = _ARITHMETIC[sign], build(left), build(right)

    def calculate(scope: RowScope) -> Value:
        one, other = first(scope), second(scope)
        if one is ABSENT or other is ABSENT:
            return ABSENT
        if sign == "+" and type(one) is type(other) is str and None in map(number_of, (one, other)):
            return one + other
        a, b = bounds(scope, one), bounds(scope, other)
        if a is None or b is None:
            return None
        if sign == "+":
            return between(a[0] + b[0], a[1] + b[1])
        try:
            return apply(a[0], b[0]) if a[0] == a[1] and b[0] == b[1] else None
        except ArithmeticError:
            return None

    return calculate


def _call(name: str, *operands: Json) -> Expression:
    parts = [build(operand) for operand in operands]
    if name in OF_ANYTHING:
        function = OF_ANYTHING[name]
        if len(parts) == 1:
            only = parts[0]
            return lambda scope: function(scope, only(scope))
        if len(parts) == 2:
            first, second = parts
            return lambda scope: function(scope, first(scope), second(scope))
        return lambda scope: function(scope, *[part(scope) for part in parts])
    function = OF_VALUES[name]

    def call(scope: RowScope) -> Value:
        values = [part(scope) for part in parts]
        return ABSENT if ABSENT in values else function(scope, *values)

    def call_one(scope: RowScope) -> Value:
        return ABSENT if (value := only(scope)) is ABSENT else function(scope, value)

    def call_with_constant(scope: RowScope) -> Value:
        return ABSENT if (value := only(scope)) is ABSENT else function(scope, value, constant)

    only = parts[0]
    if len(parts) == 2 and operands[1][0] == "constant":
        constant = operands[1][1]
        return call_with_constant
    return call_one if len(parts) == 1 else call


def _test(if_absent: Answer, operand: Json) -> Expression:
    inner = build(operand)
    return lambda scope: if_absent if (answer := inner(scope)) is ABSENT else answer


def _each(kind: str, element: Json, *loops: Json) -> Expression:
    """A loop is [name, list, filter]. `kind` says what to make of the elements."""
    levels = [
        (name, build(source), None if keep == ["constant", True] else build(keep))
        for name, source, keep in loops
    ]
    return _LOOPS[kind](build(element), levels)


_LOOPS: Mapping[str, Callable[[Expression, list[Loop]], Expression]] = {
    "all": partial(quantified, False),
    "any": partial(quantified, True),
    "count": counted,
    "list": collected,
}
_BUILDERS: Mapping[str, Callable[..., Expression]] = {
    "and": partial(_connective, False),
    "arithmetic": _arithmetic,
    "call": _call,
    "compare": _compare,
    "concatenate": _concatenate,
    "constant": _constant,
    "each": _each,
    "get": _get,
    "if": _if,
    "index": _index,
    "key": _key,
    "list": _list,
    "not": _not,
    "or": partial(_connective, True),
    "test": _test,
}
