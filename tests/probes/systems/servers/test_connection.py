import sys

import pytest

from tests.mock_server import HANG, MockServer, Raw, failure, refusing_url
from tests.probes.systems.servers.chats import KEY, KEY_VARIABLE
from voiceprobe.probes.systems.spec import GeminiLiveSpec, OpenAIRealtimeSpec, ServerChatSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

REALTIME_SPECS = [OpenAIRealtimeSpec, GeminiLiveSpec]


@pytest.mark.parametrize(
    ("named", "models"), [("x", ["w", "x"]), ("", ["x"]), ("x", ["x:latest"]), ("x", ["models/x"])]
)
def test_a_served_model_is_confirmed_with_no_chat(named, models):
    with MockServer(models=models) as server:
        sentence = ServerChatSpec(url=server.url, model=named).check_connection(timeout_s=30)
    assert (sentence, server.requests) == ("Connected. It serves x.", [])


@pytest.mark.parametrize(
    ("models", "words"),
    [
        (list("abcdefghij"), "does not list x. It serves a, b, .* and 2 more"),
        (Raw({"data": None}), "serves no model"),
        (Raw(b"<html>"), "not be an OpenAI-compatible API"),
        (failure(404), "not be an OpenAI-compatible API"),
        (failure(401, KEY), rf'"\[key\]". The key was refused: check the one in {KEY_VARIABLE}'),
    ],
)
def test_what_is_wrong_is_named(models, words, key):
    with MockServer(models=models) as server, pytest.raises(VoiceprobeError, match=words):
        ServerChatSpec(url=server.url, model="x", api_key_env=KEY_VARIABLE).check_connection(30)


def test_a_server_that_is_absent_or_stuck():
    with refusing_url() as url, pytest.raises(VoiceprobeError, match="Cannot connect"):
        ServerChatSpec(url=url).check_connection()
    with MockServer(models=HANG) as server, pytest.raises(VoiceprobeError, match=r"within 0\.2 s"):
        ServerChatSpec(url=server.url).check_connection(timeout_s=0.2)


@pytest.mark.parametrize("spec", REALTIME_SPECS)
def test_a_realtime_service_is_not_contacted(spec, key):
    assert "not contacted" in spec(model="x", api_key_env=KEY_VARIABLE).check_connection()


@pytest.mark.parametrize("spec", REALTIME_SPECS)
@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"model": "x", "api_key_env": KEY_VARIABLE}, f"{KEY_VARIABLE} is not set"),
        ({"model": "x"}, "api_key_env"),
        ({}, "needs a model"),
    ],
)
def test_a_realtime_service_needs_a_key_and_a_model(spec, fields, words):
    with pytest.raises(VoiceprobeError, match=words):
        spec(**fields).check_connection()


@pytest.mark.parametrize(
    ("spec", "module", "words"),
    [
        (OpenAIRealtimeSpec, "openai", r'openai extra .pip install "openai\[realtime\]'),
        (OpenAIRealtimeSpec, "websockets", r'openai extra .pip install "openai\[realtime\]'),
        (GeminiLiveSpec, "google.genai", 'gemini extra .pip install "google-genai'),
    ],
)
def test_a_missing_sdk_says_how_to_install_it(spec, module, words, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(VoiceprobeError, match=words):
        spec(model="x").check_connection()
