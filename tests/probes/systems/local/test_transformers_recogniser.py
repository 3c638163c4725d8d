"""Speech recognisers through transformers."""

import numpy as np
import pytest

from tests.support import sample_audio
from tests.tiny_checkpoints import tiny_moonshine, tiny_wav2vec2
from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.systems.asr import transformers_recogniser
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.asr.transformers_recogniser import TransformersRecogniser
from voiceprobe.probes.systems.spec import TransformersRecogniserSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

WHISPER = "openai/whisper-tiny"
REAL_MODELS = [WHISPER, pytest.param("facebook/wav2vec2-base-960h", marks=pytest.mark.acceptance)]


def transcribe(model, samples, device="cpu", language="en"):
    recogniser = TransformersRecogniser(
        TransformersRecogniserSpec(model=str(model)), device, language
    )
    recogniser.load(Registry([]))
    return recogniser.transcribe(Speech(Clip(samples), is_certain=True), Registry([]))


@pytest.fixture(scope="module")
def command():
    return decode_file(sample_audio("parametric/01")).samples


@pytest.mark.parametrize("model", REAL_MODELS)
def test_a_real_model_hears_a_command(model, command, capfd):
    transcript = transcribe(model, command)
    assert "degrees" in transcript.text.lower()
    assert "<" not in transcript.text
    assert (transcript.notes, transcript.device) == ((), "cpu")
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("model", REAL_MODELS)
def test_speech_after_thirty_seconds_is_heard(model, command):
    pause = np.zeros(sample_count(29) - len(command), np.float32)
    transcript = transcribe(model, np.concatenate([command, pause, command]))
    assert transcript.text.lower().count("degrees") == 2
    assert "2 pieces" in transcript.notes[0]


def test_the_language_is_forced(command, monkeypatch):
    monkeypatch.setattr(transformers_recogniser, "_MAX_TOKENS_PER_PIECE", 6)
    assert transcribe(WHISPER, command, language="de").text != transcribe(WHISPER, command).text
    with pytest.raises(VoiceprobeError, match=r"no language 'xx'.* de, "):
        transcribe(WHISPER, command, language="xx")


def test_a_ctc_model_takes_any_length(tmp_path, command, device):
    folder = tiny_wav2vec2(tmp_path)
    long, short = transcribe(folder, command, device), transcribe(folder, command[:3], device)
    assert len(long.text) > len(short.text)
    assert long.device.startswith(device)


def test_a_transcript_that_runs_on_says_so(tmp_path, command, device):
    transcript = transcribe(tiny_moonshine(tmp_path), command, device)
    assert transcript.notes == ("The transcript was cut off at 24 tokens.",)


def test_a_chat_model_is_no_recogniser(qwen3, command):
    with pytest.raises(VoiceprobeError, match="qwen3 model, and not a speech recogniser"):
        transcribe(qwen3, command)
