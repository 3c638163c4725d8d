"""The options of the subcommands that take a data set."""

from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from voiceprobe.demo.cli import options as shared

if TYPE_CHECKING:
    from voiceprobe.probes.datasets.sample import Dataset
    from voiceprobe.probes.datasets.selection import Where
    from voiceprobe.probes.execution.batching import Pacing
    from voiceprobe.probes.runtime.progress import Progress

DATASET_HELP = (
    "a data set or a public benchmark as downloaded, a table, a folder of recordings, "
    "hf://owner/name, or `bundled` for the demo samples"
)


def add_selection_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--limit", type=int, metavar="N", help="a seeded draw of N samples, even over the tiers"
    )
    parser.add_argument(
        "--where",
        action="append",
        default=[],
        metavar="TAG=VALUES",
        help="only samples with one of these values, as in tier=1,2 or tool=setAlarm",
    )


def add_breakdown_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--by",
        action="append",
        default=[],
        metavar="TAG",
        help="break the figures down by a tag, such as domain, tool, speaker or accent",
    )


def add_run_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the run")
    shared.add_out_option(group)
    group.add_argument(
        "--batch",
        type=int,
        metavar="N",
        help="samples that a local model gets at once (default: 1, or several on a GPU)",
    )
    group.add_argument(
        "--in-flight",
        type=int,
        metavar="N",
        help="requests that a server gets at once (default 4; 1 times every sample)",
    )


def chosen_where(options: Namespace) -> "Where":
    from voiceprobe.probes.datasets.selection import parse_where

    return parse_where(options.where)


def chosen_pacing(options: Namespace) -> "Pacing":
    from voiceprobe.probes.execution.batching import Pacing

    return Pacing(options.batch, options.in_flight)


def chosen_dataset(options: Namespace, progress: "Progress", is_filtered: bool = True) -> "Dataset":
    from voiceprobe.probes.datasets.opening import open_dataset

    tools = options.tools and shared.chosen_tools(options)
    return open_dataset(
        options.dataset, tools, chosen_where(options) if is_filtered else None, progress
    )
