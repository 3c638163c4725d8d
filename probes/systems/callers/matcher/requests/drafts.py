"""A call whose words are still being gathered, and what further words would give it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from voiceprobe.probes.systems.callers.matcher.choosing.reader import ClauseReader, Reading
from voiceprobe.probes.systems.callers.matcher.english import (
    grammar,
    request_words,
    sentences,
    value_words,
)
from voiceprobe.probes.systems.callers.matcher.requests.forms import Form
from voiceprobe.probes.systems.callers.matcher.values.filling import Filling, ToolFiller
from voiceprobe.probes.systems.callers.matcher.values.slots import Slot
from voiceprobe.probes.systems.callers.matcher.values.switches import is_switch, polarity
from voiceprobe.probes.systems.callers.matcher.words import Word, Words, content_stems, text_at
from voiceprobe.tools_registry.calls import Call
from voiceprobe.tools_registry.tools import Tool

Values = dict[str, Any]

_EMPTY_WORDS = (
    grammar.FUNCTION_WORDS
    | grammar.COMMAND_VERBS
    | value_words.ON_WORDS
    | value_words.OFF_WORDS
    | request_words.FOLLOW_UP_WORDS
    | request_words.MORE_WORDS
    | request_words.LESS_WORDS
)


@dataclass(eq=False)
class Draft:
    reader: ClauseReader
    tool: Tool
    words: list[Word]
    confidence: float
    form: Form
    run: int = 0
    """Drafts that were asked for in one breath, with no talk between them, share this."""
    points_back: bool = False
    """Whether it was asked for with "it" or "the same"."""
    earlier: Values = field(default_factory=dict)
    """Values that stand unless the words give others."""
    revised: Values = field(default_factory=dict)
    """Values that replace those of the words."""

    @classmethod
    def of(cls, reader: ClauseReader, reading: Reading, words: Words, form: Form) -> "Draft":
        # The verb that describes a tool is a verb of command, however rare.
        verbs = [verb.removesuffix("s") for verb in reading.tool.description.lower().split()[:1]]
        if form == "fragment" and len(words) > 1 and words[0].text in verbs:
            form = "command"
        points_back = refers_back(words)
        return cls(reader, reading.tool, list(words), reading.confidence, form, 0, points_back)

    @property
    def filler(self) -> ToolFiller:
        return self.reader.filler(self.tool)

    @property
    def arguments(self) -> Values:
        return self.earlier | filled(self.filler, self.words).arguments | self.revised

    def to_call(self) -> Call:
        # A value guessed from a word's meaning yields to one that was said elsewhere.
        arguments = self.reader.fill(self.tool, self.words).arguments
        arguments = (
            arguments | self.earlier | filled(self.filler, self.words).arguments | self.revised
        )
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


def read(reader: ClauseReader, words: Words) -> Reading | None:
    return reader.read_each([words])[0] if words else None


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
        if word.text != "on" or text_at(words, index + 1) not in grammar.DETERMINERS or index
    ]
    filling, is_switched = filled(filler, words), polarity(said) is not None
    named = {mention.slot.name for mention in filling.mentions}
    return {
        name: value
        for name, value in filling.arguments.items()
        if isinstance(value, bool) or str(value).lower() in value_words.SWITCH_POSITIONS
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
    if not said or said & own or any(word.text in sentences.IMPERATIVES for word in words):
        return False
    return any(
        mention.slot.choices and said < content_stems(str(mention.value))
        for mention in reading.filling.mentions
    ) and all(said != content_stems(example) for example in tool.examples)


def refers_back(words: Words) -> bool:
    pointers = request_words.OBJECT_PRONOUNS | request_words.SAME_AGAIN
    return any(word.text in pointers for word in words) or text_at(words, len(words) - 1) == "that"


def is_bare(words: Words) -> bool:
    """Whether the words have yet to name anything: "could you turn off"."""
    return all(word.text in grammar.FUNCTION_WORDS | grammar.COMMAND_VERBS for word in words)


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
