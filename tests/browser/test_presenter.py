import pytest
from playwright.sync_api import expect

from tests.browser.driver import chromium_page, settle
from voiceprobe.probes.live.playlists.playlist import shipped_playlist

OVERFLOWING = """() => [...document.querySelectorAll(
    '.st-key-stage, .vp-stage-card, .vp-stage-layer, .vp-stage-scene .vp-device-panel'
)].filter(part => part.scrollHeight > part.clientHeight + 1).map(part => part.className)"""


@pytest.mark.acceptance
def test_the_shipped_playlist_runs_to_its_end_by_keyboard(playwright, app):
    moments, verdicts = shipped_playlist().moments, []
    with chromium_page(playwright, f"{app.url}/present") as page:
        page.get_by_role("button", name="Run the preflight").click()
        expect(page.get_by_text("Every moment is ready.")).to_be_visible()
        page.get_by_role("button", name="Start the show").click()
        for number, moment in enumerate(moments, 1):
            expect(page.locator(".vp-stage-count")).to_have_text(f"{number} of {len(moments)}")
            if moment.live:
                page.get_by_placeholder("Or type it").fill(moment.live.prompt)
                page.keyboard.press("Enter")
            # An answer is there, but covered, while the room still hears the audio.
            answered = page.locator(f'[data-moment="{number}"] [data-verdict]')
            expect(answered).to_have_count(len(moment.systems))
            # The remote, which takes the keys and covers the answers, is drawn after the cards.
            expect(page.locator(".vp-stage-remote")).to_be_attached()
            settle(page)
            verdicts += [card.get_attribute("data-verdict") for card in answered.all()]
            if len(moment.systems) > 1:
                expect(page.locator(".vp-stage-answer").first).to_be_visible()
                assert page.evaluate("document.querySelector('.vp-stage-remote audio').ended")
            page.evaluate("document.fonts.ready")
            assert page.evaluate(OVERFLOWING) == []
            assert page.locator(".vp-recorded").count() == 0
            if moment.live:
                expect(page.get_by_text("Not listening.")).to_be_visible()
                expect(page.locator(".vp-mic-switch")).to_have_count(0)
                expect(page.locator("input:focus")).to_have_count(0)
                page.keyboard.press("l")
                # This browser has no microphone, so switching it on shows as a fault.
                expect(page.locator(".vp-mic")).to_have_attribute("data-state", "fault")
                settle(page)
            if number == 2:
                page.keyboard.press("ArrowUp")
                expect(page.locator(".vp-stage-noise")).to_contain_text("by 5 dB")
                page.reload()
                expect(page.locator(".vp-stage-noise")).to_contain_text("by 5 dB")
                expect(page.locator(".vp-stage-remote")).to_be_attached()
                settle(page)
            page.keyboard.press("PageDown" if number % 2 else "ArrowRight")
        expect(page.get_by_text("Thank you")).to_be_visible()
        page.keyboard.press("t")
        expect(page.get_by_test_id("stApp")).to_have_css("color-scheme", "dark")
        page.keyboard.press("q")
        page.get_by_role("button", name="Arrange").click()
        expect(page.get_by_role("button", name="Run the preflight")).to_be_visible()
        assert page.get_by_test_id("stException").count() == 0
    assert verdicts[0] == "correct"
    assert "wrong" in verdicts
    assert "failed" not in verdicts
