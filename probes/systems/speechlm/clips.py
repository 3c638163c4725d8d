"""Fitting a chat's spoken turns to what a family can hear."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.exchange import Turn

_PAUSE_BETWEEN_TURNS_S = 0.5


def clips_of(turns: Sequence[Turn]) -> list[Clip]:
    return [turn.audio for turn in turns if turn.audio is not None]


def with_one_clip(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """All the audio in the last spoken turn. The earlier ones say which part of it is theirs."""
    pause = np.zeros(sample_count(_PAUSE_BETWEEN_TURNS_S), np.float32)
    pieces = [piece for clip in clips_of(turns) for piece in (pause, clip.samples)]
    *earlier, last = [index for index, turn in enumerate(turns) if turn.audio is not None]
    joined = list(turns)
    for part, index in enumerate(earlier, 1):
        pointer = f"(Spoken: part {part} of the audio below.)"
        text = "\n".join(filter(None, [pointer, turns[index].text]))
        joined[index] = replace(turns[index], audio=None, text=text)
    joined[last] = replace(turns[last], audio=Clip(np.concatenate(pieces[1:])))
    return tuple(joined)
