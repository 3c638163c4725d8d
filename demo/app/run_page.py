"""The frame of a page of runs: the form, beside the run and its header."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

import streamlit as st
from markupsafe import Markup

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.agent_notices import warn_of_saved_agents
from voiceprobe.demo.app.export import offer_report
from voiceprobe.demo.app.mend_panel import offer_mending
from voiceprobe.demo.app.run_form import show_form
from voiceprobe.demo.app.saved_runs import (
    PROBES,
    Shelf,
    read_once,
    run_on_show,
    show_run,
    stamp_of,
)
from voiceprobe.demo.app.system_picker import known_systems, system_labels
from voiceprobe.demo.app.waiting import show_job
from voiceprobe.demo.render.elements import caption, heading, kept, notice, row, show_notes
from voiceprobe.probes.execution.jobs import Job, find_job, start_job
from voiceprobe.probes.format import Badge, count_in_words, system_label, title_of
from voiceprobe.probes.judging.review import Review, review
from voiceprobe.probes.runs.outcomes import load_marks
from voiceprobe.probes.runs.overview import name_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import blocks_of, probe_of
from voiceprobe.probes.suite.running import Outcome, resume, why_no_resume
from voiceprobe.tools_registry.errors import VoiceprobeError

_Found = TypeVar("_Found")

RUNNING = Badge("Running", "…", "neutral")
STOPPED = Badge("Stopped", "■", "doubtful")
FINISHED = Badge("Finished", "✓", "good")


@dataclass(frozen=True)
class _Reading(Generic[_Found]):
    found: _Found | None = None
    """None while there is no result."""
    done: int = 0
    failed: int = 0
    is_whole: bool = True
    how: str = ""


def show_run_page(
    shelf: Shelf,
    welcome: Callable[[], object],
    read: Callable[[SavedRun], _Found],
    show: Callable[[SavedRun, _Found], None],
    form_width: int = 5,
) -> None:
    """`read` is called once for each state of the run, and `show` gets what it gave."""
    controls, results = st.columns([form_width, 13])
    with controls, st.container(key="panel-setup"):
        if started := show_form(shelf.page):
            show_run(started.name, shelf)
    with results:
        if (folder := run_on_show(shelf)) is None:
            with st.container(key="panel-welcome"):
                welcome()
            return
        job = find_job(folder)
        # Noted before the results are read: a job that ends meanwhile leaves them out of date.
        is_running = bool(job and job.is_active)
        try:
            if job and not (folder / "run.json").exists():
                _show_unsaved(job, is_running)
            else:
                _show_saved(folder, job, is_running, read, show)
        except VoiceprobeError as error:
            notice(str(error))


def _show_unsaved(job: Job[Any], is_running: bool) -> None:
    """A job has no folder until its system has loaded."""
    with st.container(key="panel-run"):
        with row():
            heading(job.title)
            if is_running:
                _offer_refresh()
        show_job(job, is_running)
        if job.state == "stopped":
            notice("It was stopped before its first sample, so nothing was saved.", "neutral")


def _show_saved(
    folder: Path,
    job: Job[Any] | None,
    is_running: bool,
    read: Callable[[SavedRun], _Found],
    show: Callable[[SavedRun, _Found], None],
) -> None:
    run = _run_made_by(job) or SavedRun(folder)
    is_busy = is_running or run.is_being_written
    with st.container(key="panel-run"):
        with row():
            header = st.empty()
            header.html(_header(run, _Reading(), RUNNING if is_busy else None))
            last: tuple[Path | None, _Reading[_Found]] = st.session_state.get(
                "run_reading", (None, _Reading())
            )
            if is_busy and not _offer_refresh():
                reading = last[1] if last[0] == run.path else _Reading()
            else:
                asked = "findings", load_marks(), is_busy, job and id(job.result)
                reading = read_once([run], partial(_reading, run, read), *asked)
                st.session_state.run_reading = run.path, reading
            if not is_busy:
                header.html(_header(run, reading, FINISHED if reading.is_whole else STOPPED))
                _offer_resume(run, job, reading)
            if reading.done and not is_busy:
                if run.traits.page != PROBES.page:
                    offer_judging(run)
                offer_mending(run)
                offer_report(title_of(run), partial(blocks_of, run), f"export-{run.name}", [run])
        _show_work(job, is_running, is_busy)
        if reading.done and (is_busy or not reading.is_whole):
            gap = ", which may leave out whole tiers" if run.traits.is_benchmark else ""
            caption(
                f"What is below rests on the first {count_in_words(reading.done, 'result')}{gap}."
            )
    if reading.found is not None:
        show(run, reading.found)


def _run_made_by(job: Job[Any] | None) -> SavedRun | None:
    """Only a probe's own run has the audio of a live take. Others may have grown since the job."""
    made = job.result if job else None
    made = getattr(made, "run", made)
    return made if isinstance(made, SavedRun) and made.traits.page == PROBES.page else None


def _reading(run: SavedRun, read: Callable[[SavedRun], _Found]) -> _Reading[_Found]:
    failures = [record.failed_to_run for record in run.records()]
    done, failed = len(failures), sum(failures)
    if run.traits.page == PROBES.page:
        # A probe chooses its own trials and conditions.
        return _Reading(read(run), done, failed, probe_of(run.traits).is_whole(run))
    how = "As text: nothing was heard" if run.condition.as_text else run.condition.label
    how = "Each sample's saved noise" if run.has_own_conditions() else how
    planned = max(done, run.planned * len(run.systems))
    how = f"{done:,} of {count_in_words(planned, 'result')} · {how}"
    return _Reading(read(run) if done else None, done, failed, done == planned, how)


def _header(run: SavedRun, reading: _Reading[Any], badge: Badge | None) -> Markup:
    systems = [system_label(run, name) for name in run.systems]
    rules = f"{run.rules} rules" if systems else ""
    facts = [reading.how or " · ".join(systems), run.settings.get("mode"), rules, run.name]
    facts += [f"build {label}" for label in run.builds]
    own = name_of(run.path)
    return PIECES.run_header(own or title_of(run), badge, [own and title_of(run), *facts])


def _offer_resume(run: SavedRun, job: Job[Any] | None, reading: _Reading[Any]) -> None:
    """It goes by the run's folder, so it outlasts a reload, and the server too."""
    if reading.is_whole and not reading.failed:
        return
    if why := why_no_resume(run, job.take if job else None):
        caption(why)
        return
    label = f"Retry the {reading.failed:,} that failed to run" if reading.is_whole else "Resume"
    look: dict[str, Any] = {"icon": ":material/play_arrow:", "key": f"resume-{run.name}"}
    st.button(label, type="primary", on_click=start_resuming, args=(run,), **look)
    warn_of_saved_agents(map(run.spec, run.own_systems))


def start_resuming(run: SavedRun) -> None:
    take = job.take if (job := find_job(run.path)) else None
    order = run.path, stamp_of(run)
    start_job(title_of(run), run.path, partial(resume, run.path, take=take), order).take = take


def _show_work(job: Job[Any] | None, is_running: bool, is_busy: bool) -> None:
    """How far its last job is, and what that had to say."""
    if job:
        show_job(job, is_running)
        if isinstance(job.result, Review):
            show_notes(job.result.notes)
        elif isinstance(job.result, Outcome):
            show_notes([f"Gate missed: {reason}" for reason in job.result.gates_missed])
    if is_busy and not is_running:
        caption("Another program is writing this run. Stop it there.")


def _offer_refresh() -> bool:
    """Reading a large run takes seconds, which would slow the run if it were done unasked."""
    return st.button("Show the findings so far", icon=":material/refresh:", type="tertiary")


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
