import json

import pytest
import yaml

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry, registry_from_bytes, registry_from_data
from voiceprobe.tools_registry.schema_checks import schema_errors
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Tool

SCHEMA = {"type": "object", "properties": {"level": {"type": "integer"}}}
HEAD = {"name": "setFan", "description": "Fan."}
BARE = HEAD | {"parameters": SCHEMA}
CSV = """\
tool_id,domain,category,tool_name,signature,description,argument_defaults,argument_constraints
1,car,climate,setZone,"setZone(zone: Zone, heat: Float)",Zone.,"zone='Driver', heat=20.0",\
"zone: [Driver, Rear_Left], heat: [15.0-30.0]"
2,watch,clock,setAlarm,"setAlarm(time: Time, label: String?, days: List<String>?)",Alarm.,\
"time='06:30', label='Wake Up', days=null","days: [Daily, Once]"
3,home,misc,odd,"odd(color: HsbColor, x: Int, pin: Int?, on: Boolean, plan: Map, goal: Goal)",Odd.,\
"color='0,0,100', x=0, pin=0042, on=False, plan={}",\
"color: [Hue:0-360, Sat:0-100], x: [-10 - 10], pin: [0000-9999], on: [True, False]"
4,home,misc,ping,ping(),Ping.,,
"""


def from_text(text, file_name):
    return list(registry_from_bytes(text.encode(), file_name))


@pytest.mark.parametrize("file_name", ["t.json", "t.yaml"])
@pytest.mark.parametrize(
    "value",
    [
        [{"type": "function", "function": BARE}],
        [BARE],
        [{"type": "function"} | BARE],
        [HEAD | {"input_schema": SCHEMA}],
        {"tools": [HEAD | {"inputSchema": SCHEMA}]},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [HEAD | {"inputSchema": SCHEMA}]}},
        {"tools": [{"functionDeclarations": [BARE]}]},
        [json.dumps(BARE)],
        BARE,
    ],
)
def test_tool_list_shapes(value, file_name, tmp_path):
    dump = json.dumps if file_name.endswith("json") else yaml.safe_dump
    (tmp_path / file_name).write_text(dump(value))
    assert list(load_registry(tmp_path / file_name)) == [Tool("setFan", "Fan.", SCHEMA)]


@pytest.mark.parametrize(
    "text", [json.dumps([BARE]), yaml.safe_dump([BARE]), "signature,domain\nsetFan(),car"]
)
def test_the_content_decides_without_a_known_extension(text):
    assert [tool.name for tool in from_text(text, "tools.txt")] == ["setFan"]


def test_one_tool_a_line():
    assert len(from_text('{"name": "a"}\n{"name": "b"}\n', "t.json")) == 2


def test_our_own_fields_round_trip():
    tool = Tool("a", "A.", SCHEMA, {"level": "Int"}, "car", "air", ("more air",), "low")
    entry = tool.to_dict()
    flat = entry["function"] | {key: entry[key] for key in entry if key != "function"}
    assert list(registry_from_data([entry], "t")) == list(registry_from_data([flat], "t")) == [tool]


def test_publishers_type_names():
    properties = {
        "type": {"type": "any"},
        "at": {"type": "tuple", "items": {"type": "float"}},
        "name": {"type": "string", "default": {"type": "float"}},
    }
    (tool,) = registry_from_data(
        [{"name": "a.b", "parameters": {"type": "dict", "properties": properties}}], "t"
    )
    assert tool.parameters["properties"] == {
        "type": {},
        "at": {"type": "array", "items": {"type": "number"}},
        "name": properties["name"],
    }
    assert tool.declared_types == {"type": "any", "at": "tuple", "at[]": "float"}
    assert properties["at"]["type"] == "tuple"


def test_yaml_switch_words_are_booleans_only_where_one_is_meant():
    text = """
    - name: a
      parameters:
        additionalProperties: no
        properties:
          state: {enum: [On, Off], default: Off, required: yes}
          quiet: {type: boolean, default: off}
    """
    assert from_text(text, "t.yml")[0].parameters == {
        "additionalProperties": False,
        "required": ["state"],
        "properties": {
            "state": {"enum": ["On", "Off"], "default": "Off"},
            "quiet": {"type": "boolean", "default": False},
        },
    }


def with_level(schema):
    return [HEAD | {"parameters": {"properties": {"level": schema}}}]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ([], "lists no tools"),
        ({"other": 1}, "expected a list of tools"),
        ([BARE, 7], "tool 2: 7 is not a tool"),
        ([{"description": "x"}], 'tool 1: "name" is missing'),
        ([BARE, BARE], "two tools are named 'setFan'"),
        ([BARE | {"risk": "huge"}], "'setFan': \"risk\".*low, medium, high"),
        ([BARE | {"examples": [1]}], "'setFan': \"examples\""),
        ([HEAD | {"params": SCHEMA}], "'setFan': \"params\" is not read"),
        ([HEAD | {"parameters": SCHEMA["properties"]}], "'setFan': parameters is"),
        ([HEAD | {"parameters": {"type": "array"}}], "parameters.type"),
        (with_level("integer"), "'setFan': parameters.properties.level is"),
        (with_level({"type": "intger"}), "level.type"),
        (with_level({"enum": "a, b"}), "level.enum"),
        (with_level({"minimum": "1"}), "level.minimum"),
        (with_level({"minimum": 2, "maximum": 1}), "level.minimum"),
        ([{"name": f"t{n}"} for n in range(10_001)], "at most 10,000 tools"),
    ],
)
def test_broken_tool_lists(value, message):
    with pytest.raises(VoiceprobeError, match=f"^t.json.*{message}"):
        from_text(json.dumps(value), "t.json")


def test_only_parsed_data_may_offer_no_tools():
    assert len(registry_from_data([], "row 1")) == 0
    with pytest.raises(VoiceprobeError, match="empty"):
        from_text("\n", "t.csv")


def test_audio2tool_csv():
    zone, alarm, odd, ping = from_text(CSV, "tools_registry.csv")
    assert (zone.domain, zone.category, zone.description) == ("car", "climate", "Zone.")
    assert argument_schemas(zone) == {
        "zone": {"type": "string", "enum": ["Driver", "Rear_Left"], "default": "Driver"},
        "heat": {"type": "number", "minimum": 15.0, "maximum": 30.0, "default": 20.0},
    }
    assert alarm.declared_types == {"time": "Time", "label": "String?", "days": "List<String>?"}
    assert alarm.parameters["properties"]["days"] == {
        "type": ["array", "null"],
        "items": {"type": "string", "enum": ["Daily", "Once"]},
        "default": None,
    }
    assert odd.parameters["properties"] == {
        "color": {"type": "string", "description": "Hue:0-360, Sat:0-100", "default": "0,0,100"},
        "x": {"type": "integer", "minimum": -10, "maximum": 10, "default": 0},
        "pin": {"type": ["integer", "null"], "minimum": 0, "maximum": 9999, "default": 42},
        "on": {"type": "boolean", "default": False},
        "plan": {"type": "object", "default": {}},
        "goal": {},
    }
    assert required_arguments(odd) == ("goal",)
    assert argument_schemas(ping) == {}


def test_csv_from_a_spreadsheet():
    text = "My tools;;\n\nTool Name;Signature;Deprecated\na;a(x: Int, y: Int);\n;;\nb;b();TRUE\n"
    (tool,) = from_text(text, "t.csv")
    assert (tool.name, list(argument_schemas(tool))) == ("a", ["x", "y"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("signature", "sig", "no header row"),
        ("ping()", "ping(", r"line 5 \(ping\): signature"),
        ("heat=20.0", "cold=20.0", r"line 2 \(setZone\): argument_defaults names 'cold'"),
        ("label='Wake Up'", "label='Wake Up", r"line 3 \(setAlarm\): argument_defaults"),
        ("[15.0-30.0]", "15-30", r"line 2 \(setZone\): argument_constraints"),
        ("Ping.,,", "Ping,,,pong", "line 5: the row has more cells"),
        ("Ping.,,", '"Ping', "line 5: not valid CSV"),
    ],
)
def test_broken_csv(old, new, message):
    with pytest.raises(VoiceprobeError, match=f"^t.csv.*{message}"):
        from_text(CSV.replace(old, new), "t.csv")


@pytest.mark.parametrize(
    ("pattern", "field"), [("bfcl/*.json", "function"), ("when2call/test/*.jsonl", "tools")]
)
def test_public_benchmarks_tools_load(pattern, field, shared_data):
    for path in shared_data.glob(pattern):
        for line in path.read_text(encoding="utf-8").splitlines()[::20]:
            entries = json.loads(line)[field]
            registry = registry_from_data(entries, path.name)
            assert len(registry) == len(entries)
            for tool in registry:
                assert len(schema_errors({}, tool, registry)) == len(required_arguments(tool))
