"""The timed pass, in real processes."""

import json
import os
from dataclasses import replace

import pytest

import voiceprobe
from tests.mock_server import MODEL, MockServer
from tests.running import measure_latency
from tests.scripted import Scripted
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runtime.downloads import ask_if_large, asking_with
from voiceprobe.probes.suite.latency import findings


class Sized(Scripted):
    """Holds this much once loaded, and answers with its process and its count of requests."""

    def __init__(self, name, size_bytes):
        super().__init__("")
        self.spec = self.spec.model_copy(update={"name": name, "licence": "Ours"})
        self.size_bytes, self.held = size_bytes, b""

    def load(self, tools, progress=None, hears=True):
        ask_if_large(self.spec.name, 2e9)
        self.held = self.held or b"x" * self.size_bytes

    def predict(self, request):
        self.requests.append(request)
        return Prediction(raw=f"{os.getpid()} {len(self.requests)}")


class Crashing(Scripted):
    def predict(self, request):
        os._exit(9)


@pytest.fixture
def commands():
    whole = open_dataset("bundled")
    return replace(whole, samples=whole.samples[:3])


def test_each_system_is_warm_and_has_its_own_memory(commands, tmp_path):
    systems = [Sized("large", 200_000_000), Sized("small", 1)]
    with asking_with(lambda question: True):
        run = measure_latency(commands, systems, out=tmp_path / "run")
    large, small = findings(run)["systems"]
    assert large["memory_gb"] - small["memory_gb"] == pytest.approx(0.2, abs=0.03)
    processes, counts = zip(*(record.raw.split() for record in run.records()), strict=True)
    assert len({*processes, str(os.getpid())}) == 3
    assert counts == ("3", "4", "5") * 2
    assert not any(record.concurrent for record in run.records())
    assert voiceprobe.decide(run.path)["systems"][0]["licence"] == "Ours"
    again = measure_latency(commands, systems, out=run.path)
    assert list(again.records()) == list(run.records())


@pytest.mark.acceptance
def test_a_process_that_dies_or_cannot_load_stops_no_other(commands, tmp_path):
    run = measure_latency(commands, [Crashing(""), Sized("unasked", 1)], out=tmp_path / "run")
    dead, refused = findings(run)["systems"]
    assert (dead["failed"], dead["memory_gb"], dead["p95_ms"]["value"]) == (3, None, None)
    assert "status 9" in dead["error"]
    assert "--yes" in refused["error"]


@pytest.mark.acceptance
def test_a_real_model_and_a_server_from_the_command_line_to_a_report(tmp_path, capsys):
    timed, scored, page = (str(tmp_path / name) for name in ("timed", "scored", "page.html"))
    with MockServer(["lockDoors()"]) as server:
        given = ["bundled", "--limit", "4", "--system", "instant", "--system", server.url]
        assert main(["latency", *given, "--model", MODEL, "--out", timed]) == 0
        assert main(["eval", *given, "--model", MODEL, "--out", scored]) == 0
    capsys.readouterr()
    assert main(["report", scored, timed, "--max-memory-gb", "8", "--out", page, "--json"]) == 0
    local, remote = json.loads(capsys.readouterr().out)["decision"]["systems"]
    assert (local["memory_gb"]["meets"], remote["memory_gb"]["meets"]) == ("yes", "not measured")
    assert local["baseline"]
    assert remote["p95_ms"]["count"] == 4
    assert "Who meets what" in (tmp_path / "page.html").read_text()
