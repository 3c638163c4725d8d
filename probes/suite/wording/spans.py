"""A stretch of a command's text: the words around it, and the text with others in its place."""

import re
from dataclasses import dataclass

from voiceprobe.probes.suite.wording import english

_WORD = re.compile(r"[\w'\u2019%-]+")
_PAUSE = re.compile(r"[,;:.!?](?!\w)")


@dataclass(frozen=True)
class Span:
    text: str
    start: int
    end: int

    @property
    def words(self) -> str:
        return self.text[self.start : self.end]

    @property
    def before(self) -> list["Span"]:
        """The words of its clause that come before it."""
        pauses = [pause.end() for pause in _PAUSE.finditer(self.text[: self.start] + " ")]
        words = self._each(max(pauses, default=0), self.start)
        openers = [i for i, word in enumerate(words) if word.is_one_of(english.CLAUSE_OPENERS)]
        return words[max(openers, default=-1) + 1 :]

    @property
    def after(self) -> list["Span"]:
        pause = _PAUSE.search(self.text, self.end)
        words = self._each(self.end, pause.start() if pause else len(self.text))
        closers = [i for i, word in enumerate(words) if word.is_one_of(english.CLAUSE_CLOSERS)]
        return words[: min(closers, default=len(words))]

    def follows(self, words: tuple[str, ...]) -> bool:
        return any(word.is_one_of(words) for word in self.before[-1:])

    def is_one_of(self, words: tuple[str, ...]) -> bool:
        return self.words.lower() in words

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def through(self, other: "Span") -> "Span":
        return Span(self.text, self.start, other.end)

    def replaced(self, words: str) -> str:
        """The whole text, with "a" or "an" and the sentence's capital put right."""
        head, rest = self.text[: self.start], (words + self.text[self.end :])
        if not words:
            rest = rest.lstrip() if rest.lstrip()[:1].isalnum() else rest
            head = head if rest[:1].isalnum() else head.rstrip()
        if self.follows(("a", "an")):
            article = self.before[-1]
            return article.through(self).replaced(f"{english.article_for(rest)} {words}".strip())
        if self.starts_sentence and self.words[:1].isupper():
            rest = rest[:1].upper() + rest[1:]
        return head + rest

    @property
    def starts_sentence(self) -> bool:
        return self.text[: self.start].rstrip()[-1:] in ("", ".", "!", "?")

    def _each(self, start: int, end: int) -> list["Span"]:
        return [Span(self.text, *word.span()) for word in _WORD.finditer(self.text, start, end)]


def find(words: str, text: str) -> list[Span]:
    """Each place where the text has these whole words, in any case."""
    pattern = r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", words.strip())))
    found = re.finditer(rf"(?<![\w'-]){pattern}(?![\w'-])", text, re.I) if pattern else ()
    return [Span(text, *match.span()) for match in found]
