"""Choosing the noise and its level: on the Live page, and in the form of a run."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.app.choices import recall, remember, saving
from voiceprobe.demo.app.fields import files_on_offer, path_box, pick_options, typed_path
from voiceprobe.demo.app.scene_picker import Scene, pick_number, pick_scene, with_level
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    keeping_error,
    kept,
    notice,
    row,
    unlabelled,
)
from voiceprobe.probes.audio.condition import (
    DEFAULT_SNR_DB,
    SNR_METHODS,
    SNR_PRESETS_DB,
    Condition,
    NoiseLayer,
    layers_named,
)
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.datasets import workspace
from voiceprobe.probes.datasets.shared_datasets import saved_noises
from voiceprobe.probes.format import SNR_MEANING, snr_in_words
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.options import options_of
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.path_allowlist import plain
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

NO_NOISE, OWN_NOISE, AS_TEXT = "none", "own", "text"
NOISE_LABELS = {
    NO_NOISE: "No added noise",
    **{name: f"{kind.label} (synthetic)" for name, kind in BUILT_IN_NOISES.items()},
    OWN_NOISE: "Your own recording",
    AS_TEXT: "No audio: send the words as text",
}
_PRESET_WORDS = ("Light", "Medium", "Heavy")
_METHOD = options_of(Condition)["snr_method"]
_FIRST_NOISE = "highway"
_STARTING_VALUES = {"noise": _FIRST_NOISE, "snr_db": 15, "snr_method": "active", "seed": 0}
_DRAWN_HERE = (*_STARTING_VALUES, "as_text", "effects", "second_speaker", "cabin")
_LOWEST_SNR_DB, _HIGHEST_SNR_DB = -20, 40
# What a browser's number box can hold.
_LARGEST_SEED = 2**53 - 1

_AS_ON_LIVE = "live"


def pick_noise(labels: Mapping[str, str], **look: Any) -> str:
    """The choice is remembered under its widget's key."""
    state, key = st.session_state, look["key"]
    if OWN_NOISE in labels:
        labels = {**labels, **{str(path): name for name, path in saved_noises().items()}}
    first = recall(key, _FIRST_NOISE if key == "noise" else next(iter(labels)))
    now = state.get(key, first)
    if now not in labels and Path(now).is_absolute():  # No other noise stands in for it.
        labels = {**labels, now: Path(now).name}
    state[key] = now if now in labels else next(iter(labels))
    noise: str = st.selectbox("Noise", list(labels), format_func=labels.__getitem__, **look)
    if noise != OWN_NOISE:
        remember(key, noise)
    return noise


def chosen_noise() -> str:
    """On the Live page: a built-in noise's name, or a path."""
    return recall("noise", _FIRST_NOISE)


def use_noise(path: Path) -> None:
    st.session_state.noise = str(path)
    remember("noise", str(path))


def drop_noise(path: Path) -> None:
    """Each page that had it goes back to no added noise, or to its first."""
    state = st.session_state
    for key, noise in (workspace.workspace_or_empty().choices | state.get("choices", {})).items():
        if key.endswith("noise") and noise == str(path):
            state[key] = NO_NOISE
            remember(key, NO_NOISE)
    if state.get("own_noise") == path:
        state.own_noise = None


def pick_live_condition() -> Condition | None:
    """None while the user's own recording is missing or broken."""
    _start_controls()
    heading("Make it hard", step=2)
    with row():
        noise = pick_noise(NOISE_LABELS, **unlabelled("noise"))
        scene = _pick_scene(noise)
        with st.popover("More"):
            _method_and_seed()
            fields = options_of(Condition).values()
            others = pick_options([o for o in fields if o.name not in _DRAWN_HERE], "live")
    source = _own_noise() if noise == OWN_NOISE else noise
    snr_db = _snr_slider(disabled=noise in (NO_NOISE, AS_TEXT))
    remember("snr_db", snr_db)
    if isinstance(scene, VoiceprobeError):
        notice(str(scene))
        return None
    condition = _as_set(noise, source, snr_db, with_level(_scene_key(), scene))
    return condition and replace(condition, **others)


def _start_controls() -> None:
    snr_db = min(max(recall("snr_db", 15), _LOWEST_SNR_DB), _HIGHEST_SNR_DB)
    for key, value in (_STARTING_VALUES | {"noise": chosen_noise(), "snr_db": snr_db}).items():
        st.session_state.setdefault(key, value)


def _as_set(noise: str, source: str | Path | None, snr_db: int, scene: Scene) -> Condition | None:
    if exact := _exact_condition(scene):
        caption(f"Exactly as it ran: {exact.label}, seed {exact.seed}.")
        return exact
    if noise in (NO_NOISE, AS_TEXT) and scene == Scene():
        return Condition(as_text=noise == AS_TEXT)
    state = st.session_state
    if noise == NO_NOISE:
        return scene.added_to(Condition(seed=state.seed))
    if not source:
        return None
    try:
        return scene.added_to(Condition(layers_named(source), snr_db, state.snr_method, state.seed))
    except VoiceprobeError as error:
        notice(str(error))
        return None


def show_condition(condition: Condition) -> None:
    """Turn the controls to a condition. One that they cannot express holds until they move."""
    state = st.session_state
    state.exact_condition = None
    state.scene = scene = Scene.of(condition)
    state.noise_round = state.get("noise_round", 0) + 1
    state.noise = AS_TEXT if condition.as_text else NO_NOISE
    if condition.is_clean:
        return
    _start_controls()
    state.seed = min(max(condition.seed, -_LARGEST_SEED), _LARGEST_SEED)
    shown = Condition(seed=state.seed)
    if condition.snr_db is not None:
        source = condition.noise[0].source
        state.noise = source if source in BUILT_IN_NOISES else OWN_NOISE
        if state.noise == OWN_NOISE:
            state.own_noise, state.own_noise_error = Path(source), None
        state.snr_db = min(max(round(condition.snr_db), _LOWEST_SNR_DB), _HIGHEST_SNR_DB)
        state.snr_method = condition.snr_method
        shown = Condition((NoiseLayer(source),), state.snr_db, state.snr_method, state.seed)
    if condition != scene.added_to(shown):
        state.exact_condition = condition, _positions(scene)


def _exact_condition(scene: Scene) -> Condition | None:
    state = st.session_state
    if state.get("exact_condition") and state.exact_condition[1] != _positions(scene):
        state.exact_condition = None
    return state.exact_condition[0] if state.get("exact_condition") else None


def _positions(scene: Scene) -> list[object]:
    return [scene, *(st.session_state.get(key) for key in (*_STARTING_VALUES, "own_noise"))]


def _scene_key() -> str:
    return f"scene-{st.session_state.get('noise_round')}"


def _pick_scene(noise: str) -> Scene | VoiceprobeError:
    if noise == AS_TEXT:
        return Scene()
    start = st.session_state.get("scene", Scene())
    try:
        return pick_scene(_scene_key(), start, noise != NO_NOISE, allows_upload=True)
    except VoiceprobeError as error:
        return error


def _method_and_seed() -> None:
    state = st.session_state

    def bound(name: str) -> dict[str, Any]:
        # A closed popover sends its old values back, so a restored condition gets new widgets.
        key = f"{name}-{state.get('noise_round')}"
        state.setdefault(key, state[name])
        return {"key": key, "on_change": lambda: state.update({name: state[key]})}

    st.radio(
        _METHOD.label,
        SNR_METHODS,
        format_func=dict(_METHOD.offers or {}).__getitem__,
        persist_state="session",
        **bound("snr_method"),
    )
    st.number_input(
        "Seed",
        step=1,
        help="Another number mixes in another part of the noise.",
        persist_state="session",
        **bound("seed"),
    )


def _snr_slider(disabled: bool) -> int:
    snr_db: int = st.slider(
        "Voice level over noise (SNR). Further left is noisier.",
        min_value=_LOWEST_SNR_DB,
        max_value=_HIGHEST_SNR_DB,
        format="%+d dB",
        help=SNR_MEANING,
        disabled=disabled,
        **kept("snr_db"),
    )
    if not disabled:
        caption(f"{snr_in_words(snr_db).capitalize()}.")
    with st.container(horizontal=True, key="noise-levels"):
        for word, level_db in reversed(list(zip(_PRESET_WORDS, SNR_PRESETS_DB, strict=True))):
            st.button(
                f"{word} {level_db:+g} dB",
                on_click=st.session_state.update,
                kwargs={"snr_db": round(level_db)},
                disabled=disabled,
                width="stretch",
            )
    return snr_db


def _own_noise() -> Path | None:
    """The file or folder that was given last."""
    st.file_uploader("A recording of noise", key="noise_file", on_change=_keep_upload)
    path_box(
        "Or a file or folder on this machine, such as MS-SNSD or DEMAND",
        "noise_path",
        "sound",
        on_change=_keep_path,
    )
    source: Path | None = st.session_state.get("own_noise")
    if error := st.session_state.get("own_noise_error"):
        notice(error)
    elif source:
        caption(f"Using {source.name}.")
        remember("noise", str(source))
    return source


def _keep_path() -> None:
    state = st.session_state
    state.own_noise = None
    with keeping_error("own_noise_error"):
        if path := typed_path(state.noise_path or ""):
            state.own_noise = _kept_noise(files_on_offer("sound").get(path) or Path(path))


def _kept_noise(path: Path) -> Path:
    layers_named(path)  # Only one that is there.
    with saving():
        workspace.add_noise(path)
    return plain(expanded(path))


def _keep_upload() -> None:
    state, upload = st.session_state, st.session_state.noise_file
    state.own_noise = None
    with keeping_error("own_noise_error"):
        if upload is not None:
            state.own_noise = workspace.add_uploaded_noise(upload.name, upload.getvalue())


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
            first_db = min(max(recall(f"{key}-snr", float(DEFAULT_SNR_DB)), bounds[0]), bounds[1])
            st.session_state.setdefault(f"{key}-snr", float(first_db))
            snr_db = pick_number("SNR, dB", DEFAULT_SNR_DB, *bounds, 1.0, f"{key}-snr", 125)
            remember(f"{key}-snr", snr_db)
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
    remember(f"{key}-noise", str(noise := _kept_noise(Path(path))))
    return noise
