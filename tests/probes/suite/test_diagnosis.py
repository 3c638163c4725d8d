"""A fault of each kind is planted in a scripted system, and diagnosis must name it."""

import json
from dataclasses import replace

import numpy as np
import pytest

from tests.running import diagnose, diagnose_run, evaluate, grid_of, outcome, sweep
from tests.scripted import Scripted
from tests.support import DRIVER_TO_21, sample_audio
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio import tts
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Cases, Finding
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn, dataset_of
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.diagnosis.analysis import findings
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

WORDS = "Driver side to twenty-one, please."
TONE = Clip(np.sin(np.arange(8000, dtype=np.float32) / 9) / 4)
NOISY = Condition("white", 0)
RIGHT = Prediction(DRIVER_TO_21, transcript="Driver side to 21 please")
HEARS_29 = Prediction(DRIVER_TO_21.replace("21", "29"), transcript="Driver side to 29 please")
SILENT = Prediction(no_speech=True, transcript="")
TOO_HOT = Prediction(DRIVER_TO_21.replace("21", "91"), transcript="Driver side to 91 please")


class Planted(Scripted):
    """Right, except as told for text, clean or noisy audio, with the gate on or off."""

    def __init__(self, **answers):
        super().__init__()
        self.planted = answers

    def predict(self, request):
        self.requests.append(request)
        audio = request.turns[-1].audio
        how = "text" if audio is None else "clean" if audio in CLEAN_CLIPS else "noisy"
        gate = "gated" if self.spec.aids.speech_gate else "ungated"
        names = [f"{how}_{gate}", how, *([gate, "audio"] if audio else []), "always"]
        answer = next((self.planted[name] for name in names if name in self.planted), RIGHT)
        if isinstance(answer, Exception):
            raise answer
        return answer if audio else replace(answer, transcript=None)


CLEAN_CLIPS = {TONE, SampleTurn(audio=sample_audio("direct/01")).clip()}


def take(label=DRIVER_TO_21, words=WORDS, audio=TONE, sample_id="take"):
    tools = bundled_registry()
    expectation = label and Expectation.from_text(label, tools)
    return Sample(sample_id, (SampleTurn(audio=audio, text=words),), tools, expectation)


def case_of(system, sample=None, condition=NOISY):
    run = diagnose(dataset_of(sample or take()), [system], condition)
    assert isinstance(blocks_of(run)[0], Finding)
    (case,) = findings(run)["cases"]
    return case


@pytest.mark.parametrize(
    ("planted", "cause", "kind"),
    [
        ({"gated": SILENT}, "cut_off", "decision"),
        ({"clean_gated": SILENT, "noisy": HEARS_29}, "cut_off", "argument_value"),
        ({"noisy": HEARS_29}, "drowned_by_noise", "argument_value"),
        ({"noisy": SILENT}, "drowned_by_noise", "decision"),
        # The gate lost neither end, so it is not what cut the value.
        ({"noisy_gated": HEARS_29}, "drowned_by_noise", "argument_value"),
        ({"audio": HEARS_29}, "misheard", "argument_value"),
        ({"audio": TOO_HOT}, "misheard", "argument_schema"),
        ({"audio": replace(RIGHT, raw=HEARS_29.raw)}, "misunderstood", "argument_value"),
        ({"always": replace(RIGHT, raw="openFrontTrunk()")}, "misunderstood", "tool"),
        ({"always": replace(RIGHT, raw="setZoneTemperature(zone=")}, "malformed", "unparsable"),
        ({"always": replace(RIGHT, raw=TOO_HOT.raw)}, "malformed", "argument_schema"),
        ({"audio": HEARS_29, "text": VoiceprobeError("No text.")}, "unknown", "argument_value"),
        ({"noisy": HEARS_29, "clean": RuntimeError("down")}, "unknown", "argument_value"),
        ({"always": RuntimeError("down")}, "failed_to_run", None),
        ({}, "passed", None),
    ],
)
def test_a_planted_fault_is_named(planted, cause, kind):
    case = case_of(Planted(**planted))
    assert (case["cause"], case["error_kind"]) == (cause, kind)


def test_a_label_that_breaks_the_registry_is_not_the_systems_fault():
    assert case_of(Planted(), take(TOO_HOT.raw))["cause"] == "bad_label"


def test_it_does_not_guess_without_words_or_a_label():
    # "A degree warmer" may have been said, and heard.
    implied = replace(HEARS_29, transcript="A degree warmer on my side")
    wordless = case_of(Planted(audio=implied), take(words=None))
    assert wordless["cause"] == "unknown"
    assert "Give the words" in wordless["reason"]
    assert case_of(Planted(), take(label=None))["cause"] == "unlabelled"


@pytest.mark.parametrize(
    ("transcript", "cause"),
    [
        (HEARS_29.transcript, "misheard"),
        (RIGHT.transcript, "misunderstood"),
        ("Driver side to 29, no, 21", "unknown"),
        (None, "unknown"),
    ],
)
def test_without_the_words_the_transcript_is_set_against_the_label(transcript, cause):
    system = Planted(audio=replace(HEARS_29, transcript=transcript))
    assert case_of(system, take(words=None))["cause"] == cause


FRESH = Clip(np.sin(np.arange(8000, dtype=np.float32) / 5) / 4)
NO_TRANSCRIPT = replace(HEARS_29, transcript=None)
GARBLED = Prediction("", transcript="Diver sighed to 21 please")


class ByEar(Planted):
    """It takes only audio. To it, a fresh voice is `noisy`."""

    def abilities(self):
        return replace(super().abilities(), takes_text=False)


@pytest.fixture
def fresh_voices(monkeypatch):
    monkeypatch.setattr(tts, "find_piper", lambda: "piper")
    monkeypatch.setattr(tts, "speak", lambda texts, *_: [FRESH] * len(texts))


@pytest.mark.parametrize(
    ("recorded", "fresh", "cause"),
    [
        (HEARS_29, RIGHT, "misheard"),
        (NO_TRANSCRIPT, replace(RIGHT, transcript=None), "misheard"),
        # The fresh voices are misheard too, and the transcript shows it.
        (HEARS_29, HEARS_29, "misheard"),
        (HEARS_29, RuntimeError("down"), "misheard"),
        # Hearing it well would not have helped.
        (HEARS_29, replace(RIGHT, raw=HEARS_29.raw), "misunderstood"),
        (NO_TRANSCRIPT, NO_TRANSCRIPT, "misunderstood"),
        (NO_TRANSCRIPT, Prediction(""), "unknown"),
        (NO_TRANSCRIPT, RuntimeError("down"), "unknown"),
        (*[Prediction("", transcript="Driver sighed to 21 please")] * 2, "unknown"),
        (GARBLED, GARBLED, "misheard"),
    ],
)
def test_an_agent_that_takes_no_text_hears_the_words_afresh(fresh_voices, recorded, fresh, cause):
    case = case_of(ByEar(clean=recorded, noisy=fresh), condition=Condition())
    assert case["cause"] == cause
    assert {"afresh_1", "afresh_2"} <= case["experiments"].keys()


def test_fresh_voices_are_resumed_and_their_failures_are_retried(fresh_voices, commands, tmp_path):
    def run(system):
        return outcome("diagnose", commands, system=[system], out=tmp_path / "why")

    assert run(ByEar(clean=NO_TRANSCRIPT, noisy=RuntimeError("down"))).exit_status == 1
    system = ByEar(clean=NO_TRANSCRIPT)
    for _ in range(2):
        done = run(system)
        assert (done.exit_status, len(system.requests)) == (0, 4 * 2)
    (summary,) = done.summaries
    assert summary["unfinished"] == 0
    assert summary["systems"]["scripted"]["causes"]["misheard"]["failures"] == 3
    assert "the Vocabulary probe" in str(blocks_of(done.run))


def test_without_piper_it_says_what_it_lacks(monkeypatch):
    monkeypatch.setenv("VOICEPROBE_PIPER", "no-such-program")
    case = case_of(ByEar(audio=NO_TRANSCRIPT), condition=Condition())
    assert (case["cause"], "VOICEPROBE_PIPER" in case["reason"]) == ("unknown", True)


def test_an_effect_counts_as_noise_and_is_named():
    case = case_of(Planted(noisy=HEARS_29), condition=Condition(effects=("telephone",)))
    assert case["cause"] == "drowned_by_noise"
    assert "Telephone band" in case["reason"]


@pytest.mark.parametrize("words", [WORDS, None])
def test_only_the_word_behind_the_wrong_argument_is_tied_to_it(words):
    heard = replace(HEARS_29, transcript="Driver slide to 29 please")
    case = case_of(Planted(noisy=heard), take(words=words))
    assert [tie["sentence"] for tie in case["ties"]] == [
        '"21" was heard as "29", so temperature is 29.'
    ]
    assert [word for word in case["diff"] if word[1] != "same"] == [
        ["side", "lost"],
        ["slide", "added"],
        ["21", "lost_value"],
        ["29", "added_value"],
    ]


@pytest.fixture
def commands(tmp_path):
    """Three that the planted system gets right in quiet, and one that it never does."""
    audio = tmp_path / "command.ogg"
    audio.write_bytes(sample_audio("direct/01").read_bytes())
    labels = [DRIVER_TO_21] * 3 + ["openFrontTrunk()"]
    samples = [take(label, f"{WORDS} {i}", audio, str(i)) for i, label in enumerate(labels)]
    return Dataset("commands", tuple(samples))


def test_a_sweep_is_read_and_never_run_again(commands, tmp_path):
    source = sweep(commands, [Planted(noisy=HEARS_29)], grid_of(["white"], [5, 0]))
    stored = {path: path.read_bytes() for path in source.path.rglob("*") if path.is_file()}
    system = Planted(noisy=HEARS_29)
    run = diagnose_run(SavedRun(source.path), [system], out=tmp_path / "why")
    # Each sample once as text, and each of the nine failures with the gate off.
    assert len(system.requests) == 4 + 9
    assert stored == {path: path.read_bytes() for path in source.path.rglob("*") if path.is_file()}
    totals = findings(SavedRun(run.path))["systems"]["scripted"]
    assert [
        (level["snr_db"], *(level["causes"][c]["failures"] for c in totals["causes"]))
        for level in totals["by_snr"]
    ] == [(None, 0, 0, 0, 1, 0, 0, 0), (5, 0, 3, 0, 1, 0, 0, 0), (0, 0, 3, 0, 1, 0, 0, 0)]
    gap = totals["text_to_voice"]["gap"]
    assert (gap["value"], gap["count"], gap["utterances"]) == (0.5, 12, 4)
    assert sum(len(block.cases) for block in blocks_of(run) if isinstance(block, Cases)) == 9
    diagnose_run(source, [system], out=run.path)
    assert len(system.requests) == 4 + 9


def test_a_stopped_diagnosis_says_what_is_missing_and_resumes(commands, tmp_path):
    def stop(step, fraction=None):
        if "clean audio" in step:
            raise KeyboardInterrupt

    system, out = Planted(noisy=HEARS_29), tmp_path / "why"
    with pytest.raises(KeyboardInterrupt):
        diagnose(commands, [system], NOISY, out=out, progress=stop)
    assert {case["cause"] for case in findings(SavedRun(out))["cases"]} == {"unknown"}
    totals = findings(diagnose(commands, [system], NOISY, out=out))["systems"]["scripted"]
    assert totals["causes"]["drowned_by_noise"]["failures"] == 3


def test_a_run_is_refused_with_other_settings_or_other_audio(commands, capsys):
    (done,) = evaluate(commands, [Planted()], NOISY)
    assert main(["diagnose", str(done.folder), "--noise", "rain"]) == 2
    commands.samples[0].turns[0].audio.write_bytes(sample_audio("direct/02").read_bytes())
    assert main(["diagnose", str(done.folder)]) == 2
    errors = capsys.readouterr().err
    assert "Leave out --noise" in errors
    assert "The audio of 0 has changed" in errors


def test_the_command_diagnoses_a_take(monkeypatch, capsys):
    monkeypatch.setattr(
        "voiceprobe.probes.suite.options.Systems.systems", lambda *_: [Planted(audio=HEARS_29)]
    )
    audio = str(sample_audio("direct/01"))
    assert main(["diagnose", audio, "--text", WORDS, "--expect", DRIVER_TO_21, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cause"] == "misheard"
