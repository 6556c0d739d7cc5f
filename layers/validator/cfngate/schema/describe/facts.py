"""What there is to say about a type or a property, as plain data."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from cfngate.findings import Json, Origin
from cfngate.schema.describe.constraints import constraints
from cfngate.schema.describe.house_rules import is_universal, requirement_constraints
from cfngate.schema.describe.outline import members, own_schemas, shapes, type_text, unconditional
from cfngate.schema.describe.rows import row_facts
from cfngate.schema.keywords import ENUMS, ORIGINS, Schema, origin_of
from cfngate.schema.navigate import ANY_ITEM, Step, branches, expand
from cfngate.schema.resource import ResourceSchema, pointer_steps
from cfngate.schema.store import SchemaStore
from cfngate.wording import did_you_mean, listing

Facts = dict[str, Json]

_TRAITS = {
    "readOnlyProperties": "read-only",
    "writeOnlyProperties": "write-only",
    "createOnlyProperties": "change replaces",
    "conditionalCreateOnlyProperties": "change may replace",
    "deprecatedProperties": "deprecated",
}


class NoSuchProperty(LookupError):
    """The message names the step that the type lacks, and what it has there."""


def type_facts(store: SchemaStore, resource: ResourceSchema) -> Facts:
    catalog, name = store.catalog, resource.type_name
    docs = catalog.docs(name) or {}
    regions = catalog.regions_of(name)
    identifier = [".".join(pointer_steps(p)) for p in resource.root.get("primaryIdentifier", ())]
    origins = (*resource.overlays, *(r.origin for r in store.requirements(name)))
    return {
        "kind": "type",
        "name": name,
        "description": docs.get("description"),
        "documentationUrl": docs.get("url") or resource.root.get("documentationUrl"),
        "lifecycle": resource.root.get("lifecycle"),
        "primaryIdentifier": identifier,
        "taggable": resource.taggable,
        "regions": list(regions),
        "missingRegions": [region for region in catalog.regions if region not in regions],
        "attributes": {
            attribute: type_text(resource, [schema])
            for attribute, schema in resource.attributes.items()
        },
        **_contents(store, resource, [], [resource.root], docs),
        "overlays": [origin.to_dict() for origin in dict.fromkeys(origins)],
    }


def property_facts(store: SchemaStore, resource: ResourceSchema, asked: Sequence[Step]) -> Facts:
    """`asked` may be a path in a template, with indexes and keys of maps. Raises NoSuchProperty."""
    names, holders, schemas = _follow(resource, asked)
    if not names:
        return type_facts(store, resource)
    docs = store.catalog.docs(resource.type_name) or {}
    facts = {
        "kind": "property",
        **_entry(store, resource, names, holders, schemas, docs),
        "name": ".".join([resource.type_name, *names]),
        "values": _values(store, resource, names, schemas),
        "isAttribute": ".".join(names) in resource.attributes,
        **_contents(store, resource, names, schemas, docs),
    }
    stated = [facts, *facts["constraints"], *facts["properties"]]
    origins = [o for entry in stated for o in entry.get("statedBy", [entry.get("origin")]) if o]
    overlays = {origin["name"]: origin for origin in origins if origin.get("name")}
    return facts | {"overlays": list(overlays.values())}


def _follow(
    resource: ResourceSchema, asked: Sequence[Step]
) -> tuple[list[str], list[Schema], list[Schema]]:
    """The path as the schema spells it, the schemas that hold its end, and that end's own."""
    names: list[str] = []
    keyed = False  # Whether the last step was a key of the template's own choosing.
    holders = schemas = [resource.resolve(resource.root)]
    for index, step in enumerate(asked):
        if not isinstance(step, str) or step == ANY_ITEM:
            continue
        inside = members(resource, schemas)
        spelt = (n for n in (step, *inside) if n in inside and n.lower() == step.lower())
        if (name := next(spelt, None)) is not None:
            names, holders, schemas, keyed = [*names, name], schemas, inside[name], False
        elif (
            any(_is_map(schema) for schema in expand(resource.resolve, schemas, branches))
            and not keyed
        ):
            keyed = True
        elif (index, step) != (0, "Properties") or len(asked) == 1:  # As in a finding's path.
            others = f"it has {listing(inside)}" if inside else "nothing is named inside it"
            raise NoSuchProperty(
                f"{'.'.join([resource.type_name, *names])} has no property {step!r}; "
                f"{did_you_mean(step, inside) or others}"
            )
    return names, holders, schemas


def _is_map(schema: Schema) -> bool:
    return "patternProperties" in schema or isinstance(schema.get("additionalProperties"), dict)


def _values(
    store: SchemaStore, resource: ResourceSchema, names: Sequence[str], schemas: Sequence[Schema]
) -> list[Json]:
    """The values to choose from: those that a house rule lists, or else the schema."""
    sources = [
        (r.schema, own_schemas(r.schema, names)) for r in store.requirements(resource.type_name)
    ]
    for owner, stated in (*sources, (resource, schemas)):
        listed = [
            value for shape in shapes(owner, stated) for k in ENUMS for value in shape.get(k, ())
        ]
        if values := [value for value in listed if not isinstance(value, dict | list)]:
            return list(dict.fromkeys(values))
    return [True, False] if type_text(resource, schemas) == "boolean" else []


def _contents(
    store: SchemaStore,
    resource: ResourceSchema,
    names: Sequence[str],
    schemas: Sequence[Schema],
    docs: Mapping[str, Json],
) -> Facts:
    inside = members(resource, schemas)
    # Where branches disagree about a property, none of them speaks for it alone.
    agreed = all(schema == schemas[0] for schema in schemas)
    certain = own_schemas(resource, names) or [schemas[0] if agreed else {"anyOf": schemas}]
    stated = dict.fromkeys(c for schema in certain for c in constraints(resource, schema))
    rules = (e for e in store.catalog.extensions(resource.type_name) if _concerns(e, names))
    return {
        "constraints": [
            *(
                {"text": text, "origin": origin.to_dict()}
                | ({"evidence": evidence._asdict()} if evidence else {})
                for text, origin, evidence in stated
            ),
            *requirement_constraints(store, resource.type_name, names),
        ],
        "properties": [
            _entry(store, resource, [*names, name], schemas, inside[name], docs)
            for name in sorted(inside)
        ],
        "rows": row_facts(store.catalog, resource.type_name, names),
        "rules": list(
            {
                entry["ruleId"]: {key: entry[key] for key in ("ruleId", "rule", "description")}
                for entry in rules
            }.values()
        ),
    }


def _entry(
    store: SchemaStore,
    resource: ResourceSchema,
    names: Sequence[str],
    holders: Sequence[Schema],
    schemas: Sequence[Schema],
    docs: Mapping[str, Json],
) -> Facts:
    name = names[-1]
    described = docs.get("properties", {}).get(".".join(names)) or {}
    requirers = list(_requirers(resource, [resource.resolve(h) for h in holders], name))
    stated = [origin for schema in schemas for origin in schema.get(ORIGINS, {}).values()]
    for requirement in store.requirements(resource.type_name):
        theirs = own_schemas(requirement.schema, names[:-1])
        needs = any(_requirers(requirement.schema, theirs, name))
        if needs and is_universal(requirement):
            requirers.append(requirement.origin)
        if needs or own_schemas(requirement.schema, names):
            stated.append(requirement.origin)
    origins = (origin for origin in (*stated, *requirers) if origin.is_organisational)
    return {
        "name": name,
        "type": type_text(resource, schemas),
        "required": bool(requirers),
        "traits": [trait for trait, paths in _marked(resource).items() if tuple(names) in paths],
        "description": described.get("description"),
        "documentationUrl": described.get("url"),
        "statedBy": [origin.to_dict() for origin in dict.fromkeys(origins)],
    }


@lru_cache(maxsize=1)  # A type's properties are described one after another.
def _marked(resource: ResourceSchema) -> dict[str, set[tuple[str, ...]]]:
    """By trait, the properties that have it."""
    return {
        trait: {tuple(property_names(pointer_steps(p))) for p in resource.root.get(keyword, ())}
        for keyword, trait in _TRAITS.items()
    }


def _requirers(resource: ResourceSchema, holders: Sequence[Schema], name: str) -> Iterator[Origin]:
    for holder in unconditional(resource, holders):
        if name in holder.get("required", ()):
            yield origin_of(holder, "required", name)


def _concerns(extension: Mapping[str, Json], names: Sequence[str]) -> bool:
    """Whether a rule of the catalog looks at this property, or at something inside it."""
    path = property_names(extension["path"])
    if path[: len(names)] == [*names]:
        return True
    fragment = extension.get("schema")
    return path == [*names[:-1]] and repr(names[-1]) in repr(fragment)


def property_names(steps: Sequence[str]) -> list[str]:
    return [step for step in steps if step != "*"]
