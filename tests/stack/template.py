"""template.yaml as data, with its functions evaluated for a made-up deployment."""

import re
from functools import cache
from pathlib import Path

from cfngate.document import parse

ROOT = Path(__file__).parents[2]
BUCKET = "cfngate-111122223333-us-east-1"
BUCKET_ARN = f"arn:aws:s3:::{BUCKET}"
_KNOWN = {
    "AWS::AccountId": "111122223333",
    "AWS::Partition": "aws",
    "AWS::Region": "us-east-1",
    "AWS::StackName": "cfngate",
    "Bucket": BUCKET,
    "Bucket.Arn": BUCKET_ARN,
}


@cache
def template():
    return parse((ROOT / "template.yaml").read_bytes(), template=True).data


def properties(logical_id):
    return evaluate(template()["Resources"][logical_id]["Properties"])


def environment(function):
    shared = evaluate(template()["Globals"]["Function"]["Environment"]["Variables"])
    return shared | properties(function).get("Environment", {}).get("Variables", {})


def s3_event(key):
    record = {
        "eventVersion": "2.6",
        "eventSource": "aws:s3",
        "eventName": "ObjectCreated:Put",
        "s3": {"bucket": {"name": BUCKET}, "object": {"key": key}},
    }
    return {"Records": [record]}


def evaluate(value):
    """Parameters take their defaults. What only AWS knows stands as its own name."""
    match value:
        case {"Ref": name} | {"Fn::GetAtt": str() as name}:
            return _lookup(name)
        case {"Fn::GetAtt": parts}:
            return _lookup(".".join(parts))
        case {"Fn::Sub": text}:
            return re.sub(r"\$\{(.*?)\}", lambda variable: _lookup(variable[1]), text)
        case {"Fn::Split": [separator, text]}:
            return evaluate(text).split(separator)
        case dict():
            return {key: evaluate(item) for key, item in value.items()}
        case list():
            return [evaluate(item) for item in value]
    return value


def _lookup(name):
    parameter = template()["Parameters"].get(name)
    return str(parameter["Default"]) if parameter else _KNOWN.get(name, name)
