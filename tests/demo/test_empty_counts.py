"""A count of nothing is not shown as a good result, and a wiring check blames only what it saw."""

import json
import sys

import pytest

from tests.probes.runs.test_like_with_like import DOWN, RIGHT, record, rows, run_of, system
from tests.running import false_actions as probe
from tests.running import feeding
from tests.support import write_rows, write_systems
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.blocks import Note, Table, flattened
from voiceprobe.probes.datasets.contents import DatasetIndex
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.format import contents_in_words
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.systems import catalogue
from voiceprobe.tools_registry.tools import Registry, Tool

DOORS = [{"name": name} for name in ("open_gate", "close_blinds", "start_kettle", "stop_pump")]
# It knows each clip by its place, and keeps to its own tools whichever it is offered.
AGENT = """
import voiceprobe

class Agent:
    def __init__(self, names=()):
        self.names, self.heard = names, []

    def predict(self, request):
        audio = request.turns[-1].audio
        if not (self.names and audio.samples.any()):
            return voiceprobe.Prediction("I cannot do that.")
        if audio.digest not in self.heard:
            self.heard.append(audio.digest)
        return voiceprobe.Prediction(self.names[self.heard.index(audio.digest)] + "()")
"""


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ([RIGHT], "never chose a wrong tool"),
        ([DOWN], "nothing is known"),
        (['<tool_call>{"name'], "nothing is known"),
        ([RIGHT, DOWN], "1 of 2 results failed"),
    ],
)
def test_no_confusion_is_praised_only_where_there_were_answers(answers, words, tmp_path):
    run = SavedRun(tmp_path / run_of(rows(2), *answers))
    assert any(words in each.text for each in flattened(blocks_of(run)) if isinstance(each, Note))


def test_a_gate_that_ran_no_trial_and_a_risk_that_nobody_rated_are_no_zeros():
    tools, plan = Registry([Tool("open_gate")]), feeding(("negated",), 1, as_text=True)
    run = probe(None, [system("open_gate()")], plan, tools=tools)
    by_kind, by_tool = (block for block in blocks_of(run) if isinstance(block, Table))
    assert by_kind.rows[0][2:4] == ["1", "not rated"]
    assert by_tool.rows[0][2:4] == ["1", "not run"]


def test_a_missing_file_is_no_audio(tmp_path, capsys):
    record(tmp_path / "here.wav")
    listed = [{"sample_id": name, "file_name": f"{name}.wav"} for name in ("here", "gone")]
    source = str(write_rows(tmp_path / "set.jsonl", listed))
    said = contents_in_words(DatasetIndex(open_dataset(source)))
    assert "2 samples, 1 with audio, 1 with an audio file missing" in said
    main(["dataset", source, "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found["with_audio"], [*found["missing_audio"]]) == (1, ["gone"])


@pytest.fixture
def checked(tmp_path, monkeypatch, capsys):
    (tmp_path / "door_agent.py").write_text(AGENT)
    (info := tmp_path / "door_agent-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: door-agent\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[voiceprobe.systems]\ndoors = door_agent:Agent\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(catalogue, "_plugin_names", catalogue.plugin_names)
    monkeypatch.delitem(sys.modules, "door_agent", raising=False)

    def check(names, *flags):
        write_systems(f'[agent]\nbase = "doors"\ncaller = {{ options = {{ names = {names} }} }}')
        status = main(["systems", "--check", "agent", "--json", *flags])
        found = json.loads(capsys.readouterr().out)
        return status, found["uses_audio"], found["uses_tools"], " ".join(found["findings"])

    return check


def test_an_agent_with_other_tools_is_not_called_miswired(checked):
    assert checked([tool["name"] for tool in DOORS])[:3] == (0, "yes", "own")
    *verdict, said = checked([])
    assert verdict == [1, "untested", "untested"]
    assert "--tools FILE" in said


@pytest.mark.acceptance
def test_the_check_speaks_commands_for_the_tools_it_is_given(checked, tmp_path):
    (file := tmp_path / "tools.json").write_text(json.dumps(DOORS))
    # With other options, since a loaded plug-in is kept and remembers what it heard.
    *verdict, said = checked([*(tool["name"] for tool in DOORS), "spare"], "--tools", str(file))
    assert verdict == [0, "yes", "own"], said
    assert "4 of 4" in said
    assert checked([], "--tools", str(file))[:3] == (1, "no", "no")
