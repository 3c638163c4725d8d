"""The commands about systems themselves: `systems`, `mcp` and `bench`."""

import json
from collections.abc import Sequence
from textwrap import indent
from typing import TYPE_CHECKING, Any, Literal, get_args

from voiceprobe.demo.cli.flags import Command, Printing
from voiceprobe.demo.render.console import (
    print_json,
    print_line,
    print_listing,
    showing_progress,
)
from voiceprobe.probes.options import argument, option
from voiceprobe.probes.suite.options import (
    Noise,
    Selection,
    SystemSettings,
    WithTools,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.systems.agents.mcp_server import ServedCall

_Baseline = Literal["defaults", "greedy", "transformers"]


class ListSystems(Printing, WithTools, SystemSettings):
    name: str | None = argument(
        "show the settings of this system", "NAME", kw_only=False, default=None
    )
    check: str | None = option(
        None,
        "check that a system (a name, a .toml file or a URL) really gets the audio and the "
        "tools, by sending it easy commands and silence",
        "NAME",
    )
    tools: str | None = option(
        None,
        "when checking a system: a file of its own tools, which the easy commands then ask for",
        "FILE",
    )

    def execute(self) -> int:
        if self.check:
            return self._check()
        if self.tools:
            raise VoiceprobeError("--tools gives the tools for --check. Give that too.")
        from voiceprobe.probes.systems.catalogue import available, user_file
        from voiceprobe.probes.systems.readiness import alternatives, in_order_of_offer, readiness

        specs = self.specs(self.name) if self.name else in_order_of_offer(available().values())
        rows = [(spec, readiness(spec)) for spec in specs]
        if self.json:
            print_json(
                [
                    spec.masked().model_dump(mode="json")
                    | {"can_run": ready.can_run, "state": ready.state}
                    | {"lacks": ready.lacks, "needs": ready.needs}
                    for spec, ready in rows
                ]
            )
            return 0
        from voiceprobe.probes.format import readiness_in_words
        from voiceprobe.probes.systems.definitions import as_toml

        print_listing(
            ["System", "Kind", "Verified with", "Here", ""],
            ((s.label, s.design, s.verified, r.state, readiness_in_words(r)) for s, r in rows),
        )
        if self.name:
            for spec, ready in rows:
                if ready.is_too_large:
                    print_line(alternatives((spec.recogniser, spec.caller), spec.device))
            print_line("\n".join(as_toml(spec.masked()) for spec in specs))
        else:
            print_line(
                "`voiceprobe systems NAME` shows one's settings, and the command that serves it."
            )
            print_line(f"Your own go in {user_file()}")
        return 0

    def _check(self) -> int:
        from voiceprobe.probes.format import answer_in_words
        from voiceprobe.probes.suite.wiring_check import check_wiring

        spec, *others = self.specs(self.check)
        if others:
            print_line(f"Checking the file's first system, {spec.name}.", stderr=True)
        tools, is_agent = self.given_tools, spec.caller.design == "agent"
        with showing_progress(self.allow_download) as progress:
            check = check_wiring(spec, progress, tools)
        if self.json:
            verdict = {"system": spec.name, "passed": check.passed, "findings": check.findings}
            uses = {"uses_audio": check.uses_audio, "uses_tools": check.uses_tools}
            trials = [
                {"sent": sent}
                | result.to_record().to_dict()
                | ({"traffic": result.prediction.prompt} if is_agent else {})
                for sent, result in check.results.items()
            ]
            print_json(verdict | uses | {"trials": trials})
        else:
            print_line(f"{spec.label}, with every aid off", "bold")
            for sent, result in check.results.items():
                print_line(f"  {sent} -> {answer_in_words(result)}")
                if is_agent and result.prediction.prompt:
                    print_line(indent(result.prediction.prompt, "    "), "dim")
            print_line("\n".join(check.findings), "green" if check.passed else "red")
        return int(not check.passed)


class Mcp(Command, WithTools):
    port: int = option(
        8765, "the port to listen on, at 127.0.0.1; 0 takes any free one", "N", bounds=(0, 65535)
    )

    def execute(self) -> int:
        from voiceprobe.probes.format import count_in_words
        from voiceprobe.probes.systems.agents.mcp_server import ToolServer

        tools = self.registry
        with ToolServer(tools, self.port, _print_served, _print_listed) as server:
            print_line(
                f"Serving {count_in_words(len(tools), 'tool')} from {tools.source} at {server.url}",
                "bold",
            )
            print_line(
                "They are simulated: nothing real happens. To score an agent that uses them, give "
                f"it mcp_port = {server.port}. Ctrl-C stops."
            )
            server.wait()
        return 0


def _print_listed(count: int) -> None:
    print_line(f"A client listed the tools ({count:,}).", "dim")


def _print_served(served: "ServedCall") -> None:
    verdict, style = ("invalid", "red") if served.problems else ("valid", "green")
    print_line(f"{verdict:7} {served.call}{'  [in a run]' if served.is_observed else ''}", style)
    for line in served.problems or [f"-> {json.dumps(served.result, ensure_ascii=False)}"]:
        print_line(f"        {line}")


class Bench(Printing, Selection, SystemSettings, Noise):
    dataset: str | None = argument(
        "the data set whose clips are timed; 16 are used, unless you set a limit",
        "DATASET",
        otherwise="the bundled short commands",
        kw_only=False,
        default=None,
    )
    system: str | None = option(
        None, "the system to time, which must use Whisper to hear", "NAME", otherwise="instant"
    )
    baseline: Sequence[_Baseline] = option(
        get_args(_Baseline),
        "what to compare with: faster-whisper as it comes (defaults), faster-whisper with greedy "
        "decoding (greedy), or Hugging Face's Whisper (transformers)",
        otherwise="all",
        many=True,
    )
    tool_count: int | None = option(
        None, "also time the system with this many tools, made by copying the ones that it has", "N"
    )

    def execute(self) -> int:
        from voiceprobe.probes.suite.speed import DEFAULT_CLIPS, measure_speed
        from voiceprobe.probes.systems.pipeline import build_system

        short = {} if self.dataset else {"tier": ["direct", "parametric"]}
        with showing_progress(self.allow_download) as progress:
            dataset = self.opened(self.dataset or "bundled", progress, self.wanted_tags or short)
            speed = measure_speed(
                dataset,
                build_system(self.specs(self.system, dataset.language)[0]),
                self.condition,
                baselines=list(dict.fromkeys(self.baseline)),
                limit=self.limit or DEFAULT_CLIPS,
                tool_count=self.tool_count,
                progress=progress,
            )
        (print_json if self.json else print_speed)(speed)
        return 0


def print_speed(speed: dict[str, Any]) -> None:
    from voiceprobe.probes.format import count_in_words

    rows = []
    for name, row in speed["rows"].items():
        errors = f"{row['word_errors']} of {row['words']} words"
        cells = (
            row["label"],
            f"{row['p50_ms']:,.0f} ms",
            f"{row['p95_ms']:,.0f} ms",
            "" if name == "system" else f"{row['ratio']:.2f}",
            "no text" if row["wer"] is None else f"{row['wer']:.1%} ({errors})",
        )
        rows.append(cells)
    print_listing(["", "p50", "p95", "Ratio", "WER"], rows)
    machine = speed["machine"]
    print_line(
        f"{count_in_words(speed['clips'], 'clip')}, "
        f"Whisper {speed['model']}, warm, on {machine['device']} with "
        f"{machine['threads']} threads. The baselines only transcribe, and have none of the "
        f"system's aids ({', '.join(speed['aids']) or 'none are on'}). A ratio is the system's "
        "p50 over the baseline's, or with more tools over that with its own."
    )
