import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel

from voiceprobe.probes.runtime.json_files import JsonFile, JsonlLog, check_version
from voiceprobe.tools_registry.errors import VoiceprobeError


class Counts(BaseModel):
    format_version: int = 1
    counts: dict[str, int] = {}


class Log(JsonlLog):
    noun = "a count"

    def key_of(self, record):
        return record["name"]

    def parse(self, line):
        if "name" not in (record := json.loads(line)):
            raise ValueError("It has no name")
        return record


@pytest.fixture
def file(tmp_path):
    return JsonFile(tmp_path / "new" / "counts.json", Counts.model_validate, advice="Delete it.")


@pytest.fixture
def log(tmp_path):
    return Log(tmp_path / "log.jsonl")


def test_a_document_is_read_back_and_a_missing_one_has_its_defaults(file):
    assert file.read() == Counts()
    file.write(Counts(counts={"é": 1}))
    assert file.read().counts == {"é": 1}
    assert file.path.read_text() == '{\n  "format_version": 1,\n  "counts": {\n    "é": 1\n  }\n}\n'


def test_changes_made_at_once_are_all_kept(file):
    def add(name):
        file.update(lambda old: Counts(counts=old.counts | {name: 1}), ".lock")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, "abcd"))
    assert set(file.read().counts) == set("abcd")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format_version": 2, "counts": 0}', "reads up to 1. Upgrade voiceprobe.$"),
        ('{"format_version": "2"}', "Upgrade voiceprobe.$"),
        ('{"format_version": true}', "format_version is true"),
        ('{"counts": 0}', "counts.json: counts: .* Delete it.$"),
        ('{"counts"', "not valid JSON.* Delete it.$"),
    ],
)
def test_a_newer_or_damaged_document_is_named_and_left_alone(file, content, message):
    file.path.parent.mkdir()
    file.path.write_text(content)
    with pytest.raises(VoiceprobeError, match=message):
        file.update(lambda old: old, ".lock")
    assert file.path.read_text() == content


@pytest.mark.parametrize("document", [{}, {"format_version": "1"}])
def test_only_a_strict_format_needs_its_version_as_a_number(document):
    check_version(document, 1, "here")
    with pytest.raises(VoiceprobeError, match="format_version"):
        check_version(document, 1, "here", strict=True)


def test_the_last_line_for_a_key_counts_and_an_unchanged_one_is_not_doubled(log):
    reader = Log(log.path)
    assert reader.get("a") is None
    log.append([{"name": "a", "n": 1}, {"name": "b"}, {"name": "a", "n": 2}, {"name": "b"}])
    assert list(reader.records()) == [{"name": "a", "n": 2}, {"name": "b"}]
    assert log.path.read_bytes().count(b"\n") == 3


@pytest.mark.parametrize("write", [Log.add, lambda log, record: log.append([record])])
def test_half_a_line_is_not_read_and_is_dropped_by_the_next_writer(log, write):
    log.path.write_bytes(b'{"name":"a"}\n{"na')
    assert log.stored_keys() == ["a"]
    write(log, {"name": "b"})
    assert log.stored_keys() == ["a", "b"]
    assert log.path.read_bytes() == b'{"name":"a"}\n{"name":"b"}\n'


def test_a_reader_follows_a_log_that_was_rewritten(log):
    log.path.write_bytes(b'\n{"name":   "a"}\n')
    reader = Log(log.path)
    assert reader.stored_keys() == ["a"]
    log.rewrite()
    log.append([{"name": "b"}])
    assert list(reader.records()) == [{"name": "a"}, {"name": "b"}]


@pytest.mark.parametrize(("line", "cause"), [("{}", "It has no name"), ("{", "It is not JSON")])
def test_a_damaged_line_is_named(log, line, cause):
    log.path.write_text(f'{{"name": "a"}}\n\n{line}\n')
    with pytest.raises(VoiceprobeError, match=f"line 3 is not a count. {cause}. Delete that line"):
        log.stored_keys()
