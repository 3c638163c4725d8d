"""Opening a data set by its path or Hub name, and narrowing it by tags. Any page can use these."""

from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import streamlit as st

from voiceprobe.demo.app.choices import recall, remember, saving
from voiceprobe.demo.app.fields import files_on_offer, path_box
from voiceprobe.demo.app.tool_picker import chosen_tools, tools_fault
from voiceprobe.demo.render.elements import (
    caption,
    notice,
    progress_in,
    remembered,
    unlabelled,
)
from voiceprobe.probes.authoring.collect import own_sets, set_folder
from voiceprobe.probes.datasets.contents import DatasetIndex, Where, files_stamp
from voiceprobe.probes.datasets.opening import BUNDLED_NAME, open_dataset
from voiceprobe.probes.datasets.workspace import (
    add_dataset,
    free_name,
    lasting_source,
    workspace_or_empty,
)
from voiceprobe.probes.format import contents_in_words, count_in_words, tier_in_words
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_CHOICE, _BUNDLED = "dataset", "The bundled set"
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
    if (typed := _pick_source(key, default)) is None:
        return None
    if not typed:
        _keep_choice(key, typed)
    source = typed or default
    if not source:
        return None
    asked = source, files_stamp(source), state.get(f"{key}-readings")
    opened = remembered(f"{key}-opened", asked, partial(_open, source, key))
    offers_tools = offers_tools and source != BUNDLED_NAME
    if offers_tools and (isinstance(opened, str) or opened.index.has_bundled_tools):
        if fault := tools_fault():  # The bundled tools must not stand in for the user's.
            notice(fault)
            return None
        opened = _with_own_tools(opened, source, key)
    if isinstance(opened, str):
        notice(opened)
        return None
    _keep_choice(key, typed)
    caption(
        ("The bundled set: " if source == BUNDLED_NAME else "") + contents_in_words(opened.index)
    )
    if offers_tools and opened.index.has_bundled_tools:
        way = " To use your own, open the Tools page and press Your file." * (_own_tools() is None)
        caption(f"It runs with the bundled tools.{way}")
    return opened


def _slot(key: str) -> str:
    """A conversation's script is another kind of set, which no other page can use."""
    return "conversation_dataset" if key.startswith("converse") else _CHOICE


def _pick_source(key: str, default: str) -> str | None:
    """None if a visitor's set has gone, since their list of names could not show it."""
    state, box, chosen = st.session_state, f"{key}-source", recall(_slot(key), "")
    names = {str(path): name for name, path in files_on_offer("data set").items()}
    if is_shared() and chosen and chosen not in names:
        notice(f"Your data set {Path(chosen).name} is no longer on this server.")
        st.button("Choose another", on_click=remember, args=(_slot(key), ""))
        return None
    if box not in state or state.get(f"{key}-was", chosen) != chosen:  # Chosen on another page.
        state[box] = names.get(chosen) if is_shared() else chosen
    state[f"{key}-was"] = chosen
    if not is_shared():
        _offer_own_sets(key, default)
    # Not a form, which would hold back a typed path from a click on Start.
    with st.container(horizontal=True, wrap=False):
        typed = path_box(
            "Data set",
            box,
            "data set",
            placeholder="A path, or hf://owner/name",
            persist_state="session",
            label_visibility="collapsed",
        )
        st.button("Open", icon=":material/folder_open:", on_click=read_again, args=(key,))
    return typed


def _keep_choice(key: str, typed: str) -> None:
    if (source := lasting_source(typed)) != recall(_slot(key), ""):
        st.session_state[f"{key}-was"] = source
        use_dataset(source, _slot(key))


def read_again(key: str) -> None:
    """For a callback: `choose_dataset` will open its set afresh."""
    st.session_state[f"{key}-readings"] = st.session_state.get(f"{key}-readings", 0) + 1


def chosen_dataset() -> str:
    """On whichever page. Empty for the bundled set."""
    return recall(_CHOICE, "")


def use_dataset(source: str, slot: str = _CHOICE) -> None:
    remember(slot, source)
    if source and source != BUNDLED_NAME and not is_shared():
        with saving():
            add_dataset(source)


def known_datasets() -> dict[str, str]:
    """By name, the source of each: those in the data folder, and those that were opened."""
    known = {name: lasting_source(str(set_folder(name))) for name in own_sets()}
    for source in workspace_or_empty().datasets:
        known[free_name(Path(source).name, known)] = source
    return known


def _offer_own_sets(key: str, default: str) -> None:
    if not (known := known_datasets()):
        return
    state, box, listing = st.session_state, f"{key}-source", f"{key}-own"
    known = ({_BUNDLED: ""} if default else {}) | known
    now = lasting_source(state[box] or "")
    state[listing] = next((name for name, source in known.items() if source == now), None)
    st.selectbox(
        "One of your sets",
        list(known),
        index=None,
        placeholder="Choose one of your sets",
        key=listing,
        on_change=lambda: state.update({box: known.get(state[listing], "")}),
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
    choice = f"own tools for {lasting_source(source)}"
    toggle = f"{key}-own-tools-{source}"
    state[toggle] = recall(choice, is_likely)
    if not st.toggle(
        f"Use my {count_in_words(len(tools), 'tool')}",
        key=toggle,
        on_change=lambda: remember(choice, state[toggle]),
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
