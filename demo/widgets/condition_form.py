"""Choosing the condition of a run, in a narrow column."""

from pathlib import Path

import streamlit as st

from voiceprobe.demo.widgets.markup import caption
from voiceprobe.demo.widgets.noise_controls import AS_TEXT, NO_NOISE, NOISE_LABELS, OWN_NOISE
from voiceprobe.demo.widgets.path_boxes import path_box
from voiceprobe.demo.widgets.scene_controls import Scene, pick_scene, with_level
from voiceprobe.probes.audio.condition import DEFAULT_SNR_DB, Condition
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB


def pick_condition(key: str, seed: int) -> Condition:
    """Widget keys begin with `key`. Raises `VoiceprobeError` while the choice is incomplete."""
    snr_db = None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        noise = st.selectbox(
            "Noise",
            list(NOISE_LABELS),
            format_func=NOISE_LABELS.__getitem__,
            key=f"{key}-noise",
            persist_state="session",
        )
        if noise == AS_TEXT:
            return Condition(seed=seed, as_text=True)
        if noise != NO_NOISE:
            snr_db = st.number_input(
                "SNR, dB",
                float(MIN_SNR_DB),
                float(MAX_SNR_DB),
                DEFAULT_SNR_DB,
                step=1.0,
                format="%g",
                key=f"{key}-snr",
                persist_state="session",
                width=125,
            )
        # No uploads here: they end with the tab, and a run must find its audio again to resume.
        scene = pick_scene(f"{key}-scene", Scene(), has_noise=noise != NO_NOISE)
    source = None if noise == NO_NOISE else pick_own_noise(key) if noise == OWN_NOISE else noise
    scene = with_level(f"{key}-scene", scene)
    condition = scene.added_to(Condition.of(source, snr_db, seed=seed))
    if scene != Scene():
        caption(f"{condition.label}.")
    return condition


def pick_own_noise(key: str) -> Path:
    label = "A file or folder of noise on this machine"
    if not (path := path_box(label, f"{key}-path", "sound", persist_state="session")):
        raise VoiceprobeError("Give the path of the noise, or choose another noise.")
    return Path(path)
