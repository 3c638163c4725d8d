"""What was heard against what was said, whatever the case, the marks or the numbers' spelling."""

from collections.abc import Mapping
from dataclasses import dataclass

from voiceprobe.tools_registry.words import compared_words, count_word_errors, words_of

__all__ = ["WordErrors", "compared_words", "transcript_errors", "word_errors", "words_of"]


@dataclass(frozen=True)
class WordErrors:
    errors: int
    """Substitutions, deletions and insertions."""
    words: int
    """In the reference. Characters, for a language without spaces."""


def word_errors(said: str, heard: str, language: str = "en") -> WordErrors:
    return WordErrors(*count_word_errors(said, heard, language))


def transcript_errors(counts: Mapping[str, float]) -> WordErrors | None:
    """From a comparison's counts. None unless the task was to transcribe."""
    if "wer" not in counts and "cer" not in counts:
        return None
    return WordErrors(int(counts.get("errors", 0)), int(counts.get("units", 0)))
