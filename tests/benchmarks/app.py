"""The app's peak memory, and what the page adds to the model's time from slider to verdict.

Run it on an idle machine: python -m tests.benchmarks.app
"""

import os
import re
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.driver import chromium_page, running_app, select, settle

TARGET_MB = 2000
TARGET_ADDED_MS = 300
SAMPLES = 8
MOVES_PER_SAMPLE = 4

# By the browser's clock, from the key to the end of the frame that shows that run's verdict.
_TIME_A_MOVE = """run => {
  let pressedMs;
  addEventListener("keydown", (key) => (pressedMs = key.timeStamp), { capture: true, once: true });
  window.move = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      const time = document.querySelector(`[data-run="${run}"] .vp-time b`);
      if (!time) return;
      watcher.disconnect();
      const modelMs = 1000 * parseFloat(time.textContent);
      const done = () => resolve([performance.now() - pressedMs, modelMs]);
      requestAnimationFrame(() => setTimeout(done));
    });
    watcher.observe(document.body, { subtree: true, childList: true });
  });
}"""


def move_slider_ms(page, run):
    """The whole wait, and the model's own time as the verdict states it."""
    page.evaluate(_TIME_A_MOVE, run)
    page.get_by_role("slider").press("ArrowLeft")
    return page.evaluate("move")


def main():
    moves_ms, runs = [], 0
    with (
        TemporaryDirectory() as folder,
        running_app(Path(folder), os.environ | {"VOICEPROBE_HOME": folder}) as server,
        sync_playwright() as playwright,
        chromium_page(playwright, server.url) as page,
    ):
        for number in range(SAMPLES):
            page.get_by_role("button", name="Next" if number else "Try a sample").click()
            settle(page)
            runs += 1
            for _ in range(MOVES_PER_SAMPLE):
                runs += 1
                moves_ms.append(move_slider_ms(page, runs))
                settle(page)
        for noise in "Babble", "Rain", "Engine", "Wind":
            select(page, "Noise", noise)
        status = Path(f"/proc/{server.pid}/status").read_text()
    peak_mb = int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) / 1000
    waits_ms, models_ms = zip(*moves_ms, strict=True)
    added_ms = [wait_ms - model_ms for wait_ms, model_ms in moves_ms]
    print(
        f"Slider to verdict, {len(moves_ms)} moves: p50 {median(waits_ms):.0f} ms, "
        f"of which the model {median(models_ms):.0f} ms"
    )
    print(
        f"Added by the page: p50 {median(added_ms):.0f} ms (target {TARGET_ADDED_MS}), "
        f"worst {max(added_ms):.0f} ms"
    )
    print(f"Peak memory of the app: {peak_mb:.0f} MB (target {TARGET_MB})")
    return int(peak_mb > TARGET_MB or median(added_ms) > TARGET_ADDED_MS)


if __name__ == "__main__":
    sys.exit(main())
