"""Values that are sentences of their own: messages, notes and reasons."""

from collections.abc import Set
from dataclasses import replace

from voiceprobe.probes.systems.callers.matcher.english import grammar, value_words
from voiceprobe.probes.systems.callers.matcher.values.free_text import quoted
from voiceprobe.probes.systems.callers.matcher.values.phrases import is_proper, is_verb
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    is_minor,
    phrase_length_at,
    text_at,
    written,
)

_CUES = value_words.TEXT_KINDS["prose"][1]
_COURTESIES = ("please", "thanks", "thank", "cheers")


def cued_start(slot: Slot, words: Words) -> tuple[int, int] | None:
    """Where a cue such as "saying" or a colon stands, and where the text after it starts."""
    if span := quoted(words):
        return span.start, span.start
    for index in range(1, len(words)):
        if ":" in words[index].gap:
            return index, index
        length = _cue_length(words, index) or _label_length(slot, words, index)
        if length and index + length < len(words):
            return index, index + length
    return None


def prose_mention(
    slot: Slot, words: Words, taken: Set[int], known: Set[str], is_alone: bool
) -> Mention | None:
    """From the cue, or else from the end of the request's own words, to the end of the sentence."""
    cue = cued_start(slot, words) if is_alone else _own_cue(slot, words)
    if not (cue or slot.is_required):
        return None
    first, start = cue or (_after_request(words, taken, known),) * 2
    is_heading = not is_alone and slot.is_named(value_words.HEADING_NAMES)
    is_quoted = start == quoted(words).start != 0
    end = quoted(words).stop if is_quoted else _end(words, start, taken, known, is_heading)
    return (
        Mention(slot, written(words[start:end]), first, end, 0)
        if start < min(end, len(words))
        else None
    )


def _own_cue(slot: Slot, words: Words) -> tuple[int, int] | None:
    """Of two texts, a subject follows its own name or "about", and a body the other cues."""
    is_heading = slot.is_named(value_words.HEADING_NAMES)
    for index in range(1, len(words) - 1):
        length = _label_length(slot, words, index)
        if not length and is_heading == (words[index].text in ("about", "regarding")):
            length = _cue_length(words, index)
        if length:
            return index, index + length
    return None


def _cue_length(words: Words, index: int) -> int:
    # In "send that to Ana" and "flag that order", "that" starts no message.
    is_pointing = text_at(words, index + 1) in grammar.PREPOSITIONS or len(words) - index <= 2
    length = phrase_length_at(words, index, _CUES)
    return 0 if words[index].text == "that" and length == 1 and is_pointing else length


def _label_length(slot: Slot, words: Words, index: int) -> int:
    """The words of "with the note" or ", reason is" that lead to the text."""
    word = words[index]
    is_introduced = text_at(words, index - 1) in ("the", "with", "a") and not slot.is_required
    if word.stem not in slot.name_stems or not (is_introduced or word.follows_pause):
        return 0
    if text_at(words, index + 1) in grammar.PREPOSITIONS - {"about"}:
        return 0
    return (
        1
        + (_cue_length(words, index + 1) if index + 1 < len(words) else 0)
        + (text_at(words, index + 1) == "is")
    )


def _after_request(words: Words, taken: Set[int], known: Set[str]) -> int:
    """Past the verb, the tool's own words and the values that come first."""
    start = 0
    openers = grammar.SUBJECT_PRONOUNS | grammar.COPULAS
    for index, word in enumerate(words):
        if index in taken or word.stem in known or (is_verb(words, index) and not start):
            start = index + 1
        elif not is_minor(word) or (start and word.text in openers):
            break
        if start == index + 1 < len(words) and words[start].follows_pause and start not in taken:
            break
    while text_at(words, start) in value_words.BEFORE_A_MESSAGE:
        start += 1
    return start


def _end(words: Words, start: int, taken: Set[int], known: Set[str], is_heading: bool) -> int:
    """The sentence's end, less a closing "please" and the other values that follow the text."""
    end = start + 1
    while end < len(words) and not words[end].starts_sentence:
        if is_heading and (words[end].follows_pause or _cue_length(words, end)):
            break
        end += 1
    kept = end
    for index in range(end - 1, start, -1):
        word = words[index]
        is_courtesy = word.text in _COURTESIES and (word.follows_pause or index == end - 1)
        is_lead_in = kept == index + 1 < end and (
            word.text in value_words.LEAD_INS or (word.stem in known and word.text != "to")
        )
        if index in taken or is_courtesy or is_lead_in:
            kept = index
        elif not (word.stem in known or word.text == "you") or kept < end:
            break
    return kept


def before_message(mention: Mention, words: Words, message_start: int) -> Mention | None:
    """A name as it stands beside a message: the earlier the likelier, and no part of the text."""
    start, end = mention.start, mention.end
    is_afterwards = end >= len(words) - 1 and text_at(words, start - 1) in ("to", "for")
    if start >= message_start and not (is_afterwards and mention.slot.is_required):
        return None
    if message_start == len(words) and mention.value == written(words[start:end]):
        # With no cue between them, the name is the capitalised words, or else the first one.
        end = start + 1
        while end < mention.end and (
            is_proper(words, end) or words[end - 1].text in grammar.TITLES
        ):
            end += 1
        mention = replace(mention, value=written(words[start:end]), end=end)
    if not mention.slot.is_required and start > 6 and message_start == len(words):
        return mention if is_afterwards else None
    return replace(mention, strength=mention.strength - 0.6 * start)
