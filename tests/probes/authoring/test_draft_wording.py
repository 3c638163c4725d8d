"""Templated words must mean their label, whatever the schema."""

from datetime import date
from random import Random

import pytest

import voiceprobe
from tests.probes.authoring.test_draft import HEAT, HORN, lines, tool
from voiceprobe.probes.authoring.draft.cards import Card
from voiceprobe.probes.authoring.draft.english import argument_is_stated
from voiceprobe.probes.authoring.draft.templates import Phraser, worded
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Call

FLAG, NUMBER, TEXT = {"type": "boolean"}, {"type": "integer"}, {"type": "string"}


@pytest.mark.parametrize(
    ("name", "argument", "value", "words"),
    [
        ("setMicrophone", "muted", True, "mute the microphone"),
        ("setWifi", "disabled", False, "turn on the wifi"),
        ("setDoor", "isLocked", False, "unlock the door"),
        ("setHeater", "eco", False, "turn off eco for the heater"),
        ("setHeater", "enabled", False, "turn off the heater"),
        ("changeVolume", "delta", 7, "raise the volume by 7"),
        ("startOven", "in_minutes", 5, "start the oven in 5 minutes"),
    ],
)
def test_the_arguments_name_decides_how_it_is_said(name, argument, value, words):
    schema = FLAG if isinstance(value, bool) else NUMBER
    tools = registry_from_data([tool(name, "", **{argument: schema})], "tools")
    assert Phraser(tools).command(Call(name, {argument: value})) == words
    assert argument_is_stated(argument, value, words)


def choice(*values):
    return {"type": "string", "enum": list(values)}


AVOID = {"type": "array", "items": choice("tolls", "ferries")}
DOOR = {"door": choice("front", "back"), "action": choice("lock", "unlock")}
DAY = {"type": "string", "format": "date"}


@pytest.mark.parametrize(
    ("name", "schemas", "values", "words"),
    [
        (
            "navigate_to",
            {"destination": TEXT, "avoid": AVOID},
            ["Riverside Park", ["tolls"]],
            "navigate to Riverside Park, avoiding tolls",
        ),
        ("lock_door", DOOR, ["front", "unlock"], "unlock the front door"),
        ("order_status", {"order_id": TEXT}, ["4821"], "check the status of order 4821"),
        (
            "cart.add",
            {"product": TEXT, "quantity": NUMBER},
            ["apples", 3],
            "add 3 apples to my cart",
        ),
        ("heart_rate", {}, [], "check my heart rate"),
        ("media_next", {}, [], "skip to the next track"),
        ("freezeCard", {"frozen": FLAG}, [False], "unfreeze my card"),
        ("setAlarm", {"hour": NUMBER, "minute": NUMBER}, [19, 30], "set an alarm for 7:30 PM"),
        ("leave_message", {"recipient": TEXT}, ["Omar"], "leave a message for Omar"),
        ("get_weather", {"date": DAY}, ["2027-03-02"], "check the weather for tomorrow"),
        (
            "set_fan",
            {"to": {"type": "object", "properties": {"speed": NUMBER}}},
            [{"speed": 2}],
            "set the fan speed to 2",
        ),
    ],
)
def test_ordinary_tools_are_asked_for_as_people_ask(name, schemas, values, words):
    tools = registry_from_data([tool(name, "", **schemas)], "tools")
    call = Call(name, dict(zip(schemas, values, strict=True)))
    assert Phraser(tools).command(call, today=date(2027, 3, 1)) == words


def test_what_is_to_be_avoided_is_not_stated_by_asking_for_it():
    assert argument_is_stated("avoid", ["tolls"], "Take me home with no tolls.")
    assert not argument_is_stated("avoid", ["tolls"], "Take me home for tolls.")


def test_dates_lie_near_the_date_that_their_row_stores(tmp_path):
    voiceprobe.draft([tool("bookHotel", "", check_in=DAY, check_out=DAY), HORN], out=tmp_path)
    dated = [
        (row, call)
        for row in read_native(tmp_path).samples
        for call in row.expectation.calls
        if call.arguments
    ]
    assert len(dated) >= 6
    for row, call in dated:
        today, first, last = map(
            date.fromisoformat, [row.context.date, *call.example().arguments.values()]
        )
        assert today < first < last and (last - today).days <= 14
        assert abs((today - date.today()).days) <= 1


def test_tools_with_no_arguments_get_six_rows_each_and_an_unknown_value_gets_one(tmp_path):
    names = ("honk_horn", "battery", "open_trunk", "workout.pause")
    tools = [*(tool(name, "") for name in names), tool("deploy", "", flurb=TEXT)]
    found = voiceprobe.draft(tools, out=tmp_path)
    assert found["rows"] >= 6 * len(tools)
    assert (found["untested"]["tools"], found["guessed"]) == ([], {"deploy": ["flurb"]})


def test_a_list_of_things_to_avoid_is_right_in_any_order(tmp_path):
    voiceprobe.draft(
        [tool("reroute", "Find a new route.", avoid=AVOID | {"minItems": 2})], out=tmp_path
    )
    assert {
        row.expectation.calls[0].arguments["avoid"].form.kind
        for row in read_native(tmp_path).samples
    } == {"any_order"}


def test_turning_on_does_not_state_muted():
    assert not argument_is_stated("muted", True, "Turn on the microphone.")


def test_a_correction_that_fits_two_arguments_is_said_in_full():
    tools = registry_from_data([tool("set_size", "", width=NUMBER, height=NUMBER)], "tools")
    old, new = (Call("set_size", {"width": width, "height": 6}) for width in (1, 4))
    card = Card("correction", tools.get("set_size"), (new,), old)
    assert "width to 4 with a height of 6" in worded(card, Phraser(tools), Random(0))


@pytest.mark.parametrize(
    ("name", "about", "schemas", "values", "words"),
    [
        ("set_heater", "", {"temperature_c": NUMBER}, [21], "set the heater to 21 degrees"),
        (
            "move_awning",
            "Extend or retract it.",
            {"action": choice("retract")},
            ["retract"],
            "retract the awning",
        ),
        ("getFacilityHours", "", {"facility": choice("spa")}, ["spa"], "show me the spa hours"),
        (
            "requestAmenity",
            "",
            {"item": choice("towel"), "quantity": NUMBER},
            ["towel", 2],
            "request 2 towels",
        ),
        ("set_co2", "Enable CO2 injection.", {"enabled": FLAG}, [True], "turn on CO2"),
        (
            "alarm_set",
            "",
            {"time": TEXT, "repeat_days": choice("tue")},
            ["07:00", "tue"],
            "set an alarm for 7 AM every Tuesday",
        ),
    ],
)
def test_a_schemas_words_are_not_read_aloud(name, about, schemas, values, words):
    tools = registry_from_data([tool(name, about, **schemas)], "tools")
    assert Phraser(tools).command(Call(name, dict(zip(schemas, values, strict=True)))) == words


def test_guessed_words_give_one_row_and_sure_tools_make_up_the_number(tmp_path):
    pump = tool("set_pump", "Switch the pump.", {"layer": choice("sheer", "thick")}, on=FLAG)
    odd = tool("frob_widget", "", grade=choice("coarse", "fine"))
    found = voiceprobe.draft([HEAT, HORN, pump, odd], out=tmp_path)
    rows = lines(tmp_path / "metadata.jsonl")
    (guessed,) = (row for row in rows if "frob_widget" in str(row["calls"]))
    assert [row for row in rows if row.get("wording") == "guessed"] == [guessed]
    assert not any("frob" in row["text"] for row in rows if row is not guessed)
    assert not any("layer" in str(row["calls"]) for row in rows)
    assert found["rows"] >= 6 * 4


def test_no_trip_ends_where_it_starts(tmp_path):
    trip = tool("bookTrip", "Book a trip.", origin=TEXT, destination=TEXT)
    voiceprobe.draft([trip], out=tmp_path)
    for row in lines(tmp_path / "metadata.jsonl"):
        assert len(set(row["calls"][0]["arguments"].values())) == 2


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "array", "maxItems": 0},
        {"type": "array", "items": NUMBER, "minItems": 10**7, "maxItems": 10**8},
        {"enum": [1, True, "1"]},
        {"type": "integer", "minimum": 10**400},
        {"type": "number", "minimum": 0, "maximum": 5e-324},
        {"type": "string", "pattern": "^(a{1000}){1000}$"},
    ],
)
def test_an_odd_schema_does_not_stop_the_draft(tmp_path, schema):
    assert voiceprobe.draft([tool("setThing", "Set it.", x=schema), HORN], out=tmp_path)["rows"]


def test_rejected_words_do_not_return_under_another_id(tmp_path):
    voiceprobe.draft([HORN], out=tmp_path, per_tool=1)
    (rejected,) = lines(tmp_path / "metadata.jsonl")
    (tmp_path / "metadata.jsonl").write_text("")
    voiceprobe.draft([HORN], out=tmp_path, per_tool=3)
    assert rejected["text"] not in [row["text"] for row in lines(tmp_path / "metadata.jsonl")]
