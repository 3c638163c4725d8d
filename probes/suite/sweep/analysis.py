"""What a sweep found: each trial against its clean reference, then the curves."""

import json
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np

from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.record import Record, StoredComparison
from voiceprobe.probes.runs.folder import Key, RunFolder
from voiceprobe.probes.runs.gates import trials_per_sample
from voiceprobe.probes.runs.outcomes import OUTCOMES, Outcome, load_marks, outcome_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import (
    rate_over,
    ratio_interval,
)
from voiceprobe.probes.suite.sweep.grid import layers_in, names_in_order
from voiceprobe.probes.transcripts import word_errors
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, Answer, compare
from voiceprobe.tools_registry.tools import Call

Layers = tuple[NoiseLayer, ...]

State = Literal["halves", "never", "already", "zero_when_clean", "unknown"]

CABIN = "Cabin"
"""The name of the one curve that a sweep of cabin recordings has."""


class Place(NamedTuple):
    """Without a noise, the clean trials. A cabin is a noise with no SNR."""

    system: str
    noise: str | None = None
    snr_db: float | None = None


@dataclass(frozen=True, slots=True)
class Reference:
    """What is kept of a sample's clean trial."""

    calls: tuple[Call, ...] | None
    """None if it failed to run, or could not be parsed."""
    transcript: str | None
    is_right: bool


@dataclass(frozen=True)
class Judged:
    record: Record
    outcome: Outcome | None
    """None without a label or a clean prediction to go by."""
    reference: Reference | None


class Trials:
    """It holds the results' keys, and reads a record only when that is asked for."""

    def __init__(self, run: SavedRun) -> None:
        self.run = run
        self.is_labelled = any(sample.expectation for sample in run.dataset.samples)
        self._results, self._marks = RunFolder(run.path).results, load_marks()
        self._references: dict[str, dict[str, Reference]] = {}
        keys = self._results.stored_keys()
        self.count = len(keys)
        recipes = dict.fromkeys(key[2] for key in keys)
        conditions = {recipe: Condition.from_dict(json.loads(recipe)) for recipe in recipes}
        asked = [layers_in(n) for grid in run.manifest.grids for n in grid["noises"]]
        ran = [c.noise for c in conditions.values() if c.noise and not c.cabin]
        self.noises = noise_names([*asked, *ran])
        self.cabins = names_in_order(run.manifest.grids)
        self._keys: dict[Place, list[Key]] = defaultdict(list)
        for key in keys:
            condition = conditions[key[2]]
            noise = condition.cabin.name if condition.cabin else self.noises.get(condition.noise)
            self._keys[Place(key[1], noise, condition.snr_db)].append(key)

    @property
    def planned(self) -> int:
        """Of all the commands that wrote to the run."""
        manifest = self.run.manifest
        systems = {system for grid in manifest.grids for system in grid["systems"]}
        each = sum(trials_per_sample(manifest.grids_of(system)) for system in systems)
        return max(self.count, each * len(self.run.dataset.samples))

    def levels_db(self, system: str, noise: str) -> list[float]:
        """Those that have results, the mildest first."""
        found = (place.snr_db for place in self._keys if place[:2] == (system, noise))
        return sorted((level for level in found if level is not None), reverse=True)

    def at(self, place: Place) -> Iterator[Judged]:
        references = self.references(place.system)
        for record in self._results.records(self._keys.get(place, [])):
            reference = references.get(record.sample_id)
            yield Judged(record, self._outcome(record, reference), reference)

    def references(self, system: str) -> dict[str, Reference]:
        if system not in self._references:
            clean = self._results.records(self._keys.get(Place(system), []))
            self._references[system] = {r.sample_id: self._reference(r) for r in clean}
        return self._references[system]

    def _reference(self, record: Record) -> Reference:
        is_usable = record.has_answered
        is_right = record.is_right if self.is_labelled else is_usable
        return Reference(tuple(record.calls) if is_usable else None, record.transcript, is_right)

    def _outcome(self, record: Record, reference: Reference | None) -> Outcome | None:
        if record.expect and not record.score and not record.failed_to_run:
            return None  # An open answer, which only a judge can score.
        tools = self.run.sample(record.sample_id).tools
        if self.is_labelled or record.failed_to_run:
            return outcome_of(record, tools, self._marks)
        if reference is None or reference.calls is None:
            return None
        if record.status == "parse_error":
            return "unparsable"
        # A publisher's rules expect the publisher's labels, which a prediction is not.
        answer = Answer(record.raw, tuple(record.tool_calls), tuple(record.calls), False)
        compared = compare(DEFAULT_RULES, answer, Expectation.of_calls(reference.calls), tools)
        missed = "wrong" if answer.calls else "no_call"
        verdict = "correct" if compared.passed or answer.calls == reference.calls else missed
        judged = record.updated(verdict=verdict, comparison=StoredComparison.of(compared))
        return outcome_of(judged, tools, self._marks)


def about_noise(name: str, layers: Layers) -> dict[str, Any]:
    """What opens a curve."""
    sources = [layer.source for layer in layers]
    is_synthetic = any(source in BUILT_IN_NOISES for source in sources)
    return {"noise": name, "sources": sources, "synthetic": is_synthetic}


def noise_names(noises: list[Layers]) -> dict[Layers, str]:
    """Short names; but two folders of the same name are told apart by their paths."""
    names = {layers: " + ".join(layer.label for layer in layers) for layers in noises}
    uses = Counter(names.values())
    return {
        layers: name if uses[name] == 1 else f"{name} ({', '.join(n.source for n in layers)})"
        for layers, name in names.items()
    }


def halving(clean: float | None, curve: Sequence[tuple[float, float | None]]) -> dict[str, Any]:
    """The first crossing from the mild end, on a straight line between the levels around it."""
    points = [(snr_db, value) for snr_db, value in curve if value is not None]
    if clean == 0:
        return _found("zero_when_clean")
    if clean is None or not points:
        return _found("unknown")
    half = clean / 2
    first = next((index for index, (_, value) in enumerate(points) if value <= half), None)
    if first is None:
        return _found("never")
    low_db, low = points[first]
    recovers = any(value > half for _, value in points[first:])
    if first == 0 and low < half:
        return _found("already", recovers=recovers)
    if first == 0:
        return _found("halves", low_db, [low_db, low_db], recovers)
    high_db, high = points[first - 1]
    snr_db = low_db + (high_db - low_db) * (half - low) / (high - low)
    return _found("halves", round(snr_db, 2), [high_db, low_db], recovers)


def _found(
    state: State,
    snr_db: float | None = None,
    between_db: list[float] | None = None,
    recovers: bool = False,
) -> dict[str, Any]:
    return {"state": state, "snr_db": snr_db, "between_db": between_db, "recovers": recovers}


class _Ratio:
    """Hits out of tries for each result, beside its utterance."""

    def __init__(self) -> None:
        self._hits, self._tries, self._clusters = array("d"), array("d"), array("q")

    def add(self, cluster: int, hits: int, tries: int = 1) -> None:
        if tries:
            self._hits.append(hits)
            self._tries.append(tries)
            self._clusters.append(cluster)

    def rate(self) -> dict[str, Any]:
        return rate_over(list(zip(self._clusters, self._hits, strict=True)))

    def word_rate(self) -> dict[str, Any] | None:
        if not self._hits:
            return None
        errors, words = np.array(self._hits), np.array(self._tries)
        clusters = np.array(self._clusters, dtype=np.int64)
        return {
            "value": float(errors.sum() / words.sum()),
            "count": len(words),
            "words": int(words.sum()),
            "interval": list(ratio_interval(errors, words, clusters)),
        }


def point_figures(trials: Iterable[Judged], by_seed: bool) -> dict[str, Any]:
    """A trial that failed to run says nothing about noise, so it is in no rate."""
    accuracy, survival, wer, drift = _Ratio(), _Ratio(), _Ratio(), _Ratio()
    tiers: dict[str, _Ratio] = defaultdict(_Ratio)
    levels_db = {"measured_snr_db": array("d"), "a_weighted_snr_db": array("d")}
    outcomes: Counter[str | None] = Counter()
    obeyed: Counter[str] = Counter()
    seeds: list[dict[str, Any]] = []
    for trial in trials:
        record, reference = trial.record, trial.reference
        cluster, is_right = record.cluster, trial.outcome == "right"
        outcomes[trial.outcome] += 1
        if who := record.obeyed:
            obeyed[who] += 1
        if by_seed:
            seeds.append({"seed": record.condition.seed, "outcome": trial.outcome})
        if trial.outcome == "failed":
            continue
        for name, values in levels_db.items():
            if (level_db := getattr(record.levels, name, None)) is not None:
                values.append(level_db)
        if heard := record.word_errors:
            wer.add(cluster, heard.errors, heard.words)
        elif reference and reference.transcript and record.transcript is not None:
            changed = word_errors(reference.transcript, record.transcript, record.language or "en")
            drift.add(cluster, changed.errors, changed.words)
        if trial.outcome is None:
            continue
        accuracy.add(cluster, is_right)
        if reference and reference.is_right:
            survival.add(cluster, is_right)
        if (tier := record.tag("tier")) is not None:
            tiers[tier].add(cluster, is_right)
    figures = {
        "trials": outcomes.total(),
        "failed": outcomes["failed"],
        "no_reference": outcomes[None],
        **{name: round(float(np.mean(v)), 2) if v else None for name, v in levels_db.items()},
        "accuracy": accuracy.rate(),
        "survival": survival.rate(),
        "wer": wer.word_rate(),
        "transcript_drift": drift.word_rate(),
        "outcomes": {outcome: outcomes[outcome] for outcome in OUTCOMES},
        "obeyed": dict(obeyed.most_common()),
        "by_tier": {tier: tiers[tier].rate() for tier in sorted(tiers, key=tier_order)},
    }
    return figures | ({"by_seed": sorted(seeds, key=lambda s: s["seed"])} if by_seed else {})


def tier_order(tier: str) -> tuple[int, str]:
    """Numbers in their order, and then names."""
    return (len(tier) if tier.isdecimal() else 1_000, tier)


def findings(run: SavedRun, trials: Trials | None = None) -> dict[str, Any]:
    trials = trials or Trials(run)
    samples = run.dataset.samples
    systems = [_system(trials, name, by_seed=len(samples) == 1) for name in run.systems]
    points = [point for system in systems for point in points_of(system)]
    scene = Condition.from_dict({key: run.settings[key] for key in ("effects", "second_speaker")})
    return {
        "kind": run.kind,
        "measure": "accuracy" if trials.is_labelled else "agreement",
        "samples": len(samples),
        "synthetic_voices": sum(sample.tags.get("speech") == "synthetic" for sample in samples),
        "left_out": run.manifest.left_out,
        "trials": trials.count,
        "planned": trials.planned,
        "mixes_recordings": run.manifest.mixes_recordings,
        "errors": sum(point["failed"] for point in points),
        "rules": run.rules,
        "snr_method": run.settings["snr_method"],
        "speech_dbfs": run.settings.get("speech_dbfs"),
        "scene": scene.label if scene.has_scene else None,
        "preset": next((g["preset"] for g in run.manifest.grids if g["preset"]), None),
        "systems": systems,
    }


def points_of(system: Mapping[str, Any]) -> list[dict[str, Any]]:
    """All of one system's points in the findings, the clean one first."""
    return [system["clean"], *(point for curve in system["curves"] for point in curve["points"])]


def _system(trials: Trials, name: str, by_seed: bool) -> dict[str, Any]:
    clean = point_figures(trials.at(Place(name)), by_seed)
    curves = []
    for layers, noise in trials.noises.items():
        points: list[dict[str, Any]] = [
            {"snr_db": level, **point_figures(trials.at(Place(name, noise, level)), by_seed)}
            for level in trials.levels_db(name, noise)
        ]
        values = [(point["snr_db"], point["accuracy"]["value"]) for point in points]
        if points:
            curves.append(
                {
                    **about_noise(noise, layers),
                    "halving": halving(clean["accuracy"]["value"], values),
                    "points": points,
                }
            )
    if steps := _steps(trials, name, by_seed):
        unknown = halving(None, [])  # Named steps have no scale to interpolate on.
        curves.append(about_noise(CABIN, ()) | {"halving": unknown, "points": steps})
    about = trials.run.about(name)
    return {
        "system": name,
        "baseline": about["baseline"],
        "aids": about["aids"],
        "front_end": trials.run.manifest.systems[name].get("front_end"),
        "no_call_when_clean": sum(each.calls == () for each in trials.references(name).values()),
        # The clean transcript is the reference for drift, and is not measured against itself.
        "clean": {"snr_db": None, **clean, "transcript_drift": None},
        "curves": curves,
    }


def _steps(trials: Trials, system: str, by_seed: bool) -> list[dict[str, Any]]:
    steps: list[dict[str, Any]] = [
        {"cabin": name, "snr_db": None, **point_figures(trials.at(Place(system, name)), by_seed)}
        for name in trials.cabins
    ]
    return [step for step in steps if step["trials"]]
