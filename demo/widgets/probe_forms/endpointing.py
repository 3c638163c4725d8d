"""The endpointing probe's own options."""

import streamlit as st

from voiceprobe.demo.widgets.markup import caption
from voiceprobe.demo.widgets.noise_controls import NOISE_LABELS
from voiceprobe.demo.widgets.probe_forms.setup import Setup, Work
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.live.endpointing import DEFAULT_PAUSE_S
from voiceprobe.probes.suite.endpointing import endpointing
from voiceprobe.probes.suite.sweep.grid import MOST_SEEDS, USUAL_NOISE, Grid, parse_snrs
from voiceprobe.tools_registry.errors import VoiceprobeError

TITLE = "Endpointing"
ABOUT = "See whether the microphone still finds where a command starts and ends in noise."
NEEDS_SUBJECT = True
NEEDS_SYSTEMS = False


def form(setup: Setup) -> Work | None:
    noises = st.multiselect(
        "Noises",
        list(BUILT_IN_NOISES),
        [USUAL_NOISE],
        format_func=NOISE_LABELS.__getitem__,
        key="endpointing-noises",
        persist_state="session",
    )
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        levels = st.text_input(
            "SNRs, dB",
            "20:-10:5",
            key="endpointing-levels",
            persist_state="session",
            help="A list, such as 15, 5, -5, or a range: from, to and step, with colons between.",
        )
        seeds = st.number_input(
            "Seeds",
            1,
            MOST_SEEDS,
            key="endpointing-seeds",
            persist_state="session",
            help="How many stretches of each noise to try.",
            width=125,
        )
    pause_s = st.slider(
        "Pause that ends a command, seconds",
        0.2,
        3.0,
        DEFAULT_PAUSE_S,
        0.1,
        key="endpointing-pause",
        persist_state="session",
    )
    if not (noises and levels.strip()):
        raise VoiceprobeError("Choose at least one noise and one SNR.")
    grid, dataset = Grid.of(noises, parse_snrs([levels]), setup.seed, seeds), setup.dataset
    if dataset is None:
        return None
    streams = len(dataset.samples) * (len(grid) + 1)
    caption(f"Up to {streams:,} streams, the clean ones included. No model runs.")
    return lambda out, progress: endpointing(
        dataset, grid, pause_s=pause_s, out=out, progress=progress
    )
