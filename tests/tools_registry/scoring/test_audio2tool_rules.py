import json

import pytest

from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.scoring import Answer, Mark
from voiceprobe.tools_registry.scoring.audio2tool import (
    leaderboard_text,
    mark_arguments,
    parse_text,
    plain_name,
    read_calls,
    set_scores,
)
from voiceprobe.tools_registry.tools import Call

RULES = "audio2tool"
MARKS = {"correct": "right", "missing": "missing", "extra": "extra", "wrong_value": "wrong"}
SET_KEYS = {
    "primary_tool_match": "primary_match",
    "all_tools_match": "all_tools_match",
    "tool_precision": "set_precision",
    "tool_recall": "set_recall",
    "tool_f1": "set_f1",
}


@pytest.fixture
def vectors(shared_data):
    lines = (shared_data / "audio2tool-scorer-vectors.jsonl").read_text().splitlines()
    assert len(lines) == 120
    return [json.loads(line) for line in lines]


def expectation_of(gold):
    primary = GoldCall.of(Call(gold["tool_name"], gold["extracted_params"] or {}))
    additional = gold["additional_tool_calls"]
    published = {"additional_tool_calls": additional} if additional else None
    return Expectation(alternatives=((primary,),), published=published)


def calls_of(vector):
    return read_calls(Answer(vector["prediction"], vector["tool_calls"] or ()))


def test_the_official_vectors_parse_alike(vectors):
    for vector in vectors:
        calls = [{"name": call.name, "parameters": call.arguments} for call in calls_of(vector)]
        assert json.dumps(calls) == json.dumps(vector["expected"]["calls"]), vector["id"]


def test_the_official_vectors_score_alike(vectors, score, figures):
    for vector in vectors:
        expected, wanted = vector["expected"], expectation_of(vector["gold"])
        result = score(RULES, vector["prediction"], wanted, native=vector["tool_calls"] or ())
        found = figures(RULES, only=[result]) | result.score()
        theirs = {
            "tool_accuracy": int(expected["tool_acc"]),
            "exact_match": int(expected["exact_match"]),
            "param_f1": expected["param_f1_gated"],
            "param_f1_ungated": expected["param_f1"],
            **{key.replace("@", "_at_"): value for key, value in expected["ranking"].items()},
        }
        if wanted.published:
            multi = expected["multi_tool"]
            theirs |= {f"multi_{ours}": float(multi[key]) for key, ours in SET_KEYS.items()}
            theirs["multi_additional_recall"] = multi["additional_tool_recall"]
        assert ("multi_set_f1" in found) == bool(wanted.published), vector["id"]
        assert {key: found[key] for key in theirs} == pytest.approx(theirs, abs=1e-9), vector["id"]


def test_the_official_vectors_mark_the_same_arguments(vectors):
    for vector in vectors:
        expected, calls = vector["expected"], calls_of(vector)
        made, gold = calls[0].arguments if calls else {}, expectation_of(vector["gold"]).calls[0]
        marks = mark_arguments(made, gold)
        keys = {
            kind: sorted(item.name.strip().lower() for item in marks if item.mark == mark)
            for kind, mark in MARKS.items()
        }
        assert keys == expected["param_keys"], vector["id"]
        right = len(keys["correct"])
        given, wanted = (len(marks) - len(keys[kind]) for kind in ("missing", "extra"))
        assert (right == len(marks)) == expected["param_exact_match"]
        precision = right / given if given else float(not wanted)
        assert expected["param_precision"] == pytest.approx(precision)
        assert expected["param_recall"] == pytest.approx(right / wanted if wanted else 1)


def test_the_official_vectors_compare_the_same_sets_of_tools(vectors):
    for vector in vectors:
        gold, multi = vector["gold"], vector["expected"]["multi_tool"]
        made = [plain_name(call.name) for call in calls_of(vector)]
        additional = gold["additional_tool_calls"] or ()
        wanted = [plain_name(name) for name in (gold["tool_name"], *additional)]
        assert (multi is not None) == (len(wanted) > 1 or len(made) > 1)
        if multi:
            ours = set_scores(made, wanted)
            for key, our_key in SET_KEYS.items():
                assert ours[our_key] == pytest.approx(float(multi[key])), vector["id"]
            distinct = list(set(wanted)) if made else wanted
            assert multi["missing_tools"] == sorted(n for n in distinct if n not in made)
            assert multi["extra_tools"] == sorted(set(made) - set(wanted))
            assert (multi["num_expected"], multi["num_predicted"]) == (
                len(distinct),
                len(set(made)),
            )


@pytest.mark.parametrize(
    ("text", "call"),
    [
        ("home.setX(a=1) g(b=2)", Call("setX", {"a": "1"})),
        ("the fan (as asked): setX()", Call("fan")),
        ("f(a=1\n) g\n(b='0,0,100', c= , d='')", Call("g", {"b": "0", "c": ""})),
        ('{"name": "f", "arguments": {}}', None),
        ("a(" * 100_000, None),
        ("f(" + "a" * 200_000 + ")", Call("f")),
    ],
    ids=range(6),
)
def test_the_text_parser(text, call):
    assert parse_text(text) == call


def test_a_name_in_another_case_is_shown_as_the_same_tool(score):
    (pair,) = score(RULES, "SETFAN(Level=3, x=1)", "setFan(level=3)").calls
    assert pair.same_tool
    assert [(a.name, a.mark) for a in pair.arguments] == [("Level", Mark.RIGHT), ("x", Mark.EXTRA)]


def test_its_own_parser_reads_what_ours_cannot(score):
    cut_off = "f(a=1)\ng(b="
    assert score("typed", cut_off, "f(a=1)").exact_match == 0
    assert score(RULES, cut_off, "f(a=1)").exact_match == 1


def test_tiers_weigh_the_same_and_slots_are_pooled(score, figures):
    found = figures(
        RULES,
        one=[score(RULES, "f()", "f()")] * 3,
        two=[
            score(RULES, "f(a=1, b=9)", "f(a=1, b=2)"),
            score(RULES, "g(a=1)", "f(a=1) h()"),
            score(RULES, None, "f()"),
        ],
    )
    assert found["leaderboard_tool_accuracy"] == pytest.approx((1 + 1 / 3) / 2)
    assert found["leaderboard_exact_match"] == 0.5
    assert found["leaderboard_param_f1"] == pytest.approx((1 + 0.5 / 3) / 2)
    assert found["slot_f1_micro"] == pytest.approx(2 * 1 / (3 + 3))
    assert found["param_f1_ungated"] == pytest.approx((3 + 0.5 + 1 + 0) / 6)
    assert found["recall_at_1"] == pytest.approx(4 / 6)
    assert found["multi_primary_match"] == 0


def test_a_submission_is_unquoted_with_the_primary_call_first():
    calls = [Call("setZone", {"zone": "Rear Left", "to": 21.0}), Call("f", {"on": True, "n": 0})]
    assert leaderboard_text(calls) == ("setZone(zone=Rear Left, to=21.0) f(on=true, n=0)", [])
    assert leaderboard_text([]) == ("", [])
    text, warnings = leaderboard_text([Call("f", {"label": None, "note": ""})])
    assert (parse_text(text).arguments, warnings) == ({"label": "", "note": ""}, [])


@pytest.mark.parametrize(
    ("call", "fragments"),
    [
        (Call("f", {"color": "0,0,100", "n": 1}), ['color="0,0,100" as "0"']),
        (Call("f", {"label": "Gym (early)", "time": "06:30"}), ['as "Gym (early"', "loses time"]),
        (Call("f", {"days": ["Mon"]}), ['as "["']),
        (Call("f", {"note": "a\nb"}), ['as "a b"']),
        (Call("home.f"), ['the name as "f"']),
    ],
)
def test_a_submission_warns_of_what_would_be_cut(call, fragments):
    _, warnings = leaderboard_text([Call("first"), call])
    assert all(part in warning for part, warning in zip(fragments, warnings, strict=True))
