"""From runs and requirements to one table of who meets what, with its verdict and warnings."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

from voiceprobe.probes.kinds import KINDS
from voiceprobe.probes.runs.decision import measures
from voiceprobe.probes.runs.decision.evidence import (
    Accuracy,
    Trials,
    check_can_pool,
    check_same_tools,
    gather_accuracy,
    lenders,
)
from voiceprobe.probes.runs.decision.measures import latency_figures
from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
from voiceprobe.probes.runs.decision.verdict import Row, about_verdict, gates_missed, verdict_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.tools_registry.errors import VoiceprobeError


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
    """Results are joined by their system's name. `systems` picks some, and by default all."""
    requirements, prices = requirements or Requirements(), prices or Prices()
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


_UNCHECKED_LABELS = {
    "templated": "are templated",
    "model-labelled": "are model-labelled",
    "suggested": "have a label that a system suggested",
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
            "The systems did not all meet the same trials. Each accuracy is of its own, and the "
            "paired test uses those that two share."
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
