"""What a clause does, as far as its grammar shows."""

import re
from typing import Literal

from voiceprobe.probes.systems.callers.matcher.english import grammar, sentences
from voiceprobe.probes.systems.callers.matcher.words import Words, text_at

Form = Literal["command", "question", "fragment", "need", "remark", "story", "quote", "prohibition"]
"""A `fragment` has no verb. A `need` is a present trouble, a `remark` any other statement about the
present, and a `story` one about the past, other people or things in general. A `quote` is
reported, imagined or over and done with."""

REQUESTS: tuple[Form, ...] = ("command", "question")
TALK: tuple[Form, ...] = ("need", "remark", "story", "quote")

# A verb further in than this belongs to a clause inside a command: "say that dinner is ready".
_LONGEST_SUBJECT_WORDS = 7
_LONGEST_VALUE_WORDS = 3
_INFLECTED = re.compile(r"(?:ly|\w{3}ing|[^e]ed|[^su]s)$")


def plain(words: Words) -> str:
    return " ".join(word.text for word in words)


def form_of(words: Words) -> Form:
    text, first, second = plain(words), text_at(words, 0), text_at(words, 1)
    is_imperative = _is_imperative(words)
    if sentences.NO_LONGER.search(text) and not is_imperative and first != "don't":
        return "need"
    # What a command goes on to say is its own matter: "tell him you don't mind".
    if (forbids := sentences.FORBIDS.search(text)) and not (
        is_imperative and forbids.start() and first != "keep"
    ):
        return "prohibition"
    if first == "not" and second in grammar.DETERMINERS - {"a", "that"}:
        return "prohibition"
    if sentences.MUSING.match(text):
        return "quote"
    if (
        is_imperative
        or sentences.INDIRECT.match(text)
        or sentences.ASKS_FOR.match(text)
        or sentences.POLITE.search(text)
    ):
        return "command"
    if _starts_with_a_name(words):
        return "command"
    if first in sentences.WH_WORDS or (first in sentences.AUXILIARIES and second != "not"):
        return _kind_of_question(text)
    if _is_statement(words):
        form = _kind_of_statement(text)
        return "story" if form == "remark" and _has_bare_subject(words) else form
    if len(words) > _LONGEST_VALUE_WORDS and all(word.number is None for word in words):
        if sentences.IMAGINED.match(text):
            return "quote"
        if sentences.GOSSIP.search(plain(words[:2])) or sentences.IN_GENERAL.match(
            plain(words[1:])
        ):
            return "story"
    return "fragment"


def form_of_opening(words: Words) -> Form:
    """A sentence that runs on after "the" or "my" has a verb, even if none was recognised."""
    has_subject = text_at(words, 0) in ("the", "this", "that", "these", "those", "my", "our")
    if not has_subject or len(words) < _LONGEST_SUBJECT_WORDS:
        return "fragment"
    if any(word.number is not None for word in words):
        return "fragment"
    return "need" if sentences.TROUBLE.search(plain(words)) else "story"


def is_idle(words: Words) -> bool:
    """Whether words with no verb only mention a thing, or turn it down."""
    return all(word.number is None for word in words) and bool(sentences.IDLE.search(plain(words)))


def _kind_of_question(text: str) -> Form:
    if text.startswith(("why ", "when i ", "when we ")):
        return _kind_of_statement(text) if sentences.TROUBLE.search(text) else "story"
    if " would happen" in text or text.startswith("what if"):
        return "quote"
    return "story" if sentences.SOCIAL_QUESTION.search(text) else "question"


def _starts_with_a_name(words: Words) -> bool:
    """Whether a request comes after a wake word. "Set" and "put" could as well be past."""
    name, words = text_at(words, 0), words[1:]
    if name in grammar.FUNCTION_WORDS | sentences.SUBJECTS or sentences.REPORTED.match(name):
        return False
    if sentences.IMAGINED.match(name):
        return False
    is_verb = text_at(words, 0) in grammar.COMMAND_VERBS - {"set", "put"}
    has_object = text_at(words, 1) in sentences.OBJECT_OPENERS
    return (is_verb and has_object) or bool(sentences.ASKS_FOR.match(plain(words)))


def _is_imperative(words: Words) -> bool:
    first, second = text_at(words, 0), text_at(words, 1)
    if first in sentences.IMPERATIVES:
        return second not in ("is", "are", "was", "were", "has")
    if first == "have":
        return second in sentences.OBJECT_OPENERS | {"someone", "somebody"}
    is_verb = first.isalpha() and not _INFLECTED.search(first)
    is_closed = first in grammar.FUNCTION_WORDS | sentences.SUBJECTS | sentences.NOT_VERBS
    return (
        is_verb
        and not (is_closed or first in sentences.WH_WORDS or sentences.IMAGINED.match(first))
        and second in sentences.OBJECT_OPENERS
        and first not in sentences.AUXILIARIES
        and (second in ("that", "it", "me") or not _is_statement(words[1:5]))
    )


def _is_statement(words: Words) -> bool:
    start = words[:_LONGEST_SUBJECT_WORDS]
    for index, word in enumerate(start):
        is_inner = word.text in ("that", "saying", "if", "whether", *sentences.WH_WORDS)
        if index and is_inner and words[0].text not in grammar.DETERMINERS:
            start = start[:index]
            break
    return (
        any(word.text in sentences.SUBJECTS for word in start[:3])
        or (text_at(words, 0) in ("it", "you", "there") and len(words) > 1)
        or any(word.text in sentences.AUXILIARIES - {"am", "do", "may", "can"} for word in start)
        or bool(sentences.HAS_VERB.search(plain(start)))
    )


def _has_bare_subject(words: Words) -> bool:
    """A noun alone, as in "pumps are noisy", speaks in general."""
    particular = grammar.FUNCTION_WORDS | sentences.SUBJECTS
    return words[0].text not in particular and all(word.number is None for word in words)


def _kind_of_statement(text: str) -> Form:
    if sentences.WORRY.search(text) and not sentences.IN_THE_PAST.search(text):
        return "need"
    if any(
        cue.search(text) for cue in (sentences.REPORTED, sentences.IMAGINED, sentences.LONG_AGO)
    ):
        return "quote"
    if sentences.NAMES_AN_ACTION.search(text) or sentences.IN_GENERAL.search(text):
        return "story"
    if sentences.TROUBLE.search(text):
        return "need"
    if sentences.GOSSIP.search(text):
        return "story"
    if sentences.HERE_AND_NOW.search(text):
        return "need"
    return "story" if sentences.IN_THE_PAST.search(text) else "remark"
