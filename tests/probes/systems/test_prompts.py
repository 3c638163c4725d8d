import json

import pytest

from tests.support import tool
from voiceprobe.probes.exchange import Context, Request, Turn
from voiceprobe.probes.systems.catalogue import find_specs, save_settings
from voiceprobe.probes.systems.chat.caller import shortlist
from voiceprobe.probes.systems.chat.prompts import build_chat, prompt_text
from voiceprobe.probes.systems.definitions import as_toml, read_definitions, revise
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.tools import Call, Registry, Tool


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


FAN = Registry([bundled_registry().get("setFanSpeed")])
HISTORY = (
    Turn("user", text="a"),
    Turn("assistant", calls=(Call("setFanSpeed", {"level": 2}),), results=({"ok": True},)),
    Turn("user", text="b"),
)
AS_JSON = '{"name": "setFanSpeed", "arguments": {"level": 2}}'


def server(model="m", native_tools=True, **changes):
    (spec,) = find_specs(["http://127.0.0.1:1/v1"], models=[model])
    return revise(spec, {"caller": {"native_tools": native_tools}, **changes}, "test")


@pytest.mark.parametrize(
    ("model", "tool_format"),
    [
        ("HuggingFaceTB/SmolLM2-1.7B-Instruct", "smollm2"),
        ("smollm2:1.7b", "smollm2"),
        (r"C:\qwen3\SmolLM2-1.7B-Instruct-Q4_K_M.gguf", "smollm2"),
        ("/hub/models--HuggingFaceTB--SmolLM2-1.7B-Instruct/snapshots/31b70e2", "smollm2"),
        ("ggml-org/Qwen2.5-Omni-3B-GGUF:Q4_K_M", "hermes"),
        ("qwen3:1.7b", "hermes"),
        ("qwen3_omni_moe", "hermes"),
        ("gemma3n:e4b", "gemma3"),
        ("google/gemma-3-12b-it", "gemma3"),
        ("microsoft/Phi-4-multimodal-instruct", "phi4"),
        ("phi4-mini:3.8b", "phi4"),
        ("phi4:14b", "default"),
        ("Qwen/Qwen3.5-2B", "default"),
        ("Qwen/Qwen2-Audio-7B-Instruct", "default"),
        ("/home/smollm2/ours.gguf", "default"),
    ],
)
def test_the_format_follows_the_models_name(model, tool_format):
    request = Request(HISTORY, FAN)
    native = build_chat(request, server())
    dropped = native.with_tools_in_prompt(model)
    assert (native.tool_format, dropped.tool_format) == ("native", tool_format)
    assert dropped == build_chat(request, server(model, native_tools=False))
    assert dropped == build_chat(request, server(native_tools=False, prompt=tool_format))


@pytest.mark.parametrize(
    ("prompt", "around_tools", "call"),
    [
        ("smollm2", ("<tools>", "</tools>"), f"<tool_call>[{AS_JSON}]</tool_call>"),
        ("hermes", ("<tools>\n", "\n</tools>"), f"<tool_call>\n{AS_JSON}\n</tool_call>"),
        ("phi4", ("<|tool|>", "<|/tool|>"), f"<|tool_call|>[{AS_JSON}]<|/tool_call|>"),
        ("gemma3", ("\n\n", "\0"), "[setFanSpeed(level=2)]"),
    ],
)
def test_tools_and_earlier_calls_are_in_one_format(prompt, around_tools, call):
    chat = build_chat(Request(HISTORY, FAN), server(native_tools=False, prompt=prompt))
    listed = chat.system.rpartition(around_tools[0])[2].partition(around_tools[1])[0]
    assert "setFanSpeed" in str(json.loads(listed))
    assert [turn.role for turn in chat.turns] == ["user", "assistant", "user"]
    assert chat.turns[1].text == call
    assert '{"ok": true}' in chat.turns[2].text
    assert chat.turns[2].text.endswith("\n\nb")


@pytest.mark.parametrize("prompt", ["default", "tagged", "audio2tool", "Be brief. {tools}"])
def test_a_chosen_prompt_is_the_same_for_every_model(prompt):
    chat = build_chat(Request(HISTORY, bundled_registry()), server(prompt=prompt))
    assert chat.with_tools_in_prompt("smollm2") == chat.with_tools_in_prompt("ours")


def test_an_edit_of_auto_keeps_the_models_format():
    spec = server("smollm2", native_tools=False)
    edited = revise(spec, {"prompt": prompt_text(spec), "prompt_style": "auto"}, "test")
    assert build_chat(Request(HISTORY, FAN), edited) == build_chat(Request(HISTORY, FAN), spec)


def test_tools_that_would_overflow_a_served_model_are_listed_compactly():
    chat = build_chat(Request(HISTORY, bundled_registry()), server("smollm2", native_tools=False))
    assert chat.tool_format == "default"
    assert "smollm2 format these tools do not fit" in chat.notes[0]


def test_only_a_chat_model_has_the_auto_prompt():
    (instant,) = find_specs(["instant"])
    served = revise(instant, {"caller": server().caller.model_dump()}, "test")
    assert (instant.settings()["prompt"], served.prompt) == ("default", "auto")
    for spec in instant, served:
        assert read_definitions(as_toml(spec), "test", {})["instant"] == spec


def test_thinking_can_be_saved_and_switched_off_again():
    for thinking in True, False:
        save_settings(revise(*find_specs(["smol"]), {"decoding": {"thinking": thinking}}, "test"))
        assert bool(find_specs(["smol"])[0].decoding.thinking) is thinking


def test_a_tuples_items_keep_their_types():
    level = {"$ref": "#/$defs/level"}
    put = tool("put", pair={"type": "array", "prefixItems": [level, {"type": "string"}]})
    parameters = put["parameters"] | {"$defs": {"level": {"type": "integer", "maximum": 9}}}
    request = Request(HISTORY, Registry([Tool("put", "", parameters)]))
    chat = build_chat(request, server(native_tools=False))
    assert "put(pair?: [integer ..9, string])" in chat.system


def test_the_shortlist_covers_each_clause_and_the_call_before():
    turns = (
        Turn("user", text="something else"),
        Turn("assistant", calls=(Call("setAlarm"),)),
        Turn("user", text="wipers to low, and find a charger, then ring my dentist"),
    )
    tools = shortlist(Request(turns, bundled_registry()), 8)
    assert len(tools) == 8
    assert {"setAlarm", "setWipers", "makePhoneCall"} < {tool.name for tool in tools}
