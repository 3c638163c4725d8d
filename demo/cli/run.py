"""Send one request through one system or several, and check the calls."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import condition_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_line, print_one_or_many, showing_progress
from voiceprobe.tools_registry.errors import VoiceprobeError


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "audio", nargs="*", type=Path, metavar="AUDIO", help="several files are successive turns"
    )
    parser.add_argument("--text", help="type the request instead")
    shared.add_expect_option(parser)
    parser.add_argument(
        "--keep",
        type=Path,
        metavar="DIR",
        help="add the take, its condition and --expect to this data set of your own",
    )
    shared.add_json_option(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.demo.cli.result_view import print_results
    from voiceprobe.probes.authoring.save_failure import keep
    from voiceprobe.probes.datasets.sample import spoken_sample, typed_sample
    from voiceprobe.probes.side_by_side import run_each
    from voiceprobe.probes.trial import prepare

    is_typed = options.text is not None
    if is_typed == bool(options.audio):
        raise VoiceprobeError("Give either audio files or --text.")
    tools, rules = shared.chosen_tools(options), shared.chosen_rules(options)
    expectation = shared.chosen_expectation(options, tools)
    sample = (
        typed_sample(options.text, tools, expectation)
        if is_typed
        else spoken_sample(options.audio, tools, expectation)
    )
    trial = prepare(sample, condition_options.chosen_condition(options, as_text=is_typed))
    systems = shared.chosen_systems(options)
    kept = keep(sample, trial.condition, options.keep) if options.keep else None
    with showing_progress(options.yes) as progress:
        coming = run_each(trial, systems, rules, progress)
        results = list(coming) if options.json else print_results(coming)
    if options.json:
        print_one_or_many([result.to_record().to_dict() for result in results])
    if kept:
        print_line(f"{kept} Replay the set with: {kept.command}", stderr=True)
    return int(any(result.status == "error" for result in results))
