"""Overlays, waivers and rules for the tests of `cfngate overlay`."""

import json
from importlib.util import find_spec

import pytest

QUEUE = "typeName: AWS::SQS::Queue\n"
ALLOW = QUEUE + "x-cfngate: {mode: allow}\n"
REQUIRE = QUEUE + "x-cfngate: {mode: require}\n"
NARROWING = ALLOW + "properties:\n  DelaySeconds:\n    maximum: 5\n"
UNKNOWN_NAME = REQUIRE + "required:\n  - QueueName\n  - QueueNam\n"
DEFINES = QUEUE + "definitions:\n  Shards: {type: integer}\n"
USES = QUEUE + "properties:\n  Shards:\n    $ref: '#/definitions/Shards'\n"
BUCKET = ("--bucket", "team")

needs_cel = pytest.mark.skipif(not find_spec("cel_expr_python"), reason="needs the cel extra")


def waivers(expires="2999-01-01", **limits):
    entry = {"reason": "For a while", **(limits or {"rule": "E3002"}), "expires": expires}
    return "waivers:\n  - " + "\n    ".join(f"{k}: {v}" for k, v in entry.items()) + "\n"


def cel(expression):
    rule = {"rule_id": "ORG1", "severity": "error", "resource_type": "AWS::SQS::Queue"}
    return json.dumps({"rules": [rule | {"expression": expression, "message": "no"}]}, indent=1)


def verdicts(outcome):
    return {file["key"]: file["verdict"] for file in outcome.json["files"]}


def run_json(project, action, *words):
    return project.run("overlay", action, "--format", "json", *words)
