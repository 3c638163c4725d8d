"""Reading the cards aloud, one by one."""

import streamlit as st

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
from voiceprobe.demo.widgets.collecting.review import ROWS_A_PAGE, play_file, show_line
from voiceprobe.demo.widgets.collecting.row_html import ROWS, about, card_html
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_bytes, decode_file
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.authoring import collect
from voiceprobe.probes.authoring.collect import Card
from voiceprobe.probes.authoring.collection import Collection
from voiceprobe.probes.format import Badge
from voiceprobe.tools_registry.errors import VoiceprobeError

_SKIPPED = Badge("Skipped", "", "doubtful")
_OFFERED_TAGS = {"accent": "Scottish", "seat": "driver"}


def record_cards(collection: Collection) -> None:
    deck = {card.card_id: card for card in collect.cards_of(collection)}
    if not deck:
        text = "A card is a row with words. Draft a set, or label and accept some recordings."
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
            on_click=skip,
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
        st.html(scope_html(mix(decode_file(take.audio), Condition())))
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
