import json

import pytest

import voiceprobe
from tests.conversations import Replayer, arena_set, gold_run, write_arena_set
from tests.mock_server import MockServer, call, completion
from tests.running import converse
from tests.scripted import Scripted
from tests.support import write_rows
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.speak.spoken_set import speak
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.exchange import Prediction, Request, Turn
from voiceprobe.probes.responder import ScriptedTools
from voiceprobe.probes.runs.conversations import TurnPart, turn_records
from voiceprobe.probes.suite.conversation.findings import findings
from voiceprobe.probes.suite.running import resume
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.chat.model import ConversationRequest
from voiceprobe.probes.systems.chat.prompts import build_chat
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call, Registry

BOOK = 'book(time="09:00", guest="Kim", note="window")'


@pytest.fixture
def small(tmp_path):
    return open_dataset(write_arena_set(tmp_path / "table"))


def talk(dataset, system, tmp_path, condition=None, **options):
    condition = condition or Condition(as_text=True)
    run = converse(dataset, [system], condition, out=tmp_path / "run", **options)
    return turn_records(run, system.spec.name)


@pytest.mark.parametrize("mode", ["continuous", "rehydrated"])
@pytest.mark.parametrize(("name", "turns"), [("assistant-bench", 31), ("conversation-bench", 75)])
def test_the_gold_passes_every_turn(tmp_path, mode, name, turns):
    dataset = arena_set(name)
    records = talk(dataset, Replayer(dataset), tmp_path, mode=mode)
    assert [record.is_right for record in records] == [True] * turns
    for record, sample in zip(records, dataset.samples, strict=True):
        assert record.part(TurnPart).steps[0].results == list(sample.expectation.results)
        assert record.reply == sample.expectation.reference_reply


def test_each_fault_loses_its_own_turns(tmp_path):
    faults = "wrong_id early_call forgotten_correction needless_question late_call early_end"
    run = gold_run(tmp_path, faults.split(), retries=True)
    wrong = [record.turn for record in turn_records(run, "gold") if not record.is_right]
    assert wrong == [6, 8, 9, 13, 14, 22, 23, 27, 28, 29, 30]
    found = findings(run)["systems"]["gold"]
    assert (found["passed"], found["first_wrong_turn"], found["unanswered"]) == (20, 6, 3)
    assert found["retries"] == {"revealed": 1, "recovered": 1}
    assert found["call_turns"] == {"turns": 13, "passed": 6}
    assert found["by_category"]["implicit_correction"] == {"turns": 1, "passed": 0}


@pytest.mark.parametrize(("mode", "unanswered"), [("continuous", True), ("rehydrated", False)])
def test_an_early_end_leaves_a_continuous_run_unanswered(small, tmp_path, mode, unanswered):
    system = Replayer(small, script={0: ([Call("end_session")], "Bye.")})
    first, *later = talk(small, system, tmp_path, mode=mode)
    assert (first.reply, first.verdict) == ("Bye.", "wrong")
    assert {(r.part(TurnPart).unanswered, r.is_right) for r in later} == {
        (unanswered, not unanswered)
    }
    assert (len(system.requests) == 2) == unanswered


@pytest.mark.parametrize(
    ("name", "changes", "outcome"),
    [
        ("book", {"time": " 9:00", "note": "anything"}, "booked"),
        ("book", {"guest": "kim"}, "ARG_MISMATCH"),
        ("book", {"note": " "}, "ARG_MISMATCH"),
        ("book", {"guests": 2}, "ARG_MISMATCH"),
        ("cancel", {}, "UNEXPECTED_TOOL_CALL"),
    ],
)
def test_a_call_gets_the_result_in_the_table(small, name, changes, outcome):
    made = Call(name, {"time": "09:00", "guest": "Kim", "note": "window"} | changes)
    tools = ScriptedTools(small.samples[1].expectation)
    returned = tools.answer(made)
    assert returned.result.get("error_code", returned.result["status"]) == outcome
    assert returned.reveals == ("expected_args" in returned.result) == (outcome != "booked")
    assert tools.answer(made).result == {"status": "duplicate_skipped"}
    unwanted = ScriptedTools(small.samples[0].expectation).answer(made)
    assert unwanted.result["status"] == "not_available"


def test_a_retry_is_scored_apart_from_the_first_attempt(small, tmp_path):
    system = Scripted("When?", BOOK.replace("09", "10"), BOOK, "Booked.")
    record = talk(small, system, tmp_path, limit=2)[1]
    assert [step.after_reveal for step in record.part(TurnPart).steps] == [False, True, True]
    assert [made.arguments["time"] for made in record.calls] == ["10:00"]
    assert (record.exact_match, record.part(TurnPart).retry_score.exact_match) == (0, 1)
    assert record.reply == "Booked."


def test_a_system_that_never_stops_calling_is_stopped(small, tmp_path):
    record = talk(small, Scripted(BOOK), tmp_path, limit=2)[1]
    assert (len(record.part(TurnPart).steps), len(record.calls)) == (4, 1)
    assert "was stopped" in record.notes[-1]


@pytest.mark.parametrize(("mode", "said"), [("continuous", "Pardon?"), ("rehydrated", "When?")])
def test_the_history_is_the_systems_own_or_the_gold(small, tmp_path, mode, said):
    system = Scripted("Pardon?")
    talk(small, system, tmp_path, mode=mode, limit=2)
    texts = [turn.text for turn in system.requests[1].turns]
    assert texts == ["A table for Kim.", said, "At nine."]


def test_a_resumed_run_sends_what_an_unbroken_one_does(small, tmp_path):
    answers, noisy = ["When?", BOOK, "Booked.", "Nine."], Condition("white", 10)
    whole, rest = Scripted(*answers), Scripted(answers[-1])
    talk(small, whole, tmp_path / "whole", noisy)
    with pytest.raises(KeyboardInterrupt):
        talk(small, Scripted(*answers[:3], KeyboardInterrupt()), tmp_path, noisy)
    records = talk(small, rest, tmp_path, noisy)

    def sent(request):
        return [(t.audio and t.audio.digest, t.text, t.calls, t.results) for t in request.turns]

    assert [*map(sent, rest.requests)] == [*map(sent, whole.requests[3:])]
    assert all(r.measured_snr_db == pytest.approx(10, abs=0.1) for r in records)
    assert rest.requests[0].turns[0].audio.digest == whole.requests[0].turns[0].audio.digest


def test_a_failed_turn_is_its_own_and_mending_it_reruns_the_rest(small, tmp_path):
    overflow = VoiceprobeError("The prompt does not fit.")
    records = talk(small, Scripted("When?", BOOK, overflow, "Nine."), tmp_path)
    assert [record.status for record in records] == ["ok", "error", "ok", "ok"]
    assert records[1].part(TurnPart).steps[0].results == [{"status": "booked"}]
    mended = Scripted(BOOK, "Booked.", "At nine.")
    assert [r.reply for r in talk(small, mended, tmp_path)[:3]] == [
        "When?",
        "Booked.",
        "At nine.",
    ]


def test_a_cascade_gets_each_clip_once(small, tmp_path):
    system = Scripted(Prediction("When?", transcript="one"), Prediction(BOOK, transcript="two"), "")
    talk(small, system, tmp_path, Condition(), limit=3)
    assert [sum(bool(t.audio) for t in request.turns) for request in system.requests] == [
        1,
        1,
        0,
        1,
    ]
    assert [turn.text for turn in system.requests[2].turns[:3]] == ["one", "When?", "two"]


def test_a_server_is_asked_for_words_and_gets_the_results(small, tmp_path, capsys):
    booking = call("book", {"time": "09:00", "guest": "Kim", "note": "by the window"})
    with MockServer(["When?", completion(calls=[booking]), "Booked."]) as server:
        options = ["--system", server.url, "--as-text", "--limit", "2", "--json"]
        assert main(["converse", small.source, *options, "--out", str(tmp_path / "run")]) == 0
        resume(tmp_path / "run")
    assert [f["passed"] for f in json.loads(capsys.readouterr().out)["systems"].values()] == [2]
    assert len(server.requests) == 3
    system, *_, result = server.requests[-1].json["messages"]
    assert "We open at eight." in system["content"]
    assert "NO_CALL" not in system["content"]
    assert (result["role"], result["content"]) == ("tool", '{"status": "booked"}')


def test_a_local_model_may_use_words_and_its_prompt_only_grows():
    (spec,) = find_specs(["smol"])
    made = Turn("assistant", calls=(Call("honkHorn"),), results=({"ok": True},))
    turns = Turn("user", text="a"), made, Turn("assistant", text="Done."), Turn("user", text="b")
    short, long = (
        build_chat(ConversationRequest(turns[:count], bundled_registry()), spec) for count in (2, 4)
    )
    assert [turn.role for turn in short.turns] == ["user", "assistant", "user"]
    assert (long.system, long.turns[:3]) == (short.system, short.turns)
    for chat in long, build_chat(Request(turns[:1], Registry([])), spec):
        assert "NO_CALL" not in chat.system
        assert chat.constraint is None


def test_our_own_rows_hold_several_conversations(tmp_path):
    honk = [{"name": "honkHorn", "arguments": {}}]
    rows = [
        {"conversation": "a", "text": "Nice day.", "calls": []},
        {"conversation": "b", "text": "Nice day.", "calls": honk},
        {"conversation": "a", "text": "Sound the horn.", "calls": honk},
    ]
    system, dataset = Scripted("Yes."), open_dataset(write_rows(tmp_path / "rows.jsonl", rows))
    run = converse(dataset, [system], Condition())
    assert [len(request.turns) for request in system.requests] == [1, 3, 1]
    assert findings(run)["systems"]["scripted"]["first_wrong_by_conversation"] == {"a": 1, "b": 0}


@pytest.mark.parametrize(
    ("tags", "options", "cause"),
    [
        ([{}], {}, "not a turn of a conversation"),
        ([{"conversation": "a", "turn": n} for n in (0, 2)], {}, "lacks turn 1"),
        ([{"conversation": "a", "turn": n} for n in (1, "1")], {}, "number of its own"),
        ([{"conversation": "a"}], {"mode": "fresh"}, "continuous, rehydrated, not 'fresh'"),
        ([{"conversation": "a"}], {"speaker": "person1"}, "no other speakers"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, tags, options, cause):
    file = write_rows(tmp_path / "rows.jsonl", [{"text": "Hello."} | each for each in tags])
    with pytest.raises(VoiceprobeError, match=cause):
        voiceprobe.converse(file, **options)


def test_speak_voices_each_turn_once_in_one_voice(small, tmp_path, monkeypatch):
    clip = small.samples[0].turns[0].clip()
    monkeypatch.setattr(
        "voiceprobe.probes.authoring.speak.synthesis.say_each",
        lambda _, texts, *__: [clip] * len(texts),
    )
    assert speak(small, tmp_path / "spoken", check=False).new_clips == 4
    spoken = open_dataset(tmp_path / "spoken")
    records = talk(spoken, Replayer(spoken), tmp_path, Condition())
    assert [(record.is_right, record.oracle) for record in records] == [(True, False)] * 4
    assert len({(record.tags["voice"], record.tags["rate"]) for record in records}) == 1


def test_a_later_release_asks_again_only_the_turns_that_it_reads_otherwise(tmp_path):
    dataset, faults = arena_set(), ["wrong_id", "early_call", "late_call", "early_end"]
    first = talk(dataset, Replayer(dataset, faults, retries=True), tmp_path)
    manifest = json.loads((file := tmp_path / "run/run.json").read_text())
    file.write_text(json.dumps(manifest | {"code": ["an earlier release"]}))
    again = Replayer(dataset, faults, retries=True)
    assert talk(dataset, again, tmp_path) == first
    assert not again.requests

    first = [record.to_dict() for record in first]
    unread = first[0] | {"steps": [first[0]["steps"][0] | {"reply": "end_session()"}]}
    lenient = first[6] | {"score": first[6]["score"] | {"exact_match": 1}}
    write_rows(tmp_path / "run/results.jsonl", [unread, *first[1:6], lenient, *first[7:]])
    anew = [record.to_dict() for record in talk(dataset, again, tmp_path)]
    assert [(r["steps"], r["score"]) for r in anew] == [(r["steps"], r["score"]) for r in first]
    assert len(again.requests) == len(first[0]["steps"]) + len(first[6]["steps"])
