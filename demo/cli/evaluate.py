"""Send a data set through one system or several, and score it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from demo.cli import options as shared
from demo.cli.terminal import print_one_or_many, showing_progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset",
        metavar="DATASET",
        help="a folder with metadata.jsonl, a .jsonl file, or `bundled` for the demo samples",
    )
    parser.add_argument(
        "--as-text", action="store_true", help="send the written text, and not the audio: an oracle"
    )
    parser.add_argument(
        "--limit", type=int, metavar="N", help="a seeded draw of N samples, even over the tiers"
    )
    parser.add_argument(
        "--out", type=Path, metavar="RUN", help="the run's folder; the same one again resumes"
    )
    shared.add_json_option(parser)
    shared.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from demo.cli.summary_view import print_summaries
    from probes.datasets.opening import open_dataset
    from probes.experiments.evaluate import evaluate

    dataset = open_dataset(options.dataset, options.tools and shared.chosen_tools(options))
    systems = shared.chosen_systems(options, dataset.language)
    condition = shared.chosen_condition(options, options.as_text)
    with showing_progress(options.yes) as progress:
        evaluations = evaluate(
            dataset,
            systems,
            condition,
            rules=options.rules,
            limit=options.limit,
            out=options.out,
            progress=progress,
        )
    if options.json:
        print_one_or_many([evaluation.summary for evaluation in evaluations])
    else:
        print_summaries(evaluations, condition)
    return int(any(evaluation.summary["errors"] for evaluation in evaluations))
