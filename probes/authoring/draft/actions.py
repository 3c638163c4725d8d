"""What a tool does, as a verb and its object, read from the tool's name and description."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from voiceprobe.probes.authoring.draft.english import (
    singular,
    spoken_name,
    stems_in,
    words_in,
)
from voiceprobe.probes.authoring.draft.lexicon import (
    GETTING,
    MAKING,
    NOUN_LIKE_VERBS,
    PARTICLES,
    PERSONAL,
    PROPERTIES,
    RARELY_VERBS,
    SAMPLES,
    SEARCHING,
    SETTING,
    TARGETS,
    UNCOUNTED,
    VERBS,
    words,
)
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry, Tool

_CLAUSE_END = re.compile(
    r"[.;:(](?!\w)|\(| - |, (?:such as|which|with|a|the|\w+ing|e\.g|optionally|if)\b| so that "
)
_PREAMBLE = re.compile(
    r"^(use (this|it)( \w+)? to|used to|call this to|(this|a) (tool|function) (to|that|will)?|"
    r"tool to|(allows|lets) (the user|you|users)( to)?) ?",
    re.IGNORECASE,
)
_JARGON = re.compile(
    r"\b(or|user|users|specified|given|specific|particular|certain|optional\w*|provided|api|id|"
    r"their|one|some|json|object|via|named|whether or|if|\w+'s)\b|[,/_]"
)
_PREPOSITIONS = words("to from by for with in on at of as into about between")
_OBJECT_END = _PREPOSITIONS | words(
    "or and that which using based so if when is are up down off out back now via through "
    "near matching"
)
_NOT_OF_THE_OBJECT = words("a an the my specified given specific particular new existing one all")
_NOISE = words("api tool fn func function intent handler hass v action cmd request user mcp my")
_SHORTENED = {
    "temp": "temperature", "dnd": "do not disturb", "ac": "AC", "hvac": "climate control",
    "msg": "message", "nav": "navigation", "vol": "volume", "tv": "TV", "sms": "text message",
    "eta": "ETA", "hr": "heart rate", "appt": "appointment", "config": "settings", "ev": "EV",
    "poi": "places", "atm": "ATM", "pin": "PIN", "sos": "SOS", "ecg": "ECG", "todo": "to-do",
    "spo": "blood oxygen", "txn": "transaction", "fx": "exchange", "uv": "UV",
    "it": "IT", "slack": "Slack", "vehicle": "car", "security": "security system",
}  # fmt: skip
_BROAD = words(
    "vehicle car remote climate hvac audio media system device home phone watch quick health"
)
"""Before the verb, they only sort the tools into groups."""
_ENDING_VERBS = words("get set write track create add cancel delete start end")
_MANY = words("lights blinds doors windows wipers curtains shades sprinklers notifications")
_ALSO_NOUNS = words(
    "stop open run contact estimate archive download upload reset restart pause exchange upgrade "
    "checkout defrost trigger capture copy rent invite split skip complete clear warm look dispute"
)
_ASKING = words("whether what how where who all only doe")
_SURE_VERBS = VERBS - NOUN_LIKE_VERBS - RARELY_VERBS
_STRAYS = (
    (_SURE_VERBS - MAKING - _ALSO_NOUNS)
    | (_ASKING - {"all"})
    | words("is and or now through over via per near until after before without off out")
)
_POWER_FLAGS = words("enabled enable on engaged active")
_EMPTY = words("state status level mode info details value settings power")
_MAX_DESCRIBED_WORDS = 9
_KNOWN = {*map(singular, (*PERSONAL, *PROPERTIES, *TARGETS, *UNCOUNTED, *SAMPLES, *_SHORTENED))}
_WHOLE_WORD = re.compile(r"(?=.*[aeiouy])\w{3}")
_READ_OUT = re.compile("mess|mail|notif|news|text|note|sms|book")
_HANDING_OVER = re.compile(r"(escalate|transfer|hand|connect).* (agent|human|operator)$")
_OF_PROGRAMS = words("data metric config param entity record entry object resource flag request")


@dataclass(frozen=True)
class Action:
    verb: str
    """`get` for every way of asking, and `set` for every way of setting."""
    noun: str
    link: str = ""
    place: str = ""
    """With `link`, the end of a name such as add_to_cart."""
    described: str = ""
    """The description as an order, if a person might say it."""
    is_doubtful: bool = field(default=False, compare=False)
    """Whether the name may have been misread."""
    article: str = field(default="", compare=False)
    """What the description puts before the noun: "a", "the", "my", or nothing."""
    is_quoted: bool = field(default=False, compare=False)
    """Whether the noun is word for word what follows the name's verb, or is in the description."""


def read_actions(tools: Registry) -> dict[str, Action]:
    firsts = Counter(word for tool in tools for word in words_in(tool.name)[:1])
    prefixes = {word for word, n in firsts.items() if n == len(tools) > 2 and word not in VERBS}
    short = {tool.name: _action(tool, prefixes, keeps_namespace=False) for tool in tools}
    uses = Counter(replace(action, described="") for action in short.values())
    return {
        tool.name: _action(tool, prefixes, keeps_namespace=True)
        if uses[replace(short[tool.name], described="")] > 1
        else short[tool.name]
        for tool in tools
    }


def _action(tool: Tool, prefixes: set[str], keeps_namespace: bool) -> Action:
    told_verb, rest = _clause(tool.description, words_in(tool.name)[-1:])
    told_noun, described = _object(rest), _order(told_verb, rest)
    found, schemas = _name_words(tool, prefixes), argument_schemas(tool)
    if special := _special(found, told_verb, described, bool(schemas)):
        return special
    if (at := _verb_at(found, told_verb, "." in tool.name or not tool.description)) is None:
        verb, found = _unnamed_verb(tool, found, told_verb, rest)
    else:
        is_grouped = not keeps_namespace and set(found[:at]) <= _BROAD
        # In hood.set_fan, the group says which fan, as the description shows.
        is_part = at == 1 and " ".join([found[0], *found[2:3]]) in tool.description.lower()
        is_kept, is_told = keeps_namespace or (is_part and not is_grouped), told_verb == found[at]
        verb, found = _named_verb(found, at, is_kept, is_grouped, is_told and bool(told_noun))
    cut = next((i for i, word in enumerate(found) if word in _PREPOSITIONS), len(found))
    if found[cut + 1 :] and (found[cut] == "of" or found[0] in ("always", "check", "in")):
        cut = len(found)
    noun, link, place = found[:cut], "".join(found[cut : cut + 1]), found[cut + 1 :]
    is_an_argument = stems_in(" ".join(place)) <= stems_in(" ".join(schemas))
    if link == "by" or (is_an_argument and "list" not in place):
        link, place = "", []
    is_whole = noun or place or verb in ("checkout", "check out", "check in")
    if told_verb and told_noun and not (is_whole or rest.split()[0] in _PREPOSITIONS):
        noun = told_noun.split()
        is_other = verb in NOUN_LIKE_VERBS and told_verb not in GETTING | SETTING
        verb = told_verb if is_other else verb
    if verb in ("reply", "subscribe", "listen", "speak", "talk") and (noun or link == "to"):
        verb, noun, link, place = f"{verb} to", noun or place, "", []
    noun = told_noun.split() if _STRAYS & set(noun) and verb == told_verb and told_noun else noun
    is_same = {verb, told_verb} <= MAKING
    if is_same and noun and told_noun.split()[:-1] == noun and not place and noun != ["water"]:
        noun = told_noun.split()  # start_focus starts a focus session.
    noun = ["places"] if set(noun) - {"places"} in ({"nearby"}, {"nearest"}) else noun
    noun = [word for word in noun if word not in ("info", "information")] or noun
    verb = _plain_verb(verb, " ".join(noun), is_named=at is not None)
    is_strange = verb.split()[0] not in VERBS
    is_odd = _STRAYS & set(noun) or is_strange or not _is_spoken(noun, tool.description)
    # A verb that is not in the name was read from prose, whose object may not stand alone.
    is_odd = is_odd or (at is None and verb.split()[0] not in ("get", "set", "turn", "skip", "go"))
    initials = re.findall(r"\b(\w[A-Z]{1,4})(\d?)\b", f"{tool.description} {tool.parameters}")
    spelt = {letters.lower(): letters + digit for letters, digit in initials}
    noun = [spelt.get(word, word) for word in noun]
    is_bare_noun = at is None and not (told_verb or _POWER_FLAGS & set(schemas))
    is_reading = verb != "set" and singular("".join(noun[-1:])) in {*_KNOWN, "rate"}
    is_odd = is_odd or (is_bare_noun and not is_reading)
    named, quoted = words_in(tool.name), " ".join(noun).lower()
    is_quoted = set(named[:1]) <= VERBS and quoted.split() == named[1:]
    is_quoted |= f" {quoted} " in f" {' '.join(words_in(tool.description))} "
    thing, article = _in_full(noun), _article(quoted, tool.description)
    return Action(verb, thing, link, _in_full(place), described, bool(is_odd), article, is_quoted)


def _article(noun: str, description: str) -> str:
    head, ends = re.escape(singular(noun.rpartition(" ")[2])), "|".join(_OBJECT_END)
    owner = "(?:user|customer|player|reader|rider|member|guest|patient|wearer)'s"
    told = rf"(\ban?|\bthe(?! {owner})|{owner}) ([\w-]+ ){{0,3}}[\w-]*{head}s?($|[.,;]| ({ends})\b)"
    shown = re.search(told, description.lower())
    return "" if not shown else {"a": "a", "an": "a", "the": "the"}.get(shown[1], "my")


def _is_spoken(noun: list[str], description: str) -> bool:
    """Whether a name's noun is English: a whole word or two, or words that prose has too."""
    found = [singular(word.lower()) for word in noun]
    prose = " ".join(map(singular, words_in(description)))
    if _OF_PROGRAMS & set(found[-1:]):
        return False
    thing = found[:-1] if found[1:] and found[-1] in PROPERTIES else found
    is_short = len(thing) < 3 and all(w in _KNOWN or _WHOLE_WORD.match(w) for w in thing)
    return is_short or "disturb" in thing or "".join(thing) in prose.replace(" ", "")


def _name_words(tool: Tool, prefixes: set[str]) -> list[str]:
    # In setLockState_home, the ending only keeps the name apart from another.
    name = re.sub(r"(?<=[a-z])([A-Z]\w*?)_[a-z]+$|[_.]?[vV]\d+$", r"\1", tool.name)
    found = spoken_name(name).split()
    noise = prefixes | (_NOISE - {"request"} if found[:1] == ["request"] else _NOISE)
    found = [word for word in found if word.lower() not in noise and not word.isdigit()] or found
    is_grouped = re.match(r"\w+\.", name) and found[1:] and found[0] in _BROAD | {"display", "run"}
    if is_grouped and (found[1] in VERBS) == (found[0] in VERBS) and set(found[1:]) - _EMPTY:
        return found[1:]
    return [found[-1], *found[:-1]] if found[-1:] == ["current"] and not found[2:] else found


def _special(
    found: list[str], told_verb: str, described: str, has_arguments: bool
) -> Action | None:
    """For a name that is not a verb and its object."""
    if _HANDING_OVER.match(" ".join(found)):
        return Action("connect me to", "agent")
    if found[1:] and found[-1] in ("command", "action") and found[0] not in VERBS:
        return Action("set", _in_full(found[:-1]))
    is_ordered = set(found[:1]) & (VERBS - RARELY_VERBS) or set(found) & {*_SURE_VERBS, "lock"}
    if described and not (is_ordered or has_arguments):
        return Action(told_verb, "", described=described)
    if found[2:] and found[-2:] in (["time", "remaining"], ["time", "left"], ["remaining", "time"]):
        noun = _in_full([word for word in found[:-2] if word not in GETTING] or ["timer"])
        return Action("get", f"time left on the {noun}")
    if found[1:] and found[0] in ("what", "whats") and not described:
        question = re.sub(r"^whats? (is )?", "what is ", " ".join(found))
        return Action("get", "", described=f"get {question}", is_doubtful=True)
    if found[2:] and found[0] in ("is", "are"):
        return Action("ask", _in_full(found[1:-1]), found[0], found[-1], described)
    if found[-2:] == ["now", "playing"]:
        return Action("check", "", place="playing", link="what is")
    return None


def _named_verb(
    found: list[str], at: int, keeps_namespace: bool, is_grouped: bool, is_told: bool
) -> tuple[str, list[str]]:
    """The verb with its particle, and the words of its object, on whichever side they stand."""
    verb, before, after = found[at], found[:at], found[at + 1 :]
    after = after[1:] if after[:1] in ([f"un{verb}"], ["close"]) else after
    for end in (0, -1):
        if after and after[end] in PARTICLES.get(verb, ()):
            verb += f" {after.pop(end)}"
    if is_grouped and (not set(after) & _EMPTY if after else is_told):
        return verb, after
    if after in (["current"], ["all"]):
        return verb, after + before[-1:]
    if keeps_namespace or set(after) <= PROPERTIES - {"item"}:
        is_many = not after and (
            verb in (*GETTING, *SEARCHING, *SETTING, "mute") or _MANY & set(before)
        )
        return verb, [word if is_many else singular(word) for word in before[-2:]] + after
    return verb, after


def _plain_verb(verb: str, noun: str, is_named: bool) -> str:
    is_read_out = verb == "describe" or (verb == "read" and _READ_OUT.search(noun))
    if verb in (*GETTING, "look up") and not (is_read_out or (is_named and verb == "return")):
        return "get"
    if verb in ("change", "update", "edit", "modify") and noun in ("alarm", "reminder"):
        return "change"  # To set one would be to make another.
    if verb in SETTING - {"update", "edit", "modify", "toggle"}:
        return "set"
    return {"new": "create", "setup": "set up", "checkout": "check out"}.get(verb, verb)


def _in_full(found: list[str]) -> str:
    last = len(found) - 1
    return " ".join(
        word if word == "security" and at < last else _SHORTENED.get(word.lower(), word)
        for at, word in enumerate(found)
    )


def _verb_at(found: list[str], told_verb: str, may_end_in_one: bool) -> int | None:
    """In order_status and lock_state, a word that could be the verb is none."""
    if found[:1] == ["new"]:
        return 0
    if found[1:] and found[0] in NOUN_LIKE_VERBS and found[-1] in _ENDING_VERBS:
        return 0 if found[0] == told_verb and found[-1] == "track" else len(found) - 1
    if told_verb in found[:1]:
        return 0
    if told_verb == found[-1] and told_verb in _ENDING_VERBS:
        return len(found) - 1
    is_order = told_verb not in ("", "report", *GETTING, *SETTING)
    verbs = [
        i
        for i, word in enumerate(found)
        if word in VERBS
        and found[i - 1 : i] != ["to"]
        and (
            word not in RARELY_VERBS
            or word == told_verb
            or (is_order and not i)
            or found[i + 1 : i + 2] in (["on"], ["off"], ["up"])
        )
    ]
    unsure = NOUN_LIKE_VERBS | RARELY_VERBS
    if (sure := next((i for i in verbs if found[i] not in unsure), None)) is not None:
        return 0 if found[0] in GETTING - {"list"} else sure
    if told := [i for i in verbs if found[i] == told_verb or found[i] in GETTING | {"search"}]:
        return told[0]
    is_a_thing = told_verb in GETTING | {"report"} or (found[1:] and found[-1] in PROPERTIES)
    if not verbs or (is_a_thing and not SETTING & set(found)):
        return None
    is_the_verb = verbs[0] == 0 or (verbs[0] == len(found) - 1 and may_end_in_one)
    return verbs[0] if is_the_verb else next((i for i in verbs if found[i] in SETTING), None)


def _unnamed_verb(tool: Tool, found: list[str], told_verb: str, rest: str) -> tuple[str, list[str]]:
    """The verb and the object's words, for a name that is only a noun."""
    if found[1:] and found[-1] in ("on", "off", "up", "down"):
        return f"turn {found[-1]}", found[:-1]
    if {"next", "previous"} & set(found) and told_verb not in GETTING:
        step = "next" if "next" in found else "previous"
        things = [word for word in found if word not in (step, "media", "music", "player")]
        if not things[1:] and (told_verb or "to the" in rest or not rest):
            return "skip to" if step == "next" else "go back to", [step, *(things or ["track"])]
    told_noun = _object(rest).split()
    if _POWER_FLAGS & set(argument_schemas(tool)):
        return "set", found
    if not told_verb and found[-1:] not in (["status"], ["history"], ["summary"], ["info"]):
        is_set = any(
            {"enum", "maximum"} & set(schema) or schema.get("type") == "boolean"
            for schema in argument_schemas(tool).values()
        )
        return "set" if is_set else "get", found
    if told_verb in GETTING | SETTING | {"report", ""}:
        is_echoed = stems_in(" ".join(found)) & stems_in(rest)
        verb = "set" if told_verb in SETTING else "get"
        return verb, found if is_echoed or not told_noun else told_noun
    return told_verb, told_noun or (found if rest.startswith(("or ", "and ")) else [])


def _clause(description: str, name_end: list[str]) -> tuple[str, str]:
    """The verb that the description starts with, and what follows. No verb if it has none."""
    clause = _CLAUSE_END.split(_PREAMBLE.sub("", description.strip()))[0].strip()
    clause = re.sub(r"\b(the |a )?(current )?(user|customer|driver|wearer)'s", "my", clause)
    clause = re.sub(r"(?i)^(remote|automatical|quick|immediate|temporari|permanent)ly ", "", clause)
    clause = re.sub(r"(?i)^(looks? up|finds? out)\b", "get", clause)
    first, _, rest = re.sub(r"^(\w+)(/|, )", r"\1 or ", clause).partition(" ")
    verb = first.lower() if first.lower() in VERBS else singular(first.lower())
    has_object = re.match(r"(the|an?|my) ", rest) and verb.isascii() and verb.isalpha()
    is_noun = verb in NOUN_LIKE_VERBS - GETTING - {"report", "return"} and re.match(
        r"(of|status|level|history|state)\b", rest
    )
    is_echoed = [verb] == name_end and verb not in _KNOWN and re.match("(at|to) the ", rest)
    is_verb = (
        (verb in VERBS and not is_noun)
        or is_echoed
        or (has_object and verb not in _OBJECT_END | _ASKING | _NOT_OF_THE_OBJECT)
    )
    return (verb, rest) if is_verb else ("", clause)


def _object(rest: str) -> str:
    """The noun that follows a verb, without its article."""
    rest = re.sub(r"^((or|and) \w+,? )+|^(on or off|for|a list of|the list of) ", "", rest)
    rest = re.sub(r"^\w+/\w+ |^on or off ", "", rest)
    taken: list[str] = []
    for word in re.sub(r"\b\w+'s ", "", rest).replace(",", " or").split():
        if word in _OBJECT_END or (taken and word in _NOT_OF_THE_OBJECT):
            break
        taken += [] if word in _NOT_OF_THE_OBJECT else [word]
    is_noun = len(taken) <= 3 and not _ASKING & set(taken) and "user" not in taken
    return " ".join(taken) if is_noun else ""


def _order(verb: str, rest: str) -> str:
    rest = rest if verb in GETTING else re.sub(r"\bthe current (?=\w+$)", "this ", rest)
    rest = re.sub(r"^(out |(a|the) list of )|\bcurrent(ly)? ", "", rest)
    if not (verb and 0 < len(rest.split()) < _MAX_DESCRIBED_WORDS) or _JARGON.search(rest):
        return ""
    if not re.match(
        r"(the|this|an?|my|all|whether|how|what|where|when|which|up|on|off|back|to (the|my|an?)) ",
        rest,
    ):
        return ""  # Notes such as "Get battery level" lack the small words of speech.
    if verb in VERBS - (MAKING - {"report", "start"}) or rest.startswith("whether"):
        rest = (
            re.sub(r"^(whether )?an? (?!new|random|few|joke|fact|quote)", r"\1the ", rest)
            if verb != "start"
            else rest
        )
    is_moved = verb == "return" and " to " in rest
    is_reported = verb == "report" and not rest.startswith(("a ", "an "))
    is_asked = (verb in GETTING - {"read"} and not is_moved) or is_reported
    return f"{'get' if is_asked else verb} {rest}"
