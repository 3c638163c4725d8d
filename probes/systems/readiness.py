"""Whether a system can run on this machine, and what it lacks. Nothing is loaded."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field

from voiceprobe.probes.runtime import downloads, extras, memory
from voiceprobe.probes.runtime.devices import gpus, torch_device
from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.runtime.pool import POOL, OutOfMemoryError
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems import spec as specs
from voiceprobe.probes.systems.asr.whisper_files import find_whisper, whisper_name
from voiceprobe.probes.systems.callers.matcher.embedding import EMBEDDING_FILES
from voiceprobe.probes.systems.callers.plugin import plugin_names
from voiceprobe.probes.systems.catalogue import is_withheld, presets
from voiceprobe.probes.systems.footprint import need_bytes, room_on
from voiceprobe.probes.systems.servers import llama_cpp, ollama
from voiceprobe.probes.systems.speechlm.families import FAMILIES
from voiceprobe.tools_registry.errors import VoiceprobeError

_SLOW_ON_A_CPU_BYTES = 6e9
# A language model below this shows the path, and is nobody's second choice.
_TOO_SMALL_TO_ADVISE_GB = 1
_GATED_MODELS = ("google/gemma-3", "meta-llama/")
_TORCH_PACKAGES = ("torch", "transformers", "accelerate", "llguidance")
_EXTRA_OF_KIND = {"openai-realtime": "openai", "gemini-live": "gemini"}


@dataclass
class Readiness:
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


@dataclass(frozen=True)
class Alternatives:
    """What would fit where a system does not."""

    preset: specs.SystemSpec | None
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


def readiness(system: specs.SystemSpec) -> Readiness:
    if is_withheld(system.recogniser, system.caller):
        return Readiness(lacks=["the host's offer, since it may cost them money"])
    return _readiness((system.recogniser, system.caller), system)


def _readiness(parts: Sequence[object], system: specs.SystemSpec) -> Readiness:
    is_served = system.name.startswith(ollama.PREFIXES) and system.name in ollama.ollama_systems()
    found = Readiness(is_remote=system.is_remote and not is_served)
    room = room_on(system.device)
    if system.device == "cuda" and room.kind != "cuda":
        found.lacks.append("a CUDA device")
    for part in parts:
        if isinstance(part, specs.ServiceSpec) and not is_served:
            _check_service(part, found)
        elif isinstance(part, specs.PluginSpec):
            if part.entry_point not in plugin_names():
                found.lacks.append(f"the plug-in {part.entry_point}")
        elif isinstance(part, specs.WhisperSpec | specs.MatcherSpec | specs.TorchSpec):
            _check_files(part, found)
        elif isinstance(part, specs.LlamaCppSpec):
            _check_llama_cpp(part, found)
        if isinstance(part, specs.SpeechLMSpec) and part.family not in (None, *FAMILIES):
            found.lacks.append(f"a known family (one of {', '.join(FAMILIES)})")
    need = need_bytes(parts, room.kind)
    if lack := _lack_of_memory(parts, system.device):
        found.lacks.append(lack)
        found.is_too_large = True
    elif lack := downloads.lack_of_disk(sum(found.to_fetch_bytes.values())):
        found.lacks.append(lack)
    if not found.is_too_large:
        _check_packages(packages_of(parts), found)
    found.is_slow = room.kind == "cpu" and need > _SLOW_ON_A_CPU_BYTES
    return found


@contextmanager
def admitting(
    system: specs.SystemSpec, hears: bool = True, progress: Progress = no_progress
) -> Iterator[None]:
    """Load within this block. What would stop any part is raised before the first is fetched.

    The user is asked once for all of its models, and once for its packages.
    """
    parts = (system.recogniser if hears else None, system.caller)
    if not any(isinstance(part, specs.TorchSpec | specs.LlamaCppSpec) for part in parts):
        yield
        return
    refuse_if_too_large(system.name, parts, system.device)
    if isinstance(system.caller, specs.LlamaCppSpec):
        llama_cpp.required_program(system.name)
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


def refuse_if_too_large(name: str, parts: Sequence[object], device: specs.Device) -> None:
    kind = room_on(device).kind
    if not (lack := _lack_of_memory(parts, device)):
        return
    # torch may know a card that is not NVIDIA's, and says so if the device asked for is absent.
    if kind == "cpu" and not extras.missing("torch") and torch_device(device) != "cpu":
        return
    raise TooLargeError(
        f"{name} cannot run here, for lack of {lack}. {alternatives(parts, device)}"
    )


def alternatives(parts: Sequence[object], device: specs.Device) -> Alternatives:
    room = room_on(device)
    # Off CUDA, bitsandbytes is too slow to advise.
    choices = ("8bit", "4bit") if room.kind == "cuda" else ()
    fitting = (
        bits
        for bits in choices
        if need_bytes([with_quantization(part, bits) for part in parts], room.kind)
        <= room.size_bytes
    )
    return Alternatives(_best_preset(device, specs.can_hear(parts[-1])), next(fitting, None))


def with_quantization(part: object, quantization: str) -> object:
    if isinstance(part, specs.TorchSpec):
        return part.model_copy(update={"quantization": quantization})
    return part


def packages_of(parts: Iterable[object]) -> list[str]:
    """What the parts that run in torch need, as `extras.require` takes them."""
    names: list[str] = []
    for part in parts:
        if isinstance(part, specs.TorchSpec):
            names += _TORCH_PACKAGES
            if isinstance(part, specs.SpeechLMSpec) and part.family and part.family in FAMILIES:
                names += FAMILIES[part.family].packages
            if part.quantization != "none":
                names.append("quantize")
    return names


def _best_preset(device: specs.Device, hears_itself: bool) -> specs.SystemSpec | None:
    """Of the same design if one fits: the first such SpeechLM, or the largest such cascade."""
    kind, ranked = room_on(device).kind, []
    for preset in presets().values():
        parts = preset.recogniser, preset.caller
        is_toy = isinstance(preset.caller, specs.TorchSpec) and (
            (preset.caller.download_gb or 0) < _TOO_SMALL_TO_ADVISE_GB
        )
        if preset.serve or preset.is_remote or is_toy:
            continue
        if (ready := readiness(preset.model_copy(update={"device": device}))).can_run:
            is_same_design = (preset.recogniser is None) == hears_itself
            size = need_bytes(parts, kind) if preset.recogniser else 0
            is_gated = any(map(_needs_a_token, ready.to_fetch_bytes))
            rank = preset.baseline, ready.is_slow, not is_same_design, is_gated, -size
            ranked.append((rank, preset))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def speechlm_to_offer(systems: Iterable[specs.SystemSpec]) -> specs.SystemSpec | None:
    """The first SpeechLM that can run on this machine's GPU, if it has one."""
    candidates = (s for s in systems if gpus() and isinstance(s.caller, specs.SpeechLMSpec))
    return next((s for s in candidates if s.device != "cpu" and readiness(s).can_run), None)


def in_order_of_offer(systems: Iterable[specs.SystemSpec]) -> list[specs.SystemSpec]:
    """A SpeechLM first where a GPU fits one; then what can run, may need serving, and cannot."""
    systems = list(systems)
    first = speechlm_to_offer(systems)
    return sorted(
        systems, key=lambda spec: (spec is not first, not readiness(spec).can_run, bool(spec.serve))
    )


def _check_service(part: specs.ServiceSpec, found: Readiness) -> None:
    if extra := _EXTRA_OF_KIND.get(part.kind):
        _check_packages([extra], found)
    if part.api_key_env and not os.environ.get(part.api_key_env):
        found.lacks.append(f"a key in {part.api_key_env}")
    found.needs.append(
        f"a server at {part.masked().url}" if part.url else "its maker's hosted service"
    )


def _check_files(
    part: specs.WhisperSpec | specs.MatcherSpec | specs.TorchSpec, found: Readiness
) -> None:
    name = part.model
    try:
        if isinstance(part, specs.WhisperSpec):
            folder, name = find_whisper(name), whisper_name(name)
        elif isinstance(part, specs.MatcherSpec):
            folder = downloads.find_local(name, EMBEDDING_FILES)
        else:
            folder = downloads.find_checkpoint(name, part.revision)
    except VoiceprobeError:
        found.lacks.append(f"a model named {name}")
        return
    if downloads.names_a_folder(name) and not hosts_path(name).is_dir():
        found.lacks.append(f"the folder {name}")
    elif folder is None and is_shared():
        found.lacks.append(f"{name} (the host must fetch it)")
    elif folder is None:
        _note_download(name, part.download_gb, found)


def _check_llama_cpp(part: specs.LlamaCppSpec, found: Readiness) -> None:
    if is_shared():
        if not any(placement.name == part.model for placement in POOL.placements()):
            found.lacks.append("its llama.cpp server (the host must start it)")
        return
    if not llama_cpp.find_program():
        found.lacks.append(f"llama.cpp ({llama_cpp.install_command()})")
    try:
        if llama_cpp.find_ggufs(part):
            return
    except VoiceprobeError as error:
        found.lacks.append(f"its files ({error})")
        return
    _note_download(part.model, part.download_gb, found)


def _note_download(name: str, download_gb: float | None, found: Readiness) -> None:
    found.downloads = True
    found.needs.append(f"{name} ({download_gb:g} GB)" if download_gb else name)
    found.to_fetch_bytes[name] = downloads.bytes_to_fetch(name, download_gb)
    if _needs_a_token(name):
        found.needs.append("a Hugging Face token, from an account that accepted its licence")


def _needs_a_token(model: str) -> bool:
    from huggingface_hub import get_token

    return model.startswith(_GATED_MODELS) and not get_token()


def _check_packages(names: Sequence[str], found: Readiness) -> None:
    if not (absent := extras.missing(*names)):
        return
    if extras.can_install(*absent):
        found.downloads = True
        found.needs.append(f"packages that are installed for it ({', '.join(absent)})")
    else:
        found.lacks.append(extras.how_to_add(*absent))


def _lack_of_memory(parts: Sequence[object], device: specs.Device) -> str | None:
    # llama.cpp keeps in the host's memory what does not fit a GPU.
    room = room_on("cpu" if isinstance(parts[-1], specs.LlamaCppSpec) else device)
    need = need_bytes(parts, room.kind)
    if need <= room.size_bytes:
        return None
    return (
        f"memory (about {memory.in_words(need)} on {'a CPU' if room.kind == 'cpu' else 'the GPU'}, "
        f"where models can have {memory.in_words(room.size_bytes)})"
    )
