"""Mending on the page: the way in from a run, a fix's file, and the box for a new description."""

from functools import partial
from pathlib import Path

import streamlit as st

from voiceprobe.demo.app.agent_notices import warn_of_saved_agents
from voiceprobe.demo.app.run_form import choose_saved_run
from voiceprobe.demo.app.saved_runs import PROBES, show_run
from voiceprobe.demo.app.waiting import Clicks
from voiceprobe.demo.render.elements import caption, heading, kept, label_words, notice
from voiceprobe.demo.share.redaction import hidden_file
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.format import title_of
from voiceprobe.probes.kinds import KINDS
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.mend.descriptions import Descriptions
from voiceprobe.probes.suite.mend.proof import Mended
from voiceprobe.probes.suite.running import run_probe
from voiceprobe.tools_registry.errors import VoiceprobeError


def offer_mending(run: SavedRun) -> None:
    """For a run's header."""
    if run.traits.mends and (file := Mended(run).file):
        st.download_button(
            file.name,
            hidden_file(file.read_bytes),
            file.name,
            on_click="ignore",
            icon=":material/download:",
        )
    if not (run.traits.asks_once or run.traits.mends):
        return
    # A new key closes the menu once a step is chosen.
    clicks = st.session_state.get("mend_clicks", 0)
    title = "Add a fix" if run.traits.mends else "Mend it"
    with st.popover(title, icon=":material/build:", key=f"mend-{clicks}"), st.container(width=340):
        for kind in (kind for kind in KINDS if kind.mends):
            st.button(kind.title, on_click=_choose, args=(kind.name, run), width="stretch")
            caption(kind.about)
    if st.session_state.pop("mend_is_chosen", False) and run.traits.page != PROBES.page:
        st.switch_page(st.session_state.pages[PROBES.page])


def _choose(kind: str, run: SavedRun) -> None:
    choose_saved_run(kind, run)
    clicks = st.session_state.get("mend_clicks", 0) + 1
    st.session_state.update(mend_clicks=clicks, mend_is_chosen=True)


def edit_descriptions(run: SavedRun) -> None:
    """Each try starts again from the first run, with the edits so far."""
    fix = Mended(run).fix
    if not (pairs := {" and ".join(pair["tools"]): pair for pair in fix["confused"]}):
        return
    key, edits = f"describe-{run.name}", dict(fix["options"]["describe"])
    with st.container(key="panel-descriptions"):
        heading("Reword a description")
        pair = pairs[st.selectbox("Confused tools", list(pairs), **kept(key))]
        for column, name, was in zip(
            st.columns(2), pair["tools"], pair["descriptions"], strict=True
        ):
            with column, st.container(gap="xsmall"):
                text = edits.get(name, was)
                edits[name] = st.text_area(label_words(name), text, **kept(f"{key}-{name}"))
                for request in (each for each in pair["requests"] if each["wanted"] == name):
                    caption(f'Wanted this one, and got the other: "{request["text"]}"')
        warn_of_saved_agents(map(run.spec, run.settings["stages"][-1:]))
        clicks, icon = Clicks.of(f"{key}-clicks"), ":material/play_arrow:"
        st.button("Rerun with this wording", icon=icon, type="primary", on_click=clicks.note)
        if clicks.take():
            try:
                show_run(_start(run, edits).name, PROBES)
                st.rerun()
            except VoiceprobeError as error:
                notice(str(error), "doubtful")


def _start(run: SavedRun, edits: dict[str, str]) -> Path:
    probe = Descriptions.repeating(run, describe=edits, after=None, out=(out := new_run_path()))
    order = probe.subject, probe.system, probe.seed, probe.edits
    return start_job(title_of(run), out, partial(run_probe, probe), order).folder
