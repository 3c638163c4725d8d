"""The "See the call" panel: a card for each system, filled in as it finishes."""

import time
from html import escape

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from demo.system_wording import unequal_terms_in_words
from demo.widgets.label_editor import edit_label
from demo.widgets.loading import POLL_S, show_load_error, show_loading
from demo.widgets.markup import caption, heading, notice
from demo.widgets.verdict_card import show_details, show_verdict
from probes.live.takes import Attempt, Take, TakeLog
from probes.live.warm_up import warm_up
from probes.side_by_side import differences
from probes.systems.base import System
from probes.trial import Trial

_CARDS_IN_A_ROW = 3


def show_results(log: TakeLog, take: Take, trial: Trial, systems: list[System]) -> list[Attempt]:
    top = st.container(horizontal=True, vertical_alignment="center")
    with top:
        who = f"{systems[0].spec.label}, choosing" if len(systems) == 1 else "Each chooses"
        heading("See the call", step=3, aside=f"{who} among {len(trial.sample.tools)} tools")
    cards = _card_places(systems)
    attempts = _fill_cards(log, take, trial, cards)
    if take.sample.expectation and not trial.sample.expectation:
        notice(
            "The expected call needs a tool that is not among these, so it is left out.", "neutral"
        )
    if not attempts:
        return []
    with top:
        edit_label(log, take, attempts[0].result, is_alone=len(systems) == 1)
    if terms := unequal_terms_in_words([attempt.result.system for attempt in attempts]):
        caption(terms)
    if failed := [attempt for attempt in attempts if attempt.result.status == "error"]:
        st.button("Run the failed ones again", on_click=log.forget, args=(failed,))
    with st.expander("Prompt, raw output and timings"):
        for attempt in attempts:
            heading(attempt.result.system.label)
            show_details(attempt.result)
    return attempts


def _card_places(systems: list[System]) -> dict[System, DeltaGenerator]:
    if len(systems) == 1:
        return {systems[0]: st.empty()}
    places = {}
    per_row = 2 if len(systems) == 4 else min(len(systems), _CARDS_IN_A_ROW)
    for start in range(0, len(systems), per_row):
        for system, column in zip(systems[start:], st.columns(per_row), strict=False):
            card = column.container(gap="xsmall")
            card.html(f'<div class="vp-system">{escape(system.spec.label)}</div>')
            places[system] = card.empty()
    return places


def _fill_cards(
    log: TakeLog, take: Take, trial: Trial, cards: dict[System, DeltaGenerator]
) -> list[Attempt]:
    """One system runs at a time, so that none slows another. One that is loading holds up none."""
    loads = {system: warm_up(system, trial.sample.tools, bool(trial.mixes)) for system in cards}
    done = {system: past for system in cards if (past := log.find(take, trial, system.spec))}
    # A server that hangs should not keep the local systems waiting.
    waiting = sorted(cards.keys() - done.keys(), key=lambda s: (s.spec.is_remote, s.spec.name))
    _show_done(done, cards)
    while waiting:
        ready = [system for system in waiting if loads[system].wait(0.01)]
        for system in waiting if len(cards) > 1 or not ready else ():
            with cards[system].container(gap="xsmall"):
                if system in ready:
                    st.html('<div class="vp-busy" role="progressbar"></div>')
                else:
                    show_loading(system.spec, loads[system])
        if not ready:
            time.sleep(POLL_S)
            continue
        system = ready[0]
        waiting.remove(system)
        if loads[system].error:
            with cards[system].container(gap="xsmall"):
                show_load_error(system.spec, loads[system])
        else:
            done[system] = log.attempt(take, trial, system)
            _show_done(done, cards)
    return [done[system] for system in cards if system in done]


def _show_done(done: dict[System, Attempt], cards: dict[System, DeltaGenerator]) -> None:
    """All of them again, since each new result can mark the others."""
    found = differences([attempt.result for attempt in done.values()])
    for (system, attempt), differing in zip(done.items(), found, strict=True):
        with cards[system]:
            show_verdict(attempt.result, differing, is_narrow=len(cards) > 1)
