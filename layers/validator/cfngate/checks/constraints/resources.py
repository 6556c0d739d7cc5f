"""The functions of rows that look past a value: at ARNs, and at the template's other resources."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cfngate.checks.arns import arn_service, identifies, is_own_arn
from cfngate.checks.constraints.comparisons import all_of
from cfngate.checks.constraints.scope import RowScope
from cfngate.template.model import Resource
from cfngate.template.values import MAYBE, Unknown, Value, When

SELF = "$self"  # Among a scope's names: the logical id of the resource being checked.


def referred(scope: RowScope, value: Value) -> Resource | None:
    """The resource behind a reference, unless its attributes can be anything at all."""
    scope.need(value)
    target = value.target if type(value) is Unknown else None
    resource = target and scope.context.template.find_resource(target.name)
    if resource is None or not resource.type.startswith("AWS::"):
        return None
    return None if resource.type.startswith("AWS::CloudFormation::") else resource


def type_of(scope: RowScope, value: Value) -> Value:
    resource = referred(scope, value)
    return resource and resource.type


def attribute_of(scope: RowScope, value: Value) -> Value:
    return referred(scope, value) and (value.target.attribute or "Ref")


def properties_of(scope: RowScope, value: Value, type_name: str | None = None) -> Value:
    resource = referred(scope, value)
    if resource is None or type_name not in (None, resource.type):
        return None
    return scope.read(resource.properties.value) if _holds(scope, resource.when) else None


def _owner(scope: RowScope, value: Value) -> Resource | None:
    """The resource whose ARN, name or id a text starts with."""
    first: Value = value.pieces[0] if type(value) is Unknown else None
    resource = referred(scope, first)
    return resource if resource and (identifies(first.target) or is_own_arn(first.target)) else None


def arn_field(scope: RowScope, value: Value, index: int) -> Value:
    """Text, or the one unknown that fills the field. None if the fields cannot be told apart."""
    fields: list[list[Value]] = [[]]
    for piece in value.pieces if type(value) is Unknown else (value,):
        if type(piece) is str:
            first, *rest = piece.split(":")
            fields[-1] += [first] * bool(first)
            fields += [[part] * bool(part) for part in rest]
        elif type(piece) is Unknown and (piece.parameter or "").startswith("AWS::"):
            fields[-1].append(piece)
        else:
            break
    if fields[0] != ["arn"] or len(fields) <= index + 1 or len(fields[index]) > 1:
        scope.need(value)
        return None
    return fields[index][0] if fields[index] else ""


def service_of(scope: RowScope, value: Value) -> Value:
    owner = _owner(scope, value)
    return arn_service(scope.context.catalog, owner.type) if owner else arn_field(scope, value, 2)


def region_of(scope: RowScope, value: Value) -> Value:
    return region(scope) if _owner(scope, value) else arn_field(scope, value, 3)


def region(scope: RowScope) -> Value:
    return scope.context.template.resolver.named("AWS::Region")


def itself(scope: RowScope) -> Value:
    return scope.context.template.resolver.named(scope.names[SELF])


def transforms(scope: RowScope) -> Value:
    return [MAYBE] if scope.context.document is None else list(scope.context.template.transforms)


def resources(scope: RowScope, type_name: str) -> Value:
    return _compared(scope, scope.context.by_type.get(type_name, ()))


def perhaps_naming(scope: RowScope, type_name: str, key: str, value: Value) -> Value:
    """Like `resources`, without many of those whose `key` is certainly not `value`."""
    target = value.target if type(value) is Unknown else None
    if target is None or not identifies(target):
        return resources(scope, type_name)
    return _compared(scope, scope.context.relations.may_name(type_name, key, target))


def _compared(scope: RowScope, found: Sequence[Resource]) -> Value:
    if not _may_compare(scope, len(found)):
        return [MAYBE]
    return _existing(scope, ((each, each.when) for each in found))


def referrers(scope: RowScope, type_name: str, steps: list[str]) -> Value:
    by_target = scope.context.relations.referrers(type_name, *steps)
    return _existing(scope, by_target.get(scope.names[SELF], ()))


def _may_compare(scope: RowScope, count: int) -> bool:
    """A row that looks at every other resource takes quadratic time."""
    return scope.context.may_compare(count, "resources")


def waits_for(scope: RowScope, type_name: str) -> Value:
    """Under any conditions, so it may hold too many."""
    if not _may_compare(scope, len(scope.context.by_type.get(type_name, ()))):
        return [MAYBE]
    awaited = scope.context.relations.awaited(scope.names[SELF])
    found = (each for each in scope.context.resources(type_name) if each.name in awaited)
    return _made_before(scope, found)


def awaited_types(scope: RowScope) -> Value:
    """The types of all that this resource waits for, which may give others time to be created."""
    context = scope.context
    awaited = map(context.template.find_resource, context.relations.awaited(scope.names[SELF]))
    return sorted({resource.type for resource in awaited if resource})


def could_precede(scope: RowScope, type_name: str) -> Value:
    """Those that do not wait for this resource, and so may exist when it is created."""
    context, own = scope.context, scope.names[SELF]
    if not _may_compare(scope, len(context.by_type.get(type_name, ()))):
        return [MAYBE]
    found = (
        each
        for each in context.resources(type_name)
        if own not in context.relations.awaited(each.name)
    )
    return _made_before(scope, found)


def _made_before(scope: RowScope, found: Iterable[Resource]) -> list[Value]:
    listed = _existing(scope, ((each, each.when) for each in found))
    return [*listed, MAYBE] if follows_unseen_work(scope) else listed


def follows_unseen_work(scope: RowScope) -> bool:
    """Whether a nested stack, a custom resource or a transform may have made things before it."""
    find = scope.context.template.find_resource
    return any(
        resource.generated_by is not None
        or not resource.type.startswith("AWS::")
        or resource.type.startswith("AWS::CloudFormation::")
        or resource.is_transformed
        for resource in map(find, scope.context.relations.awaited(scope.names[SELF]))
        if resource
    )


def _existing(scope: RowScope, found: Iterable[tuple[Resource, When]]) -> list[Value]:
    """The Properties of those that exist. A hook sees no others, and a macro may add some."""
    context = scope.context
    listed = [
        resource.properties.value if exists else MAYBE
        for resource, when in found
        if (exists := _holds(scope, when)) is not False
    ]
    is_open = context.document is None or context.template.is_open("Resources")
    return [*listed, MAYBE] if is_open else listed


def _holds(scope: RowScope, when: When) -> bool | None:
    return when <= scope.when or all_of(
        None if (holds := scope.holds(name)) is None else holds == wanted
        for name, wanted in sorted(when)
    )
