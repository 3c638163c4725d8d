"""Setting up a conversation: the script, the systems, the mode and the noise."""

from functools import partial
from pathlib import Path

import streamlit as st

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.findings.turn_wording import MODE_WORDS
from voiceprobe.demo.widgets.condition_form import pick_condition
from voiceprobe.demo.widgets.dataset_chooser import choose_dataset, show_notes
from voiceprobe.demo.widgets.markup import caption, heading, notice
from voiceprobe.demo.widgets.run_choices import note_edits, pick_run_systems, start_button
from voiceprobe.probes.datasets.readers.audio_arena import AS_PUBLISHED, Variant
from voiceprobe.probes.datasets.sample import conversations_in
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.hashes import rows_hash
from voiceprobe.probes.suite.conversation.running import (
    MODES,
    conversation_warnings,
    converse,
    open_conversations,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

_KEY = "converse"


def show_form() -> Path | None:
    """The run's folder, if one was started just now."""
    heading("Choose the script", step=1)
    if (opened := choose_dataset(f"{_KEY}-set", default="")) is None:
        caption("Give the folder of an Audio Arena set, such as assistant-bench.")
        return None
    variant = _pick_variant()
    heading("Choose the test", step=2)
    systems = pick_run_systems(_KEY, label_visibility="collapsed")
    note_edits(systems)
    mode = st.segmented_control(
        "Mode",
        MODES,
        format_func=str.capitalize,
        default=MODES[0],
        required=True,
        key=f"{_KEY}-mode",
        persist_state="session",
        label_visibility="collapsed",
    )
    caption(MODE_WORDS[mode])
    limit = st.number_input(
        "First turns only",
        min_value=1,
        value=None,
        placeholder="All turns",
        key=f"{_KEY}-limit",
        persist_state="session",
    )
    try:
        condition, dataset = pick_condition(_KEY, seed=0), opened.index.dataset
        if variant != AS_PUBLISHED:
            dataset = open_conversations(opened.source, variant=variant)
        count = sum(len(turns[:limit]) for turns in conversations_in(dataset))
        show_notes(conversation_warnings(dataset, systems, condition.as_text))
    except VoiceprobeError as error:
        notice(str(error), "doubtful")
        return None
    if not start_button(_KEY, f"Start: {count_in_words(count, 'turn')}", disabled=not systems):
        return None
    out = new_run_path()
    run = partial(converse, dataset, systems, condition, mode=mode, limit=limit, out=out)
    title = f"{Path(opened.source).name} with {', '.join(s.spec.name for s in systems)}"
    specs = [system.spec for system in systems]
    order = opened.source, rows_hash(dataset.samples), variant, limit, specs, condition, mode
    return start_job(title, out, lambda progress: run(progress=progress), order).folder


def _pick_variant() -> Variant:
    with st.popover("Preamble and voice", icon=":material/tune:"), st.container(width=380):
        preamble = st.text_area(
            "The system prompt's opening, with today's date",
            placeholder="The set's own",
            key=f"{_KEY}-preamble",
            persist_state="session",
        )
        speaker = st.text_input(
            "A human speaker's folder, such as person1",
            placeholder="The synthetic voice",
            key=f"{_KEY}-speaker",
            persist_state="session",
        )
        is_audio_only = st.checkbox(
            "The audio-only turns", key=f"{_KEY}-audio-only", persist_state="session"
        )
    return Variant(speaker.strip() or None, is_audio_only, preamble.strip() or None)
