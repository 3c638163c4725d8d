"""Choosing a sample: one of the bundled ones, unless another data set is asked for."""

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import unlabelled
from voiceprobe.demo.widgets.dataset_samples import pick_from_dataset
from voiceprobe.demo.widgets.registry_picker import ToolChoice
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.format import origin_in_words
from voiceprobe.probes.live.takes import TakeLog

_TIER_LABELS = {
    "direct": "Direct: a short command",
    "parametric": "Parametric: a command with values",
    "multi_intent": "Multi-intent: several things at once",
    "implicit": "Implicit: a need, not a command",
    "needle": "Needle: a command buried in talk",
    "correction": "Correction: a change of mind",
    "multi_turn": "Multi-turn: a follow-up",
    "blended": "Blended: a second speaker behind",
}
_FIRST_TIER = "parametric"


def samples_for(tools: ToolChoice, tier: str) -> list[Sample]:
    """The samples whose labels are meant for these tools."""
    return _samples(tier, tools.domain) if tools.is_bundled else []


def pick_sample(log: TakeLog, tools: ToolChoice) -> None:
    state = st.session_state
    is_browsing = state.get("browses_dataset", False)
    if is_browsing:
        pick_from_dataset(log)
    else:
        _pick_bundled(log, tools)
    if log.current and log.current.origin.startswith(origin_in_words(log.current.sample)):
        st.html(PIECES.script(log.current.sample))
    st.button(
        "Back to the bundled samples" if is_browsing else "Use another data set",
        icon=":material/arrow_back:" if is_browsing else ":material/folder_open:",
        type="tertiary",
        on_click=state.update,
        kwargs={"browses_dataset": not is_browsing, "input_error": None},
    )


def _pick_bundled(log: TakeLog, tools: ToolChoice) -> None:
    st.session_state.setdefault("tier", _FIRST_TIER)
    tier = st.selectbox(
        "Kind of request",
        list(_TIER_LABELS),
        format_func=_TIER_LABELS.__getitem__,
        **unlabelled("tier"),
    )
    samples = {sample.sample_id: sample for sample in _samples(tier, tools.domain)}
    playing = log.current.sample if log.current else None
    st.session_state.sample = (
        playing.sample_id if playing and playing.sample_id in samples else None
    )
    with st.container(horizontal=True):
        st.selectbox(
            "Sample",
            list(samples),
            index=None,
            format_func=lambda sample_id: samples[sample_id].turns[-1].text or sample_id,
            placeholder="Choose a sample",
            key="sample",
            on_change=lambda: _add(log, samples.get(st.session_state.sample)),
            label_visibility="collapsed",
        )
        st.button("Next", icon=":material/skip_next:", on_click=play_next, args=(log, tools))


def play_next(log: TakeLog, tools: ToolChoice) -> None:
    """The tier's sample after the one in use, or its first."""
    st.session_state.update(way="Sample", browses_dataset=False)
    samples = _samples(st.session_state.get("tier", _FIRST_TIER), tools.domain)
    ids = [sample.sample_id for sample in samples]
    playing = log.current.sample.sample_id if log.current else None
    if samples:
        _add(log, samples[(ids.index(playing) + 1) % len(ids) if playing in ids else 0])


def _samples(tier: str, domain: str | None) -> list[Sample]:
    return [
        sample
        for sample in bundled_samples()
        if sample.tags["tier"] == tier and domain in (None, sample.tags["domain"])
    ]


def _add(log: TakeLog, sample: Sample | None) -> None:
    st.session_state.input_error = None
    if sample is not None:
        log.add(sample, origin_in_words(sample))
