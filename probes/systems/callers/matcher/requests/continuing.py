"""What comes straight after a call: more values, the same call again, or another."""

from collections.abc import Sequence

from voiceprobe.probes.systems.callers.matcher.choosing.reader import Reading
from voiceprobe.probes.systems.callers.matcher.english import grammar, request_words
from voiceprobe.probes.systems.callers.matcher.requests.clauses import Clause
from voiceprobe.probes.systems.callers.matcher.requests.drafts import (
    Draft,
    Values,
    filled,
    read,
    refers_back,
    stated_values,
    unexplained,
    values_in,
)
from voiceprobe.probes.systems.callers.matcher.requests.ellipsis import (
    read_with_referent,
    with_verb,
)
from voiceprobe.probes.systems.callers.matcher.requests.forms import TALK
from voiceprobe.probes.systems.callers.matcher.requests.repairs import with_new_value, without_frame
from voiceprobe.probes.systems.callers.matcher.values.free_text import is_prose
from voiceprobe.probes.systems.callers.matcher.words import Words, written

# A piece with no verb is a further request only if it is this sure.
_FRAGMENT_STANDS_CONFIDENCE = 0.45
_SURE_CONFIDENCE = 0.55
_LONGEST_AFTERTHOUGHT_WORDS = 6
_MIN_VALUES_IN_AN_ORDER = 3


def starts_message(last: Draft, clause: Clause) -> bool:
    """Whether what looks like a repair is a text's first word: "tell him sorry I'm late"."""
    is_run_on = clause.is_repair and not any(word.follows_pause for word in clause.said[:2])
    missing = last.filler.missing(last.arguments) if is_run_on and clause.form in TALK else []
    return any(is_prose(slot) and not slot.choices for slot in missing)


def in_message(last: Draft, clause: Clause) -> bool:
    """Whether the clause goes on with a text that is being dictated."""
    prose = [slot for slot in last.filler.slots if is_prose(slot) and not slot.choices]
    if not prose or (clause.is_repair and not starts_message(last, clause)):
        return False
    held = last.arguments
    is_awaited = any(slot.is_required and slot.name not in held for slot in prose)
    is_open = clause.link == "unmarked" or any(slot.name in held for slot in prose)
    if not is_awaited and (clause.starts_sentence or not is_open):
        return False
    if clause.link == "unmarked" or not clause.is_request:
        return True
    reading = read(last.reader, clause.words)
    if reading is None or (is_awaited and clause.link != "and"):
        return True
    return reading.confidence < (_FRAGMENT_STANDS_CONFIDENCE if clause.marker else _SURE_CONFIDENCE)


def after_statement(last: Draft, clause: Clause) -> list[Draft]:
    """A short statement may add values to a request: "book a table, there are four of us"."""
    if clause.form == "quote" or len(clause.words) > _LONGEST_AFTERTHOUGHT_WORDS:
        return []
    if clause.form == "story" and clause.link != "unmarked":
        return []
    values, rest = values_in(last.filler, clause.words), unexplained(last.filler, clause.words)
    stated = filled(last.filler, clause.words).stated
    if not rest and len(last.conflicts(stated)) > 1:
        return [last, last.again(stated)]
    if rest and clause.link == "sentence":
        return []
    held = last.arguments
    new = {name: value for name, value in (stated if rest else values).items() if name not in held}
    last.earlier |= new
    return [last] if new else []


def after_request(last: Draft, clause: Clause, following: Sequence[Clause]) -> list[Draft]:
    """The drafts that take the place of the last one, or none if the clause is only talk."""
    if _is_cut_inside_a_value(last, clause):
        last.words = last.words + clause.said
        return [last]
    words = without_frame(clause.words) or clause.words
    stated, rest = stated_values(last.filler, words), unexplained(last.filler, words)
    is_fragment = clause.form == "fragment" or (words[0] is not clause.words[0] and not rest)
    if is_fragment and stated and not rest:
        return _extended(last, clause, words, following)
    if is_fragment and not stated and words[0].text == "same" and len(words) <= 2:
        return [last]
    if is_fragment:
        said = with_verb(last.words, words)
        reading = read(last.reader, said)
    else:
        said, reading = read_with_referent(last.reader, last.words, clause.words)
    if reading is None or _is_only_more(last, reading, words, is_fragment):
        is_joined = clause.link != "sentence" and (is_fragment or refers_back(clause.words))
        is_more = is_joined or (stated and len(rest) < 2)
        return _extended(last, clause, words, following) if is_more else []
    if reading.tool is last.tool and (
        is_fragment or not last.conflicts(values_in(last.filler, clause.words))
    ):
        return _extended(last, clause, words, following)
    draft = Draft.of(last.reader, reading, said, last.form if is_fragment else clause.form)
    draft.points_back = refers_back(clause.words)
    return [last, draft]


def _is_cut_inside_a_value(last: Draft, clause: Clause) -> bool:
    """As in "an hour and ten minutes"."""
    if clause.link != "and" or clause.form != "fragment":
        return False
    cut, joint = len(last.words), filled(last.filler, last.words + clause.said)
    return {cut - 1, cut, cut + len(clause.marker)} <= joint.stated_positions and any(
        mention.start < cut < mention.end for mention in joint.mentions
    )


def _is_only_more(last: Draft, other: Reading, words: Words, is_fragment: bool) -> bool:
    """Whether words that read as another tool are better taken as more for the last call."""
    if other.tool is last.tool:
        return False
    rest = unexplained(last.filler, words)
    is_better = len(unexplained(last.reader.filler(other.tool), words)) < len(rest)
    if is_fragment:
        if is_better:
            return other.confidence < _FRAGMENT_STANDS_CONFIDENCE and not other.filling.stated
        return other.confidence < _SURE_CONFIDENCE or bool(stated_values(last.filler, words))
    stated = filled(last.filler, words).stated
    adds = bool(stated.keys() - last.arguments.keys()) and not last.conflicts(stated)
    return adds and not is_better and (refers_back(words) or other.confidence < _SURE_CONFIDENCE)


def _extended(
    last: Draft, clause: Clause, words: Words, following: Sequence[Clause]
) -> list[Draft]:
    values = _new_values(last, clause, words)
    conflicts = last.conflicts(values)
    if not conflicts or _has_room(last, clause, conflicts) or _is_a_detail(last, clause, values):
        last.words = last.words + clause.said
        _reconsider(last)
        return [last]
    if clause.words[0].text == "not" or _explains_a_value(last, clause, values):
        return [last]
    if len(values) == 1 and _is_one_title(last, conflicts[0], clause):
        last.revised[conflicts[0]] = f"{last.arguments[conflicts[0]]} {written(clause.said)}"
        return [last]
    if len(values) == 1 and not _is_listed(clause, following):
        return [with_new_value(last, words) or last]
    again = with_new_value(last, words) if len(values) == 1 else None
    # "The hall and the porch to fifty": what comes last holds for both.
    last.earlier |= {name: value for name, value in values.items() if name not in last.arguments}
    return [last, again or last.again(values)]


def _new_values(last: Draft, clause: Clause, words: Words) -> Values:
    """A stray word after a pause is not a new name, but one after "and" may be."""
    stated = stated_values(last.filler, words)
    return values_in(last.filler, words) if stated or clause.link == "and" else {}


def _has_room(last: Draft, clause: Clause, conflicts: Sequence[str]) -> bool:
    """Whether values that seem to clash find arguments of their own when read together."""
    held = last.arguments
    if any(isinstance(held[name], bool) for name in conflicts):
        return False
    before, new, joint = (
        len(filled(last.filler, words).stated)
        for words in (last.words, clause.words, last.words + clause.said)
    )
    return joint >= before + max(new, 1)


def _is_a_detail(last: Draft, clause: Clause, values: Values) -> bool:
    """Whether one optional value ends a long order. That is no second order, even if it clashes."""
    optional = {slot.name for slot in last.filler.slots if not slot.is_required}
    return (
        len(filled(last.filler, last.words).stated) >= _MIN_VALUES_IN_AN_ORDER
        and len(values) == 1
        and values.keys() <= optional
        and clause.link == "and"
        and not clause.is_addition
    )


def _explains_a_value(last: Draft, clause: Clause, values: Values) -> bool:
    """Whether "and" joins two rivals that describe the value before them: "mixed red and blue"."""
    if clause.link != "and" or len(clause.words) > 1 or len(values) > 1:
        return False
    rivals = last.conflicts(filled(last.filler, last.words[-1:]).stated)
    is_spare = len(last.words) - 1 not in filled(last.filler, last.words).stated_positions
    return is_spare and not last.revised and rivals == list(values)


def _is_one_title(last: Draft, name: str, clause: Clause) -> bool:
    slot, held = next(s for s in last.filler.slots if s.name == name), last.arguments[name]
    return (
        not (slot.choices or request_words.WHOLE_NAMES.isdisjoint(slot.name_words))
        and written(last.words).endswith(str(held))
        and [word.text for word in clause.marker if not word.follows_pause] == ["and"]
        and not any(word.text in grammar.FUNCTION_WORDS for word in clause.words)
    )


def _is_listed(clause: Clause, following: Sequence[Clause]) -> bool:
    """Whether a second value is one more, as in a list, and not a better one."""
    return (
        clause.is_addition
        or any(
            word.text in request_words.JOINERS | request_words.SAME_AGAIN for word in clause.said
        )
        or any(other.link == "and" and other.form == "fragment" for other in following)
    )


def _reconsider(draft: Draft) -> None:
    """A weak start may mean another tool once more has been said."""
    if draft.confidence < _SURE_CONFIDENCE and not draft.revised:
        reading = read(draft.reader, draft.words)
        if reading and reading.confidence > draft.confidence:
            draft.tool, draft.confidence = reading.tool, reading.confidence
