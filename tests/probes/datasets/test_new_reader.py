"""A new format takes a `Reader` in a file of its own, and a line in the list."""

import json

import pytest

from tests.support import write_rows
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.datasets.readers import catalogue
from voiceprobe.probes.datasets.readers.base import Reader
from voiceprobe.probes.datasets.readers.json_rows import read_rows
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.tools_registry.expectations import Expectation


def read_toy(files, builder):
    for path in files:
        for place, row in read_rows(path, dict):
            turn, label = SampleTurn(text=row["wish"]), Expectation.of_calls([])
            builder.add(Sample(row["toy_id"], (turn,), builder.no_tools, label), place)
    return builder.dataset("typed", "fr")


TOY = Reader("ToyBench", read_toy, lambda head: head.has("toy_id", "wish"))
ROWS = [{"toy_id": "a", "wish": "Bonjour."}, {"toy_id": "b", "wish": "Salut."}]


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setattr(catalogue, "READERS", (TOY, *catalogue.READERS))


@pytest.mark.parametrize("name", [".", "deep/toy.jsonl"])
def test_its_file_and_its_folder_open_from_the_command_line(tmp_path, capsys, name):
    write_rows(tmp_path / "deep/toy.jsonl", ROWS)
    assert main(["dataset", str(tmp_path / name), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["format"], found["language"], found["labelled"]) == ("ToyBench", "fr", 2)


def test_messages_name_it(tmp_path, capsys):
    assert main(["dataset", str(tmp_path)]) == 2
    assert "SpeechFCEval, ToyBench, VoiceBench" in " ".join(capsys.readouterr().err.split())
    write_rows(tmp_path / "toy.jsonl", ROWS)
    write_rows(tmp_path / "when.jsonl", [{"correct_answer": "direct", "answers": {}}])
    assert main(["dataset", str(tmp_path)]) == 2
    assert "several data sets (ToyBench in" in " ".join(capsys.readouterr().err.split())
