"""What works on this machine."""

import os
import platform
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Literal

from probes.audio.condition import Condition
from probes.audio.microphone import list_microphones
from probes.datasets.opening import bundled_samples
from probes.runtime.devices import cpu_threads
from probes.runtime.downloads import find_local
from probes.runtime.folders import cache_folder, data_folder
from probes.runtime.progress import Progress
from probes.systems.asr.whisper_files import find_whisper
from probes.systems.callers.matcher.embedding import EMBEDDING_FILES
from probes.systems.catalogue import find_system
from probes.trial import prepare, run_prepared
from tools_registry.errors import VoiceprobeError

_PACKAGES = ("voiceprobe", "streamlit", "faster-whisper", "transformers", "torch")


@dataclass(frozen=True)
class Finding:
    subject: str
    state: Literal["ok", "missing", "broken"]
    """The main job can be done without what is `missing`, but not with what is `broken`."""
    detail: str


def check_machine() -> list[Finding]:
    """Looks only: nothing is downloaded or loaded."""
    spec = find_system().spec
    return [
        _packages(),
        _device(),
        _microphones(),
        _model(
            "Recogniser", f"whisper-{spec.recogniser.model}", find_whisper(spec.recogniser.model)
        ),
        _model("Embeddings", spec.caller.model, find_local(spec.caller.model, EMBEDDING_FILES)),
        _folder("Model cache", cache_folder()),
        _folder("Runs", data_folder()),
    ]


def try_default_system(progress: Progress) -> Finding:
    """Fetch the default system and send a bundled sample through it."""
    trial = prepare(bundled_samples()[0], Condition())
    result = run_prepared(trial, find_system(), progress=progress)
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


def _device() -> Finding:
    import ctranslate2

    if count := ctranslate2.get_cuda_device_count():
        return Finding("Device", "ok", f"{count} CUDA device(s)")
    return Finding("Device", "ok", f"CPU, {cpu_threads()} threads (no CUDA device was found)")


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


def _model(subject: str, name: str, folder: Path | None) -> Finding:
    if folder is None:
        return Finding(
            subject,
            "missing",
            f"{name} downloads at first use, or with `voiceprobe doctor --fetch`.",
        )
    return Finding(subject, "ok", name)


def _folder(subject: str, path: Path) -> Finding:
    nearest = next(folder for folder in (path, *path.parents) if folder.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Finding(subject, "ok", str(path))
    return Finding(subject, "broken", f"{path} cannot be written. Check the rights on {nearest}.")
