"""Values that the schema does not list: names, places, things, messages and titles."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from voiceprobe.probes.systems.matcher.values.phrases import (
    is_proper,
    is_refused,
    is_verb,
    name_within,
    noun_phrases,
)
from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.slots import Mention, Slot
from voiceprobe.probes.systems.text.words import (
    Words,
    is_minor,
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
_SELDOM_THINGS = lexicon.VERBS | {"low", "short"}
_VALUE_BREAKS = lexicon.PREPOSITIONS - {"of", "up"} | {"that", "saying", "please", "and"}

_CUES = lexicon.TEXT_KINDS["prose"][1]
_COURTESIES = ("please", "thanks", "thank", "cheers")

_CAPITALISED_STRENGTH = 4.2
_AFTER_COLON_STRENGTH = 6.0
_OBJECT_STRENGTH = 3.1
_TITLE_STEMS = frozenset(map(stem, lexicon.TITLE_NAMES))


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
            length = phrase_length_at(words, index, lexicon.ROOMS)
            # A "kitchen lamp" is the name of a lamp.
            whole = next((p for p in phrases if p.start == index), range(0))
            if length and (len(whole) != length + 1 or words[whole.stop - 1].is_plural):
                value = written(words[index : index + length])
                yield Mention(slot, value, index, index + length, _ROOM_STRENGTH)


@lru_cache(maxsize=10_000)
def _kind(name_words: tuple[str, ...], description: str) -> str:
    def kind_among(said: Sequence[str]) -> str | None:
        kinds = lexicon.TEXT_KINDS.items()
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
        length = phrase_length_at(words, index, lexicon.NAMING_CUES)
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
        and (words[lead - 1].text in lexicon.DETERMINERS or words[lead - 1].number is not None)
    ):
        lead -= 1
    before = text_at(words, lead - 1)
    cues = lexicon.TEXT_KINDS[kind][1] if kind in lexicon.TEXT_KINDS else ()
    following = text_at(words, phrase.stop)
    # A sentence's first word is a name where it is the subject, with no "the" before it.
    is_subject = phrase.start == 0 and (
        following in lexicon.COPULAS | lexicon.MODALS | {"has", "needs", "wants"}
    )
    is_a_name = is_proper(words, phrase.start) or is_subject
    strength = 0.2 * min(len(phrase), 3) + is_a_name * (1.5 if kind in _PEOPLE_AND_PLACES else 1.0)
    if phrase_length_before(words, lead, cues) or slot.role_support(words, phrase.start) > 0:
        strength += 2.5
    elif before in lexicon.PREPOSITIONS - {"of", "up", "out", "off", "down", "about"}:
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
    if len(said) == 1 and following in lexicon.PREPOSITIONS and said[0].text in _SELDOM_THINGS:
        strength -= 2  # "have a look at", "running low on"
    is_time = all(word.text in lexicon.TIME_WORDS or word.number is not None for word in said)
    return strength - 3 * is_time - 3 * is_refused(words, phrase.start)


def _is_owner(words: Words, phrase: range, kind: str) -> bool:
    following = text_at(words, phrase.stop)
    return kind == "person" or bool(following and following not in lexicon.FUNCTION_WORDS)


def _listed_with(one: range, phrases: list[range], words: Words) -> list[range]:
    """The phrases that only commas and "and" part from this one."""
    lists = [phrases[:1]]
    for before, phrase in pairwise(phrases):
        between = {word.text for word in words[before.stop : phrase.start] if word.number is None}
        if between <= lexicon.DETERMINERS | {"and", "plus"}:
            lists[-1].append(phrase)
        else:
            lists.append([phrase])
    return next(listed for listed in lists if one in listed)


def _items(words: Words, phrase: range) -> list[range]:
    cuts = [phrase.start - 1, *(i for i in phrase if words[i].text == "and"), phrase.stop]
    return [range(one + 1, other) for one, other in pairwise(cuts)]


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
    is_heading = not is_alone and slot.is_named(lexicon.HEADING_NAMES)
    is_quoted = start == quoted(words).start != 0
    end = quoted(words).stop if is_quoted else _end(words, start, taken, known, is_heading)
    return (
        Mention(slot, written(words[start:end]), first, end, 0)
        if start < min(end, len(words))
        else None
    )


def _own_cue(slot: Slot, words: Words) -> tuple[int, int] | None:
    """Of two texts, a subject follows its own name or "about", and a body the other cues."""
    is_heading = slot.is_named(lexicon.HEADING_NAMES)
    for index in range(1, len(words) - 1):
        length = _label_length(slot, words, index)
        if not length and is_heading == (words[index].text in ("about", "regarding")):
            length = _cue_length(words, index)
        if length:
            return index, index + length
    return None


def _cue_length(words: Words, index: int) -> int:
    # In "send that to Ana" and "flag that order", "that" starts no message.
    is_pointing = text_at(words, index + 1) in lexicon.PREPOSITIONS or len(words) - index <= 2
    length = phrase_length_at(words, index, _CUES)
    return 0 if words[index].text == "that" and length == 1 and is_pointing else length


def _label_length(slot: Slot, words: Words, index: int) -> int:
    """The words of "with the note" or ", reason is" that lead to the text."""
    word = words[index]
    is_introduced = text_at(words, index - 1) in ("the", "with", "a") and not slot.is_required
    if word.stem not in slot.name_stems or not (is_introduced or word.follows_pause):
        return 0
    if text_at(words, index + 1) in lexicon.PREPOSITIONS - {"about"}:
        return 0
    return (
        1
        + (_cue_length(words, index + 1) if index + 1 < len(words) else 0)
        + (text_at(words, index + 1) == "is")
    )


def _after_request(words: Words, taken: Set[int], known: Set[str]) -> int:
    """Past the verb, the tool's own words and the values that come first."""
    start = 0
    openers = lexicon.SUBJECT_PRONOUNS | lexicon.COPULAS
    for index, word in enumerate(words):
        if index in taken or word.stem in known or (is_verb(words, index) and not start):
            start = index + 1
        elif not is_minor(word) or (start and word.text in openers):
            break
        if start == index + 1 < len(words) and words[start].follows_pause and start not in taken:
            break
    while text_at(words, start) in lexicon.BEFORE_A_MESSAGE:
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
            word.text in lexicon.LEAD_INS or (word.stem in known and word.text != "to")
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
            is_proper(words, end) or words[end - 1].text in lexicon.TITLES
        ):
            end += 1
        mention = replace(mention, value=written(words[start:end]), end=end)
    if not mention.slot.is_required and start > 6 and message_start == len(words):
        return mention if is_afterwards else None
    return replace(mention, strength=mention.strength - 0.6 * start)


def title_mentions(slot: Slot, words: Words, taken: Set[int], known: Set[str]) -> Iterator[Mention]:
    for index in range(len(words) if slot.is_named(lexicon.QUERY_NAMES) else 0):
        if length := phrase_length_at(words, index, lexicon.QUERY_CUES):
            span = _run_from(words, index + length, taken)
            if span and words[span.start].text not in lexicon.DETERMINERS:
                text = written(words[span.start : span.stop])
                yield Mention(
                    slot, text, span.start, span.stop, _CAPITALISED_STRENGTH + index / 100
                )
    if _TITLE_STEMS.isdisjoint(slot.stems) or slot.is_list:
        return
    spans = [(span, _CAPITALISED_STRENGTH) for span in _capitalised(words, taken)]
    if slot.is_required:
        colon = next((i for i, word in enumerate(words) if ":" in word.gap), None)
        if colon is not None:
            spans.append((_run_from(words, colon, taken), _AFTER_COLON_STRENGTH))
        elif not any(is_proper(words, index) for index in range(len(words))):
            spans.append((_object(words, taken, known), _OBJECT_STRENGTH))
    for span, strength in spans:
        if len(span) > 1:
            yield Mention(
                slot, written(words[span.start : span.stop]), span.start, span.stop, strength
            )


def _capitalised(words: Words, taken: Set[int]) -> list[range]:
    """Capitalised words with the small ones between them."""
    spans: list[range] = []
    for index in range(len(words)):
        if index in taken or not is_proper(words, index):
            continue
        last = spans[-1] if spans else range(0)
        between = range(last.stop, index)
        is_inside = all(words[i].text in lexicon.INSIDE_A_TITLE for i in between)
        if spans and is_inside and len(between) <= 2 and not words[index].follows_pause:
            spans[-1] = range(last.start, index + 1)
        else:
            spans.append(range(index, index + 1))
    return [
        span
        for span in spans
        if text_at(words, span.start - 1) not in lexicon.PREPOSITIONS - {"of", "on", "out", "up"}
        or any(words[index].text in ("the", "a") for index in span)
    ]


def _object(words: Words, taken: Set[int], known: Set[str]) -> range:
    """With no capitals to go by, all that follows the verb, where that names nothing else."""
    verb = next((index for index in range(len(words)) if is_verb(words, index)), len(words))
    start = verb + 1
    while text_at(words, start) in ("me", "us", "on", "up", "out", "for"):
        start += 1
    span = _run_from(words, start, taken)
    said = words[span.start : span.stop]
    is_other = any(word.stem in known for word in said) or text_at(words, start) in ("my", "some")
    return range(0) if is_other else span


def _run_from(words: Words, start: int, taken: Set[int]) -> range:
    end = start
    while end < len(words) and end not in taken and words[end].text not in ("by", "please", "for"):
        if end > start and words[end].follows_pause:
            break
        end += 1
    while start < end < len(words) and end in taken and is_minor(words[end - 1]):
        taken, end = {end - 1}, end - 1
    return range(start, end)
