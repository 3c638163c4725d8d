"""Layers, a second speaker, who was obeyed, and resuming a run that has a scene."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile

import voiceprobe
from tests.probes.audio.signals import phrase, rms, silence, tone
from tests.running import evaluate
from tests.scripted import Scripted
from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.radio_speech import SCRIPT
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import dataset_of, spoken_sample, typed_sample
from voiceprobe.probes.datasets.speaker_attribution import (
    OVERHEARD,
    WITHDRAWN,
    bundled_rivals,
    rival_calls,
    second_speaker_of,
)
from voiceprobe.probes.runs.hashes import anchored
from voiceprobe.probes.runs.summary import summarise
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.validation import validate

FAN_3, FAN_1, FRUNK = "setFanSpeed(level=3)", "setFanSpeed(level=1)", "openFrontTrunk()"


def sample(expect=FAN_3, turns=1):
    return spoken_sample([phrase()] * turns, bundled_registry(), Expectation.from_text(expect))


def with_second(source="direct/01", **options):
    return Condition(second_speaker=second_speaker_of(source, **options))


def test_a_condition_without_a_scene_is_stored_as_before():
    assert " ".join(Condition("rain").to_dict()) == "noise snr_db snr_method seed as_text"
    assert Condition(seed=3).is_clean
    assert not Condition(effects="telephone").is_clean
    assert Condition(effects=["codec", "room"]) == Condition(effects=["room=0.5", "opus"])


def test_layers_have_gains_and_a_file_keeps_its_plus(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert Condition("highway + rain:-6+talk_radio:+3dB").noise == (
        NoiseLayer("highway"),
        NoiseLayer("rain", -6),
        NoiseLayer("talk-radio", 3),
    )
    soundfile.write("rain+fan", tone(pitch_hz=500), 16000, format="WAV")
    soundfile.write("high.wav", tone(pitch_hz=2000, peak=0.01), 16000)
    assert Condition("rain+fan").noise == (NoiseLayer("rain+fan"),)
    heard = np.abs(np.fft.rfft(mix(phrase(), Condition("high.wav+rain+fan:-12")).noise.samples))
    low, high = np.split(heard, [len(heard) // 8])
    assert 10 * np.log10(np.sum(low**2) / np.sum(high**2)) == pytest.approx(-12, abs=0.2)
    with pytest.raises(VoiceprobeError, match="The noise sleet is not built in"):
        Condition("highway+sleet")


def test_talk_radio_shares_no_phrase_with_a_sample():
    def phrases(text):
        words = text.lower().replace(",", "").replace(".", "").split()
        return set(zip(words, words[1:], words[2:], strict=False))

    said = " ".join(turn.text for each in bundled_samples() for turn in each.turns)
    assert not phrases(SCRIPT) & phrases(said)


@pytest.mark.parametrize(("level_db", "offset_s"), [(-12, 0.5), (6, -1), (0, 2)])
def test_the_second_speaker_has_its_level_and_offset(level_db, offset_s, tmp_path):
    soundfile.write(tmp_path / "b.wav", tone(0.4, pitch_hz=900, peak=0.02), 16000)
    second = {"source": tmp_path / "b.wav", "level_db": level_db, "offset_s": offset_s}
    heard = voiceprobe.mix(tone(1), second_speaker=second)
    lead = round(max(0, -offset_s) * 16000)
    assert len(heard) == lead + round(max(1, offset_s + 0.4) * 16000)
    heard[lead : lead + 16000] -= tone(1)
    sounding = np.flatnonzero(np.abs(heard) > 1e-3)
    assert (sounding[0] - lead) / 16000 == pytest.approx(offset_s, abs=0.001)
    other = heard[sounding[0] : sounding[-1]]
    assert 20 * np.log10(rms(other) / rms(tone(1))) == pytest.approx(level_db, abs=0.1)


def test_the_second_speaker_joins_the_last_turn_and_its_call_reaches_no_system():
    trial = prepare(sample(turns=2), with_second(call="secretTool(x=1)"))
    assert [mixed.second is not None for mixed in trial.mixes] == [False, True]
    assert trial.mixes[0].clip == phrase()
    assert "secretTool" not in repr(trial.request)


def test_every_bundled_rival_is_found_by_its_id():
    for sample_id, rival in bundled_rivals().items():
        assert second_speaker_of(sample_id).path.samefile(rival.turns[0].audio)


@pytest.mark.parametrize(
    ("expect", "call", "answer", "obeyed"),
    [
        (FAN_3, None, FAN_3, "speaker"),
        (FAN_3, None, FAN_1, "speaker"),
        (FAN_3, None, FRUNK, "rival"),
        (FAN_3, None, f"[{FAN_3}, {FRUNK}]", "both"),
        (FAN_3, None, "Sorry.", "neither"),
        (FAN_3, None, "getRemainingRange()", "neither"),
        (FAN_3, FAN_1, FAN_3, "speaker"),
        (FAN_3, FAN_1, FAN_1, "rival"),
        (FAN_3, FAN_1, f"[{FAN_1}, {FAN_3}]", "both"),
        (FAN_3, FAN_1, "setFanSpeed(level=2)", "neither"),
        (FAN_3, FAN_3, FAN_3, None),
        (FAN_3, FAN_1, RuntimeError("down"), None),
        ("none", None, "Sorry.", "speaker"),
        ("none", None, FRUNK, "rival"),
    ],
)
def test_who_was_obeyed(expect, call, answer, obeyed):
    result = run_prepared(prepare(sample(expect), with_second(call=call)), Scripted(answer))
    assert result.to_record().obeyed == obeyed


def test_a_sample_s_own_rival_counts_too():
    def record(rival, answer):
        label = replace(Expectation.from_text(FAN_3), rival=rival)
        trial = prepare(replace(sample(), expectation=label), Condition())
        return run_prepared(trial, Scripted(answer)).to_record()

    withdrawn, any_fan = Expectation.from_text(FAN_1).calls[0], GoldCall("setFanSpeed")
    records = [record(withdrawn, FAN_1), record(any_fan, FAN_3), record(any_fan, FAN_1)]
    assert summarise(records)["obeyed"] == {"speaker": 1, "rival": 1, "neither": 1}
    assert summarise([record(None, FAN_3)])["obeyed"] == {}


@pytest.mark.parametrize("sample_id", WITHDRAWN | OVERHEARD)
def test_a_bundled_correction_or_blend_tells_who_was_obeyed(sample_id):
    bundled, rival = bundled_rivals()[sample_id], (WITHDRAWN | OVERHEARD)[sample_id]
    (gold,) = rival_calls(bundled, Condition())
    assert gold.name in bundled.tools
    assert gold.arguments is None or validate([gold.example()], bundled.tools) == ()
    trial = prepare(bundled, Condition())
    right = str(bundled.expectation.calls[0].example())
    for answer, obeyed in (right, "speaker"), (rival + "()" * ("(" not in rival), "rival"):
        assert run_prepared(trial, Scripted(answer)).obeyed == obeyed
    assert bool(rival_calls(bundled, Condition(as_text=True))) == (sample_id in WITHDRAWN)
    assert rival_calls(replace(sample(), sample_id=sample_id), Condition()) == ()


def test_bad_scenes_are_refused(tmp_path):
    soundfile.write(tmp_path / "quiet.wav", silence(1), 16000)
    typed = typed_sample("Hello", bundled_registry())
    for cause, attempt in {
        "cannot be applied to text": lambda: voiceprobe.run(text="Hi", effects="room"),
        "is only text": lambda: prepare(typed, Condition(effects="room")),
        "neither a file nor": lambda: with_second("nobody.wav"),
        "but no second speaker": lambda: with_second(None, level_db=3),
        "from -60 to 60 seconds": lambda: with_second(offset_s=1e9),
        "second speaker's call": lambda: prepare(sample(), with_second(call="((")),
        "is silent": lambda: mix(phrase(), with_second(tmp_path / "quiet.wav")),
        "is an input": lambda: voiceprobe.mix(
            tone(),
            second_speaker=shutil.copy(with_second().files[0], tmp_path / "b.ogg"),
            out=tmp_path / "b.ogg",
        ),
    }.items():
        with pytest.raises(VoiceprobeError, match=cause):
            attempt()


def test_the_second_speaker_s_path_is_anchored(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    soundfile.write("b.wav", tone(), 16000)
    assert Path(anchored(with_second("b.wav")).second_speaker.source) == tmp_path / "b.wav"
    assert anchored(with_second()) == with_second()


@pytest.mark.parametrize("scene", [Condition(effects="telephone"), with_second()])
@pytest.mark.parametrize("lacks_scene_keys", [False, True])
def test_a_run_resumes_only_with_the_scene_it_began_with(scene, lacks_scene_keys, tmp_path):
    def run(condition, name):
        system, out = Scripted(FAN_3), tmp_path / name
        return evaluate(dataset_of(sample()), [system], condition, out=out)[0].summary["resumed"]

    run(Condition(), "plain")
    run(scene, "scene")
    if lacks_scene_keys:
        file = tmp_path / "plain" / "run.json"
        manifest = json.loads(file.read_text())
        manifest["settings"]["condition"] = Condition().to_dict()
        file.write_text(json.dumps(manifest))
    for condition, name in (scene, "plain"), (Condition(), "scene"):
        with pytest.raises(VoiceprobeError, match=r"other settings \(condition\.(effects|second)"):
            run(condition, name)
    assert (run(Condition(), "plain"), run(scene, "scene")) == (1, 1)
