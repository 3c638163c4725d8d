"""Filling one tool's arguments from a sentence, each by the form that its schema gives it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile, pairwise
from typing import Any, Literal

from voiceprobe.probes.systems.matcher.marks import Marker, Marks
from voiceprobe.probes.systems.matcher.values import codes
from voiceprobe.probes.systems.matcher.values.choices import (
    choice_mentions,
    implied_mentions,
    value_words,
)
from voiceprobe.probes.systems.matcher.values.codes import (
    colour_mentions,
    device_id_mention,
    takes_colour,
    takes_device_id,
)
from voiceprobe.probes.systems.matcher.values.free_text import is_prose, marked_text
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
    turns_off,
    unnamed_flag,
)
from voiceprobe.probes.systems.matcher.values.times import (
    clock_time_mentions,
    date_mentions,
    duration_mentions,
    has_format,
    is_kept_as_said,
    takes_clock_time,
    takes_date,
    takes_duration,
)
from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.embedding import Synonyms
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.slots import Mention, Slot, slots_in, slots_of
from voiceprobe.probes.systems.text.words import (
    Words,
    content_stems,
    is_minor,
    split_words,
    stem,
    written,
)
from voiceprobe.tools_registry.tools import Tool

Form = Literal[
    "flag", "number", "choice", "duration", "time", "date", "colour", "email", "device", "code",
    "prose", "text", "objects", "unknown",
]  # fmt: skip

# A word in this many of a tool's examples, and in a third of them, is no value.
_EXAMPLES_THAT_MAKE_A_WORD_KNOWN = 3
_AS_SAID_STRENGTH = 30.0
_SYNONYM_SIMILARITY = 0.6
# A sure option overrules the rules for on, off and synonyms. A likely one comes after them.
_SURE_PROBABILITY, _LIKELY_PROBABILITY = 0.99, 0.6
_PROBABILITY_IF_REQUIRED = 0.3
_AGREEMENT_STRENGTH = 3.0
_TEXT_SHARE = 0.7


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
        "text": is_kept_as_said(slot) and not is_prose(slot),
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
    probability: float = 1.0
    """The model's, of its own marks."""
    unknown: Slot | None = None
    """An enum for which something was named that it does not list."""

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
            own = [other for other in self.mentions if other.slot is slot]
            # The days of "Monday to Friday" all stand at one place.
            own.sort(key=lambda m: (m.start, [*slot.choices, m.value].index(m.value)))
            self.arguments[slot.name] = [other.value for other in own]
        return True

    def add_strongest(self, mentions: Iterable[Mention | None]) -> None:
        for mention in sorted(filter(None, mentions), key=lambda m: (-m.strength, m.start)):
            self.add(mention)

    def has_spent(self, value: object, words: Words) -> bool:
        """Whether some of a value's words were said, and all of those are another enum's."""
        stems = {word.stem for word in value_words(str(value)) if not is_minor(word)}
        said = {index for index, word in enumerate(words) if word.stem in stems}
        spent = {i for m in self.mentions if m.slot.choices for i in range(m.start, m.end)}
        return bool(said) and said <= spent

    def assume(self, slot: Slot, value: Any) -> None:
        """Take a value that no words of its own stand for."""
        if value is not None:
            self.arguments[slot.name] = [value] if slot.is_list else value


class ToolFiller:
    def __init__(self, tool: Tool, marker: Marker) -> None:
        self.tool = tool
        self.marker = marker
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

    def stated(self, words: Words) -> Filling:
        """Only the values that are said outright. It takes no model, so many tools can be tried."""
        return self._with_stated(m for m in self._stated(words) if not m.is_doubtful)

    def fill(self, words: Words, synonyms: Synonyms | None = None) -> Filling:
        """Stated values first, strongest first; then what is implied, and free text."""
        if not self.slots:
            return Filling()
        marks = self.marker.marks(self.tool, words)
        mentions = [self._weighed(mention, marks) for mention in self._stated(words)]
        if turns_off(words):
            # In "turn off the heating", `Heat` is the thing and not the value.
            mentions = [m for m in mentions if m and not (m.slot.choices and is_switch(m.slot))]
        filling = self._with_stated([*mentions, *self._as_said(words, marks, mentions)])
        filling.probability = marks.probability
        request = words[: self._message_start(words, marks)]
        self._fill_options(words, marks, filling, _SURE_PROBABILITY)
        self._fill_flags(request, filling)
        self._fill_choices(request, filling)
        self._fill_text(words, filling, marks)
        for slot in self._open(filling, "choice"):
            if synonyms and slot.is_named(lexicon.TARGET_NAMES):
                self._fill_target(slot, words, filling, synonyms)
        self._fill_options(
            words, marks, filling, _LIKELY_PROBABILITY, if_required=_PROBABILITY_IF_REQUIRED
        )
        for slot in self._open(filling, "number"):
            filling.assume(slot, implied_count(slot, words))
        filling.arguments = nested(filling.arguments, self.slots)
        for slot in self._open(filling, "objects"):
            self._fill_objects(slot, words, filling, synonyms)
        filling.arguments = self.in_schema_order(filling.arguments)
        return filling

    def choices_in(self, slot: Slot, words: Words) -> list[Any]:
        """All of an enum's values that the words name."""
        filling, listed = Filling(), replace(slot, is_list=True)
        filling.add_strongest(choice_mentions(listed, words, self._name_stems))
        return list(filling.arguments.get(slot.name, ()))

    def as_value(self, slot: Slot, words: Words) -> Any:
        """The value of words that are known to be for this argument and no other."""
        parts = [words[part.start : part.stop] for part in item_ranges(words)]
        names = [written(list(dropwhile(is_minor, part))) for part in parts]
        values = self.choices_in(slot, words) if slot.choices else list(filter(None, names))
        return values if slot.is_list else values[0] if len(values) == 1 else None

    def _fill_target(self, slot: Slot, words: Words, filling: Filling, synonyms: Synonyms) -> None:
        """With no list to choose from, the model shows what was named: a synonym, or a stranger."""
        free = {"type": "string", "description": slot.description}
        properties = {**self.tool.parameters.get("properties", {}), slot.name: free}
        opened = replace(self.tool, parameters={**self.tool.parameters, "properties": properties})
        known = self.subject_stems | set(map(stem, lexicon.ALL_WORDS | {"house", "home"}))
        said = [
            words[index]
            for span in self.marker.marks(opened, words).spans.get(slot.name, ())
            for index in span
            if not (index in filling.taken or is_minor(words[index]) or words[index].stem in known)
        ]
        if said:
            names = [spoken_form(str(value)).lower() for value in slot.choices]
            (near,) = synonyms.similarities([written(said).lower()], names)
            if near.max() >= _SYNONYM_SIMILARITY:
                filling.assume(slot, slot.choices[int(near.argmax())])
            else:
                filling.unknown = slot

    def _with_stated(self, mentions: Iterable[Mention | None]) -> Filling:
        filling = Filling()
        filling.add_strongest(mentions)
        filling.stated = nested(filling.arguments, self.slots)
        filling.stated_positions = frozenset(filling.taken)
        return filling

    def _weighed(self, mention: Mention, marks: Marks) -> Mention | None:
        """Stronger if the network agrees, and none if it takes the words for free text."""
        slot, start, end = mention.slot, mention.start, mention.end
        own = marks.share([slot.name], start, end)
        # Which of an enum's values it is, the letters tell better than the network.
        own = max([own, *marks.options.get(slot.name, {}).values()])
        texts = [name for name, form in self._forms.items() if form in ("text", "prose")]
        is_text = marks.share(texts, start, end) > max(own, _TEXT_SHARE)
        if (is_text and not slot.is_required) or (mention.is_doubtful and own < 0.5):
            return None
        return replace(mention, strength=mention.strength + _AGREEMENT_STRENGTH * (own - is_text))

    def _as_said(
        self, words: Words, marks: Marks, mentions: Sequence[Mention | None]
    ) -> Iterator[Mention]:
        """A day or a time of no set format, where more was marked than the rules can read."""
        for slot in self._leaves:
            if self._forms[slot.name] not in ("date", "time", "duration") or has_format(slot):
                continue
            read = {i for m in mentions if m and m.slot is slot for i in range(m.start, m.end)}
            others = {
                i
                for m in mentions
                if m and m.slot is not slot and not m.slot.is_numeric
                for i in range(m.start, m.end)
            }
            for mention in marked_text(slot, words, marks, others - read):
                said = set(range(mention.start, mention.end))
                if not said & read or any(not is_minor(words[i]) for i in said - read):
                    yield replace(mention, strength=_AS_SAID_STRENGTH if said & read else 0)

    def _fill_options(
        self,
        words: Words,
        marks: Marks,
        filling: Filling,
        least: float,
        if_required: float | None = None,
    ) -> None:
        """The values of enums and booleans to which the network gives this probability."""
        for slot in (*self._open(filling, "choice"), *self._open(filling, "flag")):
            options = marks.options.get(slot.name, {})
            # Among more than two, a guess could name a door that nobody spoke of.
            may_guess = slot.is_required and if_required
            bar = least if not may_guess else may_guess if len(options) == 2 else 0.5
            own = {index for span in marks.spans.get(slot.name, ()) for index in span}
            likely = [value for value in options if options[value] > bar]
            if slot.choices and not slot.is_required:
                likely = [value for value in likely if not filling.has_spent(value, words)]
            if likely and filling.taken.isdisjoint(own):
                best = max(likely, key=options.__getitem__)
                filling.arguments[slot.name] = likely if slot.is_list else best

    def in_schema_order(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {slot.name: arguments[slot.name] for slot in self.slots if slot.name in arguments}

    def missing(self, arguments: dict[str, Any]) -> list[Slot]:
        return [slot for slot in self.slots if slot.is_required and slot.name not in arguments]

    def _open(self, filling: Filling, form: str) -> list[Slot]:
        """The unfilled slots of one form, those that are required first."""
        slots = [
            s for s in self._leaves if self._forms[s.name] == form and s is not filling.unknown
        ]
        return sorted(
            (s for s in slots if s.name not in filling.arguments), key=lambda s: not s.is_required
        )

    def _stated(self, words: Words) -> Iterator[Mention]:
        for slot in self._leaves:
            form = self._forms[slot.name]
            stems = self._name_stems if form == "choice" else self._own_stems
            yield from stated_mentions(form, slot, words, self._leaves, stems)

    def _message_start(self, words: Words, marks: Marks) -> int:
        """The words of a message switch nothing on or off."""
        names = (name for name, form in self._forms.items() if form == "prose")
        starts = (span.start for name in names for span in marks.spans.get(name, ()))
        return min(starts, default=len(words))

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

    def _fill_text(self, words: Words, filling: Filling, marks: Marks) -> None:
        for slot in self._open(filling, "device"):
            known, marked = self._known_stems, marks.spans.get(slot.name, [range(0)])[0]
            filling.add_strongest([device_id_mention(slot, words, filling.taken, known, marked)])
        slots = self._open(filling, "text")
        for form in ("code", "colour", "email"):
            slots += [s for s in self._open(filling, form) if not has_format(s)]
        taken, stems = filling.taken, self._own_stems
        filling.add_strongest(
            [m for s in slots for m in marked_text(s, words, marks, taken, stems)]
        )
        for slot in self._open(filling, "prose"):
            # A message may hold another argument's words, such as a time.
            if mention := next(marked_text(slot, words, marks, taken), None):
                filling.assume(slot, mention.value)
                filling.taken.update(range(mention.start, mention.end))
                filling.mentions.append(mention)

    def _fill_objects(
        self, slot: Slot, words: Words, filling: Filling, synonyms: Synonyms | None
    ) -> None:
        """A list of objects: one for each stretch between commas and "and"s that makes a whole."""
        member = ToolFiller(replace(self.tool, parameters=slot.schema), self.marker)
        for part in item_ranges(words):
            free = [index for index in part if index not in filling.taken]
            item = member.fill([words[index] for index in free], synonyms)
            if item.arguments and not member.missing(item.arguments):
                filling.arguments.setdefault(slot.name, []).append(item.arguments)
                filling.taken.update(free[index] for index in item.taken)
