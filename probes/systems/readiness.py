"""Whether a system can run on this machine: the memory that it takes, and what it lacks.

Nothing is loaded, and torch, which may not be installed yet, is not imported.
"""

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from voiceprobe.probes.runtime import devices, downloads, extras
from voiceprobe.probes.runtime.devices import gpus, torch_device
from voiceprobe.probes.runtime.downloads import find_checkpoint
from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.runtime.pool import POOL, OutOfMemoryError
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.catalogue import is_withheld, presets
from voiceprobe.probes.systems.servers import ollama
from voiceprobe.probes.systems.spec import Device, SystemSpec, TorchSpec
from voiceprobe.probes.systems.spec.parts import PartSpec, WeightsSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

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

_SLOW_ON_A_CPU_BYTES = 6e9
_GATED_MODELS = ("google/gemma-3", "meta-llama/")

Parts = Sequence[PartSpec | None]
"""A system's recogniser, if one is to load, and its caller."""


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
    budget = devices.budget_bytes()
    return Room(kind, size_bytes if budget is None else min(size_bytes, budget))


def _host_bytes() -> int:
    total = devices.total_host_bytes()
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


@dataclass
class Readiness:
    """Each part's spec adds to it, in its `check`."""

    lacks: list[str] = field(default_factory=list)
    """What stops it from running here."""
    needs: list[str] = field(default_factory=list)
    """What it will fetch or contact."""
    is_remote: bool = False
    downloads: bool = False
    is_slow: bool = False
    """It fits, but a model of its size wants a GPU."""
    is_too_large: bool = False
    to_fetch_bytes: dict[str, float] = field(default_factory=dict)
    """By model, 0 where the size is not known."""

    @property
    def can_run(self) -> bool:
        """As far as can be told without contacting a server."""
        return not self.lacks

    @property
    def state(self) -> str:
        if self.lacks:
            return "cannot run here"
        if self.is_remote:
            return "needs its server"
        return "needs a download" if self.downloads else "ready"

    def need_weights(self, spec: WeightsSpec, find: Callable[[str], Path | None]) -> None:
        """`find` gives the folder of a model that is on this machine."""
        try:
            folder = find(spec.model)
        except VoiceprobeError:
            self.lacks.append(f"a model named {spec.model}")
            return
        name = spec.title
        if downloads.names_a_folder(name) and not hosts_path(name).is_dir():
            self.lacks.append(f"the folder {name}")
        elif folder is None and is_shared():
            self.lacks.append(f"{name} (the host must fetch it)")
        elif folder is None:
            self.need_download(spec)

    def need_download(self, spec: WeightsSpec) -> None:
        name, download_gb = spec.title, spec.download_gb
        self.downloads = True
        self.needs.append(f"{name} ({download_gb:g} GB)" if download_gb else name)
        self.to_fetch_bytes[name] = downloads.bytes_to_fetch(name, download_gb)
        if _needs_a_token(name):
            self.needs.append("a Hugging Face token, from an account that accepted its licence")

    def need_packages(self, names: Sequence[str]) -> None:
        if not (absent := extras.missing(*names)):
            return
        if extras.can_install(*absent):
            self.downloads = True
            self.needs.append(f"packages that are installed for it ({', '.join(absent)})")
        else:
            self.lacks.append(extras.how_to_add(*absent))


@dataclass(frozen=True)
class Alternatives:
    """What would fit where a system does not."""

    preset: SystemSpec | None
    quantization: str | None
    """The most bits in which the same models fit."""

    def __str__(self) -> str:
        ways = [f"the preset {self.preset.name}"] if self.preset else []
        if self.quantization:
            ways.append(f'the same with quantization = "{self.quantization}"')
        server = "a server on a larger machine"
        return f"What would work: {', '.join(ways)}, or {server}." if ways else f"Use {server}."


class TooLargeError(OutOfMemoryError):
    """It would not fit even if nothing else were in memory."""


def readiness(system: SystemSpec) -> Readiness:
    if is_withheld(*system.parts):
        return Readiness(lacks=["the host's offer, since it may cost them money"])
    return _readiness(system.parts, system)


def _readiness(parts: Parts, system: SystemSpec) -> Readiness:
    is_served = system.name.startswith(ollama.PREFIXES) and system.name in ollama.ollama_systems()
    found = Readiness(is_remote=system.is_remote and not is_served)
    room = room_on(system.device)
    if system.device == "cuda" and room.kind != "cuda":
        found.lacks.append("a CUDA device")
    for part in parts:
        if part and not (part.is_remote and is_served):
            part.check(found)
    need = need_bytes(parts, room.kind)
    if lack := _lack_of_memory(parts, system.device):
        found.lacks.append(lack)
        found.is_too_large = True
    elif lack := downloads.lack_of_disk(sum(found.to_fetch_bytes.values())):
        found.lacks.append(lack)
    if not found.is_too_large:
        found.need_packages(packages_of(parts))
    found.is_slow = room.kind == "cpu" and need > _SLOW_ON_A_CPU_BYTES
    return found


@contextmanager
def admitting(
    system: SystemSpec, hears: bool = True, progress: Progress = no_progress
) -> Iterator[None]:
    """Load within this block. What would stop any part is raised before the first is fetched.

    The user is asked once for all of its models, and once for its packages.
    """
    parts = (system.recogniser if hears else None, system.caller)
    if not any(part and part.is_large for part in parts):
        yield
        return
    refuse_if_too_large(system.name, parts, system.device)
    system.caller.require_program(system.name)
    if not extras.can_install(*packages_of(parts)):
        extras.require(system.name, *packages_of(parts))
    ready = _readiness(parts, system)
    sizes = ready.to_fetch_bytes
    size_bytes, fetched = sum(sizes.values()), ", ".join(sizes)
    if sizes:
        downloads.check_disk(fetched, size_bytes)
        if ready.lacks and not ready.is_too_large:
            raise VoiceprobeError(f"{system.name} cannot run here. It lacks {ready.lacks[0]}.")
        if room_on(system.device).kind == "cpu":
            POOL.check_room(system.name, need_bytes(parts, "cpu"), "cpu")
    asks_for_all = size_bytes > downloads.ASK_ABOVE_BYTES and all(sizes.values())
    if asks_for_all:
        downloads.ask_if_large(f"{system.name} ({fetched})", size_bytes)
    extras.require(system.name, *packages_of(parts), progress=progress)
    with downloads.asking_with(lambda question: True) if asks_for_all else nullcontext():
        yield


def refuse_if_too_large(name: str, parts: Parts, device: Device) -> None:
    kind = room_on(device).kind
    if not (lack := _lack_of_memory(parts, device)):
        return
    # torch may know a card that is not NVIDIA's, and says so if the device asked for is absent.
    if kind == "cpu" and not extras.missing("torch") and torch_device(device) != "cpu":
        return
    raise TooLargeError(
        f"{name} cannot run here, for lack of {lack}. {alternatives(parts, device)}"
    )


def alternatives(parts: Parts, device: Device) -> Alternatives:
    room = room_on(device)
    # Off CUDA, bitsandbytes is too slow to advise.
    choices = ("8bit", "4bit") if room.kind == "cuda" else ()
    fitting = (
        bits
        for bits in choices
        if need_bytes([part.quantised(bits) for part in parts if part], room.kind)
        <= room.size_bytes
    )
    return Alternatives(
        _best_preset(device, all(part.takes_audio for part in parts if part)), next(fitting, None)
    )


def packages_of(parts: Parts) -> list[str]:
    return [name for part in parts if part for name in part.packages]


def _best_preset(device: Device, hears_itself: bool) -> SystemSpec | None:
    """Of the same design if one fits: the first such SpeechLM, or the largest such cascade."""
    kind, ranked = room_on(device).kind, []
    for preset in presets().values():
        if preset.serve or preset.is_remote or preset.caller.is_toy:
            continue
        if (ready := readiness(preset.model_copy(update={"device": device}))).can_run:
            is_same_design = (preset.recogniser is None) == hears_itself
            size = need_bytes(preset.parts, kind) if preset.recogniser else 0
            is_gated = any(map(_needs_a_token, ready.to_fetch_bytes))
            rank = preset.baseline, ready.is_slow, not is_same_design, is_gated, -size
            ranked.append((rank, preset))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def speechlm_to_offer(systems: Iterable[SystemSpec]) -> SystemSpec | None:
    """The first SpeechLM that can run on this machine's GPU, if it has one."""
    candidates = (s for s in systems if gpus() and s.caller.leads_on_a_gpu)
    return next((s for s in candidates if s.device != "cpu" and readiness(s).can_run), None)


def in_order_of_offer(systems: Iterable[SystemSpec]) -> list[SystemSpec]:
    """A SpeechLM first where a GPU fits one; then what can run, may need serving, and cannot."""
    systems = list(systems)
    first = speechlm_to_offer(systems)
    return sorted(
        systems, key=lambda spec: (spec is not first, not readiness(spec).can_run, bool(spec.serve))
    )


def _needs_a_token(model: str) -> bool:
    from huggingface_hub import get_token

    return model.startswith(_GATED_MODELS) and not get_token()


def _lack_of_memory(parts: Parts, device: Device) -> str | None:
    room = room_on("cpu" if any(part and part.spills_to_host for part in parts) else device)
    need = need_bytes(parts, room.kind)
    if need <= room.size_bytes:
        return None
    place = "a CPU" if room.kind == "cpu" else "the GPU"
    return (
        f"memory (about {devices.in_words(need)} on {place}, "
        f"where models can have {devices.in_words(room.size_bytes)})"
    )
