"""The checks that a worded card must pass to become a row."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rapidfuzz import fuzz

from voiceprobe.probes.authoring.draft.actions import read_actions
from voiceprobe.probes.authoring.draft.cards import GROWN_TIER, Card, is_choice
from voiceprobe.probes.authoring.draft.english import (
    FILLERS,
    argument_is_stated,
    is_stated,
    leaves,
    said,
    says,
    stems_in,
    switch_position,
    words_in,
)
from voiceprobe.probes.authoring.draft.languages import ENGLISH, Language
from voiceprobe.probes.authoring.draft.lexicon import NOUN_LIKE_VERBS, VERBS
from voiceprobe.probes.datasets.sample import Sample, SampleTurn, text_of
from voiceprobe.probes.format import count_in_words
from voiceprobe.tools_registry.json_values import is_number, show
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call, Registry, Schema, Tool
from voiceprobe.tools_registry.validation import validate
from voiceprobe.tools_registry.words import is_unspaced

_NAME_WEIGHT = 2
_CLEAR_LEAD = 1.5
_MOST_RIVALS_PER_WORD = 40
"""A word that more tools share points to none of them, and to score them all would be slow."""
CHECKS = (
    "invalid_call",
    "wrong_form",
    "wrong_language",
    "unstated_value",
    "wrong_tool",
    "duplicate",
    "unconfirmed",
)

_WORD_LIMITS = {"direct": (1, 25), "needle": (20, 90), "multi_turn": (6, 200), GROWN_TIER: (1, 90)}
_USUAL_WORD_LIMITS = (2, 50)
_CODE = re.compile(r"[{}=<>`\[\]]|\w\(|\w_\w|[a-z]: |\bthe user", re.IGNORECASE)
_ANSWER = re.compile(r"(sure|certainly|of course|here('s| is| are)|i('ve| have) set)\b", re.I)
_SURE_ORDERS, _NOUNS = (
    "|".join(sorted(each)) for each in (VERBS - NOUN_LIKE_VERBS, NOUN_LIKE_VERBS)
)
_ORDER = re.compile(
    rf"(please |(can|could|would) you )*({_SURE_ORDERS}|({_NOUNS}) (the|my|an?))\b", re.IGNORECASE
)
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
        actions = read_actions(tools)  # They spell out names such as dnd.
        self._names = {tool.name: stems_in(tool.name) for tool in tools}
        self._stems = {
            tool.name: _stems_of(tool) | stems_in(actions[tool.name].noun) for tool in tools
        }
        counts = Counter(stem for stems in self._stems.values() for stem in stems)
        self._rarity = {stem: math.log(1 + len(tools) / count) for stem, count in counts.items()}
        self._having: dict[str, list[Tool]] = {}
        for tool in tools:
            for stem in self._stems[tool.name]:
                if counts[stem] <= _MOST_RIVALS_PER_WORD:
                    self._having.setdefault(stem, []).append(tool)

    def stems_of(self, name: str) -> set[str]:
        return self._stems[name]

    def score(self, name: str, stems: set[str]) -> float:
        return math.fsum(
            self._rarity[stem] * (_NAME_WEIGHT if stem in self._names[name] else 1)
            for stem in stems & self._stems[name]
        )

    def nearest(self, stems: set[str], count: int) -> list[Tool]:
        rivals = {tool.name: tool for stem in sorted(stems) for tool in self._having.get(stem, ())}
        return sorted(rivals.values(), key=lambda tool: -self.score(tool.name, stems))[:count]

    def better_tool(self, name: str, stems: set[str]) -> str | None:
        if stems <= self._stems[name] or not (nearest := self.nearest(stems, 1)):
            return None
        (best,) = nearest
        names_it = (self._names[best.name] - self._stems[name]) & stems
        leads = self.score(best.name, stems) > _CLEAR_LEAD * self.score(name, stems)
        return best.name if names_it and leads else None


def _stems_of(tool: Tool) -> set[str]:
    parts = [tool.name, tool.description]
    for name, schema in argument_schemas(tool).items():
        parts += [name, *map(str, schema.get("enum", ())), *schema.get("properties", ())]
    return stems_in(re.sub("(?i)state", " state status ", " ".join(parts)))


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

    def fault(
        self, card: Card, turns: Sequence[SampleTurn], language: Language | None = None
    ) -> Fault | None:
        """From the first check that fails. `language` is what a writer model was asked for."""
        if problems := validate(card.calls, self._tools):
            return Fault("invalid_call", problems[0].message)
        if reason := _wrong_form(card, turns, language or ENGLISH):
            return Fault("wrong_form", reason)
        users = text_of(turn for turn in turns if turn.role == "user")
        if language and (reason := self._wrong_language(card, users, language)):
            return Fault("wrong_language", reason)
        if language and not language.is_english:
            lack = self._unstated_abroad(card, users, language)
            return Fault("unstated_value", lack) if lack else self.repetition(card, turns)
        if lack := self._unstated(card, users):
            return Fault("unstated_value", lack)
        if reason := self._wrong_tool(card, text_of(turns)):
            return Fault("wrong_tool", reason)
        return self.repetition(card, turns)

    def repetition(self, card: Card, turns: Sequence[SampleTurn]) -> Fault | None:
        twin = self._twin(card, turns)
        return Fault("duplicate", f"It says much the same as {twin}.") if twin else None

    def contradiction(self, card: Card, english: str) -> Fault | None:
        """Whether a row's translation says another choice than its label, or another tool.

        A value that it merely lacks proves nothing: it may have come back as a synonym.
        """
        for name, value, schema in self._arguments(card):
            if (position := switch_position(value)) is not None:
                others: list[Any] = [not position]
            else:
                choices = schema.get("enum") or schema.get("items", {}).get("enum") or ()
                others = [c for c in choices if switch_position(c) is not True]
            if card.tier == "implicit" or argument_is_stated(name, value, english, card.today):
                continue
            if any(argument_is_stated(name, other, english) for other in others):
                clash = f"In English it is {show(english)}, which is not {name}={show(value)}."
                return Fault("unstated_value", clash)
        reason = self._wrong_tool(card, english, needs_a_cue=False)
        return (
            Fault("wrong_tool", f"In English it is {show(english)}. {reason}") if reason else None
        )

    def _arguments(self, card: Card) -> Iterator[tuple[str, Any, Schema]]:
        for call in card.calls:
            schemas = argument_schemas(self._tools.get(call.name) or Tool(call.name))
            yield from ((n, value, schemas.get(n, {})) for n, value in call.arguments.items())

    def _wrong_language(self, card: Card, text: str, language: Language) -> str | None:
        for _, value, schema in self._arguments(card):
            for leaf in leaves(value):
                if isinstance(leaf, str) and leaf[:1].isupper() and "enum" not in schema:
                    text = text.replace(leaf, " ")  # A name is in no language.
        tools = [card.tool, *filter(None, (self._tools.get(call.name) for call in card.calls))]
        about = " ".join(f"{tool.name} {tool.description} {tool.parameters}" for tool in tools)
        return language.mismatch(text, set(words_in(about)))

    def _unstated_abroad(self, card: Card, text: str, language: Language) -> str | None:
        """Numbers and free text can be found in any language. Choices are left to a translation."""
        for name, value, schema in self._arguments(card):
            for leaf in leaves(value):
                if not language.states(leaf, text, is_choice(schema), card.today):
                    return f"{name}={show(value)} is not said."
        if card.rival and (changed := card.corrected):
            old, new = card.rival.arguments[changed], card.calls[0].arguments[changed]
            cuts = (at.end() for at in re.finditer(r"\W+", text))
            if is_number(old) and not any(
                says([old], text[:at], language.code) and says([new], text[at:], language.code)
                for at in cuts
            ):
                return f"{changed} is not corrected from {show(old)} to {show(new)}."
        return None

    def _unstated(self, card: Card, text: str) -> str | None:
        for name, value, schema in self._arguments(card):
            is_implied = card.tier == "implicit" and is_choice(schema)
            if not (is_implied or argument_is_stated(name, value, text, card.today)):
                return f"{name}={show(value)} is not said."
        if card.rival and (changed := card.corrected):
            old, new = card.rival.arguments[changed], card.calls[0].arguments[changed]
            if not any(
                argument_is_stated(changed, old, text[: at.start()], card.today)
                and (
                    argument_is_stated(changed, new, text[at.end() :], card.today)
                    or (not isinstance(new, bool) and is_stated(new, text[at.end() :], card.today))
                )
                for at in _REPAIR.finditer(text)
            ):
                return f"{changed} is not corrected from {show(old)} to {show(new)}."
        return None

    def _wrong_tool(self, card: Card, text: str, needs_a_cue: bool = True) -> str | None:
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
            if needs_a_cue and not (stems & own or call.arguments or self._is_confirmed):
                return f"Nothing in the words points to {call.name}."
        return None

    def _twin(self, card: Card, turns: Sequence[SampleTurn]) -> str | None:
        gist, alike = _gist(turns), self._by_label.get(label_key(card.calls), ())
        near = (row for other, row in alike if fuzz.ratio(gist, other) >= _NEAR_DUPLICATE_PERCENT)
        return self._by_words.get(_words(turns)) or next(near, None)


def _wrong_form(card: Card, turns: Sequence[SampleTurn], language: Language) -> str | None:
    text = text_of(turns)
    if not all(turn.text for turn in turns):
        return "A turn is empty."
    if turns[-1].role != "user" or (len(turns) > 1) != (card.tier == "multi_turn"):
        return "It has the wrong turns for its tier."
    if _CODE.search(text) or _ANSWER.match(text):
        return "It is not something that a user would say."
    least, most = _WORD_LIMITS.get(card.tier, _USUAL_WORD_LIMITS)
    count = max(len(text.split()), len(text) // 2 if is_unspaced(language.code) else 0)
    least = least if language.is_english else (least + 1) // 2  # Others need fewer words.
    if not least <= count <= most:
        return f"It has {count_in_words(count, 'word')}, and its tier takes {least} to {most}."
    if not language.is_english:
        return None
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
