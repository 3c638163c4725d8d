"""Takes the README's picture from the real app: python -m tests.browser.screenshot"""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.driver import chromium_page, running_app, settle
from tests.support import ROOT

if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        running_app(Path(folder)) as app,
        sync_playwright() as playwright,
        chromium_page(playwright, app.url) as page,
    ):
        page.get_by_role("button", name="Try a sample").click()
        settle(page)
        page.get_by_role("slider").press("Home")
        settle(page)
        page.get_by_role("button", name="Heavy").click()
        settle(page)
        page.mouse.click(700, 880)
        page.screenshot(path=ROOT / "docs/live.png")
