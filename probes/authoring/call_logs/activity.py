"""Who speaks when in a long recording. It is read in pieces, and only a few numbers are kept."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples, sample_count
from voiceprobe.probes.audio.segment import Segment, blocks_of, decoded
from voiceprobe.probes.audio.speech_detector import (
    FRAME_SAMPLES,
    LIKELY_PROBABILITY,
    speech_probabilities,
)
from voiceprobe.probes.audio.vad import speech_band_power
from voiceprobe.tools_registry.errors import VoiceprobeError

Span = tuple[float, float]
"""A start and an end, in seconds."""
_Run = tuple[int, int]
_Mask = NDArray[np.bool_]

_FRAME_S = FRAME_SAMPLES / SAMPLE_RATE_HZ
_PIECE_FRAMES = 320
# The detector has a memory, so each piece starts with the end of the last.
_WARM_UP_FRAMES = 48
# On the scale of `speech_band_power`, about -70 dBFS: under the smallest step of a phone line.
_SILENT_POWER = 0.005
_SAME_SOUND_SHARE = 0.01
_TELLING_DB = 6
_SURE_PROBABILITY = 0.8
_WORD_S = 0.12
_TAIL_S = 0.13
_WORD_GAP_S = 0.2
_BREATH_S = 0.5
# A word's edges lie above the background, and within this of the turn's loudest moment.
_EDGE_RATIO = 10 ** (-27 / 10)
_ABOVE_BACKGROUND_RATIO = 4
_ECHO_CORRELATION, _FAINT_ECHO_CORRELATION = 0.8, 0.4
_FAINT_RATIO = 10 ** (-15 / 10)
_ECHO_DELAY_S = 0.5
_LOUD_RATIO = 30
_SHORT_PHRASE_S = 2
_LONGEST_TURN_S = 60
_MARGIN_S = 0.1
_CLEAR_OF_SPEECH_S = 0.3
_SHORTEST_GAP_S = 0.25
_CROSSFADE_SAMPLES = sample_count(0.02)


@dataclass(frozen=True)
class Activity:
    """Both are shaped (channels, frames)."""

    path: Path
    power: Samples
    speech: Samples
    """How likely each frame is to be speech. Zeros where that was not asked for."""
    is_mono: bool
    """It has one channel, or the same sound in each."""

    @classmethod
    def of(cls, path: Path, *, finds_speech: bool) -> Self:
        powers, speech, energy, difference = [], [], 0.0, 0.0
        before: Samples | None = None
        for piece in _pieces(path):
            piece = piece - piece.mean(axis=1, keepdims=True)
            frames = piece.reshape(len(piece), -1, FRAME_SAMPLES)
            powers.append(speech_band_power(frames).astype(np.float32))
            energy += float(np.square(piece).sum())
            difference += float(np.square(piece - piece[0]).sum())
            if finds_speech:
                heard = piece if before is None else np.hstack([before, piece])
                speech.append([speech_probabilities(each) for each in heard])
                speech[-1] = [_last(each, frames.shape[1]) for each in speech[-1]]
                before = piece[:, -_WARM_UP_FRAMES * FRAME_SAMPLES :]
        if not powers:
            raise VoiceprobeError(f"{path} is empty: it has a header but no sound.")
        power = np.hstack(powers)
        likely = np.hstack(speech) * (power > _SILENT_POWER) if speech else np.zeros_like(power)
        activity = cls(path, power, likely, difference <= _SAME_SOUND_SHARE * energy)
        for channel in range(len(power)) if finds_speech else ():
            activity._listen_again(channel)
        return activity

    def _listen_again(self, channel: int) -> None:
        """After a long quiet the detector can miss a short word, which it finds on its own."""
        speech = self.speech[channel]
        for start, end in _joined(_runs(self._loud(channel)), None, _WORD_GAP_S):
            is_missed = speech[start:end].max() < _SURE_PROBABILITY
            if is_missed and _frames(_WORD_GAP_S) <= end - start <= _frames(_SHORT_PHRASE_S):
                first = max(0, start - _frames(_WORD_GAP_S))
                samples = decoded(Segment(self.path, *_seconds((first, end)), channel)).samples
                again = speech_probabilities(samples - samples.mean())[: end - first]
                heard = speech[first : first + len(again)]
                np.maximum(heard, again, out=heard)

    def _loud(self, channel: int) -> _Mask:
        background = max(float(np.percentile(self.power[channel], 10)), _SILENT_POWER)
        return np.asarray(self.power[channel] > _LOUD_RATIO * background)

    def lone_channel(self) -> int | None:
        """The only one with a sound of its own."""
        sounding = np.flatnonzero(self.power.max(axis=1) > _SILENT_POWER)
        return 0 if self.is_mono else int(sounding[0]) if len(sounding) == 1 else None

    def channel_during(self, spans: Sequence[Span]) -> int | None:
        """The one that is plainly louder at these times than at others, as no other is."""
        inside = self._mask(spans)
        if not inside.any() or len(self.power) == 1:
            return None
        others = self.power[:, ~inside].mean(axis=1) if not inside.all() else 0
        ratio = (self.power[:, inside].mean(axis=1) + _SILENT_POWER) / (others + _SILENT_POWER)
        *_, second_db, best_db = np.sort(10 * np.log10(ratio))
        is_clear = best_db > _TELLING_DB / 2 and best_db - second_db >= _TELLING_DB
        return int(ratio.argmax()) if is_clear else None

    def turns(self, channel: int, pause_s: float) -> dict[int, list[Span]]:
        """Of that channel and of any other. A turn ends at a longer pause, or at an answer."""
        channels = [channel] if self.is_mono else range(len(self.power))
        words = {each: self._words(each, [o for o in channels if o != each]) for each in channels}
        found = {}
        for each, own in words.items():
            others = [run for other, runs in words.items() if other != each for run in runs]
            runs = _joined(own, self._mask(map(_seconds, others)), pause_s)
            end_s = self.power.shape[1] * _FRAME_S
            found[each] = [
                (round(max(0, start - _MARGIN_S / 2), 2), round(min(end_s, end + _MARGIN_S / 2), 2))
                for start, end in map(_seconds, runs)
            ]
        return found

    def noise(self, channel: int, spoken: Sequence[Span], most_s: float) -> Clip | None:
        """What the channel holds while nobody speaks on any. None if that is only silence."""
        busy = (self.speech >= LIKELY_PROBABILITY).any(axis=0) | self._mask(spoken)
        # Whatever the other side plays may come back as an echo.
        for other in () if self.is_mono else set(range(len(self.power))) - {channel}:
            busy |= self._loud(other) & (self.power[other] > self.power[channel])
        reach = _frames(_CLEAR_OF_SPEECH_S)
        busy = np.convolve(busy, np.ones(2 * reach + 1))[reach:-reach] > 0
        gaps = _runs(~busy & (self.power[channel] > _SILENT_POWER))
        joined = np.zeros(0, np.float32)
        for start_s, end_s in map(_seconds, sorted(gaps, key=lambda run: run[0] - run[1])):
            left_s = most_s - len(joined) / SAMPLE_RATE_HZ
            if (length_s := min(end_s - start_s, left_s)) < _SHORTEST_GAP_S:
                break
            gap = decoded(Segment(self.path, start_s, start_s + length_s, channel))
            joined = _crossfaded(joined, gap.samples)
        return Clip(joined) if len(joined) else None

    def _words(self, channel: int, others: Sequence[int]) -> list[_Run]:
        """Their level gives their edges, as the detector starts late and lingers."""
        power, speech, words = self.power[channel], self.speech[channel], []
        # In noise, an echo can hold the detector on from the agent's answer into the next turn.
        loud_speech = np.percentile(power[speech >= LIKELY_PROBABILITY].tolist() or [0], 98)
        for other in others:
            is_under = (self.speech[other] >= LIKELY_PROBABILITY) & (self.power[other] > power)
            speech = np.where(is_under & (power < _FAINT_RATIO * loud_speech), 0, speech)
        for start, end in _joined(_runs(speech >= LIKELY_PROBABILITY), None, _WORD_GAP_S):
            if speech[start:end].max() < _SURE_PROBABILITY:
                continue
            near = slice(max(0, start - _frames(5)), end + _frames(5))
            around, peak = power[near], power[start:end].max()
            background = np.percentile(around, 10) * _ABOVE_BACKGROUND_RATIO
            # Clatter and distant voices often rise well above the quietest moments.
            if len(between := around[speech[near] < LIKELY_PROBABILITY]) > _frames(1):
                background = max(background, np.percentile(between, 75) * 1.5)
            if peak < _ABOVE_BACKGROUND_RATIO * background:
                continue
            floor = min(max(background, _EDGE_RATIO * around.max()), peak / 4)
            first = max(0, start - _frames(_BREATH_S))
            loud = [(first + a, first + b) for a, b in _runs(power[first:end] > floor) if b - a > 1]
            loud = [run for run in _joined(loud, None, _WORD_GAP_S) if run[1] >= start]
            if loud and loud[-1][1] - loud[0][0] >= _frames(_WORD_S):
                # A telephone leaves little of a last "s" or "f".
                tail = power[loud[-1][1] :][: _frames(_TAIL_S)] > max(background, _SILENT_POWER)
                words.append((loud[0][0], loud[-1][1] + int(tail.cumprod().sum())))
        usual = np.percentile([power[slice(*word)].max() for word in words] or [0], 90)
        return [w for w in words if not any(self._is_echo(w, channel, o, usual) for o in others)]

    def _is_echo(self, run: _Run, channel: int, other: int, usual_peak: float) -> bool:
        """Whether it rises and falls with something louder in the other channel."""
        start, end = run
        own = self.power[channel, start:end] ** 0.5
        # Noise blurs the shape of a faint one.
        is_faint = own.max() ** 2 < _FAINT_RATIO * usual_peak
        least = _FAINT_ECHO_CORRELATION if is_faint else _ECHO_CORRELATION
        for delay in range(min(start, _frames(_ECHO_DELAY_S)) + 1):
            source = self.power[other, start - delay : end - delay] ** 0.5
            is_louder = source.mean() > 2 * own.mean() and own.std() and source.std()
            if is_louder and np.corrcoef(own, source)[0, 1] > least:
                return True
        return False

    def _mask(self, spans: Iterable[Span]) -> _Mask:
        mask = np.zeros(self.power.shape[1], bool)
        for start_s, end_s in spans:
            mask[max(0, _frames(start_s)) : max(0, _frames(end_s))] = True
        return mask


def _pieces(path: Path) -> Iterator[Samples]:
    """At 16 kHz, shaped (channels, samples), in whole frames."""
    import soxr

    size, resampler, form = _PIECE_FRAMES * FRAME_SAMPLES, None, None
    held: Samples = np.zeros(0, np.float32)
    for block, rate_hz in blocks_of(path):
        if resampler is None:
            resampler = soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, block.shape[1])
            held, form = block[:0], (rate_hz, block.shape[1])
        if form != (rate_hz, block.shape[1]):
            raise VoiceprobeError(f"{path} joins recordings of different kinds. Export it again.")
        held = np.concatenate([held, resampler.resample_chunk(block)])
        while len(held) >= size:
            yield np.ascontiguousarray(held[:size].T, np.float32)
            held = held[size:]
    if resampler:
        held = np.concatenate([held, resampler.resample_chunk(held[:0], last=True)])
        if whole := len(held) - len(held) % FRAME_SAMPLES:
            yield np.ascontiguousarray(held[:whole].T, np.float32)


def _last(probabilities: Samples, count: int) -> Samples:
    """Silence has only one."""
    return probabilities[-count:] if len(probabilities) >= count else np.zeros(count, np.float32)


def _frames(seconds: float) -> int:
    return round(seconds / _FRAME_S)


def _seconds(run: _Run) -> Span:
    return run[0] * _FRAME_S, run[1] * _FRAME_S


def _runs(mask: _Mask) -> list[_Run]:
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def _joined(runs: Sequence[_Run], answers: _Mask | None, pause_s: float) -> list[_Run]:
    """Across pauses up to that long, unless the other side took the floor in them."""
    joined: list[_Run] = []
    for start, end in runs:
        if joined:
            first, last = joined[-1]
            is_answered = answers is not None and answers[last:start].sum() >= _frames(
                _BREATH_S / 2
            )
            longest_s = min(_BREATH_S, pause_s) if is_answered else pause_s
            is_short = end - first <= _frames(_LONGEST_TURN_S)
            if start - last <= _frames(longest_s) and is_short:
                start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _crossfaded(first: Samples, second: Samples) -> Samples:
    if not len(first):
        return second
    size = _CROSSFADE_SAMPLES
    angle = np.linspace(0, np.pi / 2, size, dtype=np.float32)
    seam = first[-size:] * np.cos(angle) + second[:size] * np.sin(angle)
    return np.concatenate([first[:-size], seam, second[size:]])
