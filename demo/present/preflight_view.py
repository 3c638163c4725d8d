"""The preflight: what is ready, what is not, and how the rehearsal went."""

from html import escape

import streamlit as st

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.microphone.widget import check_microphone
from voiceprobe.demo.present import words
from voiceprobe.demo.present.following import follow
from voiceprobe.demo.widgets.loading import show_load_error
from voiceprobe.demo.widgets.markup import caption, chip_html, heading, notice, notice_html
from voiceprobe.demo.widgets.system_settings import known_systems
from voiceprobe.demo.wording import Badge
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.library import rehearsal_path
from voiceprobe.probes.live.playlists.performance import Card
from voiceprobe.probes.live.playlists.playlist import Playlist
from voiceprobe.probes.live.playlists.preflight import MomentCheck, Preflight

_READY = Badge("Loaded and warm", "✓", "good")
_NOT_READY = Badge("Not ready", "!", "bad")
_WAITING = Badge("Loading", "…", "neutral")


def start_preflight(playlist: Playlist) -> None:
    _leave()
    st.session_state.preflight = Preflight(playlist, Casting(known_systems()))
    st.session_state.preflight_round = st.session_state.get("preflight_round", 0) + 1


def show_preflight(preflight: Preflight) -> None:
    is_done = preflight.wait(0)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(f'<div class="vp-playlist-title">{escape(preflight.playlist.title)}</div>')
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
    rows = [_summary_html(preflight), *_system_rows(preflight), *_moment_rows(preflight)]
    return f'<div class="vp-checks">{"".join(rows)}</div>'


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


def _system_rows(preflight: Preflight) -> list[str]:
    rows = []
    for spec, loading in preflight.loads.values():
        badge = (_NOT_READY if loading.error else _READY) if loading.wait(0) else _WAITING
        done = "" if loading.fraction is None else f" {loading.fraction:.0%}"
        detail = f"{loading.step}…{done}" if badge is _WAITING else words.system_in_words(spec)
        rows.append(_row_html("", f"System: {spec.name}", detail, chip_html(badge)))
    return rows


def _summary_html(preflight: Preflight) -> str:
    is_done = preflight.wait(0)
    done, count = len(preflight.checks), len(preflight.playlist.moments)
    if not is_done:
        return notice_html(f"Checking moment {min(done + 1, count)} of {count}…", "neutral")
    if preflight.faults:
        return notice_html(f"{count_in_words(preflight.faults, 'moment')} could not run.", "bad")
    if done < count:
        return notice_html(f"Stopped after {done} of {count} moments.", "doubtful")
    return notice_html("Every moment is ready.", "good")


def _moment_rows(preflight: Preflight) -> list[str]:
    checks, rows = list(preflight.checks), []
    for index, moment in enumerate(preflight.playlist.moments):
        marks, faults = _outcome(checks[index]) if index < len(checks) else ("", [])
        detail = f"{words.moment_in_words(moment)} · {moment.condition.label}"
        rows.append(_row_html(str(index + 1), moment.caption, detail, marks))
        rows += [notice_html(fault, "bad") for fault in faults]
    return rows


def _outcome(check: MomentCheck) -> tuple[str, list[str]]:
    if check.problem:
        return chip_html(_NOT_READY), [check.problem]
    if not check.cards:
        return chip_html(Badge("Live, so not rehearsed", "", "neutral")), []
    marks = "".join(
        f'<div><span class="vp-muted">{escape(card.system.name)}</span> '
        f"{chip_html(words.verdict_badge(card.result) if card.result else _NOT_READY)}</div>"
        for card in check.cards
    )
    return marks, [_fault(card) for card in check.cards if not card.has_live_answer]


def _fault(card: Card) -> str:
    cause = card.result.error if card.result else "It had not answered when the check ended."
    fallback = (
        "An earlier rehearsal can be played." if card.has_recording else "It has no fallback."
    )
    return f"{card.system.name}: {cause} {fallback}"


def _row_html(number: str, title: str, detail: str, marks_html: str) -> str:
    step = f'<span class="vp-step">{number}</span>' if number else ""
    return (
        f'<div class="vp-check">{step}<div class="vp-moment"><b>{escape(title)}</b>'
        f'<div class="vp-muted">{escape(detail)}</div></div>'
        f'<div class="vp-check-marks">{marks_html}</div></div>'
    )
