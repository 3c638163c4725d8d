"""Values that a schema allows and that people say."""

import math
import re
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from random import Random
from typing import Any

from rstr.xeger import Xeger

from voiceprobe.probes.authoring.draft.english import singular, words_in
from voiceprobe.probes.authoring.draft.lexicon import (
    COLOURS,
    FITTING,
    GETTING,
    MADE_UP_NAMES,
    MONEY,
    NUMBERED,
    RANGES,
    SAMPLES,
    TARGETS,
    UNITS,
    UNSAYABLE,
    VERBS,
    words,
)
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schema_checks import SlowPatternError, fits_pattern, shortest_match
from voiceprobe.tools_registry.tools import Schema

_SUCH_AS = re.compile(
    r"(?:such as|e\.g\.?,?|for example[,:]?|\blike|one of:?|examples?:) "
    r"([^;()]+?)(?:\.\s|\.?$|[;()])",
    re.IGNORECASE,
)
_DESCRIBED_RANGE = re.compile(r"(-?\d+(?:\.\d+)?)(?: to | and | ?[-\u2013] ?)(-?\d+(?:\.\d+)?)")
_CLOCK_TIMES = ("09:30", "10:00", "11:15", "14:30", "16:00", "18:30", "19:00")
_WAKING_TIMES = ("06:00", "06:30", "07:00", "07:15", "08:45")
_MEAL_TIMES = ("12:30", "18:30", "19:00", "20:15")
_DURATIONS = ("5m", "10m", "20m", "45s", "2h")
_FORMATS = {
    "duration": ("PT5M", "PT20M", "PT2H"),
    "email": SAMPLES["email"],
    "color": tuple(codes[0] for codes in COLOURS.values()),
    "uri": tuple(f"https://{site}" for site in SAMPLES["url"]),
}
_CODES = (_DURATIONS, *_FORMATS.values(), tuple(codes[1] for codes in COLOURS.values()))
_SCALES = ("fahrenheit", "kelvin", "oven", "preheat")
_VAGUE = words("name title text query q value search term keyword string input target description")
_ENDS = words("to from origin destination source target location departure arrival where near")
PAST = words(
    "history transactions statement past log logged sleep slept steps spending spent usage summary "
    "since recorded stats calories activity orders"
)
_AHEAD = re.compile("(?i)forecast|weather|calendar|event|schedul|appoint|avail|time|menu|fli")
_SETTINGS = (
    (words("uv flight train weather forecast hotel air"), "city"),
    (words("translate translation"), "language"),
    (words("currency exchange"), "currency"),
    (words("light lights thermostat vacuum blinds heating playback speaker"), "room"),
    (words("accounts funds"), "account"),
    (words("message sms text email mail call money pay payment"), "contact"),
    (words("transfer"), "account"),
)
"""What "to", "from" and "location" hold, by a word of the tool's."""
_BY_SETTING = (
    ("number", "call dial phone", "phone"),
    ("base, quote", "exchange currency fx", "currency"),
    ("note, description, message", "pay payment transfer money", "memo"),
    ("last 4, last four, last 4 digit, last four digit, card last 4, card last four", "", "pin"),
    ("payee, payee name", "bill", "biller"),
    ("issue, problem", "car roadside vehicle breakdown", "problem"),
    ("summary, subject, title, description", "ticket issue", "complaint"),
    ("issue, problem", "", "complaint"),
    ("place type, poi type", "", "poi"),
    ("type, category, query, q, keyword", "place nearby poi map", "poi"),
    ("query, q, keyword", "email mail inbox message note", "mail"),
    ("title", "email mail note memo", "subject"),
    ("body, text, content, message", "email mail", "message"),
    ("extra", "pizza burger food", "topping"),
    ("category", "transaction spending expense budget product", "spending"),
    ("reason", "service repair roadside mechanic", "problem"),
    ("item, item name", "food meal restaurant menu", "dish"),
    ("code", "coupon promo discount voucher", "coupon"),
)
"""Names of arguments, words of the tool's, and what such an argument then holds."""
_DEVICES = words("light lamp speaker player thermostat appliance door lock bluetooth camera")
_ALSO_DEVICES = {"climate": "thermostat", "media": "player", "volume": "speaker"}
_CODED = words("language lang currency country email promo coupon discount zip postal")
_USUAL_RANGE = (2, 9)
_MAX_STEPS = 30
_MAX_CODE_LENGTH = 16
_CODE_TRIES = 200
_MAX_ITEMS = 20
_LONG_REPEAT = re.compile(r"\{\d{3,}")


class UnfillableError(Exception):
    """No value is known that is both allowed and natural."""


def draw_value(
    name: str, schema: Schema, about: str, random: Random, today: date | None = None
) -> Any:
    """`schema` is flattened. `about` is the tool's name and description. Dates lie near `today`."""
    today = today or date.today()
    if choices := schema.get("enum"):
        # The default would be right for a system that never heard it.
        shunned = (
            schema.get("default"),
            "default",
            "other",
            "none",
            "unknown",
            "custom",
            "toggle",
            "any",
            "",
        )
        others = [c for c in choices if c not in shunned and str(c).lower() not in shunned]
        return random.choice(others if others[1:] or (choices[2:] and others) else choices)
    if branches := schema.get("anyOf"):
        shared = {key: item for key, item in schema.items() if key not in ("anyOf", "properties")}
        return draw_value(name, shared | random.choice(branches), about, random, today)
    kind = schema.get("type", "object" if "properties" in schema else "string")
    if kind == "boolean":
        return random.random() < 0.5
    if kind in ("integer", "number"):
        try:
            return _number(name, schema, about, random)
        except (OverflowError, ValueError):
            raise UnfillableError(f"{name} is too large or too small to say") from None
    if kind == "array":
        return _list(name, schema, about, random, today)
    if kind == "object":
        members = schema.get("properties", {})
        if not (names := schema.get("required") or list(members)[:2]):
            raise UnfillableError(f"{name} is an object with no listed members")
        about = f"{name} {about}"
        return {key: draw_value(key, members.get(key, {}), about, random, today) for key in names}
    for texts in _texts(name, schema, about, random, today):
        if fitting := [text for text in texts if _fits(text, schema)]:
            return random.choice([t for t in fitting if t != schema.get("default")] or fitting)
    raise UnfillableError(f"no natural value is known for {name}")


def _list(name: str, schema: Schema, about: str, random: Random, today: date) -> list[Any]:
    if items_in_order := schema.get("prefixItems"):
        return [draw_value(name, item, about, random, today) for item in items_in_order]
    if schema.get("minItems", 1) > _MAX_ITEMS:
        raise UnfillableError(f"{name} needs too many items to say")
    items = {"description": schema.get("description", ""), **schema.get("items", {})}
    count = min(max(random.randint(1, 2), schema.get("minItems", 1)), schema.get("maxItems", 99))
    drawn = [draw_value(name, items, about, random, today) for _ in range(count * 8)]
    distinct = list({repr(item): item for item in drawn}.values())
    return (distinct if len(distinct) >= schema.get("minItems", 1) else drawn)[:count]


def _number(name: str, schema: Schema, about: str, random: Random) -> int | float:
    description = str(schema.get("description", ""))
    if {"pin", "code", "passcode"} & set(words_in(name)) and schema.get("maximum", 9999) >= 9999:
        return int(random.choice(SAMPLES["pin"]))
    low = max(_bounds(schema, "minimum", "exclusiveMinimum"), default=-math.inf)
    high = min(_bounds(schema, "maximum", "exclusiveMaximum"), default=math.inf)
    if math.isinf(low) and math.isinf(high) and (stated := _DESCRIBED_RANGE.search(description)):
        low, high = sorted(map(float, stated.groups()))
    is_bounded = math.isfinite(high - low)
    usual = _usual_range(name, description, about)
    if (
        usual
        and min(high, usual[1]) - max(low, usual[0]) > min(high - low, usual[1] - usual[0]) / 2.5
    ):
        low, high = max(low, usual[0]), min(high, usual[1])
    elif is_bounded and 0 <= low < high / 20 and high > 12 and high != 100:
        high /= 4  # A wide range's top is a limit, which nobody asks for.
    elif not is_bounded:
        span = _USUAL_RANGE[1] - _USUAL_RANGE[0]
        low = low if low > _USUAL_RANGE[0] else max(low, min(_USUAL_RANGE[0], high - span))
        high = min(high, low + span)
    is_timed = high - low >= 15 and re.search("(?i)min|sec|duration", name)
    width = max(high - low, _MAX_STEPS + 1) if is_timed else high - low  # Nobody waits 23 minutes.
    step = Decimal(str(schema.get("multipleOf") or _round_step(width, schema)))
    first = math.ceil(Decimal(str(low)) / step)
    last = max(first, math.floor(Decimal(str(high)) / step))
    drawn = [float(step * random.randint(first, last)) for _ in range(8)]
    shunned = (*_bounds(schema, "exclusiveMinimum", "exclusiveMaximum", "default"), 0, 1)
    number = next((each for each in drawn if each not in shunned), max(drawn))
    return int(number) if number.is_integer() else number


def _usual_range(name: str, description: str, about: str) -> tuple[float, float] | None:
    """A unit says more than the argument's name, and that more than the tool's."""
    named, described = words_in(name)[::-1], words_in(description)
    of_the_tool = words_in(about.partition(" ")[0])[::-1]
    if {"temperature", "temp", "degrees"} & set(named):
        named = [w for w in (*named, *described, *of_the_tool) if w in _SCALES] + named
    units = [word for word in named + described if word in UNITS and word != "temperature"]
    vague = of_the_tool * (set(named) <= words("value level target goal limit threshold"))
    if "steps" in named and not re.search("(?i)step|goal|walk", about.partition(" ")[0]):
        return None
    if {"percent", "percentage"} & set(named) and "tip" in (*named, *of_the_tool):
        return RANGES["tip"]
    if {"seconds", "sec", "secs"} & set(named) and "timer" in about.lower():
        return (30, 90)
    if "amount" in named and MONEY & set(words_in(about)):
        return RANGES["price"]
    first = [word for word in named if word in _SCALES]
    return next((RANGES[w] for w in first + units + named + described + vague if w in RANGES), None)


def _round_step(span: float, schema: Schema) -> float:
    if 0 < span <= 2 and schema.get("type") == "number":
        return float(10 ** math.floor(math.log10(span / 2)))
    steps = (factor * 10**power for power in range(309) for factor in (1, 5))
    return float(next(step for step in steps if span / step <= _MAX_STEPS))


def _bounds(schema: Schema, *keywords: str) -> list[float]:
    return [schema[keyword] for keyword in keywords if is_number(schema.get(keyword))]


def is_id(name: str) -> bool:
    last = "".join(words_in(name)[-1:])
    return last in ("id", "ids", "number", "no", "num", "ref", "sku", "uuid", "index", "identifier")


def _texts(
    name: str, schema: Schema, about: str, random: Random, today: date
) -> Iterator[tuple[str, ...]]:
    """Groups of candidates, the most natural first."""
    yield from _moments(name, schema, about, today)
    yield _FORMATS.get(schema.get("format", ""), ())
    given = schema.get("examples")
    yield tuple(v for v in given if isinstance(v, str)) if isinstance(given, list) else ()
    yield _described(str(schema.get("description", "")))
    if "pattern" in schema:
        yield from _CODES
    if UNSAYABLE & set(words_in(name)):
        return
    if "duration" in words_in(name) or (name in ("extra", "length") and "timer" in about):
        yield ("10 minutes", "20 minutes", "2 hours")
    yield SAMPLES.get(topic(name, schema, about), ())
    if "pattern" in schema:
        yield _codes(schema["pattern"], random)
    if isinstance(schema.get("default"), str):
        yield (schema["default"],)
    yield NUMBERED if is_id(name) else MADE_UP_NAMES


def _described(description: str) -> tuple[str, ...]:
    """The values that a description quotes or lists."""
    if quoted := re.findall(r"(?<!\w)['\"`]([^'\"`]{1,40})['\"`](?!\w)", description):
        return tuple(quoted)
    # "such as a title or an app" names kinds of value, and not values.
    if (hint := _SUCH_AS.search(description)) and not re.match(r"(an?|the) ", hint[1]):
        items = re.split(r",? or |, (?![A-Z]{2}\b)", hint[1])
    elif re.fullmatch(r"[a-z_]+((, | ?[|/] ?)[a-z_]+)+(,? or [a-z_]+)?|on or off", description):
        items = re.split(r",? or |, | ?[|/] ?", description)
    else:
        return ()
    return tuple(item.strip() for item in items if item.strip() not in ("etc", "..", "..."))


def _moments(name: str, schema: Schema, about: str, today: date) -> Iterator[tuple[str, ...]]:
    """Times and dates, in the form that the schema asks for."""
    named, subject = set(words_in(name)), set(words_in(about))
    form, description = schema.get("format"), str(schema.get("description", "")).lower()
    clock: tuple[str, ...] = _WAKING_TIMES if subject & {"alarm", "wake"} else _CLOCK_TIMES
    clock = _MEAL_TIMES if subject & {"table", "restaurant"} else clock
    clock = ("21:45", "22:30", "23:00") if subject & {"bedtime", "sleep"} else clock
    clock = ("12:00", "13:00", "13:30", "14:00") if {"late", "lunch"} & subject else clock
    is_record = GETTING & set(words_in(about.partition(" ")[0])) and not _AHEAD.search(about)
    sign = -1 if is_record or PAST & (subject | named) else 1
    days = tuple(str(today + timedelta(sign * ahead)) for ahead in (1, 2, 3, 4, 5, 8, 12))
    instants = tuple(f"{day}T{time}:00" for day in days for time in clock)
    is_iso = bool(re.search(r"\biso\b|8601|date ?(and )?time|ddt", description))
    is_day = named & {"date", "dates", "deadline", "due", "since", "checkin", "checkout"}
    is_time = named & words("time when at until") and not named & words("zone range period frame")
    if form == "date-time" or (not form and named & {"datetime", "timestamp"}):
        yield instants
    elif form == "time":
        yield tuple(f"{time}:00" for time in clock)
    elif form == "date":
        yield days
    elif "pattern" in schema:
        yield from (clock, tuple(f"{time}:00" for time in clock), days, instants)
    elif is_iso and "duration" in f"{name} {description}":
        yield _FORMATS["duration"]
    elif is_iso and ("time" in f"{name} {description}".lower() or not is_day) and not is_id(name):
        is_instant = is_time or is_day or named & {"start", "end"} or "time" in description
        yield instants if is_instant else ()
    elif "hh:mm" in description or (is_time and not _described(description)):
        yield clock
    elif "yyyy-mm-dd" in description or (is_day and not _described(description)):
        yield days
    elif named in ({"start"}, {"end"}) and subject & {"event", "meeting", "calendar"}:
        yield instants
    elif named in ({"check", "in"}, {"check", "out"}):
        yield days


def topic(name: str, schema: Schema, about: str) -> str:
    """The word of `SAMPLES` for what an argument holds, or nothing."""
    named = _singulars(name)[::-1]
    described = _singulars(str(schema.get("description", "")))
    of_the_name = _singulars(about.partition(" ")[0])[::-1]
    subject = of_the_name + _singulars(about)
    for names, cues, kind in _BY_SETTING:
        if " ".join(named[::-1]) in names.split(", ") and (not cues or words(cues) & set(subject)):
            return kind
    if is_id(name):
        kinds = {"phone", "flight"} | (set() if "number" in named else TARGETS)
        if not (named := [word for word in named if word in kinds]):
            return ""
    if {"device", "entity"} & set(named) or (named == ["name"] and "device" in described):
        hints = of_the_name + _singulars(re.split(r"[;.(] ?", about.partition(" ")[2])[0])
        sorts = (_ALSO_DEVICES.get(word, word) for word in hints)
        return next((word for word in sorts if word in _DEVICES), "device")
    if set(named) - {"name"} and set(named) <= _ENDS | {"name"}:
        stated = (w for w in described[:6] if w in ("email", "city", "account", "room", "currency"))
        implied = (kind for cues, kind in _SETTINGS if cues & {*words_in(about), *subject})
        if {"taxi", "ride", "cab"} & set(subject):
            return "place"
        return next(stated, None) or next(implied, "place")
    if _CODED & set(named[:2]):
        named = [word for word in named if word not in ("address", "code")]
    if set(named) <= _VAGUE | {"label", "content", "message", "what", "summary", "body"}:
        own = [word for word in of_the_name[:-1] if word not in ("search", "query", "stop")]
        own += [word for word in of_the_name[-1:] if word not in ("search", "show", "book", "stop")]
        own.sort(key=lambda word: word == "list" and of_the_name[0] != "list")
        told = [word for word in subject if word not in VERBS]
        owner = described[2:4] if described[1:2] == ["of"] else []
        owner += described[:1] if described[1:2] in (["name"], ["title"]) else []
        named = (
            owner + own + [w for w in named if w in ("message", "body")] + described + told + named
        )
    else:
        named = [word for word in named if word not in _VAGUE][:2] + described[:2]
    known = [word for word in named if word in SAMPLES]
    return min(known, key=lambda word: word in ("user", "track"), default="")


def is_sure_text(name: str, schema: Schema, about: str, text: str) -> bool:
    """Whether free text suits its argument: the registry gave it, or a name says what it holds."""
    description = str(schema.get("description", ""))
    if text in MADE_UP_NAMES:
        return False
    if text not in SAMPLES.get(kind := topic(name, schema, about), ()):
        is_given = text in description or text in str(schema.get("examples"))
        return is_given or not ("pattern" in schema or text in NUMBERED)
    own = [word for word in _singulars(name) if word not in _VAGUE | {"id", "number", "label"}]
    clues = own[-1:] or _singulars(about.partition(" ")[0]) + _singulars(description)[:4]
    is_named = (
        any(SAMPLES.get(word) == SAMPLES[kind] for word in clues)
        or set(clues) <= _ENDS | _CODED | {"code", "address", "content"}
        or kind in ("phone", "poi", "dish", "memo", "biller")
    )
    return is_named and (not FITTING[kind] or bool(FITTING[kind] & set(_singulars(about))))


def _singulars(text: str) -> list[str]:
    return [singular(word) for word in words_in(text)]


def _codes(pattern: str, random: Random) -> tuple[str, ...]:
    """Only those that can be read out."""
    try:
        if _LONG_REPEAT.search(pattern) or shortest_match(pattern) > _MAX_CODE_LENGTH + 1:
            return ()
        drawn = [Xeger(random, star_plus_limit=4).xeger(pattern) for _ in range(_CODE_TRIES)]
    except (re.error, KeyError, ValueError, IndexError):
        return ()
    sayable = rf"[A-Za-z0-9][A-Za-z0-9 _-]{{0,{_MAX_CODE_LENGTH}}}"
    return tuple(code for code in drawn if re.fullmatch(sayable, code))


def _fits(text: str, schema: Schema) -> bool:
    if not max(1, schema.get("minLength", 1)) <= len(text) <= schema.get("maxLength", math.inf):
        return False
    try:
        return fits_pattern(text, schema.get("pattern", ""))
    except re.error:
        return False
    except SlowPatternError as error:
        raise UnfillableError(str(error).removesuffix(".")) from None
