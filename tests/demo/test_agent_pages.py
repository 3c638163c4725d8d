"""An agent on the pages: its form, its place in the user's file, and the warning before a take."""

import pytest

from tests.hostile.pages import open_page
from tests.mock_server import MockServer, Raw
from tests.support import write_systems
from voiceprobe.probes.systems.catalogue import catalogue, user_file

SECRET = "sk-0123456789abcdef"


def box(page, label, index=0):
    return [each for each in (*page.text_input, *page.text_area) if each.label == label][index]


def press(page, label):
    next(each for each in page.button if each.label == label).click().run()
    assert not page.exception
    return words(page)


def words(page):
    return "\n".join(str(node.proto) for node in page.main if getattr(node, "proto", None))


def test_every_kind_of_agent_has_a_form_that_names_what_is_missing():
    page = open_page("systems").run()
    kinds = next(each for each in page.selectbox if each.label == "It is")
    agents = [label for label in kinds.options if "model" not in label][2:]
    assert len(agents) >= 2
    for label in agents:
        kinds = next(each for each in page.selectbox if each.label == "It is")
        kinds.select_index(kinds.options.index(label)).run()
        shown = press(page, "Save")
        assert "Address is missing" in shown or "File and name is missing" in shown
        assert "really carried out" in shown
    assert not user_file().exists()


def test_an_edit_changes_only_its_own_keys_and_shows_no_secret():
    url = f"http://127.0.0.1:9/assist?key={SECRET}"
    write_systems(
        f'[ours.caller]  # staging\nkind = "http"\nurl = "{url}"\nreply = "say"\n'
        'fields = { car = 1, seat = 2 }\n[copy]\nbase = "ours"\n'
    )
    page = open_page("systems", system_on_show="ours").run()
    assert SECRET not in words(page)
    box(page, "Where its calls are").set_value("actions")
    box(page, "Where its reply is").set_value("")
    box(page, "Fields").set_value("car = 3")
    assert "Saved ours." in press(page, "Save the changes")
    caller = catalogue()["ours"].caller
    assert (caller.url, caller.calls, caller.reply) == (url, "actions", "reply")
    assert caller.fields == {"car": 3}
    assert "# staging" in user_file().read_text(encoding="utf-8")

    box(page, "Where its calls are").set_value("a[")
    assert "Where its calls are: " in press(page, "Save the changes")
    assert "its base" in press(page, "Remove it from the file")
    assert catalogue()["ours"].caller == caller


def test_a_websocket_agents_messages_have_boxes_and_those_without_one_are_kept():
    write_systems(
        '[ours.caller]\nkind = "websocket"\nurl = "ws://127.0.0.1:9/talk"\ncalls = "call"\n'
        'opening = [{ a = 1 }, { b = 2 }]\nend_message = "END"\nresult_message = { id = "{id}" }\n'
    )
    before = catalogue()["ours"].caller
    page = open_page("systems", system_on_show="ours").run()
    assert box(page, "Result message").value == 'id = "{id}"\n'
    box(page, "Text message").set_value('say = "{text}"')
    assert "Saved ours." in press(page, "Save the changes")
    changed = before.model_copy(update={"text_message": [{"say": "{text}"}]})
    assert catalogue()["ours"].caller.model_dump() == changed.model_dump()


def test_a_saved_server_can_be_edited_and_removed():
    write_systems('[ours]\ncaller = { kind = "server", url = "http://127.0.0.1:9/v1" }\n')
    page = open_page("systems", system_on_show="ours").run()
    box(page, "Model").set_value("larger")
    press(page, "Save the changes")
    assert catalogue()["ours"].caller.model_dump(exclude_defaults=True).keys() <= {
        "kind",
        "url",
        "model",
    }
    assert catalogue()["ours"].caller.model == "larger"
    assert "Removed ours." in press(page, "Remove it from the file")
    assert "ours" not in catalogue()


@pytest.fixture
def agent(tmp_path):
    (tmp_path / "own.json").write_text('[{"name": "honk", "parameters": {"type": "object"}}]')
    with MockServer([Raw(body={"calls": [{"name": "honk", "arguments": {}}]})]) as server:
        tools = (tmp_path / "own.json").as_posix()
        url = f"{server.url}/chat/completions"
        caller = f'kind = "http"\nurl = "{url}"\ntakes = "both"\ntools = "{tools}"'
        write_systems(f"[ours.caller]\n{caller}\n")
        yield server


def test_an_earlier_take_waits_for_the_users_word_before_real_tools_get_it(agent):
    page = open_page("live", chosen=[], way="Type").run()
    box(page, "Type a command").set_value("sound the horn")
    press(page, "Send")
    page.session_state["chosen"] = ["ours"]
    assert "really be carried out" in words(page.run())
    press(page, "Use the 1 tool of ours")
    assert page.session_state["own_tools"].get("honk")
    assert not agent.requests
    assert "Honk" in press(page, "Send it")
    box(page, "Type a command").set_value("sound it again")
    press(page, "Send")
    assert len(agent.requests) == 2
