"""The words that were heard wrongly, tied to the arguments that came out wrong."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from rapidfuzz.distance import Levenshtein

from voiceprobe.probes.record import Record
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.transcripts import compared_words, words_of
from voiceprobe.tools_registry.expectations import Accepted

Word = tuple[str, Literal["same", "lost", "added", "lost_value", "added_value"]]


@dataclass(frozen=True)
class Tie:
    argument: str
    said: str
    heard: str
    made: Any
    """None where the argument is missing."""

    def __str__(self) -> str:
        if self.said and self.heard:
            change = f'"{self.said}" was heard as "{self.heard}"'
        else:
            change = f'"{self.said}" was lost' if self.said else f'"{self.heard}" was added'
        value = "missing" if self.made is None else _written(self.made)
        value = f'"{value}"' if isinstance(self.made, str) else value
        return f"{change}, so {self.argument} is {value}."


def tied_diff(said: str, record: Record, ties_values: bool = True) -> tuple[list[Word], list[Tie]]:
    """A change is tied to an argument if it lost the wanted value, or brought the given one."""
    language = record.language or "en"
    before, after = compared_words(said, record.transcript or "", language)
    wrong = list(_wrong_arguments(record, language)) if ties_values else []
    diff: list[Word] = []
    ties: dict[str, Tie] = {}
    for is_same, group in groupby(Levenshtein.opcodes(before, after), lambda op: op.tag == "equal"):
        steps = list(group)
        lost = before[steps[0].src_start : steps[-1].src_end]
        added = after[steps[0].dest_start : steps[-1].dest_end]
        if is_same:
            diff += [(word, "same") for word in lost]
            continue
        values: set[str] = set()
        for name, made, wanted_words, made_words in wrong:
            if found := (wanted_words & set(lost)) | (made_words & set(added)):
                values |= found
                ties.setdefault(name, Tie(name, " ".join(lost), " ".join(added), made))
        diff += [(word, "lost_value" if word in values else "lost") for word in lost]
        diff += [(word, "added_value" if word in values else "added") for word in added]
    return diff, list(ties.values())


def _wrong_arguments(
    record: Record, language: str
) -> Iterator[tuple[str, Any, set[str], set[str]]]:
    """Each one's name and value, then the words of only the wanted and of only the given value."""
    for pair in record.compared_calls:
        if not (pair.made and pair.wanted and pair.made.name == pair.wanted.name):
            continue
        for argument in pair.arguments:
            if argument.mark != "right":
                made = None if argument.made_by_default else argument.made
                accepted = Accepted.from_json(argument.wanted, record.sample_id)
                wanted, given = _words_in(accepted, language), _words_in(made, language)
                yield argument.name, made, wanted - given, given - wanted


def _words_in(value: Any, language: str) -> set[str]:
    if isinstance(value, Accepted):
        value = value.values
    elif isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return {word for item in value for word in _words_in(item, language)}
    if value is None:
        return set()
    if isinstance(value, bool):
        return {"on" if value else "off"}
    text = _written(value)
    return {*words_of(text, language), *words_of(spoken_form(text), language)}


def _written(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
