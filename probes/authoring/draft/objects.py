"""The object of a command: its article, and the arguments that say which thing is meant."""

import re

from voiceprobe.probes.authoring.draft.arguments import APPOINTED, NAMING, Argument, Wording, first
from voiceprobe.probes.authoring.draft.english import is_plural, singular, stems_in, with_a
from voiceprobe.probes.authoring.draft.lexicon import (
    COUNTED,
    PERSONAL,
    PROPERTIES,
    ROOM,
    SAMPLES,
    SEARCHING,
    TARGETS,
    UNCOUNTED,
    words,
)

SETTERS = "set update edit modify select choose"
_SORTS = words("type kind category genre cuisine activity sport status flavor department")
_BARE = words("bluetooth disturb home services support autopay everything shuffle repeat")
_FEATURES = words("hours orders alerts notifications captions subtitles updates warm")
_ACTIVITIES = words("charging cleaning recording navigation playback")
_SIDE = re.compile(r"(driver|passenger|front|rear|left|right|all|both|north|south|east|west)\b")
_APPLIANCES = "device light speaker appliance thermostat headphone"
_NAMED_KINDS = words(
    "program cycle scene routine mode workout playlist app card account zone list timer alarm "
    "bill class preset profile treatment camera lesson session plan"
)
"""They follow their own name: "the eco program", but not "the boat subject"."""
_PARTS = words("seat door window tire camera mirror burner")


def object_of(wording: Wording) -> str:
    return wording.thing or (_with_article(wording, wording.noun) if wording.noun else "")


def the(wording: Wording, noun: str) -> str:
    if not (found := noun.split()):
        return noun
    is_a_mode = found[-1] in ("mode", "assist") and found[1:] and not wording.does("set get")
    is_activity = found[-1] in _ACTIVITIES and wording.verb != "get"
    is_told_bare = found[-1] in wording.about.partition(" ")[2] and not wording.action.article
    is_feature = re.search("(ing|ment|tion)$", noun) or "Enable" in wording.about
    is_bare = wording.verb == "switch" and ((is_told_bare and is_feature) or found[-1] in _FEATURES)
    is_asked = wording.verb == "get"
    is_mine = (is_asked and singular(found[0].lower()) in PERSONAL) or (
        singular(found[-1].lower()) in PERSONAL and (wording.verb != "switch" or not found[1:])
    )
    is_nobodys = re.search(r"^alarm |^timer$|\bcall\b|security", noun) or wording.verb == "reply to"
    if day := re.match("(today|tomorrow|yesterday)s? ", noun):
        return f"{day[1]}'s {noun[day.end() :]}"
    return first(
        (is_a_mode or is_activity or is_bare or found[-1] in _BARE or found[0] == "all", noun),
        ((is_mine and not is_nobodys) or wording.action.article == "my", f"my {noun}"),
        (True, f"the {noun}"),
    )


def _with_article(wording: Wording, noun: str) -> str:
    last = noun.rpartition(" ")[2]
    is_mass = is_plural(noun) or last in UNCOUNTED | _BARE
    is_sought = wording.does("find search") and not wording.acts_on("phone car watch key device")
    is_known = re.match("next|last|current|stopwatch|ETA|location|nearest|closest|cheapest", noun)
    is_counted = wording.action.article == "a" or singular(last) in COUNTED
    wording.is_stiff |= (is_sought or wording.is_new) and not (is_known or is_mass or is_counted)
    return first(
        (wording.verb == "play" and noun == "music", "some music"),
        (wording.verb.endswith(" to") and wording.acts_on("human agent person"), with_a(noun)),
        (noun.startswith("random "), with_a(noun)),
        (is_known or not (is_sought or wording.is_new), the(wording, noun)),
        (wording.does("log record") and last in (*UNCOUNTED, "intake", "mood"), f"my {noun}"),
        (is_mass or (last.endswith(("ing", "off")) and not is_counted), noun),
        (True, with_a(noun) if is_counted or is_sought else f"the {noun}"),
    )


def find_object(wording: Wording) -> None:
    """Take the arguments that say which thing is meant."""
    noun, is_old = wording.noun, not wording.is_new
    if wording.thing:
        return
    is_kinded = noun and (not wording.does(SETTERS) or any(a.is_number for a in wording.left))
    if is_old and (found := wording.take(lambda each: _is_its_code(each, noun))):
        entity = " ".join(found.words[:-1]) or next(iter(noun.split()), "number")
        rest = " ".join(w for w in noun.split() if not stems_in(w) & stems_in(f"{entity} previous"))
        coded = f"{singular(entity)} {found.text}"
        is_part = rest and not stems_in(wording.head) & stems_in(entity)
        wording.thing = f"the {rest} of {coded}" if is_part else f"{rest} {coded}".strip()
    elif wording.verb == "get" and noun and (found := wording.take_holding("account")):
        account = found.text.removesuffix(" account")
        wording.thing = f"the {noun.removeprefix('account ')} on my {account} account"
    elif is_old and (found := wording.take(lambda each: _is_target(wording, each))):
        wording.thing = _targeted(wording, found)
    elif noun and (found := wording.take(lambda each: _is_name(wording, each))):
        wording.thing = _sought(wording, found) or _named(wording, found)
    elif is_kinded and (found := wording.take(lambda each: _is_modifier(wording, each))):
        is_whole = stems_in(wording.head) & stems_in(found.text)
        wording.noun = found.text if is_whole else f"{found.text} {noun}"
        # Two nouns make a compound, and more make a heap.
        wording.is_stiff |= len(wording.noun.split()) > 3 or is_plural(found.text)
        wording.is_unfamiliar |= wording.head not in _NAMED_KINDS


def _is_its_code(argument: Argument, noun: str) -> bool:
    is_of_it = not argument.words[1:] or stems_in(argument.words[0]) & stems_in(noun)
    return bool(argument.is_code and is_of_it and argument.last != "sku")


def _is_modifier(wording: Wording, argument: Argument) -> bool:
    is_of_it = not argument.words[1:] or stems_in(argument.words[0]) & stems_in(wording.noun)
    is_told = re.search(r"(?i)\b(type|kind)\b", str(argument.schema.get("description")))
    is_kind = argument.last in _SORTS or (is_told and argument.is_choice)
    is_sort = is_kind and is_of_it and argument.words[0] not in ("payment", "meal")
    return bool(argument.is_text and argument.text not in ("all", "both") and is_sort)


def _is_target(wording: Wording, argument: Argument) -> bool:
    named = {singular(word) for word in argument.words} - NAMING - {"target"}
    is_placed = argument.holds(f"room door {_APPLIANCES}") or _SIDE.match(argument.text)
    is_where = is_placed and named <= words("location position which")
    if wording.verb == "play" or (wording.verb == "set" and not wording.left[1:]):
        return False  # The only argument of a setting is its value.
    return bool(argument.is_text and ((named and named <= TARGETS) or is_where))


def _targeted(wording: Wording, target: Argument) -> str:
    which, noun, whole = target.text, wording.noun, the(wording, wording.noun)
    kind = next((singular(word) for word in target.words if singular(word) in TARGETS), "")
    if which in ("all", "both"):
        every = f"{which} {kind or 'zone'}s"
        if is_plural(noun) or wording.head in TARGETS:
            return f"{which} the {singular(noun)}s"
        return f"{whole} for {every}" if noun else every
    wording.is_stiff |= len(f"{which} {noun}".split()) > 4 or (" and " in which and kind != "room")
    if target.holds("room") and not _SIDE.match(which):
        is_room = ROOM.search(which)
        wording.is_stiff |= not (is_room or wording.acts_on("light temperature sprinkler zone"))
        if re.search("(stairs|side|doors)$", which):
            return f"{whole} {which}"
        is_many = isinstance(target.value, list) or noun.startswith("all ")
        is_after = noun and is_room and (is_many or wording.pick("in", ""))
        return f"{whole} in the {which}" if is_after else f"the {which} {noun}"
    others = " ".join(map(str, target.schema.get("enum", ())))
    noun = " ".join(word for word in noun.split() if word not in others.split())
    said_already = f"{which} device appliance".lower().split()
    rest = [word for word in noun.split() if singular(word.lower()) not in said_already]
    is_appliance = target.holds(_APPLIANCES) and not target.is_choice
    if is_appliance or (kind and kind in said_already[:-2] and kind not in noun):
        rest = [w for w in rest if singular(w) not in (*TARGETS, "smart", "media", "player")]
        which = which if which[-1].isdigit() else f"the {which}"
        link = "of" if rest and rest[-1] in PROPERTIES - {"mode"} else "on"
        return f"{the(wording, ' '.join(rest))} {link} {which}" if rest else which
    if kind in _PARTS and not re.search(f"{kind}|trunk|garage|boot", f"{which} {noun}"):
        rest.insert(0, kind)
    is_one = re.search("driver|passenger|left|right", which) or (kind == "door" and which != "rear")
    if rest and is_one and singular(rest[-1]) in TARGETS - {"light"}:
        rest[-1] = singular(rest[-1])
    return f"the {which} {' '.join(rest)}".strip()


def _is_name(wording: Wording, argument: Argument) -> bool:
    """Whether it names the very thing that the tool acts on."""
    if not argument.is_text or argument.last in _SORTS or argument.is_called("new to from target"):
        return False
    if argument.holds("contact"):
        return wording.acts_on("contact driver user person friend guest customer")
    own, noun = stems_in(" ".join(set(argument.words) - NAMING)), stems_in(wording.noun)
    if wording.does(SETTERS) and not wording.is_new:
        return bool(own) and own <= noun - stems_in(wording.head)
    if argument.holds("message note phone email") or wording.head in APPOINTED - {"timer"}:
        return False
    return own <= noun if own else set(argument.words) <= NAMING


def _sought(wording: Wording, name: Argument) -> str:
    noun, text = wording.noun, name.text
    is_query = name.is_called("query q keyword keywords term search")
    if not (wording.verb in SEARCHING or (is_query and wording.verb == "get")):
        return ""
    return first(
        (name.holds("poi item") or wording.acts_on("product item place catalog"), text),
        (name.holds("recipe cuisine"), f"{text} {noun}"),
        (wording.head in PERSONAL and wording.verb == "search", f"my {singular(noun)}s for {text}"),
        (text[:1].islower() and is_query, f"{noun} about {text}"),
    )


def _named(wording: Wording, name: Argument) -> str:
    noun, text = wording.noun, name.text
    is_consumed = name.holds("item drink food recipe medication")
    if is_consumed and wording.acts_on("item product drink food meal medication"):
        return with_a(text) if name.holds("drink") else text
    own = stems_in(f"{name.name} {name.topic}")
    rest = [word for word in noun.split()[:-1] if not stems_in(word) & own] + noun.split()[-1:]
    is_part = len(rest) < len(noun.split()) and not stems_in(wording.head) & own
    is_proper = text[:1].isupper()
    if name.is_choice and is_part:  # get_facility_hours: "the pool hours".
        wording.is_stiff |= len(rest) > 2
        rest = noun.split() if _SIDE.match(text) else rest
        return _with_article(wording, f"{text} {' '.join(rest)}")
    if name.is_choice and len(text) > 2:
        is_whole = stems_in(wording.head) & stems_in(text)
        if not (is_whole or wording.head in _NAMED_KINDS):
            return wording.guess(_with_article(wording, text))
        wording.is_stiff |= not is_whole and (is_plural(text) or " and " in text)
        return _with_article(wording, text if is_whole else f"{text} {noun.split()[-1]}")
    is_titled = wording.head in SAMPLES and name.holds(wording.head)
    wording.is_stiff |= is_proper and not (is_titled or name.holds("city ticker flight biller"))
    is_made = wording.does("create add schedule make save record take") and not name.is_choice
    return first(
        (name.holds("pet contact") and not (is_part or is_made), text),
        (name.holds("task"), f"{with_a(noun) if wording.is_new else f'the {noun}'} to {text}"),
        (is_made and wording.head != "timer", f"{with_a(singular(noun))} called {text}"),
        (wording.acts_on("room") and is_proper, f"the {text} room"),
        (is_part and is_proper, f"the {' '.join(rest)} of {text}"),
        (noun in text.lower().split() or name.holds("event"), f"the {text}"),
        (is_proper and not (is_titled or name.holds("biller")), f"the {noun} for {text}"),
        (is_proper and not wording.acts_on("app bill"), f"the {singular(noun)} {text}"),
        (True, _with_article(wording, f"{text} {noun}")),
    )
