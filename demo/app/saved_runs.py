"""Listing and reading saved runs, and which is on show. The URL names it, so a reload finds it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import streamlit as st

from voiceprobe.demo.render.elements import notice
from voiceprobe.probes.execution.jobs import known_jobs
from voiceprobe.probes.format import title_of, with_builds
from voiceprobe.probes.runs.folder import REPLIES_FOLDER, runs_folder
from voiceprobe.probes.runs.saved import SavedRun, saved_runs
from voiceprobe.tools_registry.errors import VoiceprobeError

_Read = TypeVar("_Read")
_MOST_LISTED = 200

_MOST_IN_MENU = 100

DECISION_RUNS = "decide-runs"
"""The state key of the Decide page's runs, which are several."""


def listed_runs() -> Iterator[tuple[SavedRun, str]]:
    """Newest first, each with its label. One that cannot be read is left to its own page."""
    for run in filter(None, map(readable, saved_runs()[:_MOST_LISTED])):
        yield run, " · ".join([*run.builds, title_of(run), run.name])


def readable(folder: Path) -> SavedRun | None:
    try:
        return SavedRun(folder)
    except VoiceprobeError:
        return None


def stamp_of(run: SavedRun) -> tuple[int, ...]:
    """It changes with the results, their verdicts or their speech."""
    return _stamp(run, "results.jsonl", "verdicts.jsonl", REPLIES_FOLDER)


def read_once(runs: Sequence[SavedRun], read: Callable[[], _Read], *asked: object) -> _Read:
    """For every tab, until a run changes. `asked` names the reading, and all else it rests on."""
    stamps = [(run.path, stamp_of(run), _stamp(run, "run.json")) for run in runs]
    found: _Read = _cached(repr((stamps, asked)), read)
    return found


@st.cache_resource(max_entries=8, show_spinner="Reading the results")
def _cached(key: str, _read: Callable[[], Any]) -> Any:
    return _read()


def _stamp(run: SavedRun, *names: str) -> tuple[int, ...]:
    stamp: list[int] = []
    for name in names:
        with suppress(OSError):
            stat = (run.path / name).stat()
            stamp += stat.st_size, stat.st_mtime_ns
    return tuple(stamp)


@dataclass(frozen=True)
class Shelf:
    """The runs that belong on one page."""

    page: str
    state_key: str
    opened: set[str] = field(default_factory=set)
    """By name. A job has no folder until its system has loaded, so its kind cannot be read."""


BENCHMARKS = Shelf("Benchmark", "run_name")
CONVERSATIONS = Shelf("Conversation", "conversation_run_name")
PROBES = Shelf("Probes", "probe_run_name")


def run_on_show(shelf: Shelf) -> Path | None:
    """A name is only ever looked up among the known runs, and never used as a path."""
    state = st.session_state
    # Leaving the page clears the URL's query.
    name = st.query_params.get("run") or state.get(shelf.state_key)
    if not name:
        return None
    if (folder := _runs().get(name)) is None:
        notice(f"There is no run named {name[:100]} in the runs folder.")
        return None
    if (run := readable(folder)) and _shelf_of(run) is not shelf:
        notice(f"The run {name} opens on the {_shelf_of(run).page} page.", "neutral")
        return None
    if st.query_params.get("run") != name:
        st.query_params["run"] = name
    state[shelf.state_key] = name
    return folder


def show_run(name: str | None, shelf: Shelf) -> None:
    if name:
        shelf.opened.add(name)
        st.query_params["run"] = st.session_state[shelf.state_key] = name


def pick_run(shelf: Shelf) -> None:
    labelled = ((name, _label(folder, shelf)) for name, folder in _runs().items())
    labels = dict(islice(((name, label) for name, label in labelled if label), _MOST_IN_MENU))
    if not labels:
        return
    # A menu, which holds no choice: a run's label changes once its folder is written.
    key = f"earlier-{shelf.state_key}"
    st.session_state[key] = None
    st.selectbox(
        "Earlier runs",
        list(labels),
        index=None,
        format_func=lambda name: labels.get(name, name),
        placeholder="Open an earlier run",
        key=key,
        on_change=lambda: show_run(st.session_state[key], shelf),
        label_visibility="collapsed",
    )


def _runs() -> dict[str, Path]:
    """Newest first."""
    started = [job.folder for job in known_jobs()[::-1] if job.folder.parent == runs_folder()]
    return {folder.name: folder for folder in (*started, *saved_runs())}


def _shelf_of(run: SavedRun) -> Shelf:
    return next(s for s in (BENCHMARKS, CONVERSATIONS, PROBES) if s.page == run.traits.page)


def _label(folder: Path, shelf: Shelf) -> str:
    """Empty for another page's run. A broken one is on both, where opening it names the fault."""
    if (run := readable(folder)) is None:
        return folder.name if folder.name in shelf.opened or (folder / "run.json").exists() else ""
    if _shelf_of(run) is not shelf:
        return ""
    title = title_of(run) if shelf is PROBES else Path(run.source).name
    return f"{title} · {with_builds(run, run.systems)} · {folder.name}"
