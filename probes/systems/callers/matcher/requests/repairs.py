"""Second thoughts: a new value for a call, or another call in its place."""

from dataclasses import replace
from itertools import pairwise

from voiceprobe.probes.systems.callers.matcher.english import grammar, request_words
from voiceprobe.probes.systems.callers.matcher.requests.clauses import Clause
from voiceprobe.probes.systems.callers.matcher.requests.drafts import (
    Draft,
    filled,
    read,
    refers_back,
    shared_values,
    stated_values,
    unexplained,
    values_in,
)
from voiceprobe.probes.systems.callers.matcher.requests.ellipsis import (
    read_with_referent,
    spaced,
    with_verb,
)
from voiceprobe.probes.systems.callers.matcher.requests.forms import TALK
from voiceprobe.probes.systems.callers.matcher.words import (
    Word,
    Words,
    phrase_length_at,
    text_at,
    written,
)

_REPLACES_CONFIDENCE = 0.45
_LONGEST_VALUE_WORDS = 3
_LONGEST_ASIDE_WITH_A_VALUE_WORDS = 6


def repaired(draft: Draft, clause: Clause) -> Draft | None:
    """The draft as the clause corrects it, or None if the clause corrects nothing."""
    words = without_frame(clause.words)
    if not words or clause.form == "prohibition":
        return None
    filler, is_framed = draft.filler, words[0] is not clause.words[0]
    stated, rest = stated_values(filler, words), unexplained(filler, words)
    is_request = clause.is_request and not (is_framed and len(words) <= _LONGEST_VALUE_WORDS)
    if clause.form == "fragment" and len(words) > 1 and filler.missing(draft.arguments):
        # The request was cut off, and goes on: "set the driver, sorry, passenger side to 20".
        said = restarted(draft.words, words)
        if (whole := read(draft.reader, said)) and whole.confidence > draft.confidence:
            return replace(draft, tool=whole.tool, words=said, confidence=whole.confidence)
    if not (rest or is_request) and (revised := with_new_value(draft, words)):
        return revised
    if clause.form in TALK and not is_framed:
        is_short = len(words) <= _LONGEST_ASIDE_WITH_A_VALUE_WORDS
        counts_else = any(a.number is not None and b in rest for a, b in pairwise(words))
        is_value = is_short and not counts_else and draft.conflicts(stated)
        return with_new_value(draft, words) if is_value else None

    if is_request:
        said, reading = read_with_referent(draft.reader, draft.words, clause.words)
    else:
        said = with_verb(draft.words, words)
        reading = read(draft.reader, said)
    if reading and reading.tool is not draft.tool and reading.confidence >= _REPLACES_CONFIDENCE:
        other = draft.reader.filler(reading.tool)
        gain = len(rest) - len(unexplained(other, words))
        only_revalues = draft.conflicts(filled(filler, words).stated) and refers_back(words)
        is_surer = gain == 0 and not stated and reading.confidence > draft.confidence
        if gain > 0 or is_surer or (is_request and not only_revalues and (gain == 0 or not stated)):
            earlier = shared_values(other, filler, draft.arguments)
            return replace(
                draft, tool=reading.tool, words=said, earlier=earlier, revised={},
                confidence=max(draft.confidence, reading.confidence),
            )  # fmt: skip
    if is_request:
        is_same = reading is not None and reading.tool is draft.tool
        values = values_in(filler, said) if is_same else stated
        if is_same and draft.conflicts(values) and not refers_back(words):
            # Said in full, a request brings its own on or off.
            values = filled(filler, said).arguments if filled(filler, said).stated else values
        return draft.again(values) if values else None
    return with_new_value(draft, words)


def without_frame(words: Words) -> list[Word]:
    """Only the value of "let's make it six instead"."""
    while length := phrase_length_at(words, 0, request_words.VALUE_FRAMES):
        words = words[length:]
    while text_at(words, len(words) - 1) in ("instead", "please", "then", "actually", "ones"):
        words = words[:-1]
    return list(words)


def with_new_value(draft: Draft, words: Words) -> Draft | None:
    """The draft with the words in place of the value that they stand for."""
    held = draft.arguments
    if spliced := _with_new_number(draft.words, words):
        values = filled(draft.filler, spliced).arguments
        before = filled(draft.filler, draft.words).arguments
        changed = {name: value for name, value in values.items() if before.get(name) != value}
        if changed and values.keys() == before.keys():
            return draft.again(changed)
    # A value may need the word that led to the old one: "at noon, or rather two".
    leads = [word for word in draft.words if word.text in grammar.PREPOSITIONS - {"on", "off"}]
    if stated_values(draft.filler, words):
        given = values_in(draft.filler, words) if not unexplained(draft.filler, words) else {}
        return draft.again(stated_values(draft.filler, words) | given)
    if stated := filled(draft.filler, [*leads[-1:], *spaced(words)]).stated:
        return draft.again(stated)
    values = values_in(draft.filler, words)
    # Of several names, a bare one replaces that which was said last.
    text = written(draft.words)
    listed = {slot.name for slot in draft.filler.slots if slot.choices}
    names = [n for n, v in held.items() if isinstance(v, str) and n not in listed and v in text]
    rest = unexplained(draft.filler, words)
    if names and rest and len(rest) == len(words) and words[0].text.isalpha():
        return draft.again({max(names, key=lambda name: text.rfind(held[name])): written(words)})
    return draft.again(values) if values else None


def _with_new_number(said: Words, words: Words) -> list[Word] | None:
    """The request with one number replaced: that among the same words, or else the likest."""
    new = [index for index, word in enumerate(words) if word.number is not None]
    old = [index for index, word in enumerate(said) if word.number is not None]
    if not (old and new) or new != list(range(new[0], new[-1] + 1)):
        return None
    first, last = new[0], new[-1]
    before, after = text_at(words, first - 1), text_at(words, last + 1)
    known = {word.stem for word in said} | grammar.FUNCTION_WORDS
    if any(word.number is None and word.stem not in known for word in words):
        return None

    def likeness(index: int) -> tuple[int, int]:
        around = ((before, text_at(said, index - 1)), (after, text_at(said, index + 1)))
        shared = sum(bool(one) and one == other for one, other in around)
        a, b = sorted(abs(word.number or 0) + 1 for word in (said[index], words[first]))
        return 2 * shared + (b / a < 4), index

    start = end = max(old, key=likeness)
    while start - 1 in old and not said[start].follows_pause:
        start -= 1
    while end + 1 in old and not said[end + 1].follows_pause:
        end += 1
    return [*said[:start], *spaced(words[first : last + 1]), *said[end + 1 :]]


def restarted(cut_off: Words, words: Words) -> list[Word]:
    """One request from a false start and its repair: "turn on, I mean off, the lights"."""
    starts = [index for index, word in enumerate(cut_off) if word.text == text_at(words, 0)]
    return [*cut_off[: starts[-1] if starts else -1], *spaced(words)]
