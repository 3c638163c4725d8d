"""What the host asked for, checked and made ready before the port opens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from voiceprobe.demo.share import credentials, tls
from voiceprobe.demo.share.auth_middleware import SignIn
from voiceprobe.demo.share.session_cookie import SessionCookies
from voiceprobe.demo.share.tls import Certificate, read_certificate, self_signed
from voiceprobe.probes.runtime import quota
from voiceprobe.tools_registry.errors import VoiceprobeError


@dataclass(frozen=True)
class Sharing:
    host: str = "0.0.0.0"
    names: Sequence[str] = ()
    cert_file: Path | None = None
    key_file: Path | None = None
    password_file: Path | None = None
    datasets: Sequence[Path] = ()
    tools: Sequence[Path] = ()
    systems: Sequence[str] = ()
    quota_gb: float = quota.EACH_GB
    total_quota_gb: float = quota.TOTAL_GB


@dataclass(frozen=True)
class Opening:
    address: tls.Address
    names: list[str]
    """Those to hand out."""
    certificate: Certificate
    is_self_signed: bool
    generated_password: str | None
    auth: SignIn

    def invitation(self, port: int) -> Iterator[str]:
        yield "voiceprobe is shared at"
        yield from (f"  {url}" for url in tls.urls(self.names, port))
        yield f"Password: {self.generated_password or 'the one that you gave'}"
        if self.is_self_signed:
            yield "Browsers will warn of the self-signed certificate. Its SHA-256 fingerprint is"
        else:
            yield "The certificate's SHA-256 fingerprint is"
        yield f"  {self.certificate.fingerprint}"
        yield "Ctrl-C stops it."

    def warnings(self) -> Iterator[str]:
        if self.address.is_loopback:
            yield f"Only this machine can reach {self.address}. Leave out --host to let others in."
        if others := [name for name in self.names if not self.certificate.covers(name)]:
            yield f"The certificate is not for {', '.join(others)}, so browsers will warn of it."


def prepare(sharing: Sharing) -> Opening:
    if bool(sharing.cert_file) != bool(sharing.key_file):
        raise VoiceprobeError("--cert and --key go together. Give both, or neither.")
    quota.set_quotas(sharing.quota_gb, sharing.total_quota_gb)
    address = tls.listening_address(sharing.host)
    named = [tls.checked_name(name) for name in sharing.names]
    found = tls.reachable_at(address)
    given = credentials.given_password(sharing.password_file)
    folder = credentials.private_folder()
    with FileLock(folder / ".lock"):
        if sharing.cert_file and sharing.key_file:
            certificate = read_certificate(sharing.cert_file, sharing.key_file)
            names = named or [name for name in certificate.names if "*" not in name] or found
        else:
            certificate = self_signed(folder, [*named, *found, *tls.own_names()])
            names = named or found
        password = given or credentials.generated_password(folder)
        passes = SessionCookies(password, credentials.server_secret(folder), folder / "signed-out")
    return Opening(
        address,
        names,
        certificate,
        is_self_signed=not sharing.cert_file,
        generated_password=None if given else password,
        auth=SignIn(password, passes),
    )
