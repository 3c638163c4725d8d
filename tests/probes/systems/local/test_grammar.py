"""Seeded random walks through the grammar: whatever it allows must parse and be valid."""

import numpy as np
import pytest
import torch

from tests.probes.systems.local.support import SMOL
from tests.support import tool
from tests.tiny_checkpoints import byte_fallback_tokenizer, byte_tokenizer, tekken_tokenizer
from voiceprobe.probes.runtime.downloads import fetch_checkpoint
from voiceprobe.probes.systems.chat.model import CALL_FORMS, MARKERS, Constraint
from voiceprobe.probes.systems.local.constraining import ConstrainedLogits
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate

STYLES = ["call", "tagged"]
TEXT = {"type": "string"}
LEVEL = {"type": "integer", "minimum": 1, "maximum": 5}
POINT = {"type": "object", "properties": {"x": LEVEL, "y": LEVEL}, "required": ["x"]}
NODE = {
    "type": "object",
    "properties": {"value": LEVEL, "next": {"$ref": "#/$defs/node"}},
    "required": ["value"],
}
ODD_VALUES = {
    "text": TEXT,
    "short": {"type": "string", "minLength": 2, "maxLength": 4},
    "long": {"type": "string", "minLength": 210},
    "unanchored": {"type": "string", "pattern": "[a-c]{2}"},
    "date": {"type": "string", "format": "date"},
    "mixed_enum": {"enum": ['a "b"', "é\n", 1, 12, None, [1], "f(x=1)"]},
    "const": {"const": {"a": 1}},
    "number": {"type": "number"},
    "open_range": {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1},
    "negative": {"type": "integer", "maximum": -3},
    "steps": {"type": "number", "multipleOf": 0.5, "minimum": 0, "maximum": 9},
    "types": {"type": ["integer", "boolean", "null"]},
    "either": {"anyOf": [LEVEL, POINT, {"type": "null"}]},
    "one_of": {"oneOf": [{"const": "max"}, LEVEL]},
    "both": {"allOf": [POINT, {"required": ["y"]}]},
    "points": {"type": "array", "items": {"$ref": "#/$defs/point"}, "minItems": 1},
    "pair": {"type": "array", "prefixItems": [LEVEL, {"type": "boolean"}], "items": False},
    "old_pair": {"type": "array", "items": [LEVEL, POINT], "additionalItems": False},
    "headed": {"type": "array", "prefixItems": [POINT], "items": LEVEL, "minItems": 2},
    "recursive": {"$ref": "#/$defs/node"},
    "map": {"type": "object", "additionalProperties": LEVEL},
    "free_object": {"type": "object"},
    "anything": {},
}
FAN = Registry([Tool(**tool("setFan", required=["level"], zone=TEXT, level=LEVEL, on=LEVEL))])


@pytest.fixture(scope="module")
def smol():
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(fetch_checkpoint(SMOL))


@pytest.fixture(scope="module")
def byte():
    return byte_tokenizer()


@pytest.fixture(scope="module")
def marked():
    """Every family's markers are special tokens to it."""
    tokenizer = byte_tokenizer()
    tokenizer.add_tokens(list(MARKERS), special_tokens=True)
    return tokenizer


def taking(schema):
    parameters = tool("", required=["value"], value=schema)["parameters"]
    return Registry([Tool("put", "", parameters | {"$defs": {"point": POINT, "node": NODE}})])


def walk(tokenizer, constraint, seed, max_tokens=256, favours="", device="cpu"):
    """The text and notes of a reply from random scores, with more of them than there are tokens."""
    random, end = np.random.default_rng(seed), tokenizer.eos_token_id
    processor = ConstrainedLogits(constraint, tokenizer, [end], max_tokens)
    favoured = [tokenizer.encode(mark, add_special_tokens=False)[-1] for mark in favours]
    tokens = [0]
    for _ in range(max_tokens):
        scores = torch.from_numpy(random.random((1, len(tokenizer) + 77), np.float32))
        scores[0, favoured] += 1
        token = int(processor(torch.tensor([tokens]), scores.to(device)).argmax())
        if token == end:
            return tokenizer.decode(tokens[1:]), processor.notes
        tokens.append(token)
    pytest.fail(f"Cut off: {tokenizer.decode(tokens[1:])}")


def valid_calls(text, tools):
    parsed = parse_output(text, registry=tools)
    assert parsed.error is None, text
    assert validate(parsed.calls, tools) == (), text
    assert 1 <= len(parsed.calls) <= 5, text
    assert parsed.reply == "", text
    return parsed.calls


def allows(tokenizer, constraint, text):
    end = tokenizer.eos_token_id
    processor = ConstrainedLogits(constraint, tokenizer, [end], 10_000)
    tokens = [0]
    for token in [*tokenizer.encode(text), end]:
        if processor(torch.tensor([tokens]), torch.zeros(1, len(tokenizer)))[0, token] < 0:
            return False
        tokens.append(token)
    return True


@pytest.mark.parametrize(
    ("round_", "step"),
    [(0, 9), *(pytest.param(n, 1, marks=pytest.mark.acceptance) for n in (0, 1))],
)
def test_every_bundled_tool_gets_only_valid_calls(smol, round_, step):
    for seed, each in list(enumerate(bundled_registry()))[::step]:
        tools = Registry([each])
        text, notes = walk(smol, Constraint(tools, STYLES[(seed + round_) % 2], True), seed, 100)
        assert valid_calls(text, tools)
        assert not any("schema" in note for note in notes)


@pytest.mark.parametrize("style", STYLES)
def test_all_the_bundled_tools_at_once(smol, style):
    tools = bundled_registry()
    walks = [walk(smol, Constraint(tools, style, True), seed)[0] for seed in range(6)]
    assert len({call.name for text in walks for call in valid_calls(text, tools)}) > 4


@pytest.mark.parametrize(("pattern", "length"), [("^[0-9]+[smh]$", 33), ("^[0-9]{40}$", 40)])
def test_digits_in_a_pattern_do_not_run_on(byte, pattern, length):
    tools = taking({"type": "string", "pattern": pattern})
    text, _ = walk(byte, Constraint(tools, "call", True), 0, 400, favours="0")
    assert len(valid_calls(text, tools)[0].arguments["value"]) == length


@pytest.mark.parametrize("name", ODD_VALUES)
@pytest.mark.parametrize(
    "seeds", [(0, 3), pytest.param((1, 2, 4, 5), marks=pytest.mark.acceptance)]
)
def test_odd_schemas_get_only_valid_calls(smol, byte, name, seeds):
    tools = taking(ODD_VALUES[name])
    for seed in seeds:
        constraint = Constraint(tools, STYLES[seed % 2], True)
        text, notes = walk(smol if seed < 2 else byte, constraint, seed, 4000 if seed > 1 else 256)
        assert valid_calls(text, tools)
        assert not any("schema" in note for note in notes), notes


@pytest.mark.parametrize("name", ["light.on", "turn on", 'say "hi"', "灯", "2fa", "NO_CALL_me"])
def test_odd_names_are_written_as_a_call_writes_them(byte, name):
    arguments = {"a b": 1, "x-y": 2, "é=\\": 3}
    tools = Registry([Tool(**tool(name, required=["a b"], **dict.fromkeys(arguments, LEVEL)))])
    assert allows(byte, Constraint(tools), str(Call(name, arguments)))
    for seed, style in enumerate(STYLES * 2):
        text, _ = walk(byte, Constraint(tools, style, True), seed, 400)
        assert valid_calls(text, tools)[0].name == name


@pytest.mark.parametrize(
    ("text", "is_allowed"),
    [
        ("setFan(level=3)", True),
        ('setFan(on=1, level=3, zone="Rear")', True),
        ("\n".join(["setFan(level=3)"] * 5), True),
        ("NO_CALL", True),
        ("ASK: Which level?", True),
        ("\n".join(["setFan(level=3)"] * 6), False),
        ("setFan(on=1)", False),
        ("setFan(level=3, level=3)", False),
        ("setFan(level=6)", False),
        ("setFan(level=3, speed=1)", False),
        ("setFan(level=3)\nNO_CALL", False),
        ("ASK: setFan(level=3)?", False),
        ("ASK: Which\nlevel?", False),
        ("", False),
    ],
)
def test_what_may_be_said(byte, text, is_allowed):
    assert allows(byte, Constraint(FAN), text) == is_allowed
    is_call = text.startswith("setFan")
    assert allows(byte, Constraint(FAN, forces_call=True), text) == (is_allowed and is_call)


def test_tags_are_the_models_own_tokens_where_it_has_them(byte):
    block = '<tool_call>\n{"name": "setFan", "arguments": {"level": 3}}\n</tool_call>'
    assert len(byte.encode("<tool_call>")) == 1
    assert allows(byte, Constraint(FAN, "tagged"), f"{block}\n{block}")


@pytest.mark.parametrize("style", CALL_FORMS)
def test_each_form_is_allowed_and_read_as_it_is_written(smol, marked, style):
    form = CALL_FORMS[style]
    calls = (Call("setFan", {"zone": "a, b}", "level": 3}), Call("setFan", {"level": 1}))
    for tokenizer in smol, marked:
        assert allows(tokenizer, Constraint(FAN, style), form.written(calls))
        assert allows(tokenizer, Constraint(FAN, style), form.no_call)
        assert not allows(tokenizer, Constraint(FAN, style), form.written([Call("setFan")]))
    assert valid_calls(form.written(calls), FAN) == calls
    nothing = parse_output(form.no_call, registry=FAN)
    assert (nothing.calls, nothing.error) == ((), None)


@pytest.mark.parametrize("style", ["smollm2", "gemma3", "gemma4", "phi4", "granite", "mistral"])
def test_each_form_ends_in_time(smol, marked, style):
    for seed, tokenizer in enumerate([smol, marked]):
        text, _ = walk(tokenizer, Constraint(FAN, style, True), seed, 200, favours=",")
        assert valid_calls(text, FAN)


def test_a_list_gets_no_call_that_there_is_no_room_for(byte):
    tools = Registry([Tool(**tool("a" * 30))])
    text, notes = walk(byte, Constraint(tools, "gemma3", True), 0, 90, favours=",")
    assert len(valid_calls(text, tools)) == 2
    assert "ended the reply early" in notes[0]


@pytest.mark.parametrize("name", [*ODD_VALUES, "plain"])
def test_gemma_4s_values_are_valid(marked, name):
    choice = {"type": "string", "enum": ["a b", "c"]}
    members = {"a b": TEXT, "c": {"type": "array", "items": choice}, "d": LEVEL}
    plain = {"type": "object", "properties": members, "required": ["c", "a b"]}
    tools = taking(ODD_VALUES.get(name, plain))
    text, _ = walk(marked, Constraint(tools, "gemma4", True), 0, 4000, favours="}")
    assert valid_calls(text, tools)
    assert name != "plain" or '"a b":<|"|>' in text


def test_a_question_is_never_read_as_a_call(byte):
    for seed in range(12):
        text, _ = walk(byte, Constraint(FAN), seed, 900, favours="A({[<")
        parsed = parse_output(text, registry=FAN)
        assert text.startswith("ASK: ")
        assert len(text.splitlines()) == 1
        assert (parsed.calls, parsed.error) == ((), None)


@pytest.mark.parametrize(
    ("schema", "favours", "max_length"),
    [
        (TEXT, "a", 202),
        ({"type": "number"}, "9.", 25),
        ({"type": "array", "items": LEVEL}, ",", 24),
    ],
)
def test_a_model_cannot_run_on(byte, schema, favours, max_length):
    tools = taking(schema)
    text, _ = walk(byte, Constraint(tools, forces_call=True), 0, 2000, favours)
    assert valid_calls(text, tools)
    assert len(text.splitlines()[0]) <= len("put(value=)") + max_length


def test_a_reply_is_finished_before_the_tokens_run_out(byte, device):
    tools = taking(TEXT)
    text, notes = walk(byte, Constraint(tools, forces_call=True), 0, 60, "a\n", device)
    assert len(valid_calls(text, tools)) == 1
    assert "ended the reply early" in notes[0]


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"type": "array", "items": LEVEL, "uniqueItems": True}, "uniqueItems"),
        (LEVEL | {"not": {"const": 3}}, "not"),
        ({"type": "string", "pattern": "^(?=a)a+$"}, "regex"),
        ({"$ref": "other.json"}, "$ref"),
    ],
)
def test_a_rule_that_cannot_be_enforced_gives_a_note(byte, schema, cause):
    text, notes = walk(byte, Constraint(taking(schema), forces_call=True), 0)
    assert parse_output(text).calls[0].name == "put"
    assert "put's argument value" in notes[0]
    assert cause in notes[0]


def test_a_rule_across_arguments_gives_a_note(byte):
    parameters = tool("", a=LEVEL, b=LEVEL)["parameters"] | {"dependentRequired": {"a": ["b"]}}
    _, notes = walk(byte, Constraint(Registry([Tool("put", "", parameters)])), 0)
    assert "dependentRequired" in notes[0]


def test_a_tool_with_very_many_arguments(byte):
    names = [f"a{index}" for index in range(70)]
    tools = Registry([Tool(**tool("put", required=names[:66], **dict.fromkeys(names, LEVEL)))])
    text, notes = walk(byte, Constraint(tools, forces_call=True), 0, 3000)
    assert valid_calls(text, tools)
    assert "last 4 of the optional arguments" in notes[0]


def test_no_tools(byte):
    assert allows(byte, Constraint(Registry([])), "NO_CALL")
    with pytest.raises(VoiceprobeError, match="no tools"):
        walk(byte, Constraint(Registry([]), forces_call=True), 0)


def test_mistrals_own_tokenizer(tmp_path):
    pytest.importorskip("mistral_common")
    text, _ = walk(tekken_tokenizer(tmp_path), Constraint(FAN, forces_call=True), 0)
    assert valid_calls(text, FAN)


def test_a_tokenizer_of_gemmas_kind():
    tokenizer = byte_fallback_tokenizer()
    for seed, style in enumerate(STYLES):
        assert valid_calls(walk(tokenizer, Constraint(FAN, style, True), seed)[0], FAN)


def test_a_thousand_tools(byte):
    tools = Registry(
        Tool(**tool(f"tool{n}", required=["level"], level=LEVEL | {"maximum": n + 1}, zone=TEXT))
        for n in range(1000)
    )
    assert valid_calls(walk(byte, Constraint(tools, forces_call=True), 0)[0], tools)


def test_a_broken_schema_is_an_error_that_names_its_tool(byte):
    with pytest.raises(VoiceprobeError, match=r"'put'.*not valid JSON Schema"):
        walk(byte, Constraint(taking(POINT | {"required": True})), 0)
