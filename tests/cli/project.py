"""A folder to run the command line in."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from cfngate.cli import main

CLEAN = "Resources:\n  Jobs:\n    Type: AWS::SQS::Queue\n"
TYPO = CLEAN + "    Properties:\n      DelaySecond: 5\n"
WARNING = CLEAN + "Parameters:\n  Unused:\n    Type: String\n"
NAMED = CLEAN + "    Properties:\n      QueueName: jobs\n"
DELAYED = """\
Parameters:
  Delay:
    Type: Number
Resources:
  Jobs:
    Type: AWS::SQS::Queue
    Properties:
      DelaySeconds: !Ref Delay
"""
ALLOWS_TYPO = "typeName: AWS::SQS::Queue\nproperties:\n  DelaySecond: {type: integer}\n"
HOUSE_RULE = """\
typeName: AWS::SQS::Queue
x-cfngate:
  mode: require
  owner: platform
  reason: Cost reports go by prefix
  url: https://example.com/names
required: [QueueName]
properties:
  QueueName: {pattern: ^acme-}
"""


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rule_ids(self):
        return [finding["ruleId"] for report in self.json for finding in report["findings"]]


class Project:
    def __init__(self, capsys):
        self._capsys = capsys

    def write(self, files):
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())

    def run(self, *words):
        code = main(words)
        return Outcome(code, *self._capsys.readouterr())

    def validate(self, *words):
        return self.run("validate", "--format", "json", *words)

    def start(self, *words, env=None, **options):
        """The real program, in a process of its own."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        command = [sys.executable, "-m", "cfngate", *words]
        return subprocess.Popen(
            command, env={**os.environ, "PYTHONUNBUFFERED": "", **(env or {})}, **options
        )
