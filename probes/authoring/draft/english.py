"""The English of drafting: values that people really say, and whether a sentence says one."""

import calendar
import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import snowballstemmer

from voiceprobe.probes.authoring.speak.value_check import stated_values
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.tools import Call

_WORD = re.compile(r"[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")


def _listed(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(","))


VERBS = _listed(
    "set, get, turn, start, stop, open, close, add, remove, delete, cancel, pause, unpause, "
    "resume, play, send, make, find, search, run, schedule, book, create, update, change, adjust, "
    "install, launch, activate, enable, disable, show, view, check, read, request, reset, restart, "
    "reboot, lock, unlock, call, control, switch, toggle, order, skip, navigate, increase, "
    "decrease, mute, arm, honk, vent, calibrate, ramp, cast, broadcast, stream, list, fetch, put"
)
FILLERS = frozenset(
    _listed(
        "a, an, the, s, to, of, in, on, at, for, and, or, it, its, is, are, be, that, this, my, "
        "me, i, you, can, could, would, will, please, with, as, such, now, then, also, hey, just, "
        "by, from, if, so, what, how, no, wait, sorry, mean, actually, thanks, okay, tell, like"
    )
)
COLOURS = {
    "red": ("#FF0000", "0,100,100"),
    "blue": ("#0000FF", "240,100,100"),
    "yellow": ("#FFFF00", "60,100,100"),
    "cyan": ("#00FFFF", "180,100,100"),
    "white": ("#FFFFFF", "0,0,100"),
}
"""Only those whose codes nobody disputes, in hex and as hue, saturation and brightness."""

ACTIONS = {
    "open": "open",
    "close": "close",
    "closed": "close",
    "tilted": "tilt",
    "lock": "lock",
    "locked": "lock",
    "unlock": "unlock",
    "unlocked": "unlock",
    "folded": "fold",
    "unfolded": "unfold",
    "play": "play",
    "pause": "pause",
    "resume": "resume",
    "start": "start",
    "stop": "stop",
    "on": "turn on",
    "off": "turn off",
}
"""Choices that are said as the sentence's verb."""

SWITCH_VERBS = {
    "mute|muted": ("mute", "unmute"),
    "lock|locked": ("lock", "unlock"),
    "unlock|unlocked": ("unlock", "lock"),
    "open|opened": ("open", "close"),
    "close|closed": ("close", "open"),
    "pause|paused": ("pause", "resume"),
    "hide|hidden": ("hide", "show"),
    "disable|disabled|off|inactive": ("disable", "enable"),
}
"""For true and for false, by the name of a boolean whose true does not mean on."""

SAMPLES = {
    "email": _listed("maria@example.com, tom@example.org"),
    "message|body|note|announcement": _listed(
        "dinner is ready, I am running late, we leave in a moment, the parcel has arrived"
    ),
    "contact|recipient|person|caller|guest": _listed("Maria, Daniel, Priya, Grandma, Tom Becker"),
    "city|town": _listed("Lisbon, Denver, Hamburg, Osaka"),
    "country": _listed("Portugal, Canada, Japan"),
    "destination|address|place|location|origin": _listed(
        "Union Station, Riverside Park, 12 Mill Road, City Hospital"
    ),
    "area|room": _listed("kitchen, bedroom, living room, office, hallway"),
    "floor": _listed("ground floor, top floor"),
    "color|colour": tuple(COLOURS),
    "artist|band|singer": _listed("Nina Simone, Coldplay, Miles Davis"),
    "song|track|album": _listed("Yellow Submarine, Purple Rain, Blue Train"),
    "genre|playlist|music|play|station": _listed("jazz, classic rock, Nina Simone, Coldplay"),
    "movie|film|video|content|show": _listed("Casablanca, Toy Story, Planet Earth"),
    "app": _listed("Spotify, Strava, Calculator"),
    "item|product|ingredient|food|dish": _listed("bread, apples, pasta, batteries, rice"),
    "list": _listed("shopping, groceries, weekend"),
    "timer|alarm|label|tag": _listed("pasta, laundry, tea, workout"),
    "day|weekday|date": _listed("Monday, Wednesday, Friday"),
    "language": _listed("Spanish, German, French"),
    "problem|issue|reason|fault": _listed("a flat tyre, a dead battery, a strange noise"),
    "title|subject|event|task|reminder": _listed("dentist, team lunch, pay the rent"),
    "query|topic|keyword|search": _listed("electric cars, pizza, hiking trails"),
    "weather": _listed("Lisbon, Denver, Hamburg"),
}
"""Free text, by a word that says what the argument holds."""

DEVICES = {
    "light|lamp": _listed("desk lamp, ceiling light, reading lamp"),
    "media|player|speaker": _listed("TV, stereo, soundbar"),
    "thermostat|temperature": _listed("thermostat, radiator"),
    "device|entity": _listed("ceiling fan, desk lamp, air purifier, heater"),
}
"""Names of devices, by a word that says which kind a tool works on."""

RANGES = {
    "hours|hour|days|nights": (2, 5),
    "minutes|seconds": (5, 45),
    "percent|percentage|brightness|volume": (10, 90),
    "fahrenheit": (62, 76),
    "kelvin": (2700, 6500),
    "temperature|celsius": (17, 25),
    "pin": (1000, 9999),
    "year": (2015, 2030),
}
"""Where a number usually lies, if its schema allows that."""

UNITS = {
    "percent": "percent",
    "percentage": "percent",
    "kelvin": "kelvin",
    "degrees": "degrees",
    "celsius": "degrees",
    "fahrenheit": "degrees",
    "amperes": "amps",
    "km": "kilometres an hour",
    "mph": "miles an hour",
    "hours": "hours",
    "minutes": "minutes",
    "seconds": "seconds",
}

_TIME = re.compile(r"([01]\d|2[0-3]):([0-5]\d)(?::00)?")
_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)(?:T(.+))?")
_DURATION = re.compile(r"(?:PT)?(\d+)([smh])", re.IGNORECASE)
_IDENTIFIER = re.compile(r"\w+_\w+|[a-z]+(?:[A-Z][a-z]+)+")
_TIME_UNITS = {"s": "second", "m": "minute", "h": "hour"}
_COLOUR_NAMES = {code: name for name, codes in COLOURS.items() for code in codes}
_OFF = r"off|disabl\w+|deactivat\w+|without"
_NEGATIVE = re.compile(rf"\b({_OFF}|stop|cancel|end|exit|kill|no|not|don.t)\b", re.IGNORECASE)
_PLAINLY_OFF = re.compile(rf"\b({_OFF})\b", re.IGNORECASE)
_PLAINLY_ON = re.compile(r"\b(on|enable|activate|start|with)\b", re.IGNORECASE)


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


def said(value: Any) -> str:
    if isinstance(value, Mapping):
        return " and ".join(f"{spoken_name(key)} {said(item)}" for key, item in value.items())
    if isinstance(value, list):
        return " and ".join(map(said, value))
    if isinstance(value, bool):
        return "on" if value else "off"
    if is_number(value):
        return str(value).replace("-", "minus ")
    return _forms(str(value))[0]


def _switch_position(value: Any) -> bool | None:
    if isinstance(value, bool):
        return value
    return {"on": True, "off": False}.get(value.lower()) if isinstance(value, str) else None


def switch_verb(name: str, value: Any) -> str | None:
    """The verb for a boolean such as `muted`, which "turn on" would get backwards."""
    word = " ".join(words_in(name)).removeprefix("is ")
    verbs = next((pair for names, pair in SWITCH_VERBS.items() if word in names.split("|")), None)
    return verbs[not value] if verbs and isinstance(value, bool) else None


def argument_is_stated(name: str, value: Any, text: str) -> bool:
    if (verb := switch_verb(name, value)) is None:
        return is_stated(value, text)
    words = set(words_in(text))
    return verb in words or (words_in(name)[-1] in words and is_stated(value, text))


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from leaves(item)
    else:
        yield value


def is_stated(value: Any, text: str) -> bool:
    return all(_is_stated(leaf, text) for leaf in leaves(value))


def _is_stated(value: Any, text: str) -> bool:
    if (position := _switch_position(value)) is not None:
        if position:
            return bool(_PLAINLY_ON.search(text) or not _PLAINLY_OFF.search(text))
        return bool(_NEGATIVE.search(text))
    if isinstance(value, str) and (verb := ACTIONS.get(value.lower())):
        return stems_in(verb) <= stems_in(text)
    forms = _forms(value) if isinstance(value, str) else [value]
    return bool(stated_values(Expectation.of_calls([Call("", {"": forms})]), text, "en"))


def _forms(text: str) -> list[str]:
    """The usual one first."""
    if colour := _COLOUR_NAMES.get(text):
        return [colour]
    if time := _TIME.fullmatch(text):
        hour = int(time[1])
        clock = f"{hour % 12 or 12}:{time[2]}".removesuffix(":00")
        halves = ("AM", "in the morning") if hour < 12 else ("PM", "in the evening", "tonight")
        return [*(f"{clock} {half}" for half in halves), f"{time[1]}:{time[2]}"]
    if date := _DATE.fullmatch(text):
        month, day = calendar.month_name[int(date[2])], int(date[3])
        at = f" at {_forms(date[4])[0]}" if date[4] else ""
        days = (f"{month} {day}", f"{month} {day}th", f"{month} {day}st", f"{day} {month}")
        return [f"{each}, {date[1]}{at}" for each in days]
    if length := _DURATION.fullmatch(text):
        one = f"{length[1]} {_TIME_UNITS[length[2].lower()]}"
        return [one] if length[1] == "1" else [f"{one}s", one]
    return [spoken_name(text) if _IDENTIFIER.fullmatch(text) else text]
