"""The `websocket` kind against small real servers, which answer what they are sent at once."""

import base64
import io
import json
import socket
import threading
from contextlib import suppress

import httpx
import numpy as np
import pytest
import soundfile
from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

import voiceprobe
from tests.mcp_clients import free_port
from tests.support import write_systems
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import spoken_sample, typed_sample
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.systems.agents.mcp_observer import url_at
from voiceprobe.probes.systems.agents.streaming_spec import WebSocketSpec
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.expectations import Expectation

TOOLS = bundled_registry("smart_car")
TONE = Clip(np.sin(np.arange(3200) * 0.2) * 0.5)
LABEL = Expectation.from_text("setFanSpeed(level=3)")
CALL = {"type": "call", "id": 7, "tool": "setFanSpeed", "args": {"level": 3}}
DONE = {"type": "done"}
SETTINGS = {
    "calls": "type == 'call' && {name: tool, arguments: args}",
    "reply": "type == 'say' && text",
    "done": "type == 'done'",
    "lead_in_s": 0,
    "settle_s": 0,
    "patience_s": 50,
}
TYPED = {"takes": "text", "text_message": {"text": "{text}"}}


@pytest.fixture
def service():
    """Serves each connection with `service.talk`."""

    def handle(link):
        with suppress(ConnectionClosed):
            server.talk(link)

    with serve(handle, "127.0.0.1", 0) as server:
        server.url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}/talk"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server


def send(link, *messages):
    for message in messages:
        link.send(message if isinstance(message, bytes | str) else json.dumps(message))


def system_at(url, **settings):
    return build_system(
        SystemSpec(name="bot", caller=WebSocketSpec(url=url, **SETTINGS | settings))
    )


def ask(url, **settings):
    is_typed = settings.get("takes") == "text"
    sample = typed_sample("Fan", TOOLS, LABEL) if is_typed else spoken_sample([TONE], TOOLS, LABEL)
    return run_prepared(prepare(sample, Condition()), system_at(url, **settings))


def test_a_telephone_service_that_finds_the_end_itself_and_waits_for_its_result(
    service, monkeypatch
):
    got = {}

    def handler(link):
        got["opening"], got["header"] = json.loads(link.recv()), link.request.headers["X-Key"]
        send(link, {"type": "ready", "tools": got["opening"]["tools"]})
        loud_frames, quiet_frames = 0, 0
        while quiet_frames < 3:
            data = io.BytesIO(base64.b64decode(json.loads(link.recv())["media"]))
            frame, _ = soundfile.read(
                data, format="raw", subtype="ULAW", samplerate=8000, channels=1
            )
            is_loud = frame.std() > 0.2
            loud_frames += is_loud
            quiet_frames += bool(loud_frames) and not is_loud
        got["loud_frames"] = loud_frames
        send(link, {"transcript": "fan three", "confidence": 0.5}, CALL, DONE)
        got["result"] = next(m for m in map(json.loads, link) if "media" not in m)
        speech = base64.b64encode(b"\x10\x90" * 2000).decode()
        send(link, {"type": "busy"}, {"type": "say", "text": "Done."}, {"speech": speech}, DONE)
        list(link)

    service.talk = handler
    monkeypatch.setenv("BOT_KEY", "a-secret-of-the-bot")
    result = ask(
        service.url,
        opening={"tools": "{tools}", "pass": "{api_key}"},
        api_key_env="BOT_KEY",
        headers_env={"X-Key": "BOT_KEY"},
        ready="type == 'ready'",
        busy="type == 'busy'",
        audio_message={"media": "{audio}"},
        sample_rate_hz=8000,
        encoding="mulaw",
        result_message={"id": "{id}", "output": "{result_json}"},
        reply_audio="speech",
    )
    assert (result.verdict, result.reply) == ("correct", "Done."), result.error
    assert (result.prediction.transcript, result.to_record().confidence) == ("fan three", 0.5)
    assert result.prediction.reply_audio.duration_s == pytest.approx(0.5, abs=0.01)
    assert got["loud_frames"] == 10
    assert len(got["opening"]["tools"]) == len(TOOLS)
    assert got["opening"]["pass"] == got["header"] == "a-secret-of-the-bot"
    assert (got["result"]["id"], json.loads(got["result"]["output"])["status"]) == (7, "ok")
    assert '< {"type": "call"' in result.prediction.prompt
    assert "a-secret" not in result.prediction.prompt


def test_a_service_that_takes_one_file_answers_and_hangs_up(service):
    def handler(link):
        samples, rate_hz = soundfile.read(io.BytesIO(link.recv()))
        send(link, {"actions": [CALL], "transcript": f"{len(samples)} at {rate_hz}"})

    service.talk = handler
    paths = {"calls": "actions[].{name: tool, arguments: args}", "done": None}
    result = ask(service.url, whole_clip=True, **paths)
    assert (result.verdict, result.prediction.transcript) == ("correct", "3200 at 16000")


def test_a_service_that_is_told_where_the_turn_ends(service):
    def handler(link):
        frames = list(iter(link.recv, "EOS"))
        send(link, {"transcript": str([len(frame) for frame in frames])}, CALL, DONE)

    service.talk = handler
    result = ask(service.url, end_message="EOS")
    assert (result.verdict, result.prediction.transcript) == ("correct", str([640] * 10))


@pytest.mark.parametrize(
    ("messages", "verdict", "cause"),
    [
        ([{"type": "say", "text": "No."}, DONE], "no_call", ""),
        ([CALL | {"type": "started"}, CALL, DONE], "correct", ""),
        ([CALL | {"args": "{level"}, DONE], "unparsable", ""),
        ([CALL | {"type": "action"}, DONE], "failed", "finds no call in"),
        ([CALL], "failed", "dropped the connection"),
        ([], "failed", "dropped the connection"),
        ([{"error": "No credit."}, DONE], "failed", "No credit."),
        ([{"type": "error", "message": "No credit."}, DONE], "failed", "No credit."),
    ],
)
def test_a_fault_is_never_taken_for_no_call(service, messages, verdict, cause):
    service.talk = lambda link: (link.recv(), send(link, *messages))
    result = ask(service.url, **TYPED)
    assert result.verdict == verdict
    assert cause in (result.error or "")


def test_a_service_that_is_not_running_is_named():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        url = f"ws://127.0.0.1:{held.getsockname()[1]}"
        assert f"Cannot connect to {url}" in ask(url).error


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"calls": WebSocketSpec.model_fields["calls"].default}, "give calls"),
        ({"audio_message": {"data": "{pcm}"}}, "can have only {audio}"),
        ({"audio_message": {"type": "audio"}}, "where the audio goes"),
        ({"takes": "both"}, "needs a text_message"),
        ({"done": "type =="}, "is not JMESPath"),
    ],
)
def test_settings_that_cannot_work_are_refused(settings, cause):
    with pytest.raises(ValidationError) as refusal:
        WebSocketSpec(url="ws://127.0.0.1:1", **SETTINGS | settings)
    assert cause in str(refusal.value)


def test_calls_that_only_the_mcp_server_sees_are_scored(service):
    port = free_port()

    def post(method, **params):
        body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        headers = {"Accept": "application/json, text/event-stream"}
        httpx.post(url_at(port), json=body, headers=headers, trust_env=False, timeout=60)

    def handler(link):
        post("tools/list")
        link.recv()
        post("tools/call", name="setFanSpeed", arguments={"level": 3})
        send(link, {"type": "say", "text": "Set."}, DONE)
        list(link)

    service.talk = handler
    result = ask(service.url, mcp_port=port, mcp_wait_s=0, **TYPED)
    assert (result.verdict, result.reply) == ("correct", "Set."), result.error


def remembering(conversations):
    """It sets the fan to the number of turns that it has had."""

    def handler(link):
        conversations.append(said := [])
        for message in link:
            said.append(json.loads(message)["text"] if isinstance(message, str) else "audio")
            send(link, {"transcript": "words"}, CALL | {"args": {"level": len(said)}})
            send(link, json.loads(link.recv())["result"] | {"type": "say", "text": "Set."}, DONE)

    return handler


def test_converse_keeps_one_conversation_and_asks_once_a_turn(service, tmp_path):
    service.talk = remembering(conversations := [])
    lines = [f"{name} = {json.dumps(value)}" for name, value in SETTINGS.items()]
    write_systems(
        f'[bot.caller]\nkind = "websocket"\nurl = "{service.url}"\ntakes = "text"\n'
        'text_message = { text = "{text}" }\nresult_message = { result = "{result}" }\n'
        + "\n".join(lines)
    )

    def label(level):
        return Expectation.from_text(f"setFanSpeed(level={level})").to_dict()

    rows = [
        {"conversation": name, "text": f"{name}{turn}", "expect": label(level)}
        for name, levels in {"a": [1, 5, 3], "b": [1]}.items()
        for turn, level in enumerate(levels)
    ]
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "metadata.jsonl").write_text("\n".join(map(json.dumps, rows)))
    run = voiceprobe.converse(tmp_path / "set", system="bot", out=tmp_path / "run")
    assert [result.verdict for result in run.results] == ["correct", "wrong", "correct", "correct"]
    assert conversations == [["a0", "a1", "a2"], ["b0"]]


def test_live_goes_on_in_one_conversation_and_begins_another_to_run_a_take_again(service):
    service.talk = remembering(conversations := [])
    system = system_at(service.url, whole_clip=True, result_message={"result": "{result}"})
    log = TakeLog()
    log.follows_up = True

    def level(take, snr_db):
        trial = log.prepare(take, TOOLS, Condition("white", snr_db))
        return log.attempt(take, trial, system).result.calls[0].arguments["level"]

    def said():
        return log.add(spoken_sample([TONE], TOOLS), "test")

    assert [level(said(), 5), level(said(), 5), level(log.current, 9), level(said(), 9)] == [
        1,
        2,
        2,
        3,
    ]
    log.follows_up = False
    assert level(said(), 9) == 1
    assert [len(turns) for turns in conversations] == [2, 3, 1]
