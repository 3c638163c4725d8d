"""What a reader must know before trusting a decision."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from voiceprobe.probes.runs.decision.evidence import Trials
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.catalogue import presets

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
    """As a run stored it. For an earlier run, that of the preset with the same name and models."""
    for run in reversed(runs):
        if stored := run.manifest.licences.get(system):
            return str(stored)
    preset, models = presets().get(system), _models(runs[-1].manifest.systems[system])
    return preset.licence if preset and _models(preset.settings()) == models else None


def _models(stored: Mapping[str, Any]) -> list[str]:
    return [(stored.get(part) or {}).get("model", "") for part in ("recogniser", "caller")]
