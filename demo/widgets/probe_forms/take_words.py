"""Asking what a take says, for the probes that have to say it again."""

import streamlit as st

from voiceprobe.demo.widgets.probe_forms.setup import Setup
from voiceprobe.probes.datasets.sample import TAKE_KIND, Dataset
from voiceprobe.probes.suite.spoken_copies import with_words, words_of


def subject_with_words(setup: Setup, key: str) -> Dataset | None:
    """None until a recorded take has been given its words."""
    dataset = setup.dataset
    if dataset is None or dataset.kind != TAKE_KIND or words_of(dataset.samples[0]):
        return dataset
    text = st.text_input(
        "What the take says", key=f"{key}-words", help="Synthetic voices will say these words."
    )
    return with_words(dataset, text) if text.strip() else None
