"""Folding several channels into one without losing the speech."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.audio.speech_detector import (
    CERTAIN_PROBABILITY,
    LIKELY_PROBABILITY,
    highest_probability,
    speech_probabilities,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

_UNUSED_CHANNEL_POWER_RATIO = 0.01
_OPPOSITE_PHASE_CORRELATION = -0.3


class Downmix:
    """The mean of the channels, with unused ones left out and inverted ones turned back.

    A plain mean would halve speech that is in one channel, and cancel it in opposite phase.
    Blocks have one row per instant and one column per channel.
    """

    def __init__(self, channels: int) -> None:
        self._products = np.zeros((channels, channels))
        self._change_products = np.zeros((channels, channels))

    def observe(self, block: NDArray[np.float32]) -> None:
        """Learn from a block how loud the channels are and how they relate."""
        centred = block - block.mean(axis=0, dtype=np.float64)
        self._products += centred.T @ centred
        changes = np.diff(centred, axis=0)
        self._change_products += changes.T @ changes

    @property
    def loudest(self) -> int:
        return int(self._products.diagonal().argmax())

    @property
    def used(self) -> NDArray[np.bool_]:
        """Whether each channel goes into the mean."""
        energy = self._products.diagonal()
        return np.asarray(energy >= energy.max() * _UNUSED_CHANNEL_POWER_RATIO)

    def stereo_correlation(self) -> float | None:
        """From -1 to 1. None unless there are two channels, and both have sound."""
        energy = self._products.diagonal()
        if len(energy) != 2 or not energy.all():
            return None
        return float(self._products[0, 1] / np.sqrt(energy).prod())

    @property
    def inverted(self) -> NDArray[np.bool_]:
        """Whether each channel is turned back."""
        energy, loudest = self._products.diagonal(), self.loudest
        full_correlation = np.sqrt(energy * energy[loudest])
        return np.asarray(self._products[loudest] < _OPPOSITE_PHASE_CORRELATION * full_correlation)

    def cancels_treble(self) -> bool:
        """Whether a hum or a rumble set the signs of two channels, against what lies above it."""
        changes = self._change_products
        if len(changes) != 2 or not self.used.all():
            return False
        sign = -1 if self.inverted.any() else 1
        full_correlation = np.sqrt(changes.diagonal()).prod()
        return bool(sign * changes[0, 1] < _OPPOSITE_PHASE_CORRELATION * full_correlation)

    def apply(self, block: NDArray[np.float32]) -> NDArray[np.float32]:
        """One channel, by what has been observed so far."""
        used, inverted = self.used, self.inverted
        mono = np.zeros(len(block))
        for channel in np.flatnonzero(used):
            mono += -block[:, channel] if inverted[channel] else block[:, channel]
        return (mono / np.count_nonzero(used)).astype(np.float32)


_SIDES = ("left", "right")
_SAME_SOUND_CORRELATION = 0.9
_UNRELATED_CORRELATION = 0.5
# At 16 kHz: delays of up to 10 ms, looked for within 2 s of the loudest moment.
_MAX_DELAY_SAMPLES = 160
_REACH_SAMPLES = 32_000


def lone_channel(
    downmix: Downmix, channel: Callable[[int], NDArray[np.float32]], name: str
) -> int | None:
    """The channel of a stereo recording to hear alone, or None where the downmix will do.

    `channel` gives one channel's samples at 16 kHz.
    """
    if downmix.cancels_treble() and _erases_speech(downmix, channel):
        return downmix.loudest
    correlation = downmix.stereo_correlation()
    if correlation is None or abs(correlation) >= _SAME_SOUND_CORRELATION:
        return None
    loud, quiet = downmix.loudest, 1 - downmix.loudest
    # A resampler clicks at each end of a channel that has a DC offset.
    pair = [channel(side)[_MAX_DELAY_SAMPLES:-_MAX_DELAY_SAMPLES] for side in (0, 1)]
    if len(pair[0]) <= 2 * _MAX_DELAY_SAMPLES:
        return None
    pair = [samples - samples.mean() for samples in pair]
    correlation = _strongest_correlation(pair[loud], pair[quiet])
    if correlation <= -_SAME_SOUND_CORRELATION:
        return loud  # Turned back and added, the late copy would cancel some pitches.
    if abs(correlation) >= _UNRELATED_CORRELATION:
        return None
    speech = [highest_probability(speech_probabilities(samples)) for samples in pair]
    for side in (0, 1):
        own, other = speech[side], speech[1 - side]
        # A short or dull-sounding command is seldom certain, so a wide margin is enough.
        if other < LIKELY_PROBABILITY <= own and other < own / 2:
            return side
    if speech[quiet] >= CERTAIN_PROBABILITY > speech[loud] and not downmix.used[quiet]:
        raise VoiceprobeError(
            f"{name} has clear speech in its {_SIDES[quiet]} channel, and something far louder "
            f"that may be speech in its {_SIDES[loud]} one. Save the channel you mean as mono."
        )
    return None


def _erases_speech(downmix: Downmix, channel: Callable[[int], NDArray[np.float32]]) -> bool:
    pair = np.stack([channel(0), channel(1)], axis=1)
    alone, mixed = (
        highest_probability(speech_probabilities(samples - samples.mean()))
        for samples in (pair[:, downmix.loudest], downmix.apply(pair))
    )
    return mixed < LIKELY_PROBABILITY <= alone


def _strongest_correlation(loud: NDArray[np.float32], quiet: NDArray[np.float32]) -> float:
    """From -1 to 1, at the delay where the two are most alike."""
    middle = int(np.abs(loud).argmax())
    window = slice(max(0, middle - _REACH_SAMPLES), middle + _REACH_SAMPLES)
    fixed = loud[window][_MAX_DELAY_SAMPLES:-_MAX_DELAY_SAMPLES].astype(np.float64)
    sliding = quiet[window].astype(np.float64)
    products = np.correlate(sliding, fixed, "valid")
    full = float(np.linalg.norm(fixed) * np.linalg.norm(sliding))
    return float(products[np.abs(products).argmax()]) / full if full else 0.0
