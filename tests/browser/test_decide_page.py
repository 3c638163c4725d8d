"""The Decide page, from a saved benchmark to the files that leave it."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.driver import chromium_page, fill, press, running_app
from voiceprobe.demo.cli.main import main

pytestmark = pytest.mark.acceptance


def test_a_latency_pass_joins_the_decision_and_all_of_it_saves(playwright, tmp_path):
    out = tmp_path / "runs" / "cars"
    assert main(["eval", "bundled", "--system", "instant", "--limit", "4", "--out", str(out)]) == 0
    env = os.environ | {"VOICEPROBE_HOME": str(tmp_path)}
    with running_app(tmp_path, env) as app, chromium_page(playwright, f"{app.url}/decide") as page:
        decision = page.locator(".st-key-panel-decision")
        fill(page, "Memory, GB", 64)
        expect(decision).to_contain_text("its memory must be measured")
        press(page, "Measure latency and memory")
        expect(decision).to_contain_text("The winner is instant")
        for kind, start in ("PNG", b"\x89PNG"), ("SVG", b"<svg"):
            with page.expect_download() as saved:
                page.get_by_role("button", name=kind, exact=True).click()
            assert saved.value.path().read_bytes().startswith(start)
        press(page, "Export")
        with page.expect_download() as saved:
            page.get_by_role("button", name="Report").click()
        assert "The winner is instant" in saved.value.path().read_text()
        page.reload()
        expect(decision).to_contain_text("From 2 runs")
        expect(decision).to_contain_text("at most 64 GB")
        fill(page, "p95 latency, ms", 125000)
        box = page.get_by_label("p95 latency, ms", exact=True)
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth")
        for width in 1440, 1024:
            page.set_viewport_size({"width": width, "height": 900})
            page.wait_for_timeout(500)
            expect(page.get_by_role("link", name="Systems")).to_be_in_viewport(ratio=1)
