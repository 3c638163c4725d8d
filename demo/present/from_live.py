"""The Live page's current take, as a moment."""

import streamlit as st

from voiceprobe.demo.widgets.dataset_chooser import OpenedDataset
from voiceprobe.probes.live.playlists.casting import moment_of
from voiceprobe.probes.live.playlists.playlist import Moment
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM


def moment_on_live_page() -> Moment | None:
    state = st.session_state
    _, opened = state.get("live-set-opened", (None, None))
    browsed = {opened.source: opened.index.dataset} if isinstance(opened, OpenedDataset) else {}
    return moment_of(state.takes, state.get("chosen") or [DEFAULT_SYSTEM], browsed)
