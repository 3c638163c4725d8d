"""From the names in a moment to its sample, tools and systems, and from a take back to names.

Nothing stands in for another. A sample is named; a person's voice is left behind.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.opening import BUNDLED_NAME, bundled_samples, open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample, typed_sample
from voiceprobe.probes.datasets.shared_datasets import offered_tools
from voiceprobe.probes.live.playlists.playlist import (
    CAPTION_CHARACTERS,
    MOST_SYSTEMS,
    LivePrompt,
    Moment,
    SampleSource,
    SystemChoice,
    keep_file,
)
from voiceprobe.probes.live.takes import TakeLog, refuse_unplayable
from voiceprobe.probes.runs.hashes import anchored, source_setting
from voiceprobe.probes.runtime.path_allowlist import reached
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.bundled import DOMAIN_LABELS, bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry


@dataclass(frozen=True)
class Cast:
    tools: Registry
    systems: tuple[System, ...]
    label: Expectation | None
    played: tuple[Dataset, Sample] | None
    """None for a live moment."""


class Casting:
    """Opens each data set once. Systems come from `known` alone, so a file names no address."""

    def __init__(self, known: Mapping[str, SystemSpec]) -> None:
        self._known = known
        self._datasets: dict[str, Dataset] = {}

    def cast(self, moment: Moment) -> Cast:
        tools = _tools(moment.tools)
        systems = tuple(build_system(self._spec(choice)) for choice in moment.systems)
        if moment.sample:
            dataset, sample = self._find(moment.sample)
            return Cast(tools, systems, sample.expectation, (dataset, sample))
        expect = moment.live.expect if moment.live else ""
        return Cast(tools, systems, _label(expect, tools) if expect else None, None)

    def dataset(self, source: str) -> Dataset:
        if source not in self._datasets:
            self._datasets[source] = open_dataset(source)
        return self._datasets[source]

    def _spec(self, choice: SystemChoice) -> SystemSpec:
        if (spec := self._known.get(choice.name)) is None:
            raise VoiceprobeError(
                f"No system is named {choice.name!r} here. "
                "Add it on the Systems page, or choose another for this moment."
            )
        # Under a name of its own, since results are told apart by their system's name.
        return spec.plain().model_copy(update={"name": choice.label}) if choice.plain else spec

    def _find(self, source: SampleSource) -> tuple[Dataset, Sample]:
        dataset = self.dataset(source.dataset)
        for sample in dataset.samples:
            if sample.sample_id == source.sample_id:
                refuse_unplayable(sample)
                return dataset, sample
        raise VoiceprobeError(
            f"The data set {source.dataset} has no sample {source.sample_id!r}. Choose another."
        )


def _tools(name: str) -> Registry:
    if not name:
        return bundled_registry()
    return bundled_registry(name) if name in DOMAIN_LABELS else load_registry(reached(Path(name)))


def _label(expect: str, tools: Registry) -> Expectation:
    label = Expectation.from_text(expect, tools)
    if absent := [call.name for call in label.calls if call.name not in tools]:
        raise VoiceprobeError(
            f"The expected call names {absent[0]}, which is not among this moment's tools. "
            "Correct its name, or choose other tools."
        )
    if faults := label_faults(typed_sample("Any words", tools, label)):
        raise VoiceprobeError(f"{' '.join(faults)} Correct it, or no answer can be right.")
    return label


def moment_of(
    log: TakeLog, systems: Sequence[str], datasets: Mapping[str, Dataset]
) -> Moment | None:
    """The current take, as it was last prepared. `datasets` are those it may have come from."""
    if (take := log.current) is None:
        return None
    results = [attempt.result for attempt in log.history if attempt.take is take]
    trial = take.prepared or (results[0] if results else None)
    condition = anchored(trial.condition) if trial else Condition()
    source = _source(take.sample, datasets)
    # Newest first, so the last to be written is the newest.
    specs = {result.system.name: result.system for result in reversed(results)}
    return Moment(
        sample=source,
        live=None if source else _prompt(take.sample),
        condition=Condition() if condition.as_text and not source else condition,
        systems=tuple(
            SystemChoice(name=name, plain=name in specs and _had_aids_taken_off(specs[name]))
            for name in systems[:MOST_SYSTEMS]
        ),
        tools=_tools_name(trial.sample.tools)
        if trial and not (source and take.keeps_tools)
        else "",
        follows_up=take.follows_up,
    )


def _source(sample: Sample, datasets: Mapping[str, Dataset]) -> SampleSource | None:
    known = {source_setting(source): dataset.samples for source, dataset in datasets.items()}
    heard = [turn.audio or turn.text for turn in sample.turns]
    for name, samples in ({BUNDLED_NAME: bundled_samples()} | known).items():
        for other in samples:
            if other.sample_id == sample.sample_id and heard == [
                turn.audio or turn.text for turn in other.turns
            ]:
                return SampleSource(sample_id=sample.sample_id, dataset=name)
    return None


def _prompt(sample: Sample) -> LivePrompt:
    label, words = sample.expectation, sample.turns[-1].text or ""
    expect = "none" if label and label.accepts_no_call else ""
    if label and (label.calls or label.decisions == {"ask"}):
        expect = label.to_text()
    return LivePrompt(prompt=words[:CAPTION_CHARACTERS], expect=expect)


def _had_aids_taken_off(spec: SystemSpec) -> bool:
    return not spec.aids_on and bool(presets().get(spec.name, spec).aids.switched_on)


def _tools_name(tools: Registry) -> str:
    """Tools that were uploaded have no name to go by, so they get a file."""
    known = {"": bundled_registry(), **{d: bundled_registry(d) for d in DOMAIN_LABELS}}
    for name, registry in (known | offered_tools()).items():
        if registry.fingerprint == tools.fingerprint:
            return name
    listed = json.dumps([tool.to_dict() for tool in tools], indent=2)
    return keep_file("tools.json", listed.encode())
