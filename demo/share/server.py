"""Serves the app on this machine alone, or to visitors.

What the host asked for is checked and made ready before the port opens.
"""

import errno
import json
import os
import socket
import sys
import threading
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import streamlit as st
from filelock import FileLock
from starlette.middleware import Middleware
from streamlit import net_util
from streamlit.runtime.scriptrunner import get_script_run_ctx

from voiceprobe.demo.app.main import main
from voiceprobe.demo.app.microphone.route import microphone_route
from voiceprobe.demo.render.console import print_line, print_warnings, showing_progress
from voiceprobe.demo.share import credentials, tls
from voiceprobe.demo.share.auth_middleware import AuthMiddleware, SignIn
from voiceprobe.demo.share.ownership import VISITOR_HEADER, mark_media_with_owner
from voiceprobe.demo.share.redaction import hide_from_pages
from voiceprobe.demo.share.session_cookie import SessionCookies, honour, visitor_of
from voiceprobe.demo.share.tls import Certificate, read_certificate, self_signed
from voiceprobe.probes.datasets.shared_datasets import make_offers
from voiceprobe.probes.live.warm_up import WarmUp, warm_up
from voiceprobe.probes.runtime import quota, visitors
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM, find_specs, offer, presets
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError

_LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8501, 8601)

_script_thread = threading.local()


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


def serve(port: int | None, opens_browser: bool) -> None:
    """On this machine alone. Blocks until interrupted."""
    config = {
        "server.address": _LOOPBACK,
        "server.port": _free_port(_LOOPBACK, port),
        "server.headless": not (opens_browser and _has_screen()),
    }
    _warm_up_default_system()
    _run(config)


def serve_shared(port: int | None, sharing: Sharing) -> None:
    """Over HTTPS, to whoever has the password. Blocks until interrupted."""
    opening = prepare(sharing)
    port = _free_port(str(opening.address), port)
    # Once sharing has begun nothing is downloaded, so this cannot be left to the background.
    loading = _warm_up_default_system()
    with showing_progress() as progress:
        while not loading.wait(0.2):
            progress(loading.step, loading.fraction)
        if sharing.systems:
            specs = find_specs(sharing.systems)
            for spec in specs:
                build_system(spec).load(bundled_registry(), progress)
            offer(specs)
    begin_sharing(sharing.datasets, sharing.tools)
    honour(opening.auth.passes)
    mark_media_with_owner()
    print_warnings([*opening.warnings(), *([str(loading.error)] if loading.error else [])])
    for line in opening.invitation(port):
        print_line(line)
    config = {
        "server.address": str(opening.address),
        "server.port": port,
        "server.headless": True,
        "server.sslCertFile": str(opening.certificate.file),
        "server.sslKeyFile": str(opening.certificate.key_file),
        # A pass is sent only to the name that gave it, so rebinding a name gains nothing.
        "server.allowedHosts": ["*"],
        # The middleware knows the routes by their paths, whatever the host's settings say.
        "server.baseUrlPath": "",
        "server.enableStaticServing": False,
        "server.trustedUserHeaders": json.dumps({VISITOR_HEADER: "visitor"}),
        "logger.hideWelcomeMessage": True,
    }
    _run(config, [Middleware(AuthMiddleware, opening.auth)])


def keep_address_private() -> None:
    """For a request from a foreign origin, Streamlit would ask the internet for our address."""
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]


def _warm_up_default_system() -> WarmUp:
    return warm_up(build_system(presets()[DEFAULT_SYSTEM]), bundled_registry())


def _run(config: Mapping[str, Any], middleware: Sequence[Middleware] = ()) -> None:
    settings = tomllib.loads(files("voiceprobe.demo").joinpath("streamlit.toml").read_text("utf-8"))
    keep_address_private()
    server = st.App(main, routes=[microphone_route()], middleware=middleware)
    server.run(config={**dict(_dotted(settings)), **config})


def _dotted(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _dotted(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _has_screen() -> bool:
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def _free_port(address: str, wanted: int | None) -> int:
    if wanted is not None and not 1 <= wanted <= 65535:
        raise VoiceprobeError(f"{wanted} is not a port. Give one from 1 to 65535.")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    for port in _USUAL_PORTS if wanted is None else [wanted]:
        try:
            socket.create_server((address, port), family=family).close()
        except OSError as error:
            if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                raise VoiceprobeError(
                    f"{address} is not an address of this machine. Give --host one that is, and "
                    "--name the one that visitors type."
                ) from None
            cause = os.strerror(error.errno) if error.errno else str(error)
        else:
            return port
    raise VoiceprobeError(f"Port {port} cannot be used ({cause}). Choose another with --port.")


def begin_sharing(datasets: Sequence[Path] = (), tools: Sequence[Path] = ()) -> None:
    """Nothing is downloaded from now on. Visitors may read these files, by their names."""
    make_offers(datasets, tools)
    hide_from_pages()
    visitors.share(_visitor_of_this_tab)


def _visitor_of_this_tab() -> str | None:
    """Asked of Streamlit, since fragments and callbacks do not begin in `app.main`."""
    if (context := get_script_run_ctx(suppress_warning=True)) is None:
        return None
    # Kept, as the cookies go when the line breaks, and the script runs on.
    if getattr(_script_thread, "context", None) is not context:
        if (visitor := visitor_of(st.context.cookies)) is None:
            return None
        _script_thread.context, _script_thread.visitor = context, visitor
    return str(_script_thread.visitor)
