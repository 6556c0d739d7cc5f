"""Seeded properties of the whole validator."""

import copy
import json
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema
import pytest
import yaml

from cfngate.document import parse
from tests.support import TODAY, ids, resource, validate, validator_with

ROOT = Path(__file__).parents[1]
SOURCES = [case["template"] for case in json.loads((ROOT / "tests/reports.json").read_text())]
TEMPLATES = [json.loads(json.dumps(parse(source, template=True).data)) for source in SOURCES]
TEMPLATES.append(parse((ROOT / "template.yaml").read_bytes(), template=True).data)
FUNCTIONS = "Sub Join Split Select If FindInMap GetAtt Cidr Base64 Length Equals Not ForEach::A"
KEYS = ["Ref", "Condition", "Type", "Name", "", *(f"Fn::{name}" for name in FUNCTIONS.split())]
SCALARS = [
    None,
    True,
    0,
    -1,
    1.5,
    10**30,
    "",
    "a",
    "${",
    "${A.}",
    "{{resolve:",
    "AWS::NoValue",
    "\ud800",
]


def any_json(rng, depth=3):
    kind = rng.randrange(4 if depth else 1)
    if kind == 0:
        return rng.choice(SCALARS)
    members = [any_json(rng, depth - 1) for _ in range(1 if kind == 3 else rng.randrange(5))]
    return members if kind == 1 else {rng.choice(KEYS): member for member in members}


def places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from places(child)


@pytest.mark.parametrize("seed", range(4))
def test_any_value_at_any_place_gives_a_complete_report(seed, monkeypatch):
    monkeypatch.setenv("CFNGATE_DEBUG", "1")
    rng = random.Random(seed)
    for original in TEMPLATES * 6 + TEMPLATES[-1:] * 30:
        template = copy.deepcopy(original)
        parent, key = rng.choice(list(places(template)))
        parent[key] = any_json(rng)
        report = validate(template, level="info", region="us-east-1")
        assert json.loads(json.dumps(report.to_dict()))["valid"] is report.valid


def test_yaml_and_json_give_the_same_findings():
    def verdict(text):
        found = validate(text.encode(), level="info").findings
        return sorted((f.rule_id, f.message, str(f.path), str(f.suggestion)) for f in found)

    for template in map(json.dumps, TEMPLATES):
        assert verdict(yaml.safe_dump(json.loads(template), sort_keys=False)) == verdict(template)


def test_threads_that_share_a_validator_get_the_same_reports():
    overlay = {"typeName": "AWS::SQS::Queue", "properties": {"DelaySeconds": {"maximum": 1}}}
    alone, shared = validator_with(overlay), validator_with(overlay)
    expected = [alone.validate(source, today=TODAY) for source in SOURCES]
    with ThreadPoolExecutor(8) as pool:
        reports = list(pool.map(lambda source: shared.validate(source, today=TODAY), SOURCES * 4))
    assert reports == expected * 4


# No text reads as a number and no length applies to a number, so nothing is converted.
WORDS, NAMES = ["a", "ab", "bc", "abc"], ["A", "B", "C"]


def random_schema(rng, depth):
    def inner():
        return random_schema(rng, depth - 1)

    def typed(kind, **keywords):
        return {"type": kind, **dict(rng.sample(list(keywords.items()), rng.randint(0, 2)))}

    forms = [
        lambda: typed("integer", minimum=1, exclusiveMaximum=4, multipleOf=2, const=2),
        lambda: {"enum": rng.sample([*WORDS, 1, 2], 3)},
        lambda: {"not": {"enum": rng.sample([*WORDS, 1, 2], 2)}},
        lambda: {"pattern": "^[a0-9]"},
        lambda: {"maxLength": 2},
    ]
    if depth:
        forms += [
            lambda: typed("array", items=inner(), minItems=1, maxItems=2, uniqueItems=True),
            lambda: {"properties": {rng.choice(NAMES): inner()}, "required": rng.sample(NAMES, 1)},
            lambda: {"patternProperties": {"^[AB]": inner()}, "additionalProperties": False},
            lambda: typed(
                "object", minProperties=1, maxProperties=2, dependentRequired={"A": ["B"]}
            ),
            lambda: {rng.choice(["allOf", "anyOf", "oneOf"]): [inner(), inner(), inner()]},
            lambda: {"if": {"required": ["A"], "type": "object"}, "then": inner(), "else": inner()},
        ] * 2
    return rng.choice(forms)()


def random_value(rng, depth):
    kind = rng.randrange(4 if depth else 2)
    if kind < 2:
        return rng.choice(WORDS) if kind else rng.randrange(5)
    members = {name: random_value(rng, depth - 1) for name in rng.sample(NAMES, rng.randrange(4))}
    return members if kind == 2 else list(members.values())


@pytest.mark.parametrize("seed", range(4))
def test_on_plain_values_the_walk_agrees_with_the_jsonschema_library(seed):
    rng = random.Random(seed)
    verdicts = set()
    for _ in range(60):
        schema = random_schema(rng, 3)
        validator = validator_with({"typeName": "A::B::C", "properties": {"P": schema}})
        for value in (random_value(rng, 2) for _ in range(15)):
            expected = jsonschema.Draft201909Validator(schema).is_valid(value)
            report = validator.validate(json.dumps(resource("A::B::C", {"P": value})))
            assert report.valid is expected, (schema, value)
            verdicts.add(expected)
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", range(4))
def test_with_conditions_the_walk_agrees_with_trying_every_case(seed):
    rng = random.Random(seed)
    parameters = {name: {"Type": "String"} for name in "XY"}
    conditions = {f"Is{name}": {"Fn::Equals": [{"Ref": name}, "y"]} for name in parameters}

    def with_choices(value):
        if isinstance(value, dict):
            value = {key: with_choices(member) for key, member in value.items()}
        elif isinstance(value, list):
            value = [with_choices(item) for item in value]
        other = rng.choice([{"Ref": "AWS::NoValue"}, random_value(rng, 0)])
        return {"Fn::If": [f"Is{rng.choice('XY')}", value, other]} if rng.random() < 0.4 else value

    def chosen(value, true):
        if isinstance(value, dict) and "Fn::If" in value:
            name, first, second = value["Fn::If"]
            return chosen(first if name in true else second, true)
        if isinstance(value, dict):
            members = {key: chosen(member, true) for key, member in value.items()}
            return None if "Ref" in value else {k: m for k, m in members.items() if m is not None}
        if isinstance(value, list):
            return [item for item in (chosen(i, true) for i in value) if item is not None]
        return value

    for _ in range(60):
        schema = random_schema(rng, 3)
        if "uniqueItems" in str(schema):  # It only reports what is equal in every case.
            continue
        overlay = {"typeName": "A::B::C", "properties": {"P": schema}}
        for value in (with_choices(random_value(rng, 2)) for _ in range(6)):
            cases = [chosen(value, true) for true in ("", "IsX", "IsY", "IsX IsY")]
            check = jsonschema.Draft201909Validator(schema).is_valid
            expected = all(case is None or check(case) for case in cases)
            template = resource(
                "A::B::C", {"P": value}, Parameters=parameters, Conditions=conditions
            )
            assert (not ids(template, overlay, level="error")) is expected, (schema, value)
