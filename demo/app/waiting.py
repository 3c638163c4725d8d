"""Waiting for a job or a system, and what a download needs of the user: consent, or a token."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.system_picker import adopt_system
from voiceprobe.demo.render.elements import caption, notice, row
from voiceprobe.probes.execution.jobs import Job, active_jobs
from voiceprobe.probes.format import count_in_words, readiness_in_words
from voiceprobe.probes.live.warm_up import WarmUp
from voiceprobe.probes.runtime.downloads import (
    GatedModelError,
    LargeDownloadError,
    allow_download,
    asking_with,
)
from voiceprobe.probes.runtime.progress import duration_in_words
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.readiness import alternatives, readiness
from voiceprobe.probes.systems.spec import SystemSpec

_REFRESH_S = 1.0

Switch = Callable[[str, str], None]
"""Given a system's name, and that of the one to take its place."""

POLL_S = 0.25
_LAST_VALUE_S = 0.3
_CLICK_HELD_S = 5.0


class Clicks:
    """A button's click, held until the page has acted on it.

    A box sends what was typed when it loses the focus, which may be just after the click that took
    the focus. Streamlit then drops the script run that had the click.
    """

    def __init__(self) -> None:
        self._clicked_s: float | None = None

    @staticmethod
    def of(key: str) -> "Clicks":
        clicks: Clicks = st.session_state.setdefault(key, Clicks())
        if clicks._clicked_s and time.monotonic() - clicks._clicked_s > _CLICK_HELD_S:
            clicks._clicked_s = None  # Its user has left the page, and come back.
        return clicks

    @property
    def is_due(self) -> bool:
        return self._clicked_s is not None

    def note(self) -> None:
        """The button's callback. It leaves the session state alone, where a run can be ended."""
        self._clicked_s = time.monotonic()

    def take(self) -> bool:
        if self._clicked_s is None:
            return False
        time.sleep(max(0.0, self._clicked_s + _LAST_VALUE_S - time.monotonic()))
        st.session_state.get("pages")  # Any reading ends a run that a newer one has replaced.
        self._clicked_s = None
        return True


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


def show_loading(spec: SystemSpec, loading: WarmUp) -> None:
    show_wait(f"Getting {spec.label} ready. {loading.step}…", loading.fraction)


def show_wait(words: str = "", fraction: float | None = None) -> None:
    """One element. Of two, Streamlit would leave the second under a result that takes the place."""
    st.html(PIECES.wait(words, fraction))


def show_load_error(spec: SystemSpec, loading: WarmUp, switch: Switch | None = None) -> None:
    """The cause and a way on: consent to a download, a token, another system or another try."""
    error, ready = loading.error, readiness(spec)

    def go_on() -> None:
        if isinstance(error, LargeDownloadError):
            allow_download(error.model)
        loading.retry()

    if isinstance(error, LargeDownloadError):
        if ready.can_run:
            slow = " It will be slow without a GPU." if ready.is_slow else ""
            offer_download(error.question + slow, spec.name, go_on)
            return
        notice(f"{spec.label} cannot run here. {readiness_in_words(ready)}")
    else:
        notice(str(error))
    if isinstance(error, GatedModelError):
        offer_token(spec.name, go_on)
    # The error is only the first obstacle: a package may be missing, and the memory too.
    if not is_shared() and len(ready.lacks) > 1:
        caption(readiness_in_words(ready))
    if ready.is_too_large and switch:
        _offer_alternatives(spec, switch)
        return
    if spec.serve and not is_shared():
        caption("Its server starts with:")
        st.code(spec.serve, language=None, wrap_lines=True)
    st.button("Try again", key=f"load-{spec.name}", on_click=go_on)


def _offer_alternatives(spec: SystemSpec, switch: Switch) -> None:
    found = alternatives((spec.recogniser, spec.caller), spec.device)

    def use_fewer_bits(bits: str) -> None:
        changes = {
            "name": f"{spec.name}-{bits}",
            "recogniser": spec.recogniser and spec.recogniser.quantised(bits),
            "caller": spec.caller.quantised(bits),
        }
        switch(spec.name, adopt_system(spec.model_copy(update=changes)))

    with st.container(horizontal=True):
        if found.preset:
            st.button(
                f"Use {found.preset.name}",
                key=f"other-{spec.name}",
                on_click=switch,
                args=(spec.name, found.preset.name),
            )
        if found.quantization and not is_shared():
            st.button(
                f"Use it in {found.quantization.removesuffix('bit')} bits",
                key=f"bits-{spec.name}",
                on_click=use_fewer_bits,
                args=(found.quantization,),
            )


def wait_until_warm(spec: SystemSpec, loading: WarmUp, switch: Switch | None = None) -> bool:
    """Whether the system is ready. The page's controls work while this waits."""
    place = st.empty()
    while not loading.wait(POLL_S):
        with place.container(gap="xsmall"):
            show_loading(spec, loading)
    place.empty()
    if loading.error:
        with place.container():
            show_load_error(spec, loading, switch)
    return loading.error is None


def offer_download(question: str, key: str, go_on: Callable[[], None]) -> None:
    notice(question, "neutral")
    st.button("Download it", key=f"download-{key}", on_click=go_on, icon=":material/download:")


def offer_token(key: str, go_on: Callable[[], object]) -> None:
    if is_shared():
        return

    def use() -> None:
        if token := st.session_state[f"token-{key}"].strip():
            os.environ["HF_TOKEN"] = token
            go_on()

    st.text_input(
        "Hugging Face token",
        type="password",
        autocomplete="off",
        placeholder="Paste it and press Enter. It is not saved.",
        key=f"token-{key}",
        on_change=use,
    )


@contextmanager
def asking_on_the_page() -> Iterator[None]:
    """For what a page fetches as it is drawn. Warm-ups and jobs ask where they are shown."""
    agreed: set[str] = st.session_state.setdefault("agreed_downloads", set())
    asked: list[str] = []

    def ask(question: str) -> bool:
        if question not in agreed:
            asked.append(question)
        return question in agreed

    with asking_with(ask, "Allow it, and then try again."):
        yield
    if asked:
        _ask_in_a_dialog(asked[0], agreed)


@st.dialog("A large download")
def _ask_in_a_dialog(question: str, agreed: set[str]) -> None:
    if question in agreed:
        st.rerun()
    notice(question, "neutral")
    st.button("Allow it", on_click=agreed.add, args=(question,), icon=":material/download:")
