"""The default system, with its real models."""

import re

import numpy as np
import pytest
import soxr

import voiceprobe
from tests.support import DRIVER_TO_21, ROOT, sample_audio, tool
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.live.endpointer import Endpointer
from voiceprobe.probes.systems.asr import whisper_decoding
from voiceprobe.probes.systems.asr.speech_gate import gate
from voiceprobe.probes.systems.asr.vocabulary import Hints
from voiceprobe.probes.systems.asr.whisper import WhisperRecogniser
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.formats import load_registry, registry_from_data

SPEECH = sample_audio("parametric/01")
KITCHEN = "noise/kitchen/picovoice-kitchen.flac"


def noise_alone(source, seed):
    return mix(decode_file(sample_audio("needle/01")), Condition(source, 0, seed=seed)).noise


def at_8_khz(samples):
    return soxr.resample(soxr.resample(samples, 16000, 8000), 8000, 16000)


def test_hears_and_calls_through_noise():
    result = voiceprobe.run(SPEECH, noise="highway", snr_db=5, expect=DRIVER_TO_21)
    assert result.verdict == "correct"
    assert "driver" in result.transcript.lower()
    stages_ms = [result.timing_ms[stage] for stage in ("gate", "recognise", "call")]
    assert result.timing_ms["total"] >= sum(stages_ms) > 0


def test_noise_really_reaches_the_model():
    assert voiceprobe.run(SPEECH, noise="white", snr_db=-30, expect=DRIVER_TO_21).calls == []


def test_plain_turns_every_aid_off():
    record = voiceprobe.run(SPEECH, plain=True, expect=DRIVER_TO_21).to_dict()
    assert (record["aids"], record["verdict"]) == ([], "correct")
    assert "gate" not in record["timing_ms"]


def test_very_quiet_speech_passes_the_gate():
    quiet = decode_file(SPEECH).samples / 300
    assert voiceprobe.run(quiet, expect=DRIVER_TO_21).verdict == "correct"


@pytest.mark.parametrize("word", ["next", "pause"])
def test_one_word_is_heard_from_a_file_and_hands_free(shared_data, word):
    folder = shared_data / "home-spoken"
    samples = decode_file(folder / f"audio/{word}.flac").samples
    room = np.tile(samples[-8000:], 2)
    # A stream lacks the bump of the button with which the recording begins.
    (cut,) = Endpointer().feed(np.concatenate([room, samples[6000:], room]))
    for audio in samples, cut.samples:
        assert word in voiceprobe.run(audio, tools=folder / "tools.json").transcript.lower()


def test_the_gate_keeps_all_of_a_command_at_8_khz(shared_data):
    for path in shared_data.glob("home-spoken/audio/*.flac"):
        samples = decode_file(path).samples
        wide, narrow = gate(Clip(samples)), gate(Clip(at_8_khz(samples)))
        assert narrow.stands_out or narrow.is_certain, path.name
        assert narrow.clip.duration_s > 0.7 * wide.clip.duration_s, path.name


def test_one_word_at_8_khz_is_heard(shared_data):
    samples = decode_file(shared_data / "home-spoken/audio/resume.flac").samples
    assert voiceprobe.run(at_8_khz(samples)).transcript.lower().startswith("resum")


@pytest.mark.parametrize("samples", [np.zeros(32000), np.zeros(1), np.full(8000, 0.2)])
def test_silence_gives_no_call(samples):
    assert voiceprobe.run(samples, noise="highway").status == "no_speech"


@pytest.mark.parametrize("name", BUILT_IN_NOISES)
def test_pure_noise_gives_no_call(name):
    assert voiceprobe.run(noise_alone(name, seed=20).samples[:80000]).calls == []


@pytest.mark.parametrize(
    ("seeds", "built_in"),
    [
        ([20], ["babble"]),
        pytest.param(range(20, 29), BUILT_IN_NOISES, marks=pytest.mark.acceptance),
    ],
)
def test_recorded_noise_does_not_turn_the_hints_into_a_call(shared_data, seeds, built_in):
    sources = [*sorted(shared_data.glob("noise/*/*.flac")), *built_in]
    tools = shared_data / "barista/tools.json"
    results = [
        voiceprobe.run(noise_alone(source, seed).samples[: 16000 * (seed - 17)], tools=tools)
        for source in sources
        for seed in seeds
    ]
    acted = [result.transcript for result in results if result.calls]
    print(f"Calls on {len(acted)} of {len(results)} clips of pure noise")
    assert acted == []


@pytest.mark.parametrize("gap_s", [14, 40])
def test_the_window_grows_with_the_clip(gap_s):
    first, last = (decode_file(path).samples for path in (sample_audio("direct/02"), SPEECH))
    transcript = voiceprobe.run(np.concatenate([first, np.zeros(16000 * gap_s), last])).transcript
    assert "internet" in transcript
    assert "driver" in transcript.lower()


def test_a_looping_decode_falls_back_to_the_full_window_and_says_so(monkeypatch):
    monkeypatch.setattr(whisper_decoding, "is_repetitive", lambda text: True)
    result = voiceprobe.run(SPEECH, expect=DRIVER_TO_21)
    assert result.verdict == "correct"
    assert any("full window" in note for note in result.notes)


def test_the_ending_keeps_a_short_window_from_looping(monkeypatch):
    def loops():
        notes = voiceprobe.run(sample_audio("parametric/02"), tools=[tool("wait")]).notes
        return any("looped" in note for note in notes)

    monkeypatch.setattr(WhisperRecogniser, "_window_s", lambda self, speech: 5)
    assert not loops()
    monkeypatch.setattr(whisper_decoding, "_ENDING_FRAMES", 0)
    assert loops()


def test_loops_are_told_from_speech():
    assert whisper_decoding.is_repetitive("Open the left window. Open the left window.")
    assert not whisper_decoding.is_repetitive("Open the left window and open the right window.")


def test_hints_are_sentences_with_every_enum_word():
    enums = {"wood": {"enum": ["Oak", "Iroko", "Red_Oak"]}, "finish": {"enum": ["tung oil", "wax"]}}
    tools = registry_from_data([tool("makeShelf", **enums)], "tools")
    hint = Hints(tools, count_tokens=lambda text: len(text.split())).fixed
    assert hint == "Make shelf: red oak and tung oil. Iroko and wax."


def test_a_large_registry_hints_only_its_rare_words():
    values = [f"value {number}" for number in range(200)] + ["sapele"]
    tools = registry_from_data([tool("pick", wood={"enum": values})], "tools")
    hint = Hints(tools, lambda text: len(text.split()) + text.count("sapele")).fixed
    assert hint == "Commands may mention sapele. Okay, go ahead."


NAMES = [f"{one}{other} Lamp" for one in ("Bri", "Dul", "Kep", "Mor") for other in "bcdfgjkqvz"]


def test_of_too_many_names_those_that_sound_like_the_text_are_hinted():
    tools = registry_from_data([tool("on", device={"enum": [*NAMES, "Quenby Heater"]})], "tools")
    hints = Hints(tools, count_tokens=lambda text: len(text) // 2)
    assert (hints.fixed, len(hints.names)) == ("", 41)
    assert hints.names_like("Turn on the Gwen bee heater.") == ["quenby heater"]
    assert hints.names_like("Turn on the Quenby heater.") == []
    assert hints.names_like("What a nice day.") == []


def test_the_last_of_many_names_reaches_whisper_and_a_note_says_how():
    rare = [f"{start}{name.lower()}" for name in NAMES for start in ("Zu", "Yo")]
    tools = registry_from_data(
        [tool("setLight", light={"enum": [*rare, "Kytchen Light"]})], "tools"
    )
    # In this noise, Whisper has its doubts.
    noisy = mix(decode_file(sample_audio("parametric/02")), Condition("white", 3)).clip
    heard = build_system(*find_specs()).predict(Request((Turn("user", noisy),), tools))
    assert "kytchen light" in heard.prompt
    assert "too many for Whisper's hint" in heard.notes[0]


@pytest.mark.parametrize(
    ("system", "snr_db", "target", "limit"),
    [
        ("instant", 6, 0.92, 4),
        pytest.param("instant", 6, 0.92, None, marks=pytest.mark.acceptance),
        pytest.param("instant", 24, 0.98, None, marks=pytest.mark.acceptance),
        pytest.param("careful", 6, 0.97, None, marks=pytest.mark.acceptance),
        pytest.param("careful", 24, 0.99, None, marks=pytest.mark.acceptance),
    ],
)
def test_real_orders(shared_data, system, snr_db, target, limit):
    summary = voiceprobe.evaluate(
        shared_data / "barista",
        system=system,
        rules="picovoice",
        noise=shared_data / KITCHEN,
        snr_db=snr_db,
        snr_method="peak",
        limit=limit,
    ).summary
    print(f"{system} at {snr_db} dB: {summary['exact_match']:.1%} of {summary['samples']}")
    # A few clips cannot show the target, but they can rule it out.
    figure = summary["intervals"]["exact_match"][1] if limit else summary["exact_match"]
    assert figure >= target


def test_no_word_of_the_recorded_orders_is_in_the_source(shared_data):
    (order,) = load_registry(shared_data / "barista/tools.json")
    values = [
        value for schema in order.parameters["properties"].values() for value in schema["enum"]
    ]
    everyday = "a bit double eight house large light little lot lots medium of single sixteen "
    everyday += "small some triple twelve twenty whole dark brown ounce"
    words = {word for value in values for word in value.split()} - set(everyday.split())
    pattern = re.compile(rf"\b({'|'.join(words)})\b", re.IGNORECASE)
    files = [
        path
        for package in ("demo", "probes", "tools_registry")
        for path in (ROOT / package).rglob("*")
        if path.suffix in (".py", ".yaml", ".toml", ".jsonl")
    ]
    assert len(files) > 50
    assert [(path, word) for path in files for word in pattern.findall(path.read_text())] == []
