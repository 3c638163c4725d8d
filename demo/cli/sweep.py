"""Turn the noise up step by step, on one take or a data set, and see where accuracy falls."""

from argparse import ArgumentParser, Namespace

from voiceprobe.demo.cli import (
    cluster_options,
    condition_options,
    dataset_options,
    gate_options,
    probe_options,
)
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_warnings, showing_progress


def add_options(parser: ArgumentParser) -> None:
    probe_options.add_subject_options(parser)
    shared.add_json_option(parser)
    gate_options.add_floor_options(parser)
    group = parser.add_argument_group("the sweep")
    condition_options.add_grid_options(parser, group, "curve")
    group.add_argument(
        "--preset",
        choices=("paper",),
        help="Audio2Tool's ablation at +15, +5 and -5 dB, with our synthetic babble, hvac and "
        "impulsive for its recordings, unless --noise gives your own",
    )
    cabins = parser.add_argument_group("your own cabin, in place of --noise and --snr")
    cabins.add_argument(
        "--cabin",
        action="append",
        default=[],
        metavar="NAME=FILE",
        help="a recording that is added at its own level, as in parked=a.wav; repeat it for a "
        "step each",
    )
    cabins.add_argument(
        "--speech-level",
        metavar="FILE|DBFS",
        help="a recording of somebody speaking through the same microphone at the same gain, or "
        "a level such as -26",
    )
    condition_options.add_scene_options(parser)
    dataset_options.add_run_options(parser)
    cluster_options.add_cluster_option(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.audio.condition import Condition
    from voiceprobe.probes.runs.comparison import RunComparison, Side
    from voiceprobe.probes.suite.evaluate import warnings_before
    from voiceprobe.probes.suite.sweep import Grid, findings, sweep
    from voiceprobe.probes.suite.sweep.cabins import parse_steps
    from voiceprobe.probes.suite.sweep.grid import parse_snrs

    floor = gate_options.chosen_floor(options)
    scene = condition_options.with_scene(Condition(snr_method=options.snr_method), options)
    levels_db = parse_snrs(options.snr)
    grid = Grid.of(
        options.noise,
        levels_db,
        options.seed,
        options.seeds,
        options.preset,
        scene,
        parse_steps(options.cabin),
        options.speech_level,
    )
    cluster = cluster_options.chosen_cluster(options)
    with showing_progress(options.yes) as progress:
        dataset = probe_options.chosen_subject(options, progress)
        systems = shared.chosen_systems(options, dataset.language)
        print_warnings(warnings_before(dataset, systems))
        run = sweep(
            dataset,
            systems,
            grid,
            rules=options.rules,
            out=shared.chosen_out(options),
            pacing=dataset_options.chosen_pacing(options),
            cluster=cluster,
            is_gated=floor is not None,
            progress=progress,
        )
    status = probe_options.finish(run, options, findings)
    for side in (Side(run, system.spec.name) for system in systems if floor):
        status |= gate_options.print_missed(RunComparison(side, side).gates_missed(floor, False))
    return status
