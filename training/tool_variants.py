"""An intent as the tools that different developers would write for it."""

import re
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from random import Random
from typing import Any

from training.corpora import CORPUS_TOOLS, NUMBER_WORDS, read_arguments
from training.examples import Mark, Request, Utterance
from training.intents import Argument, Intent, Sentence
from training.written import choices, load_yaml

# Every distinct schema text costs training a pass of the embedder, so their number is bounded.
_VARIANTS = {"snips": 24, "hwu": 6, "sgd": 6, "polyai": 3, "clinc": 3, "written": 4, "seal": 1}
_CHANCE_TO_LEAVE_OUT = {"snips": 0.14, "hwu": 0.15, "polyai": 0.15, "sgd": 0.08, "written": 0.08}
_BETWEEN_PARTS = re.compile(r"[ ,]*(?:(?:at|on|in|in the|of|for|this|'s) )?")
_NUMBER = re.compile(rf"\b(?:\d+|{'|'.join(NUMBER_WORDS)})\b", re.I)


@dataclass(frozen=True)
class Variant:
    intent: Intent
    tool: dict[str, Any]
    arguments: dict[str, Argument]

    def with_examples(self) -> "Variant":
        sentences = self.intent.sentences
        examples = [sentence.text for sentence in sentences[::3][: min(5, len(sentences) // 4)]]
        return replace(self, tool=self.tool | {"examples": examples}) if examples else self

    def utterance(self, sentence: Sentence) -> Utterance | None:
        """The sentence as a call of this tool, or None if its marks do not fit the arguments."""
        marks: list[Mark] = []
        for name, argument in self.arguments.items():
            own = [mark for mark in sentence.marks if mark.argument in argument.slots]
            if own and self.intent.source not in ("written", "sgd", "seal"):
                fitted = _fitted(own, sentence.text, argument.schema)
                if fitted is None:
                    return None
                own = [fitted]
            marks += [replace(mark, argument=name) for mark in own]
        request = Request(self.tool["name"], (0, len(sentence.text)), tuple(marks))
        return Utterance(sentence.text, (request,), source=self.intent.source)


def _fitted(marks: list[Mark], text: str, schema: dict[str, Any]) -> Mark | None:
    """One mark from neighbouring slots, such as a city and its state."""
    spans = sorted(mark.span for mark in marks if mark.span)
    gaps = [text[left[1] : right[0]] for left, right in pairwise(spans)]
    if not all(_BETWEEN_PARTS.fullmatch(gap) for gap in gaps):
        return None
    start, end = spans[0][0], spans[-1][1]
    if schema["type"] == "integer":
        numbers = list(_NUMBER.finditer(text, start, end))
        return Mark("", numbers[0].span()) if len(numbers) == 1 else None
    if options := choices(schema):
        said = text[start:end].replace(" ", "").lower()
        value = next((o for o in options if o.replace(" ", "").lower() == said), None)
        return Mark("", (start, end), value) if value else None
    return Mark("", (start, end))


def variants(intent: Intent) -> list[Variant]:
    return [_variant(intent, number) for number in range(_VARIANTS[intent.source])]


def _variant(intent: Intent, number: int) -> Variant:
    random = Random(f"{intent.home}/{intent.key}/{number}")
    name, description = intent.wordings[number % len(intent.wordings)]
    is_original = number == 0
    if number >= len(intent.wordings):
        name = _restyled(name, random)
        description = "" if random.random() < 0.15 else random.choice(intent.wordings)[1]
    if intent.source == "sgd" and intent.key[:8] != "Services" and random.random() < 0.3:
        name = _restyled(name.partition("_")[2], random)
    is_described = is_original or random.random() > 0.15
    arguments: dict[str, Argument] = {}
    properties = {}
    for argument in _some_arguments(intent, random, is_original):
        key, meaning = argument.wordings[0] if is_original else random.choice(argument.wordings)
        if key not in arguments:
            arguments[key] = argument
            properties[key] = argument.schema | (
                {"description": meaning} if meaning and is_described else {}
            )
    keeps_required = intent.source != "sgd" or random.random() < 0.3
    required = [key for key, argument in arguments.items() if argument.required and keeps_required]
    parameters = {"type": "object", "properties": properties, "required": required}
    return Variant(
        intent, {"name": name, "description": description, "parameters": parameters}, arguments
    )


def _some_arguments(intent: Intent, random: Random, is_original: bool) -> list[Argument]:
    chance = 0 if is_original else _CHANCE_TO_LEAVE_OUT.get(intent.source, 0)
    kept, taken = [], set[str]()
    for argument in random.sample(intent.arguments, len(intent.arguments)):
        is_left_out = not argument.required and random.random() < chance
        if taken.isdisjoint(argument.slots) and not is_left_out:
            kept.append(argument)
            taken.update(argument.slots)
    if not is_original and random.random() < 0.15:
        kept.append(random.choice(_spare_arguments()))
    return kept


@cache
def _spare_arguments() -> list[Argument]:
    return list(read_arguments(load_yaml(CORPUS_TOOLS / "spare.yaml")).values())


def _restyled(name: str, random: Random) -> str:
    words = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name)]
    pascal = "".join(word.title() for word in words)
    camel = pascal[:1].lower() + pascal[1:]
    return random.choice(["_".join(words), "-".join(words), pascal, camel, f"api.{camel}"])
