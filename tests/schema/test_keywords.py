"""Whatever an overlay may state is merged by a rule and enforced on templates."""

import pytest

from cfngate.schema.compile import ABOUT_THE_TYPE
from cfngate.schema.keywords import OVERLAY_CONSTRAINTS, REQUIREMENT_CONSTRAINTS
from cfngate.schema.merge import MERGE
from tests.schema.support import PRIVATE, merge, ref, require
from tests.support import findings, resource

A, B, BOTH = {"A": 1}, {"B": 1}, {"A": 1, "B": 1}
HAS_A, HAS_B = {"required": ["A"]}, {"required": ["B"]}

# Keyword: a schema that uses it, a value that passes, one that fails, and the rule it breaks.
CONSTRAINTS = {
    "$ref": (ref("One"), 1, 2, "E3030"),
    "type": ({"type": "double"}, 1.5, "x", "E3012"),
    "const": ({"const": "a"}, "a", "b", "E3030"),
    "enum": ({"enum": ["red"]}, "red", "blue", "E3030"),
    "enumCaseInsensitive": ({"enumCaseInsensitive": ["red"]}, "RED", "blue", "E3030"),
    "not": ({"not": {"enum": ["a"]}}, "b", "a", "E3030"),
    "pattern": ({"pattern": "^a"}, "ab", "ba", "E3031"),
    "format": ({"format": "AWS::EC2::VPC.Id"}, "vpc-0123abcd", "sg-0123abcd", "E1151"),
    "minLength": ({"minLength": 2}, "ab", "a", "E3033"),
    "maxLength": ({"maxLength": 2}, "ab", "abc", "E3033"),
    "minimum": ({"minimum": 2}, 2, 1, "E3034"),
    "maximum": ({"maximum": 2}, 2, 3, "E3034"),
    "exclusiveMinimum": ({"exclusiveMinimum": 2}, 3, 2, "E3034"),
    "exclusiveMaximum": ({"exclusiveMaximum": 2}, 1, 2, "E3034"),
    "multipleOf": ({"multipleOf": 0.1}, 0.3, 0.35, "E3034"),
    "items": ({"items": {"maximum": 1}}, [1], [1, 2], "E3034"),
    "minItems": ({"minItems": 1}, [1], [], "E3032"),
    "maxItems": ({"maxItems": 1}, [1], [1, 2], "E3032"),
    "uniqueItems": ({"uniqueItems": True}, [1, "1"], [1, 1], "E3037"),
    "properties": ({"properties": {"A": {"minimum": 2}}}, B, A, "E3034"),
    "patternProperties": ({"patternProperties": {"^A": {"minimum": 2}}}, B, A, "E3034"),
    "additionalProperties": ({"additionalProperties": False}, {}, A, "E3002"),
    "minProperties": ({"minProperties": 2}, BOTH, A, "E3032"),
    "maxProperties": ({"maxProperties": 1}, A, BOTH, "E3032"),
    "required": (HAS_A, A, B, "E3003"),
    "requiredOr": ({"requiredOr": ["A", "B"]}, BOTH, {}, "E3058"),
    "requiredXor": ({"requiredXor": ["A", "B"]}, B, BOTH, "E3014"),
    "dependencies": ({"dependencies": {"A": ["B"]}}, BOTH, A, "E3021"),
    "dependentRequired": ({"dependentRequired": {"A": ["B"]}}, B, A, "E3021"),
    "dependentExcluded": ({"dependentExcluded": {"A": ["B"]}}, A, BOTH, "E3020"),
    "allOf": ({"allOf": [HAS_A, HAS_B]}, BOTH, A, "E3003"),
    "anyOf": ({"anyOf": [HAS_A, HAS_B]}, BOTH, {}, "E3017"),
    "oneOf": ({"oneOf": [HAS_A, HAS_B]}, A, BOTH, "E3018"),
    "if": ({"if": {"minimum": 5}, "then": {"multipleOf": 5}}, 4, 6, "E3034"),
    "then": ({"if": HAS_A, "then": HAS_B}, BOTH, A, "E3003"),
    "else": ({"if": HAS_A, "else": HAS_B}, A, {}, "E3003"),
}
ONLY_IN_REQUIREMENTS = {
    "contains": ({"contains": {"const": 1}}, [2, 1], [2]),
    "propertyNames": ({"propertyNames": {"pattern": "^A"}}, A, BOTH),
    "not": ({"not": HAS_A}, B, A),
}


def errors(value, *overlays):
    named = [{"typeName": PRIVATE, **overlay} for overlay in overlays]
    return findings(resource(PRIVATE, {"P": value}), *named, level="error")


def test_every_accepted_keyword_has_a_merge_rule_and_a_case():
    assert CONSTRAINTS.keys() == OVERLAY_CONSTRAINTS | {"dependencies"}
    assert CONSTRAINTS.keys() | ONLY_IN_REQUIREMENTS.keys() >= REQUIREMENT_CONSTRAINTS
    assert MERGE.keys() >= REQUIREMENT_CONSTRAINTS | ABOUT_THE_TYPE | {"definitions"}


@pytest.mark.parametrize("mode", [merge, require])
@pytest.mark.parametrize("keyword", CONSTRAINTS)
def test_a_constraint_is_enforced_and_traced_to_its_overlay(keyword, mode):
    schema, good, bad, rule = CONSTRAINTS[keyword]
    stated = mode(properties={"P": schema}, definitions={"One": {"const": 1}})
    overlays = merge(properties={"P": {}}), stated
    assert errors(good, *overlays) == []
    assert [(f.rule_id, f.origin.name) for f in errors(bad, *overlays)] == [
        (rule, "overlay-1.json")
    ]


@pytest.mark.parametrize("keyword", ONLY_IN_REQUIREMENTS)
def test_a_requirement_may_say_more(keyword):
    schema, good, bad = ONLY_IN_REQUIREMENTS[keyword]
    overlays = merge(properties={"P": {}}), require(properties={"P": schema})
    assert errors(good, *overlays) == []
    assert [finding.origin.name for finding in errors(bad, *overlays)] == ["overlay-1.json"]


def about_p(keyword, template):
    overlay = {"typeName": PRIVATE, "properties": {"P": {"type": "string"}, "Q": {}}}
    if keyword == "writeOnlyProperties":  # Only an attribute can be read.
        overlay["readOnlyProperties"] = ["/properties/P", "/properties/Q"]
    before = findings(template, overlay, level="info")
    after = findings(template, overlay | {keyword: ["/properties/P"]}, level="info")
    return [finding for finding in after if finding not in before]


def setting(name):
    return resource(PRIVATE, {name: "x"})


def reading(name):
    return resource(PRIVATE, Outputs={"Out": {"Value": {"Fn::GetAtt": ["Subject", name]}}})


def repeating(name):
    return resource(PRIVATE, {name: "x"}, Resources={"Twin": setting(name)["Resources"]["Subject"]})


LISTS = {
    "readOnlyProperties": setting,
    "createOnlyProperties": setting,
    "conditionalCreateOnlyProperties": setting,
    "deprecatedProperties": setting,
    "writeOnlyProperties": reading,
    "primaryIdentifier": repeating,
}


@pytest.mark.parametrize("keyword", LISTS)
def test_a_list_of_properties_concerns_those_it_names(keyword):
    assert about_p(keyword, LISTS[keyword]("P"))
    assert not about_p(keyword, LISTS[keyword]("Q"))


def test_findings_link_to_the_documentation_stated_last():
    overlays = [merge(required=["Q"], documentationUrl=f"https://example.com/{n}") for n in "ab"]
    assert [f.documentation_url for f in errors(1, *overlays)] == ["https://example.com/b"]


def test_a_requirement_that_only_warns():
    staged = {"x-cfngate": {"mode": "require", "enforcement": "warn"}, "required": ["DelaySeconds"]}
    [finding] = findings(resource("AWS::SQS::Queue"), {"typeName": "AWS::SQS::Queue", **staged})
    assert (finding.rule_id, finding.severity) == ("E3003", "warning")
