"""The checks that a worded card must pass to become a row."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from voiceprobe.probes.authoring.draft.cards import Card
from voiceprobe.probes.authoring.draft.english import (
    FILLERS,
    VERBS,
    argument_is_stated,
    leaves,
    said,
    stems_in,
    words_in,
)
from voiceprobe.probes.datasets.sample import Sample, SampleTurn, text_of
from voiceprobe.probes.format import count_in_words
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call, Registry, Tool
from voiceprobe.tools_registry.validation import validate

_NAME_WEIGHT = 2
_CLEAR_LEAD = 1.5
CHECKS = ("invalid_call", "wrong_form", "unstated_value", "wrong_tool", "duplicate", "unconfirmed")

_WORD_LIMITS = {"direct": (1, 25), "needle": (20, 90), "multi_turn": (6, 200)}
_USUAL_WORD_LIMITS = (2, 50)
_CODE = re.compile(r"[{}=<>`\[\]]|\w\(|\w_\w|[a-z]: |\bthe user", re.IGNORECASE)
_ANSWER = re.compile(r"(sure|certainly|of course|here('s| is| are)|i('ve| have) set)\b", re.I)
_ORDER = re.compile(rf"(please |(can|could|would) you )*({'|'.join(VERBS)}|tell)\b", re.IGNORECASE)
_REPAIR = re.compile(
    r"\b(no|wait|sorry|actually|i meant?|scratch that|make (that|it)|oops|hold on|rather)\b", re.I
)
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_NEAR_DUPLICATE_PERCENT = 90


class Vocabulary:
    """Whether words point to another tool than the labelled one.

    This is a coarse count of shared words, kept apart from the `instant` matcher on purpose: a set
    filtered by a system would hold only what that system gets right.
    """

    def __init__(self, tools: Registry) -> None:
        self._tools = tools
        self._names = {tool.name: stems_in(tool.name) for tool in tools}
        self._stems = {tool.name: _stems_of(tool) for tool in tools}
        counts = Counter(stem for stems in self._stems.values() for stem in stems)
        self._rarity = {stem: math.log(1 + len(tools) / count) for stem, count in counts.items()}

    def stems_of(self, name: str) -> set[str]:
        return self._stems[name]

    def score(self, name: str, stems: set[str]) -> float:
        return math.fsum(
            self._rarity[stem] * (_NAME_WEIGHT if stem in self._names[name] else 1)
            for stem in stems & self._stems[name]
        )

    def nearest(self, stems: set[str], count: int) -> list[Tool]:
        return sorted(self._tools, key=lambda tool: -self.score(tool.name, stems))[:count]

    def better_tool(self, name: str, stems: set[str]) -> str | None:
        (best,) = self.nearest(stems, 1)
        names_it = (self._names[best.name] - self._stems[name]) & stems
        leads = self.score(best.name, stems) > _CLEAR_LEAD * self.score(name, stems)
        return best.name if names_it and leads else None


def _stems_of(tool: Tool) -> set[str]:
    parts = [tool.name, tool.description]
    for name, schema in argument_schemas(tool).items():
        parts += [name, *map(str, schema.get("enum", ()))]
    return stems_in(" ".join(parts))


@dataclass(frozen=True)
class Fault:
    check: str
    reason: str


class Checker:
    def __init__(self, tools: Registry, rows: Iterable[Sample], is_confirmed: bool) -> None:
        """`rows` are in the set already. `is_confirmed` says that a second model follows."""
        self.vocabulary = Vocabulary(tools)
        self._tools, self._is_confirmed = tools, is_confirmed
        self._by_words: dict[str, str] = {}
        self._by_label: dict[str, list[tuple[str, str]]] = {}
        for row in rows:
            self.remember(row)

    def remember(self, row: Sample) -> None:
        self.remember_turns(row.sample_id, row.turns, row_key(row))

    def remember_turns(self, sample_id: str, turns: Sequence[SampleTurn], key: str) -> None:
        self._by_words[_words(turns)] = sample_id
        self._by_label.setdefault(key, []).append((_gist(turns), sample_id))

    def fault(self, card: Card, turns: Sequence[SampleTurn]) -> Fault | None:
        """From the first check that fails."""
        if problems := validate(card.calls, self._tools):
            return Fault("invalid_call", problems[0].message)
        if reason := _wrong_form(card, turns):
            return Fault("wrong_form", reason)
        users = text_of(turn for turn in turns if turn.role == "user")
        if reason := self._unstated(card, users):
            return Fault("unstated_value", reason)
        if reason := self._wrong_tool(card, text_of(turns)):
            return Fault("wrong_tool", reason)
        if twin := self._twin(card, turns):
            return Fault("duplicate", f"It says much the same as {twin}.")
        return None

    def _unstated(self, card: Card, text: str) -> str | None:
        for call in card.calls:
            schemas = argument_schemas(self._tools.get(call.name) or Tool(call.name))
            for name, value in call.arguments.items():
                schema = schemas.get(name, {})
                is_choice = "enum" in schema or schema.get("type") == "boolean"
                is_implied = card.tier == "implicit" and is_choice
                if not (is_implied or argument_is_stated(name, value, text)):
                    return f"{name}={show(value)} is not said."
        if card.rival and (changed := card.corrected):
            old, new = card.rival.arguments[changed], card.calls[0].arguments[changed]
            repairs = _REPAIR.finditer(text)
            if not any(
                argument_is_stated(changed, old, text[: at.start()])
                and argument_is_stated(changed, new, text[at.end() :])
                for at in repairs
            ):
                return f"{changed} is not corrected from {show(old)} to {show(new)}."
        return None

    def _wrong_tool(self, card: Card, text: str) -> str | None:
        if card.tier == "implicit":
            return None  # Its words are meant to be far from the tool's.
        withdrawn = [card.rival] if card.rival and card.tier == "correction" else []
        for call in card.calls:
            own = self.vocabulary.stems_of(call.name)
            explained: set[str] = set()
            for each in (*card.calls, *withdrawn):
                explained |= self.vocabulary.stems_of(each.name)
                explained |= stems_in(" ".join(map(said, leaves(each.arguments))))
            # Rambling touches on other tools by chance, so only its likeliest sentence counts.
            parts = _SENTENCE_END.split(text) if card.tier == "needle" else [text]
            stems = max(map(stems_in, parts), key=lambda s: self.vocabulary.score(call.name, s))
            if other := self.vocabulary.better_tool(call.name, stems - (explained - own)):
                return f"The words fit {other} better than {call.name}."
            if not (stems & own or call.arguments or self._is_confirmed):
                return f"Nothing in the words points to {call.name}."
        return None

    def _twin(self, card: Card, turns: Sequence[SampleTurn]) -> str | None:
        gist, alike = _gist(turns), self._by_label.get(label_key(card.calls), ())
        near = (row for other, row in alike if fuzz.ratio(gist, other) >= _NEAR_DUPLICATE_PERCENT)
        return self._by_words.get(_words(turns)) or next(near, None)


def _wrong_form(card: Card, turns: Sequence[SampleTurn]) -> str | None:
    text = text_of(turns)
    if not all(turn.text for turn in turns):
        return "A turn is empty."
    if turns[-1].role != "user" or (len(turns) > 1) != (card.tier == "multi_turn"):
        return "It has the wrong turns for its tier."
    if _CODE.search(text) or _ANSWER.match(text):
        return "It is not something that a user would say."
    least, most = _WORD_LIMITS.get(card.tier, _USUAL_WORD_LIMITS)
    if not least <= (count := len(text.split())) <= most:
        return f"It has {count_in_words(count, 'word')}, and its tier takes {least} to {most}."
    if card.tier in ("implicit", "no_call") and _ORDER.match(text):
        return "It gives an order."
    if card.tier == "correction" and not _REPAIR.search(text, 1):
        return "Nothing in it is corrected."
    return None


def label_key(calls: Sequence[Call]) -> str:
    return " ".join(sorted(map(str, calls)))


def row_key(row: Sample) -> str:
    return label_key([call.example() for call in row.expectation.calls] if row.expectation else [])


def _words(turns: Sequence[SampleTurn]) -> str:
    return " ".join(words_in(text_of(turns)))


def _gist(turns: Sequence[SampleTurn]) -> str:
    return " ".join(sorted(word for word in _words(turns).split() if word not in FILLERS))
