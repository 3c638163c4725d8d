"""The list of runs, and the pages that it leads to, without a browser."""

import pytest
from streamlit.testing.v1 import AppTest

import voiceprobe
from tests.candidates import benchmark
from voiceprobe.demo.app.pages import runs as runs_page
from voiceprobe.probes.execution.jobs import known_jobs
from voiceprobe.probes.runs.folder import RunFolder, new_run_path, runs_folder
from voiceprobe.probes.runs.overview import delete_run, name_of, name_run, overview_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.folder_lock import claiming
from voiceprobe.probes.suite.probe import read_overview
from voiceprobe.tools_registry.errors import VoiceprobeError


def page_named(name):
    from importlib import import_module

    import_module(f"voiceprobe.demo.app.pages.{name}").show()


def opened(name, **query):
    page = AppTest.from_function(page_named, args=(name,), default_timeout=120)
    page.query_params.update(query)
    return page.run()


def shown(page):
    assert not page.exception
    return " ".join(each.proto.body for each in page.get("html"))


def saved(name, **wrong_by_system):
    return benchmark(runs_folder() / name, wrong_by_system, count=4)


def cut_short(run):
    file = run.path / "results.jsonl"
    file.write_text(file.read_text().splitlines(keepends=True)[0])


def test_the_list_tells_runs_apart_and_reads_each_only_once(monkeypatch):
    saved("a", good=1)
    cut_short(stopped := saved("b", poor=0))
    noisy = {"noise": [{"source": "babble"}], "snr_db": -5}
    RunFolder(stopped.path).note(settings=stopped.settings | {"condition": noisy})
    (saved("c", broken=0).path / "run.json").write_text("{")
    name_run(stopped.path, "<b>Ours</b>")
    words = shown(page := opened("runs"))
    for fact in "75%", "3 of 4", "As text", "Babble (synthetic) at -5 dB", "Stopped", "Unreadable":
        assert fact in words
    assert "&lt;b&gt;Ours" in words
    monkeypatch.setattr(runs_page, "read_overview", None)
    words = shown(page.text_input(key="runs-search").set_value("BABBLE poor").run())
    assert "Stopped" in words
    assert "75%" not in words


def test_a_folder_that_the_user_named_gives_its_run_that_name():
    for name in "before-the-fix", (dated := new_run_path().name):
        saved(name, good=1)
    words = shown(opened("runs"))
    assert "<b>before-the-fix</b>" in words
    assert f"<b>{dated}" not in words


def test_the_finding_of_a_stopped_run_does_not_pass_for_its_last_word():
    voiceprobe.wording("bundled", limit=1, as_text=True, out=(folder := runs_folder() / "probe"))
    assert "So far: " not in shown(opened("runs"))
    file = folder / "results.jsonl"
    file.write_text("".join(file.read_text().splitlines(keepends=True)[:-1]))
    assert "So far: " in shown(opened("runs"))


def test_a_named_probe_resumes_from_the_list_with_nothing_but_its_folder(monkeypatch):
    folder = runs_folder() / "probe"
    voiceprobe.wording("bundled", limit=1, as_text=True, out=folder)
    whole = overview_of(SavedRun(folder), read_overview)
    cut_short(SavedRun(folder))
    manifest = (folder / "run.json").read_bytes()
    name_run(folder, " Before\nthe fix ")
    assert (folder / "run.json").read_bytes() == manifest
    assert opened("probes", run="probe").button(key="resume-probe").label == "Resume"
    monkeypatch.setattr(runs_page, "go_to", lambda page, run: None)
    opened("runs").button(key="runs-resume-probe").click().run()
    assert all(job.wait(120) for job in known_jobs())
    assert overview_of(SavedRun(folder), read_overview) == whole
    assert whole.finding
    assert name_of(folder) == "Before the fix"


def test_deleting_spares_a_run_being_written_and_all_that_lies_elsewhere(tmp_path):
    run, outside = saved("a", good=0), benchmark(tmp_path / "outside", {"good": 0}, count=1)
    (link := runs_folder() / "link").symlink_to(outside.path)
    (run.path / "inner").symlink_to(outside.path)
    (run.path / "name.txt").symlink_to(outside.path / "run.json")
    assert name_of(run.path) == ""
    name_run(run.path, "Ours")
    with claiming(run.path), pytest.raises(VoiceprobeError, match="being written"):
        delete_run(run.path)
    for folder in outside.path, runs_folder() / "..", run.path / "inner":
        with pytest.raises(VoiceprobeError, match="no run named"):
            delete_run(folder)
    delete_run(run.path)
    delete_run(link)
    assert not list(runs_folder().iterdir())
    assert SavedRun(outside.path).result_counts() == {"good": 1}


def test_compare_opens_on_the_newest_like_pair_and_keeps_it_in_the_url():
    for name in "1", "2", "3":
        saved(name, good=0)
    other = saved("4", good=0)
    RunFolder(other.path).note(dataset="another set")
    assert opened("compare").query_params == {"before": "2/good", "after": "3/good"}
    page = opened("compare", before="1/good", after="2/good")
    assert [box.value for box in page.selectbox] == ["1/good", "2/good"]
    assert "no longer in the runs folder" in shown(opened("compare", before="gone/good"))


def test_decide_leaves_a_system_out_and_says_what_a_p95_limit_takes():
    saved("1", good=0, poor=4)
    saved("2", other=0)
    page = opened("decide", runs="1")
    page.multiselect(key="decide-without").select("poor").run()
    words = shown(opened("decide", **page.query_params))
    assert "good got 100%" in words
    assert "poor" not in words
    assert "takes 72 different samples, and these runs have 4" in words
