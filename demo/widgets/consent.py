"""What a download can need of the user: their consent, or a token for a gated model."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import streamlit as st

from voiceprobe.demo.render.elements import notice
from voiceprobe.probes.runtime.downloads import asking_with
from voiceprobe.probes.runtime.visitors import is_shared


def offer_download(question: str, key: str, go_on: Callable[[], None]) -> None:
    notice(question, "neutral")
    st.button("Download it", key=f"download-{key}", on_click=go_on, icon=":material/download:")


def offer_token(key: str, go_on: Callable[[], object]) -> None:
    if is_shared():
        return

    def use() -> None:
        if token := st.session_state[f"token-{key}"].strip():
            os.environ["HF_TOKEN"] = token
            go_on()

    st.text_input(
        "Hugging Face token",
        type="password",
        autocomplete="off",
        placeholder="Paste it and press Enter. It is not saved.",
        key=f"token-{key}",
        on_change=use,
    )


@contextmanager
def asking_on_the_page() -> Iterator[None]:
    """For what a page fetches as it is drawn. Warm-ups and jobs ask where they are shown."""
    agreed: set[str] = st.session_state.setdefault("agreed_downloads", set())
    asked: list[str] = []

    def ask(question: str) -> bool:
        if question not in agreed:
            asked.append(question)
        return question in agreed

    with asking_with(ask, "Allow it, and then try again."):
        yield
    if asked:
        _ask_in_a_dialog(asked[0], agreed)


@st.dialog("A large download")
def _ask_in_a_dialog(question: str, agreed: set[str]) -> None:
    if question in agreed:
        st.rerun()
    notice(question, "neutral")
    st.button("Allow it", on_click=agreed.add, args=(question,), icon=":material/download:")
