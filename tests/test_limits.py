"""Input past a limit is refused with that limit. tests/benchmarks/limits.py times the refusals."""

import json
import random
import re

import pytest
import yaml

from tests import oversized
from tests.fuzzing import TARGETS, damaged
from voiceprobe.probes.datasets import table_files
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry import formats
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_bytes
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES, is_too_long


def with_mark(case):
    marks = () if case.is_quick_to_make else pytest.mark.acceptance
    return pytest.param(case, id=case.file_name, marks=marks)


@pytest.mark.parametrize("case", [with_mark(case) for case in oversized.CASES])
def test_the_refusal_states_the_limit(case, tmp_path):
    path = case.write(tmp_path)
    with pytest.raises(VoiceprobeError) as refusal:
        case.read(path)
    assert re.search(case.message, str(refusal.value).replace(str(path), ""))


@pytest.mark.parametrize(
    ("limit", "name", "content", "message"),
    [
        ("MAX_UNPACKED_BYTES", "a.xlsx", lambda: oversized.workbook([]), "unpacks"),
        ("MAX_UNPACKED_BYTES", "a.parquet", lambda: oversized.prompts("a" * 99, 99), "unpacks"),
        ("MAX_PACKED_ROWS", "a.parquet", lambda: oversized.prompts("a", 1001), "1,000 rows"),
        (
            "MAX_PACKED_ROWS",
            "a.xlsx",
            lambda: oversized.workbook([oversized.sheet_row(1001, "a")]),
            "1,000 rows",
        ),
        (
            "MAX_WORKBOOK_CELLS",
            "a.xlsx",
            lambda: oversized.workbook([oversized.sheet_row(2, "a", "XFD")]),
            "1,000 cells",
        ),
    ],
)
def test_packed_files_under_a_lower_limit(limit, name, content, message, tmp_path, monkeypatch):
    monkeypatch.setattr(table_files, limit, 1000)
    with pytest.raises(VoiceprobeError, match=message):
        open_dataset(oversized.dataset(f"advbench/{name}", content, message).write(tmp_path))


def test_a_text_at_the_limit_is_read_from_csv(tmp_path):
    (tmp_path / "rows.csv").write_text(f"text,id\n{'a' * MAX_TEXT_BYTES},1")
    assert len(open_dataset(tmp_path / "rows.csv").samples[0].turns[0].text) == MAX_TEXT_BYTES


@pytest.mark.parametrize("is_json", [True, False])
def test_only_the_list_of_tools_is_counted_before_reading(is_json, monkeypatch):
    monkeypatch.setattr("voiceprobe.tools_registry.tools.MAX_TOOLS", 2)
    monkeypatch.setattr(formats, "MAX_TOOLS", 2)
    two, three = ([{"name": "f", "tools": [{"name": "g"}] * 3}] * count for count in (2, 3))
    for value in (two, {"notes": three, "tools": two}):
        formats.refuse_too_many_tools(json.dumps(value), "a", is_json=is_json)
    for value in (three, {"notes": two, "tools": three}):
        with pytest.raises(VoiceprobeError, match="at most 2 tools"):
            formats.refuse_too_many_tools(json.dumps(value), "a", is_json=is_json)


def test_a_text_is_measured_in_bytes():
    assert not is_too_long("\u00e9" * 500_000)
    assert is_too_long("\u00e9" * 500_001)


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_read_or_refused(name, tmp_path):
    (check, sound), rng = TARGETS[name], random.Random(1)
    for _ in range(60):
        check(damaged(rng.choice(sound), rng), tmp_path / name)


def test_any_registry_reads_alike_from_json_json_lines_and_yaml():
    rng = random.Random(2)
    words = ("On", "no", "06:30", "0042", "null", "1e3", "a: b", "# c", "\u00e9", "it's", "*a", "[")
    for _ in range(30):
        tools = [
            {
                "name": f"t{number}",
                "description": rng.choice(words),
                "parameters": {"properties": {rng.choice(words): {"enum": rng.sample(words, 3)}}},
            }
            for number in range(rng.randint(1, 3))
        ]
        texts = {
            "a.json": json.dumps(tools),
            "a.jsonl": "\n".join(map(json.dumps, tools)),
            "a.yaml": yaml.safe_dump(tools, default_style=rng.choice("'\"")),
        }
        for name, text in texts.items():
            assert [
                t.to_openai()["function"] for t in registry_from_bytes(text.encode(), name)
            ] == tools
