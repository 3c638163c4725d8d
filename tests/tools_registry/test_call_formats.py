"""Each model family's call markup, whole, stripped of special tokens and cut off."""

import pytest

from voiceprobe.tools_registry.parsing import Parsed, parse_output, without_reasoning
from voiceprobe.tools_registry.tools import Call, Registry, Tool

FAN = Call("setFan", {"level": 3})
ARGS = '{"level": 3}'
JSON = '{"name": "setFan", "arguments": {"level": 3}}'
INVOKE = '<invoke name="setFan">\n<parameter name="level">3</parameter>\n</invoke>'
FUNCTION = "<function=setFan>\n<parameter=level>\n3\n</parameter>\n</function>"
PAIRS = "setFan<arg_key>level</arg_key>\n<arg_value>3</arg_value>"
ANALYSIS = "<|channel|>analysis<|message|>Not door().<|end|><|start|>assistant"


def wide(text):
    """As DeepSeek writes its tokens."""
    return text.replace("|", "\uff5c").replace("~", "\u2581")


def prefixed(text, prefix):
    return text.replace("<", f"<{prefix}").replace(f"<{prefix}/", f"</{prefix}")


# What stands before all the calls, each call, and what stands after them.
FORMATS = {
    "harmony": (
        "",
        f"{ANALYSIS}<|channel|>commentary to=functions.setFan <|constrain|>json<|message|>{ARGS}",
        "<|call|>",
    ),
    "harmony, recipient first": (
        "",
        f"<|start|>assistant to=functions.setFan<|channel|>commentary json<|message|>{ARGS}",
        "<|call|>",
    ),
    "harmony, stripped": (
        "analysisNot door().",
        f"assistantcommentary to=functions.setFan json{ARGS}",
        "",
    ),
    "harmony, stripped and glued": ("", f"assistant to=functions.setFancommentaryjson{ARGS}", ""),
    "muse": (
        "to=self<|message|>Not door().<|eom|>",
        "<|start|>assistant to=setFan<|message|>"
        + prefixed(f"<function_calls>{INVOKE}</function_calls>", "atem:")
        + "<|eom|>",
        "",
    ),
    "deepseek v3": (
        wide("<|tool~calls~begin|>"),
        wide(f"<|tool~call~begin|>function<|tool~sep|>setFan\n```json\n{ARGS}\n```")
        + wide("<|tool~call~end|>"),
        wide("<|tool~calls~end|><|end~of~sentence|>"),
    ),
    "deepseek v3, stripped": ("", f"functionsetFan\n```json\n{ARGS}\n```", ""),
    "deepseek v3.1": (
        wide("Not door().</think><|tool~calls~begin|>"),
        wide(f"<|tool~call~begin|>setFan<|tool~sep|>{ARGS}<|tool~call~end|>"),
        wide("<|tool~calls~end|>"),
    ),
    "deepseek v3.1, stripped": ("", f"setFan{ARGS}", ""),
    "deepseek v3.2": (
        wide("<|DSML|function_calls>"),
        wide(prefixed(INVOKE.replace('"level"', '"level" string="false"'), "|DSML|")),
        wide("</|DSML|function_calls>"),
    ),
    "deepseek v4.1": (
        wide("<|DSML| calls>"),
        wide(prefixed(INVOKE, "|DSML| ")),
        wide("</|DSML| calls>"),
    ),
    "deepseek v4.1, stripped": ("< calls>", prefixed(INVOKE, " "), "</ calls>"),
    "kimi k2": (
        "<|tool_calls_section_begin|>",
        f"<|tool_call_begin|>functions.setFan:0<|tool_call_argument_begin|>{ARGS}<|tool_call_end|>",
        "<|tool_calls_section_end|>",
    ),
    "kimi k2, stripped": ("", f"functions.setFan:0{ARGS}", ""),
    "kimi k3": (
        "Not door().<|close|>think<|sep|><|open|>tools<|sep|>",
        '<|open|>call tool="setFan" index="1"<|sep|><|open|>argument key="level" type="number"'
        "<|sep|>3<|close|>argument<|sep|><|close|>call<|sep|>",
        "<|close|>tools<|sep|><|close|>message<|sep|>",
    ),
    "invoke": ("<function_calls>", INVOKE, "</function_calls>"),
    "invoke alone": ("", INVOKE, ""),
    "minimax m2": ("<minimax:tool_call>", INVOKE, "</minimax:tool_call>"),
    "minimax m3": tuple(
        part.replace("<", "]<]minimax[>[<")
        for part in (
            "<tool_call>",
            '<invoke name="setFan"><level>3</level></invoke>',
            "</tool_call>",
        )
    ),
    "dots": ("<dots_function_call>", INVOKE, "</dots_function_call>"),
    "minicpm5": ("", '<function name="setFan"><param name="level">3</param></function>', ""),
    "step3": (
        wide("<|tool_calls_begin|>"),
        wide(f"<|tool_call_begin|>function<|tool_sep|>{prefixed(INVOKE, 'steptml:')}")
        + wide("<|tool_call_end|>"),
        wide("<|tool_calls_end|>"),
    ),
    "qwen3-coder": ("", f"<tool_call>\n{FUNCTION}\n</tool_call>", ""),
    "seed": (
        "<seed:think>Not door().</seed:think>",
        f"<seed:tool_call>{FUNCTION}</seed:tool_call>",
        "<seed:eos>",
    ),
    "zaya": ("", f"<zyphra_tool_call>{FUNCTION}</zyphra_tool_call>", ""),
    "glm": ("", f"<tool_call>{PAIRS}</tool_call>", "<|observation|>"),
    "hunyuan": ("<answer><tool_calls>[", f"{JSON},", "]</tool_calls></answer>"),
    "hunyuan 3": (
        "<tool_calls:a1>",
        f"<tool_call>{PAIRS}</tool_call>".replace("n<", "n<tool_sep><").replace(">", ":a1>"),
        "</tool_calls:a1>",
    ),
    "k2 horizon": (
        "<ifm|tool_calls>",
        prefixed(f"<tool_call>{PAIRS}</tool_call>", "ifm|").replace(
            "\n", "<ifm|arg_type>integer</ifm|arg_type>"
        ),
        "</ifm|tool_calls>",
    ),
    "llama 3": ("<|python_tag|>", f"{JSON}; ", "<|eom_id|>"),
    "llama 4": ("<|python_start|>[", "setFan(level=3), ", "]<|python_end|><|eot|>"),
    "mistral": ("", f"[TOOL_CALLS]setFan{ARGS}", "</s>"),
    "mistral, with ids": ("", f"[TOOL_CALLS]setFan[CALL_ID]a1b2c3d4e[ARGS]{ARGS}", ""),
    "granite 20b": ("", f"<function_call> {JSON}", "<|endoftext|>"),
    "phi-4": ("functools[", f"{JSON},", "]<|end|>"),
    "command r": (
        "<|START_THINKING|>Not door().<|END_THINKING|><|START_ACTION|>[",
        f'{{"tool_call_id": "0", "tool_name": "setFan", "parameters": {ARGS}}},',
        "]<|END_ACTION|><|END_OF_TURN_TOKEN|>",
    ),
    "internlm": ("", f"<|action_start|><|plugin|>\n{JSON}<|action_end|>", ""),
    "lfm2": ("<|tool_call_start|>[", "setFan(level=3), ", "]<|tool_call_end|>"),
    "apertus": (
        "<|inner_prefix|>Not door().<|inner_suffix|><|tools_prefix|>[",
        f'{{"setFan": {ARGS}}},',
        "]<|tools_suffix|><|assistant_end|>",
    ),
    "functionary 3.1": ("", f"<function=setFan>{ARGS}</function>", "<|eom_id|>"),
    "functionary 3.2": ("", f">>>setFan\n{ARGS}", ""),
    "functiongemma": ("", "<start_function_call>call:setFan{level:3}<end_function_call>", ""),
    "nemotron": ("<TOOLCALL>[", f"{JSON},", "]</TOOLCALL>"),
    "olmo": ("<function_calls>", "setFan(level=3)\n", "</function_calls>"),
    "longcat": ("", f"<longcat_tool_call>{JSON}</longcat_tool_call>", ""),
    "gigachat": ("", f"<|message_sep|>\n\nfunction call<|role_sep|>\n{JSON}", ""),
    "solar": (
        "<|think|>Not door().<|end|><|begin|>assistant<|tool_calls|>",
        f"<|tool_call:begin|>a1<|tool_call:name|>setFan<|tool_call:args|>{ARGS}<|tool_call:end|>",
        "<|calls|>",
    ),
    "plamo": (
        "<|plamo:begin_tool_requests:plamo|>",
        "<|plamo:begin_tool_request:plamo|><|plamo:begin_tool_name:plamo|>setFan"
        "<|plamo:end_tool_name:plamo|><|plamo:begin_tool_arguments:plamo|><|plamo:constrain|>json"
        f"<|plamo:msg|>{ARGS}<|plamo:end_tool_arguments:plamo|><|plamo:end_tool_request:plamo|>",
        "<|plamo:end_tool_requests:plamo|>",
    ),
    "inkling": (
        "<|content_thinking|>Not door().<|end_message|>",
        f"<|message_model|>setFan<|content_invoke_tool_json|>{JSON}<|end_message|>",
        "<|content_model_end_sampling|>",
    ),
    "ergo": ("Not door().<ctrl2>", f"<ctrl3>{JSON}<ctrl4>", "<ctrl100>"),
    "apriel": (
        "Not door().\n[BEGIN FINAL RESPONSE]\n<tool_calls>[",
        f"{JSON},",
        "]</tool_calls>\n[END FINAL RESPONSE]",
    ),
}


@pytest.mark.parametrize("family", FORMATS)
def test_a_familys_calls(family, registry):
    before, call, after = FORMATS[family]
    assert parse_output(before + call + after, registry=registry) == Parsed((FAN,))
    assert parse_output(before + call * 2 + after, registry=registry) == Parsed((FAN, FAN))
    made_up = parse_output(before + call.replace("setFan", "open_roof") + after, registry=registry)
    assert made_up == Parsed((Call("open_roof", {"level": 3}),))


@pytest.mark.parametrize("family", FORMATS)
def test_a_call_that_is_cut_off_is_unparsable(family, registry):
    before, call, _ = FORMATS[family]
    for end in range(call.index("level"), call.rindex("3") + 2):
        for whole in ("", call):
            raw = before + whole + call[:end]
            assert parse_output(raw, registry=registry).error, raw


@pytest.mark.parametrize("body", [JSON, INVOKE, FUNCTION, PAIRS, "setFan(3)", f"setFan\n{ARGS}"])
@pytest.mark.parametrize(
    "block",
    [
        "<tool_call>{}</tool_call>",
        "<seed:tool_call>\n{}\n</seed:tool_call>",
        "<|tool_call_begin|>{}<|tool_call_end|>",
        "[TOOL_REQUEST]{}[END_TOOL_REQUEST]",
    ],
)
def test_any_block_holds_any_body(block, body, registry):
    assert parse_output(f"On it. {block.format(body)}", registry=registry) == Parsed(
        (FAN,), "On it."
    )


@pytest.mark.parametrize(
    "raw",
    [
        "<tool_call>door</tool_call>",
        '<invoke name="door">\n</invoke>',
        "<tool_call><function=door></function></tool_call>",
        "<|channel|>commentary to=functions.door<|message|>{}<|call|>",
    ],
)
def test_no_arguments(raw, registry):
    assert parse_output(raw, registry=registry) == Parsed((Call("door"),))


@pytest.mark.parametrize(
    ("schema", "written", "value"),
    [
        ({"type": "string"}, "42", "42"),
        ({"type": "string"}, '{"a": <b>1</b>}', '{"a": <b>1</b>}'),
        ({"type": "string"}, "<![CDATA[ </parameter> ]]>", " </parameter> "),
        ({"type": "string"}, "null", "null"),
        ({"type": ["string", "null"]}, "null", None),
        ({"type": ["string", "null"]}, "42", "42"),
        ({"type": ["string", "integer"]}, "42", 42),
        ({"type": ["string", "integer"]}, "true", "true"),
        ({"enum": ["1", 2]}, "1", "1"),
        ({"type": "integer"}, "high", "high"),
        ({"type": "number"}, "-2.5", -2.5),
        ({"type": "boolean"}, "FALSE", False),
        ({"type": "array"}, '["a", 1]', ["a", 1]),
        ({}, "42", 42),
    ],
)
def test_elements_are_typed_by_the_schema(schema, written, value):
    tools = Registry([Tool("f", parameters={"type": "object", "properties": {"a": schema}})])
    for raw in (
        f'<invoke name="f"><parameter name="a">{written}</parameter></invoke>',
        f"<tool_call>f<arg_key>a</arg_key><arg_value>{written}</arg_value></tool_call>",
    ):
        assert repr(parse_output(raw, registry=tools).calls) == repr((Call("f", {"a": value}),))


def test_elements_may_nest_and_state_their_type(registry):
    raw = (
        '<invoke name="setAlarm"><days><item>Mon</item></days><to><id>7</id></to>'
        '<parameter name="code" string="true">7</parameter></invoke>'
    )
    arguments = {"days": ["Mon"], "to": {"id": 7}, "code": "7"}
    assert parse_output(raw, registry=registry).calls == (Call("setAlarm", arguments),)


@pytest.mark.parametrize(
    "raw",
    [
        "<|act|>open it<|done|>",
        wide("<|do~it|>open"),
        "<use_tool>open it</use_tool>",
        "<acme:function_call id=1>?",
        "<tool_ca",
        "<|begin_of_deed|>open it<|end_of_deed|>",
        "open it</tool_call>",
        '<setFan level="3"/>',
        "<door></door>",
        '<run what="door"/>',
        "<cmd>door</cmd>",
        "<cmd>run setFan 3</cmd>",
        "[[setFan level=3]]",
        "\u27e6setFan\u27e7 3",
        "Action: door\nInput: none",
        '{"command": "setFan", "level": 3}',
        '{"content": [{"kind": "use", "name": "door"}]}',
        "setFan\nlevel\n3",
        "setFanlevel3",
        "Sure.functions.setFan:",
        'call tool="setFan" index="1"argument key="level"3argumentcall',
        "<|channel|>commentary to=functions.setF",
        "<function_calls>door()\nsetF",
        f"<tool_call>{JSON}</tool_call><cmd>setAlarm 7</cmd>",
    ],
)
def test_unknown_markup_is_unparsable(raw, registry):
    parsed = parse_output(raw, registry=registry)
    assert parsed.error
    assert parsed.calls == ()


@pytest.mark.parametrize(
    "raw",
    [
        "I could use `setFan`, or **setAlarm**. See [setFan](https://a.org/tool_call).",
        "- setFan: sets the fan\n- setAlarm: sets an alarm\n\n| door | setFan |",
        '<p>The <b>door</b> is shut.<br/>Try <code>setFan</code> or <a href="/x">this</a>.</p>',
        "<speak>The door <break time='1s'/> is shut.</speak>",
        "<laugh> The door is shut [sighs] [NOTE] <NO_CALL>",
        "<3 >_< :-> <|:^) <(^_^)> <|o_o|> ><> <|>",
        "If a < b and c > d, then x <| f |> y, and List<String> holds.",
        "Say <call mum>, or write to <call@example.org>.",
        "Tools I have: door, setFan.\n> quoted\n>>> 1 + 1",
        "analysis of the final functions.setFan is due, as the assistant said to=day",
        "Finally, the door [front] is at level:3.",
    ],
)
def test_prose_stays_prose(raw, registry):
    assert parse_output(raw, registry=registry) == Parsed(reply=raw)


@pytest.mark.parametrize(
    "raw",
    [
        f"{ANALYSIS}<|channel|>final<|message|>It is shut.<|return|>",
        "analysisNot door().assistantfinalIt is shut.",
        "analysisdoor() is not it.assistantfinalIt is shut.",
        "finalIt is shut.",
        "to=self<|message|>Not door().<|eom|><|start|>assistant to=user<|message|>It is shut.",
        "<|START_THINKING|>door()<|END_THINKING|><|START_RESPONSE|>It is shut.<|END_RESPONSE|>",
        "door()<|close|>think<|sep|><|open|>response<|sep|>It is shut.<|close|>response<|sep|>",
        f"<mm:think><tool_call>{JSON}</tool_call></mm:think>It is shut.",
        "\u25c1think\u25b7door()\u25c1/think\u25b7It is shut.<|im_end|>",
        "<|start_header_id|>assistant<|end_header_id|>\n\nIt is shut.<|eot_id|>",
        wide("It is shut.<|end~of~sentence|>"),
        "It is shut.<|end|>",
        "</mm:think>It is shut.[e~[",
    ],
)
def test_a_reply_after_a_finished_thought(raw, registry):
    assert parse_output(raw, registry=registry) == Parsed(reply="It is shut.")
    assert without_reasoning(raw) == "It is shut."


@pytest.mark.parametrize(
    "opening",
    ["<think>", "<seed:think>", "<|START_THINKING|>", "<|channel|>analysis<|message|>", "analysis"],
)
def test_an_unfinished_thought(opening, registry):
    assert parse_output(f"{opening}They want", registry=registry).is_only_unfinished_thought


@pytest.mark.parametrize(
    "raw",
    [
        f"<think><tool_call>{JSON}</tool_call></think>",
        "<think>open_roof()</think>\n<|im_end|>",
        "I should use setFan.</think>",
        "<|channel|>analysis<|message|>door()<|end|>",
    ],
)
def test_a_call_in_a_thought_with_no_answer(raw, registry):
    assert "may have meant a call" in parse_output(raw, registry=registry).error
    assert parse_output(raw.replace("<|im_end|>", "") + "[]", registry=registry) == Parsed()
