"""The fields of the Amazon States Language, as tables."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from cfngate.schema.keywords import Schema

JSONPATH, JSONATA = "JSONPath", "JSONata"


class Shape(NamedTuple):
    fields: frozenset[str]
    needs: tuple[tuple[str, ...], ...] = ()  # Exactly one of each group.


def _shape(fields: str, *needs: str) -> Shape:
    groups = tuple(tuple(group.split()) for group in needs)
    return Shape(frozenset({"Comment", *fields.split()}.union(*groups)), groups)


_STATE = "Type QueryLanguage"
_FILTERS = f"{_STATE} InputPath OutputPath Output"
_STEP = f"{_FILTERS} Assign Next End"
_WORK = f"{_STEP} Parameters Arguments ResultPath ResultSelector Retry Catch"

MACHINE = _shape("Version TimeoutSeconds QueryLanguage", "StartAt", "States")
BRANCH = _shape("Version TimeoutSeconds QueryLanguage ProcessorConfig", "StartAt", "States")
STATES: Mapping[str, Shape] = {
    "Task": _shape(
        f"{_WORK} Credentials TimeoutSeconds TimeoutSecondsPath"
        " HeartbeatSeconds HeartbeatSecondsPath",
        "Resource",
    ),
    "Pass": _shape(f"{_STEP} Parameters Result ResultPath"),
    "Choice": _shape(f"{_FILTERS} Assign Default", "Choices"),
    "Wait": _shape(_STEP, "Seconds SecondsPath Timestamp TimestampPath"),
    "Succeed": _shape(_FILTERS),
    "Fail": _shape(f"{_STATE} Error ErrorPath Cause CausePath"),
    "Parallel": _shape(_WORK, "Branches"),
    "Map": _shape(
        f"{_WORK} Items ItemsPath ItemReader ItemSelector ItemBatcher ResultWriter Label"
        " MaxConcurrency MaxConcurrencyPath ToleratedFailureCount ToleratedFailureCountPath"
        " ToleratedFailurePercentage ToleratedFailurePercentagePath",
        "ItemProcessor Iterator",
    ),
}
HANDLERS: Mapping[str, Shape] = {
    "Retry": _shape(
        "IntervalSeconds MaxAttempts BackoffRate MaxDelaySeconds JitterStrategy", "ErrorEquals"
    ),
    "Catch": _shape("ResultPath Output Assign", "ErrorEquals", "Next"),
}

_ORDERS = ("Equals", "LessThan", "GreaterThan", "LessThanEquals", "GreaterThanEquals")
_VALUE_TESTS = (
    "BooleanEquals",
    *(kind + order for kind in ("String", "Numeric", "Timestamp") for order in _ORDERS),
)
COMPARISONS = (
    *_VALUE_TESTS,
    *(f"{test}Path" for test in _VALUE_TESTS),
    *(f"Is{kind}" for kind in ("Null", "Present", "Numeric", "String", "Boolean", "Timestamp")),
    "StringMatches",
)
COMBINATIONS = ("And", "Or", "Not")
_TESTS = " ".join(("Variable", *COMPARISONS, *COMBINATIONS))
CHOICE = _shape(f"{_TESTS} Condition Output Assign", "Next")
NESTED_CHOICE = _shape(_TESTS)

STATE_FIELDS = frozenset[str]().union(*(shape.fields for shape in STATES.values()))
_PATHS = frozenset(name for name in STATE_FIELDS if name.endswith("Path"))
ONLY_IN: Mapping[str, frozenset[str]] = {
    JSONPATH: _PATHS | {"Parameters", "ResultSelector", "Result", *_TESTS.split()},
    JSONATA: frozenset({"Arguments", "Output", "Items", "Condition"}),
}
# Where JSONPath reads keys that end in .$, and where JSONata reads expressions.
TEMPLATES = ("Parameters", "ResultSelector", "ItemSelector", "Assign")
EXPRESSIONS = ("Arguments", "Output", "Items", "ItemSelector", "Assign", "Condition")


def _number(least: int, most: int = 99_999_999) -> Schema:
    return {"type": ["number"], "minimum": least, "maximum": most}


def _list(item: str) -> Schema:
    return {"type": ["array"], "items": {"type": [item]}}


_TEXT: Schema = {"type": ["string"]}
_OBJECT: Schema = {"type": ["object"]}
_PATH: Schema = {"type": ["string", "null"], "pattern": r"^\$"}
VALUES: Mapping[str, Schema] = {
    **dict.fromkeys(("Type", "StartAt", "Next", "Default", "Resource", "Error", "Cause"), _TEXT),
    **dict.fromkeys(("States", "ItemProcessor", "Iterator", "Not", "Assign"), _OBJECT),
    **dict.fromkeys(_PATHS - {"ErrorPath", "CausePath"} | {"Variable"}, _PATH),
    **dict.fromkeys(HANDLERS, _list("object")),
    **dict.fromkeys(("Choices", "Branches", "And", "Or"), _list("object") | {"minItems": 1}),
    "ErrorEquals": _list("string") | {"minItems": 1},
    "End": {"type": ["boolean"]},
    "QueryLanguage": {"enum": [JSONPATH, JSONATA]},
    "JitterStrategy": {"enum": ["FULL", "NONE"]},
    "Seconds": _number(0),
    "TimeoutSeconds": _number(0),
    "HeartbeatSeconds": _number(0),
    "IntervalSeconds": _number(0),
    "MaxAttempts": _number(0),
    "BackoffRate": {"type": ["number"], "minimum": 1},
    "MaxConcurrency": {"type": ["number"], "minimum": 0},
    "ToleratedFailurePercentage": _number(0, 100),
}
