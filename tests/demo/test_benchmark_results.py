"""The Benchmark page's results of several systems, and the ways on from them."""

import json

import pytest
import streamlit as st

from tests.candidates import benchmark
from tests.hostile.pages import open_page, press
from voiceprobe.demo.charts.run_tables import headline_html
from voiceprobe.probes.runs.folder import runs_folder
from voiceprobe.probes.runs.misses import disagreements, misses_in
from voiceprobe.probes.runs.saved import SavedRun


@pytest.fixture
def run():
    return benchmark(runs_folder() / "1-cars", {"good": 1, "near": 2, "poor": 3}, count=4)


def words_on(page):
    assert not page.exception
    return " ".join(each.proto.body for each in page.get("html"))


def test_a_disagreement_has_a_right_answer_and_a_wrong_one(run):
    found = disagreements(misses_in(run.records()))
    assert [(miss.sample_id, miss.system, miss.passed_by) for miss in found] == [
        ("c1", "near", ("good",)),
        ("c1", "poor", ("good",)),
        ("c2", "poor", ("good", "near")),
    ]
    page = open_page("benchmark", {"run": run.name}, **{f"view-{run.name}": "Disagreements"})
    shown = words_on(page.run())
    assert "On 2 samples, one system is right" in shown and "good, near" in shown


def test_a_system_that_failed_to_run_disagrees_with_nobody(run):
    down = {"verdict": "failed", "error": "It is down."}
    records = [each if each.system == "good" else each.updated(**down) for each in run.records()]
    assert misses_in(records) and not disagreements(misses_in(records))


@pytest.mark.parametrize(
    ("button", "name", "chooser"),
    [("Find the causes", "probes", "probes-run"), ("Which is best?", "decide", "decide-runs")],
)
def test_the_next_page_opens_with_this_run_and_not_the_newest(
    run, monkeypatch, button, name, chooser
):
    benchmark(runs_folder() / "2-newer", {"other": 0}, count=1)
    switches = []
    monkeypatch.setattr(st, "switch_page", switches.append)
    pages = {"Probes": "probes", "Decide": "decide"}
    page = open_page("benchmark", {"run": run.name}, pages=pages).run()
    press(page, button)
    assert switches == [name]
    keys = "probes-kind", "diagnose-subject", chooser
    state = {key: page.session_state[key] for key in keys if key in page.session_state}
    there = open_page(name, **state).run()
    (menu,) = [each for each in (*there.selectbox, *there.multiselect) if each.key == chooser]
    assert menu.value in (str(run.path), [run.name])


def test_a_system_yet_to_run_is_not_said_to_give_no_transcript(run):
    (run.path / "results.jsonl").write_text(json.dumps(next(run.records("good")).to_dict()) + "\n")
    run = SavedRun(run.path)
    heard = run.summary("good") | {"wer": {"value": 0.1, "count": 1, "interval": (0, 1)}}
    html = headline_html({"good": heard, "poor": run.summary("poor")})
    assert "No results yet" in html and "no transcript" not in html
