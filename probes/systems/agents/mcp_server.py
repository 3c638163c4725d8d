"""A registry as an MCP server on this machine, whose calls a run can observe and answer.

A run holds a WebSocket at /observe for the length of one sample:

    server: {"version": 1}
    run:    the sample's tools, as a list
    server: {"turn": true}                              once no other sample is being observed
    server: {"id": 1, "name": ..., "arguments": ...}    for each call
    run:    {"id": 1, "result": ...}
    run:    {"check": true}                             after each of the agent's answers
    server: {"listed": ...}                             how its tools differ from the sample's

So the label stays in the run's process, and a run that is killed lets go at once.
"""

import asyncio
import itertools
import json
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from typing import Any, Self

import mcp_types
import uvicorn
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import Server
from pydantic_core import from_json
from starlette.datastructures import Headers
from starlette.routing import WebSocketRoute
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from voiceprobe.probes.devices import SimulatedDevices
from voiceprobe.probes.systems.agents.mcp_observer import HOST, OBSERVE_PATH, VERSION, url_at
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import read_tool_list
from voiceprobe.tools_registry.formats.mcp_tools import READER_HEADER, to_mcp
from voiceprobe.tools_registry.tools import Call, Registry
from voiceprobe.tools_registry.validation import validate

Context = ServerRequestContext[Any, Any]

_MAX_REGISTRY_BYTES = 256 * 2**20
_RUN_GONE = {"status": "error", "error": "The test ended before this call was answered."}
_MALFORMED = "A call must be JSON, with a name and an object as its arguments."


@dataclass(frozen=True)
class ServedCall:
    call: str
    problems: tuple[str, ...]
    result: Any
    is_observed: bool


class _Run:
    """The run whose turn it is."""

    def __init__(self, link: WebSocket, tools: Registry) -> None:
        self.tools, self._link = tools, link
        self._numbers = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[Any]] = {}

    async def ask(self, name: Any, arguments: Any) -> Any:
        number = next(self._numbers)
        result = self._waiting[number] = asyncio.get_running_loop().create_future()
        with suppress(WebSocketDisconnect, RuntimeError):
            call = {"id": number, "name": name, "arguments": {} if arguments is None else arguments}
            await self._link.send_json(call)
        return await asyncio.shield(result)

    async def attend(self, listed: Callable[[], Registry | None]) -> None:
        """Until the run hangs up."""
        try:
            await self._link.send_json({"turn": True})
            async for message in self._link.iter_json():
                if "id" in message:
                    self._waiting.pop(message["id"]).set_result(message["result"])
                else:
                    await self._link.send_json({"listed": _differences(listed(), self.tools)})
        finally:
            for result in self._waiting.values():
                result.set_result(_RUN_GONE)


class ToolServer:
    """It serves from a thread of its own. While a run observes, it lists the sample's tools."""

    def __init__(
        self,
        tools: Registry,
        port: int,
        on_call: Callable[[ServedCall], None] = lambda served: None,
        on_listing: Callable[[int], None] = lambda count: None,
    ) -> None:
        self._tools, self._devices = tools, SimulatedDevices(tools)
        self._on_call, self._on_listing = on_call, on_listing
        self._listed: Registry | None = None
        self._run: _Run | None = None
        self._turns = asyncio.Lock()
        try:
            self._socket = socket.create_server((HOST, port))
        except OSError as error:
            raise VoiceprobeError(
                f"Cannot serve the tools on port {port}: {error.strerror}. Choose another port."
            ) from None
        # Connections inherit it. Without it, a reply's body waits 40 ms behind its headers.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port: int = self._socket.getsockname()[1]
        self.url = url_at(self.port)
        self._server = uvicorn.Server(self._config())
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],))
        self._thread.daemon = True
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.should_exit = True
        self._thread.join()

    def wait(self) -> None:
        while self._thread.is_alive():
            self._thread.join(0.5)  # On Windows, an endless wait would not hear Ctrl-C.

    def _config(self) -> uvicorn.Config:
        server = Server(
            "voiceprobe",
            version=version("voiceprobe"),
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            # Or the SDK would list the tools itself at each call, and check headers against them.
            get_tool_input_schema=lambda name: None,
        )
        # With no sessions, an agent that connected once outlives a restart of this server.
        self._app = server.streamable_http_app(stateless_http=True, json_response=True, host=HOST)
        self._app.router.routes.append(WebSocketRoute(OBSERVE_PATH, self._observe))
        return uvicorn.Config(
            self._serve,
            interface="asgi3",
            ws="websockets-sansio",
            ws_max_size=_MAX_REGISTRY_BYTES,
            log_config=None,
            access_log=False,
            timeout_graceful_shutdown=1,
        )

    @property
    def _offered(self) -> Registry:
        return self._run.tools if self._run else self._tools

    async def _list_tools(self, context: Context, _: object) -> mcp_types.ListToolsResult:
        tools = self._tools
        if not (context.request and READER_HEADER in context.request.headers):
            tools = self._listed = self._offered
            self._on_listing(len(tools))
        # All on one page, since many clients never ask for a second.
        return mcp_types.ListToolsResult.model_validate({"tools": [to_mcp(t) for t in tools]})

    async def _call_tool(
        self, _: Context, asked: mcp_types.CallToolRequestParams
    ) -> mcp_types.CallToolResult:
        call, run = Call(asked.name, asked.arguments or {}), self._run
        if self._listed is None:
            self._listed = self._tools  # It has them from before this server started.
        tools = self._offered
        try:
            result = await run.ask(call.name, call.arguments) if run else self._devices.answer(call)
            problems = tuple(problem.message for problem in validate([call], tools))
        except VoiceprobeError as error:  # A schema is checked in full only at its first call.
            result, problems = {"status": "error", "error": str(error)}, (str(error),)
        self._on_call(ServedCall(str(call), problems, result, run is not None))
        text = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
        return mcp_types.CallToolResult(
            content=[mcp_types.TextContent(type="text", text=text)],
            is_error=isinstance(result, Mapping) and result.get("status") == "error",
        )

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The SDK's app, watched for the calls that it refuses before any handler sees them."""
        body = bytearray()

        async def receiving() -> Message:
            message = await receive()
            body.extend(message.get("body", b""))
            return message

        async def sending(message: Message) -> None:
            # Any other status or type is the SDK turning away a web page.
            if message.get("status") in (200, 400) and b"tools/call" in body:
                is_json = (
                    Headers(scope=scope).get("content-type", "").startswith("application/json")
                )
                if is_json and (malformed := _malformed_call(bytes(body))):
                    await self._notice_malformed(*malformed)
            await send(message)

        await self._app(scope, receiving, sending)

    async def _notice_malformed(self, name: Any, arguments: Any) -> None:
        if run := self._run:
            await run.ask(name, arguments)
        written = json.dumps({"name": name, "arguments": arguments}, ensure_ascii=False)
        self._on_call(ServedCall(written, (_MALFORMED,), None, run is not None))

    async def _observe(self, link: WebSocket) -> None:
        # Every browser sends an Origin, and no run does.
        if "origin" in link.headers:
            await link.close()
            return
        await link.accept()
        with suppress(WebSocketDisconnect):
            await link.send_json({"version": VERSION})
            run = _Run(link, _registry_in(await link.receive_text()))
            async with self._turns:
                self._run = run
                try:
                    await run.attend(lambda: self._listed)
                finally:
                    self._run = None


def _malformed_call(body: bytes) -> tuple[Any, Any] | None:
    try:
        message = from_json(body)
    except ValueError:
        return None, body.decode(errors="replace")
    if not (isinstance(message, dict) and message.get("method") == "tools/call"):
        return None
    given = message.get("params")
    if not isinstance(given, dict):
        return None, given
    name, arguments = given.get("name"), given.get("arguments")
    is_sound = isinstance(name, str) and isinstance(arguments, dict | None)
    return None if is_sound else (name, arguments)


@lru_cache(maxsize=8)
def _registry_in(text: str) -> Registry:
    return Registry(read_tool_list(json.loads(text), "the run", as_saved=True))


def _differences(listed: Registry | None, wanted: Registry) -> dict[str, list[str]] | None:
    if listed is None:
        return None
    pairs = [(tool, twin) for tool in wanted if (twin := listed.get(tool.name))]
    return {
        "missing": [tool.name for tool in wanted if tool.name not in listed],
        "reshaped": [tool.name for tool, twin in pairs if tool.parameters != twin.parameters],
        "reworded": [tool.name for tool, twin in pairs if tool.description != twin.description],
        "extra": [tool.name for tool in listed if tool.name not in wanted],
    }
