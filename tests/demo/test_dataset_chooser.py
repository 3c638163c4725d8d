"""Bringing one's own recordings, tools and server to the app, without a browser."""

import os

import pytest
from streamlit.testing.v1 import AppTest

from tests.probes.audio.signals import phrase
from tests.probes.runs.test_like_with_like import record
from tests.reports import NOISY
from tests.support import write_rows
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.authoring.collect import set_folder
from voiceprobe.probes.execution.jobs import known_jobs
from voiceprobe.tools_registry.formats import registry_from_bytes

TOOLS = b"""[
{"name": "set_fan", "parameters": {"type": "object", "properties": {"level": {"type": "integer"}}}},
{"name": "unlock_doors", "parameters": {"type": "object", "properties": {}}}]"""
ROW = '{"text": "beep", "calls": [{"name": "honkHorn"}], "condition": {"noise": "rain"}}\n'


def benchmark_form():
    from voiceprobe.demo.app.run_form import show_form

    show_form("Benchmark")


def system_form():
    from voiceprobe.demo.app.system_form import show_form

    show_form()


def form_of(source="", has_own_tools=True):
    page = AppTest.from_function(benchmark_form, default_timeout=120)
    page.session_state["benchmark-set-source"] = str(source)
    if has_own_tools:
        page.session_state["tools"] = "own"
        page.session_state["own_tools"] = registry_from_bytes(TOOLS, "tools.json")
    assert not page.run().exception
    return page


def words_of(page):
    return " ".join(element.proto.body for element in page.get("html"))


def test_recordings_get_the_user_s_tools_or_say_that_they_do_not(tmp_path):
    write_audio(phrase(), tmp_path / "fan.wav")
    (tmp_path / "labels.csv").write_text("file,expected call\nfan.wav,set_fan(level=3)\n")
    page = form_of(tmp_path)
    assert "break the registry" not in words_of(page)
    assert "bundled tools" not in words_of(page)
    assert page.expander[0].label == "With no test: 1 tool and 0 arguments"
    assert "unlock_doors" in words_of(page)
    page.toggle[0].set_value(False).run()
    for without in page, form_of(tmp_path, has_own_tools=False):
        assert "It runs with the bundled tools" in words_of(without)
        assert "1 of 1 labels break the registry" in words_of(without)


def test_kept_misses_are_offered_by_name_and_keep_their_tools():
    (folder := set_folder("misses")).mkdir(parents=True)
    (folder / "metadata.jsonl").write_text(ROW)
    page = form_of()
    page.selectbox(key="benchmark-set-own").select("misses").run()
    assert page.button[-1].label == "Start: 1 sample"
    assert "saved with noise get it again" in words_of(page)
    assert "break the registry" not in words_of(page)


@pytest.mark.parametrize(
    ("address", "variable", "words"),
    [
        ("127.0.0.1:1", "", ">Address: give an address such as"),
        ("http://127.0.0.1:1", "sk-typed", "s variable: give its name"),
    ],
)
def test_a_fault_in_a_server_s_form_names_the_box(address, variable, words):
    page = AppTest.from_function(system_form, default_timeout=120).run()
    for label, text in {"Name": "ours", "Address": address, "Key's variable": variable}.items():
        next(box for box in page.text_input if box.label == label).set_value(text)
    assert words in words_of(page.button[-1].click().run())


@pytest.fixture
def started(monkeypatch):
    """The data sets and filters that Start has handed on."""
    asked = []
    monkeypatch.setattr(
        "voiceprobe.demo.app.run_form.run_probe",
        lambda probe, progress: asked.append((probe.dataset, probe.where)),
    )
    return asked


def start(page):
    assert not page.button(key="benchmark-start").click().run().exception
    for job in known_jobs():
        assert job.wait(60)


def test_start_reads_the_set_again_and_a_filter_outlasts_the_edit(tmp_path, started):
    def write(*tiers):
        write_rows(rows, [{"text": "beep", "calls": [], "tier": tier} for tier in tiers])

    rows = tmp_path / "set" / "metadata.jsonl"
    write("a", "b")
    page = form_of(rows.parent, has_own_tools=False)
    page.multiselect[0].select("a").run()
    write("a", "a", "b")
    assert page.run().button[-1].label == "Start: 2 samples"
    # An edit that leaves the file's size and time as they were.
    was = rows.stat()
    write("a", "a", "a")
    os.utime(rows, ns=(was.st_atime_ns, was.st_mtime_ns))
    start(page)
    ((dataset, where),) = started
    assert ([s.tags["tier"] for s in dataset.samples], where) == (["a"] * 3, {"tier": ["a"]})
    write("b")
    start(page)
    assert len(started) == 1
    assert "has tier=a" in words_of(page)


def test_a_second_click_starts_nothing_unless_the_settings_differ(started, monkeypatch):
    monkeypatch.setattr("voiceprobe.probes.execution.jobs.DOUBLE_CLICK_S", 600)
    page = form_of(has_own_tools=False)
    start(page)
    start(page)
    assert len(started) == 1
    page.number_input(key="benchmark-seed").set_value(1)
    start(page)
    assert len(started) == 2


def test_systems_run_as_the_form_shows_them_whatever_the_sets_language(tmp_path, monkeypatch):
    built = []
    monkeypatch.setattr(
        "voiceprobe.demo.app.run_form.run_probe",
        lambda probe, progress: built.extend(probe.systems(probe.open().language)),
    )
    folder = write_rows(tmp_path / "set" / "metadata.jsonl", [{"text": "hup", "calls": []}]).parent
    (folder / "dataset.json").write_text('{"format_version": 1, "language": "de"}')
    page = form_of(folder, has_own_tools=False)
    start(page)
    page.text_input(key="benchmark-language").set_value("fr")
    page.toggle(key="benchmark-plain").set_value(True)
    start(page)
    assert [system.spec.language for system in built] == ["en", "fr"]
    assert [bool(system.spec.aids.switched_on) for system in built] == [True, False]


def test_noise_on_a_partly_spoken_set_is_settled_before_start(tmp_path, started, monkeypatch):
    rows = tmp_path / "set" / "metadata.jsonl"
    spoken = {"text": "beep", "calls": [], "file_name": "a.wav"}
    write_rows(rows, [spoken, {"text": "honk", "calls": []}])
    record(rows.parent / "a.wav")
    monkeypatch.setattr("voiceprobe.demo.app.run_form.pick_condition", lambda *_, **__: NOISY)
    page = form_of(rows.parent, has_own_tools=False)
    assert "there is none for 1 of 2 samples" in words_of(page)
    start(page.checkbox(key="benchmark-fit").uncheck().run())
    assert not started
    start(page.checkbox(key="benchmark-fit").check().run())
    assert [sample.has_audio for sample in started[0][0].samples] == [True]
