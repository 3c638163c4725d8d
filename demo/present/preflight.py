"""The preflight: what is ready, what is not, and how the rehearsal went."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app.microphone.widget import check_microphone
from voiceprobe.demo.app.system_picker import known_systems
from voiceprobe.demo.app.waiting import show_load_error
from voiceprobe.demo.present import words
from voiceprobe.demo.present.stage import follow
from voiceprobe.demo.render.elements import caption, heading, notice, row
from voiceprobe.demo.render.html import HTML
from voiceprobe.demo.templates import Macros
from voiceprobe.probes.format import Badge, Tone, count_in_words
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.performance import Card
from voiceprobe.probes.live.playlists.playlist import Playlist, rehearsal_path
from voiceprobe.probes.live.playlists.preflight import Preflight, why_unanswered
from voiceprobe.probes.runtime.naming import for_page

_HTML = Macros("present/playlist.html")
_READY = Badge("Loaded", "✓", "good")
_NOT_READY = Badge("Not ready", "!", "bad")
_WAITING = Badge("Loading", "…", "neutral")


def start_preflight(playlist: Playlist) -> None:
    _leave()
    st.session_state.preflight = Preflight(playlist, Casting(known_systems()))
    st.session_state.preflight_round = st.session_state.get("preflight_round", 0) + 1


def show_preflight(preflight: Preflight) -> None:
    is_done = preflight.wait(0)
    with row():
        st.html(_HTML.title(preflight.playlist.title))
        st.button("Arrange", icon=":material/arrow_back:", on_click=_leave)
        st.button(
            "Check again",
            icon=":material/refresh:",
            on_click=start_preflight,
            args=(preflight.playlist,),
        )
        st.button(
            "Start the show" if is_done else "Start without waiting",
            icon=":material/play_arrow:",
            type="primary" if is_done else "secondary",
            on_click=_start,
            args=(preflight,),
        )
    checks, beside = st.columns([2, 1])
    with beside:
        with st.container(key="panel-preflight-microphone"):
            _show_microphone(preflight)
        with st.container(key="panel-preflight-fallback"):
            _show_fallback(preflight, is_done)
    with checks, st.container(key="panel-preflight-checks"):
        heading("Preflight", aside="This is a rehearsal. On stage, every model runs again.")
        follow(
            lambda: (preflight.wait(0), _checks_html(preflight)),
            lambda looked: looked[1],
            lambda looked: looked[0],
        )
        for spec, loading in preflight.loads.values():
            if is_done and loading.error:
                show_load_error(spec, loading)
    if not is_done and preflight.wait(0):
        st.rerun()


def _show_fallback(preflight: Preflight, is_done: bool) -> None:
    heading("If a model fails on stage")
    caption("Press P to play its answer from this rehearsal. The room sees that it is recorded.")
    if preflight.keeping_problem:
        notice(f"The rehearsal lasts only until a restart. {preflight.keeping_problem}")
    elif is_done and (path := rehearsal_path(preflight.playlist)).exists():
        caption(f"Kept in {path}")


def _checks_html(preflight: Preflight) -> str:
    rows = [HTML.notice(*_summary(preflight)), *_system_rows(preflight), *_moment_rows(preflight)]
    return _HTML.checks(rows)


def _leave() -> None:
    if preflight := st.session_state.pop("preflight", None):
        preflight.stop()


def _start(preflight: Preflight) -> None:
    preflight.stop()
    st.session_state.show = preflight.new_show()


def _show_microphone(preflight: Preflight) -> None:
    heading("Microphone")
    if not preflight.needs_microphone:
        caption("No moment is live, so it is not needed.")
        return
    check = check_microphone(f"preflight-microphone-{st.session_state.preflight_round}")
    if check is None:
        caption("Allow the microphone when the browser asks, and say a few words.")
    elif check.is_ready:
        notice(check.sentence, "good")
    else:
        notice(f"{check.sentence} The show can go on.", "doubtful")


def _system_rows(preflight: Preflight) -> Iterator[Markup]:
    for spec, loading in preflight.loads.values():
        badge = (_NOT_READY if loading.error else _READY) if loading.wait(0) else _WAITING
        done = "" if loading.fraction is None else f" {loading.fraction:.0%}"
        detail = f"{loading.step}…{done}" if badge is _WAITING else words.system_in_words(spec)
        yield _HTML.check(f"System: {spec.name}", detail, chip=HTML.chip(badge))


def _summary(preflight: Preflight) -> tuple[str, Tone]:
    is_done = preflight.wait(0)
    done, count = len(preflight.checks), len(preflight.playlist.moments)
    if not is_done:
        return f"Checking moment {min(done + 1, count)} of {count}…", "neutral"
    if preflight.faults:
        return f"{count_in_words(preflight.faults, 'moment')} could not run.", "bad"
    if done < count:
        return f"Stopped after {done} of {count} moments.", "doubtful"
    if missed := [str(n) for n, check in enumerate(preflight.checks, 1) if check.surprise]:
        which = (
            f"moment {missed[0]} does" if len(missed) == 1 else f"moments {', '.join(missed)} do"
        )
        return f"Every moment runs, but {which} not go as intended.", "doubtful"
    return "Every moment is ready.", "good"


def _moment_rows(preflight: Preflight) -> Iterator[Markup]:
    pairs = zip_longest(preflight.playlist.moments, list(preflight.checks))
    for number, (moment, check) in enumerate(pairs, 1):
        detail = f"{words.moment_in_words(moment)} · {moment.condition.label}"
        row = partial(_HTML.check, moment.caption, detail, number)
        if check is None:
            yield row()
        elif check.problem:
            yield row(HTML.chip(_NOT_READY)) + HTML.notice(for_page(check.problem), "bad")
        elif not check.cards:
            yield row(HTML.chip(Badge("Needs a guest, so not rehearsed", "", "neutral")))
        else:
            yield row(chips_by_system=[(card.system.name, _verdict(card)) for card in check.cards])
            yield from (_fault(card) for card in check.cards if not card.has_live_answer)
            if check.surprise:
                yield HTML.notice(check.surprise, "doubtful")


def _verdict(card: Card) -> Markup:
    return HTML.chip(words.verdict_badge(card.result) if card.result else _NOT_READY)


def _fault(card: Card) -> Markup:
    fallback = (
        "An earlier rehearsal can be played." if card.has_recording else "It has no fallback."
    )
    return HTML.notice(f"{for_page(why_unanswered(card))} {fallback}", "bad")
