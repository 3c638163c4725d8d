"""Time systems warm, one request at a time, and measure each one's peak memory."""

from argparse import ArgumentParser, Namespace

from voiceprobe.demo.cli import condition_options, dataset_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.probe_options import finish
from voiceprobe.demo.cli.terminal import showing_progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("dataset", metavar="DATASET", help=dataset_options.DATASET_HELP)
    dataset_options.add_selection_options(parser)
    shared.add_out_option(parser)
    shared.add_json_option(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.suite.latency import DEFAULT_LIMIT, findings, measure_latency

    condition = condition_options.chosen_condition(options)
    with showing_progress(options.yes) as progress:
        dataset = dataset_options.chosen_dataset(options, progress)
        run = measure_latency(
            dataset,
            shared.chosen_systems(options, dataset.language),
            condition,
            rules=options.rules,
            limit=DEFAULT_LIMIT if options.limit is None else options.limit,
            out=shared.chosen_out(options),
            progress=progress,
        )
    return finish(run, options, findings)
