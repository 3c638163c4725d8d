import pytest

from probes.exchange import Context, Request, Turn
from probes.systems.callers.shortlist import shortlist
from probes.systems.catalogue import find_specs
from probes.systems.chat.prompts import build_chat, prompt_text
from tools_registry.bundled import bundled_registry
from tools_registry.calls import Call


def chat_for(prompt, system="smol", turns=None, context=None):
    request = Request(turns or (Turn("user", text="hi"),), bundled_registry(), context or Context())
    return build_chat(request, *find_specs([system], prompt=prompt))


def test_the_default_shows_allowed_values_and_permits_no_call():
    chat = chat_for("default")
    assert "zone?: Driver|Passenger|Rear_Left|Rear_Right = Driver" in chat.system
    assert "number 15.0..30.0" in chat.system
    assert "NO_CALL" in chat.system
    assert not chat.constraint.forces_call


def test_the_papers_prompt_shows_signatures_and_forces_a_call():
    chat = chat_for("audio2tool")
    assert "- setFanSpeed(level: Int): " in chat.system
    assert "Rear_Left" not in chat.system
    assert "NO_CALL" not in chat.system
    assert chat.constraint.forces_call


@pytest.mark.parametrize("text", ["Be brief. Use {braces} freely.", "Be brief. {tools} Go."])
def test_the_users_prompt_always_gets_the_tools(text):
    system = chat_for(text).system
    assert system.startswith("Be brief.")
    assert system.count("setFanSpeed(") == 1


def test_an_edit_keeps_the_style_of_the_prompt_that_it_started_from():
    (paper,) = find_specs(["smol"], prompt="audio2tool")
    edited = paper.model_copy(update={"prompt": prompt_text(paper), "prompt_style": "audio2tool"})
    request = Request((Turn("user", text="hi"),), bundled_registry())
    assert build_chat(request, edited) == build_chat(request, paper)


def test_native_tools_are_not_listed_again():
    chat = chat_for("default", "http://127.0.0.1:1/v1")
    assert "setFanSpeed" not in chat.system
    assert len(chat.native_tools) == 152


def test_context_and_earlier_calls_reach_the_model():
    made = Turn("assistant", text="Done.", calls=(Call("honkHorn"),), results=({"ok": True},))
    turns = Turn("user", text="a"), made, Turn("user", text="b")
    chat = chat_for("default", turns=turns, context=Context("You are Kit.", "2026-01-02"))
    assert chat.system.startswith("You are Kit.\n\nToday is 2026-01-02.")
    assert chat.turns[1].text == 'honkHorn()\nResult: {"ok": true}\nDone.'


def test_the_shortlist_covers_each_clause_and_the_call_before():
    turns = (
        Turn("user", text="something else"),
        Turn("assistant", calls=(Call("setAlarm"),)),
        Turn("user", text="wipers to low, and find a charger, then ring my dentist"),
    )
    tools = shortlist(Request(turns, bundled_registry()), 8)
    assert len(tools) == 8
    assert {"setAlarm", "setWipers", "makePhoneCall"} < {tool.name for tool in tools}
