"""Each preset for an OpenAI-compatible server, pointed at the mock."""

import pytest

from tests.mock_server import MockServer
from tests.probes.systems.servers.chats import tone
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.tools import Registry, Tool

SERVED = [spec for spec in presets().values() if spec.caller.kind == "server"]


@pytest.mark.parametrize("preset", SERVED, ids=lambda spec: spec.name)
def test_it_sends_its_model_the_audio_and_the_tools_once(preset):
    tools = Registry([Tool("ringBell", "Ring the bell.", {"type": "object", "properties": {}})])
    with MockServer(["ringBell()"], models=[preset.caller.model]) as server:
        system = build_system(revise(preset, {"caller": {"url": server.url}}, preset.name))
        system.load(tools)
        prediction = system.predict(Request((Turn("user", audio=tone()),), tools))
    (request,) = server.requests
    assert (request.json["model"], len(request.wavs)) == (preset.caller.model, 1)
    assert ("tools" in request.json) == preset.caller.native_tools
    assert ("ringBell" in str(request.json["messages"])) != preset.caller.native_tools
    assert prediction.raw == "ringBell()"
