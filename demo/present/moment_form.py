"""Editing one moment."""

from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import streamlit as st

from voiceprobe.demo.present import words
from voiceprobe.demo.present.playlist_files import change
from voiceprobe.demo.widgets.markup import caption, heading, notice
from voiceprobe.demo.widgets.noise_controls import NO_NOISE
from voiceprobe.demo.widgets.path_boxes import files_on_offer, path_box
from voiceprobe.demo.widgets.system_picker import system_labels
from voiceprobe.demo.widgets.system_settings import known_systems
from voiceprobe.probes.audio.condition import DEFAULT_SNR_DB, Condition, layers_named
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.datasets.opening import BUNDLED_NAME
from voiceprobe.probes.datasets.shared_datasets import offered_tools
from voiceprobe.probes.format import sample_in_words
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.library import with_uploads_kept
from voiceprobe.probes.live.playlists.playlist import (
    CAPTION_CHARACTERS,
    MOST_SYSTEMS,
    LivePrompt,
    Moment,
    SampleSource,
    SystemChoice,
    checked_moment,
)
from voiceprobe.probes.runs.hashes import anchored, source_setting
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.tools_registry.bundled import DOMAIN_LABELS
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

_SAMPLE, _GUEST = "A sample", "A guest, live"
_AS_IT_IS = "as-it-is"
_MOST_SAMPLES_OFFERED = 2000
_NEW_MOMENT = Moment(
    sample=SampleSource(sample_id="parametric/01"), systems=(SystemChoice(name=DEFAULT_SYSTEM),)
)
_numbers = count()


@dataclass(frozen=True)
class Form:
    index: int
    moment: Moment
    """As it was when the form opened."""
    casting: Casting
    key: str


def open_form(index: int, moment: Moment | None) -> None:
    casting, key = Casting(known_systems()), f"moment-{next(_numbers)}"
    st.session_state.moment_form = Form(index, moment or _NEW_MOMENT, casting, key)


def show_form(form: Form) -> None:
    moment, key = form.moment, form.key
    heading(f"Moment {form.index + 1}")
    fields: dict[str, Any] = {
        "caption": st.text_input(
            "Caption",
            moment.caption,
            max_chars=CAPTION_CHARACTERS,
            placeholder="Set the scene. The verdict is worked out live.",
            key=f"{key}-caption",
        )
    }
    speaker = st.segmented_control(
        "Who speaks",
        [_SAMPLE, _GUEST],
        default=_GUEST if moment.live else _SAMPLE,
        required=True,
        key=f"{key}-speaker",
    )
    fields |= {"live": _prompt(form)} if speaker == _GUEST else {"sample": _sample(form)}
    noise, snr_db = _noise(form)
    fields |= {"systems": _systems(form), "tools": _tools(form)}
    fields["follows_up"] = st.checkbox(
        "It follows up the moment before, as one conversation",
        moment.follows_up,
        key=f"{key}-follows",
        disabled=form.index == 0,
    )
    with st.container(horizontal=True):
        is_kept = st.button("Keep this moment", icon=":material/check:", type="primary")
        st.button("Cancel", on_click=st.session_state.update, kwargs={"moment_form": None})
    if is_kept:
        try:
            condition = _condition(moment.condition, noise, snr_db)
            uploads = st.session_state.get("upload_paths", {}).values()
            condition = with_uploads_kept(condition, uploads)
            edited = checked_moment(fields | {"condition": condition})
            form.casting.cast(edited)
        except VoiceprobeError as error:
            notice(str(error))
        else:
            change(lambda playlist: playlist.with_moment(form.index, edited))
            st.rerun()


def _prompt(form: Form) -> dict[str, str]:
    live = form.moment.live or LivePrompt()
    prompt = st.text_input(
        "What the guest is asked to say",
        live.prompt,
        max_chars=CAPTION_CHARACTERS,
        placeholder="Anything",
        key=f"{form.key}-prompt",
    )
    expect = st.text_input(
        "The expected call, if there is one",
        live.expect,
        placeholder="setFanSpeed(level=3)",
        key=f"{form.key}-expect",
    )
    return {"prompt": prompt, "expect": expect}


def _sample(form: Form) -> dict[str, str]:
    was = form.moment.sample
    others = "if not the bundled one" if is_shared() else "bundled, a path, or hf://owner/name"
    start = was.dataset if was else BUNDLED_NAME
    typed = path_box(f"Data set: {others}", f"{form.key}-dataset", "data set", start)
    source = source_setting(typed) if typed else BUNDLED_NAME
    try:
        samples = form.casting.dataset(source).samples
    except VoiceprobeError as error:
        notice(str(error))
        samples = ()
    labels = {
        sample.sample_id: f"{sample_in_words(sample)} · {sample.sample_id}"
        for position, sample in enumerate(samples)
        if position < _MOST_SAMPLES_OFFERED or (was and sample.sample_id == was.sample_id)
    }
    ids, is_cut = list(labels), len(labels) < len(samples)
    sample_id = st.selectbox(
        "Sample",
        ids,
        ids.index(was.sample_id) if was and was.sample_id in labels else 0,
        format_func=lambda name: labels.get(name, name),
        accept_new_options=is_cut,
        key=f"{form.key}-sample-{source}",
    )
    if is_cut:
        caption(f"The first {_MOST_SAMPLES_OFFERED:,} are listed. Type the id of any other.")
    return {"dataset": source, "sample_id": sample_id or ""}


def _noise(form: Form) -> tuple[str, float]:
    was = form.moment.condition
    labels = {NO_NOISE: "No added noise"}
    labels |= {name: f"{kind.label} (synthetic)" for name, kind in BUILT_IN_NOISES.items()}
    labels |= {name: name for name in files_on_offer("sound")}
    start = was.noise[0].source if was.noise else NO_NOISE
    if was.as_text or start not in labels or len(was.noise) > 1:
        start, labels[_AS_IT_IS] = _AS_IT_IS, words.noise_name(was)
    left, right = st.columns([3, 2])
    noise = left.selectbox(
        "Noise" if is_shared() else "Noise, or type a recording's path",
        list(labels),
        list(labels).index(start),
        format_func=lambda name: labels.get(name, name),
        accept_new_options=not is_shared(),
        key=f"{form.key}-noise",
    )
    snr_db = right.number_input(
        "Voice over noise (dB)",
        float(MIN_SNR_DB),
        float(MAX_SNR_DB),
        DEFAULT_SNR_DB if was.snr_db is None else was.snr_db,
        step=5.0,
        format="%g",
        key=f"{form.key}-snr",
        disabled=noise == NO_NOISE or (noise == _AS_IT_IS and was.cabin is not None),
    )
    if was.has_scene:
        caption(f"It keeps: {replace(was, noise=(), snr_db=None).label}.")
    return noise or NO_NOISE, snr_db


def _condition(was: Condition, noise: str, snr_db: float) -> Condition:
    """What the form has no control for stays as it was."""
    if noise == _AS_IT_IS:
        return replace(was, snr_db=snr_db) if was.noise and not was.cabin else was
    layers = () if noise == NO_NOISE else anchored(Condition(layers_named(noise))).noise
    return replace(was, noise=layers, snr_db=snr_db if layers else None, as_text=False)


def _systems(form: Form) -> list[SystemChoice]:
    known, offered = known_systems(), {}
    for name, label in system_labels(known).items():
        offered[label] = SystemChoice(name=name)
        if known[name].aids.switched_on:
            offered[f"{label} with aids off"] = SystemChoice(name=name, plain=True)
    offered |= {c.label: c for c in form.moment.systems if c not in offered.values()}
    labels = {choice: label for label, choice in offered.items()}
    chosen = st.multiselect(
        f"Systems, up to {MOST_SYSTEMS}",
        list(offered),
        [labels[choice] for choice in form.moment.systems],
        max_selections=MOST_SYSTEMS,
        key=f"{form.key}-systems",
    )
    return [offered[label] for label in chosen]


def _tools(form: Form) -> str:
    labels = {"": "All the bundled tools", **DOMAIN_LABELS}
    labels |= {name: name for name in offered_tools()}
    typing = "" if is_shared() else ", or type a file's path"
    names = list(dict.fromkeys([*labels, form.moment.tools]))
    tools = st.selectbox(
        f"Tools{typing}. A data set's own come first.",
        names,
        names.index(form.moment.tools),
        format_func=lambda name: labels.get(name, name),
        accept_new_options=not is_shared(),
        key=f"{form.key}-tools",
    )
    return tools or "" if tools in labels or is_shared() else source_setting(tools or "")
