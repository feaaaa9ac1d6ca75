"""Where on the network this computer can be found."""

import ipaddress

import ifaddr

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "tun", "tap", "wg", "vpn")


def addresses_of(host: str) -> list[str]:
    """The addresses that reach a server listening on `host`, the likeliest for a phone first."""
    if host not in (EVERYWHERE, "::"):
        return [host]
    found = [
        (adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return likeliest_first(found) or [LOOPBACK]


def likeliest_first(found: list[tuple[str, str]]) -> list[str]:
    """Sorts the adapters' addresses: a home network before an office's, and a real one before a virtual."""

    def rank(each: tuple[str, str]) -> tuple[bool, ...]:
        name, address = each[0].lower(), ipaddress.ip_address(each[1])
        virtual = any(word in name for word in _VIRTUAL)
        return (address.is_link_local, virtual, not address.is_private, not each[1].startswith("192.168."))

    outward = [each for each in found if not is_loopback(each[1])]
    return list(dict.fromkeys(address for _, address in sorted(outward, key=rank)))


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
