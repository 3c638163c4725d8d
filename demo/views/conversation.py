"""The Conversation page: a scripted conversation through some systems, turn by turn."""

from functools import partial
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.charts.conversation_tiles import tiles_html
from voiceprobe.demo.widgets.dataset_chooser import show_notes
from voiceprobe.demo.widgets.findings_view import show_blocks
from voiceprobe.demo.widgets.run_page import show_run_page
from voiceprobe.demo.widgets.run_picker import CONVERSATIONS
from voiceprobe.demo.widgets.run_results import Stamp, stamp_of
from voiceprobe.demo.widgets.run_state import show_state
from voiceprobe.demo.widgets.turn_list import show_turns
from voiceprobe.probes.blocks import Note
from voiceprobe.probes.execution.jobs import Job
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.conversation import findings

_WELCOME_HTML = """
<div class="vp-empty">
  <h2>Does it keep up over a whole conversation?</h2>
  <div class="vp-flow">
    <div><b>1. Choose a script</b>A folder of Assistant Bench, or another Audio Arena set.</div>
    <div><b>2. Let it talk</b>Each call is scored, and tools answer from the script.</div>
    <div><b>3. Judge and listen</b>A chat model judges the replies, and you hear every turn.</div>
  </div>
</div>
"""


def show() -> None:
    show_run_page(CONVERSATIONS, partial(st.html, _WELCOME_HTML), _show_saved, 4)


def _show_saved(folder: Path, job: Job[Any] | None, is_running: bool) -> None:
    review = _review(folder, stamp_of(SavedRun(folder)))
    run = review.run
    statuses = [a.record.status for turn in review.turns(None) for a in turn.answers.values()]
    with st.container(key="panel-run"):
        show_state(run, len(statuses), statuses.count("error"), job, is_running)
    if statuses:
        _show_review(review)


def _show_review(review: findings.Review) -> None:
    run, judges = review.run, review.judges
    with st.container(key="panel-headline"):
        judge = judges[0] if judges else None
        if len(judges) > 1:
            judge = st.selectbox("Verdicts of", judges, width=300)
        st.html(tiles_html(run, review.found, judge, review.judged["judges"].get(judge) or {}))
        blocks = review.blocks
        show_notes([each.text for each in blocks if isinstance(each, Note) and each.is_warning])
        with st.expander("All the figures, by category and by judge"):
            rest = [each for each in blocks if not (isinstance(each, Note) and each.is_warning)]
            show_blocks(rest, f"figures-{run.name}")
    show_turns(run, review.turns(judge), judge)


@st.cache_resource(max_entries=4, show_spinner="Reading the results")
def _review(folder: Path, stamp: Stamp) -> findings.Review:
    return findings.Review(SavedRun(folder))
