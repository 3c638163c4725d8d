"""Time a cascade beside the usual ways of running its Whisper model."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from voiceprobe.demo.cli import condition_options, dataset_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import console, literal, print_json, print_line, showing_progress
from voiceprobe.demo.count_wording import count_in_words

_BASELINES = ("defaults", "greedy", "transformers")
_SHORT_COMMANDS = "tier=direct,parametric"


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset",
        nargs="?",
        metavar="DATASET",
        help="the clips to time (default: the bundled short commands); 16 unless --limit says",
    )
    parser.add_argument("--system", metavar="NAME", help="a Whisper cascade (default instant)")
    parser.add_argument("--tools", type=Path, metavar="FILE", help="a tool registry")
    parser.add_argument(
        "--baseline",
        action="append",
        choices=_BASELINES,
        help="time only this baseline; repeat it for several (default: all three)",
    )
    parser.add_argument(
        "--tool-count",
        type=int,
        metavar="N",
        help="also time the system with the registry grown to N tools by copies",
    )
    dataset_options.add_selection_options(parser)
    shared.add_json_option(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_settings(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.suite.speed.measuring import DEFAULT_CLIPS, measure_speed

    if options.dataset is None:
        options.dataset, options.where = "bundled", options.where or [_SHORT_COMMANDS]
    options.system = options.system and [options.system]
    with showing_progress(options.yes) as progress:
        dataset = dataset_options.chosen_dataset(options, progress)
        speed = measure_speed(
            dataset,
            shared.chosen_systems(options, dataset.language)[0],
            condition_options.chosen_condition(options),
            baselines=list(dict.fromkeys(options.baseline or _BASELINES)),
            limit=DEFAULT_CLIPS if options.limit is None else options.limit,
            tool_count=options.tool_count,
            progress=progress,
        )
    if options.json:
        print_json(speed)
    else:
        print_speed(speed)
    return 0


def print_speed(speed: dict[str, Any]) -> None:
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("")
    for heading in "p50", "p95", "Ratio", "WER":
        table.add_column(literal(heading), justify="right")
    for name, row in speed["rows"].items():
        errors = f"{row['word_errors']} of {row['words']} words"
        cells = (
            row["label"],
            f"{row['p50_ms']:,.0f} ms",
            f"{row['p95_ms']:,.0f} ms",
            "" if name == "system" else f"{row['ratio']:.2f}",
            "no text" if row["wer"] is None else f"{row['wer']:.1%} ({errors})",
        )
        table.add_row(*map(literal, cells))
    console().print(table)
    machine = speed["machine"]
    print_line(
        f"{count_in_words(speed['clips'], 'clip')}, "
        f"Whisper {speed['model']}, warm, on {machine['device']} with "
        f"{machine['threads']} threads. The baselines only transcribe, and have none of the "
        f"system's aids ({', '.join(speed['aids']) or 'none are on'}). A ratio is the system's "
        "p50 over the baseline's, or with more tools over that with its own."
    )
