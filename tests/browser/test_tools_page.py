from playwright.sync_api import expect

from tests.browser.driver import choose


def test_search_and_filters(page):
    page.get_by_role("link", name="Tools").click()
    cards = page.locator(".vp-tools article")
    expect(cards).to_have_count(152)
    expect(page.get_by_text("not the official")).to_be_visible()
    choose(page, "Wearables")
    expect(cards).to_have_count(13)
    choose(page, "Car")
    page.get_by_placeholder("Search names").fill("zone temperature")
    page.keyboard.press("Enter")
    expect(cards.first).to_contain_text("setZoneTemperature")
    expect(cards.first).to_contain_text("15 to 30")
    choose(page, "High risk")
    expect(page.get_by_text("No tool matches")).to_be_visible()
