"""The most memory that this process and its children have held."""

import os
import platform
import re
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from voiceprobe.probes.runtime.devices import cpu_threads, gpus
from voiceprobe.probes.systems.spec import LlamaCppSpec, SystemSpec, WhisperSpec

_GB = 1e9
_ASK_NVIDIA = (
    "nvidia-smi",
    "--query-compute-apps=pid,used_memory",
    "--format=csv,noheader,nounits",
)


def memory_facts(spec: SystemSpec, devices: Mapping[str, str]) -> dict[str, Any]:
    """`unmeasured` says why the figures are not the whole system's. `devices` are its parts'."""
    facts = {"ram_gb": None, "gpu_gb": None, "unmeasured": None}
    machine = f"{platform.system()} {platform.machine()}, {cpu_threads()} threads"
    if spec.is_remote or isinstance(spec.caller, LlamaCppSpec):
        return facts | {"unmeasured": "A server's memory is not measured.", "machine": machine}
    ram_gb = round(sum(map(_peak_ram_bytes, _our_processes())) / _GB, 3)
    gpu_bytes = max(_torch_bytes(), _driver_bytes() or 0)
    # torch does not see what faster-whisper holds.
    is_hidden = isinstance(spec.recogniser, WhisperSpec) and "cuda" in devices.get("recogniser", "")
    is_on_cuda = any("cuda" in device for device in devices.values())
    is_unknown = (is_hidden and _driver_bytes() is None) or (is_on_cuda and not gpu_bytes)
    return {
        "ram_gb": ram_gb,
        "gpu_gb": round(gpu_bytes / _GB, 3) if gpu_bytes and not is_unknown else None,
        "unmeasured": "Its GPU memory is not measured: nvidia-smi does not list its process."
        if is_unknown
        else None,
        "machine": ", ".join([machine, *(gpu.name for gpu in (gpus() if is_on_cuda else ()))]),
    }


def _our_processes() -> list[psutil.Process]:
    """A plug-in may keep its model in a process of its own."""
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def _peak_ram_bytes(process: psutil.Process) -> int:
    # On Linux, `getrusage` starts from the peak of the process that started this one.
    with suppress(OSError):
        status = Path(f"/proc/{process.pid}/status").read_text()
        if peak := re.search(r"VmHWM:\s*(\d+) kB", status):
            return int(peak[1]) * 1024
    try:
        held = process.memory_info()
    except psutil.Error:  # It has ended.
        return 0
    if hasattr(held, "peak_wset") or process.pid != os.getpid():
        return int(getattr(held, "peak_wset", held.rss))
    import resource

    usage = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return usage * (1 if platform.system() == "Darwin" else 1024)


def _torch_bytes() -> int:
    if (torch := sys.modules.get("torch")) is None:
        return 0
    if torch.cuda.is_initialized():
        return sum(map(torch.cuda.max_memory_reserved, range(torch.cuda.device_count())))
    return int(torch.mps.driver_allocated_memory()) if torch.backends.mps.is_available() else 0


def _driver_bytes() -> int | None:
    """What the process holds now, which is near its peak, as the libraries keep what they take."""
    with suppress(OSError, subprocess.SubprocessError):
        listed = subprocess.run(_ASK_NVIDIA, capture_output=True, text=True, check=True, timeout=30)
        pids = "|".join(str(process.pid) for process in _our_processes())
        if held_mib := re.findall(rf"^(?:{pids}),\s*(\d+)", listed.stdout, re.MULTILINE):
            return sum(map(int, held_mib)) * 2**20
    return None
