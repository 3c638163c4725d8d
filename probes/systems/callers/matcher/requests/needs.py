"""A call that nobody asked for in so many words: the one that would put a trouble right."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from voiceprobe.probes.systems.callers.matcher.choosing.reader import ClauseReader
from voiceprobe.probes.systems.callers.matcher.english import (
    grammar,
    request_words,
    sentences,
    value_words,
)
from voiceprobe.probes.systems.callers.matcher.requests.clauses import Clause
from voiceprobe.probes.systems.callers.matcher.requests.drafts import (
    Draft,
    is_scrap_of_a_value,
    stated_values,
    unexplained,
)
from voiceprobe.probes.systems.callers.matcher.requests.ellipsis import spaced
from voiceprobe.probes.systems.callers.matcher.requests.forms import REQUESTS, is_idle, plain
from voiceprobe.probes.systems.callers.matcher.values.slots import Slot
from voiceprobe.probes.systems.callers.matcher.words import (
    Word,
    Words,
    content_stems,
    split_words,
    stem,
    text_at,
)

_VAGUE_NEED_CONFIDENCE = 0.45
_REMARK_CONFIDENCE = 0.55
_MAX_OTHER_WORDS_IN_A_REMARK = 4
_MIN_VALUES_IN_AN_ORDER = 3


def implied(reader: ClauseReader, clauses: Sequence[Clause]) -> Draft | None:
    """The clauses read together, as sure as their form demands."""
    forms = {clause.form for clause in clauses if clause.words}
    words = [word for clause in clauses if clause.form != "quote" for word in clause.said]
    is_need = "need" in forms or (forms == {"fragment"} and sentences.TROUBLE.search(plain(words)))
    is_talk = not is_need and ("quote" in forms or is_idle(words))
    if not forms or "prohibition" in forms or is_talk:
        return None
    remedy = _remedy(words) if is_need else []
    is_trouble = bool(is_need and (remedy or sentences.TROUBLE.search(plain(words))))
    (reading,) = reader.read_each([[*remedy, *spaced(words)]], is_need=is_trouble)
    if reading is None and forms == {"need"} and len(clauses) == 2:
        # One trouble may drown the other.
        readings = filter(None, reader.read_each([clause.said for clause in clauses]))
        reading = next((r for r in readings if r.confidence >= _VAGUE_NEED_CONFIDENCE), None)
    if reading is None or (forms == {"fragment"} and is_scrap_of_a_value(reading, words)):
        return None
    draft = Draft.of(reader, reading, words, "fragment")
    if draft.form == "command" and words[1].text not in sentences.AUXILIARIES:
        # It only looked like a statement, as its verb is a rare one: "notify Jo lunch is ready".
        return draft
    if is_need:
        draft.revised = _wanted_states(draft, remedy)
        is_sure = reading.confidence >= _VAGUE_NEED_CONFIDENCE
        is_present = all(c.form not in ("story", "quote") or c.link == "unmarked" for c in clauses)
        if is_sure + is_trouble + is_present >= 2:
            return draft
    others, values = len(unexplained(draft.filler, words)), len(reading.filling.stated)
    # A recogniser can turn "can I get" into "and I got", but not talk into a row of values.
    if values + _is_garbled(words) >= _MIN_VALUES_IN_AN_ORDER and others < values:
        return draft
    if "story" in forms or is_need:
        return None
    is_faint = reading.confidence < _VAGUE_NEED_CONFIDENCE and not values
    if (len(clauses) > 1 and not (is_faint or forms.isdisjoint(REQUESTS))) or (
        values and others <= values
    ):
        return draft
    is_habit = any(text_at(clause.words, 0) in ("i", "we") for clause in clauses)
    # With no trouble and no value in it, a statement only mentions what a tool is about.
    if forms == {"remark"} and not stated_values(draft.filler, words):
        return None
    if is_habit or others > _MAX_OTHER_WORDS_IN_A_REMARK or draft.filler.missing(draft.arguments):
        return None
    return draft if reading.confidence >= _REMARK_CONFIDENCE else None


def _is_garbled(words: Words) -> bool:
    """Whether what looks like a statement has two verbs in a row, and so was misheard."""
    return any(
        first.text in grammar.COPULAS and second.text in request_words.BARE_VERBS_OF_ASKING
        for first, second in pairwise(words)
    )


def _remedy(words: Words) -> list[Word]:
    """The command that a kind of trouble calls for, such as "stop" for a thing that goes on."""
    text = plain(words)
    return next((split_words(verb) for cue, verb in sentences.REMEDIES if cue.search(text)), [])


def _wanted_states(draft: Draft, remedy: Words) -> dict[str, Any]:
    """A complaint names the state that is wrong, so the call is for its opposite."""
    said = {word.text for word in draft.words}
    wanted = {other for state, other in _opposites() if state in said - {"on", "off"}}
    wanted = wanted or {
        word for verb in remedy for word in sentences.REMEDY_STATES.get(verb.text, ())
    }
    states: dict[str, Any] = {}
    for slot in draft.filler.slots:
        if slot.type == "boolean":
            if (state := _wanted_switch(slot, said, wanted)) is not None:
                states[slot.name] = state
        elif fits := [
            value for value in slot.choices if stem(str(value).lower()) in map(stem, wanted)
        ]:
            states[slot.name] = fits[:1] if slot.is_list else fits[0]
    return states


def _opposites() -> Iterator[tuple[str, str]]:
    for one, other in sentences.OPPOSITE_STATES:
        yield from ((one, other), (other, one))


def _wanted_switch(slot: Slot, said: set[str], wanted: set[str]) -> bool | None:
    for state, other in _opposites():
        if state in said and content_stems(slot.name) & {stem(state), stem(other)}:
            return stem(other) in content_stems(slot.name)
    is_main = slot.is_required or slot.name.lower() in value_words.SWITCH_NAMES
    return False if is_main and "off" in wanted else None
