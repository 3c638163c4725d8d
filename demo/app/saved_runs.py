"""Listing and reading saved runs, and which is on show. The URL names it, so a reload finds it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import streamlit as st

from voiceprobe.demo.render.elements import notice
from voiceprobe.probes.execution.jobs import find_job, known_jobs
from voiceprobe.probes.format import count_in_words, title_of, with_builds
from voiceprobe.probes.runs.folder import REPLIES_FOLDER, runs_folder
from voiceprobe.probes.runs.overview import name_of, noise_of
from voiceprobe.probes.runs.saved import SavedRun, saved_runs
from voiceprobe.tools_registry.errors import VoiceprobeError

_Read = TypeVar("_Read")

DECISION_RUNS = "decide-runs"
"""The state key of the Decide page's runs, which are several."""


@dataclass(frozen=True)
class Listed:
    folder: Path
    run: SavedRun | None = None
    """None if it cannot be read, or while its system loads."""
    noise: str = ""
    fault: str = ""

    @classmethod
    def of(cls, folder: Path) -> "Listed":
        try:
            return cls(folder, run := SavedRun(folder), noise_of(run))
        except VoiceprobeError as error:
            return cls(folder, fault=str(error) if (folder / "run.json").exists() else "")

    @cached_property
    def label(self) -> str:
        return self.label_for(self.run.own_systems if self.run else [])

    def label_for(self, systems: Sequence[str]) -> str:
        """What tells runs apart comes first, since a menu cuts off the end."""
        if run := self.run:
            size = count_in_words(run.planned, "sample")
            facts = [self.noise, with_builds(run, systems), title_of(run), size]
        else:
            facts = [job.title] if (job := find_job(self.folder)) else []
        return " · ".join(filter(None, [name_of(self.folder), *facts, self.folder.name]))


def all_runs() -> list[Listed]:
    """Newest first, whatever their folders are called."""

    def started(each: Listed) -> str:
        return each.run.manifest.started if each.run else "" if each.fault else "now"

    return sorted(map(Listed.of, _runs().values()), key=started, reverse=True)


def listed_runs() -> dict[SavedRun, Listed]:
    """Those that can be read, newest first."""
    return {each.run: each for each in all_runs() if each.run}


def side_id(run: SavedRun, system: str) -> str:
    """One side of a comparison, as its URL has it."""
    return f"{run.path.name}/{system}"


def go_to(page: str, **query: str | list[str]) -> None:
    st.switch_page(st.session_state.pages[page], query_params=query)


def stamp_of(run: SavedRun) -> tuple[int, ...]:
    """It changes with the results, their verdicts or their speech."""
    return run.stamp("results.jsonl", "verdicts.jsonl", REPLIES_FOLDER)


def read_once(runs: Sequence[SavedRun], read: Callable[[], _Read], *asked: object) -> _Read:
    """For every tab, until a run changes. `asked` names the reading, and all else it rests on."""
    stamps = [(run.path, stamp_of(run), run.stamp("run.json")) for run in runs]
    found: _Read = _cached(repr((stamps, asked)), read)
    return found


@st.cache_resource(max_entries=8, show_spinner="Reading the results")
def _cached(key: str, _read: Callable[[], Any]) -> Any:
    return _read()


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
        state.pop(shelf.state_key, None)
        if "run" in st.query_params:
            notice(f"There is no run named {name[:100]} in the runs folder.")
        return None
    if (listed := Listed.of(folder)).run and shelf_of(listed) is not shelf:
        notice(f"The run {name} opens on the {shelf_of(listed).page} page.", "neutral")
        return None
    if st.query_params.get("run") != name:
        st.query_params["run"] = name
    state[shelf.state_key] = name
    return folder


def show_run(name: str | None, shelf: Shelf) -> None:
    if name:
        shelf.opened.add(name)
        st.query_params["run"] = st.session_state[shelf.state_key] = name


def _runs() -> dict[str, Path]:
    """Newest first."""
    started = [job.folder for job in known_jobs()[::-1] if job.folder.parent == runs_folder()]
    return {folder.name: folder for folder in (*started, *saved_runs())}


def shelf_of(listed: Listed) -> Shelf:
    for shelf in BENCHMARKS, CONVERSATIONS, PROBES:
        is_own = listed.run and listed.run.traits.page == shelf.page
        if is_own or (not listed.run and listed.folder.name in shelf.opened):
            return shelf
    return BENCHMARKS
