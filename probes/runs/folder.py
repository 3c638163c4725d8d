"""A run on disk: `run.json` says what ran, and `results.jsonl` grows as it goes."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from secrets import token_hex
from typing import Any

from filelock import FileLock, Timeout

from probes.result import Record
from probes.runtime.files import write_atomically
from probes.runtime.folders import data_folder
from tools_registry.errors import VoiceprobeError
from tools_registry.text_files import read_json

FORMAT_VERSION = 1
_PACKAGES = (
    "voiceprobe",
    "faster-whisper",
    "ctranslate2",
    "onnxruntime",
    "transformers",
    "torch",
    "numpy",
)


def new_run_path() -> Path:
    return data_folder() / "runs" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{token_hex(2)}"


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._manifest_file = path / "run.json"
        self._results_file = path / "results.jsonl"

    @contextmanager
    def writing(
        self, settings: Mapping[str, Any], systems: Mapping[str, Any], about: Mapping[str, Any]
    ) -> Iterator[None]:
        """Start the run, or resume it if its settings are the same. New systems may join it."""
        with self._naming_disk_faults():
            self.path.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.path / ".lock", timeout=0)
            try:
                lock.acquire()
            except Timeout:
                raise VoiceprobeError(
                    f"Another process is writing to {self.path}. Wait for it, or use a new folder."
                ) from None
        try:
            with self._naming_disk_faults():
                self._start_or_check(*json.loads(json.dumps([settings, systems, about])))
                self._drop_unfinished_line()
            yield
        finally:
            lock.release()

    def append(self, record: Record) -> None:
        with self._naming_disk_faults(), self._results_file.open("ab") as results:
            results.write(json.dumps(record, ensure_ascii=False).encode(errors="replace") + b"\n")
            results.flush()
            os.fsync(results.fileno())

    def records(self) -> list[Record]:
        """The last line for each sample, system, condition and turn."""
        if not self._results_file.exists():
            return []
        by_key = {}
        with self._results_file.open("rb") as results:
            for number, line in enumerate(results, start=1):
                if not line.endswith(b"\n") or not line.strip():
                    continue
                try:
                    record = json.loads(line)
                    condition = json.dumps(record["condition"], sort_keys=True)
                    key = record["sample_id"], record["system"], condition, record["turn"]
                except (ValueError, KeyError, TypeError):
                    raise VoiceprobeError(
                        f"{self._results_file}, line {number} is not a result. "
                        "Delete that line, and its sample will run again."
                    ) from None
                by_key[key] = record
        return list(by_key.values())

    def manifest(self) -> dict[str, Any]:
        manifest = read_json(self._manifest_file)
        stored = manifest.get("format_version") if isinstance(manifest, dict) else None
        if isinstance(stored, int) and stored > FORMAT_VERSION:
            raise VoiceprobeError(
                f"{self.path} has format version {stored}, and this voiceprobe reads up to "
                f"{FORMAT_VERSION}. Upgrade voiceprobe."
            )
        if not isinstance(stored, int) or not all(
            isinstance(manifest.get(part), dict) for part in ("settings", "systems")
        ):
            raise VoiceprobeError(f"{self._manifest_file} is not a run's. Use another folder.")
        return dict(manifest)

    def _start_or_check(
        self, settings: dict[str, Any], systems: dict[str, Any], about: dict[str, Any]
    ) -> None:
        if self._manifest_file.exists():
            manifest = self.manifest()
        elif self._results_file.exists():
            raise VoiceprobeError(
                f"{self.path} has results but no run.json, so they cannot be resumed. "
                "Use a new folder."
            )
        else:
            manifest = {
                "format_version": FORMAT_VERSION,
                "started": datetime.now(UTC).isoformat(timespec="seconds"),
                **about,
                "settings": settings,
                "systems": {},
                "versions": {package: _version_of(package) for package in _PACKAGES},
            }
        known = {name: spec for name, spec in manifest["systems"].items() if name in systems}
        if changed := _differences(manifest["settings"], settings) + _differences(known, systems):
            raise VoiceprobeError(
                f"{self.path} holds a run with other settings ({', '.join(changed)}). "
                "Repeat them to resume it, or use a new folder."
            )
        if len(known) < len(systems):
            manifest["systems"] = systems | manifest["systems"]
            write_atomically(self._manifest_file, json.dumps(manifest, indent=2).encode() + b"\n")

    def _drop_unfinished_line(self) -> None:
        """A kill can leave half a line, which the next result would otherwise be joined to."""
        if self._results_file.exists():
            with self._results_file.open("r+b") as results:
                results.truncate(sum(len(line) for line in results if line.endswith(b"\n")))

    @contextmanager
    def _naming_disk_faults(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise VoiceprobeError(
                f"Cannot write to {self.path} ({error.strerror}). Finished results are kept: mend "
                "that and run again to resume, or use another folder."
            ) from error


def _differences(stored: Any, wanted: Any, path: str = "") -> list[str]:
    """The names of the stored settings that differ. One that was added since is not compared."""
    if not (isinstance(stored, dict) and isinstance(wanted, dict)):
        return [] if stored == wanted else [path.lstrip(".")]
    return [
        name
        for key, value in stored.items()
        for name in _differences(value, wanted.get(key), f"{path}.{key}")
    ]


def _version_of(package: str) -> str | None:
    try:
        return version(package)
    except PackageNotFoundError:
        return None
