"""The matcher as a cascade's caller, with what it has made of the registries used last."""

import re
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path

from voiceprobe.probes.exchange import Prediction, Request, Turn
from voiceprobe.probes.runtime.devices import single_threaded_numpy
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import Caller
from voiceprobe.probes.systems.chat.model import ASK
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.matcher.model import Model
from voiceprobe.probes.systems.matcher.requests.follow_up import (
    Pending,
    question_about,
    question_for,
    read_turn,
)
from voiceprobe.probes.systems.matcher.requests.scope import exclusion_in
from voiceprobe.probes.systems.matcher.requests.utterance import Answer
from voiceprobe.probes.systems.matcher.tool_choice import ClauseReader
from voiceprobe.probes.systems.matcher.values.times import counting_from
from voiceprobe.probes.systems.spec import MatcherSpec
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.probes.systems.text import syntax
from voiceprobe.probes.systems.text.embedding import REGISTRIES_KEPT, Embedder, use_embedder
from voiceprobe.probes.systems.text.words import split_words
from voiceprobe.tools_registry.tools import Call, Registry

_SCRIPT_NOTE = "The matcher reads English, and most of this text is in another script."
_LAST_LATIN_LETTER = "\u024f"
# The time to read a turn grows faster than its length.
_MAX_WORDS = 250
_MAX_CHARACTERS = 2500
_MAX_EARLIER_TURNS = 40
_WORD = re.compile(r"\w+(?:['\u2019]\w+)?")
_LONG_TURN_NOTE = (
    f"The matcher read only the start of a turn: {_MAX_WORDS} words or {_MAX_CHARACTERS:,} "
    "characters at most."
)
_MANY_TURNS_NOTE = f"The matcher read only the {_MAX_EARLIER_TURNS} turns before the last."


class Matcher:
    def __init__(self, embedder: Embedder, weights: Path | None = None) -> None:
        self.placement = embedder.placement
        self._embedder = embedder
        self.model = Model(embedder, weights)
        self._readers: Recent[ClauseReader] = Recent(REGISTRIES_KEPT)

    def reader(self, tools: Registry, progress: Progress = no_progress) -> ClauseReader:
        if reader := self._readers.get(tools.fingerprint):
            return reader
        progress("Reading the tools")
        reader = ClauseReader(tools, self._embedder, self.model)
        return self._readers.keep(tools.fingerprint, reader)


def use_matcher(model: str, progress: Progress = no_progress) -> AbstractContextManager[Matcher]:
    return use_embedder(model, Matcher, progress)


class MatcherCaller(Caller):
    """Works on any registry with no training. Its only reply is to ask for a missing value."""

    def __init__(self, spec: MatcherSpec, language: str) -> None:
        self._model = spec.model
        self._expects_english = language_code(language) == "en"

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        with use_matcher(self._model, progress) as matcher:
            self.revision = matcher.placement.revision
            if len(tools):
                matcher.reader(tools, progress)

    def call(self, request: Request) -> Prediction:
        if not len(request.tools):
            return Prediction()
        request, notes = _within_limits(request)
        with (
            use_matcher(self._model) as matcher,
            counting_from(request.context.date),
            single_threaded_numpy(),
        ):
            reader = matcher.reader(request.tools)
            answer = _answer_to_last_turn(reader, request)
            question = _question(reader, request, answer)
        is_foreign = self._expects_english and _is_in_another_script(request.turns[-1].text or "")
        notes += (_SCRIPT_NOTE,) if is_foreign else ()
        return Prediction(
            f"{ASK} {question}" if question else " ".join(map(str, answer.calls)),
            devices={"caller": "cpu"},
            notes=notes,
            confidence=None if question else _confidence(reader, answer),
        )


def _confidence(reader: ClauseReader, answer: Answer) -> float | None:
    if answer.certainty is None:
        return None
    return round(reader.model.calibration.probability(*answer.certainty, bool(answer.calls)), 3)


def _within_limits(request: Request) -> tuple[Request, tuple[str, ...]]:
    """What is read of a request, and a note for each kind of cut."""
    recent = request.turns[-_MAX_EARLIER_TURNS - 1 :]
    turns = tuple(replace(turn, text=turn.text and _start_of(turn.text)) for turn in recent)
    is_cut = any(turn.text != whole.text for turn, whole in zip(turns, recent, strict=True))
    notes: tuple[str, ...] = (_LONG_TURN_NOTE,) if is_cut else ()
    if len(recent) < len(request.turns):
        notes += (_MANY_TURNS_NOTE,)
    return replace(request, turns=turns), notes


def _start_of(text: str) -> str:
    text = text[:_MAX_CHARACTERS]
    first_unread = next(islice(_WORD.finditer(text), _MAX_WORDS, None), None)
    return text[: first_unread.start()] if first_unread else text


def _is_in_another_script(text: str) -> bool:
    letters = [character for character in text if character.isalpha()]
    return 2 * sum(letter > _LAST_LATIN_LETTER for letter in letters) > len(letters)


def _question(reader: ClauseReader, request: Request, answer: Answer) -> str | None:
    """What has to be asked before the call can be made."""
    if answer.unclear:
        return question_about(answer.unclear)
    if len(answer.calls) == 1 and (tool := request.tools.get(answer.calls[0].name)):
        words = split_words(request.turns[-1].text or "")
        return question_for(reader.filler(tool), answer.calls[0], words)
    return None


def _answer_to_last_turn(reader: ClauseReader, request: Request) -> Answer:
    """Read the turns in order, so that a short one can revise or complete the call before it."""
    answer = Answer([])
    earlier: list[Sequence[Call]] = []
    pending: Pending | None = None
    for turn, following in zip_longest(request.turns, request.turns[1:]):
        # What was really called counts, so such a turn need not be read again.
        is_answered = following and (turn.calls or (following.role != "user" and following.calls))
        if turn.role == "user":
            words, answer = split_words(turn.text or ""), Answer([])
            if not is_answered:
                answer = read_turn(reader, words, request.tools, earlier, pending)
            is_first, pending = pending is None, None
            if answer.unclear:
                question = question_about(answer.unclear)
                pending = Pending(answer.calls[0], question, bool(exclusion_in(words)))
            elif len(answer.calls) == 1:
                pending = _pending(reader, request.tools, answer.calls[0], following, is_first)
        if made := turn.calls or (answer.calls if turn.role == "user" else ()):
            earlier.append(made)
    return answer


def _pending(
    reader: ClauseReader, tools: Registry, call: Call, following: Turn | None, is_first: bool
) -> Pending | None:
    """The call, if it still waits for a value or for the answer to an assistant's question."""
    if (tool := tools.get(call.name)) is None:
        return None
    reply = following.text or "" if following and following.role != "user" else ""
    filler = reader.filler(tool)
    if "?" not in reply:
        return Pending(call) if filler.missing(dict(call.arguments)) else None
    asks_openly = any(word.text in syntax.WH_WORDS for word in split_words(reply))
    if is_first and asks_openly and not reply.startswith(ASK):
        # Another assistant found a value lacking, so what we guessed from stray words is suspect.
        guessed = {slot.name for slot in filler.slots if slot.is_required and not slot.choices}
        kept = {n: v for n, v in call.arguments.items() if n not in guessed or not _is_phrase(v)}
        call = Call(call.name, kept)
    return Pending(call, reply)


def _is_phrase(value: object) -> bool:
    return isinstance(value, str) and value[:1].islower()
