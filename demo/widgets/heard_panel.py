"""The "What the model heard" panel: the picture of the audio, and its players."""

import streamlit as st

from demo.charts.scope import scope_html
from demo.widgets.markup import caption, heading
from demo.wording import levels_in_words
from probes.live.takes import Take
from probes.result import Levels
from probes.trial import Trial


def show_heard(take: Take, trial: Trial) -> None:
    if not trial.mixes:
        heading("What the model read", aside=take.origin)
        caption("It got the words as text, so there is no audio and no noise.")
        return
    mixed = trial.mixes[-1]
    turns = f", last of {len(trial.mixes)} spoken turns" if len(trial.mixes) > 1 else ""
    heading("What the model heard", aside=take.origin + turns)
    st.html(scope_html(mixed))
    original, noisy = st.columns([2, 3])
    with original, st.container(gap="xxsmall"):
        caption("Original")
        # Bytes, because Streamlit would play an array at full scale whatever its level.
        st.audio(mixed.speech.to_wav_bytes())
    with noisy, st.container(gap="xxsmall"):
        if mixed.measured_snr_db is None:
            caption("No noise was added.")
        else:
            noises = " + ".join(layer.label for layer in trial.condition.noise)
            caption(f"With {noises}: {levels_in_words(Levels.of(mixed))}")
            st.audio(mixed.clip.to_wav_bytes())
