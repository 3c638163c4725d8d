"""What there is to compute on."""

import psutil

_MAX_USEFUL_THREADS = 8


def cpu_threads() -> int:
    """Threads for one model. More than the cores that we may use makes it several times slower."""
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else None
    logical = allowed or psutil.cpu_count() or 1
    physical = psutil.cpu_count(logical=False) or logical
    # Small virtual machines often report their two cores as one with two threads.
    return min(logical, max(physical, 2), _MAX_USEFUL_THREADS)
