"""The ways of skipping the walk against the full one, on random schemas and values."""

import random
from collections import Counter

import pytest

from cfngate.checks.walk import checker
from cfngate.checks.walk.glance import Glance
from cfngate.checks.walk.outcome import Outcome, WalkState
from cfngate.checks.walk.triggers import trigger_of
from cfngate.checks.walk.vocabulary import checker_for
from cfngate.schema.resource import ResourceSchema
from cfngate.template.conditions import Conditions
from cfngate.template.values import ABSENT, ALWAYS, MAYBE, Choice, OpenObject, Unknown

NAMES = ["A", "B", "C"]
SCALARS = ["a", "ab", "", "1", "true", 1, 2, 1.5, True, False]
TYPES = ["string", "integer", "number", "boolean", "object", "array"]


def schema(pick, depth):
    def inner():
        return schema(pick, depth - 1)

    plain = {
        "type": lambda: pick.sample(TYPES, pick.randint(1, 4)),
        "const": lambda: pick.choice(SCALARS),
        "enum": lambda: pick.sample(SCALARS, 4),
        "pattern": lambda: pick.choice(["^a", "b$", r"\d"]),
        "maxLength": lambda: 1,
        "minLength": lambda: 1,
        "maximum": lambda: 1,
        "minimum": lambda: 2,
        "required": lambda: pick.sample(NAMES, 1),
        "requiredXor": lambda: pick.sample(NAMES, 2),
        "dependentExcluded": lambda: {"A": ["B"]},
        "additionalProperties": lambda: pick.random() < 0.5,
        "maxItems": lambda: 1,
        "uniqueItems": lambda: True,
    }
    nested = dict.fromkeys(["items", "contains", "propertyNames", "not", "if"], inner)
    nested |= dict.fromkeys(["allOf", "anyOf", "oneOf"], lambda: [inner(), inner()])
    nested["properties"] = lambda: {name: inner() for name in pick.sample(NAMES, 2)}
    keywords = plain | nested if depth else plain
    made = {keyword: keywords[keyword]() for keyword in pick.sample(list(keywords), 2)}
    if "if" in made:
        made |= {arm: inner() for arm in pick.choice([["then"], ["else"], ["then", "else"]])}
    return made


def conditional(pick, depth):
    """The usual form of a bundled rule, at times with something beside it."""
    test = schema(pick, depth - 1) | {"required": pick.sample(NAMES, 2)}
    beside = pick.choice([{}, {}, schema(pick, 0), {"else": schema(pick, 0)}])
    return {"if": test, "then": schema(pick, depth - 1), **beside}


def value(pick, depth):
    kind = pick.random()
    if depth and kind < 0.45:
        members = {name: value(pick, depth - 1) for name in pick.sample(NAMES, pick.randint(0, 3))}
        return members if kind < 0.42 else OpenObject(members)
    if depth and kind < 0.6:
        return [value(pick, depth - 1) for _ in range(pick.randint(0, 2))]
    if kind < 0.85:
        return pick.choice(SCALARS)
    maybe_absent = Choice("Flag", pick.choice(SCALARS), ABSENT)
    return pick.choice([None, MAYBE, Unknown("string"), Unknown("array"), maybe_absent])


def walked(stated, given):
    outcome = Outcome(WalkState(Conditions({}, {}, lambda node: node), None))
    checker_for(ResourceSchema("", stated)).check(given, (), ALWAYS, outcome)
    failing = {fault.when for fault in outcome.faults}
    if ALWAYS in failing or failing >= {frozenset({("Flag", holds)}) for holds in (True, False)}:
        return False
    return None if failing or outcome.doubts or outcome.risks else True


@pytest.fixture(scope="module")
def cases():
    pick = random.Random(0)
    return [(make(pick, 2), value(pick, 2)) for make in [schema] * 6000 + [conditional] * 1000]


def skip_nothing(monkeypatch):
    monkeypatch.setattr(Glance, "passes", lambda *_: None)
    monkeypatch.setattr(checker, "shortcuts_of", lambda schema: {})
    monkeypatch.setattr(checker, "trigger_of", lambda schema, is_row: None)


def is_plainly_taken(stated, given):
    shortcut = checker_for(ResourceSchema("", stated)).shortcuts.get(type(given))
    return shortcut and shortcut(given)


def is_missed(stated, given):
    return (trigger := trigger_of(stated)) and trigger.misses(given)


@pytest.mark.parametrize("is_skipped", [is_plainly_taken, is_missed])
def test_what_is_skipped_would_pass_the_walk(is_skipped, cases, monkeypatch):
    skipped = [case for case in cases if is_skipped(*case)]
    skip_nothing(monkeypatch)
    assert [case for case in skipped if walked(*case) is not True] == []
    assert len(skipped) > 20


def test_a_glance_never_differs_from_the_walk(cases, monkeypatch):
    verdicts = [Glance(stated).passes(given) for stated, given in cases]
    skip_nothing(monkeypatch)
    for (stated, given), verdict in zip(cases, verdicts, strict=True):
        if verdict is not None:
            assert walked(stated, given) is verdict, (stated, given)
    assert min(Counter(verdicts)[verdict] for verdict in (True, False, None)) > 1000
