"""The Conversation page: a scripted conversation through some systems, turn by turn."""

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import show_notes
from voiceprobe.demo.render.page import show_blocks
from voiceprobe.demo.widgets.open_on_live import open_on_live
from voiceprobe.demo.widgets.run_page import show_run_page
from voiceprobe.demo.widgets.run_picker import CONVERSATIONS
from voiceprobe.demo.widgets.turn_list import show_turns
from voiceprobe.probes.blocks import Note
from voiceprobe.probes.findings.turns import headline
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.conversation import findings

_STEPS = {
    "Choose a script": "A folder of Assistant Bench, or another Audio Arena set.",
    "Let it talk": "Each call is scored, and tools answer from the script.",
    "Judge and listen": "A chat model judges the replies, and you hear every turn.",
}


def show() -> None:
    show_run_page(CONVERSATIONS, _welcome, findings.Review, _show_review, form_width=4)


def _welcome() -> None:
    st.html(PIECES.welcome("Does it keep up over a whole conversation?", _STEPS))


def _show_review(run: SavedRun, review: findings.Review) -> None:
    judges = review.judges
    with st.container(key="panel-headline"):
        judge = judges[0] if judges else None
        if len(judges) > 1:
            judge = st.selectbox("Verdicts of", judges, width=300)
        with st.container(key="turn-tiles"):
            show_blocks([headline(review, judge)], f"tiles-{run.name}")
        blocks = review.blocks
        show_notes([each.text for each in blocks if isinstance(each, Note) and each.is_warning])
        with st.expander("All the figures, by category and by judge"):
            rest = [each for each in blocks if not (isinstance(each, Note) and each.is_warning)]
            show_blocks(rest, f"figures-{run.name}", open_on_live)
    show_turns(run, review.turns(judge), judge)
