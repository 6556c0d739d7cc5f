"""Each resource's properties against its schema, its extensions and the house rules."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from cfngate.checks.context import Context
from cfngate.checks.messages.phrases import title_of
from cfngate.checks.rule import Problem, Rule, check, resource_rule
from cfngate.checks.schema_rules import MISSING_PROPERTY, WRONG_TYPE
from cfngate.checks.types import CUSTOM_RESOURCE, Types
from cfngate.checks.walk.checker import Checker
from cfngate.checks.walk.glance import Glance
from cfngate.checks.walk.outcome import Outcome
from cfngate.checks.walk.triggers import Trigger, trigger_of
from cfngate.findings import EXTENSION, Severity
from cfngate.template.model import Resource
from cfngate.template.nodes import Node
from cfngate.template.values import Choice, Unknown, kind_of

Extension = dict[str, Any]


def _checkers(type_name: str, types: Types) -> list[Checker]:
    """The type's checker. For a custom type, the checker of all custom resources comes first."""
    found = types.schema(type_name)
    base = found and found.type_name.startswith("Custom::") and types.schema(CUSTOM_RESOURCE)
    return [types.checker(schema) for schema in (base, found) if schema]


@check(WRONG_TYPE, "*", for_type=_checkers)
def schema(checkers: list[Checker], resource: Resource, context: Context) -> Iterator[Problem]:
    """Properties must fit the type's schema, with overlays applied."""
    # What a transform generates is checked through the properties that it was made from.
    if resource.generated_by is not None:
        return
    node = resource.properties
    if type(node.value) is not dict:
        for branch in node.get():
            if kind_of(branch.value) not in ("object", "any"):
                yield Problem(branch.path, "Properties must be an object", when=branch.when)
        if type(node.value) not in (Choice, Unknown) and not isinstance(node.value, dict):
            return
    for checker in checkers:
        if checker is not checkers[0]:
            node = _without_plumbing(node, checker.owner.root, checkers[0].owner.root)
        outcome = context.walk(checker, node)
        if outcome.faults or outcome.risks or outcome.conversions:
            yield from _explained(outcome, checker, node, resource, context)


def _explained(
    outcome: Outcome, checker: Checker, node: Node, resource: Resource, context: Context
) -> Iterator[Problem]:
    with_info = context.level is Severity.INFO
    if not with_info:
        outcome.conversions = [f for f in outcome.conversions if hasattr(f.value, "written")]
    if outcome.faults or outcome.risks or outcome.conversions:
        from cfngate.checks.messages.explain import Explainer

        tolerance = context.tolerance(checker, node)
        explainer = Explainer(context.template, title_of(resource), tolerance=tolerance)
        url = checker.owner.root.get("documentationUrl")
        for problem in explainer.problems(outcome, with_info):
            yield problem._replace(documentation_url=url)


def _without_plumbing(node: Node, own: dict[str, Any], base: dict[str, Any]) -> Node:
    """A custom resource's overlay need not repeat ServiceToken and its like."""
    if not isinstance(node.value, dict):
        return node
    plumbing = base["properties"].keys() - own.get("properties", {}).keys()
    plumbing -= {"Id", *own.get("required", ())}
    kept = type(node.value)(item for item in node.value.items() if item[0] not in plumbing)
    return node._replace(value=kept)


@check(MISSING_PROPERTY, "*")
def requirements(resource: Resource, context: Context) -> Iterable[Problem]:
    """Properties must meet every `require` overlay for the type."""
    return context.requirements(resource, context) if context.requirements else ()


def _extensions_of(type_name: str, types: Types) -> list[tuple[Extension, Trigger | None, Glance]]:
    """Each with what tells from the properties, without a walk, that it is met."""
    found = []
    for extension in types.schemas.catalog.extensions(type_name):
        # A regional list depends on the deployment, so it is plainly met only by no value at all.
        whole = extension.get("schema", {"not": {}})
        for step in reversed(extension["path"]):
            each = {"items": whole, "additionalProperties": whole}
            whole = each if step == "*" else {"properties": {step: whole}}
        found.append((extension, trigger_of(whole), Glance(whole)))
    return found


@resource_rule("E1101", "extension", "*", for_type=_extensions_of)
def extensions(
    of_type: list[tuple[Extension, Trigger | None, Glance]], resource: Resource, context: Context
) -> Iterator[Problem]:
    """Properties must meet the bundled rules that overlays cannot change."""
    properties, with_info = resource.properties.value, context.level is Severity.INFO
    for extension, trigger, glance in of_type:
        if trigger and trigger.misses(properties):
            continue
        if (with_info or extension["ruleId"][0] != "I") and not glance.passes(properties):
            for problem in _extension(extension, resource, context):
                rule = extension_rule(extension)
                yield problem._replace(rule=problem.rule or rule, origin=EXTENSION)


def extension_rule(entry: Extension) -> Rule:
    level = Severity(entry["severity"]) if "severity" in entry else None
    return Rule(entry["ruleId"], entry["rule"], entry["description"], level=level)


def _extension(extension: Extension, resource: Resource, context: Context) -> Iterator[Problem]:
    for node in resource.properties.get(*extension["path"]):
        fragment = extension.get("schema")
        if "regional" in extension:
            fragment = context.catalog.regional(extension["regional"], context.region)
        if fragment is None:
            return
        if "regional" in extension:
            where = f"offered in {context.region or 'any region'}"
            yield from context.check(fragment, node, title_of(resource), listed_as=where)
            continue
        for problem in context.check(fragment, node, title_of(resource)):
            yield problem._replace(
                message=f"{problem.message}. {extension['description'].rstrip('.')}"
            )


RULES = (schema, requirements, extensions)
