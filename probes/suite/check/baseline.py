"""The runs that a suite is compared with: a folder of them, small enough to commit."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.runs.comparison import Side
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.hashes import background_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import refuse_links, write_atomically
from voiceprobe.probes.runtime.masking import each_text
from voiceprobe.tools_registry.errors import VoiceprobeError

# All that a comparison reads. With no audio and no samples, it is also what tells our copy.
_KEPT = ("run.json", "results.jsonl")
_ADVICE = "Make it with `voiceprobe check --update-baseline`, and commit it."


def baseline_sides(folder: Path, condition: Condition, system: str, is_alone: bool) -> list[Side]:
    """One for each repeat. `folder` may also be a run of `eval`.

    A system that `is_alone` may have had another name, as one at a URL has.
    """
    paths = [folder] if RunFolder(folder).exists else sorted(folder.glob("*/"))
    runs = [SavedRun(path) for path in paths if RunFolder(path).exists]
    if not runs:
        raise VoiceprobeError(f"There is no baseline in {folder.absolute()}. {_ADVICE}")
    sides = [
        Side(run, name)
        for run in runs
        for name in run.systems
        if (name == system or (is_alone and len(run.systems) == 1)) and _is_in(run, condition)
    ]
    if not sides:
        raise VoiceprobeError(
            f"The baseline in {folder.absolute()} has no run of {system} with the same audio as "
            f"“{condition.label}”. {_ADVICE}"
        )
    return sides


def _is_in(run: SavedRun, condition: Condition) -> bool:
    """A recording of noise counts by its name and content, since each checkout has its own path."""
    if not run.traits.is_benchmark or _portable(run.condition) != _portable(condition):
        return False
    heard = {record.background_hash for record in run.records()} if condition.files else {None}
    return heard == {background_hash(condition)}


def _portable(condition: Condition) -> Condition:
    if condition.is_clean:
        return Condition(as_text=condition.as_text)
    return condition.with_sources(lambda source: f"./{Path(source).name}")


def earlier_copies(folder: Path) -> list[Path]:
    """Those that an update replaces. It refuses a folder that holds anything else."""
    held = _visible(folder)
    for path in held:
        if path.is_symlink() or not path.is_dir() or {f.name for f in _visible(path)} - {*_KEPT}:
            raise VoiceprobeError(
                f"{folder.absolute()} holds {path.name}, which is no part of a baseline that "
                "`check` wrote. Name a folder of its own as the baseline."
            )
    return held


def write_baseline(folder: Path, runs: Sequence[SavedRun]) -> None:
    copies = {folder / f"run-{number}": run for number, run in enumerate(runs, 1)}
    stale = [path for path in earlier_copies(folder) if path not in copies]
    refuse_links(folder, *(copy.name for copy in copies))
    for name in _KEPT:
        for copy, run in copies.items():
            write_atomically(copy / name, _without_paths(run.path / name).encode())
        for path in stale:
            (path / name).unlink(missing_ok=True)
    for path in stale:
        if not any(path.iterdir()):
            path.rmdir()


def _without_paths(file: Path) -> str:
    """Paths tell of the machine and its user. What was said, expected and called stays whole."""
    if file.suffix == ".json":
        return json.dumps(each_text(json.loads(file.read_bytes()), _from_here), indent=2) + "\n"
    lines = []
    for record in map(json.loads, file.read_bytes().splitlines()):
        placed = {key: record[key] for key in ("condition", "notes", "served") if key in record}
        lines.append(json.dumps(record | each_text(placed, _from_here)) + "\n")
    return "".join(lines)


def _from_here(text: str) -> str:
    """From the suite's folder. Of a path outside it, only the name is kept."""
    text = text.replace(f"{Path.cwd()}{os.sep}", f".{os.sep}")
    return f"./{Path(text).name}" if Path(text).is_absolute() else text


def _visible(folder: Path) -> list[Path]:
    listed = folder.iterdir() if folder.exists() else ()
    return [path for path in listed if not path.name.startswith(".")]
