"""A table's tags, with numbers and accents spelt one way however a spreadsheet saved them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from voiceprobe.tools_registry.near_twins import note_near_twins

_NUMBER = re.compile(r"[-+]?[0-9]++(?:[.,][0-9]++)?(?:E[-+][0-9]{2})?")
_MAY_BE_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")


def respell_tags(rows: Sequence[dict[str, str]]) -> list[str]:
    """Change the rows in place, and say what was done. A column is judged by all its values."""
    columns: dict[str, dict[str, str]] = defaultdict(dict)
    for tags in rows:
        for name, value in tags.items():
            columns[name][value] = value
    notes = [note for name, column in columns.items() for note in _respell(name, column)]
    for tags in rows:
        for name, value in tags.items():
            tags[name] = columns[name][value]
    return notes


def _respell(name: str, spellings: dict[str, str]) -> Iterator[str]:
    if not all(map(_NUMBER.fullmatch, spellings)):
        spellings.update({typed: unicodedata.normalize("NFC", typed) for typed in spellings})
        yield from note_near_twins(f"The column {name!r}", spellings.values())
        return
    commas = [typed for typed in spellings if "," in typed]
    has_points = any("." in typed for typed in spellings)
    if commas and (has_points or all(map(_MAY_BE_THOUSANDS.fullmatch, commas))):
        yield (
            f"The column {name!r} was kept as typed, since the comma in {commas[0]} may or may "
            "not be a decimal one. Write numbers like 21.5 and 1250."
        )
    elif changed := {typed: _plain(typed) for typed in spellings if "," in typed or "E" in typed}:
        spellings.update(changed)
        typed, plain = next(iter(changed.items()))
        yield f"The column {name!r} was read as numbers: {typed} is {plain}."


def _plain(number: str) -> str:
    number = number.replace(",", ".")
    return f"{Decimal(number).normalize():f}" if "E" in number else number
