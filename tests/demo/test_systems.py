"""Servers, plug-ins and several systems at once, through the command line."""

import io
import json
import os

import pytest
import soundfile

from tests.mock_server import MockServer, call, completion, failure, refusing_url
from tests.support import DRIVER_TO_21, in_process, sample_audio, voiceprobe, write_systems
from voiceprobe.probes.audio.decoding import decode_file

SPEECH = sample_audio("parametric/01")
DRIVER_TO_29 = completion(calls=[call("setZoneTemperature", {"zone": "Driver", "temperature": 29})])
PLUGIN = """
import voiceprobe

class Fan:
    def __init__(self, level=1):
        self.level = level

    def predict(self, request):
        seconds = round(len(request.turns[-1].audio.samples) / 16000)
        heard = f"{seconds} s, {len(request.tools)} tools"
        return voiceprobe.Prediction(f"setFanSpeed(level={self.level})", transcript=heard)
"""


def systems(*names):
    return [word for name in names for word in ("--system", name)]


def test_a_url_gets_the_noisy_audio_as_wav_with_native_tools(tmp_path):
    noise = "--noise", "rain", "--snr", "0"
    in_process("mix", SPEECH, "--out", tmp_path / "mix.wav", *noise)
    with MockServer([DRIVER_TO_29]) as server:
        options = "--system", server.url, "--model", "m", "--expect", DRIVER_TO_21, "--json"
        result = json.loads(in_process("run", SPEECH, *noise, *options).stdout)
    (request,) = server.requests
    assert request.wavs == [decode_file(tmp_path / "mix.wav").to_wav_bytes()]
    assert (request.json["model"], len(request.json["tools"])) == ("m", 152)
    assert (result["verdict"], result["aids"]) == ("wrong", [])


def test_side_by_side_marks_differences_and_outlives_a_failing_system():
    with MockServer([DRIVER_TO_29]) as server, refusing_url() as dead:
        command = "run", SPEECH, *systems(dead, "instant", server.url)
        output = in_process(*command, status=1).stdout
        results = json.loads(in_process(*command, "--json", status=1).stdout)
    assert [result["verdict"] for result in results] == ["failed", "valid", "valid"]
    assert "differ on: setZoneTemperature.temperature\n" in output
    assert "Not on equal terms" in output


def test_eval_holds_several_systems_and_marks_the_oracle(tmp_path):
    command = "eval", "bundled", "--as-text", "--limit", "3", "--out", tmp_path / "run"
    assert "Given the words as text" in in_process(*command).stdout
    with MockServer() as server, refusing_url() as dead:
        both = in_process(*command, *systems("instant", dead, server.url), "--json", status=1)
    summaries = json.loads(both.stdout)
    assert [(s["resumed"], s["errors"], s["oracle"]) for s in summaries] == [
        (3, 0, True),
        (0, 3, True),
        (0, 0, True),
    ]
    assert len(json.loads((tmp_path / "run/run.json").read_text())["systems"]) == 3


def test_a_run_does_not_resume_on_another_model_behind_the_same_url(tmp_path):
    with MockServer(models=["model-a"]) as server:
        options = "--system", server.url, "--prompt", "audio2tool", "--out", tmp_path / "run"
        voiceprobe("eval", "bundled", "--as-text", *options, "--limit", "1")
        server.models = ["model-b"]
        refused = voiceprobe("eval", "bundled", "--as-text", *options, "--limit", "2", status=2)
    assert "now serves model-b" in refused.stderr
    assert [request.json["tool_choice"] for request in server.requests] == ["required"]


def test_a_key_reaches_the_server_and_no_output_or_run(tmp_path):
    key = "sk-0123456789abcdefghij"
    with MockServer([failure(401, f"Bad key {key}")]) as server:
        options = "--system", server.url, "--limit", "1", "--out", tmp_path / "run"
        env = os.environ | {"VOICEPROBE_API_KEY": key}
        finished = voiceprobe("eval", "bundled", *options, env=env, status=1)
    assert server.requests[0].headers["authorization"] == f"Bearer {key}"
    stored = "".join(path.read_text() for path in (tmp_path / "run").rglob("*.json*"))
    assert "401" in stored
    assert key not in stored + finished.stdout + finished.stderr


def test_a_plugin_is_found_by_its_entry_point(tmp_path):
    (tmp_path / "our_fan.py").write_text(PLUGIN)
    (info := tmp_path / "our_fan-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: our-fan\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[voiceprobe.systems]\nfan = our_fan:Fan\n")
    write_systems('[fan-7]\nbase = "fan"\ncaller = { options = { level = 7 } }')
    env = os.environ | {"PYTHONPATH": str(tmp_path)}
    results = json.loads(
        voiceprobe("run", SPEECH, *systems("fan", "fan-7"), "--json", env=env).stdout
    )
    assert [result["calls"][0]["arguments"] for result in results] == [{"level": 1}, {"level": 7}]
    assert results[0]["transcript"] == "3 s, 152 tools"


def test_systems_says_what_can_run_and_how_far_it_is_verified(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    listed = {s["name"]: s for s in json.loads(in_process("systems", "--json").stdout)}
    assert (listed["instant"]["state"], listed["instant"]["verified"]) == ("ready", "real weights")
    assert listed["qwen2-audio"]["verified"] == "tiny checkpoint"
    assert listed["openai-realtime"]["lacks"] == ["a key in OPENAI_API_KEY"]
    assert "vllm" in in_process("systems", "kimi-audio").stdout


def check(name, status):
    report = json.loads(in_process("systems", "--check", name, "--json", status=status).stdout)
    return report["uses_audio"], report["uses_tools"]


@pytest.mark.acceptance
def test_the_check_passes_a_real_system():
    assert check("instant", status=0) == ("yes", "yes")


def test_the_check_finds_a_server_that_drops_the_audio():
    def first_tool(request):
        return completion(calls=[call(request.json["tools"][0]["function"]["name"])])

    with MockServer(first_tool) as server:
        assert check(server.url, status=1) == ("no", "yes")


def test_the_check_finds_a_server_that_drops_the_tools():
    with MockServer(lambda r: f"I heard {soundfile.info(io.BytesIO(r.wavs[0])).frames}") as server:
        assert check(server.url, status=1) == ("yes", "no")


def test_the_check_is_not_fooled_by_random_answers():
    with MockServer([f"Answer {number}" for number in range(9)]) as server:
        assert check(server.url, status=1) == ("unclear", "unclear")
