"""From a failure's experiments to one cause. docs/reference/probes.md gives the order."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any, Literal, get_args

from msgspec import Struct

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Word
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.hashes import has_other_background, hashes_differ
from voiceprobe.probes.runs.saved import SavedRun, twin_name
from voiceprobe.probes.runs.statistics import (
    accuracy_of,
    grouped,
    obeyed_counts,
    paired_difference,
    rate_of,
)
from voiceprobe.probes.suite.diagnosis.words import (
    Tie,
    decisive_mishearing,
    heard_every_word,
    heard_the_right_values,
    leans_on_earlier_audio,
    misheard_value,
    missing_name,
    sound_alike,
    tied_diff,
)
from voiceprobe.probes.transcripts import words_of

AS_TEXT, CLEAN = Condition(as_text=True), Condition()
AUDIO_ONLY = "audio_only"
"""In the manifest: the systems that cannot be sent text."""
AFRESH = "afresh"
"""A run within the diagnosis, of the words spoken afresh."""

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


_EXPERIMENT_FIELDS = ("verdict", "transcript", "calls", "error")


class Copied(Struct, frozen=True):
    """Marks a result that came from the run under diagnosis."""

    copied_from: str


class Respoken(Struct, frozen=True):
    """In the manifest, by sample id. A run of an earlier release has none of it."""

    fresh_voices: dict[str, int] = {}
    """How many are to say its words."""
    unspoken: dict[str, str] = {}
    """Why none could."""
    our_words: dict[str, str] = {}
    """What our own Whisper heard, where the words are not known."""


@dataclass(frozen=True)
class Evidence:
    """An experiment that was not run is None. One may be the observed result itself."""

    observed: Record
    condition: Condition
    text: Record | None
    clean: Record | None
    gate_off: Record | None
    clean_gate_off: Record | None
    takes_text: bool = True
    afresh: Sequence[Record] = ()
    """The words in each synthetic voice, for a system that takes no text."""
    unspoken: str | None = None
    fresh_voices: int = 0
    our_words: str | None = None

    @property
    def is_heard(self) -> bool:
        return not self.condition.as_text

    @property
    def is_noisy(self) -> bool:
        """An effect or a second speaker counts as noise."""
        return self.is_heard and not self.condition.is_clean

    @property
    def is_gated(self) -> bool:
        return self.is_heard and "speech_gate" in self.observed.aids

    @property
    def is_scored(self) -> bool:
        return self.observed.score is not None and not self.observed.failed_to_run

    @property
    def is_failure(self) -> bool:
        return self.is_scored and not self.observed.is_right

    @property
    def fails_without_noise_too(self) -> bool:
        clean = self.clean
        return self.is_noisy and bool(clean and not (clean.is_right or clean.failed_to_run))

    def needs_fresh_voices(self, sample: Sample) -> bool:
        """Whether it takes no text, and fails in quiet with no proof that it heard the words."""
        clean = self.clean
        can_be_said = sample.has_text or len(sample.turns) == 1
        if self.takes_text or not (self.is_failure and can_be_said and clean):
            return False
        is_settled = clean.is_right or not clean.has_answered or heard_every_word(clean, sample)
        return not (is_settled or label_faults(sample))

    def awaits_experiment(self, sample: Sample) -> bool:
        """Whether one that it is due has not run."""
        if len(self.afresh) < self.fresh_voices and self.needs_fresh_voices(sample):
            return True
        has_text = sample.has_text
        is_gated_failure = self.is_failure and self.is_gated
        due = (
            (self.text, self.is_heard and self.is_scored and has_text and self.takes_text),
            (self.clean, self.is_failure and self.is_noisy),
            (self.gate_off, is_gated_failure),
            (self.clean_gate_off, is_gated_failure and self.fails_without_noise_too),
        )
        return any(is_due and record is None for record, is_due in due)


def evidence_in(run: SavedRun, system: str) -> list[Evidence]:
    records = list(run.records(system))
    own, ungated = _by_trial(records), _by_trial(run.records(twin_name(system, has_gate=True)))
    if "source_run" in run.settings:
        observed = [record for record in records if record.has_part(Copied)]
    else:
        # A sample runs under its own condition before any experiment.
        first: dict[str, Record] = {}
        observed = [r for r in records if first.setdefault(r.sample_id, r) is r]
    found, reads = [], system not in run.manifest.extra.get(AUDIO_ONLY, ())
    respoken, spoken = run.manifest.part(Respoken), afresh_run(run)
    afresh = grouped(spoken.records(system) if spoken else (), lambda record: record.tag("source"))
    for record in observed:
        name, condition = record.sample_id, record.plain_condition
        clean = _on_same_audio(own.get((name, CLEAN)), record)
        gate_off = _on_same_audio(ungated.get((name, condition)), record)
        clean_gate_off = _on_same_audio(ungated.get((name, CLEAN)), record)
        experiments = own.get((name, AS_TEXT)), clean, gate_off, clean_gate_off
        voices = afresh.get(name, ()), respoken.unspoken.get(name)
        due = respoken.fresh_voices.get(name, 0), respoken.our_words.get(name)
        found.append(Evidence(record, condition, *experiments, reads, *voices, *due))
    return found


def afresh_run(run: SavedRun) -> SavedRun | None:
    return SavedRun(run.path / AFRESH) if RunFolder(run.path / AFRESH).exists else None


def _on_same_audio(experiment: Record | None, observed: Record) -> Record | None:
    """An experiment on an earlier recording says nothing about this one."""
    if experiment is None or has_other_background(experiment, observed):
        return None
    is_other = hashes_differ(experiment.audio_hash, observed.audio_hash)
    return None if is_other else experiment


def _by_trial(records: Iterable[Record]) -> dict[tuple[str, Condition], Record]:
    return {(record.sample_id, record.plain_condition): record for record in records}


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
        return _by_the_text(observed, evidence, sample)
    if (clean := evidence.clean) is None or clean.failed_to_run:
        return _lacking("as clean audio", clean)
    if clean.is_right:
        added = evidence.condition.label
        return Diagnosis("drowned_by_noise", f"It passes as clean audio, and fails with {added}.")
    subject = "It fails as clean audio too, and there it"
    if evidence.is_gated and (found := _by_the_gate(clean, evidence.clean_gate_off, subject)):
        return found
    return _by_the_text(clean, evidence, sample)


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


def _by_the_text(clean: Record, evidence: Evidence, sample: Sample) -> Diagnosis:
    """For a failure that neither the noise nor the gate explains."""
    if clean.status == "parse_error":
        return Diagnosis("malformed", f"Its output for clean audio is unreadable: {clean.error}")
    if (text := evidence.text) is not None and not text.failed_to_run:
        if not text.is_right:
            return _given_the_words(text, "It fails as text too, so hearing is not the cause")
        if heard_every_word(clean, sample):
            return _given_the_words(
                clean, "It passes as text, but it heard the same words, only written otherwise"
            )
        if not _fault_of_form(clean):
            return Diagnosis("misheard", "It passes as text, and fails as clean audio.")
    if fault := _fault_of_form(clean):
        return Diagnosis("malformed", f"Its call for clean audio breaks the registry: {fault}")
    if not sample.has_text:
        return _by_the_label(clean, evidence, sample)
    if evidence.takes_text:
        return _lacking("as text", text)
    return _by_the_voices(clean, evidence, sample)


def _by_the_label(clean: Record, evidence: Evidence, sample: Sample) -> Diagnosis:
    """The words are not known, so the label's values stand for them."""
    if any(record.is_right for record in evidence.afresh):
        return Diagnosis(
            "misheard",
            f'Our own Whisper hears "{evidence.our_words}", and it passes when a synthetic voice '
            "says that.",
        )
    if len(sample.turns) == 1:
        if shown := misheard_value(clean, evidence.our_words or ""):
            return Diagnosis("misheard", f"{shown}.")
        if heard_the_right_values(clean):
            return _given_the_words(clean, "Its transcript has the words of the right call")
    return Diagnosis(
        "unknown",
        "It fails as clean audio. Without the words that were said, misheard cannot be told from "
        "misunderstood. Give the words.",
    )


def _by_the_voices(clean: Record, evidence: Evidence, sample: Sample) -> Diagnosis:
    """For a system that takes no text. A fresh voice that fails may have been misheard too."""
    if heard_every_word(clean, sample):
        return _given_the_words(clean, "It heard every word, so hearing is not the cause")
    fresh = [record for record in evidence.afresh if not record.failed_to_run]
    if any(record.is_right for record in fresh):
        return Diagnosis("misheard", "It passes when a synthetic voice says the same words.")
    for record in clean, *fresh:
        if heard_every_word(record, sample, but_for_fillers=True):
            voice = "" if record is clean else " of a synthetic voice"
            return _given_the_words(record, f"It heard every word{voice} that matters, and failed")
    if clean.transcript is not None:
        if shown := decisive_mishearing(sample.turns[-1].text or "", clean):
            return Diagnosis("misheard", f"{shown}.")
    else:
        for record in [clean, *fresh] if missing_name(clean, sample) else [clean]:
            if shown := sound_alike(record, sample):
                voice = "" if record is clean else " by a synthetic voice"
                return Diagnosis("misheard", f"{shown}{voice}.")
    if not fresh:
        error = next((record.error for record in evidence.afresh), evidence.unspoken)
        how = f"could not be: {error}" if error else "have not been. Run the diagnosis again."
        return Diagnosis(
            "unknown", f"It takes no text, so the words must be spoken afresh, and they {how}"
        )
    return _by_the_answers([clean, *fresh], sample)


def _by_the_answers(failures: Sequence[Record], sample: Sample) -> Diagnosis:
    """For the same words in several voices, none of which passed."""
    first, said = failures[0], sample.turns[-1].text or ""
    opening = f"It fails in {count_in_words(len(failures) - 1, 'synthetic voice')} too"
    if first.transcript is None:
        doubt = missing_name(first, sample)
    else:
        diffs = [tied_diff(said, record)[0] for record in failures]
        lost = [{word for word, mark in diff if mark.startswith("lost")} for diff in diffs]
        doubt = min(set.intersection(*lost), default=None)
        if not doubt and leans_on_earlier_audio(first, sample):
            doubt = missing_name(first, sample, first.transcript)
    if doubt:
        return Diagnosis("unknown", f'{opening}, and nothing shows that it ever heard "{doubt}".')
    if len(failures) > 2 and len({record.calls_text for record in failures}) == 1:
        return _given_the_words(first, f"{opening}, with the very same answer")
    return Diagnosis("unknown", f"{opening}, and its answers do not show what it heard.")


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


@dataclass(frozen=True)
class Diagnosed:
    evidence: Evidence
    diagnosis: Diagnosis

    def experiments(self) -> dict[str, Record]:
        """Those that were run, easiest first, then without the gate, then spoken afresh."""
        found = self.evidence
        noisy = found.is_noisy
        listed = {
            "text": found.text,
            "clean": found.clean if found.is_heard else None,
            "noisy": found.observed if noisy else None,
            "clean_gate_off": found.clean_gate_off if found.is_heard else None,
            "noisy_gate_off": found.gate_off if noisy else None,
            **{f"afresh_{number}": record for number, record in enumerate(found.afresh, 1)},
        }
        return {name: record for name, record in listed.items() if record}

    def words(self) -> tuple[list[Word], list[Tie]]:
        """Against what was said, or else against the transcript of an experiment that passed."""
        observed = self.evidence.observed
        right = (r.transcript for r in self.experiments().values() if r.score and r.is_right)
        said = observed.text or next(filter(None, right), None)
        if not said or observed.transcript is None:
            return [], []
        return tied_diff(said, observed, self.diagnosis.cause in CAUSES_IN_HEARING)

    def to_dict(self) -> dict[str, Any]:
        observed, (diff, ties) = self.evidence.observed, self.words()
        return {
            **observed.to_dict("sample_id", "system", "condition"),
            **asdict(self.diagnosis),
            "obeyed": observed.obeyed,
            "error_kind": error_kind(observed) if self.evidence.is_failure else None,
            "experiments": {
                name: record.to_dict(*_EXPERIMENT_FIELDS)
                for name, record in self.experiments().items()
            },
            "diff": [list(word) for word in diff],
            "ties": [asdict(tie) | {"sentence": str(tie)} for tie in ties],
        }


def diagnosed_in(run: SavedRun) -> dict[str, list[Diagnosed]]:
    """Every result under diagnosis, by system."""
    return {
        system: [
            Diagnosed(found, diagnosis_of(found, run.sample(found.observed.sample_id)))
            for found in evidence_in(run, system)
        ]
        for system in run.own_systems
    }


def samples_to_go(run: SavedRun, cases: Sequence[Diagnosed]) -> int:
    """Of one system: those with no result yet, or with an experiment still to run."""
    by_id = [(case.evidence.observed.sample_id, case.evidence) for case in cases]
    waiting = {name for name, found in by_id if found.awaits_experiment(run.sample(name))}
    return max(0, run.planned - len({name for name, _ in by_id})) + len(waiting)


def findings(run: SavedRun) -> dict[str, Any]:
    by_system = diagnosed_in(run)
    everything = [case for cases in by_system.values() for case in cases]
    return {
        "cause": everything[0].diagnosis.cause if len(everything) == run.planned == 1 else None,
        "unfinished": sum(samples_to_go(run, cases) for cases in by_system.values()),
        "rules": run.rules,
        "source_run": run.settings.get("source_run"),
        "systems": {system: totals_of(cases) for system, cases in by_system.items()},
        "cases": [
            case.to_dict()
            for cases in by_system.values()
            for case in cases
            if len(cases) == run.planned == 1
            or case.diagnosis.cause not in ("passed", "unlabelled")
        ],
    }


def totals_of(cases: Sequence[Diagnosed]) -> dict[str, Any]:
    """`by_snr` runs from quiet to loud, and is empty unless there are several levels."""
    levels = grouped(cases, lambda case: _level_of(case.evidence.condition))
    ordered = sorted(levels.items(), key=lambda item: -_quietness_db(item[0], item[1]))
    by_snr = [
        {"snr_db": snr_db} | ({"cabin": cabin} if cabin else {}) | _totals(own)
        for (snr_db, cabin), own in (ordered if len(levels) > 1 else ())
    ]
    return _totals(cases) | {"by_snr": by_snr}


def _level_of(condition: Condition) -> tuple[float | None, str | None]:
    return condition.snr_db, condition.cabin.name if condition.cabin else None


def _quietness_db(level: tuple[float | None, str | None], cases: Sequence[Diagnosed]) -> float:
    """A cabin has no SNR but what was measured."""
    snr_db, cabin = level
    if cabin is None:
        return math.inf if snr_db is None else snr_db
    found = (case.evidence.observed.measured_snr_db for case in cases)
    return fmean([db for db in found if db is not None] or [-math.inf])


def _totals(cases: Sequence[Diagnosed]) -> dict[str, Any]:
    counts = Counter(case.diagnosis.cause for case in cases)
    failures = [case for case in cases if case.evidence.is_failure]
    records = [case.evidence.observed for case in failures]
    causes = [case.diagnosis.cause for case in failures]
    return {
        "results": len(cases),
        "passed": counts["passed"],
        "failures": len(failures),
        "unlabelled": counts["unlabelled"],
        "failed_to_run": counts["failed_to_run"],
        "causes": _shares(CAUSES, causes, records),
        "obeyed": obeyed_counts(case.evidence.observed for case in cases),
        "error_kinds": _shares(ERROR_KINDS, [error_kind(r) for r in records], records),
        "text_to_voice": _gap([case.evidence for case in cases]),
    }


def _shares(
    names: Sequence[str], found: Sequence[str], records: Sequence[Record]
) -> dict[str, dict[str, Any]]:
    return {
        name: {"failures": found.count(name)}
        | rate_of(zip(records, [float(each == name) for each in found], strict=True))
        for name in names
    }


def _gap(evidence: Sequence[Evidence]) -> dict[str, Any]:
    """Over passes and failures alike: rerunning only failures would make any gap look large."""
    heard = [found for found in evidence if found.is_heard and found.is_scored]
    pairs = [(e.observed, e.text) for e in heard if e.text and not e.text.failed_to_run]
    return {
        "text": accuracy_of(text for _, text in pairs),
        "voice": accuracy_of(voice for voice, _ in pairs),
        "gap": paired_difference(pairs),
        "unpaired": len(heard) - len(pairs),
    }
