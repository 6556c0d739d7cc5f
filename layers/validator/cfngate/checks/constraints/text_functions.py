"""The functions of rows that need nothing but known text. Each gives None for malformed text."""

import json
import re
from collections.abc import Callable, Mapping

from cfngate.checks.networks import prefix_length, read_network
from cfngate.template.values import Value, number_of

_DAY = 24 * 60
_WEEK = 7 * _DAY
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MOMENT = rf"(?:({'|'.join(_DAYS)}):)?([01]?[0-9]|2[0-3]):([0-5][0-9])"


class _Window:
    def __init__(self, start: int, minutes: int, period: int) -> None:
        self.start, self.minutes, self.period = start, minutes, period


def _window(text: str) -> _Window | None:
    match = re.fullmatch(f"{_MOMENT}-{_MOMENT}", text.lower())
    if match is None or bool(match[1]) != bool(match[4]):
        return None
    start, end = (
        _DAYS.index(day or "mon") * _DAY + int(hour) * 60 + int(minute)
        for day, hour, minute in (match.groups()[:3], match.groups()[3:])
    )
    period = _WEEK if match[1] else _DAY
    return _Window(start, (end - start) % period, period)


def _overlaps(one: str, other: str) -> bool | None:
    first, second = _window(one), _window(other)
    if first is None or second is None:
        return None
    period = min(first.period, second.period)
    gap = (second.start - first.start) % period
    return gap < first.minutes or period - gap < second.minutes


def _cidr_within(inner: str, outer: str) -> bool | None:
    a, b = read_network(inner), read_network(outer)
    if a is None or b is None:
        return None
    return a.version == b.version and b.first <= a.first and a.last <= b.last


def _cidr_overlaps(one: str, other: str) -> bool | None:
    return _cidr_within(one, other) or _cidr_within(other, one)


def _version(text: str) -> tuple[int, ...] | None:
    """The first run of dotted numbers, so that 8.0 equals 8 and OpenSearch_2.11 is past 2.9."""
    match = re.search(r"[0-9]{1,9}(\.[0-9]{1,9}){0,9}", text)
    return match and tuple(map(int, re.sub(r"(\.0+)+$", "", match[0]).split(".")))


def _in_domain(name: str, domain: str) -> bool | None:
    if not name or not domain or "\\" in name + domain:  # Route 53 also reads octal escapes.
        return None
    inner, outer = ("." + each.strip().lower().removesuffix(".") for each in (name, domain))
    return inner.endswith(outer)


def parse_json(text: str) -> Value:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


TEXT_FUNCTIONS: Mapping[str, Callable[..., Value]] = {
    "cidr_overlaps": _cidr_overlaps,
    "cidr_within": _cidr_within,
    "in_domain": _in_domain,
    "is_network": lambda text: (block := read_network(text)) and not block.has_host_bits,
    "minutes": lambda text: (window := _window(text)) and window.minutes,
    "number": lambda text: number_of(text),
    "overlaps": _overlaps,
    "prefix_length": prefix_length,
    "replace": lambda text, old, new: text.replace(old, new),
    "split": lambda text, separator: text.split(separator) if separator else None,
    "upper": lambda text: text.upper(),
    "version": _version,
}
