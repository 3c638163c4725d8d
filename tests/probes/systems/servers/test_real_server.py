"""The adapter against `transformers serve`, with real weights."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.probes.systems.servers.chats import LIGHTS, model
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.runtime.downloads import fetch_checkpoint
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import Decoding, ServerChatSpec, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
START_LIMIT_S = 300


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its address, and the model's name there."""
    folder = str(fetch_checkpoint(SMOL))
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    command = [Path(sys.executable).with_name("transformers"), "serve", folder]
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    offline = ("HF_HUB_OFFLINE", "HF_HUB_DISABLE_UPDATE_CHECK", "HF_HUB_DISABLE_TELEMETRY")
    log = tmp_path_factory.mktemp("serve") / "log"
    with log.open("w") as output:
        process = psutil.Popen(
            [*command, *options],
            env=os.environ | dict.fromkeys(offline, "1") | {"OMP_NUM_THREADS": "1"},
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        wait_until_serving(url, process, log)
        yield url, folder
    finally:
        # The model runs in a child of the server.
        if process.poll() is None:
            for started in (*process.children(recursive=True), process):
                started.kill()
        process.wait()


def wait_until_serving(url, process, log):
    deadline_s = time.monotonic() + START_LIMIT_S
    while process.poll() is None and time.monotonic() < deadline_s:
        try:
            ServerChatSpec(url=url).check_connection()
        except VoiceprobeError:
            time.sleep(0.3)
        else:
            return
    pytest.fail(f"transformers serve did not start:\n{log.read_text()}")


@pytest.mark.acceptance
def test_tools_in_the_prompt_reach_a_real_model(server):
    url, name = server
    smol = model(url, model="")

    def ask(tool):
        system = f"You have two tools: {tool}() and playMusic()."
        turn = Turn("user", text="What are the names of your two tools?")
        return smol.complete(Chat(system, (turn,), Decoding(max_tokens=24)))

    # The model can have each of these names only from the prompt.
    for tool in ("openSunroof", "lockDoors"):
        reply = ask(tool)
        assert tool in reply.text
        assert name in reply.notes[0]

    # Its template ignores tools, and the server does not say so.
    spec = SystemSpec(name="s", caller={"kind": "server", "url": url}, decoding={"max_tokens": 4})
    prediction = build_system(spec).predict(Request((Turn("user", text="Lights."),), LIGHTS))
    assert "drops native tools" in " ".join(prediction.notes)

    cut = smol.complete(Chat("", (Turn("user", text="Tell a story."),), Decoding(max_tokens=2)))
    assert "cut off" in cut.notes[-1]
    with pytest.raises(VoiceprobeError, match=r"HTTP 422.*no_such_field.*Remove that setting"):
        model(url, model=name, extra_body={"no_such_field": 1}).complete(Chat("", ()))
