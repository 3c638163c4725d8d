import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.probes.systems.servers.chats import HALL, chat, parsed
from voiceprobe.probes.systems.chat.model import Reply
from voiceprobe.probes.systems.chat.native_tools import ToolNames, native_call
from voiceprobe.tools_registry.tools import Call, Registry, Tool


@given(st.lists(st.text("a._2 \u00e9\u706f", min_size=1, max_size=4) | st.text(), unique=True))
@example(["light.on", "light_on", "light-on", "light_on_2", "\u5f00\u706f", "\u5173\u706f", "3d"])
@example(["a" * 64, "a" * 65, "a" * 66])
@settings(deadline=None, database=None, derandomize=True)
def test_any_names_are_accepted_and_come_back(originals):
    names = ToolNames(chat(tools=Registry(map(Tool, originals))))
    sent = [tool.name for tool in names.tools]
    assert all(re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", name) for name in sent)
    reply = names.restore(Reply(tool_calls=tuple(native_call(name, "") for name in sent)))
    assert [call["function"]["name"] for call in reply.tool_calls] == originals


@pytest.mark.parametrize(
    "form",
    [
        'Sure.\nNAME(room="hall")',
        '<tool_call>{"name": "NAME", "arguments": {"room": "hall"}}</tool_call>',
        "<function=NAME><parameter=room>hall</parameter></function>",
        '<|tool_call>call:NAME{room:<|"|>hall<|"|>}<tool_call|>',
        '[TOOL_CALLS]NAME[ARGS]{"room": "hall"}',
    ],
)
def test_a_call_left_in_the_text_gets_its_name_back(form):
    reply = ToolNames(chat()).restore(Reply(form.replace("NAME", "light_on_2")))
    assert reply == Reply(form.replace("NAME", "light.on"))
    assert parsed(reply).calls == (HALL,)


@pytest.mark.parametrize("text", ['I have "light_on_2" here.', 'light_on(room="light_on_2")'])
def test_other_text_is_untouched(text):
    assert ToolNames(chat()).restore(Reply(text)) == Reply(text)


def test_an_argument_that_equals_an_alias_is_kept():
    reply = ToolNames(chat()).restore(Reply('light_on_2(room="light_on_2")'))
    assert parsed(reply).calls == (Call("light.on", {"room": "light_on_2"}),)


def test_a_name_that_call_syntax_cannot_hold_comes_back():
    tools = Registry([Tool("lights: all on")])
    reply = ToolNames(chat(tools=tools)).restore(Reply("lights_all_on()"))
    assert parsed(reply, tools).calls == (Call("lights: all on"),)
