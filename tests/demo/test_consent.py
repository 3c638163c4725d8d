"""Pages ask before a large download, and offer another way where a model does not fit."""

import os
import time

import pytest
import streamlit as st

from tests.demo.test_live_cards import drawn
from tests.probes.systems.test_footprint import machine  # noqa: F401
from tests.scripted import Scripted
from voiceprobe.demo.app.system_picker import pick_systems, switch_system
from voiceprobe.demo.app.waiting import asking_on_the_page, show_job, wait_until_warm
from voiceprobe.demo.render.elements import notice
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.live import warm_up as warming
from voiceprobe.probes.runtime.downloads import GatedModelError, LargeDownloadError, ask_if_large
from voiceprobe.tools_registry.tools import Registry

PATIENCE_S = 60
pytestmark = pytest.mark.usefixtures("machine")


def said(page):
    text = " ".join(element.proto.body for element in page.get("html"))
    assert not page.exception and "--yes" not in text and "VOICEPROBE_" not in text
    return text


def press(page, label):
    (button,) = [button for button in page.button if button.label == label]
    return button.click().run()


def asking_job(folder):
    job = start_job("Large", folder, lambda _: ask_if_large("ours/large", 5e9) or "fetched")
    while not job.question:
        assert job.is_active
        time.sleep(0.01)
    return job


def test_a_job_waits_for_the_users_answer_and_goes_on(tmp_path):
    job = asking_job(tmp_path / "first")
    try:
        behind = start_job("Behind", tmp_path / "second", lambda _: None)
        assert "5.0 GB" in said(drawn(lambda: show_job(behind)))
        page = drawn(lambda: show_job(job))
        assert "ours/large needs a download of about 5.0 GB" in said(page)
        press(page, "Download it")
        assert behind.wait(PATIENCE_S) and job.result == "fetched"
    finally:
        job.stop()


def test_stopping_a_job_that_asks_is_a_no(tmp_path):
    job = asking_job(tmp_path)
    job.stop()
    assert job.wait(PATIENCE_S) and (job.state, job.question) == ("stopped", None)
    with pytest.raises(LargeDownloadError):
        ask_if_large("ours/large", 5e9)


def test_a_page_that_fetches_as_it_is_drawn_asks_too():
    def draw():
        with asking_on_the_page():
            try:
                ask_if_large("a data set", 5e9)
                notice("Fetched")
            except LargeDownloadError as error:
                notice(str(error))

    page = drawn(draw)
    assert "Fetched" not in said(page)
    assert "Fetched" in said(press(page, "Allow it"))


@pytest.mark.parametrize(
    ("label", "name"),
    [("Use qwen2.5-omni-3b", "qwen2.5-omni-3b"), ("Use it in 8 bits", "qwen2.5-omni-7b-8bit")],
)
def test_only_what_fits_is_offered_for_download(machine, monkeypatch, label, name):  # noqa: F811
    machine("T4")
    monkeypatch.setattr(warming, "_warm_ups", {})

    def draw():
        st.session_state.setdefault("chosen", ["qwen2.5-omni-7b"])
        (system,) = pick_systems()
        wait_until_warm(system.spec, warming.warm_up(system, Registry([])), switch_system)

    page = drawn(draw)
    assert "lack of memory" in said(page)
    assert "Download it" not in [button.label for button in page.button]
    assert f"{name} (Qwen/" in said(press(page, label))
    assert "Download it" in [button.label for button in page.button]
    assert not any("--yes" in str(load.error) for load in warming._warm_ups.values())


def test_a_token_for_a_gated_model_is_given_on_the_page(monkeypatch):
    class Gated(Scripted):
        def load(self, *_):
            if os.environ["HF_TOKEN"] != "made-up":
                raise GatedModelError("ours/gated")

    monkeypatch.setenv("HF_TOKEN", "")
    load = warming.WarmUp(system := Gated(""), Registry([]), True)
    page = drawn(lambda: wait_until_warm(system.spec, load))
    assert "Accept its licence" in said(page)
    assert "Accept its licence" not in said(page.text_input[0].input("made-up").run())
    assert load.error is None
