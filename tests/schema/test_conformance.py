"""The overlay model's conformance cases, through validate()."""

import json
from pathlib import Path

import pytest

from cfngate import SchemaOverlayError, SchemaValidator, SchemaValidatorConfig
from tests.support import TODAY, validate, validator_with

CASES = json.loads(Path(__file__).with_name("overlay_cases.json").read_text(encoding="utf-8"))
# The cases carry cloudformation-validate's rule numbers. These faults have others here.
SAME_FAULT = {
    "3003": {"3003", "3633", "3678"},
    "3012": {"3012", "1010", "1020"},
    "6101": {"6101", "1010", "1019"},
    "9004": {"1010", "1019"},
}


def cases(rejected):
    chosen = [case for case in CASES if case.get("rejected", False) is rejected]
    return pytest.mark.parametrize("case", chosen, ids=lambda case: case["name"])


@cases(rejected=True)
def test_the_last_overlay_is_refused(case):
    validator_with(*case["overlays"][:-1])
    with pytest.raises(SchemaOverlayError) as raised:
        validator_with(*case["overlays"])
    assert raised.value.name == f"overlay-{len(case['overlays']) - 1}.json"


@cases(rejected=False)
def test_exactly_the_expected_resources_are_flagged(case):
    flagged = {}
    for finding in validate(case["template"], *case["overlays"]).findings:
        if finding.severity == "error" or finding.rule_id == "W3030":
            flagged.setdefault(finding.logical_id, set()).add(finding.rule_id[1:])
    assert flagged.keys() == {name for _, name in case["expect"]}
    for rule, name in case["expect"]:
        if rule != "F3017":  # It stands for any failure in a branch, which we name more exactly.
            assert flagged[name] & SAME_FAULT.get(rule[1:], {rule[1:]})


@cases(rejected=False)
def test_a_saved_configuration_gives_the_same_report(case):
    original = validator_with(*case["overlays"])
    saved = SchemaValidatorConfig.from_json(original.config.to_json())
    template = json.dumps(case["template"])
    expected = original.validate(template, level="info", today=TODAY)
    for trusted in (False, True):
        rebuilt = SchemaValidator(saved, trusted=trusted)
        assert rebuilt.validate(template, level="info", today=TODAY) == expected
