"""What there is to compute on."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from threading import RLock

import psutil
from threadpoolctl import ThreadpoolController

from voiceprobe.probes.runtime import builds
from voiceprobe.tools_registry.errors import VoiceprobeError

_MAX_USEFUL_THREADS = 8
_thread_limit_lock = RLock()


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
