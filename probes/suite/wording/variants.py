"""A labelled command's variants. One is made only where its label is sure."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from voiceprobe.probes.authoring.speak.voices import Option, draw
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.runs.tool_risk import Marks
from voiceprobe.probes.suite.spoken_copies import text_copy
from voiceprobe.probes.suite.wording import english
from voiceprobe.probes.suite.wording.english import Span, find
from voiceprobe.probes.suite.wording.mentions import (
    Mention,
    Other,
    free_text_spans,
    mentions_in,
    without,
)
from voiceprobe.tools_registry.expectations import Expectation, GoldCall

CONTROL = "control"
NOTHING_TO_STATE = "No value of its label has to be stated."
HOW_TO_MARK = (
    "Mark a value that a speaker has to state on the Tools page, or with --must-state TOOL.ARG."
)
_DICTATED = "It opens with text that its label quotes, which added words would join."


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
    text = command.text[:1].upper() + command.text[1:] + "." * (command.text[-1] not in ".!?")
    parts = [command.pick(english.RAMBLES_BEFORE, "before"), text]
    is_open = any(
        accepted.free_text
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
