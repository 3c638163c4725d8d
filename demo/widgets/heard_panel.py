"""The "What the model heard" panel: the picture of the audio, and its players."""

from collections.abc import Iterable

import streamlit as st

from voiceprobe.demo.render.elements import caption, heading, play
from voiceprobe.demo.render.scope import scope_html
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import Mix
from voiceprobe.probes.format import decibels, front_end_in_words, levels_in_words
from voiceprobe.probes.live.takes import Take
from voiceprobe.probes.record import Levels
from voiceprobe.probes.result import Result
from voiceprobe.probes.trial import Trial


def show_heard(take: Take, trial: Trial) -> None:
    if not trial.mixes:
        heading("What the model read", aside=take.origin)
        caption("It got the words as text, so there is no audio and no noise.")
        return
    mixed = trial.mixes[-1]
    turns = f", last of {len(trial.mixes)} spoken turns" if len(trial.mixes) > 1 else ""
    heading("What the model heard", aside=take.origin + turns)
    st.html(scope_html(mixed))
    original, noisy = st.columns([2, 3], vertical_alignment="bottom")
    with original, st.container(gap="xxsmall"):
        caption("Original")
        play(mixed.original or mixed.speech)
    with noisy, st.container(gap="xxsmall"):
        if mixed.original:
            caption(_scene_in_words(trial.condition, mixed))
            play(mixed.clip)
        elif mixed.measured_snr_db is None:
            caption("No noise was added.")
        else:
            noises = " + ".join(layer.label for layer in trial.condition.noise)
            caption(f"With {noises}: {levels_in_words(Levels.of(mixed))}")
            play(mixed.clip)


def show_front_ends(results: Iterable[Result]) -> None:
    """The very samples that each system went on with."""
    for result in results:
        if output := result.prediction.front_end_audio:
            name = front_end_in_words(result.system.front_end)
            with st.container(gap="xxsmall"):
                caption(f"After the front end of {result.system.name}, {name}")
                play(output)


def _scene_in_words(condition: Condition, mixed: Mix) -> str:
    parts = []
    if mixed.measured_snr_db is not None:
        noises = " + ".join(layer.label for layer in condition.noise)
        parts.append(f"{noises} at a measured {decibels(mixed.measured_snr_db)}")
    if mixed.second_level_db is not None:
        parts.append(f"a second speaker at {decibels(mixed.second_level_db)}")
    return f"With {', '.join([*parts, *(effect.label for effect in condition.effects)])}"
