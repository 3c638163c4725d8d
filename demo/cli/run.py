"""Send one request through a system, and check its calls."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from demo.cli import options as shared
from demo.cli.terminal import print_json, showing_progress
from tools_registry.errors import VoiceprobeError


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "audio", nargs="*", type=Path, metavar="AUDIO", help="several files are successive turns"
    )
    parser.add_argument("--text", help="type the request instead")
    shared.add_expect_option(parser)
    shared.add_json_option(parser)
    shared.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from demo.cli.result_view import print_result
    from probes.datasets.adhoc import spoken_sample, typed_sample
    from probes.trial import prepare, run_prepared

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
    trial = prepare(sample, shared.chosen_condition(options, as_text=is_typed))
    with showing_progress() as progress:
        result = run_prepared(trial, shared.chosen_system(options), rules, progress)
    if options.json:
        print_json(result.to_record())
    else:
        print_result(result)
    return int(result.status == "error")
