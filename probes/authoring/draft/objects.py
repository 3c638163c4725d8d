"""The object of a command: its article, and the arguments that say which thing is meant."""

import re

from voiceprobe.probes.authoring.draft.arguments import APPOINTED, NAMING, Argument, Wording, first
from voiceprobe.probes.authoring.draft.english import is_plural, singular, stems_in, with_a
from voiceprobe.probes.authoring.draft.lexicon import (
    ADJECTIVES,
    PERSONAL,
    PROPERTIES,
    SEARCHING,
    TARGETS,
    UNCOUNTED,
    words,
)

SETTERS = "set update edit modify select choose"
_SORTS = words("type kind category size genre cuisine activity sport status flavor flavour filter")
_BARE = words("bluetooth disturb home services support autopay everything shuffle repeat")
_ACTIVITIES = words("charging cleaning recording navigation playback")
_SIDE = re.compile(r"(driver|passenger|front|rear|left|right|all|both)\b")
_LEADING = re.compile(r"^(lost|stolen|new|near\w+|recent|current|next|last|upcoming|past) ")
_APPLIANCES = "device light speaker appliance thermostat headphone"
_PARTS = words("seat door window tire camera mirror")


def object_of(wording: Wording) -> str:
    return wording.thing or (_with_article(wording, wording.noun) if wording.noun else "")


def the(wording: Wording, noun: str) -> str:
    if not (found := noun.split()):
        return noun
    is_a_mode = found[-1] in ("mode", "assist") and found[1:] and not wording.does("set get")
    is_activity = found[-1] in _ACTIVITIES and wording.verb != "get"
    is_mine = PERSONAL & {singular(found[0].lower()), singular(found[-1].lower())}
    is_nobodys = (
        re.search(r"^alarm |^timer$|\bcall\b|security", noun)
        or wording.verb == "reply to"
        or (noun, wording.verb) == ("alarm", "switch")
    )
    return first(
        (is_a_mode or is_activity or found[-1] in _BARE or found[0] == "all", noun),
        (is_mine and not is_nobodys, f"my {noun}"),
        (True, f"the {noun}"),
    )


def _with_article(wording: Wording, noun: str) -> str:
    last = noun.rpartition(" ")[2]
    is_doing = re.search("(charg|condition|clean|heat|water|park|track)ing$", last)
    is_mass = is_plural(noun) or is_doing or last in UNCOUNTED | _BARE
    is_sought = wording.does("find search") and not wording.acts_on("phone car watch key device")
    is_known = re.match("next|last|current|stopwatch|ETA|location|nearest|closest|cheapest", noun)
    return first(
        (wording.verb == "play" and noun == "music", "some music"),
        (
            wording.verb.endswith(" to") and re.search("human|agent|person|representative", noun),
            with_a(noun),
        ),
        (is_known or not (is_sought or wording.is_new), the(wording, noun)),
        (
            wording.does("log record") and last in (*UNCOUNTED, "intake", "mood", "pressure"),
            f"my {noun}",
        ),
        (is_mass, noun),
        (True, with_a(noun)),
    )


def find_object(wording: Wording) -> None:
    """Take the arguments that say which thing is meant."""
    noun, is_old = wording.noun, not wording.is_new
    if wording.thing:
        return
    is_timer = (
        is_old and "timer" in noun and wording.does("cancel stop pause unpause resume get delete")
    )
    if is_timer and (lengths := [each for each in wording.left if each.is_length]):
        wording.left = [each for each in wording.left if not each.is_length]
        noun = wording.noun = " ".join([*(singular(each.text) for each in lengths), noun])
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
    elif noun and (not wording.does(SETTERS) or any(each.is_number for each in wording.left)):
        while found := wording.take(lambda each: _is_modifier(wording, each)):
            word = found.label.replace("only", "").strip() if found.is_flag else found.text
            is_whole = stems_in(wording.head) & stems_in(word)
            after = _LEADING.sub("", wording.noun)
            wording.noun = word if is_whole else f"{wording.noun.removesuffix(after)}{word} {after}"


def _is_its_code(argument: Argument, noun: str) -> bool:
    is_of_it = not argument.words[1:] or stems_in(argument.words[0]) & stems_in(noun)
    return bool(argument.is_code and is_of_it)


def _is_modifier(wording: Wording, argument: Argument) -> bool:
    if argument.is_flag:
        is_done = wording.verb in SEARCHING and re.fullmatch(r"\w+ed", argument.label)
        return bool(
            argument.value and (is_done or set(argument.words) - {"only", "is"} <= ADJECTIVES)
        )
    is_of_it = not argument.words[1:] or stems_in(argument.words[0]) & stems_in(wording.noun)
    is_sort = argument.last in _SORTS and is_of_it and argument.words[0] not in ("payment", "meal")
    is_a_filter = argument.topic == "category" or (argument.last, wording.verb) == ("size", "get")
    is_way = argument.is_choice and argument.last == "direction" and is_plural(wording.noun)
    is_brand = (argument.last, argument.topic) == ("brand", "fuel")
    is_wanted = (is_sort and not is_a_filter) or is_way or is_brand
    return bool(argument.is_text and argument.text not in ("all", "both") and is_wanted)


def _is_target(wording: Wording, argument: Argument) -> bool:
    named = {singular(word) for word in argument.words} - NAMING - {"target"}
    is_placed = argument.holds(f"room door {_APPLIANCES}") or _SIDE.match(argument.text)
    is_where = (is_placed or (named and wording.head == "camera")) and named <= {
        "location",
        "position",
        "which",
    }
    return bool(argument.is_text and ((named and named <= TARGETS) or is_where))


def _targeted(wording: Wording, target: Argument) -> str:
    which, noun, whole = target.text, wording.noun, the(wording, wording.noun)
    kind = next((singular(word) for word in target.words if singular(word) in TARGETS), "")
    if which in ("all", "both"):
        every = f"{which} {kind or 'zone'}s"
        if is_plural(noun) or wording.head in TARGETS:
            return f"{which} the {singular(noun)}s"
        return f"{whole} for {every}" if noun else every
    if target.holds("room") and not _SIDE.match(which):
        return first(
            (noun and re.search("(stairs|side|doors)$", which), f"{whole} {which}"),
            (
                noun
                and (
                    isinstance(target.value, list)
                    or noun.startswith("all ")
                    or wording.pick("in", "")
                ),
                f"{whole} in the {which}",
            ),
            (True, f"the {which} {noun}"),
        )
    said_already = f"{which} device appliance".lower().split()
    rest = [word for word in noun.split() if singular(word.lower()) not in said_already]
    is_appliance = target.holds(_APPLIANCES) and not target.is_choice
    if is_appliance or (kind and kind in said_already[:-2] and kind not in noun):
        rest = [
            w
            for w in rest
            if singular(w) not in (*TARGETS, "smart", "media", "player", "bluetooth")
        ]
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
    if (
        not argument.is_text
        or argument.last in _SORTS
        or argument.is_called("new to from target source")
    ):
        return False
    if argument.holds("contact"):
        return wording.acts_on("contact user person friend guest customer")
    own, noun = stems_in(" ".join(set(argument.words) - NAMING)), stems_in(wording.noun)
    if wording.does(SETTERS) and not wording.is_new:
        return bool(own) and own <= noun - stems_in(wording.head)
    if argument.holds("message note phone email") or (
        wording.is_new and wording.head in APPOINTED - {"timer"}
    ):
        return False
    is_eaten = wording.acts_on("meal food") and argument.holds("food recipe")
    is_described = argument.holds("task event") and argument.is_called(
        "summary description content"
    )
    return is_eaten or is_described or (own <= noun if own else set(argument.words) <= NAMING)


def _sought(wording: Wording, name: Argument) -> str:
    noun, text = wording.noun, name.text
    is_query = name.is_called("query q keyword keywords term search")
    if not (wording.verb in SEARCHING or (is_query and wording.verb == "get")):
        return ""
    return first(
        (name.holds("poi item") or wording.acts_on("product item place catalog"), text),
        (wording.acts_on("web internet"), f"{text} on the web"),
        (name.holds("recipe cuisine"), f"{text} {noun}"),
        (name.holds("contact"), f"{text} in my contacts"),
        (wording.head in PERSONAL and wording.verb == "search", f"my {singular(noun)}s for {text}"),
        (text[:1].islower() and is_query, f"{noun} about {text}"),
    )


def _named(wording: Wording, name: Argument) -> str:
    noun, text = wording.noun, name.text
    is_consumed = name.holds("item drink food recipe medication")
    if is_consumed and wording.acts_on("item product drink food meal medication"):
        size = wording.take(lambda each: each.last == "size" and each.is_text)
        text = f"{size.text} {text}" if size else text
        return with_a(text) if name.holds("drink") else text
    own = stems_in(f"{name.name} {name.topic}")
    rest = [word for word in noun.split()[:-1] if not stems_in(word) & own] + noun.split()[-1:]
    is_part, is_proper = (
        len(rest) < len(noun.split()) and not stems_in(wording.head) & own,
        text[:1].isupper(),
    )
    is_made = wording.does("create add schedule make save book record take") and not name.is_choice
    return first(
        (name.holds("task"), f"{with_a(noun) if wording.is_new else f'the {noun}'} to {text}"),
        (is_made and wording.head != "timer", f"{with_a(singular(noun))} called {text}"),
        (len(text) < 3, f"{noun} {text}"),
        (is_part and name.holds("item"), f"the {' '.join(rest)} for {text}"),
        (is_part and is_proper, f"the {' '.join(rest)} of {text}"),
        (name.holds("word expression"), f"the {wording.head} {text}"),
        (noun in text.lower().split(), f"the {text}"),
        (is_proper and wording.head in (*PROPERTIES, "weather"), f"the {noun} for {text}"),
        (
            is_proper and not wording.acts_on("app scene routine playlist list bill"),
            f"the {singular(noun)} {text}",
        ),
        (True, _with_article(wording, f"{text} {noun}")),
    )
