"""Telling speech from other sound, 20 ms at a time.

WebRTC's detector also fires on clicks and on steady road noise. So a sound counts as speech
only if the detector passes it, it stands above the background, and it is held as a vowel is.
"""

from collections import deque
from collections.abc import Collection

import numpy as np
import webrtcvad

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples, sample_count, to_int16

FRAME_S = 0.02
FRAME_SAMPLES = sample_count(FRAME_S)

_AGGRESSIVENESS = 0  # The other checks reject noise, and higher settings lose quiet speech.
_SPEECH_BAND_HZ = (200, 4000)
_BACKGROUND_FRAMES = round(3.0 / FRAME_S)
_MIN_BACKGROUND_FRAMES = round(0.3 / FRAME_S)
_ABOVE_BACKGROUND_RATIO = 10 ** (6 / 10)
# A vowel stays within 15 dB of the recent peak for 80 ms; a click has died away by then.
_HELD_FRAMES = round(0.08 / FRAME_S)
_HELD_RATIO = 10 ** (-15 / 10)
_RECENT_FRAMES = round(0.3 / FRAME_S)
_SPAN_GAP_S = 0.2


class SpeechTracker:
    """Follows one stream. It learns the background, unless it is given that power."""

    def __init__(self, given_background: float | None = None) -> None:
        self._vad = webrtcvad.Vad(_AGGRESSIVENESS)
        self._given_background = given_background
        self._powers: deque[float] = deque(maxlen=_BACKGROUND_FRAMES)
        self._is_held = False
        self.sound_frames = 0
        """How long the present sound has lasted, whether or not it proves to be speech."""
        self.held_power = 0.0
        """The power that the present sound has kept up over its last few frames."""

    def push(self, frame: Samples) -> int:
        """Take the next `FRAME_SAMPLES` samples. Returns how many of the latest frames are speech.

        That is 0 until a sound has been held, and then reaches back to where the sound began.
        """
        power = float(speech_band_power(frame))
        self._powers.append(power)
        passed = self._vad.is_speech(to_int16(frame).tobytes(), SAMPLE_RATE_HZ)
        if not (passed and self.stands_out(power)):
            self.sound_frames, self.held_power, self._is_held = 0, 0.0, False
            return 0
        self.sound_frames += 1
        if self.sound_frames >= _HELD_FRAMES:
            recent = list(self._powers)[-min(self.sound_frames, _RECENT_FRAMES) :]
            self.held_power = min(recent[-_HELD_FRAMES:])
            self._is_held = self._is_held or self.held_power >= _HELD_RATIO * max(recent)
        return self.sound_frames if self._is_held else 0

    def stands_out(self, power: float, last_frames: int = _BACKGROUND_FRAMES) -> bool:
        """Whether a power is clear of the background of the latest frames."""
        if self._given_background is not None:
            return power > _ABOVE_BACKGROUND_RATIO * self._given_background
        if len(self._powers) < _MIN_BACKGROUND_FRAMES:
            return True
        return power > _ABOVE_BACKGROUND_RATIO * background_power(list(self._powers)[-last_frames:])


def speech_spans(clip: Clip) -> list[tuple[float, float]]:
    """The start and end of each run of speech, in seconds, whatever the clip's level."""
    frame_count = len(clip.samples) // FRAME_SAMPLES
    centred = clip.samples - clip.samples.mean()
    peak = float(np.abs(centred).max())
    if not frame_count or not peak:
        return []
    frames = (centred / (2 * peak))[: frame_count * FRAME_SAMPLES].reshape(frame_count, -1)
    tracker = SpeechTracker(background_power(speech_band_power(frames)))
    spans: list[tuple[float, float]] = []
    for end, frame in enumerate(frames, start=1):
        if speech_frames := tracker.push(frame):
            start_s = round((end - speech_frames) * FRAME_S, 2)
            if spans and start_s - spans[-1][1] < _SPAN_GAP_S:
                start_s = spans.pop()[0]
            spans.append((start_s, round(end * FRAME_S, 2)))
    return spans


def speech_band_power(frames: Samples) -> Samples:
    """Of each frame, on an arbitrary scale. Rumble and a DC offset lie outside the band."""
    length = frames.shape[-1]
    low, high = (round(edge_hz * length / SAMPLE_RATE_HZ) for edge_hz in _SPEECH_BAND_HZ)
    spectra = np.fft.rfft(frames * np.hanning(length))[..., low:high]
    return np.asarray(np.sum(np.abs(spectra) ** 2, axis=-1))


def background_power(powers: Collection[float]) -> float:
    """The tenth percentile: even fluent speech pauses that often."""
    return sorted(powers)[len(powers) // 10]
