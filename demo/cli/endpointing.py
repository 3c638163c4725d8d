"""Stream commands in noise through the microphone's cutter, and see what it misses or cuts off."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import condition_options, dataset_options, probe_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import showing_progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "subject",
        nargs="?",
        default="bundled",
        metavar="AUDIO|DATASET",
        help=f"an audio file; or {dataset_options.DATASET_HELP} (default)",
    )
    parser.add_argument(
        "--tools", type=Path, metavar="FILE", help="for a data set that cannot be read without"
    )
    dataset_options.add_selection_options(parser)
    shared.add_json_option(parser)
    shared.add_yes_option(parser)
    shared.add_out_option(parser)
    parser.set_defaults(text=None, expect=None)
    group = parser.add_argument_group("the streams")
    group.add_argument(
        "--pause",
        type=float,
        metavar="SECONDS",
        help="the silence that ends a command, as in listen",
    )
    condition_options.add_grid_options(parser, group, "chart", has_rms=False)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.audio.condition import Condition
    from voiceprobe.probes.live.endpointing import DEFAULT_PAUSE_S
    from voiceprobe.probes.suite.endpointing import endpointing, findings
    from voiceprobe.probes.suite.sweep.grid import Grid, parse_snrs

    scene, levels_db = Condition(snr_method=options.snr_method), parse_snrs(options.snr)
    grid = Grid.of(options.noise, levels_db, options.seed, options.seeds, scene=scene)
    pause_s = DEFAULT_PAUSE_S if options.pause is None else options.pause
    options.subject = [options.subject]
    with showing_progress(options.yes) as progress:
        dataset = probe_options.chosen_subject(options, progress)
        run = endpointing(
            dataset, grid, pause_s=pause_s, out=shared.chosen_out(options), progress=progress
        )
    return probe_options.finish(run, options, findings)
