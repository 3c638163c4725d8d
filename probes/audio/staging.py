"""The voices of a scene, placed on one timeline, before noise is added."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import (
    Clip,
    Samples,
    sample_count,
    seeded_generator,
    too_long_error,
    without_offset,
)
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.effect_processing import at_rate, in_space
from voiceprobe.probes.runtime.files import file_version
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_CLIP_S

# Far under one step of 24-bit audio.
_SILENT_RANGE = 1e-12


@dataclass(frozen=True, eq=False)
class Voices:
    """Tracks of one length."""

    speaker: Samples
    second: Samples | None = None
    lead_samples: int = 0
    """How long after the start the speaker's recording begins."""


def generator(condition: Condition, speech: Clip, purpose: int | str) -> np.random.Generator:
    """One for each purpose, so that adding an effect changes no other draw."""
    return seeded_generator(f"{condition.seed} {speech.digest} {purpose}")


def is_silent(samples: Samples) -> bool:
    return float(np.ptp(samples)) < _SILENT_RANGE


def stage(voice: Samples, other: Samples | None, condition: Condition, original: Clip) -> Voices:
    """The voices placed on one timeline, before noise is added."""
    effects, second = condition.effects, condition.second_speaker
    voice = in_space(at_rate(voice, effects), effects, generator(condition, original, "space"))
    voices = Voices(voice)
    if second and other is not None:
        # They sit elsewhere in the same space, so their echoes differ.
        other = in_space(other, effects, generator(condition, original, "second space"))
        offset = sample_count(second.offset_s)
        lead = max(0, -offset)
        length = lead + max(len(voice), offset + len(other))
        voice, other = _placed(voice, lead, length), _placed(other, lead + offset, length)
        gain = 10 ** ((second.level_db - level_db(other, voice)) / 20)
        voices = Voices(voice, other * np.float32(gain), lead)
    if len(voices.speaker) > max(len(original.samples), sample_count(MAX_CLIP_S)):
        raise too_long_error("With its effects and second speaker, the audio")
    return voices


def level_db(second: Samples, speaker: Samples) -> float:
    """One voice against the other, each while it speaks."""
    return levels.decibels(
        levels.speech_power(second, "active") / levels.speech_power(speaker, "active")
    )


def second_recording(condition: Condition) -> Samples | None:
    if condition.second_speaker is None:
        return None
    try:
        path = condition.second_speaker.path
        version = file_version(path)
    except (OSError, ValueError, RuntimeError):
        raise VoiceprobeError(
            f"The second speaker {condition.second_speaker.source} cannot be found. "
            "Give a recording, or a bundled sample such as direct/01."
        ) from None
    return _decoded(path, version)


@lru_cache(maxsize=2)
def _decoded(path: Path, _version: tuple[int, ...]) -> Samples:
    samples = decode_file(path).samples
    if is_silent(samples):
        raise VoiceprobeError(
            f"{path} is silent, so it cannot be a second speaker. Choose a file with speech in it."
        )
    return without_offset(samples)


def _placed(samples: Samples, start: int, length: int) -> Samples:
    return np.pad(samples, (start, length - start - len(samples)))
