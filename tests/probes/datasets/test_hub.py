"""The real Hub client, against a stand-in for the Hub on this machine."""

import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from huggingface_hub import constants

from voiceprobe.probes.datasets import hub as hub_module
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runtime import downloads
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

SOURCE = "hf://owner/name"
REGISTRY = "tool_name,signature,description\nsetFan,setFan(level: Int),Sets the fan\n"


class MockHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.revisions = {"main": {}}
        self.listed, self.downloaded = [], []

    def files_at(self, revision):
        return next((f for n, f in self.revisions.items() if revision in (n, commit_of(f))), None)


def commit_of(files):
    return hashlib.sha1(repr(files).encode()).hexdigest()


def entry(files, path):
    kind = "file" if path in files else "directory"
    return {"type": kind, "path": path, "oid": "0" * 40, "size": len(files.get(path, ""))}


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        path = unquote(urlsplit(self.path).path)
        action, revision, name, *_ = [*path.partition("/owner/name/")[2].split("/", 2), "", ""]
        if (files := self.server.files_at(revision)) is None:
            self.send("", 404, {"X-Error-Code": "RepoNotFound"})
        elif action == "revision":
            self.send(json.dumps({"id": "owner/name", "sha": commit_of(files)}))
        elif action == "tree":
            self.server.listed.append(name)
            paths = {p for file in map(PurePosixPath, files) for p in (file, *file.parents[:-1])}
            inside = sorted(str(p) for p in paths if p.parent == PurePosixPath(name))
            self.send(json.dumps([entry(files, p) for p in inside]))
        elif action == "paths-info":
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            asked = (json.loads(body) if body.startswith("{") else parse_qs(body))["paths"]
            self.send(json.dumps([entry(files, p) for p in asked if p in files]))
        else:
            self.server.downloaded += [name] if self.command == "GET" else []
            etag = hashlib.sha1(files[name].encode()).hexdigest()
            self.send(files[name], 200, {"X-Repo-Commit": commit_of(files), "ETag": f'"{etag}"'})

    do_GET = do_HEAD = do_POST = answer  # noqa: N815

    def send(self, text, status=200, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(text.encode()), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else text.encode())

    def log_message(self, *args):
        pass


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = MockHub()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    # The client reads HF_ENDPOINT and the rest once, when it is imported.
    endpoint = f"http://127.0.0.1:{server.server_port}"
    template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, endpoint)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "ENDPOINT", endpoint)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
    monkeypatch.setattr(hub_module, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    server.revisions["main"] = audio2tool_files()
    yield server
    server.shutdown()
    server.server_close()


def audio2tool_files():
    files = {"tools_registry.csv": REGISTRY, "README.md": "About"}
    for tier in ("tier1_direct", "tier2_parametric"):
        paths = [f"{tier}_audios/query_{n}/a.wav" for n in range(3)]
        rows = [
            {"id": n, "tier": tier, "query_idx": n, "query": "Up", "tool_name": "setFan", "path": p}
            for n, p in enumerate(paths)
        ]
        files[f"public/{tier}_data/{tier}.json"] = json.dumps(rows)
        files |= {f"public/{path}": f"sound of {path}" for path in paths}
    return files


def test_only_the_chosen_tiers_index_and_the_chosen_audio_are_downloaded(hub, capfd):
    dataset = open_dataset(SOURCE, where={"tier": ["2"]})
    assert (dataset.source, len(dataset.samples), dataset.notes) == (SOURCE, 3, ())
    index = "public/tier2_parametric_data/tier2_parametric.json"
    assert sorted(hub.downloaded) == [index, "tools_registry.csv"]
    assert not any("audios" in folder for folder in hub.listed)

    steps = []
    for _ in range(2):
        dataset.fetch(dataset.samples[:1], lambda step, fraction=None: steps.append(fraction))
    assert hub.downloaded[2:] == ["public/tier2_parametric_audios/query_0/a.wav"]
    assert dataset.samples[0].turns[0].audio.read_text().startswith("sound of tier2")
    assert (steps[-1], capfd.readouterr().err) == (1, "")


def test_what_was_downloaded_works_offline_and_the_rest_says_why_not(hub, monkeypatch):
    online = open_dataset(SOURCE)
    online.fetch(online.samples[:1], no_progress)
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    offline = open_dataset(SOURCE)
    offline.fetch(offline.samples[:1], no_progress)
    assert [s.turns for s in offline.samples] == [s.turns for s in online.samples]
    assert "the copy on this machine is used" in offline.notes[0]
    with pytest.raises(downloads.DownloadError, match="HF_HUB_OFFLINE"):
        offline.fetch(offline.samples, no_progress)


def test_a_revision_is_kept_to_and_main_is_followed(hub):
    assert len(open_dataset(SOURCE).samples) == 6
    hub.revisions["v1"] = hub.revisions["main"]
    hub.revisions["main"] = {k: v for k, v in audio2tool_files().items() if "tier2" not in k}
    assert len(open_dataset(SOURCE).samples) == 3
    assert len(open_dataset(f"{SOURCE}@v1").samples) == 6


def test_our_own_format_fetches_only_files_that_the_repository_has(hub):
    names = ["audio/a.wav", "audio/absent.wav", "../outside.wav"]
    rows = "\n".join(json.dumps({"file_name": name, "calls": []}) for name in names)
    hub.revisions["main"] = {"metadata.jsonl": rows, "audio/a.wav": "sound"}
    dataset = open_dataset(SOURCE)
    dataset.fetch(dataset.samples, no_progress)
    assert [sample.turns[0].audio.exists() for sample in dataset.samples] == [True, False, False]


def test_a_set_whose_audio_is_still_on_the_hub_is_not_taken_for_text(hub):
    row = {"utterance": "Up", "function": "[]", "ground_truth": '[{"f": {}}]', "dataset_key": "k"}
    hub.revisions["main"] = {"wav/k.wav": "sound"} | {
        f"{subset}.jsonl": json.dumps(row | {"category": subset, "file_name": "wav/k.wav"})
        for subset in ("SpeechFC_BFCL_Single", "SpeechFC_BFCL_Parallel")
    }
    dataset = open_dataset(SOURCE, where={"tier": ["SpeechFC_BFCL_Single"]})
    dataset.fetch(dataset.samples, no_progress)
    assert hub.downloaded == ["SpeechFC_BFCL_Single.jsonl", "wav/k.wav"]


def test_a_large_download_needs_consent(hub, monkeypatch):
    dataset = open_dataset(SOURCE)
    monkeypatch.delenv("VOICEPROBE_ALLOW_DOWNLOADS", raising=False)
    monkeypatch.setattr(downloads, "ASK_ABOVE_BYTES", 100)
    monkeypatch.setattr(downloads, "_allowed_models", set())
    with pytest.raises(downloads.LargeDownloadError):
        dataset.fetch(dataset.samples, no_progress)
    assert not any(name.endswith(".wav") for name in hub.downloaded)
    with downloads.asking_with(lambda question: True):
        dataset.fetch(dataset.samples, no_progress)
    assert all(sample.turns[0].audio.exists() for sample in dataset.samples)


def test_mistakes_are_explained(hub):
    with pytest.raises(VoiceprobeError, match="Write hf://owner/name"):
        open_dataset("hf://name")
    with pytest.raises(VoiceprobeError, match="Could not download hf://owner/other"):
        open_dataset("hf://owner/other")
    with pytest.raises(VoiceprobeError, match="The values are: tier1_direct, tier2_parametric"):
        open_dataset(SOURCE, where={"tier": ["9"]})
    hub.revisions["main"] = {"data/test.parquet": "columns"}
    with pytest.raises(VoiceprobeError, match="Parquet"):
        open_dataset(SOURCE)
