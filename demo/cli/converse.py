"""Hold a scripted conversation with one system or several, and score each turn."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import condition_options, probe_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_warnings, showing_progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset",
        metavar="DATASET",
        help="an Audio Arena set as downloaded, or a data set whose rows name their conversation",
    )
    parser.add_argument(
        "--mode",
        choices=("continuous", "rehydrated"),
        default="continuous",
        help="the history is the system's own (default), or the gold one at every turn",
    )
    parser.add_argument(
        "--as-text", action="store_true", help="send the written text, and not the audio: an oracle"
    )
    parser.add_argument("--limit", type=int, metavar="N", help="only the first N turns")
    shared.add_out_option(parser)
    shared.add_json_option(parser)
    group = parser.add_argument_group("Audio Arena's sets")
    group.add_argument(
        "--speaker", metavar="NAME", help="a human reading in real_audio, such as person1"
    )
    group.add_argument(
        "--audio-only", action="store_true", help="the turns without their text: hard_turns.json"
    )
    group.add_argument(
        "--preamble",
        type=Path,
        metavar="FILE",
        help="the system prompt's opening, with today's date, which the published files lack",
    )
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.datasets.readers.audio_arena import Variant
    from voiceprobe.probes.suite.conversation.findings import findings
    from voiceprobe.probes.suite.conversation.running import (
        conversation_warnings,
        converse,
        open_conversations,
    )
    from voiceprobe.tools_registry.io.text_files import read_text

    condition = condition_options.chosen_condition(options, options.as_text)
    preamble = options.preamble and read_text(options.preamble)
    variant = Variant(options.speaker, options.audio_only, preamble)
    with showing_progress(options.yes) as progress:
        tools = options.tools and shared.chosen_tools(options)
        dataset = open_conversations(options.dataset, tools, variant, progress)
        systems = shared.chosen_systems(options, dataset.language)
        warnings = conversation_warnings(dataset, systems, options.as_text)
        print_warnings(warnings)
        run = converse(
            dataset,
            systems,
            condition,
            mode=options.mode,
            rules=options.rules,
            limit=options.limit,
            out=shared.chosen_out(options),
            progress=progress,
        )
    return probe_options.finish(run, options, lambda run: findings(run) | {"warnings": warnings})
