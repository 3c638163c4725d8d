"""The certificate for HTTPS: the host's own, checked, or a self-signed one, made and kept."""

import ssl
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from voiceprobe.demo.share.addresses import address_in
from voiceprobe.demo.share.keys import write_privately
from voiceprobe.tools_registry.errors import VoiceprobeError

# Some browsers refuse a certificate that holds for more than 398 days.
_LIFETIME = timedelta(days=365)
_RENEWED_BEFORE_END = timedelta(days=30)
_CLOCKS_DIFFER_BY = timedelta(days=1)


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
