"""Start under a real mouse, and the list of runs."""

import json
import os

import pytest
from playwright.sync_api import expect

from tests.browser.driver import chromium_page, press, running_app, settle

pytestmark = pytest.mark.acceptance


def type_and_click(page, label, text, button, held_ms):
    """The press ends the typing. Playwright's own click would wait for the page to be still."""
    target = page.get_by_role("button", name=button)
    page.get_by_label(label, exact=True).first.fill(text)
    box = target.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=held_ms)
    assert target.bounding_box() == box


def test_a_typed_limit_and_one_click_start_a_run_that_is_then_named_and_deleted(
    playwright, tmp_path
):
    env, runs = os.environ | {"VOICEPROBE_HOME": str(tmp_path)}, tmp_path / "runs"
    with (
        running_app(tmp_path, env) as app,
        chromium_page(playwright, f"{app.url}/benchmark") as page,
    ):
        for limit, held_ms in (1, 0), (2, 800):
            type_and_click(page, "At most", str(limit), "Start", held_ms)
            expect(page.locator(".st-key-panel-run")).to_contain_text(f"{limit} of {limit} result")
            settle(page)
        manifests = sorted(runs.glob("*/run.json"))
        assert [json.loads(file.read_text())["samples"] for file in manifests] == [1, 2]

        page.goto(f"{app.url}/runs")
        rows = page.locator("[class*=st-key-run-row-]")
        rows.first.get_by_test_id("stCheckbox").click()
        settle(page)
        press(page, "Name")
        page.get_by_role("textbox", name="Name", exact=True).fill("Second try")
        press(page, "Save the name")
        expect(rows.first).to_contain_text("Second try")
        for row in rows.all():
            row.get_by_test_id("stCheckbox").click()
            settle(page)
        page.locator(".st-key-panel-runs").get_by_role("button", name="Compare").click()
        page.locator(".st-key-panel-findings").wait_for()
        assert f"after={manifests[1].parent.name}" in page.url

        page.goto(f"{app.url}/runs")
        rows.last.get_by_test_id("stCheckbox").click()
        settle(page)
        press(page, "Delete")
        assert all(file.exists() for file in manifests)
        press(page, "Delete 1 run")
        expect(rows).to_have_count(1)
        assert [file.exists() for file in manifests] == [False, True]
