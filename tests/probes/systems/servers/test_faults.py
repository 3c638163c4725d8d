import logging
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from tests.mock_server import DROP, HANG, MockServer, Raw, call, completion, failure
from tests.probes.systems.servers.chats import KEY, KEY_VARIABLE, chat, model
from voiceprobe.probes.runtime.http import MAX_REPLY_BYTES
from voiceprobe.tools_registry.errors import VoiceprobeError


def fail(reply, **fields):
    """The error's message, and how many requests it took."""
    with MockServer([reply]) as server, pytest.raises(VoiceprobeError) as caught:
        model(server.url, **fields).complete(chat())
    return str(caught.value), len(server.requests)


@pytest.mark.parametrize(
    "fault",
    [*map(failure, (408, 409, 429, 500, 503)), DROP, Raw(b"{", headers={"Content-Length": 99})],
)
def test_a_passing_fault_is_retried_and_its_time_excluded(fault):
    with MockServer([fault, "Fine."]) as server:
        reply = model(server.url).complete(chat())
    first, second = server.requests
    assert (reply.text, first.body) == ("Fine.", second.body)
    assert "sent again after" in reply.notes[0]
    assert reply.timing_ms["excluded"] > 0


def test_retries_end(waits_s):
    message, tries = fail(failure(500, "CUDA error"), retries=3)
    assert 'HTTP 500 after 4 tries: "CUDA error"' in message
    assert (tries, len(waits_s), waits_s) == (4, 3, sorted(waits_s))
    message, tries = fail(DROP, retries=0)
    assert ("dropped the connection" in message, tries) == (True, 1)


def test_retry_after_is_read_as_seconds_or_a_date(waits_s):
    date = format_datetime(datetime.now(UTC) + timedelta(seconds=100), usegmt=True)
    values = ["7", date, "Sun, 06 Nov 1994 08:49:37 GMT", "soon"]
    faults = [failure(429, headers={"Retry-After": value}) for value in values]
    with MockServer([*faults, "Fine."]) as server:
        model(server.url, retries=4).complete(chat())
    seconds, until_date, until_past, backoff = waits_s
    assert (seconds, until_past) == (7, 0)
    assert 0 < backoff < 8 < until_date <= 100


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (failure(400, "Bad temperature."), 'HTTP 400: "Bad temperature."'),
        (failure(400, '"auto" tool choice requires --enable-auto-tool-choice'), "Start vLLM with"),
        (failure(400, "Invalid 'tools': array too long. Expected at most 128."), "takes 128"),
        (failure(400, "This model's maximum context length is 4096 tokens."), "--max-model-len"),
        (failure(500, "tools param requires --jinja flag"), "Start llama.cpp with --jinja"),
        (failure(500, "audio input is not supported - provide the mmproj"), "--mmproj"),
        (failure(429, "Pay up.", code="insufficient_quota"), "quota is spent"),
        (failure(429, headers={"Retry-After": 3600}), "wait of 3600 s"),
        (failure(401), "api_key_env"),
        (failure(404, "No such model."), "model's name"),
        (failure(200, "The gateway failed."), "The gateway failed."),
        (Raw({"detail": "Unexpected fields: {'seed'}"}, 422), "Remove that setting"),
        (Raw([{"error": {"message": "In a list."}}], 400), '"In a list."'),
        (Raw(b"", 307, {"Location": "/v1/chat/completions"}), "not followed"),
        (Raw(b"<html>Welcome</html>"), "did not answer as an OpenAI-compatible"),
        (Raw({"choices": []}), "did not answer as an OpenAI-compatible"),
        (Raw(b"[" * 100_000), "did not answer as an OpenAI-compatible"),
        (Raw(b" " * (MAX_REPLY_BYTES + 1)), "limit of 8 MB"),
    ],
)
def test_a_lasting_fault_is_explained_and_not_retried(fault, words):
    message, tries = fail(fault)
    assert words in message
    assert len(message) < 1000
    assert tries == 1


def test_a_time_out_is_not_retried(waits_s):
    message, _ = fail(HANG, timeout_s=0.2)
    assert "within 0.2 s" in message
    assert not waits_s


def test_only_a_named_key_is_sent(key, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    with MockServer() as server:
        model(server.url).complete(chat())
        model(server.url, api_key_env=KEY_VARIABLE).complete(chat())
    for requests in (server.listings, server.requests):
        assert [r.headers.get("authorization") for r in requests] == [None, f"Bearer {key}"]


@pytest.mark.parametrize("value", ["", f"{KEY}\nmore", f"{KEY}\u201d"])
def test_a_missing_or_broken_key_stops_the_load(value, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, value)
    with MockServer() as server, pytest.raises(VoiceprobeError, match=KEY_VARIABLE) as caught:
        model(server.url, api_key_env=KEY_VARIABLE).load()
    assert KEY not in str(caught.value)
    assert not server.listings


@pytest.mark.parametrize(
    "echo",
    [
        KEY,
        f"Bearer%20{KEY}",
        f"{KEY[:8]}********{KEY[-4:]}",
        f"{KEY[:3]}...{KEY[-4:]}",
        f"{KEY[:10]}...",
        f"ending in {KEY[-4:]}",
        "x" * 470 + KEY,
    ],
)
@pytest.mark.parametrize("status", [200, 401])
def test_an_echoed_key_reaches_no_message_or_log(echo, status, key, caplog):
    caplog.set_level(logging.DEBUG)
    message, _ = fail(failure(status, f"Incorrect key: {echo}."), api_key_env=KEY_VARIABLE)
    assert "Incorrect key" in message
    assert key[:7] not in message + caplog.text
    assert key[-4:] not in message + caplog.text


def test_an_echoed_key_reaches_no_result(key):
    with MockServer([completion(f"Got {key}.", [call("light_on", {"room": key})])]) as server:
        reply = model(server.url, api_key_env=KEY_VARIABLE).complete(chat())
    assert reply.text == "Got [key]."
    assert key not in repr(reply)


def test_a_stand_in_key_does_not_change_the_output(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "EMPTY")
    with MockServer(["The tank is EMPTY."]) as server:
        reply = model(server.url, api_key_env=KEY_VARIABLE).complete(chat())
    assert reply.text == "The tank is EMPTY."
