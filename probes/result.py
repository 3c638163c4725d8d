"""What came of one trial."""

import hashlib
from dataclasses import dataclass
from typing import Any, Literal

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.datasets.speaker_attribution import Obeyed, rival_calls, who_was_obeyed
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.record import Levels, Record, Score, Status, StoredComparison, Verdict
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.transcripts import WordErrors, transcript_errors, word_errors
from voiceprobe.probes.turn_taking import TurnTaking, turn_taking
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import GoldCall
from voiceprobe.tools_registry.scoring import Comparison, replies
from voiceprobe.tools_registry.tools import Call
from voiceprobe.tools_registry.validation import Problem

Pace = Literal["alone", "in_flight", "batched"]

_SLOWED = "Another model was at work meanwhile, so this time is too long."


@dataclass(frozen=True)
class Result:
    """With its sample, system and audio at hand. `to_record` gives what can be stored."""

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
        slowed = [_SLOWED] if self.overlapped else []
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
    def language(self) -> str:
        return self.system.language_of(self.sample.tags.get("language"))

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
        return word_errors(said, heard, self.language)

    @property
    def turn_taking(self) -> TurnTaking | None:
        """None for a system that does not speak, and for a call that waits for its result."""
        has_answered = self.status in ("ok", "error") and not (
            self.calls or self.prediction.withheld
        )
        return turn_taking(self.prediction, is_speech_due=self.system.speaks and has_answered)

    def sample_fields(self) -> dict[str, Any]:
        """The part of the record that two samples with one label and one answer need not share."""
        return {
            "sample_id": self.sample.sample_id,
            "text": self.sample.turns[-1].text if self.sample.turns else None,
            "transcript": self.prediction.transcript,
            "word_errors": self.word_errors,
            "utterance": _utterance(self.sample),
            "tags": dict(self.sample.tags),
        }

    def to_record(self) -> Record:
        return self.unmasked_record().without(self.system.secrets)

    def unmasked_record(self) -> Record:
        """Faster, for a system that is known to have no secret."""
        system, prediction, label = self.system, self.prediction, self.sample.expectation
        compared = self.comparison
        if_set = {
            "front_end": system.front_end,
            "tool_format": prediction.tool_format,
            "served_model": prediction.served_model,
            "withheld": list(prediction.withheld),
        }
        if_known = {
            "confidence": prediction.confidence,
            "transcript_confidence": prediction.transcript_confidence,
        }
        return Record.of(
            **self.sample_fields(),
            status=self.status,
            verdict=self.verdict,
            obeyed=self.obeyed,
            calls=list(self.calls),
            problems=list(self.problems),
            score=Score(**compared.score()) if compared else None,
            timing_ms={stage: round(ms, 2) for stage, ms in prediction.timing_ms.items()},
            concurrent=self.overlapped or self.pace != "alone",
            batched=self.pace == "batched",
            reused=list(prediction.reused),
            system=system.name,
            baseline=system.baseline,
            aids=system.aids_on,
            **{name: value for name, value in if_set.items() if value},
            **{name: value for name, value in if_known.items() if value is not None},
            language=self.language,
            devices=dict(prediction.devices),
            oracle=self.condition.as_text,
            recipe=self.condition.to_dict(),
            levels=self.levels.rounded() if self.levels else None,
            turn=0,
            raw=prediction.raw,
            tool_calls=list(prediction.tool_calls),
            reply=self.reply,
            reply_audio=None,  # A run that keeps the audio puts its path here.
            turn_taking=self.turn_taking,
            error=self.error,
            notes=list(self.notes),
            expect=label.to_dict() if label else None,
            comparison=StoredComparison.of(compared) if compared else None,
        )


def _utterance(sample: Sample) -> str:
    """Samples that say the same thing are not independent, and share this."""
    if (named := sample.tags.get("utterance")) is not None:
        return str(named)
    if not (sample.turns and sample.has_text):
        return sample.sample_id
    words = "\n".join(turn.text or "" for turn in sample.turns).casefold()
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:12]
