"""What a run or a data set holds is shown, and never obeyed. No address here is contacted."""

import csv
import io
import json
import shutil
import sys
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from tests.records import writing_to
from voiceprobe.demo.render.console import showing_progress
from voiceprobe.probes.runs.export import results_csv
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.suite.running import saved_systems
from voiceprobe.probes.systems.catalogue import presets, save_system
from voiceprobe.tools_registry.errors import VoiceprobeError

FIXTURES = Path(__file__).parents[1] / "fixtures"


def edited_run(folder, **changes):
    path = shutil.copytree(FIXTURES / "run-v2", folder / "run")
    manifest = json.loads((path / "run.json").read_text())
    (path / "run.json").write_text(json.dumps(manifest | changes))
    return SavedRun(path)


def test_a_systems_name_is_no_markdown_in_a_label():
    def page():
        from voiceprobe.demo.app.pages.decide import pick_prices

        pick_prices(["![x](http://127.0.0.1:9/x.png) :red[**y**]"])

    app = AppTest.from_function(page, default_timeout=60).run()
    labels = app.number_input[0].label + app.selectbox[0].label
    assert "png" in labels
    assert not set(labels) & set("![]():*/")


def test_a_step_cannot_send_an_escape_through_the_progress_bar(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    with showing_progress() as progress:
        progress("Reading \x1b]0;title\x1b\\", 0.5)
    assert "title" in terminal.getvalue()
    assert "\x1b]" not in terminal.getvalue()


def test_a_run_does_not_fetch_the_data_set_that_it_names(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "voiceprobe.probes.datasets.opening._read_hub", lambda *_: pytest.fail("fetched")
    )
    run = edited_run(tmp_path, dataset="hf://someone/something")
    shutil.rmtree(run.path / "samples")
    with pytest.raises(VoiceprobeError, match="lost its copy"):
        _ = run.dataset


def test_a_run_sends_a_key_only_where_the_users_own_systems_do(tmp_path):
    caller = {"kind": "server", "url": "http://127.0.0.1:9/v1", "api_key_env": "OPENAI_API_KEY"}
    hosted = {name: spec.settings() for name, spec in presets().items() if spec.is_remote}
    run = edited_run(tmp_path, systems={"theirs": {"name": "theirs", "caller": caller}, **hosted})
    with pytest.raises(VoiceprobeError, match=r"OPENAI_API_KEY to http://127\.0\.0\.1:9/v1"):
        saved_systems(run, ["theirs"])
    assert all(runnable_spec(run, name) for name in hosted)
    save_system("mine", {"caller": caller})
    assert runnable_spec(run, "theirs")


@pytest.mark.parametrize("name", ["results.jsonl", "samples", "replies", "front-end"])
def test_a_run_is_not_written_through_a_link_that_leads_out(tmp_path, name):
    (tmp_path / "run").mkdir()
    (tmp_path / "run" / name).symlink_to(tmp_path / "other")
    writing = writing_to(tmp_path / "run")
    with pytest.raises(VoiceprobeError, match="link"), writing:
        pass


def test_neither_reading_nor_judging_changes_a_file_outside_the_run(tmp_path):
    run, other = edited_run(tmp_path), tmp_path / "other"
    other.write_text("kept")
    for name in (".lock", "verdicts.jsonl"):
        (run.path / name).unlink(missing_ok=True)
        (run.path / name).symlink_to(other)
    assert not run.is_being_written
    with pytest.raises(VoiceprobeError, match="link"):
        RunVerdicts(run).add("judge", "task", next(run.records()), "yes", "why")
    assert other.read_text() == "kept"


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_no_cell_is_a_formula_whichever_mark_a_spreadsheet_splits_at(tmp_path, delimiter):
    run = edited_run(tmp_path)
    record = next(run.records()).updated(transcript="=1+1", reply='a;=2+2;"=3+3"; -4 degrees\n=5')
    record = record.updated(tags={"a;=4+4": "x"})
    (run.path / "results.jsonl").write_text(json.dumps(record.to_dict()) + "\n")
    text = results_csv([SavedRun(run.path)]).decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert "; -4 degrees" in text
    assert not [cell for cell in cells if cell.startswith("=")]
