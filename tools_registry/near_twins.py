"""Noticing a slip such as Bob and BOB, which would split one group of results in two."""

import unicodedata
from collections.abc import Iterable, Iterator


def note_near_twins(subject: str, values: Iterable[str]) -> Iterator[str]:
    """A note on the first pair such as Bob and BOB. `subject` is what holds the values."""
    firsts: dict[str, str] = {}
    for value in values:
        plain = unicodedata.normalize("NFKC", value).casefold().removesuffix(".")
        if (first := firsts.setdefault(plain, value)) != value:
            yield (
                f"{subject} has both {first!r} and {value!r}, which are counted apart. "
                "If they are the same, spell them one way."
            )
            return
