import base64
import io
import json
import shutil
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from tests.mock_server import Raw, failure
from tests.probes.authoring.test_speak import SpeechServer, piper, tags_by_id  # noqa: F401
from tests.support import write_rows
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio import tts
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.authoring.speak.voices import PROBE_SENTENCE, read_pool, voice_point
from voiceprobe.probes.datasets.contents import take_evenly
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

PEOPLE = {"al": (90, "us"), "bo": (95, "us"), "cy": (170, "us"), "di": (330, "us")}
PEOPLE |= {"ed": (100, "Scottish"), "flo": (105, "scottish")}


@cache
def hum(pitch_hz, duration_s=1.0):
    phases = 2 * np.pi * pitch_hz * np.arange(int(duration_s * SAMPLE_RATE_HZ)) / SAMPLE_RATE_HZ
    return Clip(sum(0.1 / n * np.sin(n * phases) for n in range(1, 16))).to_wav_bytes()


def reference_in(body):
    head, _, data = body["ref_audio"].partition(",")
    assert head == "data:audio/wav;base64"
    return base64.b64decode(data)


def cloning(body):
    """Refuses what vLLM-Omni's Qwen3-TTS refuses, and answers with the reference itself."""
    if body.get("task_type") != "Base" or not (body.get("ref_text") or body["x_vector_only_mode"]):
        return failure(400)
    return Raw(reference_in(body))


@pytest.fixture
def rows(tmp_path):
    listed = [{"sample_id": f"s{n}", "text": f"say {n}", "tier": 1} for n in range(8)]
    return write_rows(tmp_path / "text/rows.jsonl", listed)


@pytest.fixture
def pool(tmp_path):
    folder, lines = tmp_path / "pool", ["file,text,speaker,accent,tier"]
    folder.mkdir()
    for name, (pitch_hz, accent) in PEOPLE.items():
        (folder / f"{name}.wav").write_bytes(hum(pitch_hz))
        lines.append(f"{name}.wav,I am {name},{name},{accent},7")
    (folder / "people.csv").write_text("\n".join(lines))
    return folder


def clone(server, rows, pool, out, **options):
    options = {"voices": (), "voice_count": 3, "speakers_agreed": True} | options
    return server.speak(rows, out, references=pool, **options)


def command(server, rows, pool, out, *more):
    words = ["speak", rows, "--out", out, "--engine", server.url, "--references", pool, *more]
    return main([*map(str, words), "--voices", "2", "--no-check"])


def test_only_the_chosen_clips_are_sent_and_the_rows_say_whose(rows, pool, tmp_path):
    with SpeechServer(cloning) as server:
        spoken = clone(server, rows, pool, tmp_path / "out", stratify="accent", voice_count=2)
    assert (spoken.samples, spoken.warnings) == (8, [])
    assert {PEOPLE[name][1].lower() for name in spoken.voices} == {"us", "scottish"}
    sent = {(r.json["ref_text"], reference_in(r.json)) for r in server.requests}
    assert sent == {(f"I am {name}", hum(PEOPLE[name][0])) for name in spoken.voices}
    assert not any("voice" in request.json for request in server.requests)
    written = open_dataset(tmp_path / "out")
    for sample in written.samples:
        tags = sample.tags
        assert sample.turns[0].clip() == decode_file(pool / tags["reference"])
        assert tags["reference"] == f"{tags['speaker']}.wav"
        assert (tags["cloned"], tags["speech"], tags["tier"]) == (True, "synthetic", 1)
        assert tags["accent"] == PEOPLE[tags["speaker"]][1]
        assert "clone_doubt" not in tags
    saved = json.loads((tmp_path / "out/speak.json").read_text())
    assert saved["cloning"]["consent"] == spoken.consent
    assert spoken.consent["sent_to"] == server.url
    assert any(spoken.consent["confirmed_at"] in note for note in written.notes)


def test_groups_share_evenly_until_one_runs_out(pool):
    plain, stratified = (read_pool(open_dataset(pool), t, no_progress) for t in (None, "accent"))
    assert plain.choose(3) == ["al", "cy", "di"]
    for count, scottish in (2, 1), (4, 2), (5, 2):
        assert Counter(map(stratified.group, stratified.choose(count)))["scottish"] == scottish


def test_a_bare_folder_has_a_speaker_in_each_subfolder(rows, tmp_path):
    files = {"al/short": hum(90, 0.5), "al/fair": hum(90), "al/best": hum(90, 2), "di/1": hum(330)}
    files |= {"broken/1": b"not audio", "mute/1": Clip(np.zeros(20_000)).to_wav_bytes()}
    for name, content in files.items():
        (file := tmp_path / f"pool/{name}.wav").parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    with SpeechServer(cloning) as server:
        spoken = clone(server, rows, tmp_path / "pool", tmp_path / "out", voice_count=None)
    assert (spoken.voices, spoken.failed) == (["al", "di"], {})
    assert {reference_in(r.json) for r in server.requests} == {files["al/best"], files["di/1"]}
    assert "usable clip: 2" in spoken.warnings[0]
    assert "no text: 2 of 2" in spoken.warnings[1]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"speakers_agreed": False}, "No clip was sent"),
        ({"speakers_agreed": "no"}, "No clip was sent"),
        ({"stratify": "acent"}, "Use one of: accent"),
        ({"voice_count": 7}, "from only 6"),
        ({"voices": ["ann"]}, "Give only one"),
    ],
)
def test_a_refusal_sends_and_writes_nothing(rows, pool, tmp_path, options, words):
    with SpeechServer(cloning) as server, pytest.raises(VoiceprobeError, match=words):
        clone(server, rows, pool, tmp_path / "out", **options)
    assert not server.requests
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("is_terminal", "typed", "flags", "is_sent"),
    [
        (True, "y\n", [], True),
        (True, "\n", [], False),
        (False, "y\n", [], False),
        (False, "", ["--speakers-agreed"], True),
    ],
)
def test_consent_is_a_flag_or_an_answer_on_a_terminal(
    rows, pool, tmp_path, monkeypatch, capsys, is_terminal, typed, flags, is_sent
):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    for stream in sys.stdin, sys.stderr:
        monkeypatch.setattr(stream, "isatty", lambda: is_terminal)
    with SpeechServer(cloning) as server:
        status = command(server, rows, pool, tmp_path / "out", "--limit", 1, *flags)
    assert (status, bool(server.requests)) == (0 if is_sent else 2, is_sent)
    assert ("Has every speaker agreed" in capsys.readouterr().err) == is_terminal


def test_yes_is_not_consent(rows, pool, tmp_path):
    with SpeechServer(cloning) as server:
        try:
            status = command(server, rows, pool, tmp_path / "out", "--yes")
        except SystemExit as stop:
            status = stop.code
    assert (status, server.requests) == (2, [])


def test_a_server_that_ignores_the_reference_is_noticed_on_every_start(
    rows, pool, tmp_path, capsys
):
    pitches_hz = iter(range(150, 200))
    with SpeechServer(lambda body: Raw(hum(next(pitches_hz), 0.3))) as server:
        for _ in range(2):
            assert command(server, rows, pool, tmp_path / "out", "--speakers-agreed") == 0
            assert "came back as the same voice: al, di" in capsys.readouterr().err
    assert {tags["clone_doubt"] for tags in tags_by_id(tmp_path / "out").values()} == {"same_voice"}
    assert any("same voice" in note for note in open_dataset(tmp_path / "out").notes)


def test_a_lone_voice_is_checked_by_its_pitch(rows, pool, tmp_path):
    with SpeechServer(lambda body: Raw(hum(120, 0.3))) as server:
        spoken = clone(server, rows, pool, tmp_path / "out", voice_count=1, limit=1)
    assert "No two references differ" in spoken.warnings[0]
    assert "far from their reference's: di" in spoken.warnings[1]


def test_resuming_follows_a_moved_pool_and_refuses_a_changed_one(rows, pool, tmp_path):
    out = tmp_path / "out"
    with SpeechServer(cloning) as server:
        first = clone(server, rows, pool, out, limit=2)
        moved = shutil.copytree(pool, tmp_path / "moved")
        again = clone(server, rows, moved, out, limit=3)
        assert (again.consent, again.voices) == (first.consent, first.voices)
        assert len(server.requests) == 3 + first.new_clips + again.new_clips < 9
        server.requests.clear()
        (moved / "di.wav").write_bytes(hum(300))
        (pool / "people.csv").write_text((pool / "people.csv").read_text().replace(",us", ",uk"))
        for changed in moved, pool:
            with pytest.raises(VoiceprobeError, match="not spoken with these references"):
                clone(server, rows, changed, out)
        with pytest.raises(VoiceprobeError, match="not spoken with these references"):
            server.speak(rows, out)
    assert not server.requests


def test_settings_from_before_cloning_still_resume(rows, tmp_path):
    out = tmp_path / "out"
    with SpeechServer() as server:
        server.speak(rows, out)
        older = {"format_version": 1, "engine": server.url, "model": "mock-model", "seed": 0}
        older |= {"pool": ["ann", "bob"], "voice_count": None, "rates": [0.9, 1.0, 1.1]}
        older |= {"source": str(rows.resolve()), "texts": "", "voices": ["ann", "bob"]}
        (out / "speak.json").write_text(json.dumps(older))
        assert server.speak(rows, out).new_clips == 0


@pytest.mark.parametrize("clips", [16, pytest.param(120, marks=pytest.mark.acceptance)])
def test_chosen_people_differ_more_than_random_ones_in_speech_that_the_choice_never_heard(
    shared_data, clips
):
    dataset = open_dataset(shared_data / "barista")
    samples, unheard = [], {}
    for sample in take_evenly(dataset.samples, clips, 0):
        sound = sample.turns[0].clip().samples
        loud = np.flatnonzero(np.abs(sound) > 0.1 * np.abs(sound).max())
        first, second = np.split(sound, [loud[len(loud) // 2]])
        samples.append(replace(sample, turns=(replace(sample.turns[0], audio=Clip(first)),)))
        unheard[sample.sample_id] = voice_point(Clip(second))

    def spread(names):
        return np.mean([np.linalg.norm(unheard[a] - unheard[b]) for a, b in combinations(names, 2)])

    count, random = 4 if clips < 100 else 8, np.random.default_rng(0)
    chosen = read_pool(replace(dataset, samples=tuple(samples)), None, no_progress).choose(count)
    draws = [spread(random.choice(list(unheard), count, replace=False)) for _ in range(200)]
    assert spread(chosen) > np.percentile(draws, 75)


@pytest.mark.acceptance
def test_one_real_voice_is_noticed_though_no_two_takes_are_alike(
    shared_data,
    rows,
    tmp_path,
    monkeypatch,
    piper,  # noqa: F811
):
    monkeypatch.setattr(tts, "_REPEATABLE", ())
    takes = tts.speak([PROBE_SENTENCE] * 7, tts.VOICES[1])
    assert len(set(takes)) == len(takes)
    people, options = shared_data / "barista", {"voice_count": 6, "limit": 1}
    with SpeechServer(lambda body: Raw(takes.pop().to_wav_bytes())) as server:
        ignored = clone(server, rows, people, tmp_path / "ignored", **options)
    assert f"the same voice: {', '.join(ignored.voices)}." in ignored.warnings[-1]
    with SpeechServer(cloning) as server:
        cloned = clone(server, rows, people, tmp_path / "cloned", **options)
    assert not any("ignoring" in warning for warning in cloned.warnings)
