"""The earlier results, each of which can be brought back."""

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import caption, heading, row
from voiceprobe.demo.widgets.noise_controls import show_condition
from voiceprobe.demo.widgets.registry_picker import show_tools_of
from voiceprobe.demo.widgets.system_picker import show_system
from voiceprobe.probes.format import VERDICT_BADGES, count_in_words
from voiceprobe.probes.live.takes import Attempt, TakeLog

_ROWS_BEFORE_SCROLLING = 2
# Two rows and a half, so that the cut one shows that there are more.
_SCROLLING_HEIGHT_PX = 116


def show_history(log: TakeLog, shown: list[Attempt]) -> None:
    attempts = log.history
    heading("History", aside=count_in_words(log.model_runs, "model run"))
    if not attempts:
        caption("Your takes appear here. They stay in memory, and go when the tab closes.")
        return
    scrolls = len(attempts) > _ROWS_BEFORE_SCROLLING
    with st.container(
        height=_SCROLLING_HEIGHT_PX if scrolls else "content",
        border=False,
        gap="xsmall",
        key="history-rows",
    ):
        for attempt in attempts:
            with row(wrap=False):
                st.html(_row_html(attempt))
                st.button(
                    "Shown" if attempt in shown else "Open",
                    key=f"open-{attempt.number}",
                    type="tertiary",
                    on_click=_bring_back,
                    args=(log, attempt),
                    disabled=attempt in shown,
                )


def _row_html(attempt: Attempt) -> Markup:
    result = attempt.result
    typed = result.sample.turns[-1].text if result.condition.as_text else None
    words = result.prediction.transcript or typed or f"({attempt.take.origin})"
    about = f"Take {attempt.take.number} · {result.system.label} · {result.condition.label}"
    return PIECES.past_take(VERDICT_BADGES[result.verdict], words, about)


def _bring_back(log: TakeLog, attempt: Attempt) -> None:
    log.current = attempt.take
    if attempt.take.sample.has_audio:
        show_condition(attempt.result.condition)
    if not attempt.take.keeps_tools:
        show_tools_of(attempt.result.sample.tools)
    show_system(attempt.result.system)
