"""Piper speaks through a plug-in, and Whisper listens."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import jiwer
import numpy as np
import pytest
from pydantic import ValidationError
from streamlit.testing.v1 import AppTest

import voiceprobe
from tests.mock_server import MODEL, MockServer
from tests.support import write_rows, write_systems
from voiceprobe import Clip, Prediction, Request, SpeechTiming
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio import tts
from voiceprobe.probes.audio.clip import sample_count
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.judging import spoken_replies
from voiceprobe.probes.judging.judge import Judge
from voiceprobe.probes.judging.spoken_replies import Measures, findings, measure_speech
from voiceprobe.probes.judging.tasks import replies
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.systems.spec import PluginSpec, ServerChatSpec, SystemSpec
from voiceprobe.probes.transcripts import words_of
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call, Registry

SAID = "The kitchen window is open."
MISSAID = "The garden window is open."
ROWS = [
    {"sample_id": "../true", "text": "Say it softly.", "task": "style"},
    {"sample_id": "false", "text": "Be a pirate.", "ability": "role_play/character"},
    {"sample_id": "mute", "text": "Whisper it.", "task": "style"},
]


@cache
def speech():
    return tts.speak([SAID], tts.VOICES[0])[0]


class Talker:
    def __init__(self, as_array=False):
        self.as_array = as_array

    def predict(self, request):
        text = request.turns[-1].text
        if text.startswith("Whisper"):
            return SAID
        audio = speech().samples if self.as_array else speech()
        return Prediction(MISSAID if "pirate" in text else SAID, reply_audio=audio)


@pytest.fixture
def talk(tmp_path, monkeypatch):
    (info := tmp_path / "our_talker-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: our-talker\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[voiceprobe.systems]\ntalker = {__name__}:Talker\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv(spoken_replies.WEIGHTS_VARIABLE, str(tmp_path))
    write_rows(tmp_path / "rows.jsonl", ROWS)

    def talk(options="{}"):
        caller = f'kind = "plugin", entry_point = "talker", speaks = true, options = {options}'
        write_systems(f"[talker]\ncaller = {{ {caller} }}")
        out = tmp_path / "run"
        voiceprobe.evaluate(tmp_path / "rows.jsonl", system="talker", out=out)
        return SavedRun(out)

    return talk


def result(prediction, speaks=True, **fields):
    spec = SystemSpec(name="talker", caller=PluginSpec(entry_point="talker", speaks=speaks))
    sample = Sample("one", (SampleTurn(text="Hello."),), Registry([]))
    return Result(sample, spec, Condition(as_text=True), "ok", prediction, **fields)


def test_speech_is_kept_heard_and_scored_against_its_own_text(talk):
    run = talk()
    true, _, mute = run.records()
    assert run.reply_audio(true).read_bytes() == speech().to_wav_bytes()
    assert run.reply_audio(true).parent == run.path / "replies"
    assert (run.reply_audio(mute), mute.turn_taking.passed) == (None, False)
    assert "2 of 2 spoken replies have no transcript" in findings(run)["notes"][0]

    assert (measure_speech(run), measure_speech(run)) == (1, 0)
    found = json.loads(json.dumps(findings(run)))
    figures, replies = (found["systems"]["talker"][part] for part in ("figures", "replies"))
    texts, heard = ([" ".join(words_of(r[key])) for r in replies] for key in ("text", "heard"))
    assert figures["asr_wer"]["value"] == pytest.approx(jiwer.wer(texts, heard)) == 0.1
    assert figures["asr_wer"]["label"] == "ASR-WER by Whisper base"
    assert figures["turn_taking"]["value"] == pytest.approx(2 / 3)
    assert (figures["utmos"]["value"], figures["utmos"]["not_judged"]) == (None, 2)
    assert "UTMOS was not measured" in found["notes"][0]


def test_the_judge_can_have_another_whisper_listen(talk, monkeypatch):
    def listener(spec, system):
        heard = SimpleNamespace(text=f"heard by {spec.model}")
        return SimpleNamespace(load=lambda *_: None, revision="1", transcribe=lambda *_: heard)

    monkeypatch.setattr(spoken_replies, "WhisperRecogniser", listener)
    run = talk()
    assert main(["judge", str(run.path), "--whisper", "small"]) == 0
    for whisper, listened in (None, "small"), ("tiny", "tiny"):
        found = voiceprobe.judge(run.path, whisper=whisper).summary["speech"]["systems"]["talker"]
        assert found["figures"]["asr_wer"]["label"] == f"ASR-WER by Whisper {listened}"
        assert found["replies"][0]["heard"] == f"heard by {listened}"


def test_a_whisper_is_refused_for_a_run_without_speech():
    with pytest.raises(VoiceprobeError, match="no spoken replies"):
        voiceprobe.judge("tests/fixtures/run-v2", whisper="small")


def test_a_run_without_speech_is_left_alone():
    run = SavedRun(Path("tests/fixtures/run-v2"))
    assert measure_speech(run) == 0
    assert findings(run) == {"recogniser": None, "systems": {}, "notes": []}


def test_a_path_in_a_result_cannot_lead_out_of_the_run(talk, tmp_path):
    run = talk()
    record, outside = next(run.records()), tmp_path / "rows.jsonl"
    for name in "../rows.jsonl", str(outside), "run.json", 7:
        assert run.reply_audio(record.updated(reply_audio=name)) is None
    (file := run.reply_audio(record)).unlink()
    file.symlink_to(outside)
    assert run.reply_audio(record) is None


def test_a_plugin_that_returns_an_array_is_told_what_to_return(talk):
    assert "Clip.from_array" in next(talk("{ as_array = true }").records()).error


def test_the_stored_format(tmp_path):
    assert [*Measures.read(Path("tests/fixtures/speech-v1")).utmos.values()] == [3.5]
    Measures(format_version=2).write(tmp_path)
    with pytest.raises(VoiceprobeError, match="Upgrade"):
        Measures.read(tmp_path)


@pytest.mark.parametrize(
    ("silence_s", "first_audio_ms", "total_ms", "passed"),
    [
        (4.5, None, 14_900, True),
        (5.5, None, 100, False),
        (0, None, 15_100, False),
        (0, 14_900, 40_000, True),
        (0, 15_100, 100, False),
    ],
)
def test_turn_taking_limits(silence_s, first_audio_ms, total_ms, passed):
    prediction = Prediction(
        timing_ms={"total": total_ms},
        reply_audio=Clip(np.pad(speech().samples, (sample_count(silence_s), 0))),
        speech_timing=first_audio_ms and SpeechTiming(first_audio_ms),
    )
    assert result(prediction).turn_taking.passed is passed


def test_the_wait_for_streamed_speech_includes_hearing_the_user():
    streamed = Prediction(SAID, speech_timing=SpeechTiming(100))
    caller = SimpleNamespace(call=lambda request: streamed)
    spec = SystemSpec(name="a", caller=PluginSpec(entry_point="a"), aids={"speech_gate": True})
    heard = Pipeline(spec, None, caller).predict(Request((Turn("user", speech()),), Registry([])))
    hearing_ms = sum(heard.timing_ms.values()) - heard.timing_ms["call"]
    assert 100 < heard.speech_timing.first_audio_ms == pytest.approx(100 + hearing_ms)


def test_silence_fails_only_where_speech_was_due():
    assert not result(Prediction(reply_audio=Clip(np.zeros(16000)))).turn_taking.passed
    assert not result(Prediction("Hello.")).turn_taking.passed
    assert result(Prediction("Hello."), speaks=False).turn_taking is None
    assert result(Prediction("ping()"), calls=(Call("ping", {}),)).turn_taking is None


def test_speaking_is_opt_in():
    silent = SystemSpec(name="a", caller=ServerChatSpec(url="http://127.0.0.1:1"))
    assert not {"speaks", "voice"} & silent.settings()["caller"].keys()
    with pytest.raises(ValidationError, match="voice needs speaks"):
        ServerChatSpec(url="http://127.0.0.1:1", voice="alloy")


def test_a_judge_hears_the_speech_and_rates_its_style(talk):
    run, task = talk(), replies.STYLE
    true, false, mute = run.records()
    assert task.question(run, mute, []) is None
    assert task.question(run, true.updated(tags={}), []) is None
    assert replies.figures(run, "ears", "talker") == {}
    answers = [json.dumps({"reason": "Flat.", "verdict": rating}) for rating in "25"]
    with MockServer(answers) as server:
        judge = Judge(SystemSpec(name="ears", caller=ServerChatSpec(url=server.url, model=MODEL)))
        for record in true, false:
            verdict = judge.ask(task.question(run, record, []))
            RunVerdicts(run).add("ears", task.name, record, verdict.choice, verdict.reason)
    assert server.requests[0].wavs == [speech().to_wav_bytes()]
    assert SAID not in json.dumps(server.requests[0].json)
    figures = replies.figures(run, "ears", "talker")
    # The request that got no speech is rated 1.
    found = [figures["style"][key] for key in ("value", "count", "not_judged")]
    assert found == [pytest.approx((2 + 5 + 1) / 3), 3, 0]
    assert figures["style_role_play"]["value"] == 5


def test_the_live_card_plays_the_speech():
    def page(result):
        from voiceprobe.demo.app.verdict_card import show_verdict

        show_verdict(result, set(), is_narrow=False)

    spoken = result(Prediction(SAID, timing_ms={"total": 200}, reply_audio=speech()))
    for shown, players in (spoken, 1), (replace(spoken, prediction=Prediction(SAID)), 0):
        app = AppTest.from_function(page, args=(shown,), default_timeout=60).run()
        assert (len(app.exception), len(app.get("audio"))) == (0, players)


@pytest.mark.acceptance
def test_utmos_runs_through_its_package_with_random_weights(talk, tmp_path):
    import torch
    from utmos_pytorch.utmos_torch import UTMOSModel, UTMOSScoreTorch

    run, file = talk(), tmp_path / spoken_replies.WEIGHTS_FILE
    torch.save({}, file)
    with pytest.raises(VoiceprobeError, match="lacks some"):
        spoken_replies.utmos(speech())
    torch.save(UTMOSModel().state_dict(), file)
    measure_speech(run)
    direct = UTMOSScoreTorch(str(file)).score(torch.tensor(speech().samples)).item()
    figure = findings(run)["systems"]["talker"]["figures"]["utmos"]
    assert (figure["value"], figure["count"]) == (pytest.approx(direct, abs=0.01), 2)
