import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import choose, press, settle
from tests.support import DRIVER_TO_21, sample_audio
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.expectations import Expectation

WORDS = "Set the driver side to twenty-one degrees."


def close(page):
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    settle(page)


@pytest.mark.acceptance
def test_a_guests_take_is_broken_diagnosed_and_kept(app, page):
    home, recording = app.log.parent, sample_audio("parametric/01")
    dialog, verdict = page.get_by_role("dialog"), page.locator(".vp-word")
    expect(page.get_by_role("button", name="Find the breaking point")).to_be_disabled()
    choose(page, "Upload")
    page.locator("input[type=file]").first.set_input_files(recording)
    expect(verdict).to_have_text("Valid")

    page.get_by_role("button", name="Find the breaking point").click()
    expect(dialog).to_contain_text(re.compile(r"holds to [-+]?\d+ dB; at [-+]?\d+ dB, "))
    expect(dialog).to_contain_text("a pass means the same calls as without noise")
    expect(dialog.get_by_test_id("stAudio")).to_have_count(2)
    dialog.get_by_role("button", name="Open on Live").first.click()
    expect(dialog).to_have_count(0)
    expect(page.locator(".vp-past")).to_contain_text(["Take 1", "Take 1"])
    settle(page)

    page.get_by_role("slider").press("Home")
    expect(page.get_by_role("button", name="Why did it fail?")).to_be_disabled()
    press(page, "Add the expected call")
    label = page.get_by_placeholder("toolName(setting=value)")
    label.fill(DRIVER_TO_21)
    label.press("Enter")
    expect(page.get_by_role("button", name="Why did it fail?")).to_be_enabled()
    page.keyboard.press("Escape")
    for panel in "verdict", "history":
        box = page.locator(f".st-key-panel-{panel}").bounding_box()
        assert box["y"] + box["height"] <= 900

    page.get_by_role("button", name="Why did it fail?").click()
    words = dialog.get_by_placeholder("The words that were said")
    words.fill(WORDS)
    words.press("Enter")
    expect(dialog).to_contain_text("As text")
    expect(dialog).to_contain_text(re.compile("drowned by noise|cut off", re.IGNORECASE))
    expect(dialog).to_contain_text("Prompt, raw output and timings")
    close(page)
    assert not [f for f in (home / "runs").rglob("*") if f.suffix in (".wav", ".ogg", ".flac")]

    page.get_by_role("button", name="Keep this").click()
    expect(page.get_by_text("This replays the set")).to_be_visible()
    kept = open_dataset(str(home / "datasets/misses")).samples[-1]
    assert str(kept.expectation) == str(Expectation.from_text(DRIVER_TO_21))
    assert kept.turns[-1].text == WORDS
    assert kept.condition.label == "Highway (synthetic) at -20 dB"
    assert abs(kept.turns[-1].clip().samples - decode_file(recording).samples).max() < 1e-3
