"""The options of the voices probe."""

import streamlit as st

from voiceprobe.demo.widgets.condition_form import pick_condition
from voiceprobe.demo.widgets.probe_forms.setup import Setup, Work
from voiceprobe.demo.widgets.probe_forms.take_words import subject_with_words
from voiceprobe.probes.audio.tts import VOICES, find_piper
from voiceprobe.probes.suite import voices
from voiceprobe.probes.suite.spoken_copies import Synthesis
from voiceprobe.tools_registry.errors import VoiceprobeError

TITLE = "Voices"
ABOUT = "Try a command in many voices, with human and synthetic ones counted apart."
NEEDS_SUBJECT = True


def form(setup: Setup) -> Work | None:
    if (dataset := subject_with_words(setup, "voices")) is None:
        return None
    synthesis, rates = Synthesis(), []
    if not voices.has_speakers(dataset) or st.toggle(
        "Add synthetic voices", key="voices-add", persist_state="session"
    ):
        find_piper()
        chosen = st.multiselect(
            "Synthetic voices", VOICES, VOICES, key="voices-voices", persist_state="session"
        )
        rates = st.multiselect(
            "Speaking rates",
            sorted({0.6, *voices.RATES, 1.5}),
            voices.RATES,
            format_func="{:g}\N{MULTIPLICATION SIGN}".format,
            key="voices-rates",
            persist_state="session",
        )
        if not (chosen and rates):
            raise VoiceprobeError("Choose at least one voice and one rate.")
        synthesis = Synthesis(tuple(chosen))
    condition = pick_condition("voices", setup.seed)
    return lambda out, progress: voices.probe(
        dataset,
        setup.systems,
        condition,
        synthesis=synthesis,
        rates=rates,
        out=out,
        progress=progress,
    )
