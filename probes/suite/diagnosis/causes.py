"""From a failure's experiments to one cause. docs/probes/diagnosis.md gives the order."""

from dataclasses import dataclass
from typing import Literal, get_args

from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.record import Record
from voiceprobe.probes.suite.diagnosis.evidence import Evidence
from voiceprobe.probes.transcripts import word_errors, words_of

Cause = Literal[
    "cut_off", "drowned_by_noise", "misheard", "misunderstood", "malformed", "bad_label", "unknown"
]
NoFailure = Literal["passed", "unlabelled", "failed_to_run"]
ErrorKind = Literal["decision", "tool", "argument_schema", "argument_value", "unparsable"]
CAUSES: tuple[Cause, ...] = get_args(Cause)
ERROR_KINDS: tuple[ErrorKind, ...] = get_args(ErrorKind)
CAUSES_IN_HEARING = ("cut_off", "drowned_by_noise", "misheard")

# A misheard word can give a missing or forbidden value, but not these.
_FAULTS_OF_FORM = ("unknown_tool", "extra_argument", "wrong_type")


@dataclass(frozen=True)
class Diagnosis:
    cause: Cause | NoFailure
    reason: str
    """What the experiments showed, in a sentence or two."""


def diagnosis_of(evidence: Evidence, sample: Sample) -> Diagnosis:
    observed = evidence.observed
    if observed.failed_to_run:
        return Diagnosis("failed_to_run", f"There is no answer to diagnose: {observed.error}")
    if observed.score is None:
        return Diagnosis("unlabelled", "Nobody can say that it failed. Give the expected call.")
    if observed.is_right:
        return Diagnosis("passed", "There is nothing to diagnose.")
    if faults := label_faults(sample):
        return Diagnosis("bad_label", f"No valid answer could match the label. {faults[0]}")
    if not evidence.is_heard:
        return _given_the_words(observed, "It was sent as text, so hearing played no part")
    if evidence.is_gated and (found := _by_the_gate(observed, evidence.gate_off, "It")):
        return found
    if not evidence.is_noisy:
        return _by_the_text(observed, evidence.text, sample)
    if (clean := evidence.clean) is None or clean.failed_to_run:
        return _lacking("as clean audio", clean)
    if clean.is_right:
        added = evidence.condition.label
        return Diagnosis("drowned_by_noise", f"It passes as clean audio, and fails with {added}.")
    subject = "It fails as clean audio too, and there it"
    if evidence.is_gated and (found := _by_the_gate(clean, evidence.clean_gate_off, subject)):
        return found
    return _by_the_text(clean, evidence.text, sample)


def error_kind(record: Record) -> ErrorKind:
    """The first thing that is wrong with a failure's answer."""
    if record.status == "parse_error":
        return "unparsable"
    wants_call = record.expectation and record.expectation.decisions & {"call", "any_call"}
    if not (record.calls and wants_call):
        return "decision"
    if record.score and record.score.tool_accuracy == 0:
        return "tool"
    return "argument_schema" if record.problems else "argument_value"


def _by_the_gate(gated: Record, ungated: Record | None, subject: str) -> Diagnosis | None:
    if ungated is None or ungated.failed_to_run:
        return _lacking("with the gate off", ungated)
    if not ungated.is_right:
        return None
    cured = f"{subject} passes with the speech gate off"
    if gated.status == "no_speech":
        return Diagnosis("cut_off", f"{cured}. With the gate on, no speech was heard.")
    kept, whole = _heard(gated), _heard(ungated)
    # The gate trims only the ends. Any change to the audio can tip a doubtful word in between.
    if kept and whole and kept != whole and (kept[0], kept[-1]) == (whole[0], whole[-1]):
        return None
    return Diagnosis("cut_off", f"{cured}.")


def _by_the_text(clean: Record, text: Record | None, sample: Sample) -> Diagnosis:
    """For a failure that neither the noise nor the gate explains."""
    if clean.status == "parse_error":
        return Diagnosis("malformed", f"Its output for clean audio is unreadable: {clean.error}")
    if text is not None and not text.failed_to_run:
        if not text.is_right:
            return _given_the_words(text, "It fails as text too, so hearing is not the cause")
        if _heard_every_word(clean, sample):
            return _given_the_words(
                clean, "It passes as text, but it heard the same words, only written otherwise"
            )
        if not _fault_of_form(clean):
            return Diagnosis("misheard", "It passes as text, and fails as clean audio.")
    if fault := _fault_of_form(clean):
        return Diagnosis("malformed", f"Its call for clean audio breaks the registry: {fault}")
    if sample.has_text:
        return _lacking("as text", text)
    return Diagnosis(
        "unknown",
        "It fails as clean audio. Without the words that were said, misheard cannot be told from "
        "misunderstood. Give the words.",
    )


def _given_the_words(record: Record, shown: str) -> Diagnosis:
    if record.status == "parse_error":
        return Diagnosis("malformed", f"{shown}. Its output is unreadable: {record.error}")
    if record.problems:
        fault = record.problems[0].message
        return Diagnosis("malformed", f"{shown}. Its call breaks the registry: {fault}")
    return Diagnosis("misunderstood", f"{shown}.")


def _lacking(how: str, record: Record | None) -> Diagnosis:
    if record is None:
        return Diagnosis("unknown", f"It has not been run {how} yet. Resume the diagnosis.")
    return Diagnosis("unknown", f"It could not be run {how}: {record.error}")


def _fault_of_form(record: Record) -> str | None:
    return next((p.message for p in record.problems if p.kind in _FAULTS_OF_FORM), None)


def _heard(record: Record) -> list[str]:
    return words_of(record.transcript or "", record.language or "en")


def _heard_every_word(record: Record, sample: Sample) -> bool:
    """A transcript is of the last turn, so it cannot vouch for earlier ones."""
    *earlier, last = sample.turns
    if any(turn.audio is not None for turn in earlier) or not record.transcript:
        return False
    language = record.language or "en"
    return not word_errors(last.text or "", record.transcript, language).errors
