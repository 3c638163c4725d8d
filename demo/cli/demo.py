"""Open the app in the browser, or share it with a team."""

from argparse import ArgumentParser, Namespace
from typing import Any

from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.quota import EACH_GB, TOTAL_GB
from voiceprobe.tools_registry.errors import VoiceprobeError

_PATH: dict[str, Any] = {"type": expanded, "metavar": "FILE"}
_SHARING_OPTIONS: dict[str, dict[str, Any]] = {
    "--host": {
        "dest": "host",
        "metavar": "ADDRESS",
        "help": "the address to listen on (default: 0.0.0.0, all of this machine's)",
    },
    "--name": {
        "dest": "names",
        "action": "append",
        "metavar": "HOSTNAME",
        "help": "what visitors type to reach this machine; repeatable",
    },
    "--cert": {"dest": "cert_file", **_PATH, "help": "in PEM format (default: a self-signed one)"},
    "--key": {"dest": "key_file", **_PATH, "help": "the certificate's private key"},
    "--password-file": {
        "dest": "password_file",
        **_PATH,
        "help": "holds the password (default: VOICEPROBE_PASSWORD, or one made and printed)",
    },
    "--dataset": {
        "dest": "datasets",
        "action": "append",
        "type": expanded,
        "metavar": "PATH",
        "help": "a data set to offer to visitors; repeatable",
    },
    "--system": {
        "dest": "systems",
        "action": "append",
        "metavar": "NAME",
        "help": "a system to load and offer to visitors, who may then spend its key; repeatable",
    },
    "--tools": {
        "dest": "tools",
        "action": "append",
        **_PATH,
        "help": "a tool registry to offer to visitors; repeatable",
    },
    "--quota": {
        "dest": "quota_gb",
        "type": float,
        "metavar": "GB",
        "help": f"the most that one visitor may store (default: {EACH_GB:g})",
    },
    "--total-quota": {
        "dest": "total_quota_gb",
        "type": float,
        "metavar": "GB",
        "help": f"the most that all visitors together may store (default: {TOTAL_GB:g})",
    },
}


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, metavar="N", help="to listen on (default: the first free one from 8501)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--share",
        action="store_true",
        help="serve other machines, over HTTPS and behind a password (default: 127.0.0.1 alone)",
    )
    group = parser.add_argument_group("with --share")
    for flag, settings in _SHARING_OPTIONS.items():
        group.add_argument(flag, **settings)


def execute(options: Namespace) -> int:
    given = {}
    for flag, settings in _SHARING_OPTIONS.items():
        if (value := getattr(options, settings["dest"])) is None:
            continue
        if not options.share:
            raise VoiceprobeError(f"{flag} is for a shared app. Add --share, or leave {flag} out.")
        given[settings["dest"]] = value

    from voiceprobe.demo.share.server import Sharing, serve, serve_shared

    if options.share:
        serve_shared(options.port, Sharing(**given))
    else:
        serve(options.port, opens_browser=not options.no_browser)
    return 0
