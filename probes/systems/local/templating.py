"""A chat as the tokens of a text model's own chat template."""

from itertools import groupby
from typing import Any

from probes.systems.chat.model import Chat
from probes.systems.local.grammar import CALL_TAGS
from tools_registry.errors import VoiceprobeError

_Message = dict[str, str]
# A template that does not know `enable_thinking` never reads it.
_TEMPLATE_OPTIONS = {"add_generation_prompt": True, "enable_thinking": False}


def prepare_template(tokenizer: Any, name: str) -> None:
    """Refuse a model with no template, and settle which tokens no message may hold."""
    if not tokenizer.chat_template:
        raise VoiceprobeError(
            f"{name} has no chat template, so it cannot follow a prompt. Use its instruction-tuned "
            "version, or put a chat_template.jinja in its folder."
        )
    # The prompt shows the call tags, and the model must see them as the tokens that it writes.
    template = tokenizer.get_chat_template()
    markup = tokenizer.chat_control_tokens or [
        token for token in tokenizer.get_added_vocab() if token.strip() and token in template
    ]
    tokenizer.chat_control_tokens = [token for token in markup if token not in CALL_TAGS]


def tokenize_chat(tokenizer: Any, chat: Chat, name: str) -> Any:
    """`input_ids` and `attention_mask`. Control tokens in the messages stay text."""
    return tokenizer.apply_chat_template(
        _accepted_messages(tokenizer, chat, name),
        sanitize_control_tokens=True,
        return_tensors="pt",
        tokenizer_kwargs={"return_token_type_ids": False, "return_attention_mask": True},
        **_TEMPLATE_OPTIONS,
    )


def _accepted_messages(tokenizer: Any, chat: Chat, name: str) -> list[_Message]:
    from jinja2 import TemplateError

    system = [{"role": "system", "content": chat.system}] if chat.system else []
    turns = [{"role": turn.role, "content": turn.text or ""} for turn in chat.turns]
    folded = [{"role": "user", "content": chat.system}] if chat.system else []
    cause = "it leaves the instructions out"
    for messages in (system + turns, system + _alternating(turns), _alternating(folded + turns)):
        try:
            text = tokenizer.apply_chat_template(messages, tokenize=False, **_TEMPLATE_OPTIONS)
        except TemplateError as error:
            cause = str(error)[:200]
        else:
            # Some templates pass over a system message and say nothing.
            if "".join(chat.system.split()) in "".join(text.split()):
                return messages
    raise VoiceprobeError(
        f"The chat template of {name} cannot take this conversation ({cause}). Use another "
        "model, or correct the template."
    )


def _alternating(messages: list[_Message]) -> list[_Message]:
    return [
        {"role": role, "content": "\n\n".join(message["content"] for message in run)}
        for role, run in groupby(messages, key=lambda message: message["role"])
    ]
