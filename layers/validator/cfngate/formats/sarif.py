"""SARIF 2.1.0, as GitHub code scanning takes it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from cfngate.findings import Finding, Json, Severity
from cfngate.formats.escaping import json_text, printable, web_address
from cfngate.formats.phrases import details, dotted, not_checked
from cfngate.formats.run import FileResult, Run

_SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.INFO: "note"}


def render(run: Run) -> str:
    tool = run.tool()
    located = [(_artifact(run, r.file), f) for r in run.results for f in r.report.findings]
    examples = {finding.rule_id: finding for _, finding in reversed(located)}
    indexes = {rule_id: index for index, rule_id in enumerate(sorted(examples))}
    driver = {
        "name": "cfngate",
        "version": tool.version,
        "rules": [_rule(examples[id_], tool.rule_descriptions.get(id_)) for id_ in indexes],
    }
    invocation = {
        "executionSuccessful": run.complete,
        "toolExecutionNotifications": [
            note for result in run.results for note in _notifications(run, result)
        ],
    }
    log = {
        "tool": {"driver": driver},
        "invocations": [invocation],
        "columnKind": "unicodeCodePoints",
        "results": [_result(artifact, f, indexes[f.rule_id]) for artifact, f in located],
    }
    return json_text({"$schema": _SCHEMA, "version": "2.1.0", "runs": [log]})


def _rule(example: Finding, description: str | None) -> Json:
    text = _message(description or example.rule)
    return {
        "id": example.rule_id,
        "name": example.rule,
        "shortDescription": _message(example.rule),
        "fullDescription": text,
        "help": text,
        "defaultConfiguration": {"level": _LEVELS[example.severity]},
    }


def _result(artifact: Json, finding: Finding, rule_index: int) -> Json:
    # Code scanning shows no result that lacks a line.
    region = {"startLine": finding.line or 1, "startColumn": finding.column or 1}
    location: Json = {"physicalLocation": {"artifactLocation": artifact, "region": region}}
    if finding.path:
        location["logicalLocations"] = [{"fullyQualifiedName": dotted(finding.path)}]
    properties = {
        "logicalId": finding.logical_id,
        "resourceType": finding.resource_type,
        "conditions": dict(finding.conditions),
        "origin": finding.origin.to_dict(),
        "documentationUrl": web_address(finding.documentation_url),
    }
    return {
        "ruleId": finding.rule_id,
        "ruleIndex": rule_index,
        "level": _LEVELS[finding.severity],
        "message": _message(finding.message, *details(finding)),
        "locations": [location],
        "properties": {name: value for name, value in properties.items() if value},
    }


def _notifications(run: Run, result: FileResult) -> Iterator[Json]:
    locations = [{"physicalLocation": {"artifactLocation": _artifact(run, result.file)}}]
    if result.shortfall:
        yield {"level": "error", "message": _message(result.shortfall), "locations": locations}
    if result.problem is None:
        for entry in result.report.unchecked:
            message = _message(f"not checked: {not_checked(entry)}")
            yield {"level": "note", "message": message, "locations": locations}


def _artifact(run: Run, file: str) -> Json:
    path = run.repository_path(file)
    if os.path.isabs(path):
        return {"uri": Path(path).as_uri()}
    return {"uri": quote(os.fsencode(path)), "uriBaseId": "%SRCROOT%"}


def _message(*lines: str) -> Json:
    text = "\n".join(map(printable, lines))
    if "](" in text:  # Even SARIF's plain text has [links](to).
        text = re.sub(r"[\\\[\]]", r"\\\g<0>", text)
    return {"text": text}
