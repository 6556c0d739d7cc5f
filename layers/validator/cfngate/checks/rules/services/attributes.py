"""Attributes that a resource has only when it is set up in a certain way."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, Rule, check
from cfngate.template.nodes import Node

CONFIGURATION_ENDPOINT = Rule(
    "E3733",
    "configuration-endpoint",
    "Only a replication group in cluster mode has a ConfigurationEndPoint.",
)
UNAVAILABLE = Rule(
    "E9210",
    "unavailable-attribute",
    "Fn::GetAtt cannot read an attribute that the resource's own settings rule out.",
)

_GROUP = "AWS::ElastiCache::ReplicationGroup"
_SHARDING = ("ClusterMode", "CacheParameterGroupName", "NumNodeGroups", "NodeGroupConfiguration")
# A group made from one of these takes its mode from there.
_SOURCES = ("SnapshotName", "SnapshotArns", "GlobalReplicationGroupId")


class _Lack:
    """The attribute is missing if `applies` holds of the values of `properties`."""

    def __init__(
        self,
        properties: tuple[str, ...],
        applies: Callable[..., bool],
        reason: str,
        advice: str,
        rule: Rule = UNAVAILABLE,
    ) -> None:
        self.properties, self.applies, self.reason = properties, applies, reason
        self.advice, self.rule = advice, rule


def _is_unclustered(mode: Node, parameters: Node, shards: Node, *others: Node) -> bool:
    if not mode.is_absent:
        return mode.text == "disabled"
    name = parameters.text or ""
    is_plain = parameters.is_absent or (name.startswith("default.") and "cluster.on" not in name)
    return (
        is_plain and (shards.is_absent or shards.number == 1) and all(n.is_absent for n in others)
    )


def _is_clustered(mode: Node, shards: Node) -> bool:
    return mode.text == "enabled" or (mode.is_absent and (shards.number or 0) > 1)


_NO_STREAM = _Lack(
    ("StreamSpecification",),
    lambda stream: stream.is_absent,
    "has no stream",
    "give the table a StreamSpecification",
)
# The CloudFormation reference states these at each attribute. PrimaryEndPoint is reported in
# https://github.com/widdix/aws-cf-templates/pull/572.
_LACKS = {
    (_GROUP, "ConfigurationEndPoint"): _Lack(
        (*_SHARDING, *_SOURCES),
        _is_unclustered,
        "is not in cluster mode",
        "use PrimaryEndPoint",
        CONFIGURATION_ENDPOINT,
    ),
    (_GROUP, "PrimaryEndPoint"): _Lack(
        ("ClusterMode", "NumNodeGroups"),
        _is_clustered,
        "is in cluster mode",
        "use ConfigurationEndPoint",
    ),
    ("AWS::ElastiCache::CacheCluster", "ConfigurationEndpoint"): _Lack(
        ("Engine", "ReplicationGroupId"),
        lambda engine, group: engine.text == "redis" and group.is_absent,
        "is a single Redis node",
        "use RedisEndpoint",
    ),
    ("AWS::DynamoDB::Table", "StreamArn"): _NO_STREAM,
    ("AWS::DynamoDB::GlobalTable", "StreamArn"): _NO_STREAM,
    ("AWS::Route53::HostedZone", "NameServers"): _Lack(
        ("VPCs",),
        lambda networks: any(n.is_set for n in networks.items()),
        "is a private zone",
        "only a public zone has name servers",
    ),
}
_TYPES = frozenset(type_name for type_name, _ in _LACKS)


@check(UNAVAILABLE)
def unavailable_attributes(context: Context) -> Iterator[Problem]:
    if _TYPES.isdisjoint(context.by_type):
        return
    for name, attribute, call, owner in context.relations.references:
        lack = _LACKS.get((owner.type, attribute.partition(".")[0])) if attribute else None
        if lack is None:
            continue
        cases = owner.properties.under(call.when).cases(*lack.properties)
        possible = [case for case in cases if context.template.conditions.possible(case[0].when)]
        if possible and all(lack.applies(*case) for case in possible):
            message = f"{name} {lack.reason}, so it has no {attribute}"
            yield Problem(call.path, message, lack.advice, call.when | owner.when, lack.rule)


RULES = (CONFIGURATION_ENDPOINT, UNAVAILABLE, unavailable_attributes)
