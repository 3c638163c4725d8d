"""A tool's arguments as things to listen for, and the places where their values were said."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from probes.systems.callers.matcher.words import Words, content_stems
from probes.systems.identifiers import spoken_form
from tools_registry.schemas import argument_schemas, required_arguments
from tools_registry.tools import Schema, Tool

_CUE_REACH_WORDS = 3


@dataclass(frozen=True)
class Slot:
    name: str
    schema: Schema
    """The schema of one value: for a list, that of its items."""
    is_list: bool
    is_required: bool

    @property
    def type(self) -> str:
        declared = self.schema.get("type", "string")
        return declared if isinstance(declared, str) else str(next(iter(declared), "string"))

    @cached_property
    def choices(self) -> list[Any]:
        listed = self.schema.get("enum", ()) if self.type != "boolean" else ()
        return [value for value in listed if isinstance(value, str | int | float)]

    @cached_property
    def name_words(self) -> list[str]:
        return spoken_form(self.name).lower().split()

    @cached_property
    def stems(self) -> frozenset[str]:
        """What the name and the description speak of."""
        return content_stems(self.name) | content_stems(str(self.schema.get("description", "")))

    def first_that_fits(self, *spellings: str) -> str | None:
        """The first spelling of a value that the schema's pattern allows."""
        try:
            pattern = re.compile(self.schema.get("pattern", ""))
        except (re.error, TypeError):
            return spellings[0]
        return next((spelling for spelling in spellings if pattern.search(spelling)), None)

    def support_near(self, words: Words, start: int, end: int) -> float:
        """How strongly the words around a value say that it belongs to this argument."""
        support = 0.0
        for index in range(max(0, start - _CUE_REACH_WORDS), min(len(words), end + 1)):
            if start <= index < end:
                continue
            distance = max(start - index, 1)
            if words[index].text in self.name_words or words[index].stem in content_stems(
                self.name
            ):
                support = max(support, 1 + 1 / distance)
            elif words[index].stem in self.stems:
                support = max(support, 1 / distance)
        return support


@dataclass(frozen=True)
class Mention:
    """Words `start` to `end` may give a slot its value. The stronger of two rivals wins."""

    slot: Slot
    value: Any
    start: int
    end: int
    strength: float
    """Roughly, the number of letters that speak for it."""


def slots_of(tool: Tool) -> list[Slot]:
    required = required_arguments(tool)
    slots = []
    for name, schema in argument_schemas(tool).items():
        is_list = schema.get("type") == "array"
        items = schema.get("items")
        one_value = {**schema, "type": "string", **(items if isinstance(items, dict) else {})}
        slots.append(Slot(name, one_value if is_list else schema, is_list, name in required))
    return slots
