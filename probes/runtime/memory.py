"""How much memory there is, on the host and on accelerators."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from voiceprobe.probes.runtime.devices import gpus, torch_has_cuda
from voiceprobe.tools_registry.errors import VoiceprobeError

_BUDGET_VARIABLE = "VOICEPROBE_MEMORY_GB"
_CGROUP = Path("/sys/fs/cgroup")
_OUT_OF_MEMORY_WORDS = ("out of memory", "can't allocate memory", "bad_alloc", "alloc_failed")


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
