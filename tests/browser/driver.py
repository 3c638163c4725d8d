"""A real server and a real Chromium."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support import COMMAND, require

PATIENCE_MS = 120_000
_QUIET_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# A word that lies on two lines. A path or a hash may have to.
_BROKEN_WORDS = """() => {
  const found = [], range = new Range();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (/\\S*\\/\\S*\\//.test(node.data) || !node.parentElement.checkVisibility()) continue;
    for (const word of node.data.matchAll(/[A-Z]?[a-z]{2,}/g)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) found.push(word[0]);
    }
  }
  return found;
}"""


@contextmanager
def running_app(folder, env=None, command=COMMAND, options=()):
    """`voiceprobe demo` on a free port. Gives the process, with its `url` and `log`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = folder / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [*command, "demo", "--port", str(port), "--no-browser", *options],
            cwd=folder,
            env=env,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not _accepts(port):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        scheme = "https" if "--share" in options else "http"
        server.url, server.log = f"{scheme}://127.0.0.1:{port}", log
        yield server
    finally:
        server.kill()
        server.wait()
    assert "Traceback" not in log.read_text(), log.read_text()


@contextmanager
def blank_page(playwright, microphone_wav=None, **context_options):
    """A 1440x900 page. Its microphone plays the 48 kHz WAV file once, if one is given."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    require(program, "Chromium is not installed")
    flags = list(_QUIET_FLAGS)
    if microphone_wav:
        flags += [
            "--use-fake-ui-for-media-stream",
            "--use-fake-device-for-media-stream",
            f"--use-file-for-fake-audio-capture={microphone_wav}%noloop",
        ]
    browser = playwright.chromium.launch(executable_path=program, args=flags)
    try:
        page = browser.new_page(**{"viewport": {"width": 1440, "height": 900}} | context_options)
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        yield page
    finally:
        browser.close()


@contextmanager
def chromium_page(playwright, url, microphone_wav=None, **context_options):
    """`blank_page`, once it has drawn a page of the app."""
    with blank_page(playwright, microphone_wav, **context_options) as page:
        page.goto(url)
        page.locator("[class*=st-key-panel-]").first.wait_for()
        settle(page)
        yield page


def sign_in(page, url, password):
    """Enter a shared app. The page's context must ignore HTTPS errors."""
    page.goto(url)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    page.locator("[class*=st-key-panel-]").first.wait_for()
    settle(page)


def settle(page):
    """Wait until the script has run and stayed idle."""
    for _ in range(2):
        page.wait_for_timeout(350)
        expect(page.get_by_test_id("stApp")).to_have_attribute(
            "data-test-script-state", "notRunning"
        )


def broken_words(page):
    return page.evaluate(_BROKEN_WORDS)


def choose(page, label):
    """Press one segment of a segmented control."""
    page.get_by_test_id("stButtonGroup").get_by_text(label, exact=True).click()
    settle(page)


def select(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name).click()
    settle(page)


def add_system(page, name):
    add_choice(page, "Systems", name)


def fill(page, label, text):
    box = page.get_by_label(label, exact=True)
    box.fill(str(text))
    box.press("Enter")
    settle(page)


def add_choice(page, label, name):
    """Add to a multiselect."""
    page.get_by_role("combobox", name=label).fill(name)
    page.get_by_role("option", name=name).first.click()
    page.keyboard.press("Escape")
    settle(page)


def record(page, seconds):
    """By the recorder's own clock, which starts late on a busy machine and may skip a second."""
    page.get_by_role("button", name="Record", exact=True).click()
    stop = page.get_by_role("button", name="Stop recording")
    stop.wait_for()
    reached = re.compile(rf"^(?!00:0[0-{seconds - 1}])\d\d:\d\d$")
    expect(page.get_by_test_id("stAudioInputWaveformTimeCode")).to_have_text(reached)
    stop.click()


def send_text(page, text):
    page.get_by_placeholder("Type a command").fill(text)
    page.get_by_role("button", name="Send").click()
    settle(page)


def _accepts(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0
