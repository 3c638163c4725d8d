import base64
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    PATIENCE_MS,
    blank_page,
    choose,
    chromium_page,
    running_app,
    send_text,
    settle,
)
from tests.probes.audio.signals import tone
from tests.support import COMMAND, require, sample_audio, write_microphone_wav
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.devices import initial_state

DRIVER, CHARGE, SEAT = (sample_audio(f"parametric/{n}") for n in ("01", "03", "05"))
FINAL_CHANGES = {"car.temperature.Driver": 21, "car.charge_limit": 85, "car.seat_heat.Passenger": 3}
# Notes what the page opens, and changes nothing.
WATCH = """() => {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  window.tracks = [];
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    tracks.push(...stream.getTracks());
    return stream;
  };
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (message) {
    if (this.protocol === "voiceprobe") window.line = this;
    send.call(this, message);
  };
}"""


@contextmanager
def speaking(playwright, app, folder, *recordings, pause_s=1.2):
    """The recordings start when the microphone is switched on."""
    wav = write_microphone_wav(folder / "voice.wav", *recordings, pause_s=pause_s)
    with chromium_page(playwright, app.url, microphone_wav=wav) as page:
        page.evaluate(WATCH)
        yield page
        assert page.get_by_test_id("stException").count() == 0


def switch(page):
    page.get_by_role("switch", name="Microphone").click()


def wait_for_state(page, state):
    page.wait_for_function(
        "state => document.querySelector('.vp-mic').dataset.state === state", arg=state, polling=20
    )


def takes(page):
    return page.locator(".vp-past")


def scene_changes(page):
    """The numbers in the scene that are not as they began."""
    shown = page.locator(".vp-device [data-path]").evaluate_all(
        "items => items.map(item => [item.dataset.path, item.dataset.value])"
    )
    start = {path: value for path, value in initial_state().items() if type(value) in (int, float)}
    return {
        path: float(text) for path, text in shown if path in start and float(text) != start[path]
    }


def audio_files(app):
    files = [*app.log.parent.rglob("*"), *Path(tempfile.gettempdir()).glob("*")]
    return {path for path in files if path.suffix in (".wav", ".flac", ".ogg", ".webm", ".npy")}


def test_three_commands_with_no_touch(playwright, app, tmp_path):
    with speaking(playwright, app, tmp_path, DRIVER, CHARGE, SEAT) as page:
        files = audio_files(app)
        switch(page)
        expect(takes(page)).to_have_count(3)
        settle(page)

        for number, words in enumerate(["driver", "charge", "passenger seat"]):
            expect(takes(page).nth(2 - number)).to_contain_text(words)
            expect(takes(page).nth(2 - number)).to_contain_text("Valid")
        expect(page.locator(".vp-word")).to_have_text("Valid")
        assert scene_changes(page) == FINAL_CHANGES

        [settings] = page.evaluate("tracks.map(track => track.getSettings())")
        processing = "noiseSuppression", "echoCancellation", "autoGainControl"
        assert [settings[name] for name in processing] == [False] * 3
        assert audio_files(app) == files

        choose(page, "Type")
        page.wait_for_function("tracks[0].readyState === 'ended'")


@pytest.mark.acceptance
@pytest.mark.parametrize(
    ("fault", "explanation"),
    [
        ("", "No microphone was found"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "https and localhost"),
    ],
)
def test_without_a_microphone_it_explains_and_typing_works(page, fault, explanation):
    page.evaluate(fault or "0")
    page.context.grant_permissions(["microphone"])
    switch(page)
    expect(page.locator(".vp-mic-note")).to_contain_text(explanation)
    choose(page, "Type")
    send_text(page, "Open the frunk")
    expect(page.locator(".vp-word")).to_have_text("Valid")


@pytest.mark.acceptance
def test_a_denied_microphone_is_explained(playwright, app):
    flags = ["--use-fake-device-for-media-stream", "--deny-permission-prompts"]
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    require(program, "Chromium is not installed")
    with playwright.chromium.launch(executable_path=program, args=flags) as browser:
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.goto(app.url)
        switch(page)
        wait_for_state(page, "fault")
        assert "The microphone is blocked" in page.locator(".vp-mic-note").inner_text()


@pytest.mark.acceptance
def test_push_to_talk_takes_only_what_is_said_while_it_is_held(playwright, app, tmp_path):
    with speaking(playwright, app, tmp_path, DRIVER, CHARGE, pause_s=3) as page:
        page.get_by_label("Push to talk").check()
        page.get_by_label("Browser clean-up").check()
        switch(page)
        wait_for_state(page, "listening")
        page.keyboard.down("Space")
        wait_for_state(page, "hearing")
        page.wait_for_timeout(7000)
        page.keyboard.up("Space")
        expect(takes(page)).to_contain_text("21 degrees")
        expect(page.get_by_text("cleaned up by the browser")).to_be_visible()

        page.get_by_role("combobox", name="Systems").focus()
        page.keyboard.down("Space")
        assert page.locator(".vp-mic").get_attribute("data-state") != "hearing"
        page.keyboard.up("Space")
        page.wait_for_timeout(7000)
        assert takes(page).count() == 1


@pytest.mark.acceptance
def test_speech_over_our_own_audio_is_dropped_and_a_broken_line_mends(playwright, app, tmp_path):
    wav = base64.b64encode(Clip(tone(0.6)).to_wav_bytes()).decode()
    with speaking(playwright, app, tmp_path, DRIVER, CHARGE, pause_s=5) as page:
        switch(page)
        wait_for_state(page, "hearing")
        page.evaluate(
            "wav => document.body.appendChild(new Audio(`data:audio/wav;base64,${wav}`)).play()",
            wav,
        )
        wait_for_state(page, "muted")
        expect(page.locator(".vp-mic-note")).to_contain_text("not heard in full")
        page.wait_for_timeout(3000)
        page.evaluate("line.close(4000)")

        expect(takes(page).first).to_contain_text("charge the car")
        assert takes(page).count() == page.evaluate("tracks.length") == 1


@pytest.mark.acceptance
def test_it_pauses_behind_a_dialog_and_says_so(playwright, app, tmp_path):
    with speaking(playwright, app, tmp_path, DRIVER, CHARGE, SEAT, pause_s=8) as page:
        switch(page)
        expect(takes(page)).to_have_count(1)
        page.get_by_role("button", name="Find the breaking point").click()
        wait_for_state(page, "paused")
        assert "paused" in page.evaluate("getComputedStyle(document.body, '::after').content")
        page.wait_for_timeout(12_000)
        page.screenshot(path=tmp_path / "paused.png")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert takes(page).count() == 1
        page.keyboard.press("Escape")
        expect(page.locator(".vp-mic")).not_to_have_attribute("data-state", "paused")


@pytest.mark.acceptance
def test_it_says_when_the_app_has_stopped_and_listens_after_a_restart(playwright, tmp_path):
    wav = write_microphone_wav(tmp_path / "voice.wav", *[DRIVER] * 40, pause_s=3)
    env = os.environ | {"VOICEPROBE_HOME": str(tmp_path)}
    with blank_page(playwright, wav) as page:
        with running_app(tmp_path, env) as first:
            page.goto(first.url)
            switch(page)
            wait_for_state(page, "listening")
        expect(page.locator(".vp-mic-note")).to_contain_text("The app does not answer")
        again = [*COMMAND, "demo", "--no-browser", "--port", first.url.rpartition(":")[2]]
        with subprocess.Popen(again, cwd=tmp_path, env=env) as second:
            try:
                expect(page.locator(".vp-mic-note")).to_be_empty()
                wait_for_state(page, "hearing")
                wait_for_state(page, "thinking")
                expect(takes(page).first).to_contain_text("21")
            finally:
                second.kill()
