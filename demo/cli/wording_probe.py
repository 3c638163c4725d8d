"""Reword labelled commands: corrections, hesitations, rambling, sound-alikes, missing values."""

from argparse import ArgumentParser, Namespace

from voiceprobe.demo.cli import condition_options, dataset_options, probe_options, voice_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import showing_progress


def add_options(parser: ArgumentParser) -> None:
    probe_options.add_subject_options(parser)
    shared.add_json_option(parser)
    group = parser.add_argument_group("variants")
    group.add_argument(
        "--variant",
        action="append",
        default=[],
        metavar="KIND",
        help="correction, hesitation, rambling, sound-alike or ambiguity; repeatable "
        "(default: all)",
    )
    group.add_argument(
        "--must-state",
        action="append",
        default=[],
        metavar="TOOL.ARG",
        help="a value that a speaker has to give, though its tool does not require it; repeatable",
    )
    group.add_argument("--as-text", action="store_true", help="send the words, and speak nothing")
    voice_options.add_voice_options(parser)
    dataset_options.add_run_options(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.suite.wording.analysis import findings
    from voiceprobe.probes.suite.wording.probe import probe

    condition = condition_options.chosen_condition(options, options.as_text)
    with showing_progress(options.yes) as progress:
        dataset = probe_options.chosen_subject(options, progress)
        run = probe(
            dataset,
            shared.chosen_systems(options),
            condition,
            kinds=options.variant,
            must_state=options.must_state,
            synthesis=voice_options.chosen_synthesis(options),
            rules=options.rules,
            out=shared.chosen_out(options),
            pacing=dataset_options.chosen_pacing(options),
            progress=progress,
        )
    return probe_options.finish(run, options, findings)
