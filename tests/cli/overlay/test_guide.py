"""docs/overlay-guide.md shows real output: its files are written and its commands run, in order."""

import json
import re
import shlex
import zipfile
from pathlib import Path

import boto3

GUIDE = Path(__file__).parents[3] / "docs" / "overlay-guide.md"
BLOCK = r"(?ms)^```(yaml|console)\n(.*?)^```$"
TIME = r"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d"
QUEUE = "Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n    Properties:\n      QueueName: {}\n"
NEW_TYPE = {
    "typeName": "AWS::Quantum::Lab",
    "properties": {"Rooms": {"type": "array", "contains": {"const": "cold"}}},
}


def set_the_scene():
    for name, queue in (("billing", "invoices"), ("search", "acme-index")):
        client = boto3.client("cloudformation")
        client.create_stack(StackName=name, TemplateBody=QUEUE.format(queue))
    with zipfile.ZipFile("CloudformationSchema.zip", "w") as archive:
        archive.writestr("new.json", json.dumps(NEW_TYPE))
        archive.writestr("known.json", json.dumps(NEW_TYPE | {"typeName": "AWS::SQS::Queue"}))


def replayed(project, block):
    language, body = block.groups()
    if language == "yaml":
        name, _, text = body.partition("\n")
        project.write({name.removeprefix("# "): text})
        return block[0]
    transcript = ""
    for command in re.findall(r"(?m)^\$ cfngate (.*)$", body):
        outcome = project.run(*shlex.split(command))
        transcript += f"$ cfngate {command}\n{outcome.out}{outcome.err}"
    return f"```console\n{transcript}```"


def test_the_guide_shows_real_output(project, service):
    set_the_scene()
    written = GUIDE.read_text()
    real = re.sub(BLOCK, lambda block: replayed(project, block), written)
    assert re.sub(TIME, "TIME", real) == re.sub(TIME, "TIME", written)
