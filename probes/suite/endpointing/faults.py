"""What the cutter did wrong, given where the speech truly was."""

from collections.abc import Sequence
from typing import Literal

from voiceprobe.probes.suite.endpointing.stream import Utterance

Fault = Literal[
    "nothing_caught", "start_lost", "end_lost", "split", "never_ended", "false_start", "own_pause"
]

GROUPS: dict[str, tuple[Fault, ...]] = {
    "missed_start": ("nothing_caught", "start_lost"),
    "early_cut": ("end_lost", "split"),
    "never_ended": ("never_ended",),
    "false_start": ("false_start",),
}
"""`own_pause` is in none, as it is the speaker's doing."""
TOLERANCE_S = 0.05
"""Two frames may be lost, since the true bounds are no sharper."""
EARLY_START_S = 1.0
"""Well beyond the pre-roll and a breath."""


def with_speech(utterances: Sequence[Utterance], start_s: float, end_s: float) -> list[Utterance]:
    return [u for u in utterances if min(u.end_s, end_s) - max(u.start_s, start_s) > TOLERANCE_S]


def faults_of(
    utterances: Sequence[Utterance], start_s: float, end_s: float, parts_in_quiet: int
) -> list[Fault]:
    """A command in no more parts than it has in quiet was split by its speaker's own pause."""
    parts = with_speech(utterances, start_s, end_s)
    happened: dict[Fault, bool] = {
        "nothing_caught": not parts,
        "start_lost": bool(parts) and parts[0].start_s > start_s + TOLERANCE_S,
        "end_lost": bool(parts) and parts[-1].end_s < end_s - TOLERANCE_S,
        "split": len(parts) > max(parts_in_quiet, 1),
        "never_ended": bool(parts) and parts[-1].cut_at_s is None,
        "false_start": any(
            u.start_s < start_s - EARLY_START_S or u.end_s <= start_s + TOLERANCE_S
            for u in utterances
        ),
        "own_pause": len(parts) > 1 and parts_in_quiet > 1,
    }
    return [fault for fault, did in happened.items() if did]


def is_faulty(faults: Sequence[str]) -> bool:
    return any(fault != "own_pause" for fault in faults)


def delay_ms(utterances: Sequence[Utterance], start_s: float, end_s: float) -> int | None:
    """From the true end to the cut. None if the end was lost, or a fault would look like speed."""
    parts = with_speech(utterances, start_s, end_s)
    if not parts or parts[-1].cut_at_s is None or parts[-1].end_s < end_s - TOLERANCE_S:
        return None
    return round((parts[-1].cut_at_s - end_s) * 1000)
