"""Small parts of a page. Streamlit's own messages render Markdown, so users' text goes here."""

import re
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from voiceprobe.demo.render.html import HTML
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.format import Tone, count_in_words
from voiceprobe.probes.runtime.naming import for_page
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.tools_registry.errors import VoiceprobeError

_Item = TypeVar("_Item")


def heading(title: str, step: int | None = None, aside: str = "") -> None:
    st.html(HTML.heading(title, step, aside))


def caption(text: str) -> None:
    st.html(HTML.muted(for_page(text)))


def notice(text: str, tone: Tone = "bad") -> None:
    st.html(HTML.notice(for_page(text), tone))


def show_notes(notes: Sequence[str]) -> None:
    if notes:
        st.html(HTML.warnings([*map(for_page, notes)]))


def play(clip: Clip) -> None:
    # Bytes, because Streamlit would play an array at full scale whatever its level.
    st.audio(clip.to_wav_bytes())


def row(**look: Any) -> DeltaGenerator:
    """Controls side by side."""
    return st.container(horizontal=True, vertical_alignment="center", **look)


def label_words(text: str) -> str:
    """Its letters and digits alone. Even a hidden label is Markdown, and would fetch an image."""
    return " ".join(re.findall(r"[^\W_]+", text))


def kept(key: str) -> dict[str, Any]:
    """For a widget whose value outlasts a visit to another page."""
    return {"key": key, "persist_state": "session"}


def unlabelled(key: str, **look: Any) -> dict[str, Any]:
    """As `kept`, with a label that only a screen reader gets."""
    return {**kept(key), "label_visibility": "collapsed", **look}


def remembered(key: str, asked: object, work: Callable[[], _Item]) -> _Item:
    """Works only when something else is asked than the last time, in this tab."""
    if st.session_state.get(key, (None,))[0] != asked:
        st.session_state[key] = asked, work()
    found: _Item = st.session_state[key][1]
    return found


@contextmanager
def keeping_error(key: str) -> Iterator[None]:
    """For callbacks, which cannot draw in place. The session holds the message, or None."""
    st.session_state[key] = None
    try:
        yield
    except VoiceprobeError as error:
        st.session_state[key] = str(error)


def progress_in(place: DeltaGenerator) -> Progress:
    """Reports of a short wait, shown in an `st.empty()`."""
    script = threading.current_thread()

    def report(step: str, fraction: float | None = None, /) -> None:
        # A download's own threads may not draw.
        if threading.current_thread() is script:
            done = "" if fraction is None else f" {fraction:.0%}"
            place.html(HTML.muted(f"{step}…{done}"))

    return report


def page_of(items: Sequence[_Item], size: int, key: str, noun: str) -> Sequence[_Item]:
    """Give a key that changes with the list, and the list starts again at its first page."""
    pages = max(1, -(-len(items) // size))
    st.session_state[key] = page = min(st.session_state.get(key, 1), pages)
    start = (page - 1) * size
    shown = items[start : start + size]
    with row(wrap=False):
        part = f"{start + 1:,} to {start + len(shown):,} of " if pages > 1 else ""
        caption(part + count_in_words(len(items), noun))
        if pages > 1:
            st.markdown("Page", width="content")
            st.number_input("Page", 1, pages, width=130, **unlabelled(key))
    return shown
