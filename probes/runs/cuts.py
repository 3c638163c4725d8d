"""What the endpointer did to a stream, as a run of `endpointing` stores it."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from voiceprobe.probes.record import Record

Fault = Literal[
    "nothing_caught", "start_lost", "end_lost", "split", "never_ended", "false_start", "own_pause"
]


@dataclass(frozen=True)
class Utterance:
    """What the cutter passed on. Times count from the start of the stream."""

    start_s: float
    end_s: float
    cut_at_s: float | None
    """When it was handed over. None if it was still open when the stream ended."""


class Cut(Struct, frozen=True):
    """What the cutter did, beside where the speech truly was."""

    faults: list[Fault]
    speech_start_s: float
    speech_end_s: float
    parts: int
    delay_ms: int | None
    utterances: list[Utterance]


class CutPart(Struct, frozen=True):
    """What this probe adds to a record. None if the trial failed to run."""

    endpointing: Cut | None = None


def cut_of(record: Record) -> Cut | None:
    return record.part(CutPart).endpointing
