"""Double clicks, clicks in the middle of something else, and files edited behind a page."""

import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import blank_page, choose, fill, press, select, send_text, settle
from tests.mock_server import MockServer, call, completion, failure
from tests.support import sample_audio, write_microphone_wav, write_rows
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.live.playlists.playlist import open_playlist
from voiceprobe.probes.runs.saved import SavedRun

pytestmark = pytest.mark.acceptance

HONK = {"text": "beep", "calls": [{"name": "honkHorn"}]}


@pytest.fixture
def slow(app):
    """A system that honks, or fails, while it may."""

    def answer(request):
        server.may_answer.wait(100)
        return failure(400) if server.fails else completion(calls=[call("honkHorn")])

    systems = app.log.with_name("systems.toml")
    with MockServer(answer) as server:
        server.may_answer, server.fails = threading.Event(), False
        systems.write_text(
            f'[slow]\ncaller = {{ kind = "server", url = "{server.url}", model = "mock-model" }}\n'
        )
        yield server
        server.may_answer.set()
    systems.unlink()


@pytest.fixture
def tab(playwright, tmp_path):
    wav = write_microphone_wav(tmp_path / "voice.wav", sample_audio("parametric/01"), pause_s=0)
    with blank_page(playwright, wav) as page:
        yield page
        assert page.get_by_test_id("stException").count() == 0


def use_slow(page):
    box = page.get_by_role("combobox", name="Systems")
    box.fill("slow")
    page.get_by_role("option", name="slow").first.click()
    page.keyboard.press("Escape")
    settle(page)
    page.get_by_role("button", name="Remove instant").click()
    settle(page)


def click_twice(page, name):
    button = page.get_by_role("button", name=name)
    button.hover()
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(300)
    settle(page)


def start_twice(page):
    """A busy server takes two quick clicks for one, so a third comes once the job is on show."""
    click_twice(page, "Start")
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    address = page.url
    page.get_by_role("button", name="Start").click()
    settle(page)
    assert page.url == address


def run_on_show(page, app):
    expect(page.locator(".st-key-panel-run")).to_contain_text("Finished")
    settle(page)
    return SavedRun(app.log.parent / "runs" / page.url.split("run=")[1])


def record(page):
    page.get_by_role("button", name="Record", exact=True).click()
    expect(page.get_by_test_id("stAudioInputWaveformTimeCode")).to_have_text("00:01")


def test_start_runs_the_typed_set_as_it_is_now(tab, app, slow, tmp_path):
    rows = write_rows(tmp_path / "set" / "metadata.jsonl", [HONK])
    slow.may_answer.set()
    tab.goto(f"{app.url}/benchmark")
    use_slow(tab)
    tab.get_by_label("Data set", exact=True).fill(str(rows.parent))
    tab.get_by_role("button", name="Start").click()
    first = run_on_show(tab, app)
    assert (first.source, first.planned) == (str(rows.parent), 1)

    write_rows(rows, [HONK, HONK | {"text": "toot"}])
    tab.get_by_role("button", name="Start").click()
    expect(tab.locator(".st-key-panel-run")).not_to_contain_text(first.name)
    assert run_on_show(tab, app).planned == 2

    tab.get_by_label("Data set", exact=True).fill(str(tmp_path / "nowhere"))
    tab.get_by_role("button", name="Start").click()
    expect(tab.get_by_role("alert")).to_contain_text("does not exist")
    assert len(slow.requests) == 3


def test_two_clicks_on_start_or_retry_ask_once(tab, app, slow, tmp_path):
    rows = write_rows(tmp_path / "set" / "metadata.jsonl", [HONK])
    slow.fails = True
    tab.goto(f"{app.url}/benchmark")
    use_slow(tab)
    fill(tab, "Data set", rows.parent)
    start_twice(tab)
    slow.may_answer.set()
    run_on_show(tab, app)
    assert len(slow.requests) == 1
    click_twice(tab, "Retry")
    run_on_show(tab, app)
    assert len(slow.requests) == 2

    slow.may_answer.clear()
    runs = app.log.parent / "runs"
    before = set(runs.iterdir())
    slow.fails = False
    tab.goto(f"{app.url}/probes")
    expect(tab.get_by_role("button", name="Remove slow")).to_be_visible()
    fill(tab, "Data set", "bundled")  # The set that was kept has no audio to sweep.
    fill(tab, "At most", 1)
    start_twice(tab)
    slow.may_answer.set()
    expect(tab.locator(".st-key-panel-findings")).to_be_visible()
    assert len(set(runs.iterdir()) - before) == 1


def test_a_label_goes_to_the_take_that_is_running_and_a_slip_is_named(tab, app, slow):
    slow.may_answer.set()
    tab.goto(app.url)
    use_slow(tab)
    choose(tab, "Type")
    send_text(tab, "first")
    expect(tab.locator(".vp-word")).to_have_text("Valid")
    slow.may_answer.clear()
    tab.get_by_placeholder("Type a command").fill("second")
    tab.get_by_role("button", name="Send").click()
    expect(tab.locator(".st-key-panel-verdict .vp-busy")).to_be_visible()
    tab.get_by_role("button", name="Add the expected call").click()
    box = tab.get_by_label("Or write the expected call").filter(visible=True)
    box.fill("setFanSpeed(level=3)")
    box.press("Enter")
    tab.wait_for_timeout(1000)
    slow.may_answer.set()
    expect(tab.locator(".vp-word")).to_have_text("Wrong")
    settle(tab)
    assert len(slow.requests) == 2

    box.fill("setFanSpeed(levle=3)")
    tab.get_by_text("Make it hard").first.click()
    expect(box).to_have_count(0)
    expect(tab.get_by_role("alert")).to_contain_text("The label was not changed")
    settle(tab)

    press(tab, "Correct it first")
    tab.get_by_label('The expected call, or "none"').fill("setFanSpeed(level=99)")
    press(tab, "Keep it like this")
    expect(tab.get_by_text("It was not kept")).to_be_visible()
    tab.get_by_label('The expected call, or "none"').fill("setFanSpeed(level=5)")
    tab.get_by_text("Make it hard").first.click()
    press(tab, "Keep this take")
    kept = read_native(app.log.parent / "datasets/misses").samples[-1]
    assert (kept.turns[0].text, str(kept.expectation)) == ("second", "setFanSpeed(level=5)")


def test_skip_ends_a_recording_and_saves_none(tab, app, tmp_path):
    cards = [HONK | {"text": words} for words in ("One", "Two", "Three")]
    folder = write_rows(tmp_path / "set" / "metadata.jsonl", cards).parent
    tab.goto(f"{app.url}/collect?set={folder}&job=Record&speaker=Ann")
    record(tab)
    press(tab, "Skip")
    expect(tab.locator(".vp-cue-words")).to_contain_text("Two")
    expect(tab.get_by_role("button", name="Stop recording")).to_have_count(0)
    record(tab)
    tab.get_by_role("button", name="Open", exact=True).last.click()
    expect(tab.locator(".vp-cue-words")).to_contain_text("Three")
    expect(tab.get_by_role("button", name="Stop recording")).to_have_count(0)
    settle(tab)
    assert not any(sample.has_audio for sample in read_native(folder).samples)


def test_a_spoken_follow_up_is_not_scored_against_the_card(tab, app, slow):
    slow.may_answer.set()
    tab.goto(app.url)
    use_slow(tab)
    tab.get_by_test_id("stMain").get_by_text("Conversation", exact=True).click()
    choose(tab, "Speak")
    for verdict in "Wrong", "Valid":
        record(tab)
        tab.get_by_role("button", name="Stop recording").click()
        expect(tab.locator(".vp-word")).to_have_text(verdict)
        settle(tab)


def test_a_playlist_outlasts_its_uploads_and_other_words_are_not_wrong(tab, app, slow, tmp_path):
    slow.may_answer.set()
    noise = shutil.copy(sample_audio("direct/01"), tmp_path / "van.ogg")
    tab.goto(app.url)
    use_slow(tab)
    select(tab, "Noise", "Your own recording")
    tab.locator("input[type=file]").first.set_input_files(noise)
    expect(tab.get_by_text("Using van.ogg")).to_be_visible()
    press(tab, "Try a sample")
    tab.get_by_role("link", name="Present").click()
    press(tab, "Open")
    press(tab, "A new, empty playlist")
    press(tab, "Add from the Live page")
    choose(tab, "A guest, live")
    fill(tab, "What the guest is asked to say", "Fan to three.")
    fill(tab, "The expected call, if there is one", "setFanSpeed(level=3)")
    press(tab, "Keep this moment")
    press(tab, "Save")
    playlists = app.log.parent / "playlists"
    (moment,) = open_playlist(playlists / "my-playlist.playlist.json").moments
    (copy,) = moment.condition.files
    assert copy.is_relative_to(playlists) and copy.read_bytes() == Path(noise).read_bytes()

    press(tab, "Run the preflight")
    press(tab, "Start the show")
    for words, verdict in ("honk the horn", "valid"), ("fan to 3", "wrong"):
        tab.get_by_placeholder("Or type it").fill(words)
        tab.keyboard.press("Enter")
        expect(tab.locator("[data-verdict]")).to_have_attribute("data-verdict", verdict)
