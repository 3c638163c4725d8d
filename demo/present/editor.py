"""The playlist's editor: its moments in order, its file, and the form for one moment."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

import streamlit as st

from voiceprobe.demo.app.agent_notices import warn_of_saved_agents
from voiceprobe.demo.app.condition_picker import NO_NOISE, NOISE_LABELS
from voiceprobe.demo.app.dataset_picker import OpenedDataset
from voiceprobe.demo.app.fields import files_on_offer, path_box
from voiceprobe.demo.app.system_picker import chosen_systems, known_systems, system_labels
from voiceprobe.demo.present import words
from voiceprobe.demo.present.preflight import start_preflight
from voiceprobe.demo.render.elements import caption, heading, notice, row
from voiceprobe.demo.share.redaction import hidden
from voiceprobe.demo.templates import Macros
from voiceprobe.probes.audio.condition import DEFAULT_SNR_DB, Condition, layers_named
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.authoring.example_requests import DRAFTED
from voiceprobe.probes.datasets.opening import BUNDLED_NAME
from voiceprobe.probes.datasets.shared_datasets import offered_tools
from voiceprobe.probes.format import count_in_words, sample_in_words
from voiceprobe.probes.live.playlists import playlist as library
from voiceprobe.probes.live.playlists.casting import Casting, moment_of
from voiceprobe.probes.live.playlists.playlist import (
    CAPTION_CHARACTERS,
    MOST_SYSTEMS,
    TITLE_CHARACTERS,
    LivePrompt,
    Moment,
    Playlist,
    SampleSource,
    SystemChoice,
    checked_moment,
    read_playlist,
    with_uploads_kept,
)
from voiceprobe.probes.runs.hashes import anchored, source_setting
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.tools_registry.bundled import DOMAIN_LABELS
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

_HTML = Macros("present/playlist.html")

_SAMPLE, _GUEST = "A sample", "A guest, live"
_AS_IT_IS = "as-it-is"
_POINTS = {
    "": "No particular result",
    "success": "It succeeds",
    "failure": "It fails",
    "contrast": "The first system succeeds, and another fails",
}
_MOST_SAMPLES_OFFERED = 2000
_NEW_MOMENT = Moment(
    sample=SampleSource(sample_id="parametric/01"), systems=(SystemChoice(name=DEFAULT_SYSTEM),)
)
_numbers = count()


def show_arranging() -> None:
    playlist, state = current_playlist(), st.session_state
    with row():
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
        # The preflight rehearses each moment.
        cast = {choice.name for moment in playlist.moments for choice in moment.systems}
        warn_of_saved_agents(map(known_systems().get, sorted(cast)) if cast else ())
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
    with row():
        st.button("Add a moment", icon=":material/add:", on_click=open_form, args=(end, None))
        st.button(
            "Add from the Live page",
            icon=":material/mic:",
            on_click=add_from_live,
            disabled=not (log and log.current),
            help="The last command there, with its noise and systems. Your own voice is not "
            "saved: a guest says it on stage.",
        )


def moment_on_live_page() -> Moment | None:
    state = st.session_state
    _, opened = state.get("live-set-opened", (None, None))
    browsed = {opened.source: opened.index.dataset} if isinstance(opened, OpenedDataset) else {}
    _, own = state.get("own_samples", (None, None))
    if own is not None and own.source != DRAFTED:
        browsed.setdefault(own.source, own)
    return moment_of(state.takes, chosen_systems() or [DEFAULT_SYSTEM], browsed)


def current_playlist() -> Playlist:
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
        _offer("The built-in five-minute tour", library.shipped_playlist)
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
        with row():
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


@dataclass
class Form:
    index: int
    moment: Moment
    """As it was when the form opened."""
    typed: Moment
    """As the form last made a whole one, to come back to after a reload."""
    casting: Casting
    key: str


def open_form(index: int, moment: Moment | None) -> None:
    casting, key = Casting(known_systems()), f"moment-{next(_numbers)}"
    moment = moment or _NEW_MOMENT
    st.session_state.moment_form = Form(index, moment, moment, casting, key)


def show_form(form: Form) -> None:
    moment, key = form.moment, form.key
    heading(f"Moment {form.index + 1}")
    fields: dict[str, Any] = {
        "caption": st.text_input(
            "Caption",
            moment.caption,
            max_chars=CAPTION_CHARACTERS,
            placeholder="Set the scene. The verdict is worked out live.",
            key=f"{key}-caption",
        )
    }
    speaker = st.segmented_control(
        "Who speaks",
        [_SAMPLE, _GUEST],
        default=_GUEST if moment.live else _SAMPLE,
        required=True,
        key=f"{key}-speaker",
    )
    fields |= {"live": _prompt(form)} if speaker == _GUEST else {"sample": _sample(form)}
    noise, snr_db = _noise(form)
    fields |= {"systems": _systems(form), "tools": _tools(form)}
    shows = st.selectbox(
        "Its point. The preflight warns you if the rehearsal goes otherwise.",
        list(_POINTS),
        list(_POINTS).index(moment.shows),
        format_func=_POINTS.__getitem__,
        key=f"{key}-shows",
        disabled=speaker == _GUEST,
    )
    fields["shows"] = "" if speaker == _GUEST else shows
    fields["follows_up"] = st.checkbox(
        "It follows up the moment before, as one conversation",
        moment.follows_up,
        key=f"{key}-follows",
        disabled=form.index == 0,
    )
    with st.container(horizontal=True):
        is_kept = st.button("Keep this moment", icon=":material/check:", type="primary")
        st.button("Cancel", on_click=st.session_state.update, kwargs={"moment_form": None})
    try:
        condition = _condition(moment.condition, noise, snr_db)
        uploads = st.session_state.get("upload_paths", {}).values()
        form.typed = checked_moment(fields | {"condition": with_uploads_kept(condition, uploads)})
        if is_kept:
            form.casting.cast(form.typed)
            change(lambda playlist: playlist.with_moment(form.index, form.typed))
            st.rerun()
    except VoiceprobeError as error:
        if is_kept:
            notice(str(error))


def _prompt(form: Form) -> dict[str, str]:
    live = form.moment.live or LivePrompt()
    prompt = st.text_input(
        "What the guest is asked to say",
        live.prompt,
        max_chars=CAPTION_CHARACTERS,
        placeholder="Anything",
        key=f"{form.key}-prompt",
    )
    expect = st.text_input(
        "The expected call, if there is one",
        live.expect,
        placeholder="setFanSpeed(level=3)",
        key=f"{form.key}-expect",
    )
    return {"prompt": prompt, "expect": expect}


def _sample(form: Form) -> dict[str, str]:
    was = form.moment.sample
    others = "if not the bundled one" if is_shared() else "bundled, a path, or hf://owner/name"
    start = was.dataset if was else BUNDLED_NAME
    typed = path_box(f"Data set: {others}", f"{form.key}-dataset", "data set", start)
    source = source_setting(typed) if typed else BUNDLED_NAME
    try:
        samples = form.casting.dataset(source).samples
    except VoiceprobeError as error:
        notice(str(error))
        samples = ()
    labels = {
        sample.sample_id: f"{sample_in_words(sample)} · {sample.sample_id}"
        for position, sample in enumerate(samples)
        if position < _MOST_SAMPLES_OFFERED or (was and sample.sample_id == was.sample_id)
    }
    ids, is_cut = list(labels), len(labels) < len(samples)
    sample_id = st.selectbox(
        "Sample",
        ids,
        ids.index(was.sample_id) if was and was.sample_id in labels else 0,
        format_func=lambda name: labels.get(name, name),
        accept_new_options=is_cut,
        key=f"{form.key}-sample-{source}",
    )
    if is_cut:
        caption(f"The first {_MOST_SAMPLES_OFFERED:,} are listed. Type the id of any other.")
    return {"dataset": source, "sample_id": sample_id or ""}


def _noise(form: Form) -> tuple[str, float]:
    was = form.moment.condition
    labels = {name: NOISE_LABELS[name] for name in (NO_NOISE, *BUILT_IN_NOISES)}
    labels |= {name: name for name in files_on_offer("sound")}
    start = was.noise[0].source if was.noise else NO_NOISE
    if was.as_text or start not in labels or len(was.noise) > 1:
        start, labels[_AS_IT_IS] = _AS_IT_IS, words.noise_name(was)
    left, right = st.columns([3, 2])
    noise = left.selectbox(
        "Noise" if is_shared() else "Noise, or type a recording's path",
        list(labels),
        list(labels).index(start),
        format_func=lambda name: labels.get(name, name),
        accept_new_options=not is_shared(),
        key=f"{form.key}-noise",
    )
    snr_db = right.number_input(
        "Voice over noise (SNR, dB)",
        float(MIN_SNR_DB),
        float(MAX_SNR_DB),
        DEFAULT_SNR_DB if was.snr_db is None else was.snr_db,
        step=5.0,
        format="%g",
        key=f"{form.key}-snr",
        disabled=noise == NO_NOISE or (noise == _AS_IT_IS and was.cabin is not None),
    )
    if was.has_scene:
        caption(f"It keeps: {replace(was, noise=(), snr_db=None).label}.")
    return noise or NO_NOISE, snr_db


def _condition(was: Condition, noise: str, snr_db: float) -> Condition:
    """What the form has no control for stays as it was."""
    if noise == _AS_IT_IS:
        return replace(was, snr_db=snr_db) if was.noise and not was.cabin else was
    layers = () if noise == NO_NOISE else anchored(Condition(layers_named(noise))).noise
    return replace(was, noise=layers, snr_db=snr_db if layers else None, as_text=False)


def _systems(form: Form) -> list[SystemChoice]:
    known, offered = known_systems(), {}
    for name, label in system_labels(known).items():
        offered[label] = SystemChoice(name=name)
        if known[name].aids.switched_on:
            offered[f"{label} with aids off"] = SystemChoice(name=name, plain=True)
    offered |= {c.label: c for c in form.moment.systems if c not in offered.values()}
    labels = {choice: label for label, choice in offered.items()}
    chosen = st.multiselect(
        f"Systems, up to {MOST_SYSTEMS}",
        list(offered),
        [labels[choice] for choice in form.moment.systems],
        max_selections=MOST_SYSTEMS,
        key=f"{form.key}-systems",
    )
    return [offered[label] for label in chosen]


def _tools(form: Form) -> str:
    labels = {"": "All the bundled tools", **DOMAIN_LABELS}
    labels |= {name: name for name in offered_tools()}
    typing = "" if is_shared() else ", or type a file's path"
    names = list(dict.fromkeys([*labels, form.moment.tools]))
    tools = st.selectbox(
        f"Tools{typing}. A sample with tools of its own uses those.",
        names,
        names.index(form.moment.tools),
        format_func=lambda name: labels.get(name, name),
        accept_new_options=not is_shared(),
        key=f"{form.key}-tools",
    )
    return tools or "" if tools in labels or is_shared() else source_setting(tools or "")
