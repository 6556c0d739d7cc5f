"""Which member of a service's API a CloudFormation property becomes, where that is certain.

A type is tied to the operation that creates it. From there the schema and the operation's input
are walked together, as far as names (ignoring case) and kinds (scalar, list, object) agree.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from cfngate.findings import Json
from schemas.api_models import Service, load_service, service_named, services_signing_as

Keys = tuple[str, ...]
Role = Literal["create", "configure", "output"]

_CREATING = ("Create", "Put", "Register", "Add", "Associate", "Allocate", "Request", "Run")
_CONFIGURING = ("Put", "Set", "Update", "Modify")
_SHAPE_KINDS = {"structure": "object", "map": "object", "list": "array"}


class Match(NamedTuple):
    """A property, or the items of a list, and the API member that carries it."""

    path: Keys  # Below Properties, by the first route found; "*" is a list's items.
    place: Keys  # Of its schema in the type's, such as ("definitions", "Code", "properties", "X").
    target: Keys  # `place` after following $ref. Other properties may share a definition.
    schema: Json  # What stands at `target`.
    service: Service
    operation: str
    role: Role  # "configure" is a later call of the create handler; "output" a read-only property.
    member: Json  # The reference to the shape: its name, and often the documentation.
    shape: Json


def matches(resource: Json) -> Iterator[Match]:
    """Every match in a raw resource schema. One place can match several shapes."""
    found = _creating_operation(resource)
    if found is None:
        return
    service, operation = found
    noun = resource["typeName"].rpartition("::")[2].lower()
    read_only = _read_only(resource)
    pending = {name for name in resource["properties"] if name not in read_only}
    calls: list[tuple[str, Role, str, set[str]]] = [(operation, "create", "input", pending)]
    calls += [(name, "configure", "input", pending) for name in _configuring(resource, service)]
    calls.append((operation, "output", "output", read_only))
    for name, role, side, wanted in calls:
        walk = _Walk(resource, service, name, role)
        members = _members(service, name, side, wanted)
        if role == "output":  # The attribute Arn is the response's FunctionArn.
            members = {key.removeprefix(noun): m for key, m in members.items()} | members
        for property_name in sorted(wanted):
            if member := members.get(property_name.lower()):
                wanted.remove(property_name)
                schema = resource["properties"][property_name]
                yield from walk.pair(
                    (property_name,), ("properties", property_name), schema, member
                )


def _creating_operation(resource: Json) -> tuple[Service, str] | None:
    """The operation named for the type; else a permitted one that takes most of its properties."""
    _, service_part, noun = resource["typeName"].split("::")
    writable = resource["properties"].keys() - _read_only(resource)
    conventional = {f"{verb}{noun}{end}".lower() for verb in _CREATING for end in ("", "s")}
    permitted = {action.lower() for _, action in _permissions(resource, "create")}
    namesake = service_named(service_part)
    # One CloudFormation service can span several APIs, which then share its IAM prefix.
    prefixes = Counter(prefix for prefix, _ in _permissions(resource, "read", "delete", "list"))
    relatives = [name for p, _ in prefixes.most_common(1) for name in services_signing_as(p)]
    for names in ([namesake] if namesake else [], relatives):
        ranked = []
        for service in map(load_service, names):
            for operation in service.operations:
                is_named = operation.lower() in conventional
                is_permitted = operation.lower() in permitted and operation.startswith(_CREATING)
                if is_permitted or (is_named and service.name == namesake):
                    members = _members(service, operation, "input", writable)
                    shared = sum(key.lower() in members for key in writable)
                    if shared >= (1 if is_named else max(2, 0.6 * len(writable))):
                        ranked.append((shared, is_named, service.name, operation))
        if ranked:
            *_, name, operation = max(ranked)
            return load_service(name), operation
    return None


def _configuring(resource: Json, service: Service) -> list[str]:
    """Calls such as PutBucketVersioning, which set what the creating call cannot."""
    noun = resource["typeName"].rpartition("::")[2]
    starts = tuple(f"{verb}{noun}".lower() for verb in _CONFIGURING)
    permitted = {action for _, action in _permissions(resource, "create")}
    return sorted(a for a in permitted & service.operations.keys() if a.lower().startswith(starts))


def _permissions(resource: Json, *handlers: str) -> list[tuple[str, str]]:
    """The (IAM prefix, action) pairs that the handlers call."""
    return [
        permission.partition(":")[::2]
        for handler in handlers
        for permission in resource.get("handlers", {}).get(handler, {}).get("permissions", ())
    ]


def _read_only(resource: Json) -> set[str]:
    pointers = resource.get("readOnlyProperties", ())
    return {name for name in resource["properties"] if f"/properties/{name}" in pointers}


def _members(service: Service, operation: str, side: str, wanted: set[str]) -> dict[str, Json]:
    """A request's or response's members by lower-case name, unwrapped if one holds the rest."""
    reference = service.operations[operation].get(side)
    if reference is None:
        return {}
    outer = _by_lower_name(service.shapes[reference["shape"]])
    keys = {name.lower() for name in wanted}
    inner = [_by_lower_name(service.shapes[m["shape"]]) for k, m in outer.items() if k not in keys]
    best = max([outer, *inner], key=lambda members: len(keys & members.keys()))
    return best | outer


def _by_lower_name(shape: Json) -> dict[str, Json]:
    return {name.lower(): member for name, member in shape.get("members", {}).items()}


class _Walk:
    """Walks a schema beside one operation's shapes, entering each pair of them once."""

    def __init__(self, resource: Json, service: Service, operation: str, role: Role) -> None:
        self._definitions = resource.get("definitions", {})
        self._service, self._operation, self._role = service, operation, role
        self._entered: set[tuple[Keys, str]] = set()

    def pair(self, path: Keys, place: Keys, schema: Json, member: Json) -> Iterator[Match]:
        target = place
        while (name := schema.get("$ref", "").removeprefix("#/definitions/")) in self._definitions:
            target, schema = ("definitions", name), self._definitions[name]
        shape = self._service.shapes[member["shape"]]
        if _kind(schema) != _SHAPE_KINDS.get(shape["type"], "scalar"):
            return
        yield Match(
            path, place, target, schema, self._service, self._operation, self._role, member, shape
        )
        if (target, member["shape"]) in self._entered:
            return
        self._entered.add((target, member["shape"]))
        if shape["type"] == "list" and isinstance(items := schema.get("items"), dict):
            yield from self.pair((*path, "*"), (*target, "items"), items, shape["member"])
        members = _by_lower_name(shape)
        for owner, branch in _branches(target, schema):
            for key, child in branch.get("properties", {}).items():
                if key.lower() in members and isinstance(child, dict):
                    below = (*owner, "properties", key)
                    yield from self.pair((*path, key), below, child, members[key.lower()])


def _branches(place: Keys, schema: Json) -> Iterator[tuple[Keys, Json]]:
    """An object schema, and the alternatives of a union."""
    yield place, schema
    if "properties" not in schema:
        for index, branch in enumerate(schema.get("oneOf", ())):
            yield (*place, "oneOf", str(index)), branch


def _kind(schema: Json) -> str | None:
    stated = schema.get("type")
    if stated is None:
        is_object = any("properties" in branch for _, branch in _branches((), schema))
        return "object" if is_object else None
    kinds = {stated} if isinstance(stated, str) else set(stated)
    kinds = {kind if kind in ("object", "array") else "scalar" for kind in kinds}
    return kinds.pop() if len(kinds) == 1 else None
