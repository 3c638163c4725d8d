"""The installed command, as a user runs it."""

import json
import socket

import numpy as np
import pytest
import soundfile

from tests.support import DRIVER_TO_21, in_process, sample_audio, tool, voiceprobe, write_rows
from voiceprobe.demo.cli.main import main

SPEECH = sample_audio("parametric/01")


def test_run_prints_the_contracts_result():
    options = "--noise", "highway", "--snr", "5", "--expect", DRIVER_TO_21, "--json"
    result = json.loads(voiceprobe("run", SPEECH, *options).stdout)
    assert result["calls"] == [
        {"name": "setZoneTemperature", "arguments": {"zone": "Driver", "temperature": 21.0}}
    ]
    assert (result["status"], result["problems"], result["system"]) == ("ok", [], "instant")
    assert result["score"] == {"tool_accuracy": 1, "exact_match": 1, "param_f1": 1.0}
    assert result["levels"]["measured_snr_db"] == 5
    assert {"sample_id", "transcript", "condition", "turn", "raw", "reply", "error"} < set(result)


def test_a_wrong_call_is_explained_and_is_no_failure():
    output = in_process("run", "--text", "driver side to 29", "--expect", DRIVER_TO_21).stdout
    assert (
        "WRONG  instant (baseline): Right tool, but temperature is 29 and should be 21." in output
    )


def test_mix_writes_stems_that_sum_to_it_and_the_same_bytes_again(tmp_path):
    options = "--noise", "rain", "--snr", "-5", "--snr-method", "rms", "--seed"
    in_process("mix", SPEECH, "--out", tmp_path / "a.wav", "--stems", tmp_path, *options, 3)
    voiceprobe("mix", SPEECH, "--out", tmp_path / "b.wav", *options, 3)
    in_process("mix", SPEECH, "--out", tmp_path / "c.wav", *options, 4)
    mixed, speech, noise = (
        soundfile.read(tmp_path / f"{n}.wav")[0] for n in ("a", "speech", "noise")
    )
    assert np.abs(speech + noise - mixed).max() < 1e-4
    assert 10 * np.log10(np.mean(speech**2) / np.mean(noise**2)) == pytest.approx(-5, abs=0.1)
    a, b, c = ((tmp_path / f"{name}.wav").read_bytes() for name in "abc")
    assert a == b != c


def test_eval_prints_the_contracts_summary_and_resumes(tmp_path):
    command = "eval", "bundled", "--as-text", "--limit", "8", "--out", tmp_path / "run"
    summary = json.loads(in_process(*command, "--json").stdout)
    lines = [json.loads(line) for line in (tmp_path / "run/results.jsonl").open()]
    assert (summary["samples"], summary["errors"], len(summary["by_tier"])) == (8, 0, 8)
    for metric in "tool_accuracy", "exact_match", "param_f1":
        assert summary[metric] == pytest.approx(np.mean([line["score"][metric] for line in lines]))
    assert "reused from an earlier run: 8" in in_process(*command).stdout


def test_eval_exits_with_1_when_a_sample_fails_to_run(tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", [{"file_name": "gone.wav", "calls": []}])
    assert "Failed to run: gone.wav" in in_process("eval", rows, status=1).stdout


def test_tools_prints_openai_format_that_reads_back(tmp_path):
    printed = in_process("tools", "--json").stdout
    assert [set(item) for item in json.loads(printed)] == [{"type", "function"}] * 152
    (tmp_path / "tools.json").write_text(printed)
    assert in_process("tools", tmp_path / "tools.json", "--json").stdout == printed
    listing = in_process("tools", "--search", "fan speed").stdout
    assert "setFanSpeed" in listing
    assert "setAlarm" not in listing
    assert "not the official" in listing


def test_users_text_stays_text_on_the_terminal(tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps([tool("beep", "[red]a[/red] \x1b[2J :smile:")]))
    assert r"[red]a[/red] \x1b[2J :smile:" in voiceprobe("tools", tmp_path / "tools.json").stdout


def test_doctor_tries_the_models():
    findings = json.loads(in_process("doctor", "--fetch", "--json").stdout)
    states = {finding["subject"]: finding["state"] for finding in findings}
    assert states["Models"] == states["Trial"] == "ok"


@pytest.fixture(scope="module")
def bad_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bad")
    soundfile.write(folder / "good.wav", *soundfile.read(SPEECH))
    soundfile.write(folder / "quiet.wav", np.zeros(16000), 16000)
    (folder / "cut.wav").write_bytes((folder / "good.wav").read_bytes()[:9000])
    (folder / "empty.wav").touch()
    (folder / "notes.wav").write_text("These are not sounds. " * 20)
    for name, size_gb in ("large", 1.5), ("vast", 9000):
        caller = f'{{ kind = "speechlm", model = "ours/{name}", download_gb = {size_gb} }}'
        (folder / f"{name}.toml").write_text(f"[{name}]\ncaller = {caller}\n")
    (folder / "broken.json").write_text('[{"name": "a", ')
    return folder


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("run empty.wav", ["empty.wav", "empty"]),
        ("run cut.wav", ["cut.wav", "cut off"]),
        ("run notes.wav", ["notes.wav", "not audio"]),
        ("run absent.wav", ["absent.wav"]),
        ("run good.wav --noise quiet.wav", ["quiet.wav", "silent"]),
        ("run good.wav --noise motorway", ["motorway", "highway"]),
        ("run good.wav --noise wind --snr 90", ["-30 to 60"]),
        ("run good.wav --snr 5", ["no noise"]),
        ("run good.wav --tools broken.json", ["broken.json"]),
        ("run good.wav --system instent", ["instent", "Try instant"]),
        ("run good.wav --language elvish", ["elvish"]),
        ("run good.wav --expect f(a=", ["expected call"]),
        ("run --text hello --noise wind", ["text"]),
        ("run", ["--text"]),
        ("mix good.wav --out good.wav --noise wind", ["good.wav", "would be lost"]),
        ("mix good.wav --out good.wav/a.wav", ["cannot be written"]),
        ("mix good.wav --out s/speech.wav --stems s", ["speech.wav", "would be lost"]),
        ("run good.wav --prompt audio2tool", ["takes no prompt"]),
        ("run good.wav --system smol --prompt audio3tool", ["audio3tool", "audio2tool"]),
        ("run good.wav --model big", ["URL"]),
        ("run good.wav --system large.toml", ["1.5 GB", "--yes"]),
        ("run good.wav --system vast.toml --yes", ["lack of memory", "What would work"]),
        ("run good.wav --noise ~nobody-at-all/a.wav", ["a.wav"]),
        ("eval absent", ["absent", "does not exist"]),
        ("eval bundled --limit 0", ["limit"]),
        ("eval bundled --as-text --out good.wav", ["good.wav"]),
        ("tools broken.json", ["broken.json", "line 1"]),
    ],
)
def test_bad_input_gets_one_message(bad_files, command, words, monkeypatch, capfd):
    monkeypatch.chdir(bad_files)
    assert main([*command.split(), "--json"]) == 2
    printed = capfd.readouterr()
    (message,) = printed.err.splitlines()
    assert [word for word in words if word not in message] == []
    assert printed.out == ""


def test_a_port_in_use_is_one_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        finished = voiceprobe("demo", "--port", taken.getsockname()[1], status=2)
    assert "Choose another with --port" in finished.stderr
