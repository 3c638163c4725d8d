"""The "Make it hard" panel: which noise, and how loud."""

from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import streamlit as st

from demo.widgets.markup import caption, heading, notice
from probes.audio.condition import SNR_METHODS, SNR_PRESETS_DB, Condition
from probes.audio.decoding import decode_bytes
from probes.audio.noise import BUILT_IN_NOISES
from tools_registry.errors import VoiceprobeError

_NONE, _OWN = "none", "own"
_LABELS = {
    _NONE: "No added noise",
    **{name: f"{kind.label} (synthetic)" for name, kind in BUILT_IN_NOISES.items()},
    _OWN: "Your own recording",
}
_PRESET_WORDS = ("Light", "Medium", "Heavy")
_METHOD_LABELS = {
    "active": "While speaking (active)",
    "rms": "Whole clip (rms)",
    "peak": "Loudest moment (peak)",
}
_STARTING_VALUES = {"noise": "highway", "snr_db": 15, "snr_method": "active", "seed": 0}


def pick_condition() -> Condition | None:
    """None while the user's own noise is missing or broken."""
    for key, value in _STARTING_VALUES.items():
        st.session_state.setdefault(key, value)
    heading("Make it hard", step=2)
    with st.container(horizontal=True, vertical_alignment="center"):
        noise = st.selectbox(
            "Noise",
            list(_LABELS),
            format_func=_LABELS.__getitem__,
            key="noise",
            persist_state="session",
            label_visibility="collapsed",
        )
        with st.popover("More"):
            method = st.radio(
                "Measure the levels over",
                SNR_METHODS,
                format_func=_METHOD_LABELS.__getitem__,
                key="snr_method",
                persist_state="session",
            )
            seed = st.number_input(
                "Seed",
                step=1,
                help="Picks the stretch of noise.",
                key="seed",
                persist_state="session",
            )
    source = _own_noise() if noise == _OWN else noise
    snr_db = _snr_slider(disabled=noise == _NONE)
    if noise == _NONE:
        return Condition()
    try:
        return Condition.of(source, snr_db, method, int(seed)) if source else None
    except VoiceprobeError as error:
        notice(str(error))
        return None


def show_condition(condition: Condition) -> None:
    """Turn the controls back to a condition that was used earlier."""
    state = st.session_state
    if condition.snr_db is None:
        state.noise = state.noise if condition.as_text else _NONE
        return
    source = condition.noise[0].source
    state.noise = source if source in BUILT_IN_NOISES else _OWN
    if state.noise == _OWN:
        state.own_noise, state.own_noise_error = Path(source), None
    state.snr_db, state.snr_method = round(condition.snr_db), condition.snr_method
    state.seed = condition.seed


def _snr_slider(disabled: bool) -> int:
    snr_db = st.slider(
        "Voice level over noise (SNR). Further left is noisier.",
        min_value=-20,
        max_value=40,
        format="%+d dB",
        key="snr_db",
        persist_state="session",
        disabled=disabled,
    )
    with st.container(horizontal=True):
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
    st.text_input(
        "Or a file or folder on this machine, such as MS-SNSD or DEMAND",
        key="noise_path",
        on_change=_keep_path,
    )
    source: Path | None = st.session_state.get("own_noise")
    if error := st.session_state.get("own_noise_error"):
        notice(error)
    elif source:
        caption(f"Using {source.name}.")
    return source


def _keep_path() -> None:
    # File managers copy a path with quotes around it.
    path = st.session_state.noise_path.strip().strip('"')
    st.session_state.own_noise = Path(path) if path else None
    st.session_state.own_noise_error = None


def _keep_upload() -> None:
    """A condition names its noise by path, so an upload goes to a folder that ends with the tab."""
    state, upload = st.session_state, st.session_state.noise_file
    state.own_noise = state.own_noise_error = None
    if upload is None:
        return
    try:
        decode_bytes(upload.getvalue(), upload.name)
    except VoiceprobeError as error:
        state.own_noise_error = str(error)
        return
    if "uploads_folder" not in state:
        state.uploads_folder = TemporaryDirectory(prefix="voiceprobe-")
    name = Path(upload.name).name.strip(".")[-100:] or "noise"
    state.own_noise = Path(mkdtemp(dir=state.uploads_folder.name), name)
    state.own_noise.write_bytes(upload.getvalue())
