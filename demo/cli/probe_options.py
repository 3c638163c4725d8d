"""What the probes' subcommands share: what is probed, and how the findings are printed."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiceprobe.demo.cli import dataset_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json, print_line
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.datasets.sample import Dataset
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.runtime.progress import Progress


def add_subject_options(parser: ArgumentParser) -> None:
    """One take or a data set."""
    parser.add_argument(
        "subject",
        nargs="*",
        metavar="AUDIO|DATASET",
        help=f"audio files, as successive turns; or {dataset_options.DATASET_HELP}",
    )
    parser.add_argument("--text", help="the words of the take")
    shared.add_expect_option(parser)
    dataset_options.add_selection_options(parser)


def chosen_subject(options: Namespace, progress: "Progress") -> "Dataset":
    """Filtered and drawn. A take is a data set of one sample."""
    from voiceprobe.probes.datasets.opening import open_dataset
    from voiceprobe.probes.datasets.sample import names_audio, take_dataset
    from voiceprobe.probes.suite.evaluate import drawn

    if not (options.subject or options.text):
        raise VoiceprobeError("Give an audio file or a data set.")
    if len(options.subject) != 1 or names_audio(options.subject[0]):
        tools = shared.chosen_tools(options)
        label = shared.chosen_expectation(options, tools)
        return take_dataset([Path(name) for name in options.subject], options.text, tools, label)
    if options.text is not None or options.expect is not None:
        raise VoiceprobeError("A data set has its own words and labels. Drop --text and --expect.")
    own_tools = options.tools and shared.chosen_tools(options)
    where = dataset_options.chosen_where(options)
    dataset = open_dataset(options.subject[0], own_tools, where, progress)
    return drawn(dataset, options.limit, options.seed)


def finish(
    run: "SavedRun", options: Namespace, findings: Callable[["SavedRun"], dict[str, Any]]
) -> int:
    """Print the findings, and give the exit status."""
    from voiceprobe.demo.cli.findings_view import print_blocks
    from voiceprobe.demo.findings.catalogue import blocks_of

    if options.json:
        print_json(findings(run) | {"run": str(run.path)})
    else:
        print_blocks(blocks_of(run))
        print_line(f"\nResults are in {run.path}")
    return int(any(record.failed_to_run for record in run.records()))
