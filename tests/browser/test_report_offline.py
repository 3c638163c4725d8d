"""The report, opened as its reader would open it."""

import voiceprobe
from tests.browser.driver import blank_page
from tests.reports import MARKUP, own_sample, run_of
from voiceprobe.probes.exchange import Prediction


def test_the_report_opens_and_plays_with_the_network_off(playwright, tmp_path):
    answer = Prediction(raw="getBatteryLevel()", transcript=MARKUP)
    run, system = run_of(tmp_path / "run", [own_sample(tmp_path)], answer)
    address, requests, complaints = voiceprobe.report(run.path).as_uri(), [], []
    with blank_page(playwright, offline=True) as page:
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(address)
        assert "did the right thing for 0 of 1" in page.locator("#findings").inner_text()
        assert MARKUP in page.locator("article").inner_text()
        page.locator("h1").click()
        played_s = page.locator("audio").evaluate(
            "async player => { player.muted = true; await player.play(); return player.duration }"
        )
    assert abs(played_s - system.requests[0].turns[0].audio.duration_s) < 0.2
    assert [url for url in requests if not url.startswith("data:")] == [address]
    assert not complaints
