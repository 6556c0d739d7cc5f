"""The functions that rows can call. Each takes the scope, and then its arguments' values."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from functools import partial

from cfngate.checks.constraints import matching, resources, roles
from cfngate.checks.constraints.comparisons import (
    Answer,
    CountBounds,
    any_of,
    between,
    bounds,
    key_of,
)
from cfngate.checks.constraints.measures import ssm_name_of
from cfngate.checks.constraints.scope import RowScope, if_there, is_optional
from cfngate.checks.constraints.text_functions import TEXT_FUNCTIONS, parse_json
from cfngate.template.values import (
    ABSENT,
    MAYBE,
    OpenObject,
    Unknown,
    Value,
    flag_of,
    number_of,
    text_of,
)

_ANY_OTHER_TEXT = "\0"
_EMPTY: tuple[Value, ...] = ("", [], [""])


def _present(scope: RowScope, value: Value) -> Answer:
    return None if is_optional(value) else value is not ABSENT


def _has(scope: RowScope, value: Value) -> Answer:
    if type(value) is str:
        return bool(value)
    if value is ABSENT:
        return False
    if type(value) is list:
        return any_of(None if is_optional(item) else True for item in scope.items(value))
    if type(value) is dict or type(value) is bool:
        return True
    if type(value) is Unknown and not value.target and _may_be_empty(scope, value):
        scope.need(value)
        return None
    return _present(scope, value)


def _may_be_empty(scope: RowScope, value: Unknown) -> bool:
    """A parameter counts as set, unless the template itself provides for an empty one."""
    if value.min_length:
        return False
    if any(option.value in _EMPTY for option in value.options.values):
        return True
    parameter = scope.context.template.parameters.get(value.parameter or "")
    if parameter is None:
        return False
    if parameter.default == "" or not scope.when:
        return parameter.default == ""
    possible, name = scope.context.template.conditions.possible, parameter.name
    # One assumption at a time: together they can be too much for the solver, and seldom say more.
    return any(
        not possible(frozenset({assumed, (name, _ANY_OTHER_TEXT)}))
        and possible(frozenset({assumed, (name, "")}))
        for assumed in scope.when
    )


def _default(scope: RowScope, value: Value, fallback: Value) -> Value:
    return fallback if value is ABSENT else value


def _count_true(answers: list[Answer]) -> Value:
    certain = answers.count(True)
    return between(certain, certain + answers.count(None))


def _len(scope: RowScope, value: Value) -> Value:
    if (text := text_of(value)) is not None:
        return len(text)
    if type(value) is Unknown and value.kind == "string" and not value.optional:
        scope.need(value)
        return CountBounds(value.min_length)
    items = _keys(scope, value) if isinstance(value, dict) else scope.items(value)
    certain = sum(not is_optional(item) for item in items)
    return certain if certain == len(items) else CountBounds(certain)


def _keys(scope: RowScope, value: Value) -> Value:
    if not isinstance(value, dict):
        return [MAYBE]
    keys = [MAYBE if is_optional(m) else key for key, m in scope.members(value).items()]
    return [*keys, MAYBE] if type(value) is OpenObject else keys


def _values(scope: RowScope, value: Value) -> Value:
    if not isinstance(value, dict):
        return [MAYBE]
    return [*value.values(), MAYBE] if type(value) is OpenObject else list(value.values())


def _lower(scope: RowScope, value: Value) -> Value:
    if type(value) is not Unknown:
        text = text_of(value)
        return text and text.lower()
    scope.need(value)
    if value.optional or value.target:
        return value
    pieces = tuple(p.lower() if type(p) is str else p for p in value.pieces)
    return Unknown("string", "Fn::Join", pieces, min_length=value.min_length)


def _cidr_bits(scope: RowScope, value: Value) -> Value:
    """How many host bits Fn::Cidr gives a block that it cuts from an unknown one."""
    if type(value) is not Unknown or (value.function, value.kind) != ("Fn::Cidr", "string"):
        return None
    return scope.read(value.inputs[1])


def _ssm_name(scope: RowScope, value: Value) -> Value:
    """The name of the SSM parameter that a value is read from.

    Unknown within a condition: one that picks an image stands for its processor, unseen by rows.
    """
    if any(type(holds) is bool for _, holds in scope.when):
        return None
    if type(value) is not Unknown:
        return ABSENT
    name = ssm_name_of(value, scope.context)
    return None if name is None else scope.read(name)


def _json(scope: RowScope, value: Value) -> Value:
    scope.need(value)
    return parse_json(value) if type(value) is str else value


def _is_json(scope: RowScope, value: Value) -> Answer:
    scope.need(value)
    if isinstance(value, dict | list):
        return True
    text = text_of(value)
    return None if text is None else parse_json(text) is not None or text.strip() == "null"


def _size(scope: RowScope, value: Value) -> Value:
    """Characters of compact JSON. Text counts as it stands."""
    if not isinstance(value, dict | list):
        return _len(scope, value)
    unknowns: list[Value] = []
    shortest = _shortest(scope, value, unknowns)
    size = len(json.dumps(shortest, separators=(",", ":"), ensure_ascii=False))
    return CountBounds(size) if unknowns else size


def _shortest(scope: RowScope, value: Value, unknowns: list[Value]) -> Value:
    """The least that a value can be. What is left open goes into `unknowns`."""
    if isinstance(value, dict):
        members = {k: _shortest(scope, v, unknowns) for k, v in scope.members(value).items()}
        unknowns.extend([value] * (type(value) is OpenObject))
        return {key: member for key, member in members.items() if member is not None}
    if type(value) is list:
        items = [_shortest(scope, item, unknowns) for item in scope.items(value)]
        return [item for item in items if item is not None]
    if type(value) is Unknown:
        unknowns.append(value)
        return None if value.optional else "x" * value.min_length
    return value


def _numbers(scope: RowScope, values: Value) -> list[float] | None:
    numbers = []
    for item in scope.items(values):
        if (number := number_of(item)) is None:
            scope.need(item)
            return None
        numbers.append(number)
    return numbers


def _extreme(pick: Callable[[list[float]], float], scope: RowScope, *values: Value) -> Value:
    numbers = _numbers(scope, values[0] if len(values) == 1 else list(values))
    return None if numbers is None else pick(numbers) if numbers else ABSENT


def _sum(scope: RowScope, values: Value) -> Value:
    """What rows add up are sizes and counts, so an unknown one adds at least nothing."""
    spans = [bounds(scope, item) or CountBounds(0) for item in scope.items(values)]
    return between(sum(low for low, _ in spans), sum(high for _, high in spans))


def _distinct(scope: RowScope, values: Value) -> Answer:
    items = scope.items(values)
    keys = [key for item in items if (key := key_of(scope, item)) is not None]
    if len(set(keys)) < len(keys):
        return False
    if len(items) == 1 and not is_optional(items[0]):
        return True
    for item in items:
        scope.need(item)
    texts = {text_of(if_there(item)) for item in items}
    return True if None not in texts and len(texts) == len(items) else None


def truth(scope: RowScope, value: Value) -> Answer:
    scope.need(value)
    return flag_of(value)


def _of_text(function: Callable[..., Value], scope: RowScope, *values: Value) -> Value:
    texts = [text_of(value) for value in values]
    if None not in texts:
        return function(*texts)
    for value in values:
        scope.need(value)
    return None


def _graphql_fault(*texts: str) -> Value:
    from cfngate.checks.constraints.graphql import first_fault

    return first_fault(*texts)


def _graphql_fields(*texts: str) -> Value:
    from cfngate.checks.constraints.graphql import field_names

    return field_names(*texts)


# These give an absent value if an argument is absent, without being called.
OF_VALUES: Mapping[str, Callable[..., Value]] = {
    **{name: partial(_of_text, function) for name, function in TEXT_FUNCTIONS.items()},
    "allowed_services": roles.allowed_services,
    "attribute_of": resources.attribute_of,
    "capture": matching.capture,
    "cidr_bits": _cidr_bits,
    "endswith": partial(matching.has_end, at_start=False),
    "find_all": matching.find_all,
    "fits": matching.fits,
    "graphql_fault": partial(_of_text, _graphql_fault),
    "graphql_fields": partial(_of_text, _graphql_fields),
    "is_json": _is_json,
    "json": _json,
    "keys": _keys,
    "length": _len,
    "lower": _lower,
    "matches": matching.matches,
    "reference_after": matching.reference_after,
    "properties_of": resources.properties_of,
    "region_of": resources.region_of,
    "service_of": resources.service_of,
    "size": _size,
    "ssm_name": _ssm_name,
    "startswith": partial(matching.has_end, at_start=True),
    "trusted_services": roles.trusted_services,
    "truth": truth,
    "type_of": resources.type_of,
    "values": _values,
}
OF_ANYTHING: Mapping[str, Callable[..., Value]] = {
    "allows": roles.allows,
    "awaited_types": resources.awaited_types,
    "could_precede": resources.could_precede,
    "default": _default,
    "distinct": _distinct,
    "has": _has,
    "itself": resources.itself,
    "len": _len,
    "max": partial(_extreme, max),
    "min": partial(_extreme, min),
    "present": _present,
    "referrers": resources.referrers,
    "region": resources.region,
    "resources": resources.resources,
    "set_count": lambda scope, *values: _count_true(
        [_has(scope, v) for v in values if v is not ABSENT]
    ),
    "sum": _sum,
    "transforms": resources.transforms,
    "waits_for": resources.waits_for,
}
