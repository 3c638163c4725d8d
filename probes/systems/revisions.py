"""Which weights a folder holds, told without the network and without reading them all."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.tools_registry.errors import VoiceprobeError

_COMMIT = re.compile(r"[0-9a-f]{40}")
_MODEL_FILES = (
    *("*.safetensors", "*model*.bin", "*.json", "*.jinja", "*.model"),
    *("onnx/model.onnx", "*-lora/adapter_*"),
)
_PIECES = 256
_PIECE_BYTES = 4096
OF_FILES = "files:"

_on_disk: dict[tuple[Path, str], str] = {}
"""What a path held when a revision was first loaded from it."""


def revision_of(folder: Path) -> str:
    """The commit of a snapshot in the Hub's cache, or else a fingerprint of the model's files."""
    if folder.parent.name == "snapshots" and _COMMIT.fullmatch(folder.name):
        return folder.name
    paths = {path for pattern in _MODEL_FILES for path in folder.glob(pattern) if path.is_file()}
    return fingerprint_of(folder, paths)


def refuse_replaced(model: str, loaded: str) -> None:
    """A model stays in memory, though its files are trained further and saved again."""
    if not (loaded.startswith(OF_FILES) and (path := hosts_path(model).absolute()).exists()):
        return
    if path.is_dir():
        now = revision_of(path) + fingerprint_of(path, path.glob("*.gguf"))
    else:
        now = fingerprint_of(path.parent, [path])
    if _on_disk.setdefault((path, loaded), now) != now:
        raise VoiceprobeError(
            f"{model} has changed since this process loaded it, and the old weights would answer. "
            "Start the app, the worker or Python again."
        )


def fingerprint_of(folder: Path, paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(paths):
        size_bytes = path.stat().st_size
        digest.update(f"{path.relative_to(folder).as_posix()} {size_bytes}\n".encode())
        # Pieces of the content and not the file's time, so that a copy has the same fingerprint.
        with path.open("rb") as file:
            for start in range(0, size_bytes, max(_PIECE_BYTES, size_bytes // _PIECES)):
                file.seek(start)
                digest.update(file.read(_PIECE_BYTES))
    return f"{OF_FILES}{digest.hexdigest()[:16]}"
