"""Subnets that share addresses. Sorting finds them where a row would compare every pair."""

from collections.abc import Hashable, Iterator

from cfngate.checks.context import Context
from cfngate.checks.elements import clash, key_of, texts
from cfngate.checks.networks import Network, read_network
from cfngate.checks.rule import Problem, at, rule
from cfngate.checks.rules.arguments import address_block
from cfngate.findings import Severity
from cfngate.limits import MAX_SCENARIOS
from cfngate.template.intrinsics import cidr
from cfngate.template.nodes import Node
from cfngate.template.values import Unknown, Value, text_of

_SUBNET = "AWS::EC2::Subnet"


class AddressBlock:
    """A range of addresses. It is in `doubt` if it comes from a parameter's default."""

    def __init__(self, network: Network, text: str, node: Node, doubt: Severity | None) -> None:
        self.first, self.last = network.first, network.last
        self.text, self.node, self.doubt = text, node, doubt


def _cut_from_vpc(value: Value, context: Context) -> str | None:
    """A block that Fn::Cidr cuts from the stated block of one of the template's VPCs."""
    if type(value) is not Unknown or (value.function, value.kind) != ("Fn::Cidr", "string"):
        return None
    block, bits, index = value.inputs
    return text_of(cidr(address_block(block, context.template), index + 1, bits)[index])


def _block(node: Node, context: Context) -> AddressBlock | None:
    """None unless there is one value to go by: among several, the user picks those that fit."""
    if (computed := _cut_from_vpc(node.value, context)) and (network := read_network(computed)):
        return AddressBlock(network, computed, node, None)
    match list(texts(node, context)):
        case [(text, place, doubt)] if network := read_network(text):
            return AddressBlock(network, text, place, doubt)
    return None


def _subnets(context: Context, name: str) -> Iterator[tuple[str, Node, AddressBlock]]:
    """Each subnet's name, VPC and block."""
    for subnet in context.resources(_SUBNET):
        for node in subnet.properties.get(name):
            for vpc in subnet.properties.under(node.when).get("VpcId"):
                if block := _block(node.under(vpc.when), context):
                    yield subnet.name, vpc, block


@rule("E3060", "subnet-overlap")
def subnet_overlap(context: Context) -> Iterator[Problem]:
    """The subnets of one VPC cannot share addresses."""
    if _SUBNET not in context.by_type:
        return
    groups: dict[Hashable, list[tuple[str, AddressBlock]]] = {}
    for family in ("CidrBlock", "Ipv6CidrBlock"):
        for name, vpc, block in _subnets(context, family):
            if (key := key_of(vpc)) is not None:
                groups.setdefault((family, key), []).append((name, block))
    for group in groups.values():
        # CIDR blocks nest or are apart, so in this order each meets only those still open.
        group.sort(key=lambda entry: (entry[1].first, -entry[1].last))
        enclosing: list[tuple[str, AddressBlock]] = []
        for name, block in group:
            while enclosing and enclosing[-1][1].last < block.first:
                enclosing.pop()
            nearest = enclosing[:MAX_SCENARIOS]
            if found := clash(block.node, [other.node for _, other in nearest], context):
                other_name, other = next(entry for entry in nearest if entry[1].node is found[0])
                doubt = block.doubt or other.doubt
                message = _hedged(f"{block.text} overlaps {other.text} of {other_name}", doubt)
                yield at(block.node.under(other.node.when), message, severity=doubt or found[1])
            enclosing.append((name, block))


def _hedged(message: str, doubt: Severity | None) -> str:
    return f"with the parameters' defaults, {message}" if doubt else message


RULES = (subnet_overlap,)
