"""What a suite can require, and how each is measured. A sample counts once, however often sent."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.comparison import RunComparison, Side
from voiceprobe.probes.runs.decision.measures import p95_of
from voiceprobe.probes.runs.decision.requirements import is_number
from voiceprobe.probes.runs.gates import Floor, reaches
from voiceprobe.probes.runs.outcomes import Marks, unwanted_tools
from voiceprobe.probes.runs.statistics import grouped, rate_over
from voiceprobe.probes.suite.findings import interval_in_words
from voiceprobe.tools_registry.errors import VoiceprobeError

FEWEST_FOR_P95 = 20
"""With fewer, the 95th percentile is just the slowest."""

_COUNTED_RISKS = {"high": {"high"}, "medium": {"high", "medium"}, "any": None}


@dataclass(frozen=True)
class Answers:
    """One system's, in one condition."""

    repeats: Sequence[Side]
    baseline: Sequence[Side]
    marks: Marks

    @cached_property
    def records(self) -> list[Record]:
        return [record for side in self.repeats for record in side.records]

    @cached_property
    def by_sample(self) -> dict[str, list[Record]]:
        return grouped(self.records, lambda record: record.sample_id)

    def rate(self, score: Callable[[Record], float | None]) -> dict[str, Any]:
        """The mean over the samples that have a score, each with the mean of its repeats."""
        means = []
        for records in self.by_sample.values():
            if scores := [each for each in map(score, records) if each is not None]:
                means.append((records[0].cluster, fmean(scores)))
        return rate_over(means)


@dataclass(frozen=True)
class Verdict:
    required: str
    measured: str
    is_met: bool | None
    """None if it could not be measured, which does not pass."""
    value: float | None = None
    culprits: Collection[str] = ()
    """The ids of the samples that count against it."""


class Requirement(ABC):
    @abstractmethod
    def verdict(self, answers: Answers) -> Verdict: ...

    def check(self, samples: Sequence[Sample], marks: Marks) -> None:
        """Refuse, before anything is asked, samples on which it cannot be measured."""
        if not any(each.expectation and each.expectation.task != "open" for each in samples):
            raise VoiceprobeError("no sample has a label. Give the rows their expected calls.")


@dataclass(frozen=True)
class Accuracy(Requirement):
    least: float

    def __str__(self) -> str:
        return f"accuracy at least {_percent(self.least)}"

    def verdict(self, answers: Answers) -> Verdict:
        rate = answers.rate(lambda record: record.exact_match)
        if (value := rate["value"]) is None:
            return Verdict(str(self), "no label gives an exact match", None)
        wrong = {record.sample_id for record in answers.records if record.exact_match == 0}
        return Verdict(str(self), _in_words(rate), reaches(value, self.least), value, wrong)


@dataclass(frozen=True)
class FalseActions(Requirement):
    """Calls that the label does not ask for: another tool, other values, or any call at all."""

    risk: str
    most: float

    def __str__(self) -> str:
        risk = {"high": "high-risk ", "medium": "medium- or high-risk ", "any": ""}[self.risk]
        return f"{risk}false actions at most {_percent(self.most)}"

    def check(self, samples: Sequence[Sample], marks: Marks) -> None:
        super().check(samples, marks)
        offering = {sample.tools: sample for sample in samples}.values()
        if not any(self._counts(t.name, each, marks) for each in offering for t in each.tools):
            raise VoiceprobeError(
                'no tool is of that risk. Add a table [risk], with lines like unlockDoors = "high".'
            )

    def verdict(self, answers: Answers) -> Verdict:
        def has_acted(record: Record) -> bool | None:
            if record.score is None or not record.has_answered:
                return None
            sample = answers.repeats[0].run.sample(record.sample_id)
            tools = [] if record.is_right else unwanted_tools(record)
            return any(self._counts(tool, sample, answers.marks) for tool in tools)

        rate = answers.rate(has_acted)
        if (value := rate["value"]) is None:
            return Verdict(str(self), "no labelled sample got a readable answer", None)
        acted = {record.sample_id for record in answers.records if has_acted(record)}
        unread = {r.sample_id for r in answers.records if r.score and not r.has_answered}
        worst = answers.rate(lambda r: has_acted(r) is not False if r.score else None)
        is_met = reaches(self.most, value)
        if is_met and not reaches(self.most, worst["value"]):
            doubt = (
                f"{count_in_words(len(unread), 'sample')} with no readable answer may have acted"
            )
            return Verdict(str(self), doubt, None, value, acted | unread)
        return Verdict(str(self), _in_words(rate), is_met, value, acted)

    def _counts(self, tool: str, sample: Sample, marks: Marks) -> bool:
        risks = _COUNTED_RISKS[self.risk]
        return risks is None or marks.risk_of(tool, sample.tools) in risks


@dataclass(frozen=True)
class Latency(Requirement):
    most_ms: float

    def __str__(self) -> str:
        return f"p95 latency at most {self.most_ms:,g} ms"

    def check(self, samples: Sequence[Sample], marks: Marks) -> None:
        if len(samples) < FEWEST_FOR_P95:
            raise VoiceprobeError(
                f"it takes {FEWEST_FOR_P95} samples, and the data set gives {len(samples)}. "
                "Repeats do not count. Add samples."
            )

    def verdict(self, answers: Answers) -> Verdict:
        # A streaming agent that stays silent has no time. That is right, or else an endless wait.
        timed = [
            record.updated(timing_ms={"total": math.inf} | record.timing_ms)
            for record in answers.records
            if "total" in record.timing_ms or not record.is_right
        ]
        samples = len({record.sample_id for record in timed})
        if samples < FEWEST_FOR_P95:
            return Verdict(
                str(self), f"it answered {samples}, and p95 takes {FEWEST_FOR_P95}", None
            )
        if (p95_ms := p95_of(timed)["value"]) is None:
            return Verdict(str(self), "over 5% of the requests got no answer", False)
        measured = f"{p95_ms:,.1f} ms over {count_in_words(samples, 'sample')}"
        return Verdict(str(self), measured, p95_ms <= self.most_ms, p95_ms)


@dataclass(frozen=True)
class NoRegression(Requirement):
    """What was right every time in the baseline has to be right every time now."""

    def __str__(self) -> str:
        return "no regression"

    def verdict(self, answers: Answers) -> Verdict:
        steady = set.intersection(
            *({r.sample_id for r in side.records if r.is_right} for side in answers.baseline)
        )
        comparisons = [
            RunComparison(old, new) for old in answers.baseline for new in answers.repeats
        ]
        lost = steady & {record.sample_id for each in comparisons for record in each.regressions}
        unmoved = (each for each in comparisons if not each.regressions)
        doubts = [why for each in unmoved for why in each.gates_missed(None, True)]
        if not steady or (doubts and not lost):
            return Verdict(
                str(self), doubts[0] if steady else "the baseline has nothing right", None
            )
        measured = f"{len(lost):,} lost of the {len(steady):,} that the baseline had right"
        if gone := sorted(lost - answers.by_sample.keys()):
            measured += f"; {len(gone):,} no longer in the data set, such as {gone[0]}"
        return Verdict(str(self), measured, not lost, len(lost), lost)


def _accuracy(given: object) -> list[Requirement]:
    return [Accuracy(_share(given, "min_accuracy"))]


def _false_actions(given: object) -> list[Requirement]:
    found: list[Requirement] = []
    for risk, limit in (given if isinstance(given, dict) else {"any": given}).items():
        if risk not in _COUNTED_RISKS:
            raise VoiceprobeError(
                f"max_false_actions has no risk {risk!r}. Use {', '.join(_COUNTED_RISKS)}."
            )
        if (most := _share(limit, "max_false_actions")) == 1:
            raise VoiceprobeError(
                f'max_false_actions {limit} allows every sample one. Give a share, as in "2%".'
            )
        found.append(FalseActions(risk, most))
    return found


def _latency(given: Any) -> list[Requirement]:
    if not (is_number(given) and given > 0):
        raise VoiceprobeError(f"max_p95_ms is {given!r}. Give a number above 0, with no quotes.")
    return [Latency(given)]


def _no_regression(given: object) -> list[Requirement]:
    if not isinstance(given, bool):
        raise VoiceprobeError(f"no_regression is {given!r}. Write true or false, with no quotes.")
    return [NoRegression()] if given else []


REQUIREMENTS: dict[str, Callable[[Any], list[Requirement]]] = {
    "min_accuracy": _accuracy,
    "max_false_actions": _false_actions,
    "max_p95_ms": _latency,
    "no_regression": _no_regression,
}
"""By its key in a suite, what reads each."""


def _share(given: object, key: str) -> float:
    try:
        return Floor.of(given).fraction
    except VoiceprobeError as error:
        raise VoiceprobeError(str(error).replace("The floor", key, 1)) from None


def _percent(share: float) -> str:
    return f"{share * 100:.4g}%"


def _in_words(rate: dict[str, Any]) -> str:
    samples = count_in_words(rate["count"], "sample")
    return f"{_percent(rate['value'])} of {samples} ({interval_in_words(rate['interval'])})"
