"""What the network is shown of tools and of utterances. Training and use both come through here.

Schemas are read by the frozen base model alone. Beside their vectors go plain measures of likeness
to the utterance, which mean the same on any registry and so carry over to unseen ones.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
import snowballstemmer
from numpy.typing import NDArray

from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.text.embedding import States, Vectors
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.tools_registry.schemas import flat_parameters
from voiceprobe.tools_registry.tools import Schema, Tool

BASE_WIDTH = 384
ARGUMENT_TRAITS = 9
_MAX_TOOL_CHARACTERS = 300
_MAX_ARGUMENT_CHARACTERS = 160
_MAX_TOOL_TOKENS = 32
_MAX_EXAMPLES = 40
_TOOLS_KEPT = 2_000
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Argument:
    """One value to fill. The members of an object are arguments of their own."""

    path: tuple[str, ...]
    schema: Schema
    """Flattened. Of a list, it is the item's, with the list's description."""
    is_list: bool
    is_required: bool

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @cached_property
    def truths(self) -> dict[bool, str]:
        """How an enum that stands for a boolean spells it: "True" and "False", "yes" and "no"."""
        listed = [value for value in self.schema.get("enum", ()) if isinstance(value, str)]
        spelt = {_TRUTHS[value.lower()]: value for value in listed if value.lower() in _TRUTHS}
        # A third value is for leaving it open.
        return spelt if len(spelt) == 2 and len(listed) <= 3 else {}

    @cached_property
    def options(self) -> tuple[Any, ...]:
        """What is chosen among. Numbers are read from the words, even if they are listed."""
        if self.schema.get("type") == "boolean" or self.truths:
            return (True, False)
        listed = self.schema.get("enum", ())
        if not any(isinstance(value, str) for value in listed):
            return ()
        return tuple(value for value in listed if not isinstance(value, list | dict))


def arguments_of(tool: Tool) -> list[Argument]:
    return list(_members(flat_parameters(tool), (), is_required=True))


def _members(group: Schema, path: tuple[str, ...], is_required: bool) -> Iterator[Argument]:
    for name, schema in group.get("properties", {}).items():
        is_list = schema.get("type") == "array"
        item = {"description": schema.get("description", ""), **schema.get("items", {})}
        own = item if is_list else schema
        is_needed = is_required and name in group.get("required", ())
        if own.get("properties"):
            yield from _members(own, (*path, name), is_needed)
        else:
            yield Argument((*path, name), own, is_list, is_needed)


def unit(vectors: NDArray[Any]) -> Vectors:
    lengths = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    return np.asarray(vectors / np.maximum(lengths, 1e-6), np.float32)


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word.lower()))


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem, _WORD.findall(text)))


class Tokens:
    """A text's tokens, each with its frozen direction and the stem of the word that it is in."""

    def __init__(self, states: States) -> None:
        self.states = states
        self.directions = unit(states.last)
        self.vector = unit(states.last.mean(axis=0))
        spans: dict[int, tuple[int, int]] = {}
        self.first_tokens: list[int] = []
        for token, number in enumerate(states.word_numbers):
            if number is not None:
                if number not in spans:
                    self.first_tokens.append(token)
                start, end = states.offsets[token]
                spans[number] = (spans.get(number, (start, end))[0], end)
        self.words = list(spans.values())
        stems = {number: _stem(states.text[start:end]) for number, (start, end) in spans.items()}
        self.stems = ["" if number is None else stems[number] for number in states.word_numbers]

    def __len__(self) -> int:
        return len(self.stems)

    def among(self, stems: frozenset[str]) -> Vectors:
        return np.array([stem in stems for stem in self.stems], np.float32)

    def shapes(self) -> Vectors:
        """What the tokenizer drops: capitals, and where the spaces were."""
        shapes = np.zeros((len(self), 4), np.float32)
        text = self.states.text
        for token, (start, end) in zip(self.first_tokens, self.words, strict=True):
            word, is_joined = text[start:end], bool(text[start - 1 : start].strip())
            shapes[token] = (word[:1].isupper(), word.isupper(), word[:1].isdigit(), is_joined)
        return shapes


@dataclass(frozen=True)
class Phrase:
    vector: Vectors
    stems: frozenset[str]


@dataclass(frozen=True)
class ReadArgument:
    argument: Argument
    name: Phrase
    description: Phrase
    options: list[Phrase]

    @cached_property
    def option_vectors(self) -> Vectors:
        """Zeros if it has no options."""
        vectors = [option.vector for option in self.options]
        return np.stack(vectors or [np.zeros(BASE_WIDTH, np.float32)])

    @cached_property
    def option_stems(self) -> frozenset[str]:
        return frozenset[str]().union(*(option.stems for option in self.options))

    @cached_property
    def vectors(self) -> Vectors:
        options = unit(self.option_vectors.mean(axis=0))
        return np.stack([self.description.vector, self.name.vector, options])

    @cached_property
    def traits(self) -> list[bool]:
        argument, kind = self.argument, self.argument.schema.get("type")
        kind = "boolean" if argument.truths else kind
        return [
            kind == "string" and not argument.options,
            kind in ("integer", "number"),
            kind == "number",
            kind == "boolean",
            kind != "boolean" and bool(argument.options),
            argument.schema.get("format") in ("date", "date-time"),
            argument.schema.get("format") in ("time", "date-time", "duration"),
            argument.is_list,
            argument.is_required,
        ]


@dataclass(frozen=True)
class ReadTool:
    """A tool in the detail that judging it takes."""

    tokens: Tokens
    name_stems: frozenset[str]
    example_stems: frozenset[str]
    arguments: list[ReadArgument]


@dataclass(frozen=True)
class Outline:
    """A tool in the few vectors that ranking it takes."""

    tool: Tool
    vectors: Vectors
    """Of its name with its description, its name, its options, and then each example."""

    @cached_property
    def centre(self) -> Vectors:
        described, name, options, *examples = self.vectors
        shown = sum(examples) * min(0.7, 2 / len(examples)) if examples else 0
        return unit(described + 0.5 * name + 0.3 * options + shown)


class ToolIndex:
    """A registry's outlines, laid out to be compared with an utterance all at once."""

    def __init__(self, outlines: list[Outline]) -> None:
        self.outlines = outlines
        self.centres = np.stack([outline.centre for outline in outlines])
        self._vectors = np.concatenate([outline.vectors for outline in outlines])
        self._starts = np.cumsum([0, *(len(outline.vectors) for outline in outlines[:-1])])

    def nearness(self, vector: Vectors) -> Vectors:
        """For each tool, the mean of two cosines: to its nearest text, and to its centre."""
        nearest = np.maximum.reduceat(self._vectors @ vector, self._starts)
        return np.asarray((nearest + self.centres @ vector) / 2, np.float32)


class SchemaReader:
    """Turns tools into vectors, with `embed` for whole texts and `states` for their tokens."""

    def __init__(
        self,
        embed: Callable[[list[str]], Vectors],
        states: Callable[[list[str]], list[States]],
    ) -> None:
        self._embed, self._states = embed, states
        self._read: Recent[ReadTool] = Recent(_TOOLS_KEPT)

    def index(self, tools: Sequence[Tool]) -> ToolIndex:
        texts = [_outline_texts(tool) for tool in tools]
        vectors = self._vectors([text for own in texts for text in own])
        stacked = [np.stack([vectors[text] for text in own]) for own in texts]
        return ToolIndex(list(map(Outline, tools, stacked)))

    def read(self, tools: Sequence[Tool]) -> list[ReadTool]:
        keys = [json.dumps(tool.to_dict(), default=str) for tool in tools]
        known = {key: read for key in keys if (read := self._read.get(key))}
        if new := {key: tool for key, tool in zip(keys, tools, strict=True) if key not in known}:
            for key, read in zip(new, self._read_anew(list(new.values())), strict=True):
                known[key] = self._read.keep(key, read)
        return [known[key] for key in keys]

    def _read_anew(self, tools: list[Tool]) -> Iterator[ReadTool]:
        texts = [[(each, _argument_texts(each)) for each in arguments_of(tool)] for tool in tools]
        vectors = self._vectors([text for tool in texts for _, own in tool for text in own])
        phrases = {text: Phrase(vector, _stems(text)) for text, vector in vectors.items()}
        all_states = self._states([_described(tool) for tool in tools])
        for tool, arguments, states in zip(tools, texts, all_states, strict=True):
            kept = slice(1, min(len(states.last) - 1, _MAX_TOOL_TOKENS + 1))
            last = states.last[kept]
            tokens = States(
                states.text, states.offsets[kept], states.word_numbers[kept], last, last
            )
            yield ReadTool(
                Tokens(tokens),
                _stems(spoken_form(tool.name)),
                _stems(" ".join(tool.examples[:_MAX_EXAMPLES])),
                [
                    ReadArgument(each, phrases[name], phrases[said], [phrases[o] for o in options])
                    for each, (name, said, *options) in arguments
                ],
            )

    def _vectors(self, texts: list[str]) -> dict[str, Vectors]:
        distinct = list(dict.fromkeys(texts))
        return dict(zip(distinct, self._embed(distinct), strict=True)) if distinct else {}


def _described(tool: Tool) -> str:
    return f"{spoken_form(tool.name)}: {tool.description}"[:_MAX_TOOL_CHARACTERS].lower()


def _outline_texts(tool: Tool) -> list[str]:
    name = spoken_form(tool.name).lower()
    options = [o for each in arguments_of(tool) for o in each.options if isinstance(o, str)]
    listed = f"{name}: {spoken_form(', '.join(options))}".lower() if options else name
    return [_described(tool), name, listed[:_MAX_TOOL_CHARACTERS], *tool.examples[:_MAX_EXAMPLES]]


def _argument_texts(argument: Argument) -> list[str]:
    """Its name, its name with its description, and each option. Yes and no are both its name."""
    name = spoken_form(argument.name)
    description = argument.schema.get("description")
    options = [name if isinstance(o, bool) else spoken_form(str(o)) for o in argument.options]
    texts = [name, f"{name}: {description}" if description else name, *options]
    return [text[:_MAX_ARGUMENT_CHARACTERS].lower() for text in texts]
