"""The matcher's arguments, given the tool."""

import pytest

import voiceprobe
from voiceprobe.probes.systems.matcher.caller import use_matcher
from voiceprobe.probes.systems.matcher.values.times import counting_from
from voiceprobe.probes.systems.text.embedding import BASE_MODEL
from voiceprobe.probes.systems.text.words import split_words
from voiceprobe.tools_registry.tools import Registry, Tool

STRING, INTEGER, NUMBER, BOOLEAN = ({"type": t} for t in ("string", "integer", "number", "boolean"))


def one_of(values, description=""):
    return {"enum": values.split(), "description": description}


def list_of(items):
    return {"type": "array", "items": items}


def group(**members):
    """A name that ends in an underscore is required."""
    return {
        "type": "object",
        "properties": {name.rstrip("_"): schema for name, schema in members.items()},
        "required": [name.rstrip("_") for name in members if name.endswith("_")],
    }


def filled(text, parameters):
    act = Tool("act", "", parameters)
    with use_matcher(BASE_MODEL) as matcher:
        return matcher.reader(Registry([act])).fill(act, split_words(text)).arguments


CRATES = group(bay_={**INTEGER, "maximum": 500}, crates=INTEGER, weight_kg=NUMBER)
SPAN = group(start_time_=STRING, end_time=STRING)
LENGTH = group(hours=INTEGER, minutes=INTEGER)
SHARE = group(percent_={**INTEGER, "minimum": 0, "maximum": 100})


@pytest.mark.parametrize(
    ("text", "parameters", "values"),
    [
        ("9 crates to bay 4", CRATES, {"bay": 4, "crates": 9}),
        ("bay four oh two, a dozen crates", CRATES, {"bay": 402, "crates": 12}),
        ("the third bay, 250 grams", CRATES, {"bay": 3, "weight_kg": 0.25}),
        ("bay 7, where the 2 cats sleep", group(bay_=INTEGER, shelf=INTEGER), {"bay": 7}),
        ("change it from 3 to 8", group(gear_=INTEGER), {"gear": 8}),
        ("to 8 from 3", group(from_gear=INTEGER, to_gear=INTEGER), {"from_gear": 3, "to_gear": 8}),
        ("nine dollars and five cents", group(price_=NUMBER), {"price": 9.05}),
        ("three quarters open", SHARE, {"percent": 75}),
        ("all the way down", SHARE, {"percent": 0}),
        ("do it twice", group(times=INTEGER), {"times": 2}),
        ("rows 2 through 4 and 9", group(rows=list_of(INTEGER)), {"rows": [2, 3, 4, 9]}),
        ("a thirty second burst", group(seconds_=INTEGER), {"seconds": 30}),
        ("two and a half hours", LENGTH, {"hours": 2, "minutes": 30}),
        ("a quarter of an hour", LENGTH, {"minutes": 15}),
        ("from ten to 1 pm", SPAN, {"start_time": "10:00", "end_time": "13:00"}),
        ("at five to eight tonight", SPAN, {"start_time": "19:55"}),
        ("K R double four one", group(ref_={**STRING, "examples": ["AB-1"]}), {"ref": "KR-441"}),
        ("to ivo at example dot org", group(email_=STRING), {"email": "ivo@example.org"}),
    ],
)
def test_numbers_times_and_codes(text, parameters, values):
    assert filled(text, parameters) == values


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("tomorrow", "2031-05-01"),
        ("on Monday", "2031-05-05"),
        ("last Monday", "2031-04-28"),
        ("in two weeks", "2031-05-14"),
        ("on the twenty second", "2031-05-22"),
        ("Friday the 9th of May", "2031-05-09"),
        ("January 2nd", "2032-01-02"),
        ("June the 31st 2031", None),
        ("on 5/14/2031", "2031-05-14"),
        ("on 14/5/2031", "2031-05-14"),
        ("on 2031.5.14", "2031-05-14"),
    ],
)
def test_a_day_is_counted_from_the_requests_date(text, day):
    with counting_from("Wednesday, 2031-04-30"):
        assert filled(text, group(on={**STRING, "format": "date"})).get("on") == day


HATCH = group(state_=one_of("open closed"), side=one_of("front_left rear_left rear_right"))
WEEK = group(days=list_of(one_of("mon tue wed thu fri sat sun")))


@pytest.mark.parametrize(
    ("text", "parameters", "values"),
    [
        ("shut the back left one", HATCH, {"state": "closed", "side": "rear_left"}),
        ("somebody left it open", HATCH, {"state": "closed"}),
        ("make sure it is open right now", HATCH, {"state": "open"}),
        ("that is too loud", group(way_=one_of("up down")), {"way": "down"}),
        ("oak instead of pine", group(wood=one_of("pine oak")), {"wood": "oak"}),
        ("an extra large one", group(size=one_of("S M L XL")), {"size": "XL"}),
        ("get me a locker", group(row=one_of("A B")), {}),
        ("an outage", group(p=one_of("P1 P2", "P1 = outage, P2 = slow")), {"p": "P1"}),
        ("by sea", group(way={**STRING, "description": "One of air, sea."}), {"way": "sea"}),
        ("Tuesday to Thursday", WEEK, {"days": ["tue", "wed", "thu"]}),
        ("boxed, without a bow", group(boxed=BOOLEAN, bow=BOOLEAN), {"boxed": True, "bow": False}),
        ("send it uninsured", group(insured=BOOLEAN, tracked=BOOLEAN), {"insured": False}),
        ("keep it private", group(is_public=BOOLEAN), {"is_public": False}),
        ("no ice", group(no_ice=BOOLEAN), {"no_ice": True}),
        ("I don't need it anymore", group(enabled_=BOOLEAN), {"enabled": False}),
    ],
)
def test_choices_and_flags(text, parameters, values):
    assert filled(text, parameters) == values


TRIP = group(origin=STRING, destination_=STRING, seats=INTEGER)
NOTE = group(recipient_=STRING, message_=STRING, copies=INTEGER)
PLOT = group(plot_=group(width_=NUMBER, depth=NUMBER))
LINES = group(lines_=list_of(group(tree_=one_of("ash elm"), quantity_=INTEGER)))


@pytest.mark.parametrize(
    ("text", "parameters", "values"),
    [
        ("go to San Remo from Turin", TRIP, {"origin": "Turin", "destination": "San Remo"}),
        ("take me to the old harbour please", TRIP, {"destination": "old harbour"}),
        ("tell Dr. Oz that 3 are in", NOTE, {"recipient": "Dr. Oz", "message": "3 are in"}),
        ("find Of Mice and Men", group(title_=STRING), {"title": "Of Mice and Men"}),
        ("add tar and lamp oil", group(items_=list_of(STRING)), {"items": ["tar", "lamp oil"]}),
        ("start it for a while", group(label=STRING, note=STRING), {}),
        ("depth 2, width 5", PLOT, {"plot": {"width": 5, "depth": 2}}),
        (
            "two elms and an ash",
            LINES,
            {"lines": [{"tree": "elm", "quantity": 2}, {"tree": "ash", "quantity": 1}]},
        ),
    ],
)
def test_free_text_and_objects(text, parameters, values):
    assert filled(text, parameters) == values


def test_a_value_is_found_by_its_meaning_and_an_optional_one_is_not_guessed():
    parameters = group(thing_=one_of("sofa bicycle piano"), finish=one_of("matte glossy"))
    assert filled("fetch the couch", parameters) == {"thing": "sofa"}


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("I want a medium pizza", {"size": "medium"}),
        ("I want a medium spicy pizza", {"heat": "medium spicy"}),
        ("I want a medium medium spicy pizza", {"size": "medium", "heat": "medium spicy"}),
    ],
)
def test_one_word_fills_only_one_enum(text, arguments):
    properties = {
        "size": {"type": "string", "enum": ["small", "medium", "large"]},
        "heat": {"type": "string", "enum": ["mild spicy", "medium spicy", "extra spicy"]},
    }
    parameters = {"type": "object", "properties": properties}
    tool = {"name": "orderPizza", "description": "Order a pizza.", "parameters": parameters}
    assert [call.arguments for call in voiceprobe.run(text=text, tools=[tool]).calls] == [arguments]
