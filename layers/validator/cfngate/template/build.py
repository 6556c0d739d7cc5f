"""From parsed data to a Template: expand loops, declare resources, apply what transforms do."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping

from cfngate.deployment import Deployment
from cfngate.findings import Json
from cfngate.template.mappings import Mappings
from cfngate.template.model import Expanded, Template
from cfngate.template.nodes import Node
from cfngate.template.parameters import Parameter, pseudo_parameters
from cfngate.template.resolver import Describe, Resolver
from cfngate.template.resources import Resource
from cfngate.template.syntax import (
    LANGUAGE_EXTENSIONS,
    SERVERLESS,
    entries_of,
    section_of,
    transform_names,
)
from cfngate.template.values import Unknown, Value

_ANY_DEPLOYMENT = Deployment()
# A change set shows a large value as this and a hash.
_TRUNCATED = r"\(Truncated-Signature\):[0-9a-fA-F]+"


def build_template(
    written: dict[str, Json] | Expanded,
    describe: Describe,
    deployment: Deployment = _ANY_DEPLOYMENT,
) -> Template:
    """The template for one deployment, from its data or from that with its includes in place.

    Raises LoopsTooLarge and LimitExceeded.
    """
    expanded = written if isinstance(written, Expanded) else Expanded(written)
    data = expanded.data
    parameters = {
        name: Parameter(name, body if type(body) is dict else {}, deployment.parameters)
        for name, body in entries_of(data, "Parameters").items()
    }
    resolver = _resolver(data, parameters, describe, deployment)
    transforms = transform_names(data)
    if LANGUAGE_EXTENSIONS in transforms:
        from cfngate.template.transforms.loops import expand_loops

        secrets = {name for name, parameter in parameters.items() if parameter.no_echo}
        expanded = expand_loops(expanded, resolver, secrets)

    bodies = {
        name: body if type(body) is dict else {}
        for name, body in entries_of(expanded.data, "Resources").items()
    }
    types = {name: _type_name(body) for name, body in bodies.items()}
    resolver = resolver.knowing(types)
    is_serverless = SERVERLESS in transforms
    resources = {}
    for name, body in bodies.items():
        # SAM resolves the properties itself, once it has named what it generates.
        value = {} if is_serverless else resolver.properties(body.get("Properties"))
        properties = Node(value, ("Resources", name, "Properties"), resolver.guard(body))
        resources[name] = Resource(name, types[name], properties, body)
    modules = [re.compile(re.escape(n) + ".+") for n in types if types[n].endswith("::MODULE")]
    template = Template(expanded, parameters, resolver, resources, name_patterns=modules)
    if is_serverless:
        from cfngate.template.transforms.sam import apply_serverless

        return apply_serverless(template)
    return template


def build_resource(
    name: str,
    type_name: str,
    properties: Json,
    describe: Describe,
    deployment: Deployment = _ANY_DEPLOYMENT,
) -> Template:
    """A template of one resource whose properties CloudFormation has already resolved."""
    node = Node(_as_resolved(properties), ("Resources", name, "Properties"))
    resolver = _resolver({}, {}, describe, deployment)
    return Template(Expanded({}), {}, resolver, {name: Resource(name, type_name, node)})


def is_placeholder(text: str) -> bool:
    """Whether text in resolved properties stands for a value that CloudFormation withholds."""
    is_masked = len(text) > 2 and not text.strip("*")  # One or two asterisks are a wildcard.
    is_pending = "{{resolve:" in text or "{{changeSet:" in text
    return is_masked or is_pending or re.fullmatch(_TRUNCATED, text) is not None


def _as_resolved(value: Json) -> Value:
    """Keys such as Ref are data here, and only placeholders are unknown."""
    if isinstance(value, dict):
        return {str(key): _as_resolved(member) for key, member in value.items()}
    if isinstance(value, list):
        return [_as_resolved(item) for item in value]
    if isinstance(value, float) and not math.isfinite(value):
        return repr(value)  # JSON has no such number, so it can only be text.
    return Unknown() if isinstance(value, str) and is_placeholder(value) else value


def _resolver(
    data: dict[str, Json],
    parameters: Mapping[str, Parameter],
    describe: Describe,
    deployment: Deployment,
) -> Resolver:
    inputs = {name: p.value(deployment) for name, p in parameters.items()}
    inputs |= pseudo_parameters(deployment.region, deployment.stack_name, deployment.account)
    mappings = Mappings(section_of(data, "Mappings"))
    return Resolver(inputs, mappings, describe, LANGUAGE_EXTENSIONS in transform_names(data), {})


def _type_name(body: dict[str, Json]) -> str:
    name = body.get("Type")
    return name if isinstance(name, str) else ""
