"""A model's own chat template: what it can do, how it gets the tools, and a chat as its tokens."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from os.path import commonprefix
from typing import Any

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import (
    CALL_FORMS,
    PROMPT_MARKERS,
    CallStyle,
    Chat,
    Constraint,
    Reply,
)
from voiceprobe.probes.systems.chat.native_tools import EarlierCall, call_messages, steps
from voiceprobe.probes.systems.chat.prompts import (
    room_for_reply,
    trained_format,
    with_limits_described,
)
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.parsing.cut_off import cut_off_notes
from voiceprobe.tools_registry.parsing.scanner import ends_in_reasoning
from voiceprobe.tools_registry.tools import Call, Registry, Tool

Message = dict[str, Any]
Render = Callable[[list[Message], list[dict[str, Any]] | None], str]
"""From messages and tools to the prompt's text."""

_PROBE_TOOL = Tool(
    "probe", "Probe-description", {"type": "object", "properties": {"word": {"type": "string"}}}
)
_PROBE_CALL = EarlierCall("call00001", "probe", {"word": "Probe-word"}, "Probe-result")
_TEMPLATE_STYLES: tuple[CallStyle, ...] = ("tagged", "gemma4", "mistral", "granite")
# Granite 3's template says this itself only where there is no system message.
_GRANITE_RULE = "To call tools, answer with <|tool_call|> and then a JSON list of the calls."
# Enough for Gemma 4's opening of a thought, in any tokenizer.
_PROMPT_END_TOKENS = 12


@dataclass(frozen=True)
class Template:
    """What a model's chat template can do, as found by trying it."""

    takes_tools: bool = False
    """It shows the tools, and has calls in a form that the parser reads."""
    style: CallStyle | None = None
    """None for a form that there is no grammar for."""
    writes_calls: bool = True
    can_think: bool = False

    def tools(self, chat: Chat) -> list[dict[str, Any]] | None:
        tools = chat.native_tools or ()
        shown = map(with_limits_described, tools) if self.style == "gemma4" else tools
        return [tool.to_openai() for tool in shown] or None

    def steps(self, chat: Chat) -> Iterator[Turn | list[Message]]:
        """What was said, and the messages of each batch of earlier calls."""
        for step in steps(chat.turns) if chat.native_tools else chat.turns:
            yield step if isinstance(step, Turn) else self.call_messages(step)

    def call_messages(self, calls: Sequence[EarlierCall]) -> list[Message]:
        message, *results = call_messages(calls, lambda call: dict(call.arguments))
        if self.style == "gemma4":
            # In a message of its own, a result would be quoted as one string.
            responses = [{"name": call.name, "response": call.result} for call in calls]
            return [message | {"tool_responses": responses}]
        if self.style and not self.writes_calls:
            text = CALL_FORMS[self.style].written([Call(c.name, c.arguments) for c in calls])
            message = {"role": "assistant", "content": text}
        return [message, *results]


def examine_template(render: Render, source: str) -> Template:
    plain = Template(can_think="enable_thinking" in source)
    asking: list[Message] = [{"role": "user", "content": "Hello"}]
    tools = [_PROBE_TOOL.to_openai()]
    try:
        before = render(asking, tools)
        after = render(asking + plain.call_messages([_PROBE_CALL]), tools)
    except Exception:
        return plain
    if _PROBE_TOOL.description not in before or _PROBE_CALL.result not in after:
        return plain
    call, word = Call(_PROBE_CALL.name, _PROBE_CALL.arguments), _PROBE_CALL.arguments["word"]
    for style in _TEMPLATE_STYLES:
        # Mistral's tokenizer goes on with the call's id.
        if CALL_FORMS[style].written([call]).partition(word)[0] + word in after:
            return replace(plain, takes_tools=True, style=style)
    if word not in after and "<|start_of_role|>" in after:
        return replace(plain, takes_tools=True, style="granite", writes_calls=False)
    answer = after[len(commonprefix([before, after])) :]  # noqa: RUF071
    is_read = parse_output(answer, registry=Registry([_PROBE_TOOL])).calls == (call,)
    return replace(plain, takes_tools=is_read)


def fit_chat(
    chat: Chat, template: Template, model: Any, name: str, encode: Callable[[Chat], Any]
) -> tuple[Chat, Any]:
    """The chat in the best format that this model can take, and its tensors."""
    notes: list[str] = []
    fitted: Chat | None = None
    if template.takes_tools and chat.with_tools_in_template:
        try:
            fitted = _through_template(chat.with_tools_in_template(), template, name)
            inputs = encode(fitted)
        except VoiceprobeError as error:
            fitted = None
            notes.append(f"The tools went in the prompt, and not through the template. {error}")
    if fitted is None:
        fitted = chat
        # A folder or a fine-tune need not be named after its family.
        if chat.with_tools_in_prompt and trained_format(name) == "default":
            fitted = chat.with_tools_in_prompt(model.config.model_type)
        inputs = encode(fitted)
    context_tokens = getattr(model.config.get_text_config(), "max_position_embeddings", None)
    needed_tokens = inputs["input_ids"].shape[-1] + room_for_reply(chat)
    if fitted.with_compact_tools and context_tokens and needed_tokens > context_tokens:
        fitted = fitted.with_compact_tools()
        inputs = encode(fitted)
    if chat.decoding.thinking and not template.can_think:
        notes.append(f"The template of {name} has no switch for thinking, so that did nothing.")
    elif chat.decoding.thinking and fitted.constraint:
        fitted = replace(fitted, constraint=None)
        notes.append("The model must be free to think, so its decoding was not constrained.")
    return replace(fitted, notes=(*notes, *fitted.notes)), inputs


def as_asked(reply: Reply, chat: Chat, inputs: Any, tokenizer: Any) -> Reply:
    """The reply with the chat that `fit_chat` gave, and as a failure if it is all thought."""
    reply = replace(reply, asked=chat)
    # Some templates open the reasoning themselves.
    prompt_end = tokenizer.decode(inputs["input_ids"][0, -_PROMPT_END_TOKENS:].tolist())
    if not ends_in_reasoning(prompt_end + reply.text):
        return reply
    if not cut_off_notes(reply.notes):
        return replace(reply, failure="The model stopped inside its reasoning, with no answer.")
    advice = ", or switch thinking off" if chat.decoding.thinking else ""
    return replace(
        reply,
        failure="The model was still thinking when its reply was cut off. Raise max_tokens, "
        f"which is {chat.decoding.max_tokens}{advice}.",
    )


def _through_template(chat: Chat, template: Template, name: str) -> Chat:
    if template.style == "granite":
        chat = replace(chat, system=f"{chat.system}\n{_GRANITE_RULE}")
    if not isinstance(chat.constraint, Constraint):
        return chat
    if template.style is None:
        raise VoiceprobeError(f"Constrained decoding cannot write calls as {name} does.")
    return replace(chat, constraint=replace(chat.constraint, style=template.style))


def prepare_template(tokenizer: Any, name: str) -> Template:
    """Refuse a model with no template, and settle which tokens no message may hold."""
    if not tokenizer.chat_template:
        raise VoiceprobeError(
            f"{name} has no chat template, so it cannot follow a prompt. Use its instruction-tuned "
            "version, or put a chat_template.jinja in its folder."
        )
    # The prompt shows the markers, and the model must see them as the tokens that it writes.
    # transformers would keep a special token as text, whatever `chat_control_tokens` says.
    for token in tokenizer.added_tokens_decoder.values():
        if token.special and token.content in PROMPT_MARKERS:
            token.special = False
            tokenizer.add_tokens([token])
    source = tokenizer.get_chat_template()
    markup = tokenizer.chat_control_tokens or [
        token for token in tokenizer.get_added_vocab() if token.strip() and token in source
    ]
    tokenizer.chat_control_tokens = [token for token in markup if token not in PROMPT_MARKERS]

    def render(messages: list[Message], tools: list[dict[str, Any]] | None) -> Any:
        return tokenizer.apply_chat_template(messages, tokenize=False, **_options(tools, False))

    return examine_template(render, source)


def tokenize_chat(tokenizer: Any, template: Template, chat: Chat, name: str) -> Any:
    """`input_ids` and `attention_mask`. Control tokens in the messages stay text."""
    options = _options(template.tools(chat), bool(chat.decoding.thinking))
    return tokenizer.apply_chat_template(
        _accepted_messages(tokenizer, template, chat, name, options),
        sanitize_control_tokens=True,
        return_tensors="pt",
        tokenizer_kwargs={"return_token_type_ids": False, "return_attention_mask": True},
        **options,
    )


def _options(tools: list[dict[str, Any]] | None, thinks: bool) -> dict[str, Any]:
    # A template that does not know `enable_thinking` never reads it.
    return {"add_generation_prompt": True, "tools": tools, "enable_thinking": thinks}


def _accepted_messages(
    tokenizer: Any, template: Template, chat: Chat, name: str, options: dict[str, Any]
) -> list[Message]:
    system = [{"role": "system", "content": chat.system}] if chat.system else []
    turns: list[Message] = []
    for step in template.steps(chat):
        turns += (
            [{"role": step.role, "content": step.text or ""}] if isinstance(step, Turn) else step
        )
    folded = [{"role": "user", "content": chat.system}] if chat.system else []
    cause = "it leaves the instructions out"
    for messages in (system + turns, system + _alternating(turns), _alternating(folded + turns)):
        try:
            text = tokenizer.apply_chat_template(messages, tokenize=False, **options)
        except Exception as error:  # a template may raise anything, as on a schema it cannot show
            cause = str(error)[:200]
        else:
            # Some templates pass over a system message and say nothing.
            if "".join(chat.system.split()) in "".join(text.split()):
                return messages
    raise VoiceprobeError(
        f"The chat template of {name} cannot take this conversation ({cause}). Use another "
        "model, or correct the template."
    )


def _alternating(messages: list[Message]) -> list[Message]:
    """Neighbours of one role are merged, unless they hold calls or results."""
    merged = messages[:1]
    for message in messages[1:]:
        last = merged[-1]
        if last["role"] == message["role"] and last.keys() == message.keys() == {"role", "content"}:
            merged[-1] = last | {"content": f"{last['content']}\n\n{message['content']}"}
        else:
            merged.append(message)
    return merged
