"""The real Hub client against a faulty Hub on 127.0.0.1, damaged caches, and no network."""

import hashlib
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import constants, file_download

from tests.support import sample_audio, voiceprobe
from voiceprobe.probes.runtime.downloads import (
    DownloadError,
    GatedModelError,
    fetch,
    fetch_checkpoint,
    find_checkpoint,
)
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.asr import whisper_files
from voiceprobe.probes.systems.text import embedding
from voiceprobe.probes.systems.text.embedding import EMBEDDING_FILES, Embedder
from voiceprobe.tools_registry.errors import VoiceprobeError

_WEIGHTS = "model.safetensors"
_FILES = {
    "config.json": b"{}",
    _WEIGHTS: b"weights " * 100,
    **{name: name.encode() for name in EMBEDDING_FILES},
}


class _Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        for start, statuses in self.server.refusals.items():
            if statuses and self.requestline.startswith(start):
                cause = {"X-Error-Code": "GatedRepo"} if statuses[0] == 401 else {"Retry-After": 1}
                return self._send(statuses.pop(), b"", cause)
        if "openai/" not in self.path:
            return self._send(404, b"", {"X-Error-Code": "RepoNotFound"})
        if "/tree/" in self.path:
            entries = [{"type": "file", "path": n, "oid": "0" * 40, "size": 1} for n in _FILES]
            return self._send(200, json.dumps(entries).encode(), {})
        content = _FILES[name := self.path.partition("/resolve/")[2].partition("/")[2]]
        git = hashlib.sha1(b"blob %d\0%b" % (len(content), content))
        etag = (hashlib.sha256(content) if name == _WEIGHTS else git).hexdigest()
        headers = {"X-Repo-Commit": "c" * 40, "ETag": etag, "Content-Length": len(content)}
        return self._send(200, self.server.spoil(content) if name == _WEIGHTS else content, headers)

    do_HEAD = do_GET  # noqa: N815

    def _send(self, status, body, headers):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Hub) as server:
        server.paths, server.spoil, server.refusals = [], bytes, {}
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, endpoint)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", endpoint)
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", endpoint)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr(file_download.time, "sleep", lambda seconds: None)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        yield server
        server.shutdown()


@pytest.mark.parametrize("spoil", [lambda content: b"", bytes.upper], ids=["cut", "changed"])
def test_a_broken_download_is_never_taken_for_the_model(hub, spoil):
    hub.spoil = spoil
    with pytest.raises(DownloadError, match=r"Could not download openai/model.*try again"):
        fetch_checkpoint("openai/model")
    assert find_checkpoint("openai/model") is None
    hub.spoil = bytes
    assert (fetch_checkpoint("openai/model") / _WEIGHTS).read_bytes() == _FILES[_WEIGHTS]


def test_a_file_that_was_damaged_in_the_cache_is_downloaded_again(hub):
    file = fetch("openai/model", EMBEDDING_FILES) / "onnx/model.onnx"
    file.write_bytes(b"on")
    with pytest.raises(VoiceprobeError, match=r"model\.onnx was damaged"):
        Embedder("openai/model", no_progress)
    fetch("openai/model", EMBEDDING_FILES)
    assert file.read_bytes() == _FILES["onnx/model.onnx"]


def test_a_conversion_that_was_killed_is_finished_with_no_network(hub, monkeypatch):
    def converter(command, **_):
        (folder := Path(command[command.index("--output_dir") + 1])).mkdir()
        (folder / "model.bin").write_bytes(b"half" if statuses[0] else b"whole")
        return subprocess.CompletedProcess(command, statuses.pop(0), "", "")

    statuses = [-9, 0]
    monkeypatch.setattr(subprocess, "run", converter)
    with pytest.raises(VoiceprobeError, match="the converter was killed"):
        whisper_files.fetch_whisper("tiny")
    assert whisper_files.find_whisper("tiny") is None
    hub.paths.clear()
    folder = whisper_files.fetch_whisper("tiny")
    assert ((folder / "model.bin").read_bytes(), hub.paths) == (b"whole", [])
    assert not list(folder.parent.glob(".*"))


def test_stored_embeddings_that_were_cut_are_made_again(tmp_path, monkeypatch):
    class Ones:
        model, dimensions = "ones", 4

        def embed(self, texts):
            return np.ones((len(texts), 4), np.float32)

    monkeypatch.setattr(embedding, "cache_folder", lambda: tmp_path)
    embedding.embed_once(["text"] * 200, Ones())
    (file,) = tmp_path.rglob("*.f32")
    os.truncate(file, 160)
    assert embedding.embed_once(["text"] * 200, Ones()).shape == (200, 4)
    assert file.stat().st_size == 200 * 4 * 4


_WITHOUT_A_NETWORK = """
import json, sys
from voiceprobe.demo.cli.main import main

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
        attempts.append(arguments)
        raise OSError(101, "Network is unreachable")

attempts = []
sys.addaudithook(refuse)
for command in json.loads(sys.argv[1]):
    status = main(command)
    if command == ["systems"]:  # It looks for an Ollama on this machine, and does without.
        assert attempts and all("127.0.0.1" in str(each) for each in attempts), attempts
        attempts.clear()
    assert (status, attempts) == (0, []), (command, attempts)
"""


@pytest.mark.acceptance
def test_cached_models_open_no_connection(tmp_path):
    take = str(sample_audio("direct/02"))
    commands = [
        ["doctor", "--fetch"],
        ["systems"],
        ["run", take, "--noise", "babble", "--snr", "10"],
        ["run", "--text", "Lock the doors", "--system", "smol", "--tools", "tools.json"],
        ["eval", "bundled", "--limit", "2", "--out", "run"],
        ["sweep", take, "--noise", "highway", "--snr", "5", "--out", "sweep"],
        ["speak", "bundled", "--limit", "1", "--voice", "en_US-john-medium", "--out", "spoken"],
        ["report", "run", "sweep", "--out", "report.html"],
    ]
    (tmp_path / "tools.json").write_text('[{"name": "lockDoors", "description": "Locks doors"}]')
    for command in commands[0], commands[3], commands[6]:  # These fill the caches.
        voiceprobe(*command, cwd=tmp_path)
    online = {name: value for name, value in os.environ.items() if not name.endswith("_OFFLINE")}
    script = [sys.executable, "-c", _WITHOUT_A_NETWORK, json.dumps(commands)]
    finished = subprocess.run(script, cwd=tmp_path, env=online, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr


@pytest.mark.parametrize("limited", ["GET /api/", "HEAD /openai/", "GET /openai/"])
def test_a_rate_limit_is_waited_out_at_every_step(hub, limited):
    """Longer than the Hub's own client goes on for."""
    hub.refusals, steps = {limited: [429] * 8}, []
    folder = fetch_checkpoint("openai/model", lambda step, _=None: steps.append(step))
    assert (folder / _WEIGHTS).read_bytes() == _FILES[_WEIGHTS]
    assert any(step.startswith("Waiting for the Hub") for step in steps)


def test_a_rate_limit_that_never_lifts_is_named(hub):
    hub.refusals = {"GET /api/": [429] * 100}
    with pytest.raises(DownloadError, match="429"):
        fetch_checkpoint("openai/model")


def test_a_gated_model_says_what_to_do(hub):
    hub.refusals = {"HEAD /openai/": [401] * 100}
    with pytest.raises(GatedModelError, match=r"licence at https://huggingface\.co/openai/model"):
        fetch_checkpoint("openai/model")


def test_progress_runs_once_over_all_the_files(hub):
    fractions = []
    fetch_checkpoint("openai/model", lambda _, fraction=0: fractions.append(fraction))
    assert fractions == sorted(fractions) and fractions[-1] == 1
