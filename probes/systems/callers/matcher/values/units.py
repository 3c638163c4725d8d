"""Units of measure: the one that an argument is in, and the one that was said."""

import re
from dataclasses import dataclass
from functools import lru_cache

from voiceprobe.probes.systems.callers.matcher.english.measures import (
    CURRENCY_SIGNS,
    MONEY_NAMES,
    UNITS,
)
from voiceprobe.probes.systems.callers.matcher.values.slots import Slot
from voiceprobe.probes.systems.callers.matcher.words import Words, text_at


@dataclass(frozen=True)
class Unit:
    measures: str
    size: float


@lru_cache(maxsize=10_000)
def units_spelt(text: str) -> tuple[Unit, ...]:
    """More than one for "pounds"."""
    forms = {text, text.removesuffix("s")} if len(text) > 2 else {text}
    return tuple(
        Unit(measures, size)
        for measures, sizes in UNITS.items()
        for spellings, size in sizes.items()
        if not forms.isdisjoint(spellings.split())
    )


def units_said(words: Words, start: int, end: int) -> tuple[Unit, ...]:
    """The unit of the number that these words make."""
    if sign := CURRENCY_SIGNS.get(words[start].gap[-1:]):
        return units_spelt(sign)
    # In "30 by 20 centimetres", one unit serves both.
    while text_at(words, end) in ("by", "to", "x") and text_at(words, end + 1)[:1].isdigit():
        end += 2
    if end >= len(words) or words[end].follows_pause:
        return ()
    return units_spelt("percent" if text_at(words, end + 1) == "cent" else words[end].text)


def units_of(slot: Slot) -> tuple[Unit, ...]:
    """Those of the slot's name, and then those of its description."""
    return _units_of(tuple(slot.name_words), slot.description)


def converted(number: float, said: tuple[Unit, ...], wanted: tuple[Unit, ...]) -> float | None:
    """The number in the wanted unit, or None if the two measure different things."""
    if not set(said).isdisjoint(wanted[:1]):
        return number
    for target in wanted:
        for unit in said:
            if unit.measures == target.measures:
                return round(number * unit.size / target.size, 3)
    return None


@lru_cache(maxsize=10_000)
def _units_of(name_words: tuple[str, ...], description: str) -> tuple[Unit, ...]:
    # A single letter is a unit only where nothing else could stand.
    described = re.findall(r"[a-z]{2,}|(?<=\bin )[a-z]\b|(?<=\()[a-z](?=\))", description.lower())
    described += ["percent"] * ("%" in description)
    named = name_words if len(name_words) > 1 else [w for w in name_words if len(w) > 1]
    units = tuple(unit for word in (*named, *described) for unit in units_spelt(word))
    is_money = not MONEY_NAMES.isdisjoint(name_words)
    return units or (units_spelt("dollar") if is_money and "amount" not in name_words else ())
