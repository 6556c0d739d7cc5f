"""Compile the specification model: resource schemas, their attributes and their regions."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.findings import Json
from cfngate.patchset import Model
from cfngate.schema.archive import CatalogError
from cfngate.schema.compile import compile_bundled
from cfngate.schema.keywords import Schema


def compile_resources(specification: Model) -> dict[str, Schema]:
    return {
        type_name: _compile(type_name, raw)
        for type_name, raw in specification["ResourceTypes"].items()
    }


def manifest(specification: Model) -> dict[str, Json]:
    regions = sorted(specification["Regions"])
    bits = {region: 1 << index for index, region in enumerate(regions)}
    masks = {}
    for type_name, present in sorted(specification["Availability"].items()):
        if unknown := set(present) - set(regions):
            raise CatalogError(f"/Availability/{type_name}: {min(unknown)!r} is not in /Regions")
        if len(set(present)) < len(regions):
            masks[type_name] = f"{sum(bits[region] for region in set(present)):x}"
    return {"date": specification["Date"], "regions": regions, "availability": masks}


def _compile(type_name: str, raw: Json) -> Schema:
    # A patch creates the context it names, so a misspelt type would otherwise become a new one.
    if not isinstance(raw, dict) or raw.get("typeName") != type_name:
        raise CatalogError(
            f"/ResourceTypes/{type_name} is not the schema of that type: its typeName is missing "
            "or differs; does a patch misspell the type?"
        )
    stated = dict(raw)
    if stated.pop("exposesProperties", False):
        exposed = _exposed(raw, raw["properties"], ())
        stated["attributes"] = sorted({*raw.get("attributes", ()), *exposed})
    return compile_bundled(stated)


def _exposed(root: Json, properties: Json, parents: tuple[str, ...]) -> Iterator[str]:
    """The dotted name of each property that is a scalar or a list, however deep."""
    for name, schema in properties.items():
        reference = schema.get("$ref", "")
        if reference in parents:
            continue
        while "$ref" in schema:
            schema = root["definitions"][schema["$ref"].rpartition("/")[2]]
        if "properties" in schema:
            below = (*parents, reference) if reference else parents
            yield from (f"{name}.{rest}" for rest in _exposed(root, schema["properties"], below))
        elif schema.get("type") != "object":
            yield name
