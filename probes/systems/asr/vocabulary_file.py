"""A vocabulary file: a word or phrase a line, as hosted recognisers' keyword lists take them."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from voiceprobe.probes.runtime.files import expanded, write_atomically
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_text, without_code_fence

_COMMENT = "#"
_INVISIBLE = re.compile("[\ufeff\u200b\x1a]")


def read_vocabulary(path: str | Path) -> tuple[str, ...]:
    if words := parse_vocabulary(read_text(expanded(path))):
        return words
    raise VoiceprobeError(f"{path} has no words. Write one word or phrase on each line.")


def parse_vocabulary(text: str) -> tuple[str, ...]:
    """In the text's order. Blank lines, lines that start with # and repeats are left out."""
    lines = (line.strip() for line in _INVISIBLE.sub("", without_code_fence(text)).splitlines())
    return tidy_vocabulary(_cell(line) for line in lines if not line.startswith(_COMMENT))


def write_vocabulary(path: Path, words: Iterable[str]) -> None:
    write_atomically(path, vocabulary_text(words).encode())


def vocabulary_text(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in tidy_vocabulary(words))


def tidy_vocabulary(words: Iterable[str]) -> tuple[str, ...]:
    """Each once, as it was first spelt, and on one line."""
    first: dict[str, str] = {}
    for word in words:
        if tidied := " ".join(unicodedata.normalize("NFC", word).split()):
            first.setdefault(tidied.casefold(), tidied)
    return tuple(first.values())


def _cell(line: str) -> str:
    """Without a comment at its end, or what a spreadsheet puts around a column's cell."""
    line = line.partition(f" {_COMMENT} ")[0].strip(",; \t")
    is_quoted = len(line) > 1 and line[0] == line[-1] == '"'
    return line[1:-1].replace('""', '"') if is_quoted else line
