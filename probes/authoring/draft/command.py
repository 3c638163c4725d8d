"""One call as an English command: a verb, its object, and a phrase for each other argument."""

import re
from collections.abc import Mapping
from datetime import date
from random import Random
from typing import Any

from voiceprobe.probes.authoring.draft.actions import Action
from voiceprobe.probes.authoring.draft.arguments import (
    APPOINTED,
    COUNTS,
    NAMING,
    Argument,
    Wording,
    counted,
    first,
    read_arguments,
)
from voiceprobe.probes.authoring.draft.english import is_plural, said, stems_in, switch_verb, with_a
from voiceprobe.probes.authoring.draft.lexicon import (
    ACTIONS,
    MAKING,
    PROPERTIES,
    SEARCHING,
    SETTING,
    SWITCH_VERBS,
    UNCOUNTED,
    UNITS,
    VERBS,
    words,
)
from voiceprobe.probes.authoring.draft.objects import SETTERS, find_object, object_of, the
from voiceprobe.probes.authoring.draft.phrases import SHIFTS, STEPS, phrase
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Tool

_POWER = words(
    "is enable enabled active activate state status power value on running toggle turn engaged"
)
_ORDERS = words("action command operation cmd op direction motion")
_PLAIN_SETTINGS = words("value level amount target setting state status preset new to setpoint")
_SWITCHING = SETTING | words("enable activate deactivate use allow keep let make")
_READINGS = words("metric stat measurement data field what reading sensor info")
_WAYS = words("up down forward backward back left right")
_COMPARATIVES = words("warmer cooler colder hotter louder quieter brighter dimmer faster slower")
_CONTAINERS = words("list cart basket wishlist playlist queue calendar favorites order")
_UNSAID = words("state status control position power action setting settings")
_VENUES = re.compile("(hotel|restaurant|hospital|pharmacy|cafe|bank|charger|station|shop)$")
_VISIBLE = re.compile("camera|map|news|summary|feed|traffic|menu|statement|report|agenda|pass")
_FIGURE = re.compile(
    "(status|level|rate|balance|temperature|weather|forecast|range|price|pressure|count|time|score|"
    "speed|ETA|quality|limit|location|date|usage|index)$"
)
_LAST = re.compile(r"saying|with a note|because|and |but |to [a-z]+ [a-z]+")
"""Phrases that whatever followed them would be taken for part of."""
_JOINED = (
    (r"(for \d+ (?:hour|minute)s?) for (?=\d+ (?:min|sec))", r"\1 and "),
    (r"\b((?:avoiding|to avoid) \w+) avoiding\b", r"\1 and"),
    (
        r"\b((without|excluding|including|with) (?:(?!\b(?:to|for|at|in|on|by)\b).)+?) \2\b",
        r"\1 and",
    ),
    (r"((?:checking in|leaving) .+?) (checking out|returning)", r"\1 and \2"),
)
_ECHO = re.compile(r"\b([a-z]+) (the |an? |my )?\1\b|\b(the|an?|my) (the|an?|my|to|for|in|with) ")
"""Such as "the to to": words that fell into the wrong place."""


def command(
    tool: Tool, action: Action, values: Mapping[str, Any], today: date | None, random: Random | None
) -> tuple[str, bool]:
    """The words, and whether they are stiff."""
    about = f"{tool.name} {tool.description}"
    left = list(read_arguments(values, argument_schemas(tool), about, today))
    wording = Wording(action, about, left, random, action.verb, action.noun)
    is_told = not action.noun or action.is_doubtful or wording.pick("", "told", "told")
    if action.described and is_told and not left:
        verb, _, rest = action.described.partition(" ")
        return f"{_asking(wording, rest) if verb == 'get' else verb} {rest}", False
    _join_pairs(wording)
    ways = (_switching, _going, _contacting, _listing, _fetching, _handling, _setting, _doing)
    core = next(filter(None, (way(wording) for way in ways)), "")
    phrases = wording.phrases + [phrase(wording, argument) for argument in wording.left]
    has_end = any(each.startswith("until") for each in phrases)
    phrases.sort(key=lambda p: (bool(_LAST.match(p)), has_end or not p.startswith("from ")))
    text = " ".join(" ".join([core, *phrases]).split())
    for pattern, joined in _JOINED:
        text = re.sub(pattern, joined, text)
    is_odd = action.is_doubtful or text.count(" with ") > 1 or _ECHO.search(text)
    return text, bool(wording.is_stiff or is_odd)


def _join_pairs(wording: Wording) -> None:
    """Arguments that are said as one: an hour and its minute, an amount and its unit."""
    if hour := wording.take(lambda a: a.is_number and a.last == "hour" and 0 <= a.value < 24):
        minute = wording.take(lambda a: a.is_number and a.last == "minute")
        clock = f"{int(hour.value):02}:{int(minute.value) if minute else 0:02}"
        wording.left.append(Argument("time", {}, clock, said(clock)))

    def is_unit(argument: Argument) -> bool:
        is_own = not argument.is_called("to target") and argument.text not in ("metric", "imperial")
        return argument.is_text and argument.last in ("unit", "currency") and is_own

    number = next((each for each in wording.left if each.is_number and not each.is_code), None)
    if number and (unit := wording.take(is_unit)):
        scale = "degrees " * (unit.text.lower() in ("celsius", "fahrenheit"))
        number.text = f"{said(number.value)} {scale}{unit.text}"


def _is_switch(wording: Wording, argument: Argument) -> bool:
    is_made = wording.verb in MAKING - {"start"}
    if argument.is_flag:
        own = stems_in(" ".join(set(argument.words) - _POWER - {f"{wording.verb}d"}))
        is_whole = own <= stems_in(f"{wording.noun} {wording.verb}")
        return bool(
            not (is_made or argument.shunning) and (is_whole or switch_verb(argument.name, True))
        )
    if not isinstance(argument.value, str) or not (choice := argument.text.lower()).strip():
        return False
    if argument.last in _ORDERS:
        is_way = choice.split()[-1] in (*_WAYS, *_COMPARATIVES, "next", "previous")
        return is_way or choice in ACTIONS or choice.split()[0] in VERBS
    is_whole = argument.last in (*_POWER, "mode", "position", "level", "speed")
    return (is_whole or wording.is_named_by(argument)) and not is_made and choice in ACTIONS


def _switch_verb(wording: Wording, switch: Argument) -> str:
    if own := switch_verb(switch.name, switch.value):
        return own
    verb, pair = wording.verb, SWITCH_VERBS.get(wording.verb) or SWITCH_VERBS.get(wording.head)
    if switch.is_flag and pair and wording.noun != "child lock":
        return pair[not switch.value]
    if switch.is_flag and verb not in _SWITCHING and " " not in verb:
        stem = re.sub(r"^([^aeiou]*[aeiou])([bdgmnpt])$", r"\1\2\2", verb).removesuffix("e")
        return verb if switch.value else f"stop {stem}ing"
    return ACTIONS.get(switch.text.lower(), switch.text.lower())


def _switching(wording: Wording) -> str:
    """An argument that says what to do wins over the verb in the tool's name."""
    if wording.does("get search find") or not (
        switch := wording.take(lambda a: _is_switch(wording, a))
    ):
        return ""
    verb = _switch_verb(wording, switch)
    if shunned := wording.take(
        lambda a: a.shunning and not a.is_flag and verb.startswith("turn o")
    ):
        return f"{'avoid' if verb == 'turn on' else 'stop avoiding'} {shunned.text}"
    if feature := wording.take(
        lambda a: a.is_choice and a.name in ("setting", "feature", "system")
    ):
        wording.noun = feature.text
    unsaid = {
        *_UNSAID,
        verb,
        verb.removeprefix("un"),
        *(() if verb in _WAYS else ("speed", "level")),
    }
    unsaid |= (
        {switch.last}
        if switch_verb(switch.name, True) or len(switch.schema.get("enum", ())) > 2
        else set()
    )
    unsaid |= {"locks"} if "lock" in verb else set()
    kept = [word for word in wording.noun.split() if word not in ("device", verb)]
    while kept and kept[-1] in unsaid and not re.search("cruise|climate|parental", wording.noun):
        kept.pop()
    noun = " ".join(kept) or "door" * ("lock" in verb)
    wording.noun = re.sub(r"^(media ?)?(playback|player|media|transport)$", "music", noun)
    wording.noun = "sound" if noun in ("volume", "audio") and "mute" in verb else wording.noun
    wording.verb = "nudge" if verb in (*_WAYS, *_COMPARATIVES, *SHIFTS.split()) else "switch"
    find_object(wording)
    thing, on = object_of(wording), f"on {wording.thing}" * bool(wording.thing)
    wording.is_stiff |= not thing and verb.startswith("turn")
    is_turned = re.search("volume|bright|temp|heat|fan|sound|light", noun)
    moving = first((is_turned, "turn"), ("window" in noun, "roll"), (True, "move"))
    return first(
        (verb in ("next", "skip"), f"skip to the next track {on}"),
        (verb == "previous", f"go back to the previous track {on}"),
        (verb in _COMPARATIVES, f"make {'it' if wording.head == 'temperature' else thing} {verb}"),
        (
            re.fullmatch(r"\w+ (up|down)", verb) and verb.split()[0] in PROPERTIES,
            f"turn the {verb}",
        ),
        (verb in _WAYS, f"{moving} {thing or 'it'} {verb}"),
        (
            noun.endswith("ing") and verb in words("start stop pause resume"),
            f"{verb} {wording.thing or noun}",
        ),
        (not thing and " " in verb, verb.replace(" ", " it ")),
        (verb == "dock", f"send {thing} back to its dock"),
        (True, f"{wording.reworded(verb)} {thing or 'it'}"),
    )


def _going(wording: Wording) -> str:
    is_route = {"navigation", "route", "directions", "destination"} & set(wording.noun.split())
    is_asked = wording.verb == "get" and wording.head == "direction"
    if not (
        wording.verb == "navigate" or is_asked or (is_route and wording.does("start begin set"))
    ):
        return ""
    to = wording.take(
        lambda a: (
            a.is_text and a.holds("place address city") and not a.is_called("origin from start via")
        )
    )
    if to and (
        how := wording.take(lambda a: a.text in ("driving", "walking", "cycling", "transit"))
    ):
        return f"get {how.text} directions to {to.text}"
    if (
        to
        and to.text.islower()
        and not re.match(r"(home|work|school|the|my|an?)\b|\d|\w+'s", to.text)
    ):
        to.text = f"the {to.text}"
    ways = ("navigate", "take me", "start navigation")
    way = wording.pick("get directions", "give me directions") if is_asked else wording.pick(*ways)
    return f"{way} to {to.text}" if to else ""


def _contacting(wording: Wording) -> str:
    is_begun = wording.does("start make place begin initiate set create add")
    is_call = wording.does("call dial ring") or (wording.head == "call" and is_begun)
    if is_call and (who := wording.take_holding("contact phone")):
        verb = "video call" if "video" in wording.noun else wording.pick("call", "call", "phone")
        return f"{verb} {who.text}"
    if wording.verb == "remind" or (wording.head == "reminder" and is_begun):
        what = wording.take_holding("task")
        wording.phrases += [f"to {what.text}"] if what else []
        wording.verb, wording.noun = "remind", ""
        return wording.pick("remind me", "set a reminder") if what else "set a reminder"
    is_told = wording.does("text message email notify tell invite pay")
    if is_told and (who := wording.take_holding("contact phone email biller")):
        amount = wording.take(lambda a: a.is_number and a.last == "amount")
        if wording.head == "bill":
            return f"pay {f'{amount.text} on ' if amount else ''}my {who.text} bill"
        return f"{wording.verb} {who.text} {amount.text if amount else ''}"
    if wording.does("announce broadcast") and (what := wording.take_holding("message")):
        wording.phrases.append(f"saying {what.text}")
        return wording.pick("make an announcement", "broadcast a message")
    is_listed = wording.acts_on("number caller") and wording.verb != "set"
    if is_listed and (who := wording.take_holding("phone")):
        return f"{'look up' if wording.verb == 'get' else wording.verb} the number {who.text}"
    return ""


def _listing(wording: Wording) -> str:
    """Putting a thing on a list, or taking it off."""
    place = wording.action.place or re.sub(r" ?(item|product|entry)s?$", "", wording.noun)
    place = {"shopping": "shopping list", "grocery": "grocery list", "item": ""}.get(place, place)
    own = next(
        (a for a in wording.left if a.is_text and ("list" in a.words or a.topic == "list")), None
    )
    if not (wording.does("add remove delete put") and (own or _CONTAINERS & set(place.split()))):
        return ""
    if not (
        what := wording.take(lambda a: a is not own and (a.holds("item song food") or a.is_code))
    ):
        return ""
    text = what.coded if what.is_code else what.text
    if count := wording.take(lambda a: a.is_number and COUNTS & set(a.words)):
        text = counted(count.text, text)
    if name := wording.take(lambda a: a is own or (a.is_text and a.name in ("name", place))):
        place = f"{name.text} {place.rpartition(' ')[2] or 'list'}".replace("list list", "list")
    return (
        f"add {text} to my {place}" if wording.does("add put") else f"remove {text} from my {place}"
    )


def _fetching(wording: Wording) -> str:
    verb, noun, action = wording.verb, wording.noun, wording.action
    if verb == "ask" and action.link in ("is", "are"):
        wording.verb = "get"
        find_object(wording)
        return f"check whether {object_of(wording)} {action.link} {action.place}"
    if verb == "get" and re.fullmatch("timer (remaining|left)|(remaining )?timer time", noun):
        wording.noun = "timer"
        find_object(wording)
        return f"tell me how long is left on {object_of(wording)}"
    is_stocked = verb == "get" and wording.acts_on("stock inventory availability")
    if is_stocked and (what := wording.take_holding("item")):
        return f"check whether you have {what.text} in stock"
    is_place = verb in SEARCHING and wording.head in ("place", "")
    if is_place and (what := wording.take(lambda a: a.is_text and a.is_called("category type"))):
        place = with_a(what.text) if _VENUES.search(what.text) else what.text
        return f"find {place}" + ("" if wording.left else " nearby")
    if verb == "play" and (what := wording.take_holding("song")):
        is_music = not noun or wording.acts_on("music song track media audio")
        return f"play {what.text}" if is_music else f"play the {noun} {what.text}"
    if verb == "play" and (what := wording.take_holding("genre station")):
        is_unclear = "radio" in noun and not re.search("Radio|FM", what.text)
        return f"play {what.text}" + " on the radio" * is_unclear
    return ""


def _handling(wording: Wording) -> str:
    """Other requests that nobody words as the tool's name does."""
    verb, left = wording.verb, wording.left
    count = next((a for a in left if a.is_number and a.last in ("shares", *COUNTS)), None)
    if count and wording.does("buy sell") and (what := wording.take_holding("stock")):
        left.remove(count)
        return f"{verb} {count.text} shares of {what.text}"
    if verb == "save" and (name := wording.take_holding("favorite")):
        return f"save this {wording.head} as {name.text}"
    if verb == "translate" and (what := wording.take(lambda a: a.is_called("text phrase"))):
        return f'translate "{what.text}"'
    if verb == "log" and len(pair := [a for a in left if a.last.endswith("stolic")]) == 2:
        wording.left = [each for each in left if each not in pair]
        low, high = sorted(pair, key=lambda each: each.last)
        return f"log my blood pressure as {high.text} over {low.text}"
    if verb == "order" and (what := wording.take(lambda a: a.last in ("drink", "beverage"))):
        wording.noun = what.text
    is_bought = wording.does("order buy") and wording.head in ("grocery", "food", "")
    if is_bought and (what := wording.take_holding("item dish")):
        wording.thing = what.text
    return ""


def _setting(wording: Wording) -> str:
    if not wording.does(f"{SETTERS} toggle") or (
        wording.verb == "set" and wording.head in APPOINTED
    ):
        return ""
    find_object(wording)
    is_timed = re.search("time$|date|duration|timeout|delay|interval", wording.head)

    def is_setting(argument: Argument) -> bool:
        is_when = (argument.is_length or argument.is_moment) and not (
            is_timed or argument.is_called("new")
        )
        is_aside = is_when or argument.is_code or argument.holds("room")
        return not (argument.is_flag or argument.shunning) and (
            wording.is_named_by(argument) or not is_aside
        )

    if not (settings := list(filter(is_setting, wording.left))):
        return _setting_an_option(wording)
    main = min(
        settings,
        key=lambda a: (not wording.is_named_by(a), a.last not in _PLAIN_SETTINGS, not a.is_number),
    )
    wording.left.remove(main)
    thing = re.sub(r"(blinds?|windows?|shades?|curtains?) position", r"\1", object_of(wording))
    if main.is_number and main.last in STEPS - {"steps"}:
        verb = "raise" if main.value > 0 else "lower"
        return f"{verb} {thing} by {main.text.removeprefix('minus ')}"
    if often := wording.take(lambda a: a.text in ("daily", "weekly", "monthly") and " " in thing):
        thing = thing.replace(" ", f" {often.text} ", 1)
    while more := wording.take(
        lambda a: a in settings and a.last in PROPERTIES - {"item"} | {"intensity"}
    ):
        wording.phrases.append(f"and the {more.label} to {more.text}")
    return (
        f"{wording.reworded('set')} {_with_property(wording, thing, main) or 'it'} to {main.text}"
    )


def _with_property(wording: Wording, thing: str, setting: Argument) -> str:
    """Such as "the brightness of the light", where the tool's name does not say what is set."""
    unsaid = _PLAIN_SETTINGS | _ORDERS | NAMING | set(UNITS) | words("system type option position")
    found = re.sub(r"\btemp\b", "temperature", setting.label).split()
    label = " ".join(word for word in found if word == "temperature" or word not in unsaid)
    is_implied = label == "temperature" and re.search("thermostat|oven|heat|AC|climate", thing)
    is_said = stems_in(label) & stems_in(wording.noun) or wording.head.endswith("time")
    is_said = is_said or (
        wording.head in PROPERTIES - {"item", "setting"} and setting.is_choice and not wording.left
    )
    if is_implied or is_said or label in ("", "mode", "color", "colour"):
        return thing
    wording.is_stiff |= any(
        len(word) < 4 or is_plural(word) or word in ("where", "when", "what")
        for word in label.split()
    ) or (setting.is_text and not setting.is_choice and not setting.holds("city country language"))
    if thing and not (is_plural(thing) or wording.thing):
        return f"{thing} {label}"
    return f"the {label} of {thing}" if thing else f"the {label}"


def _setting_an_option(wording: Wording) -> str:
    thing = object_of(wording)
    if shunned := wording.take(lambda a: a.shunning == "avoiding" and a.value):
        thing = re.sub(r" (option|preference|setting|avoidance)s?$", "", thing)
        thing = thing if " " in thing else "the route"
        return f"set {thing} to {phrase(wording, shunned).replace('avoiding', 'avoid')}"
    if flag := wording.take(lambda a: a.is_flag and not a.shunning):
        label = re.sub(r"^enable | (enabled|on)$", "", flag.label)
        return f"turn {flag.text} {label}" + f" for {thing}" * bool(thing)
    wording.is_stiff |= wording.verb != "toggle" and not wording.left
    return ""


def _find_amount(wording: Wording) -> None:
    """An argument that is the object itself: "transfer 40 dollars"."""
    noun, is_logged = wording.noun, wording.does("log record dispense")
    is_stuff = (is_logged or wording.verb == "add") and wording.head in (UNCOUNTED | {"intake"}) - {
        "weight",
        "sleep",
        "money",
    }
    is_sum = wording.verb != "get" and (
        not noun or wording.acts_on("money fund cash currency unit payment")
    )
    is_stuff = is_stuff or (is_logged and wording.head == "sleep")
    if is_sum and (amount := wording.take(lambda a: a.is_number and a.last in ("amount", "value"))):
        wording.thing = "a payment of " * (wording.head == "payment") + amount.text
    elif is_stuff and (amount := wording.take(lambda a: a.is_number and a.has_unit)):
        wording.thing = f"{amount.text} of {noun.removesuffix(' intake')}"
    elif is_logged and (
        amount := wording.take(
            lambda a: (
                (a.is_number or a.last == "mood") and (wording.is_named_by(a) or a.last == "value")
            )
        )
    ):
        wording.thing = f"my {noun} as {amount.text}"


def _doing(wording: Wording) -> str:
    verb, action = wording.verb, wording.action
    if verb == "get" and (asked := wording.take(lambda a: a.is_choice and a.last in _READINGS)):
        is_part = asked.text in ("target", "current", "mode", "status", "state")
        wording.noun = first(
            (asked.text == "all", wording.noun),
            (is_part, f"{wording.noun} {asked.text}"),
            (True, asked.text),
        )
    if not wording.thing:
        _find_amount(wording)
    find_object(wording)
    is_open = not (
        object_of(wording)
        or action.place
        or verb in ("go", "drive", "reply", "check out", "check in")
    )
    if is_open and (
        what := wording.take(
            lambda a: (a.is_text or a.is_code) and not a.is_called("to from destination")
        )
    ):
        wording.thing = (
            what.coded if what.is_code else "the " * what.holds("room device light") + what.text
        )
    thing = object_of(wording)
    if action.place:
        is_bare = action.link in ("as", "what is") or action.place in ("home", "work", "sleep")
        thing = thing or "this" * wording.does("add save mark remove send")
        thing += f" {action.link} {action.place if is_bare else the(wording, action.place)}"
    if verb == "get":
        wording.is_stiff |= not thing or any(
            a.last in ("level", "value", "speed") for a in wording.left
        )
        return _asking(wording, thing) + re.sub(r" state\b", " status", f" {thing}")
    if wording.does("search browse") and not thing.startswith("my "):
        return f"{wording.pick('search for', 'find', 'look for')} {thing.removeprefix('the ')}"
    is_fixed = verb == "set" or wording.acts_on("scene routine card")
    return f"{verb if is_fixed else wording.reworded(verb)} {thing}"


def _asking(wording: Wording, thing: str) -> str:
    if re.match(r"(whether|how|what|where|when|which|who) ", thing):
        return wording.pick("tell me", "check")
    if thing.startswith(("a ", "an ")):
        return "tell me" if re.search("joke|fact", thing) else wording.pick("give me", "get me")
    if (
        is_plural(wording.noun)
        or thing.startswith("all ")
        or wording.head in (*_CONTAINERS, "history")
    ):
        return wording.pick("show me", "check", "pull up")
    if _FIGURE.search(wording.noun or thing):
        return wording.pick("check", "tell me", "tell me")
    return wording.pick("check", "show me") if _VISIBLE.search(thing) else "check"
