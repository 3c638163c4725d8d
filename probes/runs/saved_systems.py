"""A saved run's system, to be run again.

The run may be anyone's. So each server, key, model and plug-in in it must be one that the user has
named: in a preset, in their own systems, or for a run that they started.
"""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.extras import missing
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.masking import MASK, without
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.catalogue import catalogue, named_with_secrets, presets, user_file
from voiceprobe.probes.systems.definitions import read_definitions
from voiceprobe.probes.systems.readiness import packages_of
from voiceprobe.probes.systems.spec import (
    CallerSpec,
    RecogniserSpec,
    SystemSpec,
)
from voiceprobe.probes.systems.spec.parts import SECRET_FIELDS
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_text

_Part = RecogniserSpec | CallerSpec
_STARTING = "start llama.cpp with"


def runnable_spec(run: SavedRun, system: str) -> SystemSpec | None:
    """As `SavedRun.spec`, but with its secrets, and it raises as `check_named` does."""
    spec = run.spec(system)
    return spec and runnable(spec, [run])


def runnable(spec: SystemSpec, runs: Sequence[SavedRun]) -> SystemSpec:
    """For a system of one of these runs."""
    parts = {role: getattr(spec, role) for role in ("recogniser", "caller")}
    whole = {role: _unmasked(part, runs) for role, part in parts.items() if _has_masks(part)}
    spec = spec.model_copy(update=whole)
    check_named(spec)
    return spec


def _has_masks(part: _Part | None) -> bool:
    return part is not None and bool(MASK.search(_reach_of(part)))


def _reach_of(part: _Part) -> str:
    """Its secrets with the address or plug-in that they are for, so that they go to no other."""
    reach = part.masked().model_dump(mode="json", include={*SECRET_FIELDS, "entry_point"})
    return json.dumps(reach, sort_keys=True)


def _unmasked(part: _Part, runs: Sequence[SavedRun]) -> _Part:
    reach = _reach_of(part)
    for known in _parts_of(_holding_secrets(reach, runs)):
        if known.secrets and _reach_of(known) == reach:
            return part.model_copy(update=known.model_dump(include=set(SECRET_FIELDS)))
    return part


def _holding_secrets(reach: str, runs: Sequence[SavedRun]) -> Iterator[SystemSpec]:
    yield from [spec for spec, _ in named_with_secrets.values()]
    yield from catalogue().values()
    with suppress(OSError, VoiceprobeError):
        file = Path(os.fsdecode(_record_of(reach).read_bytes()))
        yield from read_definitions(read_text(file), str(file), catalogue(), file.parent).values()
    for run in runs:
        for stored in RunFolder(run.path).unmasked_manifest().systems.values():
            with suppress(ValidationError):
                yield SystemSpec.model_validate(stored)


def _parts_of(specs: Iterable[SystemSpec]) -> Iterator[_Part]:
    return (part for spec in specs for part in (spec.recogniser, spec.caller) if part)


def check_named(spec: SystemSpec) -> None:
    """Raise if the system would reach for something that the user has never named."""
    if any(_has_masks(part) and not part.secrets for part in _parts_of([spec])):
        raise VoiceprobeError(
            f"{spec.name} has a secret in its address or settings, and runs do not store secrets. "
            f"To run it again from the run, define that system in {user_file()}."
        )
    for act in _acts_to_name([spec]):
        if not _record_of(act).exists() and act not in _acts_of(_users_own()):
            raise VoiceprobeError(
                f"Running {spec.name} again would {without(spec.secrets, act, True)}, which none "
                f"of your systems does. If you trust the run, define that system in {user_file()}, "
                "or use it once with --system."
            )
    if absent := missing(*packages_of(spec.parts)):
        raise VoiceprobeError(
            f"Running {spec.name} again needs {', '.join(absent)}, and a run cannot start an "
            "install. Try that system once yourself, on the Live page or with --system."
        )


def remember_named(specs: Iterable[SystemSpec]) -> None:
    """For the systems of a run that the user starts, so that it can be resumed and diagnosed."""
    # A run can be written elsewhere while the data folder cannot.
    with suppress(OSError):
        for act in _acts_to_name(specs):
            _record_of(act).parent.mkdir(parents=True, exist_ok=True)
            _record_of(act).touch()
        for spec, file in list(named_with_secrets.values()):
            for part in _parts_of([spec]):
                if file and part.secrets and not is_shared():
                    write_atomically(_record_of(_reach_of(part)), os.fsencode(file))


def _users_own() -> list[SystemSpec]:
    return [spec for name, spec in catalogue().items() if spec != presets().get(name)]


def _record_of(act: str) -> Path:
    """It holds no secret: it is empty, or has the path of the user's file that holds one."""
    digest = hashlib.sha256(act.encode(errors="backslashreplace")).hexdigest()
    return data_folder() / "named" / digest[:32]


def _acts_to_name(specs: Iterable[SystemSpec]) -> list[str]:
    """A preset names its models and addresses. Only the user can ask for a program to start."""
    allowed = {act for act in _acts_of(presets().values()) if not act.startswith(_STARTING)}
    return [act for act in _acts_of(specs) if act not in allowed]


def _acts_of(specs: Iterable[SystemSpec]) -> Iterator[str]:
    """What each part reaches for, in words. A front end is checked when it is loaded."""
    for part in _parts_of(specs):
        yield from part.actions
        if tools := getattr(part, "tools", None):
            yield f"read tools from {tools}"
