"""Stored results, made by hand."""

import json

from tests.support import ROOT
from voiceprobe.probes.record import Record, Score
from voiceprobe.probes.runs.folder import RunFolder

_LINES = (ROOT / "tests/fixtures/run-v2/results.jsonl").read_text().splitlines()
_RIGHT = Record.from_dict(json.loads(_LINES[0]))
_WRONG = _RIGHT.updated(verdict="wrong", score=Score(0, 0, 0))


def a_record(is_right=True, **fields):
    return (_RIGHT if is_right else _WRONG).updated(**fields)


def writing_to(path):
    """The lock of an empty run."""
    return RunFolder(path).writing({"rules": "typed"}, {}, {"kind": "eval", "dataset": ""})
