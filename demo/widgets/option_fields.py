"""A control for any option, chosen by its type. Its label, help and bounds are the option's."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.widgets.path_boxes import files_on_offer, path_box, typed_path
from voiceprobe.probes.options import Option
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError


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
    about = f"{option.help[:1].upper()}{option.help[1:]}."
    look: dict[str, Any] = {"key": key, "help": about, "persist_state": "session"}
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
