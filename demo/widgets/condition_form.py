"""Choosing the condition of a run, in a narrow column."""

from pathlib import Path

import streamlit as st

from voiceprobe.demo.render.elements import caption, kept
from voiceprobe.demo.widgets.noise_controls import (
    AS_TEXT,
    NO_NOISE,
    NOISE_LABELS,
    OWN_NOISE,
    pick_noise,
)
from voiceprobe.demo.widgets.path_boxes import path_box
from voiceprobe.demo.widgets.scene_controls import Scene, pick_number, pick_scene, with_level
from voiceprobe.probes.audio.condition import DEFAULT_SNR_DB, Condition, layers_named
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

_AS_ON_LIVE = "live"


def pick_condition(
    key: str, has_level: bool, offers_text: bool, on_live: Condition | None
) -> Condition:
    """Widget keys begin with `key`. Raises `VoiceprobeError` while the choice is incomplete.

    Without `has_level` the probe chooses the SNR, and so needs a noise.
    """
    left_out = ([] if has_level else [NO_NOISE]) + ([] if offers_text else [AS_TEXT])
    labels = {name: label for name, label in NOISE_LABELS.items() if name not in left_out}
    if on_live:
        labels[_AS_ON_LIVE] = "As on Live"
    snr_db = None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        noise = pick_noise(labels, **kept(f"{key}-noise"))
        if noise == AS_TEXT:
            return Condition(as_text=True)
        if on_live and noise == _AS_ON_LIVE:
            caption(f"{on_live.label}.")
            return on_live
        if has_level and noise != NO_NOISE:
            bounds = MIN_SNR_DB, MAX_SNR_DB
            snr_db = pick_number("SNR, dB", DEFAULT_SNR_DB, *bounds, 1.0, f"{key}-snr", 125)
        # No uploads here: they end with the tab, and a run must find its audio again to resume.
        scene = pick_scene(f"{key}-scene", Scene(), has_noise=noise != NO_NOISE)
    source = _pick_own_noise(key) if noise == OWN_NOISE else noise
    scene = with_level(f"{key}-scene", scene)
    condition = scene.added_to(Condition(() if noise == NO_NOISE else layers_named(source), snr_db))
    if has_level and scene != Scene():
        caption(f"{condition.label}.")
    return condition


def pick_scene_alone(key: str) -> Scene:
    """For a probe that has noises of its own."""
    scene = with_level(f"{key}-scene", pick_scene(f"{key}-scene", Scene(), has_noise=None))
    if scene != Scene():
        caption(f"{scene.added_to(Condition()).label}.")
    return scene


def live_condition(log: TakeLog) -> Condition:
    """As the Live page left it, or else as its last take ran."""
    ran = next((attempt.result.condition for attempt in log.history), Condition())
    condition: Condition = st.session_state.get("live_condition") or ran
    return condition


def _pick_own_noise(key: str) -> Path:
    label = "A file or folder of noise on this machine"
    if not (path := path_box(label, f"{key}-path", "sound", persist_state="session")):
        raise VoiceprobeError("Give the path of the noise, or choose another noise.")
    return Path(path)
