"""Progress while a system loads."""

import streamlit as st

from demo.widgets.markup import caption, notice
from probes.live.warm_up import warm_up
from probes.systems.base import System
from tools_registry.tools import Registry

_POLL_S = 0.25


def wait_until_warm(system: System, tools: Registry) -> bool:
    """Whether the system is ready. The page's controls work while this waits."""
    loading = warm_up(system, tools)
    place = st.empty()
    while not loading.wait(_POLL_S):
        with place.container(gap="xsmall"):
            caption(f"Getting {system.spec.label} ready. {loading.step}…")
            if loading.fraction is None:
                st.html('<div class="vp-busy" role="progressbar"></div>')
            else:
                st.progress(loading.fraction)
    place.empty()
    if loading.error:
        with place.container():
            notice(loading.error)
            if st.button("Try again"):
                warm_up(system, tools, retry=True)
                st.rerun()
    return loading.error is None
