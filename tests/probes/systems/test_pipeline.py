"""Batches, shared transcripts, revisions and languages, with the real models of `instant`."""

import contextvars
import re
import shutil
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from tests.mock_server import MODEL, MockServer
from tests.support import sample_audio
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.runtime.downloads import find_checkpoint
from voiceprobe.probes.systems import asr_stage
from voiceprobe.probes.systems.asr import whisper_decoding
from voiceprobe.probes.systems.asr.whisper import WhisperModel, WhisperRecogniser
from voiceprobe.probes.systems.asr_stage import sharing_transcripts
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.revisions import revision_of
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Tool

SILENCE = Turn("user", Clip(np.zeros(8000, np.float32)))
HORN = Registry([Tool("car.horn.honk", "Honk the horn.")])


def system(name="instant", **changes):
    return build_system(revise(presets()[name], changes, name))


def spoken(sample_id="direct/02"):
    return Turn("user", decode_file(sample_audio(sample_id)))


def request(*turns, tools=None):
    return Request(turns, bundled_registry() if tools is None else tools)


def untimed(prediction):
    return replace(prediction, timing_ms=sorted(prediction.timing_ms))


@pytest.fixture
def encoded(monkeypatch):
    """Gains the number of clips each time that Whisper encodes."""
    system().load(bundled_registry())
    counts, encode = [], WhisperModel.encode

    def counting(self, clips, *rest):
        counts.append(len(clips))
        return encode(self, clips, *rest)

    monkeypatch.setattr(WhisperModel, "encode", counting)
    return counts


def test_a_batch_gives_what_its_requests_give_alone(encoded):
    instant = system(aids={"second_pass": False})
    requests = [
        request(spoken("parametric/01")),
        request(SILENCE),
        request(Turn("user", text="Honk the horn."), tools=HORN),
        request(spoken(), tools=Registry([])),
        request(spoken("direct/01"), Turn("assistant", text="Done."), spoken()),
    ]
    together = instant.predict_batch(requests)
    assert encoded == [3, 1]
    assert [*map(untimed, together)] == [untimed(instant.predict(each)) for each in requests]
    assert [bool(prediction.raw) for prediction in together] == [True, False, True, False, True]


@pytest.mark.acceptance
def test_a_loop_in_a_batch_gets_its_second_try(monkeypatch):
    monkeypatch.setattr(whisper_decoding, "is_repetitive", lambda text: "speed" in text)
    looped, other = system().predict_batch([request(spoken()), request(spoken("direct/01"))])
    assert "looped" in looped.notes[0]
    assert other.notes == ()


def test_a_clip_that_fails_fails_no_other(monkeypatch):
    bad, transcribe = spoken(), WhisperRecogniser._transcribe_together

    def failing(self, utterances):
        if any(speech.clip == bad.audio for speech, _ in utterances):
            raise VoiceprobeError("Not this one.")
        return transcribe(self, utterances)

    monkeypatch.setattr(WhisperRecogniser, "_transcribe_together", failing)
    ungated = system(aids={"speech_gate": False})
    failed, heard = ungated.predict_batch([request(bad), request(spoken("parametric/01"))])
    assert str(failed) == "Not this one."
    assert "degrees" in heard.transcript


def test_another_system_reuses_a_transcript_from_another_thread(encoded):
    with MockServer() as server, sharing_transcripts(), ThreadPoolExecutor(1) as pool:
        first = system().predict(request(spoken()))
        other = system(caller={"kind": "server", "url": server.url, "model": MODEL})
        second = pool.submit(contextvars.copy_context().run, other.predict, request(spoken()))
        second, (third,) = second.result(), other.predict_batch([request(spoken())])
    assert encoded == [1]
    assert (first.reused, second.reused, third.reused) == ((), *[("gate", "recognise")] * 2)
    assert server.requests[0].json["messages"][-1]["content"] == first.transcript
    assert all(second.timing_ms[stage] == first.timing_ms[stage] for stage in second.reused)
    assert system().predict(request(spoken())).reused == ()


@pytest.mark.parametrize(
    ("changes", "tools", "is_reused"),
    [
        ({"shortlist_size": 3}, None, True),
        ({}, HORN, False),
        ({"language": "de"}, None, False),
        ({"device": "cpu"}, None, False),
        ({"recogniser": {"model": "tiny"}}, None, False),
        ({"aids": {"short_window": False}}, None, False),
        ({"aids": {"vocabulary_hints": False}}, None, False),
        ({"aids": {"second_pass": False}}, None, False),
    ],
)
def test_only_the_same_hearing_is_shared(changes, tools, is_reused):
    with sharing_transcripts():
        system().predict(request(SILENCE))
        assert bool(system(**changes).predict(request(SILENCE, tools=tools)).reused) == is_reused


def test_a_new_turn_beside_a_reused_one_is_not_counted_twice():
    with sharing_transcripts():
        first = system().predict(request(SILENCE))
        both = system().predict(request(SILENCE, Turn("user", Clip(np.zeros(9, np.float32)))))
    assert both.timing_ms["gate"] - both.timing_ms["excluded"] == pytest.approx(
        first.timing_ms["gate"]
    )


def test_sharing_keeps_no_audio_and_is_bounded(monkeypatch):
    monkeypatch.setattr(asr_stage, "MAX_TRANSCRIPTS", 1)
    with sharing_transcripts():
        system().predict(request(SILENCE))
        turn = spoken()
        system().predict(request(turn))
        samples = weakref.ref(turn.audio.samples)
        del turn
        assert samples() is None
        assert system().predict(request(SILENCE)).reused == ()


def test_revisions_are_the_commits_that_were_loaded():
    instant = system()
    instant.load(HORN, hears=False)
    assert list(instant.revisions()) == ["caller"]
    instant.load(HORN)
    assert re.fullmatch("[0-9a-f]{40}", instant.revisions()["caller"])
    source = find_checkpoint("Systran/faster-whisper-base") or find_checkpoint(
        "openai/whisper-base"
    )
    assert instant.revisions()["recogniser"] == source.name


def test_a_folders_fingerprint_follows_its_content(tmp_path):
    (folder := tmp_path / "model").mkdir()
    (folder / "model.safetensors").write_bytes(bytes(2_000_000))
    before = revision_of(folder)
    assert revision_of(shutil.copytree(folder, tmp_path / "copy")) == before
    (folder / "model.safetensors").write_bytes(bytes(1_900_000) + b"\1" * 20_000 + bytes(80_000))
    assert revision_of(folder) != before


@pytest.mark.parametrize(
    ("name", "changes", "language", "words"),
    [
        ("instant", {}, "en-GB", None),
        ("instant", {"language": "zh"}, "zh", "The matcher reads English, not 'zh'."),
        ("smol", {}, "zh", "SmolLM2-135M-Instruct is made for English"),
        ("whisper-qwen3-4b", {"language": "zh"}, "zh-CN", None),
        ("whisper-qwen3-4b", {}, "zh", None),
        ("whisper-qwen3-4b", {}, "Elvish", "No recogniser knows"),
        ("whisper-qwen3-4b", {"recogniser": {"model": "base.en"}}, "zh", "whisper-base.en is made"),
        ("voxtral", {}, "zh", "is made for en, de, "),
        ("voxtral", {}, "fr", None),
        ("voxtral", {"caller": {"model": "our/own"}}, "zh", None),
    ],
)
def test_language_warnings(name, changes, language, words):
    warning = system(name, **changes).language_warning(language)
    assert words in warning if words else warning is None


def test_languages_are_no_setting():
    assert "languages" not in presets()["voxtral"].settings()["caller"]


@pytest.mark.parametrize(
    ("language", "turn", "tools"),
    [("en", "打开空调", None), ("zh", "打开空调", Registry([])), ("zh", None, None)],
)
def test_instant_never_takes_mandarin_in_silence(language, turn, tools):
    turn = Turn("user", text=turn) if turn else spoken()
    notes = system(language=language).predict(request(turn, tools=tools)).notes
    assert sum("The matcher reads English" in note for note in notes) == 1
