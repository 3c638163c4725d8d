"""The options by which `compare` and `report` choose among systems."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from voiceprobe.probes.runs.decision.requirements import Requirements
    from voiceprobe.probes.runs.saved import SavedRun


def add_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the decision")
    group.add_argument(
        "--decide", action="store_true", help="choose a system; each option below implies it"
    )
    group.add_argument("--min-accuracy", metavar="FRACTION", help="exact match, as 0.9 or 90%%")
    group.add_argument(
        "--at-noise",
        metavar="NAME",
        help="the noise that accuracy is read at: a kind, a recording or a cabin's name "
        "(default: none added)",
    )
    group.add_argument("--at-snr", type=float, metavar="DB", help="its level, if runs have several")
    group.add_argument("--max-p95-ms", type=float, metavar="MS", help="from a run of `latency`")
    group.add_argument(
        "--max-memory-gb",
        type=float,
        metavar="GB",
        help="peak RAM and GPU, from a run of `latency`",
    )
    group.add_argument(
        "--max-false-actions", metavar="FRACTION", help="from a run of `false-actions`, as 5%%"
    )
    group.add_argument(
        "--price",
        action="append",
        default=[],
        metavar="NAME=PRICE",
        help="a system's price, as NAME=0.002/command, NAME=1.20/hour (of the machine) or "
        "NAME=0.06/minute (of audio); repeat it for several",
    )


def asks_to_decide(options: Namespace) -> bool:
    return bool(options.decide or options.price) or not _requirements(options).is_empty


def chosen_decision(runs: Sequence["SavedRun"], options: Namespace) -> dict[str, Any]:
    from voiceprobe.probes.runs.decision.requirements import Prices
    from voiceprobe.probes.runs.decision.table import decide

    return decide(runs, _requirements(options), Prices.parse(options.price), options.system)


def _requirements(options: Namespace) -> "Requirements":
    from voiceprobe.probes.runs.decision.requirements import Requirements

    return Requirements(
        options.min_accuracy,
        options.at_noise,
        options.at_snr,
        options.max_p95_ms,
        options.max_memory_gb,
        options.max_false_actions,
    )
