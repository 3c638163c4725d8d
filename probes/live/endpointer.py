"""Cutting a stream of audio into utterances, from this machine's microphone or a browser's."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples, sample_count
from voiceprobe.probes.audio.microphone import microphone_blocks
from voiceprobe.probes.audio.vad import FRAME_S, FRAME_SAMPLES, SpeechTracker
from voiceprobe.probes.runtime.visitors import refuse_visitors
from voiceprobe.tools_registry.errors import VoiceprobeError

DEFAULT_PAUSE_S = 0.7
MAX_UTTERANCE_S = 30.0

_MIN_PAUSE_S = 0.1
_MAX_PAUSE_S = 10.0
_SETTLING_FRAMES = round(0.2 / FRAME_S)

_RATES_HZ = range(8000, 384_001)
# Speech that is found this soon after a gap in the stream began within the gap.
_ONSET_SAMPLES = sample_count(0.2)
_MAX_HELD_SAMPLES = sample_count(MAX_UTTERANCE_S)
_MIN_HELD_SAMPLES = sample_count(0.3)


@dataclass
class _Speech:
    """The speech in the utterance under way."""

    start_frame: int
    end_frame: int = 0
    strongest_power: float = 0.0
    early_clip: Clip | None = None


class Endpointer:
    """Gives a clip for each utterance: a pre-roll, the speech, and a fixed tail.

    An utterance is over after `pause_s` without speech, or at `max_utterance_s`. All decisions
    are made on whole frames, so the clips do not depend on how the stream is split into blocks.
    """

    def __init__(
        self,
        pause_s: float = DEFAULT_PAUSE_S,
        pre_roll_s: float = 0.4,
        tail_s: float = 0.3,
        max_utterance_s: float = MAX_UTTERANCE_S,
    ) -> None:
        if not _MIN_PAUSE_S <= pause_s <= _MAX_PAUSE_S:
            raise VoiceprobeError(
                f"The pause must be from {_MIN_PAUSE_S:g} to {_MAX_PAUSE_S:g} seconds, "
                f"not {pause_s:g}."
            )
        self._pause_frames = round(pause_s / FRAME_S)
        self._pre_roll_frames = round(pre_roll_s / FRAME_S)
        self._tail_frames = round(min(tail_s, pause_s) / FRAME_S)
        self._max_frames = round(max_utterance_s / FRAME_S)
        self._start_stream()

    def _start_stream(self) -> None:
        self._tracker = SpeechTracker()
        self._part_frame: Samples = np.zeros(0, np.float32)
        self._frames: list[Samples] = []
        self._speech: _Speech | None = None

    @property
    def in_speech(self) -> bool:
        """Whether an utterance has begun and is not yet over."""
        return self._speech is not None

    @property
    def early_clip(self) -> Clip | None:
        """The clip that `feed` will give if no more speech comes. It is known after the tail."""
        speech = self._speech
        if speech is None:
            return None
        end = speech.end_frame + self._tail_frames
        if speech.early_clip is None and len(self._frames) >= end and self._stands_out(speech):
            speech.early_clip = Clip(np.concatenate(self._frames[:end]))
        return speech.early_clip

    def abandon(self) -> None:
        """Forget the audio so far, but not what the room's background is."""
        self._part_frame = np.zeros(0, np.float32)
        self._frames, self._speech = [], None

    def feed(self, samples: Samples) -> list[Clip]:
        """Take any number of 16 kHz samples. Returns the utterances that they finish."""
        waiting = np.concatenate([self._part_frame, samples], dtype=np.float32)
        whole = len(waiting) - len(waiting) % FRAME_SAMPLES
        self._part_frame = waiting[whole:].copy()
        frames = waiting[:whole].reshape(-1, FRAME_SAMPLES)
        return [clip for frame in frames for clip in self._push(frame)]

    def flush(self) -> list[Clip]:
        """End the stream: returns the utterance under way, if any, and starts afresh."""
        self._frames.append(self._part_frame)
        clips = self._cut(self._speech) if self._speech else []
        self._start_stream()
        return clips

    def _push(self, frame: Samples) -> list[Clip]:
        self._frames.append(frame)
        is_speech = self._tracker.push(frame) > 0
        if self._speech is None:
            wanted = min(self._pre_roll_frames + self._tracker.sound_frames, self._max_frames)
            del self._frames[: max(0, len(self._frames) - wanted)]
            if not is_speech:
                return []
            self._speech = _Speech(start_frame=len(self._frames) - self._tracker.sound_frames)
        speech = self._speech
        if is_speech:
            speech.end_frame, speech.early_clip = len(self._frames), None
            speech.strongest_power = max(speech.strongest_power, self._tracker.held_power)
        # A sound that has only just begun may yet prove to be speech, so it is not a pause.
        pause_frames = len(self._frames) - self._tracker.sound_frames - speech.end_frame
        if pause_frames >= self._pause_frames or len(self._frames) >= self._max_frames:
            return self._cut(speech)
        if pause_frames >= _SETTLING_FRAMES and not self._stands_out(speech):
            self._speech = None
        return []

    def _stands_out(self, speech: _Speech) -> bool:
        """A fan that switches on passes for speech, but is no louder than what follows it."""
        frames_since_onset = len(self._frames) - speech.start_frame
        return self._tracker.stands_out(speech.strongest_power, frames_since_onset)

    def _cut(self, speech: _Speech) -> list[Clip]:
        end = speech.end_frame + self._tail_frames
        clips = [Clip(np.concatenate(self._frames[:end]))] if self._stands_out(speech) else []
        del self._frames[:end]
        self._speech = None
        return clips


def listen(
    device: str | int | None = None,
    pause_s: float = DEFAULT_PAUSE_S,
    on_ready: Callable[[], None] | None = None,
    give_up_after_s: float | None = None,
    on_early_clip: Callable[[Clip | None], None] | None = None,
) -> Generator[Clip, None, None]:
    """Utterances from this machine's microphone, which stays open until the generator is closed.

    `on_ready` is called once it is open. With `give_up_after_s`, the generator ends when no
    speech has begun for that long, counted from the start or from the last utterance.
    `on_early_clip` is given the cutter's `early_clip` after each block.
    """
    cutter = Endpointer(pause_s)
    with microphone_blocks(device) as blocks:
        if on_ready:
            on_ready()
        # Counted in audio and not by the clock, which runs on while the caller is busy.
        waited_s = 0.0
        for block in blocks:
            clips = cutter.feed(block)
            yield from clips
            if on_early_clip:
                on_early_clip(cutter.early_clip)
            waited_s = 0.0 if clips else waited_s + len(block) / SAMPLE_RATE_HZ
            if give_up_after_s is not None and waited_s >= give_up_after_s and not cutter.in_speech:
                return
        yield from cutter.flush()


def listen_once(give_up_after_s: float, on_ready: Callable[[], None] | None = None) -> Clip:
    """The next utterance from this machine's default microphone."""
    refuse_visitors("listen through its microphone")
    with closing(listen(on_ready=on_ready, give_up_after_s=give_up_after_s)) as utterances:
        for clip in utterances:
            return clip
    raise VoiceprobeError(
        f"No speech came within {give_up_after_s:g} s. "
        "Check that the microphone is not muted, and try again."
    )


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
        self._cutter = Endpointer(settings.pause_s)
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
