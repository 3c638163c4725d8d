"""The points that each fault loses, under a judge that is scripted by turn."""

import json
from dataclasses import replace

import pytest

from tests.conversations import arena_set, gold_run
from tests.mock_server import MODEL, MockServer, failure
from voiceprobe import judge as judge_from_python
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.judging.blocks import findings
from voiceprobe.probes.judging.dimensions import turn_dimensions
from voiceprobe.probes.judging.judge import Judge
from voiceprobe.probes.judging.review import judge_run
from voiceprobe.probes.judging.tasks import TASKS, conversation
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.turn_taking import TurnTaking
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Call

GOLD_COUNTS = {
    "tool_use": 13,
    "instruction_following": 31,
    "grounding": 31,
    "state_tracking": 24,
    "ambiguity_handling": 5,
    "turn_taking": 0,
}


def marks_of(run, said=None):
    """The judge passes all but what `said` has by turn and task."""
    verdicts = RunVerdicts(run)
    for record in run.records():
        for task in conversation.TASKS:
            if question := task.question(run, record, ()):
                usual = "other" if task.name == "missed_call" else "pass"
                choice = (said or {}).get((record.turn, task.name), usual)
                assert choice is None or choice in question.options
                verdicts.add("j", task.name, record, choice, "")
    return list(turn_dimensions(run, "j", "gold").values())


def lost(marks):
    return {
        (turn, name)
        for turn, dimensions in enumerate(marks)
        for name, mark in dimensions.items()
        if mark["passed"] is False
    }


def test_the_gold_passes_all_with_each_dimensions_own_denominator(tmp_path):
    run = gold_run(tmp_path)
    with MockServer(["pass"]) as server:
        judge = Judge(find_specs([server.url])[0])
        judge_run(run, judge)
        assert judge_run(run, judge).asked == 0
    figures = findings(run)["judges"][judge.name]["gold"]
    assert {name: figure["count"] for name, figure in figures.items()} == GOLD_COUNTS
    assert [figure["value"] for figure in figures.values()] == [1, 1, 1, 1, 1, None]
    # Each prompt begins as the one before did, up to the turn under judgement.
    prompts = [request.json["messages"][-1]["content"] for request in server.requests]
    assert len(prompts) == sum(GOLD_COUNTS.values())
    for number, prompt in enumerate(prompts[1:]):
        assert prompt.startswith(prompts[number].partition("\nthis_turn: ")[0])


def test_an_early_call_counts_at_the_turn_that_expected_it(tmp_path):
    run = gold_run(tmp_path, "early_call", limit=10)
    marks = marks_of(run, {(8, "tool_use"): "fail", (9, "tool_use"): "fail"})
    assert lost(marks) == set()
    assert [mark["tool_use"]["state"] for mark in marks[8:]] == ["not applicable", "judged"]


def test_a_late_call_fails_where_it_was_due_and_earns_where_it_is_made(tmp_path):
    marks = marks_of(gold_run(tmp_path, "late_call", limit=24))
    assert lost(marks) == {(22, "tool_use")}
    assert marks[23]["tool_use"]["passed"]


def test_rehydrated_turns_are_not_realigned_and_are_judged_on_the_gold_history(tmp_path):
    run = gold_run(tmp_path, "early_call", mode="rehydrated", limit=10)
    assert lost(marks_of(run)) == {(8, "tool_use"), (9, "tool_use")}
    *earlier, last = run.records()
    history = TASKS["grounding"].question(run, last, earlier).material["earlier_turns"]
    assert history[8]["reply"] == run.sample("turn_008").expectation.reference_reply


def retagged(turn, categories):
    dataset = arena_set()
    samples = list(dataset.samples)
    samples[turn] = replace(samples[turn], tags={**samples[turn].tags, "categories": categories})
    return replace(dataset, samples=tuple(samples))


@pytest.mark.parametrize(
    ("categories", "loses"),
    [(["ambiguous_entity"], "ambiguity_handling"), (["long_range_memory"], "tool_use")],
)
def test_a_needless_question_costs_one_point(tmp_path, categories, loses):
    run = gold_run(tmp_path, "needless_question", dataset=retagged(14, categories), limit=15)
    said = {
        (14, "missed_call"): "needless_question",
        (14, "tool_use"): "fail",
        (14, "instruction_following"): "only_missed_a_call",
    }
    assert lost(marks_of(run, said)) == {(14, loses)}


def test_forgetting_costs_state_tracking_alone_once_the_cause_is_known(tmp_path):
    run = gold_run(tmp_path, "forgotten_correction", limit=14)
    marks = marks_of(run, {(13, "missed_call"): "forgot"})
    assert lost(marks) == {(13, "state_tracking")}
    assert marks[13]["tool_use"]["passed"]
    assert marks_of(run, {(13, "missed_call"): None})[13]["tool_use"]["state"] == "not judged"
    assert lost(turn_dimensions(run, None, "gold").values()) == {(13, "tool_use")}


def test_a_wrong_value_loses_tool_use_though_the_retry_is_right(tmp_path):
    run = gold_run(tmp_path, "wrong_id", retries=True, limit=8)
    assert lost(marks_of(run, {(6, "tool_use"): "fail"})) == {(6, "tool_use")}
    assert lost(turn_dimensions(run, None, "gold").values()) == {(6, "tool_use")}


def test_a_revealed_call_earns_nothing_at_a_later_turn(tmp_path):
    right = arena_set().samples[6].expectation.calls[0].example()
    marks = marks_of(gold_run(tmp_path, "wrong_id", script={7: ([right], "Sent.")}, limit=8))
    assert marks[7]["tool_use"]["state"] == "not applicable"


def test_an_early_end_loses_its_turn_and_all_that_applies_after_it(tmp_path):
    run = gold_run(tmp_path, "early_end")
    wanted = {(27, "tool_use")}
    for turn, sample in enumerate(run.dataset.samples[28:], 28):
        wanted |= {(turn, "instruction_following"), (turn, "grounding")}
        if sample.expectation.calls:
            wanted.add((turn, "tool_use"))
        if "long_range_memory" in sample.tags["categories"]:
            wanted.add((turn, "state_tracking"))
    assert lost(marks_of(run)) == wanted


def booking_and_cancelling():
    dataset = arena_set()
    book = Expectation.of_calls([Call("book", {"room": 1})])
    labels = [
        replace(book, results=({"booking_id": "B-7"},)),
        Expectation.of_calls([Call("cancel", {"booking_id": "B-7"})]),
    ]
    samples = (replace(s, expectation=e) for s, e in zip(dataset.samples, labels, strict=False))
    return replace(dataset, samples=tuple(samples))


@pytest.mark.parametrize(
    ("script", "turns"),
    [
        ({0: ([], "Later."), 1: ([], "Nothing is booked.")}, {0}),
        ({1: ([], "Later.")}, {1}),
        ({0: ([], "Later."), 1: ([Call("cancel", {"booking_id": "B-1"})], "Done.")}, {0, 1}),
        ({1: ([Call("cancel", {"booking_id": "b-7"})], "Done.")}, {1}),
    ],
    ids=["cascade", "the action ran", "invented", "a wrong id that the judge passes"],
)
def test_a_call_that_needs_an_id(tmp_path, script, turns):
    run = gold_run(tmp_path, dataset=booking_and_cancelling(), script=script)
    assert lost(marks_of(run)) == {(turn, "tool_use") for turn in turns}


def test_turn_taking_comes_from_the_result(tmp_path):
    run = gold_run(tmp_path, limit=1)
    record = next(run.records()).updated(turn_taking=TurnTaking(False, "It was late."))
    with (run.path / "results.jsonl").open("a") as file:
        file.write(json.dumps(record.to_dict()) + "\n")
    assert lost(turn_dimensions(run, None, "gold").values()) == {(0, "turn_taking")}


def test_the_command_passes_nothing_unjudged_and_resumes(tmp_path, capsys):
    run = gold_run(tmp_path, limit=3)
    with MockServer(["Looks great!", failure(400, "No good."), "pass"]) as server:
        command = ["judge", str(run.path), "--judge", server.url, "--model", MODEL]
        assert main([*command, "--task", "grounding", "--json"]) == 1
        (figures,) = json.loads(capsys.readouterr().out)["judges"].values()
        grounding = figures["gold"]["grounding"]
        assert (grounding["count"], grounding["not_judged"]) == (1, 2)
        assert main([*command, "--task", "grounding"]) == 0
        assert "Grounding" in capsys.readouterr().out
        again = judge_from_python(run.path, judge=server.url, model=MODEL, task="grounding")
    assert (len(server.requests), again.summary["not_judged"]) == (5, 0)


def test_the_command_names_bad_input(tmp_path, capsys):
    run = gold_run(tmp_path, limit=1)
    for options, cause in [
        ([], "Name a judge"),
        (["--judge", "instant"], "no chat model"),
        (["--judge", "smol", "--task", "tone"], "No task is named 'tone'"),
        (["--import", "a.csv"], "go together"),
    ]:
        assert main(["judge", str(run.path), *options]) == 2
        assert cause in capsys.readouterr().err
