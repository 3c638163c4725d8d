"""An enum's values where only some of their words or letters were said, or all in another order."""

from collections.abc import Iterator
from functools import lru_cache

from voiceprobe.probes.systems.callers.matcher.english import grammar, measures, senses
from voiceprobe.probes.systems.callers.matcher.english.value_words import SWITCH_POSITIONS
from voiceprobe.probes.systems.callers.matcher.values import units
from voiceprobe.probes.systems.callers.matcher.values.senses import sense_spans
from voiceprobe.probes.systems.callers.matcher.values.slots import Slot
from voiceprobe.probes.systems.callers.matcher.words import (
    Word,
    Words,
    is_minor,
    split_words,
    text_at,
)
from voiceprobe.probes.systems.identifiers import spoken_form

PART_STRENGTH = 1.5
_SHORT_FORM_STRENGTH = 1.4
_MIN_LETTERS_OF_A_PREFIX = 3
_MAX_LETTERS_OF_A_SHORT_FORM = 4
# Small words may stand between those of one value: "the left at the rear".
_MAX_WORDS_BETWEEN = 2
_SILENT_WORDS = grammar.FUNCTION_WORDS - senses.TELLING_SMALL_WORDS

Found = tuple[object, int, int, float]
"""A value, the start and end of its words, and their strength."""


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
        return before in grammar.SUBJECT_PRONOUNS | senses.BEFORE_LEFT - {"and"}
    is_adverb = before in grammar.COPULAS or before.endswith("'s") or following in ("over", "day")
    return word.text == "all" and (is_adverb or text_at(words, index + 2) == "way")


def by_parts(slot: Slot, words: Words, tool_stems: frozenset[str]) -> Iterator[Found]:
    """Words that only one value has stand for it, in any order: "away" for `Armed_Away`."""
    heard = _parts_heard(slot, words)
    for value, found in heard.items():
        own = [index for key, index in found.items() if key not in tool_stems]
        has_rival = any(found.keys() <= other.keys() for v, other in heard.items() if v != value)
        if has_rival or all(is_minor(words[index]) for index in own):
            continue
        start, end = min(found.values()), max(found.values()) + 1
        between = [words[i] for i in range(start, end) if i not in found.values()]
        is_together = len(between) <= _MAX_WORDS_BETWEEN and all(map(is_minor, between))
        parts = len(value_words(str(value)))
        if len(found) == parts > 1 and is_together:
            yield value, start, end, sum(len(words[i].text) for i in found.values()) - 3
        elif parts > 1 or words[start].ordinal:
            index = max(own, key=lambda index: len(words[index].text))
            is_bare_number = words[index].number is not None and not slot.is_required
            if not is_bare_number or slot.support_near(words, index, index + 1):
                yield value, index, index + 1, PART_STRENGTH + 0.1 * len(own)


def by_short_form(slot: Slot, words: Words) -> Iterator[Found]:
    """Values such as `kg`, `XL` and `mon` that were said in full, and "prod" for `production`."""
    are_short = all(len(str(value)) <= _MAX_LETTERS_OF_A_SHORT_FORM for value in slot.choices)
    content = [(index, word) for index, word in enumerate(words) if not is_minor(word)]
    for value in slot.choices:
        if not (text := str(value).lower()).isalpha() or text in SWITCH_POSITIONS:
            continue
        signs = (measures.CURRENCY_SIGNS.get(word.gap[-1:], "") for word in words)
        # The sign belongs to the number's word, and so the value has none of its own.
        yield from (
            (value, i, i, _SHORT_FORM_STRENGTH) for i, code in enumerate(signs) if code == text
        )
        own_units = {u for u in units.units_spelt(text) if u.measures not in ("money", "degrees")}
        for index, word in content:
            short, long = (text, word.text) if are_short else (word.text, text)
            is_prefix = len(short) >= _MIN_LETTERS_OF_A_PREFIX and long.startswith(short)
            is_prefix = is_prefix and (are_short or word.text in senses.CLIPPED_WORDS)
            if short != long and (is_prefix or own_units & set(units.units_spelt(word.text))):
                yield value, index, index + 1, _SHORT_FORM_STRENGTH
            if len(text) <= _MAX_LETTERS_OF_A_SHORT_FORM and _are_initials(text, words, index):
                is_abbreviation = are_short or str(value).isupper() or len(text) > 2
                if is_abbreviation:
                    yield value, index, index + len(text), _SHORT_FORM_STRENGTH + len(text) - 1


def _are_codes(slot: Slot) -> bool:
    return all(len(str(value)) == 2 for value in slot.choices)


def _are_initials(text: str, words: Words, start: int) -> bool:
    said = words[start : start + len(text)]
    if len(text) == 1:
        return said[0].text in senses.WORDS_KNOWN_BY_INITIAL and said[0].text[0] == text
    initials = "".join("x" if word.text == "extra" else word.text[0] for word in said)
    return initials == text and not is_minor(said[-1])


def _parts_heard(slot: Slot, words: Words) -> dict[object, dict[str, int]]:
    """For each value, where its words stand."""
    places: dict[str, int] = {}
    for index, word in enumerate(words):
        if word.text not in _SILENT_WORDS and not is_in_other_use(slot, words, index):
            places.setdefault(str(word.ordinal or word.stem), index)
        if word.text in grammar.NEGATORS:
            places = {"not": index, "no": index} | places
    heard: dict[object, dict[str, int]] = {}
    for value in slot.choices:
        parts = {str(part.ordinal or part.stem): part for part in value_words(str(value))}
        if found := {key: places[key] for key in parts if key in places}:
            heard[value] = found
        if found and len(parts) == 2:
            # With one word to go on, the other may be a synonym: "back left" for `Rear_Left`.
            for key in parts.keys() - found.keys():
                spans = sense_spans(parts[key].text, words)
                if starts := [start for start, _ in spans if start not in found.values()]:
                    found[key] = starts[0]
    return heard
