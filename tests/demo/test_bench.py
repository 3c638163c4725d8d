import json

import pytest

from tests.support import in_process, voiceprobe, write_rows
from voiceprobe.probes.suite.speed import grown_to
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Tool


def test_a_system_and_a_baseline_hear_the_same_clip():
    arguments = "bench", "--limit", 1, "--baseline", "greedy", "--json"
    rows = json.loads(in_process(*arguments).stdout)["rows"]
    assert list(rows) == ["system", "greedy"]
    assert rows["system"]["words"] == rows["greedy"]["words"] > 0
    assert rows["system"]["wer"] < 0.5 and rows["greedy"]["wer"] < 0.5
    assert rows["greedy"]["ratio"] == rows["system"]["p50_ms"] / rows["greedy"]["p50_ms"]


@pytest.mark.acceptance
def test_every_baseline_and_a_larger_registry_are_in_the_table():
    shown = voiceprobe("bench", "--limit", 2, "--tool-count", 160).stdout
    for label in "its defaults", "greedy", "transformers pipeline", "with 160 tools", "2 clips":
        assert label in shown


def test_what_cannot_be_timed_is_refused(tmp_path):
    written = write_rows(tmp_path / "text.jsonl", [{"sample_id": "a", "text": "Hello."}])
    assert "no sample of one spoken turn" in in_process("bench", written, status=2).stderr
    assert "no Whisper recogniser" in in_process("bench", "--system", "voxtral", status=2).stderr


def test_a_grown_registry_keeps_its_tools_and_never_repeats_a_name():
    tools = Registry([Tool("ring"), Tool("ring_2")])
    assert [tool.name for tool in grown_to(tools, 4)] == ["ring", "ring_2", "ring_2_2", "ring_3"]
    with pytest.raises(VoiceprobeError, match="cannot be grown to 2"):
        grown_to(tools, 2)
