"""Values that the schema does not list: names, places, messages, device ids."""

import re
from collections.abc import Set
from itertools import accumulate, groupby

from probes.systems.callers.matcher import english
from probes.systems.callers.matcher.slots import Mention, Slot
from probes.systems.callers.matcher.words import Words, phrase_length_at, stem, text_at, written

_NUMBERED_ID = re.compile(r"([a-z]+)_\d+")
_ID = re.compile(r"\b[a-z]+(?:_[a-z\d]+)+")
_VALUE_BREAKS = english.PREPOSITIONS - {"of", "up"} | {"that", "saying"}


def is_prose(slot: Slot) -> bool:
    return not english.PROSE_NAMES.isdisjoint(slot.name_words)


def cued_mention(slot: Slot, words: Words, taken: Set[int], known: Set[str]) -> Mention | None:
    """A value that the sentence points at, as "in" does at a place and "called" at a name."""
    if match := _NUMBERED_ID.fullmatch(str(slot.schema.get("default", ""))):
        return _device_id(slot, words, taken, match[1]) or _described_id(slot, words, match[1])
    cues = [
        cue
        for names, phrases in english.VALUE_CUES
        for cue in phrases
        if names & {*slot.name_words}
    ]
    runs_on = is_prose(slot)
    for index in range(len(words)):
        if not (length := phrase_length_at(words, index, cues)):
            continue
        start = index + length
        while not runs_on and text_at(words, start) in english.DETERMINERS:
            start += 1
        end = start
        while end < len(words) and not _ends_value(words, end, start, taken, runs_on):
            end += 1
        while not runs_on and end > start and _is_filler(words, end - 1, known):
            end -= 1
        if end > start:
            return Mention(slot, written(words[start:end]), index, end, 0)
    return None


def leftover_mention(slot: Slot, words: Words, taken: Set[int], known: Set[str]) -> Mention | None:
    """The longest stretch of one sentence that nothing else accounts for."""
    best = range(0)
    sentences = list(accumulate(word.starts_sentence for word in words))
    for (is_taken, _), group in groupby(range(len(words)), lambda i: (i in taken, sentences[i])):
        content = [index for index in group if not _is_filler(words, index, known)]
        if content and not is_taken:
            best = max(best, range(content[0], content[-1] + 1), key=len)
    if not best:
        return None
    return Mention(slot, written(words[best.start : best.stop]), best.start, best.stop, 0)


def leading_mention(slot: Slot, words: Words, taken: Set[int], known: Set[str]) -> Mention | None:
    """Where a name and a message share the words: the first few are the name, the rest is said."""
    free = [index for index in range(len(words)) if index not in taken]
    if is_prose(slot):
        span = [index for index in free if index > max(taken, default=len(words))]
    else:
        runs = groupby(free, lambda index: _is_filler(words, index, known))
        span = next((list(run) for is_filler, run in runs if not is_filler), [])
    if not span:
        return None
    return Mention(slot, written(words[span[0] : span[-1] + 1]), span[0], span[-1] + 1, 0)


def _is_filler(words: Words, index: int, known: Set[str]) -> bool:
    word = words[index]
    return word.text in english.FUNCTION_WORDS | english.COMMAND_VERBS or word.stem in known


def _ends_value(words: Words, index: int, start: int, taken: Set[int], runs_on: bool) -> bool:
    word = words[index]
    if index in taken or (index > start and word.starts_sentence):
        return True
    is_break = word.follows_pause or word.text in _VALUE_BREAKS
    return not runs_on and index > start and is_break


def _device_id(slot: Slot, words: Words, taken: Set[int], noun: str) -> Mention | None:
    """Where ids look like `light_1`, "light 2" is `light_2` and "hall light" is `hall_light`."""
    for index, word in enumerate(words):
        if word.stem != stem(noun):
            continue
        if text_at(words, index + 1).isdigit() and index + 1 not in taken:
            return Mention(slot, f"{noun}_{words[index + 1].text}", index, index + 2, 0)
        start = index
        while start and start - 1 not in taken and not _is_filler(words, start - 1, set()):
            start -= 1
        if start < index and text_at(words, start - 1) in english.DETERMINERS:
            value = "_".join([*(word.text for word in words[start:index]), noun])
            return Mention(slot, value, start, index + 1, 0)
    return None


def _described_id(slot: Slot, words: Words, noun: str) -> Mention | None:
    """An id that the description gives, such as `side_door_lock`, where its own words were said."""
    for device_id in _ID.findall(str(slot.schema.get("description", ""))):
        own = [part for part in device_id.split("_") if part != noun and not part.isdigit()]
        for index in range(len(words) if own else 0):
            if length := phrase_length_at(words, index, [own]):
                return Mention(slot, device_id, index, index + length, 0)
    return None
