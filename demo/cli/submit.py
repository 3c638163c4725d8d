"""Write a run's answers as the Audio2Tool leaderboard's JSON Lines."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json, print_line, print_warnings


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("run", type=Path, metavar="RUN", help="a run's folder")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="default: submission.jsonl in the run's folder"
    )
    parser.add_argument("--system", metavar="NAME", help="which one, if the run has several")
    parser.add_argument(
        "--dataset", metavar="DATASET", help="whose ids must be covered (default: the run's own)"
    )
    shared.add_json_option(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.datasets.opening import open_dataset
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.suite.submission import submission, write_submission

    run = SavedRun(options.run)
    out = options.out or run.path / "submission.jsonl"
    written = submission(run, options.system, options.dataset and open_dataset(options.dataset))
    write_submission(written, out, run)
    print_warnings(written.warnings)
    if options.json:
        found = {"missing": written.missing, "cut": written.cut, "warnings": written.warnings}
        print_json({"file": str(out), "samples": len(written.lines), **found})
    else:
        print_line(f"{len(written.lines)} answers are in {out}")
    return 0
