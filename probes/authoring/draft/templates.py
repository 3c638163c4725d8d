"""Wording a card as an English command, with no model."""

import re
from collections import Counter
from random import Random
from typing import Any

from voiceprobe.probes.authoring.draft.cards import Card, is_switch, is_target
from voiceprobe.probes.authoring.draft.english import (
    ACTIONS,
    SAMPLES,
    UNITS,
    VERBS,
    said,
    spoken_name,
    stems_in,
    switch_verb,
    words_in,
)
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Call, Registry, Schema, Tool

_CLAUSE_END = re.compile(r"[.;:(]|, (?:such as|which|with|a|the|\w+ing)\b| so that ")
_REPORTS = re.compile(r"(?:report|get|return|retrieve|fetch|read) (.+)")
_SWITCHED = re.compile(r"(?:turn|switch) (the .{3,35}?) on or off|\w+ or \w+ (the [^,]{3,30})$")
_PLACES = {"car": "in the car", "home": "at home", "watch": "on my watch"}
_PLACE = re.compile(r"\b(car|home|watch)\b")
_VAGUE = ("state", "position", "device", "group")
_COMMON_STEMS = stems_in("mode status state level")
_POWER_STEMS = stems_in("enabled active state status power value running toggle switch turn")
_OBJECTS = ("query", "content", "item", "game")
_MAX_DESCRIBED_WORDS = 13
_LINKS = {
    "in the": ("area", "room", "zones"),
    "on the": ("floor", "screen", "source"),
    "to": ("destination", "contact", "recipient", "to"),
    "from": ("origin", "from"),
    "in": ("city", "country", "location", "language"),
    "at": ("time", "place"),
    "on": ("day", "date"),
    "for": ("duration", "period", "hours", "minutes", "seconds", "activity", "service", "category"),
    "saying": ("message", "text", "body"),
    "called": ("name", "label", "title", "routine", "scene"),
    "by": ("amount", "delta", "step", "offset"),
    "because of": ("problem", "reason"),
}
_TIME_UNITS = ("hours", "minutes", "seconds")
_PERIODS = ("trip", "week", "month", "year")

_COMMAND_FRAMES = ("{}.", "{}.", "please {}.", "can you {}?", "{}, please.", "could you {}?")
_JOINS = ("{}, and {}.", "{}, then {}.", "{}, and also {}.", "can you {}, and then {}?")
_NEW_VALUES = ("{}. No, wait, make that {}.", "{}. Sorry, I meant {}.", "{}. Actually, make it {}.")
_NEW_COMMANDS = ("{}. No, wait, {} instead.", "{}. Actually, scratch that, {}.")
_NO_CALLS = (
    "don't {}.",
    "there's no need to {}.",
    "yesterday I asked my brother to {}, and he just laughed.",
)


class Phraser:
    """A call as a command, from its tool's name and description. Never from its examples."""

    def __init__(self, tools: Registry) -> None:
        self._tools = tools
        firsts = Counter(word for tool in tools for word in words_in(tool.name)[:1])
        self._prefixes = {w for w, n in firsts.items() if n == len(tools) > 2 and w not in VERBS}
        self._domains: dict[str, set[str | None]] = {}
        for tool in tools:
            for stem in stems_in(self._parts(tool)[1]):
                self._domains.setdefault(stem, set()).add(tool.domain)

    def command(self, call: Call, prefers_name: bool = False) -> str:
        """In lower case, with no full stop."""
        tool = self._tools.get(call.name) or Tool(call.name)
        schemas, left = argument_schemas(tool), dict(call.arguments)
        schemas = {name: schemas.get(name, {}) for name in left}
        verb, noun = self._parts(tool)
        target = next((name for name in left if is_target(name, schemas[name])), None)
        which = self.value(tool, target, left.pop(target)) if target else ""
        core = _setting(tool, verb, noun, which, left, schemas)
        if core is None:
            core = _action(tool, verb, noun, which, left, prefers_name)
        text = core
        for name, value in left.items():
            text = _with_argument(text, name, self.value(tool, name, value), value)
        place = _PLACE.search(tool.description)
        is_shared = any(len(self._domains[stem]) > 1 for stem in stems_in(noun) - _COMMON_STEMS)
        if place and is_shared and not _PLACE.search(text) and " saying " not in text:
            text += f" {_PLACES[place[1]]}"
        return text

    def value(self, tool: Tool, name: str, value: Any) -> str:
        return _value_in_words(name, argument_schemas(tool).get(name, {}), value)

    def _parts(self, tool: Tool) -> tuple[str, str]:
        """The verb of its name, if there is one, and the rest."""
        # In setLockState_home, the ending only keeps the name apart from another.
        name = re.sub(r"(?<=[a-z])([A-Z]\w*?)_[a-z]+$", r"\1", tool.name)
        words = [word for word in spoken_name(name).split() if word.lower() not in self._prefixes]
        verbs = [word for word in words if word in VERBS]
        verb = next((word for word in verbs if word != "list"), verbs[0] if verbs else "")
        if verb:
            words.remove(verb)
        if verb == "turn" and words[:1] in (["on"], ["off"]):
            verb += f" {words.pop(0)}"
        return verb, " ".join(words)


def _value_in_words(name: str, schema: Schema, value: Any) -> str:
    words = said(value)
    if schema.get("enum") or schema.get("items", {}).get("enum"):
        return words.lower()
    about = words_in(f"{name} {schema.get('description', '')}")
    unit = next((UNITS[word] for word in about if word in UNITS), None)
    return f"{words} {unit}" if unit and is_number(value) else words


def _setting(
    tool: Tool, verb: str, noun: str, which: str, left: dict[str, Any], schemas: dict[str, Schema]
) -> str | None:
    """For a tool that switches or sets something. Takes the argument that it says from `left`."""
    if verb not in ("set", "control", "switch", "toggle", "change", "adjust", "ramp", ""):
        return None
    switches = (name for name in left if is_switch(schemas[name]) or name == "mode")
    name = next((name for name in switches if not _is_option(name, left[name], noun)), None)
    if name and (action := switch_verb(name, left[name]) or ACTIONS.get(said(left[name]).lower())):
        del left[name]
        repeated = (action, action.removeprefix("un"), "mode" if name == "mode" else "")
        kept = [word for word in noun.split() if word not in (*_VAGUE, *repeated)]
        if not (kept or which) and action.endswith("lock"):
            kept = ["door"]
        named = _SWITCHED.match(_clause(tool))
        thing = named and (named[1] or named[2])
        if thing and " or " not in thing and not which:
            return f"{action} {thing}"
        return f"{action} {_thing(' '.join(kept), which)}"
    settings = [name for name in left if not _link_for(name) or name in ("time", "duration")]
    settings = [name for name in settings if not isinstance(left[name], bool)]
    if not (verb and settings):
        return None
    name = min(settings, key=lambda n: (n not in required_arguments(tool), not is_number(left[n])))
    value = _value_in_words(name, schemas[name], left.pop(name))
    if name in ("time", "duration"):
        return f"{verb} {_thing(noun, which)} for {value}"
    if value in ("next", "previous"):
        return f"skip to the {value} one" + _joined("on", which)
    if value in ("up", "down", "forward", "backward"):
        return f"adjust {_thing(noun, which)} {value}"
    if name in ("brightness", "color", "temperature") and not stems_in(name) & stems_in(noun):
        noun = name if which else f"{noun} {name}"
    return f"{'ramp' if verb == 'ramp' else 'set'} {_thing(noun, which)} to {value}"


def _is_option(name: str, value: Any, noun: str) -> bool:
    """Whether a boolean switches only a part of the thing, as a heater's `eco` does."""
    is_of_the_whole = stems_in(name) <= _POWER_STEMS | stems_in(noun)
    return isinstance(value, bool) and not (is_of_the_whole or switch_verb(name, value))


def _action(
    tool: Tool, verb: str, noun: str, which: str, left: dict[str, Any], prefers_name: bool
) -> str:
    if name := next((name for name in left if name in _OBJECTS or name == "appName"), None):
        value = said(left.pop(name))
        if verb == "add" and "name" in left:
            return f"add {value} to the {said(left.pop('name'))} {noun.removesuffix(' item')}"
        asked = {"search": "search for", "get": "look up", "": "find"}.get(verb, verb)
        return f"{asked} {value}" + _joined("on", which)
    clause = _clause(tool)
    is_plain = 2 < len(clause.split()) <= _MAX_DESCRIBED_WORDS and not re.search(",| or ", clause)
    reported = _REPORTS.match(clause)
    if is_plain and not (verb and (prefers_name or which or (left and not reported))):
        if which:
            clause, count = re.subn(r"\ban? \w+( player)?", _the(which), clause, count=1)
            clause += "" if count else _joined("for", which)
        if reported:
            return f"tell me {clause.partition(' ')[2].removeprefix('out ')}"
        return re.sub(r"^(\w+) an? (?=running|paused|media)", r"\1 the ", clause)
    if verb in ("search", "broadcast") and left:
        return verb if verb == "search" else f"broadcast a {noun}"
    if not verb:
        return f"check {_thing(noun, which)}" if reported else noun
    if verb in ("make", "send", "add", "create", "book", "start") and noun and not which:
        is_mass = noun.endswith(("ing", "ion", "s"))
        return f"{verb} {'' if is_mass else 'an ' if noun[0] in 'aeiou' else 'a '}{noun}"
    return f"{'check' if verb == 'get' else verb} {_thing(noun, which)}"


def _clause(tool: Tool) -> str:
    """The description's first clause, as an order."""
    first, _, rest = _CLAUSE_END.split(tool.description)[0].strip().partition(" ")
    verb = re.sub(r"(?<=ch|sh|ss)es$|(?<!s)s$", "", first.lower())
    is_verb = verb not in ("a", "an", "the", "thi", "use", "used", "tool", "function", "doe")
    return f"{verb} {rest}" if is_verb and verb.isascii() else ""


def _thing(noun: str, which: str) -> str:
    noun = re.sub(r"^(my )?device$|^my ", "", noun)
    if which == "all":
        return f"all the {noun.removesuffix('s')}s" if noun else "everything"
    if which and stems_in(noun) <= stems_in(which) | {"media", "power", "applianc"}:
        return _the(which)
    if re.fullmatch(r"(driver|passenger|(front|rear) \w+)", which):
        return f"the {which} {noun}"
    if which in SAMPLES["area|room"]:
        return f"the {noun} in the {which}"
    return _the(noun or "device") + _joined("for", which)


def _joined(link: str, which: str) -> str:
    return f" {link} {_the(which)}" if which else ""


def _the(noun: str) -> str:
    return noun if noun[-1:].isdigit() or noun.startswith("all ") else f"the {noun}"


def _link_for(name: str) -> str | None:
    """The words that usually come before the value of an argument of this name."""
    last = words_in(name)[-1:]
    if words_in(name)[:1] in (["in"], ["after"], ["delay"]) and last[0] in _TIME_UNITS:
        return "in"
    return next((link for link, names in _LINKS.items() if last and last[0] in names), None)


def _with_argument(command: str, name: str, words: str, value: Any) -> str:
    """The command with one more argument, whose value `words` say."""
    label = spoken_name(name)
    is_text = isinstance(value, str)
    head, found, tail = command.partition(f" the {label}")
    if is_text and found and not _link_for(name):
        return f"{head} the {words} {label}{tail}"
    if link := _link_for(name):
        link = "for" if link == "called" and command.startswith(("check", "tell")) else link
        words = f"this {words}" if words in _PERIODS else words
        return f"{command} everywhere" if words == "all" else f"{command} {link} {words}"
    if isinstance(value, bool):
        return f"{command} {'with' if value else 'without'} {label}"
    if is_number(value):
        return (
            f"{command} at {words}" if words != said(value) else f"{command} with {label} {words}"
        )
    if isinstance(value, dict):
        return f"{command} with {words}"
    if label in ("mode", "style"):
        return f"{command} in {words} {label}"
    return f"{command} in {words}" if label in ("color", "colour") else f"{command} for {words}"


def worded(card: Card, phraser: Phraser, random: Random) -> str:
    def command(call: Call) -> str:
        return phraser.command(call, prefers_name=random.random() < 0.4)

    parts = [command(call) for call in card.calls]
    frames: tuple[str, ...] = _JOINS if len(parts) > 1 else _COMMAND_FRAMES
    if card.rival and card.tier == "no_call":
        frames, parts = _NO_CALLS, [command(card.rival)]
    elif card.rival and card.tier == "correction":
        frames, name = _NEW_COMMANDS, card.corrected
        if name and not is_switch(argument_schemas(card.tool)[name]) and _is_clear(card, name):
            frames = _NEW_VALUES
            parts = [phraser.value(card.tool, name, card.calls[0].arguments[name])]
        parts.insert(0, command(card.rival))
    return sentence(random.choice(frames).format(*parts))


def _is_clear(card: Card, name: str) -> bool:
    """Whether the new value alone shows which argument it is for."""
    others, schemas = dict(card.calls[0].arguments), argument_schemas(card.tool)
    new = others.pop(name)
    return not any(
        (type(value) is type(new) or (is_number(value) and is_number(new)))
        and new in schemas.get(other, {}).get("enum", [new])
        for other, value in others.items()
    )


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
