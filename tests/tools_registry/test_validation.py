import urllib.request

import pytest

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate


def check(arguments, **parameters):
    registry = Registry([Tool("t", parameters=parameters)], "tools.json")
    return validate([Call("t", arguments)], registry)


@pytest.mark.parametrize(
    ("text", "kind", "argument", "message"),
    [
        ("set_fann()", "unknown_tool", None, "The nearest is setFan."),
        ("setZone()", "missing_argument", "temperature", "temperature is required."),
        ("setFan(speed=1)", "extra_argument", "speed", "It takes level, quiet."),
        ("setFan(level='3')", "wrong_type", "level", 'is "3", but should be a whole number.'),
        ("setFan(level=True)", "wrong_type", "level", "should be a whole number."),
        ("setZone(1, 20)", "wrong_type", "zone", "should be text."),
        ("setZone(Roof, 20)", "not_allowed", "zone", "one of: Driver, Rear_Left."),
        ("setZone(Driver, 72)", "out_of_range", "temperature", "should be 15 to 30."),
        ("setAlarm(days=[Sun])", "not_allowed", "days", 'days[0] is "Sun"'),
        ("setAlarm(days=[Mon, Mon])", "invalid", "days", "uniqueItems"),
    ],
)
def test_each_kind_of_problem(text, kind, argument, message, registry):
    calls = parse_output(f"setAlarm(label=None) {text}", registry=registry).calls
    (problem,) = validate(calls, registry)
    assert message in problem.message
    assert problem.to_dict() == {
        "kind": kind,
        "call_index": 1,
        "tool": calls[1].name,
        "argument": argument,
        "message": problem.message,
    }


def test_no_tools_offered():
    assert "No tools were offered" in validate([Call("a")], Registry([]))[0].message


@pytest.mark.parametrize(
    ("keywords", "kinds"),
    [
        ({}, ["extra_argument"]),
        ({"additionalProperties": False}, ["extra_argument"]),
        ({"additionalProperties": True}, []),
        ({"additionalProperties": {}}, []),
        ({"additionalProperties": {"type": "string"}}, ["wrong_type"]),
        ({"patternProperties": {"^x": {}}}, []),
        ({"allOf": [{"properties": {"x": {}}}]}, []),
    ],
)
def test_unlisted_arguments(keywords, kinds):
    assert [problem.kind for problem in check({"x": 1}, **keywords)] == kinds


OPTIONAL_LEVEL = {"anyOf": [{"type": "integer", "maximum": 5}, {"type": "null"}]}


@pytest.mark.parametrize(
    ("schema", "value", "kinds"),
    [
        (OPTIONAL_LEVEL, 9, ["out_of_range"]),
        (OPTIONAL_LEVEL, "x", ["wrong_type"]),
        ({"oneOf": [{"const": "a"}, {"const": "b"}]}, "c", ["not_allowed"]),
        ({"type": "string", "nullable": True}, None, []),
        ({"type": "number", "multipleOf": 0.1}, 0.3, []),
        ({"type": "number", "multipleOf": 0.5}, 0.3, ["invalid"]),
        ({"minimum": 0, "exclusiveMinimum": True}, 0, ["out_of_range"]),
        ({"items": [{"type": "string"}]}, [1], ["wrong_type"]),
        ({"type": "object", "required": ["y"]}, {}, ["missing_argument"]),
        ({"type": "object", "additionalProperties": False}, {"y": 1}, ["extra_argument"]),
    ],
)
def test_schema_features(schema, value, kinds):
    problems = check({"x": value}, properties={"x": schema})
    assert [(problem.kind, problem.argument) for problem in problems] == [(k, "x") for k in kinds]


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        ({"minLength": -1}, "parameters.properties.x.minLength is not valid"),
        ({"pattern": "("}, "parameters.properties.x.pattern is not valid"),
        ({"$ref": "#/$defs/Gone"}, "not in the tool's own schema"),
        ({"$ref": "#/properties/x"}, "leads back to itself"),
    ],
)
def test_broken_schemas(schema, message):
    with pytest.raises(VoiceprobeError, match=f"^tools.json, tool 't': .*{message}"):
        check({"x": "a"}, properties={"x": schema})


def test_references_outside_the_schema_are_not_opened(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(urllib.request, "urlopen", opened.append)
    with pytest.raises(VoiceprobeError, match="nothing is fetched"):
        check({"x": 1}, properties={"x": {"$ref": (tmp_path / "other.json").as_uri()}})
    assert opened == []
