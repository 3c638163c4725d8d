"""The devices that can run a model, and the memory that each has."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import RLock

import psutil
from threadpoolctl import ThreadpoolController

from voiceprobe.probes.runtime import builds
from voiceprobe.tools_registry.errors import VoiceprobeError

_MAX_USEFUL_THREADS = 8
_thread_limit_lock = RLock()

_BUDGET_VARIABLE = "VOICEPROBE_MEMORY_GB"
_THREADS_VARIABLE = "VOICEPROBE_THREADS"
_CGROUP = Path("/sys/fs/cgroup")
_OUT_OF_MEMORY_WORDS = ("out of memory", "can't allocate memory", "bad_alloc", "alloc_failed")


@dataclass(frozen=True)
class Gpu:
    name: str
    total_bytes: int


@cache
def gpus() -> tuple[Gpu, ...]:
    """Apple's GPU, or the CUDA cards that torch can use, or will once it is installed."""
    if builds.is_apple_silicon():
        return (Gpu("Apple GPU (MPS)", psutil.virtual_memory().total),)
    build = builds.current_build()
    usable = (card for card in builds.nvidia_cards() if not build.fault_with(card))
    return tuple(Gpu(card.name, card.total_bytes) for card in usable)


def torch_has_cuda() -> bool:
    """torch itself warns at a driver that is too old, and says yes to a card that is."""
    import torch

    return bool(gpus() or not builds.nvidia_cards()) and torch.cuda.is_available()


def cpu_threads() -> int:
    """Threads for one model. More than the cores that we may use makes it several times slower."""
    if text := os.environ.get(_THREADS_VARIABLE):
        if not (text.isdecimal() and int(text)):
            raise VoiceprobeError(f"{_THREADS_VARIABLE} is {text!r}. Give a number from 1 up.")
        return int(text)
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else None
    logical = allowed or psutil.cpu_count() or 1
    physical = psutil.cpu_count(logical=False) or logical
    # Small virtual machines often report their two cores as one with two threads.
    return min(logical, max(physical, 2), _MAX_USEFUL_THREADS)


@contextmanager
def single_threaded_numpy() -> Iterator[None]:
    """After a product of matrices, BLAS threads spin for 0.1 s on the cores that a model needs."""
    with _thread_limit_lock, _thread_pools().limit(limits=1, user_api="blas"):
        yield


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()


def torch_device(wanted: str) -> str:
    """`cuda`, `mps` or `cpu`. Auto takes the first that there is; another is never substituted."""
    if wanted == "cpu":
        return wanted
    import torch

    there = {"cuda": torch_has_cuda(), "mps": torch.backends.mps.is_available()}
    if wanted == "auto":
        return next((kind for kind, is_there in there.items() if is_there), "cpu")
    if not there[wanted]:
        why = f"{builds.why_this_build()} " if builds.nvidia_cards() and not gpus() else ""
        raise VoiceprobeError(
            f"No {wanted.upper()} device was found that torch {torch.__version__} can use. "
            f"{why}Use the device auto or cpu."
        )
    return wanted


def in_words(size_bytes: float) -> str:
    return f"{size_bytes / 1e9:.1f} GB" if size_bytes >= 1e9 else f"{size_bytes / 1e6:.0f} MB"


def budget_bytes() -> int | None:
    """The most that models may hold on one kind of device, if the user has said."""
    if not (text := os.environ.get(_BUDGET_VARIABLE)):
        return None
    try:
        return round(float(text) * 1e9)
    except (ValueError, OverflowError):
        raise VoiceprobeError(f"{_BUDGET_VARIABLE} is {text!r}. Give a number of GB.") from None


def address_limit_in_words() -> str | None:
    """None unless `ulimit` bounds what this process may reserve."""
    if sys.platform == "win32":
        return None
    import resource

    for flag, limit in ("-v", resource.RLIMIT_AS), ("-d", resource.RLIMIT_DATA):
        if (most_bytes := resource.getrlimit(limit)[0]) != resource.RLIM_INFINITY:
            return f"the limit of {in_words(most_bytes)} that `ulimit {flag}` sets"
    return None


def free_bytes(kind: str) -> int:
    """For `cuda`, over all the cards. Apple's `mps` shares the host's memory."""
    if kind != "cuda":
        return _free_host_bytes()
    # Whisper uses a card with no torch, or with one that cannot see it and so cannot measure.
    if not (torch := sys.modules.get("torch")) or not torch_has_cuda():
        return sum(card.total_bytes for card in gpus()) or sys.maxsize
    release_unused()
    return sum(torch.cuda.mem_get_info(card)[0] for card in range(torch.cuda.device_count()))


def release_unused() -> None:
    """Hand back what torch keeps in reserve, if torch is in use."""
    if torch := sys.modules.get("torch"):
        if torch.cuda.is_initialized():
            torch.cuda.empty_cache()
        elif torch.backends.mps.is_available():
            torch.mps.empty_cache()


def is_out_of_memory(error: Exception) -> bool:
    """torch and CTranslate2 say so only in the words of a RuntimeError."""
    says_so = any(words in str(error).lower() for words in _OUT_OF_MEMORY_WORDS)
    return isinstance(error, MemoryError) or (isinstance(error, RuntimeError) and says_so)


def total_host_bytes() -> int:
    return int(psutil.virtual_memory().total)


def _free_host_bytes() -> int:
    free: int = psutil.virtual_memory().available
    # In a container, the host's figure says nothing of when the process is killed.
    with suppress(OSError, ValueError, KeyError):
        limit = int((_CGROUP / "memory.max").read_text())
        held = dict(line.split() for line in (_CGROUP / "memory.stat").read_text().splitlines())
        free = min(free, max(0, limit - int(held["anon"])))
    return free
