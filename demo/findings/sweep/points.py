"""The results behind a point of a sweep's charts."""

import heapq
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from voiceprobe.demo.findings.blocks import Case, Cases, Chart
from voiceprobe.demo.findings.breaking_point.sentences import changes_in_words
from voiceprobe.demo.findings.scenes import with_obeyed
from voiceprobe.demo.findings.sweep.words import Found, level, outcome_words, tier_name
from voiceprobe.demo.wording import calls_in_words
from voiceprobe.probes.suite.breaking_point.changes import changes
from voiceprobe.probes.suite.sweep.trials import Judged, Place, Trials

_MOST_CASES = 200
_LOSSES_PER_CURVE = 3
_WORST_FIRST = (
    "wrong_high_risk",
    "wrong_action",
    "unparsable",
    "did_nothing",
    "asked",
    "failed",
    None,
    "right",
)


@dataclass(frozen=True)
class Point:
    place: Place
    tier: str | None = None
    seed: int | None = None

    @property
    def name(self) -> str:
        system, noise, snr_db = self.place
        parts = [system, (noise or "clean") if snr_db is None else f"{noise} at {level(snr_db)}"]
        parts += [] if self.tier is None else [tier_name(self.tier)]
        return ", ".join(parts + ([] if self.seed is None else [f"seed {self.seed}"]))

    def holds(self, trial: Judged) -> bool:
        seed = trial.record.condition.seed
        return self.tier in (None, trial.record.tag("tier")) and self.seed in (None, seed)


def point_of(
    system: Found, curve: Found, figures: Found, tier: str | None = None, seed: int | None = None
) -> Point:
    """The clean point is the same on every curve, and for every seed."""
    if "cabin" in figures:
        return Point(Place(system["system"], figures["cabin"]), tier, seed)
    if figures["snr_db"] is None:
        return Point(Place(system["system"]), tier)
    return Point(Place(system["system"], curve["noise"], figures["snr_db"]), tier, seed)


class Points:
    def __init__(self, trials: Trials) -> None:
        self._trials = trials
        self._words = outcome_words(trials.is_labelled)

    def chart(self, title: str, draw: Callable[[], Any], caption: str, shown: list[Point]) -> Chart:
        """A chart whose marks carry their point's name in the field `id`."""
        named = {point.name: point for point in shown}

        def opens(fields: Mapping[str, Any]) -> Cases:
            point = named.get(fields.get("id", ""))
            return self.cases(point) if point else Cases("This point has no results", [])

        return Chart(title, draw, caption, opens, {name: {"id": name} for name in named})

    def cases(self, point: Point) -> Cases:
        trials = filter(point.holds, self._trials.at(point.place))
        worst = heapq.nsmallest(_MOST_CASES + 1, trials, key=_rank)
        caption = "What the noise broke comes first." if point.place.noise else ""
        if len(worst) > _MOST_CASES:
            caption += f" These are the first {_MOST_CASES}; results.jsonl has them all."
        return Cases(point.name, [*map(self._case, worst[:_MOST_CASES])], caption.strip())

    def first_losses(self, found: Found) -> Iterator[Cases]:
        """For each curve, what the mildest noise that breaks anything broke."""
        cases = []
        for system in found["systems"]:
            for curve in system["curves"]:
                lossy = (p for p in curve["points"] if p["survival"]["value"] not in (None, 1))
                if figures := next(lossy, None):
                    point = point_of(system, curve, figures)
                    lost = filter(_is_lost, self._trials.at(point.place))
                    worst = heapq.nsmallest(_LOSSES_PER_CURVE, lost, key=_rank)
                    cases.append([self._case(trial, f"{point.name}, ") for trial in worst])
        # A drawing may show only the first few, so the curves take turns.
        in_turn = [each[n] for n in range(_LOSSES_PER_CURVE) for each in cases if n < len(each)]
        if in_turn:
            where = "first step" if self._trials.cabins else "mildest level"
            yield Cases("The first to break", in_turn, f"At the {where} that broke any.")

    def worst_change(self, point: Point) -> str:
        """For a sweep of one take: what became of its clean answer, with the worst seed."""
        clean = next(self._trials.at(Place(point.place.system)), None)
        worst = min(filter(_is_lost, self._trials.at(point.place)), key=_rank, default=None)
        if clean is None or worst is None:
            return ""
        tools = self._trials.run.sample(worst.record.sample_id).tools
        change = changes_in_words(changes(clean.record, worst.record, tools))
        return f" With seed {worst.record.condition.seed}, {change}."

    def _case(self, trial: Judged, place: str = "") -> Case:
        record, reference = trial.record, trial.reference
        title, remark = f"{place}{record.sample_id}", ""
        if record.condition.noise:
            title += f", seed {record.condition.seed}"
            remark = f"{self._words[trial.outcome]}. " if trial.outcome else ""
            if reference and self._trials.is_labelled and trial.outcome != "right":
                remark += f"It is {'right' if reference.is_right else 'not right'} in quiet."
            elif reference and reference.calls is not None and trial.outcome != "right":
                remark += f"When clean: {calls_in_words(reference.calls)}."
        return Case(self._trials.run, record, title, with_obeyed(remark.strip(), record))


def _is_lost(trial: Judged) -> bool:
    was_right = trial.reference is not None and trial.reference.is_right
    return was_right and trial.outcome not in ("right", "failed", None)


def _rank(trial: Judged) -> tuple[bool, int]:
    return not _is_lost(trial), _WORST_FIRST.index(trial.outcome)
