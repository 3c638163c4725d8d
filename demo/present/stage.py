"""The stage: one moment, filling the screen."""

import streamlit as st

from voiceprobe.demo.microphone.widget import aim, look_away, show_hands_free
from voiceprobe.demo.present import words
from voiceprobe.demo.present.following import follow
from voiceprobe.demo.present.remote import show_remote
from voiceprobe.demo.present.stage_html import cards_html, heading_html, message_html, speech_html
from voiceprobe.demo.widgets.markup import notice
from voiceprobe.probes.live.playlists.performance import Performance
from voiceprobe.probes.live.playlists.show import Show
from voiceprobe.tools_registry.errors import VoiceprobeError

_PLACES = ("top", "guest", "cards", "keys")


def show_stage(show: Show) -> None:
    with st.container(key="stage"):
        # Fixed places, so that the remote is not remade when a moment has other parts.
        top, guest, cards, remote = (st.container(key=f"stage-{name}") for name in _PLACES)
    performance, message = None, ""
    if not show.is_listening:
        look_away()
    if show.is_over:
        message = message_html("Thank you", show.playlist.title)
    else:
        try:
            if show.moment.live:
                with guest:
                    _invite_guest(show)
            performance = show.perform()
            top.html(heading_html(show) + _speech_html(show, performance))
        except VoiceprobeError as error:
            top.html(heading_html(show))
            message = message_html("This moment cannot be shown", str(error))
    # Before the cards, so that the audio has covered an answer by the time that it arrives.
    with remote:
        show_remote(show, performance)
    with cards:
        if message:
            st.html(message)
        else:
            _show_cards(show, is_waiting_for_guest=performance is None)


def _show_cards(show: Show, is_waiting_for_guest: bool) -> None:
    follow(
        show.cards,
        lambda cards: cards_html(show, cards, is_waiting_for_guest),
        lambda cards: is_waiting_for_guest or not any(card.is_working for card in cards),
    )


def _speech_html(show: Show, performance: Performance | None) -> str:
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
    return speech_html(who, f"“{said}”" if said else unknown, condition, snr_db)


def _invite_guest(show: Show) -> None:
    cast = show.cast
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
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
            show_hands_free(show.log, cast.tools, "stage-voice", label=cast.label, large=True)
            aim(show.log, cast.tools, cast.systems, show.condition)
        else:
            st.html('<div class="vp-stage-label">Not listening. Press L to listen again.</div>')
