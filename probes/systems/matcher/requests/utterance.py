"""Reading a whole utterance: several requests, talk around them, troubles and second thoughts.

A small linear model, which knows nothing of any registry, says whether a sentence is said to the
assistant. `python -m tests.request_sets.fit_addressee` fits it.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from itertools import accumulate, groupby, pairwise
from typing import Any

import numpy as np

from voiceprobe.probes.systems.matcher import tool_choice
from voiceprobe.probes.systems.matcher.requests.drafts import (
    Draft,
    Values,
    beside_values,
    filled,
    is_bare,
    is_scrap_of_a_value,
    read,
    shared_values,
    spaced,
    stated_values,
    unexplained,
)
from voiceprobe.probes.systems.matcher.requests.gathering import Gathering
from voiceprobe.probes.systems.matcher.tool_choice import ClauseReader
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.clauses import (
    REQUESTS,
    TALK,
    Clause,
    is_idle,
    plain,
    split_clauses,
)
from voiceprobe.probes.systems.text.embedding import Embedder
from voiceprobe.probes.systems.text.slots import Slot
from voiceprobe.probes.systems.text.words import (
    Word,
    Words,
    content_stems,
    phrase_length_at,
    split_words,
    stem,
    text_at,
    written,
)
from voiceprobe.tools_registry.tools import Call

MODEL_FILE = "addressee.json"
# It was fitted on sentences up to about this long, and a longer one may hide a request.
_LONGEST_SENTENCE_WORDS = 25
_ENDINGS = ("ing", "ed", "ly", "'s", "s")

_LONGEST_REPEAT_WORDS = 4

_VAGUE_NEED_CONFIDENCE = 0.45
_REMARK_CONFIDENCE = 0.55
_MAX_OTHER_WORDS_IN_A_REMARK = 4
_MIN_VALUES_IN_AN_ORDER = 3

# Talk has verbs of command and questions of its own: "guess what", "who knows".
_MIN_CONFIDENCE_IN_TALK = 0.55
_MIN_CONFIDENCE_WITH_NO_VERB = 0.45
_MAX_CONFIDENCE_BEHIND_BEST = 0.2
# Words with no verb are a request only if few of them are beside the point.
_MAX_OTHER_WORDS = 3
_NEIGHBOURS = 3
_LONGEST_SINGLE_REQUEST_WORDS = 24
_SURE_BY_ITSELF_CONFIDENCE = 0.6
_EDGE_OF_A_CLAUSE = 0.08


def request_log_odds(embedder: Embedder, words: Words) -> float | None:
    """Of the sentence that is most like a request. None where the model cannot say."""
    model = _model()
    numbered = zip(accumulate(word.starts_sentence for word in words), words, strict=True)
    sentences = [[word for _, word in run] for _, run in groupby(numbered, lambda pair: pair[0])]
    if embedder.model != model["embedder"] or max(map(len, sentences)) > _LONGEST_SENTENCE_WORDS:
        return None
    by_meaning = embedder.embed([written(one) for one in sentences]) @ np.array(model["meaning"])
    by_shape = [sum(model["shape"].get(mark, 0) for mark in shape_of(one)) for one in sentences]
    return float(np.max(by_meaning + by_shape))


def shape_of(sentence: Words) -> set[str]:
    """The grammar without the topic: small words, endings, and their order."""
    tokens = ["^", *map(_token, sentence), "$"]
    forms: Sequence[str] = [clause.form for clause in split_clauses(sentence)]
    return {
        *tokens,
        *map(" ".join, pairwise(tokens)),
        " ".join(tokens[:3]),
        *(f"form:{form}" for form in forms),
        f"length:{min(len(sentence) // 3, 5)}",
    }


def _token(word: Word) -> str:
    if word.number is not None:
        return "#"
    if word.text in lexicon.FUNCTION_WORDS or word.text.endswith("n't"):
        return word.text
    if word.text in lexicon.COMMAND_VERBS:
        return "verb"
    return "-" + next((ending for ending in _ENDINGS if word.text.endswith(ending)), "")


@cache
def _model() -> dict[str, Any]:
    return dict(json.loads(files(__package__).joinpath(MODEL_FILE).read_text("utf-8")))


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


def implied(reader: ClauseReader, clauses: Sequence[Clause]) -> Draft | None:
    """The clauses read together, as sure as their form demands."""
    forms = {clause.form for clause in clauses if clause.words}
    words = [word for clause in clauses if clause.form != "quote" for word in clause.said]
    is_need = "need" in forms or (forms == {"fragment"} and syntax.TROUBLE.search(plain(words)))
    is_talk = not is_need and ("quote" in forms or is_idle(words))
    if not forms or "prohibition" in forms or is_talk:
        return None
    remedy = _remedy(words) if is_need else []
    is_trouble = bool(is_need and (remedy or syntax.TROUBLE.search(plain(words))))
    (reading,) = reader.read_each([[*remedy, *spaced(words)]], is_need=is_trouble)
    if reading is None and forms == {"need"} and len(clauses) == 2:
        # One trouble may drown the other.
        readings = filter(None, reader.read_each([clause.said for clause in clauses]))
        reading = next((r for r in readings if r.confidence >= _VAGUE_NEED_CONFIDENCE), None)
    if reading is None or (forms == {"fragment"} and is_scrap_of_a_value(reading, words)):
        return None
    draft = Draft.of(reader, reading, words, "fragment")
    if draft.form == "command" and words[1].text not in syntax.AUXILIARIES:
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
        first.text in lexicon.COPULAS and second.text in syntax.BARE_VERBS_OF_ASKING
        for first, second in pairwise(words)
    )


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


def read_utterance(reader: ClauseReader, words: Words) -> list[Call]:
    drafts = _drafts_in(reader, words)
    if not drafts or _is_overheard(reader, words, drafts):
        return []
    calls: list[Call] = []
    for draft in drafts:
        if (call := draft.to_call()) not in calls:
            calls.append(call)
    return calls


def _is_overheard(reader: ClauseReader, words: Words, drafts: Sequence[Draft]) -> bool:
    """The more it sounds like talk between people, the better it has to fit a tool."""
    if (log_odds := request_log_odds(reader.embedder, words)) is None:
        return False
    values = sum(len(stated_values(draft.filler, draft.words)) for draft in drafts)
    evidence = {
        "sounds_like_request": log_odds,
        "confidence": max(draft.confidence for draft in drafts),
        "stated_values": min(values, tool_choice.MAX_VALUES_COUNTED),
        "registry_size": min(reader.log_phrasings, tool_choice.MAX_LOG_PHRASINGS),
        "constant": 1.0,
    }
    return tool_choice.weighed(evidence, tool_choice.ADDRESSED) < 0


def _drafts_in(reader: ClauseReader, words: Words) -> list[Draft]:
    """The requests in the words, as far as their grammar shows."""
    clauses = split_clauses(fluent(words))
    gathered = Gathering(reader, clauses)
    drafts = _meant(gathered.drafts, gathered.talk)
    if not (drafts or gathered.withdrawn) and (draft := implied(reader, clauses)):
        return [draft]
    if drafts and not gathered.withdrawn and (whole := _as_one(drafts, clauses)):
        return [whole]
    for index, draft in enumerate(drafts):
        _borrow_from_calls(draft, drafts[:index][-_NEIGHBOURS:], drafts[index + 1 :][:_NEIGHBOURS])
        _borrow_from_talk(draft, clauses)
    return drafts


def _as_one(drafts: Sequence[Draft], clauses: Sequence[Clause]) -> Draft | None:
    """A short request in several pieces, if it reads better whole than piece by piece."""
    words = [word for clause in clauses for word in clause.said]
    requests = [clause for clause in clauses if clause.is_request and not is_bare(clause.words)]
    if len(clauses) < 2 or len(requests) > 1 or len(words) > _LONGEST_SINGLE_REQUEST_WORDS:
        return None
    if any(clause.is_repair or clause.form in ("prohibition", "quote") for clause in clauses):
        return None
    best = max(draft.confidence for draft in drafts)
    if len(drafts) == 1 and best >= _SURE_BY_ITSELF_CONFIDENCE:
        return None
    reading = read(drafts[0].reader, words)
    if reading is None or reading.confidence < best:
        return None
    whole = Draft.of(drafts[0].reader, reading, words, "command")
    if len(drafts) == 1:
        is_better = reading.tool is not drafts[0].tool or whole.filler.missing(drafts[0].arguments)
        return whole if is_better and reading.confidence >= best + _EDGE_OF_A_CLAUSE else None
    if any(draft.tool is whole.tool and whole.conflicts(draft.arguments) for draft in drafts):
        return None
    # Every piece must have given the whole a value, or it was a request of its own.
    taken = {id(words[index]) for index in reading.filling.stated_positions}
    has_every_value = all((word.number is None or id(word) in taken) for word in words) and all(
        any(id(word) in taken for word in clause.words)
        for clause in clauses
        if not is_bare(clause.words)
    )
    switches = {word.text for word in words} & lexicon.SWITCH_POSITIONS.keys()
    return whole if has_every_value and len(switches) < 2 else None


def _meant(drafts: list[Draft], talk: Sequence[Clause]) -> list[Draft]:
    """The drafts that are requests, and not chance likenesses in the talk around one."""
    has_talk = any(clause.form in (*TALK, "prohibition") for clause in talk)
    drafts = [draft for draft in drafts if not _is_for_a_person(draft)]
    asked = [draft for draft in drafts if draft.form in REQUESTS]
    if not drafts or not (asked or _are_terse_requests(drafts, talk)):
        return []
    if asked:
        # A name or an exclamation beside a request is not a second one.
        drafts = [draft for draft in drafts if draft in asked or _names_its_tool(draft)]
    if not has_talk:
        return drafts
    best = max(asked or drafts, key=lambda draft: draft.confidence)
    bar = max(_MIN_CONFIDENCE_IN_TALK, best.confidence - _MAX_CONFIDENCE_BEHIND_BEST)
    return [
        draft
        for draft in drafts
        if draft.run == best.run or (draft.confidence >= bar and draft.form in REQUESTS)
    ]


def _are_terse_requests(drafts: Sequence[Draft], talk: Sequence[Clause]) -> bool:
    """Whether words with no verb ask for something, as "kiln to 900" does."""
    values = [len(stated_values(draft.filler, draft.words)) for draft in drafts]
    others = [len(unexplained(draft.filler, draft.words)) for draft in drafts]
    is_faint = all(draft.confidence < _MIN_CONFIDENCE_WITH_NO_VERB for draft in drafts)
    pieces: list[Draft | Clause] = [*drafts, *talk]
    said = [word for piece in pieces for word in piece.words]
    if (is_faint and any(others) and not any(values)) or is_idle(said):
        return False
    if all(clause.form == "fragment" or is_bare(clause.words) for clause in talk):
        beside = sum(others) + sum(len(clause.words) for clause in talk)
        if beside <= _MAX_OTHER_WORDS + 2 * sum(values):
            return True
    return any(
        beside <= 1 and count + (draft.confidence >= _MIN_CONFIDENCE_IN_TALK) > 1
        for draft, count, beside in zip(drafts, values, others, strict=True)
    )


def _is_for_a_person(draft: Draft) -> bool:
    """An assistant has no shoes to put on, so "your" needs a sure reading."""
    has_your = any(word.text in ("your", "yourself") for word in draft.words)
    return has_your and draft.confidence < _MIN_CONFIDENCE_IN_TALK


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
