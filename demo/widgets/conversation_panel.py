"""The strip above the results: follow-ups, the thread so far, and the spoken reply."""

from collections.abc import Sequence

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import caption, kept, row
from voiceprobe.demo.widgets.spoken_reply import speak_reply
from voiceprobe.probes.format import calls_in_brief, calls_in_words, reply_in_words
from voiceprobe.probes.live.conversation import EXCHANGES_KEPT, Exchange, reply_to
from voiceprobe.probes.live.takes import Attempt, TakeLog


def offer_conversation(log: TakeLog) -> DeltaGenerator:
    """Returns the place for `show_reply`."""
    with row():
        log.follows_up = st.toggle(
            "Conversation",
            help="Your next take can follow up the last, as in “make it 19”. Each system gets "
            f"what it heard and did in up to {EXCHANGES_KEPT} earlier takes.",
            **kept("follows_up"),
        )
        st.toggle("Speak the reply", **kept("speaks_reply"))
        voice = st.container(gap=None, key="reply")
        st.button(
            "Reset",
            key="reset_takes",
            icon=":material/restart_alt:",
            type="tertiary",
            on_click=log.reset,
            disabled=log.current is None,
            help="Put the car, the home and the watch back, and start a new conversation.",
        )
    return voice


def show_thread(log: TakeLog, shown: Sequence[Attempt]) -> None:
    """The earlier turns that each system was given with this take."""
    threads = [
        (each.result.system.label if len(shown) > 1 else "So far", [*map(_in_words, thread)])
        for each in shown
        if (thread := each.before.thread)
    ]
    if threads:
        st.html(PIECES.threads(threads))
    if log.current and log.current.number < log.takes_made:
        caption(f"This is take {log.current.number}, as it was. Your next take does not follow it.")


def show_reply(log: TakeLog, shown: Sequence[Attempt]) -> None:
    """Of several systems, the first one's."""
    if not (st.session_state.speaks_reply and shown and shown[0].take.number == log.takes_made):
        return
    attempt = shown[0]
    did, _ = log.consequence(attempt)
    reply = reply_to(reply_in_words(attempt.result), did)
    name = attempt.result.system.label
    speech = attempt.result.prediction.reply_audio
    if speech:
        caption(f"The speech of {name}, in its own voice.")
    elif reply is None:
        caption(f"Nothing to say: {name} made no call and no reply.")
    elif reply.is_ours:
        caption(f"Our sentence, since {name} gave no reply.")
    else:
        caption(f"The words of {name}, in our voice.")
    speak_reply(reply.text if reply else "", f"take-{attempt.take.number}", speech)


def _in_words(past: Exchange) -> tuple[str, str, str]:
    words = f"“{past.heard.text}”" if past.heard.text else "(audio)"
    return words, calls_in_words(past.answer.calls), calls_in_brief(past.answer.calls)
