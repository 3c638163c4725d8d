"""Whether a reply gives the right answer to a closed or a multiple-choice question."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from string import ascii_uppercase

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.words import whisper_normalised
from voiceprobe.tools_registry.written_numbers import MINUS_SIGN

_NO_ANSWER = "The reply does not hold the answer."
_NO_CHOICE = "The reply does not name one choice."
_WRONG_CHOICE = "The choice is wrong."

_HAN = "\u4e00-\u9fff"
_WORD = re.compile(rf"[{_HAN}]|\u2212?\d+(?:\.\d+)?|[^\W\d_{_HAN}]+|[#+\u266d\u266f]")
_MINUS = re.compile(rf"{MINUS_SIGN.pattern}|\b(?:minus|negative) (?=\d)")
_ARTICLES = ("a", "an", "the")
_MARKUP = re.compile(r"[*_`\"\u201c\u201d]")
# "A" and "I" are words too, so they are a choice only before a mark or a word such as "because".
_LETTER = (
    r"\(?(?:([A-Za-z])(?=\s*+(?:$|[,):\u3002\uff0c]|\.(?!\w)|-\s|because\b|is\b))"
    r"|([B-HJ-Z])(?![\w'\u2019#-]))"
    r"(?!\)?(?:,? (?:or|and) | ?/ ?)\(?[A-Z]\b|\)?, \(?[A-Z]\)?(?:[,.]| or | and |$))"
)
_STATED = re.compile(
    r"(?i:\b(?:answer|option|choice)(?: is| would be|:)|\bchoose|\u7b54\u6848[\u662f\u4e3a\uff1a])"
    rf"[\s:]*+(?i:option |choice )?{_LETTER}",
    re.M,
)
_OPENING = re.compile(r"(?i:option |choice )?\(?([A-Za-z])(?:\)|[.:](?!\w)|[ \t]*$)", re.M)
_LISTED = re.compile(r"(?<!\S)\(?([A-Za-z])(?:[.):](?!\S)|[ \t]*$)", re.M)
_DENIAL = re.compile(r"(?:\bnot|n['\u2019]t|\u4e0d\u662f)([^.,;:!?\n\u3002\uff0c]*)", re.I)


def language_in(expectation: Expectation) -> str:
    """Without its region. A label that names none is English, or Mandarin if written so."""
    if expectation.language:
        return re.split("[-_]", expectation.language)[0].lower()
    return "zh" if re.search(f"[{_HAN}]", expectation.answer or "") else "en"


def answer_fault(reply: str, expectation: Expectation) -> str | None:
    answer = expectation.answer or ""
    if expectation.choices:
        choice = chosen(reply, expectation.choices)
        return None if choice == answer else _NO_CHOICE if choice is None else _WRONG_CHOICE
    language = language_in(expectation)

    def normalised(text: str) -> list[str]:
        return _words(whisper_normalised(MINUS_SIGN.sub("minus ", text), language))

    # The normaliser makes "four" equal "4", but it also drops whatever is in brackets.
    unbracketed = re.sub(r"[()\[\]<>]", " ", reply)
    for accepted in (answer, *expectation.aliases):
        if _asserts(reply, accepted, _words) or _asserts(unbracketed, accepted, normalised):
            return None
    return _NO_ANSWER


def chosen(reply: str, choices: Sequence[str]) -> str | None:
    """The one choice that a reply names, by its letter or by its words."""
    reply = _MARKUP.sub("", reply).strip()
    by_letter = dict(zip(ascii_uppercase, choices, strict=False))
    letters = [(first or second).upper() for first, second in _STATED.findall(reply)]
    listed = {letter.upper() for letter in _LISTED.findall(reply)} & by_letter.keys()
    if not letters and len(listed) < 2 and (opening := _OPENING.match(reply)):
        letters = [opening[1].upper()]
    if named := [by_letter[letter] for letter in letters if letter in by_letter]:
        return named[-1]
    held = {choice: _words(choice) for choice in choices if _asserts(reply, choice, _words)}
    # "Red wine" holds "wine", and names only the longer choice.
    whole = [
        choice
        for choice, own in held.items()
        if not any(other != own and _holds(other, own) for other in held.values())
    ]
    return whole[0] if len(whole) == 1 and whole[0] != "A" else None


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", _MINUS.sub("\u2212", text.casefold()))
    words = _WORD.findall("".join(each for each in letters if not unicodedata.combining(each)))
    return [word for word in words if word not in _ARTICLES] or words


def _asserts(reply: str, answer: str, read: Callable[[str], list[str]]) -> bool:
    """Whether the reply holds the answer anywhere but straight after a "not"."""
    words, part = read(reply), read(answer)
    held = sum(words[start : start + len(part)] == part for start in range(len(words)))
    denied = sum(read(rest)[: len(part)] == part for rest in _DENIAL.findall(reply))
    return bool(part) and held > denied


def _holds(words: Sequence[str], part: Sequence[str]) -> bool:
    return bool(part) and f" {' '.join(part)} " in f" {' '.join(words)} "
