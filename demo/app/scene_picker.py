"""The "Scene" control: more layers of noise, effects and a second speaker."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from voiceprobe.demo.app.fields import path_box
from voiceprobe.demo.render.elements import caption, kept
from voiceprobe.probes.audio.condition import (
    BUNDLED_PREFIX,
    DEFAULT_LEVEL_DB,
    MAX_GAIN_DB,
    MAX_LEVEL_DB,
    MAX_OFFSET_S,
    Condition,
    NoiseLayer,
    SecondSpeaker,
)
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.audio.effects import EFFECTS, Effect
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.datasets.shared_datasets import saved_noises
from voiceprobe.probes.datasets.speaker_attribution import bundled_rivals, second_speaker_of
from voiceprobe.probes.datasets.workspace import upload_name
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.quota import charge
from voiceprobe.probes.runtime.visitors import is_shared

_NOBODY, _OWN = "nobody", "own"
_BOX_PX = 150
_WIDTH_PX = 500
_SLIDER_REACH_DB = 20.0


@dataclass(frozen=True)
class Scene:
    """What a condition holds beyond its first noise."""

    layers: tuple[NoiseLayer, ...] = ()
    effects: tuple[Effect, ...] = ()
    second_speaker: SecondSpeaker | None = None

    @classmethod
    def of(cls, condition: Condition) -> "Scene":
        """As near as the controls come: they hold each noise once."""
        layers = {layer.source: layer for layer in condition.noise[1:]}
        return cls(tuple(layers.values()), condition.effects, condition.second_speaker)

    def added_to(self, base: Condition) -> Condition:
        noise = (*base.noise, *self.layers) if base.noise else ()
        return replace(base, noise=noise, effects=self.effects, second_speaker=self.second_speaker)


def pick_scene(
    key: str, start: Scene, has_noise: bool | None, allows_upload: bool = False
) -> Scene:
    """A button that opens the controls, first set to `start`. Raises on a bad recording.

    Where `has_noise` is None, there are no layers to choose.
    """
    button = st.popover("Scene", help="More noises, effects and a second speaker")
    with button, st.container(width=_WIDTH_PX):
        tabs = ["Effects", "Second speaker"]
        *others, effects_tab, speaker_tab = st.tabs(
            tabs if has_noise is None else ["Layers", *tabs]
        )
        layers: tuple[NoiseLayer, ...] = ()
        for layers_tab in others:
            with layers_tab:
                layers = _pick_layers(key, start.layers, bool(has_noise))
        with effects_tab:
            effects = _pick_effects(key, start.effects)
        with speaker_tab:
            return Scene(layers, effects, _pick_speaker(key, start.second_speaker, allows_upload))


def with_level(key: str, scene: Scene) -> Scene:
    """Shows the second speaker's slider, which stays in sight while the result changes."""
    if (speaker := scene.second_speaker) is None:
        return scene
    reach_db = _SLIDER_REACH_DB if abs(speaker.level_db) <= _SLIDER_REACH_DB else MAX_LEVEL_DB
    level_db = st.slider(
        "Second speaker against the first. Further right is louder.",
        -reach_db,
        reach_db,
        speaker.level_db,
        step=1.0,
        format="%+g dB",
        **kept(f"{key}-second-level"),
    )
    return replace(scene, second_speaker=replace(speaker, level_db=level_db))


def pick_number(
    label: str,
    value: float,
    lowest: float,
    highest: float,
    step: float,
    key: str,
    width_px: int = _BOX_PX,
) -> float:
    bounds = float(lowest), float(highest)
    number: float = st.number_input(
        label, *bounds, float(value), step=step, format="%g", width=width_px, **kept(key)
    )
    return number


def _pick_layers(
    key: str, start: tuple[NoiseLayer, ...], has_noise: bool
) -> tuple[NoiseLayer, ...]:
    gains_db = {layer.source: layer.gain_db for layer in start}
    own = {str(path): name for name, path in saved_noises().items()}
    sources = st.multiselect(
        "Noises to add to the first",
        list(dict.fromkeys([*BUILT_IN_NOISES, *own, *gains_db])),
        list(gains_db),
        format_func=lambda source: own.get(source) or NoiseLayer(source).label,
        placeholder="Rain, fan, talk radio…" if has_noise else "Choose a first noise to add to",
        disabled=not has_noise,
        **kept(f"{key}-layers"),
    )
    if not (has_noise and sources):
        return ()
    layers = []
    with st.container(horizontal=True):
        for source in sources:
            name = BUILT_IN_NOISES[source].label if source in BUILT_IN_NOISES else "Recording"
            first_db, box = gains_db.get(source, 0), f"{key}-gain-{source}"
            gain_db = pick_number(
                f"{name}: gain, dB", first_db, -MAX_GAIN_DB, MAX_GAIN_DB, 3.0, box
            )
            layers.append(NoiseLayer(source, gain_db))
    return tuple(layers)


def _pick_effects(key: str, start: tuple[Effect, ...]) -> tuple[Effect, ...]:
    amounts = {effect.name: effect.amount for effect in start}
    chosen = st.multiselect(
        "What happens to the sound",
        list(EFFECTS),
        list(amounts),
        format_func=lambda name: EFFECTS[name].label,
        placeholder="Reverberation, telephone, codec…",
        **kept(f"{key}-effects"),
    )
    if not chosen:
        return ()
    effects = []
    with st.container(horizontal=True):
        for name in (name for name in EFFECTS if name in chosen):
            amount = None
            if scale := EFFECTS[name].amount:
                first, step = amounts.get(name) or scale.default, scale.step
                box = f"{key}-amount-{name}"
                amount = pick_number(scale.meaning, first, scale.lowest, scale.highest, step, box)
            effects.append(Effect(name, amount))
    return tuple(effects)


def _pick_speaker(
    key: str, start: SecondSpeaker | None, allows_upload: bool
) -> SecondSpeaker | None:
    labels = {_NOBODY: "Nobody", _OWN: "Your own recording"} | {
        BUNDLED_PREFIX + sample_id: f"“{sample.turns[0].text}” ({sample_id})"
        for sample_id, sample in bundled_rivals().items()
    }
    first = _NOBODY if start is None else start.source if start.source in labels else _OWN
    words: Callable[[str], str] = labels.__getitem__
    choice = st.selectbox(
        "Who else talks", list(labels), list(labels).index(first), words, **kept(f"{key}-second")
    )
    if choice == _NOBODY:
        return None
    same = start if choice == first else None
    source = _own_recording(key, same, allows_upload) if choice == _OWN else choice
    with st.container(horizontal=True, wrap=False):
        first_s, box = start.offset_s if start else 0, f"{key}-second-offset"
        offset_s = pick_number(
            "Starts after, seconds", first_s, -MAX_OFFSET_S, MAX_OFFSET_S, 0.5, box
        )
        call = st.text_input(
            "Their call",
            same.call or "" if same else "",
            placeholder="setFanSpeed(level=1)" if choice == _OWN else "The sample's label",
            help="What the second speaker asks for, so that obeying them can be noticed.",
            **kept(f"{key}-second-call-{choice}"),
        )
    if not source:
        caption("Nobody else speaks until you give a recording.")
        return None
    level_db = start.level_db if start else DEFAULT_LEVEL_DB
    return second_speaker_of(source, level_db, offset_s, call.strip() or None)


def _own_recording(key: str, start: SecondSpeaker | None, allows_upload: bool) -> str | Path:
    upload = None
    if allows_upload:
        upload = st.file_uploader("A recording of them", key=f"{key}-second-file")
    path = path_box(
        "Or its path on this machine" if allows_upload else "A recording on this machine",
        kind="recording",
        value=start.source if start else "",
        disabled=upload is not None,
        **kept(f"{key}-second-path"),
    )
    return _kept_upload(upload) if upload else path


def _kept_upload(upload: UploadedFile) -> Path:
    """The same path for the same upload. Raises `VoiceprobeError` if it is not audio."""
    state = st.session_state
    paths: dict[str, Path] = state.setdefault("upload_paths", {})
    if upload.file_id not in paths:
        decode_bytes(upload.getvalue(), upload.name)
        if "uploads_folder" not in state:
            state.uploads_folder = TemporaryDirectory(prefix="voiceprobe-", dir=_parent())
        name = upload_name(upload.name)
        charge(Path(state.uploads_folder.name, name), upload.size)
        path = Path(mkdtemp(dir=state.uploads_folder.name), name)
        path.write_bytes(upload.getvalue())
        paths[upload.file_id] = path
    return paths[upload.file_id]


def _parent() -> Path | None:
    """A visitor can reach nothing in the system's temporary folder."""
    if not is_shared():
        return None
    (folder := data_folder() / "tabs").mkdir(parents=True, exist_ok=True)
    return folder
