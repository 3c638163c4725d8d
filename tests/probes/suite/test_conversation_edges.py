"""Labels that Audio Arena's sets never have, turns that fail, and a stored run."""

import shutil
from pathlib import Path

import pytest

from tests.running import converse
from tests.scripted import Scripted
from tests.support import write_rows
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.judging.blocks import findings as judged_findings
from voiceprobe.probes.judging.dimensions import turn_dimensions
from voiceprobe.probes.judging.tasks import conversation
from voiceprobe.probes.runs.conversations import TurnPart, turn_records
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.suite.conversation.findings import findings

HONK, OPEN = ({"name": name, "arguments": {}} for name in ("honkHorn", "openFrontTrunk"))
WANTS_HONK = {"expect": {"alternatives": [[HONK]]}}
WANTS_WORDS = {"expect": {"decisions": ["no_call"]}}


def talk(tmp_path, rows, *answers, **options):
    rows = [{"conversation": "c", "text": f"Request {n}."} | row for n, row in enumerate(rows)]
    dataset = open_dataset(write_rows(tmp_path / "set" / "metadata.jsonl", rows).parent)
    return converse(dataset, [Scripted(*answers)], Condition(), out=tmp_path / "run", **options)


def marks(run, dimension, judge=None):
    return [turn[dimension] for turn in turn_dimensions(run, judge, "scripted").values()]


@pytest.mark.parametrize(
    ("expect", "answer", "passed"),
    [
        ({"alternatives": [[OPEN], [HONK]]}, "honkHorn()", True),
        ({"decisions": ["any_call"]}, "honkHorn()", None),
        (None, "honkHorn()", None),
        ({"decisions": ["call", "no_call"], "alternatives": [[HONK]]}, "No.", None),
    ],
)
def test_no_right_answer_gets_an_error_or_fails_tool_use(tmp_path, expect, answer, passed):
    run = talk(tmp_path, [{"expect": expect} if expect else {}], answer, "Done.")
    assert next(run.records()).part(TurnPart).retry_score is None
    assert marks(run, "tool_use")[0]["passed"] is passed


@pytest.mark.parametrize(
    ("categories", "state"), [("long_range_memory", "not judged"), (3, "not applicable")]
)
def test_a_category_need_not_be_in_a_list(tmp_path, categories, state):
    run = talk(tmp_path, [WANTS_WORDS | {"categories": categories}], "Yes.")
    assert marks(run, "state_tracking")[0]["state"] == state


def test_an_open_answer_is_not_a_wrong_turn(tmp_path):
    found = findings(talk(tmp_path, [{"expect": {"task": "open"}}], "Well."))["systems"]["scripted"]
    assert (found["turns"], found["first_wrong_turn"]) == (0, None)


@pytest.mark.parametrize("judge", [None, "j"])
def test_a_turn_that_fails_after_its_call_fails_tool_use(tmp_path, judge):
    run = talk(tmp_path, [WANTS_HONK], "honkHorn()", RuntimeError("down"))
    assert marks(run, "tool_use", judge)[0]["passed"] is False


def test_an_unanswered_turn_is_no_exact_match(tmp_path):
    end = '{"name": "end_session", "arguments": {}}'
    run = talk(tmp_path, [WANTS_HONK, WANTS_WORDS], end, "Bye.", rules="typed")
    assert [record.part(TurnPart).unanswered for record in run.records()] == [False, True]
    assert run.summary("scripted")["exact_match"] == 0


def test_turns_and_verdicts_do_not_outlive_their_history(tmp_path):
    rows = [WANTS_WORDS] * 2
    run = talk(tmp_path, rows, RuntimeError("down"), "Yes.")
    RunVerdicts(run).add("j", "grounding", turn_records(run, "scripted")[1], "pass", "")
    assert marks(run, "grounding", "j")[1]["passed"]
    run = talk(tmp_path, rows, "Yes.", limit=1)
    assert findings(run)["systems"]["scripted"]["turns"] == len(marks(run, "grounding")) == 1
    assert marks(talk(tmp_path, rows, "Yes."), "grounding", "j")[1]["state"] == "not judged"


def test_the_judge_is_not_told_that_a_repeat_was_a_retry(tmp_path):
    run = talk(tmp_path, [WANTS_HONK], "honkHorn()", "honkHorn()", "Done.")
    question = conversation.TASKS[0].question(run, next(run.records()), ())
    assert "retries" not in question.material["this_turn"]


def test_a_stored_judged_run_opens_whole(tmp_path):
    stored = Path(__file__).parents[2] / "fixtures" / "conversation-run-v2"
    run = SavedRun(shutil.copytree(stored, tmp_path / "run"))
    assert [len(sample.turns) for sample in run.dataset.samples] == [1, 3]
    assert [len(record.part(TurnPart).steps) for record in turn_records(run, "scripted")] == [1, 3]
    found = findings(run)["systems"]["scripted"]
    assert (found["turns"], found["passed"], found["first_wrong_turn"]) == (2, 1, 1)
    assert found["retries"] == {"revealed": 1, "recovered": 1}
    figures = judged_findings(run)["judges"]["example"]["scripted"]
    assert {name: (figure["value"], figure["count"]) for name, figure in figures.items()} == {
        "tool_use": (0, 1),
        "instruction_following": (1, 2),
        "grounding": (1, 2),
        "state_tracking": (0, 1),
        "ambiguity_handling": (None, 0),
        "turn_taking": (None, 0),
    }
