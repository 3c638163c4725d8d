"""A run on disk: `run.json` says what ran, and `results.jsonl` grows as it goes."""

import json
import logging
import re
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from secrets import token_hex
from typing import Any, Self

import msgspec
from msgspec import Struct, field
from pydantic import ValidationError

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.datasets.store import write_dataset
from voiceprobe.probes.kinds import kind_named
from voiceprobe.probes.record import Record
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folder_lock import claiming, is_claimed, naming_disk_faults
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.json_files import JsonlLog, check_version, json_bytes
from voiceprobe.probes.runtime.masking import each_text, masked, secrets_in, with_urls_masked
from voiceprobe.probes.runtime.printable import printable
from voiceprobe.probes.stored import Stored, as_json, describe_fault
from voiceprobe.probes.systems.revisions import HEARING, HEARING_AIDS, our_code, package_versions
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.systems.spec.parts import SECRET_FIELDS
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_json

FORMAT_VERSION = 2

REPLIES_FOLDER = "replies"
FRONT_END_FOLDER = "front-end"

_NAME = re.compile(rf"({REPLIES_FOLDER}|{FRONT_END_FOLDER})/[0-9a-f]{{32}}\.wav")

Key = tuple[str, str, str, int]
"""Sample, system, condition and turn."""

SERVED_MODEL = "served_model"
MATCHER = "matcher"
WAYS_OUT = "Use a new folder, or --fresh to ask again and keep these results beside the new."


class Loaded(Struct, frozen=True, omit_defaults=True):
    """What a system turned out to be, by part."""

    revisions: dict[str, str] | None = None
    devices: dict[str, Any] | None = None


class Build(Struct, frozen=True):
    """Which version of a system answered."""

    label: str = ""
    commit: str | None = None
    """When it last answered."""
    is_given: bool = False
    """Whether the label is the user's, and not the commit."""


class Manifest(Stored, frozen=True, kw_only=True):
    format_version: int
    started: str
    kind: str
    dataset: str
    settings: dict[str, Any]
    """They may not change when the run is resumed."""
    systems: dict[str, dict[str, Any]]
    versions: dict[str, str | None]
    code: list[str] = field(default_factory=list)
    """A fingerprint of each voiceprobe that wrote to the run."""
    finished: list[str] = field(default_factory=list)
    samples: int | None = None
    """None until the run has its copy of them."""
    licences: dict[str, Any] = field(default_factory=dict)
    loaded: dict[str, Loaded] = field(default_factory=dict)
    builds: dict[str, Build] = field(default_factory=dict)
    rescored_from: str | None = None

    # Only some kinds of run have these, but gates and decisions read them from any.
    grids: list[dict[str, Any]] = field(default_factory=list)
    mixes_recordings: bool = False
    left_out: dict[str, Any] = field(default_factory=dict)
    durations_s: dict[str, float] = field(default_factory=dict)
    passes: dict[str, dict[str, Any]] = field(default_factory=dict)

    @classmethod
    def from_dict(cls, stored: Any) -> Self:
        manifest = super().from_dict(stored)
        msgspec.convert(stored, _Definitions)
        return manifest

    def revisions_of(self, system: str) -> dict[str, str]:
        return self.loaded.get(system, Loaded()).revisions or {}

    def devices_of(self, system: str) -> dict[str, Any]:
        return self.loaded.get(system, Loaded()).devices or {}

    def is_baseline(self, system: str) -> bool:
        return bool(self.systems[system].get("baseline"))

    def grids_of(self, system: str) -> list[dict[str, Any]]:
        return [grid for grid in self.grids if system in grid["systems"]]

    @property
    def secrets(self) -> set[str]:
        """Those that an earlier release stored in clear."""
        fields = _secret_fields(self.systems)
        return {secret for part, name in fields for secret in secrets_in(part[name])}

    def masked(self) -> Self:
        if not self.secrets:
            return self
        stored = self.to_dict()
        for part, name in _secret_fields(stored["systems"]):
            part[name] = masked(part[name])
        return self.from_dict(each_text(stored, with_urls_masked))


def _secret_fields(systems: dict[str, dict[str, Any]]) -> list[tuple[dict[str, Any], str]]:
    parts = (spec.get(role) for spec in systems.values() for role in ("recogniser", "caller"))
    return [(p, name) for p in parts if isinstance(p, dict) for name in SECRET_FIELDS if name in p]


class _Settings(Struct):
    rules: str
    condition: dict[str, Any] | None = None


class _System(Struct):
    aids: dict[str, bool] = {}


class _Definitions(Struct):
    """What every reader takes from the two free-form fields."""

    settings: _Settings
    systems: dict[str, _System]


def keep_reply_audio(run_path: Path, speech: Clip, folder: str = REPLIES_FOLDER) -> str:
    """Save it, and give its path within the run."""
    name = f"{folder}/{speech.digest[:32]}.wav"
    write_atomically(run_path / name, speech.to_wav_bytes())
    return name


def find_reply_audio(run_path: Path, name: object) -> Path | None:
    """A run may be someone else's, so neither a name nor a link may lead out of it."""
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        return None
    file = run_path / name
    return file if file.is_file() and file.resolve().is_relative_to(run_path.resolve()) else None


class ResultsFile(JsonlLog[Key, Record]):
    noun = "a result"
    advice = "Delete that line, and its sample will run again."

    def __init__(self, path: Path, by_condition: bool, secrets: Collection[str]) -> None:
        """Without `by_condition`, a sample has one condition, however its noise's path is spelt.

        `secrets` are those that an earlier release stored in clear. They are read as masks.
        """
        super().__init__(path)
        self._by_condition, self._secrets = by_condition, secrets

    def key(self, sample_id: str, system: str, condition: Mapping[str, Any], turn: int = 0) -> Key:
        recipe = json.dumps(condition, sort_keys=True) if self._by_condition else ""
        return sample_id, sys.intern(system), sys.intern(recipe), turn

    def key_of(self, record: Record) -> Key:
        return self.key(record.sample_id, record.system, record.recipe, record.turn)

    def parse(self, line: bytes) -> Record:
        try:
            record = Record.from_dict(json.loads(line))
        except msgspec.ValidationError as error:
            raise ValueError(describe_fault(error)) from None
        if not self._secrets:
            return record
        return record.without(self._secrets).updated(system=with_urls_masked(record.system))

    def encode(self, record: Record) -> bytes:
        return record.to_json()

    def records_of(self, system: str) -> Iterator[Record]:
        return self.records([key for key in self.stored_keys() if key[1] == system])

    def first_answer(self, system: str) -> Record | None:
        return next((each for each in self.records_of(system) if not each.failed_to_run), None)


def runs_folder() -> Path:
    return data_folder() / "runs"


def new_run_path() -> Path:
    return runs_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{token_hex(2)}"


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.samples_folder = path / "samples"
        self._manifest_file = path / "run.json"
        self._results_file = path / "results.jsonl"
        self.coming_builds: dict[str, Build] = {}
        """By system, its label from its next result on."""

    @cached_property
    def results(self) -> ResultsFile:
        manifest = self.unmasked_manifest()
        by_condition = not kind_named(manifest.kind).is_benchmark
        return ResultsFile(self._results_file, by_condition, manifest.secrets)

    @property
    def exists(self) -> bool:
        return self._manifest_file.is_file()

    @property
    def is_being_written(self) -> bool:
        return is_claimed(self.path)

    @contextmanager
    def writing(
        self, settings: Mapping[str, Any], systems: Mapping[str, Any], about: Mapping[str, Any]
    ) -> Iterator[None]:
        """Start the run, or resume it if its settings are the same. New systems may join it."""
        with self.naming_disk_faults():
            self.refuse_links("results.jsonl", "samples", REPLIES_FOLDER, FRONT_END_FOLDER)
        with claiming(self.path):
            with self.naming_disk_faults():
                self._start_or_check(*json.loads(json.dumps([settings, systems, about])))
            yield

    def refuse_links(self, *names: str) -> None:
        """A run may be someone else's, and a link in it would have us write anywhere."""
        for name in names:
            if (self.path / name).is_symlink():
                raise VoiceprobeError(
                    f"{self.path / name} is a link, and a run is written only inside its folder. "
                    "Put a copy in its place, or use a new folder."
                )

    def note_build(self, system: str) -> None:
        """Before a new result, so that no kill leaves it under the earlier label."""
        if (build := self.coming_builds.pop(system, None)) is None:
            return
        self.note(builds=self.manifest().builds | {system: build})
        if self.results.first_answer(system):
            logging.getLogger("voiceprobe").warning(
                printable(
                    f"{self.path} was begun at another commit, so its build of {system} is now "
                    f"{build.label}. For a run of one build, use a new folder."
                )
            )

    def append(self, *records: Record) -> None:
        for record in records:
            self.note_build(record.system)
        with self.naming_disk_faults():
            self.results.append(records)

    def records(self) -> list[Record]:
        """The last line for each sample, system, condition and turn."""
        return list(self.results.records())

    def keep_samples(self, dataset: Dataset) -> None:
        """A copy of the rows and tools, by which the run is rescored and its audio is found."""
        if len(dataset.samples) >= (self.manifest().samples or 0):
            with self.naming_disk_faults():
                write_dataset(dataset, self.samples_folder, audio="link")
            self.note(samples=len(dataset.samples))

    def revisions(self, system: str) -> dict[str, str]:
        """Of each part that gave its answers. The matcher and the aids to hearing are such."""
        manifest, first = self.manifest(), self.results.first_answer(system)
        revisions, caller = manifest.revisions_of(system), manifest.systems[system].get("caller")
        if first is None:
            return revisions
        if first.timing_ms.keys() & {"gate", "recognise"} and HEARING_AIDS.intersection(first.aids):
            revisions = {HEARING: "1"} | revisions  # The first version was not saved.
        if isinstance(caller, dict) and caller.get("kind") == "matcher":
            return revisions | {MATCHER: str(first.matcher_version)}
        return revisions

    def refuse_other_revisions(self, system: str, revisions: Mapping[str, str]) -> None:
        known = self.revisions(system)
        for part, revision in revisions.items():
            # A gateway may have several at once, which the recorder tells from a change.
            if (before := known.get(part, revision)) != revision and part != SERVED_MODEL:
                raise VoiceprobeError(
                    f"{self.path} holds results of {system} with revision {before} of its {part}, "
                    f"which is now {revision}. {WAYS_OUT}"
                )

    def note_loaded(self, system: str, **facts: Mapping[str, str]) -> None:
        """What a system turned out to be once loaded. Another version may not join its results."""
        if revisions := facts.get("revisions"):
            self.refuse_other_revisions(system, revisions)
        loaded = self.manifest().loaded
        known = as_json(loaded.get(system, Loaded()))
        merged = known | {name: {**known.get(name, {}), **fact} for name, fact in facts.items()}
        if merged != known:
            self.note(loaded=loaded | {system: merged})

    def note(self, **facts: Any) -> None:
        """Add to `run.json`, while writing."""
        with self.naming_disk_faults():
            self._write_manifest(self.manifest().to_dict() | as_json(facts))

    def manifest(self) -> Manifest:
        return self.unmasked_manifest().masked()

    def unmasked_manifest(self) -> Manifest:
        if not self.exists:
            raise VoiceprobeError(f"{self.path} has no run.json, so it is not a run's folder.")
        stored = read_json(self._manifest_file)
        check_version(stored, FORMAT_VERSION, self.path)
        if isinstance(stored, dict) and stored.get("format_version") == 1:
            raise VoiceprobeError(
                f"{self.path} is a run in format 1, which this voiceprobe no longer reads. Run it "
                "again in a new folder, or upgrade it as CHANGELOG.md describes."
            )
        try:
            return Manifest.from_dict(stored)
        except msgspec.ValidationError as error:
            raise VoiceprobeError(
                f"{self._manifest_file} is not a run's. {describe_fault(error)}. Mend it, or use "
                "another folder."
            ) from None

    def naming_disk_faults(self) -> AbstractContextManager[None]:
        return naming_disk_faults(self.path)

    def _start_or_check(
        self, settings: dict[str, Any], systems: dict[str, Any], about: dict[str, Any]
    ) -> None:
        manifest = self.manifest() if self.exists else self._new_manifest(settings, about)
        known = {name: spec for name, spec in manifest.systems.items() if name in systems}
        if manifest.kind != about["kind"]:
            raise VoiceprobeError(
                f"{self.path} holds a run of `{manifest.kind}`. Use a new folder."
            )
        changed = _differences(manifest.settings, settings)
        for name, spec in known.items():
            stored, wanted = _with_todays_defaults(spec), _with_todays_defaults(systems[name])
            changed += _differences(stored, wanted, name)
        if changed:
            raise other_settings(self.path, changed)
        joining = {name: spec for name, spec in systems.items() if name not in known}
        self._write_manifest(manifest.to_dict() | about | {"systems": manifest.systems | joining})

    def _new_manifest(self, settings: dict[str, Any], about: dict[str, Any]) -> Manifest:
        for path in self._results_file, self.samples_folder:
            if path.exists():
                raise VoiceprobeError(
                    f"{self.path} has {path.name} but no run.json, so it cannot be resumed. "
                    "Use a new folder."
                )
        stored = {
            "format_version": FORMAT_VERSION,
            "started": datetime.now(UTC).isoformat(timespec="seconds"),
            **about,
            "settings": settings,
            "systems": {},
            "versions": package_versions(),
            "code": [our_code()],
            "finished": [],
        }
        return Manifest.from_dict(stored)

    def _write_manifest(self, manifest: Mapping[str, Any]) -> None:
        # First, as only the old manifest says what to look for in them.
        if self.exists and self.unmasked_manifest().secrets:
            self.results.rewrite()
        write_atomically(self._manifest_file, json_bytes(manifest))


def other_settings(path: Path, names: Iterable[str]) -> VoiceprobeError:
    return VoiceprobeError(
        f"{path} holds a run with other settings ({', '.join(names)}). Repeat them to resume it, "
        "or use a new folder, or --fresh."
    )


def _differences(stored: Any, wanted: Any, path: str = "") -> list[str]:
    """The names of the settings that differ."""
    if not (isinstance(stored, dict) and isinstance(wanted, dict)):
        return [] if stored == wanted else [path.lstrip(".")]
    return [
        name
        for key in stored | wanted
        # A setting that an earlier release lacked is the same while it is left empty.
        if key in stored or wanted[key] not in (None, [], {})
        for name in _differences(stored.get(key), wanted.get(key), f"{path}.{key}")
    ]


def _with_todays_defaults(stored: dict[str, Any]) -> dict[str, Any]:
    try:
        return SystemSpec.model_validate(stored).settings()
    except ValidationError:
        return stored
