"""Seeing and answering an agent's calls through the MCP server that it takes its tools from.

The server is `voiceprobe mcp` if that is running, and otherwise one in this process.
"""

import asyncio
import json
import re
import socket
import threading
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from queue import Empty, SimpleQueue
from typing import Any

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from voiceprobe.probes.devices import SimulatedDevices
from voiceprobe.probes.exchange import Prediction, Request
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
_POLL_S = 0.05
_NAMES_SHOWN = 3
_TRIAL_WAITS, _TRIAL_FACTOR = 3, 10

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
    at_s: float = field(default_factory=time.monotonic)

    @property
    def call(self) -> Call | None:
        is_sound = isinstance(self.name, str) and isinstance(self.arguments, Mapping)
        return Call(self.name, self.arguments) if is_sound else None

    @property
    def native(self) -> Mapping[str, Any]:
        # Our parser would mend what the server had to refuse, such as JSON in a string.
        arguments = self.arguments if self.call else f"not an object: {self.arguments!r}"
        return native_call(self.name, arguments)


@dataclass
class _Punctuality:
    """How long after its answer an agent calls.

    A call does not name its request, so a late one would pass for the next sample's, and so would
    every one after it. It shows as late only while no next sample has begun.
    """

    latest_s: float = 0
    trial_waits_left: int = _TRIAL_WAITS
    """Long waits for a first call. They are few, since a whole set may want none."""

    def wait_s(self, least_s: float, has_called: bool) -> float:
        is_trial = self.trial_waits_left and not has_called
        longer_s = _TRIAL_FACTOR * least_s if is_trial else 2 * self.latest_s
        return max(least_s, min(longer_s, _LONGEST_LINGER_S))

    def learn(self, late_s: float | None) -> None:
        """None for an answer with no call."""
        self.latest_s = max(self.latest_s, late_s or 0)
        self.trial_waits_left = max(self.trial_waits_left - 1, 0) if late_s is None else 0


_punctuality_by_port: defaultdict[int, _Punctuality] = defaultdict(_Punctuality)


class Observation:
    """One sample's hold on the server, from `take_turn` until `close`."""

    def __init__(
        self, spec: AgentSpec, request: Request, on_call: Callable[[Seen], object] | None = None
    ) -> None:
        assert spec.mcp_port
        self.seen: list[Seen] = []
        self._port, self._quiet_s, self._on_call = spec.mcp_port, spec.mcp_wait_s, on_call
        self._punctuality = _punctuality_by_port[self._port]
        self._respond = request.respond or SimulatedDevices(request.tools).answer
        self._replies: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._answer_calls, daemon=True)
        with ExitStack() as stack:
            try:
                link = connect(
                    f"ws://{HOST}:{self._port}{OBSERVE_PATH}",
                    sock=stack.enter_context(_connection(self._port, request.tools)),
                    compression=None,
                    open_timeout=_REPLY_TIMEOUT_S,
                    max_size=None,
                )
                self._link = stack.enter_context(link)
                if json.loads(self._link.recv(_REPLY_TIMEOUT_S)) != {"version": VERSION}:
                    raise ValueError
                self._link.send(_as_text(request.tools))
            except (WebSocketException, OSError, ValueError):
                raise VoiceprobeError(
                    f"What listens on port {self._port} is not this version's `voiceprobe mcp`, so "
                    "the agent's calls cannot be observed. Stop it, or change mcp_port."
                ) from None
            self.close = stack.pop_all().close
        self._thread.start()

    def take_turn(self) -> None:
        """Wait until no other sample is being observed."""
        self._reply(_TURN_TIMEOUT_S, "has long been held by another run. Stop that, or wait.")
        self._began_s = time.monotonic()

    def settle(self, answered_s: float) -> tuple[str, ...]:
        """Wait for late calls, and remark on the agent's tools. An unfair test raises."""
        in_time = len(self.seen)
        self._linger(answered_s)
        delays_s = [0.0] * in_time + [seen.at_s - answered_s for seen in self.seen[in_time:]]
        late_s = max(delays_s, default=None)
        with suppress(ConnectionClosed):
            self._link.send(json.dumps({"check": True}))
        reply = self._reply(_REPLY_TIMEOUT_S, "does not answer. Look at its terminal.")
        notes = _notes_on(reply["listed"], self._port)
        self._punctuality.learn(late_s)
        if late_s and late_s > self._quiet_s > 0:
            notes += (f"It called {late_s:.1f} s after its answer. Set mcp_wait_s above that.",)
        return notes

    def outwait_failure(self) -> None:
        """An agent that timed out is probably still at work, and gets as long again."""
        now_s = time.monotonic()
        with suppress(VoiceprobeError):
            self._linger(now_s + min(now_s - self._began_s, _LONGEST_LINGER_S))

    def _linger(self, answered_s: float) -> None:
        """Until the agent is quiet, since a call does not say which request it belongs to."""
        limit_s = max(answered_s, time.monotonic()) + _LONGEST_LINGER_S
        while self._thread.is_alive():
            last_s = max([answered_s, *(seen.at_s for seen in self.seen[-1:])])
            if last_s > limit_s:
                raise VoiceprobeError(
                    f"The agent was still calling tools {_LONGEST_LINGER_S} s after its answer."
                )
            wait_s = self._punctuality.wait_s(self._quiet_s, has_called=bool(self.seen))
            if (left_s := last_s + wait_s - time.monotonic()) <= 0:
                return
            self._thread.join(min(left_s, _POLL_S))

    def _reply(self, timeout_s: float, fault: str) -> dict[str, Any]:
        with suppress(Empty):
            if reply := self._replies.get(timeout=timeout_s):
                return reply
            fault = "stopped, so calls may have been missed. Keep it running until the run ends."
        raise VoiceprobeError(f"The tools' server at {url_at(self._port)} {fault}")

    def _answer_calls(self) -> None:
        try:
            while True:
                if "id" not in (message := json.loads(self._link.recv())):
                    self._replies.put(message)
                    continue
                self.seen.append(seen := Seen(message["name"], message["arguments"]))
                if self._on_call:
                    self._on_call(seen)
                reply = {"id": message["id"], "result": self._result_of(seen.call)}
                self._link.send(json.dumps(reply, default=str))
        except ConnectionClosed:
            pass
        finally:
            self._replies.put(None)

    def _result_of(self, call: Call | None) -> Any:
        try:
            return self._respond(call) if call else None
        except VoiceprobeError as error:  # A fault in the tool's schema, which scoring will report.
            return {"status": "error", "error": str(error)}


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
    with closing(Observation(spec, request)) as observation:
        observation.take_turn()
        asked_s = time.monotonic()
        try:
            prediction = ask()
        except Exception:
            observation.outwait_failure()
            raise
        answered_s = time.monotonic()
        notes = observation.settle(answered_s)
        seen = list(observation.seen)
    prediction = _merged(replace(prediction, notes=prediction.notes + notes), seen, request.tools)
    worked_s = max([answered_s, *(each.at_s for each in seen)]) - asked_s
    own_ms = prediction.timing_ms.get("excluded", 0)
    timing_ms = {
        "call": worked_s * 1000 - own_ms,
        "excluded": (time.monotonic() - started_s - worked_s) * 1000 + own_ms,
    }
    if seen:
        timing_ms["first_call"] = max(seen[0].at_s - asked_s, 0) * 1000
    return replace(prediction, timing_ms={**prediction.timing_ms, **timing_ms})


def _merged(prediction: Prediction, seen: Sequence[Seen], tools: Registry) -> Prediction:
    twins = _Twins(tools)
    calls = [each.native for each in seen if twins.is_new(str(each.name), is_reported=False)]
    reported = parse_output(prediction.raw, prediction.tool_calls, tools)
    unseen = [call for call in reported.calls if twins.is_new(call.name, is_reported=True)]
    calls += [native_call(call.name, dict(call.arguments)) for call in unseen]
    if reported.error:
        calls += prediction.tool_calls
    notes = prediction.notes
    if unseen:
        names = _first_few([call.name for call in unseen])
        notes += (f"The agent reported {names}, which never reached the MCP server.",)
    return replace(prediction, tool_calls=tuple(calls), notes=notes)


class _EventsWithCalls(asyncio.Queue[Event]):
    """A session's events, and one for each call that reaches the server and is not among them."""

    def __init__(self, tools: Registry) -> None:
        super().__init__()
        self.last_s = time.monotonic()
        self._twins = _Twins(tools)

    def put_nowait(self, event: Event) -> None:
        if event.kind == "hidden":  # What the agent will not show, the server does.
            return
        if event.kind != "audio":  # Some agents stream silence without end.
            self.last_s = time.monotonic()
        if event.call:
            name = self._twins.served_name(event.call.name)
            if not self._twins.is_new(name, is_reported=True):
                return
            event = replace(event, call=replace(event.call, name=name))
        super().put_nowait(event)

    def notice(self, seen: Seen) -> None:
        if self._twins.is_new(str(seen.name), is_reported=False):
            unreadable = "" if seen.call else seen.native["function"]["arguments"]
            super().put_nowait(Event("call", unreadable, seen.call or Call(str(seen.name))))


@asynccontextmanager
async def observing(
    session: Session, spec: AgentSpec, request: Request
) -> AsyncIterator[Callable[[], Awaitable[tuple[str, ...]]]]:
    """Enter it before the session opens. Await what it gives after each answer, for its notes."""
    loop, events = asyncio.get_running_loop(), _EventsWithCalls(request.tools)
    session.events = events

    async def settle() -> tuple[str, ...]:
        return await asyncio.to_thread(observation.settle, events.last_s)

    def notice(seen: Seen) -> None:
        loop.call_soon_threadsafe(events.notice, seen)

    with closing(Observation(spec, request, notice)) as observation:
        await asyncio.to_thread(observation.take_turn)
        try:
            yield settle
        except Exception:
            await asyncio.to_thread(observation.outwait_failure)
            raise
