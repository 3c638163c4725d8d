import json
import re
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    add_choice,
    add_system,
    choose,
    chromium_page,
    fill,
    press,
    select,
    settle,
)
from tests.mock_server import MockServer, call, completion, failure
from tests.support import write_rows


@pytest.fixture
def held(app):
    """A system that answers only once it is let go, fails its second request, and always honks."""

    def answer(request):
        server.may_answer.wait(100)
        is_second = len(server.requests) > 1 and request is server.requests[1]
        return failure(400) if is_second else completion(calls=[call("honkHorn")])

    systems = app.log.with_name("systems.toml")
    with MockServer(answer) as server:
        server.may_answer = threading.Event()
        systems.write_text(
            f'[held]\ncaller = {{ kind = "server", url = "{server.url}", model = "mock-model" }}\n'
        )
        yield server
        server.may_answer.set()
    systems.unlink()


@pytest.mark.acceptance
def test_a_run_survives_a_reload_and_its_failure_opens_with_the_same_audio(playwright, app, held):
    with chromium_page(playwright, f"{app.url}/benchmark") as page:
        state = page.locator(".st-key-panel-run")
        add_system(page, "held")
        fill(page, "At most", 8)
        fill(page, "Seed", 7)
        select(page, "Noise", "Rain")
        fill(page, "SNR, dB", 12.5)
        page.get_by_role("button", name="Start: 8 samples").click()
        expect(state).to_contain_text("Running the samples through held")

        page.reload()
        page.get_by_role("button", name="Stop").click()
        expect(state).to_contain_text("Stopping")
        held.may_answer.set()
        expect(state).to_contain_text("9 of 16 results")
        page.get_by_role("button", name="Resume").click()
        page.get_by_role("button", name="Retry the 1 that failed to run").click()
        expect(state.get_by_role("button")).to_have_text(
            [re.compile("Judge"), re.compile("Mend it"), re.compile("Export")]
        )
        expect(state).to_contain_text("Finished")
        settle(page)
        assert len(held.requests) == 9

        folder = app.log.parent / "runs" / page.url.split("run=")[1]
        records = [json.loads(line) for line in (folder / "results.jsonl").open()]
        right = sum(r["score"]["exact_match"] for r in records if r["system"] == "instant")
        expect(page.locator(".st-key-panel-results tbody tr")).to_have_count(2 * (8 + 1))
        exact_matches = page.locator(".vp-marked td:nth-child(4) b").all_inner_texts()
        assert exact_matches == [f"{right / 8:.1%}", "0.0%"]
        choose(page, "Confused tools")
        expect(page.locator(".st-key-panel-results table")).to_contain_text("Honk horn")

        choose(page, "Failures")
        # A list of options closes when the page scrolls.
        page.get_by_role("combobox", name="Failures by system").scroll_into_view_if_needed()
        settle(page)
        add_choice(page, "Failures by system", "held")
        fill(page, "Search the failures", "parametric/")
        page.get_by_role("button", name="Open on Live").click()
        expect(page.locator(".vp-word")).to_have_text(["Wrong"])
        expect(page.get_by_text("measured SNR +12.5 dB")).to_be_visible()
        *in_the_run, on_live = (request.json for request in held.requests)
        assert len(in_the_run) == 9
        assert on_live in in_the_run

        press(page, "Heavy")
        expect(page.get_by_text("measured SNR -5.0 dB")).to_be_visible()
        page.get_by_role("link", name="Benchmark").click()
        expect(page.locator(".vp-case")).to_have_count(1)

        page.goto(f"{app.url}/benchmark?run=../runs/{folder.name}")
        expect(page.get_by_role("alert")).to_contain_text("There is no run named")


@pytest.mark.acceptance
def test_the_picker_plays_real_benchmarks(page, shared_data, tmp_path):
    choose(page, "Sample")
    press(page, "Use another data set")
    fill(page, "Data set", shared_data / "audio2tool-sample")
    add_choice(page, "Tiers", "7.")
    press(page, "Next")
    expect(page.locator(".st-key-panel-heard")).to_contain_text("spoken turns")

    questions = shared_data / "bfcl" / "BFCL_v4_simple_python.json"
    row = json.loads(questions.read_text().splitlines()[-1])
    fill(page, "Data set", questions)
    fill(page, "Search the samples", row["id"])
    press(page, "Next")
    expect(page.get_by_text("runs with its own tool,")).to_be_visible()
    expect(page.get_by_text("It got the words as text")).to_be_visible()
    expect(page.locator(".vp-verdict")).to_contain_text(row["function"][0]["name"])

    fill(page, "Data set", tmp_path / "*missing*")
    expect(page.get_by_role("alert")).to_contain_text("*missing*")


@pytest.mark.acceptance
def test_a_large_set_is_paged_and_both_verdicts_are_shown(page, tmp_path):
    calls = [{"name": "setFanSpeed", "arguments": {"level": 4}}, {"name": "honkHorn"}]
    row = {"text": "set the fan speed to four", "calls": calls}
    write_rows(tmp_path / "metadata.jsonl", [row | {"sample_id": f"s{n}"} for n in range(30_000)])
    # Audio2Tool scores the primary call alone.
    (tmp_path / "dataset.json").write_text('{"format_version": 1, "rules": "audio2tool"}')
    choose(page, "Sample")
    press(page, "Use another data set")
    fill(page, "Data set", tmp_path)
    fill(page, "Page", 300)
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".st-key-panel-heard")).to_contain_text("Sample s29900")
    expect(page.locator(".vp-word")).to_have_text("Wrong")
    expect(page.locator(".vp-dissent")).to_contain_text("Correct by the benchmark's audio2tool")
    settle(page)
