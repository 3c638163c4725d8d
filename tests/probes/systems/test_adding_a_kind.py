"""A kind of system takes two files: its own module, which is this one, and a line in a list."""

import json
import os
from typing import Literal

import pytest

import voiceprobe
from tests.support import write_systems
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.systems.base import Caller
from voiceprobe.probes.systems.spec import CallerSpec, kinds

CALL = "setFanSpeed(level=3)"


class ParrotSpec(CallerSpec):
    kind: Literal["parrot"] = "parrot"
    says: str

    @property
    def takes_text(self):
        return False

    def build(self, system):
        return Parrot(self.says)

    def check(self, found):
        if "PARROT_FOOD" not in os.environ:
            found.lacks.append("a cracker")


class Parrot(Caller):
    revision = "polly-1"

    def __init__(self, says):
        self._says = says

    def load(self, tools, progress=None):
        pass

    def call(self, request):
        return Prediction(self._says)


@pytest.fixture(autouse=True)
def parrot(monkeypatch):
    monkeypatch.setattr(kinds, "CALLER_KINDS", (*kinds.CALLER_KINDS, f"{__name__}:ParrotSpec"))
    write_systems(f'[polly]\ncaller = {{ kind = "parrot", says = "{CALL}" }}')


def test_it_is_listed_with_what_it_lacks(capsys, monkeypatch):
    assert main(["systems"]) == 0
    assert "polly" in capsys.readouterr().out
    main(["systems", "polly"])
    assert "Lacks a cracker" in capsys.readouterr().out
    monkeypatch.setenv("PARROT_FOOD", "1")
    main(["systems", "polly"])
    shown = capsys.readouterr().out
    assert "cracker" not in shown
    assert 'kind = "parrot"' in shown


def test_its_fields_are_checked(capsys):
    write_systems('[polly]\ncaller = { kind = "parrot", sais = "Hello" }')
    assert main(["eval", "bundled", "--system", "polly"]) != 0
    assert "caller.parrot.sais is not a known field" in " ".join(capsys.readouterr().err.split())


def test_it_runs_and_its_run_reads_back(tmp_path):
    out = tmp_path / "run"
    assert main(["eval", "bundled", "--system", "polly", "--limit", "2", "--out", str(out)]) == 0
    results = [json.loads(line) for line in (out / "results.jsonl").read_text().splitlines()]
    assert [result["raw"] for result in results] == [CALL, CALL]
    manifest = json.loads((out / "run.json").read_text())
    assert manifest["systems"]["polly"]["caller"]["says"] == CALL
    assert manifest["loaded"]["polly"]["revisions"] == {"caller": "polly-1"}
    assert main(["report", str(out)]) == 0


def test_it_is_not_sent_what_it_does_not_take():
    with pytest.raises(voiceprobe.VoiceprobeError, match="takes only audio"):
        voiceprobe.run(text="Fan to three.", system="polly")
