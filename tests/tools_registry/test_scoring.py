import json
import random
from itertools import permutations

import pytest

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.scoring import Answer, Mark, compare
from voiceprobe.tools_registry.scoring.typed import best_pairs, values_match
from voiceprobe.tools_registry.tools import Call

NUMBER, TEXT = {"type": "number"}, {"type": "string"}
ZONES = {"type": "string", "enum": ["Rear_Left", "mW", "MW"]}


@pytest.fixture
def judge(registry):
    def run(made, wanted):
        expectation = Expectation.from_text(wanted) if isinstance(wanted, str) else wanted
        answer = Answer(made, calls=parse_output(made).calls)
        return compare("typed", answer, expectation, registry)

    return run


def scores(comparison):
    return pytest.approx(tuple(comparison.score().values()))


@pytest.mark.parametrize(
    ("one", "other", "schema", "equal"),
    [
        (21, 21.0, NUMBER, True),
        ("21", "21.00", NUMBER, True),
        ("0042", 42, NUMBER, True),
        (21, "21.0", {}, True),
        (21, 21.5, NUMBER, False),
        (2**53, 2**53 + 1, NUMBER, False),
        ("0042", 42, TEXT, False),
        ("1.10", "1.1", TEXT, False),
        (True, 1, NUMBER, False),
        (False, 0, {"type": "boolean"}, False),
        ([True], [1], {}, False),
        (True, "True", {"type": "boolean"}, True),
        ("false", "False", {"type": "boolean"}, True),
        (None, "", TEXT, False),
        (" Wake Up", "wake up ", TEXT, True),
        ("cafe\u0301\u00a0noir", "caf\u00e9 noir", TEXT, True),
        ("wake_up", "wake up", TEXT, False),
        ("rear left", "Rear_Left", ZONES, True),
        ("mW", "MW", ZONES, False),
        (["rearleft"], '["Rear_Left"]', {"type": "array", "items": ZONES}, True),
        ([1, 2], [2, 1], {"type": "array"}, False),
        ([1, 2], [2, 1], {"type": "array", "uniqueItems": True}, True),
        ({"a": "1.0"}, {"a": "1"}, {"properties": {"a": NUMBER}}, True),
        ({"a": 1}, {}, {}, False),
        ({"a": 1}, {}, {"properties": {"a": {"default": 1}}}, True),
    ],
)
def test_values(one, other, schema, equal):
    assert values_match(one, other, schema) is values_match(other, one, schema) is equal


@pytest.mark.parametrize(
    ("made", "wanted", "expected"),
    [
        ("", "none", (1, 1, 1)),
        ("door()", "none", (0, 0, 0)),
        ("", "door()", (0, 0, 0)),
        ("door()", "door()", (1, 1, 1)),
        ("Door()", "door()", (0, 0, 0)),
        ("door(x=1)", "door()", (1, 0, 0)),
        ("door(x=1)", "door", (1, 1, 1)),
        ("other(level=3)", "setFan(level=3)", (0, 0, 0)),
        ("setFan(level=3, quiet=true)", "setFan(level=3, quiet=false)", (1, 0, 1 / 2)),
        ("setFan(level=3)", "setFan(level=3, quiet=false)", (1, 0, 2 / 3)),
        ("door() setFan(level=3)", "setFan(level=3) door()", (1, 1, 1)),
        ("setFan(level=3) setFan(level=3)", "setFan(level=3)", (0, 0, 2 / 3)),
        ("setZone(temperature=21)", "setZone(zone=Driver, temperature=21)", (1, 1, 1)),
        ("setZone(zone=driver, temperature=21)", "setZone(temperature=21)", (1, 1, 1)),
        ("setZone(zone=Rear_Left, temperature=21)", "setZone(temperature=21)", (1, 0, 1 / 2)),
        ("setZone(zone=Driver, temperature=22)", "setZone(temperature=21)", (1, 0, 0)),
        ("setAlarm(label=None)", "setAlarm()", (1, 1, 1)),
        ("setFan(level=None)", "setFan()", (1, 0, 0)),
        # Taking the best partner for the first gold call would get 2 right, not 3.
        ("f(a=1, b=1, c=1) f(a=1, b=2, c=2)", "f(a=1, b=1, c=3) f(a=3, b=1, c=1)", (1, 0, 1 / 2)),
    ],
)
def test_scores(made, wanted, expected, judge):
    assert scores(judge(made, wanted)) == expected


def test_marks(judge):
    result = judge(
        "door() setZone(fast=1) setFan(level=3)",
        "setFan(level=3) setZone(zone=Rear_Left, temperature=21) setAlarm() other()",
    )
    assert [(call.mark, call.made_index, call.same_tool) for call in result.calls] == [
        (Mark.WRONG, 0, False),
        (Mark.WRONG, 1, True),
        (Mark.RIGHT, 2, True),
        (Mark.MISSING, None, False),
    ]
    saved = json.loads(json.dumps(result.to_dict()))["calls"][1]["arguments"]
    fields = ("name", "mark", "made", "wanted", "made_by_default")
    assert [tuple(argument[field] for field in fields) for argument in saved] == [
        ("zone", "wrong", "Driver", "Rear_Left", True),
        ("temperature", "missing", None, 21, False),
        ("fast", "extra", 1, None, False),
    ]


@pytest.mark.parametrize(
    ("arguments", "is_right"),
    [
        ("note=hi, at={x: 2}", 1),
        ("note=hi, at={x: 1, y: 0}, size=m", 1),
        ("note=hi, at={x: 1}, size=L", 0),
        ("note='', at={x: 1}", 0),
        ("note=hi, at={x: 3}", 0),
    ],
)
def test_accepted_values(arguments, is_right, judge):
    gold = {
        "size": Accepted(("S", "M"), omissible=True),
        "note": Accepted(free_text=True),
        "at": Accepted.of({"x": Accepted((1, 2)), "y": Accepted((0,), omissible=True)}),
    }
    expectation = Expectation.of_gold_calls([GoldCall("order", gold)])
    assert judge(f"order({arguments})", expectation).exact_match == is_right


def test_a_flawless_pairing_beats_more_right_arguments(judge):
    gold = GoldCall("f", {"a": Accepted.of(1), "c": Accepted((3,), omissible=True)})
    expectation = Expectation.of_gold_calls([gold, GoldCall("f")])
    assert judge("f(a=1, c=3, b=2) f(a=1)", expectation).exact_match == 1


def test_decisions_and_alternatives(judge):
    alternatives = ((GoldCall("door", {}),), (GoldCall.of(Call("f", {"a": 1, "b": 2})),))
    either = Expectation(frozenset({"call", "ask"}), alternatives)
    assert scores(judge("f(a=1, b=3)", either)) == (1, 0, 0.5)
    assert scores(judge("Which one?", either)) == (1, 1, 1)
    anything = Expectation(frozenset({"any_call"}))
    assert scores(judge("f(a=1)", anything)) == (1, 1, 1)
    assert scores(judge("", anything)) == (0, 0, 0)


def test_a_failure_is_not_a_right_silence(registry):
    result = compare("typed", Answer(failed=True), Expectation.of_calls([]), registry)
    assert result.score() == {"tool_accuracy": 0, "exact_match": 0, "param_f1": 0.0}


def test_unknown_rules(registry):
    with pytest.raises(VoiceprobeError, match="Choose from: typed"):
        compare("strict", Answer(), Expectation.of_calls([]), registry)


def test_many_calls_to_one_tool(judge):
    calls = [f"setFan(level={level})" for level in range(80)]
    assert judge(" ".join(calls), " ".join(reversed(calls))).exact_match == 1


def test_pairing_agrees_with_trying_every_order():
    generator = random.Random(0)
    for _ in range(300):
        rows, columns = sorted(generator.choices(range(1, 6), k=2))
        gains = [generator.choices(range(-2, 6), k=columns) for _ in range(rows)]
        orders = permutations(range(columns), rows)
        best = max(sum(gains[row][column] for row, column in enumerate(o)) for o in orders)
        for table in (gains, list(zip(*gains, strict=True))):
            pairs = best_pairs(table)
            assert len({row for row, _ in pairs}) == len({column for _, column in pairs}) == rows
            assert sum(table[row][column] for row, column in pairs) == best
