"""Tiny checkpoints with the real chat templates that we have, from a request to the model."""

import pytest

from tests.probes.systems.speechlm.watching import differ, loaded, spoken, watch_chat
from tests.support import tool
from tests.tiny_checkpoints import real_template
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.systems.chat.prompts import build_chat
from voiceprobe.probes.systems.definitions import checked_spec
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate

SPEED = {"type": "string", "enum": ["low", "high"]}
LEVEL = {"type": "integer", "minimum": 1, "maximum": 5}
FAN = Registry([Tool(**tool("setFan", required=["speed"], speed=SPEED, level=LEVEL))])
MADE = Turn("assistant", None, "Done.", (Call("setFan", {"speed": "low"}),), ({"ok": True},))
AS_JSON = '{"name": "setFan", "arguments": {"speed": "low"}'
GEMMA4 = (
    "template",
    "<|tool>declaration:setFan{",
    '<|tool_call>call:setFan{speed:<|"|>low<|"|>}<tool_call|>'
    "<|tool_response>response:setFan{ok:true}<tool_response|>",
)
LINES = ("default", "setFan(speed: low|high", 'setFan(speed="low")')
HERMES = ('<tools>\n{"type": "function"', f"<tool_call>\n{AS_JSON}}}\n</tool_call>")
# The template's file, the format, how the tools begin, and an earlier call. With no file,
# Qwen2-Audio and Voxtral have their real prompts from their libraries, and the others our own.
FORMATS = {
    "gemma4": ("gemma-4-E4B-it", *GEMMA4),
    "gemma4_unified": ("gemma-4-12B-it", *GEMMA4),
    "audioflamingo3": ("audio-flamingo-3-hf", *LINES),
    "qwen2_audio": (None, *LINES),
    "voxtral": (None, "template", '[AVAILABLE_TOOLS][{"type"', f"[TOOL_CALLS][{AS_JSON}"),
    # The template of Qwen3, the text model.
    "qwen3_omni_moe": ("Qwen3-8B", "template", *HERMES),
    "qwen2_5_omni": (None, "hermes", *HERMES),
    "gemma3n": (None, "gemma3", '[\n{"name": "setFan"', '[setFan(speed="low")]'),
    "phi4_multimodal": (None, "phi4", '<|tool|>[{"name"', f"<|tool_call|>[{AS_JSON}"),
}


@pytest.fixture
def folder(tiny_folder, tiny_copy, model_type):
    if not (name := FORMATS[model_type][0]):
        return tiny_folder(model_type)
    copy = tiny_copy(model_type)
    (copy / "chat_template.jinja").write_text(real_template(name))
    return copy.rename(copy.with_name("ours"))


def ask(folder, *turns, tools=FAN, constrained=False, **decoding):
    fields = {"name": "tiny", "caller": {"kind": "speechlm", "model": str(folder)}}
    fields |= {"aids": {"constrained_decoding": constrained}}
    spec = checked_spec(fields | {"decoding": {"max_tokens": 1} | decoding}, "test")
    return watch_chat(folder, build_chat(Request(turns, tools), spec))


@pytest.mark.parametrize("model_type", FORMATS)
def test_the_model_hears_and_gets_tools_and_calls_in_its_own_format(folder, model_type):
    _, tool_format, tools, call = FORMATS[model_type]
    seen, other = (
        ask(folder, spoken(), MADE, spoken(1, last)) for last in ("direct/02", "direct/03")
    )
    assert (seen.reply.asked.tool_format, seen.reply.asked.notes) == (tool_format, ())
    assert seen.prompt.count(tools) == 1
    assert seen.prompt.index(call) < seen.prompt.index("true", seen.prompt.index(call))
    assert seen.prompt.count("Done.") == seen.prompt.count("Act on the user's last request") == 1
    assert differ(seen, other)


@pytest.mark.parametrize("model_type", FORMATS)
def test_a_constrained_call_is_valid_and_in_that_format(folder, model_type):
    tokenizer = loaded(folder)[1].tokenizer
    opening = FORMATS[model_type][3][:6]
    refusals = tokenizer.convert_tokens_to_ids(["N", "A"])

    def must_call(module, arguments, logits):
        logits[..., refusals] = -100

    with loaded(folder)[1].model.lm_head.register_forward_hook(must_call):
        text = ask(folder, spoken(), constrained=True, max_tokens=160).reply.text
    calls = parse_output(text, registry=FAN).calls
    assert text.startswith(opening)
    assert calls
    assert validate(calls, FAN) == ()


@pytest.mark.parametrize("model_type", ["gemma4_unified"])
def test_gemma_4_thinks_only_if_asked_and_is_shown_ranges(folder):
    quiet, thinking = (ask(folder, spoken(), thinking=each).prompt for each in (None, True))
    assert quiet.endswith("<|channel>thought\n<channel|>")
    assert "<|think|>" not in quiet
    assert "<|think|>" in thinking
    assert "(integer 1..5)" in quiet


@pytest.mark.parametrize("model_type", ["qwen3_omni_moe"])
def test_qwen3_is_told_not_to_think(folder):
    assert ask(folder, spoken()).prompt.endswith("<think>\n\n</think>\n\n")


@pytest.mark.parametrize("model_type", ["voxtral"])
def test_a_name_that_mistral_refuses_goes_in_the_prompt(folder):
    seen = ask(folder, spoken(), tools=Registry([Tool(**tool("light.on"))]))
    assert "light.on()" in seen.prompt
    assert "not through the template" in seen.reply.asked.notes[0]
