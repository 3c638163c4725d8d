"""A control for any option, chosen by its type, and the box that takes a path.

A visitor gets a list of their own files and the host's offers in place of that box. It only spares
them the guessing: `probes/runtime/path_allowlist.py` is the guard.
"""

import os
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.share.redaction import hidden
from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets.shared_datasets import offered_datasets, own_names, saved_noises
from voiceprobe.probes.options import Option, PathKind
from voiceprobe.probes.runtime.path_allowlist import reached
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError

_HINT = "Choose, or add under Your files"


def pick_options(options: Sequence[Option], key: str) -> dict[str, Any]:
    """Their values by name. A visitor gets no control, and so the default, for the host's own."""
    values: dict[str, Any] = {}
    shown = [each for each in options if each.is_for_visitors or not is_shared()]
    for is_small, row in groupby(shown, _is_small):
        with st.container(horizontal=is_small, vertical_alignment="bottom" if is_small else "top"):
            values |= {each.name: _pick(each, f"{key}-{each.name}") for each in row}
    return values


def _is_small(option: Option) -> bool:
    is_number = option.kind in (int, float) or bool(option.nargs)
    return is_number and not option.offers


def _pick(option: Option, key: str) -> Any:
    label = option.label or option.name.replace("_", " ").capitalize()
    look: dict[str, Any] = {"key": key, "help": option.tooltip, "persist_state": "session"}
    if option.kind is bool:
        return st.toggle(label, option.default, **look)
    look["placeholder"] = option.placeholder or None
    if option.offers or option.choices:
        return (_pick_several if option.many else _pick_one)(option, label, look)
    if option.kind in (int, float):
        return _pick_number(option, label, look)
    if option.from_flags:
        lines = st.text_area(f"{label}, one a line", **look).splitlines()
        return option.from_flags([line.strip() for line in lines if line.strip()]) or None
    if option.path:
        return path_box(label, kind=option.path, **look) or option.default
    text = typed_path(st.text_input(label, **look))
    is_list = option.many and not option.nargs
    return (text.replace(",", " ").split() if is_list else text) or option.default


def _pick_number(option: Option, label: str, look: dict[str, Any]) -> Any:
    number = option.kind
    lowest, highest, first = (
        None if each is None else number(each)
        for each in (*(option.bounds or (None, None)), option.default)
    )
    step = number(0.1 if first and first % 1 else 1)
    written = "%g" if number is float else None
    return st.number_input(label, lowest, highest, first, step, written, **look)


def _labels(option: Option) -> dict[Any, str]:
    return dict(option.offers or {c: c.replace("_", " ").capitalize() for c in option.choices})


def _pick_one(option: Option, label: str, look: dict[str, Any]) -> Any:
    labels = _labels(option)
    first = list(labels).index(option.default) if option.default in labels else None
    look["placeholder"] = option.placeholder or "None"
    chosen = st.selectbox(label, list(labels), first, labels.__getitem__, **look)
    return chosen if chosen in labels else option.default


def _pick_several(option: Option, label: str, look: dict[str, Any]) -> Any:
    """The host may type others. A visitor has those on offer, and their own files."""
    files: dict[str, Path] = files_on_offer(option.path) if option.path else {}
    labels = _labels(option) | {name: name for name in files}
    if option.path and not is_shared():
        look["help"] += " Type a path to add it."
    chosen = st.multiselect(
        label,
        list(labels),
        list(option.default or ()),
        lambda value: labels.get(value, str(value)),
        accept_new_options=not (is_shared() or option.choices),
        **look,
    )
    known = [files.get(each, each) for each in chosen if each in labels]
    typed = [] if is_shared() else [typed_path(each) for each in chosen if each not in labels]
    try:
        return [*known, *map(option.kind, typed)]
    except ValueError:
        raise VoiceprobeError(f"{label} must be numbers, and not {', '.join(typed)}.") from None


def path_box(label: str, key: str, kind: PathKind, value: str = "", **options: Any) -> str:
    """Empty while there is none."""
    if not is_shared():
        return typed_path(str(st.text_input(label, value, key=key, **options)))
    paths, start = files_on_offer(kind), None
    if os.path.lexists(given := reached(Path(value))):
        paths[known_as := hidden(str(given))] = given
        start = list(paths).index(known_as)
    options["placeholder"] = _HINT
    name = st.selectbox(_for_visitors(label), list(paths), start, key=key, **options)
    return str(paths.get(name or "", ""))


def typed_path(text: str) -> str:
    # File managers copy a path with quotes around it.
    return text.strip().strip('"')


def files_on_offer(kind: PathKind) -> dict[str, Path]:
    """By name. Unless the server is shared, there is only the noise saved from calls."""
    names = [*offered_datasets(), *own_names()] if is_shared() else []
    paths = {name: reached(Path(name)) for name in names}
    noises = saved_noises() if kind == "sound" else {}
    return noises | {name: path for name, path in paths.items() if _is_a(kind, path)}


def _is_a(kind: PathKind, path: Path) -> bool:
    if path.is_dir():
        return kind != "recording"
    if path.suffix.lower() in AUDIO_SUFFIXES:
        return kind in ("recording", "sound", "any")
    return kind in ("data set", "any")


def _for_visitors(label: str) -> str:
    return label.partition(" on this machine")[0]
