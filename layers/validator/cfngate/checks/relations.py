"""Which resources refer to which, worked out once for a template, and only when asked."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from cfngate.template.model import Resource, Template
from cfngate.template.scan import Call
from cfngate.template.values import Choice, OpenObject, Target, Unknown, Value, When

Referrers = dict[str, list[tuple[Resource, When]]]
_HOLDERS = frozenset({dict, OpenObject, list, Choice, Unknown})


class Relations:
    def __init__(self, template: Template, by_type: Mapping[str, Sequence[Resource]]) -> None:
        self._template, self._by_type = template, by_type
        self._referrers: dict[tuple[str, ...], Referrers] = {}
        self._naming: dict[tuple[str, str, str], dict[str | None, list[int]]] = {}
        self._named: dict[str, set[str]] = {}
        self._awaited: dict[str, set[str]] = {}

    @cached_property
    def references(self) -> list[tuple[str, str | None, Call, Resource]]:
        """Each written reference that names a resource, and then that resource."""
        reachable = {**self._template.resources, **self._template.generated}
        written = self._template.scan.references
        return [(*each, reachable[each[0]]) for each in written if each[0] in reachable]

    def referrers(self, type_name: str, *steps: str) -> Referrers:
        """By logical id: the resources of a type whose value at `steps` refers to it, and when."""
        key = (type_name, *steps)
        if key not in self._referrers:
            found = self._referrers[key] = {}
            for resource in self._by_type.get(type_name, ()):
                for node in resource.properties.get(*steps):
                    if node.target and (target := self._template.find_resource(node.target.name)):
                        found.setdefault(target.name, []).append((resource, node.when))
        return self._referrers[key]

    def may_name(self, type_name: str, key: str, target: Target) -> list[Resource]:
        """The resources of a type, but for those whose `key` plainly names others than `target`."""
        resources, index = self._by_type.get(type_name, ()), (type_name, key, target.type)
        if index not in self._naming:
            positions = self._naming[index] = {}
            for position, resource in enumerate(resources):
                for name in _plain_names(resource, key, target.type):
                    positions.setdefault(name, []).append(position)
        positions = self._naming[index]
        found = {*positions.get(target.name, ()), *positions.get(None, ())}
        return [resources[position] for position in sorted(found)]

    def awaited(self, name: str) -> set[str]:
        """The resources that one depends on, directly or not, under any conditions."""
        if name not in self._awaited:
            found, pending = {name}, [name]
            while pending:
                more = self._directly_awaited(pending.pop()) - found
                found |= more
                pending += more
            self._awaited[name] = found - {name}
        return self._awaited[name]

    def _directly_awaited(self, name: str) -> set[str]:
        if name not in self._named:
            find, names = self._template.find_resource, []
            if resource := find(name):
                names = [*_targets(resource.properties.value), *(n for _, n in resource.depends_on)]
            self._named[name] = {each.name for each in map(find, names) if each}
        return self._named[name]


def _plain_names(resource: Resource, key: str, target_type: str) -> Iterator[str | None]:
    """The name in each Ref to a `target_type` at `key`, and None for anything less sure."""
    value = resource.properties.member(key).value
    for item in value if type(value) is list else (value,):
        target = item.target if type(item) is Unknown and not resource.when else None
        is_plain = target is not None and target.type == target_type and not target.attribute
        yield target.name if target and is_plain else None
    if not value:
        yield None


def _targets(value: Value) -> set[str]:
    names: set[str] = set()
    seen: set[int] = set()
    pending = [value]
    for value in pending:  # It grows on the way.
        if (kind := type(value)) is str:
            continue
        if kind is Unknown and value.target:
            names.add(value.target.name)
        elif kind in _HOLDERS and id(value) not in seen:
            seen.add(id(value))
            inner = value.inputs if kind is Unknown else value
            pending += inner.values() if isinstance(inner, dict) else inner
    return names
