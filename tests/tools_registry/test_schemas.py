import pytest

from voiceprobe.tools_registry.schemas import argument_schemas, describe_allowed, required_arguments
from voiceprobe.tools_registry.tools import Tool

DEFINITIONS = {
    "Zone": {"type": "string", "enum": ["A", "B"], "description": "A zone."},
    "Node": {"type": "object", "properties": {"next": {"$ref": "#/$defs/Node"}}},
}
ZONE = {"$ref": "#/$defs/Zone"}


def flattened(schema, definitions=DEFINITIONS):
    tool = Tool("t", parameters={"properties": {"a": schema}, "$defs": definitions})
    return argument_schemas(tool)["a"]


@pytest.mark.parametrize(
    ("schema", "flat"),
    [
        (ZONE | {"description": "Own."}, DEFINITIONS["Zone"] | {"description": "Own."}),
        (
            {"anyOf": [ZONE, {"type": "null"}], "default": None},
            DEFINITIONS["Zone"] | {"nullable": True, "default": None},
        ),
        ({"type": ["integer", "null"]}, {"type": "integer", "nullable": True}),
        ({"oneOf": [{"const": 1}, {"const": 2}]}, {"type": "integer", "enum": [1, 2]}),
        ({"allOf": [{"minimum": 1}, {"minimum": 3, "maximum": 9}]}, {"minimum": 3, "maximum": 9}),
        ({"type": "array", "items": ZONE}, {"type": "array", "items": DEFINITIONS["Zone"]}),
        ({"type": ["string", "number"]}, {"anyOf": [{"type": "string"}, {"type": "number"}]}),
        ({"$ref": "#/$defs/Node"}, {"type": "object", "properties": {"next": {}}}),
        ({"$ref": "#/$defs/Absent"}, {}),
        (True, {}),
    ],
)
def test_flattening(schema, flat):
    assert flattened(schema) == flat


def test_references_that_double_at_each_level_stay_small():
    definitions = {
        str(n): {"type": "object", "properties": {k: {"$ref": f"#/$defs/{n + 1}"} for k in "xy"}}
        for n in range(40)
    }
    assert len(str(flattened({"$ref": "#/$defs/0"}, definitions))) < 100_000


def test_arguments_spread_over_parts():
    parts = [{"properties": {name: {}}, "required": [name]} for name in "ab"]
    tool = Tool("t", parameters={"allOf": parts})
    assert list(argument_schemas(tool)) == list(required_arguments(tool)) == ["a", "b"]


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        ({"type": "number", "minimum": 15.0, "maximum": 30}, "15 to 30"),
        ({"type": "number", "exclusiveMinimum": 0, "maximum": 0.5}, "above 0 and at most 0.5"),
        ({"enum": ["Driver", "Passenger"]}, "Driver, Passenger"),
        ({"enum": list("abcdefghijklmn")}, "a, b, c, d, e, f, g, h, i, j, k, l and 2 more"),
        ({"type": "boolean"}, "yes or no"),
        ({"type": ["string", "null"]}, "any text"),
        ({"type": "string", "format": "time"}, "a time of day"),
        ({"type": "array", "items": {"enum": ["Mon", "Tue"]}}, "a list of: Mon, Tue"),
        ({"anyOf": [{"const": "Auto"}, {"type": "integer"}]}, "Auto; or any whole number"),
        ({}, "anything"),
    ],
)
def test_allowed_values_in_words(schema, words):
    assert describe_allowed(schema) == words
    assert describe_allowed(flattened(schema)) == words
