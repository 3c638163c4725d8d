"""Runs that hold answers of an earlier matcher."""

import json
import shutil

import voiceprobe
from tests.support import ROOT
from voiceprobe.probes.experiments.evaluate import resume
from voiceprobe.probes.runs.repeating import setting_differences
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.spec import MATCHER_VERSION

OLD_RUN = ROOT / "tests/fixtures/run-v2"


def test_an_older_run_resumes_and_says_that_it_is_mixed(tmp_path):
    out = shutil.copytree(OLD_RUN, tmp_path / "run")
    lines = (out / "results.jsonl").read_text().splitlines(keepends=True)
    (out / "results.jsonl").write_text("".join(lines[:2]))
    resume(out)
    run = SavedRun(out)
    assert "2 of 3 answers came from version 1" in run.summary("instant")["notes"][0]
    differing = {"setting": "matcher_version", "before": "1", "after": f"1 and {MATCHER_VERSION}"}
    assert differing in setting_differences(SavedRun(OLD_RUN), "instant", run, "instant")


def test_only_answers_of_another_version_are_noted(tmp_path):
    def notes(limit):
        summary = voiceprobe.evaluate("bundled", as_text=True, limit=limit, out=tmp_path).summary
        return " ".join(summary["notes"])

    assert "version" not in notes(limit=1)
    record = json.loads((tmp_path / "results.jsonl").read_text())
    del record["matcher_version"]
    (tmp_path / "results.jsonl").write_text(json.dumps(record) + "\n")
    assert "1 of 1 answers came from version 1" in notes(limit=1)
