"""Choosing systems, and editing their settings. The workspace keeps both."""

from collections.abc import Iterable
from time import monotonic
from typing import Any, get_args

import streamlit as st

from voiceprobe.demo.app.choices import recall, remember, report, saving
from voiceprobe.demo.render.elements import caption, notice, remembered
from voiceprobe.demo.render.html import HTML
from voiceprobe.probes.datasets import workspace
from voiceprobe.probes.format import AID_HELP, Badge, aids_in_words
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.asr.vocabulary_file import parse_vocabulary, vocabulary_text
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import (
    DEFAULT_SYSTEM,
    EDITABLE_SETTINGS,
    available,
    editable_settings,
    may_run,
    presets,
)
from voiceprobe.probes.systems.chat.prompts import PROMPTS, prompt_text
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.front_end import short_name
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import in_order_of_offer, readiness
from voiceprobe.probes.systems.spec import AUTO_PROMPT, Device, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_MOST_AT_ONCE = 6

_OWN_PROMPT = "your own"


def pick_systems() -> list[System]:
    known = known_systems()
    names = _pick_names(known, "systems", label_visibility="collapsed", width=480)
    specs = [known[name] for name in names]
    with (
        st.popover("Settings", icon=":material/tune:", disabled=not specs),
        st.container(width=760),
    ):
        if specs:
            by_label = {spec.label: spec for spec in specs}
            spec = by_label[st.selectbox("Settings of", by_label, disabled=len(specs) == 1)]
            caption(spec.description)
            edit_settings(spec)
    if any(map(is_edited, names)):  # Perhaps days ago.
        st.html(HTML.chip(Badge("changed", "", "doubtful")), width="content")
    return [build_system(spec) for spec in specs]


def pick_run_systems(page: str) -> list[SystemSpec]:
    """For the form of a run."""
    known = known_systems()
    with st.container(gap="xsmall"):
        names = _pick_names(known, f"{page}-systems", wrap=True)
        if edited := [name for name in names if is_edited(name)]:
            caption(f"With your changes to the settings of {', '.join(edited)}.")
    return [known[name] for name in names]


def _pick_names(known: dict[str, SystemSpec], key: str, **look: Any) -> list[str]:
    state, chosen = st.session_state, chosen_systems()
    # Whether each can run is slow to find out, and seldom changes.
    labels = remembered("system_labels", (known, monotonic() // 60), lambda: system_labels(known))
    for name in (name for name in chosen if name not in known):
        report(f"You had chosen {name}, which is not available now. It is left out.")
    state[key] = [name for name in chosen if name in known]
    look |= {"max_selections": _MOST_AT_ONCE, "select_all": False, "placeholder": "Choose a system"}
    look |= {"key": key, "on_change": lambda: choose_systems(state[key])}
    names: list[str] = st.multiselect("Systems", list(labels), None, labels.__getitem__, **look)
    return names


def chosen_systems() -> list[str]:
    """On whichever page."""
    return list(st.session_state.get("chosen", recall("systems", [DEFAULT_SYSTEM])))


def choose_systems(names: Iterable[str]) -> None:
    state = st.session_state
    state.chosen = [*dict.fromkeys(names)][-_MOST_AT_ONCE:]
    # One that came with a run ends with the tab, and its name may be an address.
    lasting = [name for name in state.chosen if name not in state.get("adopted_systems", {})]
    if lasting or not state.chosen:
        remember("systems", lasting)


def system_labels(known: dict[str, SystemSpec]) -> dict[str, str]:
    """By name, in the order in which to offer them."""
    return {spec.name: spec.label + _caveat(spec) for spec in in_order_of_offer(known.values())}


def add_system(name: str) -> None:
    choose_systems([*chosen_systems(), name])


def switch_system(name: str, other: str) -> None:
    choose_systems(other if each == name else each for each in chosen_systems())


def show_system(spec: SystemSpec) -> None:
    """Turn the controls back to a system that was used earlier."""
    add_system(spec.name)
    set_system(spec.name, spec)


def show_only(spec: SystemSpec) -> None:
    """Choose a saved run's system, exactly as it ran, and no other."""
    st.session_state.chosen = [adopt_system(spec)]


def _caveat(spec: SystemSpec) -> str:
    if not readiness(spec).can_run:
        return " (cannot run here)"
    return " (needs its server)" if spec.serve else ""


def known_systems() -> dict[str, SystemSpec]:
    """Every system, with the user's edits. A broken file of the user's is shown, not fatal."""
    try:
        known = available()
    except VoiceprobeError as error:
        cause = "The host's file of systems has a fault. Tell them." if is_shared() else error
        notice(f"Only the built-in systems are listed. {cause}")
        known = presets()
    adopted: dict[str, SystemSpec] = st.session_state.get("adopted_systems", {})
    # The host of a shared server may have changed a system since a visitor's run.
    known = known | {name: spec for name, spec in adopted.items() if may_run(spec)}
    st.session_state.front_ends = {name: spec.front_end for name, spec in known.items()}
    edits = _edits()
    _recall_edits(known)
    for name in list(edits):
        # Only the editable settings are laid over, so that a change to the file still counts.
        saved = known.get(name)
        changes = editable_settings(edits[name])
        if saved and saved.caller.kind == edits[name].caller.kind:
            changes["aids"] = {aid: changes["aids"][aid] for aid in saved.possible_aids}
            changes["vocabulary"] = changes["vocabulary"] if saved.takes_vocabulary else []
            changes["ask_below"] = changes["ask_below"] if saved.may_give_confidence else None
            # A dump leaves it out when it is off.
            changes["decoding"]["thinking"] = edits[name].decoding.thinking or None
            # A page may switch the front end off. Only the user's files may name one.
            changes["front_end"] = edits[name].front_end and saved.front_end
            edits[name] = revise(saved, changes, name)
        if not saved or edits[name] == saved or saved.caller.kind != edits[name].caller.kind:
            del edits[name]
    return known | {name: spec for name, spec in edits.items() if may_run(spec)}


def _recall_edits(known: dict[str, SystemSpec]) -> None:
    """Once for each system, which may turn up late, as Ollama's do."""
    recalled = st.session_state.setdefault("recalled_systems", set())
    if not (new := known.keys() - recalled):
        return
    recalled.update(new)
    for name, saved in workspace.workspace_or_empty().settings.items():
        if name in new and not is_edited(name):
            changes = {key: value for key, value in saved.items() if key in EDITABLE_SETTINGS}
            try:
                _edits()[name] = revise(known[name], changes, name)
            except VoiceprobeError as error:
                report(f"Your changes to {name} no longer fit it, and have been undone. {error}")
            if _edits().get(name, known[name]) == known[name]:
                undo_edits(name)


def undo_edits(name: str) -> None:
    set_system(name, None)
    with saving():
        workspace.forget_settings(name)


def is_edited(name: str) -> bool:
    return name in _edits()


def set_system(name: str, spec: SystemSpec | None) -> None:
    """Replace this tab's version of a system, or with None go back to the saved one."""
    _edits().pop(name, None)
    if spec is not None:
        _edits()[name] = spec
    # A closed popover sends its old values back, so the widgets have to be new ones.
    st.session_state.settings_round = st.session_state.get("settings_round", 0) + 1


def adopt_system(spec: SystemSpec) -> str:
    """Make a saved run's system known to this tab, and give the name that it goes by."""
    set_system(spec.name, spec)
    known = known_systems().get(spec.name)
    if known and known.settings() == spec.settings():
        return spec.name
    # It was given on the command line, or its definition has changed since.
    set_system(spec.name, None)
    name = f"{spec.name}-as-run" if known else spec.name
    adopted = st.session_state.setdefault("adopted_systems", {})
    adopted[name] = spec.model_copy(update={"name": name})
    set_system(name, None)
    return name


def edit_settings(spec: SystemSpec) -> None:
    with st.container(horizontal=True):
        for aid in spec.possible_aids:
            st.toggle(
                aids_in_words([aid]).capitalize(),
                getattr(spec.aids, aid),
                help=AID_HELP[aid],
                **_bound(spec, "aids", aid),
            )
    _switch_front_end(spec)
    with st.container(horizontal=True):
        st.text_input(
            "Language",
            spec.language,
            help="The language spoken, such as en or de. A sample that names its own keeps that.",
            width=100,
            **_bound(spec, "language"),
        )
        if spec.may_give_confidence:
            st.number_input(
                "Ask below",
                0.0,
                1.0,
                spec.ask_below,
                0.05,
                help="When the system is less sure than this (0 to 1), it asks to hear it again.",
                placeholder="never",
                width=112,
                **_bound(spec, "ask_below"),
            )
        devices = get_args(Device)
        if not is_shared():
            st.selectbox(
                "Device", devices, devices.index(spec.device), width=100, **_bound(spec, "device")
            )
        if spec.is_prompted:
            _edit_decoding(spec)
    if spec.takes_vocabulary:
        st.text_area(
            "Vocabulary",
            vocabulary_text(spec.vocabulary),
            height=96,
            placeholder="Names for the recogniser to listen for, one on each line",
            **_bound(spec, "vocabulary"),
        )
    if spec.is_prompted:
        _edit_prompt(spec)
    if error := st.session_state.pop(f"settings_error-{spec.name}", None):
        notice(error)


def _switch_front_end(spec: SystemSpec) -> None:
    if not (name := st.session_state.get("front_ends", {}).get(spec.name)):
        return
    flipped = spec.model_copy(update={"front_end": None if spec.front_end else name})
    st.toggle(
        "Front end",
        bool(spec.front_end),
        key=f"front-end-{spec.name}-{spec.front_end}-{st.session_state.get('settings_round')}",
        on_change=set_system,
        args=(spec.name, flipped),
    )
    caption(f"The audio goes through {short_name(name)} first. A reload switches it back on.")


def _edit_decoding(spec: SystemSpec) -> None:
    meanings = {
        "max_tokens": "The longest answer allowed. A token is about three quarters of a word.",
        "temperature": "At 0 the model picks its likeliest words. Higher makes answers vary more.",
        "top_p": "Lower keeps the model to its likelier words.",
        "repetition_penalty": "Above 1, the model is less likely to repeat itself.",
    }
    numbers: dict[str, tuple[str, Any, Any, Any]] = {
        "max_tokens": ("Most tokens", 1, None, 32),
        "temperature": ("Temperature", 0.0, None, 0.1),
        "top_p": ("Top p", 0.01, 1.0, 0.05),
        "repetition_penalty": ("Repeat penalty", 0.01, None, 0.05),
    }
    for name, (label, lowest, highest, step) in numbers.items():
        value = getattr(spec.decoding, name)
        st.number_input(
            label,
            lowest,
            highest,
            None if value is None else type(step)(value),
            step,
            placeholder="any",
            help=meanings[name],
            width=128,
            **_bound(spec, "decoding", name),
        )


def _edit_prompt(spec: SystemSpec) -> None:
    names = [*PROMPTS, *([] if spec.prompt in PROMPTS else [_OWN_PROMPT])]
    index = names.index(spec.prompt if spec.prompt in PROMPTS else _OWN_PROMPT)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox("Prompt", names, index, width=240, **_bound(spec, "prompt"))
        st.toggle(
            "Thinking",
            bool(spec.decoding.thinking),
            help="Lets a model that can think do so before it answers. That takes more tokens.",
            **_bound(spec, "decoding", "thinking"),
        )
    st.text_area(
        "The prompt's text",
        prompt_text(spec),
        height=160,
        label_visibility="collapsed",
        **_bound(spec, "prompt", widget="text"),
    )
    if AUTO_PROMPT in (spec.prompt, spec.prompt_style):
        caption("The tools are added in the format that the model was trained on.")
    elif not spec.has_native_tools:
        style = f", as the {spec.prompt_style} prompt lists them" if spec.prompt_style else ""
        caption(f"The tools go in place of {{tools}}{style}.")


def _bound(spec: SystemSpec, *path: str, widget: str = "") -> dict[str, Any]:
    """The options that tie a widget to one setting."""
    # With the value in the key, a widget starts anew whenever its setting changes otherwise.
    now: Any = spec
    for name in path:
        now = getattr(now, name)
    key = (
        f"setting-{spec.name}-{path}-{widget}-{hash(now)}-{st.session_state.get('settings_round')}"
    )

    def apply() -> None:
        change: Any = st.session_state[key]
        if path == ("vocabulary",):
            change = list(parse_vocabulary(change))
        for name in reversed(path):
            change = {name: change}
        if widget == "text" and spec.prompt in PROMPTS:
            change["prompt_style"] = spec.prompt
        elif path == ("prompt",) and change["prompt"] in PROMPTS:
            change["prompt_style"] = None
        try:
            _edits()[spec.name] = revise(_edits().get(spec.name, spec), change, spec.name)
        except VoiceprobeError as error:
            st.session_state[f"settings_error-{spec.name}"] = str(error)
            return
        if spec.name not in st.session_state.get("adopted_systems", {}):
            with saving():
                workspace.save_changed_settings(spec.name, change)

    return {"key": key, "on_change": apply}


def _edits() -> dict[str, SystemSpec]:
    edits: dict[str, SystemSpec] = st.session_state.setdefault("edited_systems", {})
    return edits
