"""The Conversation page: a scripted conversation through some systems, turn by turn."""

from collections.abc import Callable, Sequence
from itertools import takewhile

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.open_on_live import open_on_live
from voiceprobe.demo.app.run_page import show_run_page
from voiceprobe.demo.app.saved_runs import CONVERSATIONS
from voiceprobe.demo.render.elements import caption, notice, play, row, show_notes, unlabelled
from voiceprobe.demo.render.html import HTML
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.probes.blocks import Finding, Note
from voiceprobe.probes.findings.turns import answer_card, headline, request_card
from voiceprobe.probes.format import system_label
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import ConversationTurn
from voiceprobe.probes.runs.replay import heard_clips
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.conversation import findings
from voiceprobe.tools_registry.errors import VoiceprobeError

_STEPS = {
    "Choose a script": "Your own, or a public one such as Assistant Bench.",
    "Let it talk": "Each call is scored, and tools answer from the script.",
    "Judge and listen": "A chat model judges the replies, and you hear every turn.",
}

_MOST_CHARACTERS = 1500
_TURNS_AT_ONCE = 5
_SYSTEMS_IN_A_ROW = 2
_FILTERS: dict[str, Callable[[ConversationTurn], bool]] = {
    "All turns": lambda turn: True,
    "Failures": lambda turn: turn.has_failed,
    "Where they differ": lambda turn: turn.systems_differ,
}


def show() -> None:
    show_run_page(CONVERSATIONS, _welcome, findings.Review, _show_review, form_width=4)


def _welcome() -> None:
    st.html(PIECES.welcome("Does it keep up over a whole conversation?", _STEPS))


def _show_review(run: SavedRun, review: findings.Review) -> None:
    judges = review.judges
    with st.container(key="panel-headline"):
        opening = list(takewhile(lambda block: isinstance(block, Finding), review.blocks))
        show_blocks(opening, f"opening-{run.name}")
        judge = judges[0] if judges else None
        if len(judges) > 1:
            judge = st.selectbox("Verdicts of", judges, width=300)
        with st.container(key="turn-tiles"):
            show_blocks([headline(review, judge)], f"tiles-{run.name}")
        blocks = review.blocks[len(opening) :]
        show_notes([each.text for each in blocks if isinstance(each, Note) and each.is_warning])
        with st.expander("All the figures, by category and by judge"):
            rest = [each for each in blocks if not (isinstance(each, Note) and each.is_warning)]
            show_blocks(rest, f"figures-{run.name}", open_on_live)
    show_turns(run, review.turns(judge), judge)


@st.fragment
def show_turns(run: SavedRun, turns: Sequence[ConversationTurn], judge: str | None) -> None:
    if len(names := list(dict.fromkeys(turn.conversation for turn in turns))) > 1:
        shown = st.selectbox("Conversation", names, key=f"script-{run.name}", width=400)
        turns = [turn for turn in turns if turn.conversation == shown]
    lists = {name: list(filter(keeps, turns)) for name, keeps in _FILTERS.items()}
    if len(run.systems) < 2:
        del lists["Where they differ"]
    with st.container(key="panel-turns"):
        with row():
            chosen = st.segmented_control(
                "Turns to show",
                list(lists),
                format_func=lambda name: f"{name} ({len(lists[name])})",
                default="All turns",
                required=True,
                **unlabelled(f"turns-{run.name}"),
            )
            caption(f"✗ marks a turn that failed by the rules{f' or by {judge}' if judge else ''}.")
        if not (listed := lists[chosen or "All turns"]):
            notice("There is no such turn.", "neutral")
            return
        key = f"turn-{run.name}-{chosen}"
        start = _pick_start(listed, key)
    # The list grows downwards, so that the reader keeps their place.
    end_key = f"{key}-end-{start}"
    end = st.session_state.get(end_key, start + _TURNS_AT_ONCE)
    for turn in listed[start:end]:
        _show_turn(run, turn, judge)
    if end < len(listed):
        st.button(
            f"Go on with turn {listed[end].record.turn:d}",
            icon=":material/arrow_downward:",
            on_click=lambda: st.session_state.update({end_key: end + _TURNS_AT_ONCE}),
        )


def _pick_start(turns: Sequence[ConversationTurn], key: str) -> int:
    failed = {turn.record.turn: turn.has_failed for turn in turns}
    numbers = list(failed)
    if st.session_state.get(key) not in failed:
        st.session_state[key] = numbers[0]
    with st.container(key="turn-map"):
        number = st.pills(
            "Go to a turn",
            numbers,
            format_func=lambda n: f":red[**✗ {n:d}**]" if failed[n] else f"{n:d}",
            required=True,
            wrap=True,
            **unlabelled(key),
        )
    return 0 if number is None else numbers.index(number)


def _show_turn(run: SavedRun, turn: ConversationTurn, judge: str | None) -> None:
    name = turn.record.sample_id
    with st.container(key=f"panel-turn-{name}"):
        request = request_card(turn.record, _reference_reply(run, name))
        asked, player = st.columns([5, 2])
        asked.html(HTML.card(request, "vp-exchange", _MOST_CHARACTERS))
        with player, st.container(gap="xxsmall"):
            _play_request(run, turn.record)
        across = min(_SYSTEMS_IN_A_ROW, len(run.systems))
        for start in range(0, len(run.systems), across):
            systems = list(enumerate(run.systems))[start : start + across]
            for column, (series, system) in zip(
                st.columns(across, gap="xsmall"), systems, strict=False
            ):
                label, answer = system_label(run, system), turn.answers.get(system)
                fate = "failed" if answer and answer.has_failed else "fine"
                with column, st.container(key=f"answer-{fate}-{name}-{series}", height="stretch"):
                    if answer is None:
                        caption(f"{label} has not reached this turn.")
                        continue
                    look = f"vp-answer vp-series-{series % 6}"
                    st.html(HTML.card(answer_card(answer, label, judge), look, _MOST_CHARACTERS))
                    if speech := run.reply_audio(answer.record):
                        caption("Its spoken reply:")
                        st.audio(speech.read_bytes())


def _reference_reply(run: SavedRun, sample_id: str) -> str:
    try:
        label = run.sample(sample_id).expectation
    except VoiceprobeError:
        return ""
    return (label and label.reference_reply) or ""


def _play_request(run: SavedRun, record: Record) -> None:
    try:
        clips = heard_clips(run, record)
    except VoiceprobeError as error:
        caption(f"No audio. {error}")
        return
    if clips:
        play(clips[-1])
    caption("As the system heard it." if clips else "Sent as text: nothing was heard.")
