"""An enum's values in what was said: whole, misheard, or only implied."""

import re
from collections.abc import Iterator, Set
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voiceprobe.probes.systems.matcher.values.phrases import (
    are_opposite,
    is_complaint,
    is_refused,
    sense_spans,
)
from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.lexicon import RANGE_WORDS, SWITCH_POSITIONS
from voiceprobe.probes.systems.text.slots import Mention, Slot
from voiceprobe.probes.systems.text.words import (
    Word,
    Words,
    content_stems,
    is_minor,
    likeness,
    phrase_length_at,
    split_words,
    text_at,
)

_OWN_WORD_STRENGTH = 1.3

Found = tuple[object, int, int, float]
"""A value, the start and end of its words, and their strength."""

# The digit of a value such as `A3` is less likely to be another argument's number.
_SUPPORT_FOR_A_DIGIT = 2.5
_MAX_LETTERS_OF_AN_ENDING = 4

_GLOSS_STRENGTH = 3.0
_SENSE_STRENGTH = 2.0


@lru_cache(maxsize=50_000)
def value_words(value: str) -> tuple[Word, ...]:
    return tuple(split_words(spoken_form(value)))


def is_in_other_use(slot: Slot, words: Words, index: int) -> bool:
    """Whether a small word is only grammar here, as in "a", "all the way" and "right now"."""
    word, before, following = words[index], text_at(words, index - 1), text_at(words, index + 1)
    if word.text in ("a", "i") or (is_minor(word) and _are_codes(slot) and len(word.text) == 2):
        is_letter = word.written.isupper() and index > 0 and not word.starts_sentence
        is_labelled = index > 0 and words[index - 1].stem in slot.name_stems
        return not ((is_letter and word.text != "i") or is_labelled)
    if word.text == "right":
        is_aside = index == 0 and len(words) > 1 and words[1].follows_pause
        return is_aside or following in ("now", "away", "up", "down", "here")
    if word.text == "left":
        return before in lexicon.SUBJECT_PRONOUNS | lexicon.BEFORE_LEFT - {"and"}
    is_adverb = before in lexicon.COPULAS or before.endswith("'s") or following in ("over", "day")
    return word.text == "all" and (is_adverb or text_at(words, index + 2) == "way")


def _are_codes(slot: Slot) -> bool:
    return all(len(str(value)) == 2 for value in slot.choices)


def choice_mentions(slot: Slot, words: Words, tool_stems: frozenset[str]) -> Iterator[Mention]:
    """Every stretch that may be one of the slot's values, unless it is said to rule that out."""
    for value, start, end, strength in _whole(slot, words):
        is_negative = value_words(str(value))[0].text in lexicon.NEGATORS
        if (is_refused(words, start) and not is_negative) or (
            opposite_choice(slot, value) is not None and is_complaint(words, start, tool_stems)
        ):
            continue
        if end == start + 1 and words[start].stem in tool_stems | slot.name_stems:
            # In "make the light strong", "light" is the thing and not the value.
            strength = min(strength, _OWN_WORD_STRENGTH)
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
    names = [name[:3] for name in lexicon.WEEKDAYS]
    days = {names.index(n): v for v in slot.choices if (n := str(v).lower()[:3]) in names}
    if len(days) < len(slot.choices) or len(days) < 5:
        return
    for index, word in enumerate(words):
        meant = next(
            (
                span
                for phrases, span in lexicon.DAY_GROUPS
                if phrase_length_at(words, index, phrases)
            ),
            range(0),
        )
        ends = text_at(words, index - 1).removesuffix("s"), text_at(words, index + 1)
        if word.text in RANGE_WORDS and set(ends) <= set(lexicon.WEEKDAYS):
            meant = range(lexicon.WEEKDAYS.index(ends[0]), lexicon.WEEKDAYS.index(ends[1]) + 1)
        yield from (Mention(slot, days[day], index, index, 1) for day in meant if day in days)


def implied_mentions(slot: Slot, words: Words, tool_stems: Set[str]) -> Iterator[Mention]:
    """By the description's gloss or a synonym. "Too cold" asks for the opposite of cold."""
    for value, start, end, strength in _spans(slot, words, tool_stems):
        meant: object | None = value
        if is_refused(words, start) and not _is_negative(words, start):
            meant, strength = opposite_choice(slot, value), strength - 1
        elif is_complaint(words, start, tool_stems) and opposite_choice(slot, value) is not None:
            meant, strength = opposite_choice(slot, value), strength - 0.5
        is_slight = end == start + 1 and (
            is_minor(words[start]) or words[start].text in lexicon.VERBS
        )
        is_slight = is_slight and text_at(words, start - 1) not in lexicon.DETERMINERS
        if is_slight and strength < _GLOSS_STRENGTH:
            if not (slot.is_required or words[start].text in ("every", "both", "everything")):
                continue
            strength -= 0.5 + is_minor(words[start])
        if meant is not None:
            yield Mention(slot, meant, start, end, strength + (end - start) / 10)


def _is_negative(words: Words, index: int) -> bool:
    return words[index].text in lexicon.NEGATORS


def _spans(
    slot: Slot, words: Words, tool_stems: Set[str]
) -> Iterator[tuple[object, int, int, float]]:
    glosses = _glosses(slot.description, tuple(slot.choices))
    for value, gloss in glosses:
        others = content_stems(" ".join(text for other, text in glosses if other != value))
        own = content_stems(gloss) - others - tool_stems - slot.name_stems
        for index, word in enumerate(words):
            if word.stem in own:
                yield value, index, index + 1, _GLOSS_STRENGTH
        if (first := gloss.split()[0].removesuffix("s")) and content_stems(first) <= own:
            yield from ((value, *span, _GLOSS_STRENGTH - 0.5) for span in sense_spans(first, words))
    for value in slot.choices:
        parts = value_words(str(value))
        if len(parts) != 1 or is_switch_position(value):
            continue
        for start, end in sense_spans(parts[0].text, words):
            is_itself = words[start].stem == parts[0].stem
            is_ruled_out = is_refused(words, start) or is_complaint(words, start, tool_stems)
            if (
                is_ruled_out
                if is_itself
                else words[start].stem not in tool_stems or slot.is_required
            ):
                yield value, start, end, _SENSE_STRENGTH
        if opposite_choice(slot, value) is not None and parts[0].text.startswith("un"):
            yield from ((value, i, i + 1, 1) for i, w in enumerate(words) if w.text[:2] == "un")


@lru_cache(maxsize=10_000)
def _glosses(description: str, choices: tuple[object, ...]) -> list[tuple[object, str]]:
    """What the description says of each value: "Cool is air conditioning", "P1 = outage"."""
    if not description or not choices:
        return []
    by_name = {str(value).lower(): value for value in choices}
    names = "|".join(map(re.escape, sorted(by_name, key=len, reverse=True)))
    pieces = re.split(rf"(?<![\w-])({names})(?![\w-])", description.lower())
    glosses = []
    for before, name, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        # Only a value that starts a remark is being explained.
        if re.search(r"(?:^|[.;:,(]|\band|\bor|\buse)\W*$", before):
            gloss = re.sub(r"^\W*(?:(?:is|means|for)\b)?", "", re.split(r"[.;)]", after)[0])
            gloss = re.sub(r"(?:\b(?:and|or)\b|\W)*$", "", gloss).strip()
            if content_stems(gloss) and not gloss.startswith(("or ", "and ")):
                glosses.append((by_name[name], gloss))
    return glosses
