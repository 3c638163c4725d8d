"""Values that the schema does not list: names, places and things."""

import re
from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from itertools import pairwise

from voiceprobe.probes.systems.callers.matcher.english import grammar, measures, value_words
from voiceprobe.probes.systems.callers.matcher.values.phrases import (
    is_proper,
    is_verb,
    name_within,
    noun_phrases,
)
from voiceprobe.probes.systems.callers.matcher.values.senses import is_refused
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import (
    Words,
    phrase_length_at,
    phrase_length_before,
    stem,
    text_at,
    written,
)

# An optional argument takes only a phrase that the sentence points at as clearly as this.
_MIN_OPTIONAL_STRENGTH = 2.5
_NAMED_STRENGTH = 6.0
_ROOM_STRENGTH = 3.5
_PEOPLE_AND_PLACES = ("person", "maker", "place", "origin", "destination")
_SELDOM_THINGS = grammar.VERBS | {"low", "short"}
_VALUE_BREAKS = grammar.PREPOSITIONS - {"of", "up"} | {"that", "saying", "please", "and"}


def text_kind(slot: Slot) -> str:
    """One of `value_words.TEXT_KINDS`, or else "thing"."""
    return _kind(tuple(slot.name_words), slot.description)


def is_prose(slot: Slot) -> bool:
    return text_kind(slot) == "prose"


def text_mentions(slot: Slot, words: Words, taken: Set[int], known: Set[str]) -> Iterator[Mention]:
    """Each phrase that could be the value, as strong as the sentence's grammar makes it."""
    kind = text_kind(slot)
    # Stray words are a fair guess only for a value that the call can hardly lack.
    is_needed = slot.is_required or (
        slot.name_words[-1:] in (["name"], ["query"])
        and kind in ("name", "thing")
        and "default" not in slot.schema
    )
    yield from _named(slot, kind, words, taken)
    known = known - {stem(word) for example in slot.examples for word in example.lower().split()}
    phrases = noun_phrases(words, taken, known)
    if kind in ("person", "maker") or slot.name_words[-1:] == ["name"]:
        phrases = [name_within(words, phrase, kind in ("name", "thing")) for phrase in phrases]
    strengths = {phrase: _strength(slot, kind, words, phrase, known) for phrase in phrases}
    if slot.is_list and phrases:
        best = max(phrases, key=strengths.__getitem__)
        strengths = dict.fromkeys(_listed_with(best, phrases, words), strengths[best])
    for phrase, strength in strengths.items():
        # "The lights" and "every light" are a kind of thing, and not the name of one.
        is_generic = words[phrase.stop - 1].is_plural or text_at(words, phrase.start - 1) == "every"
        is_generic = is_generic and slot.name == "name" and not slot.is_required
        if (is_needed and not is_generic) or strength >= _MIN_OPTIONAL_STRENGTH:
            for part in _items(words, phrase) if slot.is_list else [phrase]:
                said = words[part.start : part.stop]
                is_spelt = all(len(word.text) == 1 for word in said)
                value = "".join(word.written for word in said) if is_spelt else written(said)
                value = re.sub(r"['\u2019]s$", "", value) if _is_owner(words, part, kind) else value
                yield Mention(slot, value, part.start, part.stop, strength + slot.is_required)
    if kind == "place" and slot.is_named({"room", "area", "location", "zone"}):
        for index in range(len(words)):
            length = phrase_length_at(words, index, value_words.ROOMS)
            # A "kitchen lamp" is the name of a lamp.
            whole = next((p for p in phrases if p.start == index), range(0))
            if length and (len(whole) != length + 1 or words[whole.stop - 1].is_plural):
                value = written(words[index : index + length])
                yield Mention(slot, value, index, index + length, _ROOM_STRENGTH)


@lru_cache(maxsize=10_000)
def _kind(name_words: tuple[str, ...], description: str) -> str:
    def kind_among(said: Sequence[str]) -> str | None:
        kinds = value_words.TEXT_KINDS.items()
        found = (
            k for k, (names, _) in kinds for word in said if {word, word.removesuffix("s")} & names
        )
        return next(found, None)

    described = description.lower()
    named = kind_among(name_words)
    if named == "person" and name_words[0] == "to" and kind_among(name_words[1:]) == "place":
        return "destination"
    if named == "name" and len(name_words) > 1 and name_words[-1] == "name":
        return "person" if name_words[0] in ("first", "last", "full") else "thing"
    if named in (None, "name") and re.search(
        r"\b(?:person|who|(?:first|full|last) name)", described
    ):
        return "person"
    opening = [word for word in re.findall(r"[a-z]+", described)[:4] if word not in ("to", "from")]
    described_kind = kind_among(opening)
    if named == "name" and described_kind == "person":
        return "person"
    return named or (described_kind if described_kind not in (None, "name") else None) or "thing"


def _named(slot: Slot, kind: str, words: Words, taken: Set[int]) -> Iterator[Mention]:
    """What stands in quotation marks or after "called", whatever words it is made of."""
    if kind not in ("name", "thing", "person"):
        return
    strength = _NAMED_STRENGTH + (kind == "name" or "name" in slot.name_words)
    if span := quoted(words):
        yield Mention(slot, written(words[span.start : span.stop]), span.start, span.stop, strength)
    for index in range(len(words)):
        length = phrase_length_at(words, index, value_words.NAMING_CUES)
        if length and not is_proper(words, index):
            start = end = index + length
            while end < len(words) and end not in taken and not _ends_name(words, start, end):
                end += 1
            if end > start:
                yield Mention(slot, written(words[start:end]), index, end, strength)


def quoted(words: Words) -> range:
    marks = [
        i for i, word in enumerate(words) if re.search("[\"\u201c\u201d]| ['\u2018]$", word.gap)
    ]
    if not marks:
        return range(0)
    closings = (
        i for i in range(marks[0] + 1, len(words)) if re.search("[\"'\u201d\u2019]", words[i].gap)
    )
    return range(marks[0], next(closings, len(words)))


def _ends_name(words: Words, start: int, index: int) -> bool:
    if index == start:
        return False
    is_in_title = is_proper(words, index) or (
        words[index].text == "and" and index + 1 < len(words) and is_proper(words, index + 1)
    )
    return words[index].follows_pause or (words[index].text in _VALUE_BREAKS and not is_in_title)


def _strength(slot: Slot, kind: str, words: Words, phrase: range, known: Set[str]) -> float:
    said = words[phrase.start : phrase.stop]
    lead = phrase.start
    while (
        lead
        and not words[lead].follows_pause
        and (words[lead - 1].text in grammar.DETERMINERS or words[lead - 1].number is not None)
    ):
        lead -= 1
    before = text_at(words, lead - 1)
    cues = value_words.TEXT_KINDS[kind][1] if kind in value_words.TEXT_KINDS else ()
    following = text_at(words, phrase.stop)
    # A sentence's first word is a name where it is the subject, with no "the" before it.
    is_subject = phrase.start == 0 and (
        following in grammar.COPULAS | grammar.MODALS | {"has", "needs", "wants"}
    )
    is_a_name = is_proper(words, phrase.start) or is_subject
    strength = 0.2 * min(len(phrase), 3) + is_a_name * (1.5 if kind in _PEOPLE_AND_PLACES else 1.0)
    if phrase_length_before(words, lead, cues) or slot.role_support(words, phrase.start) > 0:
        strength += 2.5
    elif before in grammar.PREPOSITIONS - {"of", "up", "out", "off", "down", "about"}:
        strength -= 0.5 * (not is_a_name)
    elif lead and (
        is_verb(words, lead - 1) or words[lead - 1].stem in known or before in ("me", "us")
    ):
        strength += 1.0 if kind not in ("place", "origin", "maker") else 0
    # "Project Apollo", "the Apollo project".
    labels = slot.name_stems - {"name"}
    beside = [i for i in (phrase.start - 1, phrase.stop) if 0 <= i < len(words)]
    beside = [i for i in beside if not words[max(i, phrase.start)].follows_pause]
    if any(words[i].stem in labels and not is_verb(words, i) for i in beside):
        strength += 3
    elif any(words[i].stem in slot.stems - {"name"} and not is_verb(words, i) for i in beside):
        strength += 2.4
    if any(word.stem in labels for word in said):
        strength += 1
    if written(said).lower() in map(str.lower, slot.examples):
        strength += 4
    if kind == "person":
        strength += 2 * said[-1].text.endswith("'s") - (
            text_at(words, phrase.start - 1) in ("a", "the")
        )
    elif kind in ("thing", "name") and lead < phrase.start:
        strength += 0.3
    if len(said) == 1 and following in grammar.PREPOSITIONS and said[0].text in _SELDOM_THINGS:
        strength -= 2  # "have a look at", "running low on"
    is_time = all(word.text in measures.TIME_WORDS or word.number is not None for word in said)
    return strength - 3 * is_time - 3 * is_refused(words, phrase.start)


def _is_owner(words: Words, phrase: range, kind: str) -> bool:
    following = text_at(words, phrase.stop)
    return kind == "person" or bool(following and following not in grammar.FUNCTION_WORDS)


def _listed_with(one: range, phrases: list[range], words: Words) -> list[range]:
    """The phrases that only commas and "and" part from this one."""
    lists = [phrases[:1]]
    for before, phrase in pairwise(phrases):
        between = {word.text for word in words[before.stop : phrase.start] if word.number is None}
        if between <= grammar.DETERMINERS | {"and", "plus"}:
            lists[-1].append(phrase)
        else:
            lists.append([phrase])
    return next(listed for listed in lists if one in listed)


def _items(words: Words, phrase: range) -> list[range]:
    cuts = [phrase.start - 1, *(i for i in phrase if words[i].text == "and"), phrase.stop]
    return [range(one + 1, other) for one, other in pairwise(cuts)]
