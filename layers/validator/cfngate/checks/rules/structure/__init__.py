"""Rules about the template's own sections and resource attributes."""

from cfngate.checks.rule import Check, Rule, Topic
from cfngate.checks.rules.structure import (
    attributes,
    dynamic_references,
    outputs,
    parameters,
    secrets,
    sections,
    text,
    unused,
    values,
)

RULES: tuple[Rule | Check | Topic, ...] = (
    *text.RULES,
    *sections.RULES,
    *parameters.RULES,
    Topic("structure.mappings", "Mappings"),
    Topic("structure.conditions", "Conditions", "Rules"),
    *attributes.RULES,
    *outputs.RULES,
    *values.RULES,
    *dynamic_references.RULES,
    *secrets.RULES,
    *unused.RULES,
)
