"""On and off in what was said: booleans, and enums that hold On and Off."""

import re
from collections.abc import Sequence, Set
from functools import lru_cache
from typing import Any

from voiceprobe.probes.systems.matcher.values.choices import is_switch_position
from voiceprobe.probes.systems.matcher.values.phrases import (
    is_complaint,
    is_refused,
    opposites_of,
    sense_spans,
    was_left,
)
from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.slots import Mention, Slot
from voiceprobe.probes.systems.text.words import (
    Words,
    content_stems,
    is_minor,
    phrase_length_at,
    stem,
    text_at,
)

_VAGUE_STEMS = frozenset(map(stem, lexicon.SWITCH_NAMES | lexicon.FLAG_WORDS))
_BREAKS = ("and", "but", "with")


def is_switch(slot: Slot) -> bool:
    return slot.type == "boolean" or any(map(is_switch_position, slot.choices))


def polarity(words: Words, tool_stems: Set[str] = frozenset()) -> bool | None:
    """Whether something is to be on or off. "On" counts least, being a preposition too."""
    said = [word.text for word in words]
    particles = [index for index, text in enumerate(said) if text in ("on", "off")]
    for index in particles:
        before, is_placing = (
            text_at(words, index - 1),
            text_at(words, index + 1) in lexicon.DETERMINERS,
        )
        if before in lexicon.SWITCHING_VERBS or (before in ("it", "them") and not is_placing):
            return (said[index] == "on") != is_refused(words, index - 1)
    for index in particles:
        is_away = text_at(words, index - 1) in lexicon.AWAY_WORDS
        if said[index] == "off" and not is_away:
            return was_left(words, index)
    for index, word in enumerate(words):
        if word.text.startswith("un") and stem(word.text[2:]) in tool_stems:
            return False
        is_verb = index not in particles and word.text in lexicon.ON_WORDS | lexicon.OFF_WORDS
        if is_verb and word.stem not in tool_stems:
            return (word.text in lexicon.ON_WORDS) != is_refused(words, index)
    if _is_unwanted(words, tool_stems):
        return False
    return True if "on" in said else None


def turns_off(words: Words) -> bool:
    """Whether it is an outright command to switch something off."""
    said = [word.text for word in words]
    is_command = not lexicon.SWITCHING_VERBS.isdisjoint(said[:4]) and "to" not in said
    return is_command and "off" in said and polarity(words) is False


def _is_unwanted(words: Words, tool_stems: Set[str]) -> bool:
    # To a tool that is for keeping quiet, "not" and "silence" are no reason to be off.
    if not tool_stems.isdisjoint(lexicon.QUIETING_STEMS):
        return any(word.text in ("enough", "done", "finished") for word in words)
    for index, word in enumerate(words):
        if word.text in lexicon.RUNNING_WORDS and was_left(words, index):
            return True
        is_listed = phrase_length_at(words, index, lexicon.UNWANTED) and word.stem not in tool_stems
        if is_listed and _is_direct(words, index):
            return True
    return False


def switch_position(slot: Slot, words: Words, tool_stems: Set[str]) -> Any:
    """The On or Off of an enum, or None if nothing was said of it."""
    positions = {lexicon.SWITCH_POSITIONS.get(str(value).lower()): value for value in slot.choices}
    wanted = polarity(words, tool_stems)
    if wanted is None and slot.is_required and set(positions) == {True, False}:
        wanted = True
    return None if wanted is None else positions.get(wanted)


def start_or_stop(slot: Slot, words: Words, tool_stems: Set[str]) -> Any:
    """Where one of these has to be given, to name the thing is to ask for it."""
    by_name = {str(value).lower(): value for value in slot.choices}
    for start, stop in lexicon.STARTS_AND_STOPS:
        if slot.is_required and start in by_name and stop in by_name:
            return by_name[stop if polarity(words, tool_stems) is False else start]
    return None


def flag_mention(slot: Slot, words: Words, taken: Set[int], others: Set[str]) -> Mention | None:
    """A boolean where the words speak of its own subject. `others` is what else the tool is for."""
    is_main = _is_main_switch(slot)
    if_true, if_false = _glosses(slot.description)
    named = slot.name_stems - _VAGUE_STEMS
    own = (named - others or named) | (if_true - others)
    if not (is_main or if_false):
        own |= slot.stems - others - _VAGUE_STEMS
    # `no_ice` is true where ice is refused.
    is_inverse = not (lexicon.NEGATORS | lexicon.EXCLUDERS).isdisjoint(slot.name_words[:1])
    is_inverse = (is_inverse or slot.name_words[-1:] == ["free"]) and "disturb" not in slot.stems
    found: list[tuple[float, int, int, bool]] = []
    for index, word in enumerate(words):
        rank = 3.0 if word.stem in named else 1.0
        if word.stem in if_false:
            found.append((2, index, index + 1, False))
        elif word.stem in own and word.text not in ("free", "skip"):
            found.append((rank, index, index + 1, True))
        elif any(
            word.text.startswith(p) and stem(word.text[len(p) :]) in own for p in ("un", "non")
        ):
            found.append((3, index, index + 1, False))
    for name in (word for word in slot.name_words if stem(word) in named):
        found += [(2, *span, True) for span in sense_spans(name, words)]
        for opposite in opposites_of(name):
            found += [(2.1, *span, False) for span in sense_spans(opposite, words)]
    for meaning in () if is_main or if_false else own - named:
        spans = sense_spans(meaning, words)
        found += [(0.9, *span, True) for span in spans if _is_telling(words, *span)]
    found = [one for one in found if one[0] >= 3 or one[1] not in taken]
    if not found:
        return None
    rank, start, end, value = max(found, key=lambda one: (one[0], -one[1]))
    has_opposite = any(map(opposites_of, slot.name_words))
    is_as_it_stands = slot.is_required and (
        is_complaint(words, start, others) if has_opposite else was_left(words, start)
    )
    is_undone = rank == 3 and not value
    if is_as_it_stands or (
        not is_undone and _is_turned_off(words, start, end, slot, others, not has_opposite)
    ):
        value = not value
    return Mention(slot, value != is_inverse, start, end, rank)


def unnamed_flag(
    slot: Slot, words: Words, siblings: Sequence[Slot], tool_stems: Set[str]
) -> bool | None:
    """A boolean that the words do not name: the tool's main switch, or one that must be given."""
    is_only_flag = sum(other.type == "boolean" for other in siblings) == 1
    if _is_main_switch(slot) or (slot.is_required and is_only_flag):
        # To name a mode is to ask for it.
        return polarity(words, tool_stems) is not False
    return False if slot.is_required else None


def _is_telling(words: Words, start: int, end: int) -> bool:
    return end > start + 1 or not (is_minor(words[start]) or words[start].text in lexicon.VERBS)


def _is_main_switch(slot: Slot) -> bool:
    return all(word in lexicon.SWITCH_NAMES or word == "is" for word in slot.name_words)


def _is_direct(words: Words, index: int) -> bool:
    """A bare "not" or "no" counts only where it is about the thing: not in "no, I can't see"."""
    if words[index].text in ("don't", "dont", "do", "not"):
        return any(w.text in ("need", "want", "anymore", "more") for w in words[index + 1 :])
    return not (index + 1 < len(words) and words[index + 1].follows_pause and not index)


def _is_turned_off(
    words: Words, start: int, end: int, slot: Slot, others: Set[str], by_particle: bool
) -> bool:
    while start and not words[start].follows_pause and words[start - 1].stem in slot.stems - {"no"}:
        if words[start - 1].text in lexicon.EXCLUDERS | lexicon.OFF_WORDS:
            break
        start -= 1
    is_last = end + 1 >= len(words) or words[end + 1].follows_pause
    is_answered_no = text_at(words, end) == "no" and is_last and not words[end].follows_pause
    if is_refused(words, start) or text_at(words, end) == "free" or is_answered_no:
        return True
    first, last = start, end
    while first and not words[first].follows_pause and text_at(words, first - 1) not in _BREAKS:
        first -= 1
    while last < len(words) and not words[last].follows_pause and words[last].text not in _BREAKS:
        last += 1
    if first == start and last <= end + 1 and text_at(words, start - 1) == "and":
        # In "disable this and that", one verb serves both.
        is_shared = text_at(words, end) != "on" and polarity(words[start:last]) is None
        if is_shared and any(word.text in lexicon.OFF_WORDS for word in words[:start][-5:]):
            return True
    if not slot.is_required:
        first, last = max(first, start - 3), min(last, end + 2)
    if any(word.text in ("don't", "dont", "never") for word in words[first:start]):
        return True
    return by_particle and polarity(words[first:last], others | slot.name_stems) is False


@lru_cache(maxsize=10_000)
def _glosses(description: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words that the description has for true alone, and for false alone."""
    if_true, if_false = (
        content_stems(
            " ".join(re.findall(rf"\b{value}\b(.*?)(?=\b{other}\b|[.;]|$)", description.lower()))
        )
        for value, other in (("true", "false"), ("false", "true"))
    )
    vague = _VAGUE_STEMS - {"allow"}
    return if_true - if_false - vague, if_false - if_true - vague
