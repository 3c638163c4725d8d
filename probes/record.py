"""A result as it is stored and read back: a line of `results.jsonl`."""

import hashlib
import json
from collections.abc import Collection
from functools import cached_property
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta, Struct, field

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import Mix
from voiceprobe.probes.runtime.masking import record_without
from voiceprobe.probes.stored import Stored
from voiceprobe.probes.transcripts import WordErrors
from voiceprobe.probes.turn_taking import TurnTaking
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import Comparison
from voiceprobe.tools_registry.tools import Call
from voiceprobe.tools_registry.validation import Problem

Status = Literal["ok", "no_speech", "parse_error", "error"]
Verdict = Literal[
    "correct", "wrong", "valid", "invalid", "no_call", "no_speech", "unparsable", "failed"
]

# With `int`, so that a 1 is not written back as 1.0.
_Number = int | float
_Fraction = Annotated[int, Meta(ge=0, le=1)] | Annotated[float, Meta(ge=0, le=1)]


class Score(Struct, frozen=True):
    """A metric that does not apply is None."""

    tool_accuracy: _Fraction | None
    exact_match: _Fraction | None
    param_f1: _Fraction | None

    def by_metric(self) -> dict[str, float | None]:
        return msgspec.structs.asdict(self)


class Levels(Struct, frozen=True):
    """The last heard turn's signal-to-noise ratios, as measured."""

    measured_snr_db: float | None
    a_weighted_snr_db: float | None
    original_snr_db: float | None

    @classmethod
    def of(cls, mix: Mix) -> Self:
        return cls(mix.measured_snr_db, mix.a_weighted_snr_db, mix.original_snr_db)

    def rounded(self) -> "Levels":
        return Levels(*(db and round(float(db), 2) for db in msgspec.structs.astuple(self)))


class WantedCall(Struct, frozen=True, omit_defaults=True):
    name: str
    arguments: dict[str, Any] | None = None


class ComparedArgument(Struct, frozen=True):
    name: str
    mark: str
    made: Any
    wanted: Any
    made_by_default: bool
    wanted_by_default: bool


class ComparedCall(Struct, frozen=True):
    mark: str
    made: Call | None
    made_index: int | None
    wanted: WantedCall | None
    arguments: list[ComparedArgument]


class StoredComparison(Struct, frozen=True, omit_defaults=True):
    rules: str
    tool_accuracy: _Fraction | None
    exact_match: _Fraction | None
    param_f1: _Fraction | None
    calls: list[ComparedCall]
    counts: dict[str, _Number] = {}
    reason: str = ""

    @classmethod
    def of(cls, comparison: Comparison) -> Self:
        return msgspec.convert(comparison.to_dict(), cls)


class Record(Stored, frozen=True, kw_only=True):
    """docs/reference/runs.md describes the fields."""

    sample_id: str
    text: str | None
    transcript: str | None
    word_errors: WordErrors | None
    utterance: str
    tags: dict[str, Any]
    status: Status
    verdict: Verdict
    obeyed: str | None = None
    calls: list[Call]
    problems: list[Problem]
    score: Score | None
    timing_ms: dict[str, _Number]
    concurrent: bool
    batched: bool
    reused: list[str]
    system: str
    baseline: bool
    aids: list[str]
    front_end: str | None = None
    tool_format: str = ""
    served_model: str = ""
    confidence: float | None = None
    transcript_confidence: float | None = None
    withheld: list[Call] = field(default_factory=list)
    language: str | None
    devices: dict[str, Any]
    oracle: bool
    """It went as text."""
    recipe: dict[str, Any] = field(name="condition")
    """`condition`, in the stored form by which a run finds the result."""
    levels: Levels | None
    turn: int
    raw: str
    tool_calls: list[Any]
    reply: str
    reply_audio: str | None = None
    """Its path within the run."""
    turn_taking: TurnTaking | None = None
    error: str | None
    notes: list[str]
    expect: dict[str, Any] | None
    """`expectation`, in its stored form."""
    comparison: StoredComparison | None

    # What a run adds, to tell later whether the answer still stands.
    audio_hash: str | None = None
    background_hash: str | None = None
    served: list[str] = field(default_factory=list)
    matcher_version: int = 1
    front_end_audio: str | None = None
    elsewhere: bool = False
    """The prediction was made outside voiceprobe."""

    @classmethod
    def from_dict(cls, stored: Any) -> Self:
        record = super().from_dict(stored)
        msgspec.convert(stored, _StoredForms)
        if record.score and not record.comparison:
            raise msgspec.ValidationError("It has a `score` and no `comparison`")
        return record

    def without(self, secrets: Collection[str]) -> Self:
        return self.from_dict(record_without(secrets, self.to_dict())) if secrets else self

    @cached_property
    def condition(self) -> Condition:
        return Condition.from_dict(self.recipe)

    @property
    def plain_condition(self) -> Condition:
        """Without the seed and the method where nothing uses them, so equal trials are equal."""
        condition = self.condition
        is_untouched = condition.as_text or condition.is_clean
        return Condition(as_text=condition.as_text) if is_untouched else condition

    @cached_property
    def expectation(self) -> Expectation | None:
        return Expectation.from_dict(self.expect, self.sample_id) if self.expect else None

    @property
    def failed_to_run(self) -> bool:
        return self.status == "error"

    @property
    def has_answered(self) -> bool:
        """It ran, and its output could be read."""
        return self.status in ("ok", "no_speech")

    @property
    def exact_match(self) -> float | None:
        return self.score.exact_match if self.score else None

    @property
    def is_right(self) -> bool:
        """By the rules that scored it. `bfcl` passes unreadable output where no call is wanted."""
        is_excused = self.verdict == "unparsable" and bool(self.exact_match)
        return self.verdict == "correct" or is_excused

    @property
    def is_miss(self) -> bool:
        """Scored and not right, or at fault in a way that needs no label."""
        is_faulty = self.verdict in ("invalid", "unparsable", "failed")
        return not self.is_right and (self.exact_match is not None or is_faulty)

    @property
    def is_latency(self) -> bool:
        """Whether its time is that of one whole request, alone."""
        return not (self.failed_to_run or self.concurrent or self.reused)

    @property
    def was_heard(self) -> bool:
        """Whether we gave audio to a system."""
        return not (self.oracle or self.elsewhere)

    @property
    def is_synthetic(self) -> bool:
        return self.tags.get("speech") == "synthetic"

    @property
    def measured_snr_db(self) -> float | None:
        return self.levels.measured_snr_db if self.levels else None

    @property
    def called_tools(self) -> list[str]:
        return [call.name for call in self.calls]

    @property
    def calls_text(self) -> str:
        return " ".join(map(str, self.calls))

    @property
    def compared_calls(self) -> list[ComparedCall]:
        return self.comparison.calls if self.comparison else []

    # These two read the stored label, since parsing each one would slow a large run's summary.
    @property
    def expected_tools(self) -> list[str]:
        """The names in the label's first alternative, primary first."""
        if not self.expect or "call" not in self.expect.get("decisions", ()):
            return []
        return [call["name"] for call in self.expect["alternatives"][0]]

    @property
    def is_open(self) -> bool:
        """Only a judge can score its answer."""
        return self.expect is not None and self.expect.get("task") == "open"

    @property
    def utterance_name(self) -> str:
        """With neither a tag nor words, copies of a recording are one, whatever their ids."""
        is_tagged = self.tags.get("utterance") is not None
        if self.utterance and (self.utterance != self.sample_id or is_tagged):
            return self.utterance
        return self.audio_hash or self.sample_id

    @property
    def cluster(self) -> int:
        """Equal for all results of one utterance, in any voice or noise."""
        name = self.utterance_name.encode(errors="replace")
        return int.from_bytes(hashlib.blake2b(name, digest_size=7).digest())

    def tag(self, name: str) -> str | None:
        """As text. Without a tag `tool`, that is the first expected one."""
        value = self.tags.get(name)
        if value is None and name == "tool":
            return next(iter(self.expected_tools), None)
        return value if value is None or isinstance(value, str) else json.dumps(value)


class _Recipe(Struct):
    snr_db: float | None = None
    as_text: bool = False


class _Label(Struct):
    decisions: list[str] = []
    alternatives: list[list[WantedCall]] = []


class _StoredForms(Struct):
    """The two fields that are parsed late, so that an edit by hand is refused with its line."""

    condition: _Recipe
    expect: _Label | None
