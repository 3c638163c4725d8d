"""Seeing and answering an agent's calls through the MCP server that it takes its tools from.

The server is `voiceprobe mcp` if that is running, and otherwise one in this process.
"""

import asyncio
import json
import re
import socket
import threading
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from voiceprobe.probes.audio.clip import Samples
from voiceprobe.probes.devices import SimulatedDevices
from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.systems.agents.replies import UnreadableCallError
from voiceprobe.probes.systems.agents.session import Event, Session
from voiceprobe.probes.systems.agents.spec import AgentSpec
from voiceprobe.probes.systems.chat.native_tools import native_call
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry

HOST = "127.0.0.1"
OBSERVE_PATH = "/observe"
VERSION = 1

_REPLY_TIMEOUT_S = 30
_TURN_TIMEOUT_S = 600
_LONGEST_LINGER_S = 30
_NAMES_SHOWN = 3

_starting = threading.Lock()


def url_at(port: int) -> str:
    return f"http://{HOST}:{port}/mcp"


def ensure_served(port: int, tools: Registry) -> None:
    """A server that is started here lasts as long as the process, for agents that connect once."""
    _connection(port, tools).close()


def _connection(port: int, tools: Registry) -> socket.socket:
    with _starting:
        with suppress(ConnectionRefusedError):
            return socket.create_connection((HOST, port))
        from voiceprobe.probes.systems.agents.mcp_server import ToolServer

        ToolServer(tools, port)
        return socket.create_connection((HOST, port))


@dataclass(frozen=True)
class Seen:
    """A call as it was made, which may be with no name, or with text for its arguments."""

    name: Any
    arguments: Any
    at_s: float

    @property
    def call(self) -> Call | None:
        is_sound = isinstance(self.name, str) and isinstance(self.arguments, Mapping)
        return Call(self.name, self.arguments) if is_sound else None

    @property
    def native(self) -> Mapping[str, Any]:
        # Our parser would mend what the server had to refuse, such as JSON in a string.
        arguments = self.arguments if self.call else f"not an object: {self.arguments!r}"
        return native_call(self.name, arguments)


class Observation:
    """One sample's hold on the server. Making it waits for any other sample to end."""

    def __init__(
        self, spec: AgentSpec, request: Request, on_call: Callable[[Seen], object] | None = None
    ) -> None:
        from websockets.exceptions import WebSocketException
        from websockets.sync.client import connect

        assert spec.mcp_port
        self.seen: list[Seen] = []
        self._port, self._quiet_s, self._on_call = spec.mcp_port, spec.mcp_wait_s, on_call
        self._respond = request.respond or SimulatedDevices(request.tools).answer
        self._summary: dict[str, Any] | None = None
        with ExitStack() as stack:
            try:
                self._link = stack.enter_context(
                    connect(
                        f"ws://{HOST}:{self._port}{OBSERVE_PATH}",
                        sock=stack.enter_context(_connection(self._port, request.tools)),
                        compression=None,
                        open_timeout=_REPLY_TIMEOUT_S,
                        max_size=None,
                    )
                )
                if json.loads(self._link.recv(_REPLY_TIMEOUT_S)) != {"version": VERSION}:
                    raise ValueError
            except (WebSocketException, OSError, ValueError):
                raise VoiceprobeError(
                    f"What listens on port {self._port} is not this version's `voiceprobe mcp`, so "
                    "the agent's calls cannot be observed. Stop it, or change mcp_port."
                ) from None
            try:
                self._link.send(_as_text(request.tools))
                self._link.recv(_TURN_TIMEOUT_S)
            except TimeoutError:
                raise VoiceprobeError(
                    f"Another run has held the tools on port {self._port} for "
                    f"{_TURN_TIMEOUT_S // 60} minutes. Stop it, or wait until it ends."
                ) from None
            except WebSocketException:
                raise self._lost() from None
            self.close = stack.pop_all().close
        self._opened_s = time.monotonic()
        self._thread = threading.Thread(target=self._answer_calls, daemon=True)
        self._thread.start()

    def linger(self, answered_s: float, has_failed: bool = False) -> None:
        """Until the agent is quiet, since a call does not say which request it belongs to."""
        # One that timed out is probably still at work, and gets as long again.
        busy_s = min(answered_s - self._opened_s, _LONGEST_LINGER_S) if has_failed else 0
        limit_s = time.monotonic() + busy_s + self._quiet_s + _LONGEST_LINGER_S
        while self._thread.is_alive():
            last_s = max([answered_s + busy_s, *(seen.at_s for seen in self.seen[-1:])])
            if last_s + self._quiet_s > limit_s:
                raise VoiceprobeError(
                    f"The agent was still calling tools {_LONGEST_LINGER_S} s after its answer."
                )
            if (left_s := last_s + self._quiet_s - time.monotonic()) <= 0:
                return
            self._thread.join(left_s)

    def finish(self) -> tuple[str, ...]:
        """Notes on the tools that the agent had. It raises if the sample was not a fair test."""
        from websockets.exceptions import ConnectionClosed

        with suppress(ConnectionClosed):
            self._link.send(json.dumps({"end": True}))
        self._thread.join(_REPLY_TIMEOUT_S)
        if self._summary is None:
            raise self._lost()
        return _notes_on(self._summary["listed"], self._port)

    def _answer_calls(self) -> None:
        from websockets.exceptions import ConnectionClosed

        with suppress(ConnectionClosed):
            while "id" in (message := json.loads(self._link.recv())):
                self.seen.append(Seen(message["name"], message["arguments"], time.monotonic()))
                if self._on_call:
                    self._on_call(self.seen[-1])
                reply = {"id": message["id"], "result": self._result_of(self.seen[-1].call)}
                with suppress(ConnectionClosed):  # The summary may be waiting to be read.
                    self._link.send(json.dumps(reply, default=str))
            self._summary = message

    def _result_of(self, call: Call | None) -> Any:
        try:
            return self._respond(call) if call else None
        except VoiceprobeError as error:  # A fault in the tool's schema, which scoring will report.
            return {"status": "error", "error": str(error)}

    def _lost(self) -> VoiceprobeError:
        return VoiceprobeError(
            f"The tools' server at {url_at(self._port)} dropped the connection: calls may have "
            "been missed. Keep `voiceprobe mcp` running until the run ends."
        )


@lru_cache(maxsize=8)
def _as_text(tools: Registry) -> str:
    return json.dumps([tool.to_dict() for tool in tools])


def _notes_on(listed: Mapping[str, Sequence[str]] | None, port: int) -> tuple[str, ...]:
    remedy = f"Start `voiceprobe mcp --port {port}` with the data set's tools, and then the agent."
    if listed is None:
        raise VoiceprobeError(
            f"The agent has not listed or called the tools at {url_at(port)} since that server "
            f"started, so it may have none. {remedy}"
        )

    def described(**kinds: str) -> list[str]:
        return [
            f"{words} {_first_few(listed[kind])}" for kind, words in kinds.items() if listed[kind]
        ]

    if faults := described(missing="it lacks", reshaped="it has other arguments for"):
        raise VoiceprobeError(
            f"The tools that the agent listed are not the sample's: {'; '.join(faults)}. {remedy}"
        )
    remarks = described(extra="also has", reworded="has another description of")
    return tuple(f"Beside the sample's tools, the agent {remark}." for remark in remarks)


def _first_few(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_SHOWN
    return ", ".join(names[:_NAMES_SHOWN]) + (f" and {more:,} more" if more > 0 else "")


class _Twins:
    """Tells a new call from the second sighting of one that the agent also reports.

    By name alone, since a framework may add defaults or drop nulls on the way.
    """

    def __init__(self, tools: Registry) -> None:
        self._tools = tools
        self._lead: Counter[str] = Counter()

    def is_new(self, name: str, is_reported: bool) -> bool:
        step, name = -1 if is_reported else 1, self.served_name(name)
        self._lead[name] += step
        return self._lead[name] * step > 0

    def served_name(self, name: str) -> str:
        """Some frameworks put the server's name in front, as in `mcp__car__setFan`."""
        endings = (name[match.end() :] for match in re.finditer(r"^|__|[./:]", name))
        return next((ending for ending in endings if ending in self._tools), name)


def observed(spec: AgentSpec, request: Request, ask: Callable[[], Prediction]) -> Prediction:
    """What `ask` gives, with the calls that reached the server meanwhile."""
    if spec.mcp_port is None:
        return ask()
    started_s = time.monotonic()
    observation = Observation(spec, request)
    try:
        asked_s = time.monotonic()
        try:
            prediction = ask()
        except Exception:
            with suppress(VoiceprobeError):
                observation.linger(time.monotonic(), has_failed=True)
            raise
        answered_s = time.monotonic()
        observation.linger(answered_s)
        notes = observation.finish()
    finally:
        observation.close()
    seen, twins = observation.seen, _Twins(request.tools)
    calls = [each.native for each in seen if twins.is_new(str(each.name), is_reported=False)]
    reported = parse_output(prediction.raw, prediction.tool_calls, request.tools)
    unseen = [call for call in reported.calls if twins.is_new(call.name, is_reported=True)]
    calls += [native_call(call.name, dict(call.arguments)) for call in unseen]
    if reported.error:
        calls += prediction.tool_calls
    if unseen:
        names = _first_few([call.name for call in unseen])
        notes += (f"The agent reported {names}, which never reached the MCP server.",)
    worked_s = max([answered_s, *(each.at_s for each in seen)]) - asked_s
    timing_ms = dict(prediction.timing_ms) | {
        "excluded": prediction.timing_ms.get("excluded", 0)
        + (time.monotonic() - started_s - worked_s) * 1000
    }
    if seen:
        timing_ms["first_call"] = (seen[0].at_s - asked_s) * 1000
    return replace(
        prediction, tool_calls=tuple(calls), timing_ms=timing_ms, notes=prediction.notes + notes
    )


class ObservedSession(Session):
    """Another session, with an event for each call that reaches the server.

    A late call's event comes while it closes. Closing raises if the sample was not a fair test.
    """

    def __init__(self, inner: Session, spec: AgentSpec, request: Request) -> None:
        super().__init__(inner.respond)
        self.notes: tuple[str, ...] = ()
        self._inner, self._spec, self._request = inner, spec, request
        self._twins = _Twins(request.tools)
        self._observation: Observation | None = None
        self._relay: asyncio.Task[None] | None = None
        self._last_event_s: float | None = None
        self._has_failed = False

    async def open(self) -> None:
        loop = asyncio.get_running_loop()

        def notice(seen: Seen) -> None:
            loop.call_soon_threadsafe(self._notice, seen)

        self._observation = await asyncio.to_thread(Observation, self._spec, self._request, notice)
        await self._inner.open()
        self._relay = asyncio.create_task(self._relay_events())

    async def send_audio(self, samples: Samples) -> None:
        await self._inner.send_audio(samples)

    async def send_text(self, text: str) -> None:
        await self._inner.send_text(text)

    async def close(self) -> None:
        observation, task = self._observation, asyncio.current_task()
        try:
            await self._inner.close()
            if observation and self._relay and not (task and task.cancelling()):
                last_s = self._last_event_s or time.monotonic()
                await asyncio.to_thread(observation.linger, last_s)
                if not self._has_failed:
                    self.notes = await asyncio.to_thread(observation.finish)
                    if unsound := next((s for s in observation.seen if not s.call), None):
                        raise UnreadableCallError(**unsound.native["function"])
        finally:
            if self._relay:
                self._relay.cancel()
            if observation:
                observation.close()

    def _notice(self, seen: Seen) -> None:
        if seen.call and self._twins.is_new(seen.name, is_reported=False):
            self.events.put_nowait(Event("call", call=seen.call))

    async def _relay_events(self) -> None:
        while True:
            event = await self._inner.events.get()
            self._last_event_s = time.monotonic()
            self._has_failed |= event.kind == "failed"
            if event.call:
                name = self._twins.served_name(event.call.name)
                if not self._twins.is_new(name, is_reported=True):
                    continue
                event = replace(event, call=replace(event.call, name=name))
            self.events.put_nowait(event)
