"""The "Say it" panel: six ways to make a take, with the samples of any data set."""

from collections.abc import Callable, Sequence
from pathlib import Path

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.condition_picker import show_condition
from voiceprobe.demo.app.dataset_picker import choose_dataset, chosen_dataset, pick_tags
from voiceprobe.demo.app.microphone.widget import show_hands_free
from voiceprobe.demo.app.tool_picker import ToolChoice
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    keeping_error,
    kept,
    notice,
    page_of,
    progress_in,
    remembered,
    row,
    show_notes,
    unlabelled,
)
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.authoring.example_requests import DRAFTED, requests_for, voiced
from voiceprobe.probes.datasets.contents import files_stamp
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import Dataset, Sample, spoken_sample, typed_sample
from voiceprobe.probes.format import origin_in_words, sample_in_words
from voiceprobe.probes.live.endpointer import listen_once
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

_CARD_TIERS = ("parametric", "direct", "multi_intent")
_WAIT_FOR_SPEECH_S = 8

_TIER_LABELS = {
    "direct": "Direct: a short command",
    "parametric": "Parametric: a command with values",
    "multi_intent": "Multi-intent: several things at once",
    "implicit": "Implicit: a need, not a command",
    "needle": "Needle: a command buried in talk",
    "correction": "Correction: a change of mind",
    "multi_turn": "Multi-turn: a follow-up",
    "blended": "Blended: a second speaker behind",
}
_FIRST_TIER = "parametric"
_NEXT = object()

_SAMPLES_ON_A_PAGE = 100
_NAME_CHARACTERS = 100


def show_inputs(log: TakeLog, tools: ToolChoice) -> None:
    ways: dict[str, Callable[[TakeLog, ToolChoice], None]] = {
        "Hands-free": _hands_free,
        "Speak": _speak,
        "Sample": pick_sample,
        "Upload": _upload,
        "Type": _type,
    }
    if not is_shared():
        ways["Host mic"] = _host_microphone
    heading("Say it", step=1)
    st.session_state.setdefault("way", "Hands-free")
    way = st.segmented_control(
        "Input",
        list(ways),
        required=True,
        on_change=_clear_error,
        width="stretch",
        **unlabelled("way"),
    )
    ways[way or "Hands-free"](log, tools)
    if error := st.session_state.get("input_error"):
        notice(error)


def _hands_free(log: TakeLog, tools: ToolChoice) -> None:
    microphone = st.container()
    card = _prompt_card(log, tools, is_open_microphone=True)
    with microphone:
        show_hands_free(log, tools.registry, "hands_free", label=_expectation(log, card))


def _speak(log: TakeLog, tools: ToolChoice) -> None:
    card = _prompt_card(log, tools)
    # Another card ends a recording under way, which was a reading of the last one.
    key = f"recording-{st.session_state.get('card_number', 0)}-{tools.is_bundled}-{tools.domain}"
    st.audio_input(
        "Record a command",
        key=key,
        on_change=_take_from_file,
        args=(log, tools, key, card),
        label_visibility="collapsed",
    )


def _upload(log: TakeLog, tools: ToolChoice) -> None:
    st.file_uploader(
        "WAV, FLAC, MP3, Ogg, Opus, M4A or WebM, up to 15 minutes",
        key="upload",
        on_change=_take_from_file,
        args=(log, tools, "upload", None),
    )


def _type(log: TakeLog, tools: ToolChoice) -> None:
    def add_take() -> None:
        with keeping_error("input_error"):
            sample = typed_sample(st.session_state.typed, tools.registry, _expectation(log, None))
            log.add(sample, "Typed")

    with st.form("type", border=False), st.container(horizontal=True):
        st.text_input(
            "Type a command",
            key="typed",
            placeholder="Type a command",
            label_visibility="collapsed",
        )
        st.form_submit_button("Send", on_click=add_take, type="primary")
    caption("Typed words skip speech recognition, so noise does not affect them.")


def _host_microphone(log: TakeLog, tools: ToolChoice) -> None:
    card = _prompt_card(log, tools)
    with row():
        is_pressed = st.button("Listen", icon=":material/hearing:", type="primary")
        status = st.empty()

    def announce() -> None:
        status.markdown("**Listening. Speak now.**")

    if is_pressed:
        with keeping_error("input_error"):
            clip = listen_once(_WAIT_FOR_SPEECH_S, announce)
            _add_spoken(log, tools, clip, "This machine's microphone", card)
        st.rerun()  # The card above was drawn for the take that has now been made.
    with status:
        caption("Uses the microphone of the machine that runs voiceprobe.")


def _prompt_card(
    log: TakeLog, tools: ToolChoice, is_open_microphone: bool = False
) -> Sample | None:
    """A sentence to read out, whose expected call is known. None unless its switch is on."""
    tiers = _CARD_TIERS if tools.is_bundled else ()
    cards = [card for tier in tiers for card in _samples(tier, tools.domain)]
    if not cards:
        caption("Say anything. You can add the expected call afterwards.")
        return None
    state = st.session_state
    card = cards[state.setdefault("card_number", 0) % len(cards)]
    switch, offer = "reads_card", "Score against this card"
    # A follow-up is other words than the card's, and an open microphone hears whatever comes next.
    if is_open_microphone or (log.follows_up and log.current):
        switch, offer = "reads_card_once", "Score my next words against it"
        if state.get("takes_at_card") != log.takes_made:
            state[switch] = False
        state.takes_at_card = log.takes_made
    is_on = state.setdefault(switch, switch == "reads_card")
    label = "Read this out" if is_on else "Say anything, such as"
    st.html(PIECES.card_to_read(label, card.turns[-1].text or ""))
    with st.container(
        horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"
    ):
        st.toggle(offer, **kept(switch))
        st.button(
            "Another card",
            icon=":material/refresh:",
            type="tertiary",
            on_click=state.update,
            kwargs={"card_number": state.card_number + 1},
        )
    return card if is_on else None


def _take_from_file(log: TakeLog, tools: ToolChoice, key: str, card: Sample | None) -> None:
    with keeping_error("input_error"):
        if (file := st.session_state[key]) is not None:
            is_upload = key == "upload"
            clip = decode_bytes(file.getvalue(), file.name if is_upload else "The recording")
            name = Path(file.name).stem[:_NAME_CHARACTERS] if is_upload else None
            _add_spoken(log, tools, clip, file.name if is_upload else "Your voice", card, name)


def _add_spoken(
    log: TakeLog,
    tools: ToolChoice,
    clip: Clip,
    origin: str,
    card: Sample | None,
    name: str | None = None,
) -> None:
    log.add(spoken_sample([clip], tools.registry, _expectation(log, card), name), origin)


def _expectation(log: TakeLog, card: Sample | None) -> Expectation | None:
    if card:
        return card.expectation
    keeps_label = log.current and st.session_state.get("keeps_label")
    return log.current.sample.expectation if log.current and keeps_label else None


def _clear_error() -> None:
    st.session_state.input_error = None


def pick_sample(log: TakeLog, tools: ToolChoice) -> None:
    state = st.session_state
    is_browsing = state.get("browses_dataset", False)
    if is_browsing:
        pick_from_dataset(log)
    elif tools.is_bundled:
        _pick_bundled(log, tools)
    else:
        _pick_for_own_tools(log, tools)
    if log.current and log.current.origin.startswith(origin_in_words(log.current.sample)):
        st.html(PIECES.script(log.current.sample))
    back = "Back to the bundled samples" if tools.is_bundled else "Back to samples for your tools"
    st.button(
        back if is_browsing else "Use another data set",
        icon=":material/arrow_back:" if is_browsing else ":material/folder_open:",
        type="tertiary",
        on_click=state.update,
        kwargs={"browses_dataset": not is_browsing, "input_error": None},
    )


def _pick_bundled(log: TakeLog, tools: ToolChoice) -> None:
    st.session_state.setdefault("tier", _FIRST_TIER)
    tier = st.selectbox(
        "Kind of request",
        list(_TIER_LABELS),
        format_func=_TIER_LABELS.__getitem__,
        **unlabelled("tier"),
    )
    samples = {sample.sample_id: sample for sample in _samples(tier, tools.domain)}
    playing = log.current.sample if log.current else None
    st.session_state.sample = (
        playing.sample_id if playing and playing.sample_id in samples else None
    )
    with st.container(horizontal=True):
        st.selectbox(
            "Sample",
            list(samples),
            index=None,
            format_func=lambda sample_id: samples[sample_id].turns[-1].text or sample_id,
            placeholder="Choose a sample",
            key="sample",
            on_change=lambda: _add(log, samples.get(st.session_state.sample)),
            label_visibility="collapsed",
        )
        st.button("Next", icon=":material/skip_next:", on_click=play_next, args=(log, tools))


def _pick_for_own_tools(log: TakeLog, tools: ToolChoice) -> None:
    state, place, source = st.session_state, st.empty(), chosen_dataset()
    wanted, progress = state.pop("own_sample_to_play", None), progress_in(place)
    try:
        asked = tools.registry.fingerprint, source, source and files_stamp(source)
        dataset = remembered(
            "own_samples", asked, lambda: requests_for(tools.registry, source, progress)
        )
    except VoiceprobeError as error:
        with place:
            notice(str(error))
        return
    samples = {sample.sample_id: sample for sample in dataset.samples[:_SAMPLES_ON_A_PAGE]}
    ids, is_drafted = list(samples), dataset.source == DRAFTED
    playing = log.current.sample.sample_id if log.current else None
    if wanted is _NEXT:
        wanted = ids[(ids.index(playing) + 1) % len(ids) if playing in ids else 0]
    # Here and not in a callback, where a download could show no progress.
    if sample := samples.get(wanted):
        with keeping_error("input_error"):
            dataset.fetch([sample], progress)
            try:
                sample = voiced(sample, dataset.language, progress)
            except VoiceprobeError as error:
                notice(f"It is sent as text, since no voice could read it out. {error}", "neutral")
            voice = ", synthetic voice" if sample.has_audio else ""
            origin = f"Drafted for your tools{voice}" if is_drafted else origin_in_words(sample)
            playing = log.add(sample, origin, rules=dataset.rules).sample.sample_id
    with place:
        caption(
            "Requests drafted from your tools, in a synthetic voice. Nobody has checked them."
            if is_drafted
            else f"Requests for your tools, from the data set {Path(source).name}."
        )
    state.own_sample = playing if playing in ids else None
    with st.container(horizontal=True, wrap=False):
        st.selectbox(
            "Sample",
            ids,
            index=None,
            format_func=_labels(list(samples.values())).__getitem__,
            placeholder="Choose a sample",
            key="own_sample",
            on_change=lambda: state.update(own_sample_to_play=state.own_sample),
            label_visibility="collapsed",
        )
        st.button("Next", icon=":material/skip_next:", on_click=play_next, args=(log, tools))


def play_next(log: TakeLog, tools: ToolChoice) -> None:
    """The tier's sample after the one in use, or its first."""
    st.session_state.update(way="Sample", browses_dataset=False)
    if not tools.is_bundled:
        st.session_state.own_sample_to_play = _NEXT
        return
    samples = _samples(st.session_state.get("tier", _FIRST_TIER), tools.domain)
    ids = [sample.sample_id for sample in samples]
    playing = log.current.sample.sample_id if log.current else None
    if samples:
        _add(log, samples[(ids.index(playing) + 1) % len(ids) if playing in ids else 0])


def _samples(tier: str, domain: str | None) -> list[Sample]:
    return [
        sample
        for sample in bundled_samples()
        if sample.tags["tier"] == tier and domain in (None, sample.tags["domain"])
    ]


def _add(log: TakeLog, sample: Sample | None) -> None:
    st.session_state.input_error = None
    if sample is not None:
        log.add(sample, origin_in_words(sample))


def pick_from_dataset(log: TakeLog) -> None:
    state = st.session_state
    if (opened := choose_dataset("live-set", default="")) is None:
        caption("A benchmark as you downloaded it, a CSV file, or a folder of recordings.")
        return
    dataset = opened.index.dataset
    # Here and not in a callback, where a download could show no progress.
    if wanted := state.pop("sample_to_play", None):
        _play(log, dataset, wanted)
    show_notes(dataset.notes)
    where = pick_tags(opened)
    query = st.text_input(
        "Search the samples",
        placeholder="Search words, ids and tools",
        icon=":material/search:",
        **unlabelled(f"{opened.key}-query"),
    )
    try:
        found = opened.index.find(where, query)
    except VoiceprobeError as error:
        notice(str(error), "neutral")
        return
    page_key = f"{opened.key}-page-{hash((str(where), query))}"
    page = {s.sample_id: s for s in page_of(found, _SAMPLES_ON_A_PAGE, page_key, "sample")}
    playing = log.current.sample.sample_id if log.current else None
    state.dataset_sample = playing if playing in page else None
    with st.container(horizontal=True, wrap=False):
        st.selectbox(
            "Sample",
            list(page),
            index=None,
            format_func=_labels(list(page.values())).__getitem__,
            placeholder="Choose a sample" if page else "No sample matches",
            key="dataset_sample",
            on_change=lambda: state.update(sample_to_play=page.get(state.dataset_sample)),
            label_visibility="collapsed",
        )
        st.button(
            "Next",
            icon=":material/skip_next:",
            on_click=_ask_for_next,
            args=(found, list(page), page_key),
            disabled=not page,
        )


def _labels(samples: list[Sample]) -> dict[str, str]:
    """Streamlit tells options apart by their labels, and several voices may say the same words."""
    words = {sample.sample_id: sample_in_words(sample) for sample in samples}
    return {name: text if text == name else f"{text} · {name}" for name, text in words.items()}


def _ask_for_next(found: Sequence[Sample], page: list[str], page_key: str) -> None:
    state = st.session_state
    position = (state[page_key] - 1) * _SAMPLES_ON_A_PAGE
    if state.dataset_sample in page:
        position = (position + page.index(state.dataset_sample) + 1) % len(found)
    state[page_key] = position // _SAMPLES_ON_A_PAGE + 1
    state.sample_to_play = found[position]


def _play(log: TakeLog, dataset: Dataset, sample: Sample) -> None:
    place = st.empty()
    with keeping_error("input_error"):
        log.add_from(dataset, sample, origin_in_words(sample), progress_in(place))
        if sample.condition and sample.has_audio:
            show_condition(sample.condition)
    place.empty()
