import shutil
from pathlib import Path

import pytest

from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.tools_registry.errors import VoiceprobeError

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def run(tmp_path):
    shutil.copytree(FIXTURES / "run-v2", tmp_path / "run")
    shutil.copy(FIXTURES / "verdicts-v1" / "verdicts.jsonl", tmp_path / "run")
    return SavedRun(tmp_path / "run")


def append(run, text):
    with (run.path / "verdicts.jsonl").open("a") as file:
        file.write(text)


def test_version_1_is_read(run):
    verdicts, (first, second, *_) = RunVerdicts(run), run.records()
    assert verdicts.judges == ["example"]
    assert [verdicts.get("example", "call", r)["choice"] for r in (first, second)] == ["pass", None]


def test_a_verdict_is_not_of_another_answer(run):
    assert RunVerdicts(run).get("example", "call", next(run.records()).updated(reply="No.")) is None


def test_half_a_line_is_dropped_and_two_writers_lose_nothing(run):
    append(run, '{"format_version": 1, "jud')
    one, other, record = RunVerdicts(run), RunVerdicts(run), next(run.records())
    one.add("example", "call", record, "fail", "")
    other.add("second", "call", record, "pass", "")
    said = [RunVerdicts(run).get(judge, "call", record)["choice"] for judge in other.judges]
    assert said == ["fail", "pass"]


@pytest.mark.parametrize(
    ("line", "cause"), [("[]", "line 3 is not a verdict"), ('{"format_version": 9}', "Upgrade")]
)
def test_a_line_that_cannot_be_read_is_named(run, line, cause):
    append(run, line + "\n")
    with pytest.raises(VoiceprobeError, match=cause):
        RunVerdicts(run)
