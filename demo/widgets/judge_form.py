"""Having a run judged, in the background."""

import streamlit as st

from voiceprobe.demo.render.elements import caption, kept
from voiceprobe.demo.widgets.system_picker import system_labels
from voiceprobe.demo.widgets.system_settings import known_systems
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.judging.review import review
from voiceprobe.probes.runs.saved import SavedRun


def offer_judging(run: SavedRun) -> None:
    known = {name: s for name, s in known_systems().items() if s.is_prompted}
    labels = system_labels(known)
    with st.popover("Judge", icon=":material/gavel:"), st.container(width=340):
        name = st.selectbox(
            "The judge",
            list(labels),
            index=None,
            placeholder="Choose a chat model",
            format_func=labels.__getitem__,
            **kept("judge-name"),
        )
        caption(
            "A chat model reads each reply and gives a verdict with its reason. A hosted one is "
            "sent the run's words. Verdicts that it has given already are kept."
        )
        starts = st.button("Start judging", type="primary", disabled=name is None)
        if starts and name:
            start_job(
                f"{name} judging {run.name}",
                run.path,
                lambda progress: review(run, [known[name]], progress=progress),
                order=(run.path, known[name]),
            )
            st.rerun()
