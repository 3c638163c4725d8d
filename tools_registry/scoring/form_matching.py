"""Whether a value has the phrases, fits the pattern or is the day that a label's form asks for."""

import re
from datetime import datetime, time
from functools import lru_cache
from typing import Any

import regex

from voiceprobe.tools_registry.json_values import is_number, texts_in
from voiceprobe.tools_registry.relative_dates import read_date
from voiceprobe.tools_registry.schema_checks import fits_pattern
from voiceprobe.tools_registry.value_forms import Form
from voiceprobe.tools_registry.words import Spelling, plain_words, same_word

# Compiled on first use. In scripts that have no spaces, each character is a word.
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Myanmar}\p{Khmer}"
_LETTERS = rf"[^\W{_UNSPACED}]++"
_WORD = rf"[{_UNSPACED}]|{_LETTERS}(?:[.@]{_LETTERS})*+[+#]*+"
_CLAUSE_END = r"[,.;:!?](?:\s|$)|[\n\u2014\u2026\u3001\u3002\uff0c]| - "
_CONTRACTIONS = (
    (r"\bcan'?t\b|\bcannot\b", "can not"),
    (r"\bwon'?t\b", "will not"),
    (r"\b(do|does|did|is|are|was|were|has|have|had|[cw]ould|should|must|need)n'?t\b", r"\1 not"),
    (r"\bi'?m\b", "i am"),
    (r"\b(it|he|she|that|there|what|who|where|here)'s\b", r"\1 is"),
    (r"'re\b", " are"),
    (r"'ve\b", " have"),
    (r"'ll\b", " will"),
    (r"'d\b", " would"),
)
_NEGATIONS = {
    "not", "no", "never", "without", "nicht", "kein", "keine", "pas", "non", "não", "niet", "geen",
    "ikke", "inte", "не", "不", "没", "unable",
}  # fmt: skip
# A negation reaches over these, as in "won't be coming", and no further: "don't forget the keys".
_BRIDGES = {
    "be", "been", "being", "going", "gonna", "able", "to", "really", "even", "actually", "longer",
    "a", "an", "any",
}  # fmt: skip
# "I don't think I'm coming" says "I'm not coming": these hand a negation on to the next clause.
_BELIEFS = {
    "think", "believe", "expect", "suppose", "reckon", "sure", "certain", "likely", "want", "plan",
    "planning", "intend",
}  # fmt: skip
_DOUBTS = {"doubt", "unlikely"}
_OPENERS = _BRIDGES - {"a", "an", "any"} | {
    "that", "if", "whether", "on", "i", "we", "you", "he", "she", "it", "they", "am", "is", "are",
    "will", "would", "can", "could", "should",
}  # fmt: skip


def fits_form(made: Any, form: Form) -> bool:
    """For the forms that are about text. A number counts as its digits."""
    made = str(made) if is_number(made) else made
    if form.kind == "contains":
        texts = list(texts_in(made))
        return all(any(contains(text, phrase) for text in texts) for phrase in form.value)
    if not isinstance(made, str):
        return False
    if form.kind == "pattern":
        return fits_pattern(made.strip(), form.value, as_label=True)
    return _is_the_day(made, form)


def contains(text: str, phrase: str) -> bool:
    """As whole words, and not just after a negation: "coming" is not in "I'm not coming"."""
    (words, negated), (wanted, _) = _words(text), _words(phrase)
    return bool(wanted) and any(
        start not in negated and all(map(same_word, words[start : start + len(wanted)], wanted))
        for start in range(len(words) - len(wanted) + 1)
    )


@lru_cache(maxsize=1024)
def _words(text: str) -> tuple[list[str], set[int]]:
    """The words, and the places of those that are negated."""
    text = text.casefold().replace("\u2019", "'")
    for contraction, in_full in _CONTRACTIONS:
        text = re.sub(contraction, in_full, text)
    words: list[str] = []
    negated = set()
    for clause in re.split(_CLAUSE_END, text):
        is_negated = is_doubted = False
        for run in plain_words(clause):
            for word in [run] if isinstance(run, Spelling) else regex.findall(_WORD, run):
                is_carried = is_doubted and word in _OPENERS
                if is_negated or is_carried:
                    negated.add(len(words))
                is_doubted = is_carried or word in (_BELIEFS if is_negated else _DOUBTS)
                is_negated = is_carried or word in _NEGATIONS or (is_negated and word in _BRIDGES)
                words.append(word)
    return words, negated


def _is_the_day(text: str, form: Form) -> bool:
    # Not a spreadsheet's count of days, nor a text that names two days.
    is_one_date = (
        not re.fullmatch(r"\d{5}", text) and len(re.findall(r"(?<![+-])\b\d{4}", text)) < 2
    )
    made, wanted = read_date(text) if is_one_date else None, form.day
    if made is None or wanted is None:
        return False
    if not isinstance(wanted, datetime):
        zone = getattr(read_date(form.option), "tzinfo", None)
        if zone and isinstance(made, datetime) and made.tzinfo:
            return (made - datetime.combine(wanted, time(), zone)).days == 0
        return made.toordinal() == wanted.toordinal()
    if not isinstance(made, datetime):
        return False
    if made.tzinfo and wanted.tzinfo:
        return made == wanted
    return made.replace(tzinfo=None) == wanted.replace(tzinfo=None)
