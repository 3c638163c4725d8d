"""The winner: who beats all the others on the same trials, or why nobody does."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import NormalDist, fmean
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.decision.evidence import Accuracy, Trials
from voiceprobe.probes.runs.decision.measures import MEASURES
from voiceprobe.probes.runs.decision.requirements import Requirements
from voiceprobe.probes.runs.statistics import LEVEL, paired_difference

POWER = 0.8
_Pairs = Sequence[tuple[Record, Record]]


@dataclass(frozen=True)
class Ranking:
    leader: str
    comparisons: list[dict[str, Any]]
    """The leader's gain over each `rival`, as `paired_difference` gives it."""
    samples_to_settle: int | None

    @property
    def unbeaten(self) -> list[str]:
        return [each["rival"] for each in self.comparisons if not _is_won(each)]


def level_for(systems: int) -> float:
    """Of each two-sided test, so that one of this many equals wins at most 5% of the time.

    To beat them all, a system must beat any given one, which luck does with half of this chance.
    """
    return 2 * LEVEL / max(2, systems)


def rank(trials: Mapping[str, Trials], level: float) -> Ranking:
    """Of two systems or more. The leader is the one that does best against its hardest rival."""
    right = {name: {key: r.is_right for key, r in own.items()} for name, own in trials.items()}

    def gap(name: str, rival: str) -> float:
        own, other = right[name], right[rival]
        return fmean([own[key] - other[key] for key in own.keys() & other.keys()] or [0])

    leader = max(trials, key=lambda name: min(gap(name, r) for r in trials if r != name))
    led = trials[leader]
    pairs = {r: [(trials[r][key], led[key]) for key in led if key in trials[r]] for r in trials}
    comparisons = [
        {"system": leader, "rival": rival, **paired_difference(pairs[rival], level)}
        for rival in trials
        if rival != leader
    ]
    needed = [_to_settle(pairs[c["rival"]], level) for c in comparisons if not _is_won(c)]
    known = [count for count in needed if count is not None]
    return Ranking(leader, comparisons, max(known) if known and known == needed else None)


def _is_won(comparison: Mapping[str, Any]) -> bool:
    return bool(comparison["is_clear"] and comparison["value"] > 0)


def _to_settle(pairs: _Pairs, level: float) -> int | None:
    """Samples in all, at which the gap seen so far would be clear four times in five.

    Connor's formula for paired rates, by utterance, with a correction for continuity. A tie is
    taken as a gap of one result. None where the two never differ.
    """
    gains: Counter[int] = Counter()
    for other, own in pairs:
        gains[own.cluster] += own.is_right - other.is_right
    if not (differing := sum(own.is_right != other.is_right for other, own in pairs)):
        return None
    gap = max(1, abs(gains.total())) / len(gains)
    square = (sum(gain**2 for gain in gains.values()) or differing) / len(gains)
    z_level, z_power = (NormalDist().inv_cdf(chance) for chance in (1 - level / 2, POWER))
    spread = z_level * math.sqrt(square) + z_power * math.sqrt(max(0.0, square - gap**2))
    utterances = max(len(gains) + 1, (spread / gap) ** 2 + 2 / gap)
    return math.ceil(utterances * len({own.sample_id for _, own in pairs}) / len(gains))


Row = dict[str, Any]
"""One of a decision's `systems`."""


def verdict_of(rows: Sequence[Row], found: Accuracy, needs: Requirements) -> dict[str, Any]:
    left = {row["system"]: row for row in rows if row["meets_all"] is not False}
    # By all the systems, since luck has a part in which of them are left.
    level = level_for(len(rows))
    facts: dict[str, Any] = {
        "winner": None,
        "contenders": list(left),
        "samples_to_settle": None,
        "level": level,
        "comparisons": [],
    }
    if not left:
        return _verdict("none_meets", "all_ruled_out") | facts
    # A system that missed on other samples might have met the requirement on these.
    missed = [row["system"] for row in rows if _only_accuracy_misses(row)]
    for name, rival in product(left, missed):
        own = found.trials.get(name)
        if own and own.keys().isdisjoint(found.trials[rival]):
            contenders = {"contenders": [*left, *missed]}
            return _verdict("not_measured", "no_shared_samples") | facts | contenders
    if len(left) == 1:
        (row,) = left.values()
        if row["meets_all"] is None and not _open_in(row):
            return _verdict("not_measured", "no_rival") | facts
        return facts | _for_the_best(row, "only_one_meets", needs)
    ranking = rank({name: found.trials.get(name, {}) for name in left}, level)
    facts["comparisons"] = ranking.comparisons
    if not all(test["count"] for test in ranking.comparisons):
        return _verdict("not_measured", "no_shared_samples") | facts
    facts["contenders"] = [ranking.leader, *ranking.unbeaten]
    if not ranking.unbeaten:
        return facts | _for_the_best(left[ranking.leader], "beats_the_others", needs)
    facts["samples_to_settle"] = needed = ranking.samples_to_settle
    return _verdict("too_close", "within_chance" if needed else "never_differ") | facts


def gates_missed(rows: Sequence[Row]) -> list[str]:
    """Why no system can pass the requirements. One that chance alone leaves unsure is no miss."""
    lacking = {
        row["system"]: [
            words
            for name, words in MEASURES.items()
            if row[name]["meets"] and not row[name]["is_whole"]
        ]
        for row in rows
        if row["meets_all"] is not False
    }
    if not lacking:
        return ["No system meets every requirement."]
    if not all(lacking.values()):
        return []
    return [
        f"{system} has no whole measurement of {', '.join(names)}, so it cannot pass."
        for system, names in lacking.items()
    ]


def about_verdict(
    verdict: Mapping[str, Any], rows: Sequence[Row], found: Accuracy
) -> Iterator[str]:
    for row in rows:
        name = row["system"]
        if verdict["contenders"] == [name] and (still := _open_in(row)):
            listed = ", ".join(f"{MEASURES[each]} ({row[each]['meets']})" for each in still)
            yield f"{name} leads, but is not yet shown to meet what is required of {listed}."
        if name == verdict["winner"] and row["baseline"]:
            yield f"{name} is a baseline: a floor to compare with, and not a model to ship."
        if failed := sum(r.failed_to_run for r in found.trials.get(name, {}).values()):
            yield (
                f"{failed} of the trials of {name} failed to run, and count against it. If the "
                "fault was not its own, repeat the run's command to retry them."
            )
    if verdict["reason"] == "no_shared_samples":
        yield (
            f"Not all of {', '.join(verdict['contenders'])} have labelled results on the same "
            f"samples ({found.condition}). Run them on one data set, or name some with --system."
        )


def _verdict(verdict: str, reason: str) -> dict[str, Any]:
    return {"verdict": verdict, "reason": reason}


def _for_the_best(row: Row, reason: str, needs: Requirements) -> dict[str, Any]:
    """Having no rival left does not meet a requirement."""
    said = {row[measure]["meets"] for measure in MEASURES}
    if "not measured" in said:
        return _verdict("not_measured", "requirement_not_measured")
    if "unsure" in said:
        needed = _to_clear(row, needs)
        return _verdict("too_close", "requirement_unsure") | {"samples_to_settle": needed}
    return _verdict("winner", reason) | {"winner": row["system"]}


def _to_clear(row: Row, needs: Requirements) -> int | None:
    """Where only accuracy is open: the samples at which its interval would leave the floor."""
    figure, least = row["accuracy"], needs.accuracy
    if _open_in(row) != ["accuracy"] or least is None or figure["value"] == least:
        return None
    gap = figure["value"] - least
    reach = figure["value"] - figure["interval"][0 if gap > 0 else 1]
    return math.ceil(figure["samples"] * (reach / gap) ** 2) if abs(reach) > abs(gap) else None


def _only_accuracy_misses(row: Row) -> bool:
    return [name for name in MEASURES if row[name]["meets"] == "no"] == ["accuracy"]


def _open_in(row: Row) -> list[str]:
    return [name for name in MEASURES if row[name]["meets"] in ("unsure", "not measured")]
