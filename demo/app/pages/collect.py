"""The Collect page: opening or starting a data set, and reading its cards aloud."""

from collections import Counter
from pathlib import Path

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.call_logs import import_calls
from voiceprobe.demo.app.choices import once, saving
from voiceprobe.demo.app.dataset_picker import use_dataset
from voiceprobe.demo.app.new_set import offer_voices, open_set, show_start
from voiceprobe.demo.app.review import (
    ROWS,
    ROWS_A_PAGE,
    about,
    card_html,
    label_recordings,
    play_file,
    review_rows,
    show_line,
    show_rejected,
    show_reports,
    show_steps,
)
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    keeping_error,
    kept,
    notice,
    page_of,
    row,
)
from voiceprobe.demo.render.html import HTML
from voiceprobe.demo.render.scope import scope_html
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.segment import decoded
from voiceprobe.probes.authoring import collect
from voiceprobe.probes.authoring.collect import (
    Card,
    cards_of,
    own_sets,
    set_folder,
    visitors_sets,
)
from voiceprobe.probes.authoring.collection import Collection, read_collection
from voiceprobe.probes.datasets.contents import untested
from voiceprobe.probes.datasets.native import METADATA_FILE
from voiceprobe.probes.datasets.workspace import add_dataset, lasting_source, workspace_or_empty
from voiceprobe.probes.format import Badge
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError

_JOBS = {
    "Review": "Accept, correct or reject each drafted command.",
    "Record": "Speakers read the commands aloud, card by card.",
    "Label": "Add your recordings, and say which call each should give.",
    "Calls": "Import real calls, and check what your agent did in them.",
}

_SKIPPED = Badge("Skipped", "", "doubtful")
_OFFERED_TAGS = {"accent": "Scottish", "seat": "driver"}


def show() -> None:
    side, main = st.columns([4, 13])
    with side, st.container(key="panel-collect-set"):
        show_opening()
    with main:
        try:
            folder = opened_folder()
            collection = read_collection(folder) if folder else None
            if collection is None:
                title = "A test set for your own tools, in your own voices"
                st.container(key="panel-welcome").html(PIECES.welcome(title, _JOBS, False))
                show_reports()
                with st.container(key="panel-collect-start"):
                    show_start()
                    caption("For your agent's call logs, start an empty set, and then open Calls.")
                return
            with saving():
                add_dataset(str(collection.folder))
            with side.container(key="panel-collect-progress"):
                _show_progress(collection)
            with side.container(key="panel-collect-steps"):
                show_steps(collection)
            with side.container(key="panel-collect-gaps"):
                _show_gaps(collection)
            _show_job(collection)
        except VoiceprobeError as error:
            notice(str(error))


def _show_job(collection: Collection) -> None:
    state, asked = st.session_state, st.query_params.get("job")
    state.collect_job = job = asked if asked in _JOBS else "Review"
    st.segmented_control(
        "Job",
        list(_JOBS),
        required=True,
        key="collect_job",
        on_change=lambda: st.query_params.update(job=state.collect_job),
        label_visibility="collapsed",
        width="stretch",
    )
    show_reports()
    if job == "Record":
        record_cards(collection)
        return
    if job == "Label":
        label_recordings(collection)
    elif job == "Calls":
        import_calls(collection)
    elif collection.rows:
        review_rows(collection, list(collection.rows.values()), "row")
    else:
        text = "Add a folder of recordings under Label, or your agent's call logs under Calls."
        st.container(key="panel-collect-card").html(ROWS.done("This set has no rows", text))
    show_rejected(collection)


def _show_progress(collection: Collection) -> None:
    rows, cards = collection.rows.values(), cards_of(collection)
    recorded = sum(any(row.audio for row in card.rows) for card in cards)
    speakers = Counter(name for card in cards for name in set(card.speakers))
    heading("Progress", aside=f"{gone:,} rejected" if (gone := len(collection.rejected)) else "")
    meters = [
        ("Rows accepted", sum(row.is_accepted for row in rows), len(rows)),
        ("Cards with audio", recorded, len(cards)),
        *((f"Read by {name}", count, len(cards)) for name, count in speakers.items()),
    ]
    st.html(ROWS.meters(meters))
    caption(f"Saved in {collection.folder}")
    if rows and st.button("Test with this set", icon=":material/leaderboard:", width="stretch"):
        use_dataset(lasting_source(str(collection.folder)))
        st.switch_page(st.session_state.pages["Benchmark"])
    # It would not wait its turn behind other visitors' runs.
    if recorded < len(cards) and not is_shared():
        offer_voices(collection)


def _show_gaps(collection: Collection) -> None:
    heading("With no test")
    if not collection.rows:
        caption("Every tool, until the set has a row.")
    elif any((gaps := untested(collection.dataset)).values()):
        st.html(PIECES.gaps(gaps))
    else:
        caption("Every tool and every argument has a test.")


def show_opening() -> None:
    state, name = st.session_state, st.query_params.get("set")
    # Another page clears the address, and the tab should come back to its set.
    if name is None and state.get("collect_set"):
        name = st.query_params["set"] = state.collect_set
    state.collect_set = name
    opened = [each for each in workspace_or_empty().datasets if Path(each, METADATA_FILE).is_file()]
    names = list(dict.fromkeys([*own_sets(), *opened, *visitors_sets(), *([name] if name else [])]))
    heading("Your data set")
    state.collect_choice = name
    st.selectbox(
        "Data set",
        names,
        index=None,
        key="collect_choice",
        placeholder="Choose one" if is_shared() else "Choose one, or type a path",
        accept_new_options=not is_shared(),
        on_change=lambda: open_set(state.collect_choice),
        label_visibility="collapsed",
    )
    if name:
        st.button(
            "Start another", icon=":material/add:", type="tertiary", on_click=open_set, args=(None,)
        )


def opened_folder() -> Path | None:
    name = st.query_params.get("set")
    return set_folder(name) if name else None


def record_cards(collection: Collection) -> None:
    deck = {card.card_id: card for card in collect.cards_of(collection)}
    if not deck:
        text = "Each card is a command to read aloud. Draft some, or label and accept recordings."
        st.container(key="panel-collect-card").html(ROWS.done("No cards yet", text))
        return
    with st.container(key="panel-collect-speaker"):
        speaker, tags = _ask_who(collection)
    card = deck.get(st.session_state.get("collect_card") or "")
    card = card or collect.next_card(collection, speaker)
    reading, listening = st.columns([8, 5])
    with reading, st.container(key="panel-collect-card", height="stretch"):
        if card:
            title = f"Read this out: card {list(deck).index(card.card_id) + 1:,} of {len(deck):,}"
            st.html(card_html(card.script, title, _speakers(card)))
            _show_recorder(collection, card, speaker, tags)
        else:
            text = "Give the next speaker's name, or open a card below."
            st.html(ROWS.done(f"No more cards for {speaker}", text))
    with listening, st.container(key="panel-collect-take", height="stretch"):
        last = collect.last_recording(collection, speaker)
        is_again = card and card.take_of(speaker)
        _show_take(card if is_again else deck.get(last.card or "") if last else None, speaker)
    with st.container(key="panel-collect-list"):
        heading("All cards")
        lines, skipped = st.container(gap=None), collect.skipped_by(collection, speaker)
        for each in page_of(list(deck.values()), ROWS_A_PAGE, "collect-page-cards", "card"):
            is_skipped = each.card_id in skipped and not each.take_of(speaker)
            badges = ([_SKIPPED] if is_skipped else []) + _speakers(each)
            is_open = card is not None and card.card_id == each.card_id
            with lines:
                show_line(ROWS.line(each.script, badges), "collect_card", each.card_id, is_open)


def _ask_who(collection: Collection) -> tuple[str, dict[str, str] | None]:
    """The tags are None while they cannot be read. A speaker's start as they last were."""
    name, *offered, more = st.columns(4)
    state = st.session_state
    state.setdefault("collect_speaker", st.query_params.get("speaker", ""))
    speaker = name.text_input(
        "Speaker",
        placeholder="A name or a code",
        on_change=state.update,
        kwargs={"collect_card": None},
        **kept("collect_speaker"),
    ).strip()
    if speaker != st.query_params.get("speaker", ""):
        st.query_params["speaker"] = speaker
    last = collect.last_recording(collection, speaker)
    known, key = last.tags if last else {}, f"collect-tag-{hash((collection.folder, speaker))}"
    tags = {
        tag: column.text_input(
            tag.capitalize(),
            known.get(tag, ""),
            key=f"{key}-{tag}",
            placeholder=f"Such as {hint}",
            disabled=not speaker,
        )
        for column, (tag, hint) in zip(offered, _OFFERED_TAGS.items(), strict=True)
    }
    others = ", ".join(f"{tag}={value}" for tag, value in known.items() if tag not in tags)
    typed = more.text_input(
        "Other tags", others, key=key, placeholder="car=van, window=open", disabled=not speaker
    )
    try:
        return speaker, tags | collect.read_tags(typed)
    except VoiceprobeError as error:
        notice(str(error))
        return speaker, None


def _show_recorder(
    collection: Collection, card: Card, speaker: str, tags: dict[str, str] | None
) -> None:
    state, folder = st.session_state, collection.folder
    # Another tab's step must not take the card away from someone who is reading it.
    state.collect_card = card.card_id if speaker else state.get("collect_card")
    # A recorder belongs to one reading: leaving the card or the speaker ends what it was recording.
    reading = hash((folder, card.card_id, card.script.request.text, speaker))
    key = f"collect-recorder-{reading}-{state.setdefault('collect_takes', 0)}"

    def keep() -> None:
        state.collect_takes += 1
        with keeping_error("collect_error"):
            if (file := state[key]) is not None:
                clip = decode_bytes(file.getvalue(), "The recording")
                collect.record(folder, card, clip, speaker, tags or {})
                state.collect_card = None

    def skip() -> None:
        state.collect_takes += 1
        with keeping_error("collect_error"):
            if not card.take_of(speaker):
                collect.skip(folder, card, speaker)
            state.collect_card = None

    st.audio_input(
        "Record the card",
        key=key,
        on_change=keep,
        disabled=not speaker or tags is None,
        label_visibility="collapsed",
    )
    with row(wrap=False):
        if not speaker:
            caption("Give the speaker's name first.")
        elif card.take_of(speaker):
            caption("A new recording takes the place of the last one.")
        else:
            caption("Press the microphone, read, and stop. The next card follows.")
        st.button(
            "Skip",
            icon=":material/skip_next:",
            key=f"{key}-skip",
            on_click=once(skip),
            disabled=not speaker,
        )


def _show_take(card: Card | None, speaker: str) -> None:
    take = card.take_of(speaker) if card else None
    heading("Play it back", aside=about(take) if take else "")
    if not (card and take and take.audio):
        caption("The last recording appears here.")
        return
    st.html(HTML.quote(take.title))
    try:
        st.html(scope_html(mix(decoded(take.audio), Condition())))
    except VoiceprobeError as error:
        notice(str(error))
    else:
        play_file(take.audio)
    st.button(
        "Record again",
        icon=":material/replay:",
        on_click=st.session_state.update,
        kwargs={"collect_card": card.card_id},
    )


def _speakers(card: Card) -> list[Badge]:
    return [Badge(name, "✓", "good") for name in card.speakers]
