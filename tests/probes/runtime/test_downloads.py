"""Failed downloads, against a Hub of our own on loopback."""

import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support import in_process, sample_audio, voiceprobe
from voiceprobe.probes.runtime import downloads
from voiceprobe.probes.runtime.downloads import (
    DownloadError,
    LargeDownloadError,
    asking_with,
    fetch,
)


class Refusing(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_error(403)

    do_GET = do_HEAD  # noqa: N815

    def log_message(self, *arguments):
        pass


@pytest.fixture
def refusing_hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Refusing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("is_offline", [False, True])
def test_a_failed_download_is_one_message(tmp_path, refusing_hub, is_offline):
    env = os.environ | {
        "HF_ENDPOINT": refusing_hub,
        "HF_HUB_CACHE": str(tmp_path / "hub"),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "HF_HUB_OFFLINE": str(int(is_offline)),
    }
    finished = voiceprobe("run", sample_audio("direct/01"), "--json", env=env, status=2)
    (message,) = finished.stderr.splitlines()
    assert "Could not download openai/whisper-base" in message
    assert "try again" in message
    assert finished.stdout == ""


def test_cached_models_need_no_hub(refusing_hub):
    in_process("doctor", "--fetch")
    finished = voiceprobe(
        "run", sample_audio("direct/02"), env=os.environ | {"HF_ENDPOINT": refusing_hub}
    )
    assert "runNetworkSpeedTest" in finished.stdout


def test_a_model_folder_must_be_whole(tmp_path):
    (tmp_path / "a.json").touch()
    assert fetch(str(tmp_path), ["a.json"]) == tmp_path
    with pytest.raises(DownloadError, match=r"lacks b\.bin"):
        fetch(str(tmp_path), ["a.json", "b.bin"])


def test_a_large_download_waits_for_consent(tmp_path, monkeypatch):
    """The real Hub and a real small file, with the bar lowered under its size."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(downloads, "ASK_ABOVE_BYTES", 100)
    monkeypatch.setattr(downloads, "_allowed_models", set())
    with pytest.raises(LargeDownloadError, match="openai/whisper-base needs a download of about"):
        fetch("openai/whisper-base", ["config.json"])
    assert list(tmp_path.rglob("config.json")) == []
    with asking_with(lambda question: True):
        assert (fetch("openai/whisper-base", ["config.json"]) / "config.json").is_file()
