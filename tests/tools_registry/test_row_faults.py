"""Every kind of file with rows names its faulty ones together."""

import json

import pytest

from voiceprobe.demo.cli.main import main
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.io import rows as row_faults

# By file: its reader, its head, a good row, a bad one, and how the bad one's place is named.
KINDS = {
    "rows.csv": (open_dataset, "text,expected call\n", "fan N,none\n", "fan N,f(\n", "{line}, "),
    "rows.jsonl": (open_dataset, "\n", '{"text": "fan N"}\n', '{"turns": N}\n', "line {line}: "),
    "tools.csv": (load_registry, "tool_name,signature\n", "fN,fN()\n", "fN,fN(\n", "line {line} "),
    "tools.yaml": (load_registry, "", "- name: fN\n", "- {name: fN, risk: x}\n", "'f{number}': "),
}


def faults_of(folder, name, marks):
    read, head, good, bad, _ = KINDS[name]
    rows = ((good if mark == "+" else bad).replace("N", str(n)) for n, mark in enumerate(marks))
    (folder / name).write_text(head + "".join(rows))
    with pytest.raises(VoiceprobeError) as error:
        read(folder / name)
    return str(error.value).splitlines()


@pytest.fixture(autouse=True)
def no_hurry(monkeypatch):
    monkeypatch.setattr(row_faults, "LOOK_ON_S", float("inf"))


@pytest.mark.parametrize("name", KINDS)
def test_each_faulty_row_gets_a_line(tmp_path, name):
    faults = faults_of(tmp_path, name, "+-++--+")
    for fault, number in zip(faults, [1, 4, 5], strict=True):
        assert name in fault
        assert KINDS[name][-1].format(number=number, line=number + 2) in fault


def test_a_list_that_is_cut_short_says_so(tmp_path, monkeypatch):
    assert len(faults_of(tmp_path, "rows.csv", "-" * 10)) == 10
    assert faults_of(tmp_path, "rows.csv", "-" * 50)[10:] == ["Later rows have faults too."]
    monkeypatch.setattr(row_faults, "LOOK_ON_S", -1)
    assert faults_of(tmp_path, "rows.csv", "+--")[1:] == ["Later rows were not checked."]


def test_a_fault_that_every_row_shares_is_named_once(tmp_path):
    (tmp_path / "tools.json").write_text("[")
    (fault,) = faults_of(tmp_path, "rows.jsonl", "+++")
    assert "tools.json" in fault
    own, shared = faults_of(tmp_path, "rows.jsonl", "-++")
    assert ("line 2" in own, shared) == (True, fault)


def test_indented_json_is_one_fault_and_not_one_for_each_line(tmp_path):
    (tmp_path / "rows.jsonl").write_text(json.dumps([{"text": "fan"}], indent=2))
    with pytest.raises(VoiceprobeError, match=r"\A.* with no list around them\..*\Z"):
        open_dataset(tmp_path / "rows.jsonl")


def test_likely_slips_in_a_registry_get_a_note(tmp_path, capsys):
    schema = {"properties": {"zone": {"type": "string"}}, "required": ["zone", "zones"]}
    tools = [{"name": "a", "domain": "car", "parameters": schema}, {"name": "b", "domain": "CAR"}]
    (tmp_path / "tools.json").write_text(json.dumps(tools))
    assert main(["tools", str(tmp_path / "tools.json"), "--json"]) == 0
    out, notes = capsys.readouterr()
    assert len(json.loads(out)) == len(notes.splitlines()) == 2
    assert 'a requires "zones", which is not among its properties' in notes
    assert "'domain' has both 'car' and 'CAR'" in notes
    assert (main(["tools"]), capsys.readouterr().err) == (0, "")
