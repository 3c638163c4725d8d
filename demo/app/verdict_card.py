"""One result, for a reader who does not read JSON."""

from collections.abc import Sequence, Set

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.render.elements import caption, heading, play
from voiceprobe.demo.render.html import HTML
from voiceprobe.probes.findings.result import result_card
from voiceprobe.probes.format import STAGE_LABELS
from voiceprobe.probes.result import Result
from voiceprobe.probes.side_by_side import Difference


def show_verdict(
    result: Result,
    differing: Set[Difference],
    is_narrow: bool,
    dissent: Result | None = None,
    run_number: int = 0,
) -> None:
    card = HTML.verdict(result_card(result, differing, dissent), is_narrow)
    st.html(Markup('<div data-run="{}">{}</div>').format(run_number, card))
    if speech := result.prediction.reply_audio:
        play(speech)


def offer_details(results: Sequence[Result]) -> None:
    with st.expander("Prompt, raw output and timings"):
        for result in results:
            heading(result.system.label)
            _show_details(result)


def _show_details(result: Result) -> None:
    timing_ms = result.prediction.timing_ms
    stages = (f"{STAGE_LABELS.get(name, name)} {ms:.0f} ms" for name, ms in timing_ms.items())
    caption(f"Time: {', '.join(stages) or 'not measured'}.")
    if result.comparison:
        score = result.comparison
        figures = (
            f"{name} {round(value, 2)}"
            for name, value in (
                ("tool accuracy", score.tool_accuracy),
                ("exact match", score.exact_match),
                ("parameter F1", score.param_f1),
            )
            if value is not None
        )
        caption(f"By the {score.rules} rules: {', '.join(figures)}.")
    for title, text in ("Prompt", result.prediction.prompt), ("Raw output", result.prediction.raw):
        caption(title)
        st.code(text or "(none)", language=None, wrap_lines=True)
    st.json(result.to_record().to_dict(), expanded=False)
