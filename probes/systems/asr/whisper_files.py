"""Whisper's weights in CTranslate2 format: a published copy, or our own conversion."""

import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from probes.runtime.downloads import DownloadError, fetch, find_local
from probes.runtime.folders import cache_folder
from probes.runtime.progress import Progress, no_progress
from tools_registry.errors import VoiceprobeError

_CONVERTED_FILES = ("config.json", "model.bin", "tokenizer.json", "vocabulary.txt")
_COPIED_FILES = ("tokenizer.json", "preprocessor_config.json")
_ORIGINAL_FILES = (
    "config.json",
    "generation_config.json",
    "tokenizer_config.json",
    "model.safetensors",
    *_COPIED_FILES,
)


def find_whisper(size: str) -> Path | None:
    """The model's folder, if it is on this machine already."""
    converted = _conversion_folder(size)
    return converted if converted.is_dir() else find_local(_published(size), _CONVERTED_FILES)


def fetch_whisper(size: str, progress: Progress = no_progress) -> Path:
    """The model's folder, downloading and converting it the first time."""
    if folder := find_whisper(size):
        return folder
    try:
        return fetch(_published(size), _CONVERTED_FILES, progress)
    except DownloadError:
        original = fetch(f"openai/whisper-{size}", _ORIGINAL_FILES, progress)
    progress(f"Converting whisper-{size} to int8 (only this once)")
    return _convert(original, _conversion_folder(size))


def _published(size: str) -> str:
    return f"Systran/faster-whisper-{size}"


def _conversion_folder(size: str) -> Path:
    return cache_folder() / "models" / f"whisper-{size}-int8"


def _convert(original: Path, target: Path) -> Path:
    """Convert in a process of its own, so that torch and its memory never enter this one."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if target.is_dir():
            return target
        unfinished = Path(f"{target}.unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        converter = subprocess.run(
            [
                *(sys.executable, "-P", "-m", "ctranslate2.converters.transformers"),
                *("--model", original, "--output_dir", unfinished, "--quantization", "int8"),
                *("--copy_files", *_COPIED_FILES),
            ],
            capture_output=True,
            text=True,
            errors="replace",
        )
        if converter.returncode != 0:
            cause = converter.stderr.strip().rpartition("\n")[2] or "the converter was killed"
            raise VoiceprobeError(
                f"Could not convert Whisper ({cause}). Check the free disk space and memory; if "
                f"the download is damaged, delete {original.parents[1]} and try again."
            )
        unfinished.rename(target)
    return target
