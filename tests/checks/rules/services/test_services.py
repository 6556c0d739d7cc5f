from datetime import date

import pytest

from cfngate.checks.registry import expanded
from cfngate.checks.rules import services
from tests.checks.rules.services.cases import CASES, SNAPSTART, function, of, template
from tests.support import findings, ids, resource

each_case = pytest.mark.parametrize("case", CASES, ids=[case.rule_id for case in CASES])


def severities(rule_id, resources, **options):
    found = findings(template(resources), **options)
    return [finding.severity.value for finding in found if finding.rule_id == rule_id]


def test_every_rule_has_a_case():
    rules = (getattr(entry, "rule", entry) for entry in expanded(services.RULES))
    assert {case.rule_id for case in CASES} >= {rule.id for rule in rules}


@each_case
def test_fires_once(case):
    assert severities(case.rule_id, case.wrong) == [case.severity]


@each_case
def test_near_miss_is_quiet(case):
    assert severities(case.rule_id, case.right) == []


@pytest.mark.parametrize(
    ("today", "expected"),
    [
        (date(2023, 12, 3), []),
        (date(2023, 12, 4), ["W2531"]),
        (date(2024, 1, 9), ["E2531"]),
        (date(2040, 1, 1), ["E2533"]),
    ],
)
def test_a_runtime_ages(today, expected):
    found = ids(template({"F": function(Runtime="python3.7")}), today=today)
    assert [rule_id for rule_id in found if rule_id[1:4] == "253"] == expected


def test_a_service_works_until_its_last_day():
    assert severities("W3696", {"L": of("QLDB::Ledger")}, today=date(2025, 7, 30)) == ["warning"]


@pytest.mark.parametrize(
    ("properties", "expected"),
    [
        ({"Runtime": "python3.7"}, ["E2531"]),
        ({"SnapStart": SNAPSTART}, ["W2530"]),
        ({"SnapStart": SNAPSTART, "AutoPublishAlias": "live"}, []),
        ({"Tags": {"aws:team": "a"}}, ["E3024"]),
        (
            {"Events": {"E": {"Type": "Schedule", "Properties": {"Schedule": "rate(1 days)"}}}},
            ["E3027"],
        ),
    ],
)
def test_sam_functions_are_reported_once(properties, expected):
    sound = {"InlineCode": "pass", "Handler": "index.handler", "Runtime": "python3.13"}
    transform = {"Transform": "AWS::Serverless-2016-10-31"}
    assert ids(resource("AWS::Serverless::Function", sound | properties, **transform)) == expected


@pytest.mark.parametrize(
    ("name", "expected"), [("AWSLambdaRolle", ["E9206"]), ("AWSLambdaRole", [])]
)
def test_a_managed_policy_named_for_sam(name, expected):
    properties = {
        "Runtime": "python3.13",
        "Handler": "a.b",
        "InlineCode": "pass",
        "Policies": [name],
    }
    sam = resource("AWS::Serverless::Function", properties, Transform="AWS::Serverless-2016-10-31")
    assert ids(sam) == expected
