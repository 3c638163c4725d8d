"""Choices that outlast a reload. A tab starts from the workspace, and saves only its changes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import streamlit as st

from voiceprobe.demo.render.elements import notice
from voiceprobe.probes.datasets import workspace
from voiceprobe.probes.datasets.workspace import Choice
from voiceprobe.tools_registry.errors import VoiceprobeError

_Choice = TypeVar("_Choice", bound=Choice)


def recall(key: str, default: _Choice) -> _Choice:
    """As this tab last had it, or else as any tab last saved it."""
    known = st.session_state.setdefault("choices", {})
    if key not in known:
        saved = workspace.workspace_or_empty().choices.get(key, default)
        if not isinstance(saved, int | float if type(default) is float else type(default)):
            report(f"The workspace holds {saved!r} for {key}, which cannot be used. Choose again.")
            saved = default
        known[key] = saved
    choice: _Choice = known[key]
    return choice


def remember(key: str, value: Choice) -> None:
    known = st.session_state.setdefault("choices", {})
    if known.get(key) != value:
        with saving():
            workspace.save_choice(key, value)
        known[key] = value


@contextmanager
def saving() -> Iterator[None]:
    """What cannot be saved still counts in this tab, and the page says so."""
    try:
        yield
    except VoiceprobeError as error:
        report(f"Your workspace was not updated. {error}")


def report(fault: str) -> None:
    st.session_state.setdefault("workspace_faults", {})[fault] = None


def show_faults() -> None:
    faults = st.session_state.pop("workspace_faults", ())
    try:
        workspace.read_workspace()
    except VoiceprobeError as error:
        notice(
            "Your workspace cannot be read, so your own tools, sets, noises and settings are not "
            f"loaded, and new choices are not saved. {error}"
        )
        st.button("Start a new workspace", on_click=_start_again, help="The old file is kept.")
        return
    for fault in faults:
        notice(fault, "doubtful")


def _start_again() -> None:
    with saving():
        workspace.set_aside()


def once(action: Callable[..., None]) -> Callable[..., None]:
    """For a button's callback. A second click before the page is redrawn does nothing."""
    waiting = [action]

    def act(*arguments: object) -> None:
        if waiting:
            waiting.pop()(*arguments)

    return act
