"""Small pieces of HTML. Streamlit's own messages render Markdown, so users' text goes here."""

import re
import threading
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from voiceprobe.demo.findings.markup import chip_html as chip_html
from voiceprobe.probes.format import Tone
from voiceprobe.probes.runtime.progress import Progress


def heading(title: str, step: int | None = None, aside: str = "") -> None:
    number = f'<span class="vp-step">{step}</span>' if step else ""
    st.html(f'<div class="vp-heading">{number}{escape(title)}<small>{escape(aside)}</small></div>')


def caption(text: str) -> None:
    st.html(f'<div class="vp-muted">{escape(text)}</div>')


def notice(text: str, tone: Tone = "bad") -> None:
    st.html(notice_html(text, tone))


def label_words(text: str) -> str:
    """Its letters and digits alone. Even a hidden label is Markdown, and would fetch an image."""
    return " ".join(re.findall(r"[^\W_]+", text))


def progress_in(place: DeltaGenerator) -> Progress:
    """Reports of a short wait, shown in an `st.empty()`."""
    script = threading.current_thread()

    def report(step: str, fraction: float | None = None, /) -> None:
        # A download's own threads may not draw.
        if threading.current_thread() is script:
            done = "" if fraction is None else f" {fraction:.0%}"
            place.html(f'<div class="vp-muted">{escape(step)}…{done}</div>')

    return report


def notice_html(text: str, tone: Tone) -> str:
    role = "alert" if tone == "bad" else "note"
    return f'<div class="vp-notice vp-{tone}" role="{role}">{escape(text)}</div>'


def quote_html(text: str) -> str:
    size = " vp-long" if len(text) > 110 else ""
    return f'<div class="vp-quote{size}">“{escape(text)}”</div>'
