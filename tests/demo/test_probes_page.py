"""The Probes page's runs, without a browser."""

from dataclasses import replace

from streamlit.testing.v1 import AppTest

from tests.reports import MISHEARD, NOISY, own_sample, run_of
from tests.scripted import Scripted
from voiceprobe.demo.app.pages import probes
from voiceprobe.probes.blocks import Case, Cases
from voiceprobe.probes.datasets.sample import SampleTurn, dataset_of
from voiceprobe.probes.execution.jobs import known_jobs, start_job
from voiceprobe.probes.execution.run_writer import recording
from voiceprobe.probes.runs.folder import runs_folder
from voiceprobe.probes.runs.saved import SavedRun


def probes_page():
    from voiceprobe.demo.app.pages import probes

    probes.show()


def test_a_live_take_plays_and_its_findings_are_read_once(tmp_path, monkeypatch):
    sample = own_sample(tmp_path)
    run_of(runs_folder() / "a-benchmark", [sample])
    sample = replace(sample, turns=(SampleTurn(audio=sample.turns[0].clip()),))
    folder, take, system = runs_folder() / "a-probe", dataset_of(sample), Scripted(MISHEARD)
    reads = []

    def work(progress):
        with recording("sweep", take, [system], {"rules": "typed"}, folder) as recorder:
            recorder.record(system, sample, NOISY)
        return SavedRun(folder, take)

    def blocks_of(run):
        reads.append(run)
        return [Cases("Cases", [Case(run, record) for record in run.records()])]

    monkeypatch.setattr(probes, "blocks_of", blocks_of)
    start_job("Sweep", folder, work).wait()
    page = AppTest.from_function(probes_page, default_timeout=120)
    page.query_params["run"] = folder.name
    page.run().run()
    assert not page.exception
    assert len(page.get("audio")) == len(reads) == 1


def false_actions_or_elsewhere():
    import streamlit as st

    from voiceprobe.demo.app.run_form import show_form

    st.session_state.setdefault("probes-kind", "false-actions")
    if not st.checkbox("Elsewhere"):
        show_form("Probes")


def test_a_probe_s_options_outlast_leaving_it():
    page = AppTest.from_function(false_actions_or_elsewhere, default_timeout=120).run()
    page.number_input(key="false-actions-trials").set_value(2).run()
    page.checkbox[0].check().run().checkbox[0].uncheck().run()
    assert page.number_input(key="false-actions-trials").value == 2


def test_a_probe_with_no_system_is_started_and_resumed_from_its_folder():
    page = AppTest.from_function(probes_page, default_timeout=120)
    for key, value in {"probes-kind": "endpointing", "probes-limit": 1}.items():
        page.session_state[key] = value
    page.run().text_input(key="endpointing-snr_db").set_value("10")
    page.button(key="probes-start").click().run()
    job = known_jobs()[-1]
    assert job.wait(60) and job.state == "done", job.error
    results = job.folder / "results.jsonl"
    results.write_text(results.read_text().splitlines(keepends=True)[0])

    page = AppTest.from_function(probes_page, default_timeout=120)
    page.query_params["run"] = job.folder.name
    next(button for button in page.run().button if button.label == "Resume").click().run()
    job = known_jobs()[-1]
    assert job.wait(60) and job.state == "done", job.error
    assert [record.condition.snr_db for record in SavedRun(job.folder).records()] == [None, 10]
