"""A resource's declaration and its attributes, apart from Properties."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, Rule, Typo, at, rule
from cfngate.checks.rules.structure.entries import (
    condition_problems,
    key_problems,
    not_objects,
    objects_of,
    section_problems,
)
from cfngate.findings import Severity
from cfngate.schema.keywords import Schema
from cfngate.template.model import SERVERLESS, Resource
from cfngate.template.nodes import Node
from cfngate.template.syntax import function_name
from cfngate.template.values import Unknown
from cfngate.wording import show

TOO_MANY = Rule("E3010", "too-many-resources", "A template may have 500 resources.")
NAME_CLASH = Rule("E3007", "name-clash", "A resource cannot have the name of a parameter.")
CONDITION = Rule("E3015", "resource-condition", "A resource's Condition must name a condition.")
DELETION = Rule("E3035", "deletion-policy", "DeletionPolicy must be one that the type has.")
REPLACE = Rule("E3036", "replace-policy", "UpdateReplacePolicy must be one that the type has.")
UPDATE = Rule("E3016", "update-policy", "UpdatePolicy must have the form that the type takes.")
CREATION = Rule("E3055", "creation-policy", "CreationPolicy must have the documented form.")
METADATA = Rule("E3028", "resource-metadata", "A resource's Metadata must be an object.")
MODULE = Rule(
    "E5001", "module-attribute", "A module takes no tags, CreationPolicy or UpdatePolicy."
)
INIT = Rule(
    "E3009",
    "cfn-init",
    "AWS::CloudFormation::Init should have the form that cfn-init reads.",
    level=Severity.WARNING,
)
NEEDS_SAM = Rule(
    "E3066",
    "sam-attribute-without-transform",
    "The Connectors and IgnoreGlobals attributes need the Serverless transform.",
)
_POLICIES = ("CreationPolicy", "DeletionPolicy", "UpdatePolicy", "UpdateReplacePolicy")
KEYS = ("Type", "Properties", "Condition", "DependsOn", "Metadata", *_POLICIES, "Description")
_ADDED_BY_SAM = ("Connectors", "IgnoreGlobals")
_KEYS_OF_SAM = (*KEYS, *_ADDED_BY_SAM)
_KNOWN_KEYS = frozenset(KEYS)
_ANY_TYPE = ("Delete", "Retain")  # What both retention policies take, whatever the type.
RETENTION = {
    "DeletionPolicy": (DELETION, ("Delete", "Retain", "RetainExceptOnCreate", "Snapshot")),
    "UpdateReplacePolicy": (REPLACE, ("Delete", "Retain", "Snapshot")),
}


@rule("E3001", "invalid-resource", macro_may_fix=True)
def declarations(context: Context) -> Iterator[Problem]:
    """A resource has a name of letters and digits, a Type, and only the known attributes."""
    template = context.template
    yield from section_problems(template, "Resources", 500, TOO_MANY)
    yield from not_objects(template, "Resources", "a resource")
    for name, body in template.entries("Resources").items():
        if not isinstance(body, dict):
            continue
        resource = template.resources[name]
        if name in template.parameters:
            message = f"{name} is the name of a parameter too"
            yield Problem(resource.path, message, rule=NAME_CLASH, on_key=True)
        if not resource.type and "Type" in body:
            message = f"Type must be a type's name, not {show(body['Type'])}"
            yield Problem((*resource.path, "Type"), message)
        if resource.type.endswith("::MODULE"):
            yield from _module_tags(resource)
        if len(body) != 2 or "Type" not in body or "Properties" not in body:
            yield from _attributes(resource, context)


def _attributes(resource: Resource, context: Context) -> Iterator[Problem]:
    body, template = resource.body, context.template
    if "Type" not in body or not _KNOWN_KEYS.issuperset(body):
        yield from _keys(resource, context)
    if "Condition" in body:
        for problem in condition_problems(body, resource.path, template):
            yield problem._replace(rule=CONDITION)
    if "DependsOn" in body:
        yield from _depends_on(resource, context)
    if "Metadata" in body:
        yield from _metadata(resource, context)
    for key in _POLICIES:
        if body.get(key) is not None and not (key in RETENTION and body[key] in _ANY_TYPE):
            node = Node(template.resolve(body[key]), (*resource.path, key), resource.when)
            yield from _policy(key, node, resource, context)


def _keys(resource: Resource, context: Context) -> Iterator[Problem]:
    if context.template.lacks_sam:
        for key in filter(resource.body.__contains__, _ADDED_BY_SAM):
            message, hint = f"{key} needs the Serverless transform", f"add Transform: {SERVERLESS}"
            yield Problem((*resource.path, key), message, hint, rule=NEEDS_SAM, on_key=True)
    if resource.is_transformed:  # SAM drops what it does not know.
        return
    keys = (*_KEYS_OF_SAM, "Version") if resource.is_custom else _KEYS_OF_SAM
    schema = context.types.schema(resource.type)
    for problem in key_problems(resource.body, resource.path, "a resource", keys, "Type"):
        if schema and problem.path[-1] in schema.root.get("properties", ()):
            problem = problem._replace(suggestion="move it under Properties")
        elif problem.path[2:] == ("Version",):  # Not known to be refused on other types.
            problem = problem._replace(severity=Severity.WARNING)
        yield problem


def _module_tags(resource: Resource) -> Iterator[Problem]:
    for tags in resource.properties.get("Tags"):
        # A module may have a parameter of that name, but parameters hold only text.
        if any(isinstance(tag.value, dict) for tag in (tags, *tags.get("*"))):
            yield at(tags, "a module cannot be tagged", rule=MODULE, on_key=True)


def _depends_on(resource: Resource, context: Context) -> Iterator[Problem]:
    written = resource.body.get("DependsOn", [])
    template = context.template
    for target in written if isinstance(written, list) else [written]:
        if isinstance(target, dict | list) and not (
            function_name(target) and template.is_transformed
        ):
            message = "DependsOn takes resources' names as plain text"
            yield Problem((*resource.path, "DependsOn"), message)


def _metadata(resource: Resource, context: Context) -> Iterator[Problem]:
    metadata = resource.body.get("Metadata")
    path = (*resource.path, "Metadata")
    if metadata is not None and not isinstance(metadata, dict):
        yield Problem(path, f"Metadata must be an object, not {show(metadata)}", rule=METADATA)
    elif metadata and (init := metadata.get("AWS::CloudFormation::Init")) is not None:
        path = (*path, "AWS::CloudFormation::Init")
        node = Node(context.template.resolve(init), path, resource.when)
        schema = context.catalog.data("other/resources/cfn_init")
        for problem in context.check(schema, node):
            # cfn-init gets a mode as it was written, whatever YAML makes of its zeros.
            if problem.rule is None and problem.path[-1] != "mode":
                yield problem._replace(rule=INIT)


def _policy(key: str, node: Node, resource: Resource, context: Context) -> Iterator[Problem]:
    if key in RETENTION:
        yield from _retention(key, node, resource, context)
        return
    policy_rule = CREATION if key == "CreationPolicy" else UPDATE
    applies, schema, checked = _policy_schema(key, node, resource.type, context)
    if resource.type.endswith("::MODULE"):
        yield at(node, f"a module cannot have {key}", rule=MODULE, on_key=True)
    elif applies:
        for problem in context.check(schema, checked):
            yield problem._replace(rule=problem.rule or policy_rule)
    elif context.catalog.has_type(resource.type) and not resource.is_transformed:
        message = f"{resource.type} has no use for {key}"
        yield at(node, message, rule=policy_rule, severity=Severity.WARNING, on_key=True)


def _policy_schema(
    key: str, node: Node, type_name: str, context: Context
) -> tuple[bool, Schema, Node]:
    """Whether the type takes the policy, its schema, and the node which that describes."""
    if key == "CreationPolicy":
        table = context.catalog.data("creation-policy")
        return type_name in table["types"], table["schema"], node
    # Upstream's schema describes the whole resource, and picks the form by Type.
    whole = Node({"Type": type_name, key: node.value}, node.path[:-1], node.when)
    applies = type_name in context.catalog.data("update-policy-types")
    return applies, context.catalog.data("other/resources/update_policy"), whole


def _retention(key: str, node: Node, resource: Resource, context: Context) -> Iterator[Problem]:
    policy_rule, allowed = RETENTION[key]
    for branch in node.get():
        if type(branch.value) is Unknown:
            if target := branch.value.first_resource():
                message = f"{key} cannot depend on the resource {target.name}"
                yield at(branch, message, rule=policy_rule)
        elif branch.text not in allowed:
            message = f"{key} must be one of {', '.join(allowed)}, not {show(branch.value)}"
            yield at(branch, message, Typo(branch.text or "", allowed), rule=policy_rule)
        elif (
            branch.text == "Snapshot"
            and context.catalog.has_type(resource.type)
            and resource.type not in context.catalog.data("snapshot-types")
        ):
            yield at(branch, f"{resource.type} has no snapshots", rule=policy_rule)


@rule("W3011", "one-retention-policy", Severity.INFO)
def one_retention_policy(context: Context) -> Iterator[Problem]:
    """A resource kept on deletion is still lost on replacement, and the other way round."""
    for path, body in objects_of(context.template, "Resources"):
        stated = [key for key in RETENTION if key in body]
        if len(stated) == 1 and body[stated[0]] != "Delete":
            yield Problem(path, "set both DeletionPolicy and UpdateReplacePolicy, or neither")


RULES = (
    declarations,
    TOO_MANY,
    NAME_CLASH,
    CONDITION,
    DELETION,
    REPLACE,
    UPDATE,
    CREATION,
    METADATA,
    MODULE,
    INIT,
    NEEDS_SAM,
    one_retention_policy,
)
