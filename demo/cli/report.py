"""Write runs' findings as one HTML file that opens offline, or their results as CSV."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from voiceprobe.demo.cli import gate_options, requirement_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json, print_line, print_warnings
from voiceprobe.tools_registry.errors import VoiceprobeError


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("runs", nargs="+", type=Path, metavar="RUN", help="runs' folders")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help="FILE.html, or FILE.csv for the results (default: report.html in the first run)",
    )
    parser.add_argument(
        "--with-recordings",
        action="store_true",
        help="include audio that may hold recorded voices (default: only synthetic audio)",
    )
    parser.add_argument(
        "--failures", type=int, metavar="N", help="the most cases in each list (default: 6)"
    )
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the results as CSV too")
    parser.add_argument(
        "--charts", type=Path, metavar="DIR", help="write every chart there, as PNG and SVG"
    )
    parser.add_argument(
        "--system",
        action="append",
        default=[],
        metavar="NAME",
        help="each system to choose among in the decision (default: all)",
    )
    shared.add_json_option(parser)
    requirement_options.add_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.demo.report.api import report
    from voiceprobe.demo.report.page import DEFAULT_FAILURES

    decision = _decision(options)
    file = report(
        options.runs,
        out=options.out,
        with_recordings=options.with_recordings,
        failures=DEFAULT_FAILURES if options.failures is None else options.failures,
        csv=options.csv,
        decision=decision,
        charts=options.charts,
    )
    status = int(gate_options.print_missed(decision["gates_missed"] if decision else []))
    if options.json:
        csv = options.csv and str(options.csv)
        written = {"file": str(file), "csv": csv, "runs": [str(run) for run in options.runs]}
        print_json(written | ({"decision": decision} if decision else {}))
        return status
    print_line(f"The {'results are' if file.suffix.lower() == '.csv' else 'report is'} in {file}")
    if options.csv:
        print_line(f"The results are in {options.csv}")
    if options.charts:
        has_any = any(options.charts.expanduser().glob("*.svg"))
        print_line(f"The charts are in {options.charts}" if has_any else "The report has no chart.")
    return status


def _decision(options: Namespace) -> dict[str, Any] | None:
    """Where none was asked for, runs that cannot be decided on are still reported."""
    from voiceprobe.probes.runs.decision.table import holds_rivals, is_a_choice
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.runtime.files import expanded

    runs = [SavedRun(expanded(path)) for path in options.runs]
    if options.system or requirement_options.asks_to_decide(options):
        return requirement_options.chosen_decision(runs, options)
    if not (is_a_choice(runs) and holds_rivals(runs)):
        return None
    try:
        return requirement_options.chosen_decision(runs, options)
    except VoiceprobeError as error:
        print_warnings([f"The report has no decision. {error}"])
        return None
