import json

import pytest

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.tools import Call

FAN = GoldCall("setFan", {"level": Accepted.of(3)})


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("setFan(level=3)", [FAN]),
        ('{"name": "setFan", "arguments": {"level": 3}}', [FAN]),
        ('[{"name": "a"}, {"name": "b", "args": {}}]', [GoldCall("a"), GoldCall("b", {})]),
        ("door, setFan(level=3) door()", [GoldCall("door"), FAN, GoldCall("door", {})]),
        ("[setFan(level=3)]", [FAN]),
        (" door ", [GoldCall("door")]),
        ("[]", []),
        ("None", []),
    ],
)
def test_typed_text(text, calls):
    expectation = Expectation.from_text(text)
    assert expectation == Expectation.of_gold_calls(calls)
    assert Expectation.from_text(str(expectation)) == expectation


def test_positional_arguments_need_the_registry(registry):
    assert Expectation.from_text("setFan(3)", registry).calls == (FAN,)
    with pytest.raises(VoiceprobeError, match="need names"):
        Expectation.from_text("setFan(3)")


@pytest.mark.parametrize(
    "text", ["", "turn on the fan", "setFan(level=3", "[door", "door()]", "42", '{"level": 3}', "{"]
)
def test_unreadable_text(text):
    with pytest.raises(VoiceprobeError, match=r"cannot be read.*Write it like"):
        Expectation.from_text(text)


def test_short_form():
    rows = [{"name": "setFan", "arguments": {"level": 3}}, {"name": "door"}]
    assert Expectation.from_short_form(rows, "row").calls == (FAN, GoldCall("door", None))
    nothing = Expectation.from_short_form([], "row")
    assert nothing == Expectation.of_calls([]) == Expectation(frozenset({"no_call"}))


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("setFan", "should be a list"),
        ([{"arguments": {}}], "names no tool"),
        ([{"name": "a", "args": {"x": 1}}], '"args" is not a known field'),
        ([{"name": "a", "arguments": [1]}], "as an object"),
        ([{"name": "a", "arguments": {"x": {"$accept": 1}}}], "a list of values"),
    ],
)
def test_broken_short_form(value, message):
    with pytest.raises(VoiceprobeError, match=f"^row 7: .*{message}"):
        Expectation.from_short_form(value, "row 7")


def test_nothing_is_lost_in_json():
    arguments = {
        "size": Accepted(("S", "small"), omissible=True),
        "note": Accepted(free_text=True),
        "at": Accepted.of([{"x": Accepted((1, 2)), "y": None}]),
        "odd": Accepted.of({"$accept": [1], "inner": {"$literal": {}}}),
    }
    expectation = Expectation(
        decisions=frozenset({"call", "ask"}),
        alternatives=((GoldCall("order", arguments), GoldCall("pay")), (GoldCall("pay", {}),)),
        answer="",
        reference_reply="Done.",
        results=({"ok": True}, None),
        rival=FAN,
    )
    text = json.dumps(expectation.to_dict())
    assert Expectation.from_dict(json.loads(text), "row") == expectation
    assert Expectation.from_text(text) == expectation


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ([], "Write an object"),
        ({}, "none is listed"),
        ({"decisions": ["maybe"]}, "not a decision"),
        ({"decisions": "ask"}, "as a list"),
        ({"decision": ["ask"]}, "not a known field"),
        ({"alternatives": [{"name": "a"}]}, "should be a list"),
    ],
)
def test_broken_long_form(value, message):
    with pytest.raises(VoiceprobeError, match=message):
        Expectation.from_dict(value, "row")


def test_choices_in_words_and_as_an_example():
    gold = GoldCall("order", {"size": Accepted(("S", "M"), True), "note": Accepted(free_text=True)})
    assert str(Expectation(frozenset({"call", "ask"}), ((gold,),))) == (
        'order(size="S" or "M" or left out, note=any text) or a question back'
    )
    assert gold.example() == Call("order", {"size": "S"})
