"""Ids that are made of words, such as `light_2` and `hall_light`."""

import re
from collections.abc import Set

from voiceprobe.probes.systems.callers.matcher.english import grammar, value_words
from voiceprobe.probes.systems.callers.matcher.values.phrases import is_verb, noun_phrases
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    is_minor,
    phrase_length_at,
    stem,
    text_at,
)

_ID = re.compile(r"[a-z]+(?:_[a-z\d]+)+")


def takes_device_id(slot: Slot) -> bool:
    return bool(slot.examples) and all(_ID.fullmatch(example) for example in slot.examples)


def device_id_mention(slot: Slot, words: Words, taken: Set[int], known: Set[str]) -> Mention | None:
    """An id built as the schema's examples are, from the words that name the device."""
    examples = [example.split("_") for example in slot.examples]
    nouns = {stem(noun := parts[-1 - parts[-1].isdigit()]): noun for parts in examples}
    other = known - {stem(part) for parts in examples for part in parts}
    for index, word in enumerate(words):
        if word.stem in nouns and index not in taken and not is_verb(words, index):
            mention = _around_noun(slot, nouns[word.stem], words, index, taken, other)
            if mention:
                return mention
    for parts in (parts for parts in examples if not parts[-1].isdigit()):
        for index in range(len(words)):
            if (length := phrase_length_at(words, index, [parts[:-1]])) and index not in taken:
                return Mention(slot, "_".join(parts), index, index + length, 0)
    if slot.is_required and (phrases := noun_phrases(words, taken, other)):
        start, end = phrases[0].start, phrases[0].stop
        said = words[start:end]
        value = _joined(said, "1") if len(said) == 1 else _joined(said[:-1], said[-1].text)
        return Mention(slot, value, start, end, 0)
    room = _room(words, taken, 0) if slot.name_words[:1] == ["device"] else None
    if room and words[room.start].stem not in known and not all(p[-1].isdigit() for p in examples):
        value = _joined(words[room.start : room.stop], next(iter(nouns.values())))
        return Mention(slot, value, room.start, room.stop, 0)
    return None


def _around_noun(
    slot: Slot, noun: str, words: Words, index: int, taken: Set[int], known: Set[str]
) -> Mention | None:
    """As in "light 2", "the second light", "the hall light" and "the light in the hall"."""
    number = index + 1 + (text_at(words, index + 1) == "number")
    if text_at(words, number).isdigit() and number not in taken:
        return Mention(slot, f"{noun}_{words[number].text}", index, number + 1, 0)
    start = index
    while start and _describes(words, start - 1, taken, known):
        start -= 1
    if start == index - 1 and words[start].ordinal:
        return Mention(slot, f"{noun}_{words[start].ordinal}", start, index + 1, 0)
    if start < index:
        return Mention(slot, _joined(words[start:index], noun), start, index + 1, 0)
    if text_at(words, index + 1) == "in" and (room := _room(words, taken, index)):
        return Mention(slot, _joined(words[room.start : room.stop], noun), index, room.stop, 0)
    if f"{noun}_1" in slot.examples and slot.schema.get("default") != f"{noun}_1":
        return Mention(slot, f"{noun}_1", index, index + 1, 0)
    return None


def _joined(words: Words, noun: str) -> str:
    return "_".join([*(word.text.removesuffix("'s") for word in words), noun])


def _describes(words: Words, index: int, taken: Set[int], known: Set[str]) -> bool:
    word = words[index]
    if index in taken or words[index + 1].follows_pause:
        return False
    if word.stem in known:
        return (word.text,) in value_words.ROOMS and (word.text,) != (text_at(words, index + 1),)
    is_side = word.text in ("back", "right") and text_at(words, index - 1) in grammar.DETERMINERS
    return is_side or not (is_minor(word) or is_verb(words, index) or word.number is not None)


def _room(words: Words, taken: Set[int], start: int) -> range | None:
    for index in range(start, len(words)):
        if index not in taken and (length := phrase_length_at(words, index, value_words.ROOMS)):
            return range(index, index + length)
    return None
