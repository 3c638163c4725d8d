"""What the Live page says of a system before it has answered."""

import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from tests.scripted import Scripted
from tests.support import ROOT, write_rows
from voiceprobe.demo.app import results_panel, waiting
from voiceprobe.demo.app.dataset_picker import use_dataset
from voiceprobe.demo.app.pages import live
from voiceprobe.demo.app.system_picker import pick_run_systems, pick_systems, system_labels
from voiceprobe.demo.app.tool_picker import show_tools_of
from voiceprobe.demo.present.editor import moment_on_live_page
from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.authoring.draft.drafter import draft
from voiceprobe.probes.authoring.example_requests import DRAFTED, requests_for, voiced
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import typed_sample
from voiceprobe.probes.live.takes import TakeLog, what_differs
from voiceprobe.probes.systems.catalogue import catalogue
from voiceprobe.probes.systems.readiness import Readiness
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry

BOAT = ROOT / "tests/request_sets/tuning/boat/tools.json"


def drawn(draw):
    return AppTest.from_function(page_of, args=(draw,), default_timeout=120).run()


def page_of(draw):
    draw()


@pytest.mark.parametrize(("is_warm", "fraction"), [(True, None), (False, None), (False, 0.5)])
def test_a_wait_is_one_element_so_that_a_result_replaces_all_of_it(monkeypatch, is_warm, fraction):
    monkeypatch.setattr(results_panel, "is_shared", lambda: True)
    system = Scripted("")
    load = SimpleNamespace(wait=lambda _: is_warm, step="Loading", fraction=fraction)
    page = drawn(
        lambda: results_panel._show_pending([system], {system: load}, {system: st.empty()})
    )
    (card,) = page.main.children.values()
    (wait,) = card.children.values()
    assert ("waiting for its turn" if is_warm else "Loading") in wait.proto.body


def test_a_load_error_names_all_that_the_system_lacks(monkeypatch):
    monkeypatch.setattr(waiting, "readiness", lambda _: Readiness(["torchvision", "memory"]))
    load = SimpleNamespace(error=VoiceprobeError("It needs torchvision."))
    page = drawn(lambda: waiting.show_load_error(Scripted("").spec, load))
    assert "Lacks torchvision and memory." in page.get("html")[-1].proto.body


def test_presets_that_must_be_served_say_so_and_follow_ones_own_server():
    ours = catalogue()["kimi-audio"].model_copy(update={"name": "ours", "serve": None})
    labels = system_labels({**catalogue(), "ours": ours})
    assert (labels["ours"], labels["kimi-audio"]) == ("ours", "kimi-audio (needs its server)")
    assert list(labels).index("ours") < list(labels).index("kimi-audio")


@pytest.mark.parametrize("pick", [pick_systems, lambda: pick_run_systems("benchmark")])
def test_no_menu_offers_to_choose_every_system(pick):
    assert drawn(pick).multiselect[0].proto.select_all == 0


def live_page(tools):
    def draw():
        show_tools_of(tools)
        live.show()

    page = drawn(draw)
    return next(button for button in page.button if button.label == "Try a sample").click().run()


@pytest.mark.acceptance
def test_a_sample_for_ones_own_tools_is_drafted_for_them_and_spoken():
    tools = load_registry(BOAT)
    page = live_page(tools)
    assert not page.exception
    take = page.session_state.takes.current
    assert take.origin == "Drafted for your tools, synthetic voice"
    assert take.sample.has_audio
    assert all(call.name in tools for call in take.sample.expectation.calls)
    next(button for button in page.button if button.label == "Next").click().run()
    assert page.session_state.takes.current.sample.sample_id != take.sample.sample_id


def test_a_synthetic_voice_is_not_said_to_have_noise_of_its_own():
    sample = voiced(typed_sample("Brew a coffee for latte.", load_registry(BOAT)), "en")
    assert mix(sample.turns[0].audio, Condition((NoiseLayer("highway"),), 15)).warnings == ()


def test_a_sample_of_ones_own_set_stays_that_sample_in_a_show(tmp_path):
    tools = load_registry(BOAT)
    call = {"name": next(iter(tools)).name, "arguments": {}}
    row = {"sample_id": "s1", "text": "Ahoy", "language": "de", "calls": [call]}
    write_rows(tmp_path / "mine/metadata.jsonl", [row])
    shutil.copy(BOAT, tmp_path / "mine")

    def draw():
        use_dataset(str(tmp_path / "mine"))
        show_tools_of(tools)
        live.show()
        if st.session_state.takes.current:
            st.session_state.moment = moment_on_live_page()

    page = drawn(draw)
    next(button for button in page.button if button.label == "Try a sample").click().run()
    source = page.session_state.moment.sample
    assert (source.dataset, source.sample_id) == (str(tmp_path / "mine"), "s1")


def test_an_upload_keeps_its_name():
    def draw():
        st.session_state.setdefault("way", "Upload")
        live.show()

    upload = "kitchen test.ogg", (ROOT / "examples/command.ogg").read_bytes(), "audio/ogg"
    page = drawn(draw).file_uploader(key="upload").set_value(upload).run()
    take = page.session_state.takes.current
    assert (take.sample.sample_id, take.origin) == ("kitchen test", "kitchen test.ogg")


def test_requests_for_ones_own_tools_come_from_a_set_only_if_it_is_for_them(tmp_path):
    tools = load_registry(BOAT)
    draft(tools, tmp_path / "mine", per_tool=1, tiers=["correction"])
    assert requests_for(tools, str(tmp_path / "mine")).samples[0].tags["tier"] == "correction"
    assert requests_for(tools, "bundled").source == DRAFTED


def test_history_rows_say_what_differs_and_no_more():
    log, system = TakeLog(), Scripted("")
    take = log.add(bundled_samples()[0], "Sample")
    for seed in 0, 7:
        condition = Condition((NoiseLayer("white"),), 5, seed=seed)
        log.attempt(take, log.prepare(take, take.sample.tools, condition), system)
    assert what_differs(log.history) == [["seed 7"], ["seed 0"]]
    aided = catalogue()["instant"]
    rows = [
        replace(log.history[0], result=replace(log.history[0].result, system=spec))
        for spec in (aided, aided.plain())
    ]
    [[with_aids], [without]] = what_differs(rows)
    assert with_aids.startswith("aids: ") and with_aids != without == "aids: none"
