"""Listening again for the values that a registry allows."""

import math

import pytest

from tests.support import tool
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.systems.asr.vocabulary import AllowedValues, near_misses
from voiceprobe.probes.systems.asr.whisper_decoding import (
    Decode,
    Reading,
    best_reading,
    tools_in_doubt,
)
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.text.words import likeness, split_words
from voiceprobe.probes.trial import assess, prepare
from voiceprobe.tools_registry.formats import load_registry, registry_from_data

KITCHEN = "noise/kitchen/picovoice-kitchen.flac"
SHELF = tool(
    "makeShelf",
    wood={"enum": ["Red_Oak", "Iroko", "Birch"]},
    depth={"enum": ["twelve inch", "nine inch"]},
    lamp={"enum": ["On", "Off"]},
)
ALLOWED = AllowedValues(registry_from_data([tool("sweepFloor"), SHELF], "tools"))


def decode(text, probability=0.3):
    return Decode(text, False, -0.3, -2, math.log(probability))


class Scripted:
    """A window whose beam search gives these readings, for faults that no clip gives at will."""

    def __init__(self, *readings):
        self._readings = [Reading(*reading) for reading in readings]

    def readings(self, hint, beams):
        return self._readings

    def weigh(self, text):
        return Reading(text, dict(self._readings).get(text, -50))


def test_a_text_gains_for_each_argument_and_loses_for_a_second_value():
    texts = ["Turn it on.", "Birch or iroko.", "Birch.", "Red oak.", "Red oak, 12-inch."]
    gains = [ALLOWED.gain(text, [1]) for text in texts]
    assert gains[0] == 0
    assert gains == sorted(set(gains))


def test_a_value_among_many_gains_less():
    many = tool("paint", colour={"enum": [f"shade {number}" for number in range(900)]})
    crowded = AllowedValues(registry_from_data([many, SHELF], "tools"))
    assert 0 < crowded.gain("Birch.", [1]) < ALLOWED.gain("Birch.", [1]) / 2


@pytest.mark.parametrize(
    ("text", "probability", "tools"),
    [
        ("A shelf of perch.", 0.3, [1]),
        ("Some birch, I think.", 0.3, [1]),
        ("A shelf of perch.", 0.9, []),
        ("We sat on the porch.", 0.3, []),
        ("Sweep the floor.", 0.3, []),
        ("", 0.3, []),
    ],
)
def test_only_a_doubtful_request_for_a_tool_with_enums_is_heard_again(text, probability, tools):
    assert tools_in_doubt(decode(text, probability), ALLOWED) == tools


def test_a_near_miss_keeps_the_rest_of_the_sentence():
    rewrites = near_misses("Well, a nine inch shelf in red yolk, please?", ALLOWED, [1])
    assert rewrites[0] == "Well, a nine inch shelf in red oak, please?"
    assert near_misses("A nine inch shelf in red oak.", ALLOWED, [1]) == []


@pytest.mark.parametrize(
    ("rival", "log_probability", "wins"),
    [
        ("Make a shelf of birch.", -4, True),
        ("Make a shelf of birch.", -9, False),
        ("Make a shelf of porch.", -1, False),
        ("Birch.", -1, False),
    ],
)
def test_a_reading_wins_only_if_it_is_likely_whole_and_names_other_values(
    rival, log_probability, wins
):
    first = "Make a shelf of perch."
    window = Scripted((first, -2), (rival, log_probability))
    assert best_reading(window, "", decode(first), ALLOWED) == (rival if wins else first)


# These are borderline decodes, which another CPU's int8 arithmetic can tip. So each test has
# several clips, and does not say which of them must show the effect.
def test_a_drowned_value_is_recovered_alone_or_in_a_batch_and_not_without_the_aid(shared_data):
    condition = Condition(shared_data / KITCHEN, 6, snr_method="peak")
    orders = open_dataset(shared_data / "barista").samples
    (instant,) = find_specs()
    aided = build_system(instant)
    unaided = build_system(revise(instant, {"aids": {"second_pass": False}}, "test"))

    def recoveries():
        for trial in (prepare(orders[number], condition) for number in (32, 9, 48, 54)):
            both = [system.predict(trial.request) for system in (aided, unaided)]
            verdicts = [assess(trial, aided.spec, each, "picovoice").verdict for each in both]
            assert verdicts != ["wrong", "correct"]
            if verdicts == ["correct", "wrong"]:
                yield trial, *both

    trial, alone, plain = next(recoveries())
    assert alone.notes == (f"Before its second pass, Whisper heard: {plain.transcript}",)
    together = aided.predict_batch([trial.request] * 2)
    assert [each.transcript for each in together] == [alone.transcript] * 2


def test_an_echo_of_the_hint_in_loud_noise_is_withdrawn(shared_data):
    tools = load_registry(shared_data / "barista/tools.json")
    talk, allowed = open_dataset(shared_data / "home-spoken", tools).samples, AllowedValues(tools)
    instant = build_system(*find_specs())

    def is_withdrawn(number, snr_db):
        condition = Condition(shared_data / KITCHEN, snr_db, snr_method="peak", seed=4)
        heard = instant.predict(prepare(talk[number], condition).request)
        echoed = any(allowed.named_in(note, [0]) for note in heard.notes)
        return echoed and not allowed.named_in(heard.transcript, [0])

    assert any(is_withdrawn(*clip) for clip in [(0, 6), (0, 0), (12, 6), (15, 6)])


def test_a_small_word_is_no_slip_for_part_of_a_value():
    wanted = split_words("sand paper")
    assert likeness(wanted, split_words("send paper")) > 0
    assert likeness(wanted, split_words("and paper")) == 0


def test_careful_is_instant_with_a_larger_whisper():
    instant, careful = (spec.settings() for spec in find_specs(["instant", "careful"]))
    assert {key for key in instant if instant[key] != careful[key]} == {"name", "recogniser"}
    assert find_specs(["careful"], plain=True)[0].aids.switched_on == []
