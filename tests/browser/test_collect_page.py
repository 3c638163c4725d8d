from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.driver import blank_page, choose, press, record, settle
from tests.probes.authoring.test_call_logs import did, said, write_call
from tests.support import sample_audio, write_microphone_wav, write_rows
from voiceprobe import import_calls
from voiceprobe.probes.datasets.native import read_native

CARDS = [
    {"sample_id": "fan", "text": "Fan to three", "calls": [{"name": "setFanSpeed"}]},
    {"sample_id": "chat", "text": "What a <b>day</b>", "calls": []},
    {"sample_id": "spare", "text": "Look at that", "calls": []},
]


def test_two_recordings_and_a_correction_outlast_a_reload(playwright, app, tmp_path):
    folder = write_rows(tmp_path / "set" / "metadata.jsonl", CARDS).parent
    wav = write_microphone_wav(tmp_path / "voice.wav", sample_audio("parametric/01"), pause_s=0)
    with blank_page(playwright, wav) as page:
        page.goto(f"{app.url}/collect?set={folder}&job=Record")
        words, steps = page.locator(".vp-cue-words"), page.locator(".vp-saved-step b")
        for label, text in ("Speaker", "Ann"), ("Seat", "driver"):
            page.get_by_label(label, exact=True).fill(text)
            page.keyboard.press("Enter")
            settle(page)
        for card, following in pairwise(CARDS):
            expect(words).to_contain_text(card["text"])
            record(page, seconds=1)
            expect(page.locator(".vp-quote")).to_contain_text(card["text"])
            expect(words).to_contain_text(following["text"])

        page.get_by_test_id("stButtonGroup").get_by_text("Review").click()
        page.get_by_label("The expected call").fill("setFanSpeed(level=3)")
        page.get_by_role("button", name="Accept").click()
        expect(steps).to_have_count(3)

        page.reload()
        expect(steps).to_have_text(["Corrected", "Recorded by Ann", "Recorded by Ann"])
        fan, chat, _ = read_native(folder).samples
        assert (str(fan.expectation), fan.tags["label"]) == ("setFanSpeed(level=3)", "accepted")
        for sample in fan, chat:
            assert (sample.tags["speaker"], sample.tags["seat"]) == ("Ann", "driver")
            clip = sample.turns[0].clip()
            assert clip.duration_s > 0.5 and abs(clip.samples).max() > 0.01

        page.get_by_role("button", name="Undo").first.click()
        expect(steps).to_have_count(2)
        assert str(read_native(folder).samples[0].expectation) == "setFanSpeed"
        assert page.get_by_test_id("stException").count() == 0


def test_uploaded_calls_are_reviewed_with_the_doubtful_turn_first(playwright, app, tmp_path):
    talk = [said(1, "honk"), did("horn", ""), said(9), did(), said(17, "I said <b>4</b>"), did()]
    logs = write_call(tmp_path / "logs", talk, hiss=0.003)
    folder = write_rows(tmp_path / "set" / "metadata.jsonl", []).parent
    with blank_page(playwright) as page:
        page.goto(f"{app.url}/collect?set={folder}&job=Calls")
        page.locator("input[type=file]").set_input_files(sorted(logs.iterdir()))
        settle(page)
        page.get_by_text("Save the noise between turns").click()
        page.get_by_role("button", name="Import").click()
        expect(page.get_by_text("3 turns from 1 log added")).to_be_visible(timeout=30_000)
        expect(page.locator(".vp-cue-words")).to_contain_text("fan to three")
        expect(page.get_by_text("in their next turn: “I said <b>4</b>”")).to_be_visible()
        page.wait_for_function("document.querySelector('audio')?.duration == 2.5")
        page.get_by_role("button", name="Accept").click()
        expect(page.locator(".vp-cue-words")).to_contain_text("I said")
        assert [s.tags["label"] for s in read_native(folder).samples] == [
            "logged",
            "accepted",
            "logged",
        ]
        assert any((folder / "noise").iterdir())


@pytest.mark.acceptance
def test_calls_are_checked_and_corrected_and_their_noise_is_played(playwright, app, tmp_path):
    logs = write_call(tmp_path / "logs", [said(9), did("horn", "")], hiss=0.003)
    folder = app.log.parent / "datasets" / "ours"
    import_calls(logs, out=folder, channel=1, save_noise=True)
    with blank_page(playwright) as page:
        page.goto(f"{app.url}/collect?set={folder}&job=Calls")
        page.get_by_role("button", name="Check 1 turn").click()
        expect(page.get_by_role("button", name="Check turns")).to_be_disabled()
        expect(page.get_by_text("disagrees. Its answer")).to_be_visible()
        settle(page)
        page.get_by_label("The expected call").fill("fan(level=about(3, within=1))")
        press(page, "Accept")
        label = read_native(folder).samples[0].expectation
        assert str(label) == "fan(level=about(3, within=1))"

        page.goto(app.url)
        settle(page)
        page.get_by_role("combobox", name="Noise").fill("calls")
        page.get_by_role("option", name="Noise of the calls in ours").click()
        settle(page)
        choose(page, "Sample")
        press(page, "Next")
        expect(page.get_by_text("With noise: measured SNR +15.0 dB")).to_be_visible()
        assert page.get_by_test_id("stException").count() == 0
