"""What a command may write over, and what its exports may hold."""

import json
import os
import shutil
import subprocess
import sys

import pytest

import voiceprobe
from tests.probes.audio.signals import phrase
from tests.reports import own_sample, run_of
from tests.support import COMMAND, require, tool, write_rows
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES, decode_file
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.datasets.store import add_sample
from voiceprobe.tools_registry.errors import VoiceprobeError

WRITERS = {
    "submit": ("submit run --out", ".jsonl"),
    "report": ("report run --failures 0 --out", ".html"),
    "table": ("report run --out", ".csv"),
    "beside": ("report run --out only.csv --csv", ".csv"),
    "mix": ("mix take.wav --noise noises --snr 5 --out", ".wav"),
}


@pytest.fixture
def place(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_audio(phrase(), "take.wav")
    write_audio(phrase(), "noises/cabin.wav")
    write_rows(tmp_path / "set/metadata.jsonl", [{"sample_id": "a", "text": "hi", "calls": []}])
    (tmp_path / "theirs.jsonl").write_text('{"sample_id": "a", "prediction": "Hello"}\n')
    voiceprobe.score("set", "theirs.jsonl", out="run")
    shutil.copytree("run", "other")
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("writer", WRITERS)
def test_only_an_earlier_output_is_replaced(place, writer, capsys):
    command, suffix = WRITERS[writer]
    (place / f"mine{suffix}").write_text("run,my own notes\n")
    victims = ["run/results.jsonl", "other/results.jsonl", "set/metadata.jsonl", "theirs.jsonl"]
    victims += ["take.wav", "noises/cabin.wav", "set/../take.wav", f"mine{suffix}"]
    names = [*victims, "run/verdicts.jsonl", f"other/samples/new{suffix}", "set/metadata.csv"]
    for number, victim in enumerate(victims):
        os.link(victim, f"hard{number}{suffix}")
        (place / f"soft{number}{suffix}").symlink_to(victim)
        names += [f"hard{number}{suffix}", f"soft{number}{suffix}"]
    before = contents(place)
    for name in [*names, "set", "new.xml", "new.pdf"]:
        assert main([*command.split(), name]) == 2, name
        assert name in capsys.readouterr().err
    assert contents(place) == before
    (place / f"empty{suffix}").touch()
    for name in f"new{suffix}", f"new{suffix}", f"empty{suffix}", "no-suffix":
        assert main([*command.split(), name]) == 0, name


@pytest.mark.parametrize("suffix", AUDIO_SUFFIXES)
def test_a_mix_replaces_another_mix_in_every_format(tmp_path, suffix):
    out = tmp_path / f"mix{suffix}"
    for snr_db in 20, 0:
        mixed = voiceprobe.mix(phrase().samples, noise="white", snr_db=snr_db, out=out)
    assert decode_file(out).samples.std() == pytest.approx(mixed.std(), rel=0.25)


def test_a_mix_that_has_become_an_input_or_a_sample_stays(place):
    assert main(["mix", "take.wav", "--out", "noises/made.wav", "--stems", "stems"]) == 0
    voiceprobe.mix("take.wav", out="set/made.wav")
    write_rows(place / "set/metadata.jsonl", [{"file_name": "made.wav"}])
    before = contents(place)
    with pytest.raises(VoiceprobeError, match="is an input"):
        voiceprobe.mix("take.wav", noise="noises", snr_db=0, out="noises/made.wav")
    with pytest.raises(VoiceprobeError, match="part of a data set"):
        voiceprobe.mix("take.wav", noise="white", snr_db=0, out="set/made.wav")
    assert main(["mix", "stems/speech.wav", "--out", "new.wav", "--stems", "stems"]) == 2
    assert contents(place) == before
    assert main(["mix", "take.wav", "--noise", "white", "--out", "a.wav", "--stems", "stems"]) == 0


def test_a_draft_leaves_the_users_tools_sets_and_runs_alone(place):
    fan, horn = tool("startFan", "Start the fan."), tool("honk", "Honk.")
    (place / "mine").mkdir()
    (place / "mine/tools.json").write_text(own := json.dumps([fan | {"owner": "Ann"}]))
    for _ in range(2):
        with pytest.raises(VoiceprobeError, match="would be lost"):
            voiceprobe.draft([fan, horn], out="mine")
        assert voiceprobe.draft("mine/tools.json", out="mine")["rows"]
    assert (place / "mine/tools.json").read_text() == own
    before = contents(place)
    for folder, words in ("set", "holds other files"), ("run/samples", "part of a run"):
        with pytest.raises(VoiceprobeError, match=words):
            voiceprobe.draft([fan], out=folder)
    assert contents(place) == before
    with pytest.raises(VoiceprobeError, match="part of a run"):
        add_sample(place / "run/samples", own_sample(place))


@pytest.mark.acceptance
def test_charts_replace_only_charts(tmp_path):
    run = voiceprobe.sweep("bundled", limit=2, noise="white", snr_db=[0, 10], out=tmp_path / "run")
    for _ in range(2):
        voiceprobe.report(run, charts=tmp_path / "charts", failures=0)
    picture = next((tmp_path / "charts").glob("*.png"))
    picture.write_bytes(picture.read_bytes() + b"retouched")
    with pytest.raises(VoiceprobeError, match="not an earlier chart"):
        voiceprobe.report(run, charts=tmp_path / "charts", failures=0)


def test_exports_hold_no_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    sample = own_sample(tmp_path, tags={"from": f"{tmp_path}/a.wav", "kin": f"{tmp_path}2/a.wav"})
    run, _ = run_of(tmp_path / "run", [sample], OSError(f"Nothing in {tmp_path}."))
    page = voiceprobe.report(run.path, csv=tmp_path / "a.csv").read_text()
    table = (tmp_path / "a.csv").read_text()
    assert "Nothing in ~." in page
    assert str(tmp_path) not in page
    assert '"OSError: Nothing in ~."' in table
    assert table.endswith(f'"~/a.wav","{tmp_path}2/a.wav"\n')


@pytest.mark.acceptance
def test_a_limit_on_addresses_gives_one_message(tmp_path):
    require(sys.platform == "linux", "only Linux enforces ulimit -v")
    voiceprobe.sweep("bundled", limit=2, noise="white", snr_db=[0, 10], out=tmp_path / "run")
    limited = ["sh", "-c", 'ulimit -v 3000000; exec "$@"', "sh", *COMMAND, "report", "run"]
    ended = subprocess.run(limited, cwd=tmp_path, capture_output=True, text=True, check=False)
    (message,) = ended.stderr.splitlines()
    assert (ended.returncode, "ulimit -v" in message) == (2, True)
    subprocess.run([*limited, "--out", "a.csv"], cwd=tmp_path, check=True)
