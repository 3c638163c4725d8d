"""A sweep's saved trials, found by their place in the grid and judged against their reference."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.record import Record, StoredComparison
from voiceprobe.probes.runs.folder import Key, RunFolder
from voiceprobe.probes.runs.outcomes import Outcome, outcome_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.tool_risk import load_marks
from voiceprobe.probes.suite.sweep.cabins import names_in_order
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, Answer, compare
from voiceprobe.tools_registry.tools import Call

Layers = tuple[NoiseLayer, ...]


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
        asked = [_layers(n) for grid in run.manifest.grids for n in grid["noises"]]
        ran = [c.noise for c in conditions.values() if c.noise and not c.cabin]
        self.noises = _names([*asked, *ran])
        self.cabins = names_in_order(run.manifest.grids)
        self._keys: dict[Place, list[Key]] = defaultdict(list)
        for key in keys:
            condition = conditions[key[2]]
            noise = condition.cabin.name if condition.cabin else self.noises.get(condition.noise)
            self._keys[Place(key[1], noise, condition.snr_db)].append(key)

    @property
    def planned(self) -> int:
        """Of all the commands that wrote to the run."""
        cells: set[tuple[object, ...]] = set()
        for grid in self.run.manifest.grids:
            for system in grid["systems"]:
                cells.add((system,))
                for cabin in grid.get("cabins", ()):
                    cells.update((system, cabin["name"], seed) for seed in grid["seeds"])
                for noise in map(_layers, grid["noises"]):
                    cells.update(
                        (system, noise, level, seed)
                        for level in grid["snrs_db"]
                        for seed in grid["seeds"]
                    )
        return max(self.count, len(cells) * len(self.run.dataset.samples))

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


def is_synthetic(layers: Layers) -> bool:
    return any(layer.source in BUILT_IN_NOISES for layer in layers)


def _layers(stored: list[dict[str, Any]]) -> Layers:
    return Condition.from_dict({"noise": stored}).noise


def _names(noises: list[Layers]) -> dict[Layers, str]:
    """Short names; but two folders of the same name are told apart by their paths."""
    names = {layers: " + ".join(layer.label for layer in layers) for layers in noises}
    uses = Counter(names.values())
    return {
        layers: name if uses[name] == 1 else f"{name} ({', '.join(n.source for n in layers)})"
        for layers, name in names.items()
    }
