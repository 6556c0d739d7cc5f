"""References and ARNs of the wrong kind: a name for an ARN, an ARN for a name, another resource.

The catalog says what each property takes, as [form, type...], and schemas/relationships/ says why.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from cfngate.checks.arns import arn_service, identifies, is_own_arn, plain_reference
from cfngate.checks.context import Context
from cfngate.checks.elements import property_steps
from cfngate.checks.messages.phrases import either, shown, subject
from cfngate.checks.rule import Problem, Rule, at, check, resource_rule
from cfngate.checks.types import CUSTOM_RESOURCE, Types
from cfngate.findings import Json, Severity
from cfngate.schema.catalog.reader import Catalog
from cfngate.schema.keywords import Schema
from cfngate.template.model import Resource
from cfngate.template.nodes import Node
from cfngate.template.scan import Call
from cfngate.template.values import Choice, Target, Unknown, Value

WRONG_RESOURCE = Rule(
    "E9204",
    "wrong-kind-of-resource",
    "A property that names one kind of resource cannot be given another kind.",
)

_ARN, _ANY = "ARN", "any"
_FIELDS = ("AWS::Partition", "AWS::Region", "AWS::AccountId", "AWS::StackName")
_NAME_FORMATS = ("AWS::S3::Bucket.Name",)
_ANY_ARN = Unknown("string", "Fn::Sub", ("arn:", Unknown("string")))
# One of these services' resources often stands for another, as an alias does for its function.
_INTERCHANGEABLE = ("kms", "lambda", "secretsmanager", "servicediscovery")


class _Given:
    """`form` is "ARN", "name", "id" or "URL". Only a reference has a type."""

    def __init__(self, form: str, service: str | None, type: str | None = None) -> None:
        self.form, self.service, self.type = form, service, type


def _takes(type_name: str, types: Types) -> Json:
    is_custom = type_name.startswith(("Custom::", CUSTOM_RESOURCE))
    return types.schemas.catalog.data("takes/" + (CUSTOM_RESOURCE if is_custom else type_name))


@resource_rule("E9500", "arn-or-name", "*", for_type=_takes)
def arn_or_name(tree: Json, resource: Resource, context: Context) -> Iterator[Problem]:
    """A property that takes an ARN cannot be given a Ref that returns a name, nor the reverse."""
    doubtful: dict[tuple[str, ...], list[str]] = {}
    _find_doubtful(resource.properties.value, tree, (), context.catalog, doubtful)
    for steps, (form, *types) in doubtful.items():
        for node in resource.properties.get(*steps):
            if form == _ARN and (fault := _built_arn_fault(node.value, context.catalog)):
                yield at(node, f"{shown(node.value)} is not an ARN: {fault}")
            elif given := _given(node.value, context.catalog):
                yield from _faults(node, given, form, types, context)


def _find_doubtful(
    value: Value,
    tree: Json,
    steps: tuple[str, ...],
    catalog: Catalog,
    found: dict[tuple[str, ...], list[str]],
) -> None:
    """Adds each path that holds anything but a plainly right kind. Most resources have none."""
    if type(value) is Choice:
        for arm in (value.if_true, value.if_false):
            _find_doubtful(arm, tree, steps, catalog, found)
    elif type(tree) is list:
        given = _given(value, catalog)
        is_doubtful = given and not _is_plainly_right(given, tree, catalog)
        if is_doubtful or (tree[0] == _ARN and _built_arn_fault(value, catalog)):
            found[steps] = tree
    elif isinstance(value, dict):
        for step in filter(tree.__contains__, value):
            _find_doubtful(value[step], tree[step], (*steps, step), catalog, found)
    elif type(value) is list and "*" in tree:
        steps = (*steps, "*")
        for item in value:
            _find_doubtful(item, tree["*"], steps, catalog, found)


def _is_plainly_right(given: _Given, takes: list[str], catalog: Catalog) -> bool:
    if takes[0] != given.form and takes[0] != _ANY:
        return False
    return len(takes) == 1 or given.type in takes or not _is_other_kind(given, takes[1:], catalog)


def _given(value: Value, catalog: Catalog) -> _Given | None:
    if type(value) is Unknown:
        if target := value.target:
            return _given_by(catalog, target.type, target.attribute)
        if not value.inputs:
            return None
        value = "".join(map(_stand_in, value.pieces[:3]))
    if type(value) is not str or not value.startswith("arn:"):
        return None
    match = re.match("arn:aws[a-z-]*:([a-z0-9-]+):", value)
    return match and _Given(_ARN, match[1])


@lru_cache(maxsize=1024)
def _given_by(catalog: Catalog, type_name: str, attribute: str | None) -> _Given | None:
    if not type_name.startswith("AWS::") or type_name.startswith("AWS::CloudFormation::"):
        return None
    if attribute:
        form = _ARN if is_own_arn(Target("", type_name, attribute)) else None
    else:
        form = (catalog.data("ref-gives") or {}).get(type_name)
    return _Given(form, arn_service(catalog, type_name), type_name) if form else None


def _built_arn_fault(value: Value, catalog: Catalog) -> str | None:
    """Why text that Fn::Sub or Fn::Join builds cannot be an ARN."""
    if type(value) is not Unknown or len(pieces := value.pieces) < 2:
        return None
    first, second, last = pieces[0], pieces[1], pieces[-1]
    if isinstance(first, Unknown):
        is_followed = isinstance(second, str) and second.startswith(("/", ":"))
        if is_followed and first.target and (form := _form_of(first, catalog)) not in (_ARN, None):
            return f"it starts with the {form} of {first.target.name}"
        return None
    if not (whole := _given(value, catalog)):
        return None
    target = last.target if isinstance(last, Unknown) else None
    end = target and _given(last, catalog)
    if target and end and end.form in (_ARN, "URL") and end.service == whole.service:
        return f"it ends with the {end.form} of {target.name}, in place of its name"
    colons = sum(piece.count(":") for piece in pieces if isinstance(piece, str))
    if colons < 5 and all(_has_no_colon(p, catalog) for p in pieces if isinstance(p, Unknown)):
        return "it lacks a field of arn:PARTITION:SERVICE:REGION:ACCOUNT:RESOURCE"
    return None


def _form_of(piece: Unknown, catalog: Catalog) -> str | None:
    given = _given(piece, catalog)
    return given.form if given else None


def _has_no_colon(piece: Unknown, catalog: Catalog) -> bool:
    return piece.parameter in _FIELDS or _form_of(piece, catalog) in ("name", "id")


def _stand_in(piece: str | Unknown) -> str:
    return (
        piece if isinstance(piece, str) else "aws" if piece.parameter == "AWS::Partition" else "?"
    )


def _faults(
    node: Node, given: _Given, form: str, types: list[str], context: Context
) -> Iterator[Problem]:
    name, target = subject(node.path, "it"), node.target
    # One thing is often named after another, so a name of any origin may be right.
    is_exact = given.form == _ARN or form in (_ARN, "id")
    if types and is_exact and _is_other_kind(given, types, context.catalog):
        origin = f"is of {given.type}" if given.type else f"is an ARN of {given.service}"
        message = f"{name} takes {either(types)}, but {shown(node.value)} {origin}"
        yield at(node, message, rule=WRONG_RESOURCE)
    elif form == _ARN and given.form != _ARN and target:
        schema = context.types.schema(target.type)
        hint = (
            f"use the attribute {target.name}.Arn" if schema and schema.attribute("Arn") else None
        )
        yield at(node, f"Ref {target.name} gives its {given.form}, but an ARN is needed here", hint)
    elif given.form == _ARN and form not in (_ARN, _ANY):
        hint = target and _reference_for(form, target, context)
        article = "an" if form == "id" else "a"
        yield at(node, f"{shown(node.value)} is an ARN, but {article} {form} is needed here", hint)


def _reference_for(form: str, target: Target, context: Context) -> str | None:
    """How to get the name or the id of a resource whose ARN was given."""
    if (context.catalog.data("ref-gives") or {}).get(target.type, _ARN) != _ARN:
        return f"use Ref {target.name}"
    schema = context.types.schema(target.type)
    for attribute in schema.attributes if schema else ():
        if attribute.lower().endswith(form) and identifies(target._replace(attribute=attribute)):
            return f"use the attribute {target.name}.{attribute}"
    return None


def _is_other_kind(given: _Given, types: list[str], catalog: Catalog) -> bool:
    services = [arn_service(catalog, type_name) for type_name in types]
    if given.service is None or None in services:
        return False
    if given.service not in services:
        return True
    if given.type is None or given.service in _INTERCHANGEABLE:
        return False
    # The lists are not closed: any gateway may do for a gateway, and any attachment for one.
    noun = re.findall("[A-Z]+[a-z0-9]*", given.type)[-1]
    return not any(type_name.endswith(noun) for type_name in types)


@check(arn_or_name.rule)
def in_scaled_ids(context: Context) -> Iterator[Problem]:
    """The id of a scalable target, such as service/cluster/name, is made of names."""
    for resource in context.by_type.get("AWS::ApplicationAutoScaling::ScalableTarget", ()):
        for node in resource.properties.get("ResourceId"):
            value = node.value
            is_built = type(value) is Unknown and value.prefix.startswith(("service/", "table/"))
            for piece in value.pieces if is_built else ():
                target = piece.target if isinstance(piece, Unknown) else None
                if target and _form_of(piece, context.catalog) == _ARN:
                    message = f"this id takes the name of {target.name}, not its ARN"
                    yield at(node, message, _reference_for("name", target, context))


@check(arn_or_name.rule)
def against_patterns(context: Context) -> Iterator[Problem]:
    """Where only a pattern says so, the service may take the other form too: these are warnings."""
    template = context.template
    plain = context.catalog.data("plain-references") or {}
    for name, attribute, call, target in context.relations.references:
        if target.type not in plain or attribute not in (None, "Arn") or not _is_whole_value(call):
            continue
        holder = call.path[2:3] == ("Properties",) and template.declared_at(call.path)
        owner = holder and context.types.schema(holder.type)
        steps = property_steps(call.path) if call.parent else call.path[3:]
        if not owner or not (schema := owner.property_at(steps)):
            continue
        if attribute is None and _wants_arn(schema):
            if fault := plain_reference(template.resolve(call.node), context):
                yield Problem(call.path, *fault, call.when, severity=Severity.WARNING)
        elif attribute and _refuses_arn(schema, context):
            message = f"{name}.Arn is an ARN, but a name is needed here"
            yield Problem(
                call.path, message, f"use Ref {name}", call.when, severity=Severity.WARNING
            )


def _is_whole_value(call: Call) -> bool:
    parent = call.parent
    while parent is not None and parent.name == "Fn::If":
        parent = parent.parent
    return parent is None and call.name in ("Ref", "Fn::GetAtt")


def _wants_arn(schema: Schema) -> bool:
    pattern = schema.get("pattern", "")
    is_arn = pattern.startswith(("^arn:", "arn:"))
    return is_arn and "alternativePatterns" not in schema and not _has_alternatives(pattern)


def _has_alternatives(pattern: str) -> bool:
    depth = 0
    for character in pattern:
        depth += (character == "(") - (character == ")")
        if character == "|" and depth <= 0:
            return True
    return False


def _refuses_arn(schema: Schema, context: Context) -> bool:
    if schema.get("format") in _NAME_FORMATS:
        return True
    if "pattern" not in schema or "arn" in schema["pattern"]:
        return False
    outcome = context.walk(context.types.fragment(schema), Node(_ANY_ARN, ()))
    return any(fault.keyword == "pattern" for fault in outcome.faults)


RULES = (arn_or_name, in_scaled_ids, against_patterns, WRONG_RESOURCE)
