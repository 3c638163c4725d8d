"""A browser tab's microphone, and its WebSocket: 16-bit audio and orders in, its state out."""

import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Literal
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

import numpy as np
import streamlit as st
from pydantic import BaseModel, ValidationError
from starlette import status
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect
from streamlit import runtime
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.web.server.starlette.starlette_websocket import is_host_allowed

from voiceprobe.probes.live.endpointer import StreamSettings
from voiceprobe.probes.live.listening import ListeningSession
from voiceprobe.probes.runtime.visitors import current_visitor
from voiceprobe.tools_registry.errors import VoiceprobeError

PATH = "voiceprobe/microphone"
PROTOCOL = "voiceprobe"
MAX_MESSAGE_BYTES = 32_768

_LEFT_ON_PURPOSE = (status.WS_1000_NORMAL_CLOSURE, status.WS_1001_GOING_AWAY)


@dataclass(eq=False)
class Tab:
    streamlit_id: str
    visitor: str | None = field(default_factory=current_visitor)
    token: str = field(default_factory=lambda: secrets.token_hex(32))
    listening: ListeningSession = field(default_factory=ListeningSession)
    connection: object | None = None
    """The latest one, which alone may speak for the tab."""

    @property
    def is_open(self) -> bool:
        return runtime.exists() and runtime.get_instance().is_active_session(self.streamlit_id)


# Only a tab's own state holds it, so it goes when Streamlit forgets the tab.
_tabs: WeakValueDictionary[str, Tab] = WeakValueDictionary()


def this_tab() -> Tab:
    if "microphone_tab" not in st.session_state:
        context = get_script_run_ctx()
        new = Tab(context.session_id if context else "")
        st.session_state.microphone_tab = _tabs[new.token] = new
    tab: Tab = st.session_state.microphone_tab
    return tab


def _open_tab(token: str) -> Tab | None:
    tab = _tabs.get(token)
    return tab if tab and tab.is_open else None


class _Order(BaseModel):
    do: Literal["start", "interrupt", "release", "stop", "report"]
    settings: StreamSettings = StreamSettings()


def microphone_route() -> WebSocketRoute:
    """It answers below any page's address, so no base path or proxy prefix need be known."""
    return WebSocketRoute("/{page:path}" + PATH, _serve)


async def _serve(socket: WebSocket) -> None:
    tab = _tab_of(socket)
    if tab is None:
        await socket.close(status.WS_1008_POLICY_VIOLATION)
        return
    await socket.accept(PROTOCOL)
    tab.connection = socket
    tab.listening.stop()
    has_left = False
    try:
        with suppress(WebSocketDisconnect):
            has_left = await _relay(socket, tab)
    finally:
        if tab.connection is socket:
            tab.connection = None
            # After a mere break in the line, finished commands wait for the tab to come back.
            (tab.listening.close if has_left else tab.listening.stop)()


def _tab_of(socket: WebSocket) -> Tab | None:
    """The token comes as a subprotocol, since addresses get logged."""
    host, origin = socket.headers.get("host"), socket.headers.get("origin", "")
    try:
        is_own_page = is_host_allowed(host) and urlsplit(origin).netloc == host
    except ValueError:
        return None
    offered = socket.scope.get("subprotocols", [])
    has_token = len(offered) == 2 and offered[0] == PROTOCOL
    tab = _open_tab(offered[1]) if is_own_page and has_token else None
    return tab if tab and tab.visitor == current_visitor() else None


async def _relay(socket: WebSocket, tab: Tab) -> bool:
    """Returns whether the microphone has left for good."""
    reported = None
    while True:
        if (state := tab.listening.state) != reported:
            await socket.send_json(asdict(reported := state))
        message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            return message.get("code") in _LEFT_ON_PURPOSE
        if tab.connection is not socket or not tab.is_open:
            await socket.close(status.WS_1001_GOING_AWAY)
            return False
        try:
            _obey(tab.listening, message.get("bytes") or message.get("text") or "")
        except VoiceprobeError as error:
            await socket.send_json({"error": str(error)})
            await socket.close(status.WS_1008_POLICY_VIOLATION)
            return False


def _obey(listening: ListeningSession, message: bytes | str) -> None:
    if len(message) > MAX_MESSAGE_BYTES:
        raise VoiceprobeError(f"The page sent over {MAX_MESSAGE_BYTES} bytes at once. Reload it.")
    if isinstance(message, bytes):
        if len(message) % 2:
            raise VoiceprobeError("The page sent audio that is not 16-bit. Reload it.")
        listening.feed(np.frombuffer(message, "<i2").astype(np.float32) / np.float32(32768))
        return
    try:
        order = _Order.model_validate_json(message)
    except ValidationError:
        raise VoiceprobeError("The page sent an order that is not known. Reload it.") from None
    match order.do:
        case "start":
            listening.start(order.settings)
        case "interrupt":
            listening.interrupt()
        case "release":
            listening.release()
        case "stop":
            listening.stop()
