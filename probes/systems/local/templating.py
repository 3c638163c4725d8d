"""A chat as the tokens of a text model's own chat template."""

from typing import Any

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.call_forms import PROMPT_MARKERS
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.local.tool_formats import Message, Template, examine_template
from voiceprobe.tools_registry.errors import VoiceprobeError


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
