"""Whisper's weights in CTranslate2 format: a published copy, or our own conversion."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from voiceprobe.probes.runtime.downloads import (
    DownloadError,
    fetch_checkpoint,
    find_checkpoint,
    refuse_if_shared,
    way_out_if_damaged,
)
from voiceprobe.probes.runtime.extras import require
from voiceprobe.probes.runtime.files import unfinished_in, write_atomically
from voiceprobe.probes.runtime.folders import cache_folder, hosts_path
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr import whisper_conversion
from voiceprobe.probes.systems.revisions import revision_of
from voiceprobe.tools_registry.errors import VoiceprobeError

_SIZES = (
    *(
        f"{size}{english}"
        for size in ("tiny", "base", "small", "medium")
        for english in ("", ".en")
    ),
    *("large-v1", "large-v2", "large-v3", "large-v3-turbo"),
)
_ALIASES = {"large": "large-v3", "turbo": "large-v3-turbo"}
_PUBLISHED_ELSEWHERE = {"large-v3-turbo": "mobiuslabsgmbh/faster-whisper-large-v3-turbo"}
_SOURCE_FILE = "source_revision.txt"


def whisper_name(model: str) -> str:
    return f"whisper-{model}" if _ALIASES.get(model, model) in _SIZES else model


def find_whisper(model: str) -> Path | None:
    """The folder of a size, a Hub id or a folder, if it is ready on this machine."""
    converted = _conversion_folder(model)
    found = converted if converted.is_dir() else find_checkpoint(_sources(model)[0])
    return found if found and _is_converted(found) else None


def fetch_whisper(
    model: str, progress: Progress = no_progress, download_gb: float | None = None
) -> Path:
    """The model's folder, downloading it, and converting it if need be, the first time."""
    if folder := find_whisper(model):
        return folder
    refuse_if_shared(whisper_name(model))
    first, *others = _sources(model)
    # A conversion that was begun needs no network to be finished.
    if others and Path(f"{_conversion_folder(model)}.lock").exists() and find_checkpoint(others[0]):
        first, others = others[0], []
    try:
        folder = fetch_checkpoint(first, progress, download_gb=download_gb)
    except DownloadError:
        if not others:
            raise
        folder = fetch_checkpoint(others[0], progress, download_gb=download_gb)
    if _is_converted(folder):
        return folder
    if not whisper_conversion.weight_files(folder):
        require(f"Converting {whisper_name(model)}", "torch", "transformers", progress=progress)
    progress(f"Converting {whisper_name(model)} to int8 (only this once)")
    return _convert(folder, _conversion_folder(model))


def whisper_revision(folder: Path) -> str:
    """For a conversion of ours, that of the weights which it was made from."""
    record = folder / _SOURCE_FILE
    return record.read_text().strip() if record.is_file() else revision_of(folder)


def original_of(model: str) -> str:
    """Where the weights are in the format of transformers."""
    return _sources(model)[-1]


def _sources(model: str) -> list[str]:
    size = _ALIASES.get(model, model)
    if size in _SIZES:
        published = _PUBLISHED_ELSEWHERE.get(size, f"Systran/faster-whisper-{size}")
        return [published, f"openai/whisper-{size}"]
    if "/" not in model and not Path(model).is_dir():
        raise VoiceprobeError(
            f"Whisper has no size {model!r}. Use {', '.join([*_SIZES, 'turbo'])}, a Hub id or a "
            "folder."
        )
    return [model]


def _is_converted(folder: Path) -> bool:
    return (folder / "model.bin").is_file()


def _conversion_folder(model: str) -> Path:
    name = _ALIASES.get(model, model)
    if name not in _SIZES:
        # A folder's weights can be trained further and saved under the same name.
        weights = sorted(hosts_path(model).resolve().glob("*.safetensors"))
        identity = repr([model, [(str(path), path.stat().st_mtime_ns) for path in weights]])
        name = hashlib.sha256(identity.encode()).hexdigest()[:16]
    return cache_folder() / "models" / f"whisper-{name}-int8"


def _convert(original: Path, target: Path) -> Path:
    """Convert in a process of its own, so that the memory which it takes is handed back."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if target.is_dir():
            return target
        # A name of its own, as the converter of a process that was killed may still be writing.
        unfinished = unfinished_in(target.parent)
        try:
            _run_converter(original, unfinished)
            write_atomically(unfinished / _SOURCE_FILE, revision_of(original).encode())
            for path in unfinished.iterdir():
                with path.open("ab") as file:
                    os.fsync(file.fileno())
            unfinished.rename(target)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
    return target


def _run_converter(original: Path, folder: Path) -> None:
    program = [whisper_conversion.__file__]
    if not whisper_conversion.weight_files(original):  # Only torch reads pytorch_model.bin.
        program = ["-m", "ctranslate2.converters.transformers", "--quantization", "int8"]
        program += ["--copy_files", *whisper_conversion.COPIED_FILES]
    converter = subprocess.run(
        [sys.executable, "-P", *program, "--model", original, "--output_dir", folder],
        capture_output=True,
        text=True,
        errors="replace",
    )
    if converter.returncode != 0:
        cause = converter.stderr.strip().rpartition("\n")[2] or "the converter was killed"
        way_out = way_out_if_damaged(original) or "Check the free disk space and memory."
        raise VoiceprobeError(f"Could not convert Whisper ({cause}). {way_out}")
