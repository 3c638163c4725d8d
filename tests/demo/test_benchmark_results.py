"""The Benchmark page's results of several systems, and the ways on from them."""

import json
import shutil

import pytest
import streamlit as st

from tests.candidates import benchmark
from tests.hostile.pages import open_page, press
from voiceprobe.probes.blocks import Cases, Tiles
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.runs.folder import runs_folder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.transcripts import WordErrors


@pytest.fixture
def run():
    return benchmark(runs_folder() / "1-cars", {"good": 1, "near": 2, "poor": 3}, count=4)


def words_on(page):
    assert not page.exception
    return " ".join(each.proto.body for each in page.get("html"))


def tab_of(run, title):
    (tab,) = [tab for tab in blocks_of(run)[-1].tabs if tab.title == title]
    return tab.blocks()


def rewritten(run, records):
    lines = [json.dumps(record.to_dict()) + "\n" for record in records]
    (run.path / "results.jsonl").write_text("".join(lines))
    return SavedRun(run.path)


def test_failures_are_narrowed_by_a_system_and_by_words(run):
    page = open_page("benchmark", {"run": run.name}, **{f"view-{run.name}": "Failures"}).run()
    assert words_on(page).count("vp-case") == 6
    (systems,) = [each for each in page.multiselect if each.label == "Failures by system"]
    assert words_on(systems.select("poor").run()).count("vp-case") == 3
    (search,) = [each for each in page.text_input if each.label == "Search the failures"]
    assert words_on(search.input("C2").run()).count("vp-case") == 1


def test_every_tab_opens(run):
    page = open_page("benchmark", {"run": run.name}).run()
    for title, words in {
        "By tag": "All samples",
        "Outcomes": "Did the right thing",
        "Confused tools": "good",
        "The paper": "An empty cell was not recovered",
    }.items():
        page.session_state[f"view-{run.name}"] = title
        assert words in words_on(page.run())


def test_a_disagreement_has_a_right_answer_and_a_wrong_one(run):
    (found,) = tab_of(run, "Disagreements")
    assert [(case.record.sample_id, case.record.system, case.remark) for case in found.cases] == [
        ("c1", "near", "Right for good."),
        ("c1", "poor", "Right for good."),
        ("c2", "poor", "Right for good, near."),
    ]
    page = open_page("benchmark", {"run": run.name}, **{f"view-{run.name}": "Disagreements"})
    shown = words_on(page.run())
    assert "On 2 samples, one system is right" in shown and "Right for good, near." in shown


def test_a_system_that_failed_to_run_disagrees_with_nobody(run):
    down = {"verdict": "failed", "status": "error", "error": "It is down."}
    records = [each if each.system == "good" else each.updated(**down) for each in run.records()]
    run = rewritten(run, records)
    assert isinstance(tab_of(run, "Failures")[0], Cases)
    assert "No sample is right for one" in tab_of(run, "Disagreements")[0].text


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
    heard = next(run.records("good")).updated(word_errors=WordErrors(errors=1, words=10))
    (tiles,) = [each for each in blocks_of(rewritten(run, [heard])) if isinstance(each, Tiles)]
    assert "10.0%" in [tile.figure.value for tile in tiles.by_system["good"]]
    assert [tile.figure.basis for tile in tiles.by_system["poor"]] == ["No results yet"]


def test_a_run_that_grew_after_its_job_is_shown_as_it_is_now():
    folder = runs_folder() / "1-cars"
    assert start_job("Cars", folder, lambda _: benchmark(folder, {"good": 1}, count=4)).wait(60)
    shutil.rmtree(folder)
    benchmark(folder, {"good": 1, "poor": 3}, count=4)
    assert "poor did the right thing" in words_on(open_page("benchmark", {"run": "1-cars"}).run())
