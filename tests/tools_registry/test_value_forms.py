"""Labels that describe a value: contains, pattern, about, any_order and date."""

import json
from datetime import date

import pytest

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.relative_dates import read_date
from voiceprobe.tools_registry.scoring import RULE_SETS, Answer, Reason, compare
from voiceprobe.tools_registry.tools import Call

TOOLS = registry_from_data(
    [{"name": "f", "parameters": {"type": "object", "properties": {"x": {}}}}], "tools"
)
THURSDAY = "2026-03-05 14:30"
CASES = [
    (
        """contains("I'm not coming")""",
        ["I am not coming", "Sorry, I\u2019m NOT coming tonight!", "im not coming😀"],
        ["I am coming", "I'm coming, not", "", None],
    ),
    (
        'contains("coming")',
        ["No, I am coming", "No, coming now", "(coming)"],
        ["I'm not coming", "I won't be coming", "homecoming", "no longer coming"],
    ),
    (
        'contains("coming")',
        ["I think I'm coming", "No doubt I'm coming", "I don't want to but I'm coming"],
        ["I don't think I'm coming", "I doubt we'll be coming", "not sure that I'm coming"],
    ),
    ('contains("I am coming")', ["I'm sure I'm coming"], ["I don't think I'm coming"]),
    ('contains("Sam", "keys")', ["I don't think Sam has the keys"], ["not Sam, keys"]),
    ('contains("can make it")', ["I can make it"], ["I can't make it", "I cannot make it"]),
    ('contains("milk")', ["Don't forget the milk", ["eggs", "oat milk"]], ["no milk", "milky"]),
    (
        'contains("late", "10 minutes")',
        ["ten minutes late", "Late by 10 min."],
        ["late", "110 minutes late", "later, in 10 minutes"],
    ),
    ('contains("Sam")', ["at Sam's"], ["Samantha", "sam@example.org"]),
    ('contains("迟到")', ["我会迟到十分钟"], ["我不迟到"]),
    ('contains("Größe")', ["die GRÖSSE"], ["Größen"]),
    (r'pattern("AB-\d{2}\b")', ["AB-12", " ab-12"], ["AB-123", "xAB-12", ["AB-12"]]),
    (r'pattern(r"\d+|none")', [42, "None"], ["42 none", True]),
    ("about(20, within=0.1)", [20, 20.1, "19.9"], [20.11, True, "warm", None]),
    ('about(-200, "5%")', [-190, -210], [200, -189]),
    ('any_order("a", "b", "b")', [["B", "a", "b"]], [["a", "b"], ["a", "a", "b"], "a"]),
    ('any_order([contains("milk"), "oat milk"])', [["oat milk", "soy milk"]], [["oat milk", "x"]]),
    (
        '{"at": [date("tomorrow")], "n": about(3, 1)}',
        [{"at": ["2026-03-06"], "n": 4}],
        [{"at": ["2026-03-05"], "n": 4}, {"n": 3}],
    ),
    (
        "date(tomorrow)",
        ["2026-03-06", "March 6, 2026", "2026-03-06T23:00:00+01:00"],
        ["2026-03-05", "tomorrow", "46087", "2026-03-06 to 2026-03-09", 6],
    ),
    (
        'date("next Friday at 9:30 pm")',
        ["2026-03-06T21:30", "2026-03-06T21:30:00-05:00", "6 March 2026 at 9:30 PM"],
        ["2026-03-06", "2026-03-06T09:30", "2026-03-13T21:30"],
    ),
]


def label(value, row_date=THURSDAY):
    return Expectation.from_text(f"f(x={value})", TOOLS).on_date(row_date)


def passes(made, expected, rules="typed"):
    call = Call("f", {"x": made})
    return compare(rules, Answer(str(call), calls=[call]), expected, TOOLS).passed


@pytest.mark.parametrize(("value", "right", "wrong"), CASES)
def test_a_form_takes_the_right_values_and_no_others(value, right, wrong):
    expected = label(value)
    assert [made for made in right + wrong if passes(made, expected)] == right


@pytest.mark.parametrize("value", [case[0] for case in CASES])
def test_a_form_survives_being_stored_and_being_edited(value):
    expected = label(value)
    assert Expectation.from_dict(json.loads(json.dumps(expected.to_dict())), "run") == expected
    assert Expectation.from_text(str(expected)) == expected
    example = expected.calls[0].example().arguments
    assert passes(example["x"], expected) if example else value.startswith("pattern")


@pytest.mark.parametrize("rules", sorted(RULE_SETS.keys() - {"when2call"}))
def test_every_rule_set_that_scores_arguments_honours_forms(rules):
    for value, right, wrong in [
        ("about(20, 1)", 21, 25),
        ('contains("coming")', "coming soon", "not coming"),
        ('date("+3 days")', "2026-03-08", "2026-03-09"),
    ]:
        assert passes(right, label(value), rules) and not passes(wrong, label(value), rules)


@pytest.mark.parametrize(
    ("phrase", "wanted"),
    [
        ("Today", "2026-03-05"),
        ("the day after tomorrow", "2026-03-07"),
        ("-2 days", "2026-03-03"),
        ("in two weeks", "2026-03-19"),
        ("a month ago", "2026-02-05"),
        ("Thursday", "2026-03-12"),
        ("this Thursday", "2026-03-05"),
        ("last Thursday", "2026-02-26"),
        ("last Wed", "2026-03-04"),
        ("Friday next week", "2026-03-13"),
        ("7am tomorrow", "2026-03-06T07:00:00"),
        ("+3 days 12:15 am", "2026-03-08T00:15:00"),
        ("Saturday at noon", "2026-03-07T12:00:00"),
        ("in 90 minutes", "2026-03-05T16:00:00"),
    ],
)
def test_relative_dates(phrase, wanted):
    assert label(f'date("{phrase}")').calls[0].example().arguments == {"x": wanted}


def test_a_row_with_a_zone_compares_instants():
    expected = label('date("tomorrow 0:30")', "2026-03-05T14:30+01:00")
    assert passes("2026-03-05T23:30Z", expected) and not passes("2026-03-06T00:30Z", expected)
    assert passes("2026-03-05T23:30Z", label("date(tomorrow)", "2026-03-05T14:30+01:00"))


def test_without_a_date_nothing_is_counted_from_today():
    assert not passes(date.today().isoformat(), label("date(today)", None))
    assert passes("2020-01-02", label('date("tomorrow", from="2020-01-01")', None))
    assert passes("2026-03-06", label('date("tomorrow", from="2020-01-01")'))


@pytest.mark.parametrize(
    "text",
    ["2026/3/5", "Thursday, March 5th, 2026", "5-Mar-26", "05.03.2026", "46086", "2026年3月5日"],
)
def test_dates_as_people_write_them(text):
    assert read_date(text) == date(2026, 3, 5)


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ('contians("a")', "Write contains"),
        ('regex("a")', "Write pattern"),
        ("contains()", "one or more phrases"),
        ('pattern("(a")', "regular expression"),
        ('pattern("(a{9999}){9999}")', "repeats too often"),
        ("about(21)", "within"),
        ("about(21, witin=1)", 'takes no "witin"'),
        ("about(21, -1)", "within"),
        ("date(tomorow)", "a day such as"),
        ('date("tomorrow 25:00")', "a day such as"),
        ('date("tomorrow", from="3/5/2026")', '"from" as a date'),
        ('{"$accept": {"contain": "a"}}', 'did you mean "contains"'),
        ('{"$accept": {"any_order": "a"}}', "needs a list"),
        ("any_order([" * 500, "nested"),
    ],
    ids=lambda text: text[:30],
)
def test_a_slip_is_named(value, message):
    with pytest.raises(VoiceprobeError, match=message):
        label(value)


@pytest.mark.parametrize(
    "value", [{"$contains": "a"}, {"date": "tomorrow"}, 'contains("a")', {"$accept": {"about": 1}}]
)
def test_a_value_that_looks_like_a_form_stays_itself(value):
    expected = Expectation.of_calls([Call("f", {"x": value})])
    assert Expectation.from_dict(expected.to_dict(), "run") == expected
    assert Expectation.from_text(expected.to_text()) == expected
    assert passes(value, expected) and not passes("a", expected)


def test_editing_keeps_what_words_cannot_say():
    expected = label('{"$accept": [3, about(9, 1)], "omissible": true}')
    assert Expectation.from_text(expected.to_text()) == expected


def test_a_form_may_be_given_by_position():
    assert Expectation.from_text('f(contains("a"))', TOOLS) == label('contains("a")')


def test_a_runaway_pattern_fails_the_row_and_says_why(monkeypatch):
    monkeypatch.setattr("voiceprobe.tools_registry.schema_checks._MAX_MATCH_S", 0.02)
    answer = Answer(calls=[Call("f", {"x": "a" * 80 + "!"})])
    result = compare("typed", answer, label('pattern("(a|aa)+")'), TOOLS)
    assert (result.exact_match, result.reason) == (0, Reason.SLOW_PATTERN)
