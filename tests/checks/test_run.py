from operator import attrgetter

import pytest

from cfngate import SchemaValidator
from cfngate.checks import registry, run
from cfngate.checks.rule import Check, Problem, Rule
from cfngate.checks.rules.services import attributes
from cfngate.checks.rules.structure.sections import SECTIONS
from tests.support import ids, resource

QUEUE, TOPIC = "AWS::SQS::Queue", "AWS::SNS::Topic"
MODULE_OF = attrgetter("module")
RULE = Rule("E9999", "sample", "A rule for these tests.")


@pytest.fixture
def add_check(monkeypatch):
    def forget():
        run._wanted.cache_clear()
        run._template_checks.cache_clear()

    def add(check):
        monkeypatch.setattr(registry, "LISTED", (*registry.LISTED, check))
        forget()

    yield add
    forget()


def say(word, resource, context):
    yield Problem((*resource.path, "Type"), word)


def test_a_type_is_asked_about_once_and_an_empty_answer_leaves_the_check_out(add_check):
    asked = []

    def for_type(type_name, types):
        asked.append(type_name)
        return "a queue" if type_name == QUEUE else None

    add_check(Check(say, RULE, ("*",), for_type))
    validator = SchemaValidator()
    template = (
        f"Resources: {{A: {{Type: '{QUEUE}'}}, B: {{Type: '{TOPIC}'}}, C: {{Type: '{QUEUE}'}}}}"
    )
    for _ in range(2):
        found = validator.validate(template).findings
        assert [(f.logical_id, f.message) for f in found] == [("A", "a queue"), ("C", "a queue")]
    assert asked == [QUEUE, TOPIC]


def test_a_failure_to_prepare_one_check_spares_the_others(add_check, monkeypatch):
    monkeypatch.delenv("CFNGATE_DEBUG", raising=False)
    add_check(Check(say, RULE, ("*",), lambda type_name, types: 1 / 0))
    template = f"Resources: {{A: {{Type: '{QUEUE}', Properties: {{Colour: red}}}}}}"
    report = SchemaValidator().validate(template)
    assert [finding.rule_id for finding in report.findings] == ["E3002"]
    assert not report.complete
    assert "internal error in sample" in report.unchecked[0].reason


def test_an_overlay_changes_the_checks_of_its_own_validator_only():
    overlay = {"typeName": "Acme::Shop::Till", "properties": {"Tags": {"type": "object"}}}
    template = resource("Acme::Shop::Till", {"Tags": {"aws:owner": "me"}})
    assert ids(template) == ["W3006"]
    assert ids(template, overlay) == ["E3024"]
    assert ids(template) == ["W3006"]


def test_checks_wait_only_for_sections_that_exist():
    checks = [entry for entry in registry.expanded(registry.LISTED) if isinstance(entry, Check)]
    assert {"Outputs"} <= {name for check in checks for name in check.sections} <= {*SECTIONS}


@pytest.mark.parametrize("topic", sorted(registry.TOPICS, key=MODULE_OF), ids=MODULE_OF)
def test_a_topic_is_loaded_for_every_type_and_section_that_its_checks_name(topic):
    checks = [entry for entry in topic.rules() if isinstance(entry, Check)]
    assert checks
    named = {name for check in checks for name in (*check.types, *check.sections)}
    assert {name for name in named if not name.startswith(topic.starts)} == set()


def test_attributes_are_checked_for_every_type_that_can_lack_one():
    (topic,) = (topic for topic in registry.TOPICS if topic.module == "services.attributes")
    assert all(type_name.startswith(topic.starts) for type_name in attributes._TYPES)
