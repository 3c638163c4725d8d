"""Listen to this machine's microphone, and check each command as it is spoken."""

import json
import signal
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from typing import TYPE_CHECKING

from voiceprobe.demo.cli import condition_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_line, showing_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.audio.clip import Clip
    from voiceprobe.probes.result import Result


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--microphone", metavar="NAME|NUMBER", help="one of those that `voiceprobe doctor` lists"
    )
    parser.add_argument(
        "--pause",
        type=float,
        default=0.7,
        metavar="SECONDS",
        help="the quiet that ends a command (default 0.7)",
    )
    parser.add_argument("--count", type=int, metavar="N", help="stop after N commands")
    shared.add_expect_option(parser)
    shared.add_json_option(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.demo.cli.result_view import print_results

    if options.count is not None and options.count < 1:
        raise VoiceprobeError(f"--count must be 1 or more, not {options.count}.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    heard, has_failure = 0, False
    try:
        with suppress(KeyboardInterrupt):
            for results in _results(options):
                for result in results if options.json else print_results(results):
                    if options.json:
                        # One JSON list, written a line at a time so that it can be followed.
                        print(
                            "," if heard else "[",
                            json.dumps(result.to_record().to_dict()),
                            flush=True,
                        )
                    heard += 1
                    has_failure |= result.status == "error"
    finally:
        if options.json and heard:
            print("]")
    if options.json and not heard:
        print("[]")
    return int(has_failure)


def _results(options: Namespace) -> Iterator[Iterator["Result"]]:
    """For each utterance, every system's result."""
    from voiceprobe.probes.audio.microphone import microphone_blocks
    from voiceprobe.probes.datasets.sample import spoken_sample
    from voiceprobe.probes.live.endpointing import listen
    from voiceprobe.probes.live.speculation import EarlyRun, Speculator

    tools, rules = shared.chosen_tools(options), shared.chosen_rules(options)
    expectation = shared.chosen_expectation(options, tools)
    condition, systems = condition_options.chosen_condition(options), shared.chosen_systems(options)
    # A missing microphone is reported before the wait for the models.
    with microphone_blocks(options.microphone):
        pass
    with showing_progress(options.yes) as progress:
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
    utterances = listen(options.microphone, options.pause, announce, None, speculator.follow)
    with closing(speculator), closing(utterances):
        for clip in islice(utterances, options.count):
            yield (speculator.claim(clip) or run_for(clip)).results()
            number += 1
