"""Sound input for each of our parsers, seeded ways to damage it, and what must hold afterwards."""

import json
import re
from contextlib import suppress

from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.predictions import read_predictions
from voiceprobe.probes.systems.definitions import read_definitions
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import registry_from_bytes, registry_from_data
from voiceprobe.tools_registry.io.text_files import decode_text
from voiceprobe.tools_registry.json_values import find_fault
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.schemas import argument_schemas, describe_allowed
from voiceprobe.tools_registry.scoring import RULE_SETS, Answer, compare

PIECES = (
    *"{}[]()<>\"',:;=\\\n\t -.#&*!|?0\x00\u201c\u2028\ufeff\u00e9\u0663\u00b2",
    *("null", "true", "[]", "{}", '""', "-1", "1.5", "1e999", "NaN", "9" * 400, "9" * 5000),
    *("\\ud800", "\\u", "[[]]", '{"a": {}}', '"#"', '"$ref"', '"type"', '"enum"', '"items"'),
    *('"anyOf"', '"const"', '"object"', '"array"', "<think>", "</think>", "<tool_call>", "```"),
    *("!!binary ", "!!set ", "!!timestamp ", "&a ", "*a ", "<<: ", "List<"),
)
_TOKEN = re.compile(r'"[^"\n]{0,30}"|\w+|.', re.DOTALL)
_VALUE = re.compile(r'(?<=[:=] )(?:"[^"\n]*"|\w+|\[[^\[\]]*\]|\{[^{}]*\})')
_PROPERTIES = {
    "level": {"type": "integer", "minimum": 0, "maximum": 9, "default": 1},
    "zone": {"anyOf": [{"$ref": "#/$defs/zone"}, {"type": "null"}]},
    "days": {"type": "array", "items": {"type": "string", "format": "date"}},
}
_SCHEMA = {"properties": _PROPERTIES, "required": ["level"], "$defs": {"zone": {"enum": ["a"]}}}
TOOL = json.dumps({"name": "setFan", "description": "Sets it.", "parameters": _SCHEMA})
CALL = '{"name": "setFan", "arguments": {"level": 3, "zone": "a", "days": ["x"]}}'
OUTPUTS = (
    "Sure: [setFan(3, zone='a', days=['x', {'b': -1.5e3}]), stop()]",
    f"<think>Hm.</think><tool_call>{CALL}</tool_call>",
    f'```json\n{{"tool_calls": [{{"function": {CALL}}}]}}\n```',
    "<function=setFan><parameter=level>3</parameter></function>",
    '<|tool_call>call:setFan{level: 3,zone:<|"|>a<|"|>}<tool_call|>',
)
REGISTRY = registry_from_data([json.loads(TOOL)], "tools")
LABEL = Expectation.from_text("setFan(level=3, zone='a', days=['x'])")


def damaged(text, rng):
    for _ in range(rng.choice((1, 1, 2, 4))):
        # Swapping a whole value keeps the syntax sound, and so reaches the checks behind it.
        spans = [m.span() for m in rng.choice((_TOKEN, _VALUE)).finditer(text)] or [(0, 0)]
        (start, end), other = rng.choice(spans), text[slice(*rng.choice(spans))]
        piece = rng.choice((rng.choice(PIECES), rng.choice(PIECES), other, other, ""))
        text = text[:start] + piece + text[rng.choice((start, end, end, end)) :]
    return text[: rng.randrange(len(text) + 1)] if rng.random() < 0.05 else text


def check_output(text, _):
    parsed = parse_output(text, registry=REGISTRY)
    assert not (parsed.error and parsed.calls)
    assert find_fault([parsed.reply, parsed.error, *(c.to_dict() for c in parsed.calls)]) is None


def check_scoring(text, _):
    parsed = parse_output(text, registry=REGISTRY)
    answer = Answer(raw=text, calls=parsed.calls, failed=bool(parsed.error))
    for rules in RULE_SETS:
        result = compare(rules, answer, LABEL, REGISTRY)
        assert all(0 <= value <= 1 for value in result.score().values() if value is not None)
        json.dumps(result.to_dict(), allow_nan=False, ensure_ascii=False).encode()


def check_label(text, _):
    with suppress(VoiceprobeError):
        assert find_fault(Expectation.from_text(text, REGISTRY).to_dict()) is None


def check_registry(text, path):
    try:
        registry = registry_from_bytes(text.encode(), path.name)
    except VoiceprobeError:
        return
    assert find_fault([tool.to_dict() for tool in registry]) is None
    for tool in registry:
        for schema in argument_schemas(tool).values():
            assert isinstance(describe_allowed(schema), str)


def reads_or_refuses(read):
    def check(text, path):
        path.write_bytes(text.encode())
        with suppress(VoiceprobeError):
            read(path)

    return check


def _read_systems(path):
    return read_definitions(decode_text(path.read_bytes(), path.name), path.name, {})


_YAML = """- name: setFan
  examples: [Fan up]
  parameters: &p
    type: object
    properties:
      level: {type: integer, minimum: 0, enum: [1, 2], required: yes}
- {name: stop, risk: low, parameters: {<<: *p}}
"""
_CSV = """tool_name,signature,description,argument_defaults,argument_constraints
setFan,"setFan(level: Int, zones: List<String>?)",Sets it.,level=1,"level: [0-9], zones: [a, b]"
"""
_ROW = (
    f'{{"sample_id": "a", "text": "Fan up", "calls": [{CALL}], "tools": [{TOOL}]}}',
    '{"turns": [{"role": "user", "text": "Hi"}], "expect": {"decisions": ["no_call"]}, '
    '"condition": {"noise": [{"source": "white"}], "snr_db": 5, "seed": 1}}',
)
_PREDICTIONS = (
    f'{{"sample_id": "a", "prediction": "stop()", "tool_calls": [{{"function": {CALL}}}]}}\n'
    '{"id": 2, "result": [{"setFan": {"level": 1}}]}'
)
_TOML = """format_version = 1
[a]
recogniser = { kind = "whisper", model = "tiny" }
caller = { kind = "matcher", model = "a/b" }
[b]
base = "a"
recogniser.model = "base"
"""

# By the name of the file that would hold the text.
TARGETS = {
    "output.txt": (check_output, OUTPUTS),
    "scored.txt": (check_scoring, OUTPUTS),
    "label.txt": (check_label, (OUTPUTS[0][6:], CALL, json.dumps(LABEL.to_dict()))),
    "tools.json": (check_registry, (f'{{"tools": [{TOOL}]}}', f'{TOOL}\n{{"name": "stop"}}')),
    "tools.yaml": (check_registry, (_YAML,)),
    "tools.csv": (check_registry, (_CSV,)),
    "rows.jsonl": (reads_or_refuses(open_dataset), _ROW),
    "rows.csv": (reads_or_refuses(open_dataset), ('id,text,expected call\n1,Hi,"f(a=1, b=2)"\n',)),
    "predictions.jsonl": (reads_or_refuses(read_predictions), (_PREDICTIONS,)),
    "systems.toml": (reads_or_refuses(_read_systems), (_TOML,)),
}
