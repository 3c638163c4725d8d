"""The ways from the Live page into the probes, and the dialog that shows what they find."""

from collections.abc import Sequence
from typing import Literal

import streamlit as st

from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.demo.widgets.job_progress import show_job
from voiceprobe.demo.widgets.keep_miss import offer_keep
from voiceprobe.demo.widgets.open_on_live import open_on_live
from voiceprobe.demo.widgets.report_buttons import offer_report
from voiceprobe.demo.widgets.verdict_card import offer_details
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.live.takes import Attempt, Take, TakeLog, by_earlier_turns
from voiceprobe.probes.suite.breaking_point.probe import MOST_SEEDS
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.suite.take_probes import TakeProbe, TakeProbes
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError

_Question = Literal["breaking_point", "diagnosis"]
_MORE_SEEDS = 2


def offer_breaking_point(
    take: Take | None, systems: Sequence[System], condition: Condition | None
) -> None:
    is_heard = take and take.sample.has_audio and condition and not condition.as_text
    st.button(
        "Find the breaking point",
        icon=":material/troubleshoot:",
        on_click=_ask,
        args=("breaking_point", take),
        disabled=not (is_heard and systems),
        width="stretch",
    )


def offer_for_misses(take: Take, attempts: Sequence[Attempt]) -> None:
    miss = next((attempt for attempt in attempts if attempt.is_miss), None)
    if miss is None:
        return
    is_labelled = miss.result.sample.expectation is not None
    with st.container(horizontal=True, wrap=False):
        st.button(
            "Why did it fail?",
            icon=":material/biotech:",
            type="primary",
            on_click=_ask,
            args=("diagnosis", take),
            disabled=not is_labelled,
            help=None if is_labelled else "Add the expected call first.",
        )
        with st.container(gap="xsmall"):
            offer_keep(*miss.replay, f"live-{take.number}")


def show_asked(
    log: TakeLog, take: Take, systems: Sequence[System], attempts: Sequence[Attempt]
) -> None:
    """The dialog that a button asked for. It stays until it is closed, or the take changes."""
    question, asked_of = st.session_state.get("live_question", (None, None))
    missed = [attempt for attempt in attempts if attempt.is_miss]
    if asked_of is take and question == "breaking_point" and attempts:
        _breaking_point(attempts, systems)
    elif asked_of is take and missed:
        _diagnosis(log, take, missed, systems)
    else:
        _close()


def _ask(question: _Question, take: Take) -> None:
    st.session_state.live_question = question, take


def _close() -> None:
    st.session_state.pop("live_question", None)


def _probes() -> TakeProbes:
    probes: TakeProbes = st.session_state.setdefault("take_probes", TakeProbes())
    return probes


@st.dialog("The breaking point", width="large", on_dismiss=_close)
def _breaking_point(attempts: Sequence[Attempt], systems: Sequence[System]) -> None:
    probe = _probes().breaking_point(*_subject(attempts, systems))
    _show_probe(probe, takes_seeds=True)


@st.dialog("Why it failed", width="large", on_dismiss=_close)
def _diagnosis(
    log: TakeLog, take: Take, attempts: Sequence[Attempt], systems: Sequence[System]
) -> None:
    if take.sample.turns[-1].text is None or take.has_typed_words:
        _ask_for_words(log, take)
    _show_probe(_probes().diagnosis(*_subject(attempts, systems)))
    offer_details([attempt.result for attempt in attempts])


def _subject(
    attempts: Sequence[Attempt], systems: Sequence[System]
) -> tuple[Sample, list[System], Condition]:
    """A probe gives all its systems one sample, so those with other earlier turns go apart."""
    groups = {
        ", ".join(attempt.result.system.label for attempt in group): group
        for group in by_earlier_turns(attempts)
    }
    names = next(iter(groups))
    if len(groups) > 1:
        names = st.selectbox("Each has its own earlier turns. Probe:", list(groups))
    specs = [attempt.result.system for attempt in groups[names]]
    sample, condition = groups[names][0].replay
    return sample, [system for system in systems if system.spec in specs], condition


def _ask_for_words(log: TakeLog, take: Take) -> None:
    words = st.text_input(
        "What was said? With the words, it can tell misheard from misunderstood.",
        take.sample.turns[-1].text or "",
        key=f"said-{take.number}",
        placeholder="The words that were said",
    )
    try:
        log.note_words(take, words)
    except VoiceprobeError as error:
        notice(str(error))


def _show_probe(probe: TakeProbe, takes_seeds: bool = False) -> None:
    job = probe.job
    was_active = job.is_active
    show_job(job, was_active)
    if was_active:
        return
    if (run := job.result) is None:
        st.button("Resume" if job.state == "stopped" else "Try again", on_click=probe.run)
        return
    try:
        blocks = blocks_of(run)
        has_errors = any(record.failed_to_run for record in run.records())
    except VoiceprobeError as error:
        notice(str(error))
        return
    with row():
        caption(f"Saved as the run {run.name}, without the recording.")
        if has_errors:
            st.button("Run the failed trials again", on_click=probe.run)
        if takes_seeds and probe.seeds + _MORE_SEEDS <= MOST_SEEDS:
            st.button(f"Try {_MORE_SEEDS} more seeds", on_click=probe.run, args=(_MORE_SEEDS,))
        offer_report(probe.title, blocks, f"live-{run.name}", [run])
    show_blocks(blocks, f"live-{run.name}-{probe.seeds}", open_on_live)
