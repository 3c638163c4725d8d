import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.benchmarks.parser import UNITS, repeated
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES
from voiceprobe.tools_registry.parsing import Parsed, parse_output
from voiceprobe.tools_registry.tools import Call

FAN = Call("setFan", {"level": 3})
DOOR = Call("door")
FAN_JSON = '{"name": "setFan", "arguments": {"level": 3}}'
DOOR_JSON = '{"name": "door", "arguments": {}}'


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("a=1, b=Driver", {"a": 1, "b": "Driver"}),
        ("a=Rear Left, b=-2.5", {"a": "Rear Left", "b": -2.5}),
        ("a=06:30, b=#0000FF, c=0042", {"a": "06:30", "b": "#0000FF", "c": "0042"}),
        ("a=0,0,100, b=hello, you", {"a": "0,0,100", "b": "hello, you"}),
        ("a='Gym (early), ok', b=\"Mum's\"", {"a": "Gym (early), ok", "b": "Mum's"}),
        ("a='Mum's call', b=Dad's (old) car", {"a": "Mum's call", "b": "Dad's (old) car"}),
        ("a=\u201cWake up\u201d, b=''", {"a": "Wake up", "b": ""}),
        ("a=[Mon, 'Tue'], b=(1, 2,)", {"a": ["Mon", "Tue"], "b": [1, 2]}),
        ("a={'x': [True, null], y: On}", {"a": {"x": [True, None], "y": "On"}}),
        ("\n  a=1,\n  b=None,\n", {"a": 1, "b": None}),
        ("a=1 b='x' c=false", {"a": 1, "b": "x", "c": False}),
        ("a: 1, b: Rear Left", {"a": 1, "b": "Rear Left"}),
        ('{"a": 1}', {"a": 1}),
        ("a=NaN, b=1e999", {"a": "NaN", "b": "1e999"}),
        ('a="\\ud83d\\ude00\\n", b="\\ud83d"', {"a": "\U0001f600\n", "b": "\ufffd"}),
        ("a=len('abc')", {"a": "len('abc')"}),
        ('a="</think> ``` <|im_end|>"', {"a": "</think> ``` <|im_end|>"}),
    ],
)
def test_arguments(text, arguments):
    parsed = parse_output(f"setThing({text})")
    assert parsed == Parsed((Call("setThing", arguments),))
    assert json.dumps(parsed.calls[0].arguments) == json.dumps(arguments)


@pytest.mark.parametrize(
    "raw",
    [
        "setFan(3)",
        "setFan (level=3)",
        "`setFan(level=3)`.",
        "print(setFan(level=3))",
        "```python\nsetFan(level=3)\n```",
        FAN_JSON,
        f"```json\n[{FAN_JSON}]\n```",
        "{'name': 'setFan', 'parameters': {'level': 3,}}",
        '{"tool": "setFan", "args": {"level": 3}}',
        '{"type": "tool_use", "id": "1", "name": "setFan", "input": {"level": 3}}',
        '{"name": "setFan", "level": 3}',
        '{"setFan": {"level": 3}}',
        '{"tool_calls": [{"function": {"name": "setFan", "arguments": "{\\"level\\": 3}"}}]}',
        f"<tool_call>\n{FAN_JSON}\n</tool_call><|im_end|>",
        f"<tool_call>{FAN_JSON}",
        "<tool_call>setFan(level=3)</tool_call>",
        f"[TOOL_CALLS] [{FAN_JSON}]</s>",
        '[TOOL_CALLS]setFan[ARGS]{"level": 3}',
        f"<|python_tag|>{FAN_JSON}<|eom_id|>",
        "<|tool_call>call:setFan{level:3}<tool_call|><turn|>",
        "<|channel>thought\ndoor()?<channel|><|tool_call>call:setFan{level:3}<tool_call|>",
        '<function=setFan>{"level": 3}</function>',
        "<tool_call><function=setFan>\n<parameter=level>\n3\n</parameter></function></tool_call>",
        "<think>door() or not</think>\nsetFan(level=3)",
        'Perhaps door(a="oops</think>setFan(level=3)',
        f"<think>never closed, door()\n<tool_call>{FAN_JSON}</tool_call>",
        "setFan(level=3)<|im_end|>\n<|im_start|>user\ndoor()",
    ],
)
def test_forms_of_one_call(raw, registry):
    assert parse_output(raw, registry=registry) == Parsed((FAN,))


@pytest.mark.parametrize(
    "raw",
    [
        "setFan(level=3) door()",
        "setFan(level=3); door()",
        "setFan(level=3) and then door()",
        "[setFan(level=3), door()]",
        "1. setFan(level=3)\n2. door()",
        f"[{FAN_JSON}, {DOOR_JSON}]",
        f"{FAN_JSON}\n{DOOR_JSON}",
        f"<tool_call>{FAN_JSON}</tool_call>\n<tool_call>{DOOR_JSON}</tool_call>",
    ],
)
def test_several_calls(raw):
    assert parse_output(raw) == Parsed((FAN, DOOR))


def test_gemma_strings_are_verbatim():
    raw = '<|tool_call>call:say{text:<|"|>a, "b" {c}<|"|>,to:[<|"|>Al<|"|>]}<tool_call|>'
    assert parse_output(raw).calls == (Call("say", {"text": 'a, "b" {c}', "to": ["Al"]}),)


@pytest.mark.parametrize(
    ("raw", "reply"),
    [
        ("Not door(), I think.\n\nsetFan(level=3)", "Not door(), I think."),
        ("door()\nNo.\nFinal answer: setFan(level=3)", "door()\nNo.\nFinal answer:"),
        (f"door()\n<tool_call>{FAN_JSON}</tool_call>", "door()"),
        ("The fan (as asked): setFan(level=3)", "The fan (as asked):"),
        ("I will call setFan(level=3) now.", "I will call now."),
        ("Sure.\n```\nsetFan(level=3)\n```\nDone.", "Sure. Done."),
        ("\u6211\u5c06\u8c03\u7528setFan(level=3)", "\u6211\u5c06\u8c03\u7528"),
    ],
)
def test_the_answer_is_told_from_the_prose(raw, reply, registry):
    assert parse_output(raw, registry=registry) == Parsed((FAN,), reply)


def test_calls_that_are_all_inside_sentences_all_count():
    raw = "I will call setFan(level=3) first.\nThen door()"
    assert parse_output(raw).calls == (FAN, DOOR)


@pytest.mark.parametrize(
    "raw",
    [
        "",
        "I turned up the fan (as asked).",
        "Which door(s) do you mean?",
        "Door(s)",
        "The door (front) is open, at a level (x=3) of note(see: below).",
        'Your contact is {"name": "Ann", "age": 3}.',
        "Use {curly: brackets or [square ones.",
    ],
)
def test_prose_is_no_call(raw, registry):
    assert parse_output(raw, registry=registry) == Parsed(reply=raw)


@pytest.mark.parametrize("raw", ["[]", "[TOOL_CALLS][]", "<think>No need.</think>", "<|im_end|>"])
def test_empty_answers(raw):
    assert parse_output(raw) == Parsed()


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        ("setFan(level=3", "cut off"),
        ("setFan(", "cut off"),
        ("door() setAlarm(label='Wake", "cut off"),
        ("[door(), setF", "cut off"),
        (FAN_JSON[:-1], "cut off"),
        ("<think>The user wants setFan(level=3)", "cut off in its reasoning"),
        ('{"name": "setFan", "arguments": {"level": }}', "expected a value"),
        ('{"name": "setFan" "arguments": {}}', 'expected ","'),
        ('{"name": "setFan", "arguments": {"level": NaN}}', "not a JSON value"),
        ('{"name": "setFan", "arguments": [3]}', "should be an object"),
        ("setFan(level=1, level=2)", "two different values"),
        ("<tool_call>turn it up</tool_call>", "no call can be read"),
        ('<tool_call>{"arguments": {"level": 3}}</tool_call>', "no call can be read"),
        ("setFan(level=" + "[" * 65 + "]" * 65 + ")", "64 levels"),
        pytest.param("\u00e9" * (MAX_TEXT_BYTES // 2 + 1), "1 MB", id="too long"),
    ],
)
def test_unreadable_attempts(raw, cause, registry):
    parsed = parse_output(raw, registry=registry)
    assert cause in parsed.error
    assert parsed.calls == ()


def test_positional_arguments_follow_the_schema(registry):
    assert parse_output("setZone(Rear Left, 21, 5)", registry=registry).calls == (
        Call("setZone", {"zone": "Rear Left", "temperature": 21, "arg3": 5}),
    )
    assert parse_output("setFann(3)").calls == (Call("setFann", {"arg1": 3}),)


def test_dotted_names_are_kept_whole(registry):
    assert parse_output("car.setFan(level=3)", registry=registry).calls[0].name == "car.setFan"


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ({"arguments": '{"level": 3}'}, {"level": 3}),
        ({"arguments": {"level": 3}}, {"level": 3}),
        ({"arguments": None}, {}),
        ({"arguments": ""}, {}),
        ({}, {}),
    ],
)
def test_native_calls_win_over_text(function, arguments):
    native = [{"id": "1", "type": "function", "function": {"name": "setFan", **function}}]
    assert parse_output("On it. door()", native) == Parsed((Call("setFan", arguments),), "On it.")


@pytest.mark.parametrize(
    "entry",
    [
        {"function": {"name": "setFan", "arguments": '{"level": 3'}},
        {"function": {"name": "setFan", "arguments": {"level": float("nan")}}},
        {"function": {"arguments": {"level": 3}}},
        {"function": None},
        "setFan",
    ],
)
def test_broken_native_calls(entry):
    assert parse_output("", [entry]).error.startswith("A native tool call cannot be read")


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
NAMES = st.sampled_from(["f", "a.b", "get-x", "print", "call", "two words", "\u5f00\u95e8"])
CALLS = st.builds(Call, NAMES, st.dictionaries(st.text(), JSON_VALUES, max_size=3))


@given(st.lists(CALLS, max_size=3))
@settings(deadline=None, database=None, derandomize=True)
def test_printed_calls_are_read_back(calls):
    assert parse_output(" ".join(map(str, calls))) == Parsed(tuple(calls))


FRAGMENTS = [*"()[]{}'\",:=\\ \n1\ud800", "setFan", "level", '"name"', "<think>", "</think>"]
FRAGMENTS += ["<tool_call>", "</tool_call>", "call:", '<|"|>', "<function=f>", "<parameter=a>"]


@given(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join))
@settings(deadline=None, database=None, derandomize=True, max_examples=300)
def test_any_text_gives_a_result_that_can_be_saved(raw):
    parsed = parse_output(raw)
    saved = [[call.to_dict() for call in parsed.calls], parsed.reply, parsed.error]
    assert json.loads(json.dumps(saved, ensure_ascii=False, allow_nan=False).encode()) == saved
    assert not (parsed.calls and parsed.error)


@pytest.mark.parametrize("unit", UNITS)
@pytest.mark.parametrize("length", [16_000, pytest.param(160_000, marks=pytest.mark.acceptance)])
def test_endless_repeats_give_no_call_but_a_whole_one(unit, length):
    assert {call.name for call in parse_output(repeated(unit, length)).calls} <= {"f"}


def test_a_real_models_outputs(shared_data):
    (path,) = (shared_data / "speechfceval" / "result").rglob("*.json")
    for line in path.read_text(encoding="utf-8").splitlines():
        raw = json.loads(line)["predict"]
        blocks = [part.partition("</tool_call>")[0] for part in raw.split("<tool_call>")[1:]]
        try:
            wanted = [json.loads(block) for block in blocks]
        except ValueError:
            continue
        assert [call.to_dict() for call in parse_output(raw).calls] == wanted


@pytest.mark.parametrize(
    ("words", "counts"),
    [
        ("And also", True),
        ("After that,", True),
        ("I will then call", True),
        ("You could also use", False),
        ("I did not need", False),
    ],
)
def test_a_call_that_words_add_to_the_answer_counts(words, counts):
    calls = parse_output(f"setFan(level=3)\n{words} unlockDoor()").calls
    assert [call.name for call in calls] == ["setFan", "unlockDoor"][: 1 + counts]
