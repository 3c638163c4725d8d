"""Records the README's animation from the real app: python -m tests.browser.animation

A bundled sample is played, and the noise is turned up until the verdict is no longer "Correct".
Each frame is a screenshot of the settled page, so the times on it are measured and its pace is not.
"""

import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import chromium_page, press, running_app, settle
from tests.support import ROOT

_WIDTH_PX = 1080
_SNRS_DB = (5, -5, -10, -15, -20)
_FLAT_COLOURS = 24
_LARGEST_BYTES = 2_000_000


def frames_of(page):
    """Each picture, and for how many milliseconds it stays."""
    verdict = page.locator(".vp-word")
    expect(page.locator(".vp-busy")).to_have_count(0)
    page.get_by_role("button", name="Try a sample").hover()
    yield _picture(page), 2000
    press(page, "Try a sample")
    expect(verdict).to_have_text("Correct")
    yield _picture(page), 3500
    for snr_db in _SNRS_DB:
        _drag_slider(page, snr_db)
        if verdict.inner_text() != "Correct":
            yield _picture(page), 5000
            return
        yield _picture(page), 1800
    raise SystemExit("No noise broke this sample, so the animation would have no ending.")


def _drag_slider(page, snr_db):
    """In one movement, so that no level on the way is run."""
    track = page.get_by_test_id("stSliderTickBar").bounding_box()
    thumb = page.get_by_test_id("stSliderThumbValue").locator("..").bounding_box()
    slider = page.get_by_role("slider")
    lowest, highest = (float(slider.get_attribute(end)) for end in ("min", "max"))
    y = thumb["y"] + thumb["height"] / 2
    page.mouse.move(thumb["x"] + thumb["width"] / 2, y)
    page.mouse.down()
    page.mouse.move(track["x"] + track["width"] * (snr_db - lowest) / (highest - lowest), y)
    page.mouse.up()
    expect(page.get_by_text(f"measured SNR {snr_db:+.1f} dB")).to_be_visible()
    settle(page)


def _picture(page):
    shot = Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    size = _WIDTH_PX, shot.height * _WIDTH_PX // shot.width
    return _in_256_colours(shot.resize(size, Image.Resampling.LANCZOS))


def _in_256_colours(picture):
    """The commonest colours are kept as they are, since an octree merges the pale backgrounds."""
    counted = sorted(picture.getcolors(picture.width * picture.height), reverse=True)
    flat = [channel for _, colour in counted[:_FLAT_COLOURS] for channel in colour]
    palette = picture.quantize(256 - _FLAT_COLOURS, Image.Quantize.FASTOCTREE)
    palette.putpalette(flat + palette.getpalette()[: 3 * (256 - _FLAT_COLOURS)])
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def save(frames, path):
    (first, *rest), durations_ms = zip(*frames, strict=True)
    first.save(path, save_all=True, append_images=rest, duration=durations_ms, loop=0)
    size_bytes = path.stat().st_size
    print(f"{path}: {sum(durations_ms) / 1000:.1f} s, {size_bytes / 1e6:.2f} MB")
    if size_bytes > _LARGEST_BYTES:
        raise SystemExit("That is too large for a README.")


if __name__ == "__main__":
    with (
        TemporaryDirectory() as home,
        running_app(Path(home), os.environ | {"VOICEPROBE_HOME": home}) as app,
        sync_playwright() as playwright,
        chromium_page(playwright, app.url) as page,
    ):
        save(list(frames_of(page)), ROOT / "docs/images/demo.gif")
