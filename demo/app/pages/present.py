"""The Present page: arrange a playlist, run its preflight, take the stage."""

from contextlib import suppress

import streamlit as st

from voiceprobe.demo.app.choices import report
from voiceprobe.demo.app.system_picker import known_systems
from voiceprobe.demo.present.editor import open_form, show_arranging
from voiceprobe.demo.present.preflight import show_preflight, start_preflight
from voiceprobe.demo.present.stage import show_stage
from voiceprobe.probes.live.playlists.bookmark import Bookmark, keep_bookmark, read_bookmark
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.performance import Recording, read_recordings
from voiceprobe.probes.live.playlists.playlist import Playlist, rehearsal_path, shipped_playlist
from voiceprobe.probes.live.playlists.show import Show
from voiceprobe.tools_registry.errors import VoiceprobeError


def show() -> None:
    state = st.session_state
    if "playlist" not in state:
        _come_back()
    _keep_place()
    if state.get("show"):
        show_stage(state.show)
        return
    # A show that was resumed has had no preflight in this tab.
    if state.pop("skipped_preflight", False):
        start_preflight(state.playlist)
    if state.get("preflight"):
        show_preflight(state.preflight)
    else:
        show_arranging()
    _keep_place()


def _come_back() -> None:
    state, kept = st.session_state, Bookmark()
    try:
        kept = read_bookmark()
    except VoiceprobeError as error:
        state.playlist_news = error
    state.playlist = playlist = kept.playlist or shipped_playlist()
    state.playlist_opened, state.playlist_round = kept.opened or shipped_playlist(), 0
    if kept.form:
        open_form(*kept.form)
    if kept.view == "preflight" and playlist.moments:
        start_preflight(playlist)
    elif kept.view == "stage" and playlist.moments:
        state.show, state.skipped_preflight = _resumed(playlist, kept), True
    state.bookmark = _place()


def _resumed(playlist: Playlist, kept: Bookmark) -> Show:
    recordings: dict[str, Recording] = {}
    with suppress(VoiceprobeError):  # The preflight reports it.
        recordings = read_recordings(rehearsal_path(playlist))
    resumed = Show(playlist, Casting(known_systems()), recordings)
    resumed.conditions |= kept.conditions
    resumed.resume_at(kept.position)
    return resumed


def _place() -> Bookmark:
    state = st.session_state
    on_stage, form = state.get("show"), state.get("moment_form")
    return Bookmark(
        playlist=state.playlist,
        opened=state.playlist_opened,
        form=form and (form.index, form.typed),
        view="stage" if on_stage else "preflight" if state.get("preflight") else "editor",
        position=on_stage.index + on_stage.is_over if on_stage else 0,
        conditions=on_stage.conditions if on_stage else {},
    )


def _keep_place() -> None:
    """Only a change is written, so that a tab which merely looks on undoes nothing."""
    if (place := _place()) != st.session_state.get("bookmark"):
        try:
            keep_bookmark(place)
            st.session_state.bookmark = place
        except VoiceprobeError as error:
            report(f"Unsaved changes to this playlist will not outlast a reload. {error}")
