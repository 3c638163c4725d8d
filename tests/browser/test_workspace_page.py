import json
import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    add_system,
    blank_page,
    broken_words,
    choose,
    fill,
    press,
    running_app,
    select,
    settle,
)
from tests.browser.test_collect_page import CARDS
from tests.probes.audio.signals import phrase
from tests.support import write_rows
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.authoring.collection import read_collection

TOOLS = [{"name": "ringBell", "description": "Ring the bell."}]
SERVER = '[ours]\ncaller = { kind = "server", url = "http://127.0.0.1:9/v1", model = "old" }\n'


def visit(page, url):
    page.goto(url)
    page.locator("[class*=st-key-panel-]").first.wait_for()
    settle(page)


def double_click(page, name):
    """Slowly enough for the page to be redrawn in between."""
    page.get_by_role("button", name=name).first.hover()
    for count in 1, 2:
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(400)
    settle(page)


def test_a_double_click_takes_one_step(playwright, app, tmp_path):
    folder = write_rows(tmp_path / "set" / "metadata.jsonl", CARDS).parent
    with blank_page(playwright) as page:
        visit(page, f"{app.url}/collect?set={folder}&job=Record&speaker=Ann")
        double_click(page, "Skip")
        choose(page, "Review")
        double_click(page, "Reject")
        assert [step.action for step in read_collection(folder).steps] == ["skip", "reject"]
        assert page.get_by_role("alert").count() == 0


@pytest.mark.acceptance
def test_what_was_chosen_outlasts_a_restart_and_can_be_removed(playwright, tmp_path):
    env = os.environ | {"VOICEPROBE_HOME": str(tmp_path)}
    (tmp_path / "bell.json").write_text(json.dumps(TOOLS))
    write_audio(phrase(), tmp_path / "cabin.wav")
    with blank_page(playwright, viewport={"width": 1280, "height": 800}) as page:
        with running_app(tmp_path, env) as app:
            visit(page, f"{app.url}/live")
            expect(page).to_have_url(re.compile(rf"{app.url}/?$"))
            select(page, "Noise", "Your own recording")
            page.locator("input[type=file]").set_input_files(tmp_path / "cabin.wav")
            expect(page.get_by_text("Using cabin.wav")).to_be_visible()
            choose(page, "Your file")
            page.locator("input[type=file]").first.set_input_files(tmp_path / "bell.json")
            expect(page.get_by_text("1 tool from bell.json")).to_be_visible()
            visit(page, f"{app.url}/collect")
            double_click(page, "Draft commands")
            press(page, "Test with this set")
        with running_app(tmp_path, env) as app:
            visit(page, app.url)
            expect(page.get_by_text("1 tool from bell.json")).to_be_visible()
            expect(page.get_by_role("combobox", name="Noise")).to_have_value("cabin.wav")
            visit(page, f"{app.url}/probes")
            sets = page.get_by_role("combobox", name="One of your sets")
            expect(sets).to_have_value("my-tests")
            visit(page, f"{app.url}/workspace")
            expect(page.locator(".vp-kept b")).to_have_text(
                ["bell.json", "instant", "my-tests", "cabin.wav"]
            )
            assert broken_words(page) == []
            double_click(page, "Remove")
            page.reload()
            expect(page.locator(".vp-kept b")).to_have_text(["instant", "my-tests", "cabin.wav"])


@pytest.mark.acceptance
def test_a_saved_server_is_edited_and_removed(playwright, tmp_path):
    (file := tmp_path / "systems.toml").write_text(SERVER)
    env = os.environ | {"VOICEPROBE_HOME": str(tmp_path)}
    with running_app(tmp_path, env) as app, blank_page(playwright) as page:
        visit(page, f"{app.url}/benchmark")
        add_system(page, "ours")
        visit(page, f"{app.url}/systems")
        page.get_by_text("Edit or remove").click()
        panel = page.locator(".st-key-panel-system")
        panel.get_by_label("Model", exact=True).fill("new")
        double_click(page, "Save the changes")
        assert 'model = "new"' in file.read_text()
        fill(page, "Language", "de")
        page.reload()
        expect(page.get_by_label("Language", exact=True)).to_have_value("de")
        page.get_by_text("Edit or remove").click()
        panel.get_by_role("button", name="Remove").click()
        press(page, "Remove it from the file")
        assert "ours" not in file.read_text() + (tmp_path / "workspace.json").read_text()
