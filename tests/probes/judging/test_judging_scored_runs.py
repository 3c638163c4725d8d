"""`voiceprobe judge` on a run of `score`, with a mock judge and with imported verdicts."""

import json

import pytest

from tests.mock_server import MockServer
from tests.support import write_rows
from voiceprobe.demo.cli.main import main

FAN = {"alternatives": [[{"name": "setFanSpeed", "arguments": {"level": 3}}]]}
CASES = {
    "right": ({"expect": FAN}, "setFanSpeed(level=3)"),
    "wrong": ({"expect": FAN}, "setFanSpeed(level=5)"),
    "closed": ({"tools": [], "expect": {"answer": "Oslo"}}, "Oslo or Bergen."),
    "open": ({"tools": [], "expect": {"task": "open"}}, "Droplets scatter light."),
}


@pytest.fixture
def judge(tmp_path, capsys):
    rows = [{"sample_id": name, "text": "A request", **row} for name, (row, _) in CASES.items()]
    made = [{"sample_id": name, "prediction": said} for name, (_, said) in CASES.items()]
    files = write_rows(tmp_path / "rows.jsonl", rows), write_rows(tmp_path / "made.jsonl", made)
    main(["score", *map(str, files), "--out", str(tmp_path / "run")])

    def judge(*options):
        capsys.readouterr()
        code = main(["judge", str(tmp_path / "run"), "--json", *options])
        (by_system,) = json.loads(capsys.readouterr().out)["judges"].values()
        (figures,) = by_system.values()
        return code, {name: (each["value"], each["not_judged"]) for name, each in figures.items()}

    return judge


def test_an_imported_verdict_is_of_its_row_s_own_task(judge, tmp_path):
    file = tmp_path / "verdicts.csv"
    file.write_text("sample_id,verdict\nright,pass\nwrong,fail\nclosed,wrong\nopen,4\n")
    figures = {"call": (0.5, 0), "answer": (0, 0), "open_answer": (4, 0)}
    assert judge("--import", str(file), "--as", "ann") == (0, figures)


def test_a_verdict_of_another_task_is_not_judged(judge):
    with MockServer(['{"verdict": "pass", "reason": "Fine."}']) as server:
        code, figures = judge("--judge", server.url)
    assert (code, figures["call"], figures["answer"]) == (1, (1, 0), (None, 1))
