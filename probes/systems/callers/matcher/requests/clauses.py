"""An utterance cut into the pieces that may each be a request, with or without punctuation."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from voiceprobe.probes.systems.callers.matcher.english import grammar, request_words, sentences
from voiceprobe.probes.systems.callers.matcher.requests.boundaries import (
    correction_length,
    denial_length,
    is_boundary,
    rejection_length,
    starts_anew,
)
from voiceprobe.probes.systems.callers.matcher.requests.forms import (
    REQUESTS,
    TALK,
    Form,
    form_of,
    form_of_opening,
    plain,
)
from voiceprobe.probes.systems.callers.matcher.words import Word, Words, phrase_length_at, text_at

Link = Literal["unmarked", "pause", "and", "sentence", "correction", "cancellation"]
"""From the weakest to the strongest. At an `unmarked` one, only the grammar starts anew."""

_LINKS: tuple[Link, ...] = ("unmarked", "pause", "and", "sentence", "correction", "cancellation")


@dataclass
class Clause:
    link: Link
    """How it follows the clause before."""
    marker: list[Word] = field(default_factory=list)
    """The words that make the link, such as "and then" or "no, wait"."""
    words: list[Word] = field(default_factory=list)
    form: Form = "fragment"

    @property
    def said(self) -> list[Word]:
        return [*self.marker, *self.words]

    @property
    def is_request(self) -> bool:
        return self.form in REQUESTS

    @property
    def is_repair(self) -> bool:
        return self.link in ("correction", "cancellation")

    @property
    def starts_sentence(self) -> bool:
        return any(word.starts_sentence for word in self.said[: len(self.marker) + 1])

    @property
    def is_addition(self) -> bool:
        said = self.said
        return any(phrase_length_at(said, at, request_words.ADDITIONS) for at in range(len(said)))


def split_clauses(words: Words) -> list[Clause]:
    clauses = [Clause("sentence")]
    index = 0
    while index < len(words):
        if length := rejection_length(words, index):
            index += length
            continue
        link, length = _link_at(words, index, clauses[-1].words)
        if link and clauses[-1].words:
            clauses.append(Clause(link))
        elif link:
            clauses[-1].link = max(clauses[-1].link, link, key=_LINKS.index)
        if not (length or clauses[-1].words):
            length = phrase_length_at(words, index, request_words.PADDING)
        if length:
            clauses[-1].marker += words[index : index + length]
        else:
            clauses[-1].words.append(words[index])
        index += length or 1
    last = clauses[-1]
    if last.is_repair and not last.words and last.marker[-1].text in ("no", "nah", "nope"):
        last.link = "cancellation"
    _mark_forms(clauses)
    return clauses


def _mark_forms(clauses: list[Clause]) -> None:
    for clause in clauses:
        clause.form = form_of(clause.words)
        if clause.form == "fragment" and clause.link == "sentence":
            clause.form = form_of_opening(clause.words)
        if clause.form == "command" and (frame := sentences.INDIRECT.match(plain(clause.words))):
            length = min(len(frame[0].split()), len(clause.words) - 1)
            clause.marker, clause.words = (
                clause.said[: length - len(clause.words)],
                clause.words[length:],
            )
    for before, clause in pairwise(clauses):
        if text_at(clause.words, len(clause.words) - 1) == "instead" and clause.link != "and":
            clause.link = max(clause.link, "correction", key=_LINKS.index)
        if not (clause.starts_sentence or sentences.ASKS_FOR.match(plain(clause.words))):
            _read_together(before, clause)


def _read_together(before: Clause, clause: Clause) -> None:
    """Within a sentence, a clause's form may depend on its neighbour's."""
    was_said = plain(before.marker).endswith("said") and clause.form in ("story", "quote")
    is_dictation = before.form == "fragment" and plain(before.words).endswith(("say", "saying"))
    may_report = before.form in (*TALK, "fragment") and not is_dictation
    if may_report and sentences.OPENS_A_QUOTE.search(plain(before.words)):
        before.form = clause.form = "quote"
    elif was_said or (clause.link == "pause" and sentences.ATTRIBUTION.match(plain(clause.words))):
        before.form = "quote"
    elif before.form == "quote" and clause.link == "unmarked" and clause.form in TALK:
        clause.form = "quote"
    elif clause.form == "question" and not clause.marker and _is_relative(clause.words):
        clause.form = "story"
    elif before.form in TALK and clause.link == "and":
        # "He came in and shut the door": the subject carries on.
        is_told = before.form in ("story", "quote") and plain(clause.marker) == "and"
        is_told = is_told and clause.form == "command" and not clause.marker[0].follows_pause
        if is_told or clause.form == "fragment":
            clause.form = before.form


def _is_relative(words: Words) -> bool:
    """Whether what starts like a question only goes on with a statement: ", which was odd"."""
    second = text_at(words, 1)
    follows = sentences.SUBJECTS | sentences.AUXILIARIES | grammar.PREPOSITIONS | {"it"}
    return words[0].text in ("which", "who") and second in follows


def _link_at(words: Words, index: int, so_far: Words) -> tuple[Link | None, int]:
    """The link that starts at the index, if any, and how many words make it."""
    word = words[index]
    if length := denial_length(words, index):
        return "correction", length
    length = phrase_length_at(words, index, request_words.CANCELLATIONS)
    # With an object these take nothing back: "cancel that order", "don't bother checking".
    may_take_object = word.text in ("cancel", "don't", "never")
    if length and (not may_take_object or is_boundary(words, index + length)):
        return "cancellation", length
    if length := correction_length(words, index, so_far):
        return "correction", length
    if word.text in request_words.JOINERS and text_at(
        words, index - 1
    ) not in sentences.SUBJECTS | {"you"}:
        return ("sentence" if word.starts_sentence else "and"), 1
    if length := phrase_length_at(words, index, request_words.TURNS):
        return ("pause" if word.text == "but" and not word.starts_sentence else "sentence"), length
    if word.starts_sentence:
        return "sentence", 0
    if word.follows_pause:
        return "pause", 0
    return ("unmarked" if starts_anew(words, index, so_far) else None), 0
