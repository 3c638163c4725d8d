"""What the Live page says of a system before it has answered."""

from types import SimpleNamespace

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from tests.scripted import Scripted
from voiceprobe.demo.app import results_panel, waiting
from voiceprobe.demo.app.system_picker import pick_run_systems, pick_systems, system_labels
from voiceprobe.probes.systems.catalogue import catalogue
from voiceprobe.probes.systems.readiness import Readiness
from voiceprobe.tools_registry.errors import VoiceprobeError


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
