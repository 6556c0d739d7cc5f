"""Where an overlay could state something about a place in a resource's properties."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from cfngate.schema.keywords import COMPOSITIONS, Schema, children, definition_name
from cfngate.schema.patterns import may_match
from cfngate.schema.resource import ResourceSchema
from cfngate.schema.store import SchemaStore

Route = tuple[str, ...]
_BRANCHES = (*COMPOSITIONS, "then", "else")


class Placement(NamedTuple):
    """`route` holds the keys from the top of an overlay for `type_name`."""

    type_name: str
    route: Route

    def body(self, leaf: Schema) -> Schema:
        for key in reversed(self.route):
            leaf = {key: leaf}
        return leaf


def placements(
    store: SchemaStore, schema: ResourceSchema, steps: Sequence[str | int]
) -> list[Placement]:
    """The most fitting first.

    That is the type that a SAM property passes through to, so that the allowance also holds for
    the generated resource; then the property; then a definition, the only way into a branch.
    """
    seen: set[Hashable] = set()

    def search(
        owner: ResourceSchema, node: Schema, rest: Sequence[str | int], route: Route | None
    ) -> Iterator[Placement]:
        if (visit := (id(node), len(rest), route)) in seen:
            return
        seen.add(visit)
        reference = node.get("$ref", "")
        type_name, _, pointer = reference.partition("#")
        if type_name and (other := store.get(type_name)):
            target = other.target(f"#{pointer}")
            yield from search(other, target, rest, tuple(pointer.split("/")[1:]))
        resolved = owner.resolve(node)
        if not rest and route is not None:
            yield Placement(owner.type_name, route)
        for keys, inner in _members(resolved, rest[0]) if rest else ():
            below = None if route is None or keys is None else route + keys
            yield from search(owner, inner, rest[1:], below)
        for _, branch in children({k: resolved[k] for k in _BRANCHES if k in resolved}):
            yield from search(owner, branch, rest, None)
        if (name := definition_name(reference)) in owner.root.get("definitions", ()):
            definition = owner.root["definitions"][name]
            yield from search(owner, definition, rest, ("definitions", str(name)))

    found = dict.fromkeys(search(schema, schema.root, steps, ()))
    return sorted(found, key=lambda placement: placement.type_name == schema.type_name)


def _members(schema: Schema, step: str | int) -> list[tuple[Route | None, Schema]]:
    """What describes a member, with the keys that lead there if an overlay can state them."""
    if isinstance(step, int):
        return [(("items",), schema["items"])] if "items" in schema else []
    members: list[tuple[Route | None, Schema]] = [
        (("patternProperties", pattern), inner)
        for pattern, inner in schema.get("patternProperties", {}).items()
        if may_match(pattern, step)
    ]
    if step in schema.get("properties", ()):
        members.insert(0, (("properties", step), schema["properties"][step]))
    rest = schema.get("additionalProperties")
    return members or ([(None, rest)] if isinstance(rest, dict) else [])
