"""The app's peak memory, and the wait from moving the slider to the new verdict.

Run it on an idle machine: python -m tests.benchmarks.app
"""

import re
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.driver import chromium_page, running_app, select, settle

TARGET_MB = 2000
SAMPLES = 8
MOVES_PER_SAMPLE = 4


def wait_after_slider_ms(page, runs):
    started_s = time.perf_counter()
    page.get_by_role("slider").press("ArrowLeft")
    # Playwright's own waits back off to half a second between looks.
    page.wait_for_function(
        "text => document.body.textContent.includes(text)", arg=f"{runs} model runs", polling=25
    )
    return (time.perf_counter() - started_s) * 1000


def main():
    waits_ms, runs = [], 0
    with (
        TemporaryDirectory() as folder,
        running_app(Path(folder)) as server,
        sync_playwright() as playwright,
        chromium_page(playwright, server.url) as page,
    ):
        for number in range(SAMPLES):
            page.get_by_role("button", name="Next" if number else "Try a sample").click()
            settle(page)
            runs += 1
            for _ in range(MOVES_PER_SAMPLE):
                runs += 1
                waits_ms.append(wait_after_slider_ms(page, runs))
                settle(page)
        for noise in "Babble", "Rain", "Engine", "Wind":
            select(page, "Noise", noise)
        status = Path(f"/proc/{server.pid}/status").read_text()
    peak_mb = int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) / 1000
    print(f"Slider to verdict, {len(waits_ms)} moves: p50 {median(waits_ms):.0f} ms")
    print(f"Peak memory of the app: {peak_mb:.0f} MB (target {TARGET_MB})")
    return int(peak_mb > TARGET_MB)


if __name__ == "__main__":
    sys.exit(main())
