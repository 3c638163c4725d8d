"""Where a command says its label's values, and the variants whose own labels are then sure."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

import snowballstemmer
from text_to_num import text2num

from voiceprobe.probes.authoring.speak.voices import Option, draw
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.runs.outcomes import Marks
from voiceprobe.probes.suite.spoken_copies import text_copy
from voiceprobe.probes.suite.wording import english
from voiceprobe.probes.suite.wording.english import Span, find, number_twin, sound_alike
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall, forms_in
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

CONTROL = "control"
NOTHING_TO_STATE = "No value of its label has to be stated."
HOW_TO_MARK = (
    "Mark a value that a speaker has to state on the Tools page, or with --must-state TOOL.ARG."
)
_DICTATED = "It opens with text that its label quotes, which added words would join."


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
        yield from _strings(value.said)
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


class NoVariantError(Exception):
    """Says why a command has no variant of some kind."""


@dataclass(frozen=True)
class Variant:
    text: str
    label: Expectation
    tags: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Command:
    sample: Sample
    text: str
    label: Expectation
    marks: Marks
    seed: int

    def control(self) -> Sample:
        return text_copy(self.sample, CONTROL, variant=CONTROL)

    def variants(self, kind: str) -> list[Sample]:
        """Raises NoVariantError in place of giving none."""
        samples = []
        for number, variant in enumerate(MAKERS[kind](self), 1):
            tags = {"variant": kind, "wording": "templated", **variant.tags}
            copy = text_copy(self.sample, f"{kind}{number}", **tags)
            turns = (*copy.turns[:-1], replace(copy.turns[-1], text=variant.text))
            samples.append(replace(copy, turns=turns, expectation=variant.label))
        return samples

    def pick(self, options: Sequence[Option], what: str) -> Option:
        return draw(options, what, self.sample.sample_id, self.seed)

    @cached_property
    def quoted(self) -> list[Span]:
        return free_text_spans(self.text, self.label.calls, self.sample.tools)

    @cached_property
    def mentions(self) -> list[Mention]:
        if self.label.decisions != {"call"} or len(self.label.alternatives) != 1:
            raise NoVariantError("Its label is not one set of calls.")
        if len(self.sample.turns) > 1:
            raise NoVariantError("It is a conversation, whose earlier turns bear on the values.")
        if english.RETRACTIONS.search(self.text):
            raise NoVariantError("It may already correct or deny its own words.")
        return mentions_in(self.text, self.label.calls, self.sample.tools)

    def allowed(self, mention: Mention, sounds_alike: bool) -> list[Other]:
        """What else the registry lets be said in its place."""
        return [
            other
            for other in mention.others
            if other.sounds_alike == sounds_alike
            and not label_faults(replace(self.sample, expectation=self.label_with(mention, other)))
        ]

    def label_with(self, mention: Mention, other: Other) -> Expectation:
        calls = [other.call if call is mention.call else call for call in self.label.calls]
        return replace(Expectation.of_gold_calls(calls), rival=mention.call)


def _correction(command: Command) -> Iterator[Variant]:
    # A wrong value that sounds like the right one would mix mishearing into the test.
    choices = [
        (mention, others)
        for mention in command.mentions
        if (others := command.allowed(mention, False) or command.allowed(mention, True))
    ]
    if not choices:
        raise NoVariantError("It says no value once and plainly that has another allowed value.")
    mention, others = command.pick(choices, "corrected")
    other, span = command.pick(others, "withdrawn"), mention.span
    wrong, right = other.words, _uncapitalised(span)
    if span.follows(("a", "an", *english.SWITCH_VERBS)):
        right = f"{span.before[-1].words.lower()} {right}"
    words = command.pick(english.CORRECTIONS, "cue").format(wrong=wrong, right=right)
    label = replace(command.label, rival=other.call)
    yield Variant(span.replaced(words), label, _about(mention, mention.call, other.call))


def _hesitation(command: Command) -> Iterator[Variant]:
    text = command.text
    if any(span.start == 0 for span in command.quoted):
        raise NoVariantError(_DICTATED)
    places = [
        span
        for word in (*english.DETERMINERS, *english.PREPOSITIONS)
        for span in find(word, text)
        if span.before and span.after and not span.after[0].is_one_of(english.PRONOUNS)
        if all(span.end < quoted.start - 1 for quoted in command.quoted)
    ]
    if places:
        place, filler = command.pick(places, "pause"), command.pick(english.FILLERS, "filler")
        text = f"{text[: place.end]}, {filler},{text[place.end :]}"
    first, space, rest = text.partition(" ")
    opening = command.pick(english.OPENING_FILLERS, "opening")
    first = _uncapitalised(Span(first, 0, len(first)))
    yield Variant(f"{opening} {first}{space}{rest}", command.label)


def _rambling(command: Command) -> Iterator[Variant]:
    if any(span.start == 0 for span in command.quoted):
        raise NoVariantError(_DICTATED)
    text = (
        command.text[:1].upper() + command.text[1:] + ("." if command.text[-1] not in ".!?" else "")
    )
    parts = [command.pick(english.RAMBLES_BEFORE, "before"), text]
    is_open = any(
        accepted.free_text
        or any(form.kind in ("contains", "pattern") for form in forms_in(accepted))
        for call in command.label.calls
        for accepted in (call.arguments or {}).values()
    )
    # Words after a message could be more of the message.
    if not (is_open or any(not span.after for span in command.quoted)):
        parts.append(command.pick(english.RAMBLES_AFTER, "after"))
    yield Variant(" ".join(parts), command.label)


def _sound_alike(command: Command) -> Iterator[Variant]:
    pairs = [(m, other) for m in command.mentions for other in command.allowed(m, True)]
    if not pairs:
        raise NoVariantError("It says no value once and plainly that sounds like an allowed one.")
    for mention, other in pairs:
        text, label = mention.span.replaced(other.words), command.label_with(mention, other)
        yield Variant(text, label, _about(mention, other.call, mention.call))


def _ambiguity(command: Command) -> Iterator[Variant]:
    needed = [
        (call.name, name)
        for call in command.label.calls
        if (tool := command.sample.tools.get(call.name))
        for name in command.marks.must_state(tool)
        if name in (call.arguments or {})
    ]
    if not needed:
        raise NoVariantError(NOTHING_TO_STATE)
    if len(command.label.calls) > 1:
        raise NoVariantError("It asks for several calls, and making the others would be right too.")
    said = [m for m in command.mentions if (m.call.name, m.argument) in needed]
    texts = [(mention, text) for mention in said if (text := without(mention))]
    if not texts:
        raise NoVariantError("The value that has to be stated cannot be taken out cleanly.")
    for mention, text in texts:
        tags = {"called": mention.call.name, "argument": mention.argument}
        yield Variant(text, Expectation(frozenset({"ask"})), tags)


def _about(mention: Mention, meant: GoldCall, rival: GoldCall) -> dict[str, Any]:
    name = mention.argument
    values = [call.example().arguments[name] if name else call.name for call in (meant, rival)]
    return {"called": meant.name, "argument": name, "meant": values[0], "rival": values[1]}


def _uncapitalised(span: Span) -> str:
    """Its words, for a place inside a sentence."""
    words = span.words
    keeps_capital = words == "I" or words[:2] in ("I'", "I\u2019") or words[1:2].isupper()
    return words[:1].lower() + words[1:] if span.starts_sentence and not keeps_capital else words


MAKERS: dict[str, Callable[[Command], Iterator[Variant]]] = {
    "correction": _correction,
    "hesitation": _hesitation,
    "rambling": _rambling,
    "sound_alike": _sound_alike,
    "ambiguity": _ambiguity,
}
VARIANTS = tuple(MAKERS)
