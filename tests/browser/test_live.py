import json
import os
import re

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from tests.browser.driver import (
    choose,
    chromium_page,
    press,
    record,
    running_app,
    select,
    send_text,
    settle,
)
from tests.support import sample_audio, tool, write_microphone_wav
from tests.virtual_microphone import virtual_microphone

CARD_AUDIO = sample_audio("parametric/01")


def verdict(page):
    return page.locator(".vp-word")


def expect_state(page, path, value):
    expect(page.locator(f'[data-path="{path}"]')).to_have_attribute("data-value", value)


def expect_runs(page, count):
    settle(page)
    runs = page.locator(".st-key-panel-history .vp-heading small")
    expect(runs).to_have_text(re.compile(rf"^\s*{count}\s"))


def upload(page, path):
    page.locator("input[type=file]").first.set_input_files(path)
    settle(page)


def test_speak_move_the_slider_and_touch_something_else(playwright, app, tmp_path):
    wav = write_microphone_wav(tmp_path / "voice.wav", CARD_AUDIO, pause_s=1)
    with chromium_page(playwright, app.url, microphone_wav=wav) as page:
        choose(page, "Speak")
        expect(page.locator(".vp-prompt")).to_contain_text("driver side to twenty-one")
        record(page, seconds=5)

        expect(verdict(page)).to_have_text("Correct")
        expect(page.locator(".vp-verdict")).to_contain_text("setZoneTemperature")
        expect(page.locator(".st-key-panel-verdict")).to_contain_text("instant (baseline)")
        expect(page.get_by_text("measured SNR +15.0 dB")).to_be_visible()
        expect(page.get_by_test_id("stAudio")).to_have_count(2)
        expect_runs(page, 1)

        page.get_by_role("slider").press("ArrowLeft")
        expect(page.get_by_text("measured SNR +14.0 dB")).to_be_visible()
        expect_runs(page, 2)
        expect(page.locator(".vp-past", has_text="Take 1")).to_have_count(2)

        press(page, "Another card")
        page.get_by_text("Prompt, raw output and timings").click()
        choose(page, "Upload")
        page.get_by_role("link", name="Tools").click()
        settle(page)
        page.get_by_role("link", name="Live").click()
        expect(verdict(page)).to_have_text("Correct")
        expect_runs(page, 2)


@pytest.mark.acceptance
def test_a_sample_breaks_in_noise_and_history_brings_it_back(page):
    press(page, "Try a sample")
    expect(verdict(page)).to_have_text("Correct")
    expect(page.get_by_text("synthetic voice")).to_be_visible()
    bottom = page.locator(".st-key-panel-verdict").bounding_box()
    assert bottom["y"] + bottom["height"] <= 900

    select(page, "Noise", "Babble")
    page.get_by_role("slider").press("Home")
    expect(page.get_by_text("measured SNR -20.0 dB")).to_be_visible()
    expect_runs(page, 3)
    assert verdict(page).inner_text() != "Correct"

    page.get_by_role("button", name="Open").last.click()
    expect(page.get_by_text("Highway (synthetic): measured SNR +15.0 dB")).to_be_visible()
    expect(verdict(page)).to_have_text("Correct")
    expect_runs(page, 3)


def test_typed_words_are_valid_until_they_are_labelled_and_can_be_followed_up(page):
    choose(page, "Type")
    send_text(page, "set the fan speed to four")
    expect(verdict(page)).to_have_text("Valid")
    press(page, "Add the expected call")
    box = page.get_by_placeholder("toolName(setting=value)")
    box.fill("setFanSpeed(level=")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be read")
    box.fill("setFanSpeed(level=3)")
    box.press("Enter")
    expect(page.locator(".vp-why")).to_have_text("Right tool, but level is 4 and should be 3.")
    withdrawn = page.get_by_label("The call that was withdrawn")
    withdrawn.fill("setFanSpeed(level=4)")
    withdrawn.press("Enter")
    expect(page.locator(".vp-verdict")).to_contain_text("✗ the rival")
    press(page, "The model got it right")
    expect(verdict(page)).to_have_text("Correct")
    expect(page.locator(".vp-verdict")).not_to_contain_text("Obeyed")
    expect_runs(page, 1)
    expect_state(page, "car.fan", "4")

    page.keyboard.press("Escape")
    page.get_by_test_id("stMain").get_by_text("Conversation", exact=True).click()
    settle(page)
    send_text(page, "make it 6")
    expect_state(page, "car.fan", "6")
    expect(verdict(page)).to_have_text("Valid")
    expect(page.locator(".vp-thread")).to_contain_text("set the fan speed to four")
    page.get_by_role("button", name="Open").last.click()
    expect_state(page, "car.fan", "4")
    press(page, "Reset")
    send_text(page, "open the trunk")
    expect_state(page, "car.fan", "2")
    expect(page.locator(".vp-thread")).to_have_count(0)


@pytest.mark.acceptance
def test_a_typed_label_stays_with_its_take(page):
    press(page, "Try a sample")
    press(page, "Change the expected call")
    box = page.get_by_placeholder("toolName(setting=value)")
    box.fill("setFanSped(level=3)")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("setFanSpeed")
    box.fill("setFanSpeed(level=3)")
    box.press("Enter")
    expect(verdict(page)).to_have_text("Wrong")
    page.keyboard.press("Escape")
    press(page, "Next")
    choose(page, "Type")
    expect(verdict(page)).to_have_text("Correct")


@pytest.mark.acceptance
def test_uploads_good_and_bad(page, tmp_path):
    choose(page, "Upload")
    (tmp_path / "*a* <b>.wav").write_text("not sound " * 50)
    upload(page, tmp_path / "*a* <b>.wav")
    expect(page.get_by_role("alert")).to_contain_text("*a* <b>.wav")
    upload(page, CARD_AUDIO)
    expect(verdict(page)).to_have_text("Valid")

    choose(page, "Type")
    select(page, "Noise", "Your own recording")
    soundfile.write(tmp_path / "quiet.wav", np.zeros(16000), 16000)
    upload(page, tmp_path / "quiet.wav")
    expect(page.get_by_role("alert")).to_contain_text("silent")
    soundfile.write(tmp_path / "hiss.wav", np.random.default_rng(0).normal(0, 0.1, 16000), 16000)
    upload(page, tmp_path / "hiss.wav")
    expect(page.get_by_text("With hiss.wav: measured SNR +15.0 dB")).to_be_visible()
    expect(verdict(page)).to_have_text("Valid")


def test_the_users_tools_and_text_stay_text(page, tmp_path):
    markup = "<img src=x> **bold** [link](x)"
    choose(page, "Your file")
    (tmp_path / "broken.json").write_text("[{")
    upload(page, tmp_path / "broken.json")
    expect(page.get_by_role("alert")).to_contain_text("broken.json")
    tools = [tool("ringBell", f"Ring the bell. {markup}")]
    (tmp_path / "tools.json").write_text(json.dumps(tools))
    upload(page, tmp_path / "tools.json")
    choose(page, "Type")
    send_text(page, f"ring the bell {markup}")
    expect(page.locator(".vp-verdict")).to_contain_text("ringBell")
    expect(page.locator(".vp-verdict .vp-quote")).to_contain_text(markup)
    page.get_by_role("link", name="Tools").click()
    expect(page.locator(".vp-tools")).to_contain_text(markup)


@pytest.mark.acceptance
def test_this_machines_microphone(playwright, tmp_path):
    wav = write_microphone_wav(tmp_path / "voice.wav", CARD_AUDIO)
    with (
        virtual_microphone(tmp_path) as microphone,
        running_app(tmp_path, microphone.env) as app,
        chromium_page(playwright, app.url) as page,
    ):
        choose(page, "Host mic")
        page.get_by_role("button", name="Listen").click()
        page.get_by_text("Listening. Speak now.").wait_for()
        microphone.play(wav)
        expect(verdict(page)).to_have_text("Correct")


@pytest.mark.acceptance
def test_a_failed_download_and_no_portaudio_are_explained(playwright, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    empty = str(tmp_path / "empty")
    env = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": empty, "PYTHONPATH": str(tmp_path)}
    with running_app(tmp_path, env) as app, chromium_page(playwright, app.url) as page:
        expect(page.get_by_role("alert")).to_contain_text("Could not download")
        expect(page.get_by_role("button", name="Try again")).to_be_visible()
        choose(page, "Host mic")
        press(page, "Listen")
        expect(page.get_by_role("alert").first).to_contain_text("PortAudio")
