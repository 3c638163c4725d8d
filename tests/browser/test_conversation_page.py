import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.driver import chromium_page, press, settle
from tests.judged import INVENTED, REASON, judge_server, judge_toml, two_systems


@pytest.fixture
def talk(app, tmp_path):
    """The address of a saved conversation, with a judge on offer. Other tests share the app."""
    folder, systems = app.log.parent / "runs" / "talk", app.log.with_name("systems.toml")
    shutil.copytree(two_systems(tmp_path).path, folder)
    with judge_server() as server:
        systems.write_text(judge_toml(server))
        yield f"{app.url}/conversation?run=talk"
    systems.unlink()
    shutil.rmtree(folder)


def test_a_conversation_is_judged_and_a_failed_turn_plays(playwright, talk):
    with chromium_page(playwright, talk) as page:
        expect(page.get_by_text("Failures (1)")).to_be_visible()
        press(page, "Judge")
        page.get_by_role("combobox", name="The judge").fill("referee")
        page.get_by_role("option", name="referee").click()
        settle(page)
        page.get_by_role("button", name="Start judging").click()
        page.get_by_text("Failures (2)").click()

        expect(page.locator(".vp-exchange dd:first-of-type")).to_have_text(
            ["“Check our internet speed.”", "“Range?”"]
        )
        expect(page.locator(".vp-answer", has_text="Retry")).to_contain_text(
            "Run network speed test"
        )
        turn = page.locator(".st-key-panel-turn-turn_2")
        gold, sloppy = turn.locator(".vp-answer").all()
        expect(gold).not_to_contain_text("Failed")
        for words in INVENTED, REASON, "Judged by referee":
            expect(sloppy).to_contain_text(words)

        player = turn.locator("audio").element_handle()
        player.evaluate("audio => audio.play()")
        page.wait_for_function("audio => audio.currentTime > 0.1", arg=player)
        assert page.get_by_test_id("stException").count() == 0
