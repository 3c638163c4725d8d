"""A gate passes only on answers from the system as it is now, and a run holds one version of it."""

import importlib
import inspect
import itertools
import json
import shutil
import sys
from contextlib import contextmanager

import pytest

import voiceprobe
from tests.mock_server import MockServer, Raw, completion, failure
from tests.support import sample_audio, tool, write_rows, write_systems
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.execution import run_writer
from voiceprobe.probes.runs import folder, gates
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.downloads import fetch
from voiceprobe.probes.systems import revisions
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.text.embedding import EMBEDDING_FILES
from voiceprobe.tools_registry.errors import VoiceprobeError

RIGHT, WRONG = "lock(door='front')", "NO_CALL"
GATE = ("--fail-under", "90%")
LOCK = tool("lock", "Lock a door", door={"type": "string"}, delay={"type": "integer"})


@pytest.fixture
def rows(tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps([LOCK]))
    calls = [{"name": "lock", "arguments": {"door": "front"}}]
    made = [{"sample_id": str(n), "text": f"lock door {n}", "calls": calls} for n in range(6)]
    return write_rows(tmp_path / "rows.jsonl", made)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


@pytest.fixture
def evaluate(rows, out, capsys):
    """Gives the exit status, and what went to standard error."""

    def run(*flags):
        tools = rows.with_name("tools.json")
        status = main(list(map(str, ["eval", rows, "--tools", tools, "--out", out, *flags])))
        return status, capsys.readouterr().err

    return run


@pytest.fixture
def server():
    with MockServer([RIGHT]) as started:
        started.flags = "--system", started.url, "--in-flight", "1"
        yield started


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    """Its answer is in a module that it imports only when it is asked. Gives that module's file."""
    (info := tmp_path / "site" / "agent-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: agent\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[voiceprobe.systems]\nagent = my_agent:Agent\n")
    (package := info.with_name("my_agent")).mkdir()
    (package / "__init__.py").write_text("from .core import Agent\n")
    (package / "core.py").write_text(
        "class Agent:\n"
        "    def predict(self, request):\n"
        "        import my_answers\n"
        "        return my_answers.ANSWER\n"
    )
    (answers := info.with_name("my_answers.py")).write_text(f"ANSWER = {RIGHT!r}\n")
    monkeypatch.syspath_prepend(info.parent)
    write_systems('[agent]\ncaller = { kind = "plugin", entry_point = "agent" }')
    yield answers
    restart()


def restart():
    for name in [name for name in sys.modules if name.startswith("my_")]:
        del sys.modules[name]
    importlib.invalidate_caches()


def stop_after(out, count):
    """What a kill leaves."""
    lines = (out / "results.jsonl").read_text().splitlines(keepends=True)
    (out / "results.jsonl").write_text("".join(lines[:count]))


@contextmanager
def interrupted(monkeypatch):
    """Ctrl-C, once one more result is saved."""
    save = run_writer.Recorder._save

    def saving(*arguments):
        save(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(run_writer.Recorder, "_save", saving)
        yield


def as_model(name, text=RIGHT):
    return Raw(completion(text).body | {"model": name})


def upgrade(monkeypatch):
    for module in folder, gates, run_writer:
        monkeypatch.setattr(module, "our_code", lambda: "a later release")


def test_a_finished_run_is_not_gated_again_and_fresh_keeps_it(evaluate, server, out):
    assert evaluate(*server.flags, *GATE)[0] == 0
    first, server.replies = (out / "results.jsonl").read_bytes(), [WRONG]
    status, said = evaluate(*server.flags, *GATE)
    assert (status, "--fresh" in said) == (2, True)
    status, said = evaluate(*server.flags)
    assert (status, "Nothing was asked" in said, len(server.requests)) == (0, True, 6)
    for number in 1, 2:
        status, said = evaluate(*server.flags, *GATE, "--fresh")
        assert (status, f"{out}.earlier-{number}" in said) == (1, True)
        assert "Nothing was asked" not in said
    assert len(server.requests) == 18
    assert (out.with_name("run.earlier-1") / "results.jsonl").read_bytes() == first


def test_a_stopped_run_resumes_with_its_gate(evaluate, server, plugin, out):
    both = "--system", "agent", *server.flags, *GATE
    assert evaluate(*both)[0] == 0
    stop_after(out, 8)
    assert (evaluate(*both)[0], len(server.requests)) == (0, 6 + 4)
    assert evaluate(*both)[0] == 2


def test_a_run_that_lacks_only_its_failures_is_finished(evaluate, server):
    server.replies = [RIGHT, failure(400), RIGHT]
    assert evaluate(*server.flags, *GATE)[0] == 1
    assert evaluate(*server.flags, *GATE)[0] == 2


def test_a_run_with_no_answer_has_none_that_is_old(evaluate, server):
    server.replies = [failure(400)]
    assert evaluate(*server.flags, *GATE)[0] == 1
    server.replies = [RIGHT]
    assert evaluate(*server.flags, *GATE)[0] == 0


def test_a_run_does_not_become_new_by_growing(evaluate, server, out, monkeypatch):
    assert evaluate(*server.flags, "--limit", "4")[0] == 0
    assert evaluate(*server.flags, *GATE)[0] == 2
    with interrupted(monkeypatch):
        assert evaluate(*server.flags)[0] == 130
    assert len(list(SavedRun(out).records())) == 5
    assert evaluate(*server.flags, *GATE)[0] == 2


def test_nor_by_gaining_a_system_which_may_be_gated_alone(
    evaluate, server, plugin, out, monkeypatch
):
    assert evaluate(*server.flags)[0] == 0
    assert evaluate(*server.flags, "--system", "agent", *GATE)[0] == 2
    assert len(SavedRun(out).systems) == 1
    with interrupted(monkeypatch):
        assert evaluate("--system", "agent", *GATE)[0] == 130
    assert evaluate(*server.flags, "--system", "agent", *GATE)[0] == 2
    assert evaluate("--system", "agent", *GATE)[0] == 0


def test_a_part_of_a_stopped_run_does_not_pass_unasked(evaluate, server, out):
    evaluate(*server.flags, "--limit", "2")
    evaluate(*server.flags)
    stop_after(out, 4)
    assert evaluate(*server.flags, "--limit", "2", *GATE)[0] == 2


def test_our_own_model_is_gated_again_until_it_or_our_code_changes(evaluate, out, monkeypatch):
    gate = "--fail-under", "0"
    assert evaluate(*gate)[0] == evaluate(*gate)[0] == 0
    upgrade(monkeypatch)
    status, said = evaluate(*gate)
    assert (status, "voiceprobe or a library" in said) == (2, True)
    assert evaluate(*gate, "--fresh")[0] == 0
    manifest = json.loads((out / "run.json").read_text())
    manifest["loaded"]["instant"]["revisions"]["caller"] = "other weights"
    (out / "run.json").write_text(json.dumps(manifest))
    status, said = evaluate(*gate)
    assert (status, "other weights" in said, "--fresh" in said) == (2, True, True)
    manifest["loaded"]["instant"]["revisions"]["caller"] = "files:0123"
    (out / "run.json").write_text(json.dumps(manifest))
    assert "its model's folder may have changed" in evaluate(*gate)[1]


def test_weights_in_memory_do_not_answer_for_a_folder_that_was_saved_again(tmp_path):
    shutil.copytree(fetch(presets()["instant"].caller.model, EMBEDDING_FILES), tmp_path / "tuned")
    write_systems(f'[tuned]\ncaller = {{ kind = "matcher", model = "{tmp_path}/tuned" }}')
    (tools := tmp_path / "tools.json").write_text(json.dumps([LOCK]))
    assert voiceprobe.run(text="lock the door", system="tuned", tools=tools).calls
    (tmp_path / "tuned" / "config.json").write_text('{"trained": "further"}')
    with pytest.raises(VoiceprobeError, match="has changed since this process loaded it"):
        voiceprobe.run(text="lock the door", system="tuned", tools=tools)


def test_a_sweep_has_the_same_gate(server, rows, out, capsys):
    take = sample_audio("direct/01"), "--expect", RIGHT, "--tools", rows.with_name("tools.json")
    grid = "--noise", "hvac", "--snr", "5", "--out", out
    command = list(map(str, ["sweep", *take, *grid, *server.flags, *GATE]))
    assert [main(command), main(command)] == [0, 2]
    server.replies = [*[RIGHT] * (len(server.requests) + 1), WRONG]
    assert main([*command, "--fresh"]) == 1
    assert "Gate missed" in capsys.readouterr().err


def test_fresh_moves_nothing_that_is_in_use_or_no_run(evaluate, server, out, monkeypatch):
    evaluate(*server.flags)
    with pytest.raises(VoiceprobeError, match="which is in use"):
        voiceprobe.evaluate(out / "samples", system=server.url, out=out, fresh=True)
    with folder.claiming(out):
        assert "Another process" in evaluate(*server.flags, "--fresh")[1]
    assert evaluate("--system", "misspelt", "--fresh")[0] == 2
    monkeypatch.chdir(out)
    assert "which is in use" in evaluate(*server.flags, "--fresh")[1]
    (out / "run.json").write_text('{"of": "another program"}')
    monkeypatch.chdir(out.parent)
    assert evaluate(*server.flags, "--fresh")[0] == 2
    assert not list(out.parent.glob("run.*"))


def test_every_kind_of_run_takes_fresh_in_python():
    functions = filter(inspect.isfunction, (getattr(voiceprobe, n) for n in voiceprobe.__all__))
    signatures = {function.__name__: inspect.signature(function) for function in functions}
    taken = {
        n: s.parameters for n, s in signatures.items() if s.return_annotation is voiceprobe.Run
    }
    assert len(taken) > 10
    assert [name for name, known in taken.items() if "out" in known and "fresh" not in known] == []


def test_a_resume_does_not_mix_two_versions_of_a_plugin(evaluate, plugin, out):
    assert evaluate("--system", "agent")[0] == 0
    stop_after(out, 3)
    plugin.write_text(f"ANSWER = {WRONG!r}\n")
    status, said = evaluate("--system", "agent")
    assert (status, "my_answers has changed since this process imported it" in said) == (2, True)
    restart()
    status, said = evaluate("--system", "agent")
    assert (status, "of its caller" in said, "--fresh" in said) == (2, True, True)
    assert evaluate("--system", "agent", "--fresh", *GATE)[0] == 1


def test_nor_of_what_a_front_end_imports(tmp_path, server, out, monkeypatch):
    (tmp_path / "clean.py").write_text("from my_gain import GAIN\nf = lambda x, rate: x * GAIN\n")
    (tmp_path / "my_gain.py").write_text("GAIN = 1\n")
    monkeypatch.syspath_prepend(tmp_path)
    given = {"system": server.url, "out": out, "front_end": f"{tmp_path}/clean.py:f"}
    voiceprobe.evaluate("bundled", limit=1, **given)
    (tmp_path / "my_gain.py").write_text("GAIN = 0.5\n")
    with pytest.raises(VoiceprobeError, match="my_gain has changed"):
        voiceprobe.evaluate("bundled", limit=2, **given)
    restart()
    with pytest.raises(VoiceprobeError, match="of its front_end_imports"):
        voiceprobe.evaluate("bundled", limit=2, **given)
    voiceprobe.evaluate("bundled", limit=1, fresh=True, **given)
    assert server.requests[-1].wavs != server.requests[0].wavs
    restart()


def test_a_scripts_function_counts_with_the_constants_that_it_reaches():
    script = {"__name__": "__main__"}
    exec(
        "import numpy\nGAIN, LIMIT, calls = 1, 5, 0\n"
        "def scale(x):\n    global calls\n    calls += 1\n    return numpy.abs(x) * GAIN\n"
        "def clean(x, rate):\n    return [scale(each) for each in x]\n",
        script,
    )
    before = revisions.reach_of(script["clean"])
    script["clean"]([1], 16000)
    script["LIMIT"] = 50
    assert revisions.reach_of(script["clean"]) == before
    assert (
        revisions.users_modules(before[1] | {"json", "voiceprobe.probes.trial", "voiceprobe"}) == {}
    )
    script["GAIN"] = 2
    assert revisions.reach_of(script["clean"]) != before


@pytest.mark.parametrize("is_resumed", [False, True])
def test_another_model_behind_the_same_name_is_refused(is_resumed, evaluate, server, out):
    server.replies = [as_model("/home/ada/v1.gguf")] * 3 + [as_model("v2")]
    if is_resumed:
        assert evaluate(*server.flags, "--limit", "3")[0] == 0
    status, said = evaluate(*server.flags)
    assert (status, "now answers with v2" in said, "--fresh" in said) == (2, True, True)
    run = SavedRun(out)
    assert [record.served_model for record in run.records()] == ["~/v1.gguf"] * 3
    assert run.manifest.revisions_of(run.systems[0]) == {"served_model": "~/v1.gguf"}


def test_a_gateway_may_share_its_requests_among_models(evaluate, server, out):
    models = itertools.cycle("abc")
    server.replies = lambda request: as_model(next(models))
    status, said = evaluate(*server.flags, *GATE)
    run = SavedRun(out)
    assert (status, "hands some requests to b" in said) == (0, True)
    named = ", ".join(sorted({record.served_model for record in run.records()}))
    assert run.manifest.revisions_of(run.systems[0])["served_model"] == named != "a"


def test_another_order_of_arguments_is_another_run(evaluate, server, rows):
    assert evaluate(*server.flags, "--limit", "2")[0] == 0
    turned = tool("lock", "Lock a door", delay={"type": "integer"}, door={"type": "string"})
    rows.with_name("tools.json").write_text(json.dumps([turned]))
    status, said = evaluate(*server.flags)
    assert (status, "the order of lock's arguments" in said) == (2, True)


def test_a_resume_scores_the_stored_outputs_again(evaluate, server, out, monkeypatch):
    evaluate(*server.flags, "--limit", "4")
    stored = [record.to_dict() for record in SavedRun(out).records()]
    # As a release whose parser did not know the call, which is now correct, had stored it.
    missed = {"verdict": "no_call", "calls": [], "reply": RIGHT}
    write_rows(out / "results.jsonl", [stored[0] | missed, *stored[1:]])
    upgrade(monkeypatch)
    status, said = evaluate(*server.flags, "--limit", "1")
    assert (status, "changed 1 of its results, 1 in the verdict" in said) == (0, True)
    assert [record.to_dict() for record in SavedRun(out).records()] == stored
    assert len(server.requests) == 4
    assert "scored again" not in evaluate(*server.flags)[1]


def test_a_retry_that_fails_as_before_was_still_asked(evaluate, server):
    server.replies = [failure(400)]
    for _ in range(2):
        status, said = evaluate(*server.flags)
        assert (status, "Nothing was asked" in said) == (1, False)
