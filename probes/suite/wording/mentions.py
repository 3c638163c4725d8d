"""Where a command says a value of its label, what else could be said there, and how to drop it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

import snowballstemmer
from text_to_num import text2num

from voiceprobe.probes.suite.wording import english
from voiceprobe.probes.suite.wording.english import Span, find, number_twin, sound_alike
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.tools_registry.expectations import Accepted, GoldCall
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry, Schema

Role = Literal["number", "name", "action", "free_text"]

_NUMBER_WORD = rf"(?:{'|'.join(english.NUMBER_WORDS)})\b"
_IN_WORDS = rf"\b(?:a (?=hundred))?{_NUMBER_WORD}(?:(?:[ -]|(?<=hundred) and ){_NUMBER_WORD})*"
_IN_DIGITS = r"(?<![\w.:,/-])\d+(?![\w:/-]|[.,]\d)"
_NUMBER = re.compile(f"{_IN_WORDS}|{_IN_DIGITS}", re.I)
_WITH_UNIT = re.compile(r"([1-9]\d*)( ?[a-z]+)")
_STEPS = (3, -3, 2, -2, 1, -1)

_NOT_NOUNS = (*english.PREPOSITIONS, *english.PRONOUNS, *english.LINKS, *english.DIRECTIONS, "off")
_FEWEST_WORDS_LEFT = 3
# "Two hours and ten minutes" is one amount, and "the hall and the den" is one list.
_MORE_OF_IT = re.compile(
    rf",? (?:and )?(?:\d|(?:{'|'.join(english.NUMBER_WORDS)})\b)|,? and (?:the|my|our)\b", re.I
)


@dataclass(frozen=True)
class Other:
    """Other words for a mention's place, and the call that they would ask for."""

    words: str
    call: GoldCall
    sounds_alike: bool


@dataclass(frozen=True)
class Mention:
    call: GoldCall
    argument: str | None
    """None where the words choose the tool."""
    span: Span
    role: Role
    others: tuple[Other, ...] = ()


def mentions_in(text: str, calls: tuple[GoldCall, ...], tools: Registry) -> list[Mention]:
    """Only the certain ones: said once, in words that stand for nothing else in the label."""
    found, names = [], [call.name for call in calls]
    for call in calls:
        tool = tools.get(call.name)
        schemas = argument_schemas(tool) if tool else {}
        for name, accepted in (call.arguments or {}).items():
            if accepted.is_plain:
                found += _of_argument(text, call, name, schemas.get(name, {}))
        found += _of_tool(text, call, tools, names)
    quoted = free_text_spans(text, calls, tools)
    return [
        mention
        for mention in found
        if names.count(mention.call.name) == 1
        and sum(mention.span.overlaps(other.span) for other in found) == 1
        and (mention.role == "free_text" or not any(map(mention.span.overlaps, quoted)))
    ]


def free_text_spans(text: str, calls: tuple[GoldCall, ...], tools: Registry) -> list[Span]:
    """Where the label quotes the text, so that any word added there would change the label."""
    spans = []
    for call in calls:
        tool = tools.get(call.name)
        schemas = argument_schemas(tool) if tool else {}
        for name, accepted in (call.arguments or {}).items():
            if "enum" not in schemas.get(name, {}):
                spans += [span for words in _strings(accepted) for span in find(words, text)]
    return spans


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Accepted):
        yield from _strings(value.values)
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(item)


def _of_argument(text: str, call: GoldCall, name: str, schema: Schema) -> list[Mention]:
    value = (call.arguments or {})[name].example
    if isinstance(value, bool):
        is_switch = name.lower() in english.SWITCH_ARGUMENTS
        return _of_choice(text, call, name, value, {"on": True, "off": False}) if is_switch else []
    if is_number(value):
        return _of_number(text, call, name, value, None)
    if not isinstance(value, str):
        return []
    if "enum" in schema:
        choices = {_spoken(choice): choice for choice in schema["enum"] if isinstance(choice, str)}
        return _of_choice(text, call, name, value, choices)
    if counted := _WITH_UNIT.fullmatch(value):
        return _of_number(text, call, name, int(counted[1]), counted[2])
    spans = find(value, text)
    return [Mention(call, name, spans[0], "free_text")] if len(spans) == 1 else []


def _of_number(
    text: str, call: GoldCall, name: str, number: float, unit: str | None
) -> list[Mention]:
    spans = [Span(text, *m.span()) for m in _NUMBER.finditer(text) if _read(m[0]) == number]
    if len(spans) != 1:
        return []
    (span,), whole = spans, int(number)
    if span.is_one_of(("one",)) and not span.follows((*english.PREPOSITIONS, "level")):
        return []
    twin, scale = number_twin(whole), 5 if whole >= 25 and whole % 5 == 0 else 1
    others = [
        Other(
            str(other) if span.words.isdigit() else english.number_in_words(other),
            _with(call, name, f"{other}{unit}" if unit else other),
            other == twin,
        )
        for other in (*(whole + step * scale for step in _STEPS), twin or 0)
        if other > 1  # "One" would need its noun in the singular.
    ]
    return [Mention(call, name, span, "number", tuple(others))]


def _read(words: str) -> int | None:
    try:
        return int(words) if words.isdigit() else text2num(words.lower().removeprefix("a "), "en")
    except ValueError:  # Such as a time of day.
        return None


def _of_choice(
    text: str, call: GoldCall, name: str, value: Any, choices: Mapping[str, Any]
) -> list[Mention]:
    said = next((words for words, choice in choices.items() if choice == value), "")
    calls = {words: _with(call, name, choice) for words, choice in choices.items() if words != said}
    if action := _of_action(text, call, name, said, calls):
        return action
    spans = find(said, text)
    names = {words: other for words, other in calls.items() if words not in english.NOT_NAMES}
    if len(spans) != 1 or said in english.NOT_NAMES or (_verb(said) and not spans[0].before):
        return []
    if any(not span.overlaps(spans[0]) for words in names for span in find(words, text)):
        return []
    others = (
        Other(words, other, sound_alike(said, words))
        for words, other in names.items()
        if (words in english.DAYS) == (said in english.DAYS)
    )
    return [Mention(call, name, spans[0], "name", tuple(others))]


def _of_tool(text: str, call: GoldCall, tools: Registry, in_label: list[str]) -> list[Mention]:
    """A word of the tool's name that alone tells it from another tool."""
    own, found = _spoken(call.name).split(), []
    for index, word in enumerate(own):
        if word not in english.SWITCH_WORDS and word not in english.STATE_VERBS:
            continue
        calls = {}
        for tool in tools:
            words = _spoken(tool.name).split()
            is_twin = words[:index] == own[:index] and words[index + 1 :] == own[index + 1 :]
            if is_twin and len(words) == len(own) and tool.name not in in_label:
                calls[words[index]] = replace(call, name=tool.name)
        found += [m for m in _of_action(text, call, None, word, calls) if m.others]
    return found


def _of_action(
    text: str, call: GoldCall, name: str | None, said: str, calls: Mapping[str, GoldCall]
) -> list[Mention]:
    """A verb that opens its clause, or the "on" or "off" of "turn" and "switch"."""
    if said in english.SWITCH_WORDS:
        spans = [span for span in find(said, text) if _is_particle(span)]
        options = {words: calls[words] for words in english.SWITCH_WORDS if words in calls}
    else:
        said = _verb(said) or ""
        spans = [span for span in find(said, text) if not span.before and span.after]
        options = {verb: other for words, other in calls.items() if (verb := _verb(words))}
    if len(spans) != 1:
        return []
    # "Close it thirty percent" and "unfold them in" do not mean what their labels would.
    has_amount = any(is_number(item.example) for item in (call.arguments or {}).values())
    edges = spans[0].after[:1] + spans[0].after[-1:]
    has_direction = any(word.is_one_of(english.DIRECTIONS) for word in edges)
    others = (Other(words, other, sound_alike(said, words)) for words, other in options.items())
    usable = () if has_amount or has_direction else tuple(others)
    return [Mention(call, name, spans[0], "action", usable)]


def _is_particle(span: Span) -> bool:
    is_switched = any(word.is_one_of(english.SWITCH_VERBS) for word in span.before[:1])
    return span.follows(english.SWITCH_VERBS) or (is_switched and not span.after)


def _verb(words: str) -> str | None:
    """The verb that brings a state about: "lock" for "locked"."""
    stem = snowballstemmer.stemmer("english").stemWord
    is_state = words in english.STATE_VERBS or words.endswith("ed")
    return next((v for v in english.STATE_VERBS if is_state and stem(v) == stem(words)), None)


def _spoken(identifier: str) -> str:
    return spoken_form(identifier).lower()


def _with(call: GoldCall, name: str, value: Any) -> GoldCall:
    return replace(call, arguments={**(call.arguments or {}), name: Accepted.of(value)})


def without(mention: Mention) -> str | None:
    """None where no pattern fits."""
    if mention.role == "action":
        return None
    span = mention.span
    if mention.role == "number" and span.after and span.after[0].is_one_of((*english.UNITS, "%")):
        span = span.through(span.after[0])
    if _MORE_OF_IT.match(span.text, span.end):
        return None
    if mention.role == "number" and span.follows(("level",)):
        span = span.before[-1].through(span)
    if span.follows(english.DETERMINERS):
        if span.after and not span.after[0].is_one_of(_NOT_NOUNS):
            return span.replaced("")
        span = span.before[-1].through(span)
    if not span.follows(english.PREPOSITIONS):
        return None
    return _without_phrase(span.before[-1].through(span), mention)


def _without_phrase(phrase: Span, mention: Mention) -> str | None:
    """`phrase` is a preposition and the value."""
    if len(phrase.before) < 2:
        return None
    verb, *rest = phrase.before
    # "Turn it down" is a whole request, which another tool may answer.
    if any(word.is_one_of(english.DIRECTIONS) for word in phrase.before):
        return None
    thing = rest[0].through(rest[-1]).words
    is_switched = any(word.is_one_of(english.SWITCH_WORDS) for word in rest)
    is_placed = verb.is_one_of(english.PLACING_VERBS) and not is_switched
    is_set = is_placed or verb.is_one_of(english.SETTING_VERBS)
    if phrase.after:
        noun, *more = phrase.after
        named = spoken_form(f"{mention.call.name} {mention.argument}").lower().split()
        if more or not is_set or noun.is_one_of(_NOT_NOUNS) or not noun.is_one_of(tuple(named)):
            return None
        words = english.CHANGE_PROPERTY.format(property=noun.words, thing=thing)
        return verb.through(noun).replaced(words)
    if is_placed:
        return verb.through(phrase).replaced(f"{english.ADJUST} {thing}")
    # So is "open it" without its "to fifty percent", or "stop it" without its "in five minutes".
    is_amount = mention.role == "number" or any(map(str.isdigit, phrase.words))
    is_long = len(phrase.before) >= _FEWEST_WORDS_LEFT and not phrase.follows(_NOT_NOUNS)
    return phrase.replaced("") if is_set or (is_long and not is_amount) else None
