"""One page of a long list."""

from collections.abc import Sequence
from typing import TypeVar

import streamlit as st

from voiceprobe.demo.widgets.markup import caption

_Item = TypeVar("_Item")


def page_of(items: Sequence[_Item], size: int, key: str, noun: str) -> Sequence[_Item]:
    """Give a key that changes with the list, and the list starts again at its first page."""
    pages = max(1, -(-len(items) // size))
    st.session_state[key] = page = min(st.session_state.get(key, 1), pages)
    start = (page - 1) * size
    shown = items[start : start + size]
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        part = f"{start + 1:,} to {start + len(shown):,} of " * (pages > 1)
        caption(f"{part}{len(items):,} {noun}{'s' * (len(items) != 1)}")
        if pages > 1:
            st.markdown("Page", width="content")
            st.number_input(
                "Page",
                1,
                pages,
                key=key,
                persist_state="session",
                label_visibility="collapsed",
                width=130,
            )
    return shown
