"""Titles of books or songs, and search terms, which may be made of any words at all."""

from collections.abc import Iterator, Set

from voiceprobe.probes.systems.callers.matcher.english import grammar, value_words
from voiceprobe.probes.systems.callers.matcher.values.phrases import is_proper, is_verb
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    is_minor,
    phrase_length_at,
    stem,
    text_at,
    written,
)

_CAPITALISED_STRENGTH = 4.2
_AFTER_COLON_STRENGTH = 6.0
_OBJECT_STRENGTH = 3.1
_TITLE_STEMS = frozenset(map(stem, value_words.TITLE_NAMES))


def title_mentions(slot: Slot, words: Words, taken: Set[int], known: Set[str]) -> Iterator[Mention]:
    for index in range(len(words) if slot.is_named(value_words.QUERY_NAMES) else 0):
        if length := phrase_length_at(words, index, value_words.QUERY_CUES):
            span = _run_from(words, index + length, taken)
            if span and words[span.start].text not in grammar.DETERMINERS:
                text = written(words[span.start : span.stop])
                yield Mention(
                    slot, text, span.start, span.stop, _CAPITALISED_STRENGTH + index / 100
                )
    if _TITLE_STEMS.isdisjoint(slot.stems) or slot.is_list:
        return
    spans = [(span, _CAPITALISED_STRENGTH) for span in _capitalised(words, taken)]
    if slot.is_required:
        colon = next((i for i, word in enumerate(words) if ":" in word.gap), None)
        if colon is not None:
            spans.append((_run_from(words, colon, taken), _AFTER_COLON_STRENGTH))
        elif not any(is_proper(words, index) for index in range(len(words))):
            spans.append((_object(words, taken, known), _OBJECT_STRENGTH))
    for span, strength in spans:
        if len(span) > 1:
            yield Mention(
                slot, written(words[span.start : span.stop]), span.start, span.stop, strength
            )


def _capitalised(words: Words, taken: Set[int]) -> list[range]:
    """Capitalised words with the small ones between them."""
    spans: list[range] = []
    for index in range(len(words)):
        if index in taken or not is_proper(words, index):
            continue
        last = spans[-1] if spans else range(0)
        between = range(last.stop, index)
        is_inside = all(words[i].text in value_words.INSIDE_A_TITLE for i in between)
        if spans and is_inside and len(between) <= 2 and not words[index].follows_pause:
            spans[-1] = range(last.start, index + 1)
        else:
            spans.append(range(index, index + 1))
    return [
        span
        for span in spans
        if text_at(words, span.start - 1) not in grammar.PREPOSITIONS - {"of", "on", "out", "up"}
        or any(words[index].text in ("the", "a") for index in span)
    ]


def _object(words: Words, taken: Set[int], known: Set[str]) -> range:
    """With no capitals to go by, all that follows the verb, where that names nothing else."""
    verb = next((index for index in range(len(words)) if is_verb(words, index)), len(words))
    start = verb + 1
    while text_at(words, start) in ("me", "us", "on", "up", "out", "for"):
        start += 1
    span = _run_from(words, start, taken)
    said = words[span.start : span.stop]
    is_other = any(word.stem in known for word in said) or text_at(words, start) in ("my", "some")
    return range(0) if is_other else span


def _run_from(words: Words, start: int, taken: Set[int]) -> range:
    end = start
    while end < len(words) and end not in taken and words[end].text not in ("by", "please", "for"):
        if end > start and words[end].follows_pause:
            break
        end += 1
    while start < end < len(words) and end in taken and is_minor(words[end - 1]):
        taken, end = {end - 1}, end - 1
    return range(start, end)
