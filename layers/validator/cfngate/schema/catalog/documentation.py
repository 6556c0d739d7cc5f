"""The descriptions of a type and its properties, by property path."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from cfngate.findings import Json
from cfngate.schema.catalog.links import SAM_PREFIX, property_url, type_url
from cfngate.schema.keywords import Schema
from cfngate.schema.navigate import branches, contents

Read = Callable[[str], Json]


def describe(type_name: str, read_schema: Read, read_docs: Read) -> dict[str, Any] | None:
    schema = read_schema(type_name)
    if schema is None:
        return None
    return {
        "description": (read_docs(type_name) or {}).get("description"),
        "url": type_url(type_name),
        "properties": _Properties(type_name, cache(read_schema), cache(read_docs)),
    }


class _Described(NamedTuple):
    """A schema, and where its description is filed: by type, definition and inline names."""

    schema: Schema
    type_name: str
    definition: str | None = None
    names: tuple[str, ...] = ()


class _Properties(Mapping[str, dict[str, str | None]]):
    """Found on demand, since some types have millions of paths. Lists and maps add no step.

    Any path can be looked up; iteration gives each property once, by a shortest path.
    """

    def __init__(self, type_name: str, read_schema: Read, read_docs: Read) -> None:
        self._read_schema, self._read_docs = read_schema, read_docs
        self._root = _Described(read_schema(type_name), type_name)
        self._inside: dict[tuple[str, ...], dict[str, list[_Described]]] = {}

    def __getitem__(self, path: str) -> dict[str, str | None]:
        steps = [step for step in path.split(".") if step != "*"]
        places = [self._root]
        for depth, step in enumerate(steps):
            places = self._by_name(tuple(steps[:depth]), places).get(step, [])
        if not steps or not places:
            raise KeyError(path)
        texts = (self._description(place) for place in places)
        return {"description": next(filter(None, texts), None), "url": self._url(places[0], steps)}

    def __iter__(self) -> Iterator[str]:
        pending = [("", self._root)]
        places, paths = set(), set()
        for prefix, parent in pending:  # Grows while it is read.
            for child in self._below(parent):
                if child[1:] not in places:
                    places.add(child[1:])
                    path = prefix + child.names[-1]
                    pending.append((f"{path}.", child))
                    if path not in paths:
                        paths.add(path)
                        yield path

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _by_name(
        self, steps: tuple[str, ...], places: list[_Described]
    ) -> dict[str, list[_Described]]:
        """What is below the `places` at `steps`. It is kept, as siblings are asked for in turn."""
        if steps not in self._inside:
            found: dict[str, list[_Described]] = {}
            for child in (child for place in places for child in self._below(place)):
                found.setdefault(child.names[-1], []).append(child)
            self._inside[steps] = found
        return self._inside[steps]

    def _below(self, place: _Described, followed: tuple[str, ...] = ()) -> Iterator[_Described]:
        """The properties that a value at `place` can have."""
        schema = place.schema
        for name, child in schema.get("properties", {}).items():
            yield place._replace(schema=child, names=(*place.names, name))
        if (reference := schema.get("$ref")) and reference not in followed:
            yield from self._below(self._target(place, reference), (*followed, reference))
        for inner in (*contents(schema), *branches(schema)):
            yield from self._below(place._replace(schema=inner), followed)

    def _target(self, place: _Described, reference: str) -> _Described:
        other_type, _, pointer = reference.partition("#")
        type_name = other_type or place.type_name
        target = _Described(self._read_schema(type_name) or {}, type_name)
        steps = iter(pointer.split("/")[1:])
        for keyword in steps:
            inner = target.schema.get(keyword)
            if keyword == "definitions":
                name = next(steps, "")
                target = _Described((inner or {}).get(name, {}), type_name, name)
            elif keyword == "properties":
                name = next(steps, "")
                found = (child for child in self._below(target) if child.names[-1] == name)
                target = next(found, _Described({}, type_name))
            else:
                target = target._replace(schema=inner if isinstance(inner, dict) else {})
        return target

    def _description(self, place: _Described) -> str | None:
        docs = self._read_docs(place.type_name) or {}
        if place.definition is None:
            texts = docs.get("properties", {})
        else:
            texts = docs.get("definitions", {}).get(place.definition, {})
        text: str | None = texts.get(".".join(place.names))
        return text

    def _url(self, place: _Described, steps: list[str]) -> str | None:
        type_name = self._root.type_name
        if f"/properties/{steps[0]}" in self._root.schema.get("readOnlyProperties", ()):
            page = type_url(type_name)
            return page and f"{page}#{page.rpartition('/')[2].removesuffix('.html')}-return-values"
        # The pages of SAM's property types are not named after its schema's definitions.
        if len(steps) == 1 or place.type_name.startswith(SAM_PREFIX):
            return property_url(type_name, steps[0])
        inside = place.names[-2] if len(place.names) > 1 else place.definition
        return property_url(place.type_name, place.names[-1], inside)
