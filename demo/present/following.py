"""HTML that follows work in the background, while the rest of the page stays usable."""

import time
from collections.abc import Callable
from typing import TypeVar

import streamlit as st

State = TypeVar("State")

_FIRST_LOOK_S = 0.2
_POLL_S = 0.05


def follow(
    look: Callable[[], State], html: Callable[[State], str], is_final: Callable[[State], bool]
) -> None:
    """Draws what `look` gives whenever that changes. The page reruns once it is final.

    Waiting in the page's own run would leave the page before on screen, and a rerun for each look
    would slow the model with Streamlit's garbage collection. So one fragment run does the waiting.
    """
    first = look()
    is_working = not is_final(first)
    has_been_drawn = False

    @st.fragment(run_every=_FIRST_LOOK_S if is_working else None)
    def draw() -> None:
        nonlocal has_been_drawn
        place, drawn = st.empty(), first
        place.html(html(drawn))
        while has_been_drawn and is_working:
            if is_final(now := look()):
                st.rerun()
            if now != drawn:
                place.html(html(drawn := now))
            time.sleep(_POLL_S)
            # Reading the session's state is where Streamlit lets a key or a click end this run.
            st.session_state.get("show")
        has_been_drawn = True

    draw()
