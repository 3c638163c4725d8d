"""An enum's value where none was named: by its gloss, an everyday synonym, or its meaning."""

import re
from collections.abc import Iterator, Set
from functools import lru_cache

from voiceprobe.probes.systems.callers.matcher.english import grammar
from voiceprobe.probes.systems.callers.matcher.values.choice_parts import value_words
from voiceprobe.probes.systems.callers.matcher.values.choices import (
    is_switch_position,
    opposite_choice,
)
from voiceprobe.probes.systems.callers.matcher.values.senses import (
    is_complaint,
    is_refused,
    sense_spans,
)
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.values.synonyms import Synonyms
from voiceprobe.probes.systems.callers.matcher.values.units import units_spelt
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    content_stems,
    is_minor,
    text_at,
    written,
)
from voiceprobe.probes.systems.identifiers import spoken_form

_GLOSS_STRENGTH = 3.0
_SENSE_STRENGTH = 2.0
# Cosine similarities: how near the nearest value must be, and how far ahead of the next.
_BARS = 0.55, 0.1
# The same for a required value. In a longer list, a word near one value is more often not on it.
_FORCED_BARS = 0.35, 0.02
_MAX_CHOICES_TO_GUESS_AMONG = 8
_MAX_WORDS_EMBEDDED = 12
_MAX_CHOICES_EMBEDDED = 60


def implied_mentions(slot: Slot, words: Words, tool_stems: Set[str]) -> Iterator[Mention]:
    """By the description's gloss or a synonym. "Too cold" asks for the opposite of cold."""
    for value, start, end, strength in _spans(slot, words, tool_stems):
        meant: object | None = value
        if is_refused(words, start) and not _is_negative(words, start):
            meant, strength = opposite_choice(slot, value), strength - 1
        elif is_complaint(words, start, tool_stems) and opposite_choice(slot, value) is not None:
            meant, strength = opposite_choice(slot, value), strength - 0.5
        is_slight = end == start + 1 and (
            is_minor(words[start]) or words[start].text in grammar.VERBS
        )
        is_slight = is_slight and text_at(words, start - 1) not in grammar.DETERMINERS
        if is_slight and strength < _GLOSS_STRENGTH:
            if not (slot.is_required or words[start].text in ("every", "both", "everything")):
                continue
            strength -= 0.5 + is_minor(words[start])
        if meant is not None:
            yield Mention(slot, meant, start, end, strength + (end - start) / 10)


def nearest_mention(
    slot: Slot, words: Words, taken: Set[int], tool_stems: Set[str], synonyms: Synonyms
) -> Mention | None:
    """The value that is nearest in meaning to the words that nothing else accounts for."""
    free = [
        index
        for index, word in enumerate(words)
        if index not in taken
        and word.number is None
        and not is_minor(word)
        and word.text not in grammar.COMMAND_VERBS
        and word.stem not in tool_stems | slot.name_stems
        and not is_refused(words, index)
        and not (units_spelt(word.text) and index and words[index - 1].number is not None)
    ][:_MAX_WORDS_EMBEDDED]
    values = [value for value in slot.choices if not is_switch_position(value)]
    if not free or not 1 < len(values) <= _MAX_CHOICES_EMBEDDED:
        return None
    spans = [(index, index + 1) for index in free]
    spans += [(index, index + 2) for index in free if index + 1 in free]
    said = [written(words[start:end]).lower() for start, end in spans]
    glosses = _glosses(slot.description, tuple(slot.choices))
    meanings = [(value, spoken_form(str(value)).lower()) for value in values]
    meanings += [(value, gloss) for value, gloss in glosses if value in values]
    # The whole clause tips the balance, where a word alone may have several senses.
    near = synonyms.similarities([*said, written(words)], [text for _, text in meanings])
    scores = near[:-1].max(axis=0) + (near[-1] - near[-1].mean()) / 2
    best = int(scores.argmax())
    value = meanings[best][0]
    lead = scores[best] - max(s for s, (v, _) in zip(scores, meanings, strict=True) if v != value)
    is_forced = slot.is_required and len(values) <= _MAX_CHOICES_TO_GUESS_AMONG
    similarity, least_lead = _FORCED_BARS if is_forced else _BARS
    if scores[best] < similarity or lead < least_lead:
        return None
    start, end = spans[int(near[:-1, best].argmax())]
    if (
        is_complaint(words, start, tool_stems)
        and (opposite := opposite_choice(slot, value)) is not None
    ):
        value = opposite
    return Mention(slot, value, start, end, float(scores[best]))


def _is_negative(words: Words, index: int) -> bool:
    return words[index].text in grammar.NEGATORS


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
