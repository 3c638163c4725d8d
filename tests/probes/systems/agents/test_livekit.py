"""The bridge to a real AgentSession, in text. test_examples.py has the audio."""

import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import voiceprobe
from tests.frameworks import AGENTS_PYTHON, PATIENT, require_frameworks
from tests.support import tool, write_rows, write_systems
from voiceprobe.probes.runs.saved import SavedRun

TOOLS = [tool("unlock", "Unlock a door.", ["door"], door={"type": "string"})]
UNLOCK = 'unlock {"door": "back"}'


def copied_to(folder):
    require_frameworks()
    (folder / "greeting.py").write_text('GREETING = "Hello."')
    return Path(shutil.copy(Path(__file__).with_name("scripted_livekit_agent.py"), folder))


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    return copied_to(tmp_path_factory.mktemp("livekit"))


def ask(agent, text, settings="", python=AGENTS_PYTHON, name="entrypoint"):
    write_systems(
        f'[lk.caller]\nkind = "livekit"\ntarget = "{agent}:{name}"\npython = "{python}"\n'
        f"lead_in_s = 0\n{PATIENT}{settings}"
    )
    return voiceprobe.run(text=text, system="lk", tools=TOOLS)


def failure_of(*arguments, **options):
    try:
        return ask(*arguments, **options).error
    except voiceprobe.VoiceprobeError as error:
        return str(error)


def test_its_tools_run_unless_they_are_simulated(agent):
    simulated = ask(agent, UNLOCK, "simulate_tools = true")
    assert simulated.calls == [voiceprobe.Call("unlock", {"door": "back"})]
    assert "Result: {" in simulated.to_dict()["raw"]
    assert not agent.with_name("unlocked").exists()

    real = ask(agent, UNLOCK)
    assert real.calls == simulated.calls
    assert real.to_dict()["raw"] == "Result: really unlocked"
    assert agent.with_name("unlocked").read_text() == "back"


def test_each_sample_has_a_new_session_and_the_same_models(agent):
    first, second = ask(agent, "count"), ask(agent, "count")
    assert first.reply.startswith("Hello. Turn 1, load ")
    assert second.reply == first.reply


@pytest.mark.acceptance
def test_calls_that_livekit_refuses_are_still_seen(agent):
    assert ask(agent, "launch {}").calls == [voiceprobe.Call("launch", {})]
    assert ask(agent, "unlock [1]").status == "parse_error"


def test_an_exception_is_a_failure_with_its_traceback(agent):
    error = failure_of(agent, "raise")
    assert "scripted_livekit_agent.py" in error and "in llm_node" in error
    assert "KeyError: 'the menu'" in error


def test_a_death_is_a_failure_with_its_last_words(agent):
    assert "Out of beans" in failure_of(agent, "die")


def test_a_python_without_livekit_is_named(tmp_path):
    (file := tmp_path / "agent.py").touch()
    assert "Set `python`" in failure_of(file, "count", python=sys.executable)


@pytest.mark.acceptance
def test_edited_code_answers_and_faults_of_loading_are_named(tmp_path):
    agent = copied_to(tmp_path)
    assert ask(agent, "count").reply.startswith("Hello.")
    agent.with_name("greeting.py").write_text('GREETING = "Howdy."')
    assert ask(agent, "count").reply.startswith("Howdy.")
    failure_of(agent, "die")
    assert ask(agent, "count").reply.startswith("Howdy.")
    assert "Obedient is not an AgentServer" in failure_of(agent, "count", name="Obedient")
    agent.with_name("greeting.py").write_text("GREETING = 1 / 0")
    assert "ZeroDivisionError" in failure_of(agent, "count")


@pytest.mark.acceptance
def test_an_edited_prompt_answers_and_each_run_has_a_process_of_its_own(tmp_path):
    agent, prompt = copied_to(tmp_path), tmp_path / "prompt.txt"
    agent.with_name("greeting.py").write_text(
        f"import os\nGREETING = open({str(prompt)!r}).read() + f' {{os.getpid()}}'"
    )
    prompt.write_text("Hello.")
    assert ask(agent, "count").reply.startswith("Hello.")
    prompt.write_text("Howdy.")
    word, process, *_ = ask(agent, "count").reply.split()
    assert word == "Howdy."
    assert ask(agent, "count").reply.split()[1] == process

    write_rows(rows := tmp_path / "rows.jsonl", [{"text": "count", "calls": []}])
    voiceprobe.evaluate(rows, system="lk", tools=TOOLS, out=tmp_path / "run")
    (record,) = SavedRun(tmp_path / "run").records()
    assert record.raw.startswith("Howdy.") and record.raw.split()[1] != process


@pytest.mark.acceptance
def test_no_process_outlives_a_kill(tmp_path):
    ask(copied_to(tmp_path), "count")
    script = "import voiceprobe as v; print(v.run(text='spawn', system='lk').reply); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-uc", script], **pipes) as ours:
        theirs = [psutil.Process(int(pid)) for pid in ours.stdout.readline().split()]
        ours.kill()
    _, left = psutil.wait_procs(theirs, timeout=10)
    assert len(theirs) == 2
    assert all(process.status() == psutil.STATUS_ZOMBIE for process in left)
