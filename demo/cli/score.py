"""Score predictions that were made elsewhere, or a run under other rules. No model runs."""

import gc
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiceprobe.demo.cli import dataset_options, gate_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_one_or_many, print_warnings, showing_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.suite.evaluate import Evaluation


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset", metavar="DATASET|RUN", help=f"{dataset_options.DATASET_HELP}; or a run's folder"
    )
    parser.add_argument(
        "predictions",
        nargs="?",
        type=Path,
        metavar="PREDICTIONS",
        help='lines of {"sample_id", "prediction"}; leave it out to score a run again',
    )
    parser.add_argument("--rules", metavar="NAME", help="default: the data set's or the run's own")
    parser.add_argument("--tools", type=Path, metavar="FILE", help="in place of the data set's")
    parser.add_argument("--out", type=Path, metavar="RUN", help="save the results as a run")
    shared.add_fresh_option(parser)
    dataset_options.add_selection_options(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of --limit's draw")
    dataset_options.add_breakdown_option(parser)
    shared.add_json_option(parser)
    gate_options.add_floor_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.demo.cli.summary_view import print_summaries

    floor = gate_options.chosen_floor(options)
    evaluations = _score_run(options) if options.predictions is None else _score_file(options)
    if options.json:
        print_one_or_many([evaluation.summary for evaluation in evaluations])
    else:
        print_summaries(evaluations, options.by)
    summaries = [evaluation.summary for evaluation in evaluations]
    if floor and options.predictions is None:
        summaries = _with_gaps(Path(options.dataset), summaries)
    return int(gate_options.misses_floor(floor, summaries))


def _with_gaps(path: Path, summaries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    from voiceprobe.probes.runs.gates import results_lacking
    from voiceprobe.probes.runs.saved import SavedRun

    run = SavedRun(path)
    return [s | {"lacking": results_lacking(run, s["system"], s["samples"])} for s in summaries]


def _score_file(options: Namespace) -> list["Evaluation"]:
    from voiceprobe.probes.suite.score import score

    with showing_progress() as progress:
        # Unfiltered, so that a prediction outside the filter is not taken for an unknown id.
        dataset = dataset_options.chosen_dataset(options, progress, is_filtered=False)
        print_warnings(dataset.notes)
        # The samples last as long as this command, so the collector need not search them again.
        gc.freeze()
        scored = score(
            dataset,
            options.predictions,
            rules=options.rules,
            where=dataset_options.chosen_where(options),
            limit=options.limit,
            seed=options.seed,
            by=options.by,
            out=shared.chosen_out(options),
            progress=progress,
        )
    return [scored]


def _score_run(options: Namespace) -> list["Evaluation"]:
    from voiceprobe.probes.runs.folder import RunFolder
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.suite.score import rescore_run

    path = Path(options.dataset)
    if not RunFolder(path).exists:
        raise VoiceprobeError(f"{path} is not a run's folder. Give PREDICTIONS to score after it.")
    if options.tools or options.where or options.limit is not None:
        raise VoiceprobeError(
            "A run is scored whole, with its own tools. Leave out --tools, --where and --limit, "
            "or give its data set and its results.jsonl."
        )
    run = SavedRun(path)
    return rescore_run(run, rules=options.rules, by=options.by, out=shared.chosen_out(options))
