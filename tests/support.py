"""Small templates in, findings out."""

import json
import textwrap
from datetime import date
from functools import cache

from cfngate import AdditionalSchemaSource, SchemaValidator, SchemaValidatorConfig

TODAY = date(2026, 12, 1)
NO_VALUE = {"Ref": "AWS::NoValue"}


@cache
def bundled():
    return SchemaValidator()


def validator_with(*overlays):
    sources = [
        AdditionalSchemaSource(json.dumps(overlay), name=f"overlay-{index}.json")
        for index, overlay in enumerate(overlays)
    ]
    return SchemaValidator(SchemaValidatorConfig(sources)) if sources else bundled()


def validate(template, *overlays, complete=True, **options):
    """The report on a template given as data, or as YAML that may be indented."""
    if isinstance(template, str):
        template = textwrap.dedent(template).lstrip("\n")
    elif not isinstance(template, bytes):
        template = json.dumps(template, indent=1)
    report = validator_with(*overlays).validate(template, **{"today": TODAY, **options})
    assert report.complete is complete, report.unchecked
    return report


def findings(template, *overlays, **options):
    return list(validate(template, *overlays, **options).findings)


def ids(template, *overlays, **options):
    """The rule ids of the findings, in order of position."""
    return [finding.rule_id for finding in findings(template, *overlays, **options)]


def resource(type_name, properties=None, **sections):
    """A template with one resource, named Subject, and any other sections or resources."""
    subject = {"Subject": {"Type": type_name, "Properties": properties or {}}}
    return {**sections, "Resources": {**subject, **sections.get("Resources", {})}}


def switches(*names):
    """Sections that declare an independent condition for each name."""
    return {
        "Parameters": {f"{name}Input": {"Type": "String"} for name in names},
        "Conditions": {name: {"Fn::Equals": [{"Ref": f"{name}Input"}, "yes"]} for name in names},
    }
