"""The options that make a subcommand a gate in CI."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from voiceprobe.demo.cli.terminal import print_line
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.runs.gates import Floor


def add_floor_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--fail-under", metavar="FRACTION", help="exit with 1 under this figure, as 0.9 or 90%%"
    )
    parser.add_argument(
        "--metric",
        choices=("exact_match", "tool_accuracy", "param_f1"),
        help="the figure that --fail-under reads (default exact_match)",
    )


def chosen_floor(options: Namespace) -> "Floor | None":
    from voiceprobe.probes.runs.gates import DEFAULT_METRIC, Floor

    if options.fail_under is not None:
        return Floor.of(options.fail_under, options.metric or DEFAULT_METRIC)
    if options.metric:
        raise VoiceprobeError("--metric chooses the figure for --fail-under. Give that too.")
    return None


def misses_floor(floor: "Floor | None", summaries: Iterable[Mapping[str, Any]]) -> bool:
    """Whether any system does, after saying why."""
    return print_missed(filter(None, map(floor.missed_by, summaries))) if floor else False


def print_missed(reasons: Iterable[str]) -> bool:
    listed = list(reasons)
    for reason in listed:
        print_line(f"Gate missed: {reason}", "red", stderr=True)
    return bool(listed)
