"""Takes the README's picture from the real app: python -m tests.browser.screenshot"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import chromium_page, press, running_app
from tests.support import ROOT

if __name__ == "__main__":
    with (
        TemporaryDirectory() as home,
        running_app(Path(home), os.environ | {"VOICEPROBE_HOME": home}) as app,
        sync_playwright() as playwright,
        chromium_page(playwright, app.url) as page,
    ):
        press(page, "Try a sample")
        press(page, "Heavy")
        expect(page.locator(".vp-past")).to_have_count(2)
        page.mouse.click(1300, 28)
        page.screenshot(path=ROOT / "docs/images/live.png", animations="disabled")
