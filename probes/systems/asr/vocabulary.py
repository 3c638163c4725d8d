"""What a registry's enums tell Whisper: a hint before it listens, and readings to weigh after."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rapidfuzz import fuzz, process

from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.words import (
    Words,
    closeness,
    content_stems,
    split_words,
    written,
)
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry, Tool

# Each token costs about 0.4 ms at every take, and long hints start to bend other words.
_MAX_TOKENS = 120
_MAX_RARE_WORD_TOKENS = 80
_NAMES_HINTED = 6
_MIN_NAME_CLOSENESS = 0.6
_MAX_NAME_WORDS = 5

# What a transcript gains, in log probability, for each argument that it gives a value.
_ARGUMENT_GAIN = 3.0
# Words that make up a value together are less often there by chance.
_PHRASE_GAIN = 1.5
_SECOND_VALUE_LOSS = 1.0
# Among more values than this, each is less likely to be the one that was said.
_FEW_VALUES = 100
_LIKELY_TOOLS = 3
# One word that only this tool has, or several that it shares.
_MIN_EVIDENCE = 1

_MIN_CLOSENESS = 0.6
# Half of a phrase that came through is a sign that the rest was drowned.
_SHARED_WORD_CLOSENESS = 0.2
# The search takes time for each, and in a longer list something always sounds alike.
_MAX_VALUES = 300


class Hints:
    """Sentences that use every word of the enums; if those are too many, the rare words alone.

    A bare comma list leaks into transcripts, and the values of only some tools pull other
    requests towards those tools. Both measured worse than this. If the rare words are too many
    as well, there is no fixed hint, and each clip gets the names that sound like it.
    """

    def __init__(self, tools: Registry, count_tokens: Callable[[str], int]) -> None:
        self.fixed = ""
        self.names: dict[str, str] = {}
        """Those to choose from, by their words as Whisper's text is searched for them."""
        seen: set[str] = set()
        for tool in tools:
            self.fixed = " ".join([self.fixed, *_sentences(tool, seen)]).strip()
            if count_tokens(self.fixed) > _MAX_TOKENS:
                self._take_rare_words(tools, count_tokens)
                break

    def _take_rare_words(self, tools: Registry, count_tokens: Callable[[str], int]) -> None:
        """Those that Whisper has no single token for, and so tends to misspell."""
        names = [word for tool in tools for word in spoken_form(tool.name).lower().split()]
        names += [name for tool in tools for group in enum_phrases(tool) for name in group]
        words = dict.fromkeys(word for name in names for word in name.split() if word.isalpha())
        rare = {word: tokens for word in words if (tokens := count_tokens(word)) > 1}
        if sum(rare.values()) <= _MAX_RARE_WORD_TOKENS:
            self.fixed = hint_of(list(rare), " ")
            return
        self.fixed = ""
        self.names = {
            _plain(split_words(name)): name
            for name in dict.fromkeys(names)
            if not rare.keys().isdisjoint(name.split())
        }

    def names_like(self, text: str) -> list[str]:
        """The names that sound most like some words of the text which are no name already."""
        words = split_words(text) if self.names else ()
        spans = {
            range(start, end): _plain(words[start:end])
            for start in range(len(words))
            for end in range(start + 1, min(start + _MAX_NAME_WORDS, len(words)) + 1)
        }
        named = {index for span, said in spans.items() if said in self.names for index in span}
        scores: dict[str, float] = defaultdict(float)
        for said in (said for span, said in spans.items() if named.isdisjoint(span)):
            for name, *_ in process.extract(said, self.names.keys(), scorer=fuzz.ratio):
                scores[name] = max(scores[name], closeness(name, said))
        nearest = sorted(scores, key=lambda name: -scores[name])[:_NAMES_HINTED]
        return [self.names[name] for name in nearest if scores[name] >= _MIN_NAME_CLOSENESS]


def hint_of(names: list[str], separator: str = ", ") -> str:
    # Whisper copies the style of the last words, and a bare list would cost it its punctuation.
    listed = names and _listed(names, separator, "and")
    return f"Commands may mention {listed}. Okay, go ahead." if listed else ""


def _plain(words: Words) -> str:
    return " ".join(word.text for word in words)


def enum_phrases(tool: Tool) -> Iterator[list[str]]:
    """For each argument, its values as they would be said."""
    for schema in argument_schemas(tool).values():
        items = schema.get("items")
        values = (items if isinstance(items, dict) else schema).get("enum", ())
        yield [spoken_form(value).lower() for value in values if isinstance(value, str)]


def _sentences(tool: Tool, seen: set[str]) -> list[str]:
    """Each holds one value of each argument, as a real request would."""
    columns = [_covering(phrases, seen) for phrases in enum_phrases(tool)]
    rows = [[value for value in row if value] for row in zip_longest(*columns)]
    bodies = [_listed(row, " ", "and") for row in rows if len(row) > 1]
    if alone := [row[0] for row in rows if len(row) == 1]:
        bodies.append(_listed(alone, ", ", "or"))
    if bodies:
        bodies[0] = f"{spoken_form(tool.name)}: {bodies[0]}"
    return [f"{body.capitalize()}." for body in bodies]


def _covering(phrases: list[str], seen: set[str]) -> list[str]:
    """Few phrases that between them hold every word not yet seen."""
    chosen: list[str] = []
    while phrases and len(chosen) < _MAX_TOKENS:
        best = max(phrases, key=lambda phrase: len(set(phrase.split()) - seen))
        if set(best.split()) <= seen:
            break
        seen.update(best.split())
        chosen.append(best)
    return chosen


def _listed(items: list[str], separator: str, conjunction: str) -> str:
    *others, last = items
    return f"{separator.join(others)} {conjunction} {last}" if others else last


class Value(NamedTuple):
    argument: int
    phrase: str
    words: tuple[str, ...]


class Said(NamedTuple):
    value: Value
    start: int
    end: int


class AllowedValues:
    """Tools and arguments go by their positions. A look-up visits only tools that share a word."""

    def __init__(self, tools: Registry) -> None:
        self._values: list[dict[tuple[str, ...], list[Value]]] = []
        self._tools_by_value: dict[tuple[str, ...], list[int]] = defaultdict(list)
        self._tools_by_stem: dict[str, list[int]] = defaultdict(list)
        for index, tool in enumerate(tools):
            values = defaultdict(list)
            for argument, phrases in enumerate(enum_phrases(tool)):
                for phrase in phrases:
                    if _is_telling(words := split_words(phrase)):
                        texts = tuple(word.text for word in words)
                        values[texts].append(Value(argument, phrase, texts))
            self._values.append(dict(values))
            for texts in values:
                self._tools_by_value[texts].append(index)
            for stem in content_stems(tool.name):
                self._tools_by_stem[stem].append(index)
        self._longest = max(map(len, self._tools_by_value), default=0)
        self._weight = 1 / (1 + math.log(max(1, len(self._tools_by_value) / _FEW_VALUES)) / 2)

    def likely_tools(self, words: Words) -> list[int]:
        """Those with enums of which most was said, by value or by name. Rare words count most."""
        groups = [self._tools_by_stem.get(stem, []) for stem in sorted({w.stem for w in words})]
        for start in range(len(words)):
            groups += [self._tools_by_value.get(texts, []) for texts in self._from(words, start)]
        evidence: dict[int, float] = defaultdict(float)
        for group in groups:
            for tool in group:
                if self._values[tool]:
                    evidence[tool] += len(group) ** -0.5
        likely = [tool for tool in evidence if evidence[tool] >= _MIN_EVIDENCE]
        return sorted(likely, key=lambda tool: -evidence[tool])[:_LIKELY_TOOLS]

    def of(self, tool: int) -> list[Value]:
        return [value for values in self._values[tool].values() for value in values]

    def said(self, words: Words, tool: int) -> list[Said]:
        """The tool's values that stand in the words whole, the longest at each place."""
        found: list[Said] = []
        start, allowed = 0, self._values[tool]
        while start < len(words):
            texts = next((texts for texts in self._from(words, start) if texts in allowed), ())
            if texts:
                filled = {each.value.argument for each in found}
                value = min(allowed[texts], key=lambda value: value.argument in filled)
                found.append(Said(value, start, start + len(texts)))
            start += len(texts) or 1
        return found

    def named_in(self, text: str, tools: Collection[int]) -> set[Value]:
        words = split_words(text)
        return {said.value for tool in tools for said in self.said(words, tool)}

    def gain(self, text: str, tools: Collection[int]) -> float:
        """How much likelier the text is, as a logarithm, for being a call to one of the tools."""
        words = split_words(text)
        return self._weight * max((_gain(self.said(words, tool)) for tool in tools), default=0)

    def _from(self, words: Words, start: int) -> Iterator[tuple[str, ...]]:
        texts = tuple(word.text for word in words[start : start + self._longest])
        return (texts[:length] for length in range(len(texts), 0, -1))


def _is_telling(words: Words) -> bool:
    """A bare number, "on" or "the" turns up in any talk."""
    return any(
        word.number is None
        and word.text not in lexicon.FUNCTION_WORDS
        and word.text not in lexicon.SWITCH_POSITIONS
        for word in words
    )


def _gain(found: list[Said]) -> float:
    counts = Counter(said.value.argument for said in found)
    phrases = {said.value.argument for said in found if len(said.value.words) > 1}
    return (
        _ARGUMENT_GAIN * len(counts)
        + _PHRASE_GAIN * len(phrases)
        - _SECOND_VALUE_LOSS * (len(found) - len(counts))
    )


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
    shares_a_word = any(one == other and one not in lexicon.FUNCTION_WORDS for one, other in ends)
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
