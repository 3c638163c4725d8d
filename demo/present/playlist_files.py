"""Opening, saving, downloading and uploading the playlist that is being arranged."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import streamlit as st

from voiceprobe.demo.hiding import hidden
from voiceprobe.demo.widgets.markup import caption, notice
from voiceprobe.probes.live.playlists import library
from voiceprobe.probes.live.playlists.playlist import Playlist, read_playlist
from voiceprobe.tools_registry.errors import VoiceprobeError


def current_playlist() -> Playlist:
    if "playlist" not in st.session_state:
        _open(library.shipped_playlist)
    playlist: Playlist = st.session_state.playlist
    return playlist


def change(edit: Callable[[Playlist], Playlist]) -> None:
    """Widgets start afresh after a change, since their keys hold positions."""
    state = st.session_state
    with reporting():
        state.playlist = edit(current_playlist())
        state.playlist_round = state.get("playlist_round", 0) + 1
        state.moment_form = None


def show_file_buttons() -> None:
    playlist, state = current_playlist(), st.session_state
    # A new key closes the popover once something has been opened.
    menu = st.popover("Open", icon=":material/folder_open:", key=f"open-{state.playlist_round}")
    with menu, st.container(width=380, gap="xsmall"):
        if playlist != state.playlist_opened:
            notice("This playlist has changes that are not saved.", "doubtful")
        _offer("The five-minute tour that ships", library.shipped_playlist)
        _offer("A new, empty playlist", partial(Playlist, title="My playlist"))
        if saved := {path.name: path for path in library.saved_playlists()}:
            key = f"saved-playlist-{state.playlist_round}"
            st.selectbox(
                "A saved playlist",
                list(saved),
                index=None,
                key=key,
                on_change=lambda: _open(lambda: library.open_playlist(saved[state[key]])),
            )
        upload_key = f"playlist-upload-{state.playlist_round}"
        st.file_uploader("A playlist file", key=upload_key, on_change=_upload, args=(upload_key,))
    st.button("Save", icon=":material/save:", on_click=_save)
    st.download_button(
        "Download",
        hidden(playlist.to_bytes().decode()).encode(),
        library.playlist_path(playlist).name,
        "application/json",
        icon=":material/download:",
        on_click="ignore",
    )


def show_file_news() -> None:
    news = st.session_state.get("playlist_news")
    if isinstance(news, library.PlaylistExistsError):
        with st.container(horizontal=True, vertical_alignment="center"):
            notice(str(news), "doubtful")
            st.button("Replace it", on_click=_save, args=(True,))
    elif isinstance(news, VoiceprobeError):
        notice(str(news))
    elif news:
        caption(news)


def _offer(label: str, read: Callable[[], Playlist]) -> None:
    st.button(label, on_click=_open, args=(read,), width="stretch")


def _open(read: Callable[[], Playlist]) -> None:
    state = st.session_state
    with reporting():
        state.playlist = state.playlist_opened = read()
        change(lambda playlist: playlist)


def _upload(key: str) -> None:
    if (file := st.session_state[key]) is not None:
        _open(lambda: read_playlist(file.getvalue(), file.name))


def _save(overwrite: bool = False) -> None:
    state = st.session_state
    with reporting():
        path = library.save_playlist(state.playlist, state.playlist_opened, overwrite)
        state.playlist_opened, state.playlist_news = state.playlist, f"Saved as {path}"


@contextmanager
def reporting() -> Iterator[None]:
    st.session_state.playlist_news = None
    try:
        yield
    except VoiceprobeError as error:
        st.session_state.playlist_news = error
