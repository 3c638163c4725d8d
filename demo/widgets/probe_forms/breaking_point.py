"""The options of a search for the breaking point."""

from dataclasses import replace

import streamlit as st

from voiceprobe.demo.findings.breaking_point.sentences import scene_in_words
from voiceprobe.demo.widgets.condition_form import pick_own_noise
from voiceprobe.demo.widgets.probe_forms.setup import Setup, Work
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.suite.breaking_point import DEFAULT_NOISE, breaking_point
from voiceprobe.probes.suite.breaking_point.probe import MOST_SEEDS, searched
from voiceprobe.probes.suite.breaking_point.search import (
    DEFAULT_MAX_SNR_DB,
    DEFAULT_MIN_SNR_DB,
    MOST_NOISY_TRIALS,
    Span,
)
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

TITLE = "Breaking point"
ABOUT = "Finds the noise level at which a command fails, to 1 dB, and what changes there."
NEEDS_SUBJECT = True

_AS_ON_LIVE, _OWN = "live", "own"


def form(setup: Setup) -> Work | None:
    condition = _pick_noise(setup)
    ends_db = st.slider(
        "Levels to search (SNR)",
        int(MIN_SNR_DB),
        int(MAX_SNR_DB),
        (DEFAULT_MIN_SNR_DB, DEFAULT_MAX_SNR_DB),
        format="%+d dB",
        key="breaking_point-span",
        persist_state="session",
    )
    seeds = st.number_input(
        "Seeds",
        1,
        MOST_SEEDS,
        1,
        help=f"Each is another stretch of the noise, and up to {MOST_NOISY_TRIALS} model runs.",
        key="breaking_point-seeds",
        persist_state="session",
    )
    span, dataset = Span.of(*ends_db), setup.dataset
    if dataset is None:
        return None
    return lambda out, progress: breaking_point(
        dataset, setup.systems, condition, span=span, seeds=seeds, out=out, progress=progress
    )


def _pick_noise(setup: Setup) -> Condition:
    on_live = replace(searched(setup.condition, Span()), seed=setup.seed)
    labels = {name: f"{kind.label} (synthetic)" for name, kind in BUILT_IN_NOISES.items()}
    labels |= {_AS_ON_LIVE: f"As on Live: {scene_in_words(on_live)}", _OWN: "Your own recording"}
    noise = st.selectbox(
        "Noise",
        list(labels),
        list(labels).index(DEFAULT_NOISE),
        labels.__getitem__,
        key="breaking_point-noise",
        persist_state="session",
    )
    if noise != _OWN:
        return on_live if noise == _AS_ON_LIVE else Condition.of(noise, seed=setup.seed)
    return Condition.of(pick_own_noise("breaking_point"), seed=setup.seed)
