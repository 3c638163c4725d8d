"""The Live page's controls give back any condition that they are turned to."""

from dataclasses import replace

from streamlit.testing.v1 import AppTest

from voiceprobe.probes.audio.condition import Condition, SecondSpeaker

SECOND = SecondSpeaker("bundled:direct/01", -27.5, -0.123, "setFanSpeed(level=1)")


def panel():
    import streamlit as st

    from voiceprobe.demo.app.condition_picker import pick_live_condition, show_condition

    if wanted := st.session_state.pop("wanted", None):
        show_condition(wanted)
    st.session_state.picked = pick_live_condition()


def test_a_restored_condition_is_exact_and_survives_a_move_of_one_slider():
    scene = Condition("highway+rain:-6.5", 5, "rms", 7, False, ["room=0.77", "g711"], SECOND)
    app = AppTest.from_function(panel, default_timeout=120)
    for condition in (
        Condition(effects=["packet-loss=33"], seed=4),
        Condition("rain:3+rain+rain:-2", 2.5, effects=["speed"]),
        Condition(snr_method="peak", second_speaker=SECOND),
        Condition(as_text=True),
        Condition(),
        scene,
    ):
        app.session_state.wanted = condition
        assert app.run().session_state.picked == condition
    app.slider[1].set_value(4.0).run()
    assert app.session_state.picked == replace(scene, second_speaker=replace(SECOND, level_db=4))
