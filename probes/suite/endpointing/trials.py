"""A command as a microphone would stream it, where its speech lies, and what was cut wrongly."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples, sample_count
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import is_silent, mix
from voiceprobe.probes.audio.vad import FRAME_SAMPLES
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.live.endpointer import Endpointer
from voiceprobe.probes.record import Levels, Record
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.cuts import Cut, CutPart, Fault, Utterance
from voiceprobe.probes.runs.hashes import audio_hash, background_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM, find_specs
from voiceprobe.tools_registry.errors import VoiceprobeError

LEAD_S = 3.2
"""Long enough for the cutter to learn the background, and whole frames of each SNR method."""

_WAIT_S = 4


GROUPS: dict[str, tuple[Fault, ...]] = {
    "missed_start": ("nothing_caught", "start_lost"),
    "early_cut": ("end_lost", "split"),
    "never_ended": ("never_ended",),
    "false_start": ("false_start",),
}
"""`own_pause` is in none, as it is the speaker's doing."""
TOLERANCE_S = 0.05
"""Two frames may be lost, since the true bounds are no sharper."""
EARLY_START_S = 1.0
"""Well beyond the pre-roll and a breath."""

CUTTER = "cutter"
"""Stands where a result names its system."""


def trail_s(pause_s: float) -> float:
    """In whole seconds, so that all pauses up to one second meet the very same noise."""
    return float(math.ceil(pause_s) + _WAIT_S)


def padded(speech: Clip, after_s: float) -> Clip:
    """With silence on both sides, for the noise to fill."""
    # An offset would become a step at each end.
    centred = speech.samples - np.float32(speech.samples.mean(dtype=np.float64))
    return Clip(np.pad(centred, (sample_count(LEAD_S), sample_count(after_s))))


def speech_bounds_s(speech: Clip) -> tuple[float, float]:
    """From the first to the last 60 ms of loud frames."""
    if is_silent(speech.samples) or not (spans := levels.held_spans(speech.samples)):
        raise _no_speech()
    return spans[0][0], spans[-1][1]


def cut(stream: Clip, pause_s: float) -> list[Utterance]:
    """Fed a frame at a time, so that the moment of each cut is known."""
    cutter, samples = Endpointer(pause_s), stream.samples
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


def with_speech(utterances: Sequence[Utterance], start_s: float, end_s: float) -> list[Utterance]:
    return [u for u in utterances if min(u.end_s, end_s) - max(u.start_s, start_s) > TOLERANCE_S]


def faults_of(
    utterances: Sequence[Utterance], start_s: float, end_s: float, parts_in_quiet: int
) -> list[Fault]:
    """A command in no more parts than it has in quiet was split by its speaker's own pause."""
    parts = with_speech(utterances, start_s, end_s)
    happened: dict[Fault, bool] = {
        "nothing_caught": not parts,
        "start_lost": bool(parts) and parts[0].start_s > start_s + TOLERANCE_S,
        "end_lost": bool(parts) and parts[-1].end_s < end_s - TOLERANCE_S,
        "split": len(parts) > max(parts_in_quiet, 1),
        "never_ended": bool(parts) and parts[-1].cut_at_s is None,
        "false_start": any(
            u.start_s < start_s - EARLY_START_S or u.end_s <= start_s + TOLERANCE_S
            for u in utterances
        ),
        "own_pause": len(parts) > 1 and parts_in_quiet > 1,
    }
    return [fault for fault, did in happened.items() if did]


def is_faulty(faults: Sequence[str]) -> bool:
    return any(fault != "own_pause" for fault in faults)


def delay_ms(utterances: Sequence[Utterance], start_s: float, end_s: float) -> int | None:
    """From the true end to the cut. None if the end was lost, or a fault would look like speed."""
    parts = with_speech(utterances, start_s, end_s)
    if not parts or parts[-1].cut_at_s is None or parts[-1].end_s < end_s - TOLERANCE_S:
        return None
    return round((parts[-1].cut_at_s - end_s) * 1000)


def command_of(sample: Sample) -> SampleTurn | None:
    """The user's last spoken turn."""
    spoken = (t for t in reversed(sample.turns) if t.role == "user" and t.audio is not None)
    return next(spoken, None)


class Command:
    """One sample's trials. Its audio is decoded once, and only if a trial needs it."""

    def __init__(self, sample: Sample, settings: Mapping[str, Any]) -> None:
        self._sample = replace(sample, turns=(command_of(sample) or SampleTurn(),))
        self._settings = settings
        self.audio_hash = audio_hash(sample)

    @cached_property
    def padded(self) -> Clip:
        return padded(self._speech, self._settings["trail_s"])

    def trial(self, condition: Condition, parts_in_quiet: int | None) -> Record:
        """`parts_in_quiet` is None for the clean trial itself."""
        record = self._blank.updated(
            recipe=condition.to_dict(), background_hash=background_hash(condition)
        )
        try:
            bounds_s = self._bounds_s
            mixed = mix(self.padded, condition)
        except VoiceprobeError as error:
            return record.updated(status="error", verdict="failed", error=str(error))
        utterances = cut(mixed.clip, self._settings["pause_s"])
        parts = len(with_speech(utterances, *bounds_s))
        found = faults_of(
            utterances, *bounds_s, parts if parts_in_quiet is None else parts_in_quiet
        )
        made = Cut(found, *bounds_s, parts, delay_ms(utterances, *bounds_s), utterances)
        return record.updated(
            verdict="wrong" if is_faulty(found) else "correct",
            levels=Levels.of(mixed).rounded(),
            notes=list(mixed.warnings),
        ).with_part(CutPart(made))

    @cached_property
    def _speech(self) -> Clip:
        if (clip := self._sample.turns[0].clip()) is None:
            raise VoiceprobeError(f"Sample {self._sample.sample_id} has no audio.")
        return clip

    @cached_property
    def _bounds_s(self) -> tuple[float, float]:
        start_s, end_s = speech_bounds_s(self._speech)
        return round(LEAD_S + start_s, 3), round(LEAD_S + end_s, 3)

    @cached_property
    def _blank(self) -> Record:
        """Every field of an ordinary result, so that whatever reads a run can read this one."""
        unlabelled = replace(self._sample, expectation=None)
        spec = find_specs([DEFAULT_SYSTEM])[0]
        ordinary = Result(unlabelled, spec, Condition(), "ok", Prediction()).to_record()
        return ordinary.updated(
            system=CUTTER, baseline=False, aids=[], language=None, audio_hash=self.audio_hash
        ).with_part(CutPart())


class StreamsOf(SavedRun):
    """The run with each sample padded as it was streamed, so that a replay gives the stream."""

    def __init__(self, run: SavedRun) -> None:
        super().__init__(run.path)
        self._run = run
        self._hashes = {r.sample_id: r.audio_hash for r in run.records()}

    def sample(self, sample_id: str) -> Sample:
        sample = self._run.sample(sample_id)
        if (turn := command_of(sample)) is None:
            return sample
        command = Command(sample, self.settings)
        if command.audio_hash != self._hashes.get(sample_id):
            raise VoiceprobeError("The recording has changed or gone since the run.")
        return replace(sample, turns=(replace(turn, audio=command.padded),))

    @staticmethod
    def replayable(record: Record) -> Record:
        """The hash is of the file, which `sample` checks, and not of the padded audio."""
        return record.updated(audio_hash=None)
