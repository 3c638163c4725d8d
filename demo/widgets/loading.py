"""A system that is loading, or could not load."""

from collections.abc import Callable

import streamlit as st

from voiceprobe.demo.app import PIECES
from voiceprobe.demo.render.elements import caption, notice
from voiceprobe.demo.widgets.consent import offer_download, offer_token
from voiceprobe.demo.widgets.system_settings import adopt_system
from voiceprobe.probes.format import readiness_in_words
from voiceprobe.probes.live.warm_up import WarmUp
from voiceprobe.probes.runtime.downloads import GatedModelError, LargeDownloadError, allow_download
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.readiness import alternatives, readiness
from voiceprobe.probes.systems.spec import SystemSpec

Switch = Callable[[str, str], None]
"""Given a system's name, and that of the one to take its place."""

POLL_S = 0.25


def show_loading(spec: SystemSpec, loading: WarmUp) -> None:
    show_wait(f"Getting {spec.label} ready. {loading.step}…", loading.fraction)


def show_wait(words: str = "", fraction: float | None = None) -> None:
    """One element. Of two, Streamlit would leave the second under a result that takes the place."""
    st.html(PIECES.wait(words, fraction))


def show_load_error(spec: SystemSpec, loading: WarmUp, switch: Switch | None = None) -> None:
    """The cause and a way on: consent to a download, a token, another system or another try."""
    error, ready = loading.error, readiness(spec)

    def go_on() -> None:
        if isinstance(error, LargeDownloadError):
            allow_download(error.model)
        loading.retry()

    if isinstance(error, LargeDownloadError):
        if ready.can_run:
            slow = " It will be slow without a GPU." if ready.is_slow else ""
            offer_download(error.question + slow, spec.name, go_on)
            return
        notice(f"{spec.label} cannot run here. {readiness_in_words(ready)}")
    else:
        notice(str(error))
    if isinstance(error, GatedModelError):
        offer_token(spec.name, go_on)
    # The error is only the first obstacle: a package may be missing, and the memory too.
    if not is_shared() and len(ready.lacks) > 1:
        caption(readiness_in_words(ready))
    if ready.is_too_large and switch:
        _offer_alternatives(spec, switch)
        return
    if spec.serve and not is_shared():
        caption("Its server starts with:")
        st.code(spec.serve, language=None, wrap_lines=True)
    st.button("Try again", key=f"load-{spec.name}", on_click=go_on)


def _offer_alternatives(spec: SystemSpec, switch: Switch) -> None:
    found = alternatives((spec.recogniser, spec.caller), spec.device)

    def use_fewer_bits(bits: str) -> None:
        changes = {
            "name": f"{spec.name}-{bits}",
            "recogniser": spec.recogniser and spec.recogniser.quantised(bits),
            "caller": spec.caller.quantised(bits),
        }
        switch(spec.name, adopt_system(spec.model_copy(update=changes)))

    with st.container(horizontal=True):
        if found.preset:
            st.button(
                f"Use {found.preset.name}",
                key=f"other-{spec.name}",
                on_click=switch,
                args=(spec.name, found.preset.name),
            )
        if found.quantization and not is_shared():
            st.button(
                f"Use it in {found.quantization.removesuffix('bit')} bits",
                key=f"bits-{spec.name}",
                on_click=use_fewer_bits,
                args=(found.quantization,),
            )


def wait_until_warm(spec: SystemSpec, loading: WarmUp, switch: Switch | None = None) -> bool:
    """Whether the system is ready. The page's controls work while this waits."""
    place = st.empty()
    while not loading.wait(POLL_S):
        with place.container(gap="xsmall"):
            show_loading(spec, loading)
    place.empty()
    if loading.error:
        with place.container():
            show_load_error(spec, loading, switch)
    return loading.error is None
