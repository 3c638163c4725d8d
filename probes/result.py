"""What came of one trial."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import Mix
from voiceprobe.probes.datasets.obedience import Obeyed, who_was_obeyed
from voiceprobe.probes.datasets.rivals import rival_calls
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runtime.masking import record_without
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.transcripts import WordErrors, transcript_errors, word_errors
from voiceprobe.probes.turn_taking import TurnTaking, turn_taking
from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import GoldCall
from voiceprobe.tools_registry.scoring import Comparison, replies
from voiceprobe.tools_registry.validation import Problem

Status = Literal["ok", "no_speech", "parse_error", "error"]
Verdict = Literal[
    "correct", "wrong", "valid", "invalid", "no_call", "no_speech", "unparsable", "failed"
]
Pace = Literal["alone", "in_flight", "batched"]
Record = dict[str, Any]
"""A result as JSON: a line of `results.jsonl`."""


@dataclass(frozen=True)
class Levels:
    """The last heard turn's signal-to-noise ratios, as measured."""

    measured_snr_db: float | None
    a_weighted_snr_db: float | None
    original_snr_db: float | None

    @classmethod
    def of(cls, mix: Mix) -> Self:
        return cls(mix.measured_snr_db, mix.a_weighted_snr_db, mix.original_snr_db)


@dataclass(frozen=True)
class Result:
    sample: Sample
    system: SystemSpec
    condition: Condition
    status: Status
    prediction: Prediction
    calls: tuple[Call, ...] = ()
    reply: str = ""
    problems: tuple[Problem, ...] = ()
    comparison: Comparison | None = None
    """None without ground truth."""
    levels: Levels | None = None
    audio_warnings: tuple[str, ...] = ()
    label_faults: tuple[str, ...] = ()
    error: str | None = None
    overlapped: bool = False
    """Another model was loading or running meanwhile, so the timings are too long."""
    pace: Pace = "alone"
    """Whether the request had the system to itself. Only then is its time a latency."""

    @property
    def notes(self) -> tuple[str, ...]:
        """All that a reader should know before trusting the verdict."""
        slowed = (
            "Another model was at work meanwhile, so this time is too long.",
        ) * self.overlapped
        return (*self.audio_warnings, *self.prediction.notes, *self.label_faults, *slowed)

    @property
    def verdict(self) -> Verdict:
        """One word. Without ground truth a call is valid or invalid, and never correct."""
        if self.status == "error":
            return "failed"
        if self.status == "parse_error":
            return "unparsable"
        if self.comparison and self.comparison.passed:
            return "correct"
        if self.status == "ok" and self.comparison and self.comparison.rules == replies.NAME:
            return "wrong"  # A question expects no call.
        if not self.calls:
            return "no_speech" if self.status == "no_speech" else "no_call"
        if self.comparison:
            return "wrong"
        return "invalid" if self.problems else "valid"

    @property
    def rivals(self) -> tuple[GoldCall, ...]:
        """What a second speaker asked for, or the speaker withdrew."""
        try:
            return rival_calls(self.sample, self.condition)
        except VoiceprobeError:  # Arguments by position, for a tool that is not among these.
            return ()

    @property
    def obeyed(self) -> Obeyed | None:
        """Whose command the calls follow. None without both commands, or if it failed to run."""
        if self.status == "error":
            return None
        return who_was_obeyed(self.calls, self.sample.expectation, self.rivals, self.sample.tools)

    @property
    def word_errors(self) -> WordErrors | None:
        """Of the last turn, where its words are known and the system says what it heard."""
        if self.comparison and (counted := transcript_errors(self.comparison.counts)):
            return counted
        said = self.sample.turns[-1].text if self.sample.turns else None
        heard = self.prediction.transcript
        # A system with no recogniser has a transcript only when its gate shuts, which is no WER.
        if not said or heard is None or not (heard or self.system.recogniser):
            return None
        return word_errors(said, heard, self.system.language)

    @property
    def turn_taking(self) -> TurnTaking | None:
        """None for a system that does not speak, and for a call that waits for its result."""
        has_answered = self.status in ("ok", "error") and not self.calls
        return turn_taking(self.prediction, is_speech_due=self.system.speaks and has_answered)

    def sample_fields(self) -> Record:
        """The part of the record that two samples with one label and one answer need not share."""
        heard = self.word_errors
        return {
            "sample_id": self.sample.sample_id,
            "text": self.sample.turns[-1].text if self.sample.turns else None,
            "transcript": self.prediction.transcript,
            "word_errors": vars(heard) if heard else None,
            "utterance": _utterance(self.sample),
            "tags": dict(self.sample.tags),
        }

    def to_record(self) -> Record:
        expectation, taking = self.sample.expectation, self.turn_taking
        record = self.sample_fields() | {
            "status": self.status,
            "verdict": self.verdict,
            "obeyed": self.obeyed,
            "calls": [call.to_dict() for call in self.calls],
            "problems": [problem.to_dict() for problem in self.problems],
            "score": self.comparison.score() if self.comparison else None,
            "timing_ms": _rounded(self.prediction.timing_ms),
            "concurrent": self.overlapped or self.pace != "alone",
            "batched": self.pace == "batched",
            "reused": list(self.prediction.reused),
            "system": self.system.name,
            "baseline": self.system.baseline,
            "aids": self.system.aids.switched_on,
            **({"front_end": self.system.front_end} if self.system.front_end else {}),
            **({"tool_format": used} if (used := self.prediction.tool_format) else {}),
            **({"served_model": named} if (named := self.prediction.served_model) else {}),
            "language": self.system.language,
            "devices": dict(self.prediction.devices),
            "oracle": self.condition.as_text,
            "condition": self.condition.to_dict(),
            "levels": _rounded(vars(self.levels)) if self.levels else None,
            "turn": 0,
            "raw": self.prediction.raw,
            "tool_calls": list(self.prediction.tool_calls),
            "reply": self.reply,
            "reply_audio": None,  # A run that keeps the audio puts its path here.
            "turn_taking": vars(taking) if taking else None,
            "error": self.error,
            "notes": list(self.notes),
            "expect": expectation.to_dict() if expectation else None,
            "comparison": self.comparison.to_dict() if self.comparison else None,
        }
        return record_without(self.system.secrets, record)


def _rounded(figures: Mapping[str, float | None]) -> dict[str, float | None]:
    return {name: None if value is None else round(value, 2) for name, value in figures.items()}


def _utterance(sample: Sample) -> str:
    """Samples that say the same thing are not independent, and share this."""
    if (named := sample.tags.get("utterance")) is not None:
        return str(named)
    if not (sample.turns and sample.has_text):
        return sample.sample_id
    words = "\n".join(turn.text or "" for turn in sample.turns).casefold()
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:12]
