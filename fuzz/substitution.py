"""Fuzz the Fn::Sub and dynamic reference parsers: any text gives a complete report.

pip install atheris && python fuzz/substitution.py -max_total_time=600
"""

import json
import os
import sys

import atheris

os.environ["CFNGATE_DEBUG"] = "1"  # A rule's crash is raised, rather than reported.

with atheris.instrument_imports(include=["cfngate"]):
    from cfngate import SchemaValidator
    from cfngate.checks.rules.structure import dynamic_references, values  # noqa: F401
    from cfngate.template.syntax import split_sub

VALIDATOR = SchemaValidator()
TOKENS = [
    *("${", "}", "${!", "{{", "}}", "resolve:", ":", ".", " ", "\n", "1"),
    *("ssm", "ssm-secure", "secretsmanager", "SecretString", "arn:aws:secretsmanager:r:1:secret"),
    *("Name", "Queue", "Arn", "Local", "AWS::Region", "AWS::NoValue"),
]


def test_one_input(raw):
    data = atheris.FuzzedDataProvider(raw)
    text = "".join(
        data.PickValueInList(TOKENS) if data.ConsumeIntInRange(0, 4) else data.ConsumeUnicode(3)
        for _ in range(data.ConsumeIntInRange(0, 16))
    )
    pieces = split_sub(text)
    assert len(pieces) % 2 == 1
    if "!" not in text and " " not in text:
        assert text == "".join(f"${{{p}}}" if i % 2 else p for i, p in enumerate(pieces))
    forms = [text, {"Fn::Sub": text}, {"Fn::Sub": [text, {"Local": text}]}]
    template = {
        "Parameters": {"Name": {"Type": "String", "Default": text}},
        "Resources": {
            "Queue": {"Type": "AWS::SQS::Queue"},
            "Topic": {"Type": "AWS::SNS::Topic", "Properties": {"TopicName": forms[len(raw) % 3]}},
        },
        "Outputs": {f"Out{index}": {"Value": form} for index, form in enumerate(forms)},
    }
    assert VALIDATOR.validate(json.dumps(template)).complete


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()
