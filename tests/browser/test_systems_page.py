import os
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.driver import add_system, chromium_page, fill, press, running_app, select, settle
from tests.mock_server import HANG, MockServer, Raw, call, completion, refusing_url
from tests.support import write_systems
from voiceprobe.probes.systems.catalogue import catalogue

DRIVER_TO_29 = completion(calls=[call("setZoneTemperature", {"zone": "Driver", "temperature": 29})])


@pytest.fixture
def open_app(playwright, tmp_path):
    """An app of its own, which reads this test's systems.toml."""
    with running_app(tmp_path, os.environ | {"VOICEPROBE_MEMORY_GB": "0.3"}) as app:
        yield lambda: chromium_page(playwright, app.url)


def server_toml(name, url):
    return f'[{name}]\ncaller = {{ kind = "server", url = "{url}", model = "mock-model" }}\n'


def test_cards_come_as_systems_finish_and_differences_are_marked(open_app):
    may_answer = threading.Event()
    with (
        MockServer(lambda _: may_answer.wait(100) and DRIVER_TO_29) as server,
        refusing_url() as dead,
    ):
        write_systems(server_toml("slow", server.url) + server_toml("dead", dead))
        with open_app() as page:
            add_system(page, "dead")
            add_system(page, "slow")
            page.get_by_role("button", name="Try a sample").click()
            expect(page.locator(".vp-word")).to_have_text(["Correct"])
            may_answer.set()
            expect(page.locator(".vp-word")).to_have_text(["Correct", "Wrong"])
            settle(page)
            expect(page.get_by_role("alert")).to_contain_text(dead)
            marked = page.locator(".vp-argument", has=page.locator(".vp-differs"))
            expect(marked).to_contain_text(["temperature", "temperature"])
            expect(page.get_by_text("Not on equal terms")).to_be_visible()
            expect(page.locator(".vp-facts-line").first).to_contain_text("on cpu")
            expect(page.get_by_text("Models in memory")).to_contain_text("MB on cpu")

            press(page, "Settings")
            select(page, "Settings of", "slow")
            page.get_by_label("The prompt's text").fill("Be very brief.")
            page.keyboard.press("Control+Enter")
            expect(page.get_by_text("3 model runs")).to_be_visible()
            settle(page)
    assert [r.json["messages"][0]["content"][:14] for r in server.requests] == [
        "You are a voic",
        "Be very brief.",
    ]


@pytest.mark.acceptance
def test_a_hung_server_holds_up_no_other_and_the_file_still_counts_after_open(open_app):
    asked_twice = threading.Event()

    def count(request):
        if len(second.requests) == 2:
            asked_twice.set()
        return "NO_CALL"

    with MockServer([HANG]) as hung, MockServer() as first, MockServer(count) as second:
        write_systems(server_toml("a-hung", hung.url) + server_toml("ours", first.url))
        with open_app() as page:
            add_system(page, "ours")
            press(page, "Try a sample")
            press(page, "Next")
            page.get_by_role("button", name="Open", exact=True).nth(-2).click()
            settle(page)
            write_systems(server_toml("a-hung", hung.url) + server_toml("ours", second.url))
            press(page, "Heavy")
            assert len(second.requests) == 1
            page.get_by_role("combobox", name="Systems").fill("a-hung")
            page.get_by_role("option", name="a-hung").first.click()
            page.keyboard.press("Escape")
            expect(page.get_by_role("progressbar")).to_be_visible()
            page.get_by_role("button", name="Medium").click()
            # Well within the 120 s that the hung server is given.
            assert asked_twice.wait(60)


@pytest.mark.acceptance
def test_models_that_do_not_fit_are_not_offered_and_leave_the_app_alive(open_app):
    with open_app() as page:
        add_system(page, "smol")
        add_system(page, "qwen2-audio")
        press(page, "Try a sample")
        expect(page.get_by_role("alert")).to_contain_text(["lack of memory"] * 2)
        expect(page.get_by_role("button", name="Download it")).to_have_count(0)
        expect(page.locator(".vp-word")).to_have_text(["Correct"])


@pytest.mark.acceptance
def test_the_form_checks_the_connection_and_saves(open_app):
    with MockServer() as server, refusing_url() as dead, open_app() as page:
        page.get_by_role("link", name="Systems").click()
        row = page.locator(".vp-systems tr", has_text="qwen3-omni")
        expect(row).to_contain_text("tiny checkpoint")
        page.get_by_label("Name", exact=True).fill("ours")
        page.get_by_label("Address").fill(dead)
        press(page, "Check the connection")
        expect(page.get_by_role("alert")).to_contain_text(dead)
        page.get_by_label("Address").fill(server.url)
        press(page, "Check the connection")
        expect(page.get_by_text("It serves mock-model")).to_be_visible()
        press(page, "Save")
        page.reload()
        expect(page.locator(".vp-systems")).to_contain_text("ours")
        select(page, "System", "ours")
        press(page, "Check it")
        expect(page.get_by_role("alert")).to_contain_text("do not depend on the audio")
        page.get_by_text("Speech gate", exact=True).click()
        press(page, "Keep these settings")
        expect(page.get_by_text("Saved the settings of ours")).to_be_visible()
    assert catalogue()["ours"].aids.switched_on == ["speech_gate"]


@pytest.mark.acceptance
def test_an_http_agent_is_checked_saved_and_tried_on_live(open_app):
    arguments = {"zone": "Driver", "temperature": 29}
    reply = {"heard": "warmer", "actions": [{"tool": "setZoneTemperature", "args": arguments}]}
    with MockServer([Raw(body=reply)]) as agent, open_app() as page:
        page.get_by_role("link", name="Systems").click()
        select(page, "It is", "An agent behind HTTP")
        page.get_by_label("Name", exact=True).fill("ours")
        page.get_by_label("Address", exact=True).fill(f"{agent.url}/chat/completions")
        press(page, "Check the agent")
        expect(page.get_by_role("cell", name="Failed to run")).to_be_visible()
        expect(page.get_by_role("alert").last).to_contain_text('"heard": "warmer"')
        expect(page.get_by_role("alert").last).to_contain_text("Sent: POST")

        fill(page, "Where its calls are", "actions[].{name: tool, arguments: args}")
        press(page, "Save")
        page.reload()
        select(page, "System", "ours")
        press(page, "Add to Live")
        page.get_by_role("link", name="Live").click()
        expect(page.get_by_text("may really be carried out")).to_be_visible()
        page.get_by_role("button", name="Try a sample").click()
        expect(page.locator(".vp-word")).to_have_text(["Correct", "Wrong"])


@pytest.mark.acceptance
def test_a_vocabulary_and_a_threshold_are_set_on_the_page(open_app):
    with open_app() as page:
        page.get_by_role("button", name="Try a sample").click()
        expect(page.locator(".vp-facts-line")).to_contain_text("confidence: 0.")
        press(page, "Settings")
        page.get_by_label("Vocabulary", exact=True).fill("Siobhan\n\nNiamh\n")
        page.keyboard.press("Control+Enter")
        expect(page.locator(".vp-facts-line")).to_contain_text("vocabulary of 2 entries")
        settle(page)
        page.get_by_role("spinbutton", name="Ask below").fill("1")
        page.keyboard.press("Enter")
        expect(page.locator(".vp-facts-line")).to_contain_text("2 entries, ask below 1")
        expect(page.get_by_text("ASK: Sorry, could you say that again?")).to_be_attached()
