"""Whether one system beats all the others on the same trials, and if not, what would settle it."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.decision.evidence import Trials
from voiceprobe.probes.runs.paired import LEVEL, paired_difference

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
