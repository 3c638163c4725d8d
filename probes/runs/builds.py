"""Which build of a system a run is of: the user's label, or else a git commit."""

import re
import subprocess
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.folder import WAYS_OUT, Build, RunFolder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.agents.spec import AgentSpec
from voiceprobe.probes.systems.revisions import fingerprint
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_OUR_CHECKOUT = Path(__file__).resolve().parents[2]
_PYTHON_FILE = re.compile(r"(.+\.py)(:[\w.]+)?")
_GIT_TIMEOUT_S = 30


def commit_of(place: Path) -> str | None:
    """Of the repository that holds a file or folder. Each state of a dirty tree has its own mark.

    Untracked files, such as runs, do not count, unless `place` is one.
    """
    is_file = place.is_file()
    folder = place.parent if is_file else place
    if not (head := _git(folder, "rev-parse", "--verify", "HEAD")):
        return None
    edits = _git(folder, "diff", "HEAD", "--no-ext-diff", "--no-textconv", "--no-relative")
    if is_file and not _git(folder, "ls-files", "--", place.name):
        edits += place.read_bytes()
    return head.decode()[:7] + (f"-dirty-{fingerprint(edits)[:4]}" if edits else "")


def _git(folder: Path, *words: str) -> bytes:
    """Empty outside a repository, and without git."""
    command = [
        "git",
        "--no-optional-locks",
        "-c",
        "core.fsmonitor=false",
        "-C",
        str(folder),
        *words,
    ]
    try:
        done = subprocess.run(command, capture_output=True, check=True, timeout=_GIT_TIMEOUT_S)
    except (OSError, subprocess.SubprocessError):
        return b""
    return done.stdout.strip()


@dataclass(frozen=True)
class Labelling:
    """What a command says of the build that it tests."""

    label: str | None = None
    project: Path | None = None
    """A suite's folder."""

    def build_of(self, spec: SystemSpec) -> Build:
        # The host's commit is nothing to a visitor's run.
        commit = (
            None if is_shared() else next(filter(None, map(commit_of, self._places(spec))), None)
        )
        return Build(self.label or commit or "", commit, bool(self.label))

    def _places(self, spec: SystemSpec) -> Iterator[Path]:
        named = (_PYTHON_FILE.fullmatch(str(value)) for value in vars(spec.caller).values())
        if files := [Path(match[1]) for match in named if match]:
            # Another repository's commit would stay the same while the agent changes.
            yield files[0]
        elif self.project:
            yield self.project
        elif not Path.cwd().resolve().is_relative_to(_OUR_CHECKOUT):
            yield Path.cwd()

    def builds_for(self, folder: RunFolder, specs: Sequence[SystemSpec]) -> dict[str, Build]:
        """What each system's label must be once the folder gets another result of it."""
        held = folder.manifest().builds if folder.exists else {}
        builds = {}
        for spec in specs:
            name, before, now = spec.name, held.get(spec.name, Build()), self.build_of(spec)
            if not (folder.exists and folder.results.first_answer(name)):
                builds[name] = now if now.is_given or not before.is_given else before
            elif now.is_given and now.label != before.label:
                old = f"as build {before.label}" if before.label else "with no build label"
                raise VoiceprobeError(
                    f"{folder.path} holds results of {name} {old}, and this is build "
                    f"{now.label}. {WAYS_OUT}"
                )
            elif before.label and not now.is_given and _may_have_moved(spec, before, now):
                label = f"{before.label} + {now.commit or 'unknown'}"
                builds[name] = Build(label, now.commit, before.is_given)
        return {name: build for name, build in builds.items() if build != held.get(name, Build())}


def _may_have_moved(spec: SystemSpec, before: Build, now: Build) -> bool:
    """A resume refuses any change to a system that is wholly ours, whatever the commit."""
    is_unseen = spec.has_server or spec.caller.runs_users_code or bool(spec.front_end)
    return is_unseen and now.commit != before.commit


def by_build(
    runs: Sequence[SavedRun], systems: Sequence[str] = ()
) -> tuple[list[SavedRun], list[str]]:
    """The runs, and the names that were asked for, with each build of a system as a system."""
    several = {
        name
        for first, second in combinations(runs, 2)
        for name in first.systems
        if name in second.systems and _are_other_builds(first, second, name)
    }
    views: list[SavedRun] = []
    asked: dict[str, list[str]] = {name: [] for name in systems}
    for run in runs:
        names = {
            name: f"{name} @ {run.build(name)}" if name in several and run.build(name) else name
            for name in run.own_systems
        }
        views.append(Renamed(run, names) if several & names.keys() else run)
        for name in asked.keys() & names.keys():
            asked[name].append(names[name])
    return views, [each for name, own in asked.items() for each in own or [name]]


def _are_other_builds(first: SavedRun, second: SavedRun, name: str) -> bool:
    old, new = (run.manifest.builds.get(name, Build()) for run in (first, second))
    if old.label == new.label:
        return False
    spec = first.spec(name)
    is_users = spec and (spec.caller.runs_users_code or isinstance(spec.caller, AgentSpec))
    # A commit between a model's benchmark and its latency pass need not have touched the model.
    is_repeat = (
        all(
            getattr(first, fact) == getattr(second, fact)
            for fact in ("kind", "settings", "planned")
        )
        and first.manifest.grids == second.manifest.grids
    )
    return bool(old.is_given or new.is_given or is_users or is_repeat)


class Renamed(SavedRun):
    """A run's own systems under other names."""

    def __init__(self, run: SavedRun, names: Mapping[str, str]) -> None:
        vars(self).update(vars(run))
        self._run = run
        self._names, self._stored = names, {new: old for old, new in names.items()}
        manifest = self.manifest
        by_system = {
            field: self._renamed(getattr(manifest, field))
            for field in ("systems", "licences", "loaded", "passes", "builds")
        }
        grids = [
            grid | {"systems": [names.get(name, name) for name in grid["systems"]]}
            for grid in manifest.grids
        ]
        self.manifest = msgspec.structs.replace(manifest, **by_system, grids=grids)
        self.systems = list(self.manifest.systems)

    def _renamed(self, by_system: Mapping[str, Any]) -> dict[str, Any]:
        return {new: by_system[old] for old, new in self._names.items() if old in by_system}

    def records(self, system: str | None = None) -> Iterator[Record]:
        for name in self.systems if system is None else [system]:
            records = self._run.records(self._stored[name])
            yield from (each.updated(system=name) for each in records)

    def first_answer(self, system: str) -> Record | None:
        return self._run.first_answer(self._stored[system])

    def revisions(self, system: str) -> dict[str, str]:
        return self._run.revisions(self._stored[system])

    def result_counts(self) -> Counter[str]:
        return Counter(self._renamed(self._run.result_counts()))
