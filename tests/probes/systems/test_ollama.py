"""A running Ollama's models are systems."""

import json

import pytest

from tests import real_servers
from tests.mock_server import MockServer
from tests.support import sample_audio, tool, write_rows
from voiceprobe import evaluate, run
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime import visitors
from voiceprobe.probes.systems import catalogue
from voiceprobe.probes.systems.catalogue import available, find_specs, offer, save_settings
from voiceprobe.probes.systems.readiness import readiness
from voiceprobe.probes.systems.servers import ollama
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ollama")
    modelfile = f"FROM {real_servers.random_gguf(folder / 'tiny.gguf')}\nPARAMETER num_predict 3"
    with real_servers.ollama(folder, {"tiny": modelfile, "team/tiny:v2": modelfile}) as host:
        yield host


@pytest.fixture
def running(host, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", host)


def listed():
    return {name for name in available() if name.startswith("ollama")}


def test_each_model_is_listed_and_takes_a_recording(running, tmp_path):
    assert listed() == {"ollama/tiny", "ollama/team/tiny:v2"}
    assert readiness(available()["ollama/tiny"]).state != "needs its server"
    assert find_specs(["ollama/tiny:latest"]) == find_specs(["ollama/tiny"])
    with pytest.raises(VoiceprobeError, match=r"Ollama has .*ollama/tiny"):
        find_specs(["ollama/huge"])

    (tools := tmp_path / "tools.json").write_text(json.dumps([tool("ringBell")]))
    result = run(sample_audio("parametric/01"), system="ollama/tiny", tools=tools).to_dict()
    assert "21" in result["transcript"]
    assert result["raw"]


def test_a_run_records_the_tag_and_its_digest(running, tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", [{"text": "Ring.", "tools": [tool("ringBell")]}])
    saved = SavedRun(evaluate(rows, system="ollama/tiny", plain=True).folder)
    models = ollama.listed_models(ollama.ollama_address(), 10)
    digests = {model["name"]: model["digest"] for model in models}
    assert saved.manifest.revisions_of("ollama/tiny") == {
        "caller": digests["tiny:latest"],
        "served_model": "tiny:latest",
    }


def test_saved_settings_outlast_ollama(host, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("OLLAMA_HOST", host)
        edited = find_specs(["ollama/tiny"], language="de")[0]
        save_settings(edited)
    assert listed() == {"ollama/tiny"}
    assert find_specs(["ollama/tiny"]) == [edited]


def test_visitors_get_only_those_that_the_host_offers(running, monkeypatch):
    monkeypatch.setattr(catalogue, "_offered", {})
    offer(find_specs(["ollama/tiny"]))
    monkeypatch.setattr(visitors, "_identify", lambda: "aa11")
    assert listed() == {"ollama/tiny"}


def test_with_no_ollama_or_something_else_there_nothing_is_listed(monkeypatch):
    with pytest.raises(VoiceprobeError, match="No Ollama"):
        find_specs(["ollama/tiny"])
    with MockServer() as other:
        for address in other.url, "127.0.0.1:port":
            monkeypatch.setenv("OLLAMA_HOST", address)
            assert listed() == set()


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":9000", "http://127.0.0.1:9000"),
        ("[::1]:9000", "http://[::1]:9000"),
        ("https://gpu.example.org/", "https://gpu.example.org"),
    ],
)
def test_the_address_is_read_as_ollama_reads_it(monkeypatch, given, address):
    monkeypatch.setenv("OLLAMA_HOST", given)
    assert ollama.ollama_address() == address
