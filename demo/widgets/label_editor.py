"""Saying what a take should have done. It rescores, and runs no model."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import streamlit as st

from voiceprobe.demo.render.elements import kept
from voiceprobe.demo.render.html import HTML
from voiceprobe.probes.datasets.labels import refuse_impossible
from voiceprobe.probes.live.takes import Take, TakeLog
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import Trial
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Registry
from voiceprobe.tools_registry.validation import validate


def edit_label(log: TakeLog, take: Take, trial: Trial, systems: Sequence[SystemSpec]) -> str | None:
    """It needs no answer yet. Gives why the last edit was refused, as the popover may be shut."""
    state, tools, expected = st.session_state, trial.sample.tools, take.sample.expectation
    label, rival = str(expected or ""), expected.rival if expected else None
    # A closed popover sends its old text back, so each take and label has a box of its own.
    box = f"label-{take.number}-{hash(label)}"
    rival_box = f"withdrawn-{take.number}-{hash((label, str(rival)))}"

    refused, why = state.get("label_refusal", (None, None))
    refusal: str | None = why if refused is take else None
    title = "Change the expected call" if label else "Add the expected call"
    with st.popover(title, icon=":material/edit:", type="tertiary", key="label_editor"):
        with st.container(horizontal=True):
            st.button(
                "The model got it right" if len(systems) == 1 else "The first system got it right",
                key=f"right-{take.number}",
                on_click=_attempt,
                args=(take, lambda: _take_answer(log, take, trial, systems[0])),
            )
            st.button(
                "It should do nothing",
                key=f"nothing-{take.number}",
                on_click=_attempt,
                args=(take, lambda: _relabel(log, take, Expectation.of_calls([]), tools)),
            )
        st.text_input(
            "Or write the expected call. Empty means none is known.",
            label,
            key=box,
            placeholder="toolName(setting=value)",
            on_change=_attempt,
            args=(take, lambda: _relabel(log, take, _read(state[box], tools), tools)),
            width=520,
        )
        if expected and not expected.reply_task:
            st.text_input(
                "The call that was withdrawn, if the speaker corrected themselves",
                str(rival or ""),
                key=rival_box,
                on_change=_attempt,
                args=(take, lambda: _withdraw(log, take, state[rival_box], tools)),
                width=520,
            )
        st.checkbox("Use it for my next takes too", **kept("keeps_label"))
        if refusal:
            st.container(width=520).html(HTML.notice(refusal, "doubtful"))
    return refusal


def _attempt(take: Take, edit: Callable[[], None]) -> None:
    try:
        edit()
        st.session_state.label_refusal = None, None
    except VoiceprobeError as error:
        st.session_state.label_refusal = take, str(error)


def _read(text: str, tools: Registry) -> Expectation | None:
    return Expectation.from_text(text, tools) if text.strip() else None


def _relabel(log: TakeLog, take: Take, label: Expectation | None, tools: Registry) -> None:
    if label:
        refuse_impossible(label, tools)
        was = take.sample.expectation
        if was and not label.rival and was.rival not in label.calls:
            label = replace(label, rival=was.rival)
    log.relabel(take, label)


def _take_answer(log: TakeLog, take: Take, trial: Trial, system: SystemSpec) -> None:
    attempt = log.find(take, trial, system)
    if attempt is None or attempt.result.error is not None:
        raise VoiceprobeError(f"{system.label} has given no answer to this take.")
    _relabel(log, take, Expectation.of_calls(attempt.result.calls), trial.sample.tools)


def _withdraw(log: TakeLog, take: Take, text: str, tools: Registry) -> None:
    try:
        calls = typed.calls if (typed := _read(text, tools)) else ()
    except VoiceprobeError as error:
        raise VoiceprobeError(str(error).replace("The expected", "The withdrawn")) from None
    if len(calls) > 1:
        raise VoiceprobeError("Only one withdrawn call is kept. Write one.")
    # Its values may be ones that the tool refuses: that can be why it was withdrawn.
    for problem in validate([call.example() for call in calls], tools):
        if problem.kind == "unknown_tool":
            raise VoiceprobeError(problem.message)
    now = take.sample.expectation
    log.relabel(take, now and replace(now, rival=calls[0] if calls else None))
