"""The Workspace page: the way through the app, and all that the user has brought to it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from voiceprobe.demo.app import PIECES, tool_picker
from voiceprobe.demo.app.choices import once, saving
from voiceprobe.demo.app.condition_picker import chosen_noise, drop_noise, use_noise
from voiceprobe.demo.app.dataset_picker import chosen_dataset, known_datasets, use_dataset
from voiceprobe.demo.app.system_picker import (
    choose_systems,
    chosen_systems,
    is_edited,
    known_systems,
    undo_edits,
)
from voiceprobe.demo.render.elements import caption, heading, row
from voiceprobe.probes.datasets import workspace
from voiceprobe.probes.datasets.hub import is_hub_source
from voiceprobe.probes.datasets.shared_datasets import remove_own, saved_noises
from voiceprobe.probes.format import Badge, count_in_words
from voiceprobe.probes.runtime.files import is_on_disk
from voiceprobe.tools_registry.errors import VoiceprobeError

_PATH = {
    "Show it": ("Speak a command, add noise, and see which tool is called.", "Live"),
    "Test it": ("Run many commands at once, and find where the system fails.", "Benchmark"),
    "Read results": ("Open a run, compare two, and decide which system to ship.", "Runs"),
}
_IN_USE, _MISSING = Badge("In use", "✓", "good"), Badge("Cannot be found", "✗", "bad")


def show() -> None:
    with st.container(key="panel-path"):
        heading("The way through", aside="Start with the bundled examples, then bring your own.")
        steps = enumerate(zip(st.columns(len(_PATH)), _PATH.items(), strict=True), 1)
        for number, (column, (step, (text, page))) in steps:
            with column, st.container(key=f"path-{number}", gap="xxsmall"):
                heading(step, number)
                caption(text)
                _link(page, f"Go to {page}")
    left, right = st.columns(2)
    for column, panels in (left, (_tools, _systems)), (right, (_datasets, _noises)):
        for panel in panels:
            with column, st.container(key=f"panel-kept{panel.__name__}"):
                panel()
    caption("All of this is offered on every page, and is still here after a reload or a restart.")


def _tools() -> None:
    heading("Your tools", aside="What a system may call")
    chosen, kept = tool_picker.chosen_tools(), workspace.workspace_or_empty().tools
    for name, fingerprint in kept.items():
        try:
            about, badge = count_in_words(len(workspace.load_tools(name)), "tool"), None
        except VoiceprobeError as error:
            about, badge = str(error), _MISSING
        if chosen and chosen.registry.fingerprint == fingerprint:
            badge = badge or _IN_USE
        use, remove = tool_picker.use_own_tools, tool_picker.remove_own_tools
        _line("tools", name, about, badge, partial(use, name), partial(remove, name))
    if chosen is None:
        caption("No tools are in use. Choose some to go on.")
    elif chosen.is_bundled:
        caption(f"In use: {count_in_words(len(chosen.registry), 'bundled tool')}.")
    _link("Tools", "Add a file of tools, under “Your file”")


def _datasets() -> None:
    heading("Your data sets", aside="The commands to test with")
    known, chosen = known_datasets(), chosen_dataset()
    if chosen and chosen not in known.values():
        known[workspace.free_name(Path(chosen).name, known)] = chosen

    def remove(source: str) -> None:
        if workspace.is_in_data_folder(source):
            remove_own(f"datasets/{Path(source).name}")
        workspace.remove_dataset(source)
        if source == chosen:
            use_dataset("")

    for name, source in known.items():
        is_there = is_on_disk(source) or is_hub_source(source)
        badge = _MISSING if not is_there else _IN_USE if source == chosen else None
        is_ours = workspace.is_in_data_folder(source)
        warning = "This deletes its commands and recordings for good." if is_ours else ""
        use = partial(use_dataset, source)
        _line("set", name, source, badge, use, partial(remove, source), warning)
    if not chosen:
        caption("In use: the bundled set.")
    _link("Collect", "Draft, record or import a set")


def _systems() -> None:
    heading("Your systems", aside="What is tested")
    known, chosen = known_systems(), chosen_systems()

    def remove(name: str) -> None:
        undo_edits(name)
        choose_systems([each for each in chosen if each != name])

    for name in dict.fromkeys([*chosen, *filter(is_edited, known)]):
        about = "With your changes to its settings" if is_edited(name) else "With its own settings"
        badge = _MISSING if name not in known else _IN_USE if name in chosen else None
        warning = "This also undoes your changes to its settings." if is_edited(name) else ""
        use = partial(choose_systems, [*chosen, name])
        _line("system", name, about, badge, use, partial(remove, name), warning)
    _link("Systems", "Add or edit a server, a model or an agent")


def _noises() -> None:
    heading("Your noises", aside="Recordings to mix in")
    own, chosen = workspace.own_noises(), chosen_noise()

    def remove(name: str) -> None:
        workspace.remove_noise(name)
        drop_noise(own[name])

    for name, path in (noises := saved_noises()).items():
        badge = _MISSING if not path.exists() else _IN_USE if str(path) == chosen else None
        is_copy = workspace.is_upload(path)
        warning = "Runs that used this upload can then not be resumed or replayed." * is_copy
        removal = partial(remove, name) if name in own else None
        about = "Uploaded" if is_copy else str(path)
        _line("noise", name, about, badge, partial(use_noise, path), removal, warning)
    if not noises:
        caption("None yet. The built-in noises are synthetic, so one from your own room is better.")
    _link("Live", "Add one on Live, as “Your own recording”")


def _line(
    kind: str,
    name: str,
    about: str,
    badge: Badge | None,
    use: Callable[[], None],
    remove: Callable[[], None] | None,
    warning: str = "",
) -> None:
    """With a `warning`, removing it takes a second step."""
    key = f"kept-{kind}-{name}"
    with row(wrap=False, key=f"kept-line-{hash(key)}"):
        st.html(PIECES.kept(name, about, badge))
        if badge is None:
            st.button("Use", type="tertiary", key=f"{key}-use", on_click=use)
        if remove is None:
            return
        removal = once(saving()(remove))
        if not warning:
            st.button("Remove", type="tertiary", key=f"{key}-remove", on_click=removal)
            return
        with st.popover("Remove", type="tertiary", key=f"{key}-asks"):
            caption(warning)
            st.button("Remove it", key=f"{key}-remove", on_click=removal)


def _link(title: str, label: str) -> None:
    if page := st.session_state.get("pages", {}).get(title):
        st.page_link(page, label=label, icon=":material/arrow_forward:", icon_position="right")
