"""Reading a registry from an MCP server."""

import socket
import threading
from contextlib import contextmanager

import mcp_types
import pytest
import uvicorn
from mcp.server.lowlevel import Server
from starlette.responses import Response
from streamlit.testing.v1 import AppTest

import voiceprobe
from tests.support import tool, write_rows
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.registries import KEY_VARIABLE, open_registry
from voiceprobe.probes.runtime import visitors
from voiceprobe.probes.systems.agents.mcp_server import ToolServer
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_data

KEY = "a-key-for-these-tests"
ODD = [
    {"name": "turn on/the lämp ☀", "risk": "high", "domain": "home", "examples": ["Light!"]},
    {"name": "math.area", "parameters": {"type": "dict", "properties": {"r": {"type": "float"}}}},
    {"name": "either", "parameters": {"anyOf": [{"required": ["a"]}, {"required": ["b"]}]}},
    {"name": "nulls", "parameters": {"properties": {"a": {"default": None}, "b": True}}},
    {"name": "top", "parameters": {"type": "object", "properties": {}, "default": None}},
    tool("tree", child={"$ref": "#"}, size={"type": "number", "maximum": 1.0}),
]


@contextmanager
def their_server(pages):
    """It wants a key, and lists each page's tools with the cursor of the next."""
    methods = []

    async def list_tools(context, asked):
        names, cursor = pages[asked.cursor]
        tools = [mcp_types.Tool(name=name, input_schema={"type": "object"}) for name in names]
        return mcp_types.ListToolsResult(tools=tools, next_cursor=cursor)

    async def note(context, call_next):
        methods.append(context.method)
        return await call_next(context)

    server = Server("theirs", on_list_tools=list_tools)
    server.middleware.append(note)
    app = server.streamable_http_app()

    async def guarded(scope, receive, send):
        is_let_in = (b"authorization", f"Bearer {KEY}".encode()) in scope.get("headers", ())
        answer = app if is_let_in or scope["type"] == "lifespan" else Response(status_code=401)
        await answer(scope, receive, send)

    with socket.create_server(("127.0.0.1", 0)) as held:
        running = uvicorn.Server(uvicorn.Config(guarded, log_config=None))
        (thread := threading.Thread(target=running.run, args=([held],), daemon=True)).start()
        try:
            yield f"http://127.0.0.1:{held.getsockname()[1]}/mcp", methods
        finally:
            running.should_exit = True
            thread.join()


@pytest.fixture
def theirs(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, KEY)
    pages = {None: (["honk"], "2"), "2": ([], "3"), "3": (["wipe"], None)}
    with their_server(pages) as (url, methods):
        yield url, methods, pages


@pytest.mark.parametrize("tools", [bundled_registry(), registry_from_data(ODD, "odd")], ids=repr)
def test_a_round_trip_gives_the_same_registry(tools):
    with ToolServer(tools, 0) as server:
        read = open_registry(server.url)
    assert list(read) == list(tools)
    assert read.fingerprint == tools.fingerprint


def test_every_page_is_read_and_no_tool_is_called(theirs, capsys):
    url, methods, _ = theirs
    assert main(["tools", url]) == 0
    assert f"2 tools from {url}." in capsys.readouterr().out
    assert [method for method in methods if method.startswith("tools")] == ["tools/list"] * 3


def test_a_run_keeps_the_tools_and_not_the_key(theirs, tmp_path):
    rows = write_rows(tmp_path / "set.jsonl", [{"text": "honk", "calls": [{"name": "honk"}]}])
    run = voiceprobe.evaluate(rows, tools=theirs[0], out=tmp_path / "run")
    assert len(run.results) == 1
    saved = b"".join(file.read_bytes() for file in tmp_path.glob("run/**/*") if file.is_file())
    assert b'"wipe"' in saved
    assert KEY.encode() not in saved


def test_each_fault_is_named(theirs, monkeypatch):
    url, _, pages = theirs

    def refusal(address=url):
        with pytest.raises(VoiceprobeError) as raised:
            open_registry(address)
        return str(raised.value)

    assert "HTTP 404" in refusal(url + "s")
    pages["3"] = ([], "2")
    assert "in a circle" in refusal()
    pages[None] = ([], None)
    assert "lists no tools" in refusal()
    monkeypatch.delenv(KEY_VARIABLE)
    assert f"HTTP 401. Put a key that it accepts in {KEY_VARIABLE}" in refusal()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        said = refusal(f"http://127.0.0.1:{deaf.getsockname()[1]}/mcp?api_key={KEY}")
    assert "a running MCP server" in said
    assert KEY not in said


def picker():
    from voiceprobe.demo.app import tool_picker

    tool_picker.pick_tools()
    tool_picker.offer_upload()


def test_the_host_can_read_a_server_on_the_page_and_a_visitor_nowhere(theirs, monkeypatch):
    url, methods, _ = theirs
    page = AppTest.from_function(picker, default_timeout=120)
    page.session_state["tools"] = "own"
    page.run().text_input("tools_url").set_value(f" {url} ")
    assert not page.button[0].click().run().exception
    assert [each.name for each in page.session_state["own_tools"]] == ["honk", "wipe"]

    methods.clear()
    monkeypatch.setattr(visitors, "_identify", lambda: "someone")
    assert not page.run().text_input
    with pytest.raises(VoiceprobeError, match="only its host"):
        open_registry(url)
    assert methods == []
