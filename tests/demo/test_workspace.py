"""What the user brings and chooses outlasts a tab. Each `AppTest` is a tab that has just opened."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import ROOT, sample_audio, write_rows, write_systems
from voiceprobe.demo.app.choices import once
from voiceprobe.probes.authoring.collect import copy_to_read, set_folder
from voiceprobe.probes.authoring.collection import read_collection
from voiceprobe.probes.datasets import workspace
from voiceprobe.probes.runtime import quota, visitors
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_bytes
from voiceprobe.tools_registry.schemas import search_tools

ROW = {"text": "beep", "calls": []}


def pickers(page):
    import streamlit as st

    from voiceprobe.demo.app import (
        choices,
        condition_picker,
        dataset_picker,
        system_picker,
        tool_picker,
    )

    tools = tool_picker.pick_tools()
    tool_picker.offer_upload()
    opened = dataset_picker.choose_dataset(f"{st.session_state.get('page', page)}-set")
    st.session_state.found = {
        "tools": tools and [tool.name for tool in tools.registry],
        "set": opened and opened.source,
        "systems": [system.spec for system in system_picker.pick_systems()],
        "condition": condition_picker.pick_live_condition(),
    }
    choices.show_faults()


def new_tab(page="benchmark"):
    tab = AppTest.from_function(pickers, args=(page,), default_timeout=120).run()
    assert not tab.exception
    return tab


def found(tab, name):
    return tab.session_state["found"][name]


def words(tab):
    return " ".join(element.proto.body for element in tab.get("html"))


def tools_named(name, file="tools.json", **more):
    return registry_from_bytes(json.dumps({"tools": [{"name": name}], **more}).encode(), file)


def stored_text():
    return "".join(file.read_text() for file in data_folder().rglob("*.json"))


@pytest.fixture
def version_1():
    shutil.copytree(ROOT / "tests/fixtures/workspace-v1", data_folder())


def test_a_workspace_of_version_1_opens_whole(version_1):
    tab = new_tab()
    (system,), condition = found(tab, "systems"), found(tab, "condition")
    assert found(tab, "tools") == ["ringBell"]
    assert (system.language, system.aids.short_window) == ("de", False)
    assert (condition.noise[0].source, condition.snr_db) == ("rain", 5)
    assert tab.selectbox("benchmark-set-own").options == ["The bundled set", "commands"]
    assert "cabin.wav" in tab.selectbox("noise").options


def test_choices_reach_other_pages_and_tabs_and_an_idle_tab_undoes_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = write_rows(tmp_path / "set" / "metadata.jsonl", [ROW]).parent
    tab, idle = new_tab(), new_tab()
    tab.session_state["page"] = "probes"
    tab.run().text_input("probes-set-source").set_value("set").run()
    next(box for box in tab.text_input if box.label == "Language").set_value("fr").run()
    tab.session_state["page"] = "benchmark"
    assert found(tab.run(), "set") == str(folder)
    idle.selectbox("noise").select("wind").run()
    later = new_tab()
    assert found(later, "set") == str(folder)
    assert found(later, "systems")[0].language == "fr"
    assert found(later, "condition").noise[0].source == "wind"


def test_a_set_typed_right_after_the_box_was_cleared_counts(tmp_path):
    one, two = (str(write_rows(tmp_path / n / "metadata.jsonl", [ROW]).parent) for n in "ab")
    tab = new_tab()
    for source in one, "", two, one:
        tab.text_input("benchmark-set-source").set_value(source).run()
        assert workspace.read_workspace().choices["dataset"] == source
    assert workspace.read_workspace().datasets == [one, two]


def test_nothing_stands_in_for_what_has_gone(version_1, tmp_path):
    shutil.rmtree(data_folder() / "workspace")
    workspace.save_choice("dataset", str(tmp_path / "gone"))
    workspace.save_choice("noise", str(data_folder() / "cabin.wav"))
    workspace.save_choice("systems", ["retired"])
    workspace.save_choice("snr_db", "n/a")
    tab = new_tab()
    assert not any(tab.session_state["found"].values())
    for said in "tools from bell.json cannot be read", "gone", "cabin.wav", "chosen retired", "n/a":
        assert said in words(tab)


@pytest.mark.parametrize("text", ["{", '{"format_version": 2}', '{"tools": {"a": "../../b"}}'])
def test_a_broken_workspace_is_reported_and_never_written_over(text):
    data_folder().mkdir()
    (file := data_folder() / "workspace.json").write_text(text)
    tab = new_tab().selectbox("noise").select("wind").run()
    assert "Your workspace cannot be read" in words(tab)
    assert file.read_text() == text
    assert "cannot be read" not in words(tab.button[-1].click().run())
    assert file.with_name("workspace-broken.json").read_text() == text


def test_uploads_of_one_name_at_one_time_are_all_kept():
    with ThreadPoolExecutor(4) as threads:
        names = list(threads.map(workspace.add_tools, map(tools_named, "abcd")))
    assert [next(iter(workspace.load_tools(name))).name for name in names] == list("abcd")
    assert workspace.add_tools(tools_named("c")) == names[2]


def test_no_secret_is_stored():
    key = "sk-proj-8fK2mQ9xL4vT7nB1cR6w"
    workspace.add_tools(tools_named("a", api_key=key))
    address = f"https://me:{key}@tools.example/{key}?key={key}"
    assert workspace.add_tools(tools_named("b", address)) == "MCP server tools.example"
    with pytest.raises(VoiceprobeError, match="not saved"):
        workspace.save_changed_settings("ours", {"prompt": f"Use api_key={key} for {{tools}}"})
    write_systems(f'[ours]\ncaller = {{ kind = "server", url = "http://127.0.0.1:9/{key}" }}\n')
    tab = new_tab().multiselect("systems").set_value(["ours"]).run()
    next(box for box in tab.text_input if box.label == "Language").set_value("fr").run()
    assert '"fr"' in stored_text() and key not in stored_text()


def test_removing_deletes_only_our_own_copies(tmp_path):
    own = shutil.copy(sample_audio("parametric/01"), tmp_path / "cabin.ogg")
    workspace.add_noise(own)
    copy = workspace.add_uploaded_noise("cabin.ogg", own.read_bytes())
    assert workspace.own_noises() == {"cabin.ogg": own, "cabin.ogg (2)": copy}
    for name in workspace.own_noises():
        workspace.remove_noise(name)
    assert (workspace.own_noises(), own.exists(), copy.exists()) == ({}, True, False)


def test_each_visitor_has_their_own_within_their_quota(version_1, monkeypatch):
    monkeypatch.setattr(visitors, "_identify", lambda: "ann")
    assert workspace.read_workspace() == workspace.Workspace()
    workspace.add_tools(tools_named("a"))
    monkeypatch.setattr(visitors, "_identify", lambda: "bob")
    assert workspace.read_workspace() == workspace.Workspace()
    monkeypatch.setattr(quota, "_each_bytes", 1000)
    with pytest.raises(quota.QuotaError):
        workspace.add_uploaded_noise("cabin.ogg", sample_audio("parametric/01").read_bytes())


def test_a_set_to_read_aloud_is_not_mistaken_for_ones_own(tmp_path):
    write_rows(set_folder("bells") / "metadata.jsonl", [ROW])
    source = str(write_rows(tmp_path / "bells" / "metadata.jsonl", [ROW | {"text": "ring"}]).parent)
    assert [copy_to_read(source), copy_to_read(source)] == ["bells-2", "bells-2"]
    assert [row.title for row in read_collection(set_folder("bells-2")).rows.values()] == ["ring"]


def test_a_callback_runs_once_for_each_drawing_of_its_button():
    steps = []
    act = once(steps.append)
    act("first")
    act("second")
    assert steps == ["first"]


def test_search_finds_every_value_at_any_depth():
    rooms = {"enum": [f"room{number}" for number in range(20)] + ["Attic"]}
    where = {"type": "array", "items": {"type": "object", "properties": {"room": rooms}}}
    listed = [
        {"name": name, "parameters": {"type": "object", "properties": {"where": schema}}}
        for name, schema in {"flat": rooms, "deep": where, "other": {"type": "string"}}.items()
    ]
    tools = registry_from_bytes(json.dumps(listed).encode(), "tools.json")
    assert [tool.name for tool in search_tools(tools, "attic")] == ["flat", "deep"]


def collect_page():
    from voiceprobe.demo.app.pages import collect

    collect.show()


def test_a_written_set_gets_a_spoken_copy_on_the_collect_page():
    write_rows(set_folder("mine") / "metadata.jsonl", [ROW])
    tab = AppTest.from_function(collect_page, default_timeout=120)
    tab.query_params["set"] = "mine"
    next(b for b in tab.run().button if b.label == "Add synthetic voices").click().run()
    assert not tab.exception
    assert tab.session_state["collect_set"] == "mine-spoken"
    assert "Add synthetic voices" not in [button.label for button in tab.button]
    sets = (read_collection(set_folder(name)).dataset for name in ("mine", "mine-spoken"))
    assert [each.samples[0].has_audio for each in sets] == [False, True]
