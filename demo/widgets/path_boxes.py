"""Every box that takes a path. A visitor gets a list of their own files and the host's offers.

They only spare a visitor the guessing: `probes/runtime/path_allowlist.py` is the guard.
"""

import os
from pathlib import Path
from typing import Any

import streamlit as st

from voiceprobe.demo.share.redaction import hidden
from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets.shared_datasets import offered_datasets, own_names
from voiceprobe.probes.options import PathKind
from voiceprobe.probes.runtime.path_allowlist import reached
from voiceprobe.probes.runtime.visitors import is_shared

_HINT = "Choose, or add under Your files"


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
    """By name. There are none unless the server is shared."""
    names = [*offered_datasets(), *own_names()] if is_shared() else []
    paths = {name: reached(Path(name)) for name in names}
    return {name: path for name, path in paths.items() if _is_a(kind, path)}


def _is_a(kind: PathKind, path: Path) -> bool:
    if path.is_dir():
        return kind != "recording"
    if path.suffix.lower() in AUDIO_SUFFIXES:
        return kind in ("recording", "sound", "any")
    return kind in ("data set", "any")


def _for_visitors(label: str) -> str:
    return label.partition(" on this machine")[0]
