"""A shared server, in this process."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.mock_server import MockServer, call, completion
from tests.support import sample_audio, write_rows, write_systems
from voiceprobe.demo.share import server as visiting
from voiceprobe.probes.datasets.shared_datasets import make_offers
from voiceprobe.probes.runtime import path_allowlist, quota, visitors
from voiceprobe.probes.systems import catalogue

TOOLS = [{"name": "ringBell", "description": "Ring the bell."}]
CALLS = [{"name": "ringBell", "arguments": {}}]


@dataclass
class Host:
    private: Path
    """A data set, a recording and tools that are not offered."""
    offered: Path
    server: MockServer
    secrets: list[str]
    """What no visitor may be shown."""
    at_the_page: str | None = "aa11"


def _write_set(folder, words):
    folder.mkdir(parents=True)
    shutil.copy(sample_audio("direct/01"), folder / "take.ogg")
    (folder / "tools.json").write_text(json.dumps(TOOLS))
    row = {"sample_id": "one", "file_name": "take.ogg", "text": words, "calls": CALLS}
    write_rows(folder / "metadata.jsonl", [row])
    return folder


@pytest.fixture
def host(tmp_path, monkeypatch):
    private = _write_set(tmp_path / "private-folder", "unshared words")
    offered = _write_set(tmp_path / "hosts-disk" / "bells", "Ring the bell.")
    shutil.copy(offered / "tools.json", tools := tmp_path / "hosts-disk" / "door.json")
    monkeypatch.setenv("TEAM_TOKEN", "sk-not-for-visitors")
    with MockServer([completion(calls=[call("ringBell")])]) as server:
        write_systems(f"""
            [team]
            serve = "serve --weights {tmp_path}/weights"
            caller = {{ kind = "server", url = "{server.url}", api_key_env = "TEAM_TOKEN" }}
            [tuned]
            caller = {{ kind = "transformers", model = "/srv/checkpoints/tuned" }}
            [plugged.caller]
            kind = "plugin"
            entry_point = "ours"
            options = {{ weights = ["/mnt/asr/v2.bin"], at = "http://gpu7:9000/run" }}
        """)
        address = server.url.split("/")[2]
        secrets = [str(tmp_path), address, "TEAM_TOKEN", "sk-not", "/srv/", "unshared words"]
        state = Host(private, offered, server, [*secrets, str(Path.cwd())])
        monkeypatch.setattr(visiting, "visitor_of", lambda cookies: state.at_the_page)
        monkeypatch.setattr(catalogue, "_offered", {})
        catalogue.offer(catalogue.find_specs(["team"]))
        visiting.begin_sharing([offered], [tools])
        try:
            yield state
        finally:
            visitors.share(None)
            make_offers((), ())
            path_allowlist.offer({})
            quota.set_quotas()


@pytest.fixture
def ann(host):
    """The test's own thread acts for the visitor who is at the page."""
    with visitors.acting_for(host.at_the_page):
        yield host.at_the_page
