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
    leaves,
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
    NOUN_LIKE_VERBS,
    PROPERTIES,
    SAMPLES,
    SYNONYMS,
    TIME_UNITS,
    UNITS,
    VERBS,
    words,
)
from voiceprobe.probes.authoring.draft.values import is_id, is_sure_text, topic
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.tools import Schema

NAMING = words("name title label query q term keyword keywords search text id ids number")
COUNTS = words("quantity qty count number num")
APPOINTED = words("alarm timer reminder countdown notice alert")
"""To set one is to make one."""

_IN_FULL = {"temp": "temperature", "max": "maximum", "pct": "percent", "mins": "minutes"}
_NUMBERED = words(
    "order ticket invoice booking reservation room table claim case flight tracking confirmation "
    "gate locker bay zone route bus train line prescription job unit machine spot seat"
)
"""Things that people know by a number."""
_ODD_CHOICE = re.compile(r"[/+:_]|\b([b-df-hj-np-tv-xz]{2,4}|[b-z]|none|custom|other|toggle)\b")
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
    is_sure: bool = True
    """Whether its value is one that a person would say."""

    def __post_init__(self) -> None:
        self.words = words_in(self.name) or [self.name]
        self.last = self.words[-1]
        named = spoken_name(re.sub(r"(?<=[a-z]{3})(_[cfsm]|[CF])$", "", self.name))
        self.label = " ".join(_IN_FULL.get(word, word) for word in named.split() if word != "is")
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

    @property
    def subject(self) -> str:
        """Its name with no unit: "rest" for rest_seconds."""
        return " ".join(w for w in self.label.split() if w not in UNITS or w == "temperature")

    @property
    def is_plain(self) -> bool:
        """Whether its name reads as a noun: whole words, which its description has too."""
        found, told = self.subject.split(), stems_in(str(self.schema.get("description", "")))
        unknown = stems_in(" ".join(set(found) - PROPERTIES)) - told
        is_code = self.is_called("type action option value id num count index")
        is_code = is_code or self.subject in VERBS - NOUN_LIKE_VERBS - PROPERTIES
        return 0 < len(found) < 3 and not (unknown or is_code or is_plural(self.subject))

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
    """Whether any of its words are a guess, which may read oddly."""
    is_unfamiliar: bool = False
    """Whether only the description vouches for its verb and object going together."""

    @property
    def head(self) -> str:
        return singular(self.noun.rpartition(" ")[2])

    @property
    def is_new(self) -> bool:
        """Whether the object is made by the call: "a timer", and not "the timer"."""
        if self.verb in ("start", "begin"):
            return bool(_STARTED_AFRESH.search(self.noun))
        made = {"get": _FETCHED_AFRESH, "set": APPOINTED, "open": words("account ticket claim")}
        is_told = self.verb == "set" and self.action.article == "a" and self.head == "call"
        return is_told or self.verb in (*MAKING, "set up") or self.head in made.get(self.verb, ())

    def guess(self, text: str) -> str:
        self.is_stiff = True
        return text

    def adds_nothing(self, argument: Argument, plain: str) -> bool:
        """Whether its name has only these words and the tool's, so its role needs no saying."""
        own = stems_in(argument.subject) - stems_in(plain)
        return own <= stems_in(f"{self.verb} {self.action.verb} {self.action.noun}")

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
        if isinstance(value, Mapping) and "street" not in value:
            yield from read_arguments(value, schema.get("properties", {}), about, today)
            continue
        if isinstance(value, Mapping):
            text = ", ".join(map(said, value.values()))
        elif is_number(value):
            unit = "" if is_id(name) else _unit(name, schema, set(words_in(about)))
            text = f"{said(value)} {singular(unit) if value == 1 else unit}".strip()
        else:
            text = said(value, today)
            is_word = text.lower() in (*ACTIONS, "low", "high", "auto", "all", "eco")
            if "enum" in schema.get("items", schema) and (is_word or not _PROPER.search(text)):
                spaced = re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})(?!App|Tube|Pal|Play)", " ", text)
                text = _WEEKDAY.sub(lambda day: day[0].title(), spaced.lower())
        found = Argument(name, schema, value, text, topic(name, schema, about))
        if found.is_code:
            found.is_sure = bool(_NUMBERED & set(found.words))
        elif found.is_choice:
            found.is_sure = not _ODD_CHOICE.search(text)
        elif found.is_text:
            own = {**schema, **schema.get("items", {})}
            texts = (leaf for leaf in leaves(value) if isinstance(leaf, str))
            found.is_sure = "properties" not in own and all(
                is_sure_text(name, own, about, each) for each in texts
            )
        yield found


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
