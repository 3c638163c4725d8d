"""One call as an English command: a verb, its object, and a phrase for each other argument."""

import re
from collections.abc import Mapping
from datetime import date
from enum import IntEnum
from random import Random
from typing import Any

from voiceprobe.probes.authoring.draft.actions import Action
from voiceprobe.probes.authoring.draft.arguments import (
    COUNTS,
    NAMING,
    Argument,
    Wording,
    first,
    read_arguments,
)
from voiceprobe.probes.authoring.draft.english import (
    is_plural,
    said,
    singular,
    stems_in,
    switch_verb,
    with_a,
    words_in,
)
from voiceprobe.probes.authoring.draft.lexicon import (
    ACTIONS,
    FAMILIAR,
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
_CONTAINERS = words("list cart basket wishlist watchlist playlist queue calendar favorites order")
_UNSAID = words("state status control position power action setting settings")
_GOODS = words("item product drink beverage dish")
_VISIBLE = re.compile("camera|map|news|summary|feed|traffic|menu|statement|report|agenda|pass")
_FIGURE = re.compile(
    "(status|level|rate|balance|temperature|weather|forecast|range|price|pressure|count|time|score|"
    "speed|ETA|quality|limit|location|date|usage|index)$"
)
_LAST = re.compile(r"saying|because|and |but |to [a-z]+ [a-z]+")
"""Phrases that whatever followed them would be taken for part of."""
_JOINED = (
    (r"(for \d+ (?:hour|minute)s?) for (?=\d+ (?:min|sec))", r"\1 and "),
    (r"((?:checking in|leaving) .+?) (checking out|returning)", r"\1 and \2"),
    (r"(?<!stop) (avoiding|including|excluding|and make it|and set) ", r", \1 "),
)
_MOST_PHRASES = 3
_ECHO = re.compile(
    r"\b(?!checking)([a-z]{4,}|for|at)\b.* \1s?\b|\b(the|an?|my) (the|an?|my|to|for|in|with) "
)
"""A word said twice, or one that fell into the wrong place."""
_WRITTEN = re.compile(r"\b(and|its|active|\w{4,}ed)\b|( \S+){5}")
"""Marks of a description that is prose, and not speech."""


class Soundness(IntEnum):
    GUESSED = 0
    """Used once, for a tool that would otherwise have no row."""
    LIKELY = 1
    """Used in a tool's first rows, and again only if the sure tools leave the set short."""
    SURE = 2


def command(
    tool: Tool, action: Action, values: Mapping[str, Any], today: date | None, random: Random | None
) -> tuple[str, Soundness]:
    """The words, and how far they can be trusted."""
    about = f"{tool.name} {tool.description}"
    left = list(read_arguments(values, argument_schemas(tool), about, today))
    wording = Wording(action, about, left, random, action.verb, action.noun)
    wording.is_stiff = not all(each.is_sure for each in left)
    _join_pairs(wording)
    ways = (_switching, _going, _contacting, _listing, _fetching, _handling, _setting, _doing)
    core = next(filter(None, (way(wording) for way in ways)), "")
    phrases = wording.phrases + [phrase(wording, argument) for argument in wording.left]
    has_end = any(each.startswith("until") for each in phrases)
    phrases.sort(key=lambda p: (bool(_LAST.match(p)), has_end or not p.startswith("from ")))
    text = " ".join(" ".join([core, *phrases]).split())
    for pattern, joined in _JOINED:
        text = re.sub(pattern, joined, text)
    is_echo = _ECHO.search(text.replace(" account", "", 1))
    is_guess = wording.is_stiff or action.is_doubtful or is_echo or len(phrases) > _MOST_PHRASES
    if action.described and not values and (is_guess or not action.noun):
        verb, _, rest = action.described.partition(" ")
        text = f"{_asking(wording, rest) if verb == 'get' else verb} {rest}"
        return text, Soundness.GUESSED if _WRITTEN.search(rest) else Soundness.LIKELY
    if is_guess:
        return text, Soundness.GUESSED
    is_quoted = action.is_quoted or action.noun not in text
    return text, Soundness.SURE if is_quoted and not wording.is_unfamiliar else Soundness.LIKELY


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
        is_told = argument.last != "direction" and choice in words_in(wording.about)
        return is_way or is_told or choice in ACTIONS or choice.split()[0] in VERBS
    is_whole = argument.last in (*_POWER, "mode", "position", "level", "speed")
    return (is_whole or wording.is_named_by(argument)) and not is_made and choice in ACTIONS


def _switch_verb(wording: Wording, switch: Argument) -> str:
    if own := switch_verb(switch.name, switch.value):
        return own
    verb, pair = wording.verb, SWITCH_VERBS.get(wording.verb) or SWITCH_VERBS.get(wording.head)
    if switch.is_flag and pair and wording.noun != "child lock":
        return pair[not switch.value]
    wording.is_stiff |= switch.is_flag and verb not in _SWITCHING
    return ACTIONS.get(switch.text.lower(), switch.text.lower())


def _switching(wording: Wording) -> str:
    """An argument that says what to do wins over the verb in the tool's name."""
    if wording.does("get search find") or not (
        switch := wording.take(lambda a: _is_switch(wording, a))
    ):
        return ""
    verb = _switch_verb(wording, switch)
    if verb.startswith("turn o") and (what := wording.take(lambda a: a.shunning and a.is_choice)):
        return f"{'avoid' if verb == 'turn on' else 'stop avoiding'} {what.text}"
    unsaid = {*_UNSAID, verb, verb.removeprefix("un")}
    unsaid |= set() if verb in _WAYS else {"speed", "level"}
    if switch_verb(switch.name, True) or len(switch.schema.get("enum", ())) > 2:
        unsaid.add(switch.last)
    kept = [word for word in wording.noun.split() if word not in ("device", verb)]
    while kept and kept[-1] in unsaid and kept[-2:-1] not in (["cruise"], ["climate"]):
        kept.pop()
    noun = " ".join(kept) or "door" * ("lock" in verb)
    wording.noun = re.sub(r"^(media ?)?(playback|player|media|transport)$", "music", noun)
    wording.noun = "sound" if noun in ("volume", "audio") and "mute" in verb else wording.noun
    wording.verb = "nudge" if verb in (*_WAYS, *_COMPARATIVES, *SHIFTS.split()) else "switch"
    find_object(wording)
    if f"the {wording.noun}s" in wording.about:  # set_wiper_speed turns off the wipers.
        wording.noun += "s"
    if " " in wording.noun and wording.noun.title() in wording.about:
        wording.thing = wording.thing or wording.noun.title()  # A feature's own name.
    thing = object_of(wording)
    if verb in ("next", "previous"):
        part = "track" if re.search("(?i)music|media|track|song|play", wording.about) else noun
        return f"{'skip' if verb == 'next' else 'go back'} to the {verb} {part}"
    is_known = verb in (*ACTIONS.values(), *_WAYS, "show")
    is_told = verb in words_in(wording.about) and verb not in ("skip", "set", "status")
    wording.is_stiff |= not (thing and (is_known or is_told))
    is_activity = noun.endswith("ing") and not wording.action.article and not wording.thing
    is_turned = re.search("volume|bright|temp|heat|fan|sound|light", noun)
    moving = "move" if wording.action.verb in _SWITCHING else wording.action.verb
    return first(
        (verb in _COMPARATIVES, f"make it {verb}"),
        (verb in _WAYS, f"{'turn' if is_turned else moving} {thing or 'it'} {verb}"),
        (is_activity and verb in words("start stop pause resume"), f"{verb} {noun}"),
        (not thing and " " in verb, verb.replace(" ", " it ")),
        (True, f"{wording.reworded(verb)} {thing or 'it'}"),
    )


def _going(wording: Wording) -> str:
    is_route = {"navigation", "route", "directions", "destination"} & set(wording.noun.split())
    is_asked = wording.verb == "get" and wording.head == "direction"
    if not (
        wording.verb == "navigate" or is_asked or (is_route and wording.does("start begin set"))
    ):
        return ""
    to = wording.take(lambda a: a.holds("place address city") and not a.is_called("origin from"))
    wording.is_stiff |= bool(to and to.text.islower() and to.text not in ("home", "work"))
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
        return "remind me" if what else "set a reminder"
    is_direct = not wording.noun or wording.acts_on("bill message contact participant")
    is_told = is_direct and wording.does("text message email notify tell invite pay")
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
    told = re.search(r" (?:to|from) the (?:\w+'s )?((\S+ )?(list|cart|basket))\b", wording.about)
    place = told[1] if told else place
    own = next((a for a in wording.left if a.is_text and "list" in (*a.words, a.topic)), None)
    if not (wording.does("add remove delete put") and (own or _CONTAINERS & set(place.split()))):
        return ""
    what = wording.take(
        lambda a: a is not own and (a.holds("item song food film task") or a.is_code)
    )
    if not what:
        return ""
    text = what.coded if what.is_code else what.text
    if count := wording.take(lambda a: a.is_number and COUNTS & set(a.words)):
        wording.is_stiff |= not is_plural(text) or " and " in text
        text = f"{count.text} {text}"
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
    if verb == "play" and (what := wording.take_holding("song")):
        is_music = not noun or wording.acts_on("music song track media audio")
        return f"play {what.text}" if is_music else wording.guess(f"play the {noun} {what.text}")
    is_broadcast = noun.removesuffix(" station") in ("", "music", "radio", "station", "genre")
    if verb == "play" and is_broadcast and (what := wording.take_holding("genre station")):
        is_unclear = "radio" in noun and not re.search("Radio|FM", what.text)
        return f"play {what.text}" + " on the radio" * is_unclear
    return ""


def _handling(wording: Wording) -> str:
    """Other requests that nobody words as the tool's name does."""
    if wording.verb == "define" and (what := wording.take_holding("word")):
        return f"define the word {what.text}"
    if wording.verb == "translate" and (what := wording.take(lambda a: a.is_called("text phrase"))):
        return f'translate "{what.text}"'
    count = next((a for a in wording.left if a.is_number and a.last in ("shares", *COUNTS)), None)
    if count and wording.does("buy sell") and (what := wording.take_holding("stock")):
        wording.left.remove(count)
        return f"{wording.verb} {count.text} shares of {what.text}"
    if not wording.does("order reorder buy request bring"):
        return ""
    if what := wording.take(lambda a: a.is_text and singular(a.last) in _GOODS):
        is_mass = is_plural(what.text) or what.text.rpartition(" ")[2] in UNCOUNTED
        wording.thing = with_a(what.text) if what.is_choice and not is_mass else what.text
        if count and wording.take(lambda a: a is count):
            wording.is_stiff |= what.text[-1:] in "aiouyhx" or " and " in what.text
            wording.thing = f"{count.text} {what.text}{'s' * (not is_plural(what.text))}"
    elif meal := wording.take(lambda a: a.text in ("breakfast", "lunch", "dinner")):
        wording.thing = meal.text
    return ""


def _setting(wording: Wording) -> str:
    if not wording.does(f"{SETTERS} toggle") or (wording.verb == "set" and wording.is_new):
        return ""
    find_object(wording)
    is_timed = re.search("time$|date|duration|timeout|delay|interval|goal|limit", wording.head)

    def is_setting(argument: Argument) -> bool:
        is_when = (argument.is_length or argument.is_moment) and not (
            is_timed or argument.is_called("new")
        )
        is_aside = is_when or argument.is_code or argument.holds("room")
        return not (argument.is_flag or argument.shunning) and (
            wording.is_named_by(argument) or not is_aside
        )

    if not (settings := list(filter(is_setting, wording.left))):
        flag = wording.take(lambda a: a.is_flag and not a.shunning and bool(wording.noun))
        return wording.guess(
            f"turn {flag.text} {flag.label} for {object_of(wording)}" if flag else ""
        )

    def rank(argument: Argument) -> tuple[bool, bool, bool]:
        is_main = argument.is_number and not argument.is_called("brightness volume")
        return wording.is_named_by(argument), argument.last in _PLAIN_SETTINGS, is_main

    main = max(settings, key=rank)
    wording.left.remove(main)
    thing = re.sub(r"(blinds?|windows?|shades?|curtains?) position", r"\1", object_of(wording))
    if main.is_number and main.last in STEPS - {"steps"}:
        verb = "raise" if main.value > 0 else "lower"
        return f"{verb} {thing} by {main.text.removeprefix('minus ')}"
    is_opening = "open" in main.words or "open" in main.schema.get("enum", ())
    if is_opening and (main.text == "half" or main.text.endswith("percent")):
        return f"open {thing} {'halfway' if main.text == 'half' else f'to {main.text}'}"
    # The value must be of what the sentence names, and an update to a thing is seldom "set to".
    wording.is_stiff |= isinstance(main.value, list) or not wording.does("set update")
    return (
        f"{wording.reworded('set')} {_with_property(wording, thing, main) or 'it'} to {main.text}"
    )


def _with_property(wording: Wording, thing: str, setting: Argument) -> str:
    """Such as "the brightness of the light", where the tool's name does not say what is set."""
    unsaid = _PLAIN_SETTINGS | _ORDERS | NAMING | set(UNITS) | words("system type option position")
    found = setting.label.split()
    label = " ".join(word for word in found if word == "temperature" or word not in unsaid)
    is_implied = label == "temperature" and re.search("thermostat|oven|heat|AC|climate", thing)
    is_said = bool(stems_in(label) & stems_in(wording.noun)) or wording.head.endswith("time")
    is_said |= wording.head in PROPERTIES and setting.is_choice and not wording.left
    # With one thing to set, "set the zoom to 5" needs no "factor".
    is_said |= bool(thing) and not wording.left and not PROPERTIES & set(label.split())
    if is_implied or is_said or label in ("", "mode", "color", "colour"):
        wording.is_stiff |= setting.is_text and not setting.is_choice and not setting.topic
        return thing
    is_free = setting.is_text and not (setting.is_choice or setting.holds("city country language"))
    wording.is_stiff |= is_free or not setting.is_plain or len(f"{thing} {label}".split()) > 4
    wording.is_unfamiliar |= label not in PROPERTIES
    if thing and not (is_plural(thing) or wording.thing):
        return f"the target {label}" if thing.endswith(" target") else f"{thing} {label}"
    wording.is_stiff |= label not in PROPERTIES
    return f"the {label} of {thing}" if thing else f"the {label}"


def _find_amount(wording: Wording) -> None:
    """An argument that is the object itself: "transfer 40 dollars"."""
    noun, is_logged = wording.noun, wording.does("log record dispense")
    is_stuff = is_logged and wording.acts_on("water intake caffeine sleep fuel formula")
    is_sum = not noun or wording.acts_on("money fund cash currency unit payment")
    if wording.verb == "get" or not (
        amount := next((a for a in wording.left if a.is_number or a.last == "mood"), None)
    ):
        return
    if is_sum and amount.last in ("amount", "value"):
        wording.thing = "a payment of " * (wording.head == "payment") + amount.text
    elif is_stuff and amount.has_unit:
        wording.thing = f"{amount.text} of {noun.removesuffix(' intake')}"
    elif is_logged and (wording.is_named_by(amount) or amount.last == "value"):
        wording.thing = f"my {noun} as {amount.text}"
        wording.is_stiff |= any(a.is_text for a in wording.left if a is not amount)  # Whose is it?
    elif wording.does("add dispense buy order print") and not (amount.has_unit or amount.is_code):
        things = " ".join(w for w in amount.words if w not in (*COUNTS, "of")) or noun
        wording.thing = wording.guess(f"{amount.text} {things}{'s' * (not is_plural(things))}")
    if wording.thing:
        wording.left.remove(amount)


def _doing(wording: Wording) -> str:
    verb, action = wording.verb, wording.action
    if verb == "get" and (asked := wording.take(lambda a: a.is_choice and a.last in _READINGS)):
        is_mine = re.search("ride|workout|activity|fitness|health", wording.about)
        wording.is_stiff |= asked.text in ("all", "target", "current", "mode", "status", "state")
        wording.noun, wording.thing = asked.text, f"my {asked.text}" if is_mine else ""
    if not wording.thing:
        _find_amount(wording)
    find_object(wording)
    is_open = not (object_of(wording) or action.place or wording.does("go drive reply"))
    if is_open and (what := wording.take(lambda a: a.is_text and not a.is_called("to from"))):
        wording.is_stiff |= what.is_choice or verb == "add"
        wording.thing = "the " * what.holds("room device light") + what.text
    thing = object_of(wording)
    if action.place:
        is_bare = action.link in ("as", "what is") or action.place in ("home", "work", "sleep")
        wording.is_stiff |= action.link != "what is"
        thing = thing or "this" * wording.does("add save mark remove send")
        thing += f" {action.link} {action.place if is_bare else the(wording, action.place)}"
    if verb == "get":
        wording.is_stiff |= not thing
        return _asking(wording, thing) + re.sub(r" state\b", " status", f" {thing}")
    if wording.does("search browse") and not thing.startswith("my "):
        return f"{wording.pick('search for', 'find', 'look for')} {thing.removeprefix('the ')}"
    wording.is_stiff |= not thing and verb in (*MAKING, *SETTING, *SEARCHING)
    is_new_word = bool(action.noun) and wording.head not in FAMILIAR
    wording.is_unfamiliar |= is_new_word
    is_shown = action.article or (wording.thing and not wording.thing.startswith(("a ", "the ")))
    wording.is_stiff |= is_new_word and not (is_shown or is_plural(action.noun))
    verb = "set" if wording.does("create add") and wording.acts_on("timer alarm") else verb
    is_fixed = verb == "set" or wording.acts_on("scene routine card")
    return f"{verb if is_fixed else wording.reworded(verb)} {thing}"


def _asking(wording: Wording, thing: str) -> str:
    if thing[:1].isupper():
        return "look up"
    if re.match(r"(whether|how|what|where|when|which|who) ", thing):
        return wording.pick("tell me", "check")
    if thing.startswith(("a ", "an ")):
        return "tell me" if re.search("joke|fact", thing) else wording.pick("give me", "get me")
    if is_plural(wording.noun) or wording.head in (*_CONTAINERS, "history"):
        return wording.pick("show me", "check", "pull up")
    if _FIGURE.search(wording.noun or thing):
        return wording.pick("check", "tell me", "tell me")
    return wording.pick("check", "show me") if _VISIBLE.search(thing) else "check"
