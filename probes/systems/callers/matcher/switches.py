"""On and off in what was said: booleans, and enums that hold On and Off."""

from collections.abc import Sequence
from typing import Any

from probes.systems.callers.matcher import english
from probes.systems.callers.matcher.choices import is_switch_position
from probes.systems.callers.matcher.slots import Slot
from probes.systems.callers.matcher.words import Words, content_stems, stem


def switch_value(slot: Slot, words: Words, siblings: Sequence[Slot]) -> Any:
    """The slot's on or off value as said, or None if nothing was said of it."""
    if slot.type == "boolean":
        return _boolean(slot, words, siblings)
    positions = {english.SWITCH_POSITIONS.get(str(value).lower()): value for value in slot.choices}
    wanted = polarity(words)
    if wanted is None and slot.is_required and set(positions) == {True, False}:
        wanted = True
    return None if wanted is None else positions.get(wanted)


def is_switch(slot: Slot) -> bool:
    return slot.type == "boolean" or any(map(is_switch_position, slot.choices))


def polarity(words: Words) -> bool | None:
    """Whether something is to be on or off. "On" counts least, being a preposition too."""
    said = [word.text for word in words]
    if "off" in said:
        return False
    for text in said:
        if text != "on" and (text in english.ON_WORDS or text in english.OFF_WORDS):
            return text in english.ON_WORDS
    if not english.WITHOUT_WORDS.isdisjoint(said) and "on" not in said:
        return False
    return True if "on" in said else None


def _boolean(slot: Slot, words: Words, siblings: Sequence[Slot]) -> bool | None:
    is_main_switch = slot.name.lower() in english.SWITCH_NAMES
    name_stems = content_stems(slot.name) - {stem(name) for name in english.SWITCH_NAMES}
    for index, word in enumerate(words):
        if word.stem in name_stems:
            return polarity(words[max(0, index - 3) : index + 3]) is not False
        if word.stem.removeprefix("un") in name_stems:
            return False
    if is_main_switch or slot.is_required:
        # To name a mode is to ask for it.
        return polarity(words) is not False
    return polarity(words) if len(siblings) == 1 else None
