"""The hands-free microphone on a page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import streamlit as st

from voiceprobe.demo.app.microphone.route import this_tab
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.live.endpointer import DEFAULT_PAUSE_S
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Registry

# One module in the browser, in this order.
_SCRIPTS = ("capture.js", "link.js", "microphone.js", "control.js", "check.js", "component.js")
_OTHERS_WORK = "Samples, uploads and typing still work."
_FAULTS = {
    "insecure": "Browsers give the microphone only to https and localhost pages. Open the app at "
    f"localhost, through an SSH tunnel if it runs elsewhere. {_OTHERS_WORK}",
    "denied": "The microphone is blocked. Allow it with the icon beside the page's address, and in "
    f"the system's privacy settings, then try again. {_OTHERS_WORK}",
    "missing": f"No microphone was found. Connect one and try again. {_OTHERS_WORK}",
    "failed": "The microphone could not be opened. Close other programs that use it, and try "
    f"again. {_OTHERS_WORK}",
    "lost": "The microphone was unplugged or taken away. Connect it and try again.",
    "silent": "The microphone is open but gives no sound. Check that it is not muted.",
    "stopped": "The app does not answer. Start it again, and the microphone comes back by itself.",
    "asleep": "The browser holds back audio until the page is clicked. Check again.",
    "unreachable": "The microphone's audio cannot reach the app. If a proxy lies between, let it "
    "pass WebSockets on every path, with the Host header unchanged.",
}


@dataclass(frozen=True)
class MicrophoneCheck:
    is_ready: bool
    sentence: str


def show_hands_free(
    log: TakeLog,
    tools: Registry,
    key: str,
    *,
    label: Expectation | None = None,
    large: bool = False,
    switch_on: str = "",
) -> None:
    """A finished utterance becomes `log.current`, and the page reruns. One to a page.

    Each new value of `switch_on` switches the microphone on, as a click would.
    """
    listening = this_tab().listening
    listening.direct(log, tools, label)

    def deliver() -> None:
        # A change of page clears the component's state before this is called.
        if isinstance(number := st.session_state.get(key, {}).get("heard"), int):
            listening.deliver(number)

    options = {"role": "control", "large": large, "delivered": listening.state.delivered}
    _mount(key, options | {"switch_on": switch_on}, on_heard_change=deliver)


def aim(
    log: TakeLog, tools: Registry, systems: Sequence[System], condition: Condition | None
) -> None:
    """Say what the next utterance will be run through, so that the work can start early."""
    this_tab().listening.aim(log, tools, systems, condition)


def look_away() -> None:
    """For a page that has taken the control away: what it heard is forgotten at once."""
    this_tab().listening.look_away()


def check_microphone(key: str) -> MicrophoneCheck | None:
    """Opens the microphone for a moment, and sends no audio. None until the browser answers."""
    found = _mount(key, {"role": "check"}, on_found_change=lambda: None).get("found")
    if not isinstance(found, dict):
        return None
    if fault := found.get("fault"):
        return MicrophoneCheck(False, _FAULTS.get(str(fault), _FAULTS["failed"]))
    name = f" ({found['name']})" if found.get("name") else ""
    return MicrophoneCheck(True, f"The microphone{name} picks up sound and reaches the app.")


def _mount(key: str, options: Mapping[str, object], **callbacks: Any) -> Any:
    shared = {
        "token": this_tab().token,
        "pause_s": DEFAULT_PAUSE_S,
        "faults": _FAULTS,
        "worklet": _source("worklet.js"),
    }
    script = _source(*_SCRIPTS)
    component = st.components.v2.component("microphone", js=script, isolate_styles=False)
    return component(key=key, data={**shared, **options}, **callbacks)


@cache
def _source(*names: str) -> str:
    folder = files("voiceprobe.demo.app.microphone")
    return "\n".join(folder.joinpath(name).read_text("utf-8") for name in names)
