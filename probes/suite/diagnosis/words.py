"""What a transcript and a call show of the words that a system heard."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from voiceprobe.probes.blocks import Word
from voiceprobe.probes.datasets.sample import Sample, text_of
from voiceprobe.probes.record import Record
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.transcripts import compared_words, words_of
from voiceprobe.tools_registry.expectations import Accepted
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schemas import argument_schemas

_FILLERS = frozenset({"a", "an", "the", "please", "um", "uh"})
# Percent of letters in common. A search of a whole transcript meets more chance likenesses.
_ALIKE_IN_PLACE, _ALIKE_ANYWHERE = 50, 75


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
        value = value.said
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


def heard_every_word(record: Record, sample: Sample, but_for_fillers: bool = False) -> bool:
    """A transcript is of the last turn, so it cannot vouch for a request that began earlier."""
    last = sample.turns[-1]
    if leans_on_earlier_audio(record, sample) or not (record.transcript and last.text):
        return False
    said, heard = compared_words(last.text, record.transcript, record.language or "en")
    if but_for_fillers:
        said, heard = ([word for word in each if word not in _FILLERS] for each in (said, heard))
    return said == heard


def leans_on_earlier_audio(record: Record, sample: Sample) -> bool:
    """Not if the agent had acted on what came before, and the last turn has the label's values."""
    *earlier, last = sample.turns
    heard = [n for n, turn in enumerate(earlier) if turn.role == "user" and turn.audio is not None]
    if not heard:
        return False
    language, values = record.language or "en", _label_values(record)
    elsewhere = values - set(words_of(last.text or "", language))
    if elsewhere == values or not any(turn.calls for turn in earlier[heard[-1] :]):
        return True
    return not sample.has_text or bool(elsewhere & set(words_of(text_of(earlier), language)))


def decisive_mishearing(said: str, record: Record) -> str | None:
    """A change in the transcript that took a word of the right call, or gave one of the wrong."""
    diff, ties = tied_diff(said, record)
    if ties:
        return "Its transcript has a wrong word just where the call is wrong"
    language = record.language or "en"
    wanted_calls = record.expectation.calls if record.expectation else ()
    if [call.name for call in wanted_calls] == record.called_tools:
        return None
    wanted = _words_in([[c.name, dict(c.arguments or {})] for c in wanted_calls], language)
    made = _words_in([[c.name, c.arguments] for c in record.calls], language)
    lost, added = ({w for w, mark in diff if mark == kind} - _FILLERS for kind in ("lost", "added"))
    kept = {word for word, mark in diff if mark == "same"}
    if words := sorted(lost & (wanted - made) - kept):
        return f'Its transcript lacks "{words[0]}", which was said and which the right call needs'
    if words := sorted(added & (made - wanted) - kept):
        return f'Its transcript has "{words[0]}", which was not said, and its call follows that'
    return None


def misheard_value(record: Record, our_words: str) -> str | None:
    """Where the words are not known: its transcript lacks the label's value, and has another."""
    if record.transcript is None:
        return None
    language = record.language or "en"
    heard, ours = (set(words_of(text, language)) for text in (record.transcript, our_words))
    for name, made, wanted, given in _wrong_arguments(record, language):
        # Another text may be well heard and not looked up, as "mum" for "Jane Smith".
        is_near = is_number(made) or any(_sounds_like(a, b) for a in wanted for b in given)
        if is_near and wanted and given & heard and not wanted & heard:
            return f'Its transcript has "{_written(made)}" where the label has another {name}'
    made_words = _words_in([call.arguments for call in record.calls], language)
    for word in sorted(_label_values(record) - heard - made_words - _FILLERS):
        if word in ours:
            return f'Its transcript lacks "{word}", which the label has and our own Whisper hears'
        if near := [each for each in sorted(heard) if _sounds_like(word, each, _ALIKE_ANYWHERE)]:
            return f'Its transcript has "{near[0]}" where the label has "{word}"'
    return None


def heard_the_right_values(record: Record) -> bool:
    """Wherever its call is wrong, its transcript has the right words and not the wrong ones."""
    language = record.language or "en"
    heard = set(words_of(record.transcript or "", language))
    faults = [(wanted, given) for *_, wanted, given in _wrong_arguments(record, language)]
    if record.expected_tools != record.called_tools:
        wanted, given = (
            _words_in(n, language) for n in (record.expected_tools, record.called_tools)
        )
        faults.append(((wanted - given) | _label_values(record), given - wanted))
    return bool(faults) and all(
        right and right <= heard and not wrong & heard for right, wrong in faults
    )


def _label_values(record: Record) -> set[str]:
    calls = record.expectation.calls if record.expectation else ()
    return _words_in([dict(call.arguments or {}) for call in calls], record.language or "en")


def sound_alike(record: Record, sample: Sample) -> str | None:
    """Its call has a word that nobody said, in place of a like one that was said."""
    language = record.language or "en"
    said = set(words_of(text_of(sample.turns), language))
    listed = _listed_words(sample, language)
    for name, _, wanted, given in _wrong_arguments(record, language):
        for word in sorted(wanted & said):
            for near in sorted(given - said - listed):
                if _sounds_like(word, near):
                    return f'Its call has "{near}" for {name}, where "{word}" was said'
    return None


def missing_name(record: Record, sample: Sample, heard: str = "") -> str | None:
    """A said word of the label's that is in no list of the tools', and not in its answer."""
    language = record.language or "en"
    said = set(words_of(text_of(sample.turns), language)) - _listed_words(sample, language)
    wanted = _label_values(record) & said - set(words_of(heard, language))
    made = _words_in([call.arguments for call in record.calls], language)
    return min((word for word in wanted - made - _FILLERS if word.isalpha()), default=None)


def _listed_words(sample: Sample, language: str) -> set[str]:
    names = [call.name for call in sample.expectation.calls] if sample.expectation else []
    tools = filter(None, map(sample.tools.get, names))
    schemas = [schema for tool in tools for schema in argument_schemas(tool).values()]
    enums = [schema.get("enum") for schema in schemas if isinstance(schema, Mapping)]
    return _words_in(enums, language) | {"on", "off"}


def _sounds_like(word: str, other: str, least_percent: int = _ALIKE_IN_PLACE) -> bool:
    """By their letters. One that holds the other is more likely another form of it."""
    is_apart = word not in other and other not in word and word.isalpha() and len(word) > 3
    return is_apart and fuzz.ratio(word, other) >= least_percent
