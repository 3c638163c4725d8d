"""Reading a turn that builds on an earlier call: an answer, a new value, or a word such as "it"."""

from collections.abc import Sequence
from itertools import pairwise

from voiceprobe.probes.systems.callers.matcher.choosing.reader import ClauseReader
from voiceprobe.probes.systems.callers.matcher.english import request_words
from voiceprobe.probes.systems.callers.matcher.requests.asking import (
    Pending,
    answered,
    awaits_message,
)
from voiceprobe.probes.systems.callers.matcher.requests.clauses import split_clauses
from voiceprobe.probes.systems.callers.matcher.requests.drafts import (
    beside_values,
    read,
    refers_back,
    shared_values,
    stated_values,
    unexplained,
)
from voiceprobe.probes.systems.callers.matcher.requests.ellipsis import with_referent
from voiceprobe.probes.systems.callers.matcher.requests.fluency import fluent
from voiceprobe.probes.systems.callers.matcher.requests.steps import recounted, stepped
from voiceprobe.probes.systems.callers.matcher.requests.utterance import read_utterance
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    content_stems,
    split_words,
    text_at,
)
from voiceprobe.probes.systems.identifiers import spoken_form
from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.tools import Registry, Tool
from voiceprobe.tools_registry.validation import validate

# A turn this sure is a new request even where it could revise the one before.
_CHANGES_SUBJECT_CONFIDENCE = 0.7
_LEAVES_A_QUESTION = 0.6


def read_turn(
    reader: ClauseReader,
    words: Words,
    tools: Registry,
    earlier: Sequence[Sequence[Call]],
    pending: Pending | None = None,
) -> list[Call]:
    """An earlier call with new values, or else a request by itself.

    `earlier` is by turn, and `pending` is a call that waits for an answer.
    """
    alone = read_utterance(reader, words)
    if not earlier:
        return alone
    clauses = split_clauses(words := fluent(words))
    if any(clause.form == "prohibition" for clause in clauses) or (
        clauses[-1].link == "cancellation"
    ):
        return alone
    if pending and (call := _completed(reader, words, tools, pending, alone)):
        return [call]
    if _is_question(words):
        return _carried_over(reader, words, tools, earlier[-1][-1], alone)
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
            calls = read_utterance(reader, said)[:1] or alone
    if not calls or (tool := tools.get(calls[0].name)) is None:
        return calls
    filler, arguments = reader.filler(tool), dict(calls[0].arguments)
    lacking = {slot.name for slot in filler.missing(arguments)}
    shared = shared_values(filler, reader.filler(source), dict(old.arguments))
    # The same tool again with a value left out is a new request, which has to be asked about.
    is_same = tool is source
    values = {n: v for n, v in shared.items() if points_back or (n in lacking and not is_same)}
    return [Call(tool.name, filler.in_schema_order(values | arguments))]


def _is_question(words: Words) -> bool:
    return text_at(words, 0) in request_words.QUESTION_OPENERS and text_at(words, 1) != "about"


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
        is_new = _is_new_request(reader, tool, words, _CHANGES_SUBJECT_CONFIDENCE)
        values = {} if is_new else stated_values(filler, words)
    else:
        return None
    if not foreign or values:
        values = values | recounted(filler, words, old.arguments, values)
        values = values | stepped(filler, words, old.arguments, values)
    return Call(tool.name, filler.in_schema_order({**old.arguments, **values})) if values else None


def _is_new_request(reader: ClauseReader, tool: Tool, words: Words, confidence: float) -> bool:
    if any(word.text in request_words.BACK_REFERENCES for word in words):
        return False
    reading = read(reader, words)
    return bool(reading and reading.tool is not tool and reading.confidence >= confidence)


def _changes_subject(
    reader: ClauseReader, words: Words, others: Sequence[Tool], foreign: Words
) -> bool:
    """Whether the words name something else: another tool's subject, or what a number counts."""
    stems = {word.stem for word in foreign}
    if any(word.text in request_words.BACK_REFERENCES for word in words):
        return False
    return any(stems & reader.filler(tool).subject_stems for tool in others) or any(
        word.number is not None and following in foreign and not following.follows_pause
        for word, following in pairwise(words)
    )
