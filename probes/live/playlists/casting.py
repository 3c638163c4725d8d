"""From the names in a moment to its sample, tools and systems. Nothing stands in for another."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample, typed_sample
from voiceprobe.probes.live.playlists.playlist import Moment, SampleSource, SystemChoice
from voiceprobe.probes.live.takes import refuse_unplayable
from voiceprobe.probes.runtime.path_allowlist import reached
from voiceprobe.probes.systems.base import System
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
