"""What the forms of benchmarks, conversations and probes all ask."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from voiceprobe.demo.widgets.dataset_chooser import read_again
from voiceprobe.demo.widgets.markup import caption
from voiceprobe.demo.widgets.system_picker import system_labels
from voiceprobe.demo.widgets.system_settings import is_edited, known_systems
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.probes.systems.pipeline import build_system

_MOST_SYSTEMS = 6


def pick_run_systems(page: str, **look: Any) -> list[System]:
    """They start as those on the Live page."""
    known, state, key = known_systems(), st.session_state, f"{page}-systems"
    labels = system_labels(known)
    chosen = state.get(key, state.get("chosen", [DEFAULT_SYSTEM]))
    state[key] = [name for name in chosen if name in known]
    names = st.multiselect(
        "Systems",
        list(labels),
        format_func=labels.__getitem__,
        max_selections=_MOST_SYSTEMS,
        select_all=False,
        placeholder="Choose a system",
        key=key,
        persist_state="session",
        **look,
    )
    return [build_system(known[name]) for name in names]


def note_edits(systems: Sequence[System]) -> None:
    if edited := [system.spec.name for system in systems if is_edited(system.spec.name)]:
        caption(f"With this tab's changes to the settings of {', '.join(edited)}.")


def start_button(page: str, label: str, disabled: bool) -> bool:
    """The script run in which it is true has read the page's data set afresh."""
    # With a key, a click still counts when the path typed just before it changes the label.
    is_pressed = st.button(
        label,
        icon=":material/play_arrow:",
        type="primary",
        width="stretch",
        disabled=disabled,
        key=f"{page}-start",
        on_click=read_again,
        args=(f"{page}-set",),
    )
    return is_pressed and not disabled


def pick_limit(page: str, **look: Any) -> int | None:
    """How many samples to draw. None is all of them."""
    limit: int | None = st.number_input(
        "At most",
        min_value=1,
        value=None,
        step=10,
        key=f"{page}-limit",
        persist_state="session",
        **look,
    )
    return limit
