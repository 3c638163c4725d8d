"""Records the README's animation from the real app: python -m tests.browser.animation

A bundled sample is played, and the noise is turned up until the verdict is no longer "Correct".
Each frame is a screenshot of the settled page, so the times on it are measured and its pace is not.
"""

from playwright.sync_api import expect

from tests.browser.driver import press, settle
from tests.browser.screenshot import IMAGES, new_users_page, picture

_WIDTH_PX = 1080
_SNRS_DB = (5, -5, -10, -15, -20)
_LARGEST_BYTES = 2_000_000


def frames_of(page):
    """Each picture, and for how many milliseconds it stays."""
    verdict = page.locator(".vp-word")
    expect(page.locator(".vp-busy")).to_have_count(0)
    page.get_by_role("button", name="Try a sample").hover()
    yield picture(page, _WIDTH_PX), 2000
    press(page, "Try a sample")
    expect(verdict).to_have_text("Correct")
    yield picture(page, _WIDTH_PX), 3500
    for snr_db in _SNRS_DB:
        _drag_slider(page, snr_db)
        if verdict.inner_text() != "Correct":
            yield picture(page, _WIDTH_PX), 5000
            return
        yield picture(page, _WIDTH_PX), 1800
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


def save(frames, path):
    (first, *rest), durations_ms = zip(*frames, strict=True)
    first.save(path, save_all=True, append_images=rest, duration=durations_ms, loop=0)
    size_bytes = path.stat().st_size
    print(f"{path}: {sum(durations_ms) / 1000:.1f} s, {size_bytes / 1e6:.2f} MB")
    if size_bytes > _LARGEST_BYTES:
        raise SystemExit("That is too large for a README.")


if __name__ == "__main__":
    with new_users_page() as page:
        save(list(frames_of(page)), IMAGES / "demo.gif")
