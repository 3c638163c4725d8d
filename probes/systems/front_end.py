"""A function of the user's that changes the audio before a system hears it."""

import importlib
import threading
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.runtime.progress import Stopwatch
from voiceprobe.probes.systems.revisions import (
    fingerprint,
    imports_in,
    innermost,
    modules_fingerprint,
    reach_of,
    source_of,
    users_modules,
)
from voiceprobe.probes.systems.users_code import HANDED_OVER, anchored_name, run_file
from voiceprobe.tools_registry.errors import VoiceprobeError

Function = Callable[..., Any]
"""`function(samples, sample_rate_hz)` gives the new samples, or those and their rate."""

STAGE = "front_end"
# Filters overshoot a little. Samples on a 16-bit scale overshoot by far more.
_MAX_PEAK = 8.0

_given: dict[str, Function | None] = {}
"""Those that the user named or handed over in this process."""
_imported: dict[str, tuple[Function, str]] = {}
"""By name, each as first loaded. A module's code outlives an edit of its file."""
# A suppressor often keeps state, and requests may be in flight together.
_one_at_a_time = threading.Lock()


def short_name(name: str) -> str:
    return Path(name).name


def give(front_end: str | Function) -> str:
    """Take the user's word for a front end, and give the name that a system stores."""
    if isinstance(front_end, str):
        name = anchored_name(front_end, Path.cwd())
        _given[name] = None
        return name
    if not callable(front_end):
        raise VoiceprobeError(f"A front end is a function or its name, not {front_end!r}.")
    named = innermost(front_end)
    name = f"{named.__name__}{HANDED_OVER}"
    _given[name] = front_end
    return name


def was_given(name: str) -> bool:
    return name in _given


class FrontEnd:
    def __init__(self, name: str, is_users: bool) -> None:
        """Without `is_users` the name came from a file that may be anyone's, and is never run."""
        self._name, self._is_users, self._handed = name, is_users, _given.get(name)
        self._about = f"The front end {short_name(name)}"

    def load(self) -> str:
        """Import it, and give a fingerprint of its source."""
        return self._loaded[1]

    @cached_property
    def revisions(self) -> dict[str, str]:
        """Of its source, and of the user's other code that it uses."""
        own, place = self.load(), self._name.rpartition(":")[0]
        sources: list[str] = []
        if self._handed is not None:
            sources, names = reach_of(self._handed)
            modules = users_modules(names)
        elif place.endswith(".py"):
            modules = _imported_by(Path(place))
        else:
            modules = users_modules([place], packages=place.split(".")[:1])
        used = fingerprint(repr([sources, modules_fingerprint(modules)]).encode())
        return {STAGE: own} | ({f"{STAGE}_imports": used} if sources or modules else {})

    def process(self, clip: Clip) -> tuple[Clip, float]:
        """Its output, and the milliseconds that it took."""
        function, stopwatch = self._loaded[0], Stopwatch()
        try:
            with _one_at_a_time, stopwatch.stage(STAGE):
                output = function(clip.samples.copy(), SAMPLE_RATE_HZ)
        except (Exception, SystemExit) as error:  # whatever the user's code does
            raise VoiceprobeError(
                f"{self._about} raised {type(error).__name__}: {error}. It is called as "
                "function(samples, sample_rate_hz)."
            ) from error
        return self._checked(output, len(clip.samples)), stopwatch.stages_ms[STAGE]

    @cached_property
    def _loaded(self) -> tuple[Function, str]:
        if self._handed is not None:
            return self._handed, fingerprint(source_of(self._handed).encode())
        if not self._is_users:
            raise VoiceprobeError(
                f"{self._about} is named only by a saved file, which may not run code. If you "
                "trust it, set it as a system's front_end in your systems.toml, or name it "
                "yourself as the front end of a new run."
            )
        place, _, attribute = self._name.rpartition(":")
        try:
            if place.endswith(".py"):
                source = Path(place).read_bytes()
                module = run_file(place, source, modules_fingerprint(_imported_by(Path(place))))
            else:
                module = importlib.import_module(place)
                source = source_of(module).encode()
        except VoiceprobeError:
            raise
        except (Exception, SystemExit) as error:  # whatever the user's code does
            raise VoiceprobeError(
                f"{self._about} cannot be loaded ({type(error).__name__}: {error}). Name an "
                "installed module, or a file as file.py:function."
            ) from error
        if not callable(function := getattr(module, attribute, None)):
            raise VoiceprobeError(f"{self._about} is not there: {place} has no such function.")
        if self._name not in _imported or _imported[self._name][0] is not function:
            _imported[self._name] = function, fingerprint(source)
        return function, fingerprint(source) if place.endswith(".py") else _imported[self._name][1]

    def _checked(self, output: Any, length: int) -> Clip:
        if isinstance(output, tuple) and len(output) == 2:
            output, rate_hz = output
            if not np.array_equal(rate_hz, SAMPLE_RATE_HZ):
                raise VoiceprobeError(
                    f"{self._about} returned audio at {rate_hz} Hz. Resample it to "
                    f"{SAMPLE_RATE_HZ} Hz, and return the samples first."
                )
        if fault := _fault_in(output, length):
            raise VoiceprobeError(f"{self._about} returned {fault}")
        return Clip(output)


def _fault_in(output: Any, length: int) -> str | None:
    if not isinstance(output, np.ndarray):
        return f"a {type(output).__name__}. Return the samples as a NumPy array."
    if output.ndim != 1:
        return f"an array of shape {output.shape}. Return one channel, of shape ({length},)."
    if len(output) != length:
        return (
            f"{len(output)} samples for {length}. Keep the rate at {SAMPLE_RATE_HZ} Hz, and pad "
            "or trim the output to the input's length."
        )
    if output.dtype.kind != "f":
        return f"an array of {output.dtype}. Return floats, with full scale at 1."
    if not np.isfinite(output).all():
        return "NaN or infinity. Look for a division by zero on silence."
    if (peak := float(np.abs(output).max())) > _MAX_PEAK:
        return f"samples as large as {peak:.3g}. Scale them, so that full scale is 1."
    return None


def _imported_by(file: Path) -> dict[str, Path]:
    return users_modules(imports_in(file.read_bytes()), beside=file.parent)
