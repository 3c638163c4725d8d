"""The Pipecat bot and the LiveKit agent of examples/, with real Whisper, Silero and Piper."""

import json
import os
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

import voiceprobe
from tests.barista import take_twenty_clean_and_in_noise
from tests.frameworks import (
    AGENTS_PYTHON,
    EXAMPLES,
    PATIENT,
    local_models,
    pipecat_bot,
    require_frameworks,
    started,
)
from tests.support import COMMAND, write_systems


@pytest.fixture(scope="module")
def running(shared_data, request):
    """Its parameter is the pause that ends a turn, in s."""
    require_frameworks()
    stop_s = getattr(request, "param", 0.8)
    tools = shared_data / "barista" / "tools.json"
    with (
        local_models() as models,
        started(*COMMAND, "mcp", "--tools", tools) as mcp,
        pipecat_bot(models.port, mcp.port, "--stop-secs", stop_s) as bot,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("MODELS_URL", f"http://127.0.0.1:{models()}/v1")
        patch.setenv("TOOLS_FILE", str(tools))
        patch.setenv("STOP_SECS", str(stop_s))
        # The first request with these tools is slow, and the frameworks have time-outs.
        said = [{"role": "user", "content": "A latte"}]
        body = {"model": "matcher", "messages": said, "tools": json.loads(tools.read_text())}
        with httpx.Client(trust_env=False, timeout=600) as client:
            url = f"http://127.0.0.1:{models()}/v1/chat/completions"
            client.post(url, json=body).raise_for_status()
        ports = {"models": models(), "mcp": mcp(), "bot": bot()}
        yield SimpleNamespace(tools=tools, settle_s=max(2, 2 * stop_s), **ports)


@pytest.fixture(autouse=True)
def systems(running, private_data_folder):
    """The examples' own files, at this run's ports."""
    text = "".join((EXAMPLES / f"{n}.toml").read_text() for n in ("pipecat_bot", "livekit_agent"))
    for old, new in {
        ":7860": f":{running.bot}",
        "8765": str(running.mcp),
        "../.venv-agents/bin/python": str(AGENTS_PYTHON),
        '"livekit_agent.py': f'"{EXAMPLES}/livekit_agent.py',
        ".caller]\n": f".caller]\n{PATIENT}settle_s = {running.settle_s}\n",
    }.items():
        assert old in text
        text = text.replace(old, new)
    for name, route in {"eval": "ws", "plain": "ws-client"}.items():
        text += f'[{name}.caller]\nkind = "pipecat"\n{PATIENT}'
        text += f'url = "ws://127.0.0.1:{running.bot}/{route}"\n'
    text += text[text.index("[plain.caller]") :].replace("plain", "observed")
    write_systems(f"{text}mcp_port = {running.mcp}\n")


# No pause in the order, nor a stall of a busy machine, is long enough to end the turn.
@pytest.mark.parametrize("running", [2], indirect=True)
@pytest.mark.parametrize(
    "name", ["pipecat", "livekit", pytest.param("observed", marks=pytest.mark.acceptance)]
)
def test_a_recorded_order(name, running):
    folder = running.tools.parent
    row = json.loads((folder / "metadata.jsonl").read_text().splitlines()[1])
    result = voiceprobe.run(folder / row["file_name"], system=name, tools=running.tools)
    assert not result.error
    assert [call.to_dict() for call in result.calls] == row["calls"]
    assert "mocha" in result.transcript.lower()
    assert "taken care of that" in result.to_dict()["raw"]
    assert result.timing_ms["wait"] > 0 and "first_audio" in result.timing_ms


@pytest.mark.acceptance
def test_pipecat_shows_its_calls_only_on_the_route_where_we_can_ask(running):
    order = {"text": "A large latte, please", "tools": running.tools}
    (call,) = voiceprobe.run(system="eval", **order).calls
    assert call == voiceprobe.Call("orderDrink", {"coffeeDrink": "latte", "size": "large"})
    assert "function_call_report_level" in voiceprobe.run(system="plain", **order).error


@pytest.mark.acceptance
@pytest.mark.parametrize("system", ["pipecat", "livekit"])
def test_twenty_orders_clean_and_in_noise(system, running, tmp_path):
    # Babble keeps an agent listening for all its patience, so it gets the usual one.
    file = Path(os.environ["VOICEPROBE_HOME"], "systems.toml")
    write_systems(file.read_text().replace(PATIENT, ""))
    take_twenty_clean_and_in_noise(running.tools.parent, system, tmp_path, "--in-flight", 2)


@pytest.mark.acceptance
@pytest.mark.parametrize("planted_ms", [320, 640])  # Whole frames of Silero's, which are 32 ms.
def test_the_timing_probe_finds_a_planted_pause(planted_ms, running, tmp_path):
    flags, file = ("--stop-secs", planted_ms / 1000), Path(__file__).with_name("hasty_bot.py")
    with pipecat_bot(running.models, running.mcp, *flags, file=file) as bot:
        write_systems(f'[hasty.caller]\nkind = "pipecat"\nurl = "ws://127.0.0.1:{bot()}/ws"')
        run = voiceprobe.timing(
            running.tools.parent, system="hasty", ask="pause", commands=3, out=tmp_path / "run"
        )
    found = run.summary["systems"][0]["pause"]["ends_turn"]
    print(f"Planted {planted_ms} ms, found {found}")
    assert abs(found["limit_ms"] - planted_ms) <= 100
