"""A number that only makes sense beside an earlier call's: "two more", "make it ten"."""

import re
from collections.abc import Mapping
from typing import Any

from voiceprobe.probes.systems.callers.matcher.english import request_words
from voiceprobe.probes.systems.callers.matcher.values.filling import ToolFiller
from voiceprobe.probes.systems.callers.matcher.values.quantities import takes_duration
from voiceprobe.probes.systems.callers.matcher.words import Words, text_at

_STEPS_IN_A_RANGE = 10
_COUNT = re.compile(r"\d+(?:\.\d+)?")


def recounted(
    filler: ToolFiller, words: Words, old: Mapping[str, Any], values: Mapping[str, Any]
) -> dict[str, Any]:
    """A bare number for a length of time that is spelt out keeps the earlier unit."""
    numbers = [word.number for word in words if word.number is not None]
    if values or len(numbers) != 1:
        return {}
    return {
        slot.name: _COUNT.sub(f"{numbers[0]:g}", spelt)
        for slot in filler.slots
        if takes_duration(slot)
        and isinstance(spelt := old.get(slot.name), str)
        and len(_COUNT.findall(spelt)) == 1
    }


def stepped(
    filler: ToolFiller, words: Words, old: Mapping[str, Any], values: Mapping[str, Any]
) -> dict[str, Any]:
    """More or less of the call's one number: by the amount said, or else a tenth of its range."""
    said = {word.text for word in words}
    sign = bool(said & request_words.MORE_WORDS) - bool(said & request_words.LESS_WORDS)
    levels = [slot for slot in filler.slots if type(old.get(slot.name)) in (int, float)]
    if not sign or len(levels) != 1:
        return {}
    (slot,) = levels
    low, high = slot.schema.get("minimum"), slot.schema.get("maximum")
    if slot.name in values:
        is_amount = any(
            word.number is not None
            and text_at(words, index - 1) not in request_words.BEFORE_A_LEVEL
            and (
                text_at(words, index - 1) in ("by", "up", "down")
                or any(w.text in request_words.COMPARATIVES for w in words[index + 1 : index + 3])
            )
            for index, word in enumerate(words)
        )
        return {slot.name: old[slot.name] + sign * values[slot.name]} if is_amount else {}
    if low is None or high is None or slot.choices:
        return {}
    step = (high - low) // _STEPS_IN_A_RANGE or min(1, (high - low) / 2)
    level = max(low, min(high, old[slot.name] + sign * step))
    return {slot.name: int(level) if slot.type == "integer" else float(level)}
