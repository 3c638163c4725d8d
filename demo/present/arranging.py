"""Arranging a playlist: its title, and its moments in order."""

import streamlit as st

from voiceprobe.demo.present import words
from voiceprobe.demo.present.from_live import moment_on_live_page
from voiceprobe.demo.present.moment_form import open_form, show_form
from voiceprobe.demo.present.playlist_files import (
    change,
    current_playlist,
    reporting,
    show_file_buttons,
    show_file_news,
)
from voiceprobe.demo.present.preflight import start_preflight
from voiceprobe.demo.templates import Macros
from voiceprobe.demo.widgets.markup import caption, heading
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.live.playlists.playlist import TITLE_CHARACTERS, Moment, Playlist

_HTML = Macros("present/playlist.html")


def show_arranging() -> None:
    playlist, state = current_playlist(), st.session_state
    with st.container(horizontal=True, vertical_alignment="center"):
        key = f"playlist-title-{state.playlist_round}"
        st.text_input(
            "Title",
            playlist.title,
            max_chars=TITLE_CHARACTERS,
            key=key,
            on_change=lambda: change(lambda old: old.titled(state[key])),
            label_visibility="collapsed",
        )
        show_file_buttons()
        st.button(
            "Run the preflight",
            icon=":material/checklist:",
            type="primary",
            on_click=lambda: start_preflight(current_playlist()),
            disabled=not playlist.moments,
        )
    with st.container():
        show_file_news()
    moments, form = st.columns([3, 2])
    with moments, st.container(key="panel-moments"):
        heading("Moments", aside=count_in_words(len(playlist.moments), "moment"))
        for index in range(len(playlist.moments)):
            _show_row(playlist, index)
        if not playlist.moments:
            caption("There are none yet.")
        _offer_to_add(len(playlist.moments))
    with form, st.container(key="panel-moment-form"):
        if state.get("moment_form"):
            show_form(state.moment_form)
        else:
            heading("How a show is made")
            st.html(_HTML.guide())


def _show_row(playlist: Playlist, index: int) -> None:
    moment, form = playlist.moments[index], st.session_state.get("moment_form")
    kind = "open" if form and form.index == index else "row"
    actions = (
        ("Move up", "arrow_upward", lambda: change(lambda p: p.moved(index, -1)), index == 0),
        (
            "Move down",
            "arrow_downward",
            lambda: change(lambda p: p.moved(index, 1)),
            index == len(playlist.moments) - 1,
        ),
        ("Edit", "edit", lambda: open_form(index, moment), False),
        ("Remove", "delete", lambda: change(lambda p: p.without(index)), False),
    )
    with st.container(
        key=f"moment-{kind}-{index}", horizontal=True, vertical_alignment="center", gap="xsmall"
    ):
        st.html(_moment_html(index, moment, playlist.follows_up(index)))
        for label, icon, act, is_disabled in actions:
            st.button(
                f"{label}: moment {index + 1}",
                icon=f":material/{icon}:",
                type="tertiary",
                key=f"moment-act-{icon}-{index}",
                on_click=act,
                disabled=is_disabled,
            )


def _moment_html(index: int, moment: Moment, follows_up: bool) -> str:
    facts = [moment.condition.label, " against ".join(choice.label for choice in moment.systems)]
    if follows_up:
        facts.append("follows up the moment before")
    return _HTML.moment(index + 1, moment.caption, words.moment_in_words(moment), facts)


def _offer_to_add(end: int) -> None:
    def add_from_live() -> None:
        with reporting():
            open_form(end, moment_on_live_page())

    log = st.session_state.get("takes")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button("Add a moment", icon=":material/add:", on_click=open_form, args=(end, None))
        st.button(
            "Add from the Live page",
            icon=":material/mic:",
            on_click=add_from_live,
            disabled=not (log and log.current),
            help="Its last take, with the noise and systems. A voice becomes a guest's turn.",
        )
