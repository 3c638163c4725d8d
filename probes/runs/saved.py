"""Reading a run, finished or not, from its folder alone."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.native import METADATA_FILE, read_native
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.kinds import kind_named
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.folder import Build, RunFolder, find_reply_audio, runs_folder
from voiceprobe.probes.runs.summary import Authorship, summarise
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.systems.spec.system import aids_in
from voiceprobe.tools_registry.errors import VoiceprobeError


def saved_runs() -> list[Path]:
    """Those in the data folder, newest first."""
    return sorted((file.parent for file in runs_folder().glob("*/run.json")), reverse=True)


def twin_name(system: str, has_gate: bool) -> str:
    return f"{system}, gate {'off' if has_gate else 'on'}"


class SavedRun:
    def __init__(self, path: Path, dataset: Dataset | None = None) -> None:
        """`dataset` is the run's own, for a take whose audio is only in memory."""
        self._given = dataset
        self.path, self.name = path, path.resolve().name
        self._folder = RunFolder(path)
        self.manifest = self._folder.manifest()
        self.kind, self.source = self.manifest.kind, self.manifest.dataset
        self.settings, self.systems = self.manifest.settings, list(self.manifest.systems)
        self.traits = kind_named(self.kind)
        self.rules: str = self.settings["rules"]

    @property
    def condition(self) -> Condition:
        return Condition.from_dict(self.settings.get("condition") or {})

    def condition_as_run(self) -> Condition:
        """With its files spelt as its results have them, where the settings have real paths."""
        conditions = {record.condition for record in self.records()} if self.condition.files else ()
        spelt = {str(file.resolve()): str(file) for each in conditions for file in each.files}
        return self.condition.with_sources(lambda source: spelt.get(source, source))

    @property
    def own_systems(self) -> list[str]:
        """Without the twins that a probe adds, whose speech gate is the other way."""
        twins = {twin_name(name, has_gate) for name in self.systems for has_gate in (True, False)}
        return [name for name in self.systems if not (self.traits.has_gate_twins and name in twins)]

    @property
    def planned(self) -> int:
        """Samples for each system."""
        return self.manifest.samples or 0

    @property
    def is_being_written(self) -> bool:
        return self._folder.is_being_written

    def stamp(self, *names: str) -> tuple[int, ...]:
        """The size and time of each of these files that it has."""
        stamp: list[int] = []
        for name in names:
            with suppress(OSError):
                stat = (self.path / name).stat()
                stamp += stat.st_size, stat.st_mtime_ns
        return tuple(stamp)

    def copied_samples(self) -> Sequence[Sample]:
        """Empty if its copy is missing or damaged, which resuming mends."""
        with suppress(VoiceprobeError):
            return read_native(self._folder.samples_folder, as_saved=True).samples
        return ()

    @cached_property
    def dataset(self) -> Dataset:
        """The samples that the run is of, from its own copy."""
        if self._given:
            return self._given
        self.require_begun()
        if not (self._folder.samples_folder / METADATA_FILE).is_file():
            raise VoiceprobeError(
                f"{self.path} has lost its copy of its samples. Repeat its command with --out, "
                "which makes the copy."
            )
        return replace(read_native(self._folder.samples_folder, as_saved=True), source=self.source)

    def require_begun(self) -> None:
        """A run that was stopped in its first moments has not yet saved what it is of."""
        if self.manifest.samples is None:
            self.require_results()

    def require_results(self) -> None:
        if not self._folder.results.stored_keys():
            raise VoiceprobeError(
                f"{self.path} has no result yet. Wait for one."
                if self.is_being_written
                else f"{self.path} was stopped before its first result. Repeat its command."
            )

    def sample(self, sample_id: str) -> Sample:
        if sample_id not in self._samples:
            raise VoiceprobeError(f"{self.path} has no sample {sample_id!r}.")
        return self._samples[sample_id]

    def spec(self, system: str) -> SystemSpec | None:
        """None for predictions that were made elsewhere."""
        try:
            return SystemSpec.model_validate(self.manifest.systems[system])
        except ValidationError:
            return None

    def build(self, system: str) -> str:
        """Its label. Empty if it has none."""
        return self.manifest.builds.get(system, Build()).label

    @property
    def builds(self) -> list[str]:
        """The labels of its systems, each once."""
        return [label for label in dict.fromkeys(map(self.build, self.systems)) if label]

    def require_systems(self) -> None:
        if not self.systems:
            raise VoiceprobeError(
                f"{self.path} is a run of `{self.kind}`, in which no system ran, so it has no "
                "calls to compare or submit. Read it with `voiceprobe report`."
            )

    def one_system(self, asked: str | None) -> str:
        """The system that was named, or the only one."""
        self.require_systems()
        asked = asked and with_urls_masked(asked)
        if asked in self.systems or (asked is None and len(self.systems) == 1):
            return asked or self.systems[0]
        raise VoiceprobeError(
            f"{self.path} holds results of {', '.join(self.systems)}. Name one with --system."
        )

    def records(self, system: str | None = None) -> Iterator[Record]:
        results = self._folder.results
        return results.records() if system is None else results.records_of(system)

    def first_answer(self, system: str) -> Record | None:
        return self._folder.results.first_answer(system)

    def revisions(self, system: str) -> dict[str, str]:
        return self._folder.revisions(system)

    def result_counts(self) -> Counter[str]:
        """By system, failures included."""
        return Counter(key[1] for key in self._folder.results.stored_keys())

    def record(self, sample_id: str, system: str, condition: Mapping[str, Any]) -> Record:
        results = self._folder.results
        turn = self.sample(sample_id).tags.get("turn", 0) if self.traits.has_turns else 0
        if (record := results.get(results.key(sample_id, system, condition, turn))) is None:
            raise VoiceprobeError(f"{self.path} has no result of {system} for {sample_id!r}.")
        return record

    def reply_audio(self, record: Record) -> Path | None:
        """None if the system did not speak, or the file has gone."""
        return find_reply_audio(self.path, record.reply_audio)

    def summary(self, system: str, by: Sequence[str] = ()) -> dict[str, Any]:
        return summarise(
            self.records(system), self.rules, by, Authorship(self.spec(system))
        ) | self.about(system)

    def has_own_conditions(self) -> bool:
        """Whether samples brought noise or a scene of their own to a run that added none."""
        if self.condition.as_text or not self.condition.is_clean:
            return False
        return not all(record.condition.is_clean for record in self.records())

    def about(self, system: str) -> dict[str, Any]:
        """What a summary says beside its figures."""
        stored = self.manifest.systems[system]
        return {
            "system": system,
            "baseline": self.manifest.is_baseline(system),
            "aids": aids_in(stored),
            "condition": self.condition.to_dict(),
            "rules": self.rules,
            "run": str(self.path),
        }

    @cached_property
    def _samples(self) -> dict[str, Sample]:
        return {sample.sample_id: sample for sample in self.dataset.samples}
