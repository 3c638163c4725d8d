"""Turns that build on an earlier call: a question for a missing value, its answer, a new value."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile
from typing import Any

from voiceprobe.probes.systems.matcher.requests.drafts import (
    beside_values,
    refers_back,
    shared_values,
    spaced,
    stated_values,
    unexplained,
    with_referent,
    without_frame,
)
from voiceprobe.probes.systems.matcher.requests.scope import exclusion_in, is_all
from voiceprobe.probes.systems.matcher.requests.utterance import (
    Answer,
    fluent,
    is_step,
    read_utterance,
)
from voiceprobe.probes.systems.matcher.tool_choice import ClauseReader
from voiceprobe.probes.systems.matcher.values.filling import ToolFiller
from voiceprobe.probes.systems.matcher.values.free_text import is_prose
from voiceprobe.probes.systems.matcher.values.switches import is_switch
from voiceprobe.probes.systems.matcher.values.times import takes_duration
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.clauses import TALK, Clause, form_of, split_clauses
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.slots import Slot
from voiceprobe.probes.systems.text.words import (
    Words,
    content_stems,
    phrase_length_at,
    split_words,
    text_at,
    written,
)
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate

_MOST_CHOICES_NAMED = 8
_LONGEST_NAME_WORDS = 5

_STEPS_IN_A_RANGE = 10
_COUNT = re.compile(r"\d+(?:\.\d+)?")

# A turn this sure is a new request even where it could revise the one before.
_CHANGES_SUBJECT_LOG_ODDS = 4
_LEAVES_A_QUESTION = 2.3
# That the rules chose the right tool. These two are set by judgement, and not fitted.
_RULE_PROBABILITY, _DISPUTED_RULE_PROBABILITY = 0.95, 0.7


@dataclass(frozen=True)
class Pending:
    """A call that waits for the speaker's answer."""

    call: Call
    question: str = ""
    has_exception: bool = False
    """Then "all" is no answer, since it would reach what was left out."""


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
        sizes = syntax.COMPARATIVES | syntax.VAGUE_AMOUNTS
        may_hold_it = any(word.number is not None or word.text in sizes for word in rest)
    else:
        tool = filler.tool
        known = content_stems(f"{tool.name} {tool.description} {slot.name}")
        idle = lexicon.FUNCTION_WORDS - syntax.VAGUE_AMOUNTS | syntax.IMPERATIVES
        may_hold_it = any(word.text not in idle and word.stem not in known for word in rest)
    return None if may_hold_it else question_about(slot)


def question_about(slot: Slot) -> str:
    name = spoken_form(slot.name).lower()
    low, high = slot.schema.get("minimum"), slot.schema.get("maximum")
    if slot.choices:
        return f"Which {name}: {_listed([spoken_form(str(value)) for value in slot.choices])}?"
    if low is not None and high is not None:
        return f"What {name}, from {low} to {high}?"
    return f"What {name}?" if name not in lexicon.PREPOSITIONS else f"{name.capitalize()} what?"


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
    is_open = filler.missing(held) or pending.question.startswith(("Which", "What"))
    is_agreed = not is_open and text_at(words, 0) in syntax.AGREEMENTS
    if not (values or is_agreed) or (pending.has_exception and any(map(is_all, values.values()))):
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
    while length := phrase_length_at(words, 0, syntax.PADDING):
        words = words[length:]
    words = without_frame(words)
    # With its name or a preposition before it, a bare value finds the right argument.
    for lead in (spoken_form(slot.name), "at"):
        if slot.name in (stated := filler.fill([*split_words(lead), *spaced(words)]).stated):
            return stated[slot.name]
    if slot.type != "string" or slot.choices:
        return filler.fill(words).arguments.get(slot.name) if is_switch(slot) else None
    ends = syntax.AUXILIARIES | {"please"}
    name = list(dropwhile(lambda word: word.text in lexicon.PREPOSITIONS, words))
    name = list(takewhile(lambda word: word.text not in ends, name))
    if len(name) > _LONGEST_NAME_WORDS or form_of(name) not in ("fragment", "command"):
        return None
    if all(word.text in lexicon.FUNCTION_WORDS for word in name):
        return None
    value = slot.first_that_fits(written(name))
    return [value] if value and slot.is_list else value


def recounted(
    filler: ToolFiller, words: Words, old: Mapping[str, Any], values: Mapping[str, Any]
) -> dict[str, Any]:
    """A bare number for a length of time that is spelt out keeps the earlier unit."""
    numbers = [word.number for word in words if word.number is not None]
    if values or len(numbers) != 1:
        return {}
    return {
        slot.name: _COUNT.sub(f"{numbers[0]:g}", _in_digits(spelt))
        for slot in filler.slots
        if takes_duration(slot)
        and isinstance(spelt := old.get(slot.name), str)
        and len(_COUNT.findall(_in_digits(spelt))) == 1
    }


def _in_digits(text: str) -> str:
    return "".join(w.gap + (w.written if w.number is None else w.text) for w in split_words(text))


def stepped(
    filler: ToolFiller, words: Words, old: Mapping[str, Any], values: Mapping[str, Any]
) -> dict[str, Any]:
    """More or less of the call's one number: by the amount said, or else a tenth of its range."""
    said = {word.text for word in words}
    sign = bool(said & syntax.MORE_WORDS) - bool(said & syntax.LESS_WORDS)
    levels = [slot for slot in filler.slots if type(old.get(slot.name)) in (int, float)]
    if not sign or len(levels) != 1:
        return {}
    (slot,) = levels
    low, high = slot.schema.get("minimum"), slot.schema.get("maximum")
    if slot.name in values:
        is_amount = any(
            word.number is not None
            and (is_step(words, index) or text_at(words, index - 1) in ("up", "down"))
            for index, word in enumerate(words)
        )
        return {slot.name: old[slot.name] + sign * values[slot.name]} if is_amount else {}
    if low is None or high is None or slot.choices:
        return {}
    step = (high - low) // _STEPS_IN_A_RANGE or min(1, (high - low) / 2)
    level = max(low, min(high, old[slot.name] + sign * step))
    return {slot.name: int(level) if slot.type == "integer" else float(level)}


def read_turn(
    reader: ClauseReader,
    words: Words,
    tools: Registry,
    earlier: Sequence[Sequence[Call]],
    pending: Pending | None = None,
) -> Answer:
    """An earlier call with new values, or else a request by itself.

    `earlier` is by turn, and `pending` is a call that waits for an answer.
    """
    alone = read_utterance(reader, words)
    names_a_stranger = alone.unclear and not alone.unclear.is_numeric
    if not earlier or names_a_stranger or exclusion_in(words):
        return alone
    calls = _following_up(reader, words, tools, earlier, pending, alone.calls)
    return alone if calls == alone.calls else Answer(calls, _certainty(reader, words, tools, calls))


def _certainty(
    reader: ClauseReader, words: Words, tools: Registry, calls: Sequence[Call]
) -> tuple[float, float]:
    """Rules chose the tool. The network can still doubt them, and the values in the words."""
    tool = tools.get(calls[0].name) if calls else None
    rival = reader.read(words)
    is_disputed = rival is not None and rival.tool is not tool and rival.log_odds > 0
    of_tools = _DISPUTED_RULE_PROBABILITY if is_disputed else _RULE_PROBABILITY
    return of_tools, reader.fill(tool, words).probability if tool and words else 1.0


def _following_up(
    reader: ClauseReader,
    words: Words,
    tools: Registry,
    earlier: Sequence[Sequence[Call]],
    pending: Pending | None,
    alone: list[Call],
) -> list[Call]:
    clauses = split_clauses(words := fluent(words))
    if any(clause.form == "prohibition" for clause in clauses) or (
        clauses[-1].link == "cancellation"
    ):
        return alone
    if pending and (call := _completed(reader, words, tools, pending, alone)):
        return [call]
    if pending and pending.has_exception and not any(clause.is_request for clause in clauses):
        return []
    if _is_question(words) or any(_is_question(clause.words) for clause in clauses[-1:]):
        return _carried_over(reader, words, tools, earlier[-1][-1], alone)
    if all(_is_talk(clause) for clause in clauses if clause.words):
        return alone
    for age, calls in enumerate(reversed(earlier)):
        revised = [
            call
            for old in reversed(calls)
            if (call := _revised(reader, words, tools, old, alone, is_latest=age == 0))
        ]
        if revised:
            # Of several calls made at once, the value is for one that can take it.
            return [next((call for call in revised if not validate([call], tools)), revised[0])]
    return _carried_over(reader, words, tools, earlier[-1][-1], alone)


def _completed(
    reader: ClauseReader, words: Words, tools: Registry, pending: Pending, alone: Sequence[Call]
) -> Call | None:
    """The pending call with its answer, unless the words plainly ask for something else."""
    if (tool := tools.get(pending.call.name)) is None:
        return None
    filler = reader.filler(tool)
    takes_message = awaits_message(filler, pending)
    is_other = any(call.name != tool.name for call in alone)
    if is_other and not takes_message and _is_new_request(reader, tool, words, _LEAVES_A_QUESTION):
        return None
    return answered(filler, pending, words)


def _carried_over(
    reader: ClauseReader, words: Words, tools: Registry, old: Call, alone: list[Call]
) -> list[Call]:
    """A request that points back at the last call, or lacks one of its values, takes them over."""
    if len(alone) > 1 or (source := tools.get(old.name)) is None:
        return alone
    calls, points_back = alone, refers_back(words)
    if points_back:
        names = [value for value in old.arguments.values() if isinstance(value, str)]
        subject = spoken_form(" ".join(names[:1]) or " ".join(spoken_form(old.name).split()[1:]))
        request = next((c.words for c in split_clauses(words) if c.is_request), [])
        said = with_referent(split_words(subject), request)
        if said != request and (not alone or not unexplained(reader.filler(source), request[1:])):
            calls = read_utterance(reader, said).calls[:1] or alone
    if not calls or (tool := tools.get(calls[0].name)) is None:
        return calls
    filler, arguments = reader.filler(tool), dict(calls[0].arguments)
    lacking = {slot.name for slot in filler.missing(arguments)}
    shared = shared_values(filler, reader.filler(source), dict(old.arguments))
    # The same tool again with a value left out is a new request, which has to be asked about.
    is_same = tool is source
    values = {n: v for n, v in shared.items() if points_back or (n in lacking and not is_same)}
    # What "it" stands for counts above a value that was only guessed.
    guessed = {slot.name for slot in filler.slots if slot.choices and not is_same}
    guessed -= stated_values(filler, words).keys()
    own = {name: value for name, value in arguments.items() if name not in guessed & values.keys()}
    return [Call(tool.name, filler.in_schema_order(values | own))]


def _is_talk(clause: Clause) -> bool:
    """As "my son is 5" is, and "it's for 5" is not."""
    is_framed = bool(phrase_length_at(clause.words, 0, syntax.VALUE_FRAMES))
    return clause.form in TALK and not (is_framed or clause.is_repair or refers_back(clause.words))


def _is_question(words: Words) -> bool:
    return text_at(words, 0) in syntax.QUESTION_OPENERS and text_at(words, 1) != "about"


def _revised(
    reader: ClauseReader,
    words: Words,
    tools: Registry,
    old: Call,
    alone: Sequence[Call],
    is_latest: bool,
) -> Call | None:
    if (tool := tools.get(old.name)) is None:
        return None
    filler = reader.filler(tool)
    rest = beside_values(filler, words)
    foreign = [word for word in rest if word.stem not in filler.subject_stems]
    others = [other for call in alone if (other := tools.get(call.name)) and other is not tool]
    named = {word.stem for word in rest} - content_stems(tool.name)
    if any(named & content_stems(other.name) for other in others):
        return None
    if not foreign:
        values = stated_values(filler, words)
    elif is_latest and not _changes_subject(reader, words, others, foreign):
        is_new = _is_new_request(reader, tool, words, _CHANGES_SUBJECT_LOG_ODDS)
        values = {} if is_new else stated_values(filler, words)
    else:
        return None
    if not foreign or values:
        values = values | recounted(filler, words, old.arguments, values)
        values = values | stepped(filler, words, old.arguments, values)
    return Call(tool.name, filler.in_schema_order({**old.arguments, **values})) if values else None


def _is_new_request(reader: ClauseReader, tool: Tool, words: Words, log_odds: float) -> bool:
    if any(word.text in syntax.BACK_REFERENCES for word in words):
        return False
    reading = reader.read(words)
    return bool(reading and reading.tool is not tool and reading.log_odds >= log_odds)


def _changes_subject(
    reader: ClauseReader, words: Words, others: Sequence[Tool], foreign: Words
) -> bool:
    """Whether the words name something else: another tool's subject, or what a number counts."""
    stems = {word.stem for word in foreign}
    if any(word.text in syntax.BACK_REFERENCES for word in words):
        return False
    return any(stems & reader.filler(tool).subject_stems for tool in others) or any(
        word.number is not None and following in foreign and not following.follows_pause
        for word, following in pairwise(words)
    )
