"""The one estimate of the memory that a system takes, and of what a machine has for it.

It imports no torch, which may not be installed yet.
"""

import json
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from voiceprobe.probes.runtime import memory
from voiceprobe.probes.runtime.devices import gpus
from voiceprobe.probes.runtime.downloads import find_checkpoint
from voiceprobe.probes.systems.spec import Device, TorchSpec
from voiceprobe.probes.systems.spec.parts import PartSpec

# NF4 keeps a float32 scale for every 64 weights.
_SHARE_OF_HALF_PRECISION = {"8bit": 0.51, "4bit": 0.29}
# bitsandbytes replaces linear layers alone, and not the head. transformers fuses the experts of
# a mixture into tensors that are no such layers.
_NEVER_QUANTISED = ("embed", "wte.", "wpe.", "shared.", "lm_head.", "proj_out.", ".experts.")
_FLOATS = ("F64", "F32", "F16", "BF16")
_MAX_HEADER_BYTES = 100_000_000
# What the driver and a process's CUDA context take of each card.
_CUDA_RESERVE_BYTES = 0.7e9
# For the operating system, a browser and the app itself.
_HOST_RESERVE_BYTES = 3e9
_LARGE_MAC_BYTES = 36 * 2**30
_CONTAINER_LIMITS = (
    Path("/sys/fs/cgroup/memory.max"),
    Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"),
)

Tensors = Mapping[str, Mapping[str, Any]]
"""By name, each with the `dtype`, `shape` and `data_offsets` of a safetensors header."""


@dataclass(frozen=True)
class Size:
    """Of the weights that a model's class loads."""

    half_precision_bytes: float
    unquantised_bytes: float = 0
    """The part of those that quantization leaves as it is."""
    packed_bytes: float = 0
    """Beside those: weights that were saved quantised, and load as they are."""


@dataclass(frozen=True)
class Room:
    kind: str
    """`cuda`, `mps` or `cpu`."""
    size_bytes: float
    """What models can have there, if no other program holds any."""


def room_on(device: Device) -> Room:
    cards = gpus() if device != "cpu" else ()
    if not cards:
        total = _host_bytes()
        kind, size_bytes = "cpu", total - min(_HOST_RESERVE_BYTES, total / 4)
    elif cards[0].name.startswith("Apple"):
        # About what Metal lets the GPU have of the unified memory.
        total = cards[0].total_bytes
        kind, size_bytes = "mps", total * (3 / 4 if total >= _LARGE_MAC_BYTES else 2 / 3)
    else:
        kind, size_bytes = "cuda", sum(card.total_bytes - _CUDA_RESERVE_BYTES for card in cards)
    budget = memory.budget_bytes()
    return Room(kind, size_bytes if budget is None else min(size_bytes, budget))


def _host_bytes() -> int:
    total = memory.total_host_bytes()
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # "max" where there is no limit
            total = min(total, int(path.read_text()))
    return total


def need_bytes(parts: Iterable[PartSpec | None], kind: str) -> float:
    """Of a system's parts together, on this kind of device. A part of unknown size counts as 0."""
    return sum(part.need_bytes(kind) for part in parts if part)


def model_bytes(spec: TorchSpec, kind: str) -> float:
    """The weights, and the memory to work in."""
    size = size_of(spec)
    is_full_precision = spec.dtype == "float32" or (spec.dtype == "auto" and kind == "cpu")
    kept = size.half_precision_bytes if spec.quantization == "none" else size.unquantised_bytes
    share = _SHARE_OF_HALF_PRECISION.get(spec.quantization, 0)
    quantised = max(0, size.half_precision_bytes - kept) * share + size.packed_bytes
    return (kept + _working_bytes(spec, size)) * (2 if is_full_precision else 1) + quantised


def _working_bytes(spec: TorchSpec, size: Size) -> float:
    """Keys, values and activations of one prompt of 7,000 tokens, in half precision.

    The curve is drawn to the presets' architectures. A batch takes more, and shrinks until it fits.
    """
    weights = size.half_precision_bytes + 2 * size.packed_bytes
    return min(2 * weights, 1.5e9 + 0.08 * weights) * spec.working_memory_factor


def size_of(spec: TorchSpec) -> Size:
    """As the spec says, or else from the files if they are here, or else from the download."""
    if spec.loaded_gb is None and (folder := find_checkpoint(spec.model, spec.revision)):
        return _size_in(folder)
    size_gb = spec.loaded_gb or spec.download_gb or 0
    unquantised_gb = 0.15 * size_gb if spec.unquantised_gb is None else spec.unquantised_gb
    return Size(size_gb * 1e9, min(unquantised_gb, size_gb) * 1e9)


def size_of_tensors(tensors: Tensors, is_head_tied: bool = False) -> Size:
    # Of an Omni model only the thinker is loaded.
    names = [name for name in tensors if name.startswith("thinker.")] or list(tensors)
    half = unquantised = packed = 0
    for name in names:
        shape, (start, end) = tensors[name]["shape"], tensors[name]["data_offsets"]
        if tensors[name]["dtype"] not in _FLOATS:
            packed += end - start
        elif not (is_head_tied and name == "lm_head.weight"):
            half += 2 * math.prod(shape)
            if len(shape) != 2 or any(word in name for word in _NEVER_QUANTISED):
                unquantised += 2 * math.prod(shape)
    return Size(half, unquantised, packed)


def _size_in(folder: Path) -> Size:
    """Files that cannot be read count as nothing, and the loader names their fault."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        paths = [folder / "model.safetensors"]
        index = folder / "model.safetensors.index.json"
        if not paths[0].is_file() and index.is_file():
            shards = set(json.loads(index.read_bytes())["weight_map"].values())
            paths = [folder / shard for shard in sorted(shards)]
        if not paths[0].is_file():
            stored = sum(path.stat().st_size for path in folder.glob("pytorch_model*.bin"))
            return Size(stored, 0.15 * stored)
        config = json.loads((folder / "config.json").read_bytes())
        stamped = tuple((path, path.stat().st_mtime_ns) for path in paths)
        return _size_in_files(stamped, bool(config.get("tie_word_embeddings")))
    return Size(0)


@lru_cache(maxsize=64)
def _size_in_files(stamped: tuple[tuple[Path, int], ...], is_head_tied: bool) -> Size:
    tensors: dict[str, Any] = {}
    for path, _ in stamped:
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            tensors |= json.loads(file.read(min(length, _MAX_HEADER_BYTES)))
    tensors.pop("__metadata__", None)
    return size_of_tensors(tensors, is_head_tied)
