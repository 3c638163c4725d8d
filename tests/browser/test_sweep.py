import pytest
from playwright.sync_api import expect

from tests.browser.driver import add_choice, choose, fill, press, settle


@pytest.mark.acceptance
def test_a_sweep_is_read_and_a_point_opens_its_samples(page):
    page.get_by_role("link", name="Probes").click()
    choose(page, "A data set")
    fill(page, "At most", 2)
    fill(page, "SNRs, dB", "30, -30")
    expect(page.get_by_text("Up to 6 trials")).to_be_visible()
    press(page, "Start")
    findings = page.locator(".st-key-panel-findings")
    expect(findings).to_contain_text("Accuracy halves at an SNR of")
    settle(page)
    findings.get_by_test_id("stVegaLiteChart").first.locator(
        ".mark-symbol.role-mark path"
    ).last.click()
    opened = findings.locator("[class*=st-key-case-]")
    expect(findings.get_by_text("What the noise broke comes first")).to_be_visible()
    expect(opened.first).to_contain_text("It is right in quiet")
    expect(opened.first.get_by_test_id("stAudio").first).to_be_visible()

    page.get_by_role("link", name="Tools").click()
    page.get_by_role("combobox", name="Mark a tool").fill("setZoneTemperature")
    page.get_by_role("option", name="setZoneTemperature").first.click()
    choose(page, "High")
    choose(page, "High risk")
    card = page.locator(".vp-tools article", has_text="setZoneTemperature")
    expect(card).to_contain_text("high risk, your mark")
    add_choice(page, "Must be stated", "zone")
    expect(card).to_contain_text("must be stated, your mark")
    press(page, "Remove your marks")
    expect(card).to_have_count(0)
