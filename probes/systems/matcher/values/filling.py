"""Filling one tool's arguments from a sentence, each by the form that its schema gives it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, Literal

from voiceprobe.probes.systems.matcher.values import codes
from voiceprobe.probes.systems.matcher.values.choices import (
    choice_mentions,
    implied_mentions,
    nearest_mention,
)
from voiceprobe.probes.systems.matcher.values.codes import (
    colour_mentions,
    device_id_mention,
    takes_colour,
    takes_device_id,
)
from voiceprobe.probes.systems.matcher.values.free_text import (
    before_message,
    cued_start,
    is_prose,
    prose_mention,
    text_mentions,
    title_mentions,
)
from voiceprobe.probes.systems.matcher.values.quantities import (
    implied_count,
    level_mentions,
    number_mentions,
)
from voiceprobe.probes.systems.matcher.values.switches import (
    flag_mention,
    is_switch,
    start_or_stop,
    switch_position,
    unnamed_flag,
)
from voiceprobe.probes.systems.matcher.values.times import (
    clock_time_mentions,
    date_mentions,
    duration_mentions,
    takes_clock_time,
    takes_date,
    takes_duration,
)
from voiceprobe.probes.systems.text.embedding import Synonyms
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.slots import Mention, Slot, slots_in, slots_of
from voiceprobe.probes.systems.text.words import Words, content_stems, split_words, stem
from voiceprobe.tools_registry.tools import Tool

Form = Literal[
    "flag", "number", "choice", "duration", "time", "date", "colour", "email", "device", "code",
    "prose", "text", "objects", "unknown",
]  # fmt: skip

# A word in this many of a tool's examples, and in a third of them, is no value.
_EXAMPLES_THAT_MAKE_A_WORD_KNOWN = 3


def leaves_of(slots: Sequence[Slot]) -> list[Slot]:
    """The slots, with each object's members in its place, named as `address.city` is."""
    return [leaf for slot in slots for leaf in leaves_of(_members(slot)) or [slot]]


def nested(values: Mapping[str, Any], slots: Sequence[Slot], parent: str = "") -> dict[str, Any]:
    """The values of `leaves_of`, gathered into their objects."""
    arguments = {}
    for slot in slots:
        if slot.name in values:
            arguments[slot.name.removeprefix(parent)] = values[slot.name]
        elif members := nested(values, _members(slot), f"{slot.name}."):
            arguments[slot.name.removeprefix(parent)] = members
    return arguments


def item_ranges(words: Words) -> list[range]:
    """The stretches between the commas and "and"s of a list."""
    cuts = [i for i, word in enumerate(words) if i and (word.follows_pause or word.text == "and")]
    return [range(start, stop) for start, stop in pairwise([0, *cuts, len(words)])]


def _members(slot: Slot) -> list[Slot]:
    if slot.is_list or "properties" not in slot.schema:
        return []
    required = slot.schema.get("required", ()) if slot.is_required else ()
    members = slots_in(slot.schema["properties"], required)
    return [replace(member, name=f"{slot.name}.{member.name}") for member in members]


def form_of(slot: Slot) -> Form:
    if slot.type == "boolean":
        return "flag"
    if slot.is_numeric:
        return "number"
    if slot.choices:
        return "choice"
    if slot.type != "string":
        return "objects" if slot.is_list and slot.schema.get("properties") else "unknown"
    tests: dict[Form, bool] = {
        "duration": takes_duration(slot),
        "time": takes_clock_time(slot),
        "date": takes_date(slot),
        "colour": takes_colour(slot),
        "email": codes.takes_email(slot),
        "device": takes_device_id(slot),
        "code": codes.takes_code(slot),
        "prose": is_prose(slot) and not slot.is_list,
    }
    return next((form for form, holds in tests.items() if holds), "text")


def stated_mentions(
    form: Form, slot: Slot, words: Words, siblings: Sequence[Slot], tool_stems: frozenset[str]
) -> Iterator[Mention]:
    """The places where a value of this form is said outright."""
    if form == "choice":
        yield from choice_mentions(slot, words, tool_stems)
    if form == "number":
        yield from number_mentions(slot, words, siblings)
        yield from level_mentions(slot, words, any(map(is_switch, siblings)))
    if form == "duration" or (form == "number" and takes_duration(slot)):
        yield from duration_mentions(slot, words, siblings)
    if form == "time" or (form == "number" and takes_clock_time(slot)):
        yield from clock_time_mentions(slot, words, siblings)
    if form == "date":
        yield from date_mentions(slot, words)
    if form == "colour":
        yield from colour_mentions(slot, words, tool_stems)
    if form == "email":
        yield from codes.email_mentions(slot, words)
    if form == "code":
        yield from codes.code_mentions(slot, words)


@dataclass
class Filling:
    arguments: dict[str, Any] = field(default_factory=dict)
    stated: dict[str, Any] = field(default_factory=dict)
    """The arguments whose values were found word for word: the evidence that the tool is right."""
    taken: set[int] = field(default_factory=set)
    """Positions of the words that became values."""
    stated_positions: frozenset[int] = frozenset()
    mentions: list[Mention] = field(default_factory=list)
    """Where each value was said, for those that have words of their own."""

    def add(self, mention: Mention) -> bool:
        """Take a mention, unless its words or its slot are spoken for."""
        slot, positions = mention.slot, range(mention.start, mention.end)
        if not self.taken.isdisjoint(positions):
            return False
        if slot.name in self.arguments and (
            not slot.is_list
            or any(m.slot is slot and m.value == mention.value for m in self.mentions)
        ):
            return False
        self.mentions.append(mention)
        self.taken.update(positions)
        self.arguments |= {slot.name: mention.value, **mention.companions}
        if slot.is_list:
            in_order = sorted(self.mentions, key=lambda other: other.start)
            self.arguments[slot.name] = [other.value for other in in_order if other.slot is slot]
        return True

    def add_strongest(self, mentions: Iterable[Mention | None]) -> None:
        for mention in sorted(filter(None, mentions), key=lambda m: (-m.strength, m.start)):
            self.add(mention)

    def assume(self, slot: Slot, value: Any) -> None:
        """Take a value that no words of its own stand for."""
        if value is not None:
            self.arguments[slot.name] = [value] if slot.is_list else value


class ToolFiller:
    def __init__(self, tool: Tool) -> None:
        self.tool = tool
        self.slots = slots_of(tool)
        self._leaves = leaves_of(self.slots)
        self._forms = {slot.name: form_of(slot) for slot in self._leaves}
        self._name_stems = content_stems(tool.name)
        self._own_stems = self._name_stems | content_stems(tool.description)
        self._switch_stems = frozenset(map(stem, spoken_form(tool.name).lower().split()))
        self.subject_stems = self._own_stems.union(*(slot.stems for slot in self._leaves))
        """What the tool and its arguments are said to be about."""
        in_examples = Counter(stem for text in tool.examples for stem in content_stems(text))
        enough = max(_EXAMPLES_THAT_MAKE_A_WORD_KNOWN, len(tool.examples) / 3)
        self._known_stems = (
            self._own_stems
            | {stem for stem, n in in_examples.items() if n >= enough}
            | {word.stem for text in tool.examples for word in split_words(text)[:1]}
            | {stem for slot in self._leaves for stem in slot.name_stems}
        )

    def fill(self, words: Words, synonyms: Synonyms | None = None) -> Filling:
        """Stated values first, strongest first; then what is implied, and free text."""
        filling = Filling()
        filling.add_strongest(self._stated(words))
        stated, filling.stated_positions = dict(filling.arguments), frozenset(filling.taken)
        request = words[: self._message_start(words)]
        self._fill_flags(request, filling)
        self._fill_choices(request, filling)
        self._fill_text(words, filling)
        for slot in self._open(filling, "choice"):
            if synonyms and slot.name not in filling.arguments:
                known = self._name_stems if slot.is_required else self._own_stems
                filling.add_strongest(
                    [nearest_mention(slot, words, filling.taken, known, synonyms)]
                )
        for slot in self._open(filling, "number"):
            filling.assume(slot, implied_count(slot, words))
        filling.stated = nested(stated, self.slots)
        filling.arguments = nested(filling.arguments, self.slots)
        for slot in self._open(filling, "objects"):
            self._fill_objects(slot, words, filling, synonyms)
        filling.arguments = self.in_schema_order(filling.arguments)
        return filling

    def in_schema_order(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {slot.name: arguments[slot.name] for slot in self.slots if slot.name in arguments}

    def missing(self, arguments: dict[str, Any]) -> list[Slot]:
        return [slot for slot in self.slots if slot.is_required and slot.name not in arguments]

    def _open(self, filling: Filling, form: str) -> list[Slot]:
        """The unfilled slots of one form, those that are required first."""
        slots = [s for s in self._leaves if self._forms[s.name] == form]
        return sorted(
            (s for s in slots if s.name not in filling.arguments), key=lambda s: not s.is_required
        )

    def _stated(self, words: Words) -> Iterator[Mention]:
        message_start = self._message_start(words)
        for slot in self._leaves:
            form = self._forms[slot.name]
            stems = self._name_stems if form == "choice" else self._own_stems
            for mention in stated_mentions(form, slot, words, self._leaves, stems):
                # A word in the middle of a message is part of it, unless the call needs it.
                is_inside = message_start <= mention.start and mention.end < len(words) - 1
                if slot.is_required or not is_inside or form in ("date", "time", "duration"):
                    yield mention

    def _message_start(self, words: Words) -> int:
        slots = (slot for slot in self._leaves if self._forms[slot.name] == "prose")
        return min((cue[1] for s in slots if (cue := cued_start(s, words))), default=len(words))

    def _fill_flags(self, words: Words, filling: Filling) -> None:
        for slot in self._open(filling, "flag"):
            others = self._own_stems.union(*(s.name_stems for s in self._leaves if s is not slot))
            if mention := flag_mention(slot, words, filling.taken, others):
                if not filling.add(mention):
                    filling.assume(slot, mention.value)
            else:
                filling.assume(slot, unnamed_flag(slot, words, self._leaves, self._switch_stems))

    def _fill_choices(self, words: Words, filling: Filling) -> None:
        for slot in self._open(filling, "choice"):
            filling.assume(slot, switch_position(slot, words, self._switch_stems))
            if slot.name not in filling.arguments:
                filling.add_strongest(implied_mentions(slot, words, self._name_stems))
            if slot.name not in filling.arguments:
                filling.assume(slot, start_or_stop(slot, words, self._switch_stems))

    def _fill_text(self, words: Words, filling: Filling) -> None:
        known, messages = self._known_stems, self._open(filling, "prose")
        for slot in self._open(filling, "device"):
            filling.add_strongest([device_id_mention(slot, words, filling.taken, known)])
        slots = self._open(filling, "text")
        slots += [s for s in self._open(filling, "code") if s.is_required and not s.examples]
        found = [m for slot in slots for m in text_mentions(slot, words, filling.taken, known)]
        found += [m for slot in slots for m in title_mentions(slot, words, filling.taken, known)]
        start = self._message_start(words)
        if any(slot.is_required for slot in messages) or start < len(words):
            found = [kept for one in found if (kept := before_message(one, words, start))]
        filling.add_strongest(m for m in found if m.slot.first_that_fits(m.value))
        for slot in messages:
            mention = prose_mention(slot, words, filling.taken, known, len(messages) == 1)
            if mention and mention.value not in filling.arguments.values():
                filling.assume(slot, slot.first_that_fits(mention.value))
                filling.taken.update(range(mention.start, mention.end))

    def _fill_objects(
        self, slot: Slot, words: Words, filling: Filling, synonyms: Synonyms | None
    ) -> None:
        """A list of objects: one for each stretch between commas and "and"s that makes a whole."""
        member = ToolFiller(replace(self.tool, parameters=slot.schema))
        for part in item_ranges(words):
            free = [index for index in part if index not in filling.taken]
            item = member.fill([words[index] for index in free], synonyms)
            if item.arguments and not member.missing(item.arguments):
                filling.arguments.setdefault(slot.name, []).append(item.arguments)
                filling.taken.update(free[index] for index in item.taken)
