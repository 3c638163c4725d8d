from dataclasses import replace

import pytest

from tests.scripted import Scripted
from voiceprobe.demo.render.html import HTML
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Case
from voiceprobe.probes.datasets.sample import typed_sample
from voiceprobe.probes.datasets.speaker_attribution import bundled_rivals
from voiceprobe.probes.findings import result as result_wording
from voiceprobe.probes.findings.cases import case_card
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.expectations import Expectation


def result_of(answer, expect):
    sample = typed_sample("words", bundled_registry(), expect and Expectation.from_text(expect))
    return run_prepared(prepare(sample, Condition()), Scripted(answer))


@pytest.mark.parametrize(
    ("answer", "expect", "sentence"),
    [
        ("honkHorn()", "stopCharging()", "It chose the wrong tool."),
        ("honkHorn()", "honkHorn() stopCharging()", "It left out one of the things asked for."),
        ("honkHorn()", "none", "It did something that nobody asked for."),
        (
            "setTrunkState()",
            "setTrunkState(state=Open)",
            "Right tool, but it left out state: Open.",
        ),
        ("honkHorn(loud=true)", "honkHorn()", "Right tool, but it added loud: yes."),
        (
            "setFanSpeed()",
            "setFanSpeed(level=2)",
            "Right tool, but level is 5 (default) and should be 2.",
        ),
        ("", "honkHorn()", "It chose no tool, but a call was expected."),
    ],
)
def test_a_miss_is_explained_in_one_sentence(answer, expect, sentence):
    assert result_wording.explain(result_of(answer, expect)) == sentence


def test_a_call_that_the_wrong_person_asked_for_is_not_called_unasked():
    blend = bundled_rivals()["blended/03"]
    answer = Scripted("setAudioVolume(level=30) setSunroof(state=Open)")
    result = run_prepared(prepare(blend, Condition()), answer)
    assert result_wording.explain(result) == "It acted on a command that it should have ignored."


@pytest.mark.parametrize("expect", [None, "none", "setFanSpeed", "setFanSpeed(level=30)"])
def test_every_registry_problem_is_shown_once(expect):
    result = result_of("setFanSpeed(level=30) setTrunkState() honkHorm()", expect)
    shown = [
        message
        for lines in result_wording.call_lines(result)
        for message in (*lines.problems, *(a.registry for a in lines.arguments if not a.is_valid))
    ]
    assert shown == [problem.message for problem in result.problems]
    assert len(shown) == 3


@pytest.mark.parametrize(("stimulus", "is_spoken"), [("silence", False), ("negated", True)])
def test_silence_is_not_said_to_have_a_voice(stimulus, is_spoken):
    spoken = bundled_rivals()["direct/01"]
    sample = replace(spoken, tags={"stimulus": stimulus, "speech": "synthetic"})
    record = run_prepared(prepare(sample, Condition()), Scripted("honkHorn()")).to_record()
    assert ("synthetic voice" in HTML.card(case_card(Case(None, record)))) == is_spoken
