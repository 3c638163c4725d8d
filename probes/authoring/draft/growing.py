"""More rows from a user's own request: its words with other values, and its call in other words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from voiceprobe.probes.authoring.draft.cards import GROWN_TIER, Card, Dealer, is_made_up
from voiceprobe.probes.authoring.draft.english import (
    CLOCK,
    DATE,
    is_plural,
    said,
    says,
    spoken_forms,
    switch_position,
    with_a,
)
from voiceprobe.probes.authoring.draft.lexicon import ACTIONS, VERBS, words
from voiceprobe.probes.authoring.draft.templates import COMMAND_FRAMES, sentence
from voiceprobe.probes.authoring.draft.values import UnfillableError
from voiceprobe.probes.datasets.sample import Dataset, Sample, text_of
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.relative_dates import read_date
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry, Tool
from voiceprobe.tools_registry.validation import validate

_NUMBER_WORD = (
    r"(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|"
    r"(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)"
)
_NUMBER = re.compile(
    rf"(?<![\w:.,-])\d+(?:\.\d+)?(?![\w:]|[.,]\d)|\b{_NUMBER_WORD}(?:[ -]{_NUMBER_WORD})*\b",
    re.IGNORECASE,
)
_POLITE = re.compile(r"^(?:please |(?:can|could|would) you )*(.+?)(?:,? please)?[.?!]*$", re.I)
_DETERMINERS = words("a an the my our some your")
_SWEEPING = words("all both none next previous up down")
"""They do not fit where another choice stood: "the all seat"."""


def tools_of(dataset: Dataset) -> Registry:
    """Of all its rows together."""
    tools: dict[str, Tool] = {}
    for registry in {id(row.tools): row.tools for row in dataset.samples}.values():
        for tool in registry:
            if tools.setdefault(tool.name, tool).parameters != tool.parameters:
                raise VoiceprobeError(
                    f"{dataset.source} has two different tools named {tool.name}. Give one "
                    "registry for all of its rows."
                )
    return Registry(tools.values(), dataset.source)


def why_barren(row: Sample, tools: Registry, has_writer: bool) -> str | None:
    """Why no row can grow from this one, if none can."""
    if not (row.turns and row.turns[-1].text and row.has_text):
        return "it has no text"
    if row.expectation is None:
        return "it has no label"
    if not row.expectation.calls:
        is_remark = row.expectation.decisions == {"no_call"} and not row.expectation.reply_task
        if not (is_remark and len(row.turns) == 1):
            return "its label names no call"
        return None if has_writer else "only a writer model can reword a row that wants no call"
    unknown = [call.name for call in row.expectation.calls if call.name not in tools]
    return f"the tools lack {unknown[0]}" if unknown else None


@dataclass(frozen=True)
class Variant:
    card: Card
    label: Expectation
    text: str | None
    """The parent's own words with the new values. None if it is to be worded afresh."""


class Grower:
    def __init__(self, rows: Iterable[Sample], tools: Registry, dealer: Dealer, seed: int) -> None:
        self._tools, self._dealer, self._seed = tools, dealer, seed
        self._seen: dict[tuple[str, str, str], list[str]] = {}
        """The user's own values, by language, tool and argument."""
        for row in rows:
            for call in row.expectation.calls if row.expectation else ():
                for name, value in call.example().arguments.items():
                    if isinstance(value, str):
                        self._seen.setdefault((_language(row), call.name, name), []).append(value)

    def variant(self, row: Sample, number: int, attempt: int, in_own_words: bool) -> Variant:
        """One value is changed, where the row's words say it and so show where a new one goes."""
        random = Random(f"{self._seed} {row.sample_id} {number} {attempt}")
        label, text = row.expectation or Expectation(), row.turns[-1].text or ""
        today = read_date(row.context.date) if row.context.date else None
        calls = list(label.calls)
        places = [
            (index, name)
            for index, call in enumerate(calls)
            for name, accepted in (call.arguments or {}).items()
            if len(label.alternatives) == 1 and accepted.is_plain
        ]
        random.shuffle(places)
        # Every third row keeps its values, and differs only in its words.
        for index, name in places if in_own_words or number % 3 != 1 else ():
            if swapped := self._swapped(row, calls[index], name, today, random):
                calls[index], text = swapped
                label = replace(label, alternatives=(tuple(calls),), rival=None, results=())
                label = replace(label, reference_reply=None, published=None)
                break
        examples = tuple(call.example() for call in calls)
        tool = self._tools.get(examples[0].name) if examples else None
        card = Card(GROWN_TIER, tool or Tool(""), examples, today=today)
        if not in_own_words:
            return Variant(card, replace(label, rival=None), None)
        return Variant(card, label, _reframed(text, random) if _language(row) == "en" else text)

    def _swapped(
        self, row: Sample, call: GoldCall, name: str, today: date | None, random: Random
    ) -> tuple[GoldCall, str] | None:
        arguments, text = dict(call.arguments or {}), row.turns[-1].text or ""
        old, tool = arguments[name].example, self._tools.get(call.name) or Tool(call.name)
        given = [
            v
            for c in (row.expectation or Expectation()).calls
            for v in c.example().arguments.values()
        ]
        spans = _spans(old, text)
        if len(spans) != 1 or given.count(old) > 1 or says([old], text_of(row.turns[:-1])):
            return None
        before, after = text[: spans[0][0]], text[spans[0][1] :]
        for _ in range(8):
            new = self._other_value(row, tool, name, old, random)
            if new is None or says([new, said(new)], text_of(row.turns)):
                continue
            changed = replace(call, arguments=arguments | {name: Accepted.of(new)})
            is_choice = "enum" in argument_schemas(tool).get(name, {})
            spoken = said(new, today) if _language(row) == "en" else str(new)
            spoken = spoken.lower() if is_choice and text[slice(*spans[0])].islower() else spoken
            is_sound = self._dealer.is_sound(changed.example()) or (
                not self._dealer.is_sound(call.example())
                and not validate([changed.example()], self._tools)
            )
            if is_sound and _fits(before, old, new, is_choice):
                if article := re.search(r"\ban? $", before):
                    before, spoken = before[: article.start()], with_a(spoken)
                return changed, before + spoken + after
        return None

    def _other_value(self, row: Sample, tool: Tool, name: str, old: Any, random: Random) -> Any:
        schema = argument_schemas(tool).get(name, {})
        if is_number(old) and "enum" not in schema:
            step = 10 ** (len(str(int(old))) - 2) * 5 if old >= 20 and old % 5 == 0 else 1
            new = round(old + step * random.choice((-4, -3, -2, -1, 1, 2, 3, 4)), 6)
            return new if min(old, new) > (1 if old >= 1 else 0) and old != 1 else None
        own = self._seen.get((_language(row), tool.name, name), [])
        if _language(row) != "en" and not is_number(old):
            return random.choice(own)
        try:
            new = (
                random.choice(own)
                if own and random.random() < 0.4
                else self._dealer.value(tool, name, random)
            )
        except UnfillableError:
            return None
        is_alike = bool(CLOCK.fullmatch(str(new))) == bool(CLOCK.fullmatch(str(old)))
        return new if is_alike and not is_made_up(new) and _is_swappable(new) else None


def _language(row: Sample) -> str:
    return language_code(str(row.tags.get("language") or "en"))


def _is_swappable(value: Any) -> bool:
    """A verb, a date or "all" would need other words around it."""
    if not isinstance(value, str):
        return is_number(value)
    is_verb = value.lower() in ACTIONS or switch_position(value) is not None
    return bool(value.strip()) and not (
        is_verb or value.lower() in _SWEEPING or DATE.fullmatch(value)
    )


def _spans(value: Any, text: str) -> list[tuple[int, int]]:
    if not _is_swappable(value):
        return []
    if is_number(value):
        return [found.span() for found in _NUMBER.finditer(text) if says([value], found[0])]
    forms = (re.escape(form).replace(r"\ ", " ?") for form in (*spoken_forms(value), value))
    pattern = rf"(?<![\w:])(?:{'|'.join(forms)})(?![\w:]| ?[ap]\.?m\b| in the (?:morn|even))"
    return [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)]


def _fits(before: str, old: Any, new: Any, is_choice: bool) -> bool:
    """Whether the new value reads well after the words that led up to the old one."""
    if not (isinstance(old, str) and isinstance(new, str)):
        return True
    last = "".join(before.lower().split()[-1:])
    if is_choice:
        is_the_verb = old.lower() in VERBS and last in ("", "please", "you")
        return not is_the_verb or new.lower() in VERBS
    if last in _DETERMINERS or last.isdigit():
        return old[0].isupper() == new[0].isupper() and is_plural(old) == is_plural(new)
    return not (old[0].isupper() and new[0].islower())


def _reframed(text: str, random: Random) -> str:
    """A plain order, asked for more or less politely."""
    found = _POLITE.match(text.strip())
    verb, _, rest = (found[1] if found else "").partition(" ")
    if verb.lower() not in VERBS or not re.match(r"(the|an?|my|me|on|off|up|down) [^.?!,]+$", rest):
        return text
    is_dictated = re.search(r"\b(say\w*|that|tell|text|message|note)\b", text, re.IGNORECASE)
    frames = [frame for frame in COMMAND_FRAMES if not (is_dictated and frame.endswith("please."))]
    return sentence(random.choice(frames).format(f"{verb.lower()} {rest}"))
