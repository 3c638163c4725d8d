"""Values that the schema does not list: the words that the network marks, tidied at their ends."""

import re
from collections.abc import Iterator, Set
from itertools import takewhile

from voiceprobe.probes.systems.matcher.marks import Marks
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.slots import Mention, Slot
from voiceprobe.probes.systems.text.words import Words, content_stems, is_minor, text_at, written

# For a value that has to be given, the likeliest words are taken even at this probability.
_LEAST_SHARE_IF_REQUIRED = 0.1
_CUES = ("that", "saying")
_COURTESIES = ("please", "thanks", "me", "now")
_DEVICE_STEMS = content_stems("device entity")
_SIGNS_BEFORE = re.compile(r"[$€£¥#@~/\\][.~/\\]*$|\.{1,2}/$")
_SIGNS_AFTER = re.compile(r"[+#/]*")
# A full stop is often put inside the quotes of a name, so only these are kept.
_END_OF_A_QUOTED_SENTENCE = re.compile("[?!]+(?=[\"'\u201d\u2019])")


def is_prose(slot: Slot) -> bool:
    """Whether it takes a message or a note, in which anything at all may be said."""
    if slot.type != "string" or slot.choices or slot.is_named(lexicon.LABEL_NAMES):
        return False
    opening = slot.description.lower().split()[:2]
    return slot.is_named(lexicon.PROSE_NAMES) or not lexicon.PROSE_NAMES.isdisjoint(opening)


def marked_text(
    slot: Slot, words: Words, marks: Marks, taken: Set[int], tool_stems: Set[str] = frozenset()
) -> Iterator[Mention]:
    """The words that the network gives a string, less those at either end that are spoken for."""
    for span in marks.spans.get(slot.name) or _likeliest(slot, marks, taken):
        if not (free := [index for index in span if index not in taken]):
            continue
        start, end = free[0], free[-1] + 1
        while end - start > 1 and end < span.stop and is_minor(words[end - 1]):
            end -= 1
        has_article = words[start].written in ("a", "an", "the", "some") and not is_prose(slot)
        start += has_article and end - start > 1
        if is_prose(slot):
            start, end = _whole_message(words, start, end, taken)
        end += end not in taken and _ends_a_device_name(slot, words, end, tool_stems)
        text = _with_its_signs(words[start:end])
        if value := slot.first_that_fits(text[:-2] if end - 1 in marks.owners else text):
            yield Mention(slot, value, start, end, marks.share([slot.name], start, end))


def _whole_message(words: Words, start: int, end: int, taken: Set[int]) -> tuple[int, int]:
    """With the small words that the network leaves after a cue and before the sentence's end."""
    if text_at(words, start - 2) in _CUES and start - 1 not in taken:
        start -= is_minor(words[start - 1]) and words[start - 1].text not in _CUES
    rest = list(takewhile(lambda word: not word.follows_pause, words[end:]))
    is_free = taken.isdisjoint(range(end, end + len(rest)))
    is_cut_off = words[end - 1].text in syntax.UNFINISHED - {"you", "that", "know", "think", "sure"}
    is_slight = all(is_minor(word) and word.text not in _COURTESIES for word in rest)
    if is_free and (is_cut_off or is_slight):
        end += len(rest)
    return start, end


def _ends_a_device_name(slot: Slot, words: Words, index: int, tool_stems: Set[str]) -> bool:
    """The network leaves out the "door" of "front door", which a tool for any device needs."""
    if index == len(words) or slot.name != "name" or _DEVICE_STEMS.isdisjoint(slot.stems):
        return False
    word = words[index]
    is_noun = not (is_minor(word) or word.text.endswith("ed") or word.number is not None)
    return is_noun and not word.follows_pause and word.stem not in tool_stems


def _with_its_signs(words: Words) -> str:
    """As in "$5", "C++", "/tmp" and "f(x)"."""
    text, tail = written(words), words[-1].tail
    before = _SIGNS_BEFORE.search(words[0].gap)
    after = _END_OF_A_QUOTED_SENTENCE.match(tail) or _SIGNS_AFTER.match(tail)
    closing = ")" * (text.count("(") > text.count(")") and tail.startswith(")"))
    return f"{before[0] if before else ''}{text}{closing}{after[0] if after else ''}"


def _likeliest(slot: Slot, marks: Marks, taken: Set[int]) -> list[range]:
    shares = [0 if i in taken else share for i, share in enumerate(marks.shares.get(slot.name, ()))]
    if not slot.is_required or max(shares, default=0) < _LEAST_SHARE_IF_REQUIRED:
        return []
    start = end = shares.index(max(shares))
    while start and shares[start - 1] > max(shares) / 2:
        start -= 1
    while end < len(shares) and shares[end] > max(shares) / 2:
        end += 1
    return [range(start, end)]
