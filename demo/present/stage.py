"""The stage: one moment filling the screen, with a card for each system, and the remote."""

import base64
import time
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from typing import TypeVar

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app.microphone.widget import aim, look_away, show_hands_free
from voiceprobe.demo.present import words
from voiceprobe.demo.present.devices.scene import idle_scene_html, scene_html
from voiceprobe.demo.render.elements import notice, row
from voiceprobe.demo.templates import Macros
from voiceprobe.probes.devices import Device
from voiceprobe.probes.format import Badge, reply_in_words
from voiceprobe.probes.live.playlists.performance import Card, Performance
from voiceprobe.probes.live.playlists.show import (
    FAINTEST_SNR_DB,
    LOUDEST_SNR_DB,
    NOISE_STEP_DB,
    Show,
)
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.naming import for_page
from voiceprobe.tools_registry.errors import VoiceprobeError

_HTML = Macros("present/stage.html")
_PLACES = ("top", "guest", "cards", "keys")

_REMOTE_KEY = "stage-remote"

State = TypeVar("State")

_FIRST_LOOK_S = 0.2
_POLL_S = 0.05


def show_stage(show: Show) -> None:
    with st.container(key="stage"):
        # Fixed places, so that the remote is not remade when a moment has other parts.
        top, guest, cards, remote = (st.container(key=f"stage-{name}") for name in _PLACES)
    performance, message = None, ""
    if not show.is_listening:
        look_away()
    if show.is_over:
        message = _HTML.message("Thank you", show.playlist.title)
    else:
        try:
            if show.moment.live:
                with guest:
                    _invite_guest(show)
            performance = show.perform()
            top.html(_HTML.heading(show) + _speech_html(show, performance))
        except VoiceprobeError as error:
            top.html(_HTML.heading(show))
            message = _HTML.message("This moment cannot be shown", for_page(str(error)))
    # Before the cards, so that the audio has covered an answer by the time that it arrives.
    with remote:
        _show_remote(show, performance)
    with cards:
        if message:
            st.html(message)
        else:
            _show_cards(show, is_waiting_for_guest=performance is None)


def _show_cards(show: Show, is_waiting_for_guest: bool) -> None:
    follow(
        show.cards,
        lambda cards: _cards_html(show, cards, is_waiting_for_guest),
        lambda cards: is_waiting_for_guest or not any(card.is_working for card in cards),
    )


def _speech_html(show: Show, performance: Performance | None) -> Markup:
    live, sample = show.moment.live, performance.take.sample if performance else None
    said = sample.turns[-1].text if sample else None
    if live and sample and not sample.has_audio:
        who = "Typed, so no noise reaches it"
    elif live:
        who, said = ("Your turn. Say" if live.prompt else "Your turn"), live.prompt
    else:
        who = words.speaker_in_words(sample) if sample else ""
    unknown = "Say any command." if live else "Its words are not written down."
    condition = performance.trial.condition if performance else show.condition
    snr_db = show.snr_db if condition.cabin else condition.snr_db
    return _HTML.speech(
        who,
        f"“{said}”" if said else unknown,
        words.noise_name(condition),
        words.noise_level(condition, snr_db),
        _bars_lit(snr_db),
        bars=_bars_lit(LOUDEST_SNR_DB),
    )


def _invite_guest(show: Show) -> None:
    cast = show.cast
    with row(wrap=False):
        microphone = st.container(key="stage-microphone")
        with (
            st.container(key="stage-typing", width=380),
            st.form("stage-form", border=False, clear_on_submit=True),
            st.container(horizontal=True, wrap=False),
        ):
            typed = st.text_input(
                "Or type it", placeholder="Or type it", label_visibility="collapsed"
            )
            is_sent = st.form_submit_button("Send")
    if is_sent:
        try:
            show.type_in(typed)
        except VoiceprobeError as error:
            notice(str(error))
    with microphone:
        if show.is_listening:
            show_hands_free(
                show.log,
                cast.tools,
                "stage-voice",
                label=cast.label,
                large=True,
                switch_on=show.listen_cue,
            )
            aim(show.log, cast.tools, cast.systems, show.condition)
        else:
            st.html('<div class="vp-stage-label">Not listening. Press L to listen again.</div>')


def _cards_html(show: Show, cards: Sequence[Card], is_waiting_for_guest: bool) -> Markup:
    shown = [_card_html(card, show.device, is_waiting_for_guest) for card in cards]
    return _HTML.cards(show.index + 1, shown)


def _card_html(card: Card, device: Device, is_waiting_for_guest: bool) -> Markup:
    """An answer lies over the waiting picture, and the page uncovers it when the audio ends."""
    idle = idle_scene_html(card.before, (card.did and card.did.device) or device, "stage")
    word, why = ("Ready", "Waiting for a command.") if is_waiting_for_guest else _waiting(card)
    layers, total_ms = _HTML.layer("waiting", Badge(word, "…", "neutral"), why, idle), None
    if result := card.result:
        why, scene = words.verdict_reason(result), idle
        if result.status == "error":
            why += _way_on(card)
        elif card.did:
            scene = scene_html(card.did, card.asked, "stage")
        layers += _HTML.layer("answer", words.verdict_badge(result), why, scene, *_heard(result))
        total_ms = None if result.overlapped else result.prediction.timing_ms.get("total")
    rehearsed_on = words.date_in_words(card.recorded) if card.recorded else ""
    about = words.system_in_words(card.system)
    return _HTML.system_card(card, about, total_ms, rehearsed_on, layers)


def _waiting(card: Card) -> tuple[str, str]:
    if card.is_late:
        return "No answer yet", f"This is taking a while.{_way_on(card)}"
    return "Starting up" if card.is_loading else "Listening", ""


def _way_on(card: Card) -> str:
    if card.has_recording:
        return " Press P for its answer in rehearsal."
    return " Press A to try again." if card.result else ""


def _heard(result: Result) -> tuple[str, str | None]:
    """A model that hears the audio itself has no transcript, and may have a reply."""
    if not result.prediction.transcript and not result.calls and result.status == "ok":
        return "It replied", reply_in_words(result)
    return "It heard", result.prediction.transcript


def _bars_lit(snr_db: float | None) -> int:
    return 0 if snr_db is None else max(round((FAINTEST_SNR_DB - snr_db) / NOISE_STEP_DB) + 1, 1)


def _show_remote(show: Show, performance: Performance | None) -> None:
    commands: dict[str, Callable[[], None]] = {
        "next": lambda: show.step(1),
        "back": lambda: show.step(-1),
        "louder": lambda: show.turn_noise(1),
        "quieter": lambda: show.turn_noise(-1),
        "again": show.play_again,
        "recorded": show.play_recorded,
        "listen": show.listen_again,
        "reset": show.reset,
        "leave": lambda: _leave(show),
    }

    def obey() -> None:
        if command := commands.get(st.session_state[_REMOTE_KEY].get("command")):
            command()

    mixes = performance.trial.mixes if performance else ()
    remote = st.components.v2.component("stage_remote", js=_remote_script(), isolate_styles=False)
    remote(
        key=_REMOTE_KEY,
        data={
            "cue": show.cue,
            "clips": [base64.b64encode(mixed.clip.to_wav_bytes()).decode() for mixed in mixes],
            "plays": show.is_audible,
        },
        on_command_change=obey,
    )


def _leave(show: Show) -> None:
    show.close()
    look_away()
    st.session_state.show = None


@cache
def _remote_script() -> str:
    return files(__package__).joinpath("remote.js").read_text("utf-8")


def follow(
    look: Callable[[], State], html: Callable[[State], str], is_final: Callable[[State], bool]
) -> None:
    """Draws what `look` gives whenever that changes. The page reruns once it is final.

    Waiting in the page's own run would leave the page before on screen, and a rerun for each look
    would slow the model with Streamlit's garbage collection. So one fragment run does the waiting.
    """
    first = look()
    is_working = not is_final(first)
    has_been_drawn = False

    @st.fragment(run_every=_FIRST_LOOK_S if is_working else None)
    def draw() -> None:
        nonlocal has_been_drawn
        place, drawn = st.empty(), first
        place.html(html(drawn))
        while has_been_drawn and is_working:
            if is_final(now := look()):
                st.rerun()
            if now != drawn:
                place.html(html(drawn := now))
            time.sleep(_POLL_S)
            # Reading the session's state is where Streamlit lets a key or a click end this run.
            st.session_state.get("show")
        has_been_drawn = True

    draw()
