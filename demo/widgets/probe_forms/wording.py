"""The options of the wording probe."""

import streamlit as st

from voiceprobe.demo.findings.wording import VARIANT_NAMES
from voiceprobe.demo.widgets.condition_form import pick_condition
from voiceprobe.demo.widgets.probe_forms.setup import Setup, Work
from voiceprobe.demo.widgets.probe_forms.take_words import subject_with_words
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.tts import find_piper
from voiceprobe.probes.suite.wording.probe import probe
from voiceprobe.tools_registry.errors import VoiceprobeError

TITLE = "Wording"
ABOUT = "Add corrections, hesitations and rambling, swap in sound-alikes, or leave a value out."
NEEDS_SUBJECT = True


def form(setup: Setup) -> Work | None:
    if (dataset := subject_with_words(setup, "wording")) is None:
        return None
    kinds = st.multiselect(
        "Variants",
        list(VARIANT_NAMES),
        list(VARIANT_NAMES),
        format_func=VARIANT_NAMES.__getitem__,
        key="wording-variants",
        persist_state="session",
        help="A value is left out only if it is required, or marked so on the Tools page.",
    )
    if st.toggle(
        "Send as text",
        key="wording-as-text",
        persist_state="session",
        help="Nothing is spoken. Needs no Piper.",
    ):
        condition = Condition(seed=setup.seed, as_text=True)
    else:
        find_piper()
        condition = pick_condition("wording", setup.seed)
    if not kinds:
        raise VoiceprobeError("Choose at least one kind of variant.")
    return lambda out, progress: probe(
        dataset, setup.systems, condition, kinds=kinds, out=out, progress=progress
    )
