"""How phones find the server: this computer's addresses, a link as a QR code, and what to try if none arrives."""

import ipaddress
from typing import TextIO

import ifaddr
import segno

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_MACHINES = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "virtual", "vbox", "vnic")
_VIRTUAL = (*_MACHINES, "tun", "tap", "wg", "vpn")
"""Parts of the names of adapters that lead to virtual machines and tunnels."""
MOVED = "The game's last port was not free, so its old links will not work. Scan the codes again."

_BORDER = 4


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


def qr_squares(link: str) -> list[list[bool]]:
    """By row, with the blank border that a camera needs. True is dark."""
    code = segno.make_qr(link, error="l")
    return [[bool(square) for square in row] for row in code.matrix_iter(border=_BORDER)]


def qr_lines(link: str, stream: TextIO) -> list[str]:
    """Two rows to a line. A terminal is told to show them black on white, whatever its own colours."""
    rows = qr_squares(link)
    rows.append([False] * len(rows))
    lines = [
        "".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=False)
    ]
    try:
        "▄▀█".encode(stream.encoding or "ascii")
    except UnicodeEncodeError:
        lines = ["".join("##" if dark else "  " for dark in row) for row in rows]
    return [f"\x1b[30;107m{line}\x1b[0m" for line in lines] if stream.isatty() else lines


def advice_for(addresses: list[str]) -> list[str]:
    if all(map(is_loopback, addresses)):
        return ["Only this computer can open a link to this address. Phones need one on their own network."]
    advice = [
        "The phone may be on another network, or on mobile data. Put both on the same Wi-Fi.",
        "This computer's firewall may be in the way. Let Python accept connections on a private network.",
        "Guest and hotel Wi-Fi often keeps devices apart. Have everyone join one phone's hotspot.",
    ]
    others = [f"This computer also has these addresses: {', '.join(addresses[1:])}."] * (len(addresses) > 1)
    return ["If no phone arrives:", *(f"• {line}" for line in (*advice, *others))]
