"""An utterance cut into the pieces that may each be a request."""

from dataclasses import dataclass
from typing import Literal

from probes.systems.callers.matcher import english
from probes.systems.callers.matcher.words import Word, Words, phrase_length_at, text_at

Link = Literal["sentence", "joined", "correction", "cancellation"]


@dataclass
class Clause:
    link: Link
    """How it follows the clause before."""
    marker: list[Word]
    """The words that make the link, such as "and then" or "no, wait"."""
    words: list[Word]

    @property
    def is_prohibition(self) -> bool:
        start = int(text_at(self.words, 0) in ("please", "but"))
        length = phrase_length_at(self.words, start, english.PROHIBITIONS)
        following = text_at(self.words, start + length)
        return length > 0 and following not in english.AFTER_FALSE_PROHIBITION


def split_clauses(words: Words) -> list[Clause]:
    clauses = [Clause("sentence", [], [])]
    index = 0
    while index < len(words):
        link, length = _link_at(words, index, in_marker=not clauses[-1].words)
        if link and clauses[-1].words:
            clauses.append(Clause(link, [], []))
        elif link in ("correction", "cancellation") and clauses[-1].link != "cancellation":
            clauses[-1].link = link
        if length:
            clauses[-1].marker += words[index : index + length]
        else:
            clauses[-1].words.append(words[index])
        index += length or 1
    return clauses


def _link_at(words: Words, index: int, in_marker: bool) -> tuple[Link | None, int]:
    word = words[index]
    if length := phrase_length_at(words, index, english.CANCELLATIONS):
        return "cancellation", length
    if length := phrase_length_at(words, index, english.CORRECTIONS):
        end = index + length
        pause_follows = end < len(words) and words[end].follows_pause
        pause_precedes = word.follows_pause or in_marker
        # "No" and "wait" have other uses: only a pause or a number next to them makes a repair.
        between_numbers = text_at(words, index - 1).isdigit() and text_at(words, end).isdigit()
        is_repair = (
            length > 1 or pause_follows or between_numbers or (pause_precedes and word.text != "no")
        )
        if is_repair and (index > 0 or pause_follows):
            return "correction", length
    if word.text in english.JOINERS:
        return ("sentence" if word.starts_sentence else "joined"), 1
    if word.starts_sentence:
        return "sentence", 0
    return ("joined" if word.follows_pause else None), 0
