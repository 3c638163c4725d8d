"""Unions, tuples, times and free text under the `typed` rules."""

import json

import pytest

from tests.running import score
from tests.support import SHARED_DATA, require
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.expectations import Accepted, Expectation
from voiceprobe.tools_registry.schemas import argument_schemas, describe_allowed
from voiceprobe.tools_registry.scoring import Answer, compare
from voiceprobe.tools_registry.scoring.typed import values_match
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}
TIME, INSTANT, DURATION = ({**TEXT, "format": f} for f in ("time", "date-time", "duration"))


def device(kind, **members):
    members = {name: {**WHOLE, "default": default} for name, default in members.items()}
    return {"type": "object", "properties": {"kind": {"const": kind}, **members}}


DEVICES = [device("blind", level=0, tilt=0), device("lamp", level=100)]
LAMP = {"kind": "lamp"}


def assert_equality(one, other, schema, equal, name=""):
    assert values_match(one, other, schema, name) is equal
    assert values_match(other, one, schema, name) is equal


def is_right(made, wanted, parameters, rules="typed"):
    registry = Registry([Tool("f", parameters=parameters)])
    answer = Answer(str(Call("f", made)), calls=[Call("f", made)])
    return compare(rules, answer, Expectation.of_calls([Call("f", wanted)]), registry).passed


@pytest.mark.parametrize(
    "case",
    [
        "union-branch-ignored",
        "tuple-item-types",
        "same-time-other-spelling",
        "wer-of-written-numbers",
    ],
)
def test_the_reported_cases(case):
    folder = SHARED_DATA.parent / "cases" / case
    require(folder.exists(), "the shared cases")
    for record in score(open_dataset(folder), folder / "predictions.jsonl").records:
        assert record.exact_match == 1
        assert "anything" not in repr(record.problems)
        assert not record.transcript or record.word_errors.errors == 0


@pytest.mark.parametrize("keyword", ["anyOf", "oneOf"])
@pytest.mark.parametrize(
    ("one", "other", "equal"),
    [
        (LAMP, LAMP | {"level": 100}, True),
        (LAMP, LAMP | {"level": 0}, False),
        (LAMP, LAMP | {"tilt": 0}, False),
        (LAMP, {"kind": "blind"}, False),
        ({"kind": "blind"}, {"kind": "Blind", "level": "0", "tilt": 0}, True),
    ],
)
def test_a_union_goes_by_its_own_branch_wherever_it_is(keyword, one, other, equal):
    union = {keyword: DEVICES}
    assert_equality(one, other, union, equal)
    assert_equality(json.dumps(one), other, {"anyOf": [union, {"type": "null"}]}, equal)
    assert_equality([one], [other], {"items": union}, equal)
    assert_equality({"a": one}, {"a": other}, {"additionalProperties": union}, equal)
    assert is_right(one, other, union) is is_right(other, one, union) is equal


def test_a_branch_is_found_by_its_members_and_keeps_what_is_shared():
    by_time = {"properties": {"at": TIME, "snooze": {"default": 5}}, "required": ["at"]}
    by_delay = {"properties": {"after": DURATION, "snooze": {"default": 0}}, "required": ["after"]}
    schema = {"properties": {"loud": {"default": True}}, "anyOf": [by_time, by_delay]}
    assert_equality({"after": "PT1H"}, {"after": "PT60M", "snooze": 0, "loud": True}, schema, True)
    assert_equality({"after": "PT1H"}, {"after": "PT1H", "snooze": 5}, schema, False)


def test_a_problem_is_told_in_its_own_branchs_terms():
    branches = [
        {"properties": {"kind": {"const": kind}, "level": {**WHOLE, "maximum": most}}}
        for kind, most in [("blind", 100), ("lamp", 10)]
    ]
    tools = Registry([Tool("f", parameters={"properties": {"it": {"oneOf": branches}}})])
    (problem,) = validate([Call("f", {"it": LAMP | {"level": 50}})], tools)
    assert problem.message == "it.level is 50, but should be at most 10."


def test_the_answer_picks_among_the_branches_that_a_label_accepts():
    wanted = {"kind": Accepted(("blind", "lamp")), "level": 100}
    assert values_match(LAMP, wanted, {"oneOf": DEVICES})
    assert not values_match({"kind": "blind"}, wanted, {"oneOf": DEVICES})


def test_a_recursive_union_holds_at_any_depth():
    group = {"properties": {"kind": {"const": "group"}, "of": {"items": {"$ref": "#"}}}}

    def nested(leaf, depth=25):
        return {"kind": "group", "of": [nested(leaf, depth - 1)]} if depth else leaf

    schema = {"anyOf": [group, group, *DEVICES]}
    assert_equality(nested(LAMP), nested(LAMP | {"level": 100}), schema, True)
    assert_equality(nested(LAMP), nested(LAMP | {"level": 0}), schema, False)


@pytest.mark.parametrize("keyword", ["prefixItems", "items"])
def test_a_tuple_keeps_its_items_types(keyword):
    pair = {"type": "array", keyword: [WHOLE, TEXT], "uniqueItems": True}
    assert_equality(["07", "a"], [7, "A"], pair, True)
    assert_equality([7, "07"], [7, 7], pair, False)
    assert_equality([7, "a"], ["a", 7], pair, False)
    tool = Tool("f", parameters={"properties": {"pair": pair}})
    (problem,) = validate([Call("f", {"pair": ["7", "a"]})], Registry([tool]))
    assert problem.message == 'pair[0] is "7", but should be a whole number.'
    words = describe_allowed(argument_schemas(tool)["pair"])
    assert words == "a list, in order: any whole number; any text"


@pytest.mark.parametrize(
    ("one", "other", "schema", "equal"),
    [
        ("9:00 AM", "09:00 AM", TEXT, True),
        ("7:30 p.m.", "19:30:00", {}, True),
        ("seven thirty pm", "19:30", TEXT, True),
        ("12am", "00:00", TIME, True),
        ("noon", "12 PM", TIME, True),
        ("7:00", "19:00", TIME, False),
        ("7:00", "7:00 PM", TEXT, False),
        ("12:00 AM", "12:00", TIME, False),
        ("07:30:01", "07:30", TIME, False),
        ("07:30Z", "08:30:00+01:00", TIME, True),
        ("07:30Z", "07:30", TIME, False),
        ("7:00-9:00", "7:00-09:00", TEXT, False),
        ("09:00-10:00", "10:00-09:00", TEXT, False),
        ("2025-03-05T09:00:00Z", "2025-03-05 10:00+01:00", INSTANT, True),
        ("2025-03-05T23:30:00.000-05:00", "20250306T043000Z", TEXT, True),
        ("2025-03-05T09:00:00Z", "2025-03-05T09:00:00+01:00", INSTANT, False),
        ("2025-03-05T09:00:00Z", "2025-03-05T09:00:00", INSTANT, False),
        ("2025-03-05", "2025-03-05T00:00", TEXT, False),
        ("2025-03-05", "March 5th, 2025", TEXT, True),
        ("2025-03-05", "2025-05-03", TEXT, False),
        ("2025-03-05", "03/05/2025", TEXT, False),
        ("2025-02-30", "2025-03-02", TEXT, False),
        ("PT90M", "PT1H30M", DURATION, True),
        ("PT1.5H", "01:30:00", DURATION, True),
        ("P1W", "P7D", DURATION, True),
        ("P1Y", "P12M", DURATION, True),
        ("P1M", "P30D", DURATION, False),
        ("P1M", "PT1M", DURATION, False),
        ("-PT5M", "PT5M", DURATION, False),
        ("1:30", "01:30:00", DURATION, False),
        ("1 hour and 30 minutes", "90 min", TEXT, True),
        ("an hour and a half", "1h30m", TEXT, True),
        ("half an hour", "PT30M", TEXT, True),
        ("10 minutes", "10 seconds", TEXT, False),
        ("60m", "1h", {**TEXT, "pattern": "^[0-9]+[smh]$"}, True),
        ("7:30 pm", "19:30", {**TEXT, "pattern": r"^\d\d:\d\d$"}, False),
        ("PT60M", "PT1H", {"enum": ["PT60M", "PT1H"]}, False),
        ("7:30", "07:30", {"anyOf": [WHOLE, TIME]}, True),
    ],
)
def test_times_go_by_value(one, other, schema, equal):
    assert_equality(one, other, schema, equal)


@pytest.mark.parametrize(
    ("one", "other", "equal"),
    [
        ("Put the oven on.", "put the oven on", True),
        ("Hi, Ann!  I\u2019m late…", "hi ann i'm late", True),
        ('"Call Mum"', "call mum", True),
        ("back in 10 minutes", "Back in ten minutes.", True),
        ("a 10-minute walk", "a ten minute walk", True),
        ("meet at 7:30", "meet at seven thirty", True),
        ("owe $1,200", "owe twelve hundred dollars", True),
        ("the 3rd door", "the third door", True),
        ("it is -5", "it is minus five", True),
        ("Mail ann@x.org.", "mail ann@x.org", True),
        ("-5", "5", False),
        ("it is -5", "it is five", False),
        ("1.5", "15", False),
        ("1,5", "15", False),
        ("one, two", "12", False),
        ("rooms 1-5", "rooms 1, 5", False),
        ("rooms 1-5", "rooms 15", False),
        ("at 10-15", "at 10:15", False),
        ("5 km", "5 mi", False),
        ("5 m", "5 min", False),
        ("5 lb", "£5", False),
        ("50%", "50", False),
        ("007", "7", False),
        ("555-0123", "5550123", False),
        ("+44 20", "44 20", False),
        ("AB-12", "AB12", False),
        ("C#", "C", False),
        ("2+2", "2*2", False),
        ("milk (skimmed)", "milk", False),
        ("well", "we'll", False),
        ("ann.lee@x.org", "annlee@x.org", False),
        ("one@x.org", "1@x.org", False),
        ("see x.org/two", "see x.org/2", False),
        ("https://x.org/a?", "https://x.org/a", False),
        (".env", "env", False),
        ("?", "!", False),
    ],
)
def test_free_text(one, other, equal):
    assert_equality(one, other, TEXT, equal)


@pytest.mark.parametrize(
    ("name", "schema", "equal"),
    [
        ("message", TEXT, True),
        ("email_body", TEXT, True),
        ("order_id", TEXT, False),
        ("promoCode", TEXT, False),
        ("phone_number", TEXT, False),
        ("password", TEXT, False),
        ("file_name", TEXT, False),
        ("", {**TEXT, "pattern": ".*"}, False),
        ("", {**TEXT, "format": "uri"}, False),
        ("", {"enum": ["ten", "twenty"]}, False),
        ("", WHOLE, False),
    ],
)
def test_what_is_not_free_text(name, schema, equal):
    assert_equality("ten", "10", schema, equal, name)
    assert_equality(["ten"], ["ten!"], {"items": schema}, equal, name)


@pytest.mark.parametrize("rules", ["audio2tool", "bfcl", "acebench", "arena", "picovoice"])
def test_the_publishers_rules_gain_none_of_this(rules):
    parameters = {"properties": {"a": TEXT}}
    for made, wanted in ("ten minutes", "10 minutes"), ("PT1H", "PT60M"):
        assert is_right({"a": made}, {"a": wanted}, parameters)
        assert not is_right({"a": made}, {"a": wanted}, parameters, rules)
