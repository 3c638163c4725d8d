"""A command as a microphone would stream it, where its speech truly lies, and what is cut."""

import math
from dataclasses import dataclass

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples, sample_count
from voiceprobe.probes.audio.mixing import is_silent
from voiceprobe.probes.audio.vad import FRAME_SAMPLES
from voiceprobe.probes.live.endpointing import UtteranceCutter
from voiceprobe.tools_registry.errors import VoiceprobeError

LEAD_S = 3.2
"""Long enough for the cutter to learn the background, and whole frames of each SNR method."""

_WAIT_S = 4
_BOUNDS_FRAME_SAMPLES = sample_count(0.02)
_HELD_FRAMES = 3
_WIDEST_RANGE_DB, _NARROWEST_RANGE_DB = 30.0, 15.0
_ABOVE_OWN_NOISE_DB = 10.0


@dataclass(frozen=True)
class Utterance:
    """What the cutter passed on. Times count from the start of the stream."""

    start_s: float
    end_s: float
    cut_at_s: float | None
    """When it was handed over. None if it was still open when the stream ended."""


def trail_s(pause_s: float) -> float:
    """In whole seconds, so that all pauses up to one second meet the very same noise."""
    return float(math.ceil(pause_s) + _WAIT_S)


def padded(speech: Clip, after_s: float) -> Clip:
    """With silence on both sides, for the noise to fill."""
    # An offset would become a step at each end.
    centred = speech.samples - np.float32(speech.samples.mean(dtype=np.float64))
    return Clip(np.pad(centred, (sample_count(LEAD_S), sample_count(after_s))))


def speech_bounds_s(speech: Clip) -> tuple[float, float]:
    """From the first to the last 60 ms within 30 dB of the loudest frame. No detector is asked.

    The range narrows, as far as 15 dB, to keep 10 dB above a recording's own background.
    """
    centred = speech.samples - speech.samples.mean()
    powers = levels.frame_powers(centred, _BOUNDS_FRAME_SAMPLES)
    if is_silent(speech.samples) or len(powers) < _HELD_FRAMES:
        raise _no_speech()
    loudest, range_db = float(powers.max()), _WIDEST_RANGE_DB
    if (own_snr_db := levels.own_snr_db(centred, "active")) is not None:
        floor_db = own_snr_db + levels.decibels(loudest / levels.speech_power(centred, "active"))
        range_db = min(range_db, max(floor_db - _ABOVE_OWN_NOISE_DB, _NARROWEST_RANGE_DB))
    is_loud = powers >= loudest * 10 ** (-range_db / 10)
    held = np.flatnonzero(np.lib.stride_tricks.sliding_window_view(is_loud, _HELD_FRAMES).all(1))
    if not held.size:
        raise _no_speech()
    first, last = int(held[0]), int(held[-1]) + _HELD_FRAMES
    return _seconds(first * _BOUNDS_FRAME_SAMPLES), _seconds(last * _BOUNDS_FRAME_SAMPLES)


def cut(stream: Clip, pause_s: float) -> list[Utterance]:
    """Fed a frame at a time, so that the moment of each cut is known."""
    cutter, samples = UtteranceCutter(pause_s), stream.samples
    utterances = []
    for start in range(0, len(samples), FRAME_SAMPLES):
        fed = samples[: start + FRAME_SAMPLES]
        for clip in cutter.feed(fed[start:]):
            utterances.append(Utterance(*_place_s(clip, fed), _seconds(len(fed))))
    return utterances + [Utterance(*_place_s(clip, samples), None) for clip in cutter.flush()]


def _place_s(clip: Clip, fed: Samples) -> tuple[float, float]:
    """Found by its samples, so that nothing is assumed of the cutter's pre-roll and tail."""
    length = len(clip.samples)
    for start in range((len(fed) - length) // FRAME_SAMPLES * FRAME_SAMPLES, -1, -FRAME_SAMPLES):
        if np.array_equal(fed[start : start + length], clip.samples):
            return _seconds(start), _seconds(start + length)
    raise RuntimeError("The cutter passed on audio that is no part of its stream.")


def _seconds(samples: int) -> float:
    return round(samples / SAMPLE_RATE_HZ, 3)


def _no_speech() -> VoiceprobeError:
    return VoiceprobeError(
        "The recording has no sound that lasts 60 ms, so it has no start or end to find. "
        "Give one with speech in it."
    )
