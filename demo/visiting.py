"""Turning the app into one for visitors."""

import threading
from collections.abc import Sequence
from pathlib import Path

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from voiceprobe.demo.hiding import hide_from_pages
from voiceprobe.demo.share.session_cookie import visitor_of
from voiceprobe.probes.datasets.shared_datasets import make_offers
from voiceprobe.probes.runtime import visitors

_script_thread = threading.local()


def begin_sharing(datasets: Sequence[Path] = (), tools: Sequence[Path] = ()) -> None:
    """Nothing is downloaded from now on. Visitors may read these files, by their names."""
    make_offers(datasets, tools)
    hide_from_pages()
    visitors.share(_visitor_of_this_tab)


def _visitor_of_this_tab() -> str | None:
    """Asked of Streamlit, since fragments and callbacks do not begin in `app.main`."""
    if (context := get_script_run_ctx(suppress_warning=True)) is None:
        return None
    # Kept, as the cookies go when the line breaks, and the script runs on.
    if getattr(_script_thread, "context", None) is not context:
        if (visitor := visitor_of(st.context.cookies)) is None:
            return None
        _script_thread.context, _script_thread.visitor = context, visitor
    return str(_script_thread.visitor)
