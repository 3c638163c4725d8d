"""The earlier results, each of which can be brought back."""

from html import escape

import streamlit as st

from voiceprobe.demo.widgets.markup import caption, chip_html, heading
from voiceprobe.demo.widgets.noise_controls import show_condition
from voiceprobe.demo.widgets.registry_picker import show_tools_of
from voiceprobe.demo.widgets.system_picker import show_system
from voiceprobe.probes.format import VERDICT_BADGES
from voiceprobe.probes.live.takes import Attempt, TakeLog

_ROWS_BEFORE_SCROLLING = 2
# Two rows and a half, so that the cut one shows that there are more.
_SCROLLING_HEIGHT_PX = 116


def show_history(log: TakeLog, shown: list[Attempt]) -> None:
    attempts = log.history
    runs = log.model_runs
    heading("History", aside=f"{runs} model run{'' if runs == 1 else 's'}")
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
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.html(_row_html(attempt))
                st.button(
                    "Shown" if attempt in shown else "Open",
                    key=f"open-{attempt.number}",
                    type="tertiary",
                    on_click=_bring_back,
                    args=(log, attempt),
                    disabled=attempt in shown,
                )


def _row_html(attempt: Attempt) -> str:
    result = attempt.result
    typed = result.sample.turns[-1].text if result.condition.as_text else None
    words = result.prediction.transcript or typed or f"({attempt.take.origin})"
    about = f"Take {attempt.take.number} · {result.system.label} · {result.condition.label}"
    return (
        f'<div class="vp-past">{chip_html(VERDICT_BADGES[result.verdict])}'
        f"<div><div>{escape(words[:200])}</div>"
        f'<div class="vp-muted">{escape(about)}</div></div></div>'
    )


def _bring_back(log: TakeLog, attempt: Attempt) -> None:
    log.current = attempt.take
    if attempt.take.sample.has_audio:
        show_condition(attempt.result.condition)
    if not attempt.take.keeps_tools:
        show_tools_of(attempt.result.sample.tools)
    show_system(attempt.result.system)
