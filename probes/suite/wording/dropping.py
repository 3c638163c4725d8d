"""Taking a value out of a command, so that what is left is a sentence and leaves the value open."""

import re

from voiceprobe.probes.suite.wording import english
from voiceprobe.probes.suite.wording.mentions import Mention
from voiceprobe.probes.suite.wording.spans import Span
from voiceprobe.probes.systems.text.identifiers import spoken_form

_NOT_NOUNS = (*english.PREPOSITIONS, *english.PRONOUNS, *english.LINKS, *english.DIRECTIONS, "off")
_FEWEST_WORDS_LEFT = 3
# "Two hours and ten minutes" is one amount, and "the hall and the den" is one list.
_MORE_OF_IT = re.compile(
    rf",? (?:and )?(?:\d|(?:{'|'.join(english.NUMBER_WORDS)})\b)|,? and (?:the|my|our)\b", re.I
)


def without(mention: Mention) -> str | None:
    """None where no pattern fits."""
    if mention.role == "action":
        return None
    span = mention.span
    if mention.role == "number" and span.after and span.after[0].is_one_of((*english.UNITS, "%")):
        span = span.through(span.after[0])
    if _MORE_OF_IT.match(span.text, span.end):
        return None
    if mention.role == "number" and span.follows(("level",)):
        span = span.before[-1].through(span)
    if span.follows(english.DETERMINERS):
        if span.after and not span.after[0].is_one_of(_NOT_NOUNS):
            return span.replaced("")
        span = span.before[-1].through(span)
    if not span.follows(english.PREPOSITIONS):
        return None
    return _without_phrase(span.before[-1].through(span), mention)


def _without_phrase(phrase: Span, mention: Mention) -> str | None:
    """`phrase` is a preposition and the value."""
    if len(phrase.before) < 2:
        return None
    verb, *rest = phrase.before
    # "Turn it down" is a whole request, which another tool may answer.
    if any(word.is_one_of(english.DIRECTIONS) for word in phrase.before):
        return None
    thing = rest[0].through(rest[-1]).words
    is_switched = any(word.is_one_of(english.SWITCH_WORDS) for word in rest)
    is_placed = verb.is_one_of(english.PLACING_VERBS) and not is_switched
    is_set = is_placed or verb.is_one_of(english.SETTING_VERBS)
    if phrase.after:
        noun, *more = phrase.after
        named = spoken_form(f"{mention.call.name} {mention.argument}").lower().split()
        if more or not is_set or noun.is_one_of(_NOT_NOUNS) or not noun.is_one_of(tuple(named)):
            return None
        words = english.CHANGE_PROPERTY.format(property=noun.words, thing=thing)
        return verb.through(noun).replaced(words)
    if is_placed:
        return verb.through(phrase).replaced(f"{english.ADJUST} {thing}")
    # So is "open it" without its "to fifty percent", or "stop it" without its "in five minutes".
    is_amount = mention.role == "number" or any(map(str.isdigit, phrase.words))
    is_long = len(phrase.before) >= _FEWEST_WORDS_LEFT and not phrase.follows(_NOT_NOUNS)
    return phrase.replaced("") if is_set or (is_long and not is_amount) else None
