"""The noun phrases of a clause, found by the small words between them."""

from collections.abc import Set

from voiceprobe.probes.systems.callers.matcher.english import grammar
from voiceprobe.probes.systems.callers.matcher.values.units import units_spelt
from voiceprobe.probes.systems.callers.matcher.words import Words, is_minor, text_at

_INSIDE_A_NAME = ("of", "the", "and", "a", "in", "on", "for", "to", "de", "my")


def noun_phrases(words: Words, taken: Set[int], known: Set[str]) -> list[range]:
    """Stretches that may name something, without the tool's own words at either end."""
    phrases: list[range] = []
    for index in range(len(words)):
        if index in taken or not _is_nominal(words, index):
            continue
        if phrases and _continues(words, phrases[-1], index, taken):
            phrases[-1] = range(phrases[-1].start, index + 1)
        else:
            phrases.append(range(index, index + 1))
    trimmed = (part for phrase in phrases for part in _without_known(words, phrase, known))
    return [phrase for phrase in trimmed if phrase]


def is_proper(words: Words, index: int) -> bool:
    """Whether a capital letter marks a name, which it cannot at the start of a sentence."""
    word = words[index]
    is_first = index == 0 or word.starts_sentence or (not word.gap and word.number is None)
    return word.written[0].isupper() and not is_first and word.text.split("'")[0] != "i"


def name_within(words: Words, phrase: range, keeps_tail: bool) -> range:
    """The capitalised words of "dog Rex", or the whole phrase if it has none."""
    proper = [index for index in phrase if is_proper(words, index)]
    if not proper:
        return phrase
    is_first_a_name = proper[0] == phrase.start + 1 and words[phrase.start].written[0].isupper()
    start = phrase.start if is_first_a_name or words[phrase.start].number else proper[0]
    return range(start, phrase.stop if keeps_tail else proper[-1] + 1)


def is_verb(words: Words, index: int) -> bool:
    """A guess from where the word stands, and from a list of common verbs."""
    word, before, following = words[index], text_at(words, index - 1), text_at(words, index + 1)
    is_listed = word.text in grammar.VERBS
    if is_proper(words, index) or before in grammar.DETERMINERS:
        return False
    if before in grammar.SUBJECT_PRONOUNS | grammar.MODALS and not word.follows_pause:
        return is_listed or before != "you"
    if before == "to":
        return text_at(words, index - 2) in grammar.BEFORE_AN_INFINITIVE - {"me"}
    has_object = following in grammar.DETERMINERS or following in ("me", "us", "it", "up", "out")
    if index == 0 or word.starts_sentence:
        is_before_name = bool(following) and is_proper(words, index + 1) and len(words) > 3
        return is_listed or has_object or (is_before_name and word.text not in grammar.TITLES)
    if before in grammar.COPULAS | {"mind"}:
        return word.text.endswith("ing") or (is_listed and has_object)
    if word.follows_pause or (is_minor(words[index - 1]) and before not in grammar.PREPOSITIONS):
        return is_listed or word.text in grammar.PARTICIPLES
    is_done = word.text in grammar.PARTICIPLES or (word.text.endswith("ed") and len(word.text) > 5)
    is_last = not following or is_minor(words[index + 1])
    return is_done and is_last and before not in grammar.PREPOSITIONS


def _is_nominal(words: Words, index: int) -> bool:
    word = words[index]
    if is_minor(word):
        # "The" of "The Hobbit" is part of the name.
        return (
            is_proper(words, index) and word.text not in ("ok", "okay") and not word.follows_pause
        )
    is_unit = index > 0 and (words[index - 1].number is not None or words[index - 1].text == "a")
    is_unit = is_unit and bool(units_spelt(word.text)) and not word.written.isupper()
    return not (is_verb(words, index) or is_unit)


def _is_measure(text: str) -> bool:
    return bool({text, text.removesuffix("s")} & grammar.MEASURE_NOUNS or units_spelt(text))


def _continues(words: Words, phrase: range, index: int, taken: Set[int]) -> bool:
    between = range(phrase.stop, index)
    if any(words[i].follows_pause or i in taken for i in (*between, index)):
        return False
    said = [words[i].text for i in between]
    if not said or said in (["of"], ["and"], ["of", "the"]):
        return True
    is_one_name = is_proper(words, phrase.stop - 1) and is_proper(words, index)
    return is_one_name and said in (["and", "the"], ["in", "the"], ["a"], ["de"])


def _without_known(words: Words, phrase: range, known: Set[str]) -> list[range]:
    def is_known(index: int) -> bool:
        word = words[index]
        is_link = word.text in _INSIDE_A_NAME and not is_proper(words, index)
        has_name_beside = any(
            i in phrase and is_proper(words, i) and words[i].stem not in known
            for i in (index - 1, index + 1)
        )
        return is_link or (word.stem in known and not (is_proper(words, index) and has_name_beside))

    start, stop = phrase.start, phrase.stop
    while start < stop and is_known(start):
        start += 1
    while stop > start and is_known(stop - 1):
        stop -= 1
    if stop == start + 1 < phrase.stop and words[start].ordinal:
        stop += 1  # "first floor"
    if text_at(words, start + 1) == "of" and start + 2 < stop:
        is_counted = start > 0 and words[start - 1].number is not None and words[start].is_plural
        start += 2 * (is_counted or _is_measure(words[start].text))
    # "A copy of Emma" and "Sam's order" hold a name, and are not one.
    for index in range(start + 1, stop):
        follows_name = is_proper(words, index - 1)
        if words[index].text == "of" and is_proper(words, index + 1) and not follows_name:
            return [range(index + 1, stop)]
        is_owned = words[index - 1].text.endswith("'s")
        if follows_name and is_owned and not is_proper(words, index):
            return [range(start, index), range(index, stop)]
    return [range(start, stop)]
