"""The route alone. Streamlit's word on whether a tab is open is played by a flag."""

import gc

import numpy as np
import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from tests.probes.audio.signals import silence, word
from voiceprobe.demo.app.microphone import route
from voiceprobe.demo.app.microphone.route import MAX_MESSAGE_BYTES, PATH, PROTOCOL, microphone_route
from voiceprobe.probes.audio.clip import to_int16
from voiceprobe.probes.live.endpointer import StreamSettings
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.runtime.visitors import acting_for
from voiceprobe.tools_registry.bundled import bundled_registry


@pytest.fixture
def tab(monkeypatch):
    monkeypatch.setattr(route.Tab, "is_open", True)
    tab = route.Tab("tab")
    route._tabs[tab.token] = tab
    tab.listening.direct(TakeLog(), bundled_registry())
    return tab


def connect(token, origin="http://testserver", page="/"):
    client = TestClient(Starlette(routes=[microphone_route()]))
    headers = {"origin": origin} if origin else {}
    return client.websocket_connect(page + PATH, [PROTOCOL, token], headers=headers)


def say_a_word(socket):
    socket.send_json({"do": "start"})
    for part in silence(0.5), word(), silence(1):
        socket.send_bytes(to_int16(part).tobytes())
    return [socket.receive_json() for _ in range(3)]


def assert_refused(*arguments):
    with pytest.raises(WebSocketDisconnect), connect(*arguments):
        pass


@pytest.mark.parametrize("page", ["/", "/base/present/"])
def test_an_utterance_is_reported_and_forgotten_when_the_microphone_leaves(tab, page):
    with connect(tab.token, page=page) as socket:
        states = say_a_word(socket)
    assert [(s["is_hearing"], s["waiting"]) for s in states] == [(False, 0), (True, 0), (False, 1)]
    assert tab.listening.state.waiting == 0


def test_a_finished_command_outlasts_a_broken_line(tab):
    with connect(tab.token) as socket:
        say_a_word(socket)
        socket.close(1006)
    with connect(tab.token) as socket:
        assert socket.receive_json()["waiting"] == 1


@pytest.mark.parametrize("origin", [None, "null", "http://testserver:81", "http://[bad"])
def test_only_the_page_itself_may_connect(tab, origin):
    assert_refused(tab.token, origin)


def test_only_an_open_tab_may_connect(tab):
    assert_refused("0" * 64)
    tab.is_open = False
    assert_refused(tab.token)


def test_a_tab_that_is_forgotten_takes_its_token_along():
    token = "1" * 64
    route._tabs[token] = tab = route.Tab("gone", token)
    tab.listening.start(StreamSettings())
    del tab
    gc.collect()
    assert token not in route._tabs


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"bytes": np.zeros(MAX_MESSAGE_BYTES, "<i2").tobytes()}, "bytes at once"),
        ({"bytes": b"odd"}, "not 16-bit"),
        ({"text": "{"}, "not known"),
        ({"text": '{"do": "start", "settings": {"rate_hz": 1}}'}, "1 Hz"),
        ({"text": '{"do": "start", "settings": {"pause_s": NaN}}'}, "The pause must be"),
    ],
)
def test_a_bad_message_ends_the_connection_with_its_cause(tab, message, cause):
    with connect(tab.token) as socket:
        socket.receive_json()
        socket.send({"type": "websocket.receive", **message})
        assert cause in socket.receive_json()["error"]
        assert socket.receive()["type"] == "websocket.close"


def test_a_tab_answers_to_its_own_visitor_alone(tab):
    tab.visitor = "ann"
    with acting_for("bob"):
        assert_refused(tab.token)
    with acting_for("ann"), connect(tab.token) as socket:
        assert socket.receive_json()["waiting"] == 0
