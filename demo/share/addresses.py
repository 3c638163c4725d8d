"""What this machine is called, from its own interfaces. Nothing is looked up or contacted."""

import ipaddress
import re
import socket
from collections.abc import Iterator, Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address

import psutil

from voiceprobe.tools_registry.errors import VoiceprobeError

Address = IPv4Address | IPv6Address

_HOST_NAME = re.compile(r"(?!-)[a-z0-9_-]{1,63}(\.(?!-)[a-z0-9_-]{1,63})*")


def address_in(name: str) -> Address | None:
    try:
        return ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return None


def listening_address(host: str) -> Address:
    address = address_in("127.0.0.1" if host == "localhost" else host)
    if address is None:
        raise VoiceprobeError(
            f"--host {host} is not an IP address. Give one of this machine's, or 0.0.0.0 for all "
            "of them. The name that visitors type goes in --name."
        )
    return address


def checked_name(name: str) -> str:
    """As a certificate holds it."""
    if address := address_in(name):
        return str(address)
    with suppress(UnicodeError):
        encoded = name.lower().removesuffix(".").encode("idna").decode()
        if _HOST_NAME.fullmatch(encoded):
            return encoded
    raise VoiceprobeError(
        f"--name {name} is not a host name or an IP address. Give one such as gpu1.example.org, "
        "without https:// or a port."
    )


def reachable_at(host: Address) -> list[str]:
    """The addresses that lead to a server on `host`. Loopback only where there is no other."""
    if not host.is_unspecified:
        return [str(host)]
    found = [str(address) for address in _interfaces() if address.version <= host.version]
    return list(dict.fromkeys(found)) or ["127.0.0.1"]


def own_names() -> list[str]:
    """What the host may type, on the machine or through a tunnel."""
    machine = socket.gethostname().lower()
    return ["localhost", "127.0.0.1", *([machine] if _HOST_NAME.fullmatch(machine) else [])]


def urls(names: Sequence[str], port: int) -> list[str]:
    return [f"https://{f'[{name}]' if ':' in name else name}:{port}" for name in names]


def _interfaces() -> Iterator[Address]:
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            is_ip = entry.family in (socket.AF_INET, socket.AF_INET6)
            address = address_in(entry.address) if is_ip and name not in down else None
            if address and not (address.is_loopback or address.is_link_local):
                yield address
