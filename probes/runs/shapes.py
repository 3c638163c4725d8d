"""The types in a run's files, so that an edit by hand is refused by its field's name.

Only what every release has written is required. Fields that are not named here are let through.
"""

from typing import Annotated, Any, Required, TypedDict

import msgspec

from voiceprobe.probes.result import Record, Status, Verdict
from voiceprobe.tools_registry.tools import Risk

_Fraction = Annotated[float, msgspec.Meta(ge=0, le=1)]


class _Condition(TypedDict, total=False):
    snr_db: float | None
    as_text: bool


class _Call(TypedDict):
    name: str
    arguments: dict[str, Any]


class _GoldCall(TypedDict, total=False):
    name: Required[str]
    arguments: dict[str, Any]


class _Problem(TypedDict, total=False):
    kind: Required[str]
    call_index: int
    tool: str
    argument: str | None
    message: str


class _Score(TypedDict):
    tool_accuracy: _Fraction | None
    exact_match: _Fraction | None
    param_f1: _Fraction | None


class _ComparedArgument(TypedDict):
    name: str
    mark: str


class _ComparedCall(TypedDict):
    mark: str
    made: _Call | None
    wanted: _GoldCall | None
    arguments: list[_ComparedArgument]


class _Comparison(_Score, total=False):
    rules: Required[str]
    calls: Required[list[_ComparedCall]]
    counts: dict[str, float]
    reason: str


class _Expectation(TypedDict, total=False):
    decisions: list[str]
    alternatives: list[list[_GoldCall]]


class _WordErrors(TypedDict):
    errors: int
    words: int


class _TurnTaking(TypedDict):
    passed: bool
    reason: str


class _Step(TypedDict):
    calls: list[_Call]
    results: list[Any]
    reply: str


class _Record(TypedDict, total=False):
    sample_id: Required[str]
    system: Required[str]
    condition: Required[_Condition]
    turn: Required[int]
    status: Required[Status]
    verdict: Required[Verdict]
    score: Required[_Score | None]
    calls: Required[list[_Call]]
    problems: Required[list[_Problem]]
    timing_ms: Required[dict[str, float]]
    tags: Required[dict[str, Any]]
    notes: Required[list[str]]
    error: Required[str | None]
    text: str | None
    transcript: str | None
    word_errors: _WordErrors | None
    utterance: str
    obeyed: str | None
    reused: list[str]
    aids: list[str]
    language: str | None
    devices: dict[str, Any]
    levels: dict[str, float | None] | None
    raw: str
    tool_calls: list[Any]
    reply: str
    turn_taking: _TurnTaking | None
    expect: _Expectation | None
    comparison: _Comparison | None
    audio_hash: str | None
    background_hash: str | None
    served: list[Any]
    served_model: str
    matcher_version: int
    steps: list[_Step]
    retry_score: _Score | None


class _System(TypedDict, total=False):
    aids: dict[str, bool]


class _Settings(TypedDict, total=False):
    rules: str
    condition: dict[str, Any] | None


class _Loaded(TypedDict, total=False):
    revisions: dict[str, str]
    devices: dict[str, Any]


class _Manifest(TypedDict, total=False):
    format_version: Required[int]
    settings: Required[_Settings]
    systems: Required[dict[str, _System]]
    started: str
    kind: str
    dataset: str
    samples: int
    versions: dict[str, str | None]
    loaded: dict[str, _Loaded]
    code: list[str]
    finished: list[str]
    licences: dict[str, Any]
    durations_s: dict[str, float]
    marked_risks: dict[str, Risk]


def fault_in_record(record: Record) -> str | None:
    if fault := _fault(record, _Record):
        return fault
    is_bare = record["score"] and not record.get("comparison")
    return "It has a `score` and no `comparison`" if is_bare else None


def fault_in_manifest(manifest: object) -> str | None:
    return _fault(manifest, _Manifest)


def _fault(stored: object, shape: type) -> str | None:
    try:
        msgspec.convert(stored, shape)
    except msgspec.ValidationError as error:
        return str(error).replace("`$.", "`").replace(" - at ", " at ")
    return None
