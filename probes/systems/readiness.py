"""Whether a system can run on this machine, and what it lacks. Nothing is loaded."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path

from voiceprobe.probes.runtime import downloads, extras, memory
from voiceprobe.probes.runtime.devices import gpus, torch_device
from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.runtime.pool import POOL, OutOfMemoryError
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.catalogue import is_withheld, presets
from voiceprobe.probes.systems.footprint import need_bytes, room_on
from voiceprobe.probes.systems.servers import ollama
from voiceprobe.probes.systems.spec import Device, SystemSpec
from voiceprobe.probes.systems.spec.parts import PartSpec, WeightsSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_SLOW_ON_A_CPU_BYTES = 6e9
_GATED_MODELS = ("google/gemma-3", "meta-llama/")

Parts = Sequence[PartSpec | None]
"""A system's recogniser, if one is to load, and its caller."""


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
        if need_bytes([with_quantization(part, bits) for part in parts], room.kind)
        <= room.size_bytes
    )
    return Alternatives(
        _best_preset(device, all(part.takes_audio for part in parts if part)), next(fitting, None)
    )


def with_quantization(part: PartSpec | None, quantization: str) -> PartSpec | None:
    return part.quantised(quantization) if part else None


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
    return (
        f"memory (about {memory.in_words(need)} on {'a CPU' if room.kind == 'cpu' else 'the GPU'}, "
        f"where models can have {memory.in_words(room.size_bytes)})"
    )
