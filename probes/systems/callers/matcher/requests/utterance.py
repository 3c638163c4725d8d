"""Reading a whole utterance: several requests, talk around them, and second thoughts."""

from collections.abc import Sequence

from voiceprobe.probes.systems.callers.matcher.choosing import weights
from voiceprobe.probes.systems.callers.matcher.choosing.reader import ClauseReader
from voiceprobe.probes.systems.callers.matcher.english import value_words
from voiceprobe.probes.systems.callers.matcher.requests.addressee import request_log_odds
from voiceprobe.probes.systems.callers.matcher.requests.clauses import Clause, split_clauses
from voiceprobe.probes.systems.callers.matcher.requests.drafts import (
    Draft,
    Values,
    beside_values,
    filled,
    is_bare,
    read,
    shared_values,
    stated_values,
    unexplained,
)
from voiceprobe.probes.systems.callers.matcher.requests.fluency import fluent
from voiceprobe.probes.systems.callers.matcher.requests.forms import REQUESTS, TALK, is_idle
from voiceprobe.probes.systems.callers.matcher.requests.gathering import Gathering
from voiceprobe.probes.systems.callers.matcher.requests.needs import implied
from voiceprobe.probes.systems.callers.matcher.words import Words
from voiceprobe.tools_registry.calls import Call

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
        "stated_values": min(values, weights.MAX_VALUES_COUNTED),
        "registry_size": min(reader.log_phrasings, weights.MAX_LOG_PHRASINGS),
        "constant": 1.0,
    }
    return weights.weighed(evidence, weights.ADDRESSED) < 0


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
    switches = {word.text for word in words} & value_words.SWITCH_POSITIONS.keys()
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
