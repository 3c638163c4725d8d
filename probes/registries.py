"""The registry that a user names: a file, or the address of an MCP server."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from voiceprobe.probes.options import FilePath
from voiceprobe.probes.runtime.http import check_port, is_loopback, is_url
from voiceprobe.probes.runtime.masking import with_urls_masked, without
from voiceprobe.probes.runtime.visitors import refuse_visitors
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.formats.mcp_tools import READER_HEADER, registry_from_mcp
from voiceprobe.tools_registry.tools import Registry, check_tool_count

KEY_VARIABLE = "VOICEPROBE_MCP_KEY"
_TIMEOUT_S = 60


def open_registry(source: FilePath) -> Registry:
    return read_mcp_registry(str(source)) if is_url(source) else load_registry(Path(source))


def read_mcp_registry(url: str) -> Registry:
    """It only lists the tools, and calls none."""
    refuse_visitors("read tools from an MCP server")
    name, key = with_urls_masked(url), os.environ.get(KEY_VARIABLE, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise VoiceprobeError(f"{KEY_VARIABLE} holds a character that no key has. Copy it again.")
    statuses: list[int] = []
    try:
        if not is_url(url):
            raise ValueError("it does not start with http:// or https://")
        check_port(url)
        # In a thread, since a notebook's own event loop is already running in this one.
        with ThreadPoolExecutor(1) as thread:
            listed = thread.submit(asyncio.run, _listed(url, key, statuses)).result()
    except Exception as error:  # the SDK raises groups of whatever went wrong beneath it
        cause = without({key} - {""}, _cause(error, statuses), is_a_message=True)
        raise VoiceprobeError(f"Cannot read tools from {name}: {with_urls_masked(cause)}") from None
    if not listed:
        raise VoiceprobeError(f"{name} lists no tools. Check that it is the right server.")
    return registry_from_mcp(listed, name)


async def _listed(url: str, key: str, statuses: list[int]) -> list[dict[str, Any]]:
    import httpx2
    from mcp import Client
    from mcp.client.streamable_http import streamable_http_client

    async def note_status(response: httpx2.Response) -> None:
        if response.request.method == "POST":
            statuses.append(response.status_code)

    http = httpx2.AsyncClient(
        headers={READER_HEADER: "1"} | ({"Authorization": f"Bearer {key}"} if key else {}),
        timeout=None,
        trust_env=not is_loopback(url),
        event_hooks={"response": [note_status]},
    )
    transport = streamable_http_client(url, http_client=http)
    listed: list[dict[str, Any]] = []
    cursors: list[str | None] = [None]
    async with asyncio.timeout(_TIMEOUT_S), http, Client(transport, cache=None) as client:
        while True:
            page = await client.list_tools(cursor=cursors[-1])
            listed += [tool.model_dump(by_alias=True) for tool in page.tools]
            check_tool_count(len(listed), "the server")
            if not page.next_cursor:
                return listed
            if page.next_cursor in cursors:
                raise VoiceprobeError(
                    "its pages of tools go round in a circle. Fix the server's paging."
                )
            cursors.append(page.next_cursor)


def _cause(error: BaseException, statuses: list[int]) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    status = statuses[-1] if statuses else 0
    if isinstance(error, VoiceprobeError):
        return str(error)
    if isinstance(error, TimeoutError):
        return f"it did not list them within {_TIMEOUT_S} s."
    if status in (401, 403):
        return f"it answered HTTP {status}. Put a key that it accepts in {KEY_VARIABLE}."
    what = f"it answered HTTP {status}" if status >= 300 else str(error).partition("\n")[0]
    return (
        f"{what.rstrip('.') or type(error).__name__}. Give the address of a running MCP server "
        "(streamable HTTP), such as http://127.0.0.1:8765/mcp."
    )
