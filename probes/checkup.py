"""What works on this machine."""

import os
import platform
from ctypes.util import find_library
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Literal

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.microphone import list_microphones
from voiceprobe.probes.audio.tts import installed_piper
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.runtime import builds
from voiceprobe.probes.runtime.builds import CUBLAS
from voiceprobe.probes.runtime.devices import cpu_threads, gpus, in_words
from voiceprobe.probes.runtime.extras import EXTRAS, can_install, how_to_add, missing
from voiceprobe.probes.runtime.folders import cache_folder, data_folder
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM, presets
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import readiness
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError

_PACKAGES = ("voiceprobe", "streamlit", "faster-whisper")
_CUBLAS_12 = "libcublas.so.12"


@dataclass(frozen=True)
class Finding:
    subject: str
    state: Literal["ok", "missing", "broken"]
    """The main job can be done without what is `missing`, but not with what is `broken`."""
    detail: str


def check_machine() -> list[Finding]:
    """Looks only: nothing is downloaded or loaded."""
    default = presets()[DEFAULT_SYSTEM]
    needs = readiness(default).needs
    models = f"needs {' and '.join(needs)}: at first use, or with --fetch" if needs else "is ready"
    return [
        _packages(),
        *_extras(),
        _device(),
        _torch(),
        *_cublas(),
        _microphones(),
        Finding("Models", "missing" if needs else "ok", f"{default.label} {models}"),
        _folder("Model cache", cache_folder()),
        _folder("Runs", data_folder()),
    ]


def try_default_system(progress: Progress) -> Finding:
    """Fetch the default system and send a bundled sample through it."""
    trial = prepare(bundled_samples()[0], Condition())
    result = run_prepared(trial, build_system(presets()[DEFAULT_SYSTEM]), progress=progress)
    if result.error or not result.prediction.transcript:
        return Finding("Trial", "broken", result.error or "It heard nothing in a spoken sample.")
    heard = f'{result.system.label} heard "{result.prediction.transcript}"'
    return Finding("Trial", "ok", " ".join([heard, *result.prediction.notes]))


def _packages() -> Finding:
    try:
        versions = ", ".join(f"{package} {version(package)}" for package in _PACKAGES)
    except PackageNotFoundError as error:
        return Finding("Packages", "broken", f"{error.name} is missing. Install voiceprobe again.")
    return Finding("Packages", "ok", f"Python {platform.python_version()}, {versions}")


def _extras() -> list[Finding]:
    """One for those that are here or come by themselves, and one for each of the others."""
    # Piper is a program, which another environment may hold.
    absent = [n for n in EXTRAS if (not installed_piper() if n == "piper" else missing(n))]
    later = [name for name in absent if can_install(name)]
    present = ", ".join(name for name in EXTRAS if name not in absent) or "None"
    if later:
        present += f". Installed when first needed: {', '.join(later)}"
    by_hand = [
        Finding(f"[{name}]", "missing", f"For {EXTRAS[name].enables}, add {how_to_add(name)}.")
        for name in absent
        if name not in later
    ]
    return [Finding("Extras", "ok", present), *by_hand]


def _device() -> Finding:
    if cards := gpus():
        named = (f"{card.name}, {in_words(card.total_bytes)}" for card in cards)
        return Finding("Device", "ok", "; ".join(named))
    cpu = f"CPU, {cpu_threads()} threads"
    if builds.nvidia_cards():
        return Finding("Device", "missing", f"{cpu}. There is a card, but torch cannot use it.")
    return Finding("Device", "ok", cpu)


def _torch() -> Finding:
    try:
        builds.check_build_setting()
    except VoiceprobeError as error:
        return Finding("Build", "broken", str(error))
    taken = str(builds.current_build())
    if missing("torch"):
        taken += ", when a model first needs it" if can_install("local") else " would suit"
    return Finding("Build", "ok", f"{taken}. {builds.why_this_build()}".strip())


def _cublas() -> list[Finding]:
    if not builds.wants_cublas() or builds.find_cublas() or find_library("cublas") == _CUBLAS_12:
        return []
    way = "installed when first needed" if can_install(CUBLAS) else how_to_add(CUBLAS)
    return [Finding("cuBLAS 12", "missing", f"Whisper needs it on the GPU: {way}.")]


def _microphones() -> Finding:
    try:
        microphones = list_microphones()
    except VoiceprobeError as error:
        return Finding("Microphone", "missing", str(error))
    if not microphones:
        return Finding(
            "Microphone", "missing", "None here. The browser's microphone, samples and files work."
        )
    return Finding("Microphone", "ok", "; ".join(map(str, microphones)))


def _folder(subject: str, path: Path) -> Finding:
    nearest = next(folder for folder in (path, *path.parents) if folder.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Finding(subject, "ok", str(path))
    return Finding(subject, "broken", f"{path} cannot be written. Check the rights on {nearest}.")
