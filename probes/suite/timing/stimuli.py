"""What is played: a command with a pause of known length in it, and sounds over a reply."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples, sample_count, without_offset
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.vad import FRAME_S, FRAME_SAMPLES
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.suite.endpointing.trials import speech_bounds_s
from voiceprobe.tools_registry.errors import VoiceprobeError

DISTURBANCE_S = 2.0
CLEAR_BREAK_MS = 100
"""A shorter one may be the closure of a consonant, inside a word."""

# So that there are words on both sides of the cut.
_EARLIEST_SHARE, _LATEST_SHARE = 0.25, 0.85
# Of the quiet at a recording's ends, which would only cost time, this much is kept.
_MARGIN_S = 0.25
_FADE = np.linspace(0, 1, sample_count(0.005), dtype=np.float32)


@dataclass(frozen=True, eq=False)
class Halves:
    """A command without its longest break, so that a pause put there is all the silence."""

    first: Samples
    second: Samples
    break_ms: int
    start_s: float
    """Of the first word."""
    rest_s: float
    """From the cut to the end of the last word."""

    @classmethod
    def of(cls, command: Sample) -> "Halves":
        if (speech := command.turns[-1].clip()) is None:
            raise VoiceprobeError(f"Sample {command.sample_id} has no audio.")
        samples, (start_s, end_s) = without_offset(speech.samples), speech_bounds_s(speech)
        earliest, latest = (
            round((start_s + share * (end_s - start_s)) / FRAME_S)
            for share in (_EARLIEST_SHARE, _LATEST_SHARE)
        )
        powers, is_loud = levels.frame_powers(samples, FRAME_SAMPLES), levels.loud_frames(samples)
        runs = (list(run) for loud, run in groupby(range(len(powers)), is_loud.item) if not loud)
        breaks = [(run[0], run[-1] + 1) for run in runs if run[0] < latest and run[-1] >= earliest]
        quietest = earliest + int(powers[earliest:latest].argmin())
        stop, resume = max(breaks, key=lambda b: b[1] - b[0], default=(quietest, quietest))
        lead_s = min(start_s, _MARGIN_S)
        first = samples[sample_count(start_s - lead_s) : stop * FRAME_SAMPLES]
        second = samples[resume * FRAME_SAMPLES : sample_count(end_s + _MARGIN_S)]
        break_ms = round((resume - stop) * FRAME_S * 1000)
        return cls(_faded(first), _faded(second), break_ms, lead_s, end_s - resume * FRAME_S)

    @property
    def cut_at_s(self) -> float:
        return len(self.first) / SAMPLE_RATE_HZ

    def with_pause(self, pause_ms: int) -> Clip:
        pause = np.zeros(sample_count(pause_ms / 1000), np.float32)
        return Clip(np.concatenate([self.first, pause, self.second]))

    def bounds_s(self, pause_ms: int) -> tuple[float, float]:
        return self.start_s, self.cut_at_s + pause_ms / 1000 + self.rest_s


def words_in(file: Path) -> Clip:
    """From the first word on, for as long as a disturbance lasts at most."""
    clip = decode_file(file)
    try:
        start_s, end_s = speech_bounds_s(clip)
    except VoiceprobeError as error:
        raise VoiceprobeError(f"{file}: {error}") from None
    end_s = min(end_s, start_s + DISTURBANCE_S)
    return Clip(without_offset(clip.samples)[sample_count(start_s) : sample_count(end_s)])


def voice_over(command: Clip, words: Clip, level_db: float) -> Clip:
    return _against(command, words.samples, levels.speech_power(words.samples, "active"), level_db)


def noise_over(command: Clip, condition: Condition) -> Clip:
    noise = mix(Clip(np.resize(command.samples, sample_count(DISTURBANCE_S))), condition).noise
    return _against(command, noise.samples, levels.power(noise.samples), -(condition.snr_db or 0))


def _against(command: Clip, sound: Samples, power: float, level_db: float) -> Clip:
    wanted = levels.speech_power(command.samples, "active") * 10 ** (level_db / 10)
    return Clip(np.clip(_faded(sound) * (wanted / (power or 1)) ** 0.5, -1, 1))


def _faded(samples: Samples) -> Samples:
    """A cut would otherwise click."""
    faded, fade = samples.copy(), _FADE[: len(samples)]
    faded[: len(fade)] *= fade
    faded[::-1][: len(fade)] *= fade
    return faded
