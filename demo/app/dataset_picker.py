"""Opening a data set by its path or Hub name, and narrowing it by tags. Any page can use these."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

import streamlit as st

from voiceprobe.demo.app.fields import path_box
from voiceprobe.demo.app.tool_picker import chosen_tools
from voiceprobe.demo.render.elements import (
    caption,
    kept,
    notice,
    progress_in,
    remembered,
    unlabelled,
)
from voiceprobe.probes.authoring.collect import own_sets, set_folder
from voiceprobe.probes.datasets.contents import DatasetIndex, Where, files_stamp
from voiceprobe.probes.datasets.opening import BUNDLED_NAME, open_dataset
from voiceprobe.probes.format import contents_in_words, count_in_words, tier_in_words
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_MOST_VALUES_OFFERED = 500
_KINDS_MADE_BY_HAND = ("recordings", "table")


@dataclass(frozen=True)
class OpenedDataset:
    source: str
    """As it was typed."""
    index: DatasetIndex
    """New at each reading."""
    key: str
    """One for each source, so that filters outlast an edit. Widgets start their keys with it."""


def choose_dataset(
    key: str, default: str = BUNDLED_NAME, offers_tools: bool = False
) -> OpenedDataset | None:
    """None until one opens: no other data set stands in for one that does not.

    With `offers_tools`, the user's file of tools can serve a set that has none.
    """
    state = st.session_state
    # Not a form, which would hold back a typed path from a click on Start.
    with st.container(horizontal=True, wrap=False):
        typed = path_box(
            "Data set",
            f"{key}-source",
            "data set",
            placeholder="A path, or hf://owner/name",
            persist_state="session",
            label_visibility="collapsed",
        )
        st.button("Open", icon=":material/folder_open:", on_click=read_again, args=(key,))
    if default and not typed and not is_shared():
        _offer_own_sets(key)
    source = typed or default
    if not source:
        return None
    asked = source, files_stamp(source), state.get(f"{key}-readings")
    opened = remembered(f"{key}-opened", asked, partial(_open, source, key))
    offers_tools = offers_tools and source != BUNDLED_NAME
    if offers_tools and (isinstance(opened, str) or opened.index.has_bundled_tools):
        opened = _with_own_tools(opened, source, key)
    if isinstance(opened, str):
        notice(opened)
        return None
    caption(
        ("The bundled set: " if source == BUNDLED_NAME else "") + contents_in_words(opened.index)
    )
    if offers_tools and opened.index.has_bundled_tools:
        way = " Load your own on the Tools page, under Your file." if _own_tools() is None else ""
        caption(f"It runs with the bundled tools.{way}")
    return opened


def read_again(key: str) -> None:
    """For a callback: `choose_dataset` will open its set afresh."""
    st.session_state[f"{key}-readings"] = st.session_state.get(f"{key}-readings", 0) + 1


def _offer_own_sets(key: str) -> None:
    """Kept misses and the Collect page's sets, whose paths nobody knows by heart."""

    def choose() -> None:
        if name := st.session_state[f"{key}-own"]:
            st.session_state[f"{key}-source"] = str(set_folder(name))

    if names := own_sets():
        st.selectbox(
            "One of your sets",
            names,
            index=None,
            placeholder="Or choose one of your sets",
            key=f"{key}-own",
            on_change=choose,
            label_visibility="collapsed",
        )


def _own_tools() -> Registry | None:
    chosen = chosen_tools()
    return None if chosen is None or chosen.is_bundled else chosen.registry


def _with_own_tools(opened: OpenedDataset | str, source: str, key: str) -> OpenedDataset | str:
    state, tools = st.session_state, _own_tools()
    if tools is None:
        return opened
    # Labels in another format were most likely written for the bundled tools.
    is_likely = not isinstance(opened, str) and opened.index.dataset.kind in _KINDS_MADE_BY_HAND
    if not st.toggle(
        f"Use my {count_in_words(len(tools), 'tool')}",
        is_likely,
        **kept(f"{key}-own-tools-{source}"),
    ):
        return opened
    asked = state[f"{key}-opened"][0], tools.fingerprint
    return remembered(f"{key}-with-tools", asked, partial(_open, source, key, tools))


def pick_tags(opened: OpenedDataset) -> Where:
    """Tiers, and the values of one other tag."""
    index, where = opened.index, {}
    # A filter stays when an edit takes its tag or value away, or the whole set would run.
    state, tag_key = st.session_state, f"{opened.key}-tag"
    others = [
        tag for tag in dict.fromkeys([*index.tags, state.get(tag_key)]) if tag and tag != "tier"
    ]
    with st.container(horizontal=True, wrap=False):
        if "tier" in index.tags or state.get(f"{opened.key}-values-tier"):
            where["tier"] = _pick_values(opened, "tier", "Tiers", "All tiers")
        tag = None
        if others:
            tag = st.selectbox(
                "Filter by a tag",
                others,
                index=None,
                placeholder="Filter by a tag",
                **unlabelled(tag_key),
            )
    if tag:
        where[tag] = _pick_values(opened, tag, "Values of the tag", "Any value")
    return {tag: values for tag, values in where.items() if values}


def _pick_values(opened: OpenedDataset, tag: str, label: str, placeholder: str) -> list[str]:
    counts, key = opened.index.values(tag), f"{opened.key}-values-{tag}"
    # Streamlit holds a choice by its label, whose count an edit may have changed.
    st.session_state[key] = chosen = st.session_state.get(key, [])
    name = tier_in_words if tag == "tier" else str
    is_cut = len(counts) > _MOST_VALUES_OFFERED
    return st.multiselect(
        label,
        list(dict.fromkeys([*islice(counts, _MOST_VALUES_OFFERED), *chosen])),
        format_func=lambda value: (
            f"{name(value)} ({counts[value]:,})" if value in counts else value
        ),
        placeholder=f"Choose or type one of {len(counts):,} values" if is_cut else placeholder,
        accept_new_options=is_cut,
        **unlabelled(key),
    )


def _open(source: str, key: str, tools: Registry | None = None) -> OpenedDataset | str:
    """The data set, or why it cannot be opened."""
    place = st.empty()
    try:
        dataset = open_dataset(source, tools, progress=progress_in(place))
        return OpenedDataset(source, DatasetIndex(dataset), f"{key}-{hash(source)}")
    except VoiceprobeError as error:
        return str(error)
    finally:
        place.empty()
