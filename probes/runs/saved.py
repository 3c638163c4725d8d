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
from voiceprobe.probes.datasets.hub import is_hub_source
from voiceprobe.probes.datasets.native import METADATA_FILE, read_native
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.result import Record
from voiceprobe.probes.runs.authorship import Authorship
from voiceprobe.probes.runs.folder import RunFolder, runs_folder
from voiceprobe.probes.runs.matcher_versions import MatcherVersions
from voiceprobe.probes.runs.reply_audio import find_reply_audio
from voiceprobe.probes.runs.summaries import summarise
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES


def saved_runs() -> list[Path]:
    """Those in the data folder, newest first."""
    return sorted((file.parent for file in runs_folder().glob("*/run.json")), reverse=True)


class SavedRun:
    def __init__(self, path: Path, dataset: Dataset | None = None) -> None:
        """`dataset` is the run's own, for a take whose audio is only in memory."""
        self._given = dataset
        self.path, self.name = path, path.resolve().name
        self._folder = RunFolder(path)
        self.manifest = self._folder.manifest()
        self.kind: str = self.manifest.get("kind", "eval")
        self.source: str = self.manifest.get("dataset", "")
        self.settings: dict[str, Any] = self.manifest["settings"]
        self.rules: str = self.settings.get("rules", DEFAULT_RULES)
        self.systems: list[str] = list(self.manifest["systems"])

    @property
    def condition(self) -> Condition:
        return Condition.from_dict(self.settings.get("condition") or {})

    @property
    def planned(self) -> int:
        """Samples for each system. A version 1 run does not say, so it has what it has."""
        stored: int | None = self.manifest.get("samples")
        return len(self._sample_ids()) if stored is None else stored

    @property
    def is_being_written(self) -> bool:
        return self._folder.is_being_written

    def copied_samples(self) -> Sequence[Sample]:
        """Empty if its copy is missing or damaged, which resuming mends."""
        with suppress(VoiceprobeError):
            return read_native(self._folder.samples_folder, as_saved=True).samples
        return ()

    @cached_property
    def dataset(self) -> Dataset:
        """The samples that the run is of. Version 1 kept no copy, so there they are opened anew."""
        if self._given:
            return self._given
        self.require_begun()
        if (self._folder.samples_folder / METADATA_FILE).is_file():
            saved = read_native(self._folder.samples_folder, as_saved=True)
            return replace(saved, source=self.source)
        if is_hub_source(self.source):
            raise VoiceprobeError(
                f"{self.path} has no copy of its samples, and reading a run does not fetch "
                f"{self.source}. Resume it with `voiceprobe eval` and --out, which makes the copy."
            )
        try:
            whole = open_dataset(self.source)
        except VoiceprobeError as error:
            raise VoiceprobeError(f"{self.path} needs its data set again. {error}") from None
        ran = self._sample_ids()
        return replace(whole, samples=tuple(s for s in whole.samples if s.sample_id in ran))

    def require_begun(self) -> None:
        """A run that was stopped in its first moments has not yet saved what it is of."""
        if "samples" not in self.manifest and not self._sample_ids():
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
            return SystemSpec.model_validate(self.manifest["systems"][system])
        except ValidationError:
            return None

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
        return results.records([key for key in results.stored_keys() if system in (None, key[1])])

    def result_counts(self) -> Counter[str]:
        """By system, failures included."""
        return Counter(key[1] for key in self._folder.results.stored_keys())

    def record(self, sample_id: str, system: str, condition: Mapping[str, Any]) -> Record:
        results = self._folder.results
        turn = self.sample(sample_id).tags.get("turn", 0) if self.kind == "converse" else 0
        if (record := results.get(results.key(sample_id, system, condition, turn))) is None:
            raise VoiceprobeError(f"{self.path} has no result of {system} for {sample_id!r}.")
        return record

    def reply_audio(self, record: Record) -> Path | None:
        """None if the system did not speak, or the file has gone."""
        return find_reply_audio(self.path, record.get("reply_audio"))

    def summary(self, system: str, by: Sequence[str] = ()) -> dict[str, Any]:
        versions = MatcherVersions(self.spec(system))
        authorship = Authorship(self.spec(system))
        counted = authorship.counting(versions.counting(self.records(system)))
        summary = summarise(counted, self.rules, by)
        notes = [*versions.notes(), *authorship.notes(), *summary["notes"]]
        return summary | {"notes": notes} | self.about(system)

    def has_own_conditions(self) -> bool:
        """Whether samples brought noise or a scene of their own to a run that added none."""
        if self.condition.as_text or not self.condition.is_clean:
            return False
        parts = "noise", "effects", "second_speaker"
        return any(record["condition"].get(part) for record in self.records() for part in parts)

    def about(self, system: str) -> dict[str, Any]:
        """What a summary says beside its figures."""
        stored = self.manifest["systems"][system]
        return {
            "system": system,
            "baseline": stored.get("baseline", False),
            "aids": [aid for aid, is_on in stored.get("aids", {}).items() if is_on],
            "condition": self.condition.to_dict(),
            "rules": self.rules,
            "run": str(self.path),
        }

    @cached_property
    def _samples(self) -> dict[str, Sample]:
        return {sample.sample_id: sample for sample in self.dataset.samples}

    def _sample_ids(self) -> set[str]:
        return {key[0] for key in self._folder.results.stored_keys()}
