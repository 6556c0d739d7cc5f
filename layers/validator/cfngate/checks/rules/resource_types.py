"""What the catalog says about a resource's type, beyond the shape of its properties."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator
from fnmatch import fnmatchcase
from functools import partial

from cfngate.checks.context import Context
from cfngate.checks.elements import key_of
from cfngate.checks.messages.phrases import subject
from cfngate.checks.rule import Problem, Rule, Typo, at, check, resource_rule, rule
from cfngate.checks.types import Types
from cfngate.findings import Origin, Severity
from cfngate.limits import MAX_SCENARIOS
from cfngate.policy.config import LapsedOverlay
from cfngate.schema.resource import pointer_steps
from cfngate.template.model import Resource
from cfngate.template.nodes import Node
from cfngate.template.syntax import LoopText
from cfngate.template.values import Choice, When, identity, text_of
from cfngate.wording import closest, listing, show

UNKNOWN_PRIVATE_TYPE = Rule(
    "W3006", "no-schema", "A type outside AWS's namespace has no schema until an overlay gives one."
)
DEPRECATED = Rule("W9009", "deprecated-property", "The schema marks the property as deprecated.")
_DISCOURAGED = ("readOnlyProperties", "deprecatedProperties")
_REPLACING = {"createOnlyProperties": "replaces", "conditionalCreateOnlyProperties": "may replace"}


def _is_misnamed(type_name: str) -> bool:
    is_custom = type_name.startswith("Custom::")
    return is_custom and not re.fullmatch(r"[\w@-]{1,60}", type_name[8:], re.ASCII)


def _is_unknown(type_name: str, types: Types) -> bool:
    return _is_misnamed(type_name) or types.schema(type_name) is None


@resource_rule("E3006", "unknown-type", "*", macro_may_fix=True, for_type=_is_unknown)
def unknown_type(_: bool, resource: Resource, context: Context) -> Iterator[Problem]:
    """An AWS:: type must exist, and be offered in the region."""
    name = resource.type
    path = (*resource.path, "Type")
    if not name or resource.generated_by or type(name) is LoopText:
        return
    if _is_misnamed(name):
        yield Problem(path, "after Custom:: come up to 60 letters, digits, _, @ and -")
    elif name.endswith("::MODULE"):
        context.undecided(resource.path, f"the contents of the module {name} are not known")
    elif name.startswith("AWS::") and context.document is not None:
        yield Problem(path, f"{show(name)} is not a resource type", _nearest(name, context))
    else:
        context.skip(resource.path, f"no schema for {name}")
        hint = _nearest(name, context)
        # No private type can have an AWS type's name in another case, or fewer than three parts.
        certain = name.lower().startswith("aws::") or name.count("::") < 2
        if certain and context.document is not None:
            yield Problem(path, f"{show(name)} is not a resource type", hint)
        else:
            message = f"{show(name)} has no schema, so its properties are not checked"
            hint = hint._replace(otherwise="add an overlay that defines it", safe=False)
            yield Problem(path, message, hint, rule=UNKNOWN_PRIVATE_TYPE)


def _regions_without(type_name: str, types: Types) -> set[str]:
    catalog = types.schemas.catalog
    return set(catalog.regions).difference(catalog.regions_of(type_name))


@check(unknown_type.rule, "*", for_type=_regions_without)
def not_offered(regions: set[str], resource: Resource, context: Context) -> Iterator[Problem]:
    # A hook is only called for a type that the region has.
    if context.region in regions and context.document is not None and not resource.generated_by:
        message = f"{resource.type} is not offered in {context.region}"
        yield Problem((*resource.path, "Type"), message, when=resource.when)


def _nearest(name: str, context: Context) -> Typo:
    """A type of the same service is the likeliest to have been meant."""
    schemas = context.types.schemas
    siblings = schemas.types_by_service.get(name.lower().rpartition("::")[0], ())
    is_near = context.may_search(len(siblings)) and closest(name, siblings)
    return Typo(name, siblings if is_near else schemas.type_names())


def _lapsed_for(type_name: str, types: Types) -> list[LapsedOverlay]:
    """One that was for a list of types names none, and so is mentioned for all."""
    return [lapsed for lapsed in types.lapsed if fnmatchcase(type_name, lapsed.type_name or "*")]


@resource_rule("W9005", "lapsed-overlay", "*", for_type=_lapsed_for)
def lapsed_overlay(
    overlays: list[LapsedOverlay], resource: Resource, context: Context
) -> Iterator[Problem]:
    """An overlay for the resource's type has stopped applying, so it was not checked."""
    for lapsed in overlays:
        message = f"the overlay {lapsed.name} no longer applies: {lapsed.reason}"
        context.undecided(resource.path, message)
        yield Problem((*resource.path, "Type"), message, origin=Origin("overlay", lapsed.name))


class _Marked:
    """The properties that a schema lists under some keywords, with their top-level names."""

    def __init__(self, names: frozenset[str], places: list[tuple[str, tuple[str, ...]]]) -> None:
        self.names = names
        self.places = places  # A keyword, and the steps to a property.

    def set_in(self, resource: Resource) -> Iterator[tuple[str, Node]]:
        written = resource.properties.value
        for keyword, steps in self.places:
            if type(written) is not dict or steps[0] in written:
                yield from ((keyword, node) for node in resource.properties.get(*steps))


def _marked(keywords: Iterable[str], type_name: str, types: Types) -> _Marked | None:
    schema = types.schema(type_name)
    places = [
        (keyword, steps)
        for keyword in keywords
        for pointer in (schema.root.get(keyword, ()) if schema else ())
        if (steps := pointer_steps(pointer))
    ]
    return _Marked(frozenset(steps[0] for _, steps in places), places) if places else None


@resource_rule("W3040", "read-only-property", "*", for_type=partial(_marked, _DISCOURAGED))
def read_only_property(marked: _Marked, resource: Resource, context: Context) -> Iterator[Problem]:
    """A read-only property is the service's to set; a value in the template is ignored."""
    written = resource.properties.value
    if type(written) is dict and marked.names.isdisjoint(written):
        return
    # SAM's lists are unreliable, and a custom resource takes any key.
    if resource.generated_by or resource.is_transformed or resource.is_custom:
        return
    for keyword, node in marked.set_in(resource):
        name = subject(node.path, resource.type)
        if keyword == "readOnlyProperties":
            yield at(node, f"{name} is read-only", "remove it", on_key=True)
        else:
            yield at(node, f"{name} is deprecated", rule=DEPRECATED, on_key=True)


@resource_rule("I9001", "create-only-property", "*", for_type=partial(_marked, _REPLACING))
def create_only_property(
    marked: _Marked, resource: Resource, context: Context
) -> Iterator[Problem]:
    """Changing the property replaces the resource, or may."""
    schema = context.types.schema(resource.type)
    if schema is None or resource.generated_by:
        return
    strategy = schema.root.get("replacementStrategy")
    for keyword, node in marked.set_in(resource):
        message = f"changing {node.path[-1]} {_REPLACING[keyword]} {resource.name}"
        yield at(node, f"{message} ({strategy})" if strategy else message, on_key=True)


@rule("E3019", "duplicate-identifier")
def duplicate_identifier(context: Context) -> Iterator[Problem]:
    """Two resources of one type cannot have the same primary identifier."""
    for type_name, resources in context.by_type.items():
        schema = context.types.schemas.get(type_name) if len(resources) > 1 else None
        names = schema.primary_identifier if schema else ()
        if not names or _differ_plainly(resources, names):
            continue
        holders: dict[Hashable, list[tuple[Resource, Node]]] = {}
        for resource in resources:
            for parts in resource.properties.cases(*names):
                if None not in (key := tuple(map(key_of, parts))):
                    holders.setdefault(key, []).append((resource, parts[0]))
        for group in holders.values():
            for resource, node in group:
                if clash := _first_clash(resource, node.when, group, context):
                    other, when, severity = clash
                    message = f"{resource.name} has the same {listing(names)} as {other.name}"
                    yield at(node.under(when), message, severity=severity)


def _differ_plainly(resources: list[Resource], names: tuple[str, ...]) -> bool:
    """Whether no Fn::If has a say, and those that state an identifier each state their own."""
    keys = []
    for resource in resources:
        written = resource.properties.value
        if type(written) is not dict:
            return False
        parts = [written.get(name) for name in names]
        if Choice in map(type, parts):
            return False
        if None not in parts:
            keys.append(parts)
    distinct = {tuple([text_of(part) or identity(part) for part in parts]) for parts in keys}
    return len(distinct) == len(keys)


def _first_clash(
    resource: Resource, when: When, group: list[tuple[Resource, Node]], context: Context
) -> tuple[Resource, When, Severity | None] | None:
    for other, node in group[:MAX_SCENARIOS]:
        same_source = (other.generated_by or other) is (resource.generated_by or resource)
        if not same_source and context.template.conditions.possible(when | node.when):
            # Resources under different conditions are often alternatives that nothing enforces.
            certain = when <= node.when or node.when <= when
            return other, node.when, None if certain else Severity.WARNING
    return None


RULES = (
    unknown_type,
    UNKNOWN_PRIVATE_TYPE,
    not_offered,
    lapsed_overlay,
    read_only_property,
    DEPRECATED,
    create_only_property,
    duplicate_identifier,
)
