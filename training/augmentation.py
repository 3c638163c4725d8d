"""Other ways to say and to transcribe an utterance. Every change keeps its spans right."""

import re
from collections.abc import Callable
from dataclasses import replace
from random import Random

from text_to_num import alpha2digit

from training.examples import Request, Span, Utterance
from training.intents import Argument

_OPENERS = (
    "um, ", "uh, ", "okay, ", "so, ", "hey, ", "right, ", "hey assistant, ", "computer, ", "hi, ",
    "oh, ", "alright, ", "hey Nova, ", "okay so, uh, ", "excuse me, ", "well, ", "yeah, ",
)  # fmt: skip
_CLOSERS = (", please", ", thanks", ", thank you", " please", ", if you can", ", okay", ", cheers")
_LINKS = (
    " and ", " and ", " and ", ", and ", " and then ", ", then ", ". Also, ", " and also ", ". ",
    ", ", ". Oh, and ", ". After that, ", ", plus ",
)  # fmt: skip
_RETRACTIONS = (
    ", scratch that", ", no wait", ". Actually, never mind", ", no, forget that", ", actually no",
    ". Cancel that", ", wait, no, don't", ", sorry, ignore that",
)  # fmt: skip
_CORRECTIONS = (
    ", no, ", ", no wait, ", ", sorry, ", ", I mean ", ", actually ", ", make that ",
    ", or rather ",
)  # fmt: skip
_REFUSALS = (
    "don't ", "do not ", "please don't ", "no need to ", "you don't have to ",
    "yesterday I had to ", "my brother said he would ", "she always forgets to ",
    "we never used to ",
)  # fmt: skip
_COMMAND = re.compile(
    r"(?i)(turn|set|play|book|send|add|open|close|start|call|order|lock|unlock|switch|delete"
    r"|remove|cancel|put|make|buy|move|create|change|schedule|run|raise|lower|pay) "
)
_QUESTION = re.compile(r"(?i)(wh|how|is |are |can |could |will |would |do (i|you)|does |did )")
_SOUND_ALIKES = {
    "to": "two", "for": "four", "four": "for", "two": "to", "too": "to", "weather": "whether",
    "right": "write", "by": "buy", "buy": "by", "there": "their", "add": "ad", "an": "and",
    "and": "in", "in": "and", "the": "a", "a": "the", "off": "of", "set": "said", "new": "knew",
    "mail": "male", "week": "weak", "pause": "paws", "route": "root", "hear": "here", "my": "the",
    "lights": "light's", "send": "sent", "find": "fine", "play": "played", "turn": "turned",
}  # fmt: skip


def _moved(utterance: Utterance, text: str, move: Callable[[Span], Span]) -> Utterance:
    requests = tuple(
        Request(
            request.tool,
            move(request.span),
            tuple(replace(mark, span=mark.span and move(mark.span)) for mark in request.marks),
        )
        for request in utterance.requests
    )
    talk, taken_back = tuple(map(move, utterance.talk)), tuple(map(move, utterance.taken_back))
    return replace(utterance, text=text, requests=requests, talk=talk, taken_back=taken_back)


def _marked(utterance: Utterance) -> list[Span]:
    return [mark.span for request in utterance.requests for mark in request.marks if mark.span]


def _edited(utterance: Utterance, span: Span, words: str) -> Utterance:
    """With other words in the span. What is inserted at a mark's edge stays outside it."""
    start, end = span
    growth = len(words) - (end - start)

    def move(old: Span) -> Span:
        first = old[0] + growth if old[0] >= end else min(old[0], start)
        last = old[1] if old[1] <= start else max(old[1], end) + growth
        return first, max(first, last)

    return _moved(utterance, utterance.text[:start] + words + utterance.text[end:], move)


def _substituted(
    utterance: Utterance, pattern: str, new: Callable[[re.Match[str]], str]
) -> Utterance:
    """As re.sub, but a match that lies across the edge of a mark is left."""
    edges = {edge for span in _marked(utterance) for edge in span}
    for match in reversed(list(re.finditer(pattern, utterance.text))):
        if not any(match.start() < edge < match.end() for edge in edges):
            words = new(match)
            if words != match[0]:
                utterance = _edited(utterance, match.span(), words)
    return utterance


def _unended(utterance: Utterance) -> Utterance:
    return _substituted(utterance, r"(?<![ap]\.m)[.?! ]+$", lambda _: "")


def with_other_values(
    utterance: Utterance, arguments: dict[str, Argument], random: Random
) -> Utterance:
    """Swap values for others, and now and then say a wrong one first."""
    for index in range(len(utterance.requests[0].marks)):
        mark = utterance.requests[0].marks[index]
        said = utterance.text.lower()
        values = [value for value in arguments[mark.argument].values if value.lower() not in said]
        if not values or mark.span is None or mark.value is not None:
            continue
        start, chance = mark.span[0], random.random()
        value = random.choice(values)
        if re.search(r"\b(the|my|a|an|our) $", said[:start]):
            value = re.sub(r"^(the|my|a|an|our) ", "", value)
        if chance < 0.55:
            utterance = _edited(utterance, mark.span, value)
        elif chance < 0.58 and start:
            utterance = _edited(utterance, (start, start), value + random.choice(_CORRECTIONS))
    return utterance


def as_fragment(utterance: Utterance, random: Random) -> Utterance | None:
    """One of its values with its preposition, as in an answer or a follow-up."""
    request = utterance.requests[0]
    marks = [mark for mark in request.marks if mark.span]
    if not marks:
        return None
    mark = random.choice(marks)
    start, end = mark.span or (0, 0)
    before = re.search(
        r"\b(to|from|at|in|on|for|by|with|until) (the |my )?$", utterance.text[:start]
    )
    if not before and len(request.marks) > 1 and mark.value is None:
        return None
    lead = random.choice(("", "", "and ", "make it ", "what about ", "no, ")) + (
        before[0] if before else ""
    )
    text = lead + utterance.text[start:end]
    marked = (replace(mark, span=(len(lead), len(text))),)
    return Utterance(
        text,
        (Request(request.tool, (0, len(text)), marked),),
        source=utterance.source,
        is_fragment=True,
    )


def talk(text: str) -> Utterance:
    return Utterance(text, talk=((0, len(text)),), source="written")


def refused(utterance: Utterance, random: Random) -> Utterance | None:
    """A command made into a prohibition or a story."""
    if not _COMMAND.match(utterance.text) or re.search(r"[,.]\s| me\b", utterance.text):
        return None
    text = random.choice(_REFUSALS) + utterance.text[0].lower() + utterance.text[1:]
    return replace(talk(text), source=utterance.source)


def taken_back(utterance: Utterance, random: Random) -> Utterance:
    text = _unended(utterance).text + random.choice(_RETRACTIONS)
    return Utterance(text, taken_back=((0, len(text)),), source=utterance.source)


def joined(first: Utterance, second: Utterance, random: Random) -> Utterance:
    first = _unended(first)
    link = random.choice(_LINKS if first.requests and second.requests else (". ", ", "))
    offset = len(first.text + link)
    rest = (
        second.text
        if link == ". "
        else re.sub(r"^[A-Z](?=[a-z])", lambda m: m[0].lower(), second.text)
    )
    second = _moved(
        second, first.text + link + rest, lambda span: (span[0] + offset, span[1] + offset)
    )
    return Utterance(
        second.text,
        first.requests + second.requests,
        first.talk + second.talk,
        first.taken_back + second.taken_back,
        (first if first.requests else second).source,
    )


def as_heard(utterance: Utterance, random: Random) -> Utterance:
    """With a speaker's fillers, and written as one recogniser or another would."""
    is_question = bool(_QUESTION.match(utterance.text))
    is_plain = not (utterance.talk or utterance.taken_back) and len(utterance.requests) == 1
    if random.random() < 0.08:
        utterance = _edited(utterance, (0, 0), random.choice(_OPENERS))
    if random.random() < 0.05 and not re.search(r"(?i)please|thank", utterance.text):
        utterance = _unended(utterance)
        utterance = _edited(utterance, (len(utterance.text),) * 2, random.choice(_CLOSERS))
    if random.random() < 0.04:
        utterance = _substituted(
            utterance,
            r"(?<= the) |(?<= to) |(?<= a) ",
            lambda _: random.choice((" ", " uh ", ", um, ")),
        )
    if random.random() < 0.06:
        utterance = _substituted(
            utterance,
            rf"\b(?:{'|'.join(_SOUND_ALIKES)})\b",
            lambda match: _SOUND_ALIKES[match[0]] if random.random() < 0.35 else match[0],
        )
    style = random.random()
    if style < 0.4:
        utterance = _substituted(utterance, r"(?<!\d)[,.?!]+|[,.?!]+(?!\d)|\"", lambda _: "")
        utterance = _substituted(utterance, r"[A-Z]+", lambda match: match[0].lower())
    elif style < 0.9:
        utterance = _as_whisper_writes(utterance, is_question, random)
    if is_plain:
        whole = replace(utterance.requests[0], span=(0, len(utterance.text)))
        utterance = replace(utterance, requests=(whole,))
    return utterance


_NUMBER_WORD = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)"
)
# Not "one" as a pronoun, nor the start of an ordinal.
_NUMBERS = (
    rf"\b(?!one\b(?! [ap]m)){_NUMBER_WORD}(?:[ -]{_NUMBER_WORD})*\b"
    r"(?![ -](?:first|second\b|third|\w+th\b))"
)


def _as_whisper_writes(utterance: Utterance, is_question: bool, random: Random) -> Utterance:
    if random.random() < 0.75:
        utterance = _substituted(utterance, _NUMBERS, lambda match: alpha2digit(match[0], "en", 0))
        colon = random.choice(":.")
        utterance = _substituted(
            utterance, r"\b(1?\d) ([0-5][05])\b", lambda m: m[1] + colon + m[2]
        )
    half_day = random.choice((" {}.m.", " {}.m.", "{}m", " {}m"))
    utterance = _substituted(
        utterance, r"(?<=\d) ?([ap])m\b(?!\.)", lambda m: half_day.format(m[1])
    )
    utterance = _substituted(utterance, r"^[a-z]|(?<=[^m][.?] )[a-z]|\bi\b", lambda m: m[0].upper())
    if utterance.text[-1] not in ".?!":
        utterance = _edited(utterance, (len(utterance.text),) * 2, "?" if is_question else ".")
    return utterance
