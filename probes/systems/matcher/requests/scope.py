"""What a request leaves out, as in "every light but the kitchen"."""

from dataclasses import dataclass
from typing import Any

from voiceprobe.probes.systems.matcher.values.choices import value_words
from voiceprobe.probes.systems.matcher.values.filling import ToolFiller
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.clauses import form_of
from voiceprobe.probes.systems.text.slots import Slot
from voiceprobe.probes.systems.text.words import Word, Words, phrase_length_at, text_at
from voiceprobe.tools_registry.tools import Call

_EXCEPTING = lexicon.phrase_list(
    "except, except for, excepting, excluding, apart from, aside from, other than, save for, "
    "with the exception of, not including, not counting, but not, but leave, but keep, but skip, "
    "just not, and leave, and keep"
)
_PLAIN_OPENERS = lexicon.word_set("except excepting excluding apart aside")
# These leave something out only after a word for all.
_DOUBTFUL = lexicon.phrase_list("but, but for, besides, bar, minus, not")
# Values that take in others, so that calling for them would reach what is left out.
_GROUPS = lexicon.word_set(
    "upstairs downstairs floor indoor indoors inside house home weekdays weekends"
)
_EXCLUDING_NAMES = lexicon.word_set(
    "except exclude excluded excluding exclusions skip omit without"
)
_ENDS = lexicon.word_set("to at on off up down please then")


@dataclass(frozen=True)
class Exclusion:
    request: list[Word]
    """The utterance without it."""
    left_out: list[Word]
    follows: Word
    """The word that it comes after, which shows the call that it is about."""


def exclusion_in(words: Words) -> Exclusion | None:
    for index in range(len(words)):
        length = phrase_length_at(words, index, _EXCEPTING)
        before = words[max(0, index - 7) : index]
        says_all = any(
            word.text in lexicon.ALL_WORDS and text_at(before, at + 2) != "way"
            for at, word in enumerate(before)
        )
        is_plain = words[index].text in _PLAIN_OPENERS
        if not (says_all or (length and (is_plain or any(word.is_plural for word in before)))):
            continue
        if not (length := length or phrase_length_at(words, index, _DOUBTFUL)):
            continue
        start = end = index + length
        while end < len(words) and (end == start or not _ends_list(words, end)):
            end += 1
        left_out = list(words[start:end])
        is_named = words[index].text not in ("not", "bar") or (
            words[index].follows_pause and text_at(words, start) in ("the", "in")
        )
        # "And keep the hall warm" is a request of its own.
        is_named = is_named and (words[index].text != "and" or text_at(words, end) in ("on", "off"))
        if left_out and is_named and form_of(words[start : end + 1]) == "fragment":
            # In "but leave the hall on", that is how the hall stays.
            end += words[start - 1].text in ("leave", "keep") and text_at(words, end) in _ENDS
            if request := [*words[:index], *words[end:]]:
                return Exclusion(request, left_out, request[max(index - 1, 0)])
    return None


def _ends_list(words: Words, index: int) -> bool:
    word = words[index]
    if word.starts_sentence or word.text in _ENDS:
        return True
    following = text_at(words, index + (word.text == "and"))
    return (word.follows_pause or word.text == "and") and following in syntax.IMPERATIVES | {"then"}


def without(filler: ToolFiller, call: Call, left_out: Words) -> list[Call]:
    """The calls that reach all but what is left out, or none if the tool cannot say that."""
    arguments = dict(call.arguments)
    for slot in filler.slots:
        named = filler.choices_in(slot, left_out)
        if slot.is_named(_EXCLUDING_NAMES):
            value = filler.as_value(slot, left_out)
            return [Call(call.name, arguments | {slot.name: value})] if value else []
        if not named:
            continue
        held = arguments.get(slot.name)
        listed = [v for v in (held if isinstance(held, list) else [held]) if v and not is_all(v)]
        kept = [v for v in listed or slot.choices if v not in named and not is_all(v)]
        if any(_takes_in(value, other) for value in kept for other in named):
            return []
        values = [kept] if slot.is_list and kept else kept
        return [Call(call.name, filler.in_schema_order(arguments | {slot.name: v})) for v in values]
    return []


def is_all(value: Any) -> bool:
    return any(word.text in lexicon.ALL_WORDS for word in value_words(str(value)))


def _takes_in(value: Any, other: Any) -> bool:
    own, others = ({word.text for word in value_words(str(one))} for one in (value, other))
    return own < others or (bool(own & _GROUPS) != bool(others & _GROUPS))


def target_of(filler: ToolFiller) -> Slot | None:
    """The argument to ask about, where it is unclear which things are meant."""
    return next((slot for slot in filler.slots if slot.is_named(lexicon.TARGET_NAMES)), None)
