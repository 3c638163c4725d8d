"""The commands that need no system and no samples: `demo`, `doctor` and `tools`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, ClassVar

from voiceprobe.demo.cli.flags import Command, Printing
from voiceprobe.demo.render.console import (
    print_json,
    print_line,
    print_listing,
    print_warnings,
    showing_progress,
)
from voiceprobe.probes.options import Options, argument, option, options_of
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.quota import EACH_GB, TOTAL_GB
from voiceprobe.tools_registry.errors import VoiceprobeError

_MARKS = {"ok": ("✓", "green"), "missing": ("-", "yellow"), "broken": ("✗", "red")}


class _Sharing(Options):
    heading: ClassVar = "with --share"

    host: str | None = option(
        None,
        "the IP address to listen on, when the app is shared",
        "ADDRESS",
        otherwise="0.0.0.0, which is all of this machine's",
    )
    names: Sequence[str] = option(
        (),
        "this machine's host name, for the shared app's link and self-signed certificate",
        "HOSTNAME",
        flags=["--name"],
        many=True,
    )
    cert_file: Path | None = option(
        None,
        "the HTTPS certificate, in PEM format",
        "FILE",
        otherwise="a self-signed one",
        flags=["--cert"],
    )
    key_file: Path | None = option(None, "the certificate's private key", "FILE", flags=["--key"])
    password_file: Path | None = option(
        None,
        "a file that holds the password for visitors",
        "FILE",
        otherwise="VOICEPROBE_PASSWORD, or else a new one, which is printed",
    )
    datasets: Sequence[Path] = option(
        (), "a data set that visitors may use", "PATH", flags=["--dataset"], many=True
    )
    systems: Sequence[str] = option(
        (),
        "a system that visitors may use; if it has an API key, they spend on that key",
        "NAME",
        flags=["--system"],
        many=True,
    )
    tools: Sequence[Path] = option(
        (), "a file of tool definitions that visitors may use", "FILE", many=True
    )
    quota_gb: float | None = option(
        None,
        "the most disk space that one visitor may use",
        "GB",
        otherwise=f"{EACH_GB:g}",
        flags=["--quota"],
    )
    total_quota_gb: float | None = option(
        None,
        "the most disk space that all visitors together may use",
        "GB",
        otherwise=f"{TOTAL_GB:g}",
        flags=["--total-quota"],
    )


class Demo(Command, _Sharing):
    port: int | None = option(
        None, "the port to listen on", "N", otherwise="the first free one from 8501"
    )
    no_browser: bool = option(False, "print the app's address, and do not open a browser")
    share: bool = option(
        False,
        "let other machines open the app, over HTTPS and with a password",
        otherwise="only this machine can",
    )

    def execute(self) -> int:
        given = {n: _expanded(v) for n, v in self.changed().items() if n in options_of(_Sharing)}
        if given and not self.share:
            flag = self.named(next(iter(given)))
            raise VoiceprobeError(f"{flag} is for a shared app. Add --share, or leave {flag} out.")
        from voiceprobe.demo.share.server import Sharing, serve, serve_shared

        if self.share:
            serve_shared(self.port, Sharing(**given))
        else:
            serve(self.port, opens_browser=not self.no_browser)
        return 0


def _expanded(value: object) -> Any:
    if isinstance(value, tuple):
        return [*map(_expanded, value)]
    return expanded(value) if isinstance(value, Path) else value


class Doctor(Printing):
    fetch: bool = option(False, "also download the default models and try them out")

    def execute(self) -> int:
        from voiceprobe.probes.checkup import check_machine, try_default_system

        trials = []
        if self.fetch:
            with showing_progress() as progress:
                trials.append(try_default_system(progress))
        findings = [*check_machine(), *trials]
        if self.json:
            print_json([asdict(finding) for finding in findings])
        else:
            for finding in findings:
                mark, style = _MARKS[finding.state]
                print_line(f"{mark} {finding.subject:<14}{finding.detail}", style)
        return int(any(finding.state == "broken" for finding in findings))


class Tools(Printing):
    file: str | None = argument(
        "a file of tool definitions, or an MCP server's URL",
        "FILE",
        otherwise="the built-in tools",
        kw_only=False,
        default=None,
    )
    tools: str | None = option(None, "another way to give FILE", "FILE")
    search: str = option("", "list only the tools that mention these words", "WORDS")
    full: bool = option(
        False, "in the JSON, also give each tool's domain, category, risk and examples"
    )

    def execute(self) -> int:
        from voiceprobe.probes.registries import open_registry
        from voiceprobe.tools_registry.bundled import BUNDLED_NOTICE, bundled_registry
        from voiceprobe.tools_registry.doubts import doubts_about
        from voiceprobe.tools_registry.schemas import argument_schemas, search_tools

        file = self.file or self.tools
        registry = open_registry(file) if file else bundled_registry()
        print_warnings(doubts_about(registry))
        found = search_tools(registry, self.search)
        if self.json:
            print_json([tool.to_dict() if self.full else tool.to_openai() for tool in found])
            return 0
        rows = (
            (t.name, ", ".join(argument_schemas(t)), t.domain or "", t.risk or "", t.description)
            for t in found
        )
        print_listing(["Tool", "Arguments", "Domain", "Risk", "Description"], rows)
        shown = f"{len(found)} of " if self.search else ""
        noun = "tool" if len(registry) == 1 else "tools"
        print_line(f"{shown}{len(registry):,} {noun} from {registry.source}.")
        if file is None:
            print_line(BUNDLED_NOTICE, "dim")
        return 0
