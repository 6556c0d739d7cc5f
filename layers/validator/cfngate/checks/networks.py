"""CIDR blocks, which a format, a row and a rule may each ask about."""

from functools import lru_cache


class Network:
    """`first` and `last` are addresses, as numbers."""

    def __init__(self, text: str) -> None:
        from ipaddress import ip_interface  # Few templates need it.

        interface = ip_interface(text)
        network = interface.network
        self.first, self.last = int(network.network_address), int(network.broadcast_address)
        self.prefix_length, self.version = network.prefixlen, network.version
        self.has_host_bits = int(interface.ip) != self.first


@lru_cache(maxsize=1024)
def read_network(text: str) -> Network | None:
    """None if the text is no block. Most services clear host bits rather than refuse them."""
    try:
        return Network(text)
    except ValueError:
        return None


def prefix_length(text: str) -> int | None:
    network = read_network(text)
    return network.prefix_length if network else None
