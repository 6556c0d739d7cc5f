"""The functions that compute, applied to arguments that are resolved and free of choices."""

from __future__ import annotations

import binascii
import json
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from math import prod

from cfngate.limits import MAX_OPTIONS, MAX_RESOLVED_LENGTH, MAX_SCENARIOS
from cfngate.template.choices import is_plain_data
from cfngate.template.values import (
    ABSENT,
    NO_OPTIONS,
    Option,
    Options,
    Unknown,
    Value,
    consistent,
    number_of,
    text_of,
)

DYNAMIC = "a dynamic reference"
_MOST_CIDR_BLOCKS = 256


def dynamic(*pieces: Value) -> Unknown:
    return Unknown("string", DYNAMIC, pieces)


def unknown_result(kind: str, name: str, compute: Callable[..., Value], *inputs: Value) -> Unknown:
    return Unknown(kind, name, inputs, options=partial(options_through, compute, inputs))


def options_through(compute: Callable[..., Value], inputs: tuple[Value, ...]) -> Options:
    """What `compute` gives for each combination of its unknown inputs' options."""
    unknowns: dict[Unknown, None] = {}
    for value in inputs:
        for item in value if type(value) is list else (value,):
            if type(item) is Unknown:
                if not item.options.values:
                    return NO_OPTIONS
                unknowns[item] = None
    sizes = [len(unknown.options.values) for unknown in unknowns]
    if not sizes or prod(sizes) > min(max(MAX_SCENARIOS, *sizes), MAX_OPTIONS):
        return NO_OPTIONS
    known = sum(len(value) for value in inputs if type(value) is str)
    if known * prod(sizes) > MAX_RESOLVED_LENGTH:
        return NO_OPTIONS
    exhaustive = all(unknown.options.exhaustive for unknown in unknowns)
    arguments, slots = _with_slots(inputs, list(unknowns))
    results, length = [], 0
    for combination in product(*[unknown.options.values for unknown in unknowns]):
        given = combination[0].given
        if len(combination) > 1:
            given = given.union(*[option.given for option in combination])
            if not consistent(given):
                continue
        for holder, index, position in slots:
            holder[index] = combination[position].value
        result = compute(*arguments)
        length += len(result) if isinstance(result, (str, list)) else 0
        if length > MAX_RESOLVED_LENGTH:
            return NO_OPTIONS
        if type(result) is Unknown:
            exhaustive = False
        else:
            results.append(Option(result, given))
    return Options(tuple(results), exhaustive)


def _with_slots(
    inputs: tuple[Value, ...], unknowns: list[Unknown]
) -> tuple[list[Value], list[tuple[list[Value], int, int]]]:
    """A copy of `inputs`, and for each unknown in it: its list, its index and which one it is."""
    copy = [value.copy() if type(value) is list else value for value in inputs]
    positions = {unknown: position for position, unknown in enumerate(unknowns)}
    return copy, [
        (holder, index, positions[value])
        for holder in (copy, *[value for value in copy if type(value) is list])
        for index, value in enumerate(holder)
        if type(value) is Unknown
    ]


def concatenate(name: str, values: Iterable[Value]) -> Value:
    """Text from pieces, keeping what is known of it when some pieces are not."""
    pieces: list[Value] = []
    known = ""  # Since the last unknown piece.
    length = weight = 0
    has_options, is_dynamic = True, False
    for value in values:
        if type(value) is str:
            known += value
            length += len(value)
        elif type(value) is Unknown:
            for piece in value.pieces if value.inputs else (value,):
                if isinstance(piece, str):
                    known += piece
                    length += len(piece)
                    continue
                if known:
                    # The pieces after it may be the rest of a reference.
                    is_dynamic |= "{{resolve:" in known or known.endswith(("{{", "{{resolve"))
                    pieces.append(known)
                    known = ""
                pieces.append(piece)
                length += piece.min_length
                weight += 16
                has_options = has_options and piece.has_options
                is_dynamic = is_dynamic or piece.function == DYNAMIC
        elif value is not ABSENT:
            if (literal := text_of(value)) is None:
                return Unknown("string", name)
            known += literal
            length += len(literal)
        if length + weight > MAX_RESOLVED_LENGTH:
            return Unknown("string", name, min_length=length)
    if not pieces:
        return dynamic(known) if "{{resolve:" in known else known
    if known:
        pieces.append(known)
    elif len(pieces) == 1 and pieces[0].kind == "string" and not pieces[0].optional:
        return pieces[0]
    if is_dynamic or "{{resolve:" in known:
        return dynamic(*pieces)
    inputs = tuple(pieces)
    options = partial(options_through, sub, inputs) if has_options else NO_OPTIONS
    return Unknown("string", name, inputs, min_length=length, options=options)


def sub(*pieces: Value) -> Value:
    if {*map(type, pieces)} == {str} and sum(map(len, pieces)) <= MAX_RESOLVED_LENGTH:
        return dynamic(text) if "{{resolve:" in (text := "".join(pieces)) else text
    return concatenate("Fn::Sub", pieces)


def _items(value: Value) -> list[Value] | None:
    """The items of a list whose length is certain."""
    if type(value) is not list:
        return None
    items = []
    for item in value:
        if type(item) is Unknown and item.optional:
            return None
        if item is not ABSENT:
            items.append(item)
    return items


def join(delimiter: Value, values: Value) -> Value:
    items = _items(values)
    if items is None:
        whole = unknown_result("string", "a list in Fn::Join", join, delimiter, values)
        first = values[0] if type(values) is list and values else None
        if type(first) is str and "{{" not in first:
            return concatenate("Fn::Join", (first, Unknown("string", "Fn::Join")))
        return whole
    if delimiter == "":
        return concatenate("Fn::Join", items)
    pieces = [delimiter] * (2 * len(items) - 1)
    pieces[::2] = items
    return concatenate("Fn::Join", pieces)


def split(delimiter: Value, source: Value) -> Value:
    separator, text = text_of(delimiter), text_of(source)
    if separator and text is not None:
        return text.split(separator)
    return unknown_result("array", "Fn::Split", split, delimiter, source)


def select(index: Value, values: Value) -> Value:
    position = number_of(index)
    if type(values) is list and type(position) is int and 0 <= position < len(values):
        # Whether AWS::NoValue holds its place is not documented.
        before = _items(values[:position])
        if before is not None and len(before) == position:
            return values[position]
    of_text = type(values) is Unknown and values.kind == "array" and not values.target
    if of_text and values.function != "Fn::FindInMap":
        return unknown_result("string", "Fn::Select", select, index, values)
    result = unknown_result("any", "Fn::Select", select, index, values)
    result.optional = type(values) is list and _items(values) != values
    return result


def base64(value: Value) -> Value:
    text = text_of(value)
    if text is None:
        shortest = value.min_length if type(value) is Unknown else 0
        return Unknown("string", "Fn::Base64", (value,), min_length=shortest * 4 // 3)
    return binascii.b2a_base64(text.encode(errors="replace"), newline=False).decode()


def cidr(block: Value, count: Value, bits: Value = None) -> Value:
    size = number_of(count)
    if type(size) is not int or not 0 < size <= _MOST_CIDR_BLOCKS:
        return Unknown("array", "Fn::Cidr", (block, count, bits))
    return _subnets(block, size, number_of(bits)) or [
        Unknown("string", "Fn::Cidr", (block, bits, index)) for index in range(size)
    ]


def _subnets(block: Value, count: int, bits: Value) -> list[str] | None:
    if type(block) is not str or type(bits) is not int:
        return None
    from ipaddress import ip_network
    from itertools import islice

    try:
        network = ip_network(block, strict=False)
        subnets = list(islice(network.subnets(new_prefix=network.max_prefixlen - bits), count))
    except ValueError:
        return None
    return [str(subnet) for subnet in subnets] if len(subnets) == count else None


def length(values: Value) -> Value:
    items = _items(values)
    return unknown_result("integer", "Fn::Length", length, values) if items is None else len(items)


def to_json_string(value: Value) -> Value:
    if is_plain_data(value):
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return Unknown("string", "Fn::ToJsonString", (value,))
