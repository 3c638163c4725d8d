"""Files and folders under a full disk, a second writer and a reader."""

import errno
import os
import subprocess
from pathlib import Path

import pytest

from tests.faults.writers import write_inputs
from tests.records import a_record, writing_to
from voiceprobe.probes.authoring.draft.drafter import draft
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime import files
from voiceprobe.probes.runtime.files import unfinished_in, write_atomically
from voiceprobe.probes.runtime.json_files import whole_lines
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry


def record(number):
    return a_record(sample_id=str(number))


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_file_that_did_not_reach_the_disk_replaces_nothing(tmp_path, monkeypatch):
    (file := tmp_path / "systems.toml").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(OSError, match=r"systems\.toml"):
        write_atomically(file, b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_replaced_file_keeps_its_rights_and_may_have_the_longest_name(tmp_path):
    (file := tmp_path / ("n" * 255)).touch(0o600)
    write_atomically(file, b"new")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (b"new", 0o600)


def test_a_pipe_is_written_to():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb", buffering=0) as pipe, os.fdopen(writing, "wb"):
        write_atomically(Path(f"/dev/fd/{writing}"), b"all")
        assert pipe.read(3) == b"all"


def test_only_the_leftovers_of_a_process_that_has_ended_are_cleared(tmp_path):
    with subprocess.Popen(["true"]) as ended:
        pass
    ours = unfinished_in(tmp_path).name
    dead = ours.replace(f"-{os.getpid()}-", f"-{ended.pid}-")
    elsewhere = dead.replace(files._MACHINE, "0" * 8)
    (folder := tmp_path / "out").mkdir()
    for name in ours, dead, elsewhere, ".unfinished-novel":
        (folder / name).touch()
    write_atomically(folder / "new", b"")
    assert {path.name for path in folder.iterdir()} == {ours, elsewhere, ".unfinished-novel", "new"}


def test_the_same_process_goes_on_once_the_disk_has_room(tmp_path, monkeypatch):
    def cut_short(descriptor):
        os.truncate(descriptor, os.fstat(descriptor).st_size - 30)
        no_space()

    folder = RunFolder(tmp_path)
    with folder.writing({"rules": "typed"}, {}, {"kind": "eval", "dataset": ""}):
        folder.append(record(1))
        with monkeypatch.context() as patch, pytest.raises(VoiceprobeError, match="No space"):
            patch.setattr(os, "fsync", cut_short)
            folder.append(record(2), record(3))
        folder.append(record(4), record(3), record(2), record(4))
    assert list(SavedRun(tmp_path).records()) == [record(n) for n in (1, 2, 4, 3)]
    assert len((tmp_path / "results.jsonl").read_bytes().splitlines()) == 4


def test_a_reader_never_joins_half_a_line_to_the_one_that_replaces_it(tmp_path):
    (file := tmp_path / "lines").write_bytes(b"first\nhal")
    lines = whole_lines(file)
    assert next(lines) == b"first\n"
    file.write_bytes(b"first\nanother\n")
    assert list(lines) == []
    assert list(whole_lines(file, 6)) == [b"another\n"]


def test_a_second_process_is_refused_and_changes_nothing(tmp_path, forker):
    write_inputs(tmp_path)
    command = ["score", "texts", "predictions.jsonl", "--out", "out"]
    with writing_to(tmp_path / "out"):
        before = (tmp_path / "out/run.json").read_bytes()
        refused = forker.run(tmp_path, command)
        with pytest.raises(VoiceprobeError, match="has no result yet"):
            _ = SavedRun(tmp_path / "out").dataset
    assert (refused.status, "Another process is writing to out" in refused.err) == (2, True)
    assert (tmp_path / "out/run.json").read_bytes() == before


def test_a_second_draft_is_refused_and_a_row_that_a_person_broke_is_left(tmp_path):
    write_inputs(tmp_path)
    tools, out, refusals = load_registry(tmp_path / "texts/tools.json"), tmp_path / "out", []

    def intrude(step, fraction=None):
        if not refusals:
            with pytest.raises(VoiceprobeError) as refusal:
                draft(tools, out)
            refusals.append(refusal)

    draft(tools, out, progress=intrude)
    assert refusals[0].match("Another process is writing")
    broken = (out / "metadata.jsonl").read_bytes()[:-2]
    (out / "metadata.jsonl").write_bytes(broken)
    with pytest.raises(VoiceprobeError, match=r"metadata\.jsonl, line"):
        draft(tools, out)
    assert (out / "metadata.jsonl").read_bytes().startswith(broken)
