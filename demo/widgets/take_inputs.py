"""The "Say it" panel: six ways to make a take."""

from collections.abc import Callable

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.microphone.widget import show_hands_free
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    keeping_error,
    kept,
    notice,
    row,
    unlabelled,
)
from voiceprobe.demo.widgets.registry_picker import ToolChoice
from voiceprobe.demo.widgets.sample_picker import pick_sample, samples_for
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.datasets.sample import Sample, spoken_sample, typed_sample
from voiceprobe.probes.live.endpointer import listen_once
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.expectations import Expectation

_CARD_TIERS = ("parametric", "direct", "multi_intent")
_WAIT_FOR_SPEECH_S = 8


def show_inputs(log: TakeLog, tools: ToolChoice) -> None:
    ways: dict[str, Callable[[TakeLog, ToolChoice], None]] = {
        "Hands-free": _hands_free,
        "Speak": _speak,
        "Sample": pick_sample,
        "Upload": _upload,
        "Type": _type,
    }
    if not is_shared():
        ways["Host mic"] = _host_microphone
    heading("Say it", step=1)
    st.session_state.setdefault("way", "Hands-free")
    way = st.segmented_control(
        "Input",
        list(ways),
        required=True,
        on_change=_clear_error,
        width="stretch",
        **unlabelled("way"),
    )
    ways[way or "Hands-free"](log, tools)
    if error := st.session_state.get("input_error"):
        notice(error)


def _hands_free(log: TakeLog, tools: ToolChoice) -> None:
    microphone = st.container()
    card = _prompt_card(log, tools, is_open_microphone=True)
    with microphone:
        show_hands_free(log, tools.registry, "hands_free", label=_expectation(log, card))


def _speak(log: TakeLog, tools: ToolChoice) -> None:
    card = _prompt_card(log, tools)
    # Another card ends a recording under way, which was a reading of the last one.
    key = f"recording-{st.session_state.get('card_number', 0)}-{tools.is_bundled}-{tools.domain}"
    st.audio_input(
        "Record a command",
        key=key,
        on_change=_take_from_file,
        args=(log, tools, key, card),
        label_visibility="collapsed",
    )


def _upload(log: TakeLog, tools: ToolChoice) -> None:
    st.file_uploader(
        "WAV, FLAC, MP3, Ogg, Opus, M4A or WebM, up to 15 minutes",
        key="upload",
        on_change=_take_from_file,
        args=(log, tools, "upload", None),
    )


def _type(log: TakeLog, tools: ToolChoice) -> None:
    def add_take() -> None:
        with keeping_error("input_error"):
            sample = typed_sample(st.session_state.typed, tools.registry, _expectation(log, None))
            log.add(sample, "Typed")

    with st.form("type", border=False), st.container(horizontal=True):
        st.text_input(
            "Type a command",
            key="typed",
            placeholder="Type a command",
            label_visibility="collapsed",
        )
        st.form_submit_button("Send", on_click=add_take, type="primary")
    caption("Typed words skip the recogniser and the noise.")


def _host_microphone(log: TakeLog, tools: ToolChoice) -> None:
    card = _prompt_card(log, tools)
    with row():
        is_pressed = st.button("Listen", icon=":material/hearing:", type="primary")
        status = st.empty()

    def announce() -> None:
        status.markdown("**Listening. Speak now.**")

    if is_pressed:
        with keeping_error("input_error"):
            clip = listen_once(_WAIT_FOR_SPEECH_S, announce)
            _add_spoken(log, tools, clip, "This machine's microphone", card)
        st.rerun()  # The card above was drawn for the take that has now been made.
    with status:
        caption("Uses the microphone of the machine that runs voiceprobe.")


def _prompt_card(
    log: TakeLog, tools: ToolChoice, is_open_microphone: bool = False
) -> Sample | None:
    """A sentence to read out, whose expected call is known. None unless its switch is on."""
    cards = [card for tier in _CARD_TIERS for card in samples_for(tools, tier)]
    if not cards:
        caption("Say anything. You can add the expected call afterwards.")
        return None
    state = st.session_state
    card = cards[state.setdefault("card_number", 0) % len(cards)]
    switch, offer = "reads_card", "Score against this card"
    # A follow-up is other words than the card's, and an open microphone hears whatever comes next.
    if is_open_microphone or (log.follows_up and log.current):
        switch, offer = "reads_card_once", "Score my next words against it"
        if state.get("takes_at_card") != log.takes_made:
            state[switch] = False
        state.takes_at_card = log.takes_made
    is_on = state.setdefault(switch, switch == "reads_card")
    label = "Read this out" if is_on else "Say anything, such as"
    st.html(PIECES.card_to_read(label, card.turns[-1].text or ""))
    with st.container(
        horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"
    ):
        st.toggle(offer, **kept(switch))
        st.button(
            "Another card",
            icon=":material/refresh:",
            type="tertiary",
            on_click=state.update,
            kwargs={"card_number": state.card_number + 1},
        )
    return card if is_on else None


def _take_from_file(log: TakeLog, tools: ToolChoice, key: str, card: Sample | None) -> None:
    with keeping_error("input_error"):
        if (file := st.session_state[key]) is not None:
            name = file.name if key == "upload" else "The recording"
            origin = file.name if key == "upload" else "Your voice"
            _add_spoken(log, tools, decode_bytes(file.getvalue(), name), origin, card)


def _add_spoken(
    log: TakeLog, tools: ToolChoice, clip: Clip, origin: str, card: Sample | None
) -> None:
    log.add(spoken_sample([clip], tools.registry, _expectation(log, card)), origin)


def _expectation(log: TakeLog, card: Sample | None) -> Expectation | None:
    if card:
        return card.expectation
    keeps_label = log.current and st.session_state.get("keeps_label")
    return log.current.sample.expectation if log.current and keeps_label else None


def _clear_error() -> None:
    st.session_state.input_error = None
