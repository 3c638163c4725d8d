"""A diagnosis as plain data: each case, and the totals of a system."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import obeyed_counts, paired_difference, rate_of
from voiceprobe.probes.suite.diagnosis.causes import (
    CAUSES,
    CAUSES_IN_HEARING,
    ERROR_KINDS,
    Diagnosis,
    diagnosis_of,
    error_kind,
)
from voiceprobe.probes.suite.diagnosis.evidence import Evidence, evidence_in, subjects_of
from voiceprobe.probes.suite.diagnosis.words import Tie, Word, tied_diff

_EXPERIMENT_FIELDS = ("verdict", "transcript", "calls", "error")


@dataclass(frozen=True)
class Diagnosed:
    evidence: Evidence
    diagnosis: Diagnosis

    def experiments(self) -> dict[str, Record]:
        """Those that were run, from the easiest to the hardest, then those without the gate."""
        found = self.evidence
        noisy = found.is_noisy
        listed = {
            "text": found.text,
            "clean": found.clean if found.is_heard else None,
            "noisy": found.observed if noisy else None,
            "clean_gate_off": found.clean_gate_off if found.is_heard else None,
            "noisy_gate_off": found.gate_off if noisy else None,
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
        for system in subjects_of(run)
    }


def samples_to_go(run: SavedRun, cases: Sequence[Diagnosed]) -> int:
    """Of one system: those with no result yet, or with an experiment still to run."""
    by_id = [(case.evidence.observed.sample_id, case.evidence) for case in cases]
    waiting = {name for name, found in by_id if found.awaits_experiment(run.sample(name).has_text)}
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
    levels: dict[tuple[float | None, str | None], list[Diagnosed]] = {}
    for case in cases:
        condition = case.evidence.condition
        cabin = condition.cabin.name if condition.cabin else None
        levels.setdefault((condition.snr_db, cabin), []).append(case)
    ordered = sorted(levels.items(), key=lambda item: -_quietness_db(item[0], item[1]))
    by_snr = [
        {"snr_db": snr_db} | ({"cabin": cabin} if cabin else {}) | _totals(own)
        for (snr_db, cabin), own in (ordered if len(levels) > 1 else ())
    ]
    return _totals(cases) | {"by_snr": by_snr}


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
        "text": rate_of((text, text.is_right) for _, text in pairs),
        "voice": rate_of((voice, voice.is_right) for voice, _ in pairs),
        "gap": paired_difference(pairs),
        "unpaired": len(heard) - len(pairs),
    }
