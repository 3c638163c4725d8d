"""What can be done with a take: finding its breaking point, diagnosing it, and keeping it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Literal

import streamlit as st

from voiceprobe.demo.app.condition_picker import show_condition
from voiceprobe.demo.app.export import offer_report
from voiceprobe.demo.app.fields import path_box
from voiceprobe.demo.app.open_on_live import open_on_live
from voiceprobe.demo.app.verdict_card import offer_details
from voiceprobe.demo.app.waiting import show_job
from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.save_failure import corrected, keep, misses_folder
from voiceprobe.probes.blocks import Case
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.live.takes import Attempt, Take, TakeLog, by_earlier_turns
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.suite.probe_options import MOST_SEEDS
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
        names = st.selectbox("Each system had its own conversation. Test:", list(groups))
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
            more = f"Try {_MORE_SEEDS} more stretches of the noise"
            st.button(more, on_click=probe.run, args=(_MORE_SEEDS,))
        offer_report(probe.title, blocks, f"live-{run.name}", [run])
    show_blocks(blocks, f"live-{run.name}-{probe.seeds}", partial(_open_here, run.path))


def _open_here(probed: Path, case: Case) -> None:
    """Its own cases are the take on show in other noise, so the take and the systems stay."""
    _close()
    if case.run.path != probed:
        open_on_live(case)
        return
    show_condition(case.record.condition)
    st.rerun()


def offer_keep(sample: Sample, condition: Condition, key: str) -> None:
    """One click keeps a labelled take. `key` must differ between the takes on a page."""
    label, last = str(sample.expectation or ""), sample.turns[-1]
    # A closed popover sends its old text back, so each take and label has boxes of its own.
    boxes = f"{key}-{hash((sample.sample_id, last.audio, last.text, label))}"
    with row():
        is_clicked = st.button(
            "Keep this take",
            icon=":material/bookmark_add:",
            key=f"{key}-keep",
            help="Save its audio, noise and expected call in your data set, to test it again.",
        )
        # Not a form, which would hold back what was typed from a click on "Keep this take".
        with (
            st.popover("Correct it first" if label else "Label it first", type="tertiary"),
            st.container(width=520),
        ):
            typed = st.text_input(
                'The expected call, or "none" for no call',
                label,
                key=f"{boxes}-label",
                placeholder="toolName(setting=value)",
            )
            words = st.text_input(
                "The words that were said",
                last.text or "",
                key=f"{boxes}-words",
                disabled=last.audio is None,
            )
            folder = _ask_folder(f"{boxes}-folder")
            is_submitted = st.button("Keep it like this", type="primary", key=f"{boxes}-submit")
            beside_boxes = st.container()
    outcome = f"{boxes}-{hash(condition)}-kept"
    if is_clicked or is_submitted:
        try:
            # A label with alternatives does not survive being read back from its text.
            take = corrected(sample, None if typed == label else typed, words)
            kept = keep(take, condition, Path(folder) if folder else None)
        except VoiceprobeError as error:
            st.session_state.pop(outcome, None)
            notice(str(error))
            with beside_boxes:
                caption(f"It was not kept. {error}")
            return
        st.session_state[outcome], st.session_state.misses_folder = kept, str(kept.folder)
    if shown := st.session_state.get(outcome):
        notice(str(shown), "good")
        caption("Choose that set on the Benchmark page to replay it, with the same audio.")
        if not is_shared():
            caption("This replays the set from a terminal:")
            st.code(shown.command, language=None, wrap_lines=True)


def _ask_folder(key: str) -> str:
    last = st.session_state.get("misses_folder", str(misses_folder()))
    return "" if is_shared() else path_box("The data set's folder", key, "folder", last)
