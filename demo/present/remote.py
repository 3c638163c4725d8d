"""The stage's keys and buttons, and the audio that the room hears."""

import base64
from collections.abc import Callable
from functools import cache
from importlib.resources import files

import streamlit as st

from voiceprobe.demo.microphone.widget import look_away
from voiceprobe.probes.live.playlists.performance import Performance
from voiceprobe.probes.live.playlists.show import Show

_KEY = "stage-remote"


def show_remote(show: Show, performance: Performance | None) -> None:
    commands: dict[str, Callable[[], None]] = {
        "next": lambda: show.step(1),
        "back": lambda: show.step(-1),
        "louder": lambda: show.turn_noise(1),
        "quieter": lambda: show.turn_noise(-1),
        "again": show.play_again,
        "recorded": show.play_recorded,
        "listen": show.listen_again,
        "reset": show.reset,
        "leave": lambda: _leave(show),
    }

    def obey() -> None:
        if command := commands.get(st.session_state[_KEY].get("command")):
            command()

    mixes = performance.trial.mixes if performance else ()
    remote = st.components.v2.component("stage_remote", js=_script(), isolate_styles=False)
    remote(
        key=_KEY,
        data={
            "cue": show.cue,
            "clips": [base64.b64encode(mixed.clip.to_wav_bytes()).decode() for mixed in mixes],
            "plays": show.is_audible,
        },
        on_command_change=obey,
    )


def _leave(show: Show) -> None:
    show.close()
    look_away()
    st.session_state.show = None


@cache
def _script() -> str:
    return files(__package__).joinpath("remote.js").read_text("utf-8")
