"""Try a command in many voices: accuracy by speaker, human and synthetic apart."""

from argparse import ArgumentParser, Namespace

from voiceprobe.demo.cli import condition_options, dataset_options, probe_options, voice_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import showing_progress


def add_options(parser: ArgumentParser) -> None:
    probe_options.add_subject_options(parser)
    shared.add_json_option(parser)
    voice_options.add_voice_options(parser).add_argument(
        "--rate",
        type=float,
        action="append",
        metavar="TIMES",
        help="a speaking rate from 0.5 to 2; repeatable (default: 0.8, 1 and 1.25)",
    )
    dataset_options.add_run_options(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.suite.voices import findings, probe

    condition = condition_options.chosen_condition(options)
    with showing_progress(options.yes) as progress:
        dataset = probe_options.chosen_subject(options, progress)
        run = probe(
            dataset,
            shared.chosen_systems(options, dataset.language),
            condition,
            synthesis=voice_options.chosen_synthesis(options),
            rates=options.rate or (),
            rules=options.rules,
            out=shared.chosen_out(options),
            pacing=dataset_options.chosen_pacing(options),
            progress=progress,
        )
    return probe_options.finish(run, options, findings)
