"""Going through the clauses in order: each starts a call, adds to one, repairs one, or is talk."""

from collections.abc import Sequence

from voiceprobe.probes.systems.matcher.requests.drafts import (
    Draft,
    Values,
    beside_values,
    filled,
    is_bare,
    is_scrap_of_a_value,
    read_in_context,
    read_with_referent,
    refers_back,
    repaired,
    restarted,
    stated_values,
    unexplained,
    values_in,
    with_new_value,
    with_verb,
    without_frame,
)
from voiceprobe.probes.systems.matcher.tool_choice import ClauseReader, Reading
from voiceprobe.probes.systems.matcher.values.free_text import is_prose
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.clauses import TALK, Clause
from voiceprobe.probes.systems.text.words import Word, Words, content_stems, written

# A piece with no verb is a further request only if it is this sure.
_FRAGMENT_STANDS_LOG_ODDS = 0
_SURE_LOG_ODDS = 1.5
_LONGEST_AFTERTHOUGHT_WORDS = 6
_MIN_VALUES_IN_AN_ORDER = 3

# "No, wait, that's too much, make it five": a repair may come a few clauses after what it mends.
_REACH_CLAUSES = 3
_LONGEST_LEAD_IN_WORDS = 12
_LONGEST_HEADING_WORDS = 4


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
    reading = last.reader.read(clause.words)
    if reading is None or (is_awaited and clause.link != "and"):
        return True
    return reading.log_odds < (_FRAGMENT_STANDS_LOG_ODDS if clause.marker else _SURE_LOG_ODDS)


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
        reading = last.reader.read(said)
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
            return other.log_odds < _FRAGMENT_STANDS_LOG_ODDS and not other.filling.stated
        return other.log_odds < _SURE_LOG_ODDS or bool(stated_values(last.filler, words))
    stated = filled(last.filler, words).stated
    adds = bool(stated.keys() - last.arguments.keys()) and not last.conflicts(stated)
    return adds and not is_better and (refers_back(words) or other.log_odds < _SURE_LOG_ODDS)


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
        not (slot.choices or syntax.WHOLE_NAMES.isdisjoint(slot.name_words))
        and written(last.words).endswith(str(held))
        and [word.text for word in clause.marker if not word.follows_pause] == ["and"]
        and not any(word.text in lexicon.FUNCTION_WORDS for word in clause.words)
    )


def _is_listed(clause: Clause, following: Sequence[Clause]) -> bool:
    """Whether a second value is one more, as in a list, and not a better one."""
    return (
        clause.is_addition
        or any(word.text in syntax.JOINERS | syntax.SAME_AGAIN for word in clause.said)
        or any(other.link == "and" and other.form == "fragment" for other in following)
    )


def _reconsider(draft: Draft) -> None:
    """A weak start may mean another tool once more has been said."""
    if draft.log_odds < _SURE_LOG_ODDS and not draft.revised:
        reading = draft.reader.read(draft.words)
        if reading and reading.log_odds > draft.log_odds:
            draft.tool, draft.log_odds = reading.tool, reading.log_odds


class Gathering:
    def __init__(self, reader: ClauseReader, clauses: list[Clause]) -> None:
        self.drafts: list[Draft] = []
        self.withdrawn: Draft | None = None
        """The call that was taken back, unless it was then put right."""
        self.talk: list[Clause] = []
        """The clauses that went into no call."""
        self._reader = reader
        self._clauses = clauses
        self._run = 0
        self._used_at = self._repairs_until = -_REACH_CLAUSES - 1
        self._lead_in: list[Clause] = []
        """What makes no sense yet: "in the kitchen, ..."."""
        self._setting: list[Word] = []
        """A lead-in that holds for all the calls of its sentence."""
        for index, clause in enumerate(clauses):
            self._take(index, clause)

    def _take(self, index: int, clause: Clause) -> None:
        self._run += clause.link == "sentence" or clause.form in TALK
        if clause.starts_sentence:
            self._setting = []
        if not (clause.is_repair or self._leads_into(clause)):
            self._lead_in = []
        is_near = index - self._used_at <= _REACH_CLAUSES
        if clause.is_repair and is_near:
            self._repairs_until = index + _REACH_CLAUSES - 1
        if is_near and self._withdraws(index, clause):
            self.withdrawn = self.drafts.pop()
            self._used_at, self._repairs_until = index, index + _REACH_CLAUSES - 1
        if not clause.words:
            return
        is_dictated = self.drafts and is_near and starts_message(self.drafts[-1], clause)
        if index <= self._repairs_until and not is_dictated and self._repair(clause):
            self._used_at, self._repairs_until = index, -1
        elif self._add(index, clause):
            self.talk = self.talk[: len(self.talk) - len(self._lead_in)]
            self._used_at, self._lead_in = index, []
        else:
            self.talk.append(clause)
            may_lead = clause.form == "fragment" or clause.is_request
            self._lead_in = [*self._lead_in, clause] if may_lead else []

    def _leads_into(self, clause: Clause) -> bool:
        longest = _LONGEST_HEADING_WORDS if clause.link == "sentence" else _LONGEST_LEAD_IN_WORDS
        return sum(len(earlier.words) for earlier in self._lead_in) <= longest

    def _withdraws(self, index: int, clause: Clause) -> bool:
        # "Leave it, never mind" takes back one call, and not two.
        if not self.drafts or self.withdrawn:
            return False
        if clause.link == "cancellation" or any(word.text == "forget" for word in clause.marker):
            return True
        last, rest = self.drafts[-1], clause.words[2:]
        if clause.form != "prohibition" or in_message(last, clause):
            return False
        if index <= self._repairs_until:
            return len(unexplained(last.filler, rest)) <= 1
        # "Leave it" takes a call back. "But don't lock it" and "I don't need it" do not.
        is_order = clause.words[0].text not in syntax.SUBJECTS and not clause.marker
        return is_order and all(word.text in lexicon.FUNCTION_WORDS for word in rest)

    def _repair(self, clause: Clause) -> bool:
        if clause.is_addition and clause.is_request:
            return False
        if self.withdrawn:
            if draft := repaired(self.withdrawn, clause):
                self.drafts.append(draft)
                self.withdrawn = None
            return draft is not None
        # Of several calls, the new value is for the last one that can take it.
        words = without_frame(clause.words)
        takers = [
            draft
            for draft in self.drafts[-_REACH_CLAUSES:]
            if draft.conflicts(stated_values(draft.filler, words))
            and not unexplained(draft.filler, words)
        ]
        target = (takers or self.drafts)[-1]
        if draft := repaired(target, clause):
            self.drafts[self.drafts.index(target)] = draft
        return draft is not None

    def _add(self, index: int, clause: Clause) -> bool:
        is_next = index == self._used_at + 1
        if not self.drafts or self.withdrawn:
            return self._start(index, clause)
        last = self.drafts[-1]
        if not is_next:
            return self._take_last_word(index, clause) or self._start(index, clause)
        if in_message(last, clause):
            last.words = last.words + clause.said
            return True
        if clause.form == "prohibition":
            return False
        if clause.form in TALK:
            drafts = after_statement(last, clause)
        else:
            drafts = after_request(last, clause, self._clauses[index + 1 : index + 3])
        if not drafts:
            return False
        self.drafts[-1:] = drafts
        if len(drafts) > 1:
            self._place(drafts[-1])
        return True

    def _start(self, index: int, clause: Clause) -> bool:
        """Read a clause as a new call, with what led into it."""
        if not (clause.is_request or clause.form == "fragment"):
            return False
        lead_in: list[Word] = []
        for earlier in self._lead_in:
            is_mended = earlier.is_repair and lead_in
            lead_in = restarted(lead_in, earlier.words) if is_mended else lead_in + earlier.said
        words, form = clause.words, clause.form
        if lead_in and form == "fragment":
            words = restarted(lead_in, words) if clause.is_repair else lead_in + clause.said
            form = self._lead_in[0].form if clause.link != "sentence" else form
        following = self._clauses[index + 1 : index + 2]
        if is_bare(words) and any(_may_finish(other) for other in following):
            return False
        if words is clause.words and not clause.is_repair:
            self._setting = self._setting or lead_in
        points_back, before = refers_back(words), self._clauses[index - 1]
        if index and before.form in TALK and clause.is_request and points_back:
            words, reading = read_in_context(self._reader, before.words, words)
        else:
            reading = self._reader.read(words)
        if reading is None or (
            form == "fragment"
            and (
                is_scrap_of_a_value(reading, words)
                or any(_is_heading(self._reader, reading, words, other) for other in following)
            )
        ):
            self._setting = []
            return False
        self.drafts.append(Draft.of(self._reader, reading, words, form))
        self.drafts[-1].points_back = points_back
        self._place(self.drafts[-1])
        self.withdrawn = None
        return True

    def _place(self, draft: Draft) -> None:
        draft.run = self._run
        draft.earlier = filled(draft.filler, self._setting).stated | draft.earlier

    def _take_last_word(self, index: int, clause: Clause) -> bool:
        """A bare value at the very end is a repair: "to 24, that's a bit much, 22"."""
        last, words = self.drafts[-1], without_frame(clause.words)
        if index + 1 < len(self._clauses) or index - self._used_at > _REACH_CLAUSES:
            return False
        if unexplained(last.filler, words) or not stated_values(last.filler, words):
            return False
        if clause.form in TALK or (clause.is_request and len(words) == len(clause.words)):
            return False
        self.drafts[-1] = with_new_value(last, words) or last
        return True


def _may_finish(clause: Clause) -> bool:
    is_open = clause.form in ("fragment", "prohibition")
    return is_open and bool(clause.words) and clause.link != "and"


def _is_heading(reader: ClauseReader, reading: Reading, words: Words, following: Clause) -> bool:
    """Whether a value alone only sets the scene for what follows: "in room four, ..."."""
    names = {
        stem for slot in reader.filler(reading.tool).slots for stem in content_stems(slot.name)
    }
    names -= content_stems(reading.tool.name)
    return (
        following.link == "pause"
        and (following.is_request or following.form == "fragment")
        and len(reading.filling.stated) == 1
        and all(word.stem in names for word in beside_values(reader.filler(reading.tool), words))
        and words[-1].text not in lexicon.SWITCH_POSITIONS
    )
