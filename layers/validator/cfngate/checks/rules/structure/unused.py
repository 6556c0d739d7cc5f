"""Parameters, mappings and conditions that nothing uses."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, rule
from cfngate.findings import Json
from cfngate.template.model import Template
from cfngate.template.syntax import LOOP


def _unused(template: Template, section: str, noun: str, used: set[Json]) -> Iterator[Problem]:
    # Includes, macros and loops that were not expanded may use anything.
    hidden = template.macros or template.scan.macros or template.loops.unknown
    if hidden or LOOP in template.scan.calls:
        return
    for name in template.entries(section):
        if name not in used:
            yield Problem((section, name), f"the {noun} {name} is not used", on_key=True)


def _first_arguments(template: Template, function: str) -> list[Json]:
    calls = template.scan.calls.get(function, ())
    return [
        call.arguments[0] for call in calls if isinstance(call.arguments, list) and call.arguments
    ]


@rule("W2001", "unused-parameter", sections=("Parameters",))
def unused_parameter(context: Context) -> Iterator[Problem]:
    """A parameter is declared but never used."""
    template = context.template
    if "Ref" not in template.scan.calls:  # A computed Ref may use any.
        used = {name for name, _, _ in template.scan.references}
        yield from _unused(template, "Parameters", "parameter", used)


@rule("W7001", "unused-mapping", sections=("Mappings",))
def unused_mapping(context: Context) -> Iterator[Problem]:
    """A mapping is declared but never looked up."""
    names = _first_arguments(context.template, "Fn::FindInMap")
    if all(isinstance(name, str) for name in names):
        yield from _unused(context.template, "Mappings", "mapping", set(names))


@rule("W8001", "unused-condition", sections=("Conditions",))
def unused_condition(context: Context) -> Iterator[Problem]:
    """A condition is declared but never used."""
    template = context.template
    names = _first_arguments(template, "Fn::If")
    names += (call.arguments for call in template.scan.calls.get("Condition", ()))
    for section in ("Resources", "Outputs"):
        entries = template.entries(section).values()
        names += (entry.get("Condition", "") for entry in entries if isinstance(entry, dict))
    if template.entries("Conditions").keys() - {n for n in names if isinstance(n, str)}:
        names += template.implied_conditions()
    if all(isinstance(name, str) for name in names):
        yield from _unused(template, "Conditions", "condition", set(names))


RULES = (unused_parameter, unused_mapping, unused_condition)
