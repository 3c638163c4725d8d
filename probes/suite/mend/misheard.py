"""The words that were misheard in wrong answers, ranked by the calls that they cost."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from voiceprobe.probes.record import Record
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.probes.transcripts import words_of
from voiceprobe.tools_registry.words import is_unspaced

# A script without spaces has a word for each character.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"(?:(?![{_UNSPACED}])[\w\u0300-\u036f\u0900-\u0963\u0966-\u0dff])"
_WORD = re.compile(rf"[{_UNSPACED}]|{_LETTER}+(?:['\u2019&.-]{_LETTER}+)*")
_LONGEST_VALUE_WORDS = 6
_LEAST_LIKENESS = 50
# No recogniser needs to be told of these, and a keyword list would put them everywhere.
_COMMON = frozenset(
    re.findall(
        r"\S+",
        "a an the and or but if so of to in on off at by for from with up down out into about as "
        "i me my we us our you your he him his she her it its they them their this that these "
        "those there here is are am was were be been do does did have has had can could will "
        "would should may not no yes please what what's when where which who how i'm i'd i'll "
        "it's let's don't put say through before after some any all now then just hey hi ok okay "
        "um uh like want need get",
    )
)

_Span = tuple[int, int]


class _Text:
    def __init__(self, text: str, language: str) -> None:
        self.text, self.language = text, language
        self.found = list(_WORD.finditer(text))
        self.words = [_letters(word[0]) for word in self.found]

    def part(self, start: int, end: int) -> str:
        """As it is written."""
        has_words = start < end
        return self.text[self.found[start].start() : self.found[end - 1].end()] if has_words else ""

    def find(self, phrase: str) -> _Span | None:
        """Whatever the case, the marks and the spaces."""
        wanted = _letters(phrase)
        for start in range(len(self.words)):
            joined = ""
            for end in range(start, len(self.words)):
                joined += self.words[end]
                if joined in (wanted, f"{wanted}s"):
                    return start, end + 1
                if not wanted.startswith(joined):
                    break
        return None

    def has(self, phrase: str) -> bool:
        """In any spelling of its numbers too."""
        if self.find(phrase):
            return True
        wanted, mine = (" ".join(words_of(text, self.language)) for text in (phrase, self.text))
        return bool(wanted) and f" {wanted} " in f" {mine} "

    def nearest(self, phrase: str) -> str:
        longest = len(_WORD.findall(phrase)) + 1
        parts = (
            self.part(start, end)
            for start in range(len(self.words))
            for end in range(start + 1, min(start + longest, len(self.words)) + 1)
        )
        alike = ((fuzz.ratio(_letters(part), _letters(phrase)), part) for part in parts)
        likeness, part = max(alike, default=(0, ""))
        return part if likeness >= _LEAST_LIKENESS else ""

    def is_name(self, at: int) -> bool:
        """A capital that does not open a sentence."""
        if not 0 < at < len(self.words) or self.words[at] in _COMMON_LETTERS:
            return False
        gap = self.text[self.found[at - 1].end() : self.found[at].start()]
        return self.found[at][0][0].isupper() and not set(gap) & set(".!?")


def _letters(text: str) -> str:
    return re.sub(r"[\s_'\u2019&.,!?:;/()\"-]", "", text.casefold())


_COMMON_LETTERS = frozenset(map(_letters, _COMMON))


def misheard_words(records: Sequence[Record]) -> list[dict[str, Any]]:
    """`word`, the `calls` and `rows` that it cost, and what it was `heard_as`, costliest first."""
    heard = [record for record in records if record.transcript and not record.oracle]
    # A row that fails when it is heard perfectly does not fail for a word.
    hopeless = {
        record.sample_id
        for record in heard
        if not record.is_right and record.word_errors and not record.word_errors.errors
    }
    unspoken = _unspoken_values(heard)
    # Nor for a word that it can do without.
    spared = {
        (record.sample_id, _letters(said.part(*span)))
        for record in heard
        if record.is_right
        for said, transcript in [_texts(record)]
        if said
        for span in _lost(said, transcript)
    }
    values = {_letters(value) for record in heard for value in _values(record)}
    costs: dict[str, list[tuple[str, str, Record]]] = defaultdict(list)
    for record in heard:
        if not record.is_right and record.sample_id not in hopeless:
            for word, heard_as in _blamed(record, unspoken).items():
                if (key := _letters(word)) in values or (record.sample_id, key) not in spared:
                    costs[key].append((word, heard_as, record))
    ranked = [
        {
            "word": Counter(word for word, _, _ in cases).most_common(1)[0][0],
            "calls": len(cases),
            "rows": len({record.cluster for _, _, record in cases}),
            "heard_as": dict(Counter(heard_as for _, heard_as, _ in cases).most_common()),
        }
        for cases in costs.values()
    ]

    def rank(each: Mapping[str, Any]) -> tuple[int, bool, int, str]:
        is_term = _letters(each["word"]) in values or not each["word"].islower()
        return -each["calls"], not is_term, -each["rows"], each["word"]

    return sorted(ranked, key=rank)


def _texts(record: Record) -> tuple[_Text | None, _Text]:
    language = language_code(record.tag("language") or record.language or "en")
    said = _Text(record.text, language) if record.text else None
    return said, _Text(record.transcript or "", language)


def _blamed(record: Record, unspoken: set[str]) -> dict[str, str]:
    """The label's values that went wrong and were not heard, or else the other words lost."""
    said, heard = _texts(record)
    blamed = {}
    for value in _values(record, only_missed=True):
        if heard.has(value):
            continue
        if said is None:
            if _letters(value) not in unspoken:
                blamed[value] = heard.nearest(value)
        elif span := said.find(value):
            # The label's spelling, unless only the text has the capitals of a name.
            written = said.part(*span)
            is_name = value.islower() and said.is_name(span[0])
            is_same = _letters(written) == _letters(value)
            blamed[written if is_name and is_same else value] = _heard_for(span, said, heard)
    has_right_tools = sorted(record.called_tools) == sorted(record.expected_tools)
    if said and not (blamed and has_right_tools):
        for span in _lost(said, heard):
            word = said.part(*span)
            if not any(_letters(word) in _letters(value) for value in blamed):
                is_opening = span[0] == 0 and word.istitle() and " " not in word
                blamed[word.lower() if is_opening else word] = _heard_for(span, said, heard)
    return blamed


def _values(record: Record, only_missed: bool = False) -> Iterator[str]:
    """The label's short texts. A message's body is no term of a vocabulary."""
    made = {_letters(text) for call in record.calls for text in _strings(call.arguments)}
    is_right = {
        (call.wanted.name, argument.name)
        for call in record.compared_calls
        for argument in call.arguments
        if call.wanted and argument.mark == "right" and len(record.compared_calls) == 1
    }
    label = record.expectation
    for call in label.calls if label else ():
        for name, accepted in (call.arguments or {}).items():
            for text in _strings(accepted.example):
                if only_missed and ((call.name, name) in is_right or _letters(text) in made):
                    continue
                words = _Text(value := " ".join(text.replace("_", " ").split()), "")
                count = len(value) // 2 if re.match(f"[{_UNSPACED}]", value) else len(words.words)
                if count <= _LONGEST_VALUE_WORDS and any(
                    _is_telling(each[0]) for each in words.found
                ):
                    yield value


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(each)


def _is_telling(word: str) -> bool:
    is_number = word[:1].isdigit() or "".join(words_of(word)).isdigit()
    return not is_number and _letters(word) not in _COMMON_LETTERS


def _unspoken_values(records: Sequence[Record]) -> set[str]:
    """Codes, such as `HEAT_MAX`: right answers have them though they are mostly not heard."""
    balance: Counter[str] = Counter()
    for record in (record for record in records if record.is_right and not record.text):
        heard = _texts(record)[1]
        for value in _values(record):
            is_near = fuzz.ratio(_letters(heard.nearest(value)), _letters(value)) > 65
            balance[_letters(value)] += 1 if is_near or heard.has(value) else -1
    return {value for value, count in balance.items() if count < 0}


def _lost(said: _Text, heard: _Text) -> Iterator[_Span]:
    """Each telling word that was not heard, with the rest of its name."""
    edits = Levenshtein.opcodes(said.words, heard.words)
    lost = [at for e in edits if e.tag != "equal" for at in range(e.src_start, e.src_end)]
    if len(said.words) > 4 and 2 * len(lost) > len(said.words):
        lost = [at for at in lost if said.is_name(at)]  # It was drowned, and no word is to blame.
    end = 0
    for at in lost:
        if at < end or not _is_telling(said.part(at, at + 1)):
            continue
        start, end = at, at + 1
        if is_unspaced(said.language):
            while end in lost:
                end += 1
        elif said.is_name(at):
            while said.is_name(start - 1) and said.part(start - 1, start + 1).count(",") == 0:
                start -= 1
            while said.is_name(end) and said.part(end - 1, end + 1).count(",") == 0:
                end += 1
        if not heard.has(said.part(start, end)):
            yield start, end


def _heard_for(span: _Span, said: _Text, heard: _Text) -> str:
    """What stands between the words on either side that were heard right."""
    start, end = 0, len(heard.words)
    for edit in Levenshtein.opcodes(said.words, heard.words):
        for step in range(edit.src_end - edit.src_start) if edit.tag == "equal" else ():
            if edit.src_start + step < span[0]:
                start = edit.dest_start + step + 1
            elif edit.src_start + step >= span[1]:
                end = min(end, edit.dest_start + step)
    is_long = end - start > span[1] - span[0] + 2
    return heard.nearest(said.part(*span)) if is_long else heard.part(start, end)
