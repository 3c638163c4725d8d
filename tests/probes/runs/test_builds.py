"""A run's build label, and a system followed across its builds."""

import json
import os
import subprocess
from pathlib import Path

import pytest

import voiceprobe
from tests.mock_server import MockServer
from tests.scripted import Scripted
from tests.support import ROOT, tool, write_rows
from voiceprobe.probes.blocks import Chart, Note, Table
from voiceprobe.probes.findings import builds
from voiceprobe.probes.runs.builds import Labelling, commit_of
from voiceprobe.probes.runs.decision.verdict import decide
from voiceprobe.probes.runs.folder import Build
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.running import resume
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.tools_registry.errors import VoiceprobeError

RIGHT, WRONG = "lock(door='front')", "NO_CALL"
LOCK = tool("lock", "Lock a door", door={"type": "string"})


def git(*words):
    command = ["git", "-c", "user.name=t", "-c", "user.email=t@example.org", *words]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


def commit(text):
    Path("prompt.txt").write_text(text, encoding="utf-8")
    git("add", "prompt.txt")
    git("commit", "--no-gpg-sign", "-m", text)
    return git("rev-parse", "HEAD")[:7]


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    """Of a server named `ours` that gets the first `right` of the samples right."""
    monkeypatch.chdir(tmp_path)
    calls = [{"name": "lock", "arguments": {"door": "front"}}]
    rows = [{"sample_id": str(n), "text": f"lock door {n}", "calls": calls} for n in range(10)]
    write_rows(tmp_path / "rows.jsonl", rows)
    answers = []
    with MockServer(lambda _: answers.pop(0)) as server:
        table = f'[ours.caller]\nkind = "server"\nurl = "{server.url}"\nmodel = "m"\n'
        (tmp_path / "ours.toml").write_text(table)

        def run(out, right=10, **options):
            answers[:] = [RIGHT] * right + [WRONG] * (10 - right)
            given = {"tools": [LOCK], "system": "ours.toml", "in_flight": 1, "out": out}
            voiceprobe.evaluate("rows.jsonl", **given, **options)
            return SavedRun(tmp_path / out)

        yield run


def test_the_default_is_the_commit_and_each_dirty_tree_has_its_own_mark(evaluate, tmp_path):
    assert "builds" not in evaluate("outside").manifest.to_dict()
    git("init")
    first = commit("one")
    assert evaluate("clean").build("ours") == first
    marks = set()
    for edit in "two", "three":
        (tmp_path / "prompt.txt").write_text(edit)
        marks.add(commit_of(tmp_path))
    assert len(marks) == 2
    assert all(mark.startswith(f"{first}-dirty-") for mark in marks)


def test_an_agents_file_that_no_commit_holds_is_dirty(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    git("init")
    head = commit("one")
    (tmp_path / "agent.py").write_text("def Ours(request): ...")
    assert commit_of(tmp_path) == commit_of(tmp_path / "prompt.txt") == head
    (spec,) = find_specs(["agent.py:Ours"])
    monkeypatch.chdir(tmp_path.parent)
    assert Labelling().build_of(spec).label.startswith(f"{head}-dirty-")


def test_a_run_that_goes_on_at_another_commit_says_so(evaluate, caplog):
    git("init")
    first = commit("one")
    run = evaluate("run", limit=4)
    second = commit("two")
    assert resume(run.path).build("ours") == first  # Nothing was asked.
    assert evaluate("run").build("ours") == f"{first} + {second}"
    assert "was begun at another commit" in caplog.text


@pytest.mark.parametrize("first", ["v1", None])
def test_another_label_may_not_join_a_run(evaluate, first):
    run = evaluate("run", limit=4, build=first)
    before = (run.path / "run.json").read_bytes()
    with pytest.raises(VoiceprobeError, match="and this is build v2"):
        evaluate("run", build="v2")
    assert (run.path / "run.json").read_bytes() == before
    assert evaluate("run").build("ours") == (first or "")


def test_a_stored_label_is_read():
    run = SavedRun(ROOT / "tests/fixtures/labelled-run-v2")
    assert run.manifest.builds == {"instant": Build("v1", "23fb0cd", is_given=True)}
    assert (run.builds, len(list(run.records()))) == (["v1"], 1)


def test_a_probe_of_no_system_takes_no_label():
    with pytest.raises((TypeError, VoiceprobeError), match="build"):
        voiceprobe.endpointing("bundled", limit=1, build="v1")


def test_three_builds_are_three_rows(evaluate, tmp_path):
    runs = [evaluate(f"r{n}", right, build=f"v{n}") for n, right in ((1, 10), (2, 9), (3, 2))]
    other = evaluate("fewer", limit=5, build="v4")
    finding, left_out, *rest = builds.blocks([*runs, other])
    assert finding.text == "ours gets fewer requests right in v3 than in v2."
    assert finding.figure == (
        "Over 3 builds, the accuracy of ours went from 100.0% (v1) to 20.0% (v3)."
    )
    assert isinstance(left_out, Note)
    assert left_out.text.endswith(": fewer.")
    accuracy, latency = (block for block in rest if isinstance(block, Table))
    assert [(row[0], row[2].value) for row in accuracy.rows] == [
        ("v1", 1),
        ("v2", 0.9),
        ("v3", 0.2),
    ]
    assert [row[0] for row in latency.rows] == ["v1", "v2", "v3"]

    rows = decide(runs, systems=["ours"])["systems"]
    assert {row["system"]: row["accuracy"]["value"] for row in rows} == {
        "ours @ v1": 1,
        "ours @ v2": 0.9,
        "ours @ v3": 0.2,
    }
    report = voiceprobe.report([run.path for run in runs], out="report.html", csv="all.csv")
    assert finding.text in report.read_text(encoding="utf-8")
    assert (tmp_path / "all.csv").read_text(encoding="utf-8").count('"v2"') == 10


def test_runs_of_one_second_are_in_the_order_of_their_making(evaluate):
    paths = [evaluate(label, right, build=label).path for label, right in (("v1", 10), ("v2", 0))]
    for made_s, file in enumerate((path / "run.json" for path in paths), 1):
        stored = json.loads(file.read_bytes()) | {"started": "2026-01-01T00:00:00+00:00"}
        file.write_text(json.dumps(stored))
        os.utime(file, (made_s, made_s))
    finding, *_ = builds.blocks([SavedRun(path) for path in reversed(paths)])
    assert finding.text == "ours gets fewer requests right in v2 than in v1."


def test_breaking_points_stand_together_only_in_the_same_noise(tmp_path):
    def search(label, noise):
        out = tmp_path / f"{label}-{noise}"
        system = Scripted("honkHorn()")
        options = {"noise": noise, "limit": 1, "system": system, "build": label, "out": out}
        voiceprobe.breaking_point("bundled", **options)
        voiceprobe.sweep("bundled", **options | {"out": f"{out}-sweep"}, snr_db=[0])
        return [SavedRun(out), SavedRun(tmp_path / f"{out.name}-sweep")]

    found = builds.blocks([*search("v1", "white"), *search("v2", "pink"), *search("v3", "white")])
    tables = {block.title.split(" of ")[0]: block for block in found if isinstance(block, Table)}
    rows = {title: [row[0] for row in table.rows] for title, table in tables.items()}
    assert rows == {
        "Accuracy": ["v1", "v2", "v3"],
        "Breaking point": ["v1", "v3"],
        "Halving point": ["v1", "v3"],
    }
    assert all(json.dumps(b.draw().to_dict()) for b in found if isinstance(b, Chart))
