"""The "See the call" panel: a card for each system, filled in as it finishes."""

import time
from collections.abc import Iterable
from concurrent.futures import FIRST_COMPLETED, Future, wait

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.present.devices.scene import scene_html
from voiceprobe.demo.render.elements import caption, heading, notice, row
from voiceprobe.demo.widgets.label_editor import edit_label
from voiceprobe.demo.widgets.live_probes import offer_for_misses
from voiceprobe.demo.widgets.loading import POLL_S, show_load_error, show_loading, show_wait
from voiceprobe.demo.widgets.system_picker import switch_system
from voiceprobe.demo.widgets.verdict_card import offer_details, show_verdict
from voiceprobe.probes.format import unequal_terms_in_words
from voiceprobe.probes.live.takes import Attempt, Take, TakeLog
from voiceprobe.probes.live.warm_up import WarmUp, warm_up
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.side_by_side import differences
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import Trial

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
        heading("See the call", step=3, aside=f"{who} among {len(trial.sample.tools)} tools")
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
            show_verdict(attempt.result, differing, is_narrow, attempt.dissent)
        with scene:
            log.build_on(attempt)  # Later takes go on from the scene that was shown last.
            st.html(scene_html(*log.consequence(attempt), "narrow" if is_narrow else "card"))
