"""ElastiCache replication groups, with and without cluster mode."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, at, resource_rule, rule
from cfngate.template.model import Resource
from cfngate.template.nodes import Node

_GROUP = "AWS::ElastiCache::ReplicationGroup"
_SHARDING = ("NumNodeGroups", "NodeGroupConfiguration")
# A group made from one of these takes its mode from there.
_SOURCES = ("SnapshotName", "SnapshotArns", "GlobalReplicationGroupId")


def _cluster_mode(group: Node, context: Context) -> Iterator[Node]:
    """Each setting that turns cluster mode on."""
    yield from (mode for mode in group.get("ClusterMode") if mode.text == "enabled")
    for name in group.get("CacheParameterGroupName"):
        if parameters := context.follow(name, "AWS::ElastiCache::ParameterGroup"):
            yield from (on for on in parameters.get("Properties", "cluster-enabled") if on.flag)
        elif (name.text or "").startswith("default.") and str(name.text).endswith(".cluster.on"):
            yield name


@resource_rule("E3026", "cache-failover", _GROUP)
def cache_failover(resource: Resource, context: Context) -> Iterator[Problem]:
    """Cluster mode needs automatic failover, and failover needs a second cache cluster."""
    group = resource.properties
    clustered = list(_cluster_mode(group, context))
    for setting in clustered:
        for failover in group.under(setting.when).get("AutomaticFailoverEnabled"):
            if failover.flag is False:
                yield at(failover, "AutomaticFailoverEnabled cannot be false in cluster mode")
    for setting in (*clustered, *(on for on in group.get("AutomaticFailoverEnabled") if on.flag)):
        for count, *shards in group.under(setting.when).cases("NumCacheClusters", *_SHARDING):
            if count.number == 1 and all(each.is_absent for each in shards):
                yield at(count, "automatic failover needs NumCacheClusters to be at least 2")


@rule("E3733", "configuration-endpoint")
def configuration_endpoint(context: Context) -> Iterator[Problem]:
    """Only a replication group in cluster mode has a ConfigurationEndPoint."""
    for name, attribute, call in context.template.scan.references:
        if not attribute or not attribute.startswith("ConfigurationEndPoint."):
            continue
        group = context.template.find_resource(name)
        if group is None or group.type != _GROUP:
            continue
        names = ("ClusterMode", "CacheParameterGroupName", *_SHARDING, *_SOURCES)
        cases = group.properties.under(call.when).cases(*names)
        possible = [case for case in cases if context.template.conditions.possible(case[0].when)]
        if possible and all(_is_unclustered(*case) for case in possible):
            message = f"{name} is not in cluster mode, so it has no {attribute}"
            yield Problem(call.path, message, "use PrimaryEndPoint", call.when | group.when)


def _is_unclustered(mode: Node, parameters: Node, shards: Node, *others: Node) -> bool:
    if not mode.is_absent:
        return mode.text == "disabled"
    name = parameters.text or ""
    is_plain = parameters.is_absent or (name.startswith("default.") and "cluster.on" not in name)
    return (
        is_plain and (shards.is_absent or shards.number == 1) and all(n.is_absent for n in others)
    )


RULES = (cache_failover, configuration_endpoint)
