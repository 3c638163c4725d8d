"""Tools as libraries write them, and signatures as programmers do."""

import json

import pytest

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_bytes, registry_from_data
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Call
from voiceprobe.tools_registry.validation import validate

LEVEL = {"type": "integer", "maximum": 7}
PARAMETERS = {"type": "object", "properties": {"level": LEVEL}}


def registry_of(level, as_saved=False, **beside):
    parameters = {"properties": {"level": level}, **beside}
    return registry_from_data([{"name": "f", "parameters": parameters}], "t", as_saved=as_saved)


def is_valid(registry, level):
    return not validate([Call("f", {"level": level})], registry)


@pytest.mark.parametrize("key", ["parameters_json_schema", "params_json_schema", "args_schema"])
def test_a_schema_under_an_sdks_key_is_read(key):
    (tool,) = registry_from_data([{"name": "f", key: PARAMETERS}], "t")
    assert tool.parameters == PARAMETERS


def test_a_schema_under_any_other_key_is_refused_unless_it_is_the_results():
    with pytest.raises(VoiceprobeError, match='"spec" is not read'):
        registry_from_data([{"name": "f", "spec": PARAMETERS}], "t")
    (tool,) = registry_from_data([{"name": "f", "outputSchema": PARAMETERS}], "t")
    assert argument_schemas(tool) == {}


def test_googles_own_dump_is_read():
    from google.genai import types

    level = types.Schema(
        any_of=[types.Schema(type="INTEGER", maximum=7), types.Schema(type="NULL")]
    )
    parameters = types.Schema(type="OBJECT", properties={"level": level})
    dumped = types.FunctionDeclaration(name="f", parameters=parameters).model_dump_json()
    registry = registry_from_bytes(dumped.encode(), "t.json")
    assert argument_schemas(registry.get("f")) == {"level": LEVEL | {"nullable": True}}
    assert (is_valid(registry, 7), is_valid(registry, 8)) == (True, False)


def test_zods_optional_value_keeps_its_schema():
    (tool,) = registry_of({"anyOf": [{"not": {}}, LEVEL]})
    assert argument_schemas(tool) == {"level": LEVEL}


def test_a_target_outside_defs_is_read_as_any_schema_is():
    parts = {"a": {"$ref": "#/parts/b", "required": True}, "b": {"type": "int", "maximum": 7}}
    written = json.dumps(parts)
    (tool,) = registry_of({"$ref": "#/parts/a"}, parts=parts)
    assert (argument_schemas(tool), json.dumps(parts)) == ({"level": LEVEL}, written)
    with pytest.raises(VoiceprobeError, match=r"#/parts/a\.minimum is"):
        registry_of({"$ref": "#/parts/a"}, parts={"a": {"minimum": "0"}})


def test_a_runs_own_copy_stays_as_it_was_run():
    level, parts = {"$ref": "#/parts/a", "any_of": []}, {"a": {"minimum": "0"}}
    (tool,) = registry_of(level, as_saved=True, parts=parts)
    assert tool.parameters == {"properties": {"level": level}, "parts": parts}


@pytest.mark.parametrize("pattern", [r"^\p{L}+$", r"^(?<name>[\p{Ll}Z]+)$"])
def test_javascripts_patterns_are_checked(pattern):
    registry = registry_of({"type": "string", "pattern": pattern})
    assert (is_valid(registry, "Zoë"), is_valid(registry, "Z0")) == (True, False)


@pytest.mark.parametrize("root", [{}, {"$schema": "http://json-schema.org/draft-07/schema#"}])
@pytest.mark.parametrize("keyword", ["anyOf", "oneOf", "allOf"])
@pytest.mark.parametrize("depth", [3, 7, 60])
def test_a_recursive_choice_is_checked_at_any_depth(root, keyword, depth):
    branches = [{"$ref": "#", "type": "object"}] * 3
    registry = registry_of({keyword: branches}, type="object", **root)

    def nested(depth, leaf):
        return {"level": nested(depth - 1, leaf)} if depth else leaf

    assert not is_valid(registry, nested(depth, 1))
    # Three equal branches cannot be told apart, which `oneOf` asks for.
    assert is_valid(registry, nested(depth, {})) == (keyword != "oneOf")


def test_a_fault_deep_in_a_recursive_choice_is_placed():
    node = {
        "properties": {"next": {"anyOf": [{"$ref": "#/$defs/n"}, {"type": "null"}]}, "n": LEVEL}
    }
    registry = registry_of({"$ref": "#/$defs/n"}, **{"$defs": {"n": node | {"type": "object"}}})
    (problem,) = validate([Call("f", {"level": {"next": {"next": {"n": 8}}}})], registry)
    assert problem.message == "level.next.next.n is 8, but should be at most 7."


@pytest.mark.parametrize(
    ("argument", "constraint", "schema", "is_required"),
    [
        ("level: Int = 3", "", {"type": "integer", "default": 3}, False),
        ("level: int | None", "", {"type": "integer", "nullable": True}, False),
        ("level: Optional[int]", "", {"type": "integer", "nullable": True}, False),
        ("level: Gear", "level: [1, 2]", {"type": "integer", "enum": [1, 2]}, True),
        ("level: Code", "level: [01, 02]", {"type": "string", "enum": ["01", "02"]}, True),
    ],
)
def test_pythons_signatures(argument, constraint, schema, is_required):
    text = f"tool_name\tsignature\targument_constraints\nf\tf({argument})\t{constraint}\n"
    (tool,) = registry_from_bytes(text.encode(), "t.tsv")
    assert argument_schemas(tool) == {"level": schema}
    assert bool(required_arguments(tool)) == is_required
