"""A request, worded for a chat model: the ways of listing tools, and the prompts around them."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voiceprobe.probes.exchange import Request, Turn, language_stated
from voiceprobe.probes.systems.chat.model import (
    ASK,
    CALL_FORMS,
    NO_CALL,
    CallStyle,
    Chat,
    Constraint,
    ConversationRequest,
)
from voiceprobe.probes.systems.spec import AUTO_PROMPT, Decoding, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Schema, Tool

_PAPER_TYPES = {"integer": "Int", "number": "Float", "array": "List", "object": "Map"}
_SHOWN_KEYWORDS = {"type", "description", "title", "enum", "items", "nullable"}

TOOLS_PLACE = "{tools}"

_RULES = (
    "You are a voice assistant that acts by calling tools. Act on the user's last request.\n"
    "Make one call for each thing that is asked for. Give only the values that the user stated "
    "or clearly meant. If the user changes their mind, follow what they said last. Ignore "
    "other people's voices.\n"
    f"If no tool fits, or nothing is asked for, answer {NO_CALL}.\n"
    f"If a required value is missing, ask for it in one line that starts with {ASK}"
)

_JSON_CALL = '{"name": "toolName", "arguments": {"argument": "value"}}'
_RESPONSE_TAGS = ("<tool_response>\n", "\n</tool_response>")

# Qwen's coders and its models after 3 write XML, and the 14B Phi-4 was not trained on tools.
_FAMILY_NAMES = {
    "smollm2": r"smollm-?2",
    "hermes": r"qwen-?(2[._]5|3(?!\.\d|_5(_|$)|-coder))|hermes-?[34]|hermes-2-pro",
    "gemma3": r"gemma-?[34](?!\d|b)",
    "phi4": r"phi-?4[-_:]?(mini|multimodal)",
}
# Low for JSON, so that a prompt that is thought to fit does.
_CHARACTERS_PER_TOKEN = 3
_ANSWERING_RULES = "You are a voice assistant. Do what the user asks, and answer in words."
_CONVERSING_RULES = (
    "You are a voice assistant in a conversation. Answer the user's last turn briefly, in words.\n"
    "Call a tool when the user wants something done or looked up, with the values that the "
    "conversation gives. If a required value is missing, ask for it.\n"
    "A call's result comes back to you. Then tell the user what happened."
)


def with_allowed_values(tool: Tool) -> str:
    """`setFan(level?: 1..10 = 5): Set the fan.` Short, since 152 of them must fit 8,192 tokens."""
    required = required_arguments(tool)
    arguments = ", ".join(
        _argument(name, schema, name in required) for name, schema in argument_schemas(tool).items()
    )
    return f"{tool.name}({arguments}): {_one_line(tool.description)}".removesuffix(": ")


def as_signature(tool: Tool) -> str:
    """Names and types alone, as the Audio2Tool paper lists them."""
    arguments = ", ".join(
        f"{name}: {tool.declared_types.get(name) or _paper_type(schema)}"
        for name, schema in argument_schemas(tool).items()
    )
    return f"- {tool.name}({arguments}): {_one_line(tool.description)}"


def as_json(tool: Tool) -> str:
    return json.dumps(tool.to_openai(), ensure_ascii=False)


def as_bare_json(tool: Tool) -> str:
    return json.dumps(tool.to_openai()["function"], ensure_ascii=False)


def with_limits_described(tool: Tool) -> Tool:
    """For Gemma 4's template, which shows no range, default, `$ref` or enum of numbers."""
    properties = {}
    for name, schema in argument_schemas(tool).items():
        is_shown = schema.keys() <= _SHOWN_KEYWORDS and (
            "enum" not in schema or schema.get("type") == "string"
        )
        default = "" if schema.get("default") is None else f", default {_value(schema['default'])}"
        limits = f"{schema.get('description', '')} ({_allowed(schema)}{default})".lstrip()
        properties[name] = schema if is_shown else {**schema, "description": limits}
    required = [name for name in properties if name in required_arguments(tool)]
    parameters = {"type": "object", "properties": properties, "required": required}
    return replace(tool, parameters=parameters)


def _argument(name: str, schema: Schema, is_required: bool) -> str:
    default = schema.get("default")
    text = f"{name}{'' if is_required else '?'}: {_allowed(schema)}"
    if default is not None:
        text += f" = {_value(default)}"
    # Where the values are not listed, only the description gives their unit or their form.
    items = schema.get("items")
    is_self_evident = (
        "enum" in (items if isinstance(items, dict) else schema) or schema.get("type") == "boolean"
    )
    if not is_self_evident and (description := schema.get("description")):
        text += f" /* {_one_line(str(description)).removesuffix('.')} */"
    return text


def _allowed(schema: Any) -> str:
    if not isinstance(schema, dict):
        return "any"
    if "enum" in schema:
        return "|".join(map(_value, schema["enum"]))
    if "anyOf" in schema:
        return "|".join(map(_allowed, schema["anyOf"]))
    kind = str(schema.get("type", "any"))
    if places := schema.get("prefixItems"):
        more = [f"...{_allowed(schema['items'])}"] if schema.get("items") else []
        return f"[{', '.join([*map(_allowed, places), *more])}]"
    if kind == "array":
        return f"[{_allowed(schema.get('items'))}]"
    if properties := schema.get("properties"):
        required = schema.get("required", ())
        return "{" + ", ".join(_argument(n, s, n in required) for n, s in properties.items()) + "}"
    if "minimum" in schema or "maximum" in schema:
        return f"{kind} {schema.get('minimum', '')}..{schema.get('maximum', '')}"
    return str(schema.get("format", kind))


def _value(value: Any) -> str:
    is_bare = isinstance(value, str) and value.isidentifier()
    return value if is_bare else json.dumps(value, ensure_ascii=False)


def _paper_type(schema: Schema) -> str:
    kind = str(schema.get("type", "string"))
    return _PAPER_TYPES.get(kind, kind.capitalize())


def _one_line(text: str) -> str:
    return " ".join(text.split())


@dataclass(frozen=True)
class Prompt:
    rules: str
    listing: str = ""
    """The tools and how to write a call. Left out where the model has tool calling of its own."""
    line_of: Callable[[Tool], str] = with_allowed_values
    style: CallStyle = "call"
    forces_call: bool = False
    after_audio: str | None = None
    before_text: str = ""
    between_tools: str = "\n"
    around_result: tuple[str, str] | None = None
    """Set where calls and their results are always turns of their own, as in training."""
    context_tokens: int | None = None
    """Of every model of the family that was trained on it."""


_TAGGED = Prompt(
    _RULES,
    "Write each call as JSON between tags, and nothing else:\n"
    '<tool_call>\n{"name": "toolName", "arguments": {"argument": "value"}}\n</tool_call>\n\n'
    f"<tools>\n{TOOLS_PLACE}\n</tools>",
    as_json,
    "tagged",
)
_DEFAULT = Prompt(
    _RULES,
    'Write each call on its own line as toolName(argument="text", other=3), and nothing '
    f"else. An argument marked ? may be left out.\n\nTools:\n{TOOLS_PLACE}",
)
PROMPTS = {
    # Its listing depends on the model.
    AUTO_PROMPT: Prompt(_RULES),
    "default": _DEFAULT,
    "tagged": _TAGGED,
    # The rules of the paper's "executor" prompt, in our own words.
    "audio2tool": Prompt(
        "You carry out voice commands by calling tools.\n"
        "Every answer of yours must be a tool call.\n"
        "Do not answer in prose, and do not ask the user anything.\n"
        "For a vague request, choose the tool that comes closest.\n"
        "For an unclear argument, use a reasonable default or leave the value empty.",
        f"Available tools:\n{TOOLS_PLACE}\n\n"
        "Answer with the call alone, in the form name(key=value, ...).\n"
        "If no argument was mentioned, leave the parentheses empty.",
        as_signature,
        forces_call=True,
        after_audio="Turn this voice command into a tool call.",
        before_text="Command: ",
    ),
    # The rest have the layout and the markers that their makers document, in our own words.
    "smollm2": Prompt(
        _RULES,
        f"You can use the following tools:\n<tools>[{TOOLS_PLACE}]</tools>\n\n"
        "Write the calls as one list in exactly this format, and nothing else. Give each "
        "argument its correct type.\n"
        f"<tool_call>[\n{_JSON_CALL},\n... (further calls, if needed)\n]</tool_call>",
        as_json,
        "smollm2",
        between_tools=", ",
        around_result=_RESPONSE_TAGS,
        context_tokens=8192,
    ),
    "hermes": Prompt(
        _RULES,
        "# Tools\n\nThe functions that you may call are between <tools></tools> tags:\n"
        f"<tools>\n{TOOLS_PLACE}\n</tools>\n\n"
        "Write each call as a JSON object between <tool_call></tool_call> tags:\n"
        f"<tool_call>\n{_JSON_CALL}\n</tool_call>",
        as_json,
        "tagged",
        around_result=_RESPONSE_TAGS,
    ),
    "gemma3": Prompt(
        _RULES,
        "You can call the functions below. Write the calls as one list, in the format "
        '[toolName(argument="text", other=3), otherTool()], and nothing else.\n\n'
        f"[\n{TOOLS_PLACE}\n]",
        as_bare_json,
        "gemma3",
        between_tools=",\n",
        around_result=("Result: ", ""),
    ),
    "phi4": Prompt(
        _RULES,
        f"Write the calls as <|tool_call|>[{_JSON_CALL}]<|/tool_call|>, and nothing else."
        f"<|tool|>[{TOOLS_PLACE}]<|/tool|>",
        as_bare_json,
        "phi4",
        between_tools=", ",
        around_result=("Result: ", ""),
    ),
}


def find_prompt(name_or_text: str, style: str | None = None) -> Prompt:
    """A built-in prompt, or the user's own text with the tools at `{tools}`."""
    if name_or_text in PROMPTS:
        return PROMPTS[name_or_text]
    if len(name_or_text.split()) < 2 and TOOLS_PLACE not in name_or_text:
        raise VoiceprobeError(
            f"No prompt or file is named {name_or_text!r}. Use {', '.join(PROMPTS)}, "
            "a file, or the text of a prompt."
        )
    base = PROMPTS[style or ("tagged" if "<tool_call>" in name_or_text else "default")]
    # Without the tools, any model would look like a bad one.
    listing = "" if TOOLS_PLACE in name_or_text else base.listing
    return replace(base, rules=name_or_text, listing=listing)


def prompt_text(spec: SystemSpec) -> str:
    """The system prompt before the tools are put in: the starting point for an edit."""
    return _text_of(find_prompt(spec.prompt, spec.prompt_style), spec.has_native_tools)


def trained_format(model: str) -> str:
    """The prompt for a model, by its Hub id, its Ollama tag, its path or its `model_type`."""
    path = re.sub(r"/snapshots/\w+$", "", model.replace("\\", "/").rstrip("/"))
    name = path.rpartition("/")[2].lower()
    return next((each for each, sign in _FAMILY_NAMES.items() if re.search(sign, name)), "default")


def build_chat(request: Request, spec: SystemSpec, as_command: bool = False) -> Chat:
    """Words are asked for in a conversation, and where there are no tools, unless `as_command`."""
    chosen = find_prompt(spec.prompt, spec.prompt_style)
    name = spec.prompt if spec.prompt in PROMPTS else spec.prompt_style
    name = name or ("tagged" if chosen.style == "tagged" else "default")

    def in_format(tool_format: str) -> Chat:
        prompt = _in_format(chosen, tool_format) if name == AUTO_PROMPT else chosen
        return _chat(request, spec, as_command, prompt, tool_format)

    def compact(instead_of: str) -> Chat:
        note = (
            f"In the {instead_of} format these tools do not fit the model's context, so the "
            "shorter default prompt was used. Offer fewer tools, or use the tool_shortlist aid."
        )
        return replace(in_format("default"), notes=(note,))

    def with_tools_in_prompt(model: str) -> Chat:
        own = trained_format(model) if name == AUTO_PROMPT else name
        chat = in_format(own)
        if own in (name, "default") or not request.tools:
            return chat
        # A model in this process counts its tokens. A server's have to be estimated.
        if spec.caller.is_remote and _may_overflow(chat, PROMPTS[own]):
            return compact(own)
        return replace(chat, with_compact_tools=lambda: compact(own))

    def with_tools_in_template() -> Chat:
        return replace(in_format("template"), with_compact_tools=lambda: compact("template's"))

    if spec.has_native_tools:
        return replace(in_format("native"), with_tools_in_prompt=with_tools_in_prompt)
    chat = with_tools_in_prompt(spec.caller.model)
    if name != AUTO_PROMPT:
        return chat
    chat = replace(chat, with_tools_in_prompt=with_tools_in_prompt)
    return replace(chat, with_tools_in_template=with_tools_in_template) if request.tools else chat


def room_for_reply(chat: Chat) -> int:
    """The tokens that a prompt must leave. A generous `max_tokens` should not cost the format."""
    return min(chat.decoding.max_tokens, Decoding().max_tokens)


def _in_format(auto: Prompt, tool_format: str) -> Prompt:
    """The rules of `auto`, or the user's edit of them, with a format's way of listing tools."""
    if tool_format not in PROMPTS:
        return auto
    prompt = PROMPTS[tool_format]
    if TOOLS_PLACE in auto.rules:
        return replace(prompt, rules=auto.rules.replace(TOOLS_PLACE, prompt.listing), listing="")
    return replace(prompt, rules=auto.rules)


def _may_overflow(chat: Chat, prompt: Prompt) -> bool:
    characters = len(chat.system) + sum(len(turn.text or "") for turn in chat.turns)
    tokens = characters / _CHARACTERS_PER_TOKEN + room_for_reply(chat)
    return prompt.context_tokens is not None and tokens > prompt.context_tokens


def _chat(
    request: Request, spec: SystemSpec, as_command: bool, prompt: Prompt, tool_format: str
) -> Chat:
    is_native = tool_format not in PROMPTS
    is_conversation = isinstance(request, ConversationRequest)
    wants_words = not as_command and (not request.tools or is_conversation)
    if wants_words:
        prompt = _allowing_words(prompt, spec.prompt in PROMPTS, bool(request.tools))
    lines = "" if is_native else prompt.between_tools.join(map(prompt.line_of, request.tools))
    context = request.context
    language = spec.language_of(language_stated(request.turns))
    parts = [
        context.system_prompt,
        context.date and f"Today is {context.date}.",
        "" if language == "en" else f"The user's language has the code {language}.",
        _text_of(prompt, is_native).replace(TOOLS_PLACE, lines),
    ]
    forces_call = prompt.forces_call and len(request.tools) > 0
    constraint = Constraint(request.tools, prompt.style, forces_call)
    # The grammar has no place for a reply.
    is_constrained = spec.aids.constrained_decoding and (forces_call or not wants_words)
    turns = [_worded(turn, prompt, is_native) for turn in request.turns]
    if prompt.around_result and not is_native:
        turns = _as_in_training(request.turns, prompt)
    elif is_conversation and not is_native:
        turns = [part for turn in request.turns for part in _results_apart(turn, prompt)]
    return Chat(
        system="\n\n".join(filter(None, parts)),
        turns=tuple(turns),
        decoding=spec.decoding,
        native_tools=request.tools if is_native else None,
        constraint=constraint if is_constrained else None,
        forces_call=forces_call,
        tool_names=tuple(tool.name for tool in request.tools),
        reuses_prompt=spec.aids.prompt_cache,
        tool_format=tool_format if request.tools else "",
    )


def describe_chat(chat: Chat) -> str:
    """What the model was given, for a person to read."""
    parts = [f"[system]\n{chat.system}"]
    if chat.native_tools is not None:
        parts.append(f"[Tools sent through the model's tool calling: {len(chat.native_tools)}]")
    for turn in chat.turns:
        audio = f"<{turn.audio.duration_s:.1f} s of audio>" if turn.audio else None
        parts.append(
            "\n".join(filter(None, [f"[{turn.role}]", audio, *map(str, turn.calls), turn.text]))
        )
    return "\n\n".join(parts)


def _text_of(prompt: Prompt, is_native: bool) -> str:
    if is_native:
        return prompt.rules
    rules = prompt.rules.replace(NO_CALL, CALL_FORMS[prompt.style].no_call)
    return "\n\n".join(filter(None, [rules, prompt.listing]))


def _allowing_words(prompt: Prompt, is_built_in: bool, has_tools: bool) -> Prompt:
    """The user's own rules stay, and so does a prompt that was chosen to force a call."""
    if not has_tools:
        return Prompt(_ANSWERING_RULES if is_built_in else prompt.rules)
    if prompt.forces_call:
        return prompt
    return replace(
        prompt,
        rules=_CONVERSING_RULES if is_built_in else prompt.rules,
        listing=prompt.listing.replace(", and nothing else", ""),
    )


def _as_in_training(turns: Sequence[Turn], prompt: Prompt) -> list[Turn]:
    """Calls and results in turns of their own, and roles that alternate, as some templates ask."""
    parts: list[Turn] = []
    for turn in turns:
        if turn.role == "user" and turn.calls:
            parts.append(Turn("user", turn.audio, turn.text))
            turn = Turn("assistant", calls=turn.calls, results=turn.results)
        parts += _results_apart(turn, prompt)
    merged = parts[:1]
    for part in parts[1:]:
        last = merged[-1]
        if part.role == last.role and not last.audio:
            text = "\n\n".join(filter(None, [last.text, part.text]))
            merged[-1] = Turn(part.role, part.audio, text)
        else:
            merged.append(part)
    return merged


def _results_apart(turn: Turn, prompt: Prompt) -> list[Turn]:
    """Results that a model found among its own words would teach it to make them up."""
    if not turn.calls or turn.role == "user":
        return [_worded(turn, prompt, is_native=False)]
    parts = [
        Turn("assistant", text=CALL_FORMS[prompt.style].written(turn.calls)),
        Turn("user", text="\n".join(_result_lines(turn, prompt))),
        Turn("assistant", turn.audio, turn.text),
    ]
    return [part for part in parts if part.text or part.audio]


def _result_lines(turn: Turn, prompt: Prompt) -> list[str]:
    around = prompt.around_result or ("Result: ", "")
    return [json.dumps(result, ensure_ascii=False).join(around) for result in turn.results]


def _worded(turn: Turn, prompt: Prompt, is_native: bool) -> Turn:
    if turn.role == "user":
        text = prompt.after_audio if turn.audio else prompt.before_text + (turn.text or "")
        turn = replace(turn, text=text)
    if is_native or not turn.calls:
        return turn
    lines = [CALL_FORMS[prompt.style].written(turn.calls), *_result_lines(turn, prompt), turn.text]
    return Turn(turn.role, turn.audio, "\n".join(filter(None, lines)))
