"""Send a data set through one system or several, and score it."""

from argparse import ArgumentParser, Namespace

from voiceprobe.demo.cli import cluster_options, condition_options, dataset_options, gate_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_one_or_many, print_warnings, showing_progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("dataset", metavar="DATASET", help=dataset_options.DATASET_HELP)
    parser.add_argument(
        "--as-text", action="store_true", help="send the written text, and not the audio: an oracle"
    )
    dataset_options.add_selection_options(parser)
    dataset_options.add_breakdown_option(parser)
    shared.add_json_option(parser)
    gate_options.add_floor_options(parser)
    dataset_options.add_run_options(parser)
    cluster_options.add_cluster_option(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.demo.cli.summary_view import print_summaries
    from voiceprobe.probes.suite.evaluate import evaluate, warnings_before

    floor = gate_options.chosen_floor(options)
    condition = condition_options.chosen_condition(options, options.as_text)
    cluster = cluster_options.chosen_cluster(options)
    with showing_progress(options.yes) as progress:
        dataset = dataset_options.chosen_dataset(options, progress)
        systems = shared.chosen_systems(options, dataset.language)
        warnings = warnings_before(dataset, systems, options.limit, condition.seed, options.as_text)
        print_warnings(warnings)
        evaluations = evaluate(
            dataset,
            systems,
            condition,
            rules=options.rules,
            limit=options.limit,
            out=shared.chosen_out(options),
            by=options.by,
            pacing=dataset_options.chosen_pacing(options),
            cluster=cluster,
            is_gated=floor is not None,
            progress=progress,
        )
    if options.json:
        print_one_or_many([each.summary | {"warnings": warnings} for each in evaluations])
    else:
        print_summaries(evaluations, options.by)
    is_missed = gate_options.misses_floor(floor, [each.summary for each in evaluations])
    return int(is_missed or any(evaluation.summary["errors"] for evaluation in evaluations))
