"""Setting up a run: the data set, the systems and the noise."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import streamlit as st

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.widgets.collecting.row_html import gaps_html
from voiceprobe.demo.widgets.condition_form import pick_condition
from voiceprobe.demo.widgets.dataset_chooser import (
    OpenedDataset,
    choose_dataset,
    pick_tags,
    show_notes,
)
from voiceprobe.demo.widgets.markup import caption, heading, notice
from voiceprobe.demo.widgets.run_choices import (
    note_edits,
    pick_limit,
    pick_run_systems,
    start_button,
)
from voiceprobe.probes.datasets.contents import DatasetIndex
from voiceprobe.probes.datasets.selection import Where, select
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.hashes import rows_hash
from voiceprobe.probes.suite.evaluate import evaluate, warnings_before
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import RULE_SETS

_SAVED_NOISE_KEPT = "Samples that were saved with noise get it again."
_SAVED_NOISE_REPLACED = "This replaces the noise that samples were saved with."


def show_form() -> Path | None:
    """The run's folder, if one was started just now."""
    heading("Choose the samples", step=1)
    if (opened := choose_dataset("benchmark-set", offers_tools=True)) is None:
        return None
    _show_untested(opened.index)
    dataset, where = opened.index.dataset, pick_tags(opened)
    with st.container(horizontal=True, wrap=False):
        limit = pick_limit(
            "benchmark",
            placeholder="All samples",
            help="Drawn evenly across the tiers, by the seed.",
        )
        seed = st.number_input("Seed", step=1, key="benchmark-seed", persist_state="session")
    heading("Choose the test", step=2)
    systems = pick_run_systems("benchmark", label_visibility="collapsed")
    note_edits(systems)
    try:
        condition = pick_condition("benchmark", int(seed))
        if opened.index.has_saved_noise and not condition.as_text:
            caption(_SAVED_NOISE_KEPT if condition.is_clean else _SAVED_NOISE_REPLACED)
        rules = _pick_rules(opened)
        count = len(opened.index.find(where))
        show_notes(_warnings(opened, where, systems, limit, condition.seed))
    except VoiceprobeError as error:
        notice(str(error), "doubtful")
        return None
    if not start_button(
        "benchmark",
        f"Start: {count_in_words(min(count, limit or count), 'sample')}",
        disabled=not systems or opened.index.contents["answers"] == len(dataset.samples),
    ):
        return None
    out = new_run_path()
    run = partial(evaluate, dataset, systems, condition, rules=rules, limit=limit, out=out)
    title = f"{Path(opened.source).name} through {', '.join(s.spec.name for s in systems)}"
    specs = [system.spec for system in systems]
    order = opened.source, rows_hash(dataset.samples), where, limit, specs, condition, rules
    return start_job(title, out, lambda p: run(progress=p, where=where or None), order).folder


def _show_untested(index: DatasetIndex) -> None:
    is_unlabelled = index.contents["unlabelled"] == len(index.dataset.samples)
    if index.tools is None or index.has_bundled_tools or is_unlabelled:
        return
    if any((gaps := index.untested).values()):
        counts = (count_in_words(len(gaps[f"{kind}s"]), kind) for kind in ("tool", "argument"))
        with st.expander(f"With no test: {' and '.join(counts)}"):
            st.html(gaps_html(gaps))


def _pick_rules(opened: OpenedDataset) -> str:
    own, names = opened.index.dataset.rules, list(RULE_SETS)
    rules: str = st.selectbox(
        "Scoring rules",
        names,
        names.index(own) if own in names else 0,
        format_func=lambda name: f"{name} (the data set's own)" if name == own else name,
        key=f"{opened.key}-rules-{own}",
        persist_state="session",
    )
    caption(RULE_SETS[rules].description)
    return rules


def _warnings(
    opened: OpenedDataset, where: Where, systems: Sequence[System], limit: int | None, seed: int
) -> tuple[str, ...]:
    """Kept, since checking every label of a large set is too slow to repeat at each click."""
    state = st.session_state
    asked = opened.index, where, [system.spec for system in systems], limit, seed
    if state.get("benchmark-warnings", (None,))[0] != asked:
        found = warnings_before(select(opened.index.dataset, where), systems, limit, seed)
        state["benchmark-warnings"] = asked, tuple(found)
    warnings: tuple[str, ...] = state["benchmark-warnings"][1]
    return warnings
