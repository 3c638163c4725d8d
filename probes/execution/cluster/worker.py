"""What runs on a worker. It gets requests, and never a sample or its ground truth."""

import pickle
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib.metadata import PackageNotFoundError, version
from typing import Literal

from voiceprobe.probes.exchange import Context, Prediction, Request, Turn
from voiceprobe.probes.result import Pace
from voiceprobe.probes.runtime.downloads import LargeDownloadError, asking_with
from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.systems.asr_stage import Shared, find_shared, share, sharing_transcripts
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.front_end import give
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.revisions import revision_of
from voiceprobe.probes.systems.servers.api import unnamed_models
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import ask, ask_together, cause_of
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

REGISTRIES_KEPT = 64
_SYSTEMS_KEPT = 256
_LIBRARIES = ("faster-whisper", "ctranslate2", "onnxruntime", "transformers", "torch")

_systems: Recent[System] = Recent(_SYSTEMS_KEPT)
"""By ticket. Their models are the pool's, which drops one that is in another's way."""
_registries: Recent[Registry] = Recent(REGISTRIES_KEPT)
_folders_loaded: dict[str, str] = {}
"""The revision that each had then."""
# A worker may have several threads and several clients, but has one device.
_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Loaded:
    revisions: dict[str, str]
    served: list[str]
    batch_size: int
    rules_version: int | None
    libraries: dict[str, str]


@dataclass(frozen=True)
class Refusal:
    cause: str
    download: tuple[str, str] | None = None
    """The model that the user would have to agree to, and the question to put."""


@dataclass(frozen=True)
class Asked:
    """A request whose registry goes by its key."""

    turns: tuple[Turn, ...]
    tools_key: str
    context: Context
    heard: tuple[Shared | None, ...]
    """For each turn, what another cascade made of it."""


@dataclass(frozen=True)
class Answered:
    outcome: Prediction | VoiceprobeError
    heard: tuple[Shared | None, ...]


def load(
    ticket: str, spec: SystemSpec, tools: Registry, hears: bool, agreed: frozenset[str]
) -> Loaded | Refusal:
    """Build the system and hold it. `agreed` are the questions that the user said yes to."""
    try:
        with _one_at_a_time, asking_with(agreed.__contains__):
            if spec.front_end:
                give(spec.front_end)  # The client has checked that it is the user's own.
            system, on_disk = build_system(spec), _unchanged_folders(spec)
            system.load(tools, hears=hears)
            _folders_loaded.update(on_disk)
            served = unnamed_models(spec)
    except LargeDownloadError as error:
        return Refusal(str(error), (error.model, error.question))
    except Exception as error:  # a broken installation may raise anything
        return Refusal(cause_of(error))
    _systems.keep(ticket, system)
    return Loaded(
        system.revisions(), served, system.batch_size, spec.caller.rules_version, libraries()
    )


def _unchanged_folders(spec: SystemSpec) -> dict[str, str]:
    """Its models' folders, with their revisions. The pool would go on serving earlier weights."""
    names = [part.model for part in spec.parts if part.model and not part.is_remote]
    found = {name: revision_of(hosts_path(name)) for name in names if hosts_path(name).is_dir()}
    for name, revision in found.items():
        if _folders_loaded.get(name, revision) != revision:
            raise VoiceprobeError(f"{name} has changed since the worker loaded it. Start it again.")
    return found


def libraries() -> dict[str, str]:
    """The versions of those that can change an answer, whatever device each was built for."""
    found = {}
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            found[name] = version(name).partition("+")[0]
    return found


def holds(ticket: str) -> bool:
    return _systems.get(ticket) is not None


def answer(
    ticket: str, batch: Sequence[Asked], sent: Mapping[str, bytes], pace: Pace
) -> list[Answered] | Literal["restarted", "lacks tools"]:
    # Dask gives a dead worker's task to the next one at its address, which must not die of it.
    if (system := _systems.get(ticket)) is None:
        return "restarted"
    tools = {key: _registries.keep(key, pickle.loads(packed)) for key, packed in sent.items()}
    requests = []
    for asked in batch:
        if (registry := tools.get(asked.tools_key, _registries.get(asked.tools_key))) is None:
            return "lacks tools"
        requests.append((Request(asked.turns, registry, asked.context), asked.heard))
    with _one_at_a_time:
        if pace == "batched":
            return _answer(system, True, *requests)
        if len(requests) == 1:
            return _answer(system, False, *requests)
        with ThreadPoolExecutor(len(requests)) as threads:
            return [one for (one,) in threads.map(partial(_answer, system, False), requests)]


def shared_for(spec: SystemSpec, request: Request) -> tuple[Shared | None, ...]:
    return tuple(find_shared(spec, turn, request.tools) for turn in request.turns)


def share_for(spec: SystemSpec, request: Request, heard: Sequence[Shared | None]) -> None:
    for turn, shared in zip(request.turns, heard, strict=True):
        if turn.audio and shared:
            share(spec, turn, request.tools, shared)


def _answer(
    system: System, is_batch: bool, *given: tuple[Request, Sequence[Shared | None]]
) -> list[Answered]:
    outcomes: dict[int, Prediction | Exception] = {}
    ready: dict[int, Request] = {}
    # The client remembers the transcripts, so that it does not matter which worker made one.
    with sharing_transcripts():
        for index, (request, heard) in enumerate(given):
            share_for(system.spec, request, heard)
            try:
                system.load(request.tools, hears=any(turn.audio for turn in request.turns))
                ready[index] = request
            except VoiceprobeError as error:
                outcomes[index] = error
        if is_batch and ready:
            outcomes.update(zip(ready, ask_together(system, list(ready.values())), strict=True))
        else:
            outcomes.update((index, ask(system, request)[0]) for index, request in ready.items())
        return [
            Answered(_portable(outcomes[index]), shared_for(system.spec, request))
            for index, (request, _) in enumerate(given)
        ]


def _portable(outcome: Prediction | Exception) -> Prediction | VoiceprobeError:
    """The client may lack an error's class. A prompt holds the registry, and no run stores it."""
    if isinstance(outcome, Exception):
        return VoiceprobeError(cause_of(outcome))
    return replace(outcome, prompt="")
