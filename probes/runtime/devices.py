"""What there is to compute on."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import RLock

import psutil
from threadpoolctl import ThreadpoolController

_MAX_USEFUL_THREADS = 8
_thread_limit_lock = RLock()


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
