"""What the caller's model learns from: a registry with utterances and their right calls."""

from dataclasses import dataclass, field
from typing import Any

Span = tuple[int, int]  # characters, as in text[start:end]


@dataclass(frozen=True)
class Mark:
    """The words that give an argument its value. A list argument has one mark for each item."""

    argument: str
    span: Span | None  # None: a value that is only implied
    value: str | bool | int | None = None  # an enum's or a boolean's; None: the words themselves


@dataclass(frozen=True)
class Request:
    """One call that an utterance asks for. Arguments without a mark stay empty."""

    tool: str
    span: Span
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Utterance:
    """What somebody says at once. It has no requests when no tool should be called."""

    text: str
    requests: tuple[Request, ...] = ()
    talk: tuple[Span, ...] = ()  # words that ask for nothing
    taken_back: tuple[Span, ...] = ()  # a request, with the words that cancel it
    source: str = ""  # the corpus
    is_fragment: bool = False  # values alone, as in a follow-up: they do not show the tool


@dataclass(frozen=True)
class Batch:
    """A registry, in the format of tools.json, and utterances that are said to it."""

    tools: list[dict[str, Any]]
    utterances: list[Utterance] = field(default_factory=list)
