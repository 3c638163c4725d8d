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
        None, "the address to listen on (default: 0.0.0.0, all of this machine's)", "ADDRESS"
    )
    names: Sequence[str] = option(
        (),
        "what visitors type to reach this machine; repeatable",
        "HOSTNAME",
        flags=["--name"],
        many=True,
    )
    cert_file: Path | None = option(
        None, "in PEM format (default: a self-signed one)", "FILE", flags=["--cert"]
    )
    key_file: Path | None = option(None, "the certificate's private key", "FILE", flags=["--key"])
    password_file: Path | None = option(
        None, "holds the password (default: VOICEPROBE_PASSWORD, or one made and printed)", "FILE"
    )
    datasets: Sequence[Path] = option(
        (), "a data set to offer to visitors; repeatable", "PATH", flags=["--dataset"], many=True
    )
    systems: Sequence[str] = option(
        (),
        "a system to load and offer to visitors, who may then spend its key; repeatable",
        "NAME",
        flags=["--system"],
        many=True,
    )
    tools: Sequence[Path] = option(
        (), "a tool registry to offer to visitors; repeatable", "FILE", many=True
    )
    quota_gb: float | None = option(
        None, f"the most that one visitor may store (default: {EACH_GB:g})", "GB", flags=["--quota"]
    )
    total_quota_gb: float | None = option(
        None,
        f"the most that all visitors together may store (default: {TOTAL_GB:g})",
        "GB",
        flags=["--total-quota"],
    )


class Demo(Command, _Sharing):
    port: int | None = option(None, "to listen on (default: the first free one from 8501)", "N")
    no_browser: bool = option(False, "only print the address")
    share: bool = option(
        False, "serve other machines, over HTTPS and behind a password (default: 127.0.0.1 alone)"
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
    fetch: bool = option(False, "download the default models and try them out")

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
        "or an MCP server's URL (default: the bundled registry)",
        "FILE",
        kw_only=False,
        default=None,
    )
    tools: str | None = option(None, "the same as FILE", "FILE")
    search: str = option("", "only tools with these words", "WORDS")
    full: bool = option(False, "with --json, add domain, category, risk and examples")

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
