"""Which browser tab a microphone belongs to."""

import secrets
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

import streamlit as st
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx

from voiceprobe.probes.live.listening import ListeningSession
from voiceprobe.probes.runtime.visitors import current_visitor


@dataclass(eq=False)
class Tab:
    streamlit_id: str
    visitor: str | None = field(default_factory=current_visitor)
    token: str = field(default_factory=lambda: secrets.token_hex(32))
    listening: ListeningSession = field(default_factory=ListeningSession)
    connection: object | None = None
    """The latest one, which alone may speak for the tab."""

    @property
    def is_open(self) -> bool:
        return runtime.exists() and runtime.get_instance().is_active_session(self.streamlit_id)


# Only a tab's own state holds it, so it goes when Streamlit forgets the tab.
_tabs: WeakValueDictionary[str, Tab] = WeakValueDictionary()


def this_tab() -> Tab:
    if "microphone_tab" not in st.session_state:
        context = get_script_run_ctx()
        new = Tab(context.session_id if context else "")
        st.session_state.microphone_tab = _tabs[new.token] = new
    tab: Tab = st.session_state.microphone_tab
    return tab


def open_tab(token: str) -> Tab | None:
    tab = _tabs.get(token)
    return tab if tab and tab.is_open else None
