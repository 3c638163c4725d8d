"""The values that a registry's enums allow, and how well a transcript fits them."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from voiceprobe.probes.systems.asr.hints import enum_phrases
from voiceprobe.probes.systems.callers.matcher.english import grammar, value_words
from voiceprobe.probes.systems.callers.matcher.words import Words, content_stems, split_words
from voiceprobe.tools_registry.tools import Registry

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
        and word.text not in grammar.FUNCTION_WORDS
        and word.text not in value_words.SWITCH_POSITIONS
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
