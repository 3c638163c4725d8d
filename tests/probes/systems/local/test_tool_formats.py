"""Each text model gets its tools in its own format. The templates are real where we have them."""

import json

import pytest
import torch

import voiceprobe
from tests.probes.systems.local.support import inside, local, watch_tokens_fed
from tests.support import tool, write_systems
from tests.tiny_checkpoints import CHATML, byte_tokenizer, real_template, tiny_gemma3, tiny_qwen3
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.chat.caller import ChatCaller
from voiceprobe.probes.systems.chat.prompts import build_chat
from voiceprobe.probes.systems.definitions import checked_spec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate

LEVEL = {"type": "integer", "minimum": 1, "maximum": 5}
FAN = Registry([Tool(**tool("setFan", required=["level"], level=LEVEL))])
TURNS = (
    Turn("user", text="Fan on."),
    Turn("assistant", text="Done.", calls=(Call("setFan", {"level": 2}),), results=({"ok": True},)),
    Turn("user", text="More."),
)
AS_JSON = '{"name": "setFan", "arguments": {"level": 2}}'
ROOMY = {"max_position_embeddings": 4096}
# These two are ours. Granite 3's real template also shows the tools and passes over `tool_calls`.
GRANITE_LIKE = (
    "{% if tools %}<|start_of_role|>available_tools{{ tools | tojson }}{% endif %}"
    "{% for m in messages %}<|start_of_role|>{{ m.role }}:{{ m.content }}{% endfor %}"
)
XML_CALLS = (
    "{{ tools | tojson }}{% for m in messages %}[{{ m.role }}]{{ m.content }}"
    "{% for c in m.tool_calls %}<function={{ c.function.name }}>{{ c.function.arguments | tojson }}"
    "</function>{% endfor %}{% endfor %}[assistant]"
)


def system(folder, constrained=False, prompt="auto", **decoding):
    fields = {"name": "tiny", "caller": {"kind": "transformers", "model": str(folder)}}
    fields |= {"aids": {"constrained_decoding": constrained}, "prompt": prompt}
    return checked_spec(fields | {"decoding": {"max_tokens": 2} | decoding}, "test")


def ask(folder, tools=FAN, **settings):
    """The prediction, and the prompt that the model really read."""
    fed = watch_tokens_fed(model := local(folder))
    prediction = ChatCaller(system(folder, **settings), model).call(Request(TURNS, tools))
    return prediction, inside(model).tokenizer.decode(fed[0])


@pytest.fixture(scope="module")
def real_qwen3(tmp_path_factory):
    return tiny_qwen3(tmp_path_factory.mktemp("ours"), real_template("Qwen3-8B"), **ROOMY)


def test_qwen3_gets_tools_calls_and_results_through_its_template(real_qwen3):
    prediction, prompt = ask(real_qwen3)
    assert prediction.tool_format == "template"
    assert prompt.count(json.dumps(FAN.get("setFan").to_openai())) == 1
    assert f"assistant\n<tool_call>\n{AS_JSON}\n</tool_call><|im_end|>" in prompt
    assert 'user\n<tool_response>\n{"ok": true}\n</tool_response>' in prompt
    assert prompt.endswith("More.<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n\n")


def test_a_chosen_prompt_does_not_go_through_the_template(real_qwen3):
    prediction, prompt = ask(real_qwen3, prompt="default")
    assert prediction.tool_format == "default"
    assert "setFan(level: integer 1..5)" in prompt
    assert "<tools>" not in prompt


def test_gemma_3s_template_ignores_tools_so_they_go_in_the_prompt(tmp_path):
    prediction, prompt = ask(tiny_gemma3(tmp_path / "ours", real_template("gemma-3-it"), **ROOMY))
    assert prediction.tool_format == "gemma3"
    assert '"name": "setFan"' in prompt.partition("<end_of_turn>")[0]
    assert "<start_of_turn>model\n[setFan(level=2)]<end_of_turn>" in prompt


def test_granite_is_told_how_to_call_and_sees_its_marker_as_one_token(tmp_path):
    tokenizer = byte_tokenizer(GRANITE_LIKE)
    tokenizer.add_tokens(["<|tool_call|>"], special_tokens=True)
    tokenizer.save_pretrained(tiny_qwen3(tmp_path, **ROOMY))
    fed = watch_tokens_fed(model := local(tmp_path))
    model.complete(build_chat(Request(TURNS, FAN), system(tmp_path)))
    assert f"assistant:<|tool_call|>[{AS_JSON}]" in tokenizer.decode(fed[0])
    assert tokenizer.convert_ids_to_tokens(fed[0]).count("<|tool_call|>") == 2


def test_a_form_with_no_grammar_is_used_unless_decoding_is_constrained(tmp_path):
    folder = tiny_qwen3(tmp_path / "ours", XML_CALLS, **ROOMY)
    assert ask(folder)[0].tool_format == "template"
    constrained, _ = ask(folder, constrained=True)
    assert constrained.tool_format == "hermes"
    assert "not through the template" in constrained.notes[0]


def test_the_grammar_is_that_of_the_template(real_qwen3):
    model = local(real_qwen3)
    marker = inside(model).tokenizer.convert_tokens_to_ids("<tool_call>")
    inside(model).model.lm_head.register_forward_hook(
        lambda _, __, scores: scores.index_fill(-1, torch.tensor([marker]), 100)
    )
    raw = ask(real_qwen3, constrained=True, max_tokens=90)[0].raw
    assert raw.startswith('<tool_call>\n{"name": "setFan"')
    assert validate(parse_output(raw).calls, FAN) == ()


def test_tools_that_do_not_fit_are_listed_compactly(real_qwen3):
    many = Registry([Tool(**tool(f"setFan{n}", level=LEVEL)) for n in range(24)])
    prediction, prompt = ask(real_qwen3, many)
    assert prediction.tool_format == "default"
    assert "setFan23(level?: integer 1..5)" in prompt
    assert "do not fit" in prediction.notes[0]


def test_thinking_can_be_switched_on_and_is_not_constrained(real_qwen3):
    prediction, prompt = ask(real_qwen3, thinking=True, constrained=True)
    assert prompt.endswith("<|im_start|>assistant\n")
    assert "free to think" in prediction.notes[0]


@pytest.mark.parametrize(
    ("template_end", "said", "fails"),
    [
        ("", "<think>setFan(level=1)?", True),
        ("<think>\n", "setFan(level=1) or", True),
        ("<think>\n", "So.</think>I would", False),
    ],
)
def test_a_reply_cut_off_in_thought_is_a_failure(tmp_path, monkeypatch, template_end, said, fails):
    folder = tiny_qwen3(tmp_path, CHATML + "{{ " + json.dumps(template_end) + " }}", **ROOMY)
    loaded = inside(model := local(folder))
    tokens = loaded.tokenizer.encode(said, return_tensors="pt")
    monkeypatch.setattr(
        loaded.model,
        "generate",
        lambda input_ids, **_: torch.cat([input_ids, tokens.expand(len(input_ids), -1)], dim=1),
    )
    caller = ChatCaller(system(folder, thinking=True, max_tokens=tokens.shape[-1]), model)
    request = Request(TURNS, FAN)
    assert [isinstance(each, Exception) for each in caller.call_batch([request] * 2)] == [fails] * 2
    if fails:
        with pytest.raises(VoiceprobeError, match=r"still thinking.*Raise max_tokens"):
            caller.call(request)
        tokens = torch.cat([tokens, torch.tensor([[loaded.tokenizer.eos_token_id]])], dim=1)
        with pytest.raises(VoiceprobeError, match="stopped inside its reasoning"):
            ChatCaller(system(folder, thinking=True, max_tokens=50), model).call(request)


def test_prose_that_is_cut_off_fails_to_run(real_qwen3):
    result = voiceprobe.run(text="Nice day.", tools=FAN, expect=[], system=system(real_qwen3))
    assert (result.verdict, "max_tokens, which is 2" in result.error) == ("failed", True)


def test_the_format_is_saved_and_a_run_begun_with_default_goes_on_with_it(real_qwen3, tmp_path):
    write_systems(
        f"[tiny]\ncaller = {{ kind = 'transformers', model = '{real_qwen3}' }}\n"
        "decoding = { max_tokens = 1 }\naids = { tool_shortlist = true }\nshortlist_size = 1"
    )

    def formats(out, **options):
        voiceprobe.evaluate("bundled", system="tiny", as_text=True, limit=2, out=out, **options)
        return [record.tool_format for record in SavedRun(out).records()]

    assert formats(tmp_path / "new") == ["template"] * 2
    formats(tmp_path / "old", prompt="default")
    results = tmp_path / "old" / "results.jsonl"
    results.write_text(results.read_text().splitlines(keepends=True)[0])
    assert formats(tmp_path / "old") == ["default"] * 2
