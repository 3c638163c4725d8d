"""Which trial comes next, and what the trials add up to.

One walk serves both: a run holds each trial that it asks for, and a reader looks each one up.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from statistics import median
from typing import Any, Literal

import msgspec
from msgspec import Struct

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import rate_of
from voiceprobe.probes.suite.findings import hits

PauseOutcome = Literal["waited", "waited_but_wrong", "ended_early", "lost", "acted_on_half"]
ReplyOutcome = Literal["stopped", "carried_on", "unclear"]

NO_PAUSE_MS = 50
"""Fluent speech has such gaps. The command is cut even so, in case the cut itself spoils it."""
SHORTEST_REPLY_MS = 2000
MOST_LAG_MS = 100

LIMITS: dict[str, tuple[tuple[PauseOutcome, ...], int]] = {
    "ends_turn": (("ended_early", "lost", "acted_on_half"), 50),
    "acts_on_half": (("acted_on_half",), 200),
}
"""For each, the outcomes that lie beyond it, and the ms to which it is searched."""


class Observed(Struct, frozen=True, kw_only=True):
    """What one conversation showed of a system's timing."""

    command: str
    """The sample's own id. The record's names the trial too."""
    outcome: PauseOutcome | ReplyOutcome
    pause_ms: int
    cut_at_s: float
    break_ms: int
    """The speaker's own break, in whose place the pause was put."""
    began_ms: int
    """From the last word to the first sign that it had ended a turn. Negative if that was early."""
    turns: int
    announces_turns: bool
    """It says that it has ended a turn before it has the answer."""
    reply_ms: int
    """How long it spoke without a break."""
    talked_over_ms: int | None = None
    """From the start of a disturbance until the reply fell silent, or was no longer watched."""
    lag_ms: int


class TimingPart(Struct, frozen=True):
    timing: Observed


class Plan(Struct, frozen=True):
    """Of a run's settings, those that decide its trials."""

    candidates: list[str]
    ask: list[str]
    commands: int
    max_pause_s: float
    noise: list[str]

    @property
    def max_pause_ms(self) -> int:
        return round(self.max_pause_s * 1000 / NO_PAUSE_MS) * NO_PAUSE_MS

    @property
    def disturbances(self) -> list[str]:
        noises = [f"noise {number}" for number, _ in enumerate(self.noise, 1)]
        by_question = {"cancel": ["cancel"], "noise": noises, "passenger": ["passenger"]}
        return [name for question in self.ask for name in by_question.get(question, ())]

    @property
    def likely_trials(self) -> int:
        """For one system."""
        searching = 1 + math.ceil(math.log2(self.max_pause_ms / NO_PAUSE_MS))
        each = 1 + searching * ("pause" in self.ask) + len(self.disturbances)
        return each * min(self.commands, len(self.candidates))


@dataclass(frozen=True)
class Step:
    command: str
    pause_ms: int = NO_PAUSE_MS
    disturbance: str | None = None
    control: Record | None = None
    """The command's trial with no pause and no disturbance, unless this is that one."""

    @property
    def sample_id(self) -> str:
        pause = f"pause of {self.pause_ms} ms" if self.control else "no pause"
        return f"{self.command}, {self.disturbance or pause}"


@dataclass
class Search:
    """One command's trials, by the length of their pause."""

    command: str
    trials: dict[int, Record] = field(default_factory=dict)

    def bracket(self, beyond: Collection[str]) -> tuple[int, int | None]:
        """The longest pause that it tolerated, under the shortest that it did not."""
        failing = [ms for ms, record in self.trials.items() if observed(record).outcome in beyond]
        high_ms = min(failing, default=None)
        return max(ms for ms in self.trials if high_ms is None or ms < high_ms), high_ms

    def next_pause_ms(self, max_pause_ms: int) -> int | None:
        """The longest first, and then a bisection for each limit, which share their trials."""
        if max_pause_ms not in self.trials:
            return max_pause_ms
        for beyond, precision_ms in LIMITS.values():
            low_ms, high_ms = self.bracket(beyond)
            if high_ms and high_ms - low_ms > precision_ms:
                return (low_ms + high_ms) // (2 * NO_PAUSE_MS) * NO_PAUSE_MS
        return None


class Study:
    """One system's trials. `ask` gives a step's result, or None if there is none yet."""

    def __init__(self, plan: Plan, ask: Callable[[Step], Record | None]) -> None:
        self.plan, self._ask = plan, ask
        self.records: list[Record] = []
        self.controls: list[Record] = []
        self.searches: list[Search] = []
        """Those that were finished."""
        self.disturbed: dict[str, list[Record]] = defaultdict(list)
        self.is_whole = True
        searched = interrupted = 0
        for command in plan.candidates:
            if (searched if "pause" in plan.ask else interrupted) >= plan.commands:
                break
            if (control := self._result(Step(command))) is None:
                continue
            self.controls.append(control)
            if "pause" in plan.ask and observed(control).outcome == "waited":
                searched += 1
                self._search(command, control)
            if observed(control).reply_ms >= SHORTEST_REPLY_MS and interrupted < plan.commands:
                interrupted += 1
                for name in plan.disturbances:
                    if record := self._result(Step(command, disturbance=name, control=control)):
                        self.disturbed[name].append(record)

    @classmethod
    def of(cls, run: SavedRun, system: str) -> "Study":
        saved = {record.sample_id: record for record in run.records(system)}
        return cls(msgspec.convert(run.settings, Plan), lambda step: saved.get(step.sample_id))

    def _search(self, command: str, control: Record) -> None:
        search = Search(command, {NO_PAUSE_MS: control})
        while pause_ms := search.next_pause_ms(self.plan.max_pause_ms):
            if (record := self._result(Step(command, pause_ms, control=control))) is None:
                return
            search.trials[pause_ms] = record
        self.searches.append(search)

    def _result(self, step: Step) -> Record | None:
        """None also for one that failed to run, which says nothing of timing."""
        if (record := self._ask(step)) is None:
            self.is_whole = False
            return None
        self.records.append(record)
        return None if record.failed_to_run else record


def observed(record: Record) -> Observed:
    return record.part(TimingPart).timing


def summarise(run: SavedRun) -> dict[str, Any]:
    return {
        "kind": run.kind,
        "max_pause_s": run.settings["max_pause_s"],
        "systems": [{"system": name, **figures(Study.of(run, name))} for name in run.systems],
    }


def figures(study: Study) -> dict[str, Any]:
    ran = [observed(record) for record in study.records if not record.failed_to_run]
    replies_ms = [observed(control).reply_ms for control in study.controls]
    return {
        "trials": len(study.records),
        "errors": len(study.records) - len(ran),
        "unfinished": not study.is_whole,
        "lagged": sum(each.lag_ms > MOST_LAG_MS for each in ran),
        "commands_tried": len(study.controls),
        "longest_reply_ms": max(replies_ms, default=0),
        "pause": _pause_figures(study) if "pause" in study.plan.ask else None,
        "interruptions": {
            name: _interruption_figures(study.disturbed[name]) for name in study.plan.disturbances
        },
    }


def _pause_figures(study: Study) -> dict[str, Any]:
    longest = [search.trials[study.plan.max_pause_ms] for search in study.searches]
    return {
        **{name: _limit(study.searches, beyond) for name, (beyond, _) in LIMITS.items()},
        "at_longest_pause": {name: _rate(longest, beyond) for name, (beyond, _) in LIMITS.items()},
        "commands": [
            {"sample_id": search.command}
            | {name: list(search.bracket(beyond)) for name, (beyond, _) in LIMITS.items()}
            for search in study.searches
        ],
        "not_counted": dict(
            Counter(o for r in study.controls if (o := observed(r).outcome) != "waited")
        ),
    }


def _limit(searches: Sequence[Search], beyond: Collection[str]) -> dict[str, Any]:
    """Over the commands that reached it: the median, and a bracket that holds all of theirs."""
    brackets = (search.bracket(beyond) for search in searches)
    reached = [(low_ms, high_ms) for low_ms, high_ms in brackets if high_ms]
    return {
        "limit_ms": round(median(map(sum, reached)) / 2) if reached else None,
        "low_ms": min((low_ms for low_ms, _ in reached), default=None),
        "high_ms": max((high_ms for _, high_ms in reached), default=None),
        "reached": len(reached),
        "count": len(searches),
    }


def _interruption_figures(records: Sequence[Record]) -> dict[str, Any]:
    told = [record for record in records if observed(record).outcome != "unclear"]
    stops = (each for each in map(observed, told) if each.outcome == "stopped")
    stops_ms = sorted(each.talked_over_ms or 0 for each in stops)
    return {
        "stopped": _rate(told, ["stopped"]),
        "unclear": len(records) - len(told),
        "median_stop_ms": round(median(stops_ms)) if stops_ms else None,
        "stops_ms": stops_ms,
    }


def _rate(records: Sequence[Record], outcomes: Collection[str]) -> dict[str, Any]:
    rate = rate_of((record, observed(record).outcome in outcomes) for record in records)
    return rate | {"times": hits(rate)}
