"""Putting back what a clause leaves to the one before: its verb, or what "it" stands for."""

from dataclasses import replace
from itertools import takewhile

from voiceprobe.probes.systems.callers.matcher.choosing.reader import ClauseReader, Reading
from voiceprobe.probes.systems.callers.matcher.english import grammar, request_words, sentences
from voiceprobe.probes.systems.callers.matcher.requests.drafts import read
from voiceprobe.probes.systems.callers.matcher.values.switches import polarity
from voiceprobe.probes.systems.callers.matcher.words import Word, Words, text_at

# In confidence, over the same request read together with the talk before it.
_EDGE_OF_A_REQUEST = 0.1


def verb_of(words: Words) -> list[Word]:
    """The start of a request, up to its object: "could you turn off"."""
    leaders = grammar.FUNCTION_WORDS - grammar.DETERMINERS - request_words.OBJECT_PRONOUNS
    verb = list(takewhile(lambda word: word.text in leaders | sentences.IMPERATIVES, words))
    if not verb and text_at(words, 1) in sentences.OBJECT_OPENERS:
        return [words[0]]
    return verb


def with_verb(request: Words, fragment: Words) -> list[Word]:
    """A fragment as a request of its own: "the fan" after "turn off the lights"."""
    verb = verb_of(request)
    if polarity(fragment) is not None and fragment[0].text not in grammar.PREPOSITIONS:
        verb = []
    return [*verb, *spaced(fragment)]


def read_with_referent(
    reader: ClauseReader, earlier: Words, words: Words
) -> tuple[list[Word], Reading | None]:
    """Read "it" as the first thing that the earlier words name, unless that loses a value."""
    said = with_referent(earlier, words)
    if said == list(words):
        return said, read(reader, words)
    alone, joint = reader.read_each([words, said])
    keeps_values = joint and reader.filler(joint.tool).fill(words).stated
    if alone and alone.filling.stated and not keeps_values:
        return list(words), alone
    return said, joint


def read_in_context(
    reader: ClauseReader, statement: Words, words: Words
) -> tuple[list[Word], Reading | None]:
    """Read a request whose "it" or "that" is in the statement before, whichever way is surer."""
    said = with_referent(statement, words) if statement[0].text in grammar.DETERMINERS else words
    named, joint = reader.read_each([said, [*statement, *words]])
    if joint and not (named and named.confidence >= joint.confidence - _EDGE_OF_A_REQUEST):
        return list(said), joint
    return list(said), named


def with_referent(earlier: Words, words: Words) -> list[Word]:
    rest = earlier[len(verb_of(earlier)) :]
    ends = grammar.PREPOSITIONS | sentences.AUXILIARIES | request_words.JOINERS
    thing = list(takewhile(lambda word: word.text not in ends, rest))[:4]
    for index, word in enumerate(words):
        if thing and index and word.text in ("it", "them"):
            return [*words[:index], *spaced(thing), *words[index + 1 :]]
    return list(words)


def spaced(words: Words) -> list[Word]:
    """The words, with no pause before them."""
    return [replace(word, gap=" ") if not index else word for index, word in enumerate(words)]
