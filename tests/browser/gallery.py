"""Shoots every page at three sizes in both themes: python -m tests.browser.gallery FOLDER

It also tiles each page's shots into sheets, and fails if a page is wider than its window
or breaks a word in two.
"""

import argparse
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import (
    add_system,
    broken_words,
    choose,
    chromium_page,
    fill,
    press,
    running_app,
    settle,
)
from tests.judged import judge_server, judge_toml, two_systems
from tests.support import sample_audio, write_microphone_wav
from voiceprobe.demo.cli.main import main as voiceprobe
from voiceprobe.tools_registry.bundled import DOMAIN_LABELS

LAPTOP, PROJECTOR, PHONE = (1440, 900), (1920, 1080), (390, 844)
SMALL_LAPTOP = (1280, 800)
THEMES = ("light", "dark")
_TALLEST_PX = 3600
_PHONE_STRIP_PX = 1200
# A second real system that needs no further download.
_SYSTEMS_TOML = """
[unaided]
description = "The same models as instant, with no aids but the short window."
recogniser = { kind = "whisper", model = "base" }
caller = { kind = "matcher", model = "Xenova/all-MiniLM-L6-v2" }
aids = { short_window = true }
"""
# Streamlit scrolls its main section, and never the document.
_SCROLLER = "(document.querySelector('.st-key-stage') ?? document.querySelector('.stMain'))"
_OVERFLOW_PX = f"{_SCROLLER}.scrollWidth - {_SCROLLER}.clientWidth"


def visit(page, title):
    page.get_by_role("link", name=title).first.click()
    settle(page)


def live(page):
    yield "welcome"
    press(page, "Try a sample")
    expect(page.locator(".vp-device")).to_be_visible()
    yield "live"
    add_system(page, "unaided")
    press(page, "Heavy")
    expect(page.locator(".vp-word")).to_have_count(2)
    yield "live-two-systems"


def benchmark(page):
    visit(page, "Benchmark")
    fill(page, "At most", 8)
    page.get_by_role("button", name="Start: 8 samples").click()
    expect(page.locator(".st-key-panel-run")).to_contain_text("Finished")
    yield "benchmark"
    visit(page, "Compare")
    expect(page.locator(".st-key-panel-findings")).to_be_visible()
    yield "compare"


def probes(page):
    visit(page, "Probes")
    choose(page, "A data set")
    fill(page, "At most", 2)
    fill(page, "SNRs, dB", "10, -10")
    press(page, "Start")
    expect(page.locator(".st-key-panel-findings")).to_be_visible()
    yield "probes"


def conversation(page):
    """Scripted systems and a mock judge, which `main` has run."""
    visit(page, "Conversation")
    yield "conversation-welcome"
    page.goto(f"{page.url.partition('?')[0]}?run=0-drive")
    expect(page.locator(".vp-dimensions").first).to_be_visible()
    yield "conversation"


def collect(page):
    visit(page, "Collect")
    yield "collect-welcome"
    choose(page, DOMAIN_LABELS["smart_car"])
    press(page, "Draft commands from templates")
    for button in "Accept", "Accept", "Reject":
        page.get_by_test_id("stForm").get_by_role("button", name=button).click()
        settle(page)
    yield "collect-review"
    choose(page, "Record")
    fill(page, "Speaker", "Ann")
    fill(page, "Seat", "driver")
    page.get_by_role("button", name="Record", exact=True).click()
    page.wait_for_timeout(3000)
    press(page, "Stop recording")
    expect(page.locator(".vp-scope")).to_be_visible()
    yield "collect-record"
    choose(page, "Label")
    with TemporaryDirectory(prefix="cabin-") as recordings:
        for number in 1, 2, 3:
            shutil.copy(sample_audio(f"parametric/0{number}"), recordings)
        fill(page, "A folder of recordings", recordings)
        press(page, "Suggest 3 calls")
    expect(page.locator(".vp-cue")).to_contain_text("Suggested by instant")
    yield "collect-label"


def decide(page):
    """On the runs that the tours before it have made."""
    visit(page, "Decide")
    yield "decide"


def catalogues(page):
    for title in "Workspace", "Tools", "Systems":
        visit(page, title)
        yield title.lower()


def present(page):
    visit(page, "Present")
    yield "present"
    page.get_by_role("button", name="Run the preflight").click()
    expect(page.get_by_text("Every moment is ready.")).to_be_visible()
    yield "preflight"
    page.get_by_role("button", name="Start the show").click()
    expect(page.locator(".vp-stage-answer").first).to_be_visible()
    yield "stage"
    page.keyboard.press("q")
    settle(page)


TOURS = (live, catalogues, present, benchmark, probes, conversation, collect, decide)


def shoot(page, name, folder):
    """Leaves the page as it found it, and gives a line for each size that overflows."""
    settle(page)
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    _resize(page, *SMALL_LAPTOP)
    faults = [f"{name} breaks “{word}” in two" for word in dict.fromkeys(broken_words(page))]
    for width, height in PROJECTOR, PHONE, LAPTOP:
        _resize(page, width, height)
        if (overflow_px := page.evaluate(_OVERFLOW_PX)) > 0:
            faults.append(f"{name} is {overflow_px} px too wide at {width} px")
        if width == PHONE[0]:
            _unroll(page, width)
        for theme in reversed(THEMES):
            page.emulate_media(color_scheme=theme)
            expect(page.get_by_test_id("stApp")).to_have_css("color-scheme", theme)
            page.wait_for_timeout(200)
            expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
            page.screenshot(path=folder / f"{name}-{width}-{theme}.png", animations="disabled")
    if page.evaluate(f"{_SCROLLER}.scrollHeight") > LAPTOP[1]:
        _unroll(page, LAPTOP[0])
        page.screenshot(path=folder / f"{name}-whole.png", animations="disabled")
        _resize(page, *LAPTOP)
    _tile(name, folder)
    return faults


def _resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(f"{_SCROLLER}.scrollTo(0, 0)")
    # Charts redraw once their container has stopped changing.
    page.wait_for_timeout(400)


def _unroll(page, width):
    _resize(page, width, min(page.evaluate(f"{_SCROLLER}.scrollHeight"), _TALLEST_PX))


def _tile(name, folder):
    """One sheet for the two large sizes, and one for the phone, cut into strips."""
    desk, phone = [], []
    for theme in THEMES:
        *large, tall = (
            Image.open(folder / f"{name}-{width}-{theme}.png")
            for width, _ in (LAPTOP, PROJECTOR, PHONE)
        )
        desk += [shot.resize((960, shot.height * 960 // shot.width)) for shot in large]
        phone += [
            tall.crop((0, top, tall.width, min(top + _PHONE_STRIP_PX, tall.height)))
            for top in range(0, tall.height, _PHONE_STRIP_PX)
        ]
    _sheet(desk, 2).save(folder / f"sheet-{name}-desk.png")
    _sheet(phone, min(len(phone), 8)).save(folder / f"sheet-{name}-phone.png")


def _sheet(shots, columns):
    width, height = (max(shot.size[axis] for shot in shots) + 8 for axis in (0, 1))
    sheet = Image.new("RGB", (width * columns, height * -(-len(shots) // columns)), "grey")
    for number, shot in enumerate(shots):
        sheet.paste(shot, (number % columns * width, number // columns * height))
    return sheet


def _save_a_judged_conversation(home):
    (home / "runs").mkdir()
    # Named to sort as the oldest, so that the Compare page opens on the benchmark.
    run = two_systems(home).path.rename(home / "runs" / "0-drive")
    with judge_server() as server:
        (home / "systems.toml").write_text(judge_toml(server))
        voiceprobe(["judge", str(run), "--judge", "referee"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    faults = []
    with TemporaryDirectory() as home:
        os.environ["VOICEPROBE_HOME"] = home
        _save_a_judged_conversation(Path(home))
        Path(home, "systems.toml").write_text(_SYSTEMS_TOML)
        voice = write_microphone_wav(
            Path(home, "voice.wav"), sample_audio("direct/01"), pause_s=0.3
        )
        with (
            running_app(Path(home), os.environ) as app,
            sync_playwright() as playwright,
            chromium_page(playwright, app.url, voice) as page,
        ):
            for tour in TOURS:
                for name in tour(page):
                    faults += shoot(page, name, folder)
                    print(name, flush=True)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
