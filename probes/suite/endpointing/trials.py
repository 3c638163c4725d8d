"""One stream through the cutter, as a line of `results.jsonl`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from msgspec import Struct

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.record import Levels, Record
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.hashes import audio_hash, background_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.endpointing import faults, stream
from voiceprobe.probes.suite.endpointing.faults import Fault
from voiceprobe.probes.suite.endpointing.stream import Utterance
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM, find_specs
from voiceprobe.tools_registry.errors import VoiceprobeError

CUTTER = "cutter"
"""Stands where a result names its system."""


class Cut(Struct, frozen=True):
    """What the cutter did, beside where the speech truly was."""

    faults: list[Fault]
    speech_start_s: float
    speech_end_s: float
    parts: int
    delay_ms: int | None
    utterances: list[Utterance]


class CutPart(Struct, frozen=True):
    """What this probe adds to a record. None if the trial failed to run."""

    endpointing: Cut | None = None


def cut_of(record: Record) -> Cut | None:
    return record.part(CutPart).endpointing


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
        return stream.padded(self._speech, self._settings["trail_s"])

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
        utterances = stream.cut(mixed.clip, self._settings["pause_s"])
        parts = len(faults.with_speech(utterances, *bounds_s))
        found = faults.faults_of(
            utterances, *bounds_s, parts if parts_in_quiet is None else parts_in_quiet
        )
        cut = Cut(found, *bounds_s, parts, faults.delay_ms(utterances, *bounds_s), utterances)
        return record.updated(
            verdict="wrong" if faults.is_faulty(found) else "correct",
            levels=Levels.of(mixed).rounded(),
            notes=list(mixed.warnings),
        ).with_part(CutPart(cut))

    @cached_property
    def _speech(self) -> Clip:
        if (clip := self._sample.turns[0].clip()) is None:
            raise VoiceprobeError(f"Sample {self._sample.sample_id} has no audio.")
        return clip

    @cached_property
    def _bounds_s(self) -> tuple[float, float]:
        start_s, end_s = stream.speech_bounds_s(self._speech)
        return round(stream.LEAD_S + start_s, 3), round(stream.LEAD_S + end_s, 3)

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
