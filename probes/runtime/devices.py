"""What there is to compute on."""

import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from threading import RLock

import psutil
from threadpoolctl import ThreadpoolController

from tools_registry.errors import VoiceprobeError

_MAX_USEFUL_THREADS = 8
_thread_limit_lock = RLock()


@dataclass(frozen=True)
class Gpu:
    name: str
    total_bytes: int


@cache
def gpus() -> tuple[Gpu, ...]:
    """The CUDA cards, or Apple's GPU. torch is slow to import, so it is asked only if need be."""
    import ctranslate2

    if sys.platform == "darwin" and platform.machine() == "arm64":
        return (Gpu("Apple GPU (MPS)", psutil.virtual_memory().total),)
    if not ctranslate2.get_cuda_device_count():
        return ()
    import torch

    cards = map(torch.cuda.get_device_properties, range(torch.cuda.device_count()))
    return tuple(Gpu(card.name, card.total_memory) for card in cards)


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

    there = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    if wanted == "auto":
        return next((kind for kind, is_there in there.items() if is_there), "cpu")
    if not there[wanted]:
        raise VoiceprobeError(
            f"No {wanted.upper()} device was found that torch {torch.__version__} can use. "
            "Use the device auto or cpu."
        )
    return wanted
