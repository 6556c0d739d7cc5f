"""The ports of ECS tasks."""

from __future__ import annotations

from collections.abc import Iterator

from cfngate.checks.context import Context
from cfngate.checks.rule import Problem, at, resource_rule
from cfngate.findings import Severity
from cfngate.template.model import Resource
from cfngate.template.nodes import Node

_TASK = "AWS::ECS::TaskDefinition"


@resource_rule("E3053", "host-port", _TASK)
def host_port(resource: Resource, context: Context) -> Iterator[Problem]:
    """In the awsvpc and host network modes, a HostPort must be the ContainerPort."""
    for mode in resource.properties.get("NetworkMode"):
        if mode.text not in ("awsvpc", "host"):
            continue
        task = resource.properties.under(mode.when)
        for mapping in task.get("ContainerDefinitions", "*", "PortMappings", "*"):
            for host, container in mapping.cases("HostPort", "ContainerPort"):
                if host.number and container.number and host.number != container.number:
                    message = f"in {mode.text} mode, HostPort must be {container.number} too"
                    yield at(host, message, "remove HostPort")


@resource_rule("E3049", "dynamic-port-health-check", "AWS::ECS::Service", level=Severity.WARNING)
def dynamic_port_health_check(resource: Resource, context: Context) -> Iterator[Problem]:
    """A health check on a fixed port does not follow a container whose HostPort is 0."""
    names = ("TargetGroupArn", "ContainerName", "ContainerPort")
    for balancer in resource.properties.get("LoadBalancers", "*"):
        for reference, name, port in balancer.cases(*names):
            group = context.follow(reference, "AWS::ElasticLoadBalancingV2::TargetGroup")
            for fixed in group.get("HealthCheckPort") if group else ():
                service = resource.properties.under(fixed.when)
                for host in _host_ports(service, name, port, context) if fixed.number else ():
                    if host.number == 0:
                        message = (
                            f"the target group checks port {fixed.number}, "
                            "but the container's host port is dynamic"
                        )
                        hint = "set HealthCheckPort to traffic-port"
                        yield at(reference.under(host.when), message, hint)


def _host_ports(service: Node, name: Node, port: Node, context: Context) -> Iterator[Node]:
    for reference in service.get("TaskDefinition") if name.text and port.number else ():
        task = context.follow(reference, _TASK)
        for container in task.get("ContainerDefinitions", "*") if task else ():
            for own in container.get("Name"):
                mappings = container.under(own.when).get("PortMappings", "*")
                for mapping in mappings if own.text == name.text else ():
                    for inner, host in mapping.cases("ContainerPort", "HostPort"):
                        if inner.number == port.number:
                            yield host


RULES = (host_port, dynamic_port_health_check)
