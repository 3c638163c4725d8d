"""A visitor mends their own runs, and reaches no other."""

import json
import shutil
from pathlib import Path

import pytest

import voiceprobe
from tests.demo.visitors.conftest import CALLS, TOOLS
from tests.demo.visitors.test_pages import opened
from tests.mock_server import Raw, call, completion
from tests.support import sample_audio, write_systems
from voiceprobe import VoiceprobeError
from voiceprobe.probes.datasets.shared_datasets import keep_uploads
from voiceprobe.probes.runtime.visitors import acting_for
from voiceprobe.probes.systems import catalogue

NEW = {"ringBell": "Sound the bell."}


@pytest.fixture
def first(host, ann):
    """A run in which every name is misheard."""
    heard = Raw({"text": "Ring shivorn", "logprobs": [{"logprob": -9}]})
    host.server.replies = lambda request: (
        heard if "transcriptions" in request.path else completion(calls=[call("knock")])
    )
    part = f'{{ kind = "server", url = "{host.server.url}" }}'
    write_systems(f"[team]\nrecogniser = {part}\ncaller = {part}")
    catalogue.offer([catalogue.catalogue()["team"]])
    names = "Siobhan", "Niamh", "Aoife", "Tadhg"
    rows = (
        {"sample_id": name, "file_name": "a.ogg", "text": f"Ring {name}", "calls": CALLS}
        for name in names
    )
    files = {
        "metadata.jsonl": "\n".join(map(json.dumps, rows)).encode(),
        "tools.json": json.dumps([TOOLS[0] | {"x-owner": "Ann"}]).encode(),
        "a.ogg": sample_audio("direct/01").read_bytes(),
    }
    return voiceprobe.evaluate(keep_uploads(files), system="team")


def test_each_step_runs_and_its_page_shows_nothing_of_the_host(host, first):
    words = voiceprobe.vocabulary(first)
    asked = voiceprobe.ask_back(words, most_asked_percent=100)
    described = voiceprobe.descriptions(first, describe=NEW)
    assert "x-owner" in Path(described.summary["file"]).read_text()
    for run in words, asked, described, voiceprobe.vocabulary(first, after=first_again(first)):
        assert run.summary["held_out"]["right"]["rows"] == 2
        page = opened("probes", run=run.folder.name)
        shown = " ".join(html.proto.body for html in page.get("html"))
        assert not page.exception and "held-out" in shown
        assert not [secret for secret in host.secrets if secret in shown]


def first_again(first):
    return voiceprobe.evaluate(first.folder / "samples", system="team")


def test_no_step_reads_what_its_visitor_could_not_name(host, first):
    private = shutil.copytree(first.folder, host.private / "run")
    (tools := host.private / "tools.json").write_text(json.dumps([TOOLS[0] | {"x-key": "Host"}]))
    for step, run, options in [
        ("ask_back", private, {}),
        ("vocabulary", first, {"after": private}),
        ("descriptions", first, {"tools": tools, "describe": NEW}),
        ("evaluate", "offered/bells", {"system": "team", "vocabulary": tools}),
    ]:
        with pytest.raises(VoiceprobeError):
            getattr(voiceprobe, step)(run, **options)
    with acting_for("bb22"), pytest.raises(VoiceprobeError):
        voiceprobe.vocabulary(first.folder)
    # An uploaded run can say anything of where its rows came from.
    manifest = json.loads((file := first.folder / "run.json").read_text())
    file.write_text(json.dumps(manifest | {"dataset": str(host.private)}))
    mended = voiceprobe.descriptions(first.folder, describe=NEW)
    assert "x-key" not in Path(mended.summary["file"]).read_text()
