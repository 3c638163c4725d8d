"""The Runs page: every saved run, to open, resume, name, compare, decide on or delete."""

import re
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.app.run_page import FINISHED, RUNNING, STOPPED, start_resuming
from voiceprobe.demo.app.saved_runs import (
    DECISION_RUNS,
    Listed,
    all_runs,
    go_to,
    shelf_of,
    side_id,
)
from voiceprobe.demo.render.elements import (
    caption,
    heading,
    keeping_error,
    notice,
    page_of,
    row,
    unlabelled,
)
from voiceprobe.demo.templates import Macros
from voiceprobe.probes.execution.jobs import active_jobs, find_job, forget_job
from voiceprobe.probes.format import Badge, count_in_words, title_of, with_builds
from voiceprobe.probes.runs.overview import (
    LONGEST_NAME,
    Overview,
    delete_run,
    name_of,
    name_run,
    overview_of,
    stored_overview,
)
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import read_overview
from voiceprobe.probes.suite.running import why_no_resume

_HTML = Macros("app/runs.html")
_ON_A_PAGE = 15
# Results that take longer than a moment are read once the list is on show.
_READ_AT_ONCE_BYTES = 300_000
# A folder of any other name was named by the user.
_DATED = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-[0-9a-f]{4}")
_PICKED, _FAULT = "runs-picked", "runs-fault"

_READING = Badge("Reading", "…", "neutral")
_PARTLY_FAILED = Badge("Some failed", "!", "bad")
_UNREADABLE = Badge("Unreadable", "!", "bad")
_FAILED = Badge("Did not start", "!", "bad")
_STEPS = {
    "Start a run": "On the Benchmark, Conversation or Probes page.",
    "Find it here": "With its system, its noise and its result.",
    "Put runs together": "Tick two to compare them, or several to decide.",
}


def show() -> None:
    at_work = [job.folder for job in active_jobs()]
    if not (runs := all_runs()):
        with st.container(key="panel-welcome"):
            st.html(PIECES.welcome("There is no run yet", _STEPS))
        return
    ticked = st.session_state.setdefault(_PICKED, set())
    picked = [each for each in runs if each.folder.name in ticked]
    with st.container(key="panel-runs"):
        with row():
            heading("Runs")
            look = unlabelled("runs-search", width=300, icon=":material/search:")
            asked = st.text_input("Search", placeholder="Name, system, noise or kind", **look)
            _offer_actions(picked)
        if fault := st.session_state.pop(_FAULT, None):
            notice(fault)
        words = asked.casefold().split()
        found = [each for each in runs if all(word in each.label.casefold() for word in words)]
        rows = st.container(key="run-rows")
        with (foot := row()):
            shown = page_of(found, _ON_A_PAGE, f"runs-page-{asked}", "run")
        with rows:
            st.html(_HTML.headings())
            unread = [each.run for each in shown if not _show_row(each) and each.run]
        hint = "Tick runs to name, compare, decide on or delete them."
        with foot:
            caption(f"{len(picked):,} ticked." if picked else hint)
            if picked:
                st.button("Untick all", type="tertiary", on_click=ticked.clear)
    if unread:
        for run in unread:
            st.session_state[f"runs-read-{run.name}"] = overview_of(run, read_overview)
        st.rerun()
    if at_work:
        _watch(at_work)


@st.fragment(run_every=1.0)
def _watch(at_work: list[Path]) -> None:
    if at_work != [job.folder for job in active_jobs()]:
        st.rerun()


def _overview(run: SavedRun) -> Overview | None:
    # A fault is not stored, nor is anything on a full disk, so the session hands it over.
    if found := st.session_state.pop(f"runs-read-{run.name}", None) or stored_overview(run):
        return found
    is_small = sum(run.stamp("results.jsonl")[:1]) < _READ_AT_ONCE_BYTES
    return overview_of(run, read_overview) if is_small else None


def _show_row(listed: Listed) -> bool:
    """False while its results have yet to be read."""
    run, name, job = listed.run, listed.folder.name, find_job(listed.folder)
    is_busy = bool(job and job.is_active) or bool(run and run.is_being_written)
    found = _overview(run) if run and not is_busy else Overview(fault=listed.fault)
    seen = found or Overview()
    if is_busy or found is None:
        badge = RUNNING if is_busy else _READING
    elif seen.fault:
        badge = _UNREADABLE
    elif run is None:
        badge = _FAILED if job and job.error else STOPPED
    else:
        badge = STOPPED if not seen.is_whole else _PARTLY_FAILED if seen.failed else FINISHED
    kind = title_of(run) if run else job.title if job else name
    own = name_of(listed.folder) or ("" if name == kind or _DATED.fullmatch(name) else name)
    figures = [
        (
            f"{right / count:.0%}",
            f"right, {right:,} of {count:,}" + f" · {system}" * (len(seen.right) > 1),
        )
        for system, (right, count) in seen.right.items()
    ]
    size = [count_in_words(run.planned, "sample")] if run else []
    size += [f"{seen.failed:,} failed to run"] * bool(seen.failed)
    finding = seen.finding and "So far: " * (not seen.is_whole) + seen.finding
    ticked = st.session_state[_PICKED]
    with row(key=f"run-row-{name}", wrap=False):
        st.session_state[key := f"runs-tick-{name}"] = name in ticked
        st.checkbox(
            "Tick this run",
            key=key,
            on_change=lambda: (ticked.add if st.session_state[key] else ticked.discard)(name),
            label_visibility="collapsed",
            width=22,
        )
        st.html(
            _HTML.run(
                own or kind,
                " · ".join(filter(None, [own and kind, _started(run) if run else ""])),
                [with_builds(run, [system]) for system in run.own_systems] if run else [],
                "Each sample's saved noise" if seen.has_own_conditions else listed.noise,
                badge,
                ", ".join(size),
                figures,
                seen.fault or finding or (job and job.error),
            )
        )
        with row(width=148, wrap=False, gap="xsmall", horizontal_alignment="right"):
            if run and badge in (STOPPED, _PARTLY_FAILED):
                _offer_resume(run, "Retry" if seen.is_whole else "Resume")
            if st.button("Open", key=f"runs-open-{name}"):
                go_to(shelf_of(listed).page, run=name)
    return found is not None


def _offer_resume(run: SavedRun, label: str) -> None:
    if why_no_resume(run, job.take if (job := find_job(run.path)) else None):
        return
    # An agent's tools may really act, which the run's own page says beside its button.
    specs = filter(None, map(run.spec, run.systems))
    asks_first = any(spec.caller.design == "agent" for spec in specs)
    if st.button(label + "…" * asks_first, key=f"runs-resume-{run.name}", type="primary"):
        if not asks_first:
            start_resuming(run)
        go_to(run.traits.page, run=run.name)


def _started(run: SavedRun) -> str:
    try:
        started = datetime.fromisoformat(run.manifest.started).astimezone()
    except ValueError:
        return run.name
    return f"{started.day} {started:%b %Y, %H:%M}"


def _offer_actions(picked: Sequence[Listed]) -> None:
    """They are always there, so that a tick moves nothing."""
    runs = [each.run for each in picked if each.run][::-1]
    pairable = [run for run in runs if not run.traits.incomparable and run.systems]
    is_a_pair = len(pairable) == len(picked) and (
        len(picked) == 2 or (len(picked) == 1 and len(pairable[0].systems) > 1)
    )
    about = "Tick two benchmarks, conversations, sweeps, or runs of voices or wording."
    if st.button(
        "Compare",
        icon=":material/compare_arrows:",
        disabled=not is_a_pair,
        help=None if is_a_pair else about,
    ):
        before, after = pairable[0], pairable[-1]
        shared = [name for name in before.systems if name in after.systems and before is not after]
        first, second = shared[:1] * 2 or (before.systems[0], after.systems[-1])
        go_to("Compare", before=side_id(before, first), after=side_id(after, second))
    can_decide = bool(picked) and sum(bool(run.traits.evidence) for run in runs) == len(picked)
    about = "Tick benchmarks, sweeps, or runs of false actions or latency."
    if st.button(
        "Decide",
        icon=":material/gavel:",
        disabled=not can_decide,
        help=None if can_decide else about,
    ):
        st.session_state[DECISION_RUNS] = [run.name for run in runs]
        go_to("Decide")
    if st.button("Name", icon=":material/edit:", disabled=len(picked) != 1 or not runs):
        _ask_name(picked[0])
    if st.button("Delete", icon=":material/delete:", disabled=not picked):
        _confirm_deleting(picked)


@st.dialog("Name this run")
def _ask_name(listed: Listed) -> None:
    caption(listed.label)
    with st.form("runs-name", border=False):
        name = st.text_input("Name", name_of(listed.folder), max_chars=LONGEST_NAME)
        if st.form_submit_button("Save the name", type="primary"):
            with keeping_error(_FAULT):
                name_run(listed.folder, name)
                st.session_state[_PICKED].clear()
            st.rerun()


@st.dialog("Delete for good?", width="medium")
def _confirm_deleting(picked: Sequence[Listed]) -> None:
    for each in picked:
        caption(each.label)
    notice(
        "This cannot be undone, and a fix or a diagnosis that was made from a deleted run cannot "
        "go on. Your test sets and recordings outside the run's folder are kept.",
        "doubtful",
    )
    with row():
        if st.button(f"Delete {count_in_words(len(picked), 'run')}", type="primary"):
            faults = []
            for each in picked:
                with keeping_error(_FAULT):
                    forget_job(each.folder)
                    if each.folder.exists():
                        delete_run(each.folder)
                    st.session_state[_PICKED].discard(each.folder.name)
                faults.append(st.session_state[_FAULT])
            st.session_state[_FAULT] = "\n".join(filter(None, faults))
            st.rerun()
        if st.button("Keep"):
            st.rerun()
