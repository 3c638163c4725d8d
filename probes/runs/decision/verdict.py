"""From runs and requirements to a verdict, with its table of who meets what and its warnings.

The winner beats all the others on the same trials. Where nobody does, the verdict says why.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product
from statistics import NormalDist, fmean
from typing import Any

from voiceprobe.probes.kinds import KINDS
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.decision import measures
from voiceprobe.probes.runs.decision.evidence import (
    Accuracy,
    Trials,
    check_can_pool,
    check_same_tools,
    gather_accuracy,
    lenders,
)
from voiceprobe.probes.runs.decision.measures import MEASURES, latency_figures
from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
from voiceprobe.probes.runs.decision.variants import as_candidates
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import LEVEL, paired_difference
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.tools_registry.errors import VoiceprobeError

POWER = 0.8
_Pairs = Sequence[tuple[Record, Record]]

Row = dict[str, Any]
"""One of a decision's `systems`."""

_UNCHECKED_LABELS = {
    "templated": "are templated (made from sentence patterns)",
    "model-labelled": "are model-labelled",
    "suggested": "have a label that a system suggested",
    "logged": "are labelled with an agent's own logged calls",
}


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
            yield f"{name} is a baseline: it is there to compare others with, and not to ship."
        if failed := sum(r.failed_to_run for r in found.trials.get(name, {}).values()):
            yield (
                f"{failed} of the trials of {name} failed to run, and count against it. If the "
                "fault was not its own, resume the run to retry them."
            )
    if verdict["reason"] == "no_shared_samples":
        yield (
            f"Not all of {', '.join(verdict['contenders'])} have labelled results on the same "
            f"samples ({found.condition}). Run them on one set in one noise, or leave some out."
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


def is_a_choice(runs: Sequence[SavedRun], systems: Sequence[str] = ()) -> bool:
    """Whether these are more than a before and an after."""
    if len(runs) > 2 or len(systems) > 2 or any(run.traits.evidence == "latency" for run in runs):
        return True
    is_alone = len(runs) == 1 and runs[0].traits.evidence is not None
    return is_alone and not systems and len(runs[0].own_systems) > 2


def holds_rivals(runs: Sequence[SavedRun]) -> bool:
    """Whether there are two systems or more to decide among."""
    return (
        len({name for run in runs if run.traits.evidence is not None for name in run.own_systems})
        > 1
    )


def decide(
    runs: Sequence[SavedRun],
    requirements: Requirements | None = None,
    prices: Prices | None = None,
    systems: Sequence[str] = (),
) -> dict[str, Any]:
    """Results are joined by their system's name, build and settings.

    `systems` picks some, and by default all."""
    requirements, prices = requirements or Requirements(), prices or Prices()
    runs, systems = as_candidates(runs, systems)
    usable = [
        *{run.path.resolve(): run for run in runs if run.traits.evidence is not None}.values()
    ]
    names = _names(usable, systems, prices)
    runs_of = {name: [run for run in usable if name in run.own_systems] for name in names}
    found = gather_accuracy(usable, names, requirements)
    notes: dict[str, list[str]] = {name: [] for name in names}
    any_scored = [run for own in found.runs.values() for run in own]

    def lending(kind: str, name: str, own: Sequence[SavedRun]) -> list[SavedRun]:
        scored = found.runs.get(name, any_scored)
        return lenders(kind, name, runs_of[name], scored, own, notes[name])

    idle, last = {}, {}
    for name in names:
        own = found.runs.get(name, [])
        if passes := lending("latency", name, own)[-1:]:
            last[name] = passes[0]
        idle[name] = lending("false-actions", name, [*own, *passes])
    if not any_scored:
        check_same_tools([*dict.fromkeys([*last.values(), *chain(*idle.values())])])
    for name in names:
        check_can_pool(name, idle[name])
    timed = {name: latency_figures(run, name) for name, run in last.items()}
    warnings = [
        *(
            f"{run.name} is a run of `{run.kind}`, which has no part in the decision."
            for run in runs
            if not run.traits.evidence
        ),
        *found.warnings,
        *about_rows(found.trials, runs_of),
        *about_timing([(last[name], timed[name]) for name in timed]),
    ]
    rows = [
        _row(n, runs_of[n], found, timed.get(n), idle[n], requirements, prices, notes[n])
        for n in names
    ]
    verdict = verdict_of(rows, found, requirements)
    return {
        "requirements": requirements.to_dict(),
        "condition": found.condition,
        "systems": rows,
        **verdict,
        "gates_missed": gates_missed(rows),
        "warnings": [*about_verdict(verdict, rows, found), *warnings],
    }


def _names(runs: Sequence[SavedRun], asked: Sequence[str], prices: Prices) -> list[str]:
    known = list(dict.fromkeys(name for run in runs for name in run.own_systems))
    if not known:
        raise VoiceprobeError(
            "There is nothing to decide on. Give runs of: "
            f"{', '.join(kind.name for kind in KINDS if kind.evidence)}."
        )
    asked = [*map(with_urls_masked, asked)]
    if unknown := [name for name in (*asked, *prices.systems) if name not in known]:
        name = with_urls_masked(unknown[0])
        raise VoiceprobeError(f"No run has a system {name!r}. They have: {', '.join(known)}.")
    return list(dict.fromkeys(asked)) or known


def _row(
    name: str,
    runs: Sequence[SavedRun],
    found: Accuracy,
    timed: Mapping[str, Any] | None,
    idle: Sequence[SavedRun],
    needs: Requirements,
    prices: Prices,
    notes: list[str],
) -> Row:
    trials = list(found.trials.get(name, {}).values())
    is_on_text = bool(trials) and all(record.oracle for record in trials)
    figures = {
        "accuracy": measures.accuracy(trials, found.lacking[name], needs.accuracy, notes),
        "p95_ms": measures.p95(timed, needs.p95_ms, is_on_text, notes),
        "memory_gb": measures.memory(timed, needs.memory_gb, notes),
        "false_actions": measures.false_actions(idle, name, needs.false_actions, notes),
    }
    means = timed or {}
    cost = prices.cost_per_1000(name, means.get("mean_ms"), means.get("mean_audio_s"))
    if cost is None and name in prices.systems:
        notes.append("A price by the hour or the minute needs a latency run on audio.")
    return {
        "system": name,
        "baseline": any(run.manifest.is_baseline(name) for run in runs),
        "licence": licence_of(name, runs),
        "cost_per_1000": cost,
        **figures,
        "meets_all": measures.meets_all(list(figures.values())),
        "notes": notes,
    }


def about_rows(
    trials: Mapping[str, Trials], runs: Mapping[str, Sequence[SavedRun]]
) -> Iterator[str]:
    rows = {key[:2]: record for own in trials.values() for key, record in own.items()}
    labels = Counter(str(record.tags.get("label")) for record in rows.values())
    for label, words in _UNCHECKED_LABELS.items():
        if labels[label]:
            yield f"{labels[label]} of {len(rows)} samples {words}. No person has accepted them."
    if count := sum(record.oracle for record in rows.values()):
        yield f"{count} of {len(rows)} samples went as text, so they test no hearing."
    if count := sum(r.is_synthetic and not r.oracle for r in rows.values()):
        yield f"{count} of {len(rows)} samples are in synthetic voices."
    for system, own in trials.items():
        stored = [run.manifest.systems[system] for run in runs[system]]
        models = {name.casefold() for each in stored for name in (system, *_models(each)) if name}
        tags = {key[:2]: record.tags for key, record in own.items()}.values()
        for tag, verb in ("written_by", "wrote"), ("confirmed_by", "confirmed"):
            if count := sum(str(each.get(tag) or "").casefold() in models for each in tags):
                yield (
                    f"The model of {system} {verb} {count} of the {len(tags)} samples that it is "
                    "scored on, which may favour it."
                )
    if len({frozenset(own) for own in trials.values()}) > 1:
        yield (
            "The systems did not all meet the same trials. Each one's accuracy counts all of its "
            "own, and two are compared only on those that both had."
        )


def about_timing(timed: Sequence[tuple[SavedRun, Mapping[str, Any]]]) -> Iterator[str]:
    if len(machines := {figures["machine"] for _, figures in timed} - {None}) > 1:
        yield f"Latency was measured on different machines: {'; '.join(sorted(machines))}."
    if len({(run.settings["dataset"], run.planned, run.condition.label) for run, _ in timed}) > 1:
        yield "Latency was measured on different samples or noises for different systems."


def licence_of(system: str, runs: Sequence[SavedRun]) -> str | None:
    """As the last run that has one stored it."""
    stored = (run.manifest.licences.get(system) for run in reversed(runs))
    return next((str(licence) for licence in stored if licence), None)


def _models(stored: Mapping[str, Any]) -> list[str]:
    return [(stored.get(part) or {}).get("model", "") for part in ("recogniser", "caller")]
