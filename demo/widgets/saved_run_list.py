"""The saved runs, for a menu."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import streamlit as st

from voiceprobe.probes.format import title_of
from voiceprobe.probes.runs.folder import REPLIES_FOLDER
from voiceprobe.probes.runs.saved import SavedRun, saved_runs
from voiceprobe.tools_registry.errors import VoiceprobeError

_Read = TypeVar("_Read")
_MOST_LISTED = 200


def listed_runs() -> Iterator[tuple[SavedRun, str]]:
    """Newest first, each with its label. One that cannot be read is left to its own page."""
    for run in filter(None, map(readable, saved_runs()[:_MOST_LISTED])):
        yield run, f"{title_of(run)} · {run.name}"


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
