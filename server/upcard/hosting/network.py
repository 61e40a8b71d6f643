"""Where phones can find this machine, read from its own interfaces. Nothing is contacted."""

from ipaddress import IPv4Address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::", "")
# Containers, virtual machines and VPNs: a phone on the Wi-Fi is on none of them.
VIRTUAL = ("br-", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg", "zt")


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the one that phones are likeliest to reach first."""
    found = [
        (adapter.name.startswith(VIRTUAL), not address.is_private, str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str))
        if not (address.is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def address_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def reachable_address(host: str, port: int) -> str:
    """The best address to hand out for a server that listens on `host`."""
    return address_of(next(iter(own_addresses()), "127.0.0.1") if host in EVERYWHERE else host, port)
