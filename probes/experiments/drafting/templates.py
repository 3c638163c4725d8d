"""Wording a card with no model."""

from random import Random

from voiceprobe.probes.experiments.drafting.cards import Card, is_switch
from voiceprobe.probes.experiments.drafting.phrases import Phraser
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call

_COMMAND_FRAMES = ("{}.", "{}.", "please {}.", "can you {}?", "{}, please.", "could you {}?")
_JOINS = ("{}, and {}.", "{}, then {}.", "{}, and also {}.", "can you {}, and then {}?")
_NEW_VALUES = ("{}. No, wait, make that {}.", "{}. Sorry, I meant {}.", "{}. Actually, make it {}.")
_NEW_COMMANDS = ("{}. No, wait, {} instead.", "{}. Actually, scratch that, {}.")
_NO_CALLS = (
    "don't {}.",
    "there's no need to {}.",
    "yesterday I asked my brother to {}, and he just laughed.",
)


def worded(card: Card, phraser: Phraser, random: Random) -> str:
    def command(call: Call) -> str:
        return phraser.command(call, prefers_name=random.random() < 0.4)

    parts = [command(call) for call in card.calls]
    frames: tuple[str, ...] = _JOINS if len(parts) > 1 else _COMMAND_FRAMES
    if card.rival and card.tier == "no_call":
        frames, parts = _NO_CALLS, [command(card.rival)]
    elif card.rival and card.tier == "correction":
        frames, name = _NEW_COMMANDS, card.corrected
        if name and not is_switch(argument_schemas(card.tool)[name]) and _is_clear(card, name):
            frames = _NEW_VALUES
            parts = [phraser.value(card.tool, name, card.calls[0].arguments[name])]
        parts.insert(0, command(card.rival))
    return sentence(random.choice(frames).format(*parts))


def _is_clear(card: Card, name: str) -> bool:
    """Whether the new value alone shows which argument it is for."""
    others, schemas = dict(card.calls[0].arguments), argument_schemas(card.tool)
    new = others.pop(name)
    return not any(
        (type(value) is type(new) or (is_number(value) and is_number(new)))
        and new in schemas.get(other, {}).get("enum", [new])
        for other, value in others.items()
    )


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
