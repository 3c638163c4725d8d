"""Hearing a clip once for all the systems that would hear it alike."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.systems.asr.recogniser import Transcript
from voiceprobe.probes.systems.recent import Recent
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


def find_shared(system: SystemSpec, clip: Clip, tools: Registry) -> Shared | None:
    transcripts = _transcripts.get()
    if transcripts is None or system.recogniser is None:
        return None
    return transcripts.get(_key(system, clip, tools))


def share(system: SystemSpec, clip: Clip, tools: Registry, shared: Shared) -> None:
    if (transcripts := _transcripts.get()) is not None and system.recogniser is not None:
        transcripts.keep(_key(system, clip, tools), shared)


def _key(system: SystemSpec, clip: Clip, tools: Registry) -> bytes:
    """All that can change a transcript."""
    aids = system.aids
    hearing = (system.settings()["recogniser"], system.language, system.device)
    switches = (aids.speech_gate, aids.short_window, aids.vocabulary_hints, aids.second_pass)
    aided = (switches, aids.use_the_registry and tools.fingerprint)
    return hashlib.sha256(repr((clip.digest, hearing, aided)).encode()).digest()
