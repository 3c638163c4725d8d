"""Wording a card as an English request, with no model."""

import re
from datetime import date
from random import Random
from typing import Any

from voiceprobe.probes.authoring.draft.actions import read_actions
from voiceprobe.probes.authoring.draft.arguments import read_arguments
from voiceprobe.probes.authoring.draft.cards import Card
from voiceprobe.probes.authoring.draft.command import Soundness, command
from voiceprobe.probes.authoring.draft.english import (
    is_plural,
    said,
    singular,
    spoken_name,
)
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call, Registry, Tool

_PLACES = {"car": "in the car", "home": "at home", "watch": "on my watch"}
_PLACE = re.compile(r"\b(car|home|watch)\b")
_PLACED = re.compile(r"\b(car|home|watch|cabin|driver|passenger|kitchen|\w*room|upstairs|garage)\b")
_COMMON = ("mode", "status", "state", "level", "speed", "health", "alerts")
_MOST_REPEATED = 7
"""Words. Nobody says a longer command twice to change one value."""
_ASKED = re.compile(r"tell me ((?:the|my) (.+?)(?: (?:in|of|for|on|at|from|to|near|up) .+)?)")
_QUOTING = re.compile(r" (saying|note|that|because|remind me) |^remind me ")

COMMAND_FRAMES = (
    *("{}.", "{}.", "{}.", "please {}.", "can you {}?", "{}, please.", "could you {}?") * 2,
    *("I need you to {}.", "go ahead and {}."),
)
_JOINS = ("{}, and {}.", "{}, then {}.", "{}, and also {}.", "can you {}, and then {}?")
_NEW_VALUES = (
    "{}. No, wait, make that {}.",
    "{}. Sorry, I meant {}.",
    "{}. Actually, make that {}.",
)
_NEW_COMMANDS = (
    "{}. No, wait, {} instead.",
    "{}. Actually, scratch that, {}.",
    "{}. No, hold on, just {}.",
)
_NO_CALLS = (
    "don't {}.",
    "there's no need to {}.",
    "I was going to ask you to {}, but never mind.",
)


class Phraser:
    """A call as a command, from its tool's name and description. Never from its examples."""

    def __init__(self, tools: Registry) -> None:
        self._tools = tools
        self._actions = read_actions(tools)
        self._domains: dict[str, set[str | None]] = {}
        for tool in tools:
            self._domains.setdefault(self._subject(tool.name), set()).add(tool.domain)
        self.soundness = Soundness.SURE
        """Of the least sound command in the last row that was worded."""

    def _subject(self, name: str) -> str:
        found = self._actions[name].noun.split()
        return singular(next((word for word in found[::-1] if word not in _COMMON), ""))

    def command(self, call: Call, random: Random | None = None, today: date | None = None) -> str:
        """In lower case, with no full stop. `random` varies the words."""
        tool, action = self._tools.get(call.name) or Tool(call.name), self._actions[call.name]
        text, soundness = command(tool, action, call.arguments, today, random)
        self.soundness = min(self.soundness, soundness)
        place = _PLACE.search(tool.description)
        is_shared = action.noun and len(self._domains[self._subject(call.name)]) > 1
        if place and is_shared and not _PLACED.search(text) and not _QUOTING.search(text):
            text += f" {_PLACES[place[1]]}"
        return text


def worded(card: Card, phraser: Phraser, random: Random) -> str:
    phraser.soundness = Soundness.SURE
    seed = random.random()  # Shared, so that a correction differs only in what it corrects.
    parts = [phraser.command(call, Random(seed), card.today) for call in card.calls]
    frames: tuple[str, ...] = COMMAND_FRAMES
    if len(parts) > 1:
        # What follows a dictated message could be taken for more of it.
        frames = ("{}. Also, {}.",) if _QUOTING.search(parts[0]) else _JOINS
        parts = [", ".join(parts[:-1]), parts[-1]]
    elif card.rival and card.tier == "no_call":
        frames, parts = _NO_CALLS, [phraser.command(card.rival, random, card.today)]
    elif card.rival and card.tier == "correction":
        first = phraser.command(card.rival, Random(seed), card.today)
        if new := _new_value(card, parts[0]):
            frames, parts = _NEW_VALUES, [new]
        else:
            if turned := re.fullmatch(r"(turn|switch) (on|off) (.+)", parts[0]):
                is_same = first.endswith(f" {turned[3]}") and " in " not in first
                them = "them" if is_plural(turned[3]) else "it"
                parts[0] = f"{turned[1]} {them} {turned[2]}" if is_same else parts[0]
            frames = _NEW_COMMANDS[1:] if _QUOTING.search(parts[0]) else _NEW_COMMANDS
            if card.corrected and len(first.split()) > _MOST_REPEATED:
                phraser.soundness = Soundness.GUESSED
        parts.insert(0, first)
    elif asked := _ASKED.fullmatch(parts[0]):
        what = "what are {}?" if is_plural(asked[2]) else "what's {}?"
        frames, parts = (what, what, "can you tell me {}?"), [asked[1]]
    elif _QUOTING.search(parts[0]):
        frames = tuple(frame for frame in frames if not frame.endswith("please."))
    frames = tuple(f for f in frames if not (f.startswith("go ") and parts[0].startswith("go ")))
    return sentence(random.choice(frames).format(*parts))


def _new_value(card: Card, final: str) -> str | None:
    """The value that changes, if it alone shows which argument is meant."""
    values, about = card.calls[0].arguments, f"{card.tool.name} {card.tool.description}"
    found = list(read_arguments(values, argument_schemas(card.tool), about, card.today))
    if not (new := next((each for each in found if each.name == card.corrected), None)):
        return None
    is_alone = not any(_are_alike(new.value, each.value) for each in found if each is not new)
    is_whole = new.is_number or new.is_moment or re.search(r"[A-Z\d]", new.text[:1])
    is_last = re.search(rf" (to|for) {re.escape(new.text)}$", final) and not _QUOTING.search(final)
    return new.text if is_alone and new.text in final and (is_whole or is_last) else None


def _are_alike(one: Any, other: Any) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return (one[:1].isupper(), one[:1].isdigit()) == (other[:1].isupper(), other[:1].isdigit())
    return is_number(one) and is_number(other)


def literally(call: Call, today: date | None) -> str:
    """The tool's name and each argument's, for a call that has no other words."""
    values = (f"{spoken_name(name)} {said(value, today)}" for name, value in call.arguments.items())
    return sentence(" with ".join(filter(None, [spoken_name(call.name), " and ".join(values)])))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
