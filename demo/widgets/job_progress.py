"""A background job: how far it is, and the button that stops it."""

from functools import partial
from typing import Any

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.demo.widgets.consent import offer_download, offer_token
from voiceprobe.probes.execution.jobs import Job, active_jobs
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.runtime.progress import duration_in_words
from voiceprobe.probes.runtime.visitors import is_shared

_REFRESH_S = 1.0


def show_job(job: Job[Any], was_active: bool = False) -> None:
    """The rest of the page works meanwhile, and is drawn again when the job ends.

    `was_active` says that the page has drawn something of a job that may have ended since.
    """
    if was_active or job.is_active:
        _follow(job)
    elif job.error:
        notice(job.error)
        if job.gated_model:
            offer_token(f"job-{job.folder.name}", lambda: st.toast("Now start it again."))


@st.fragment(run_every=_REFRESH_S)
def _follow(job: Job[Any]) -> None:
    if not job.is_active:
        st.rerun()
    with row():
        with st.container(gap="xsmall"):
            # A job that waits for an answer holds up those behind it, so they show its question.
            asking = next(iter(active_jobs()), job)
            question = asking.question
            if not (question and asking is job):
                caption(_state_in_words(job))
            if question:
                offer_download(question, f"job-{job.folder.name}", partial(asking.agree, question))
            else:
                st.html(PIECES.progress(job.fraction))
        st.button(
            "Stop",
            icon=":material/stop:",
            key=f"stop-{job.folder.name}",
            on_click=job.stop,
            disabled=job.state == "stopping",
        )


def _state_in_words(job: Job[Any]) -> str:
    if job.state == "waiting" and is_shared() and (count := job.jobs_ahead):
        return f"Waiting behind {count_in_words(count, 'job')}. Visitors take turns."
    if job.state == "waiting":
        ahead = [other.title for other in active_jobs()[:1] if other is not job]
        return f"Waiting for another job to end: {ahead[0]}." if ahead else "Starting…"
    if job.state == "stopping":
        return "Stopping. What is under way will finish first…"
    if job.fraction is None:
        return f"{job.step}…"
    left_s = job.time_left_s
    left = "" if left_s is None else f", {duration_in_words(left_s)} left"
    return f"{job.step}: {job.fraction:.0%}{left}"
