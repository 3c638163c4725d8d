"""Requests from several threads are in flight together. No mock answers until all have come."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.mock_server import MODEL, MockServer
from tests.probes.systems.servers.chats import HALL, LIGHTS, tone
from tests.probes.systems.servers.socket_server import socket_server
from tests.support import sample_audio
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.exchange import Context, Request, Turn
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.tools import Registry

GIVE_UP_S = 60
WORDS = ["one", "two", "three", "four"]


def all_at_once(system, turns):
    def predict(turn):
        system.load(LIGHTS, hears=turn.audio is not None)
        return system.predict(Request((turn,), LIGHTS))

    with ThreadPoolExecutor(len(turns)) as pool:
        return list(pool.map(predict, turns))


def echoing(count):
    barrier = threading.Barrier(count, timeout=GIVE_UP_S)

    def answer(request):
        barrier.wait()
        if "transcriptions" in request.path:
            return str(len(request.form["file"]))
        return request.json["messages"][-1]["content"]

    return MockServer(answer)


def served(server, **fields):
    return {"kind": "server", "url": server.url, "model": MODEL, "retries": 0, **fields}


def test_a_served_recogniser_and_a_served_caller():
    turns = [Turn("user", tone(seconds)) for seconds in (0.1, 0.2, 0.3, 0.4)]
    with echoing(len(turns)) as server:
        spec = SystemSpec(name="both", recogniser=served(server), caller=served(server, model=""))
        predictions = all_at_once(build_system(spec), turns)
    assert [p.raw for p in predictions] == [str(len(turn.audio.to_wav_bytes())) for turn in turns]


def test_a_local_recogniser_does_not_hold_up_the_server():
    turns = [
        Turn("user", decode_file(sample_audio(name))) for name in ("direct/02", "parametric/01")
    ]
    with echoing(len(turns)) as server:
        spec = revise(presets()["instant"], {"caller": served(server)}, "cascade")
        first, second = all_at_once(build_system(spec), turns)
    assert "speed" in first.raw
    assert "degrees" in second.raw


def test_realtime_sessions():
    barrier, session = threading.Barrier(len(WORDS), timeout=GIVE_UP_S), threading.local()

    def answer(event):
        if event["type"] == "session.update":
            return [{"type": "session.updated"}]
        if event["type"] == "conversation.item.create":
            session.text = event["item"]["content"][0]["text"]
            return []
        barrier.wait()
        message = {"type": "message", "content": [{"type": "output_text", "text": session.text}]}
        return [{"type": "response.done", "response": {"status": "completed", "output": [message]}}]

    with socket_server(answer) as (url, _):
        spec = SystemSpec(name="live", caller={"kind": "openai-realtime", "url": url, "model": "m"})
        predictions = all_at_once(build_system(spec), [Turn("user", text=word) for word in WORDS])
    assert [prediction.raw for prediction in predictions] == WORDS


@pytest.mark.parametrize("native_tools", [True, False])
def test_the_context_and_earlier_turns_arrive_with_no_tools(native_tools):
    turns = (
        Turn("user", text="The hall."),
        Turn("assistant", calls=(HALL,), results=("It is lit.",)),
    )
    with MockServer() as server:
        caller = served(server, native_tools=native_tools)
        system = build_system(SystemSpec(name="served", caller=caller, prompt="audio2tool"))
        system.predict(Request(turns, Registry([]), Context("You run a hotel.", "2031-05-04")))
    (sent,) = server.requests
    assert not {"tools", "tool_choice"} & set(sent.json)
    for words in "You run a hotel.", "2031-05-04", "The hall.", "It is lit.":
        assert words in sent.body.decode()
