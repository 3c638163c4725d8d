"""A call whose words are still being gathered, and how a later clause adds to it or repairs it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import Any

from voiceprobe.probes.systems.matcher.tool_choice import ClauseReader, Reading
from voiceprobe.probes.systems.matcher.values.filling import Filling, ToolFiller
from voiceprobe.probes.systems.matcher.values.switches import is_switch, polarity
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.clauses import TALK, Clause, Form
from voiceprobe.probes.systems.text.slots import Slot, slots_of
from voiceprobe.probes.systems.text.words import (
    Word,
    Words,
    content_stems,
    phrase_length_at,
    text_at,
    written,
)
from voiceprobe.tools_registry.tools import Call, Tool

Values = dict[str, Any]

_EMPTY_WORDS = (
    lexicon.FUNCTION_WORDS
    | lexicon.COMMAND_VERBS
    | lexicon.ON_WORDS
    | lexicon.OFF_WORDS
    | syntax.FOLLOW_UP_WORDS
    | syntax.MORE_WORDS
    | syntax.LESS_WORDS
)

# In log odds, over the same request read together with the talk before it.
_EDGE_OF_A_REQUEST = 1.7

_REPLACES_LOG_ODDS = 0
_LONGEST_VALUE_WORDS = 3
_LONGEST_ASIDE_WITH_A_VALUE_WORDS = 6


@dataclass(eq=False)
class Draft:
    reader: ClauseReader
    tool: Tool
    words: list[Word]
    log_odds: float
    form: Form
    run: int = 0
    """Drafts that were asked for in one breath, with no talk between them, share this."""
    points_back: bool = False
    """Whether it was asked for with "it" or "the same"."""
    earlier: Values = field(default_factory=dict)
    """Values that stand unless the words give others."""
    revised: Values = field(default_factory=dict)
    """Values that replace those of the words."""
    share: float = 1.0
    """The probability that it is this tool, if it is any."""

    @classmethod
    def of(cls, reader: ClauseReader, reading: Reading, words: Words, form: Form) -> "Draft":
        # The verb that describes a tool is a verb of command, however rare.
        verbs = [verb.removesuffix("s") for verb in reading.tool.description.lower().split()[:1]]
        has_object = len(words) > 1 and words[1].text not in syntax.AUXILIARIES
        if form in ("fragment", "remark", "story") and has_object and words[0].text in verbs:
            form = "command"
        points_back = refers_back(words)
        return cls(
            reader,
            reading.tool,
            list(words),
            reading.log_odds,
            form,
            0,
            points_back,
            share=reading.share,
        )

    @property
    def filler(self) -> ToolFiller:
        return self.reader.filler(self.tool)

    @property
    def arguments(self) -> Values:
        return self.earlier | filled(self.filler, self.words).arguments | self.revised

    def to_call(self, filling: Filling) -> Call:
        # A value guessed from a word's meaning yields to one that was said elsewhere.
        arguments = filling.arguments | self.earlier | filling.stated | self.revised
        own = filled(self.filler, self.words).arguments
        arguments |= {
            n: v for n, v in own.items() if n in filling.arguments and n not in self.revised
        }
        return Call(self.tool.name, self.filler.in_schema_order(arguments))

    def conflicts(self, values: Values) -> list[str]:
        """The arguments that hold another value already. A list has room for more."""
        held = self.arguments
        return [
            name
            for name, value in values.items()
            if held.get(name, value) != value and not isinstance(value, list)
        ]

    def again(self, values: Values) -> "Draft":
        """The same call with other values."""
        return replace(self, earlier=dict(self.earlier), revised=self.revised | values)


def filled(filler: ToolFiller, words: Words) -> Filling:
    """The same words are looked at from several sides, so the result is shared: never change it."""
    return _filled(filler, tuple(words))


@lru_cache(maxsize=32)
def _filled(filler: ToolFiller, words: tuple[Word, ...]) -> Filling:
    return filler.fill(words)


def stated_values(filler: ToolFiller, words: Words) -> Values:
    """The values that were said outright, or else an on or off."""
    return filled(filler, words).stated or _switched(filler, words)


def values_in(filler: ToolFiller, words: Words) -> Values:
    """All that the words give, free text too, but no switch that they leave unsaid."""
    filling = filled(filler, words)
    switches = {slot.name for slot in filler.slots if is_switch(slot)}
    given = {name: value for name, value in filling.arguments.items() if name not in switches}
    return given | _switched(filler, words) | filling.stated


def _switched(filler: ToolFiller, words: Words) -> Values:
    # "On the left" has no switch in it.
    said = [
        word
        for index, word in enumerate(words)
        if word.text != "on" or text_at(words, index + 1) not in lexicon.DETERMINERS or index
    ]
    filling, is_switched = filled(filler, words), polarity(said) is not None
    named = {mention.slot.name for mention in filling.mentions}
    return {
        name: value
        for name, value in filling.arguments.items()
        if isinstance(value, bool) or str(value).lower() in lexicon.SWITCH_POSITIONS
        if is_switched or name in named
    }


def beside_values(filler: ToolFiller, words: Words) -> list[Word]:
    """The words that are not values for this tool, and yet say something."""
    taken = filled(filler, words).stated_positions
    return [
        word
        for index, word in enumerate(words)
        if index not in taken and word.number is None and word.text not in _EMPTY_WORDS
    ]


def unexplained(filler: ToolFiller, words: Words) -> list[Word]:
    """The words that are neither this tool's values nor about its subject."""
    return [word for word in beside_values(filler, words) if word.stem not in filler.subject_stems]


def is_scrap_of_a_value(reading: Reading, words: Words) -> bool:
    """Whether the words are only part of one enum value, as a recogniser makes out of noise."""
    said, tool = {word.stem for word in words if not is_bare([word])}, reading.tool
    own = content_stems(tool.name) | content_stems(tool.description)
    if not said or said & own or any(word.text in syntax.IMPERATIVES for word in words):
        return False
    values = (value for slot in slots_of(tool) for value in slot.choices)
    is_part = any(said < content_stems(str(value)) for value in values)
    return is_part and all(said != content_stems(example) for example in tool.examples)


def refers_back(words: Words) -> bool:
    pointers = syntax.OBJECT_PRONOUNS | syntax.SAME_AGAIN
    return any(word.text in pointers for word in words) or text_at(words, len(words) - 1) == "that"


def is_bare(words: Words) -> bool:
    """Whether the words have yet to name anything: "could you turn off"."""
    return all(word.text in lexicon.FUNCTION_WORDS | lexicon.COMMAND_VERBS for word in words)


def shared_values(filler: ToolFiller, other: ToolFiller, values: Values) -> Values:
    """Those of another call's values that mean the same to this tool."""
    theirs = {slot.name: slot for slot in other.slots}
    return {
        slot.name: values[slot.name]
        for slot in filler.slots
        if slot.name in values and slot.name in theirs
        if not is_switch(slot) and _takes(slot, theirs[slot.name], values[slot.name])
    }


def _takes(slot: Slot, source: Slot, value: Any) -> bool:
    if slot.choices:
        return slot.is_list == source.is_list and (slot.is_list or value in slot.choices)
    keys = ("type", "minimum", "maximum", "default")
    return slot.is_list == source.is_list and all(
        slot.schema.get(key) == source.schema.get(key) for key in keys
    )


def verb_of(words: Words) -> list[Word]:
    """The start of a request, up to its object: "could you turn off"."""
    leaders = lexicon.FUNCTION_WORDS - lexicon.DETERMINERS - syntax.OBJECT_PRONOUNS
    verb = list(takewhile(lambda word: word.text in leaders | syntax.IMPERATIVES, words))
    if not verb and text_at(words, 1) in syntax.OBJECT_OPENERS:
        return [words[0]]
    return verb


def with_verb(request: Words, fragment: Words) -> list[Word]:
    """A fragment as a request of its own: "the fan" after "turn off the lights"."""
    verb = verb_of(request)
    if polarity(fragment) is not None and fragment[0].text not in lexicon.PREPOSITIONS:
        verb = []
    return [*verb, *spaced(fragment)]


def read_with_referent(
    reader: ClauseReader, earlier: Words, words: Words
) -> tuple[list[Word], Reading | None]:
    """Read "it" as the first thing that the earlier words name, unless that loses a value."""
    said = with_referent(earlier, words)
    if said == list(words):
        return said, reader.read(words)
    alone, joint = reader.read(words), reader.read(said)
    keeps_values = joint and reader.filler(joint.tool).fill(words).stated
    if alone and alone.filling.stated and not keeps_values:
        return list(words), alone
    return said, joint


def read_in_context(
    reader: ClauseReader, statement: Words, words: Words
) -> tuple[list[Word], Reading | None]:
    """Read a request whose "it" or "that" is in the statement before, whichever way is surer."""
    said = with_referent(statement, words) if statement[0].text in lexicon.DETERMINERS else words
    named, joint = reader.read(said), reader.read([*statement, *words])
    if joint and not (named and named.log_odds >= joint.log_odds - _EDGE_OF_A_REQUEST):
        return list(said), joint
    return list(said), named


def with_referent(earlier: Words, words: Words) -> list[Word]:
    rest = earlier[len(verb_of(earlier)) :]
    ends = lexicon.PREPOSITIONS | syntax.AUXILIARIES | syntax.JOINERS
    thing = list(takewhile(lambda word: word.text not in ends, rest))[:4]
    for index, word in enumerate(words):
        if thing and index and word.text in ("it", "them"):
            return [*words[:index], *spaced(thing), *words[index + 1 :]]
    return list(words)


def spaced(words: Words) -> list[Word]:
    """The words, with no pause before them."""
    return [replace(word, gap=" ") if not index else word for index, word in enumerate(words)]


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
        if (whole := draft.reader.read(said)) and whole.log_odds > draft.log_odds:
            return replace(draft, tool=whole.tool, words=said, log_odds=whole.log_odds)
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
        reading = draft.reader.read(said)
    if reading and reading.tool is not draft.tool and reading.log_odds >= _REPLACES_LOG_ODDS:
        other = draft.reader.filler(reading.tool)
        gain = len(rest) - len(unexplained(other, words))
        only_revalues = draft.conflicts(filled(filler, words).stated) and refers_back(words)
        is_surer = gain == 0 and not stated and reading.log_odds > draft.log_odds
        if gain > 0 or is_surer or (is_request and not only_revalues and (gain == 0 or not stated)):
            earlier = shared_values(other, filler, draft.arguments)
            return replace(
                draft, tool=reading.tool, words=said, earlier=earlier, revised={},
                log_odds=max(draft.log_odds, reading.log_odds),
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
    while length := phrase_length_at(words, 0, syntax.VALUE_FRAMES):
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
    leads = [word for word in draft.words if word.text in lexicon.PREPOSITIONS - {"on", "off"}]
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
    known = {word.stem for word in said} | lexicon.FUNCTION_WORDS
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
