"""What earlier releases and other programs wrote into a run."""

import json
import shutil

import pytest

import voiceprobe
from tests.mock_server import MockServer
from tests.probes.runs.test_like_with_like import rows, run_of
from tests.support import ROOT, tool, write_rows
from voiceprobe import VoiceprobeError
from voiceprobe.demo.cli.main import main


def edit_results(folder, change):
    lines = (folder / "results.jsonl").read_text().splitlines()
    edited = (json.dumps(change(json.loads(line))) + "\n" for line in lines)
    (folder / "results.jsonl").write_text("".join(edited))


def test_a_run_resumes_only_with_the_version_of_the_matcher_that_began_it(tmp_path):
    def run(limit, out=tmp_path / "run"):
        return voiceprobe.evaluate("bundled", as_text=True, limit=limit, out=out)

    run(1)
    assert run(2).summary["resumed"] == 1
    edit_results(tmp_path / "run", lambda line: line | {"matcher_version": 1})
    with pytest.raises(VoiceprobeError, match="revision 1 of its matcher, which is now"):
        run(3)
    settings = voiceprobe.compare(tmp_path / "run", run(2, tmp_path / "new").folder)["settings"]
    assert [(each["setting"], each["before"]) for each in settings] == [("revision.matcher", "1")]


def test_a_run_that_an_earlier_version_heard_is_not_resumed(tmp_path):
    def run(limit):
        return voiceprobe.evaluate("bundled", where={"tier": "direct"}, limit=limit, out=tmp_path)

    run(1)
    assert run(1).summary["resumed"] == 1
    manifest = json.loads((tmp_path / "run.json").read_text())
    del manifest["loaded"]["instant"]["revisions"]["hearing"]
    (tmp_path / "run.json").write_text(json.dumps(manifest))
    with pytest.raises(VoiceprobeError, match="revision 1 of its hearing, which is now"):
        run(2)


def test_format_1_is_refused_with_the_way_out(tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/run-v2", tmp_path / "run")
    (folder / "run.json").write_text('{"format_version": 1, "settings": {}, "systems": {}}')
    with pytest.raises(VoiceprobeError, match=r"format 1.*CHANGELOG"):
        voiceprobe.report(folder)


def test_unknown_keys_keep_their_place_when_a_run_is_scored_again(tmp_path):
    run, again = tmp_path / "run", tmp_path / "again"
    run_of(rows(1), out=run)
    edit_results(run, lambda line: {"ours": [1], **line, "extra": None})
    assert main(["score", str(run), "--out", str(again)]) == 0
    before, after = (json.loads((each / "results.jsonl").read_text()) for each in (run, again))
    assert list(after.items()) == list(before.items())


def test_rows_that_were_asked_in_the_systems_language_are_asked_again_in_their_own(tmp_path):
    lines = [
        {"text": f"Ring {n}", "calls": [{"name": "ring"}], "language": language}
        for n, language in enumerate(["de", "en-GB", "fr", "en"])
    ]
    file, out = write_rows(tmp_path / "rows.jsonl", lines), tmp_path / "run"
    with MockServer() as server:

        def run():
            voiceprobe.evaluate(file, tools=[tool("ring", "Ring.")], system=server.url, out=out)

        run()
        edit_results(out, lambda line: line | {"language": "en"})
        with pytest.raises(VoiceprobeError, match="would pass for the fix"):
            voiceprobe.descriptions(out, describe={"ring": "Ring the bell."})
        server.requests.clear()
        run()
        run()
    said = (request.json["messages"][-1]["content"] for request in server.requests)
    assert sorted(text for text in said if text.startswith("Ring")) == ["Ring 0", "Ring 2"]
