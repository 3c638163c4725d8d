"""ACEBench, Picovoice and Audio Arena, which each forgive something that `typed` does not."""

import pytest

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import Mark
from voiceprobe.tools_registry.scoring.comparison import Reason
from voiceprobe.tools_registry.tools import Call

TEXTS = {"type": "array", "items": {"type": "string"}}
OBJECTS = {"type": "array", "items": {"type": "object"}}


def wanting(**arguments):
    return Expectation.of_calls([Call("f", arguments)])


@pytest.mark.parametrize(
    ("declared", "gold", "made", "reason"),
    [
        ("string", "New York", "in new-york city", None),
        ("string", "New York", "York", Reason.WRONG_TEXT),
        ("string", "true", "true", Reason.WRONG_TYPE),
        ("integer", 5, 6, None),
        ("integer", 5, "5", Reason.WRONG_TYPE),
        ("number", 5, 5.0, None),
        ("number", 5, 5.5, Reason.WRONG_TYPE),
        ("number", 0.5, 9.5, None),
        ("float", 0.5, 9, None),
        ("boolean", True, "false", None),
        ("string", 5, "anything", None),
        (TEXTS, ["A b", "c"], ["ab", "C"], None),
        (TEXTS, ["a", "c"], ["c", "a"], Reason.WRONG_LIST),
        (TEXTS, ["a"], ["ab"], Reason.WRONG_LIST),
        (TEXTS, [], [], Reason.UNPASSABLE),
        ("object", {"n": 7, "in": {"on": True}}, {"n": 17, "in": {"on": "true"}}, None),
        ("object", {"n": 7}, {"n": 8}, Reason.WRONG_OBJECT),
        ("object", {"n": 7, "m": 1}, {"n": 7}, Reason.WRONG_OBJECT),
        (OBJECTS, [{"to": "Ann"}], [{"to": "dear ann"}], None),
        (OBJECTS, [{"to": "Ann"}], [{"to": "Bo"}], Reason.WRONG_LIST),
    ],
)
def test_acebench_values(score, tool, declared, gold, made, reason):
    result = score("acebench", f"[f(a={made!r})]", wanting(a=gold), tool(a=declared))
    assert (result.reason, result.exact_match) == (reason, not reason)


@pytest.mark.parametrize(
    ("raw", "required", "reason"),
    [
        ("f(a=1)", ["a"], None),
        ("f(b=2)", ["a"], Reason.MISSING_REQUIRED),
        ("f()", [], Reason.MISSING_ARGUMENT),
        ("f(a=1, c=3)", [], Reason.EXTRA_ARGUMENT),
    ],
)
def test_acebench_lets_optional_arguments_go(score, tool, raw, required, reason):
    registry = tool(required=required, a="integer", b="integer", c="integer")
    assert score("acebench", raw, "f(a=1, b=2)", registry).reason == reason


def test_acebench_lets_one_call_satisfy_two_but_counts_them(score, tool):
    registry, wanted = tool(a="string"), 'f(a="x") f(a="y")'
    assert score("acebench", 'f(a="y") f(a="x")', wanted, registry).exact_match == 1
    assert score("acebench", 'f(a="x y") f(a="z")', wanted, registry).exact_match == 1
    assert score("acebench", 'f(a="x") f(a="z")', wanted, registry).exact_match == 0
    assert score("acebench", 'f(a="x y")', wanted, registry).reason == Reason.WRONG_COUNT


def test_acebench_takes_any_alternative_answer(score, tool):
    wanted = Expectation(alternatives=(wanting(a="x").calls, wanting(a="y").calls))
    assert score("acebench", 'f(a="y")', wanted, tool(a="string")).exact_match == 1


@pytest.mark.parametrize(
    ("raw", "accepted"),
    [
        ('f(milk=" some milk ")', 1),
        ('f(milk="some milk", size="large")', 1),
        ('f(milk="Some milk")', 0),
        ("f()", 0),
        ('g(milk="some milk")', 0),
        ('f(milk="some milk") f()', 0),
        ("", 0),
    ],
)
def test_picovoice(score, raw, accepted):
    assert score("picovoice", raw, wanting(milk="some milk")).exact_match == accepted


def test_a_forgiven_extra_argument_is_still_shown(score):
    (pair,) = score("picovoice", "f(a=1, b=2)", "f(a=1)").calls
    assert (pair.mark, pair.arguments[1].mark) == (Mark.RIGHT, Mark.EXTRA)


@pytest.mark.parametrize(
    ("name", "gold", "made", "passes"),
    [
        ("title", "Dinner with Ann", " dinner, with ANN.", 1),
        ("title", "Dinner with Ann", "Supper with Ann", 0),
        ("to", "ann.lee@example.org", "annlee@example.org", 0),
        ("offset", "-1.5", "1.5", 0),
        ("time", "09:00", "9:00", 1),
        ("time", "15:00", "3 p.m.", 1),
        ("time", "00:30", "12:30 AM", 1),
        ("time", "15:00", "3:00", 0),
        ("nights", 3, "3", 1),
        ("session_id", "ab-1", "AB-1", 0),
        ("session_id", "12", 12, 1),
    ],
)
def test_arena_values(score, name, gold, made, passes):
    assert score("arena", f"f({name}={made!r})", wanting(**{name: gold})).exact_match == passes


def test_arena_flexible_and_extra_arguments(score, tool):
    registry = tool(body="string", cc="string")
    wanted = 'f(body={"$accept": ["Hello"], "free_text": true})'
    assert score("arena", 'f(body="Hi", cc="Bo")', wanted, registry).exact_match == 1
    assert score("arena", 'f(body=" ")', wanted, registry).exact_match == 0
    assert score("arena", 'f(body="Hi", invented=1)', wanted, registry).exact_match == 0


def test_arena_counts_a_turn_without_a_call_only_when_it_fails(score):
    quiet = score("arena", "It is on Friday.", "none")
    assert quiet.passed
    assert set(quiet.score().values()) == {None}
    assert score("arena", "f()", "none").exact_match == 0
