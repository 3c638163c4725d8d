"""A registry's enum values, worded as the speech that Whisper is told came just before."""

from collections.abc import Iterator
from itertools import zip_longest
from weakref import WeakKeyDictionary

from probes.systems.identifiers import spoken_form
from tools_registry.schemas import argument_schemas
from tools_registry.tools import Registry, Tool

# Each word costs about a millisecond at every take.
_MAX_WORDS = 110

_hints: WeakKeyDictionary[Registry, str] = WeakKeyDictionary()


def vocabulary_hint(tools: Registry) -> str:
    """Sentences that use each word of the enums. A bare comma list would leak into transcripts."""
    if tools not in _hints:
        _hints[tools] = _compose(tools)
    return _hints[tools]


def _compose(tools: Registry) -> str:
    seen: set[str] = set()
    sentences: list[str] = []
    word_count = 0
    for tool in tools:
        for sentence in _sentences(tool, seen):
            word_count += len(sentence.split())
            if word_count > _MAX_WORDS:
                return " ".join(sentences)
            sentences.append(sentence)
    return " ".join(sentences)


def _sentences(tool: Tool, seen: set[str]) -> Iterator[str]:
    """Each holds one value of each argument, as a real request would."""
    enums = [
        schema.get("enum") or schema.get("items", {}).get("enum") or ()
        for schema in argument_schemas(tool).values()
        if isinstance(schema.get("items", {}), dict)
    ]
    columns = [_covering([v for v in values if isinstance(v, str)], seen) for values in enums]
    lead = f"{spoken_form(tool.name).capitalize()}: "
    for row in zip_longest(*columns):
        *others, last = [value for value in row if value]
        sentence = lead + (f"{' '.join(others)} and {last}." if others else f"{last}.")
        yield sentence[0].upper() + sentence[1:]
        lead = ""


def _covering(values: list[str], seen: set[str]) -> list[str]:
    """Few values that between them hold every word not yet seen."""
    phrases = [spoken_form(value).lower() for value in values]
    chosen: list[str] = []
    while phrases and len(chosen) < _MAX_WORDS:
        best = max(phrases, key=lambda phrase: len(set(phrase.split()) - seen))
        if set(best.split()) <= seen:
            break
        seen.update(best.split())
        chosen.append(best)
    return chosen
