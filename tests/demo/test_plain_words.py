"""A finding's three parts, and the everyday words for a level of noise."""

import re

import pytest

from tests.pins.golden import GOLDEN
from voiceprobe.demo.render.html import parts_of
from voiceprobe.demo.render.terminal import print_blocks
from voiceprobe.probes.blocks import Finding, Note, with_terms
from voiceprobe.probes.format import everyday_scene, noise_in_words
from voiceprobe.probes.suite.findings import points_in_words, snr_with_scene, when_noise

FINDING = Finding("It fails in noise.", "bad", "3 of 9 trials.", "Each <ran> once.")


def test_a_page_folds_the_method_and_the_terms_and_nothing_else():
    html = "".join(parts_of(with_terms([FINDING, Note("Unfinished. Add --fresh to go on.", True)])))
    unfolded = re.sub(r"<details.*?</details>", "", html, flags=re.S)
    assert all(text in unfolded for text in (FINDING.text, FINDING.figure, "Start a new run"))
    for folded in "Each &lt;ran&gt; once.", "A trial is one try":
        assert folded in html and folded not in unfolded
    assert "speech gate" not in html


def test_the_terminal_gives_a_method_last_and_once(capsys):
    print_blocks([FINDING, FINDING, Note("A fact.")])
    out = capsys.readouterr().out
    assert out.count(FINDING.method) == 1
    assert out.index(FINDING.figure) < out.index("A fact.") < out.index(FINDING.method)


@pytest.mark.parametrize(
    ("snr_db", "when", "scene"),
    [
        (20, "while the noise is still much quieter than", "easier than most"),
        (10, "while the noise is still quieter than", "like talking at home"),
        (0, "once the noise is about as loud as", "like talking on a train"),
        (-2.5, "once the noise is slightly louder than", "like talking on a train"),
        (-10, "once the noise is louder than", "harder than talking on a train"),
    ],
)
def test_an_snr_has_a_familiar_meaning(snr_db, when, scene):
    assert when_noise(snr_db) == f"{when} the voice"
    assert everyday_scene(snr_db).startswith(scene)


def test_rumble_is_likened_to_a_scene_by_how_loud_it_sounds():
    assert snr_with_scene(-5, 8) == (
        "an SNR of -5 dB (+8 dB A-weighted), like talking at home or in a shop"
    )


def test_only_a_synthetic_noise_is_called_simulated():
    assert noise_in_words("Babble (synthetic) + cab.wav") == "simulated chatter and cab.wav"
    assert noise_in_words("babble") == "the noise “babble”"


@pytest.mark.parametrize(("is_clear", "low"), [(True, -0.02), (True, 0.02), (False, -0.02)])
def test_a_clear_verdict_beside_an_interval_that_crosses_zero_is_explained(is_clear, low):
    test = {"value": 0.3, "interval": [low, 0.6], "count": 20, "utterances": 20}
    words = points_in_words(test | {"is_clear": is_clear})
    assert ("exact test" in words) == (is_clear and low < 0)


def test_no_pinned_report_tells_its_reader_to_pass_a_flag():
    reports = [file.read_text("utf-8") for file in GOLDEN.glob("text/*.report.txt")]
    lines = [line for text in reports for line in text.splitlines()]
    assert lines
    assert [line for line in lines if re.search(" --[a-z]", line) and "To repeat" not in line] == []
