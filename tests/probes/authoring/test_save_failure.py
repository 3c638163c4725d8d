"""A kept take must reach a model as the same audio again."""

from dataclasses import replace

import numpy as np
import pytest

from tests.running import evaluate
from tests.scripted import Scripted
from tests.support import DRIVER_TO_21, sample_audio
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition, SecondSpeaker
from voiceprobe.probes.authoring.save_failure import corrected, keep, misses_folder
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import spoken_sample, typed_sample
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture
def take():
    """In memory, and between the steps of 16-bit audio, as a resampled microphone's is."""
    clip = Clip(np.sin(np.arange(8000, dtype=np.float32) / 9) / 3)
    return corrected(spoken_sample([clip], bundled_registry()), DRIVER_TO_21, None)


def test_eval_replays_the_same_audio_after_the_uploads_have_gone_and_the_set_has_moved(
    take, tmp_path
):
    noise, voice = tmp_path / "noise.ogg", tmp_path / "voice.ogg"
    noise.write_bytes(sample_audio("direct/01").read_bytes())
    voice.write_bytes(sample_audio("direct/02").read_bytes())
    condition = Condition(noise, 3, "rms", 7, False, ["telephone"], SecondSpeaker(str(voice)))
    heard = prepare(take, condition).request
    kept = keep(take, condition)
    noise.unlink()
    voice.unlink()
    system = Scripted(DRIVER_TO_21)
    moved = kept.folder.rename(tmp_path / "moved")
    (done,) = evaluate(open_dataset(moved), [system], Condition())
    assert kept.folder == misses_folder()
    assert system.requests[0].turns[0].audio.digest == heard.turns[0].audio.digest
    assert done.summary["exact_match"] == 1


def test_a_take_is_kept_once_for_each_condition_and_can_be_corrected(take):
    noisy = Condition("white", 0)
    assert keep(take, noisy).is_new
    assert keep(take, replace(noisy, snr_db=5)).is_new
    again = keep(take, noisy)
    assert not (again.is_new or again.is_corrected)
    assert keep(corrected(take, "none", "Never mind."), noisy).is_corrected
    first, second = open_dataset(str(misses_folder())).samples
    assert (str(first.expectation), first.turns[0].text) == ("no call", "Never mind.")
    assert second.expectation == take.expectation
    assert first.turns[0].clip() == second.turns[0].clip()
    assert first.tags["utterance"] == second.tags["utterance"]


def test_a_take_needs_a_label_of_a_known_tool():
    typed = typed_sample("Warmer.", bundled_registry())
    with pytest.raises(VoiceprobeError, match="needs a label"):
        keep(typed, Condition())
    with pytest.raises(VoiceprobeError, match="warmUp"):
        keep(corrected(typed, "warmUp()", None), Condition())
    command = [
        "run",
        "--text",
        "Warmer.",
        "--expect",
        "warmUp(x=1)",
        "--keep",
        str(misses_folder()),
    ]
    assert main(command) == 2
    assert not misses_folder().exists()


def test_run_keeps_its_take(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(
        "voiceprobe.probes.suite.options.Systems.systems", lambda *_: [Scripted("none")]
    )
    command = ["run", "--text", "Warmer.", "--expect", DRIVER_TO_21, "--keep", str(tmp_path / "m")]
    assert main(command) == main(command) == 0
    assert f"voiceprobe eval {tmp_path / 'm'}" in capsys.readouterr().err
    assert len(open_dataset(str(tmp_path / "m")).samples) == 1


@pytest.mark.parametrize(
    ("label", "fault"),
    [("level=99", "level is 99"), ("levle=3", "levle"), ("level=high", "whole number")],
)
def test_a_label_that_no_answer_could_match_is_not_kept(take, label, fault):
    with pytest.raises(VoiceprobeError, match=fault):
        keep(corrected(take, f"setFanSpeed({label})", None), Condition())
    assert not misses_folder().exists()


def test_a_correction_leaves_the_ids_of_rows_that_go_by_their_line(take, tmp_path):
    (tmp_path / "metadata.jsonl").write_text('\n{"text": "hello"}\n')
    keep(take, Condition(), tmp_path)
    assert keep(corrected(take, "none", None), Condition(), tmp_path).is_corrected
    assert [sample.sample_id for sample in open_dataset(tmp_path).samples] == ["line-2", "audio"]
