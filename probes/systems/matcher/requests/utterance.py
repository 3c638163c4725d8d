"""Reading a whole utterance: several requests, talk around them, troubles and second thoughts."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

import numpy as np

from voiceprobe.probes.systems.matcher.requests.drafts import (
    Draft,
    Values,
    beside_values,
    filled,
    is_scrap_of_a_value,
    shared_values,
    spaced,
    unexplained,
)
from voiceprobe.probes.systems.matcher.requests.gathering import Gathering
from voiceprobe.probes.systems.matcher.requests.scope import exclusion_in, target_of, without
from voiceprobe.probes.systems.matcher.tool_choice import ClauseReader
from voiceprobe.probes.systems.matcher.values.filling import Filling
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.clauses import (
    REQUESTS,
    TALK,
    Clause,
    Form,
    plain,
    split_clauses,
)
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.slots import Slot
from voiceprobe.probes.systems.text.words import (
    Word,
    Words,
    content_stems,
    phrase_length_at,
    split_words,
    stem,
    text_at,
)
from voiceprobe.tools_registry.tools import Call

_LONGEST_REPEAT_WORDS = 4

# Talk has verbs of command and questions of its own: "guess what", "who knows".
_MIN_LOG_ODDS_IN_TALK = 1.5
_MAX_LOG_ODDS_BEHIND_BEST = 3.3
_NEIGHBOURS = 3
# What a clause's grammar adds to the log odds that it is a request.
_FORM_LOG_ODDS: dict[Form, float] = {
    "command": 0, "question": 0, "need": 0.2, "fragment": -0.3, "remark": -3.5, "story": -7.5,
    "quote": -10, "prohibition": -math.inf,
}  # fmt: skip
# A wrong action is worse than none, so a request must be clearly likelier than not.
_MIN_LOG_ODDS_TO_ACT = 0.4
# Several values of one tool are seldom said by chance, however garbled the words around them.
_LOG_ODDS_PER_FURTHER_CHOICE = 1.5
_CHOICES_IN_AN_ORDER = 3
# A further sentence often only adds to a request, so it must be this sure to be one of its own.
_SURE_LOG_ODDS = 3
# How far the network may take a clause for talk, before it is left out of a request.
_MAX_ASIDE, _MAX_ASIDE_IF_RULED_OUT = 0.5, 0.3
# In log odds, over the whole utterance read as one request.
_EDGE_OF_A_CLAUSE = 3


def fluent(words: Words) -> list[Word]:
    kept: list[Word] = []
    gap = None  # the gap before a hesitation, which passes to the word after it
    index = 0
    while index < len(words):
        word = words[index]
        if length := _hesitation_length(words, index):
            gap = word.gap if gap is None else gap
            index += length
            continue
        if gap is not None and not word.starts_sentence:
            word = replace(word, gap=gap)
        if kept and _is_cut_off(kept[-1], word, has_hesitated=gap is not None):
            word = replace(word, gap=" ")
        kept.append(replace(word, text=syntax.CONTRACTIONS.get(word.text, word.text)))
        _drop_repeat(kept)
        gap, index = None, index + 1
    return kept


def _hesitation_length(words: Words, index: int) -> int:
    if words[index].text in syntax.HESITATIONS:
        # After a number, "mm" and "ah" are units.
        return int(not index or words[index - 1].number is None or words[index].text[0] in "uhe")
    end = index + phrase_length_at(words, index, syntax.HEDGES)
    is_set_off = words[index].follows_pause and end < len(words) and words[end].follows_pause
    return end - index if is_set_off else 0


def _is_cut_off(before: Word, word: Word, has_hesitated: bool) -> bool:
    """Whether a pause falls inside a phrase: "set it to, um, five"."""
    if not (has_hesitated or ".." in word.gap or "\u2026" in word.gap):
        return False
    leaders = syntax.UNFINISHED | syntax.IMPERATIVES | {"in"}
    return before.text in leaders and word.text not in syntax.DOUBTFUL_CORRECTIONS


def _drop_repeat(words: list[Word]) -> None:
    """Keep one of "set the, set the". Numbers, and names such as "Bora Bora", repeat on purpose."""
    for length in range(1, min(_LONGEST_REPEAT_WORDS, len(words) // 2) + 1):
        said = [word.text for word in words[-length:]]
        if (
            said == [word.text for word in words[-2 * length : -length]]
            and all(word.number is None for word in words[-length:])
            and not words[-length].starts_sentence
            and (length > 1 or said[0] in syntax.UNFINISHED | syntax.IMPERATIVES | {"i"})
        ):
            del words[-length:]
            return


def _remedy(words: Words) -> list[Word]:
    """The command that a kind of trouble calls for, such as "stop" for a thing that goes on."""
    text = plain(words)
    return next((split_words(verb) for cue, verb in syntax.REMEDIES if cue.search(text)), [])


def _wanted_states(draft: Draft, remedy: Words) -> dict[str, Any]:
    """A complaint names the state that is wrong, so the call is for its opposite."""
    said = {word.text for word in draft.words}
    wanted = {other for state, other in _opposites() if state in said - {"on", "off"}}
    wanted = wanted or {word for verb in remedy for word in syntax.REMEDY_STATES.get(verb.text, ())}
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
    for one, other in syntax.OPPOSITE_STATES:
        yield from ((one, other), (other, one))


def _wanted_switch(slot: Slot, said: set[str], wanted: set[str]) -> bool | None:
    for state, other in _opposites():
        if state in said and content_stems(slot.name) & {stem(state), stem(other)}:
            return stem(other) in content_stems(slot.name)
    is_main = slot.is_required or slot.name.lower() in lexicon.SWITCH_NAMES
    return False if is_main and "off" in wanted else None


@dataclass(frozen=True)
class Answer:
    calls: list[Call]
    certainty: tuple[float, float] | None = None
    """The probabilities of the choice of tools, or of none, and of the values."""
    unclear: Slot | None = None
    """The argument to ask about before the one call can be made."""


def read_utterance(reader: ClauseReader, words: Words) -> Answer:
    words = fluent(words)
    exclusion = exclusion_in(words)
    drafts, log_odds = _drafts_in(reader, words)
    if exclusion and exclusion_in(exclusion.request):
        return Answer([])  # With two exceptions, a call could reach just what one leaves out.
    if exclusion and not any(_is_text(draft, exclusion.follows) for draft in drafts):
        drafts, log_odds = _drafts_in(reader, exclusion.request)
    else:
        exclusion = None
    if log_odds <= _MIN_LOG_ODDS_TO_ACT:
        return Answer([], (_probability(-log_odds), 1.0))
    calls: list[Call] = []
    unclear: list[Answer] = []
    of_tools, of_values = _probability(log_odds), 1.0
    holders = [d for d in drafts if exclusion and exclusion.follows in d.words] or drafts[-1:]
    for draft in drafts:
        filling = reader.fill(draft.tool, draft.words)
        call = draft.to_call(filling)
        of_tools, of_values = of_tools * draft.share, of_values * filling.probability
        made, slot = [call], filling.unknown or _stepped_level(draft, filling)
        if exclusion and draft is holders[-1]:
            made, slot = without(draft.filler, call, exclusion.left_out), target_of(draft.filler)
        elif slot and (slot.is_numeric or slot.name not in call.arguments):
            made = []
        if slot and not made:
            rest = {name: value for name, value in call.arguments.items() if name != slot.name}
            unclear.append(Answer([Call(call.name, rest)], None, slot))
        calls += [one for one in made if one not in calls]
    return Answer(calls, (of_tools, of_values)) if calls else next(iter(unclear), Answer([]))


def _stepped_level(draft: Draft, filling: Filling) -> Slot | None:
    """A level to set, of which only the change was said: "down by 3", "two degrees warmer"."""
    if "set" not in spoken_form(draft.tool.name).lower().split() or draft.revised:
        return None
    for mention in filling.mentions:
        slot = mention.slot
        takes_change = not lexicon.CHANGE_STEMS.isdisjoint(
            slot.stems | content_stems(draft.tool.name)
        )
        if slot.is_numeric and not takes_change and is_step(draft.words, mention.start):
            return slot
    return None


def is_step(words: Words, index: int) -> bool:
    """Whether the number here is how far to go, and not where to end up."""
    before = text_at(words, index - 1)
    has_direction = any(word.text in syntax.MORE_WORDS | syntax.LESS_WORDS for word in words)
    is_compared = any(word.text in syntax.COMPARATIVES for word in words[index + 1 : index + 3])
    return (before == "by" and has_direction) or (
        is_compared and before not in syntax.BEFORE_A_LEVEL
    )


def _is_text(draft: Draft, word: Word) -> bool:
    """Whether the word, with the one after it, is inside a title or a message."""
    if word not in draft.words:
        return False
    at = draft.words.index(word)
    mentions = filled(draft.filler, draft.words).mentions
    return any(mention.start <= at < mention.end - 1 for mention in mentions)


def _probability(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def _drafts_in(reader: ClauseReader, words: Words) -> tuple[list[Draft], float]:
    """The requests in the words, and the log odds that the surest of them is meant."""
    clauses = split_clauses(words)
    if not any(clause.words for clause in clauses):
        return [], -math.inf
    gathered = Gathering(reader, clauses)
    drafts = _meant(gathered.drafts, gathered.talk)
    is_mended = gathered.withdrawn or (drafts and any(clause.is_repair for clause in clauses[1:]))
    if not is_mended and not _are_several(reader, drafts, words):
        drafts = _as_one(reader, drafts, clauses, words)
    for index, draft in enumerate(drafts):
        _borrow_from_calls(draft, drafts[:index][-_NEIGHBOURS:], drafts[index + 1 :][:_NEIGHBOURS])
        _borrow_from_talk(draft, clauses)
    return drafts, max(map(_request_log_odds, drafts), default=-math.inf)


def _request_log_odds(draft: Draft) -> float:
    stated = filled(draft.filler, draft.words).stated
    choices = sum(bool(slot.choices) for slot in draft.filler.slots if slot.name in stated)
    is_told = draft.form in ("story", "quote")
    if is_told and choices < _CHOICES_IN_AN_ORDER:
        return draft.log_odds + _FORM_LOG_ODDS[draft.form]
    by_form = 0 if is_told else _FORM_LOG_ODDS[draft.form]
    return draft.log_odds + by_form + _LOG_ODDS_PER_FURTHER_CHOICE * max(choices - 1, 0)


def _are_several(reader: ClauseReader, drafts: Sequence[Draft], words: Words) -> bool:
    """Whether the grammar's several requests are more than one request said in pieces."""
    if len(drafts) < 2:
        return False
    opens = bool(reader.marker.tags(words)[0].max() > 0.5)
    if any(draft.tool is not drafts[0].tool for draft in drafts):
        has_sentences = any(word.starts_sentence for word in words[1:])
        least = _SURE_LOG_ODDS if has_sentences else _MIN_LOG_ODDS_TO_ACT
        return opens or all(draft.log_odds > least for draft in drafts)
    if not any(a.conflicts(b.arguments) for a, b in pairwise(drafts)):
        return False
    # One call may have room for all the values: "from Turin, to San Remo".
    whole = filled(drafts[0].filler, words).arguments.values()
    listed = {slot.name for slot in drafts[0].filler.slots if slot.choices}

    def has_room(name: str, value: Any) -> bool:
        is_text = isinstance(value, str) and name not in listed
        return any(value == held or (is_text and f" {value} " in f" {held} ") for held in whole)

    return opens or not all(has_room(*each) for draft in drafts for each in draft.arguments.items())


def _as_one(
    reader: ClauseReader, drafts: Sequence[Draft], clauses: Sequence[Clause], words: Words
) -> list[Draft]:
    """One request, from all the clauses but those that are set aside as talk."""
    own = {id(word) for draft in drafts for word in draft.words}
    said = [clause for clause in clauses if clause.words]
    asked = [c for c in said if not own.isdisjoint(map(id, c.words))]
    if not drafts and any(clause.form == "prohibition" for clause in said):
        return []
    aside = dict(zip(map(id, words), reader.marker.tags(words)[1], strict=True))

    def is_kept(clause: Clause) -> bool:
        most = _MAX_ASIDE_IF_RULED_OUT if clause.form in ("quote", "prohibition") else _MAX_ASIDE
        return clause in asked or bool(np.mean([aside[id(w)] for w in clause.words]) < most)

    kept = list(filter(is_kept, said)) or said
    if len(drafts) == 1 and len(said) > 1 and (kept == asked or drafts[0].revised):
        return list(drafts)
    whole = [word for clause in kept for word in clause.said]
    form = max((clause.form for clause in kept), key=_FORM_LOG_ODDS.__getitem__)
    if not drafts and any(clause.form == "quote" for clause in said):
        form = "quote"
    remedy = _remedy(whole) if form == "need" else []
    reading = reader.best([*remedy, *spaced(whole)])
    if not drafts and form == "fragment" and is_scrap_of_a_value(reading, whole):
        return []
    draft = Draft.of(reader, reading, whole, form)
    if form == "need":
        draft.revised = _wanted_states(draft, remedy)
    if drafts and len(said) > 1:
        best = max(drafts, key=lambda one: one.log_odds)
        if best.tool is not draft.tool and best.log_odds > draft.log_odds + _EDGE_OF_A_CLAUSE:
            return [best]
        if best.tool is draft.tool:
            draft.revised = filled(best.filler, best.words).stated
            draft.log_odds = max(draft.log_odds, best.log_odds)
    return [draft]


def _meant(drafts: list[Draft], talk: Sequence[Clause]) -> list[Draft]:
    """The drafts that are requests, and not chance likenesses in the talk around one."""
    has_talk = any(clause.form in (*TALK, "prohibition") for clause in talk)
    asked = [draft for draft in drafts if draft.form in REQUESTS]
    if not drafts or (has_talk and not asked):
        return []
    if asked:
        # A name or an exclamation beside a request is not a second one.
        drafts = [draft for draft in drafts if draft in asked or _names_its_tool(draft)]
    if not has_talk:
        return drafts
    best = max(asked or drafts, key=lambda draft: draft.log_odds)
    bar = max(_MIN_LOG_ODDS_IN_TALK, best.log_odds - _MAX_LOG_ODDS_BEHIND_BEST)
    return [
        draft
        for draft in drafts
        if draft.run == best.run or (draft.log_odds >= bar and draft.form in REQUESTS)
    ]


def _names_its_tool(draft: Draft) -> bool:
    others = unexplained(draft.filler, draft.words)
    return len(others) < len(beside_values(draft.filler, draft.words)) or not others


def _borrow_from_calls(draft: Draft, before: list[Draft], after: list[Draft]) -> None:
    """Take what a call lacks from its neighbours, and what "it" stands for from the one before."""
    for other in (*reversed(before), *after):
        values = other.arguments
        if other.tool is not draft.tool:
            values = shared_values(draft.filler, other.filler, values)
        _borrow(draft, values, is_referent=other in before[-1:])


def _borrow_from_talk(draft: Draft, clauses: Sequence[Clause]) -> None:
    own = {id(word) for word in draft.words}
    inside = [at for at, clause in enumerate(clauses) if not own.isdisjoint(map(id, clause.words))]
    if not inside:
        return
    start, end = inside[0], inside[-1]
    for index in (start - 1, end + 1, start - 2):
        if 0 <= index < len(clauses) and (clause := clauses[index]).form in TALK:
            is_referent = index == start - 1 and clause.form in ("need", "remark")
            _borrow(draft, filled(draft.filler, clause.words).stated, is_referent)


def _borrow(draft: Draft, values: Values, is_referent: bool) -> None:
    held = draft.arguments
    lacking = {slot.name for slot in draft.filler.missing(held)}
    takes_all = is_referent and draft.points_back
    draft.earlier |= {
        name: value
        for name, value in values.items()
        if name not in held and (name in lacking or takes_all)
    }
