import io
import json
import zipfile
from pathlib import Path

import pytest

from cfngate import Catalog
from tests.cli.project import TYPO

QUEUE = "AWS::SQS::Queue"
BUILD = ("catalog", "build", "--output", "own")


def schema(type_name, **properties):
    document = {"typeName": type_name, "properties": properties, "additionalProperties": False}
    return json.dumps(document)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name, (2027, 2, 3, 0, 0, 0)), text)
    return content.getvalue()


def patch(path, value, context=("ResourceTypes", QUEUE)):
    document = {"patch": {"operations": [{"op": "add", "path": path, "value": value}]}}
    for key in reversed(context):
        document = {key: document}
    return {"patches/500_patch.json": json.dumps(document)}


def test_published_schemas_and_patches_are_laid_over_the_bundled_catalog(project):
    published = {
        "aws-sqs-queue.json": schema(QUEUE, DelaySeconds={}, Speed={"description": "How fast."}),
        "aws-new-thing.json": schema("AWS::New::Thing").encode("utf-16"),
        "alexa-ask-skill.json": schema("Alexa::ASK::Skill"),
        "aws-cloudformation-stack.json": schema("AWS::CloudFormation::Stack"),
        "custom.json": schema("AWS::CloudFormation::CustomResource"),
        "__MACOSX/._aws-sqs-queue.json": b"\0\5\26\7",
    }
    project.write(
        {"aws.zip": zipped(published), "t.yaml": TYPO, **patch("/properties/DelaySecond", {})}
    )
    built = project.run(*BUILD, "aws.zip", "--patches", "patches", "--region", "cn-north-1")
    assert (built.code, built.err) == (0, "")
    assert "1 new, 3 replaced, 1 patched" in built.out

    own, bundled = Catalog.open("own"), Catalog.bundled()
    assert own.date == "2027-02-03"
    assert own.regions_of("AWS::New::Thing") == own.regions
    assert own.is_available("Alexa::ASK::Skill", "cn-north-1")
    assert not own.is_available("Alexa::ASK::Skill", "cn-northwest-1")
    assert own.schema("AWS::CloudFormation::Stack")["attributes"] == ["Outputs.*"]
    described = own.docs(QUEUE)["properties"]
    assert described["Speed"]["description"] == "How fast."
    assert "delayed" in described["DelaySeconds"]["description"]
    assert own.extensions(QUEUE) == bundled.extensions(QUEUE)
    changed = {name for name in bundled.type_names() if own.schema(name) != bundled.schema(name)}
    assert changed == {QUEUE, "Alexa::ASK::Skill", "AWS::CloudFormation::Stack"}

    assert project.validate("t.yaml").code == 1
    checked = project.validate("t.yaml", "--catalog", "own")
    assert checked.code == 0
    assert checked.json[0]["catalogVersion"] == own.version != bundled.version


def test_an_unpacked_folder_serves_and_can_add_a_region(project):
    project.write({"aws/inner/queue.json": schema(QUEUE)})
    built = project.run(*BUILD, "aws", "--region", "xx-future-1")
    assert "adding xx-future-1 as a new region" in built.err
    own = Catalog.open("own")
    offered = {name for name in own.type_names() if own.is_available(name, "xx-future-1")}
    assert {name for name in offered if "::Serverless::" not in name} == {
        QUEUE,
        "AWS::CloudFormation::CustomResource",
    }


@pytest.mark.parametrize(
    ("files", "words", "message"),
    [
        ({}, [], "nothing to build from"),
        ({}, ["aws.zip"], "cannot read aws.zip: No such file"),
        ({"aws.zip": "<html>"}, ["aws.zip"], "cannot read aws.zip as a zip"),
        ({"aws.zip": zipped({"a.txt": ""})}, ["aws.zip"], "holds no .json files"),
        ({"aws.zip": zipped({"a.json": '{"a": \n]'})}, ["aws.zip"], "aws.zip/a.json:2:"),
        ({"aws.zip": zipped({"a.json": "[]"})}, ["aws.zip"], "a.json is not a resource schema"),
        (dict.fromkeys(["s/a.json", "s/b.json"], schema(QUEUE)), ["s"], f"defines {QUEUE} too"),
        ({}, ["aws.zip", "--region", "us-east1"], "did you mean 'us-east-1'?"),
        ({}, ["--patches", "patches"], "patches: cannot list the folder"),
        (patch("/properties/Delay/maximum", 9), ["--patches", "patches"], "has no 'Delay'"),
        (patch("/required", "QueueName"), ["--patches", "patches"], "/required must be a list"),
        (
            patch("/properties/Tags/items/maxProperties", 1),
            ["--patches", "patches"],
            "has no effect beside $ref",
        ),
        (patch("/Regions", 1, ()), ["--patches", "patches"], "breaks the form of"),
        (patch("/x", 1, [QUEUE]), ["--patches", "patches"], "goes under 'ResourceTypes'"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(project, files, words, message):
    project.write(files)
    outcome = project.run(*BUILD, *words)
    assert outcome.code == 2
    assert message in outcome.err
    assert outcome.err.count("\n") == 1
    assert not Path("own").exists()


def test_the_bundled_catalog_is_never_overwritten(project):
    outcome = project.run("catalog", "build", "--patches", "p", "-o", Catalog.bundled().folder)
    assert "bundled catalog's folder" in outcome.err
