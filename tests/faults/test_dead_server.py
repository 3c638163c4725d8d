"""A server that dies in the middle of a run, and comes back."""

import json

import pytest

import voiceprobe
from tests.mock_server import DROP, HANG, MockServer, failure, refusing_url
from tests.support import write_rows, write_systems
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime import http
from voiceprobe.probes.runtime.http import MAX_FAULTS_IN_A_ROW, OutageWatch
from voiceprobe.tools_registry.errors import VoiceprobeError

_ROWS = 24


@pytest.fixture
def rows(tmp_path, monkeypatch):
    monkeypatch.setattr(http, "sleep", lambda seconds: None)
    said = [
        {
            "sample_id": n,
            "text": f"say {n}",
            "calls": [],
            "tools": [],
            "conversation": "c",
            "turn": n,
        }
        for n in range(_ROWS)
    ]
    return write_rows(tmp_path / "rows.jsonl", said)


def define(timeout_s=60, **servers):
    settings = f'kind = "server", model = "m", timeout_s = {timeout_s}'
    tables = (
        f'[{name}]\ncaller = {{ {settings}, url = "{s.url}" }}' for name, s in servers.items()
    )
    write_systems("\n".join(["format_version = 1", *tables]))


def statuses(out, system="ours"):
    return [record.status for record in SavedRun(out).records(system)]


@pytest.mark.parametrize("death", [DROP, failure(503)], ids=["drops", "503"])
def test_the_run_stops_soon_and_resumes(rows, tmp_path, death):
    out = tmp_path / "out"
    with MockServer(["NO_CALL"] * 4 + [death]) as server:
        define(ours=server)
        with pytest.raises(VoiceprobeError, match=f"10 requests in a row.*with `out` {out}$"):
            voiceprobe.evaluate(rows, system="ours", out=out, in_flight=1)
        assert statuses(out) == ["ok"] * 4 + ["error"] * MAX_FAULTS_IN_A_ROW
        server.replies, server.requests = ["NO_CALL"], []
        voiceprobe.evaluate(rows, system="ours", out=out)
    assert (statuses(out), len(server.requests)) == (["ok"] * _ROWS, _ROWS - 4)


def test_a_server_that_hangs_or_has_gone_counts_too(rows):
    with MockServer([HANG]) as server:
        define(0.02, ours=server)
        with pytest.raises(VoiceprobeError, match="in a row"):
            voiceprobe.evaluate(rows, system="ours")
    with refusing_url() as url, pytest.raises(VoiceprobeError) as gone:
        http.HttpClient(url, 60).get("models", {}, 60)
    watch, error = OutageWatch(), str(gone.value)
    with pytest.raises(VoiceprobeError, match="in a row"):
        for _ in range(MAX_FAULTS_IN_A_ROW):
            watch.note(error, earlier_error=error)


def test_requests_that_always_fail_do_not_hold_the_rest_back(rows, tmp_path):
    def reply(request):
        number = int(request.json["messages"][-1]["content"].split()[-1])
        return failure(500 if number < 12 else 400) if number < 23 else "NO_CALL"

    with MockServer(reply) as server:
        define(ours=server)
        with pytest.raises(VoiceprobeError, match="in a row"):
            voiceprobe.evaluate(rows, system="ours", out=tmp_path / "out", in_flight=1)
        voiceprobe.evaluate(rows, system="ours", out=tmp_path / "out", in_flight=1)
    assert statuses(tmp_path / "out") == ["error"] * 23 + ["ok"]


@pytest.mark.parametrize("start", [["eval", "--in-flight", "1"], ["converse"]], ids=lambda s: s[0])
def test_the_other_systems_go_on(rows, tmp_path, start):
    out = tmp_path / "out"
    command = [*start, str(rows), "--system", "ours", "--system", "other", "--out", str(out)]
    with MockServer([failure(401)]) as dead, MockServer() as alive:
        define(ours=dead, other=alive)
        assert (main(command), len(dead.requests)) == (1, MAX_FAULTS_IN_A_ROW)
        assert (statuses(out), statuses(out, "other")) == (["error"] * _ROWS, ["ok"] * _ROWS)
        dead.replies = ["NO_CALL"]
        assert main(command) == 0
    assert statuses(out) == ["ok"] * _ROWS


@pytest.mark.parametrize("start", [["eval", "--in-flight", "1"], ["converse"]], ids=lambda s: s[0])
def test_a_failure_that_is_not_sent_again_keeps_its_cause(rows, tmp_path, start):
    out = tmp_path / "out"
    command = [*start, str(rows), "--system", "ours", "--system", "other", "--out", str(out)]
    with MockServer([failure(400, "Too long.")]) as server, MockServer() as alive:
        define(ours=server, other=alive)
        main(command)
        server.replies = [failure(503)]
        main(command)
    errors = [record.error for record in SavedRun(out).records("ours")]
    assert ["Too long." in error for error in errors] == [False] * 10 + [True] * (_ROWS - 10)


@pytest.mark.parametrize("command", ["draft", "speak", "latency"])
def test_other_work_says_how_to_resume(rows, tmp_path, capsys, command):
    out = tmp_path / "out"
    with MockServer() as server:
        server.answer_post = lambda request: failure(401)
        define(ours=server)
        options = {
            "draft": ["--writer", "ours"],
            "speak": [str(rows), "--engine", server.url, "--voice", "ann"],
            "latency": [str(rows), "--system", "ours"],
        }
        assert main([command, *options[command], "--out", str(out)]) == 2
    assert capsys.readouterr().err.endswith(f"To resume, run it again with --out {out}\n")


def test_judging_stops_soon(tmp_path, rows):
    asked = [{"text": f"Why {n}?", "tools": [], "expect": {"task": "open"}} for n in range(12)]
    with MockServer(["Because."]) as server:
        define(ours=server)
        run = voiceprobe.evaluate(write_rows(rows, asked), system="ours", out=tmp_path / "out")
        server.replies = [DROP]
        with pytest.raises(VoiceprobeError, match=r"in a row.*judge the run again"):
            voiceprobe.judge(run, judge="ours")
    verdicts = (tmp_path / "out/verdicts.jsonl").read_text().splitlines()
    assert [json.loads(line)["choice"] for line in verdicts] == [None] * MAX_FAULTS_IN_A_ROW
