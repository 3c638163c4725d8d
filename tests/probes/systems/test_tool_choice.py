"""The real reader's choice of a tool for one clause, on a registry that it was not fitted to."""

import pytest

from tests.support import tool
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.matcher.caller import use_matcher
from voiceprobe.probes.systems.text.embedding import BASE_MODEL, Embedder
from voiceprobe.probes.systems.text.tool_search import ToolSearch, texts_of
from voiceprobe.probes.systems.text.words import split_words
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Tool

STRING, INTEGER = {"type": "string"}, {"type": "integer"}
THEATRE = [
    tool("StageStartFog", "Starts the fog machine."),
    tool("StageStopFog", "Stops the fog machine."),
    tool("StageRaiseCurtain", "Raises the curtain."),
    tool("StageLowerCurtain", "Lowers the curtain."),
    tool("StageGetHouseTemperature", "Gets the temperature of the auditorium."),
    tool("StageSetHouseTemperature", "Sets the temperature of the auditorium.", degrees=INTEGER),
    tool("StageBookRehearsal", "Books a rehearsal.", day=STRING),
    tool("StageCancelRehearsal", "Cancels a rehearsal.", day=STRING),
    tool("StageEffect", "Plays an effect.", ["kind"], kind={"enum": ["Thunder", "Applause"]}),
    tool("StagePowerOff", "Turns off a device.", device=STRING),
    tool("StageSetFanSpeed", "Sets the speed of a fan.", percent=INTEGER),
]


def reader_of(tools):
    with use_matcher(BASE_MODEL) as matcher:
        return matcher.reader(registry_from_data(tools, "tools"))


def read(text, tools=THEATRE):
    return reader_of(tools).read(split_words(text))


def best(text):
    return reader_of(THEATRE).best(split_words(text))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("kill the fog", "StageStopFog"),
        ("fog machine on", "StageStartFog"),
        ("let's have some fog", "StageStartFog"),
        ("drop the curtain", "StageLowerCurtain"),
        ("curtain up", "StageRaiseCurtain"),
        ("how warm is the auditorium", "StageGetHouseTemperature"),
        ("auditorium temperature 19", "StageSetHouseTemperature"),
        ("I need a rehearsal on Monday", "StageBookRehearsal"),
        ("scrap Monday's rehearsal", "StageCancelRehearsal"),
        ("give me some clapping", "StageEffect"),
        ("turn off the fan", "StagePowerOff"),
        ("fan to 40 percent", "StageSetFanSpeed"),
    ],
)
def test_tells_like_tools_apart(text, name):
    assert read(text).tool.name == name


@pytest.mark.parametrize(
    "text", ["", "thank you", "please", "what is the capital of Peru", "pay my phone bill"]
)
def test_what_no_tool_does_is_no_reading(text):
    reading = read(text)
    assert reading is None or reading.log_odds < 0


def test_a_plain_request_is_surer_than_a_hint():
    assert read("start the fog machine").log_odds > 3 > best("a bit of mist").log_odds


def test_the_nearest_tools_come_best_first():
    search = ToolSearch(registry_from_data(THEATRE, "tools"), Embedder(BASE_MODEL, no_progress))
    (nearest,) = search.nearest_tools(["stop the fog"], 2)
    assert [tool.name for tool, _ in nearest] == ["StageStopFog", "StageStartFog"]


@pytest.mark.parametrize(
    ("names", "spoken"),
    [
        (["acme.fog", "acme.rain", "acme.snow"], ["fog", "rain", "snow"]),
        (["getFog", "getRain", "getSnow"], ["get fog", "get rain", "get snow"]),
        (["fog", "fog_on", "fog_off"], ["fog", "fog on", "fog off"]),
    ],
)
def test_a_shared_prefix_is_left_out_unless_it_says_something(names, spoken):
    assert [texts.name for texts in texts_of([Tool(name) for name in names])] == spoken


def test_tools_with_no_words_of_their_own_are_no_failure():
    tools = [tool(name, "") for name in ("_", "7", "the", "ring_bell")]
    assert read("ring the bell", tools).tool.name == "ring_bell"


def test_the_evidence_and_the_weights_have_the_same_names():
    reader = reader_of(THEATRE)
    (_, _, evidence), *_ = reader.candidates(split_words("stop the fog"))
    calibration = reader.model.calibration
    assert evidence.keys() == calibration.choice.keys() == calibration.action.keys()
