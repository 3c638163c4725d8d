"""The judges, measured: against the rule-based score, each other and imported verdicts.

Cohen's kappa says how far two raters agree, and a permutation test whether chance explains it.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from pathlib import PurePath
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.judging.importing import RULES, TOOL_USE, is_imported
from voiceprobe.probes.judging.tasks import TASKS
from voiceprobe.probes.judging.tasks.calls import CALL, CALL_BLIND, TOOL_CALL, WHEN2CALL
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import LEVEL, Interval, clustered_interval
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.systems.catalogue import catalogue
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_SHUFFLES = 9_999

# A person who says whether calls are right has answered both of these.
_TWINS = {CALL.name: CALL_BLIND.name, CALL_BLIND.name: CALL.name}
_PASS_OR_FAIL = {True: "pass", False: "fail"}


class Pair(NamedTuple):
    """Two verdicts on one result."""

    first: str
    second: str
    cluster: int
    """Shared by the results of one utterance, which are not independent."""


def share_agreed(pairs: Sequence[Pair]) -> tuple[float, Interval]:
    agreed = np.array([pair.first == pair.second for pair in pairs], dtype=np.float64)
    clusters = np.array([pair.cluster for pair in pairs], dtype=np.int64)
    return float(agreed.mean()), clustered_interval(agreed, clusters)


def cohens_kappa(pairs: Sequence[Pair]) -> float | None:
    """None where it is 0/0: there are no pairs, or both raters give one verdict throughout."""
    table, count = _table(pairs), len(pairs)
    by_chance = int(table.sum(axis=0) @ table.sum(axis=1))
    if by_chance == count**2:
        return None
    return (count * int(table.trace()) - by_chance) / (count**2 - by_chance)


def chance_test(pairs: Sequence[Pair]) -> tuple[float, float]:
    """The p-value of a one-sided permutation test, and the least that full agreement would get.

    With two classes it is Fisher's exact test, by sampling. It takes one result of each utterance,
    since repeats would pass for more evidence than they are.
    """
    generator = np.random.default_rng(0)
    by_cluster: defaultdict[int, list[Pair]] = defaultdict(list)
    for pair in pairs:
        by_cluster[pair.cluster].append(pair)
    table = _table([group[generator.integers(len(group))] for group in by_cluster.values()])
    firsts, seconds = table.sum(axis=1), table.sum(axis=0)

    def p_value(agreed: int, against: NDArray[np.int64]) -> float:
        shuffled = _shuffled_agreements(against, seconds, generator)
        return (1 + int((shuffled >= agreed).sum())) / (1 + _SHUFFLES)

    return p_value(int(table.trace()), firsts), p_value(len(by_cluster), seconds)


def _table(pairs: Sequence[Pair]) -> NDArray[np.int64]:
    classes = sorted({verdict for pair in pairs for verdict in pair[:2]}, key=str)
    table = np.zeros((len(classes), len(classes)), dtype=np.int64)
    for first, second, _ in pairs:
        table[classes.index(first), classes.index(second)] += 1
    return table


def _shuffled_agreements(
    firsts: NDArray[np.int64], seconds: NDArray[np.int64], generator: np.random.Generator
) -> NDArray[np.int64]:
    """Each shuffle's table is drawn cell by cell, so that a long run costs no more than a short."""
    left = np.tile(seconds, (_SHUFFLES, 1))
    agreed = np.zeros(_SHUFFLES, dtype=np.int64)
    for row, size in enumerate(firsts):
        to_place = np.full(_SHUFFLES, size)
        for column in range(len(seconds)):
            later = left[:, column + 1 :].sum(axis=1)
            placed = generator.hypergeometric(left[:, column], later, to_place)
            left[:, column] -= placed
            to_place -= placed
            if row == column:
                agreed += placed
    return agreed


@dataclass(frozen=True)
class _Rater:
    name: str
    classes: dict[int, str | None]
    """By the result's position. None is "not judged", and one that was not asked is absent."""
    is_model: bool = False


def agreements(run: SavedRun) -> list[dict[str, Any]]:
    """For each system, task and two raters that have results in common."""
    verdicts = RunVerdicts(run)
    imported = {judge for judge in verdicts.judges if is_imported(run, verdicts, judge)}
    # Models first, so that `first` is the one under test.
    judges = sorted(verdicts.judges, key=imported.__contains__)
    tasks = [task for task in TASKS if any(task in verdicts.tasks(judge) for judge in judges)]
    found = []
    for system in run.systems if tasks else ():
        records = list(run.records(system))
        for task in tasks:
            raters = [_judge(verdicts, j, task, records, j not in imported) for j in judges]
            for first, second in _rivals(run, task, raters, records):
                # Borrowed from the twin task on both sides, it would only be listed twice.
                was_asked = any(task in verdicts.tasks(rater.name) for rater in (first, second))
                if was_asked and (figures := _compare(first, second, records)):
                    names = {"first": first.name, "second": second.name}
                    entry = names | {"task": task, "system": system} | figures
                    found.append(entry | {"warning": _warning(entry, first, second)})
    return found


def own_answer_warnings(run: SavedRun, judge: str, spec: SystemSpec | None = None) -> list[str]:
    """Without its `spec`, the judge is looked up by name: in the run, then in the catalogue."""
    verdicts = RunVerdicts(run)
    if spec is None and judge in verdicts.judges and is_imported(run, verdicts, judge):
        return []
    if spec is None and judge in run.systems:
        spec = run.spec(judge)
    if spec is None:
        with suppress(VoiceprobeError):  # A fault in the user's systems is not this run's.
            spec = catalogue().get(judge)
    # A server that was named by its URL is called "MODEL at URL".
    model = _model(spec) if spec else _short_name(judge.partition(" at http")[0])
    return [
        f"{judge} judges answers of its own model, in {system}. Models tend to favour their own "
        "answers and to share their blind spots, so check with another judge."
        for system in run.systems
        if model and model == _model(run.spec(system))
    ]


def _model(spec: SystemSpec | None) -> str | None:
    chat = spec.chat_model if spec else None
    return (_short_name(chat.model) or getattr(chat, "url", None)) if chat else None


def _short_name(model: str) -> str:
    """The same for a Hub id, its folder and its name on a server."""
    return model.casefold() if "://" in model else PurePath(model).name.casefold()


def _judge(
    verdicts: RunVerdicts, judge: str, task: str, records: Sequence[Record], is_model: bool
) -> _Rater:
    """Its verdicts as given, before any realignment."""
    classes: dict[int, str | None] = {}
    for position, record in enumerate(records):
        line = verdicts.get(judge, task, record)
        if line is None and not is_model and task in _TWINS:
            line = verdicts.get(judge, _TWINS[task], record)
        if line is not None:
            passed = None if line["choice"] is None else TASKS[task].passes(line["choice"])
            classes[position] = line["choice"] if passed is None else _PASS_OR_FAIL[passed]
    return _Rater(judge, classes, is_model)


def _rivals(
    run: SavedRun, task: str, judges: Sequence[_Rater], records: Sequence[Record]
) -> Iterator[tuple[_Rater, _Rater]]:
    if rule := _rule(run, task):
        said = {position: rule(record) for position, record in enumerate(records)}
        rules = _Rater(RULES, {position: name for position, name in said.items() if name})
        for judge in judges:
            yield _call_or_not(judge) if task == WHEN2CALL.name else judge, rules
    yield from combinations(judges, 2)


def _rule(run: SavedRun, task: str) -> Callable[[Record], str | None] | None:
    """What the rules say to this task's question, where they answer it."""

    def score(record: Record) -> str | None:
        if not record.score or record.failed_to_run:
            return None
        return _PASS_OR_FAIL[record.is_right]

    def decision(record: Record) -> str | None:
        return "call" if record.calls or record.status == "parse_error" else "no call"

    if task == WHEN2CALL.name:
        return decision
    # When2Call's rules pass any call where one is wanted, so they cannot say if it is right.
    return score if task in (*_TWINS, TOOL_USE) and run.rules != "when2call" else None


def _call_or_not(judge: _Rater) -> _Rater:
    classes = {
        position: name and ("call" if name == TOOL_CALL else "no call")
        for position, name in judge.classes.items()
    }
    return _Rater(judge.name, classes, judge.is_model)


def _compare(first: _Rater, second: _Rater, records: Sequence[Record]) -> dict[str, Any] | None:
    shared = [position for position in first.classes if position in second.classes]
    pairs = [
        Pair(one, other, records[position].cluster)
        for position in shared
        if (one := first.classes[position]) and (other := second.classes[position])
    ]
    if not shared:
        return None
    counts = {"count": len(pairs), "not_judged": len(shared) - len(pairs)}
    if not pairs:
        empty = dict.fromkeys(("share", "interval", "kappa", "p_value"))
        return counts | empty | {"is_testable": False}
    share, interval = share_agreed(pairs)
    p_value, least_p_value = chance_test(pairs)
    return counts | {
        "share": share,
        "interval": list(interval),
        "kappa": cohens_kappa(pairs),
        "p_value": p_value,
        "is_testable": min(p_value, least_p_value) <= LEVEL,
    }


def _warning(entry: dict[str, Any], first: _Rater, second: _Rater) -> str | None:
    other = "the rules" if second.name == RULES else second.name
    about = f"on “{TASKS[entry['task']].label}” for {entry['system']}"
    if not entry["count"]:
        return f"{first.name} cannot be compared with {other} {about}: no result has both verdicts."
    if entry["kappa"] is None:
        return (
            f"Kappa is undefined for {first.name} and {other} {about}: both give one verdict "
            "throughout, so their agreement shows nothing."
        )
    if entry["p_value"] <= LEVEL:
        return None
    figures = f"kappa {entry['kappa']:.2f}, p = {entry['p_value']:.2f}, {entry['count']} results"
    if not entry["is_testable"]:
        return (
            f"The results are too few or too alike to tell whether {first.name} agrees with "
            f"{other} by more than chance {about} ({figures}). Judge more, of both right and wrong "
            "answers."
        )
    # Of two models, either may be the poor one.
    advice = "At least one of them" if second.is_model else "Its verdicts"
    return (
        f"{first.name} agrees with {other} no better than chance {about} ({figures}). "
        f"{advice} should not be relied on."
    )
