"""A registry's vocabulary, worded as the speech that Whisper is told came just before."""

from collections.abc import Callable, Iterator
from itertools import zip_longest

from voiceprobe.probes.systems.identifiers import spoken_form
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry, Tool

# Each token costs about 0.4 ms at every take, and long hints start to bend other words.
_MAX_TOKENS = 120
_MAX_RARE_WORD_TOKENS = 80


def vocabulary_hint(tools: Registry, count_tokens: Callable[[str], int]) -> str:
    """Sentences that use every word of the enums; if those are too many, the rare words alone.

    A bare comma list leaks into transcripts, and the values of only some tools pull other
    requests towards those tools. Both measured worse than this.
    """
    seen: set[str] = set()
    sentences: list[str] = []
    for tool in tools:
        sentences += _sentences(tool, seen)
        if count_tokens(" ".join(sentences)) > _MAX_TOKENS:
            return _rare_words(tools, count_tokens)
    return " ".join(sentences)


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


def _rare_words(tools: Registry, count_tokens: Callable[[str], int]) -> str:
    """The words that Whisper has no single token for, and so tends to misspell."""
    phrases = (
        phrase
        for tool in tools
        for group in ([spoken_form(tool.name).lower()], *enum_phrases(tool))
        for phrase in group
    )
    rare, budget = [], _MAX_RARE_WORD_TOKENS
    for word in dict.fromkeys(word for phrase in phrases for word in phrase.split()):
        if word.isalpha() and 1 < (tokens := count_tokens(word)) <= budget:
            rare.append(word)
            budget -= tokens
    # Whisper copies the style of the last words, and a bare list would cost it its punctuation.
    return f"Commands may mention {_listed(rare, ' ', 'and')}. Okay, go ahead." if rare else ""


def _listed(items: list[str], separator: str, conjunction: str) -> str:
    *others, last = items
    return f"{separator.join(others)} {conjunction} {last}" if others else last
