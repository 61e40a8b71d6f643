"""Where phones can find this machine, read from its own interfaces. Nothing is contacted."""

import re
from ipaddress import IPv4Address
from typing import Literal, NamedTuple

import ifaddr

EVERYWHERE = ("0.0.0.0", "::", "")
LOOPBACK = ("localhost", "127.0.0.1", "::1")

Kind = Literal["wifi", "wired", "other", "virtual"]
LIKELIEST_FIRST: tuple[Kind, ...] = ("wifi", "wired", "other", "virtual")
# Linux and macOS give an interface's name, and Windows its maker's description. The first match counts.
NAMES: dict[Kind, str] = {
    "virtual": r"^(br-|bridge|cni|lx[cd]|podman|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|docker|hyper-v|tailscale|tunnel|virtual|vmware|vpn|wireguard|zerotier",
    "wifi": r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11",
    "wired": r"^(en|eth)|ethernet|gbe",
}


class Network(NamedTuple):
    ip: str
    kind: Kind
    name: str


def own_networks() -> list[Network]:
    """This machine's IPv4 addresses, with the one that phones are likeliest to reach first."""
    found = [
        Network(each.ip, _kind(adapter.nice_name, each.network_prefix), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        if not re.match(r"lo\d*(:|$)|.*loopback", adapter.nice_name, re.IGNORECASE)
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
    ]
    return sorted(found, key=_unlikeliness)


def networks_served(host: str) -> list[Network]:
    """Those from which other devices can reach a server that listens on `host`."""
    if host in EVERYWHERE:
        return own_networks()
    return [] if host in LOOPBACK else [Network(host, "other", host)]


def address_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _kind(name: str, prefix: int) -> Kind:
    if prefix == 32:  # a network of one address has no phones on it
        return "virtual"
    return next((kind for kind, pattern in NAMES.items() if re.search(pattern, name, re.IGNORECASE)), "other")


def _unlikeliness(network: Network) -> tuple[int, bool, bool]:
    is_the_router = network.ip.endswith(".1")  # as this machine is, on a bridge of its own making
    return LIKELIEST_FIRST.index(network.kind), is_the_router, not IPv4Address(network.ip).is_private
