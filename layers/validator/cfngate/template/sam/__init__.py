"""What the Serverless transform does to a template, as far as checks need to know."""

from __future__ import annotations

from cfngate.template.load import resolve_properties
from cfngate.template.model import Template


def apply_serverless(template: Template) -> None:
    resolve_properties(template)
