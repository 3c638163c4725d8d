"""A call while it is being worded: its verb, its noun, and the arguments that are still unsaid."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any

from voiceprobe.probes.authoring.draft.actions import Action
from voiceprobe.probes.authoring.draft.english import (
    CLOCK,
    DATE,
    is_plural,
    said,
    shunning_word,
    singular,
    spoken_name,
    stems_in,
    words_in,
)
from voiceprobe.probes.authoring.draft.lexicon import (
    ACTIONS,
    MAKING,
    MONEY,
    SAMPLES,
    SYNONYMS,
    TIME_UNITS,
    UNITS,
    words,
)
from voiceprobe.probes.authoring.draft.values import is_id, topic
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.tools import Schema

NAMING = words("name title label query q term keyword keywords search text id ids number")
COUNTS = words("quantity qty count number num")
APPOINTED = words("alarm timer reminder countdown notice alert")
"""To set one is to make one."""

_SHARES = words("brightness position limit dim intensity charge")
_SUMS = words("amount price budget limit tip threshold")
_PROPER = re.compile(r"^[A-Z]{1,4} ?\d*$|(ish|ese|man|nch|ian)$")
_WEEKDAY = re.compile(r"\b(mon|tues|wednes|thurs|fri|satur|sun)day")
_STARTED_AFRESH = re.compile(
    "timer|workout|call|session|run|game|test|meeting|countdown|scan|trip|cycle|exercise|activity|"
    "meditation|walk|ride|return"
)
_FETCHED_AFRESH = words("joke ride quote fact taxi recipe")


def first(*rules: tuple[object, str]) -> str:
    """The words of the first rule whose condition holds, or nothing."""
    return next((text for holds, text in rules if holds), "")


@dataclass
class Argument:
    name: str
    schema: Schema
    value: Any
    text: str
    topic: str = ""

    def __post_init__(self) -> None:
        self.words = words_in(self.name) or [self.name]
        self.last = self.words[-1]
        self.label = " ".join(word for word in spoken_name(self.name).split() if word != "is")
        self.shunning = shunning_word(self.name)
        self.is_flag, self.is_number = isinstance(self.value, bool), is_number(self.value)
        self.is_choice = "enum" in self.schema.get("items", self.schema)
        one = str(self.value[0] if isinstance(self.value, list) and self.value else self.value)
        self.is_moment = bool(CLOCK.fullmatch(one) or DATE.fullmatch(one))
        amount, _, unit = self.text.partition(" ")
        self.is_length = amount[:1].isdigit() and f"{singular(unit)}s" in TIME_UNITS
        is_device = self.topic and re.fullmatch(r"[a-z ]{3,} \d", self.text)
        is_numbered = is_id(self.name) and re.search(r"\d", one)
        self.is_code = bool(is_numbered and not is_device and self.topic != "phone")
        is_figure = self.is_flag or self.is_number or self.is_moment or self.is_length
        self.is_text = not (is_figure or self.is_code or self.shunning)

    @property
    def has_unit(self) -> bool:
        return self.text != said(self.value)

    @property
    def coded(self) -> str:
        """Such as "order 4821"."""
        entity = " ".join(word for word in self.words[:-1] if word not in ("from", "to", "source"))
        if entity in ("tracking", "confirmation", "reference"):
            entity += " number"
        return f"{entity or {'sku': 'SKU', 'id': 'ID'}.get(self.last, 'number')} {self.text}"

    def is_called(self, names: str) -> bool:
        """Whether its name has any of these words."""
        return not words(names).isdisjoint(self.words)

    def holds(self, topics: str) -> bool:
        """Whether its values are of the sort that one of these words of `SAMPLES` has."""
        return any(SAMPLES.get(self.topic) == SAMPLES[each] for each in topics.split())


@dataclass
class Wording:
    action: Action
    about: str
    """The tool's name and description."""
    left: list[Argument]
    random: Random | None
    verb: str
    noun: str
    thing: str = ""
    """The object with its article, once an argument has said which one it is."""
    phrases: list[str] = field(default_factory=list)
    is_stiff: bool = False
    """Whether it had to fall back on words that fit any schema, and that few people say."""

    @property
    def head(self) -> str:
        return singular(self.noun.rpartition(" ")[2])

    @property
    def is_new(self) -> bool:
        """Whether the object is made by the call: "a timer", and not "the timer"."""
        if self.verb in ("start", "begin"):
            return bool(_STARTED_AFRESH.search(self.noun))
        made = {"get": _FETCHED_AFRESH, "set": APPOINTED, "open": words("account ticket claim")}
        return self.verb in (*MAKING, "set up") or self.head in made.get(self.verb, ())

    def does(self, verbs: str) -> bool:
        return self.verb in verbs.split()

    def acts_on(self, heads: str) -> bool:
        return self.head in heads.split()

    def take(self, fits: Callable[[Argument], object]) -> Argument | None:
        if found := next(filter(fits, self.left), None):
            self.left.remove(found)
        return found

    def take_holding(self, topics: str) -> Argument | None:
        return self.take(lambda each: each.is_text and each.holds(topics))

    def pick(self, *options: str) -> str:
        return self.random.choice(options) if self.random else options[0]

    def reworded(self, verb: str) -> str:
        return self.pick(*SYNONYMS.get(verb, (verb,)))

    def is_named_by(self, argument: Argument) -> bool:
        """Whether the argument holds the noun's own value, as `speed` does in set_fan_speed."""
        own = stems_in(" ".join(set(argument.words) - NAMING - {"new", "target"}))
        is_part = own and argument.is_number and own <= stems_in(self.noun)
        return bool(is_part or own & stems_in(self.head))


def read_arguments(
    values: Mapping[str, Any], schemas: Mapping[str, Schema], about: str, today: date | None
) -> Iterator[Argument]:
    """The members of an object count as arguments of their own."""
    for name, value in values.items():
        schema = schemas.get(name, {})
        items = value if isinstance(value, list) else [value]
        if isinstance(value, Mapping) and "street" not in value:
            yield from read_arguments(value, schema.get("properties", {}), about, today)
            continue
        if items and all(isinstance(item, Mapping) for item in items):
            text = " and ".join(_record(item, today) for item in items)
        elif is_number(value):
            unit = "" if is_id(name) else _unit(name, schema, set(words_in(about)))
            text = f"{said(value)} {singular(unit) if value == 1 else unit}".strip()
        else:
            text = said(value, today)
            is_word = text.lower() in (*ACTIONS, "low", "high", "auto", "all", "eco")
            if "enum" in schema.get("items", schema) and (is_word or not _PROPER.search(text)):
                spaced = re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})(?!App|Tube|Pal|Play)", " ", text)
                text = _WEEKDAY.sub(lambda day: day[0].title(), spaced.lower())
        yield Argument(name, schema, value, text, topic(name, schema, about))


def _record(members: Mapping[str, Any], today: date | None) -> str:
    """Such as "2 apples", or an address."""
    if "street" in members:
        return ", ".join(map(said, members.values()))
    count = next((members[key] for key in members if key in COUNTS), None)
    text = " ".join(
        said(value, today)
        if isinstance(value, str) and not is_id(key)
        else f"{spoken_name(key).removesuffix(' id')} {said(value, today)}"
        for key, value in members.items()
        if key not in COUNTS
    )
    return text if count is None else counted(count, text)


def counted(count: object, things: str) -> str:
    return f"{count} {things}" if is_plural(things) else f"{count} of {things}"


def _unit(name: str, schema: Schema, about: set[str]) -> str:
    description = str(schema.get("description", "")).replace("%", " percent ")
    named = words_in(re.sub(r"(?i)(?<=_)min$", "minutes", re.sub("_s$", "_seconds", name)))[::-1]
    clues = [*named, *words_in(description.replace("km/h", "kph"))]
    is_heat = {"temp", "temperature"} & {*named, *(about if named == ["value"] else ())}
    stated = next((UNITS[w] for w in clues if w in UNITS and not w.startswith("temp")), "")
    return stated or first(
        (is_heat, "degrees"),
        ("duration" in named, "minutes"),
        (
            "humidity" in named or (schema.get("maximum") == 100 and _SHARES & {*named, *about}),
            "percent",
        ),
        (_SUMS & set(named) and MONEY & {*named, *about} and named != ["limit"], "dollars"),
    )
