"""The form that every corpus is read into: intents, each with its sentences and its tools."""

from dataclasses import dataclass, field
from typing import Any

from training.examples import Mark


@dataclass(frozen=True)
class Sentence:
    """One request. Its marks name the corpus's slots, which a tool's arguments collect."""

    text: str
    marks: tuple[Mark, ...] = ()


@dataclass
class Argument:
    """An argument in all its wordings. Two that collect the same slot are alternatives."""

    slots: list[str]
    wordings: list[tuple[str, str]]  # name and description
    schema: dict[str, Any]
    required: bool = False
    values: list[str] = field(default_factory=list)  # may stand in any of its marks


@dataclass
class Intent:
    """A thing to ask for. The intents of one `home` never serve each other's sentences."""

    source: str
    home: str
    key: str
    wordings: list[tuple[str, str]]  # the tool's name and description
    arguments: list[Argument] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    near_misses: list[str] = field(default_factory=list)
    twins: list[str] = field(default_factory=list)  # keys in its home that do overlap with it

    def texts(self) -> list[str]:
        return [sentence.text for sentence in self.sentences] + self.near_misses
