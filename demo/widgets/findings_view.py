"""A run's findings on a page, or in a dialog."""

from collections.abc import Mapping, Sequence
from typing import Any

import streamlit as st

from voiceprobe.demo.findings.markup import case_html, title_html
from voiceprobe.demo.findings.scorecard import parts_with_scorecard
from voiceprobe.demo.widgets.markup import caption, notice
from voiceprobe.demo.widgets.open_on_live import open_on_live
from voiceprobe.demo.widgets.pager import page_of
from voiceprobe.demo.widgets.report_buttons import offer_chart
from voiceprobe.probes.blocks import Block, Case, Cases, Chart
from voiceprobe.probes.format import origin_in_words
from voiceprobe.probes.live.takes import refuse_unplayable
from voiceprobe.probes.runs.replay import front_end_clip, heard_clips, sample_as_run
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.tools_registry.errors import VoiceprobeError

_SELECTION = "point"
_CASES_ON_A_PAGE = 4
_CASES_IN_A_ROW = 2


def show_blocks(blocks: Sequence[Block], key: str) -> None:
    """`key` starts the keys of the widgets. Give each run its own."""
    for number, part in enumerate(parts_with_scorecard(blocks)):
        if isinstance(part, Chart):
            _show_chart(part, f"{key}-{number}")
        elif isinstance(part, Cases):
            _show_list(part, f"{key}-{number}")
        else:
            st.html(part)


@st.fragment
def _show_chart(chart: Chart, key: str) -> None:
    state = st.session_state
    # Streamlit's types list each kind of chart, and not their common base.
    drawn: Any = chart.draw().properties(background="transparent")
    top = st.container(horizontal=True, wrap=False)
    top.html(title_html(chart.title, chart.caption))
    spec = drawn.to_dict(validate=False)
    is_clickable = any(param.get("name") == _SELECTION for param in spec.get("params", ()))

    def take_click() -> None:
        clicked = state[f"{key}-chart"]["selection"].get(_SELECTION)
        fields = dict(clicked[0]) if clicked else None
        state[f"{key}-point"] = fields
        state[f"{key}-name"] = _name_of(fields, chart) if fields else None

    if chart.opens and is_clickable:
        st.altair_chart(drawn, key=f"{key}-chart", on_select=take_click, selection_mode=_SELECTION)
    else:
        st.altair_chart(drawn)
    # After the chart, which imports pandas: a download's thread fails on a half-imported one.
    with top:
        offer_chart(chart, key)
    if chart.opens is None:
        return
    if chart.points:
        st.selectbox(
            "A point of the chart",
            list(chart.points),
            index=None,
            placeholder="Click a point, or choose one here, to hear its samples",
            key=f"{key}-name",
            on_change=lambda: state.update(
                {f"{key}-point": chart.points.get(state[f"{key}-name"])}
            ),
            label_visibility="collapsed",
            width=460,
        )
    if point := state.get(f"{key}-point"):
        _show_cases(chart.opens(point), f"{key}-{hash(str(point))}")


def _name_of(fields: Mapping[str, Any], chart: Chart) -> str | None:
    return next((name for name, each in chart.points.items() if each == fields), None)


@st.fragment
def _show_list(cases: Cases, key: str) -> None:
    _show_cases(cases, key)


def _show_cases(cases: Cases, key: str) -> None:
    st.html(title_html(cases.title, cases.caption))
    shown: Sequence[tuple[int, Case]] = list(enumerate(cases.cases))
    if not 0 < len(shown) <= _CASES_ON_A_PAGE:
        shown = page_of(shown, _CASES_ON_A_PAGE, f"{key}-page", "result")
    for start in range(0, len(shown), _CASES_IN_A_ROW):
        row = shown[start : start + _CASES_IN_A_ROW]
        columns = st.columns(min(_CASES_IN_A_ROW, len(cases.cases)), gap="xsmall")
        for column, (number, case) in zip(columns, row, strict=False):
            with column, st.container(key=f"case-{key}-{number}", height="stretch"):
                _show_case(case, f"{key}-{number}")


def _show_case(case: Case, key: str) -> None:
    st.html(case_html(case))
    try:
        clips = heard_clips(case.run, case.record)
    except VoiceprobeError as error:
        caption(f"No audio. {error}")
        return
    if len(clips) > 1:
        caption(f"Its {len(clips)} spoken turns, in order:")
    for clip in clips[:-1]:
        st.audio(clip.to_wav_bytes())
    with st.container(horizontal=True, vertical_alignment="center"):
        if clips:
            # Bytes, because Streamlit would play an array at full scale whatever its level.
            st.audio(clips[-1].to_wav_bytes())
        opens = st.button("Open on Live", icon=":material/hearing:", key=f"{key}-open")
    if output := front_end_clip(case.run, case.record):
        caption("After the front end")
        st.audio(output.to_wav_bytes())
    if opens:
        _open(case)


def _open(case: Case) -> None:
    run, record = case.run, case.record
    try:
        sample = sample_as_run(run, record)
        refuse_unplayable(sample)
        condition = record.condition
        spec = runnable_spec(run, record.system)
    except VoiceprobeError as error:
        notice(str(error))
        return
    open_on_live(sample, condition, spec, f"{origin_in_words(sample)}, from a run", run.rules)
