"""What travels to a real worker, and what comes of it."""

import pickle
import socket

import numpy as np
import psutil
import pytest
import soundfile

import voiceprobe
from tests.dask_cluster import results_in, text_rows
from tests.mock_server import MockServer, Raw, completion
from tests.scripted import Scripted
from tests.support import sample_audio, tool, write_rows, write_systems
from voiceprobe.probes import trial
from voiceprobe.probes.execution.cluster import dask_client, mixers, worker
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime import extras
from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry


@pytest.fixture
def sent(monkeypatch):
    """Each call to a worker, as its function and its bytes."""
    calls, real = [], dask_client.WorkerClient.call

    def call(line, function, *arguments):
        calls.append((function, pickle.dumps(arguments)))
        return real(line, function, *arguments)

    monkeypatch.setattr(dask_client.WorkerClient, "call", call)
    return calls


def test_a_worker_gets_no_label_path_or_second_registry(one_worker, tmp_path, sent, monkeypatch):
    noise = tmp_path / "my-cabin.wav"
    soundfile.write(noise, np.random.default_rng(0).normal(0, 0.1, 32000), 16000)
    (broken := tmp_path / "broken.wav").write_text("no audio")
    label = {"text": "TRUE WORDS", "calls": [{"name": "setFanSpeed", "arguments": {"x": "GOLD"}}]}
    files = [*(sample_audio(f"direct/0{n}") for n in range(1, 5)), broken]
    rows = [{"sample_id": f"ID-{n}", "file_name": str(f), **label} for n, f in enumerate(files)]
    rows, options = write_rows(tmp_path / "rows.jsonl", rows), {"system": "echo", "noise": noise}
    local = voiceprobe.evaluate(rows, **options)

    monkeypatch.setattr(Pipeline, "load", None)
    monkeypatch.setattr(POOL, "use", None)
    # As on a machine with many cores, where helper processes decode and mix.
    monkeypatch.setattr(mixers, "cpu_threads", lambda: 3)
    monkeypatch.setattr(trial, "decoded", None)
    run = voiceprobe.evaluate(rows, cluster=one_worker.address, **options)
    assert results_in(run.folder) == results_in(local.folder)
    assert run.summary["errors"] == 1
    children = [child.as_dict(["cmdline"]) for child in psutil.Process().children()]
    assert mixers.__name__ not in str(children)
    saved = SavedRun(run.folder)
    assert all(saved.reply_audio(r).is_file() for r in saved.records() if not r.error)
    for secret in b"TRUE WORDS", b"GOLD", b"ID-", b"my-cabin", b"direct-0":
        assert not any(secret in message for _, message in sent)
    batches = [message for function, message in sent if function is worker.answer]
    assert [b"setFanSpeed" in batch for batch in batches] == [True, False, False, False]


def test_batches_are_marked_and_only_lone_trials_are_timed(one_worker, tmp_path):
    rows = text_rows(tmp_path, *"abcdefghijk", "raise")
    run = voiceprobe.evaluate(rows, system="echo", batch=4, cluster=one_worker.address)
    records = [result.to_dict() for result in run.results]
    alone = [record["text"] for record in records if not record["concurrent"]]
    assert alone == ["a", "k"]
    assert all(record["batched"] == record["concurrent"] for record in records)
    assert run.summary["latency_ms"]["count"] == 2
    assert records[-1]["error"] == "KeyError: 'no such thing'"
    assert results_in(run.folder) == results_in(voiceprobe.evaluate(rows, system="echo").folder)


def test_each_row_may_bring_its_own_tools(one_worker, tmp_path):
    count = worker.REGISTRIES_KEPT + 6
    tools = [[tool(f"tool{n % count}")] for n in range(2 * count)]
    rows = [{"sample_id": n, "text": "hi", "tools": own} for n, own in enumerate(tools)]
    rows = write_rows(tmp_path / "rows.jsonl", rows)
    run = voiceprobe.evaluate(rows, system="echo", batch=count, cluster=one_worker.address)
    expected = [f"I got ('hi', ['{own['name']}'])." for (own,) in tools]
    assert [result.to_dict()["raw"] for result in run.results] == expected


def test_a_sweep_goes_on_wherever_it_began(one_worker, tmp_path):
    def sweep(folder, snr_db, cluster=None):
        options = {"system": "echo", "limit": 2, "out": tmp_path / folder, "cluster": cluster}
        return voiceprobe.sweep("bundled", noise="white", snr_db=snr_db, **options).folder

    sweep("moved", [10])
    sweep("moved", [10, 5], one_worker.address)
    assert results_in(sweep("moved", [10, 5, 0])) == results_in(sweep("local", [10, 5, 0]))


def test_a_key_is_read_on_the_worker_and_never_sent(one_worker, tmp_path, sent, monkeypatch):
    monkeypatch.setenv("CLIENTS_KEY", "sk-only-on-the-client")
    rows = text_rows(tmp_path, *"abcdef")
    with MockServer() as server:
        write_systems(
            "".join(
                f'[{name}]\ncaller = {{ kind = "server", url = "{server.url}", '
                f'api_key_env = "{name.upper()}_KEY" }}\n'
                for name in ("workers", "clients")
            )
        )
        run = voiceprobe.evaluate(rows, system="workers", cluster=one_worker.address)
        with pytest.raises(VoiceprobeError, match=r"worker tcp.* CLIENTS_KEY is not set"):
            voiceprobe.evaluate(rows, system="clients", cluster=one_worker.address)
    assert {r.headers["authorization"] for r in server.requests} == {"Bearer sk-only-on-the-worker"}
    assert not any(b"sk-only" in message for _, message in sent)
    records = [result.to_dict() for result in run.results]
    assert [(r["served"], r["batched"]) for r in records] == [(["mock-model"], False)] * 6
    assert [record["concurrent"] for record in records] == [False] + [True] * 5


def test_a_front_end_runs_on_the_worker(one_worker, tmp_path):
    (file := tmp_path / "ours.py").write_text("def halve(samples, rate):\n    return samples / 2\n")
    options = {"system": "echo", "limit": 2, "front_end": f"{file}:halve"}
    run = voiceprobe.evaluate("bundled", cluster=one_worker.address, **options)
    assert results_in(run.folder) == results_in(voiceprobe.evaluate("bundled", **options).folder)
    assert all((run.folder / r["front_end_audio"]).is_file() for r in results_in(run.folder))
    options["front_end"] = lambda samples, rate: samples
    with pytest.raises(VoiceprobeError, match="exists only in this process"):
        voiceprobe.evaluate("bundled", cluster=one_worker.address, **options)


def test_a_worker_does_not_answer_with_a_plugin_that_was_since_edited(one_worker):
    options = {"system": "echo", "limit": 1, "as_text": True, "cluster": one_worker.address}
    run = voiceprobe.evaluate("bundled", **options)
    assert SavedRun(run.folder).manifest.revisions_of("echo")["caller"][:5] == "code:"
    source = (file := one_worker.site / "our_echo.py").read_text()
    try:
        file.write_text(source.replace("I got", "I was given"))
        with pytest.raises(VoiceprobeError, match=r"worker tcp.* our_echo has changed"):
            voiceprobe.evaluate("bundled", **options)
    finally:
        file.write_text(source)


def test_a_change_of_the_served_model_is_refused_on_a_cluster(one_worker, tmp_path):
    replies = [Raw(completion("NO_CALL").body | {"model": model}) for model in "aabab"]
    rows = text_rows(tmp_path, *"abcdefgh")
    with MockServer(replies) as server:
        options = {"system": server.url, "in_flight": 1, "cluster": one_worker.address}
        assert len(voiceprobe.evaluate(rows, limit=3, **options).results) == 3
        server.replies, server.requests = [replies[0], replies[-1]], []
        with pytest.raises(VoiceprobeError, match="now answers with b"):
            voiceprobe.evaluate(rows, **options)


def test_a_worker_downloads_a_large_model_only_with_consent(one_worker, tmp_path, monkeypatch):
    write_systems(
        '[big]\nbase = "instant"\n'
        'recogniser = { kind = "whisper", model = "ours/big", download_gb = 9 }\n'
    )
    options = {"system": "big", "limit": 1, "cluster": one_worker.address, "out": tmp_path / "run"}
    monkeypatch.delenv("VOICEPROBE_ALLOW_DOWNLOADS", raising=False)
    with pytest.raises(VoiceprobeError, match=r"worker tcp.* about 9.* GB\. To allow it"):
        voiceprobe.evaluate("bundled", **options)
    # The worker is offline, so that is as far as it gets.
    with pytest.raises(VoiceprobeError, match=r"worker tcp.* Could not download ours/big"):
        voiceprobe.evaluate("bundled", allow_download=True, **options)
    assert not (tmp_path / "run").exists()
    write_systems("[big]\nbase = 'instant'\nrecogniser = { model = 'ours/b', download_gb = 9 }")
    monkeypatch.setenv("VOICEPROBE_ALLOW_DOWNLOADS", "1")
    with pytest.raises(VoiceprobeError, match=r"Could not download ours/b"):
        voiceprobe.evaluate("bundled", **options)


def test_a_worker_does_not_answer_with_weights_that_were_since_replaced(tmp_path, monkeypatch):
    def load(weights):
        (tmp_path / "model.safetensors").write_bytes(weights)
        return worker.load("ticket", spec, Registry([]), False, frozenset())

    caller = {"kind": "transformers", "model": str(tmp_path)}
    spec = SystemSpec.model_validate({"name": "tuned", "caller": caller})
    monkeypatch.setattr(Pipeline, "load", None)
    assert isinstance(load(b"half written"), worker.Refusal)
    monkeypatch.setattr(worker, "build_system", lambda spec: Scripted("NO_CALL"))
    assert isinstance(load(b"first"), worker.Loaded)
    assert isinstance(load(b"first"), worker.Loaded)
    assert "has changed since the worker loaded it" in load(b"trained further").cause


@pytest.mark.parametrize(
    "address",
    ["", "8786", "localhost", "tcp://127.0.0.1", "127.0.0.1:99999", "http://127.0.0.1:8787", 8786],
)
def test_a_malformed_address_is_refused(address):
    with pytest.raises(VoiceprobeError, match="tcp://HOST:PORT"):
        voiceprobe.evaluate("bundled", limit=1, cluster=address)


def test_no_scheduler_and_no_dask_are_named(monkeypatch):
    monkeypatch.setattr(dask_client, "_CONNECT_TIMEOUT_S", 0.3)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        with pytest.raises(VoiceprobeError, match=f"No Dask scheduler answered at tcp://{address}"):
            voiceprobe.evaluate("bundled", limit=1, cluster=address)
        monkeypatch.setattr(extras, "is_installed", lambda module: False)
        with pytest.raises(VoiceprobeError, match="needs the cluster extra"):
            voiceprobe.evaluate("bundled", limit=1, cluster=address)
