"""One system's timed pass in a new process, so that its peak memory is nobody else's.

It is not `multiprocessing`, which would run the user's script, or the app's, a second time.
"""

import os
import pickle
import platform
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import psutil

from voiceprobe.probes.execution.batching import Pacing, Planned, run_one
from voiceprobe.probes.execution.run_writer import Recorder, load_for
from voiceprobe.probes.record import Record
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runtime import downloads
from voiceprobe.probes.runtime.devices import cpu_threads, gpus
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.runtime.progress import Progress, duration_in_words
from voiceprobe.probes.runtime.visitors import refuse_visitors
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.front_end import give
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

WARM_UP_REQUESTS = 2
ANSWER_LIMIT_S = 600.0
_EXIT_WAIT_S = 5
_START = f"from {__name__} import serve; serve()"

_GB = 1e9
_ASK_NVIDIA = (
    "nvidia-smi",
    "--query-compute-apps=pid,used_memory",
    "--format=csv,noheader,nounits",
)


@dataclass(frozen=True)
class Pass:
    system: SystemSpec | System
    planned: Sequence[Planned]
    folder: Path
    """Whoever starts the process holds this run's lock."""
    rules: str
    front_end: str | None = None
    """One that the user named, which a new process would not know to trust."""


def run_apart(job: Pass, label: str, progress: Progress) -> dict[str, Any] | VoiceprobeError:
    """The facts of the pass, or why the system could not finish it. A fault of the run raises."""
    refuse_visitors("time a system alone")
    progress(f"Starting {label} in a process of its own")
    # An empty entry, as in a notebook, is the working folder, where a plug-in may be.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    command, pipe = [sys.executable, "-P", "-c", _START], subprocess.PIPE
    # In a session of its own, it is spared the Ctrl-C that makes us end it.
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, env=environment, start_new_session=True
    ) as process:
        assert process.stdin is not None
        assert process.stdout is not None
        watch = _Watch(process, _answer_limit_s(job.system))
        try:
            with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
                _send(process.stdin, (job, downloads.allowed_models()))
                return _follow(process.stdout, process.stdin, watch, progress)
            with suppress(subprocess.TimeoutExpired):
                process.wait(_EXIT_WAIT_S)
        finally:
            _end(process)
            with suppress(BrokenPipeError):
                process.stdin.close()
    if watch.has_ended_it:
        return VoiceprobeError(
            f"{label} gave no answer in {duration_in_words(watch.limit_s)}, so its process was "
            "ended. Try that sample with `voiceprobe run`."
        )
    return VoiceprobeError(
        f"The process of {label} ended with status {process.returncode}. "
        "It may have run out of memory."
    )


class _Watch:
    """Ends a process that falls silent. From outside, as a hung library may hold Python's lock."""

    def __init__(self, process: subprocess.Popen[bytes], limit_s: float) -> None:
        self._process, self.limit_s = process, limit_s
        self.is_on = False
        """Not while it loads, since a download may take any time."""
        self.has_ended_it = False

    def receive(self, messages: IO[bytes]) -> Any:
        timer = threading.Timer(self.limit_s, self._give_up)
        if self.is_on:
            timer.start()
        try:
            return pickle.load(messages)
        finally:
            timer.cancel()

    def _give_up(self) -> None:
        self.has_ended_it = True
        _end(self._process)


def _answer_limit_s(system: SystemSpec | System) -> float:
    """Beyond a server's own time-outs, so that one of those fails only its request."""
    spec = system.spec if isinstance(system, System) else system
    return ANSWER_LIMIT_S + sum(part.longest_wait_s for part in spec.parts)


def _end(process: subprocess.Popen[bytes]) -> None:
    _end_group(process.pid)
    process.kill()


def _end_group(leader: int) -> None:
    """With any worker or server that a plug-in started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _end_without(parent: int) -> None:
    """Whoever started us held the run's lock, and no signal to them reaches our session."""
    while os.getppid() == parent:
        time.sleep(1)
    _end_group(os.getpid())


def _follow(
    messages: IO[bytes], replies: IO[bytes], watch: _Watch, progress: Progress
) -> dict[str, Any] | VoiceprobeError:
    while True:
        kind, content = watch.receive(messages)
        if kind == "progress":
            progress(*content)
        elif kind == "loaded":
            watch.is_on = True
        elif kind == "download":
            _send(replies, downloads.user_agrees(content))
        elif kind == "refused":
            raise VoiceprobeError(content)
        elif kind == "stopped":
            raise StoppedError(content)
        else:
            return dict(content) if kind == "done" else VoiceprobeError(content)


def serve() -> None:
    """The new process."""
    messages = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A model's library may print.
    if sys.platform != "win32":
        # A worker that kept the pipe open would hide our death.
        os.register_at_fork(after_in_child=messages.close)
        threading.Thread(target=_end_without, args=(os.getppid(),), daemon=True).start()
    job, allowed = pickle.load(sys.stdin.buffer)
    for model in allowed:
        downloads.allow_download(model)

    def progress(step: str, fraction: float | None = None, /) -> None:
        _send(messages, ("progress", (step, fraction)))

    def ask(question: str) -> bool:
        _send(messages, ("download", question))
        return bool(pickle.load(sys.stdin.buffer))

    # The pipe breaks if whoever started us is killed.
    with suppress(BrokenPipeError), downloads.asking_with(ask):
        _send(messages, _timed(job, progress, lambda: _send(messages, ("loaded", None))))


class _WaitRecorder(Recorder):
    """A user waits through a server's failed tries, though other runs leave them out."""

    def _record(self, result: Result) -> Record:
        record = super()._record(result)
        timing_ms = record.timing_ms
        if retrying_ms := timing_ms.get("retrying"):
            timing_ms["total"] = round(timing_ms["total"] + retrying_ms, 2)
            timing_ms["excluded"] = round(timing_ms["excluded"] - retrying_ms, 2)
        return record


def _timed(job: Pass, progress: Progress, say_loaded: Callable[[], None]) -> tuple[str, object]:
    try:
        if job.front_end:
            give(job.front_end)
        system = job.system if isinstance(job.system, System) else build_system(job.system)
        load_for(system, job.planned, progress)
    except VoiceprobeError as error:
        return "failed", str(error)
    say_loaded()
    for sample, condition in job.planned[-WARM_UP_REQUESTS:]:
        progress(f"Warming {system.spec.label} up")
        run_one(sample, condition, system, job.rules)
    folder = RunFolder(job.folder)
    try:
        _WaitRecorder(folder, job.rules, Pacing(1, 1)).ensure(system, job.planned, progress)
    except VoiceprobeError as error:
        return "stopped" if isinstance(error, StoppedError) else "refused", str(error)
    devices = folder.manifest().devices_of(system.spec.name)
    return "done", memory_facts(system.spec, devices)


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def memory_facts(spec: SystemSpec, devices: Mapping[str, str]) -> dict[str, Any]:
    """`unmeasured` says why the figures are not the whole system's. `devices` are its parts'."""
    facts = {"ram_gb": None, "gpu_gb": None, "unmeasured": None}
    machine = f"{platform.system()} {platform.machine()}, {cpu_threads()} threads"
    if spec.has_server:
        return facts | {"unmeasured": "A server's memory is not measured.", "machine": machine}
    ram_gb = round(sum(map(_peak_ram_bytes, _our_processes())) / _GB, 3)
    gpu_bytes = max(_torch_bytes(), _driver_bytes() or 0)
    # torch does not see what faster-whisper holds.
    is_outside_torch = spec.recogniser is not None and not spec.recogniser.runs_in_torch
    is_hidden = is_outside_torch and "cuda" in devices.get("recogniser", "")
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
