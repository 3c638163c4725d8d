"""Someone else's run does not choose a server, a model or a plug-in for the user."""

import json
import re
import sys

import pytest

from tests.mock_server import MockServer, failure
from tests.reports import own_sample
from tests.running import evaluate
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import check_named
from voiceprobe.probes.suite.running import repeat_command, resume, saved_systems
from voiceprobe.probes.systems.catalogue import (
    catalogue,
    find_specs,
    presets,
    save_settings,
    save_system,
)
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError


def test_a_run_is_resumed_by_whoever_named_its_server_and_by_nobody_else(tmp_path, monkeypatch):
    out, dataset = tmp_path / "run", Dataset("set", (own_sample(tmp_path),))
    with MockServer([failure(400)]) as server:
        (spec,) = find_specs([server.url])
        evaluate(dataset, [build_system(spec)], Condition(), out=out)
        asked = len(server.requests)
        resume(out)
        assert len(server.requests) > asked
        seen = server.requests + server.listings

        monkeypatch.setenv("VOICEPROBE_HOME", str(tmp_path / "a-colleague"))
        # Showing the command that repeats a run is not naming its server.
        assert server.url in repeat_command(SavedRun(out), spec.name)
        refused = f"would contact {re.escape(server.url)}"
        with pytest.raises(VoiceprobeError, match=refused):
            resume(out)
        with pytest.raises(VoiceprobeError, match=refused):
            saved_systems(SavedRun(out))
        manifest = json.loads((out / "run.json").read_text())
        (out / "run.json").write_text(json.dumps(manifest | {"kind": "converse"}))
        with pytest.raises(VoiceprobeError, match=refused):
            resume(out)
        assert server.requests + server.listings == seen


@pytest.mark.parametrize(
    ("caller", "act"),
    [
        ({"kind": "speechlm", "model": "/their/folder"}, "load the model /their/folder"),
        ({"kind": "matcher", "model": "them/theirs"}, "load the model them/theirs"),
        ({"kind": "plugin", "entry_point": "ours", "options": {"path": "x"}}, "plug-in 'ours'"),
    ],
)
def test_a_model_or_a_plug_in_must_be_among_the_users_systems(caller, act):
    save_system("plain", {"caller": {"kind": "plugin", "entry_point": "ours"}})
    theirs = SystemSpec(name="instant", caller=caller)
    with pytest.raises(VoiceprobeError, match=act):
        check_named(theirs)
    save_system("mine", {"caller": caller})
    check_named(theirs)


def test_a_preset_needs_no_naming_unless_it_would_start_a_program(monkeypatch):
    monkeypatch.setattr("voiceprobe.probes.runs.saved_systems.missing", lambda *names: [])
    for spec in presets().values():
        if spec.caller.kind != "llama.cpp":
            check_named(spec.plain())


def test_a_run_starts_no_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "llguidance", None)
    with pytest.raises(VoiceprobeError, match="needs llguidance, and a run cannot start"):
        check_named(presets()["smol"])


def test_keeping_the_settings_of_a_runs_system_does_not_make_it_the_users():
    theirs = presets()["instant"].model_copy(update={"name": "theirs", "front_end": "x.py:f"})
    with pytest.raises(VoiceprobeError, match="came with a run"):
        save_settings(theirs)
    assert "theirs" not in catalogue()
