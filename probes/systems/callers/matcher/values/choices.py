"""Finding an enum's values in what was said, allowing for a recogniser's slips."""

from collections.abc import Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voiceprobe.probes.systems.callers.matcher.english import grammar, measures
from voiceprobe.probes.systems.callers.matcher.english.value_words import (
    RANGE_WORDS,
    SWITCH_POSITIONS,
)
from voiceprobe.probes.systems.callers.matcher.values.choice_parts import (
    PART_STRENGTH,
    Found,
    by_parts,
    by_short_form,
    is_in_other_use,
    value_words,
)
from voiceprobe.probes.systems.callers.matcher.values.senses import (
    are_opposite,
    is_complaint,
    is_refused,
)
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.values.sounds import likeness
from voiceprobe.probes.systems.callers.matcher.words import Words, phrase_length_at, text_at

# The digit of a value such as `A3` is less likely to be another argument's number.
_SUPPORT_FOR_A_DIGIT = 2.5
_MAX_LETTERS_OF_AN_ENDING = 4


def choice_mentions(slot: Slot, words: Words, tool_stems: frozenset[str]) -> Iterator[Mention]:
    """Every stretch that may be one of the slot's values, unless it is said to rule that out."""
    parts = [*by_parts(slot, words, tool_stems), *by_short_form(slot, words)]
    for value, start, end, strength in (*_whole(slot, words), *parts):
        is_negative = value_words(str(value))[0].text in grammar.NEGATORS
        if (is_refused(words, start) and not is_negative) or (
            opposite_choice(slot, value) is not None and is_complaint(words, start, tool_stems)
        ):
            continue
        if end == start + 1 and words[start].stem in tool_stems | slot.name_stems:
            # In "make the light strong", "light" is the thing and not the value.
            strength = min(strength, PART_STRENGTH - 0.2)
        elif end == start + 2 and not words[start + 1].gap:
            strength += _SUPPORT_FOR_A_DIGIT
        support = slot.support_near(words, start, end) / 4 + slot.role_support(words, start)
        yield Mention(slot, value, start, end, strength + support)
    if slot.is_list:
        yield from _days_spanned(slot, words)


def opposite_choice(slot: Slot, value: object) -> object | None:
    return _opposites(tuple(slot.choices)).get(value)


def is_switch_position(value: object) -> bool:
    """Whether a value is a plain on or off. Those are said in too many ways to match by letter."""
    return str(value).lower() in SWITCH_POSITIONS


@lru_cache(maxsize=10_000)
def _opposites(choices: tuple[object, ...]) -> dict[object, object]:
    polar = [v for v in choices if len(value_words(str(v))) == 1 and len(choices) <= 12]
    return {a: b for a in polar for b in polar if are_opposite(str(a).lower(), str(b).lower())}


def _whole(slot: Slot, words: Words) -> Iterator[Found]:
    texts = [word.text for word in words]
    stretches: dict[int, list[str]] = {}
    for value in slot.choices:
        wanted = value_words(str(value))
        if not wanted or is_switch_position(value):
            continue
        letters = "".join(word.text for word in wanted)
        # A recogniser may split a word in two, or run two together.
        for length in range(max(1, len(wanted) - 1), len(wanted) + 2):
            if length not in stretches:
                starts = range(len(words) - length + 1)
                stretches[length] = ["".join(texts[start : start + length]) for start in starts]
            # Most stretches are so unlike that they need no closer look.
            reach = max(len(letters) // 2, _MAX_LETTERS_OF_AN_ENDING)
            for _, _, start in process.extract_iter(
                letters, stretches[length], scorer=Levenshtein.distance, score_cutoff=reach
            ):
                strength = likeness(wanted, words[start : start + length])
                if strength > 0 and (length > 1 or not is_in_other_use(slot, words, start)):
                    yield value, start, start + length, strength


def _days_spanned(slot: Slot, words: Words) -> Iterator[Mention]:
    """In a list of days, the ones that "Monday to Thursday" or "weekends" take in."""
    names = [name[:3] for name in measures.WEEKDAYS]
    days = {names.index(n): v for v in slot.choices if (n := str(v).lower()[:3]) in names}
    if len(days) < len(slot.choices) or len(days) < 5:
        return
    for index, word in enumerate(words):
        meant = next(
            (
                span
                for phrases, span in measures.DAY_GROUPS
                if phrase_length_at(words, index, phrases)
            ),
            range(0),
        )
        ends = text_at(words, index - 1).removesuffix("s"), text_at(words, index + 1)
        if word.text in RANGE_WORDS and set(ends) <= set(measures.WEEKDAYS):
            meant = range(measures.WEEKDAYS.index(ends[0]) + 1, measures.WEEKDAYS.index(ends[1]))
        yield from (Mention(slot, days[day], index, index, 1) for day in meant if day in days)
