import subprocess
import sys

SLOW_TO_IMPORT = ["boto3", "dataclasses", "inspect", "logging", "orjson", "regex", "subprocess"]
SLOW_TO_IMPORT += ["threading"]
SCRIPT = """
import sys, cfngate
template = '''
Parameters: {Name: {Type: String, Default: jobs, AllowedPattern: "[a-z]+"}}
Resources: {Q: {Type: AWS::SQS::Queue}}
'''
assert cfngate.SchemaValidator().validate(template).valid
print(*sorted(sys.modules.keys() & sys.argv[1:]))
"""


def test_a_first_validation_imports_nothing_slow():
    command = [sys.executable, "-c", SCRIPT, *SLOW_TO_IMPORT]
    assert subprocess.check_output(command, text=True).split() == []


def test_a_first_validation_leaves_out_what_few_templates_need():
    unused = ["checks.constraints.functions", "checks.nested_problems", "document.fields"]
    unused += ["template.transforms.loops", "checks.constraints.comparisons"]
    unused += ["checks.rules.services.codepipeline", "checks.rules.structure.conditions"]
    unused += ["template.exports", "template.transforms.includes", "template.transforms.sam"]
    command = [sys.executable, "-c", SCRIPT, *(f"cfngate.{name}" for name in unused)]
    assert subprocess.check_output(command, text=True).split() == []
