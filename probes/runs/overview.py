"""A run at a glance, and naming or deleting one. A list of hundreds reads only their manifests."""

import hashlib
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.runs.folder import runs_folder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folder_lock import claiming, is_claimed, naming_disk_faults
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.quota import forget_use
from voiceprobe.probes.systems.revisions import our_code
from voiceprobe.tools_registry.errors import VoiceprobeError

NAME_FILE = "name.txt"
"""Apart from `run.json`, which a resume checks and rewrites."""
LONGEST_NAME = 80


class Overview(Struct, frozen=True):
    """What only a run's results tell."""

    results: int = 0
    failed: int = 0
    is_whole: bool = False
    has_own_conditions: bool = False
    right: dict[str, tuple[int, int]] = {}
    """By system, its right answers and its labelled ones."""
    finding: str = ""
    """For a probe, whose trials do not add up to one accuracy."""
    fault: str = ""
    """Why its results cannot be read."""


def noise_of(run: SavedRun) -> str:
    """In a few words, from its manifest. Empty for a fix, whose trials are another run's."""
    settings = run.settings
    if grids := run.manifest.grids or run.manifest.part(_Plans).plans:
        layered = [Condition.from_dict({"noise": n}).noise for g in grids for n in g["noises"]]
        noises = [" + ".join(layer.label for layer in layers) for layers in layered]
        noises += [cabin["name"] for grid in grids for cabin in grid.get("cabins", ())]
        return _over(
            noises, [level for grid in grids if grid["noises"] for level in grid["snrs_db"]]
        )
    if "min_snr_db" in settings:
        noise = " + ".join(layer.label for layer in run.condition.noise)
        return _over([noise], [settings["min_snr_db"], settings["max_snr_db"]])
    if "kinds" in settings:
        return "Silence, noise or talk, with no command"
    if labels := settings.get("noise_labels"):
        return ", ".join(labels)
    return "" if "source_run" in settings else run.condition.label


class _Plans(Struct):
    plans: list[dict[str, Any]] = []


def _over(noises: Sequence[str], snrs_db: Sequence[float]) -> str:
    ends_db = dict.fromkeys([max(snrs_db), min(snrs_db)] if snrs_db else [])
    levels = " to ".join(f"{end_db:+g}" if end_db else "0" for end_db in ends_db)
    return ", ".join(dict.fromkeys(noises)) + (f" at {levels} dB" if levels else "")


def stored_overview(run: SavedRun) -> Overview | None:
    """None if the run has changed since it was last read."""
    with suppress(OSError, msgspec.DecodeError):
        stamp, found = msgspec.json.decode(
            _file_of(run.path).read_bytes(), type=tuple[str, Overview]
        )
        return found if stamp == _stamp(run) else None
    return None


def overview_of(run: SavedRun, read: Callable[[SavedRun], Overview]) -> Overview:
    """Reading a large run takes seconds, so the answer is kept in the cache folder."""
    if found := stored_overview(run):
        return found
    stamp = _stamp(run)
    try:
        found = read(run)
    except VoiceprobeError as error:
        return Overview(fault=str(error))
    with suppress(OSError, VoiceprobeError):
        write_atomically(_file_of(run.path), msgspec.json.encode((stamp, found)))
    return found


def _file_of(folder: Path) -> Path:
    digest = hashlib.sha256(folder.name.encode(errors="backslashreplace")).hexdigest()
    return data_folder() / "cache" / "overviews" / f"{digest[:32]}.json"


def _stamp(run: SavedRun) -> str:
    return repr((our_code(), run.stamp("run.json", "results.jsonl", "verdicts.jsonl")))


def name_of(folder: Path) -> str:
    """The user's own. A run may be anyone's, so a link is not followed."""
    file = folder / NAME_FILE
    if file.is_symlink() or not file.is_file():
        return ""
    with suppress(OSError), file.open(encoding="utf-8-sig", errors="replace") as text:
        return "".join(filter(str.isprintable, text.readline(LONGEST_NAME))).strip()
    return ""


def name_run(folder: Path, name: str) -> None:
    """An empty name takes it away. The folder keeps its own, by which links and fixes find it."""
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME or not name.isprintable():
        raise VoiceprobeError(f"A run's name must be at most {LONGEST_NAME} printable characters.")
    _require_listed(folder)
    with naming_disk_faults(folder):
        if not name or (folder / NAME_FILE).is_symlink():
            (folder / NAME_FILE).unlink(missing_ok=True)
        if name:
            write_atomically(folder / NAME_FILE, f"{name}\n".encode())


def delete_run(folder: Path) -> None:
    """Of a link to a run that lies elsewhere, only the link goes."""
    _require_listed(folder)
    if is_claimed(folder):
        raise VoiceprobeError(f"{folder.name} is being written. Stop it first.")
    try:
        if folder.is_symlink():
            folder.unlink()
        else:
            # Under the lock, so that no writer starts on a run that is half gone.
            with claiming(folder):
                for part in sorted(folder.glob("[!.]*"), key=lambda part: part.name == "run.json"):
                    is_folder = part.is_dir() and not part.is_symlink()
                    shutil.rmtree(part) if is_folder else part.unlink()
            shutil.rmtree(folder)
        _file_of(folder).unlink(missing_ok=True)
    except OSError as error:
        raise VoiceprobeError(f"Cannot delete {folder.name}: {error.strerror or error}.") from None
    forget_use()


def _require_listed(folder: Path) -> None:
    if folder.parent != runs_folder() or folder.name == ".." or not (folder / "run.json").exists():
        raise VoiceprobeError(f"There is no run named {folder.name} in the runs folder.")
