"""Collect what SAM generates, then resolve it once every name is known."""

from __future__ import annotations

import re
from collections.abc import Hashable
from typing import NamedTuple

from cfngate.findings import Path
from cfngate.limits import MAX_LOOP_NODES, LimitExceeded
from cfngate.template.model import Resource, Template
from cfngate.template.nodes import Node
from cfngate.template.resolver import Resolver
from cfngate.template.resources import Edge
from cfngate.template.syntax import LoopText
from cfngate.template.transforms.sam.copies import Copies
from cfngate.template.transforms.sam.plans import (
    At,
    Filled,
    GeneratedReference,
    Plan,
    pairs,
    project,
)
from cfngate.template.transforms.sam.resources import Event, Generated, Serverless
from cfngate.template.values import (
    ABSENT,
    ALWAYS,
    MAYBE,
    Choice,
    Unknown,
    Value,
    When,
    common,
    identity,
)

ANY_NAME = "[A-Za-z0-9]*"
# The generated types to which PropagateTags applies, and whose tags are a list.
_TAGGED = frozenset(
    f"AWS::{name}"
    for name in (
        *("Lambda::Function", "IAM::Role", "SQS::Queue", "SNS::Topic", "IoT::TopicRule"),
        *("StepFunctions::StateMachine", "ApiGateway::RestApi", "ApiGateway::Stage"),
        *("ApiGateway::DomainName", "ApiGateway::DomainNameV2", "ApiGateway::UsagePlan"),
        *("ApiGateway::ApiKey", "ApiGateway::DomainNameAccessAssociation"),
        *("CodeDeploy::Application", "CodeDeploy::DeploymentGroup"),
    )
)
_REPLACEABLE = (
    "AWS::SNS::Topic",
    "AWS::ApiGateway::BasePathMapping",
    "AWS::ApiGateway::BasePathMappingV2",
)
# The conditions that SAM defines for a resource that only conditional ones need.
_CONDITIONS = {
    "ServerlessRestApi": "ServerlessRestApiCondition",
    "ServerlessHttpApi": "ServerlessHttpApiCondition",
    "ServerlessDeploymentApplication": "ServerlessCodeDeployCondition",
    "ServerlessUsagePlan": "SharedUsagePlanCondition",
}


class Route(NamedTuple):
    """An Api or HttpApi event, as its API sees it."""

    site: Site
    target: Plan


class Expansion:
    """The transform at work. `template` is its input, which it only reads."""

    def __init__(self, template: Template, resources: dict[str, Resource]) -> None:
        self.template = template
        self.resources = resources  # The declared ones, with Globals merged.
        self.generated: dict[str, Resource] = {}
        self.routes: dict[str, list[Route]] = {}  # By the logical id of the API.
        self.plans: dict[Generated, At] = {}
        self.patterns: dict[str, None] = {}
        self._stand_ins: dict[str, dict[Hashable, str]] = {}
        self.sources: dict[Path, Path] = {}
        self._resolver = template.resolver
        self._loop_names = [name for name in resources if type(name) is LoopText]
        self._steps = 0

    def find_resource(self, name: str) -> Resource | None:
        return self.generated.get(name) or self.resources.get(name)

    def allow(self, prefix: str, pattern: str = ANY_NAME) -> None:
        """Let references reach names that cannot be listed."""
        literals = [prefix]
        for name in self._loop_names:
            if prefix.startswith(name):
                literals = [*name.literals[:-1], name.literals[-1] + prefix[len(name) :]]
        self.patterns[ANY_NAME.join(map(re.escape, literals)) + pattern] = None

    def hashed(self, prefix: str, *hashed: Node) -> str:
        """A stand-in for a logical id that ends in a hash. Equal values share a resource."""
        self.allow(prefix, "[0-9a-f]{10}")
        known = self._stand_ins.setdefault(prefix, {})
        key = identity([self.template.resolve(part.value) for part in hashed])
        return known.setdefault(key, f"{prefix}<hash{len(known) + 1 if known else ''}>")

    def register(self, resource: Generated, plan: At) -> None:
        """Of two plans for one logical id, the later stands wherever it applies."""
        earlier = self.generated.setdefault(resource.name, resource)
        if not isinstance(earlier, Generated) or earlier.type != resource.type:
            return
        if earlier is not resource:
            earlier.cases.append(resource.when)
            earlier.when &= resource.when
            assumed = resource.when
            if earlier.generated_by is resource.generated_by:  # Two branches of a Fn::If.
                assumed, otherwise = earlier.when, self.plans[earlier]
                for condition, holds in sorted(resource.when - assumed):
                    arms = (plan, otherwise) if holds else (otherwise, plan)
                    plan = At(plan.path, Choice(condition, *arms))
            earlier.properties = earlier.properties._replace(when=assumed)
        self.plans[earlier] = plan

    def finish(self) -> Resolver:
        """Resolve the generated resources, and return the resolver that knows every name."""
        for resource in self.plans:
            if resource.name in _CONDITIONS and all(resource.cases) and not resource.when:
                self.allow(_CONDITIONS[resource.name], "")
        for name in self.generated if self._loop_names else ():
            if name.startswith(tuple(self._loop_names)):
                self.allow(name, "")
        self.routes.clear()  # Their sites lead back here, which would keep the template alive.
        reachable = self.resources | self.generated
        self._resolver = self._resolver.knowing({name: r.type for name, r in reachable.items()})
        for resource, (anchor, plan) in self.plans.items():
            path, when = resource.properties.path, resource.properties.when
            self.sources[resource.path] = anchor[:2]
            self.sources[path] = anchor
            value = self._resolve(plan, path, when, resource)
            resource.properties = Node(value, path, when)
        return self._resolver

    def _resolve(self, plan: Plan, path: Path, when: When, resource: Generated) -> Value:
        kind = type(plan)
        if kind is Node:
            self.sources[path] = plan.path
            resource.copied.append(plan.path)
            return self._resolver.resolve(plan.value)
        if kind is dict:
            self._count(len(plan))
            resolved = {}
            for key, member in plan.items():
                if type(member) is not str:
                    member = self._resolve(member, (*path, key), when, resource)
                if member is not ABSENT:
                    resolved[key] = member
            return resolved
        if kind is list:
            return [self._resolve(item, (*path, i), when, resource) for i, item in enumerate(plan)]
        if kind is GeneratedReference:
            return self._link(plan, path, when, resource)
        if kind is At:
            self.sources[path] = plan.path
            return self._resolve(plan.plan, path, when, resource)
        if kind is Filled:
            for part in plan.parts:
                if type(part) is Node:
                    resource.read.append(part.path)
                else:
                    self._resolve(part, path, when, resource)
            return Unknown(plan.kind, optional=plan.optional)
        if kind is Choice:
            self._count(2)
            if_true, if_false = (
                self._resolve(
                    plan[arm],
                    (*path, "Fn::If", arm) if plan.written else path,
                    when | {(plan.condition, arm == 1)},
                    resource,
                )
                for arm in (1, 2)
            )
            return Choice(plan.condition, if_true, if_false, plan.written)
        return plan

    def _link(self, link: GeneratedReference, path: Path, when: When, resource: Generated) -> Value:
        name, attribute = link
        if name not in self.generated:  # A declared resource has taken the id.
            return Unknown("string")
        resource.edges.append(Edge(resource.name, name, path, when))
        return self._resolver.named(f"{name}.{attribute}" if attribute else name)

    def _count(self, values: int) -> None:
        self._steps += values
        if self._steps > MAX_LOOP_NODES:
            raise LimitExceeded(f"SAM generates more than {MAX_LOOP_NODES:,} values")


class Site(NamedTuple):
    """A part of a declared resource that generates others, and the start of their logical ids."""

    expansion: Expansion
    owner: Resource
    name: str
    properties: Node
    when: When = ALWAYS
    tags: Plan = ABSENT  # What PropagateTags gives to each of them.

    def member(self, *keys: str) -> Node:
        return self.properties.member(*keys)

    def value(self, key: str) -> Value:
        """The value of `member`, without a node."""
        written = self.properties.value
        if type(written) is dict and key in written:
            return written[key]
        return MAYBE if self.properties.is_open else None

    @property
    def events(self) -> list[Event]:
        return self.owner.events if isinstance(self.owner, Serverless) else []

    def inside(self, properties: Node, suffix: str = "", when: When = ALWAYS) -> Site:
        when = self.when | when
        return Site(self.expansion, self.owner, self.name + suffix, properties, when, self.tags)

    def part(self, *keys: str) -> Site | None:
        """The site of a property, under the conditions that it needs; None if it is not given."""
        if self.value(keys[0]) is None:
            return None
        properties = self.properties.member(*keys)
        when = common([arm.when for arm in properties.given() if arm.value])
        return None if when is None else self.inside(properties, when=when)

    def propagating(self, marker: str | None = None) -> Site:
        if not self.value("PropagateTags") or not self.value("Tags"):
            return self
        switch, tags = self.member("PropagateTags"), self.member("Tags")
        return self._replace(tags=MAYBE if switch.function else pairs(tags, marker))

    def copy(self, suffix: str, copies: Copies, own: dict[str, Plan], dotted: str = "") -> str:
        """Generate a resource from the site's properties, and what SAM fills in."""
        plan = project(copies, self.properties, own)
        return self.add(self.name + suffix, copies.type, plan, dotted)

    def add(self, name: str, type_name: str, plan: dict[str, Plan], dotted: str = "") -> str:
        """Generate a resource, and return its name. `dotted` is another, such as Worker.Alias."""
        expansion = self.expansion
        if name != self.owner.name and name in expansion.resources:
            self._clash(name, type_name)
            if dotted:
                self.expansion.allow(dotted, r"(\..+)?")
            return name
        if self.tags is not ABSENT and type_name in _TAGGED:
            plan["Tags"] = self.tags
        resource = Generated(name, type_name, self.when, self.owner)
        self.expansion.register(resource, At(self.properties.path, plan))
        if dotted:
            expansion.generated[dotted] = expansion.generated[name]
        return name

    def _clash(self, name: str, type_name: str) -> None:
        """SAM refuses a logical id that is taken, except where it overwrites the resource."""
        is_same_type = self.expansion.resources[name].type == type_name
        overwrites = type_name.startswith("AWS::CodeDeploy::") or name == "CodeDeployServiceRole"
        overwrites = overwrites or (is_same_type and type_name in _REPLACEABLE)
        is_certain = self.when <= self.owner.when and not self.properties.is_open
        if isinstance(self.owner, Serverless) and is_certain and not overwrites:
            self.owner.clashes.append((name, type_name))

    def permit(self, name: str, function: Plan, service: Plan, **more: Plan) -> str:
        """Let a service invoke a function."""
        plan = {"Action": "lambda:InvokeFunction", "FunctionName": function, "Principal": service}
        return self.add(name, "AWS::Lambda::Permission", plan | more)
