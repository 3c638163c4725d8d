import shutil
import threading

import pytest

import voiceprobe
from tests.mock_server import MockServer, failure
from tests.running import evaluate
from tests.scripted import Scripted
from tests.support import sample_audio, write_rows, write_systems
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.running import resume
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture
def rows(tmp_path):
    def row(level):
        calls = [{"name": "setFanSpeed", "arguments": {"level": level}}]
        return {"sample_id": level, "text": f"fan {level}", "calls": calls}

    return write_rows(tmp_path / "rows.jsonl", [row(level) for level in range(1, 10)])


def fan_call(text):
    return f"setFanSpeed(level={text.split()[-1]})"


class Batching(Scripted):
    batch_size = 3

    def predict(self, request):
        return Prediction(fan_call(request.turns[-1].text))

    def predict_batch(self, requests):
        self.requests.append(len(requests))
        return [
            RuntimeError("boom") if request.turns[-1].text == "fan 5" else self.predict(request)
            for request in requests
        ]


def test_a_batch_keeps_answers_with_their_samples_and_out_of_the_latency(rows):
    system = Batching()
    (run,) = evaluate(open_dataset(rows), [system], Condition())
    assert system.requests == [3, 3, 2]
    assert [record.verdict for record in run.records].count("correct") == 8
    assert run.records[4].error == "RuntimeError: boom"
    assert [record.batched for record in run.records] == [False] + [True] * 8
    assert run.summary["latency_ms"]["count"] == 1


def test_a_server_has_four_requests_in_flight(rows):
    together = threading.Barrier(4, timeout=20)

    def reply(request):
        text = request.json["messages"][-1]["content"]
        if text != "fan 1":
            together.wait()
        return fan_call(text)

    with MockServer(reply) as server:
        run = voiceprobe.evaluate(rows, system=server.url)
    assert (run.summary["exact_match"], run.summary["latency_ms"]["count"]) == (1, 1)
    assert [result.to_dict()["concurrent"] for result in run.results] == [False] + [True] * 8


def test_a_run_resumes_from_its_folder_alone(rows, tmp_path):
    with MockServer([failure(400), "setFanSpeed(level=2)"]) as server:
        first = voiceprobe.evaluate(rows, system=server.url, in_flight=1, out=tmp_path / "run")
        rows.unlink()
        second = resume(tmp_path / "run")
    assert (first.summary["errors"], first.summary["latency_ms"]["count"]) == (1, 8)
    assert (second.summary(server.url)["errors"], len(server.requests)) == (0, 10)


def test_a_run_names_its_weights_and_refuses_others(rows, tmp_path):
    class Versioned(Scripted):
        def revisions(self):
            return {"caller": self.revision}

    system = Versioned(Prediction("NO_CALL", devices={"caller": "cpu"}))
    system.revision = "abc"
    evaluate(open_dataset(rows), [system], Condition(), limit=2, out=tmp_path / "run")
    assert SavedRun(tmp_path / "run").manifest.to_dict()["loaded"] == {
        "scripted": {"revisions": {"caller": "abc"}, "devices": {"caller": "cpu"}}
    }
    system.revision = "def"
    with pytest.raises(VoiceprobeError, match="revision abc of its caller, which is now def"):
        evaluate(open_dataset(rows), [system], Condition(), out=tmp_path / "run")


def test_a_width_of_zero_is_refused():
    with pytest.raises(VoiceprobeError, match="from 1 to 256"):
        voiceprobe.evaluate("bundled", in_flight=0)


def test_a_setting_that_was_added_since_is_another_setting(rows, tmp_path):
    with MockServer() as server:
        definition = f'[mine]\ncaller = {{ kind = "server", url = "{server.url}"'
        write_systems(definition + " }")
        voiceprobe.evaluate(rows, system="mine", limit=1, out=tmp_path / "run")
        write_systems(definition + ", extra_body = { think = false } }")
        with pytest.raises(VoiceprobeError, match=r"mine\.caller\.extra_body\.think"):
            voiceprobe.evaluate(rows, system="mine", out=tmp_path / "run")


def test_a_replaced_noise_file_runs_its_samples_again(tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", [{"file_name": str(sample_audio("direct/01"))}])
    resumed = []
    for noise in "direct/02", "direct/02", "direct/03":
        condition = Condition(shutil.copy(sample_audio(noise), tmp_path / "noise.ogg"))
        (run,) = evaluate(open_dataset(rows), [Scripted("")], condition, out=tmp_path / "run")
        resumed.append(run.summary["resumed"])
    assert resumed == [0, 1, 0]
