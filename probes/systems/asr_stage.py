"""The first half of every system: from spoken turns to what the caller gets.

A clip is heard once for all the systems that would hear it alike.
"""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace

import numpy as np

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.runtime.progress import Stopwatch
from voiceprobe.probes.systems.asr.speech_gate import Speech, gate, made_audible
from voiceprobe.probes.systems.base import Recogniser, Transcript
from voiceprobe.probes.systems.front_end import FrontEnd
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.tools import Registry

MAX_TRANSCRIPTS = 50_000


@dataclass(frozen=True)
class Shared:
    transcript: Transcript
    timing_ms: Mapping[str, float]
    """What the gate and the recogniser took to make it."""


_transcripts: ContextVar[Recent[Shared] | None] = ContextVar("transcripts", default=None)


@contextmanager
def sharing_transcripts() -> Iterator[None]:
    """Within the block, cascades reuse each other's transcripts. No audio is kept.

    A worker thread joins in through `contextvars.copy_context`. An inner block joins the outer.
    """
    outer = _transcripts.get()
    token = _transcripts.set(Recent(MAX_TRANSCRIPTS) if outer is None else outer)
    try:
        yield
    finally:
        _transcripts.reset(token)


def find_shared(system: SystemSpec, turn: Turn, tools: Registry) -> Shared | None:
    transcripts = _transcripts.get()
    if transcripts is None or system.recogniser is None or turn.audio is None:
        return None
    return transcripts.get(_key(system, turn, tools))


def share(system: SystemSpec, turn: Turn, tools: Registry, shared: Shared) -> None:
    if (transcripts := _transcripts.get()) is not None and system.recogniser is not None:
        transcripts.keep(_key(system, turn, tools), shared)


def _key(system: SystemSpec, turn: Turn, tools: Registry) -> bytes:
    """All that can change a transcript."""
    aids = system.aids
    hearing = (system.settings()["recogniser"], system.language_of(turn.language), system.device)
    switches = (aids.speech_gate, aids.short_window, aids.vocabulary_hints, aids.second_pass)
    aided = (switches, aids.use_the_registry and tools.fingerprint, system.vocabulary)
    digest = turn.audio and turn.audio.digest
    return hashlib.sha256(repr((digest, hearing, aided)).encode()).digest()


@dataclass
class Hearing:
    """One turn, on its way to the caller."""

    given: Turn
    """After the front end, so that a transcript is shared only for the same output."""
    tools: Registry
    speech: Speech | None = None
    transcript: Transcript | None = None
    """Empty for a clip with no speech."""
    timing_ms: dict[str, float] = field(default_factory=dict)
    is_reused: bool = False
    error: Exception | None = None
    front_end_ms: float | None = None
    """Apart from `timing_ms`, since this stage is never reused."""

    @property
    def turn(self) -> Turn:
        """As the caller gets it."""
        if self.transcript:
            return replace(self.given, audio=None, text=self.transcript.text)
        return replace(self.given, audio=self.speech.clip) if self.speech else self.given


def hear(
    system: SystemSpec,
    recogniser: Recogniser | None,
    requests: Sequence[Request],
    front_end: FrontEnd | None = None,
) -> list[list[Hearing]]:
    """The clips of several requests are one batch. Those of a single request go one by one."""
    by_request = [[_begun(system, front_end, turn, r.tools) for turn in r.turns] for r in requests]
    hearings = [hearing for turns in by_request for hearing in turns]
    waiting = [(hearing, hearing.speech) for hearing in hearings if hearing.speech]
    if recogniser and waiting and len(requests) > 1:
        _transcribe(recogniser, waiting)
    elif recogniser:
        for each in waiting:
            if not any(hearing.error for hearing in hearings):
                _transcribe(recogniser, [each])
    for hearing in hearings:
        if hearing.given.audio and hearing.transcript and not hearing.is_reused:
            shared = Shared(hearing.transcript, hearing.timing_ms)
            share(system, hearing.given, hearing.tools, shared)
    return by_request


def _transcribe(recogniser: Recogniser, batch: Sequence[tuple[Hearing, Speech]]) -> None:
    """They share its time equally."""
    stopwatch = Stopwatch()
    with stopwatch.stage("recognise"):
        heard = recogniser.transcribe_batch([(speech, hearing.tools) for hearing, speech in batch])
    for (hearing, _), outcome in zip(batch, heard, strict=True):
        hearing.timing_ms["recognise"] = stopwatch.stages_ms["recognise"] / len(batch)
        if isinstance(outcome, Exception):
            hearing.error = outcome
        else:
            hearing.transcript = outcome


def _begun(system: SystemSpec, front_end: FrontEnd | None, turn: Turn, tools: Registry) -> Hearing:
    try:
        if front_end is None or turn.audio is None:
            return _gated(system, turn, tools)
        if around := turn.surroundings:
            # It would run while the audio streams, on the noise too, so nobody waits for it.
            whole = Clip(np.concatenate([around.before, turn.audio.samples, around.after]))
            cuts = [len(around.before), -len(around.after)]
            before, said, after = np.split(front_end.process(whole)[0].samples, cuts)
            around = replace(around, before=before, after=after)
            changed = replace(turn, audio=Clip(said), surroundings=around)
            return Hearing(changed, tools, front_end_ms=0)
        audio, spent_ms = front_end.process(turn.audio)
        return replace(_gated(system, replace(turn, audio=audio), tools), front_end_ms=spent_ms)
    except Exception as error:
        return Hearing(turn, tools, error=error)


def _gated(system: SystemSpec, turn: Turn, tools: Registry) -> Hearing:
    if turn.audio is None or turn.surroundings:  # A streaming agent finds the speech itself.
        return Hearing(turn, tools)
    if shared := find_shared(system, turn, tools):
        return Hearing(turn, tools, None, shared.transcript, dict(shared.timing_ms), is_reused=True)
    language = system.language_of(turn.language)
    if not system.aids.speech_gate:
        return Hearing(turn, tools, Speech(turn.audio, is_certain=True, language=language))
    stopwatch = Stopwatch()
    with stopwatch.stage("gate"):
        found = gate(turn.audio)
        speech = replace(made_audible(found), language=language) if found else None
    return Hearing(turn, tools, speech, None if speech else Transcript(""), stopwatch.stages_ms)
