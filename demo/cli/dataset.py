"""Say what a data set holds: its samples, its tags, and the labels that break its registry."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import dataset_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json, print_line, showing_progress
from voiceprobe.demo.count_wording import count_in_words

_VALUES_SHOWN = 12


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("dataset", metavar="DATASET", help=dataset_options.DATASET_HELP)
    parser.add_argument("--tools", type=Path, metavar="FILE", help="in place of the data set's")
    dataset_options.add_selection_options(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of --limit's draw")
    shared.add_json_option(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.datasets.contents import contents
    from voiceprobe.probes.suite.evaluate import drawn

    with showing_progress() as progress:
        dataset = dataset_options.chosen_dataset(options, progress)
    found = contents(drawn(dataset, options.limit, options.seed))
    if options.json:
        print_json(found)
        return 0
    print_line(f"{found['source']} | format: {found['format']} | rules: {found['rules']}", "bold")
    print_line(
        f"{count_in_words(found['samples'], 'sample')}: {found['with_audio']} with audio, "
        f"{found['with_text']} with text, {found['labelled']} labelled."
    )
    if missing := found["missing_audio"]:
        sample_id, file = next(iter(missing.items()))
        lacking = count_in_words(len(missing), "sample")
        print_line(f"Audio is missing for {lacking}. The first is {sample_id}: {file}", "yellow")
    for tag, counts in found["tags"].items():
        shown = [f"{value[:40]} ({n})" for value, n in list(counts.items())[:_VALUES_SHOWN]]
        more = len(counts) - len(shown)
        print_line(f"{tag}: {', '.join(shown)}" + f" and {more} more" * (more > 0))
    for note in found["notes"]:
        print_line(note, "yellow")
    print_untested(found["untested"])
    faulty = len(found["faulty_labels"])
    print_line(
        f"{faulty} {'label breaks' if faulty == 1 else 'labels break'} the registry.", "bold"
    )
    for sample_id, faults in found["faulty_labels"].items():
        print_line(f"{sample_id}: {' '.join(faults)}")
    return 0


def print_untested(untested: dict[str, list[str]]) -> None:
    for kind, names in untested.items():
        if names:
            more = len(names) - _VALUES_SHOWN
            shown = ", ".join(names[:_VALUES_SHOWN]) + f" and {more} more" * (more > 0)
            print_line(f"{kind.capitalize()} with no test ({len(names)}): {shown}")
