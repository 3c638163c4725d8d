import pytest

from tests.browser.firefox import firefox
from tests.browser.test_presenter import OVERFLOWING
from tests.support import sample_audio, write_microphone_wav
from tests.virtual_microphone import virtual_microphone
from voiceprobe.probes.live.playlists.playlist import shipped_playlist


@pytest.fixture
def microphone(tmp_path):
    with virtual_microphone(tmp_path) as started:
        yield started


@pytest.fixture
def browser(tmp_path, microphone):
    with firefox(tmp_path, microphone.env) as opened:
        yield opened
        opened.screenshot(tmp_path / "end.png")
        assert not opened.evaluate("!!document.querySelector('[data-testid=stException]')")


def say(browser, microphone, folder):
    browser.wait_for(".vp-mic[data-state=listening]")
    microphone.play(
        write_microphone_wav(folder / "voice.wav", sample_audio("parametric/01"), pause_s=0.5)
    )


def test_a_spoken_command_is_carried_out(app, browser, microphone, tmp_path):
    browser.goto(app.url)
    browser.click(".vp-mic-switch")
    say(browser, microphone, tmp_path)
    browser.wait_for(".vp-word", "Valid")
    browser.wait_for(".vp-device", "Driver temperature is now 21")


@pytest.mark.acceptance
def test_the_stage_runs_to_its_end_and_hears_a_guest(app, browser, microphone, tmp_path):
    browser.goto(f"{app.url}/present")
    browser.click("button", "Run the preflight")
    browser.wait_for(".vp-notice", "Every moment is ready.")
    browser.wait_for(".vp-notice", "is open but gives no sound")  # Nothing is playing into it.
    browser.click("button", "Start the show")
    for number, moment in enumerate(shipped_playlist().moments, 1):
        browser.wait_for(f'[data-moment="{number}"]')
        browser.wait_for(".vp-stage-remote")
        if moment.live:
            browser.press("l")
            say(browser, microphone, tmp_path)
        browser.wait_for(f'[data-moment="{number}"] .vp-stage-answer', "21" if moment.live else "")
        assert browser.evaluate(f"({OVERFLOWING})().join()") == ""
        browser.screenshot(tmp_path / f"moment-{number}.png")
        browser.press("ArrowRight")
    browser.wait_for(".vp-stage-message", "Thank you")
