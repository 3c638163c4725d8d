"""Drafting a set into a folder, which a later draft adds to."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from voiceprobe.probes.audio.condition import Condition, SecondSpeaker
from voiceprobe.probes.audio.tts import speak
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.authoring.draft import templates
from voiceprobe.probes.authoring.draft.cards import (
    GROWN_TIER,
    TEMPLATED_TIERS,
    TIERS,
    Card,
    Dealer,
    is_choice,
)
from voiceprobe.probes.authoring.draft.checks import CHECKS, Checker, Fault, label_key, row_key
from voiceprobe.probes.authoring.draft.command import Soundness
from voiceprobe.probes.authoring.draft.english import DATE, leaves, said, stems_in
from voiceprobe.probes.authoring.draft.folder import DraftFolder
from voiceprobe.probes.authoring.draft.growing import Grower, tools_of, why_barren
from voiceprobe.probes.authoring.draft.languages import ENGLISH, Language
from voiceprobe.probes.authoring.draft.templates import Phraser
from voiceprobe.probes.authoring.draft.writer import Confirmer, Writer
from voiceprobe.probes.datasets.contents import untested
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn, text_of
from voiceprobe.probes.datasets.store import (
    AUDIO_FOLDER,
    DatasetStore,
    audio_stem,
    naming_faults,
)
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runtime.files import refuse_links
from voiceprobe.probes.runtime.http import stopping_at_an_outage
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry, Schema, Tool
from voiceprobe.tools_registry.value_forms import Form

_MAX_PER_TOOL = 100
_TEMPLATE_ATTEMPTS = 12
_LEAST_TIERS, _MOST_ROUNDS = 3.25, 10
_SURE_ROUNDS = 10
_STIFF = Fault("wrong_form", "Templates have no natural words for it. A writer model may.")
_ORDERED = re.compile("(?i)order|sequence|waypoint|stops|steps|route|coordinate|rgb|range")
_RIVALS_SHOWN = 4
_BACKGROUND_VOICE = "en_GB-cori-high"  # Not in the default pool of `speak`, so the two differ.
_BACKGROUND_LEVEL_DB = -10.0


def draft(
    tools: Registry,
    out: Path,
    *,
    writer: SystemSpec | None = None,
    confirmer: SystemSpec | None = None,
    per_tool: int = 2,
    tiers: Sequence[str] = (),
    seed: int = 0,
    language: str | None = None,
    parents: Dataset | None = None,
    per_row: int = 6,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """Add `per_tool` rows for each tool and tier, and describe the whole folder as plain JSON.

    With `parents`, `per_row` rows grow from each of those instead.
    """
    if parents and tiers:
        raise VoiceprobeError(
            "A kind of request (tier) cannot be chosen for variations of your own requests. "
            "Leave out either the tier or your requests."
        )
    if not 1 <= per_row <= _MAX_PER_TOOL:
        raise VoiceprobeError(f"{per_row} rows from each request: choose 1 to {_MAX_PER_TOOL}.")
    asked = None if language is None else Language.named(language)
    if asked and not asked.is_english and writer is None:
        raise VoiceprobeError(
            f"Templates write only English. Name a writer model for rows in {asked.name}."
        )
    tiers = _chosen_tiers(tiers, has_writer=writer is not None)
    if not 1 <= per_tool <= _MAX_PER_TOOL:
        raise VoiceprobeError(f"{per_tool} rows for each tool: choose 1 to {_MAX_PER_TOOL}.")
    if not len(tools):
        raise VoiceprobeError(f"{tools.source} has no tools to draft rows for.")
    writing = Writer(writer, tools) if writer else None
    confirming = Confirmer(confirmer) if confirmer else None
    if writing and confirming and writing.model_id == confirming.model_id:
        raise VoiceprobeError(
            f"{writing.model_id} cannot confirm its own rows. Name another model."
        )
    fertile, barren = _sorted_parents(parents, tools, writer is not None) if parents else ([], {})
    folder = DraftFolder(out, tools)
    with folder.claimed(), stopping_at_an_outage():
        drafter = _Drafter(tools, folder, writing, confirming, seed, asked, progress)
        before = folder.rows()
        drafter.add_missing(
            drafter.growth_plan(fertile, per_row)
            if parents
            else drafter.plan(tiers, range(per_tool))
        )
        if tiers is TEMPLATED_TIERS and per_tool > 1 and not parents:
            drafter.top_up(per_tool)
    rows, drops = folder.rows(), Counter(row.get("check") for row in folder.dropped())
    nothing_tested = {"tools": [tool.name for tool in tools], "arguments": []}
    return {
        "folder": str(out),
        "rows": len(rows),
        "added": len(rows) - len(before),
        "by_tier": dict(Counter(str(row.tags.get("tier")) for row in rows)),
        "dropped": {check: drops[check] for check in CHECKS},
        "unfillable": {} if parents else drafter.dealer.unfillable,
        "guessed": {} if parents else drafter.dealer.guessed,
        "not_grown": barren,
        "untested": untested(Dataset(str(out), rows)) if rows else nothing_tested,
        "written_by": writing.model_id if writing else None,
        "confirmed_by": confirming.model_id if confirming else None,
    }


def start_drafted(
    folder: Path,
    basis: Registry | str,
    writer: SystemSpec | None = None,
    language: str | None = None,
    progress: Progress = no_progress,
) -> None:
    """A new set that is small enough to read aloud: for some tools, or grown from a data set."""
    with naming_faults(folder):
        if DatasetStore(folder).visible_names():
            raise VoiceprobeError(f"{folder} is not empty. Open it, or choose another name.")
    parents = open_dataset(basis) if isinstance(basis, str) else None
    draft(
        basis if isinstance(basis, Registry) else tools_of(parents or Dataset("", ())),
        folder,
        writer=writer,
        per_tool=1,
        tiers=TEMPLATED_TIERS if writer and not parents else (),
        language=language,
        parents=parents,
        progress=progress,
    )


def _sorted_parents(
    parents: Dataset, tools: Registry, has_writer: bool
) -> tuple[list[Sample], dict[str, str]]:
    """The rows that can grow, each with its language, and why the others cannot."""
    spoken = {"language": parents.language} if parents.language else {}
    causes = {row.sample_id: why_barren(row, tools, has_writer) for row in parents.samples}
    barren = {name: cause for name, cause in causes.items() if cause}
    if len(barren) == len(causes):
        first = next((f" In {name}, {cause}." for name, cause in barren.items()), "")
        raise VoiceprobeError(
            f"No row of {parents.source} can be grown.{first} Each needs its words and its call."
        )
    rows = (row for row in parents.samples if row.sample_id not in barren)
    return [replace(row, tags={**spoken, **row.tags}) for row in rows], barren


def _chosen_tiers(asked: Sequence[str], has_writer: bool) -> Sequence[str]:
    for tier in asked:
        if tier not in TIERS:
            raise VoiceprobeError(f"There is no tier {tier!r}. Choose from {', '.join(TIERS)}.")
        if not has_writer and tier not in (*TEMPLATED_TIERS, "no_call"):
            raise VoiceprobeError(f"Templates cannot write the {tier} tier. Name a writer model.")
    return list(dict.fromkeys(asked)) or (TIERS if has_writer else TEMPLATED_TIERS)


_Try = tuple[Card, Sample, Fault | None]
_Plan = dict[str, Callable[[str, int], _Try | None]]
"""By the id of each row, what makes a try at it from that id and the try's number."""


class _Drafter:
    """Each card is dealt, worded, checked and saved, unless the folder has met it."""

    def __init__(
        self,
        tools: Registry,
        folder: DraftFolder,
        writer: Writer | None,
        confirmer: Confirmer | None,
        seed: int,
        language: Language | None,
        progress: Progress,
    ) -> None:
        self.folder, self.writer, self.confirmer = folder, writer, confirmer
        self.dealer, self._phraser = Dealer(tools, seed), Phraser(tools)
        self._checker = Checker(tools, self.folder.rows(), self.confirmer is not None)
        # Words that a person rejected or corrected must not return under another id.
        for kept in self.folder.kept_turns():
            self._checker.remember_turns(*kept)
        self._tools, self._seed, self._progress = tools, seed, progress
        self._language = language
        guessed = () if writer else (row for row in folder.rows() if "wording" in row.tags)
        self._doubted = {row_key(row).partition("(")[0] for row in guessed}

    def _batch(self) -> str:
        """Another writer, seed or language adds rows of its own."""
        abroad = (
            (self._language.tag,)
            if self._language not in (None, ENGLISH) and self._language
            else ()
        )
        batch = ascii((self.writer and self.writer.model_id, self._seed, *abroad))
        return hashlib.sha256(batch.encode()).hexdigest()[:4]

    def plan(self, tiers: Sequence[str], numbers: Iterable[int]) -> _Plan:
        return {
            f"{tier}/{tool.name}-{number + 1}-{self._batch()}": partial(
                self._dealt, tool, tier, number
            )
            for number, tool, tier in product(numbers, self.dealer.fillable, tiers)
        }

    def top_up(self, per_tool: int) -> None:
        """Further rounds, in which the tools with sure words make up for those with few rows."""
        for number in range(per_tool, per_tool * _MOST_ROUNDS):
            # Of earlier rounds alone, so that a round that was cut short is finished.
            endings = tuple(f"-{earlier + 1}-{self._batch()}" for earlier in range(number))
            made = sum(sample_id.endswith(endings) for sample_id in self.folder.kept_ids())
            if made >= _LEAST_TIERS * per_tool * len(self._tools):
                break
            self.add_missing(self.plan(TEMPLATED_TIERS, [number]))

    def growth_plan(self, parents: Sequence[Sample], per_row: int) -> _Plan:
        grower = Grower(parents, self._tools, self.dealer, self._seed)
        for parent in parents:
            self._checker.remember(parent)
        return {
            f"grown/{row.sample_id}-{number + 1}-{self._batch()}": partial(
                self._grown, grower, row, number
            )
            for number, row in product(range(per_row), parents)
        }

    def add_missing(self, plan: _Plan) -> None:
        rows, kept = {row.sample_id: row for row in self.folder.rows()}, self.folder.kept_ids()
        met = kept | {row["sample_id"] for row in self.folder.dropped()}
        for done, (sample_id, make) in enumerate(plan.items()):
            if sample_id in met:
                continue
            if row := rows.get(sample_id):  # A kill came between the row and the note of it.
                self.folder.note_kept(row, row_key(row))
            else:
                self._progress("Drafting", done / len(plan))
                self._add(sample_id, make)

    def _add(self, sample_id: str, make: Callable[[str, int], _Try | None]) -> None:
        failed = None
        for attempt in range(1 if self.writer else _TEMPLATE_ATTEMPTS):
            if not (made := make(sample_id, attempt)):
                break
            card, sample, fault = made
            if not fault:
                self._confirm_and_save(card, sample)
                return
            if fault is not _STIFF:  # Words that were only a guess never were a row.
                failed = sample, fault.check, fault.reason
        if failed:
            self.folder.drop(*failed)

    def _dealt(
        self, tool: Tool, tier: str, number: int, sample_id: str, attempt: int
    ) -> _Try | None:
        card = tool.name not in self._doubted and self.dealer.card(tool, tier, number, attempt)
        if not card:
            return None
        language = self._language or ENGLISH
        if self.writer and not language.is_english:
            card = self.writer.localised(card, language, self._progress)
        turns, fault = self._worded(card, number, Random(f"{sample_id} {attempt}"), language)
        tags = self._tags(card)
        if fault and (tier, number, attempt) == ("direct", 0, _TEMPLATE_ATTEMPTS - 1):
            # So that every tool has a test, one with no sure words gets this one row.
            card, turns, fault = self._last_resort(card)
            tags["wording"] = "guessed"
            self._doubted.add(tool.name)
        sample = Sample(sample_id, turns, self._tools, self._label(card), tags=tags)
        calls = (*card.calls, *filter(None, [card.rival]))
        if any(DATE.fullmatch(str(leaf)) for call in calls for leaf in leaves(call.arguments)):
            sample = replace(sample, context=Context(date=str(card.today)))
        return card, sample, fault

    def _last_resort(self, last: Card) -> tuple[Card, tuple[SampleTurn, ...], Fault | None]:
        """The plainest command that states its label, or else the schema's own words."""
        cards = (self.dealer.card(last.tool, "direct", 0, n) for n in range(_TEMPLATE_ATTEMPTS))
        tries = [(c, self._phraser.command(c.calls[0], today=c.today)) for c in cards if c]
        for card, text in [*tries, (last, templates.literally(last.calls[0], last.today))]:
            turns = (SampleTurn(text=templates.sentence(text)),)
            if not (fault := self._checker.fault(card, turns)):
                break
        return card, turns, fault

    def _grown(
        self, grower: Grower, parent: Sample, number: int, sample_id: str, attempt: int
    ) -> _Try:
        own = str(parent.tags.get("language") or "en")
        is_english = language_code(own) == "en"
        # Half keep the user's words. Where one way has run out, the other takes over.
        in_own_words = not self.writer and (not is_english or (number % 2 == 0) == (attempt < 6))
        variant = grower.variant(parent, number, attempt, in_own_words)
        card, label = variant.card, variant.label
        tags = {"grown_from": parent.sample_id}
        tags |= {"language": own} if "language" in parent.tags else {}
        if variant.text is not None:
            earlier = (replace(turn, audio=None) for turn in parent.turns[:-1])
            turns = (*earlier, SampleTurn(text=variant.text))
            fault = self._checker.repetition(card, turns)
        else:
            language = self._language or Language.named(own)
            if self.writer and language.code != language_code(own):
                card = self.writer.localised(card, language, self._progress)
                label = label if card == variant.card else self._label(card)
            random, like = Random(f"{sample_id} {attempt}"), parent.turns[-1].text
            turns, fault = self._worded(card, number, random, language, like)
        tags = tags | self._tags(card) if variant.text is None else self._tags(card) | tags
        return card, Sample(sample_id, turns, self._tools, label, parent.context, tags), fault

    def _worded(
        self, card: Card, number: int, random: Random, language: Language, like: str | None = None
    ) -> tuple[tuple[SampleTurn, ...], Fault | None]:
        if not self.writer:
            templated = (SampleTurn(text=templates.worded(card, self._phraser, random)),)
            is_first = number == 0 and card.tier not in ("multi_intent", "correction")
            is_lenient = is_first or number >= _SURE_ROUNDS or card.tier == GROWN_TIER
            is_sure = self._phraser.soundness >= (
                Soundness.LIKELY if is_lenient else Soundness.SURE
            )
            return templated, self._checker.fault(card, templated) if is_sure else _STIFF
        turns = self.writer.word(card, number, self._progress, language, like)
        fault = self._checker.fault(card, turns, language)
        if not (fault or language.is_english) and self._has_choices(card):
            users = text_of(turn for turn in turns if turn.role == "user")
            english = self.writer.translated(users, ENGLISH, self._progress)
            fault = self._checker.contradiction(card, english)
        return turns, fault

    def _schemas(self, name: str) -> dict[str, Schema]:
        return argument_schemas(self._tools.get(name) or Tool(name))

    def _has_choices(self, card: Card) -> bool:
        return any(
            is_choice(self._schemas(call.name).get(name, {})) and not is_number(value)
            for call in card.calls
            for name, value in call.arguments.items()
        )

    def _label(self, card: Card) -> Expectation:
        """It accepts whatever else the schema allows and the words would mean."""

        def accepted(name: str, value: Any, schema: Schema) -> Accepted:
            about = f"{name} {schema.get('description', '')}"
            is_a_set = isinstance(value, list) and len(value) > 1 and "prefixItems" not in schema
            if is_a_set and not _ORDERED.search(about) and not any(map(is_number, value)):
                return Accepted.of_form(Form("any_order", value))
            is_free = not ({"format", "pattern"} & set(schema) or re.search("(?i)iso|yyyy", about))
            if is_free and isinstance(value, str) and DATE.fullmatch(value):
                return Accepted((value, said(value, card.today)))
            return Accepted.of(value)

        gold = []
        for call in card.calls:
            schemas, given = self._schemas(call.name), call.arguments.items()
            gold.append(
                GoldCall(call.name, {n: accepted(n, v, schemas.get(n, {})) for n, v in given})
            )
        return Expectation.of_gold_calls(gold)

    def _confirm_and_save(self, card: Card, sample: Sample) -> None:
        if self.confirmer:
            stems = stems_in(text_of(sample.turns))
            names = {card.tool.name, *(call.name for call in card.calls)}
            names |= {tool.name for tool in self._checker.vocabulary.nearest(stems, _RIVALS_SHOWN)}
            shown = [tool for name in sorted(names) if (tool := self._tools.get(name))]
            if doubt := self.confirmer.doubt(card, sample.turns, shown, self._progress):
                self.folder.drop(sample, "unconfirmed", doubt)
                return
            sample = replace(sample, tags={**sample.tags, "confirmed_by": self.confirmer.model_id})
        if card.tier == "blended":
            sample = self._with_background(card, sample)
        self.folder.keep(sample, label_key(card.calls))
        self._checker.remember(sample)

    def _tags(self, card: Card) -> dict[str, str]:
        tags = {"tier": card.tier, "label": "model-labelled" if self.writer else "templated"}
        tags |= {"written_by": self.writer.model_id} if self.writer else {}
        tags |= {"domain": card.tool.domain} if card.tool.domain else {}
        if card.rival and card.tier == "blended":
            tags["background_text"] = templates.sentence(self._phraser.command(card.rival))
        return tags | ({"language": self._language.tag} if self._language else {})

    def _with_background(self, card: Card, sample: Sample) -> Sample:
        """As the row's own condition, it is mixed into whatever voice later says the command."""
        name = f"{AUDIO_FOLDER}/{audio_stem(sample.sample_id)}-background.wav"
        (clip,) = speak([sample.tags["background_text"]], _BACKGROUND_VOICE)
        refuse_links(self.folder.path, name)
        write_audio(clip, self.folder.path / name)
        speaker = SecondSpeaker(name, _BACKGROUND_LEVEL_DB, call=str(card.rival))
        return replace(sample, condition=Condition(second_speaker=speaker))
