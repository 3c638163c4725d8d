"""Asking or doing, and in which direction: what embeddings hardly tell apart."""

from collections.abc import Sequence
from itertools import dropwhile

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.systems.callers.matcher.choosing.tool_texts import ToolTexts
from voiceprobe.probes.systems.callers.matcher.embedding import Vectors
from voiceprobe.probes.systems.callers.matcher.english import grammar, meanings
from voiceprobe.probes.systems.callers.matcher.words import Words, split_words, text_at

_DIRECTION_WORDS = frozenset(word for scale in meanings.OPPOSITES for end in scale for word in end)
_DOING_VERBS = (grammar.COMMAND_VERBS - meanings.LOOKING_VERBS - {"get", "give"}) | _DIRECTION_WORDS
# A description's verb, and its particle: "Turns off".
_VERB_WORDS = 2


class ActIndex:
    def __init__(self, tools: Sequence[ToolTexts]) -> None:
        self._tells = np.array([_tells(tool) for tool in tools])
        self._directions = np.array([_tool_directions(tool) for tool in tools])
        plain, other = np.split(self._directions, [len(meanings.BEGINNINGS_AND_ENDS)], axis=1)
        self._needs_direction = (plain < 0).any(axis=1) | other.any(axis=1)
        self._has_opposite = _have_opposites(tools, self._directions)
        self._begins = (plain > 0).any(axis=1) & ~self._needs_direction

    def evidence(self, words: Words) -> dict[str, Vectors]:
        """1 or 0 for each tool."""
        said = [word.text for word in words]
        opening = from_first_telling_word(words)
        is_question = _is_question(opening)
        wants_to_know = is_question or opening[0] in meanings.LOOKING_VERBS
        # "Is the heating off?" names a state, and no way to go.
        accord = self._directions * np.array(_said_directions(words)) * (not is_question)
        agrees = (accord > 0).any(axis=1)
        opposes = (accord < 0).any(axis=1) & (accord.sum(axis=1) <= 0)
        names_new_thing = not (wants_to_know or meanings.NEW_THING_WORDS.isdisjoint(said))
        found = {
            "answers_question": self._tells & is_question,
            "acts_on_question": ~self._tells & is_question,
            "looks_up": self._tells & wants_to_know,
            "answers_command": self._tells & (not wants_to_know and opening[0] in _DOING_VERBS),
            "opposite_direction": opposes,
            "opposite_of_pair": opposes & self._has_opposite,
            "unsaid_of_pair": self._needs_direction & ~agrees & self._has_opposite,
            "begins_new_thing": self._begins & names_new_thing,
        }
        return {name: holds.astype(np.float32) for name, holds in found.items()}


def from_first_telling_word(words: Words) -> list[str]:
    """The words after any "could you please". In a command, the first is the verb."""
    said = (word.text for word in words)
    return list(dropwhile(meanings.POLITE_OPENERS.__contains__, said)) or [""]


def _is_question(opening: Sequence[str]) -> bool:
    first, second = [*opening, ""][:2]
    if second == "about":  # "How about ..." suggests.
        return False
    return (
        first in meanings.ASKING_OPENERS
        or (first in meanings.ASKING_AUXILIARIES and second in meanings.ASKED_SUBJECTS)
        or not meanings.ASKING_WORDS.isdisjoint(opening)
    )


def _tells(tool: ToolTexts) -> bool:
    name = tool.name.split() or [""]
    if not meanings.SETTING_VERBS.isdisjoint(name):
        return False
    return (
        "get" in name
        or not meanings.TELLING_VERBS.isdisjoint([name[0], *_plain_forms(tool.description)[:1]])
        or not meanings.TELLING_NAMES.isdisjoint([name[0], name[-1]])
    )


def _tool_directions(tool: ToolTexts) -> list[int]:
    """By its name, or else by its description's verb. "Open or close" has none."""
    name = tool.name.split()
    if not meanings.SETTING_VERBS.isdisjoint(name):
        # `setLockState` goes either way, and `setLightOff` one.
        return _ends_among([word for word in name[-1:] if word in grammar.PREPOSITIONS])
    for word in name:
        if any(named := _ends_among([word])):
            return named
    described = _plain_forms(tool.description)
    by_verb, in_all = _ends_among(described[:_VERB_WORDS]), _ends_among(described)
    return [end if is_one_sided else 0 for end, is_one_sided in zip(by_verb, in_all, strict=True)]


def _have_opposites(tools: Sequence[ToolTexts], directions: NDArray[np.int_]) -> NDArray[np.bool_]:
    """Whether another tool does the reverse to the same thing, as `stopPump` for `startPump`."""
    things = [frozenset(tool.name.split()) - _DIRECTION_WORDS for tool in tools]
    ways = [
        {(thing, scale, end) for scale, end in enumerate(ends) if end}
        for thing, ends in zip(things, directions.tolist(), strict=True)
    ]
    reversed_ways = {(thing, scale, -end) for own in ways for thing, scale, end in own}
    return np.array([not own.isdisjoint(reversed_ways) for own in ways])


def _plain_forms(description: str) -> list[str]:
    """A description's words, with "Starts" as "start"."""
    words = [word.text for word in split_words(description)]
    verbs = _DOING_VERBS | meanings.TELLING_VERBS
    return [
        next(
            (form for form in (word.removesuffix("s"), word.removesuffix("es")) if form in verbs),
            word,
        )
        for word in words
    ]


def _ends_among(words: Sequence[str]) -> list[int]:
    """For each scale, 1 or -1 for the one end that the words name, or else 0."""
    return [
        int(not first.isdisjoint(words)) - int(not second.isdisjoint(words))
        for first, second in meanings.OPPOSITES
    ]


def _said_directions(words: Words) -> list[int]:
    """The first word on each scale counts, but "off" overrules any verb."""
    said = [word.text for index, word in enumerate(words) if not _is_place(words, index)]
    said.sort(key=lambda text: text != "off")
    return [
        next((1 if text in first else -1 for text in said if text in first or text in second), 0)
        for first, second in meanings.OPPOSITES
    ]


def _is_place(words: Words, index: int) -> bool:
    """Whether this is the "on" of "the lamp on the desk"."""
    return (
        words[index].text == "on"
        and text_at(words, index + 1) in grammar.DETERMINERS
        and text_at(words, index - 1) not in grammar.COMMAND_VERBS
    )
