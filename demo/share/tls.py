"""This machine's names, and the certificate for them: the host's own, or a self-signed one.

The names come from its own interfaces. Nothing is looked up or contacted.
"""

import ipaddress
import re
import socket
import ssl
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address, IPv6Address
from pathlib import Path

import psutil
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from voiceprobe.demo.share.credentials import write_privately
from voiceprobe.tools_registry.errors import VoiceprobeError

Address = IPv4Address | IPv6Address

_HOST_NAME = re.compile(r"(?!-)[a-z0-9_-]{1,63}(\.(?!-)[a-z0-9_-]{1,63})*")

# Some browsers refuse a certificate that holds for more than 398 days.
_LIFETIME = timedelta(days=365)
_RENEWED_BEFORE_END = timedelta(days=30)
_CLOCKS_DIFFER_BY = timedelta(days=1)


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


@dataclass(frozen=True)
class Certificate:
    file: Path
    key_file: Path
    names: tuple[str, ...]
    ends_at: datetime
    fingerprint: str
    """SHA-256, to compare with what a browser shows."""

    def covers(self, name: str) -> bool:
        return name in self.names or f"*.{name.partition('.')[2]}" in self.names


def read_certificate(file: Path, key_file: Path) -> Certificate:
    try:
        leaf = x509.load_pem_x509_certificates(_content(file, "certificate"))[0]
        names = _names_in(leaf)
    except ValueError:
        raise VoiceprobeError(
            f"{file} is not a certificate in PEM format. Give --cert the file that holds "
            "BEGIN CERTIFICATE."
        ) from None
    _check_key(file, key_file)
    starts_at, ends_at = leaf.not_valid_before_utc, leaf.not_valid_after_utc
    if not starts_at <= datetime.now(UTC) <= ends_at:
        raise VoiceprobeError(
            f"The certificate {file} holds from {starts_at:%Y-%m-%d} to {ends_at:%Y-%m-%d}. "
            "Renew it, or leave out --cert and --key for a self-signed one."
        )
    fingerprint = leaf.fingerprint(hashes.SHA256()).hex(":").upper()
    return Certificate(file, key_file, names, ends_at, fingerprint)


def self_signed(folder: Path, names: Sequence[str]) -> Certificate:
    """The same one for as long as it serves, since each new one makes browsers warn again."""
    file, key_file = folder / "certificate.pem", folder / "key.pem"
    with suppress(VoiceprobeError):
        kept = read_certificate(file, key_file)
        is_fresh = datetime.now(UTC) < kept.ends_at - _RENEWED_BEFORE_END
        if is_fresh and all(map(kept.covers, names)):
            return kept
    write_self_signed(file, key_file, names, datetime.now(UTC) - _CLOCKS_DIFFER_BY)
    return read_certificate(file, key_file)


def write_self_signed(
    file: Path, key_file: Path, names: Sequence[str], starts_at: datetime
) -> None:
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "voiceprobe")])
    alternatives = [
        x509.IPAddress(address) if (address := address_in(name)) else x509.DNSName(name)
        for name in dict.fromkeys(names)
    ]
    certificate = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(starts_at)
        .not_valid_after(starts_at + _LIFETIME)
        .add_extension(x509.SubjectAlternativeName(alternatives), critical=False)
        # Whoever chooses to trust it gives it no power over other sites.
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    write_privately(
        key_file,
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()),
    )
    write_privately(file, certificate.public_bytes(pem))


def _check_key(file: Path, key_file: Path) -> None:
    """With the library that will serve it, which would fail only once the app is starting."""

    def refuse_to_ask() -> str:
        raise VoiceprobeError(
            f"The key {key_file} is locked with a passphrase. Make an unlocked copy: "
            "openssl pkey -in LOCKED -out UNLOCKED."
        )

    if b"PRIVATE KEY-----" not in _content(key_file, "key"):
        raise VoiceprobeError(
            f"{key_file} is not a private key in PEM format. Give --key the file that holds "
            "BEGIN PRIVATE KEY."
        )
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(file, key_file, refuse_to_ask)
    except ssl.SSLError as error:
        cause = (error.reason or "damaged file").replace("_", " ").lower()
        raise VoiceprobeError(
            f"The key {key_file} cannot be used with the certificate {file} ({cause}). "
            "Give the key that the certificate was made for."
        ) from None


def _content(path: Path, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(2**20)
    except OSError as error:
        raise VoiceprobeError(
            f"The {what} {path} cannot be read ({error.strerror}). Check its path and its rights."
        ) from None


def _names_in(certificate: x509.Certificate) -> tuple[str, ...]:
    try:
        listed = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except x509.ExtensionNotFound:
        return ()
    names = [*listed.get_values_for_type(x509.DNSName), *listed.get_values_for_type(x509.IPAddress)]
    return tuple(str(name).lower() for name in names)
