"""The user's Python as a system: as a file, a module, a class, an object or a function."""

import asyncio
import inspect
import json
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import soundfile
from pydantic import BaseModel

import voiceprobe
from tests.support import tool, write_rows
from voiceprobe import Call, Prediction, VoiceprobeError
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.running import repeat_command, resume
from voiceprobe.probes.suite.wiring_check import check_wiring
from voiceprobe.probes.systems.catalogue import find_specs

TOOLS = [tool("fan", level={"type": "integer"})]
RIGHT = "fan(level=3)"
CALL = {"name": "fan", "arguments": {"level": 3}}
NATIVE = {"type": "function", "function": {"name": "fan", "arguments": '{"level": 3}'}}
TONE = (0.3 * np.sin(np.arange(8000) / 8)).astype(np.float32)


class Message(BaseModel):
    role: str = "assistant"
    content: str | None = None
    tool_calls: list[dict] | None = None


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    """Each test is a process of its own, as far as its modules go."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(tmp_path) in str(vars(module).get("__file__")) if module else False:
            del sys.modules[name]


@pytest.fixture
def rows(project):
    expect = {"calls": [CALL], "tools": TOOLS}
    write_rows(file := project / "rows.jsonl", [{"text": text} | expect for text in "ab"])
    return file


def ask(system, audio=None):
    text = "fan three" if audio is None else None
    return voiceprobe.run(audio, text=text, system=system, tools=TOOLS, expect=RIGHT)


def write(name, source):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(source)


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        *((each, "correct") for each in (RIGHT, [RIGHT], Prediction(RIGHT), CALL, [CALL])),
        *((each, "correct") for each in ([NATIVE], {"calls": [CALL]}, Call(**CALL))),
        (Message(tool_calls=[NATIVE]), "correct"),
        ([{"name": "fan", "args": {"level": np.int64(3)}}], "correct"),
        *((each, "no_call") for each in ([], "Hello", {"calls": []}, Message(content="Hello"))),
        *((each, "failed") for each in (None, 7, {"reply": "Done"}, [7], iter([CALL]))),
    ],
)
def test_what_it_may_return(answer, verdict):
    assert ask(lambda text: answer).verdict == verdict


def test_each_parameter_gets_what_its_name_asks_for():
    got = {}

    def agent(audio, wav, audio_path, text, tools, sample_rate, conversation_id, limit=()):
        got.update(locals(), saved=soundfile.read(audio_path)[0])
        return []

    assert ask(agent, TONE).verdict == "no_call"
    assert np.array_equal(got["audio"], TONE)
    assert np.allclose(got["saved"], TONE, atol=1e-4)
    assert (got["wav"][:4], got["text"], got["sample_rate"]) == (b"RIFF", None, 16000)
    assert got["tools"][0]["function"]["name"] == "fan"


def test_a_type_or_a_lone_parameter_says_it_too():
    def takes_bytes(audio: bytes):
        return RIGHT if audio.startswith(b"RIFF") else ""

    def takes_words(words: str):
        return RIGHT if words == "fan three" else ""

    assert ask(takes_bytes, TONE).verdict == ask(takes_words).verdict == "correct"
    assert ask(lambda r: RIGHT if r.turns[-1].text else "").verdict == "correct"


@pytest.mark.parametrize(
    ("system", "audio", "cause"),
    [
        (lambda text: [], TONE, "cannot hear"),
        (lambda audio: [], None, "takes only audio"),
        (lambda text, user: [], None, "parameter user"),
        (list, None, "no method predict"),
        (7, None, "no method predict"),
        ("gone.py:Ours", None, "Cannot read"),
        ("agent.py", None, "agent.py:Ours"),
        ("agent.py:Theirs", None, "has no Theirs. It has Ours"),
        ("agent.py:Ours", None, "could not start .KeyError"),
        ("broken.py:Ours", None, "cannot be loaded .ModuleNotFoundError"),
    ],
)
def test_what_is_wrong_is_said_before_any_request(system, audio, cause):
    write("agent.py", "class Ours:\n def __init__(s): {}['key']\n def predict(s, request): pass")
    write("broken.py", "import no_such_module")
    with pytest.raises(VoiceprobeError, match=cause):
        ask(system, audio)


def test_an_async_agent_is_made_and_run_on_one_loop(rows):
    class Ours:
        def __init__(self):
            self.loop = asyncio.get_running_loop()

        async def __call__(self, text):
            return RIGHT if asyncio.get_running_loop() is self.loop else []

    async def from_a_notebook():
        return voiceprobe.evaluate(rows, system=Ours)

    assert [each.verdict for each in asyncio.run(from_a_notebook()).results] == ["correct"] * 2


def test_an_async_agent_that_hangs_or_exits_fails():
    write(
        "agent.py",
        "import asyncio\nasync def ours(text, wait_s):\n await asyncio.sleep(wait_s)\n exit(3)",
    )
    table = '[a.caller]\nkind = "python"\ntarget = "../agent.py:ours"\n'
    write("toml/hangs.toml", f"{table}timeout_s = 0.05\noptions.wait_s = 600")
    write("toml/exits.toml", f"{table}options.wait_s = 0")
    assert "sys.exit(3)" in ask("toml/exits.toml").error
    assert "did not answer within" in ask("toml/hangs.toml").error


class Remembering:
    def __init__(self):
        self.history = []

    def predict(self, audio):
        self.history.append(audio)
        return f"fan(level={len(self.history)})"


class Resetting(Remembering):
    def reset(self):
        self.history.clear()


@pytest.mark.parametrize("system", [Remembering, Resetting()])
def test_each_sample_has_a_clean_conversation(system):
    assert [ask(system, [TONE] * 3).verdict for _ in range(2)] == ["correct"] * 2


def test_an_object_that_cannot_be_cleaned_is_named():
    ask(agent := Remembering(), TONE)
    assert "keeps history" in ask(agent, TONE).notes[0]


@pytest.mark.parametrize(
    ("target", "imports"),
    [
        ("app/agent.py:Ours.handle", "from levels import LEVEL"),
        ("app/agent.py:ours.handle", "from .levels import LEVEL"),
        ("app.agent:Ours.handle", "from app.levels import LEVEL"),
    ],
)
def test_an_edit_of_a_file_or_its_sibling_counts_at_once(target, imports):
    source = "\nclass Ours:\n def handle(self, text): return f'fan(level={LEVEL})'\nours = Ours()"
    write("app/__init__.py", "")
    write("app/agent.py", imports + source)
    write("app/levels.py", "LEVEL = 3")
    assert ask(target).verdict == "correct"
    write("app/levels.py", "LEVEL = 4")
    assert ask(target).calls == [Call("fan", {"level": 4})]
    write("app/agent.py", imports + source.replace("{LEVEL}", "{LEVEL + 1}"))
    assert ask(target).calls == [Call("fan", {"level": 5})]


@pytest.mark.parametrize(
    ("module", "source"),
    [
        ("levels.py", "from levels import A\ndef ours(text): return A"),
        ("levels.py", "def ours(text):\n import levels\n return levels.A"),
        ("levels.py", "async def ours(text): return __import__('lev' + 'els').A"),
        ("lib/levels.py", "from lib.levels import A\ndef ours(text): return A"),
        (
            "src/levels.py",
            "import sys\nsys.path.insert(0, __file__[:-8] + 'src')\n"
            "def ours(text):\n import levels\n return levels.A",
        ),
    ],
)
def test_two_builds_side_by_side_each_run_their_own_modules(rows, module, source):
    for folder, answer in {"old": "", "new": RIGHT}.items():
        write(f"{folder}/agent.py", source)
        write(f"{folder}/{module}", f"A = {answer!r}")
    run = voiceprobe.evaluate(rows, system=["old/agent.py:ours", "new/agent.py:ours"])
    verdicts = {each.to_dict()["system"]: each.verdict for each in run.results}
    assert verdicts == {"old/agent.py:ours": "no_call", "new/agent.py:ours": "correct"}
    assert ask("old/agent.py:ours").verdict == "no_call"
    if "__import__" not in source:
        write(f"old/{module}", f"A = {RIGHT!r}")
        assert ask("old/agent.py:ours").verdict == "correct"


def test_a_build_never_borrows_a_module(project):
    for folder in "old", "new", "theirs":
        write(f"{folder}/agent.py", "from levels import A\ndef ours(text): return A")
    write("old/levels.py", f"A = {RIGHT!r}")
    assert ask("old/agent.py:ours").verdict == "correct"
    with pytest.raises(VoiceprobeError, match="No module named 'levels'"):
        ask("new/agent.py:ours")
    write("theirs/agent.py", "import json\ndef ours(text): return json.A")
    write("theirs/json.py", "A = []")
    with pytest.raises(VoiceprobeError, match="already has a module json"):
        ask("theirs/agent.py:ours")


def test_an_agent_may_ask_one_of_another_folder():
    write("old/agent.py", f"def ours(text): return {RIGHT!r}")
    assert ask(lambda text: ask("old/agent.py:ours").calls).verdict == "correct"


@pytest.mark.parametrize("is_on_the_main_thread", [True, False])
def test_a_synchronous_agent_that_hangs_fails(is_on_the_main_thread):
    write("agent.py", "import time\ndef ours(text): time.sleep(600)")
    write("a.toml", '[a.caller]\nkind = "python"\ntarget = "agent.py:ours"\ntimeout_s = 0.05')
    with ThreadPoolExecutor() as pool:
        result = ask("a.toml") if is_on_the_main_thread else pool.submit(ask, "a.toml").result()
    assert (result.verdict, "within 0.05 s" in result.error) == ("failed", True)


def test_an_agent_stays_on_the_thread_that_made_it():
    with closing(sqlite3.connect(":memory:")) as database:
        result = ask(lambda text: database.execute("select ?", [RIGHT]).fetchone()[0])
    assert result.verdict == "correct"


@pytest.mark.parametrize("answer", [None, "Done", {"reply": "Done"}, [CALL], RIGHT])
def test_a_call_through_respond_is_answered_and_scored_once(answer):
    def ours(text, respond):
        assert respond("fan", {"level": 3})
        return answer

    assert ask(ours).calls == [Call(**CALL)]


def test_a_run_of_a_file_is_repeated_and_resumed_only_with_its_code(rows, project):
    write("agent.py", f"def ours(text): return {RIGHT!r}")
    out = voiceprobe.evaluate(rows, system="agent.py:ours", fail_under=1).folder
    assert f"--system {project / 'agent.py'}:ours" in repeat_command(SavedRun(out), "agent.py:ours")
    resume(out)
    with pytest.raises(VoiceprobeError, match="may answer otherwise"):
        voiceprobe.evaluate(rows, system="agent.py:ours", out=out, fail_under=1)
    write("agent.py", "def ours(text): return []")
    with pytest.raises(VoiceprobeError, match="code:"):
        voiceprobe.evaluate(rows, system="agent.py:ours", out=out)


def test_somebody_elses_run_cannot_run_a_file(rows, project, monkeypatch):
    write("agent.py", "open('ran', 'w').close()\ndef ours(text): return []")
    out = voiceprobe.evaluate(rows, system="agent.py:ours", out=project / "run").folder
    Path("ran").unlink()
    write("agent.py", Path("agent.py").read_text() + "\n")
    monkeypatch.setenv("VOICEPROBE_HOME", str(project / "another"))
    voiceprobe.report(out)
    repeat_command(SavedRun(out), "agent.py:ours")
    with pytest.raises(VoiceprobeError, match="would run the code"):
        resume(out)
    assert not Path("ran").exists()


def test_objects_are_told_apart_and_stay_in_this_process(rows, project):
    class Ours:
        def __init__(self, level):
            self.level = level

        def predict(self, request):
            return f"fan(level={self.level})"

    run = voiceprobe.evaluate(rows, system=[Ours(3), Ours(4)])
    assert [each.verdict == "correct" for each in run.results] == [True, True, False, False]
    assert run.warnings == []
    assert repeat_command(SavedRun(run.folder), "Ours (from Python)") is None
    with pytest.raises(VoiceprobeError, match="code:"):
        voiceprobe.evaluate(rows, system=Ours(5), out=run)
    with pytest.raises(VoiceprobeError, match="exists only in this process"):
        voiceprobe.latency(rows, system=Ours(3))


def test_latency_runs_a_file_in_its_own_process(rows):
    write("agent.py", "import os\ndef ours(text): return f'fan(level={os.getpid()})'")
    ours = ask("agent.py:ours").calls
    timed = voiceprobe.latency(rows, system="agent.py:ours").results
    assert [len(each.calls) for each in timed] == [1, 1]
    assert timed[0].calls != ours


@pytest.mark.parametrize("own", ["tools = 'own.json'", f"def __init__(s): s.tools = {TOOLS}"])
def test_its_own_tools_are_the_default_and_are_warned_of(own, caplog):
    write("app/own.json", json.dumps(TOOLS))
    write("app/agent.py", f"class Ours:\n {own}\n def predict(s, request): return {RIGHT!r}")
    result = voiceprobe.run(text="fan", system="app/agent.py:Ours")
    assert (len(result.calls), result.problems) == (1, [])
    assert "may really be carried out" in caplog.text


def test_the_check_shows_what_a_text_agent_was_sent_and_answered():
    write("agent.py", "import voiceprobe\ndef ours(text): return voiceprobe.run(text=text).calls")
    check = check_wiring(*find_specs(["agent.py:ours"]))
    assert (check.passed, check.uses_audio, check.uses_tools) == (True, "text", "own")
    words, result = next(iter(check.results.items()))
    assert words.strip('"') in result.prediction.prompt.partition("Came back")[0]
    assert result.calls[0].name in result.prediction.prompt.partition("Came back")[2]
    write("agent.py", "def ours(text): return []")
    assert not check_wiring(*find_specs(["agent.py:ours"])).passed


OVER_MCP = """
import sys
sys.path.insert(0, "src")
import levels
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client

listed = []

async def ours(text, url):
    async with streamable_http_client(url) as ends, ClientSession(*ends[:2]) as client:
        await client.initialize()
        if not listed:
            listed.extend((await client.list_tools()).tools)
        if text != "Hmm.":
            await client.call_tool(listed[0].name, {"level": levels.LEVEL})
"""


def test_calls_over_mcp_are_scored_and_pass_the_check(rows):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    write("agent.py", OVER_MCP)
    write("src/levels.py", "LEVEL = 3")
    write(
        "a.toml",
        f'[a.caller]\nkind = "python"\ntarget = "agent.py:ours"\nmcp_port = {port}\n'
        f'takes = "text"\nmcp_wait_s = 0\noptions.url = "http://127.0.0.1:{port}/mcp"',
    )
    run = voiceprobe.evaluate(rows, system="a.toml")
    assert [each.verdict for each in run.results] == ["correct"] * 2
    write("agent.py", OVER_MCP + "# As after a restart.")
    check = check_wiring(*find_specs(["a.toml"]))
    assert check.passed, check.findings


@pytest.mark.parametrize(
    ("probe", "options"),
    [
        *((name, {"dataset": "bundled"}) for name in ("evaluate", "latency")),
        *((name, {"subject": "bundled"}) for name in ("sweep", "breaking_point", "diagnose")),
        *((name, {"subject": "bundled"}) for name in ("voices", "wording")),
        ("false_actions", {}),
    ],
)
def test_a_probe_refuses_an_agent_that_cannot_take_its_trials(probe, options, project):
    write("agent.py", "def reads(text): return []\ndef hears(audio): return []")
    run = partial(getattr(voiceprobe, probe), **options, out=project / "run")
    with pytest.raises(VoiceprobeError, match="cannot hear"):
        run(system=["instant", "agent.py:reads"])
    if "as_text" in inspect.signature(run).parameters:
        with pytest.raises(VoiceprobeError, match="takes only audio"):
            run(system=["instant", "agent.py:hears"], as_text=True)
    assert not (project / "run").exists()


def test_a_conversation_sends_each_turn_once(project):
    sent = []

    def ours(text, conversation_id):
        sent.append((text, conversation_id))
        return RIGHT

    turns = [{"conversation": text[0], "text": text} for text in ("a1", "a2", "b1")]
    write_rows(file := project / "talk.jsonl", [each | {"calls": [CALL]} for each in turns])
    run = voiceprobe.converse(file, tools=TOOLS, system=ours)
    assert [each.verdict for each in run.results] == ["correct"] * 3
    texts, ids = zip(*sent, strict=True)
    assert texts == ("a1", "a2", "b1")
    assert ids[0] == ids[1] != ids[2]
