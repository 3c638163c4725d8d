"""Takes the manual's pictures from the real app: python -m tests.browser.screenshot"""

import os
import socket
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

import voiceprobe
from tests.browser.driver import chromium_page, press, running_app, settle
from tests.support import ROOT

IMAGES = ROOT / "docs/images"
_FLAT_COLOURS = 24
_SYSTEMS_TOML = """
[tiny]
base = "instant"
recogniser = { model = "tiny" }
"""


@contextmanager
def new_users_page():
    """The app with an empty data folder, and a port that refuses in place of any Ollama."""
    with TemporaryDirectory() as home, socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        os.environ["VOICEPROBE_HOME"] = home
        os.environ["OLLAMA_HOST"] = f"127.0.0.1:{reserved.getsockname()[1]}"
        with (
            running_app(Path(home), os.environ) as app,
            sync_playwright() as playwright,
            chromium_page(playwright, app.url) as page,
        ):
            yield page


def picture(page, width_px=1440):
    """In 256 colours. The commonest are kept as they are, since an octree merges the pale ones."""
    shot = Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    shot = shot.resize((width_px, shot.height * width_px // shot.width), Image.Resampling.LANCZOS)
    counted = sorted(shot.getcolors(shot.width * shot.height), reverse=True)
    flat = [channel for _, colour in counted[:_FLAT_COLOURS] for channel in colour]
    palette = shot.quantize(256 - _FLAT_COLOURS, Image.Quantize.FASTOCTREE)
    palette.putpalette(flat + palette.getpalette()[: 3 * (256 - _FLAT_COLOURS)])
    return shot.quantize(palette=palette, dither=Image.Dither.NONE)


def scenes(page):
    """Leads the page to each picture in turn, and gives its name."""
    url = page.url.rstrip("/")

    def visit(path, awaited):
        page.goto(f"{url}/{path}")
        page.locator(awaited).first.wait_for()
        settle(page)

    press(page, "Try a sample")
    press(page, "Heavy")
    expect(page.locator(".vp-past")).to_have_count(2)
    yield "live"

    visit("present", "[class*=st-key-panel-]")
    press(page, "Run the preflight")
    press(page, "Start the show")
    expect(page.locator(".vp-stage-answer").first).to_be_visible()
    page.keyboard.press("ArrowRight")
    settle(page)
    # The answer stays covered until the audio has played.
    page.wait_for_timeout(6000)
    yield "stage"
    page.keyboard.press("q")
    settle(page)

    home = Path(os.environ["VOICEPROBE_HOME"])
    (home / "systems.toml").write_text(_SYSTEMS_TOML)
    noise = {"noise": "babble", "snr_db": [5, 0, -5]}
    for system in (systems := ["tiny", "instant"]):
        voiceprobe.sweep("bundled", system=system, limit=8, out=home / "runs" / system, **noise)
    voiceprobe.latency("bundled", system=systems, limit=8, out=home / "runs/speed")
    voiceprobe.evaluate(ROOT / "examples/kitchen/commands.csv", out=home / "runs/kitchen")
    visit("probes?run=instant", ".st-key-panel-findings")
    yield "sweep-page"
    visit("decide?runs=instant&runs=tiny&runs=speed&decide-accuracy=50", ".st-key-panel-decision")
    yield "decide"
    page.set_viewport_size({"width": 1440, "height": 500})
    visit("runs", ".st-key-panel-runs")
    yield "runs"


if __name__ == "__main__":
    with new_users_page() as page:
        for name in scenes(page):
            page.mouse.move(0, 0)
            page.evaluate("document.activeElement.blur()")
            expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
            page.wait_for_timeout(1000)
            picture(page).save(IMAGES / f"{name}.png", optimize=True)
            print(name, flush=True)
