"""An HTTP agent described by data: what it is sent, and how its reply is read."""

import base64
import io
import json
import socket
import subprocess
import sys
import threading
from email import message_from_bytes

import numpy as np
import pytest
import soundfile
import tomlkit

import voiceprobe
from tests import barista
from tests.http_agent import DROP, http_agent
from tests.support import ROOT, tool, write_rows
from voiceprobe.demo.cli.main import main

PATH = "actions[].{name: tool, arguments: args}"
TOOLS = [tool("fan", level={"type": "integer"}), tool("stop")]
FAN = {"tool": "fan", "args": {"level": 3}}
NATIVE = {"type": "function", "function": {"name": "fan", "arguments": '{"level": 3}'}}
TONE = (0.3 * np.sin(np.arange(8000) / 8)).astype(np.float32)


@pytest.fixture(scope="module")
def server():
    with http_agent() as running:
        yield running


@pytest.fixture
def agent(server):
    server.answer, server.sent = {"actions": [FAN], "heard": "fan three"}, []
    return server


@pytest.fixture
def system(agent, tmp_path):
    def written(**settings):
        caller = {"kind": "http", "url": agent.url, "calls": PATH} | settings
        caller = {name: value for name, value in caller.items() if value is not None}
        (file := tmp_path / "ours.toml").write_text(tomlkit.dumps({"ours": {"caller": caller}}))
        return file

    return written


def ask(system, audio=TONE, **options):
    return voiceprobe.run(audio, system=system, tools=TOOLS, expect="fan(level=3)", **options)


def test_by_default_the_body_is_a_wav_at_16_khz(agent, system):
    result = ask(system(transcript="heard"))
    assert (result.verdict, result.transcript) == ("correct", "fan three")
    (sent,) = agent.sent
    samples, rate_hz = soundfile.read(io.BytesIO(sent.body))
    assert (rate_hz, sent.path, sent.headers["Content-Type"]) == (16000, "/assist", "audio/wav")
    assert np.allclose(samples, TONE, atol=1e-4)
    with pytest.raises(voiceprobe.VoiceprobeError, match="takes only audio"):
        ask(system(), None, text="fan three")


def test_json_carries_mulaw_at_another_rate(agent, system):
    settings = {"encoding": "mulaw", "sample_rate_hz": 8000, "container": "raw"}
    ask(system(body="json", audio_field="speech", fields={"lang": "en"}, **settings))
    body = json.loads(agent.sent[0].body)
    data = io.BytesIO(base64.b64decode(body.pop("speech")))
    samples, _ = soundfile.read(data, format="RAW", subtype="ULAW", samplerate=8000, channels=1)
    assert body == {"lang": "en"}
    assert np.allclose(samples[50:-50], TONE[::2][50:-50], atol=0.02)


def test_multipart_carries_audio_or_text(agent, system):
    file = system(body="multipart", takes="both", conversation_field="call", tools_field="tools")
    ask(file)
    ask(file, None, text="fan dreißig")
    heard, read = (
        {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in message_from_bytes(
                f"Content-Type: {sent.headers['Content-Type']}\n\n".encode() + sent.body
            ).get_payload()
        }
        for sent in agent.sent
    )
    assert heard["audio"].startswith(b"RIFF")
    assert heard["call"].decode() == agent.sent[0].headers["X-Conversation-Id"]
    assert (read["text"].decode(), len(json.loads(read["tools"]))) == ("fan dreißig", 2)


def test_a_sample_has_one_clean_conversation(agent, system):
    agent.answer = lambda sent: (200, {"actions": []}, {"Set-Cookie": f"n={len(agent.sent)}"})
    ask(system(), [TONE, TONE / 2])
    ask(system())
    first, second, other = (sent.headers for sent in agent.sent)
    assert first["X-Conversation-Id"] == second["X-Conversation-Id"] != other["X-Conversation-Id"]
    assert [each["Cookie"] for each in (first, second, other)] == [None, "n=1", None]


def test_no_cookie_passes_from_sample_to_sample(agent, system, tmp_path):
    agent.answer = (200, {"actions": []}, {"Set-Cookie": "session=1"})
    write_rows(rows := tmp_path / "rows.jsonl", [{"text": text, "calls": []} for text in "abc"])
    voiceprobe.evaluate(rows, system=system(takes="text"), in_flight=1)
    assert [sent.headers["Cookie"] for sent in agent.sent] == [None] * 3


def test_a_header_from_the_environment_is_sent_and_never_kept(agent, system, monkeypatch):
    file = system(headers_env={"X-Key": "OUR_KEY"})
    with pytest.raises(voiceprobe.VoiceprobeError, match="OUR_KEY is not set"):
        ask(file)
    monkeypatch.setenv("OUR_KEY", "plain-but-secret")
    for status in 200, 401:
        agent.answer = (status, {"actions": [], "reply": "Got plain-but-secret"}, {})
        shown = json.dumps(ask(file).to_dict())
        assert "Got [hidden" in shown
        assert "plain-but-secret" not in shown
    assert agent.sent[0].headers["X-Key"] == "plain-but-secret"


OMITS = {"omits_empty_calls": True}


@pytest.mark.parametrize(
    ("answer", "settings", "verdict"),
    [
        ({"actions": []}, {}, "no_call"),
        ({"actions": None}, {}, "no_call"),
        ({"actions": [], "history": [FAN]}, {}, "no_call"),
        ({"actions": [], "reply": "fan(level=3)"}, {}, "no_call"),
        ({"reply": "Hello"}, OMITS, "no_call"),
        ({"tool": None}, {"calls": "{name: tool, arguments: args}"}, "no_call"),
        (FAN, {"calls": "{name: tool, arguments: args}"}, "correct"),
        ({"actions": [{"tool": "stop"}]}, {}, "wrong"),
        ({"actions": [{"tool": "fan", "args": '{"level": '}]}, {}, "unparsable"),
        ({"choices": [{"message": {"tool_calls": [NATIVE]}}]}, {"calls": None}, "correct"),
        ({"choices": [{"message": {"content": "Hello"}}]}, {"calls": None, **OMITS}, "no_call"),
        ({"calls": ["fan(level=3)"]}, {"calls": None}, "correct"),
    ],
)
def test_replies_that_say_what_was_called(agent, system, answer, settings, verdict):
    agent.answer = answer
    assert ask(system(**settings)).verdict.startswith(verdict)


@pytest.mark.parametrize(
    ("answer", "settings", "cause"),
    [
        ({"reply": "Done."}, {}, "shows no tool calls"),
        ({"actions": [FAN]}, {"calls": None}, f'calls = "{PATH}"'),
        ({"actions": [FAN], "reply": "OK"}, {"calls": "actoins", **OMITS}, f'calls = "{PATH}"'),
        ({"actions": [FAN]}, {"calls": "actoins || `[]`"}, "shows no tool calls"),
        ({"actions": [FAN]}, {"calls": "actions[].function"}, "shows no tool calls"),
        ({"actions": [FAN]}, {"calls": PATH.replace("tool", "tol")}, "has no name"),
        ({"actions": [FAN]}, {"calls": PATH.replace("args", "argz")}, "not its arguments"),
        ({"choices": [{"message": {"content": "Done."}}]}, {"calls": None}, "shows no tool calls"),
        ({}, OMITS, "no answer"),
        ({"actions": [], "error": "LLM is down"}, {}, "LLM is down"),
        (b"", {}, "an empty body"),
        (b"<html>", {}, "not JSON"),
        ((503, b"busy", {}), {}, "HTTP 503"),
        ((307, b"", {"Location": "/assist/"}), {}, "redirects"),
        (DROP, {}, "dropped the connection"),
    ],
)
def test_a_failure_has_its_cause_and_is_never_sent_again(agent, system, answer, settings, cause):
    agent.answer = answer
    result = ask(system(**settings))
    assert (result.verdict, len(agent.sent)) == ("failed", 1)
    assert cause in result.error


@pytest.mark.parametrize(("asked", "alone"), [(None, 3), (2, 1)])
def test_requests_go_one_at_a_time_unless_asked(system, tmp_path, asked, alone):
    write_rows(rows := tmp_path / "rows.jsonl", [{"text": text, "calls": []} for text in "abc"])
    run = voiceprobe.evaluate(rows, tools=TOOLS, system=system(takes="text"), in_flight=asked)
    assert [each.to_dict()["concurrent"] for each in run.results].count(False) == alone


@pytest.mark.parametrize("status", [200, 401])
def test_no_key_reaches_a_report_or_a_baseline(
    agent, system, tmp_path, monkeypatch, capsys, status
):
    keys = ["Zq7vTn3xWp9K", "plainquery", "plainheader", "fromthevariable", "thebearer"]
    monkeypatch.setenv("OUR_KEY", keys[3])
    monkeypatch.setenv("OUR_TOKEN", keys[4])
    agent.answer = lambda sent: (
        status,
        {"actions": [], "reply": sent.path + str(sent.headers)},
        {},
    )
    file = system(
        url=f"{agent.url}/{keys[0]}?api_key={keys[1]}",
        headers={"X-Api-Key": keys[2]},
        headers_env={"X-Other": "OUR_KEY"},
        api_key_env="OUR_TOKEN",
        takes="text",
        transcript="reply",
    )
    monkeypatch.setenv("VOICEPROBE_HOME", str(tmp_path / "home"))
    row = {"text": "fan", "calls": [{"name": "stop", "arguments": {}}], "tools": TOOLS}
    write_rows(tmp_path / "rows.jsonl", [row])
    top = 'dataset = "rows.jsonl"\nsystem = "ours"\nbaseline = "baseline"\n'
    required = "[[require]]\nmin_accuracy = 1\nno_regression = true\n"
    (suite := tmp_path / "suite.toml").write_text(top + required + file.read_text())
    reports = ["--junit", str(tmp_path / "a.xml"), "--markdown", str(tmp_path / "a.md")]
    assert main(["check", str(suite), "--update-baseline", *reports]) == 1
    main(["systems", "--check", str(file)])
    sent = agent.sent[0]
    assert all(key in sent.path + str(sent.headers) for key in keys)
    files = [each for each in tmp_path.rglob("*.*") if each.is_file() and each.suffix != ".toml"]
    shown = "".join([*(each.read_text() for each in files), *capsys.readouterr()])
    assert "[hidden-" in (tmp_path / "a.xml").read_text()
    assert [line for line in shown.splitlines() if any(key in line for key in keys)] == []


def test_no_answer_is_a_failure(agent, system):
    released = threading.Event()
    agent.answer = lambda sent: released.wait(60) and DROP
    result = ask(system(timeout_s=0.2))
    released.set()
    assert "did not answer within 0.2 s" in result.error


def test_an_agent_that_is_not_running_stops_the_run_before_it_starts(tmp_path):
    with socket.socket() as held, pytest.raises(voiceprobe.VoiceprobeError, match="Cannot connect"):
        held.bind(("127.0.0.1", 0))
        url = f"agent+http://127.0.0.1:{held.getsockname()[1]}/"
        voiceprobe.evaluate("bundled", system=url, limit=1, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_bare_url_shows_the_lines_that_would_work(agent, tmp_path):
    with pytest.raises(voiceprobe.VoiceprobeError, match=r"agent\+http") as raised:
        ask(agent.url)
    (file := tmp_path / "shown.toml").write_text(str(raised.value).partition("\n")[2])
    assert ask(file).verdict == "correct"
    agent.answer = {"tool_calls": [NATIVE]}
    assert ask(f"agent+{agent.url}").verdict == "correct"


def test_its_own_tools_are_the_default_and_a_set_is_warned_of(agent, system, tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    file = system(tools="tools.json")
    assert voiceprobe.run(TONE, system=file).problems == []
    assert voiceprobe.run(TONE, system=system()).problems != []
    file = system(tools="tools.json")
    executes, lacks = voiceprobe.evaluate("bundled", system=file, where={"tier": "direct"}).warnings
    assert "may really be carried out" in executes
    assert "ask for tools that ours does not have" in lacks
    ours = system(body="json", tools_field="tools")
    assert voiceprobe.evaluate("bundled", system=ours, limit=1).warnings == []


def test_a_diagnosis_does_without_text_or_a_voice(system, monkeypatch):
    monkeypatch.setenv("VOICEPROBE_PIPER", "no-such-program")
    run = voiceprobe.diagnose(TONE, text="stop", expect="stop()", tools=TOOLS, system=system())
    assert (len(run.results), run.summary["unfinished"]) == (1, 0)
    assert "takes no text" in json.dumps(run.summary["cases"])


@pytest.fixture
def example(shared_data, tmp_path):
    """The example's own TOML, with the port that its agent was given."""
    command = [sys.executable, ROOT / "examples/http_agent.py", shared_data / "barista/tools.json"]
    command += ["--port", "0", "--whisper", barista.whisper_folder()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().split()[-1]
            toml = (ROOT / "examples/http_agent.toml").read_text()
            assert len(toml.splitlines()) <= 5
            (file := tmp_path / "ours.toml").write_text(
                toml.replace("http://127.0.0.1:9000/assist", url)
            )
            yield file
        finally:
            process.kill()


def test_the_example_takes_an_order(example, shared_data, tmp_path):
    (record,) = barista.take_orders(shared_data / "barista", example, tmp_path / "run", 1)
    assert record.transcript
    assert record.score.tool_accuracy


@pytest.mark.acceptance
def test_the_example_takes_twenty_orders_clean_and_in_noise(example, shared_data, tmp_path):
    barista.take_twenty_clean_and_in_noise(shared_data / "barista", example, tmp_path)
