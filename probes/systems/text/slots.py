"""A tool's arguments as things to listen for, and the places where their values were said."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.words import Words, content_stems, phrase_length_before, text_at
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schema_checks import fits_pattern
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Schema, Tool

_CUE_REACH_WORDS = 3
_NAME_SUPPORT = 3.0
_DESCRIPTION_SUPPORT = 1.2
_ROLE_SUPPORT = 4.0
_RANGE = re.compile(r"(?<![\w.])(-?\d{1,9})(?: to |-)(\d{1,9})\b")
_ITEMS = r"['\"]?\w+['\"]?(?:(?:, or |, | or | ?\| ?)['\"]?\w+['\"]?)"
# A description may list the values that its schema does not: "one of a, b", or "(a, b, c, d)".
_LISTED = re.compile(rf"(?:[Oo]ne of|[Ee]ither):? ({_ITEMS}+)|\(({_ITEMS}{{3,}})\)")
_EXAMPLES = re.compile(
    r"(?:such as|e\.g\.?|for example|for instance|\blike)[,:]? (.+?)(?:[;)]|\.(?: |$)|$)"
)


@dataclass(frozen=True)
class Slot:
    name: str
    schema: Schema
    """The schema of one value: for a list, that of its items."""
    is_list: bool
    is_required: bool

    @cached_property
    def type(self) -> str:
        branches = [branch.get("type") for branch in self.schema.get("anyOf", ())]
        numeric = next((kind for kind in ("number", "integer") if kind in branches), "string")
        declared = self.schema.get("type", numeric)
        return declared if isinstance(declared, str) else str(next(iter(declared), "string"))

    @property
    def is_numeric(self) -> bool:
        return self.type in ("integer", "number")

    @cached_property
    def choices(self) -> list[Any]:
        listed = self.schema.get("enum", ()) if self.type != "boolean" else ()
        if not listed and self.type == "string" and (match := _LISTED.search(self.description)):
            listed = [
                part.strip("'\" ") for part in re.split(r",? or |, | ?\| ?", match[1] or match[2])
            ]
        return [value for value in listed if isinstance(value, str | int | float)]

    @cached_property
    def description(self) -> str:
        return str(self.schema.get("description", ""))

    @cached_property
    def examples(self) -> list[str]:
        """The values that the schema shows: its default, and those after "such as"."""
        listed = self.schema.get("examples")
        shown = [self.schema.get("default"), *(listed if isinstance(listed, list) else ())]
        for found in _EXAMPLES.findall(self.description):
            shown += [part.strip("'\" ") for part in re.split(r",? or |, ", found)]
        return [text for text in shown if isinstance(text, str) and text]

    @cached_property
    def bounds(self) -> tuple[float | None, float | None]:
        """The least and greatest number, from the schema or else from its description."""
        low, high = self.schema.get("minimum"), self.schema.get("maximum")
        if low is None and high is None and (match := _RANGE.search(self.description)):
            return int(match[1]), int(match[2])
        return low if is_number(low) else None, high if is_number(high) else None

    @cached_property
    def name_words(self) -> list[str]:
        return spoken_form(self.name).lower().replace("-", " ").split()

    @cached_property
    def name_stems(self) -> frozenset[str]:
        return content_stems(self.name)

    @cached_property
    def stems(self) -> frozenset[str]:
        """What the name and the description speak of."""
        return self.name_stems | content_stems(self.description)

    @cached_property
    def role_cues(self) -> list[tuple[str, ...]]:
        return [cue for names, cues in lexicon.ROLES if self.is_named(names) for cue in cues]

    @cached_property
    def negative_stems(self) -> frozenset[str]:
        """What the description gives as the meaning of a number below zero."""
        found = re.findall(
            r"(?:negative|-\d+ ?\()(.*?)(?:positive|[.,;)]|$)", self.description.lower()
        )
        return content_stems(" ".join(found)) - self.name_stems

    def is_named(self, names: Collection[str]) -> bool:
        return any(word in names for word in self.name_words)

    def allows(self, number: float) -> bool:
        low, high = self.bounds
        return (low is None or number >= low) and (high is None or number <= high)

    def drops(self, number: float) -> bool:
        """A fraction is not meant for an integer that may be left out."""
        return self.type == "integer" and not self.is_required and number != int(number)

    def typed(self, number: float) -> float:
        return int(number) if self.type == "integer" and number == int(number) else float(number)

    def first_that_fits(self, *spellings: str) -> str | None:
        """The first spelling of a value that the schema's pattern allows."""
        pattern = self.schema.get("pattern", "")
        try:
            return next((spelt for spelt in spellings if fits_pattern(spelt, pattern)), None)
        except (re.error, TypeError):
            return spellings[0]

    def support_near(self, words: Words, start: int, end: int) -> float:
        """How strongly the words around a value say that it belongs to this argument."""
        before, after = self.support_before(words, start), self.support_after(words, end)
        return max(before, after) + min(before, after) / 4 + self.role_support(words, start)

    def support_before(self, words: Words, start: int) -> float:
        """As in "aisle 4" and "the speed up to 4"."""
        closeness, support = 1.0, 0.0
        if text_at(words, start - 3) == "from" and text_at(words, start - 1) == "to":
            start -= 3
        for index in range(start - 1, max(-1, start - 2 - _CUE_REACH_WORDS), -1):
            if words[index].number is not None:
                break
            if words[index + 1].follows_pause:
                closeness *= 0.5
            # In "1 adult 2 children" the word between two numbers could be for either.
            is_shared = index > 0 and words[index - 1].number is not None
            is_shared = is_shared and not words[index].follows_pause
            support = max(support, self._weight(words, index) * closeness * (1 - is_shared / 3))
            closeness *= 0.85 if words[index].text in lexicon.LINK_WORDS else 0.45
        return support

    def support_after(self, words: Words, end: int) -> float:
        """As in "4 copies" and "4 more copies"."""
        closeness, support = 1.0, 0.0
        for index in range(end, min(len(words), end + 3)):
            if words[index].follows_pause or words[index].number is not None:
                break
            is_shared = text_at(words, index + 1).isdigit() and not words[index].is_plural
            support = max(support, self._weight(words, index) * closeness * (1 - is_shared / 3))
            if words[index].text in lexicon.PREPOSITIONS | {"and"}:
                # "16 at night" has its cue after it, but the one in "16 in aisle 4" is another's.
                is_claimed = any(
                    word.number is not None and not word.follows_pause
                    for word in words[index + 2 : index + 4]
                )
                closeness *= (
                    0.7 if words[index].text in ("at", "in", "for") and not is_claimed else 0.1
                )
            elif words[index].text != "the":
                closeness *= 0.5
        return support

    def role_support(self, words: Words, start: int) -> float:
        """What "from" or "until" says of a value. What is left behind is seldom what is wanted."""
        while text_at(words, start - 1) in lexicon.DETERMINERS or (
            start and words[start - 1].stem in self.name_stems and words[start - 1].number is None
        ):
            start -= 1
        if phrase_length_before(words, start - (text_at(words, start - 1) == "on"), self.role_cues):
            return _ROLE_SUPPORT
        return -_ROLE_SUPPORT / 2 if text_at(words, start - 1) == "from" else 0.0

    def _weight(self, words: Words, index: int) -> float:
        word_stem = words[index].stem
        if word_stem in self.name_stems:
            return _NAME_SUPPORT
        return _DESCRIPTION_SUPPORT if word_stem in self.stems else 0.0


@dataclass(frozen=True)
class Mention:
    """Words `start` to `end` may give a slot its value. The stronger of two rivals wins."""

    slot: Slot
    value: Any
    start: int
    end: int
    strength: float
    """Roughly, the number of letters that speak for it."""
    companions: Mapping[str, Any] = field(default_factory=dict)
    """Other arguments that the same words fill, as "half past six" does an hour and a minute."""
    is_doubtful: bool = False
    """It counts only if the model marks the same words."""


def slots_of(tool: Tool) -> list[Slot]:
    return slots_in(argument_schemas(tool), required_arguments(tool))


def slots_in(schemas: Mapping[str, Schema], required: Collection[str]) -> list[Slot]:
    slots = []
    for name, schema in schemas.items():
        is_list = schema.get("type") == "array"
        items = schema.get("items")
        one_value = {**schema, "type": "string", **(items if isinstance(items, dict) else {})}
        slots.append(Slot(name, one_value if is_list else schema, is_list, name in required))
    return slots
