"""A stretch of one channel of a long recording, which is read without the rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from pathlib import Path
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import Clip, Samples, too_long_error
from voiceprobe.probes.audio.decoding import decode_file, opened_recordings
from voiceprobe.probes.runtime.files import file_version
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_CLIP_S

END_SLACK_S = 0.5
"""How far a logged time may lie past the end of its recording: clocks differ a little."""
SIDES = ("left", "right")


@dataclass(frozen=True, slots=True)
class Segment:
    path: Path
    start_s: float = 0.0
    end_s: float | None = None
    """None for the recording's end."""
    channel: int | None = None
    """From 0. With None, the channels are folded as a whole file's are."""

    @property
    def fragment(self) -> str:
        """What tells it from the file's other segments."""
        end = "" if self.end_s is None else f"{self.end_s:.10g}"
        channel = "" if self.channel is None else f"@{self.channel}"
        return f"#{self.start_s:.10g}-{end}{channel}"

    @property
    def name(self) -> str:
        return self.path.name + self.fragment

    def __str__(self) -> str:
        return f"{self.path}{self.fragment}"

    def to_dict(self) -> dict[str, Any]:
        fields = {"start_s": self.start_s, "end_s": self.end_s, "channel": self.channel}
        return {name: value for name, value in fields.items() if value is not None}


Audio = Path | Segment | Clip


def decoded(audio: Audio) -> Clip:
    if isinstance(audio, Segment):
        return _decode_segment(audio)
    return decode_file(audio) if isinstance(audio, Path) else audio


def blocks_of(path: Path, start_s: float = 0.0) -> Iterator[tuple[Samples, int]]:
    """From that moment on, shaped (samples, channels), each with the sample rate in Hz."""
    with opened_recordings(path) as recordings:
        for audio in recordings:
            if audio is not recordings[-1] and (length_s := audio.length_s(inf)) <= start_s:
                start_s -= length_s
                continue
            yield from audio.blocks(inf, start_s)
            start_s = 0.0


def duration_s(path: Path) -> float:
    """Found without decoding."""
    return _duration_as_of(path, file_version(path) if path.is_file() else None)


@lru_cache(maxsize=64)
def _duration_as_of(path: Path, version: object) -> float:
    with opened_recordings(path) as recordings:
        return sum(audio.length_s(inf) for audio in recordings)


def check_channel(path: Path, channel: int, count: int) -> None:
    if channel >= count:
        held = "only channel 0" if count == 1 else f"channels 0 to {count - 1}"
        raise VoiceprobeError(f"{path} has {held}, and no channel {channel}. They count from 0.")


def _decode_segment(segment: Segment) -> Clip:
    wanted_s = inf if segment.end_s is None else segment.end_s - segment.start_s
    pieces, count, rate_hz = [], 0, 1
    for block, rate_hz in blocks_of(segment.path, segment.start_s):
        if segment.channel is not None:
            check_channel(segment.path, segment.channel, block.shape[1])
        pieces.append(block if segment.channel is None else block[:, segment.channel].copy())
        count += len(block)
        if min(count / rate_hz, wanted_s) > MAX_CLIP_S:
            raise too_long_error(str(segment))
        if count >= wanted_s * rate_hz:
            break
    if not count or count / rate_hz + END_SLACK_S < wanted_s < inf:
        raise VoiceprobeError(
            f"{segment} runs past the end of the recording, which lasts "
            f"{duration_s(segment.path):.1f} s. Give times in seconds from the start of that file."
        )
    kept = max(1, round(min(count, wanted_s * rate_hz)))
    return Clip.from_array(np.concatenate(pieces)[:kept], rate_hz)
