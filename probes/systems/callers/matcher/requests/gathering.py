"""Going through the clauses in order: each starts a call, adds to one, repairs one, or is talk."""

from voiceprobe.probes.systems.callers.matcher.choosing.reader import ClauseReader, Reading
from voiceprobe.probes.systems.callers.matcher.english import grammar, sentences, value_words
from voiceprobe.probes.systems.callers.matcher.requests import continuing
from voiceprobe.probes.systems.callers.matcher.requests.clauses import Clause
from voiceprobe.probes.systems.callers.matcher.requests.drafts import (
    Draft,
    beside_values,
    filled,
    is_bare,
    is_scrap_of_a_value,
    read,
    refers_back,
    stated_values,
    unexplained,
)
from voiceprobe.probes.systems.callers.matcher.requests.ellipsis import read_in_context
from voiceprobe.probes.systems.callers.matcher.requests.forms import TALK
from voiceprobe.probes.systems.callers.matcher.requests.repairs import (
    repaired,
    restarted,
    with_new_value,
    without_frame,
)
from voiceprobe.probes.systems.callers.matcher.words import Word, Words, content_stems

# "No, wait, that's too much, make it five": a repair may come a few clauses after what it mends.
_REACH_CLAUSES = 3
_LONGEST_LEAD_IN_WORDS = 12
_LONGEST_HEADING_WORDS = 4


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
        is_dictated = self.drafts and is_near and continuing.starts_message(self.drafts[-1], clause)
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
        if clause.form != "prohibition" or continuing.in_message(last, clause):
            return False
        if index <= self._repairs_until:
            return len(unexplained(last.filler, rest)) <= 1
        # "Leave it" takes a call back. "But don't lock it" and "I don't need it" do not.
        is_order = clause.words[0].text not in sentences.SUBJECTS and not clause.marker
        return is_order and all(word.text in grammar.FUNCTION_WORDS for word in rest)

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
        if continuing.in_message(last, clause):
            last.words = last.words + clause.said
            return True
        if clause.form == "prohibition":
            return False
        if clause.form in TALK:
            drafts = continuing.after_statement(last, clause)
        else:
            drafts = continuing.after_request(last, clause, self._clauses[index + 1 : index + 3])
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
            reading = read(self._reader, words)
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
        and words[-1].text not in value_words.SWITCH_POSITIONS
    )
