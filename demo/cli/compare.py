"""Show what changed between two runs, or which of any number of systems to ship."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from voiceprobe.demo.cli import gate_options, requirement_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.runs.saved import SavedRun


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "runs",
        nargs="+",
        type=Path,
        metavar="RUN",
        help="an earlier and a later run, or one that holds two systems; for a decision, any "
        "number of runs of eval, score, sweep, false-actions and latency",
    )
    parser.add_argument(
        "--system",
        action="append",
        default=[],
        metavar="NAME",
        help="where a run holds several: once for both sides, or twice for one each; for a "
        "decision, each system to choose among (default: all)",
    )
    shared.add_json_option(parser)
    gate_options.add_floor_options(parser)
    parser.add_argument(
        "--fail-on-regression",
        action="store_true",
        help="exit with 1 if a sample was right before, and is now wrong, failed or missing",
    )
    requirement_options.add_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.demo.cli.findings_view import print_blocks
    from voiceprobe.demo.findings.comparison import blocks_from
    from voiceprobe.probes.runs.comparison import RunComparison, sides_of
    from voiceprobe.probes.runs.decision.table import is_a_choice
    from voiceprobe.probes.runs.saved import SavedRun

    floor = gate_options.chosen_floor(options)
    runs = [SavedRun(path) for path in options.runs]
    if requirement_options.asks_to_decide(options) or is_a_choice(runs, options.system):
        return _decide(runs, options)
    before, after = runs[0], runs[1] if len(runs) > 1 else None
    comparison = RunComparison(*sides_of(before, after, options.system))
    missed = comparison.gates_missed(floor, options.fail_on_regression)
    if options.json:
        print_json(comparison.findings() | {"gates_missed": missed})
    else:
        print_blocks(blocks_from(comparison))
    return int(gate_options.print_missed(missed))


def _decide(runs: list["SavedRun"], options: Namespace) -> int:
    from voiceprobe.demo.cli.findings_view import print_blocks
    from voiceprobe.demo.findings.decision import blocks

    if options.fail_under is not None or options.fail_on_regression:
        raise VoiceprobeError(
            "--fail-under and --fail-on-regression are for a before and an after. Give two runs, "
            "or name two systems with --system, and no requirement."
        )
    decision = requirement_options.chosen_decision(runs, options)
    if options.json:
        print_json(decision)
    else:
        print_blocks(blocks(decision, runs))
    return int(gate_options.print_missed(decision["gates_missed"]))
