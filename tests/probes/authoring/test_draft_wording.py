"""Templated words must mean their label, whatever the schema."""

from random import Random

import pytest

import voiceprobe
from tests.probes.authoring.test_draft import HORN, lines, tool
from voiceprobe.probes.authoring.draft.cards import Card
from voiceprobe.probes.authoring.draft.english import argument_is_stated
from voiceprobe.probes.authoring.draft.templates import Phraser, worded
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Call

FLAG, NUMBER, TEXT = {"type": "boolean"}, {"type": "integer"}, {"type": "string"}


@pytest.mark.parametrize(
    ("name", "argument", "value", "words"),
    [
        ("setMicrophone", "muted", True, "mute the microphone"),
        ("setWifi", "disabled", False, "enable the wifi"),
        ("setDoor", "isLocked", False, "unlock the door"),
        ("setHeater", "eco", False, "set the heater without eco"),
        ("setHeater", "enabled", False, "turn off the heater"),
        ("changeVolume", "delta", 7, "change the volume by 7"),
        ("startOven", "in_minutes", 5, "start an oven in 5 minutes"),
    ],
)
def test_the_arguments_name_decides_how_it_is_said(name, argument, value, words):
    schema = FLAG if isinstance(value, bool) else NUMBER
    tools = registry_from_data([tool(name, "", **{argument: schema})], "tools")
    assert Phraser(tools).command(Call(name, {argument: value})) == words
    assert argument_is_stated(argument, value, words)


def test_turning_on_does_not_state_muted():
    assert not argument_is_stated("muted", True, "Turn on the microphone.")


def test_a_correction_that_fits_two_arguments_is_said_in_full():
    tools = registry_from_data([tool("resize", "", width=NUMBER, height=NUMBER)], "tools")
    old, new = (Call("resize", {"width": width, "height": 6}) for width in (1, 4))
    card = Card("correction", tools.get("resize"), (new,), old)
    assert "width 4" in worded(card, Phraser(tools), Random(0))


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
