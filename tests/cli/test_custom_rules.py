import json

import pytest

from tests.cli.project import CLEAN, NAMED

CEL = json.dumps(
    {
        "rules": [
            {
                "rule_id": "ACME1",
                "severity": "ERROR",
                "resource_type": "AWS::SQS::Queue",
                "expression": "!has(properties.QueueName)",
                "message": "{name} has no name",
            }
        ]
    }
)
REGO = """\
package acme

import rego.v1

violation contains found if {
    some id, resource in input.resources
    not resource.properties.QueueName
    found := {"rule_id": "ACME1", "severity": "ERROR", "message": "no name", "resource_id": id}
}
"""


@pytest.mark.parametrize(("name", "text"), [("names.json", CEL), ("names.rego", REGO)])
def test_rules_from_a_folder(project, name, text):
    project.write({"a.yaml": CLEAN, "b.yaml": NAMED, f"rules/{name}": text})
    outcome = project.run("validate", ".", "--rules", "rules")
    assert (outcome.code, outcome.err) == (1, "")
    assert outcome.out.startswith("a.yaml:2:3: error: ")
    assert f"  from rule rules/{name}\n" in outcome.out
    assert project.run("validate", ".", "--rules", "rules", "--jobs", "2") == outcome
    assert project.validate(".", "--rules", "rules", "--select", "ACME").rule_ids == ["ACME1"]


def test_a_rule_that_does_not_compile_stops_the_run(project):
    project.write({"t.yaml": CLEAN, "names.json": CEL.replace("!has(", "!has((")})
    code, out, err = project.run("validate", "t.yaml", "--rules", "names.json")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("cfngate: names.json")
