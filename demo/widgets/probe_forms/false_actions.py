"""The options of the false-actions probe."""

import streamlit as st

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.findings.false_actions_wording import KIND_NAMES
from voiceprobe.demo.widgets.markup import caption
from voiceprobe.demo.widgets.path_boxes import path_box
from voiceprobe.demo.widgets.probe_forms.setup import Setup, Work
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.suite.false_actions import Plan, open_chatter, probe
from voiceprobe.probes.suite.false_actions.plan import COMMANDS, DEFAULT_TRIALS, KINDS, MAX_TRIALS

TITLE = "False actions"
ABOUT = "Feed silence, noise and talk that asks for nothing, and count what it does anyway."
NEEDS_SUBJECT = False


def form(setup: Setup) -> Work | None:
    caption(f"With the {count_in_words(len(setup.tools), 'tool')} chosen on the Live page.")
    kinds = st.multiselect(
        "What to feed",
        KINDS,
        KINDS,
        format_func=KIND_NAMES.__getitem__,
        key="false_actions_kinds",
        persist_state="session",
    )
    trials = st.number_input(
        "Trials of each kind",
        1,
        MAX_TRIALS,
        DEFAULT_TRIALS,
        key="false_actions_trials",
        persist_state="session",
    )
    as_text = st.toggle(
        "Send sentences as text",
        key="false_actions_as_text",
        persist_state="session",
        help="Quicker, and needs no Piper. Text has no gate and no hours.",
    )
    with st.expander("Your own recordings"):
        noise = _path("Noise", "noise", "A file or a folder", "noise" in kinds)
        talk = _path(
            "Talk that asks for nothing", "chatter", "A folder or a data set", "chatter" in kinds
        )
        real = _path("Real commands", "commands", "A data set with labels", COMMANDS in kinds)
    noises = (noise,) if noise else ()
    chatter = open_chatter(talk, setup.tools) if talk else None
    plan = Plan(tuple(kinds), trials, setup.seed, noises, chatter, as_text)
    return lambda out, progress: probe(
        open_dataset(real, setup.tools, None, progress) if real else None,
        setup.systems,
        plan,
        tools=setup.tools,
        out=out,
        progress=progress,
    )


def _path(label: str, key: str, example: str, is_used: bool) -> str:
    typed = path_box(
        label,
        f"false_actions_{key}",
        "any",
        placeholder=example,
        disabled=not is_used,
        persist_state="session",
    )
    return typed if is_used else ""
