"""The real matcher, on registries that it has never seen."""

import pytest

import voiceprobe
from tests.support import tool, write_rows

STRING, INTEGER, BOOLEAN = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}
WORKSHOP = [
    tool(
        "set_kiln",
        "Heat the pottery kiln to a temperature.",
        ["celsius"],
        celsius={"type": "number", "minimum": -10, "maximum": 1300},
        program={"enum": ["bisque", "slow_glaze", "fast_glaze"]},
    ),
    tool("extractor", "Switch the dust extractor on or off.", ["enabled"], enabled=BOOLEAN),
    tool("book_lathe", "Book the lathe for a time of day.", ["start_time"], start_time=STRING),
    tool("glue_timer", "Start a timer for glue to dry.", ["minutes"], minutes=INTEGER),
    tool("order_part", "Order a spare part from the supplier.", ["part"], part=STRING),
    tool("tell_foreman", "Send the foreman a message.", ["message"], message=STRING),
    tool("paint_booth", "Choose the paint colour.", color={**STRING, "pattern": "^#[0-9A-F]{6}$"}),
    tool(
        "sweep_floor",
        "Send the robot to sweep areas of the floor.",
        areas={"type": "array", "items": {"enum": ["Loading_Bay", "Store", "Office"]}},
    ),
    tool("open_safe", "Open the safe with its code.", ["code"], code=INTEGER),
]


def called(text, tools=WORKSHOP):
    return " ".join(map(str, voiceprobe.run(text=text, tools=tools).calls))


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("heat the kiln to nine hundred and fifty", "set_kiln(celsius=950.0)"),
        ("kiln to twenty-one point five", "set_kiln(celsius=21.5)"),
        ("set the kiln to minus five", "set_kiln(celsius=-5.0)"),
        ("kiln to 1,200 on slow glaze", 'set_kiln(celsius=1200.0, program="slow_glaze")'),
        ("kiln to 900, fast glays", 'set_kiln(celsius=900.0, program="fast_glaze")'),
        ("turn on the dust extractor", "extractor(enabled=true)"),
        ("turn off the extractor on the bench", "extractor(enabled=false)"),
        ("stop the extractor", "extractor(enabled=false)"),
        ("book the lathe for half past six", 'book_lathe(start_time="06:30")'),
        ("book the lathe at 2:15 p.m.", 'book_lathe(start_time="14:15")'),
        ("book the lathe for seven oh five in the evening", 'book_lathe(start_time="19:05")'),
        ("book the lathe for 12 am", 'book_lathe(start_time="00:00")'),
        ("book the lathe at noon", 'book_lathe(start_time="12:00")'),
        ("glue timer for an hour and a half", "glue_timer(minutes=90)"),
        ("start a glue timer for 1 hour and 10 minutes", "glue_timer(minutes=70)"),
        ("please order a drive belt from the supplier", 'order_part(part="drive belt")'),
        ("message the foreman that I am late", 'tell_foreman(message="I am late")'),
        ("make the paint dark red", 'paint_booth(color="#8B0000")'),
        ("sweep the loading bay and the office", 'sweep_floor(areas=["Loading_Bay", "Office"])'),
        ("open the safe with four two one seven", "open_safe(code=4217)"),
        ("kiln to 800, no, 850", "set_kiln(celsius=850.0)"),
        (
            "stop the dust extractor and heat the kiln to 600",
            "extractor(enabled=false) set_kiln(celsius=600.0)",
        ),
        ("heat the kiln\nto 700", "set_kiln(celsius=700.0)"),
        ("sweep off the store", 'sweep_floor(areas=["Store"])'),
        ("don't turn on the extractor", ""),
        ("what is the capital of Peru", ""),
        ("thank you very much", ""),
        ("...", ""),
    ],
)
def test_reads_a_request_by_the_schema(text, calls):
    assert called(text) == calls


@pytest.mark.parametrize(
    ("text", "calls"),
    [
        ("pump off", "pump(power=0)"),
        ("page Ruth the boat is in", 'page(contact="Ruth", message="the boat is in")'),
        ("open the north gate sluice", 'sluice(deviceId="north_gate_sluice")'),
        ("switch on the winch", ""),
    ],
)
def test_off_names_and_ids(text, calls):
    ids = {**STRING, "default": "sluice_1", "description": "Such as north_gate_sluice."}
    harbour = [
        tool("pump", "Run the bilge pump.", power={**INTEGER, "minimum": 0}),
        tool("page", "Page someone.", ["contact", "message"], contact=STRING, message=STRING),
        tool("sluice", "Open a sluice.", deviceId=ids),
        tool("winch", "Run the winch.", ["mode"], mode={"enum": ["Haul", "Veer", "Off"]}),
    ]
    assert called(text, harbour) == calls


def test_a_value_out_of_range_is_passed_on_so_that_validation_shows_it():
    result = voiceprobe.run(text="heat the kiln to 5000", tools=WORKSHOP)
    assert [problem["kind"] for problem in result.problems] == ["out_of_range"]


def test_a_follow_up_revises_the_earlier_call(tmp_path):
    turns = [{"text": "heat the kiln to 900 on bisque"}, {"text": "make it 950"}]
    rows = write_rows(tmp_path / "rows.jsonl", [{"turns": turns, "tools": WORKSHOP}])
    (result,) = voiceprobe.evaluate(rows).results
    assert list(map(str, result.calls)) == ['set_kiln(celsius=950.0, program="bisque")']


@pytest.mark.parametrize(
    ("said", "calls"),
    [
        (["slow glaze instead"], 'set_kiln(celsius=900.0, program="slow_glaze")'),
        (["50 degrees cooler"], 'set_kiln(celsius=850.0, program="bisque")'),
        (["hotter, to 1000"], 'set_kiln(celsius=1000.0, program="bisque")'),
        (["extractor on", "make it 950"], 'set_kiln(celsius=950.0, program="bisque")'),
        (["extractor on", "turn it off"], "extractor(enabled=false)"),
        (["safe, 1234"], "open_safe(code=1234)"),
        (["we sold 12 vases"], ""),
        (["don't make it 950"], ""),
    ],
)
def test_a_follow_up_keeps_what_it_does_not_change_and_a_new_subject_nothing(tmp_path, said, calls):
    turns = [{"text": text} for text in ["heat the kiln to 900 on bisque", *said]]
    rows = write_rows(tmp_path / "rows.jsonl", [{"turns": turns, "tools": WORKSHOP}])
    (result,) = voiceprobe.evaluate(rows).results
    assert " ".join(map(str, result.calls)) == calls


def test_no_tools_means_no_call():
    assert called("heat the kiln to 900", tools=[]) == ""


@pytest.mark.parametrize("text", ["9" * 400, "٣ ² ½ kiln 1e999", "no, no, wait, and", "'#"])
def test_odd_text_is_no_failure(text):
    assert voiceprobe.run(text=f"{text} ", tools=WORKSHOP).status == "ok"


def test_talk_that_its_grammar_lets_through_is_still_no_request():
    assert called("Nothing beats a sunroof on a day like that.", tools=None) == ""


def test_an_enum_of_true_and_false_is_read_as_a_boolean():
    tools = [tool("ship", "Ship a parcel.", insured={"enum": ["True", "False"]})]
    assert called("ship it insured", tools) == 'ship(insured="True")'
