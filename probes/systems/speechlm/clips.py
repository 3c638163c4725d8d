"""Fitting a chat's spoken turns to what a family can hear."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.exchange import Turn
from voiceprobe.tools_registry.errors import VoiceprobeError

_PAUSE_BETWEEN_TURNS_S = 0.5
# Below this, some processors make no audio token, and some models fail on a single one.
_MIN_AUDIO_S = 0.1


def clips_of(turns: Sequence[Turn]) -> list[Clip]:
    return [turn.audio for turn in turns if turn.audio is not None]


def with_audio_from_the_user(turns: Sequence[Turn]) -> tuple[Turn, ...]:
    """Templates expect audio only in the user's turns, and some refuse it elsewhere."""
    moved: list[Turn] = []
    for turn in turns:
        if turn.role == "assistant" and turn.audio is not None:
            moved.append(Turn("user", turn.audio, "(That was the assistant speaking.)"))
            turn = replace(turn, audio=None)
        moved.append(turn)
    return tuple(moved)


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


def refuse_short_audio(turns: Sequence[Turn], model: str) -> None:
    for clip in clips_of(turns):
        if clip.duration_s < _MIN_AUDIO_S:
            raise VoiceprobeError(
                f"The audio lasts {clip.duration_s:.3f} s, and {model} needs at least "
                f"{_MIN_AUDIO_S} s. Use a longer clip."
            )


def refuse_long_audio(turns: Sequence[Turn], limit_s: float, model: str, is_joined: bool) -> None:
    longest_s = max((clip.duration_s for clip in clips_of(turns)), default=0)
    if longest_s > limit_s:
        subject = "Joined into one clip, the spoken turns last" if is_joined else "The audio lasts"
        raise VoiceprobeError(
            f"{subject} {longest_s:.2f} s, and {model} hears at most {limit_s:g} s. "
            "Use shorter audio, or a model that hears more."
        )
