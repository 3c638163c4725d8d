"""What the public functions take, and what a refused command leaves alone."""

from pathlib import Path

import numpy as np
import pytest

import voiceprobe
from tests.pins.bench import command_line, furnish, working_in


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    furnish(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "site")
    with working_in(tmp_path):
        yield tmp_path


def test_a_run_stands_for_its_folder():
    run = voiceprobe.evaluate("set", system="steady")
    diagnosed = voiceprobe.diagnose(run).summary["systems"]
    assert diagnosed == voiceprobe.diagnose(run.folder).summary["systems"]
    scored = voiceprobe.score(run, rules="bfcl")
    assert (scored.summary["rules"], len(scored.results)) == ("bfcl", 6)
    assert (scored.folder / "results.jsonl").is_file()


def test_levels_may_come_from_a_generator():
    run = voiceprobe.sweep("set", system="steady", limit=1, snr_db=(db for db in (3, 7)))
    assert [each.to_dict()["condition"]["snr_db"] for each in run.results] == [None, 7, 3]


def test_a_sample_rate_may_be_a_float_as_sound_libraries_give_it():
    second = np.sin(np.arange(44100, dtype=np.float32) / 10)
    assert len(voiceprobe.mix(second, sample_rate_hz=44100.0)) == 16000


def test_an_unknown_keyword_names_the_function():
    with pytest.raises(TypeError, match=r"^evaluate\(\): .*'nois'"):
        voiceprobe.evaluate("set", nois="white")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("eval set --system steady --by nosuch", "has no tag 'nosuch'"),
        ("eval set --system steady --noise bad.wav", "is not audio"),
        ("sweep set --system steady --noise bad.wav", "is not audio"),
        ("endpointing set --noise bad.wav", "is not audio"),
        ("false-actions --system steady --noise bad.wav", "is not audio"),
        ("wording set --system steady --as-text --variant nosuch", "no variant 'nosuch'"),
        ("wording set --system steady --as-text --must-state a.b", "names no tool"),
        ("score set nosuch.jsonl", "no such file"),
    ],
)
def test_fresh_moves_nothing_before_another_option_is_refused(command, cause, folder):
    voiceprobe.evaluate("set", system="steady", limit=1, out="kept")
    Path("bad.wav").write_text("no sound")
    printed = command_line(f"{command} --out kept --fresh")
    assert printed.status == 2 and cause in printed.err
    assert [each.name for each in folder.glob("kept*")] == ["kept"]


def test_an_empty_model_name_is_none():
    """As a script gives it from a variable that is not set."""
    result = voiceprobe.run(text="fan speed three", expect="setFanSpeed(level=3)", model="")
    assert result.verdict == "correct"
