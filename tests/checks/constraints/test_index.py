"""A row that the index wrongly skips is a silent pass, so it is compared with running every row."""

import json
import os
from random import Random

import pytest

from cfngate import SchemaValidator
from cfngate.checks.constraints.check import constraints
from cfngate.checks.constraints.index import Index
from cfngate.checks.context import Context
from cfngate.deployment import Deployment
from cfngate.findings import Severity
from cfngate.template.syntax import function_name
from schemas.constraints.examples import TODAY, failing_example
from schemas.constraints.rows import all_files, sources_in
from tests.support import NO_VALUE, resource

VARIATIONS = int(os.environ.get("CFNGATE_ROW_VARIATIONS", "1"))  # Of each row's example.
HIDDEN = {"Fn::Transform": {"Name": "AWS::Include", "Parameters": {"Location": "s3://a/b"}}}
STRAYS = [None, "", [], {}, [NO_VALUE], [""], 0, -1, 1e9, "true", False, "é", "x" * 300, HIDDEN]


class Variation:
    """Writes some of a template's values in another way, and replaces a few."""

    def __init__(self, template, random):
        self.random, self.rate = random, random.choice([0.1, 0.3, 0.6])
        self.names = list(template["Resources"])
        self.parameters = {"Open": {"Type": "String"}, **template.get("Parameters", {})}
        resources = {name: self.resource(body) for name, body in template["Resources"].items()}
        switches = {name: {"Fn::Equals": [self.parameter(), "on"]} for name in ("One", "Two")}
        self.template = template | {
            "Resources": resources,
            "Parameters": self.parameters,
            "Conditions": template.get("Conditions", {}) | switches,
        }

    def resource(self, body):
        condition = {"Condition": "One"} if self.random.random() < 0.1 else {}
        vary = self.varied if self.random.random() < 0.2 else self.inside
        return condition | body | {"Properties": vary(body.get("Properties", {}))}

    def parameter(self, **declaration):
        name = f"Varied{len(self.parameters)}"
        self.parameters[name] = {"Type": "String", **declaration}
        return {"Ref": name}

    def inside(self, value):
        if isinstance(value, list):
            return [self.varied(item) for item in value]
        if isinstance(value, dict) and not function_name(value):
            return {key: self.varied(member) for key, member in value.items()}
        return value

    def varied(self, value):
        value = self.inside(value)
        if self.random.random() > self.rate:
            return value
        pick = self.random.choice
        other = pick([*STRAYS, {"Ref": pick(self.names)}, {"Ref": "Open"}, NO_VALUE, NO_VALUE])
        ways = [other, *({"Fn::If": [name, value, other]} for name in ("One", "Two"))]
        if isinstance(value, list):
            ways += [value * 2, [*value, {"Fn::If": ["Two", other, NO_VALUE]}]]
            if all(isinstance(item, str) for item in value):
                ways.append(self.parameter(Type="CommaDelimitedList", Default=",".join(value)))
        elif isinstance(value, dict):
            ways += [] if function_name(value) else [value | HIDDEN]
        else:
            ways += self.spellings(value if isinstance(value, str) else json.dumps(value))
        return pick(ways)

    def spellings(self, text):
        cut = self.random.randint(0, len(text))
        rest = self.parameter(Default=text[cut:])
        return [
            text.upper(),
            {"true": "yes", "false": "Off"}.get(text, text),
            self.parameter(Default=text),
            self.parameter(AllowedValues=["", text, "other"]),
            self.parameter(MinLength=len(text) + 1),
            {"Fn::Join": ["", [text[:cut], rest]]},
            {"Fn::Join": ["", [text[:cut], {"Ref": "Open"}, text[cut:]]]},
        ]


def broken_rows(validator, analysis):
    context = Context(
        analysis.template,
        validator.rulebook.types,
        document=analysis.document,
        deployment=analysis.deployment,
        level=Severity.INFO,
        deadline=None,
        groups={},
        requirements=None,
    )
    return [
        (problem.facts.keyword, problem.path, problem.when, problem.message, problem.severity)
        for resource in analysis.template.resources.values()
        if (rows := constraints.for_type(resource.type, context.types))
        for problem in constraints.run(rows, resource, context)
    ]


def every_row(index, properties, context):
    return range(len(index._needs))


def test_the_index_skips_no_row_that_would_be_broken():
    validator, still_broken, tried = SchemaValidator(), 0, 0
    for source in (source for file in all_files() for source in sources_in(file, [])):
        example, random = failing_example(source), Random(source.row["name"])
        deployment = Deployment(source.row.get("region"), today=TODAY)
        for _ in range(VARIATIONS):
            text = json.dumps(Variation(example, random).template)
            analysis = validator.analyze(text, deployment)
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(Index, "positions", every_row)
                expected = broken_rows(validator, analysis)
            assert broken_rows(validator, analysis) == expected, text
            still_broken += any(name == source.row["name"] for name, *_ in expected)
            tried += 1
    assert still_broken > tried / 2


@pytest.mark.parametrize("properties", [{}, None, NO_VALUE])
def test_a_row_about_other_resources_needs_no_properties(fired, properties):
    template = {"Resources": {"Jobs": {"Type": "AWS::SQS::Queue", "Properties": properties}}}
    assert fired(template, require="len(resources('AWS::SQS::Queue')) == 0")


@pytest.mark.parametrize(
    ("require", "properties"),
    [
        ("has(QueueName)", {"QueueName": "jobs"}),
        ("DelaySeconds <= 10", {"DelaySeconds": 10}),
        ("DelaySeconds <= VisibilityTimeout", {"DelaySeconds": 1, "VisibilityTimeout": 1}),
        ("set_count(QueueName, DelaySeconds) == 1", {"DelaySeconds": 1}),
        ("not any(matches(tag.Key, '^aws:') for tag in Tags)", {"Tags": [{"Key": "team"}]}),
        ("len(Tags) < 2", {"Tags": [{"Key": "team"}]}),
        ("len(resources('AWS::SNS::Topic')) == 0", {}),
    ],
)
def test_a_row_that_cannot_be_broken_is_not_run(fired, monkeypatch, require, properties):
    monkeypatch.setattr("cfngate.checks.constraints.running.problems", pytest.fail)
    assert fired(resource("AWS::SQS::Queue", properties), require=require) == []
