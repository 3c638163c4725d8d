"""The English of drafting: how a value is said, and whether a sentence says one."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import cache
from typing import Any

import snowballstemmer

from voiceprobe.probes.authoring.draft.lexicon import (
    ACTIONS,
    CODES,
    COLOURS,
    NEGATIVES,
    SWITCH_VERBS,
    SYNONYMS,
    words,
)
from voiceprobe.probes.authoring.speak.value_check import stated_values
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.tools import Call

FILLERS = words(
    "a an the s to of in on at for and or it its is are be that this my me i you can could would "
    "will please with as such now then also hey just by from if so what how no wait sorry mean "
    "actually thanks okay tell like"
)
CLOCK = re.compile(r"([01]\d|2[0-3]):([0-5]\d)(?::00)?")
DATE = re.compile(r"(\d{4}-\d\d-\d\d)(?:T(.+))?")
DURATION = re.compile(r"(?:PT)?(\d+)([smh])", re.IGNORECASE)

_WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")
_IDENTIFIER = re.compile(r"\w+_\w+|[a-z]+(?:[A-Z][a-z]+)+|[a-z]+(?:-[a-z]+)+")
_ENTITY = re.compile(r"(light|switch|fan|lock|cover|climate|media_player|sensor|scene)\.(\w+)")
_TIME_UNITS = {"s": "second", "m": "minute", "h": "hour"}
_COLOUR_NAMES = {code: name for name, codes in COLOURS.items() for code in codes}
_OFF = r"off|disabl\w+|deactivat\w+|without"
_NEGATIVE = re.compile(rf"\b({_OFF}|stop|cancel|end|exit|kill|no|not|don.t)\b", re.IGNORECASE)
_PLAINLY_OFF = re.compile(rf"\b({_OFF})\b", re.IGNORECASE)
_PLAINLY_ON = re.compile(r"\b(on|enable|activate|start|with)\b", re.IGNORECASE)
_SHUNNING = re.compile(
    r"\b(avoid\w*|exclud\w+|without|no|not|don.t|skip\w*|except|ignor\w+|off|away|out|hold|free|"
    r"remov\w+|allerg\w+|clear of)\b",
    re.IGNORECASE,
)
_ALLOWING = re.compile(r"\b(allow\w*|includ\w+|fine|okay|(don.t|stop) \w+|with)\b", re.IGNORECASE)


def words_in(text: str) -> list[str]:
    """Of a sentence or an identifier, in lower case."""
    return [word.lower() for word in _WORD.findall(text)]


def spoken_name(identifier: str) -> str:
    """Initials such as HRV keep their capitals."""
    found = _WORD.findall(identifier)
    keeps_initials = not identifier.isupper()
    return " ".join(w if keeps_initials and w.isupper() and w[1:] else w.lower() for w in found)


def stems_in(text: str) -> set[str]:
    return {_stem(word) for word in words_in(text) if word not in FILLERS}


@cache
def _stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))


def is_plural(noun: str) -> bool:
    return bool(re.search(r"[^sui']s$|people$", noun)) and not noun.endswith(
        ("news", "gas", "gps", "sms", "sos")
    )


def singular(noun: str) -> str:
    if not is_plural(noun):
        return noun
    return re.sub(r"(?<=ch|sh|ss)es$|(?<=x)es$|s$", "", re.sub(r"(?<!mov|lor)ies$", "y", noun))


def with_a(noun: str) -> str:
    return f"{'an' if re.match(r'(?i)[aeio]|u(?!ni|s[ebu])|hour|SMS|8', noun) else 'a'} {noun}"


def said(value: Any, today: date | None = None) -> str:
    """A date is said as it would be on `today`."""
    if isinstance(value, Mapping):
        return " and ".join(f"{spoken_name(key)} {said(v, today)}" for key, v in value.items())
    if isinstance(value, list):
        return " and ".join(said(item, today) for item in value)
    if isinstance(value, bool):
        return "on" if value else "off"
    if is_number(value):
        return str(value).replace("-", "minus ")
    return spoken_forms(str(value), today)[0]


def switch_position(value: Any) -> bool | None:
    if isinstance(value, bool):
        return value
    positions = {"on": True, "off": False, "enabled": True, "disabled": False}
    return positions.get(value.lower().removeprefix("turn_")) if isinstance(value, str) else None


def switch_verb(name: str, value: Any) -> str | None:
    """The verb for a boolean such as `muted`, which "turn on" would get backwards."""
    verbs = SWITCH_VERBS.get(re.sub(r"^(is|should) ", "", " ".join(words_in(name))))
    return verbs[not value] if verbs and isinstance(value, bool) else None


def shunning_word(name: str) -> str | None:
    """Such as "avoiding", for an argument that holds what is not wanted."""
    found = words_in(name)
    is_a_number = (found[1:] and found[-1] == "no") or found[:2] == ["no", "of"]
    return None if is_a_number else next((NEGATIVES[w][0] for w in found if w in NEGATIVES), None)


def argument_is_stated(name: str, value: Any, text: str, today: date | None = None) -> bool:
    if verb := switch_verb(name, value):
        is_named = words_in(name)[-1] in words_in(text)
        return _says_verb(verb, text) or (is_named and is_stated(value, text))
    if shunning_word(name) and not is_number(value):
        if isinstance(value, bool):
            return bool((_SHUNNING if value else _ALLOWING).search(text))
        return bool(_SHUNNING.search(text)) and is_stated(value, text, today)
    return is_stated(value, text, today)


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from leaves(item)
    else:
        yield value


def is_stated(value: Any, text: str, today: date | None = None) -> bool:
    return all(_is_stated(leaf, text, today) for leaf in leaves(value))


def _is_stated(value: Any, text: str, today: date | None) -> bool:
    if (position := switch_position(value)) is not None:
        if position:
            return bool(_PLAINLY_ON.search(text) or not _PLAINLY_OFF.search(text))
        return bool(_NEGATIVE.search(text))
    if isinstance(value, str) and (verb := ACTIONS.get(value.lower())):
        return _says_verb(verb, text) or value.lower() in words_in(text)
    return says([*spoken_forms(value, today), value] if isinstance(value, str) else [value], text)


def _says_verb(verb: str, text: str) -> bool:
    found = set(words_in(text))
    is_reworded = any(set(each.split()) <= found for each in SYNONYMS.get(verb, ()))
    return is_reworded or stems_in(verb) <= stems_in(text)


def says(forms: list[Any], text: str, language: str = "en") -> bool:
    """Whether the text has any of them, however it spells its numbers."""
    return bool(stated_values(Expectation.of_calls([Call("", {"": forms})]), text, language))


def spoken_forms(text: str, today: date | None = None) -> list[str]:
    """The usual one first."""
    if colour := _COLOUR_NAMES.get(text):
        return [colour]
    if text in CODES:
        return list(CODES[text])
    if time := CLOCK.fullmatch(text):
        hour = int(time[1])
        clock = f"{hour % 12 or 12}:{time[2]}".removesuffix(":00")
        halves = ("AM", "in the morning") if hour < 12 else ("PM", "in the evening", "tonight")
        return [*(f"{clock} {half}" for half in halves), f"{time[1]}:{time[2]}"]
    if found := DATE.fullmatch(text):
        with suppress(ValueError):
            days = _days(date.fromisoformat(found[1]), today)
            times = spoken_forms(found[2]) if found[2] else ()
            return [f"{day} at {time}" for day in days for time in times] or days
    if length := DURATION.fullmatch(text):
        one = f"{length[1]} {_TIME_UNITS[length[2].lower()]}"
        return [one] if length[1] == "1" else [f"{one}s", one]
    if entity := _ENTITY.fullmatch(text):
        name = spoken_name(entity[2])
        is_named = entity[1] in ("light", "fan", "switch") and entity[1] not in name
        return [f"{name} {entity[1]}" if is_named else name]
    return [spoken_name(text) if _IDENTIFIER.fullmatch(text) else text]


def _days(day: date, today: date | None) -> list[str]:
    ending = "th" if 3 < day.day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    month, nth = f"{day:%B}", f"{day.day}{ending}"
    dates = [f"{month} {nth}", f"{month} {day.day}", f"{day.day} {month}", f"{nth} of {month}"]
    if today is None or abs(ahead := (day - today).days) > 90:
        return [f"{each}, {day.year}" for each in dates]
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"} | dict.fromkeys(range(2, 7), f"{day:%A}")
    return [near[ahead], *dates] if ahead in near else dates
