import pytest

from tests.mock_server import MODEL, MockServer, Raw, failure
from tests.probes.systems.servers.chats import LIGHTS, tone
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.servers.transcription import ServerRecogniser
from voiceprobe.probes.systems.spec import ServerRecogniserSpec
from voiceprobe.tools_registry.errors import VoiceprobeError


def transcribe(url, language="de"):
    recogniser = ServerRecogniser(ServerRecogniserSpec(url=url, model=MODEL), language)
    return recogniser.transcribe(Speech(tone(), is_certain=True), LIGHTS)


def test_the_clip_is_uploaded_whole_on_every_try():
    with MockServer([failure(503), " Licht an. "]) as server:
        transcript = transcribe(f"{server.url}/audio/transcriptions")
    form = {"model": MODEL.encode(), "language": b"de", "file": tone().to_wav_bytes()}
    assert [request.form for request in server.requests] == [form, form]
    assert transcript.text == "Licht an."
    assert "HTTP 503" in transcript.notes[0]


def test_the_language_can_be_left_to_the_server():
    with MockServer([""]) as server:
        assert transcribe(server.url, "auto").text == ""
    assert "language" not in server.requests[0].form


def test_a_reply_with_no_transcript_is_an_error():
    with MockServer([Raw({"ok": 1})]) as server, pytest.raises(VoiceprobeError, match="address"):
        transcribe(server.url)
