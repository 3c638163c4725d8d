"""The speech gate: Silero VAD, which ships inside faster-whisper and holds up in loud noise."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voiceprobe.probes.audio.clip import Clip, Samples, dominant_offset, sample_count
from voiceprobe.probes.audio.speech_detector import (
    CERTAIN_PROBABILITY,
    FRAME_SAMPLES,
    LIKELY_PROBABILITY,
    highest_probability,
    speech_probabilities,
)
from voiceprobe.probes.audio.vad import background_power, speech_band_power

_EDGE_PROBABILITY = 0.3
# The detector gives as little as this to a lone word or to telephone speech, and also to a bark.
_FAINT_PROBABILITY = 0.12
# A vowel is held for 0.1 s. No voice in a crowd is held 15 dB above the rest.
_HELD_FRAMES = 3
_STANDS_OUT_RATIO = 10 ** (15 / 10)
# Many recordings begin with the bump of the button that started them.
_BUMP_FRAMES = 6
# The detector is late at a soft onset and early at a soft ending.
_LEAD_S = 0.5
_TAIL_S = 0.6
# The onset of a loud lone word is plain, and Whisper makes words of a bump before it.
_SHORT_LEAD_S = 0.25
_WORD_S = 0.8
# A click lasts up to about 0.1 s, and hides speech that is over 30 dB weaker.
_CLICK_FRAMES = 4
_CLICK_PEAK_RATIO = 30
# Whisper loses words in speech that peaks far under this, -26 dBFS.
_QUIET_PEAK = 0.05
_RAISED_PEAK = 0.5


@dataclass(frozen=True)
class Speech:
    clip: Clip
    """From just before the first speech to just after the last."""
    is_certain: bool
    """If not, a recogniser that can should give a second opinion."""
    stands_out: bool = False
    """It is well above its background, so it is no crowd."""
    language: str = ""
    """Its code. Empty for the one that the recogniser is set to."""


def load_speech_gate() -> None:
    from faster_whisper.vad import get_vad_model

    get_vad_model()


def gate(clip: Clip) -> Speech | None:
    """The clip's speech, or None if it has none."""
    centred = clip.samples - clip.samples.mean()
    if speech := _detect(clip, centred):
        return speech
    declicked = _without_click(centred)
    speech = None if declicked is None else _detect(clip, declicked)
    # What lies under a click is mostly background, so only certain speech counts.
    return speech if speech and speech.is_certain else None


def made_audible(speech: Speech) -> Speech:
    """Very quiet speech raised, and a strong DC offset removed. Any other is left as it is."""
    samples = speech.clip.samples
    centred = samples - samples.mean()
    declicked = _without_click(centred)
    sound = centred if declicked is None else declicked
    peak = float(np.abs(sound).max())
    if 0 < peak < _QUIET_PEAK:
        return replace(speech, clip=Clip(sound * np.float32(_RAISED_PEAK / peak)))
    return replace(speech, clip=Clip(centred)) if dominant_offset(samples) else speech


def _without_click(centred: Samples) -> Samples | None:
    """The samples limited to the level of all but a click, or None if there is no click."""
    peaks = np.maximum.reduceat(np.abs(centred), np.arange(0, len(centred), FRAME_SAMPLES))
    if len(peaks) <= _CLICK_FRAMES:
        return None
    level = float(np.sort(peaks)[-_CLICK_FRAMES - 1])
    if peaks.max() < _CLICK_PEAK_RATIO * level:
        return None
    return np.asarray(np.clip(centred, -level, level), np.float32)


def _detect(clip: Clip, centred: Samples) -> Speech | None:
    probabilities = speech_probabilities(centred)
    highest = highest_probability(probabilities)
    is_certain = highest >= CERTAIN_PROBABILITY
    # A detector in doubt misses whole words, so what is loud counts too.
    loud = [] if is_certain else _frames_that_stand_out(centred)
    if highest < (_FAINT_PROBABILITY if loud else LIKELY_PROBABILITY):
        return None
    frames = [*np.flatnonzero(probabilities > _EDGE_PROBABILITY), *loud]
    is_lone_word = loud and (max(frames) - min(frames)) * FRAME_SAMPLES < sample_count(_WORD_S)
    lead_s = _SHORT_LEAD_S if is_lone_word else _LEAD_S
    start = max(0, min(frames) * FRAME_SAMPLES - sample_count(lead_s))
    end = (max(frames) + 1) * FRAME_SAMPLES + sample_count(_TAIL_S)
    return Speech(Clip(clip.samples[start:end]), is_certain, stands_out=bool(loud))


def _frames_that_stand_out(centred: Samples) -> list[int]:
    """Those at which a sound is held well above the background."""
    frames = centred[: len(centred) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    if len(frames) < _HELD_FRAMES:
        return []
    powers = speech_band_power(frames)
    held = sliding_window_view(powers, _HELD_FRAMES).min(axis=1)
    loud = [*map(int, np.flatnonzero(held > _STANDS_OUT_RATIO * background_power(powers)))]
    return [frame for frame in loud if frame >= _BUMP_FRAMES] or loud
