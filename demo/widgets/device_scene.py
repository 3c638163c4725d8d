"""What an attempt did to its system's simulated devices."""

from typing import Literal

import streamlit as st

from voiceprobe.demo.present.devices.scene import scene_html
from voiceprobe.probes.live.takes import Attempt, TakeLog


def show_scene(
    log: TakeLog, attempt: Attempt, size: Literal["card", "narrow", "stage"] = "card"
) -> None:
    """Later takes go on from the scene that was shown last."""
    log.build_on(attempt)
    st.html(scene_html(*log.consequence(attempt), size))
