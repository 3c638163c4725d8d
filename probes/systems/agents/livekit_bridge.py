"""Runs a LiveKit agent's own entrypoint with no room: a job for each connection on loopback.

It is a script for the agent's Python, so it imports nothing of ours. Messages are lines of JSON.
"""

import asyncio
import base64
import importlib.util
import inspect
import json
import logging
import os
import secrets
import signal
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any

from livekit import rtc
from livekit.agents import Agent, AgentServer, AgentSession, JobExecutorType, JobProcess, llm, utils
from livekit.agents.inference_runner import _InferenceRunner
from livekit.agents.ipc.mock_room import create_mock_room
from livekit.agents.testing import fake_job_context
from livekit.agents.voice import io
from livekit.agents.voice.tool_executor import _ToolExecutor

_RATE_HZ = 16000
_FRAME_BYTES = 640
_LINE_BYTES = 1 << 26
_job: ContextVar["Job"] = ContextVar("job")
_LIBRARIES = (sys.prefix + os.sep, sys.base_prefix + os.sep)
_read_at_start: dict[str, int] = {}
"""When each file had last been modified, in ns."""


class Microphone(io.AudioInput):
    def __init__(self) -> None:
        super().__init__(label="voiceprobe")
        self.frames: asyncio.Queue[Any] = asyncio.Queue()

    async def __anext__(self) -> Any:
        return await self.frames.get()


class Loudspeaker(io.AudioOutput):
    """It plays at real speed and can pause, as a room's does, since interruptions rest on both."""

    def __init__(self, job: "Job") -> None:
        can_pause = io.AudioOutputCapabilities(pause=True)
        super().__init__(label="voiceprobe", capabilities=can_pause, sample_rate=_RATE_HZ)
        self._job = job
        self._unplayed: deque[bytes] = deque()
        self._playing: asyncio.Task[None] | None = None
        self._played_s = 0.0
        self._is_paused = self._is_whole = False

    async def capture_frame(self, frame: Any) -> None:
        if self._playing and self._is_whole:
            await self.wait_for_playout()
        await super().capture_frame(frame)
        pcm = bytes(frame.data)
        self._unplayed += (pcm[at : at + _FRAME_BYTES] for at in range(0, len(pcm), _FRAME_BYTES))
        if not self._playing:
            self._is_whole, self._played_s = False, 0.0
            self._playing = asyncio.create_task(self._play())

    def flush(self) -> None:
        super().flush()
        self._is_whole = True

    def clear_buffer(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._unplayed.clear()
            self.flush()
            self._job.send("interrupted")
            self._finish(interrupted=True)

    def pause(self) -> None:
        self._is_paused = True

    def resume(self) -> None:
        self._is_paused = False

    async def _play(self) -> None:
        due_s = time.monotonic()
        while self._unplayed or not self._is_whole:
            if self._unplayed and not self._is_paused:
                if not self._played_s:
                    self.on_playback_started(created_at=time.time())
                pcm = self._unplayed.popleft()
                self._job.send("audio", base64.b64encode(pcm).decode())
                self._played_s += (length_s := len(pcm) / 2 / _RATE_HZ)
                due_s += length_s
            else:
                due_s = time.monotonic() + 0.005
            await asyncio.sleep(due_s - time.monotonic())
        self._finish(interrupted=False)

    def _finish(self, interrupted: bool) -> None:
        self._playing = None
        self.on_playback_finished(playback_position=self._played_s, interrupted=interrupted)


class Captions(io.TextOutput):
    def __init__(self, job: "Job") -> None:
        super().__init__(label="voiceprobe", next_in_chain=None)
        self._job, self._space = job, ""

    async def capture_text(self, text: str) -> None:
        self._job.send("reply", self._space + text)
        self._space = ""

    def flush(self) -> None:
        self._space = " "


class Job:
    """One conversation."""

    def __init__(self, writer: asyncio.StreamWriter, settings: dict[str, Any]) -> None:
        self._writer, self.settings = writer, settings
        self._microphone = Microphone()
        self._work: set[str] = set()
        self._grace: asyncio.TimerHandle | None = None
        self._reported: set[str] = set()
        self.results: dict[str, asyncio.Future[Any]] = {}
        self.session: Any = None

    def send(self, kind: str, text: str = "", **more: Any) -> None:
        if not self._writer.is_closing():
            self._writer.write(json.dumps({"kind": kind, "text": text, **more}).encode() + b"\n")

    def fail(self, error: BaseException) -> None:
        self.send("failed", "".join(traceback.format_exception(error)))

    def set_working(self, on: str, is_working: bool) -> None:
        was_busy = bool(self._work)
        (self._work.add if is_working else self._work.discard)(on)
        if bool(self._work) != was_busy:
            self.send("hearing" if self._work else "done")

    def attach(self, session: Any, agent: Any) -> None:
        self.session = session
        session.input.audio = self._microphone
        session.output.transcription = Captions(self)
        is_realtime = isinstance(agent.llm or session.llm, llm.RealtimeModel)
        if is_realtime or agent.tts or session.tts or type(agent).tts_node is not Agent.tts_node:
            session.output.audio = Loudspeaker(self)
        for name in (
            *("user_state_changed", "user_input_transcribed", "speech_created", "error", "close"),
            *("agent_state_changed", "tool_execution_updated", "function_tools_executed"),
        ):
            session.on(name, getattr(self, f"_on_{name}"))

    async def receive(self, message: dict[str, Any]) -> None:
        if message["kind"] == "audio":
            pcm = base64.b64decode(message["text"])
            self._microphone.frames.put_nowait(rtc.AudioFrame(pcm, _RATE_HZ, 1, len(pcm) // 2))
        elif message["kind"] == "text":
            self.session.interrupt()
            self.session.generate_reply(user_input=message["text"])
        elif not (result := self.results.pop(message["id"])).done():
            result.set_result(message["text"])

    def _expect_an_answer(self) -> None:
        """LiveKit is silent while it transcribes, and stays so if there were no words."""
        self.set_working("turn", True)
        if self._grace:
            self._grace.cancel()
        self._grace = asyncio.get_running_loop().call_later(
            self.settings["patience_s"], self.set_working, "turn", False
        )

    def _on_user_state_changed(self, event: Any) -> None:
        if event.old_state == "speaking":
            self._expect_an_answer()
        self.set_working("hearing", event.new_state == "speaking")

    def _on_user_input_transcribed(self, event: Any) -> None:
        if event.is_final and event.transcript:
            self.send("transcript", event.transcript)

    def _on_speech_created(self, event: Any) -> None:
        speech = event.speech_handle
        self.set_working(speech.id, True)
        speech.add_done_callback(lambda _: self.set_working(speech.id, False))
        if event.source == "say":  # A generated reply may be only a guess, before the turn ends.
            self.send("busy")

    def _on_agent_state_changed(self, event: Any) -> None:
        if event.new_state in ("thinking", "speaking") and self._work:
            self.send("busy")
        if event.new_state == "thinking":
            self.set_working("turn", False)

    def _on_tool_execution_updated(self, event: Any) -> None:
        if event.update.type == "tool_call_started":
            self._report(event.update.function_call)
            self.set_working(event.update.function_call.call_id, True)
        elif event.update.type == "tool_call_ended":
            self.set_working(event.update.call_id, False)

    def _on_function_tools_executed(self, event: Any) -> None:
        """A call of an unknown tool, or with unreadable arguments, is told of only here."""
        for call in event.function_calls:
            self._report(call)

    def _report(self, call: Any) -> None:
        if call.call_id not in self._reported:
            self._reported.add(call.call_id)
            self.send("call", name=call.name, arguments=call.arguments)

    def _on_error(self, event: Any) -> None:
        if not event.error.recoverable:
            self.fail(event.error.error)

    def _on_close(self, _: Any) -> None:
        self._work.clear()
        self.send("done")


class Errors(logging.Handler):
    """LiveKit only logs what an agent's node raises, and the turn would pass for "no call"."""

    def emit(self, record: logging.LogRecord) -> None:
        is_a_tools = hasattr(record, "function")  # The model is told, and goes on.
        if record.exc_info and record.exc_info[1] and not is_a_tools and (job := _job.get(None)):
            job.fail(record.exc_info[1])


class LocalInference:
    """Runs the models that plug-ins register for a worker, such as the turn detector's."""

    def __init__(self) -> None:
        self._runners = {name: make() for name, make in _InferenceRunner.registered_runners.items()}
        for runner in self._runners.values():
            runner.initialize()

    async def do_inference(self, method: str, data: bytes) -> Any:
        return await asyncio.to_thread(self._runners[method].run, data)


def _without_a_room(start: Callable[..., Any]) -> Callable[..., Any]:
    async def start_here(session: Any, agent: Any, **options: Any) -> Any:
        job = _job.get()
        if is_first := job.session is None:
            job.attach(session, agent)
        options.pop("room", None)
        started = await start(session, agent, **{**options, "record": False})
        if is_first:
            job.send("open")
        return started

    return start_here


def _simulated_if_asked(execute: Callable[..., Any]) -> Callable[..., Any]:
    """`mock_tools` takes names for each class of agent, so it would miss a later agent's tools."""

    async def execute_here(executor: Any, **options: Any) -> Any:
        job, call = _job.get(), options["run_ctx"].function_call

        async def ask() -> Any:
            result = job.results[call.call_id] = asyncio.get_running_loop().create_future()
            job.send("ask", id=call.call_id, name=call.name, arguments=call.arguments)
            return await result

        mock = {"mock": ask} if job.settings["simulate_tools"] else {}
        return await execute(executor, **{**options, **mock})

    return execute_here


class Worker:
    def __init__(self, file: str, name: str) -> None:
        self.key = secrets.token_hex()
        self._entrypoint, prewarm = _load(Path(file), name)
        self._inference = LocalInference()
        self._room = create_mock_room()
        self._process = JobProcess(
            executor_type=JobExecutorType.THREAD, user_arguments=None, http_proxy=None
        )
        if prewarm:
            prewarm(self._process)

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            if secrets.compare_digest(await reader.readline(), f"{self.key}\n".encode()):
                _job.set(job := Job(writer, json.loads(await reader.readline())))
                try:
                    async with utils.http_context.open():
                        await self._run(job, reader)
                except Exception as error:
                    job.fail(error)
        finally:
            writer.close()

    async def _run(self, job: Job, reader: asyncio.StreamReader) -> None:
        with fake_job_context(room=self._room, inference_executor=self._inference) as context:
            context.proc.userdata.update(self._process.userdata)
            entered = asyncio.create_task(self._enter(job, context))
            try:
                async for line in reader:
                    await job.receive(json.loads(line))
            finally:
                entered.cancel()
                for result in job.results.values():
                    result.cancel()
                if job.session:
                    await job.session.aclose()
                for callback in context._shutdown_callbacks:
                    with suppress(Exception):
                        await callback("the sample ended")

    async def _enter(self, job: Job, context: Any) -> None:
        try:
            await self._entrypoint(context)
        except Exception as error:
            job.fail(error)
        if job.session is None:
            job.send("failed", "Its entrypoint returned without starting an AgentSession.")


def _load(file: Path, name: str) -> tuple[Any, Any]:
    """The entrypoint, and what loads its models."""
    sys.path[0], sys.argv = str(file.parent), [str(file)]
    spec = importlib.util.spec_from_file_location(file.stem, file)
    assert spec and spec.loader
    module = sys.modules[file.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    named = getattr(module, name, None)
    for server in (named, *vars(module).values()):
        if isinstance(server, AgentServer) and named in (server, server._entrypoint_fnc):
            return server._entrypoint_fnc, server.setup_fnc
    if not inspect.iscoroutinefunction(named):
        sys.exit(f"{name} is not an AgentServer or an async entrypoint in {file.name}.")
    return named, getattr(module, "prewarm", None)


def _users_files() -> list[str]:
    files = {
        vars(module).get("__file__")
        for module in [*sys.modules.values()]
        if inspect.ismodule(module)
    }
    return sorted(f for f in files if f and f != __file__ and not f.startswith(_LIBRARIES))


def _note_reading(event: str, details: tuple[Any, ...]) -> None:
    """An audit hook, which finds the agent's prompts and its `.env`."""
    if event != "open" or _job.get(None) is not None or isinstance(details[0], int):
        return
    with suppress(OSError, ValueError):
        file = Path(os.fsdecode(details[0])).absolute()
        is_written = details[2] & (os.O_WRONLY | os.O_RDWR)
        is_the_users = not str(file).startswith((*_LIBRARIES, "/proc/", "/sys/"))
        if is_the_users and not is_written and file.is_file():
            _read_at_start.setdefault(str(file), file.stat().st_mtime_ns)


def _end_with(pipe: int) -> None:
    """The pipe closes however voiceprobe ends. What the agent has started goes too."""
    os.read(pipe, 1)
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(1)


async def _serve(worker: Worker, announce: Callable[[str], None]) -> None:
    server = await asyncio.start_server(worker.serve, "127.0.0.1", 0, limit=_LINE_BYTES)
    port = server.sockets[0].getsockname()[1]
    files = {"files": _users_files(), "read": dict(_read_at_start)}
    announce(json.dumps({"port": port, "key": worker.key, **files}))
    await server.serve_forever()


if __name__ == "__main__":
    threading.Thread(target=_end_with, args=[os.dup(0)], daemon=True).start()
    to_voiceprobe = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)  # What the agent prints goes to the log.
    logging.getLogger("livekit.agents").addHandler(Errors(logging.ERROR))
    sys.addaudithook(_note_reading)
    AgentSession.start = _without_a_room(AgentSession.start)
    _ToolExecutor.execute = _simulated_if_asked(_ToolExecutor.execute)
    asyncio.run(_serve(Worker(*sys.argv[1:]), partial(print, file=to_voiceprobe)))
