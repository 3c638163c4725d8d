"""The commands that take one request: `run`, `listen` and `mix`."""

import json
import signal
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from voiceprobe.demo.cli.flags import Printing
from voiceprobe.demo.render.console import (
    print_json,
    print_line,
    print_one_or_many,
    showing_progress,
)
from voiceprobe.probes.api import tasks
from voiceprobe.probes.options import argument, option
from voiceprobe.probes.suite.options import (
    Labelled,
    Noise,
    Systems,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.audio.clip import Clip
    from voiceprobe.probes.result import Result


class Run(Printing, tasks.OneRequest):
    keep: Path | None = option(
        None,
        "save this request, with its noise and expected call, as a test in this data set's folder",
        "DIR",
    )

    def execute(self) -> int:
        from voiceprobe.probes.authoring.save_failure import keep
        from voiceprobe.probes.side_by_side import run_each

        rules, trial, systems = self.rules_for(), self.trial(), self.announced_systems()
        kept = keep(trial.sample, trial.condition, self.keep) if self.keep else None
        with showing_progress(self.allow_download) as progress:
            coming = run_each(trial, systems, rules, progress)
            results = list(coming) if self.json else _print_results(coming)
        if self.json:
            print_one_or_many([result.to_record().to_dict() for result in results])
        if kept:
            print_line(f"{kept} Replay the set with: {kept.command}", stderr=True)
        return int(any(result.status == "error" for result in results))


class Listen(Printing, Labelled, Systems, Noise):
    microphone: str | None = option(
        None,
        "the microphone to use, as `voiceprobe doctor` lists it",
        "NAME|NUMBER",
        otherwise="this machine's usual one",
    )
    pause: float = option(0.7, "how long a silence has to last to end a command", "SECONDS")
    count: int | None = option(None, "stop after this many commands", "N", bounds=(1, None))

    def execute(self) -> int:

        signal.signal(signal.SIGTERM, signal.default_int_handler)
        heard, has_failure = 0, False
        try:
            with suppress(KeyboardInterrupt):
                for results in self._results():
                    for result in results if self.json else _print_results(results):
                        if self.json:
                            # One JSON list, written a line at a time so that it can be followed.
                            print(
                                "," if heard else "[",
                                json.dumps(result.to_record().to_dict()),
                                flush=True,
                            )
                        heard += 1
                        has_failure |= result.status == "error"
        finally:
            if self.json and heard:
                print("]")
        if self.json and not heard:
            print("[]")
        return int(has_failure)

    def _results(self) -> Iterator[Iterator["Result"]]:
        """For each utterance, every system's result."""
        from voiceprobe.probes.audio.microphone import microphone_blocks
        from voiceprobe.probes.datasets.sample import spoken_sample
        from voiceprobe.probes.live.endpointer import listen
        from voiceprobe.probes.live.listening import EarlyRun, Speculator

        tools, rules, expectation = self.registry, self.rules_for(), self.expectation
        condition, systems = self.condition, self.announced_systems()
        # A missing microphone is reported before the wait for the models.
        with microphone_blocks(self.microphone):
            pass
        with showing_progress(self.allow_download) as progress:
            for system in systems:
                # Beside others, a system that cannot load shows that in each of its results.
                with suppress(*[VoiceprobeError] * (len(systems) > 1)):
                    system.load(tools, progress)

        def announce() -> None:
            print_line("Listening. Speak a command; Ctrl-C stops.", "bold", stderr=True)

        def run_for(clip: "Clip") -> EarlyRun:
            sample = spoken_sample([clip], tools, expectation, f"utterance-{number}")
            return EarlyRun(sample, condition, systems, rules)

        number, speculator = 1, Speculator(run_for)
        utterances = listen(self.microphone, self.pause, announce, None, speculator.follow)
        with closing(speculator), closing(utterances):
            for clip in islice(utterances, self.count):
                yield (speculator.claim(clip) or run_for(clip)).results()
                number += 1


class Mix(Printing, tasks.Mix):
    out: Path = argument("the audio file to write, at 16 kHz mono", "FILE", kw_only=True)

    def execute(self) -> int:
        from voiceprobe.probes.format import levels_in_words
        from voiceprobe.probes.record import Levels
        from voiceprobe.probes.stored import as_json

        (mixed, _), condition = self.mixed(), self.condition
        levels = Levels.of(mixed)
        if self.json:
            about: dict[str, object] = {"out": str(self.out), "condition": condition.to_dict()}
            if mixed.second:
                about["second_level_db"] = mixed.second_level_db
            print_json(about | as_json(levels) | {"notes": mixed.warnings})
            return 0
        print_line(
            ", ".join(filter(None, [f"{self.out}: {condition.label}", levels_in_words(levels)]))
        )
        for warning in mixed.warnings:
            print_line(warning, "yellow")
        return 0


def _print_results(results: Iterable["Result"]) -> list["Result"]:
    """Each as it comes, then where they differ."""
    from voiceprobe.demo.render.terminal import print_blocks
    from voiceprobe.probes.findings.result import result_card, side_by_side

    printed: list[Result] = []
    for result in results:
        if printed:
            print_line("")
        print_blocks([result_card(result, with_condition=True)])
        printed.append(result)
    if len(printed) > 1 and (found := list(side_by_side(printed))):
        print_line("")
        print_blocks(found)
    return printed
