"""What building a template promises: bounded work, no cycles, and placeholders as unknowns."""

import gc
import json

import pytest

from cfngate import limits
from cfngate.template.build import build_template
from tests.support import NO_VALUE, bundled, findings, ids, resource, switches, validate

EXTENSIONS = "AWS::LanguageExtensions"


def topic(**properties):
    return {"Type": "AWS::SNS::Topic", "Properties": properties}


def test_a_template_leaves_its_data_alone_and_is_freed_without_the_collector():
    function = {"Handler": "a.b", "CodeUri": ".", "Role": {"Fn::Join": ["", [{"Ref": "AInput"}]]}}
    function["Events"] = {"Get": {"Type": "Api", "Properties": {"Path": "/", "Method": "get"}}}
    loop = ["V", ["a"], {"F${V}": {"Type": "AWS::Serverless::Function", "Properties": function}}]
    data = {
        "Transform": [EXTENSIONS, "AWS::Serverless-2016-10-31"],
        "Globals": {"Function": {"Runtime": {"Fn::FindInMap": ["M", {"Ref": "AInput"}, "k"]}}},
        "Resources": {"Fn::ForEach::L": loop},
        **switches("A"),
    }
    before = json.dumps(data)
    for _ in range(2):  # The first round imports.
        gc.collect()
        template = build_template(data, lambda *_: ("any", None))
        assert template.scan.references
        assert template.conditions.possible(frozenset({("A", True)}))
        del template
    assert gc.collect() == 0
    assert json.dumps(data) == before


@pytest.mark.parametrize(
    "fragment",
    [
        {"T${V}": topic(DisplayName={"Fn::Sub": "${V}" + "y" * 100_000})},
        {"T${V}" + "y" * 100_000: topic()},
        {"T${V}": topic(DisplayName="\u4e00" * 20_000)},
    ],
)
def test_loops_are_limited_in_bytes(fragment):
    loop = ["V", [f"x{n}" for n in range(200)], fragment]
    [finding] = findings({"Transform": EXTENSIONS, "Resources": {"Fn::ForEach::L": loop}})
    assert (finding.rule_id, finding.message) == (
        "E1032",
        "loops expand to more than 8 MiB of text",
    )


def test_no_value_as_properties_is_an_empty_object():
    choice = {"Fn::If": ["A", {"Type": "String", "Value": "a"}, NO_VALUE]}
    found = findings(resource("AWS::SSM::Parameter", choice, **switches("A")))
    assert [(f.rule_id, f.conditions) for f in found] == [("E3003", {"A": False})] * 2


def test_a_region_that_the_catalog_lacks_can_be_deployed_to():
    template = {
        "Conditions": {"New": {"Fn::Equals": [{"Ref": "AWS::Region"}, "eu-new-9"]}},
        "Resources": {"T": {**topic(Colour="red"), "Condition": "New"}},
    }
    assert ids(template) == ids(template, region="eu-new-9") == ["E3002"]


def test_a_condition_and_a_parameter_can_share_a_name():
    template = resource(
        "AWS::SQS::Queue",
        {"DelaySeconds": {"Fn::If": ["Delay", {"Ref": "Delay"}, 0]}},
        Parameters={"Delay": {"Type": "Number", "AllowedValues": [0, 901]}},
        Conditions={"Delay": {"Fn::Not": [{"Fn::Equals": [{"Ref": "Delay"}, 0]}]}},
    )
    assert [finding.severity for finding in findings(template)] == ["error"]


@pytest.mark.parametrize("number", [float("nan"), float("inf")])
def test_a_number_that_json_lacks_is_of_the_wrong_type(number):
    report = bundled().validate_resource("AWS::SQS::Queue", {"DelaySeconds": number})
    assert (report.complete, [f.rule_id for f in report.findings]) == (True, ["E3012"])


def test_a_truncated_value_of_a_change_set_is_unknown():
    properties = {"AssumeRolePolicyDocument": (cut := "(Truncated-Signature):" + "a1" * 32)}
    assert (
        not bundled().validate_resource("AWS::IAM::Role", {**properties, "Policies": cut}).findings
    )


def tagged(values, **sections):
    """Topics whose tags have `values(n)`."""
    tags = (
        [{"Key": f"k{i}", "Value": value} for i, value in enumerate(values(n))] for n in range(100)
    )
    return {"Resources": {f"T{n}": topic(Tags=each) for n, each in enumerate(tags)}, **sections}


def test_identical_calls_are_tried_once(monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPTIONS_TRIED", 1_000)
    allowed = {"A": {"Type": "String", "AllowedValues": [f"v{n}" for n in range(300)]}}
    mapping = {"M": {f"v{n}": {"k": "x"} for n in range(200)}}
    calls = [{"Fn::Sub": "${A}-x"}, {"Fn::FindInMap": ["M", {"Ref": "A"}, "k"]}]
    assert validate(tagged(lambda _: calls, Parameters=allowed, Mappings=mapping)).unchecked == ()


def test_too_many_allowed_values_are_listed_and_the_rest_is_checked(monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPTIONS_TRIED", 1_000)
    allowed = {"A": {"Type": "String", "AllowedValues": [f"v{n}" for n in range(300)]}}
    template = tagged(lambda n: [{"Fn::Sub": f"${{A}}-{n}"}], Parameters=allowed)
    template["Resources"]["Last"] = topic(Colour="red")
    report = validate(template)
    assert [entry.path for entry in report.unchecked] == [("Parameters",)]
    assert [finding.rule_id for finding in report.findings] == ["E3002"]
