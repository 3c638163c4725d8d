"""A distant microphone's stream, cut into utterances by a pause or by a held button."""

from dataclasses import dataclass

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples, sample_count
from voiceprobe.probes.live.endpointing import DEFAULT_PAUSE_S, MAX_UTTERANCE_S, UtteranceCutter
from voiceprobe.tools_registry.errors import VoiceprobeError

_RATES_HZ = range(8000, 384_001)
# Speech that is found this soon after a gap in the stream began within the gap.
_ONSET_SAMPLES = sample_count(0.2)
_MAX_HELD_SAMPLES = sample_count(MAX_UTTERANCE_S)
_MIN_HELD_SAMPLES = sample_count(0.3)


@dataclass(frozen=True)
class StreamSettings:
    rate_hz: int = SAMPLE_RATE_HZ
    pause_s: float = DEFAULT_PAUSE_S
    is_push_to_talk: bool = False
    is_processed: bool = False
    """Whether the browser suppresses noise, cancels echo or controls the gain."""


class MicrophoneStream:
    """In push-to-talk, audio comes only while the button is held, and all of it counts."""

    def __init__(self, settings: StreamSettings) -> None:
        import soxr

        if settings.rate_hz not in _RATES_HZ:
            raise VoiceprobeError(
                f"The microphone's rate is {settings.rate_hz} Hz. "
                f"Set it to one from {_RATES_HZ[0]} to {_RATES_HZ[-1]} Hz."
            )
        self.settings = settings
        self.dropped = 0
        """How many utterances were left out because a part of them was missed."""
        self._cutter = UtteranceCutter(settings.pause_s)
        self._resampler = soxr.ResampleStream(settings.rate_hz, SAMPLE_RATE_HZ, 1)
        self._held: list[Samples] = []
        self._held_samples = 0
        self._onset_samples_left = 0
        self._lacks_start = False

    @property
    def in_speech(self) -> bool:
        return bool(self._held) or (self._cutter.in_speech and not self._lacks_start)

    @property
    def early_clip(self) -> Clip | None:
        return None if self._lacks_start else self._cutter.early_clip

    def feed(self, samples: Samples) -> list[Clip]:
        """Take samples at the microphone's rate. Returns the utterances that they finish."""
        if self.settings.rate_hz != SAMPLE_RATE_HZ:
            samples = self._resampler.resample_chunk(samples)
        if self.settings.is_push_to_talk:
            if self._held_samples < _MAX_HELD_SAMPLES and len(samples):
                self._held.append(samples)
                self._held_samples += len(samples)
            return []
        onset, rest = np.split(samples, [self._onset_samples_left])
        self._onset_samples_left -= len(onset)
        clips = self._cutter.feed(onset)
        self._lacks_start |= len(onset) > 0 and self._cutter.in_speech
        clips += self._cutter.feed(rest)
        if self._lacks_start and (clips or not self._cutter.in_speech):
            self._lacks_start = False
            self.dropped += len(clips[:1])
            return clips[1:]
        return clips

    def release(self) -> list[Clip]:
        """The button was let go. A mere tap gives nothing."""
        held, is_long_enough = self._held, self._held_samples >= _MIN_HELD_SAMPLES
        self._forget()
        return [Clip(np.concatenate(held)[:_MAX_HELD_SAMPLES])] if is_long_enough else []

    def interrupt(self) -> None:
        """Audio will be missing here. Half a command can mean something else, so none is kept."""
        self.dropped += self.in_speech
        self._forget()
        self._onset_samples_left = _ONSET_SAMPLES

    def _forget(self) -> None:
        self._held, self._held_samples, self._lacks_start = [], 0, False
        self._cutter.abandon()
        self._resampler.clear()
