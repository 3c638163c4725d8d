"""Choosing a sample of any data set, on the Live page."""

from collections.abc import Sequence

import streamlit as st

from voiceprobe.demo.render.elements import (
    caption,
    keeping_error,
    notice,
    page_of,
    progress_in,
    show_notes,
    unlabelled,
)
from voiceprobe.demo.widgets.dataset_chooser import choose_dataset, pick_tags
from voiceprobe.demo.widgets.noise_controls import show_condition
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.format import origin_in_words, sample_in_words
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.tools_registry.errors import VoiceprobeError

_SAMPLES_ON_A_PAGE = 100


def pick_from_dataset(log: TakeLog) -> None:
    state = st.session_state
    if (opened := choose_dataset("live-set", default="")) is None:
        caption("A benchmark as you downloaded it, a CSV file, or a folder of recordings.")
        return
    dataset = opened.index.dataset
    # Here and not in a callback, where a download could show no progress.
    if wanted := state.pop("sample_to_play", None):
        _play(log, dataset, wanted)
    show_notes(dataset.notes)
    where = pick_tags(opened)
    query = st.text_input(
        "Search the samples",
        placeholder="Search words, ids and tools",
        icon=":material/search:",
        **unlabelled(f"{opened.key}-query"),
    )
    try:
        found = opened.index.find(where, query)
    except VoiceprobeError as error:
        notice(str(error), "neutral")
        return
    page_key = f"{opened.key}-page-{hash((str(where), query))}"
    page = {s.sample_id: s for s in page_of(found, _SAMPLES_ON_A_PAGE, page_key, "sample")}
    playing = log.current.sample.sample_id if log.current else None
    state.dataset_sample = playing if playing in page else None
    with st.container(horizontal=True, wrap=False):
        st.selectbox(
            "Sample",
            list(page),
            index=None,
            format_func=_labels(list(page.values())).__getitem__,
            placeholder="Choose a sample" if page else "No sample matches",
            key="dataset_sample",
            on_change=lambda: state.update(sample_to_play=page.get(state.dataset_sample)),
            label_visibility="collapsed",
        )
        st.button(
            "Next",
            icon=":material/skip_next:",
            on_click=_ask_for_next,
            args=(found, list(page), page_key),
            disabled=not page,
        )


def _labels(samples: list[Sample]) -> dict[str, str]:
    """Streamlit tells options apart by their labels, and several voices may say the same words."""
    words = {sample.sample_id: sample_in_words(sample) for sample in samples}
    return {name: text if text == name else f"{text} · {name}" for name, text in words.items()}


def _ask_for_next(found: Sequence[Sample], page: list[str], page_key: str) -> None:
    state = st.session_state
    position = (state[page_key] - 1) * _SAMPLES_ON_A_PAGE
    if state.dataset_sample in page:
        position = (position + page.index(state.dataset_sample) + 1) % len(found)
    state[page_key] = position // _SAMPLES_ON_A_PAGE + 1
    state.sample_to_play = found[position]


def _play(log: TakeLog, dataset: Dataset, sample: Sample) -> None:
    place = st.empty()
    with keeping_error("input_error"):
        log.add_from(dataset, sample, origin_in_words(sample), progress_in(place))
        if sample.condition and sample.has_audio:
            show_condition(sample.condition)
    place.empty()
