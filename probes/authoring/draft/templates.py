"""Wording a card as an English request, with no model."""

import re
from datetime import date
from random import Random
from typing import Any

from voiceprobe.probes.authoring.draft.actions import read_actions
from voiceprobe.probes.authoring.draft.cards import Card
from voiceprobe.probes.authoring.draft.command import command
from voiceprobe.probes.authoring.draft.english import (
    FILLERS,
    is_plural,
    said,
    shunning_word,
    singular,
    spoken_name,
)
from voiceprobe.probes.authoring.draft.lexicon import ACTIONS
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.tools import Call, Registry, Tool

_PLACES = {"car": "in the car", "home": "at home", "watch": "on my watch"}
_PLACE = re.compile(r"\b(car|home|watch)\b")
_PLACED = re.compile(r"\b(car|home|watch|cabin|driver|passenger|kitchen|\w*room|upstairs|garage)\b")
_COMMON = ("mode", "status", "state", "level", "speed", "health", "alerts")
_MOST_REPEATED = 10
"""Words. Nobody says a longer command twice to change one value."""
_ARTICLES = ("the", "my", "a", "an", "this", "last", "next")
_PHRASE_START = re.compile(
    r"(\w+ing|but|without|until|since|near|called|via|within|because|over|along|except)$"
)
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
    "{}. Sorry, forget that, just {}.",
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
        self.stiff_commands = 0
        """How many it has made that may read oddly, for want of a natural phrase."""

    def _subject(self, name: str) -> str:
        found = self._actions[name].noun.split()
        return singular(next((word for word in found[::-1] if word not in _COMMON), ""))

    def command(self, call: Call, random: Random | None = None, today: date | None = None) -> str:
        """In lower case, with no full stop. `random` varies the words."""
        tool, action = self._tools.get(call.name) or Tool(call.name), self._actions[call.name]
        text, is_stiff = command(tool, action, call.arguments, today, random)
        self.stiff_commands += is_stiff
        place = _PLACE.search(tool.description)
        is_shared = action.noun and len(self._domains[self._subject(call.name)]) > 1
        if place and is_shared and not _PLACED.search(text) and not _QUOTING.search(text):
            text += f" {_PLACES[place[1]]}"
        return text


def worded(card: Card, phraser: Phraser, random: Random) -> str:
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
        if new := _new_value(card, first, parts[0]):
            frames, parts = _NEW_VALUES, [new]
        else:
            frames = _NEW_COMMANDS[1:] if _QUOTING.search(parts[0]) else _NEW_COMMANDS
            phraser.stiff_commands += bool(card.corrected) and len(first.split()) > _MOST_REPEATED
        parts.insert(0, first)
    elif asked := _ASKED.fullmatch(parts[0]):
        frames, parts = (f"what {'are' if is_plural(asked[2]) else 'is'} {{}}?",), [asked[1]]
    elif _QUOTING.search(parts[0]):
        frames = tuple(frame for frame in frames if not frame.endswith("please."))
    frames = tuple(f for f in frames if not (f.startswith("go ") and parts[0].startswith("go ")))
    return sentence(random.choice(frames).format(*parts))


def _new_value(card: Card, first: str, final: str) -> str | None:
    """The words that change, with their noun, if they alone show which argument is meant."""
    if not (name := card.corrected) or shunning_word(name):
        return None
    others, old, new = dict(card.calls[0].arguments), first.split(), final.split()
    value = others.pop(name)
    start = _shared_start(old, new)
    end = changed = len(new) - _shared_start(old[start:][::-1], new[start:][::-1])
    if not 0 < start < end <= start + 5 or isinstance(value, bool) or str(value).lower() in ACTIONS:
        return None
    words = said(value, card.today).lower().split()
    while start > 1 and new[start - 1].lower() in words:
        start -= 1
    while end < min(len(new), changed + 3) and not _starts_a_phrase(new[end]):
        end += 1
    is_numbered = new[start][0].isdigit() and start > 1 and not _starts_a_phrase(new[start - 1])
    start -= new[start - 1] in _ARTICLES or (
        is_numbered
        and end == changed
        and new[start - 1] not in ("me", "up", "down")
        and new[start - 1].islower()
    )
    start -= (
        start > 1 and new[start - 1] in ("the", "zip") and new[start] in ("next", "last", "code")
    )
    phrase = " ".join(new[start:end])
    if len(re.findall(r"\d (?:hour|minute|second)", first)) > 1 and is_number(value):
        return None  # "Make that 3 hours" might or might not keep the minutes.
    is_bare = phrase.lower().split() == words
    if is_bare and any(_are_alike(value, other) for other in others.values()):
        return None
    return phrase if set(words) <= set(phrase.lower().split()) else None


def _shared_start(one: list[str], other: list[str]) -> int:
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _starts_a_phrase(word: str) -> bool:
    return (
        word in FILLERS
        or word in ("tomorrow", "today", "up", "down")
        or bool(_PHRASE_START.match(word))
    )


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
