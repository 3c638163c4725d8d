"""Blocks on a page, or in a dialog."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from voiceprobe.demo.render.elements import caption, kept, page_of, play, row, unlabelled
from voiceprobe.demo.render.html import HTML, case_html, parts_of
from voiceprobe.demo.share.redaction import hidden
from voiceprobe.probes.blocks import Block, Case, Cases, Chart, Tabs, with_terms
from voiceprobe.probes.findings.cases import objection
from voiceprobe.probes.format import VERDICT_BADGES, tier_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.export import without_home
from voiceprobe.probes.runs.replay import front_end_clip, heard_clips
from voiceprobe.probes.runtime.visitors import for_this_visitor
from voiceprobe.tools_registry.errors import VoiceprobeError

_SELECTION = "point"
_CASES_ON_A_PAGE = 4
_FILTERED_ON_A_PAGE = 10
_CASES_IN_A_ROW = 2
_FILTERS: dict[str, tuple[Callable[[Record], Iterable[str | None]], Callable[[Any], str]]] = {
    "system": (lambda record: [record.system], str),
    "tier": (lambda record: [record.tag("tier")], tier_in_words),
    "tool": (lambda record: {*record.expected_tools, *record.called_tools}, str),
    "verdict": (lambda record: [record.verdict], lambda verdict: VERDICT_BADGES[verdict].word),
}
"""For each, a record's values, and a value in words."""

Opener = Callable[[Case], None]
"""Takes a case to the Live page."""


def show_blocks(blocks: Sequence[Block], key: str, open_case: Opener | None = None) -> None:
    """`key` starts the keys of the widgets. Give each run its own."""
    for number, part in enumerate(parts_of(with_terms(blocks))):
        match part:
            case Chart():
                _show_chart(part, f"{key}-{number}", open_case)
            case Cases():
                _show_list(part, f"{key}-{number}", open_case)
            case Tabs():
                show_tabs(part, f"{key}-{number}", open_case)
            case _:
                st.html(part)


def show_tabs(tabs: Tabs, key: str, open_case: Opener | None = None) -> DeltaGenerator:
    """Only the chosen one is worked out. Returns their row, which has room for buttons."""
    by_title = {tab.title: tab for tab in tabs.tabs}
    titles = list(by_title)
    with (top := st.container(horizontal=True, horizontal_alignment="distribute")):
        if tabs.menu_label:
            title = st.selectbox(tabs.menu_label, titles, width=260, **kept(key))
        else:
            title = st.segmented_control(
                "Show", titles, default=titles[0], required=True, **unlabelled(key)
            )
    chosen = by_title.get(title, tabs.tabs[0])
    with st.spinner("Reading the results"):
        blocks = chosen.blocks()
    show_blocks(blocks, f"{key}-{titles.index(chosen.title)}", open_case)
    return top


@st.fragment
def _show_chart(chart: Chart, key: str, open_case: Opener | None) -> None:
    state = st.session_state
    # Streamlit's types list each kind of chart, and not their common base.
    drawn: Any = chart.draw().properties(background="transparent")
    top = st.container(horizontal=True, wrap=False)
    top.html(HTML.title(chart.title, chart.caption))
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
        _offer_files(chart, key)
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
        _show_cases(chart.opens(point), f"{key}-{hash(str(point))}", open_case)


def _name_of(fields: Mapping[str, Any], chart: Chart) -> str | None:
    return next((name for name, each in chart.points.items() if each == fields), None)


def _offer_files(chart: Chart, key: str) -> None:
    """Nothing is rendered until a button is pressed."""
    from voiceprobe.demo.render.chart_files import chart_svg, file_stem, png_of

    def svg() -> bytes:
        return chart_svg(chart, lambda text: without_home(hidden(text)))

    files = {"png": ("image/png", lambda: png_of(svg())), "svg": ("image/svg+xml", svg)}
    for suffix, (media_type, render) in files.items():
        st.download_button(
            suffix.upper(),
            for_this_visitor(render),
            f"{file_stem(chart.title)}.{suffix}",
            media_type,
            key=f"{key}-{suffix}",
            on_click="ignore",
            type="tertiary",
            icon=":material/download:",
        )


@st.fragment
def _show_list(cases: Cases, key: str, open_case: Opener | None) -> None:
    _show_cases(cases, key, open_case)


def _show_cases(cases: Cases, key: str, open_case: Opener | None) -> None:
    st.html(HTML.title(cases.title, cases.caption))
    shown: Sequence[tuple[int, Case]] = list(enumerate(cases.cases))
    if cases.has_filters:
        shown, asked = _narrowed(shown, cases.title, key)
        shown = page_of(shown, _FILTERED_ON_A_PAGE, f"{key}-page-{hash(asked)}", "result")
    elif not 0 < len(shown) <= _CASES_ON_A_PAGE:
        shown = page_of(shown, _CASES_ON_A_PAGE, f"{key}-page", "result")
    for start in range(0, len(shown), _CASES_IN_A_ROW):
        columns = st.columns(min(_CASES_IN_A_ROW, len(cases.cases)), gap="xsmall")
        for column, (number, case) in zip(columns, shown[start:], strict=False):
            with column, st.container(key=f"case-{key}-{number}", height="stretch"):
                _show_case(case, f"{key}-{number}", open_case)


def _narrowed(
    cases: Sequence[tuple[int, Case]], title: str, key: str
) -> tuple[Sequence[tuple[int, Case]], str]:
    """Those that the filters let through, and what was asked of them."""
    found, asked = cases, []
    with st.container(horizontal=True):
        for name, (values_of, in_words) in _FILTERS.items():
            counts = Counter(
                value for _, case in cases for value in values_of(case.record) if value
            )
            if len(counts) < 2:
                continue
            options = [value for value, _ in counts.most_common()]
            look = unlabelled(f"{key}-{name}", placeholder=f"Any {name}")
            if chosen := st.multiselect(f"{title} by {name}", options, None, in_words, **look):
                found = [
                    (n, c) for n, c in found if not set(chosen).isdisjoint(values_of(c.record))
                ]
            asked.append(chosen)
        look = unlabelled(f"{key}-query", placeholder="Search", icon=":material/search:")
        query = st.text_input(f"Search the {title.lower()}", **look)
    for word in query.casefold().split():
        found = [(number, case) for number, case in found if word in _searched(case.record)]
    return found, str([asked, query])


def _searched(record: Record) -> str:
    texts = record.sample_id, record.text, record.transcript, record.error, objection(record)
    return " ".join(filter(None, [*texts, *record.expected_tools, *record.called_tools])).casefold()


def _show_case(case: Case, key: str, open_case: Opener | None) -> None:
    st.html(case_html(case))
    try:
        clips = heard_clips(case.run, case.record)
    except VoiceprobeError as error:
        caption(f"No audio. {error}")
        return
    if len(clips) > 1:
        caption(f"Its {len(clips)} spoken turns, in order:")
    for clip in clips[:-1]:
        play(clip)
    with row():
        if clips:
            play(clips[-1])
        opens = open_case and st.button(
            "Open on Live", icon=":material/hearing:", key=f"{key}-open"
        )
    if output := front_end_clip(case.run, case.record):
        caption("After the front end")
        play(output)
    if opens and open_case:
        open_case(case)
