"""A LiveKit agent, in a process of its own Python that `livekit_bridge.py` runs and keeps warm."""

import asyncio
import base64
import json
import os
import subprocess
import tempfile
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

import numpy as np

from voiceprobe.probes.audio.clip import Samples, to_int16
from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.agents.frameworks import LiveKitSpec
from voiceprobe.probes.systems.agents.replies import UnreadableCallError, read_call
from voiceprobe.probes.systems.agents.session import Event, Session, responder
from voiceprobe.probes.systems.agents.streaming import StreamingCaller
from voiceprobe.probes.systems.revisions import fingerprint, imports_in, users_modules
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call, Registry

# As a script, it would have this folder's `http` and `livekit` in place of the real ones.
_RUN = "import runpy, sys; runpy.run_path(sys.argv.pop(1), run_name='__main__')"
_BRIDGE = Path(__file__).with_name("livekit_bridge.py")
_START_TIMEOUT_S = 600
_CLOSE_TIMEOUT_S = 10
_LINE_BYTES = 1 << 26
_TRACEBACK_LINES = 12

_lock = threading.Lock()
_workers: dict[tuple[str | None, str], "Worker"] = {}


class Worker:
    """It ends with this process, however that ends, since it watches its standard input."""

    def __init__(self, spec: LiveKitSpec) -> None:
        self._title = spec.title
        file, _, name = spec.target.rpartition(":")
        self._file = hosts_path(file).absolute()
        python = spec.find_python()
        if not python:
            raise VoiceprobeError(f"There is no Python at {spec.python}. Correct `python`.")
        if not self._file.is_file():
            raise VoiceprobeError(f"{self._file} does not exist. Give the target as FILE.py:NAME.")
        # Read before they run, so that an edit made while it starts is not missed.
        self._sources = _contents(_imported_by(self._file))
        self._surroundings = _surroundings()
        self.has_conversed = False
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the process)
        self._process = subprocess.Popen(
            [python, "-B", "-c", _RUN, _BRIDGE, self._file, name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            start_new_session=True,
        )
        self._stop = weakref.finalize(self, _stop, self._process, self._log)
        try:
            ready = self._wait_until_ready(python)
        except BaseException:
            self._stop()
            raise
        self.port: int = ready["port"]
        self.key: str = ready["key"]
        self._read_at_start: dict[str, int] = ready["read"]
        self._sources = _contents({Path(f).resolve() for f in ready["files"]}) | self._sources
        self.revision = fingerprint(repr(sorted(self._sources.values())).encode())

    @property
    def is_current(self) -> bool:
        return self._process.poll() is None and _contents(set(self._sources)) == self._sources

    @property
    def would_start_alike(self) -> bool:
        """By its environment, and the files that it read as it started, such as a prompt."""
        return self._surroundings == _surroundings() and all(
            _modified_ns(file) == then_ns for file, then_ns in self._read_at_start.items()
        )

    def last_words(self) -> str:
        self._log.seek(max(0, self._log.seek(0, 2) - 8192))
        return _tail(self._log.read().decode(errors="replace"))

    def _wait_until_ready(self, python: str) -> Any:
        assert self._process.stdout
        watchdog = threading.Timer(_START_TIMEOUT_S, self._process.kill)
        watchdog.start()
        try:
            # A Python may print as it starts, before the bridge has its output to itself.
            ready = next(
                (line for line in self._process.stdout if line.startswith(b'{"port"')), b""
            )
        finally:
            watchdog.cancel()
        if ready:
            return json.loads(ready)
        if "No module named 'livekit" in (said := self.last_words()):
            raise VoiceprobeError(
                f"{python} lacks what {self._title} needs ({said.splitlines()[-1]}). Set `python` "
                "to the agent's own, with livekit-agents 1.8 or later."
            )
        raise VoiceprobeError(f"{self._title} did not start:\n{said or 'It said nothing.'}")


def running_worker(spec: LiveKitSpec, progress: Progress = no_progress) -> Worker:
    """Started again if it has died, or if its code has been edited."""
    with _lock:
        key = spec.python, spec.target
        if key not in _workers or not _workers[key].is_current:
            _workers.pop(key, None)  # It stops once no session holds it.
            progress(f"Starting {spec.title}")
            _workers[key] = Worker(spec)
        return _workers[key]


def retire_worker(spec: LiveKitSpec, unless: Callable[[Worker], bool]) -> None:
    with _lock:
        key = spec.python, spec.target
        if key in _workers and not unless(_workers[key]):
            del _workers[key]


class LiveKitCaller(StreamingCaller):
    spec: LiveKitSpec

    def start(self, tools: Registry, progress: Progress) -> None:
        if not self.revision:  # Not amid a run, in which the agent may write those files itself.
            retire_worker(self.spec, unless=lambda worker: worker.would_start_alike)
        self.revision = running_worker(self.spec, progress).revision

    def exchange(self, request: Request) -> Prediction:
        if running_worker(self.spec).revision != self.revision:
            raise VoiceprobeError(f"{self.spec.title} was edited during the run. Run it again.")
        return super().exchange(request)


class LiveKitSession(Session):
    def __init__(self, spec: LiveKitSpec, request: Request) -> None:
        super().__init__(responder(request))
        self._spec = spec
        self._writer: asyncio.StreamWriter | None = None
        self._listening: asyncio.Task[None] | None = None

    async def open(self) -> None:
        spec = self._spec
        self._worker = await asyncio.to_thread(running_worker, spec)
        self._worker.has_conversed = True
        self._reader, self._writer = await asyncio.open_connection(
            "127.0.0.1", self._worker.port, limit=_LINE_BYTES
        )
        self._writer.write(f"{self._worker.key}\n".encode())
        self._send(patience_s=spec.patience_s, simulate_tools=spec.simulate_tools)
        while await self._receive() != "open":
            pass
        self._listening = asyncio.create_task(self._listen())

    async def send_audio(self, samples: Samples) -> None:
        self._send(kind="audio", text=base64.b64encode(to_int16(samples).tobytes()).decode())

    async def send_text(self, text: str) -> None:
        self._send(kind="text", text=text)

    async def close(self) -> None:
        if self._listening:
            self._listening.cancel()
            await asyncio.wait([self._listening])
        if self._writer:
            # The bridge hangs up once the job has ended, so that none runs into the next sample.
            with suppress(OSError):
                self._writer.write_eof()
                await asyncio.wait_for(self._reader.read(), _CLOSE_TIMEOUT_S)
            self._writer.close()

    def _send(self, **message: Any) -> None:
        if self._writer and not self._writer.is_closing():
            self._writer.write(json.dumps(message).encode() + b"\n")

    async def _listen(self) -> None:
        try:
            while True:
                await self._receive()
        except VoiceprobeError as error:
            self.events.put_nowait(Event("failed", str(error)))

    async def _receive(self) -> str:
        """Take up the next message, and give its kind."""
        try:
            message = json.loads(await self._reader.readuntil())
        except (OSError, EOFError):
            raise VoiceprobeError(
                f"The process of {self._spec.title} ended.\n{self._worker.last_words()}".strip()
            ) from None
        kind, text = message["kind"], message["text"]
        if kind == "failed":
            raise VoiceprobeError(f"{self._spec.title} failed:\n{_tail(text)}")
        if kind == "audio":
            samples = np.frombuffer(base64.b64decode(text), np.int16).astype(np.float32)
            self.events.put_nowait(Event("audio", audio=samples / np.float32(32768)))
        elif kind == "call":
            self.events.put_nowait(_call_event(message))
        elif kind == "ask":
            result = await self.respond(read_call(message)) if self.respond else {"status": "ok"}
            self._send(kind="result", id=message["id"], text=json.dumps(result, default=str))
        elif kind != "open":
            self.events.put_nowait(Event(kind, text))
        return str(kind)


def _call_event(message: Any) -> Event:
    try:
        return Event("call", call=read_call(message))
    except UnreadableCallError:
        return Event("call", message["arguments"], Call(message["name"], {}))


def _imported_by(file: Path) -> set[Path]:
    """With those that it imports only when a function runs."""
    modules = users_modules(imports_in(file.read_bytes()), beside=file.parent)
    return {file.resolve(), *modules.values()}


def _contents(files: set[Path]) -> dict[Path, str]:
    return {file: fingerprint(file.read_bytes()) for file in files if file.is_file()}


def _surroundings() -> tuple[Path, dict[str, str]]:
    return Path.cwd(), dict(os.environ)


def _modified_ns(file: str) -> int | None:
    return Path(file).stat().st_mtime_ns if Path(file).is_file() else None


def _tail(text: str) -> str:
    return "\n".join(text.strip().splitlines()[-_TRACEBACK_LINES:])


def _stop(process: subprocess.Popen[bytes], log: IO[bytes]) -> None:
    with process, log:
        with suppress(subprocess.TimeoutExpired):
            process.communicate(timeout=2)  # which closes its input
        process.kill()
