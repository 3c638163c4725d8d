"""The "See the call" panel: a card for each system as it finishes, and the expected call."""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.system_picker import switch_system
from voiceprobe.demo.app.take_probes import offer_for_misses
from voiceprobe.demo.app.verdict_card import offer_details, show_verdict
from voiceprobe.demo.app.waiting import POLL_S, show_load_error, show_loading, show_wait
from voiceprobe.demo.present.devices.scene import scene_html
from voiceprobe.demo.render.elements import caption, heading, kept, notice, row
from voiceprobe.demo.render.html import HTML
from voiceprobe.probes.datasets.labels import refuse_impossible
from voiceprobe.probes.format import count_in_words, unequal_terms_in_words
from voiceprobe.probes.live.takes import Attempt, Take, TakeLog
from voiceprobe.probes.live.warm_up import WarmUp, warm_up
from voiceprobe.probes.runtime.naming import for_page
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.side_by_side import differences
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import Trial
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Registry
from voiceprobe.tools_registry.validation import validate

_CARDS_IN_A_ROW = 3
# The widths of a lone verdict and of its scene.
_SHARES = (3, 2)
# A quick system replaces its last card without a flash of progress between.
_PATIENCE_S = 1.0
_SHARED_WAIT = "Running, or waiting for its turn: visitors share the models."


def run_ahead(log: TakeLog, take: Take, trial: Trial, system: System) -> None:
    """Give a warm system a moment alone. A browser drawing on the same cores slows it."""
    loading = warm_up(system, trial.sample.tools, bool(trial.mixes))
    if loading.wait(0) and not (loading.error or system.spec.is_remote):
        wait([log.start(take, trial, system)], _PATIENCE_S)


def show_results(log: TakeLog, take: Take, trial: Trial, systems: list[System]) -> list[Attempt]:
    top = row()
    with top:
        who = f"{systems[0].spec.label}, choosing" if len(systems) == 1 else "Each chooses"
        offered = count_in_words(len(trial.sample.tools), "tool")
        heading("See the call", step=3, aside=f"{who} among {offered}")
        # Before any system runs: what is not yet drawn again stays on show, and is the last take's.
        refusal = edit_label(log, take, trial, [system.spec for system in systems])
    with st.container(key="notices-label"):
        if refusal:
            notice(f"The label was not changed. {refusal}")
    cards = _card_places(systems)
    is_answered = all(log.find(take, trial, system.spec) for system in systems)
    below = st.container() if is_answered else st.empty()
    attempts = _fill_cards(log, take, trial, cards)
    with below if is_answered else below.container():
        _show_below(log, take, trial, attempts)
    return attempts


def _show_below(log: TakeLog, take: Take, trial: Trial, attempts: list[Attempt]) -> None:
    if take.sample.expectation and not trial.sample.expectation:
        notice(
            "The expected call needs a tool that is not among these, so it is left out.", "neutral"
        )
    if not attempts:
        return
    if terms := unequal_terms_in_words([attempt.result.system for attempt in attempts]):
        caption(terms)
    offer_for_misses(take, attempts)
    if failed := [attempt for attempt in attempts if attempt.result.status == "error"]:
        st.button("Run the failed ones again", on_click=log.forget, args=(failed,))
    offer_details([attempt.result for attempt in attempts])


def _card_places(systems: list[System]) -> dict[System, DeltaGenerator]:
    if len(systems) == 1:
        return {systems[0]: st.empty()}
    places = {}
    per_row = 2 if len(systems) == 4 else min(len(systems), _CARDS_IN_A_ROW)
    for start in range(0, len(systems), per_row):
        for system, column in zip(systems[start:], st.columns(per_row), strict=False):
            card = column.container(gap="xsmall")
            card.html(PIECES.system_name(system.spec.label))
            places[system] = card.empty()
    return places


def _fill_cards(
    log: TakeLog, take: Take, trial: Trial, cards: dict[System, DeltaGenerator]
) -> list[Attempt]:
    """Local systems run one at a time, so that none slows another; then all servers at once."""
    loads = {system: warm_up(system, trial.sample.tools, bool(trial.mixes)) for system in cards}
    done = {system: past for system in cards if (past := log.find(take, trial, system.spec))}
    waiting = [system for system in cards if system not in done]
    running: dict[System, Future[Attempt]] = {}
    _show_done(log, done, cards)
    while waiting or running:
        ready = [system for system in waiting if loads[system].wait(0.01)]
        for system in ready:
            if loads[system].error:
                waiting.remove(system)
                with cards[system].container(gap="xsmall"):
                    show_load_error(system.spec, loads[system], switch_system)
        for system in _next_to_start([s for s in ready if s in waiting], running):
            waiting.remove(system)
            running[system] = log.start(take, trial, system)
        finished = wait(running.values(), _PATIENCE_S, FIRST_COMPLETED).done if running else set()
        if finished:
            for system in [system for system, run in running.items() if run in finished]:
                done[system] = running.pop(system).result()
            _show_done(log, done, cards)
        _show_pending([*waiting, *running], loads, cards)
        if waiting and not running and not finished:
            time.sleep(POLL_S)
    return [done[system] for system in cards if system in done]


def _next_to_start(ready: list[System], running: Iterable[System]) -> list[System]:
    if any(not system.spec.is_remote for system in running):
        return []
    return [system for system in ready if not system.spec.is_remote][:1] or ready


def _show_pending(
    systems: list[System], loads: dict[System, WarmUp], cards: dict[System, DeltaGenerator]
) -> None:
    for system in systems:
        with cards[system].container(gap="xsmall"):
            if loads[system].wait(0):
                show_wait(_SHARED_WAIT if is_shared() else "")
            else:
                show_loading(system.spec, loads[system])


def _show_done(
    log: TakeLog, done: dict[System, Attempt], cards: dict[System, DeltaGenerator]
) -> None:
    """All of them again, since each new result can mark the others."""
    found = differences([attempt.result for attempt in done.values()])
    for (system, attempt), differing in zip(done.items(), found, strict=True):
        is_narrow = len(cards) > 1
        with cards[system].container(gap="xsmall"):
            verdict, scene = (st.container(), st.container()) if is_narrow else st.columns(_SHARES)
        with verdict:
            show_verdict(attempt.result, differing, is_narrow, attempt.dissent, attempt.number)
        with scene:
            log.build_on(attempt)  # Later takes go on from the scene that was shown last.
            st.html(scene_html(*log.consequence(attempt), "narrow" if is_narrow else "card"))


def edit_label(log: TakeLog, take: Take, trial: Trial, systems: Sequence[SystemSpec]) -> str | None:
    """It needs no answer yet. Gives why the last edit was refused, as the popover may be shut."""
    state, tools, expected = st.session_state, trial.sample.tools, take.sample.expectation
    label, rival = (expected.to_text(), expected.rival) if expected else ("", None)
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
        st.caption(
            'A value may also be `contains("not coming")`, `pattern("AB[0-9]+")`, '
            '`about(21, within=0.5)`, `any_order("eggs", "bread")` or '
            '`date("tomorrow", from="2026-03-05")`. Write `ask` if it should ask a question.',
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
            st.container(width=520).html(HTML.notice(for_page(refusal), "doubtful"))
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
        label = label.on_date(take.sample.context.date)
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
