"""Asking for a required value that was not given, and reading the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from voiceprobe.probes.systems.callers.matcher.english import grammar, request_words, sentences
from voiceprobe.probes.systems.callers.matcher.requests.ellipsis import spaced
from voiceprobe.probes.systems.callers.matcher.requests.forms import form_of
from voiceprobe.probes.systems.callers.matcher.requests.repairs import without_frame
from voiceprobe.probes.systems.callers.matcher.values.filling import ToolFiller
from voiceprobe.probes.systems.callers.matcher.values.free_text import is_prose
from voiceprobe.probes.systems.callers.matcher.values.slots import Slot
from voiceprobe.probes.systems.callers.matcher.values.switches import is_switch
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    content_stems,
    phrase_length_at,
    split_words,
    text_at,
    written,
)
from voiceprobe.probes.systems.identifiers import spoken_form
from voiceprobe.tools_registry.calls import Call

_MOST_CHOICES_NAMED = 8
_LONGEST_NAME_WORDS = 5


@dataclass(frozen=True)
class Pending:
    """A call that waits for the speaker's answer."""

    call: Call
    question: str = ""


def question_for(filler: ToolFiller, call: Call, words: Words) -> str | None:
    """The question for the first value that the call lacks, if the words cannot have held it.

    Where they may have, the call goes out as it is, and validation shows what is missing.
    """
    missing = filler.missing(dict(call.arguments))
    if not missing:
        return None
    slot, taken = missing[0], filler.fill(words).taken
    rest = [word for index, word in enumerate(words) if index not in taken]
    if slot.type in ("integer", "number"):
        sizes = request_words.COMPARATIVES | request_words.VAGUE_AMOUNTS
        may_hold_it = any(word.number is not None or word.text in sizes for word in rest)
    else:
        tool = filler.tool
        known = content_stems(f"{tool.name} {tool.description} {slot.name}")
        idle = grammar.FUNCTION_WORDS - request_words.VAGUE_AMOUNTS | sentences.IMPERATIVES
        may_hold_it = any(word.text not in idle and word.stem not in known for word in rest)
    return None if may_hold_it else _question(slot)


def _question(slot: Slot) -> str:
    name = spoken_form(slot.name).lower()
    low, high = slot.schema.get("minimum"), slot.schema.get("maximum")
    if slot.choices:
        return f"Which {name}: {_listed([spoken_form(str(value)) for value in slot.choices])}?"
    if low is not None and high is not None:
        return f"What {name}, from {low} to {high}?"
    return f"What {name}?" if name not in grammar.PREPOSITIONS else f"{name.capitalize()} what?"


def _listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_CHOICES_NAMED:
        names = [*names[: _MOST_CHOICES_NAMED - 1], "another"]
    return " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def answered(filler: ToolFiller, pending: Pending, words: Words) -> Call | None:
    """The call with what an answer gives it, or None if the words answer nothing."""
    held, stated = dict(pending.call.arguments), filler.fill(words).stated
    values = stated
    if slot := awaited(filler, pending):
        values = {name: value for name, value in stated.items() if name not in held}
        if (value := stated.get(slot.name, _bare_value(filler, slot, words))) is not None:
            others = {} if _takes_message(slot) else values
            values = {n: v for n, v in others.items() if v != value} | {slot.name: value}
    is_agreed = not filler.missing(held) and text_at(words, 0) in request_words.AGREEMENTS
    if not (values or is_agreed):
        return None
    return Call(pending.call.name, filler.in_schema_order(held | values))


def awaited(filler: ToolFiller, pending: Pending) -> Slot | None:
    """The argument that the question names, or else the first that the call lacks."""
    asked = content_stems(pending.question)
    named = [
        slot
        for slot in filler.slots
        if slot.name not in pending.call.arguments and asked & content_stems(slot.name)
    ]
    missing = filler.missing(dict(pending.call.arguments))
    return next(iter([slot for slot in named if slot.is_required] + named + missing), None)


def awaits_message(filler: ToolFiller, pending: Pending) -> bool:
    """Whether anything at all may be the answer, even a command."""
    slot = awaited(filler, pending)
    return slot is not None and _takes_message(slot)


def _takes_message(slot: Slot) -> bool:
    return slot.type == "string" and not slot.choices and is_prose(slot)


def _bare_value(filler: ToolFiller, slot: Slot, words: Words) -> object:
    if _takes_message(slot):
        return written(words) or None
    while length := phrase_length_at(words, 0, request_words.PADDING):
        words = words[length:]
    words = without_frame(words)
    # With its name or a preposition before it, a bare value finds the right argument.
    for lead in (spoken_form(slot.name), "at"):
        if slot.name in (stated := filler.fill([*split_words(lead), *spaced(words)]).stated):
            return stated[slot.name]
    if slot.type != "string" or slot.choices:
        return filler.fill(words).arguments.get(slot.name) if is_switch(slot) else None
    ends = sentences.AUXILIARIES | {"please"}
    name = list(dropwhile(lambda word: word.text in grammar.PREPOSITIONS, words))
    name = list(takewhile(lambda word: word.text not in ends, name))
    if len(name) > _LONGEST_NAME_WORDS or form_of(name) not in ("fragment", "command"):
        return None
    if all(word.text in grammar.FUNCTION_WORDS for word in name):
        return None
    value = slot.first_that_fits(written(name))
    return [value] if value and slot.is_list else value
