"""Speech without its hesitations and repeats."""

from dataclasses import replace

from voiceprobe.probes.systems.callers.matcher.english import request_words, sentences
from voiceprobe.probes.systems.callers.matcher.words import Word, Words, phrase_length_at

_LONGEST_REPEAT_WORDS = 4


def fluent(words: Words) -> list[Word]:
    kept: list[Word] = []
    gap = None  # the gap before a hesitation, which passes to the word after it
    index = 0
    while index < len(words):
        word = words[index]
        if length := _hesitation_length(words, index):
            gap = word.gap if gap is None else gap
            index += length
            continue
        if gap is not None and not word.starts_sentence:
            word = replace(word, gap=gap)
        if kept and _is_cut_off(kept[-1], word, has_hesitated=gap is not None):
            word = replace(word, gap=" ")
        kept.append(replace(word, text=request_words.CONTRACTIONS.get(word.text, word.text)))
        _drop_repeat(kept)
        gap, index = None, index + 1
    return kept


def _hesitation_length(words: Words, index: int) -> int:
    if words[index].text in request_words.HESITATIONS:
        # After a number, "mm" and "ah" are units.
        return int(not index or words[index - 1].number is None or words[index].text[0] in "uhe")
    end = index + phrase_length_at(words, index, request_words.HEDGES)
    is_set_off = words[index].follows_pause and end < len(words) and words[end].follows_pause
    return end - index if is_set_off else 0


def _is_cut_off(before: Word, word: Word, has_hesitated: bool) -> bool:
    """Whether a pause falls inside a phrase: "set it to, um, five"."""
    if not (has_hesitated or ".." in word.gap or "\u2026" in word.gap):
        return False
    leaders = sentences.UNFINISHED | sentences.IMPERATIVES | {"in"}
    return before.text in leaders and word.text not in request_words.DOUBTFUL_CORRECTIONS


def _drop_repeat(words: list[Word]) -> None:
    """Keep one of "set the, set the". Numbers, and names such as "Bora Bora", repeat on purpose."""
    for length in range(1, min(_LONGEST_REPEAT_WORDS, len(words) // 2) + 1):
        said = [word.text for word in words[-length:]]
        if (
            said == [word.text for word in words[-2 * length : -length]]
            and all(word.number is None for word in words[-length:])
            and not words[-length].starts_sentence
            and (length > 1 or said[0] in sentences.UNFINISHED | sentences.IMPERATIVES | {"i"})
        ):
            del words[-length:]
            return
