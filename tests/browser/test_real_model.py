"""Whisper and SmolLM2 1.7B, which was trained to call tools, on people's coffee orders."""

import json
import os
import re
import time

import psutil
import pytest
from playwright.sync_api import expect

from tests import real_servers
from tests.browser.driver import add_system, choose, chromium_page, fill, running_app, settle
from tests.browser.test_live import upload
from tests.support import voiceprobe, write_systems
from voiceprobe.tools_registry.tools import Call

pytestmark = pytest.mark.acceptance
SLOW_MS = 900_000


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    path = tmp_path_factory.mktemp("gguf") / "SmolLM2-1.7B-Instruct-Q8_0.gguf"
    return real_servers.smol_gguf(path, "HuggingFaceTB/SmolLM2-1.7B-Instruct")


def test_thirty_orders_through_ollama_with_no_settings(model, shared_data, tmp_path, monkeypatch):
    with real_servers.ollama(tmp_path, {"smollm2:1.7b": f"FROM {model}"}) as host:
        monkeypatch.setenv("OLLAMA_HOST", host)
        started_s = time.monotonic()
        options = "--system", "ollama/smollm2:1.7b", "--limit", 30, "--in-flight", 1
        shown = voiceprobe("eval", shared_data / "barista", *options, "--out", tmp_path / "run")
    print(f"{shown.stdout}In all {time.monotonic() - started_s:.0f} s")
    rows = list(map(json.loads, (tmp_path / "run/results.jsonl").read_text().splitlines()))
    assert [row["error"] for row in rows if row["status"] == "error"] == []
    # A model that was not shown the tools could not name this one.
    assert sum([call["name"] for call in row["calls"]] == ["orderDrink"] for row in rows) > 15


def test_an_order_on_the_live_page_through_a_llama_cpp_that_the_app_starts(
    model, shared_data, playwright, tmp_path
):
    real_servers.program("llama-server")
    write_systems(f"""[smollm2]
        base = "laptop-cascade"
        recogniser = {{ model = "base" }}
        caller = {{ model = "{model}", context_tokens = 2048 }}""")
    order = json.loads((shared_data / "barista/metadata.jsonl").read_text().splitlines()[0])
    with running_app(tmp_path, os.environ) as app, chromium_page(playwright, app.url) as page:
        choose(page, "Your file")
        upload(page, shared_data / "barista/tools.json")
        choose(page, "Upload")
        page.get_by_role("button", name="Clear all").click()
        add_system(page, "smollm2")
        page.locator("input[type=file]").last.set_input_files(
            shared_data / "barista" / order["file_name"]
        )
        expect(page.locator(".vp-verdict")).to_contain_text("orderDrink", timeout=SLOW_MS)
        settle(page)
        page.get_by_role("button", name="Add the expected call").click()
        label = "Or write the expected call. Empty means none is known."
        fill(page, label, Call(**order["calls"][0]))
        # This model often adds an argument that nobody said. Either way, its call is scored.
        expect(page.locator(".vp-word")).to_have_text([re.compile("Correct|Wrong")])
        page.keyboard.press("Escape")
        page.screenshot(path=tmp_path / "live.png")
        (server,) = [c for c in psutil.Process(app.pid).children() if c.name() == "llama-server"]
    assert psutil.wait_procs([server], timeout=30)[1] == [] or server.status() == "zombie"
