"""What NVIDIA's driver offers, and the build of torch that suits it.

Set-up imports this before anything is installed, so it uses the standard library alone.
"""

import ctypes
import os
import platform
import re
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path

from voiceprobe.tools_registry.errors import VoiceprobeError

BUILD_VARIABLE = "VOICEPROBE_TORCH"
CUBLAS = "nvidia-cublas-cu12"
"""CTranslate2 loads cuBLAS 12, whatever CUDA torch was built for."""
# Not in requirements.txt, where they would be installed on every machine.
PINS = {CUBLAS: "12.8.4.1", "timm": "1.0.32"}
_OLDEST_DRIVER_OF_CUDA = {13: 580, 12: 525, 11: 450}
_CAPABILITY_ATTRIBUTES = (75, 76)  # CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR and _MINOR
_SMI_TIMEOUT_S = 20


@dataclass(frozen=True)
class Card:
    name: str
    total_bytes: int
    capability: tuple[int, ...]
    driver_cuda: int
    """The newest major version of CUDA that its driver runs."""


@dataclass(frozen=True)
class Build:
    torch: str
    """As pip knows it. A label, as in `2.14.1+cpu`, shows that it is not from PyPI."""
    cuda: tuple[int, ...] = ()

    def __str__(self) -> str:
        other = "Apple's GPU (MPS)" if is_apple_silicon() else "the CPU"
        device = f"CUDA {_dotted(self.cuda)}" if self.cuda else other
        return f"torch {self.torch.partition('+')[0]} for {device}"

    @property
    def label(self) -> str:
        return self.torch.partition("+")[2]

    @property
    def pins(self) -> dict[str, str]:
        """Of torch, and of the packages that load only beside the torch they were built for."""
        major, minor, patch = (*_numbers(self.torch.partition("+")[0]), 0, 0)[:3]
        # From these releases on, each also loads beside any later torch.
        vision = f"0.{minor + 15}.{patch}" if (major, minor) < (2, 14) else "0.29.1"
        audio = f"{major}.{minor}.{patch}" if (major, minor) < (2, 11) else "2.11.1"
        label = f"+{self.label}" if self.label else ""
        return {"torch": self.torch, "torchvision": vision + label, "torchaudio": audio + label}

    def fault_with(self, card: Card) -> str | None:
        """Why it cannot use the card. The limits are those of PyTorch's support matrix."""
        if not self.cuda:
            return "it has no CUDA"
        if card.driver_cuda < self.cuda[0]:
            oldest = _OLDEST_DRIVER_OF_CUDA.get(self.cuda[0])
            return f"it needs driver {oldest} or newer" if oldest else "it needs a newer driver"
        if self.cuda < (12, 8):
            return "the card needs CUDA 12.8 or newer" if card.capability >= (10, 0) else None
        least = (7, 0) if self.cuda < (13,) and _numbers(self.torch) < (2, 11) else (7, 5)
        if card.capability < least:
            return f"it needs compute capability {_dotted(least)}, not {_dotted(card.capability)}"
        return None


# Both releases have run every SpeechLM family.
BUILDS: Mapping[str, Build] = {
    "cuda13": Build("2.14.1", (13, 0)),
    "cuda12": Build("2.9.1", (12, 8)),
    "cpu": Build("2.14.1+cpu"),
    "mps": Build("2.14.1"),
}


def is_apple_silicon() -> bool:
    return sys.platform == "darwin" and platform.machine() == "arm64"


def current_build() -> Build:
    """The one that is installed, which is never replaced, or else the one that will be."""
    return installed_build() or fitting_build()


def installed_build() -> Build | None:
    """Read from its files, as torch takes seconds to import."""
    with suppress(PackageNotFoundError, OSError, KeyError):
        torch = distribution("torch")
        facts = Path(str(torch.locate_file("torch/version.py"))).read_text("utf-8")
        cuda = re.search(r"^cuda\b.*= *['\"]([\d.]+)", facts, re.MULTILINE)
        if torch.version:
            return Build(torch.version, _numbers(cuda[1]) if cuda else ())
    return None


def fitting_build() -> Build:
    """The newest of those that use the most of the cards' memory."""
    if named := BUILDS.get(os.environ.get(BUILD_VARIABLE, "")):
        return named
    if sys.platform == "darwin":
        return BUILDS["mps"]
    best = max(_cuda_builds(), key=_usable_bytes, default=BUILDS["cpu"])
    return best if _usable_bytes(best) else BUILDS["cpu"]


def check_build_setting() -> None:
    if (named := os.environ.get(BUILD_VARIABLE)) and named not in BUILDS:
        raise VoiceprobeError(f"{BUILD_VARIABLE} is {named!r}. Use one of: {', '.join(BUILDS)}.")


def why_this_build() -> str:
    """Sentences on the current build: what it makes of each card, and what would do better."""
    build, fitting, cards = current_build(), fitting_build(), nvidia_cards()
    is_named = os.environ.get(BUILD_VARIABLE) in BUILDS and build.cuda == fitting.cuda
    said = [f"{BUILD_VARIABLE} names it."] if is_named else []
    if not cards and not is_apple_silicon():
        said.append("No NVIDIA card was found.")
    for card in dict.fromkeys(cards):
        # The CPU's build is taken for want of another, so the fault is that of the last one tried.
        tried = build if build.cuda or fitting.cuda or is_named else [build, *_cuda_builds()][-1]
        newest = BUILDS["cuda13"]
        if fault := tried.fault_with(card):
            said.append(f"{'It' if tried == build else tried} cannot use {card.name}: {fault}.")
        elif (fault := newest.fault_with(card)) and build.cuda < newest.cuda:
            said.append(f"It runs on {card.name}, which {newest} would not: {fault}.")
        else:
            said.append(f"It runs on {card.name}.")
    if _usable_bytes(fitting) > _usable_bytes(build):
        said.append(f"{fitting} can: `make demo` takes it in a new .venv.")
    return " ".join(said)


def wants_cublas() -> bool:
    """CTranslate2's wheels have CUDA only on x86, where it runs on older cards than torch does."""
    has_card = fitting_build().cuda or any(card.driver_cuda >= 12 for card in nvidia_cards())
    return bool(has_card) and sys.platform == "linux" and platform.machine() == "x86_64"


def find_cublas() -> Path | None:
    """pip's copy, which lies where the system's loader does not look."""
    found = (Path(folder, "nvidia/cublas/lib/libcublas.so.12") for folder in sys.path)
    return next((path for path in found if path.is_file()), None)


@cache
def nvidia_cards() -> tuple[Card, ...]:
    """Those that CUDA_VISIBLE_DEVICES leaves. A driver that is absent or broken has none."""
    with suppress(OSError, AttributeError):
        return _ask_library()
    with suppress(OSError, ValueError, IndexError, subprocess.SubprocessError):
        return _ask_smi()
    return ()


def _ask_library() -> tuple[Card, ...]:
    """It answers as it will to torch, with MIG slices and compatibility packages too."""
    cuda = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")

    def ask(function: str, *arguments: int) -> int:
        answer = ctypes.c_int()
        if getattr(cuda, function)(ctypes.byref(answer), *arguments):
            raise OSError(f"{function} failed")
        return answer.value

    if cuda.cuInit(0):
        return ()
    cards = []
    for index in range(ask("cuDeviceGetCount")):
        device = ask("cuDeviceGet", index)
        name, total_bytes = ctypes.create_string_buffer(256), ctypes.c_size_t()
        cuda.cuDeviceGetName(name, len(name), device)
        cuda.cuDeviceTotalMem_v2(ctypes.byref(total_bytes), device)
        capability = tuple(ask("cuDeviceGetAttribute", a, device) for a in _CAPABILITY_ATTRIBUTES)
        driver_cuda = ask("cuDriverGetVersion") // 1000
        cards.append(
            Card(name.value.decode(errors="replace"), total_bytes.value, capability, driver_cuda)
        )
    return tuple(cards)


def _ask_smi() -> tuple[Card, ...]:
    fields = "index,uuid,name,memory.total,compute_cap,driver_version"
    command = ["nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader,nounits"]
    listing = subprocess.run(
        command, capture_output=True, text=True, check=True, timeout=_SMI_TIMEOUT_S
    )
    rows = [[cell.strip() for cell in line.split(",")] for line in listing.stdout.splitlines()]
    cards = []
    for _, _, name, total_mib, capability, driver in _visible(rows):
        runs = (
            cuda for cuda, least in _OLDEST_DRIVER_OF_CUDA.items() if _numbers(driver)[0] >= least
        )
        cards.append(Card(name, int(total_mib) * 2**20, _numbers(capability), max(runs, default=0)))
    return tuple(cards)


def _visible(rows: list[list[str]]) -> list[list[str]]:
    """CUDA takes indices or the starts of UUIDs, up to the first that names no card."""
    if (names := os.environ.get("CUDA_VISIBLE_DEVICES")) is None:
        return rows
    visible = []
    for name in map(str.strip, names.split(",")):
        named = [row for row in rows if name == row[0] or (name and row[1].startswith(name))]
        if len(named) != 1:
            break
        visible += named
    return visible


def _cuda_builds() -> list[Build]:
    """PyPI's torch has CUDA only on Linux, and on Arm only from CUDA 13 on."""
    least = (12,) if platform.machine() == "x86_64" else (13,)
    return [build for build in BUILDS.values() if build.cuda >= least and sys.platform == "linux"]


def _usable_bytes(build: Build) -> int:
    return sum(card.total_bytes for card in nvidia_cards() if not build.fault_with(card))


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", version)))


def _dotted(numbers: tuple[int, ...]) -> str:
    return ".".join(map(str, numbers))
