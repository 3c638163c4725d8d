"""The SDK's real client, as an agent holds it: connected once, and used from plain code."""

import socket
from contextlib import ExitStack, contextmanager

from anyio.from_thread import start_blocking_portal
from mcp import Client

LEFT_OPEN = ExitStack()
"""For agents that never hang up. The test must, or a thread keeps its process alive."""


class Connected:
    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def list(self):
        return self._portal.call(lambda: self._client.list_tools(cache_mode="refresh")).tools

    def call(self, name, /, **arguments):
        return self._portal.call(self._client.call_tool, name, arguments)


@contextmanager
def connected(url, mode="auto"):
    client = Client(url, mode=mode, validate_tool_results=False)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):
        yield Connected(portal, client)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]
