"""Send a data set through a system, and score it."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from demo.cli import options as shared
from demo.cli.terminal import print_json, showing_progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset",
        metavar="DATASET",
        help="a folder with metadata.jsonl, a .jsonl file, or `bundled` for the demo samples",
    )
    parser.add_argument(
        "--as-text", action="store_true", help="send the written text, and not the audio"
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
    from demo.cli.summary_view import print_summary
    from probes.datasets.opening import open_dataset
    from probes.experiments.evaluate import evaluate

    dataset = open_dataset(options.dataset, options.tools and shared.chosen_tools(options))
    system = shared.chosen_system(options, dataset.language)
    condition = shared.chosen_condition(options, options.as_text)
    with showing_progress() as progress:
        evaluation = evaluate(
            dataset,
            system,
            condition,
            rules=options.rules,
            limit=options.limit,
            out=options.out,
            progress=progress,
        )
    if options.json:
        print_json(evaluation.summary)
    else:
        print_summary(evaluation, system.spec, condition)
    return int(evaluation.summary["errors"] > 0)
