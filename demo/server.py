"""Serves the app on this machine alone, or to visitors."""

import errno
import json
import os
import socket
import sys
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from streamlit import net_util

from voiceprobe.demo import app
from voiceprobe.demo.cli.terminal import print_line, print_warnings, showing_progress
from voiceprobe.demo.microphone.route import microphone_route
from voiceprobe.demo.share.auth_middleware import AuthMiddleware
from voiceprobe.demo.share.opening import Sharing, prepare
from voiceprobe.demo.share.ownership import VISITOR_HEADER, mark_media_with_owner
from voiceprobe.demo.share.session_cookie import honour
from voiceprobe.demo.visiting import begin_sharing
from voiceprobe.probes.live.warm_up import WarmUp, warm_up
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM, find_specs, offer, presets
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError

_LOOPBACK = "127.0.0.1"
_USUAL_PORTS = range(8501, 8601)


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
    server = st.App(app.main, routes=[microphone_route()], middleware=middleware)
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
