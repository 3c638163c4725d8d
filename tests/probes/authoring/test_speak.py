import json
import subprocess
import threading
from dataclasses import replace

import numpy as np
import pytest

from tests.mock_server import HANG, MODEL, MockServer, Raw, failure
from tests.probes.datasets.comparing import comparable
from tests.support import COMMAND, require, sample_audio, voiceprobe, write_rows
from voiceprobe.probes.audio import tts
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.tts import find_piper
from voiceprobe.probes.authoring.collect import accept, cards_of, record, reject, restore
from voiceprobe.probes.authoring.collection import read_collection
from voiceprobe.probes.authoring.speak.spoken_set import speak
from voiceprobe.probes.authoring.speak.value_check import lost_values
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Call


def tone(pitch_hz=200):
    times_s = np.arange(SAMPLE_RATE_HZ // 5) / SAMPLE_RATE_HZ
    return Raw(Clip(0.3 * np.sin(2 * np.pi * pitch_hz * times_s)).to_wav_bytes())


class SpeechServer(MockServer):
    def __init__(self, reply=lambda request: tone()):
        super().__init__(reply)

    def answer_post(self, request):
        self.requests.append(request)
        return self.replies(request.json) if request.path == "/v1/audio/speech" else failure(404)

    @property
    def texts(self):
        return [request.json["input"] for request in self.requests]

    def speak(self, source, out, **options):
        options = {"voices": ["ann", "bob"], "check": False} | options
        return speak(open_dataset(source), out, engine=self.url, **options)


@pytest.fixture
def rows(tmp_path):
    listed = [{"sample_id": f"s{n}", "text": f"say {n}", "speaker": "Eve"} for n in range(12)]
    return write_rows(tmp_path / "text/rows.jsonl", listed)


@pytest.fixture
def piper():
    try:
        find_piper()
    except VoiceprobeError:
        require(False, "Piper is not installed")


def tags_by_id(folder):
    return {sample.sample_id: sample.tags for sample in open_dataset(folder).samples}


def check_round_trip(source, out, limit):
    original = open_dataset(source)
    with SpeechServer() as server:
        spoken = server.speak(source, out, limit=limit)
    read = open_dataset(out)
    assert not spoken.failed
    assert len(read.samples) == min(limit, len(original.samples))
    assert (read.rules, read.language) == (original.rules, original.language)
    originals = {sample.sample_id: sample for sample in original.samples}
    for sample in read.samples:
        assert all(t.audio.is_file() for t in sample.turns if t.role == "user" and t.text)
        before = originals[sample.sample_id]
        kept = {
            name: sample.tags.get(f"original_{name}", sample.tags[name]) for name in before.tags
        }
        assert sample.tags["speech"] == "synthetic"
        assert without_audio(replace(sample, tags=kept)) == without_audio(before)


def without_audio(sample):
    return comparable(sample, audio=lambda turn: None)


@pytest.mark.parametrize("limit", [10, pytest.param(10_000, marks=pytest.mark.acceptance)])
@pytest.mark.parametrize(
    "name",
    [
        "acebench",
        "audio2tool-sample/public",
        "bfcl",
        "commands-text/slurp.jsonl",
        "speechfceval",
        "when2call",
    ],
)
def test_speaking_changes_nothing_but_the_audio(shared_data, tmp_path, name, limit):
    check_round_trip(shared_data / name, tmp_path / "out", limit)


def test_speaking_a_table_changes_nothing_but_the_audio(tmp_path):
    (tmp_path / "set.csv").write_text("text,call,speaker\nfan to 3,setFanSpeed(level=3),Eve\nhi,,")
    check_round_trip(tmp_path / "set.csv", tmp_path / "out", 10)


@pytest.mark.parametrize("name", ["confetti", "noise"])
def test_a_set_with_no_text_is_refused(shared_data, tmp_path, name):
    with pytest.raises(VoiceprobeError, match="no text to speak"):
        speak(open_dataset(shared_data / name), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_voice_and_rate_follow_the_seed_and_not_the_limit(rows, tmp_path):
    with SpeechServer() as server:
        server.speak(rows, tmp_path / "all")
        sent = {request.json["input"]: request.json for request in server.requests}
        server.speak(rows, tmp_path / "few", limit=3, voices=["bob", "ann"])
        server.speak(rows, tmp_path / "other", seed=1)
    whole = tags_by_id(tmp_path / "all")
    assert tags_by_id(tmp_path / "few").items() <= whole.items()
    assert tags_by_id(tmp_path / "other") != whole
    assert {tags["rate"] for tags in whole.values()} == {0.9, 1.0, 1.1}
    assert {tags["speaker"] for tags in whole.values()} == {"ann", "bob"}
    assert sent["say 0"] == {
        "model": MODEL,
        "input": "say 0",
        "voice": whole["s0"]["voice"],
        "speed": whole["s0"]["rate"],
        "response_format": "wav",
    }


def test_a_killed_speak_resumes_with_nothing_redone(rows, tmp_path):
    out, is_waiting = tmp_path / "out", threading.Event()

    def hang_once(request):
        if len(server.requests) != 5:
            return tone()
        is_waiting.set()
        return HANG

    with SpeechServer(hang_once) as server:
        options = ["--out", out, "--engine", server.url, "--voice", "ann", "--voice", "bob"]
        with subprocess.Popen([*COMMAND, "speak", rows, *options]) as process:
            try:
                assert is_waiting.wait(120)
                with pytest.raises(VoiceprobeError, match="Another process is writing"):
                    server.speak(rows, out)
            finally:
                process.kill()
        assert server.speak(rows, out).new_clips == 8
        assert server.speak(rows, out).new_clips == 0
    assert len(server.requests) == 13
    assert len(open_dataset(out).samples) == len(list(out.glob("audio/*"))) == 12


def test_other_settings_and_other_files_are_refused(rows, tmp_path):
    out, other = tmp_path / "out", write_rows(tmp_path / "other.jsonl", [{"text": "hi"}])
    with SpeechServer() as server:
        server.speak(rows, out)
        for source, folder, options, words in [
            (rows, out, {"seed": 1}, "seed 0, not 1"),
            (rows, out, {"voices": ["ann"]}, "with pool"),
            (other, out, {}, "holds the speech of"),
            (out, out, {}, "holds the speech of"),
            (rows, rows.parent, {}, "did not write"),
            (rows, tmp_path / "new", {"voice_count": 3}, "from only 2"),
        ]:
            with pytest.raises(VoiceprobeError, match=words):
                server.speak(source, folder, **options)
    assert len(server.requests) == 12


def test_a_row_that_fails_is_reported_and_can_be_mended(tmp_path):
    rows, out = tmp_path / "rows.jsonl", tmp_path / "out"
    write_rows(
        rows, [{"text": "fine"}, {"text": "?!"}, {"text": "refused"}, {"file_name": "a.wav"}]
    )
    with SpeechServer(lambda r: failure(400) if r["input"] == "refused" else tone()) as server:
        options = ["--out", out, "--engine", server.url, "--voice", "ann", "--json"]
        summary = json.loads(voiceprobe("speak", rows, *options, status=1).stdout)
        assert (summary["samples"], set(summary["failed"])) == (1, {"line-2", "line-3", "a.wav"})
        write_rows(rows, [{"text": "fine"}, {"text": "mended"}])
        spoken = server.speak(rows, out, voices=["ann"])
    assert (spoken.samples, spoken.new_clips, spoken.failed) == (2, 1, {})


def test_a_streamed_wav_with_no_length_is_read(rows, tmp_path):
    wav, unknown = tone().body, b"\xff" * 4
    streamed = Raw(wav[:4] + unknown + wav[8:40] + unknown + wav[44:])
    with SpeechServer(lambda request: streamed) as server:
        server.speak(rows, tmp_path / "out", limit=1)
    assert open_dataset(tmp_path / "out").samples[0].turns[0].audio.read_bytes() == wav


def test_a_refused_key_stops_it_and_is_never_shown(rows, tmp_path, monkeypatch):
    monkeypatch.setenv("SPEECH_KEY", "sk-not-a-real-key")
    server = SpeechServer(lambda request: failure(401, "Bad key sk-not-a-real-key"))
    with server, pytest.raises(VoiceprobeError, match=r"Bad key \[key\].*SPEECH_KEY"):
        server.speak(rows, tmp_path / "out", api_key_env="SPEECH_KEY")
    assert [r.headers["authorization"] for r in server.requests] == ["Bearer sk-not-a-real-key"] * 2
    assert "sk-not" not in (tmp_path / "out/speak.json").read_text()


def test_the_voices_that_differ_most_are_chosen_once(rows, tmp_path):
    options = {"voices": ["100", "102", "104", "180", "182", "330"], "voice_count": 3}
    with SpeechServer(lambda request: tone(int(request["voice"]))) as server:
        chosen = server.speak(rows, tmp_path / "out", **options).voices
        assert server.speak(rows, tmp_path / "out", **options).voices == chosen
    assert [voice[:2] for voice in chosen] == ["10", "18", "33"]
    assert len(server.requests) == 6 + 12


def test_a_clip_that_says_another_value_is_flagged(tmp_path):
    calls = [{"name": "setFanSpeed", "arguments": {"level": 77}}]
    rows = write_rows(tmp_path / "rows.jsonl", [{"text": "Fan to seventy-seven.", "calls": calls}])
    reply = Raw(decode_file(sample_audio("parametric/01")).to_wav_bytes())
    with SpeechServer(lambda request: reply) as server:
        assert server.speak(rows, tmp_path / "out", check=True).lost.keys() == {"line-1"}
    assert tags_by_id(tmp_path / "out")["line-1"]["lost_values"] == ["level=77"]


@pytest.mark.parametrize(
    ("value", "text", "heard", "is_lost"),
    [
        (21, "set it to twenty-one", "Set it to 21.", False),
        ("21.0", "set it to 21", "set it to twenty one", False),
        (21, "set it to twenty-one", "set it to 21.5", True),
        (21, "set it to 21", "set it to 121", True),
        (21, "warmer", "former", False),
        (1500, "pay $1500", "pay 1,500 dollars", False),
        (2_000_000, "2000000 people", "2 million people", False),
        (-5, "to -5", "to minus five", False),
        (-5, "to -5", "to 5", True),
        (2.5, "two point five", "2.5", False),
        ("living_room", "the living room", "the Livingroom.", False),
        ("São Paulo", "in São Paulo", "in Sao Paulo", False),
        ("Ann", "call Ann", "call Anna", True),
        ([{"at": "7:30"}], "at 7:30", "at 7.30", False),
        ([{"at": "7:30"}], "at 7:30", "at 7:13", True),
        (True, "1 true", "", False),
    ],
)
def test_only_a_stated_value_can_be_lost(value, text, heard, is_lost):
    label = Expectation.of_calls([Call("tool", {"x": value})])
    assert bool(lost_values(label, text, heard, "en")) == is_lost


@pytest.mark.parametrize(
    ("language", "value", "text", "heard", "is_lost"),
    [
        ("de", 21.5, "Auf 21,5 Grad", "auf einundzwanzig Komma fünf Grad", False),
        ("de", 21.5, "Auf 21,5 Grad", "auf 21 Grad", True),
        ("de", 30, "Auf dreißig", "auf 13", True),
        ("de", 1500, "Zahle 1.500 Euro", "zahle 500 Euro", True),
        ("es", -5, "A menos cinco grados", "a 5 grados", True),
        ("fr", 80, "Volume à quatre-vingts", "volume à 80", False),
    ],
)
def test_a_value_is_read_as_its_language_writes_it(language, value, text, heard, is_lost):
    label = Expectation.of_calls([Call("tool", {"x": value})])
    assert bool(lost_values(label, text, heard, language)) == is_lost


@pytest.mark.parametrize(
    ("named", "german"), [([], "de_DE-thorsten-medium"), (["de_DE-mls-medium"], "de_DE-mls-medium")]
)
def test_each_language_gets_a_voice_or_fails_alone(tmp_path, monkeypatch, named, german):
    def voice_file(voice, progress):
        if voice.startswith("fr"):
            raise VoiceprobeError("Could not download it.")

    monkeypatch.setattr(tts, "find_piper", lambda: "piper")
    monkeypatch.setattr(tts, "voice_file", voice_file)
    monkeypatch.setattr(tts, "speak", lambda texts, *_: [Clip(np.full(800, 0.1))] * len(texts))
    languages = ["en-GB", "German", "es_MX", "fr", "zu"]
    listed = [{"sample_id": each, "text": "Hallo", "language": each} for each in languages]
    dataset = open_dataset(write_rows(tmp_path / "rows.jsonl", listed))
    spoken = speak(dataset, tmp_path / "out", voices=named, check=False)
    voices = {name: tags["voice"] for name, tags in tags_by_id(tmp_path / "out").items()}
    assert voices.pop("en-GB") in tts.VOICES
    assert voices == {"German": german, "es_MX": "es_ES-davefx-medium"}
    assert set(voices.values()) <= set(spoken.voices)
    assert "Could not download" in spoken.failed["fr"]
    assert "no voice for the language 'zu'" in spoken.failed["zu"]
    assert speak(dataset, tmp_path / "out", voices=named, check=False).new_clips == 0


def test_a_set_that_no_voice_speaks_is_refused_first(piper, tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", [{"text": "Sawubona", "language": "zu"}])
    with pytest.raises(VoiceprobeError, match="no voice for the language 'zu'"):
        speak(open_dataset(rows), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_piper_says_what_whisper_hears(piper, tmp_path):
    calls = [{"name": "setZoneTemperature", "arguments": {"temperature": 24}}]
    row = {"text": "Please make it twenty-four degrees in here.", "calls": calls}
    rows = write_rows(tmp_path / "rows.jsonl", [row])
    spoken = speak(open_dataset(rows), tmp_path / "out", voices=["en_US-ljspeech-medium"])
    assert (spoken.new_clips, spoken.checked, spoken.lost, spoken.failed) == (1, 1, {}, {})


@pytest.mark.acceptance
@pytest.mark.parametrize(
    ("name", "in_chinese"), [("bfcl", ["live_simple_124-80-0"]), ("when2call", [])]
)
def test_fifty_rows_are_spoken_and_then_evaluated(piper, shared_data, tmp_path, name, in_chinese):
    out = tmp_path / "spoken"
    options = ["--out", out, "--limit", 50 + len(in_chinese), "--json"]
    finished = voiceprobe("speak", shared_data / name, *options, status=int(bool(in_chinese)))
    spoken = json.loads(finished.stdout)
    summary = json.loads(voiceprobe("eval", out, "--out", tmp_path / "run", "--json").stdout)
    assert list(spoken["failed"]) == in_chinese
    assert (spoken["samples"], summary["samples"], summary["errors"]) == (50, 50, 0)
    assert summary["rules"] == name
    results = map(json.loads, (tmp_path / "run/results.jsonl").read_text().splitlines())
    assert all(result["transcript"] for result in results)


@pytest.mark.parametrize("has_record", [True, False])
def test_speaking_again_keeps_what_people_did_and_adds_what_is_new(tmp_path, has_record):
    listed = [{"sample_id": f"s{n}", "text": f"say {n}", "calls": []} for n in range(7)]
    source, out = write_rows(tmp_path / "rows.jsonl", listed[:6]), tmp_path / "out"
    with SpeechServer() as server:
        server.speak(source, out)
        rows = read_collection(out).rows
        accept(out, rows["s0"], call="getBatteryLevel()")
        reject(out, rows["s1"])
        record(out, cards_of(read_collection(out))[1], Clip(np.full(800, 0.1)), "Zoe", {})
        file = out / "metadata.jsonl"
        file.write_text(file.read_text().replace('"say 3"', '"say three"'))
        before = {name: row.fields for name, row in read_collection(out).rows.items()}
        if not has_record:
            (out / ".spoken").unlink()
        for changed in 0, 4:
            listed[changed]["text"] = "other words"
        write_rows(source, listed)
        for _ in range(2):
            spoken = server.speak(source, out)
            after = {name: row.fields for name, row in read_collection(out).rows.items()}
            assert list(after) == ["s0", "s2", "s2@Zoe", "s3", "s4", "s5", "s6"]
            assert [name for name in before if before[name] != after[name]] == ["s4"]
            assert (spoken.samples, after["s4"]["text"]) == (7, "other words")
            assert "s0" in spoken.warnings[0]
        server.speak(source, out, limit=1)
        assert {"s0", "s2@Zoe", "s3"} <= read_collection(out).rows.keys() < after.keys()
        server.speak(source, out)
        assert read_collection(out).rows.keys() == after.keys()
    restore(out, "s1")
    assert len(open_dataset(out).samples) == 8
