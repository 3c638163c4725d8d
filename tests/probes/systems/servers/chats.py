"""Chats for the tests of servers."""

import base64
import json

import numpy as np

from tests.mock_server import MODEL
from tests.support import SHARED_DATA, require
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, sample_count
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.servers.chat import ServerChat
from voiceprobe.probes.systems.spec import ServerChatSpec
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry, Tool

KEY_VARIABLE = "VOICEPROBE_TEST_KEY"
KEY = "sk-made-up-Zq81mVx07TbLw52Rk9Hd"
ROOM = {"type": "object", "properties": {"room": {"type": "string"}}, "required": ["room"]}
LIGHTS = Registry([Tool("light.on", "Dotted.", ROOM), Tool("light_on", "Plain.", ROOM)])
HALL = Call("light.on", {"room": "hall"})


def read_case(name):
    path = SHARED_DATA.parent / "cases" / name
    require(path.exists(), f"{path} is missing")
    return json.loads(path.read_text())


def tone(duration_s=0.5):
    times_s = np.arange(sample_count(duration_s)) / SAMPLE_RATE_HZ
    return Clip(0.5 * np.sin(2 * np.pi * 440 * times_s))


def spoken_pieces():
    """A second at 440 Hz as the realtime services send it, cut in the middle of a sample."""
    pcm = (16384 * np.sin(2 * np.pi * 440 * np.arange(24000) / 24000)).astype("<i2").tobytes()
    return [base64.b64encode(piece).decode() for piece in (pcm[:1001], pcm[1001:])]


def is_that_tone(clip):
    return np.allclose(clip.samples[200:-200], tone(1).samples[200:-200], atol=0.01)


def chat(*turns, tools=LIGHTS, **fields):
    return Chat("Be brief.", turns or (Turn("user", text="Lights."),), native_tools=tools, **fields)


def conversation():
    return chat(
        Turn("user", audio=tone()),
        Turn("assistant", text="Done.", calls=(HALL,), results=({"ok": True},)),
        Turn("user", text="Again."),
    )


def model(url, **fields):
    return ServerChat(ServerChatSpec(**{"url": url, "model": MODEL, **fields}))


def parsed(reply, tools=LIGHTS):
    return parse_output(reply.text, reply.tool_calls, tools)
