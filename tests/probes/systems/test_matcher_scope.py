"""The real matcher never does more than was asked: questions, exceptions and unknown targets."""

import pytest

import voiceprobe
from tests.support import tool, write_rows

ROOM = {"type": "string", "enum": ["bedroom", "kitchen", "hall"]}
STRING = {"type": "string"}
HOUSE = [
    tool("lights_on", "Turn on the lights in a room, or else in the whole house.", room=ROOM),
    tool("lights_off", "Turn off the lights in a room, or else in the whole house.", room=ROOM),
    tool("lock_door", "Lock a door.", door={"enum": ["front", "back", "garage"]}),
    tool("start_timer", "Start a timer.", ["minutes"], minutes={"type": "integer"}),
    tool(
        "water",
        "Water the garden beds.",
        zones={"type": "array", "items": {"enum": ["roses", "lawn", "herbs"]}},
    ),
    tool("send_text", "Send a text message.", ["to", "message"], to=STRING, message=STRING),
]


def called(text, tools=HOUSE):
    return " ".join(map(str, voiceprobe.run(text=text, tools=tools).calls))


@pytest.mark.parametrize(
    "text",
    [
        "did I lock the back door",
        "has anyone locked the front door",
        "can you check if I locked the back door",
        "back door locked?",
        "are the hall lights on",
        "when did I water the roses",
    ],
)
def test_a_question_about_how_things_stand_changes_nothing(text):
    assert called(text) == ""


def test_such_a_question_goes_to_a_tool_that_answers_it():
    assert called("did I lock the back door", None) == 'getLockState(deviceId="back_door_lock")'


@pytest.mark.parametrize(
    "text",
    [
        "turn off every light but the kitchen",
        "all lights off, apart from the kitchen",
        "turn all the lights except the kitchen off",
        "turn off the lights but leave the kitchen on",
    ],
)
def test_an_exception_leaves_a_call_for_each_other_value(text):
    assert called(text) == 'lights_off(room="bedroom") lights_off(room="hall")'


def test_an_exception_leaves_the_rest_of_a_list():
    assert called("water everything but the lawn and the herbs") == 'water(zones=["roses"])'


def test_an_exception_that_the_tool_cannot_express_gets_a_question():
    # Of the bundled groups, "Downstairs" may take in the kitchen.
    result = voiceprobe.run(text="turn off every light but the kitchen")
    assert not result.calls
    assert result.reply.startswith("ASK: Which group")


def test_an_exception_inside_a_message_is_part_of_it():
    assert called("text Jo that I bought everything except the milk") == (
        'send_text(to="Jo", message="I bought everything except the milk")'
    )


@pytest.mark.parametrize("text", ["turn on the cellar lights", "lights off in the attic"])
def test_a_target_that_is_not_listed_gets_a_question(text):
    result = voiceprobe.run(text=text, tools=HOUSE)
    assert (list(result.calls), result.reply) == ([], "ASK: Which room: bedroom, kitchen or hall?")


def test_the_answer_to_that_question_completes_the_call(tmp_path):
    row = {"turns": [{"text": "turn on the cellar lights"}, {"text": "the hall"}], "tools": HOUSE}
    (result,) = voiceprobe.evaluate(write_rows(tmp_path / "rows.jsonl", [row])).results
    assert list(map(str, result.calls)) == ['lights_on(room="hall")']


@pytest.mark.parametrize("text", ["turn on the lights", "turn on the lights in the whole house"])
def test_no_target_is_no_unknown_one(text):
    assert called(text) == "lights_on()"


@pytest.mark.parametrize(
    ("length", "minutes"),
    [
        ("1/2 an hour", 30),
        ("3/4 of an hour", 45),
        ("1 1/2 hours", 90),
        ("½ hour", 30),
        (".5 hours", 30),
    ],
)
def test_a_written_fraction_is_one_number(length, minutes):
    assert called(f"start a timer for {length}") == f"start_timer(minutes={minutes})"


DOOR = {"enum": ["front", "back", "garage"]}
LOCKS = [
    *HOUSE[:2],
    tool("lock_door", "Lock a door.", ["door"], door=DOOR),
    tool("unlock_door", "Unlock a door.", ["door"], door=DOOR),
    tool("set_thermostat", "Set the temperature.", ["degrees"], degrees={"type": "integer"}),
    tool("set_timer", "Set a timer.", ["minutes"], minutes={"type": "integer"}),
]
BUT_THE_KITCHEN = 'lights_off(room="bedroom") lights_off(room="hall")'


@pytest.mark.parametrize(
    ("said", "calls"),
    [
        (["Except for the kitchen, turn off all the lights."], BUT_THE_KITCHEN),
        (["turn off the light except in the kitchen"], BUT_THE_KITCHEN),
        (["turn off all the lights and leave the kitchen on"], BUT_THE_KITCHEN),
        (["turn off all the lights but the hall and unlock all doors but the back"], ""),
        (["should I unlock the front door?"], ""),
        (["how do I unlock the front door"], ""),
        (["remind me to unlock the front door"], ""),
        (["cancel the ten minute timer"], ""),
        (["make it two degrees warmer"], ""),
        (["set the thermostat to 20", "lower the thermostat by 3"], "set_thermostat(degrees=17)"),
        (["set the thermostat to 20", "my son is 5"], ""),
        (["unlock the front door", "thanks, I'm back"], ""),
        (["lock the front door", "undo that"], 'unlock_door(door="front")'),
        (["turn on the cellar lights", "yes"], ""),
    ],
)
def test_does_nothing_that_was_not_asked(tmp_path, said, calls):
    row = {"turns": [{"text": text} for text in said], "tools": LOCKS}
    (result,) = voiceprobe.evaluate(write_rows(tmp_path / "rows.jsonl", [row])).results
    assert " ".join(map(str, result.calls)) == calls


def test_opposite_requests_stay_two_calls():
    calls = voiceprobe.run(text="lock the back door and unlock the front door").calls
    assert [call.arguments["state"] for call in calls] == ["Locked", "Unlocked"]


def test_the_thing_that_is_turned_off_is_not_the_value():
    assert called("turn off the heating", None) == 'setThermostatMode(mode="Off")'


def test_cancelling_what_no_tool_cancels_neither_sets_it_nor_does_the_next_best():
    assert called("Cancel my 7 a.m. alarm.", None) == ""
