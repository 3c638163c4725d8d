"""A transcript with one stretch rewritten as an allowed value that sounds like it."""

from collections.abc import Iterator, Sequence

from voiceprobe.probes.systems.asr.allowed_values import AllowedValues, Said, Value
from voiceprobe.probes.systems.callers.matcher.english import grammar
from voiceprobe.probes.systems.callers.matcher.values.sounds import closeness
from voiceprobe.probes.systems.callers.matcher.words import Words, split_words, written

_MIN_CLOSENESS = 0.6
# Half of a phrase that came through is a sign that the rest was drowned.
_SHARED_WORD_CLOSENESS = 0.2
# The search takes time for each, and in a longer list something always sounds alike.
_MAX_VALUES = 300


def near_misses(text: str, allowed: AllowedValues, tools: Sequence[int]) -> list[str]:
    """Those that fit the tools better than the text does, the closest in sound first."""
    words, gain = split_words(text), allowed.gain(text, tools)
    ending = text[len(text.rstrip(".?!")) :]
    closest: dict[str, tuple[float, str]] = {}
    for tool in tools:
        values, found = allowed.of(tool), allowed.said(words, tool)
        if len(values) > _MAX_VALUES:
            continue
        for value in values:
            for start, end in _places(value, len(words), found):
                score = _closeness(value, words[start:end])
                if score >= _MIN_CLOSENESS and score > closest.get(value.phrase, (0, ""))[0]:
                    rewritten = _rewritten(words, start, end, value.phrase) + ending
                    closest[value.phrase] = score, rewritten
    ranked = [rewritten for _, rewritten in sorted(closest.values(), reverse=True)]
    return [each for each in dict.fromkeys(ranked) if allowed.gain(each, tools) > gain]


def _closeness(value: Value, said: Words) -> float:
    ends = (said[0].text, value.words[0]), (said[-1].text, value.words[-1])
    shares_a_word = any(one == other and one not in grammar.FUNCTION_WORDS for one, other in ends)
    by_sound = closeness(value.phrase, " ".join(word.written for word in said))
    return by_sound + _SHARED_WORD_CLOSENESS * shares_a_word


def _places(value: Value, word_count: int, found: Sequence[Said]) -> Iterator[tuple[int, int]]:
    """Where the value might have been said. A phrase that is a value already is left alone."""
    phrases = [said for said in found if len(said.value.words) > 1]
    if any(said.value.argument == value.argument for said in phrases):
        return
    kept = {index for said in phrases for index in range(said.start, said.end)}
    for start in range(word_count):
        # A long word may be heard as three short ones.
        for length in range(max(1, len(value.words) - 1), len(value.words) + 3):
            if (end := start + length) <= word_count and kept.isdisjoint(range(start, end)):
                yield start, end


def _rewritten(words: Words, start: int, end: int, phrase: str) -> str:
    before = written(words[:start]) + words[start].gap
    after = words[end].gap + written(words[end:]) if end < len(words) else ""
    return before + (phrase if start else phrase.capitalize()) + after
