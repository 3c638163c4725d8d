"""What the timed process is told, and that it leaves nothing running."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace

import psutil
import pytest

from tests.mock_server import MODEL, MockServer
from tests.running import measure_latency
from tests.scripted import Scripted
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.execution import latency_process
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.suite.latency import findings

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs process groups")


class Forking(Scripted):
    """Starts a worker, which holds the process's pipes, and then dies."""

    def load(self, tools, progress=None, hears=True):
        if not (worker := os.fork()):
            time.sleep(30)
            self.answers[0].with_suffix(".outlived").touch()
            os._exit(0)
        self.answers[0].write_text(str(worker))
        os._exit(9)


class Stuck(Scripted):
    def load(self, tools, progress=None, hears=True):
        print(os.getpid(), file=sys.stderr, flush=True)
        time.sleep(30)


class Hanging(Scripted):
    """Answers both warm-ups and one sample, and then holds Python's lock for minutes."""

    def predict(self, request):
        if len(self.requests) == 3:
            self.answers[0].mkdir()
            re.match(r"(a+)+b", "a" * 32)
        self.requests.append(request)
        return Prediction()


def timed(system, out, count=1, progress=no_progress):
    whole = open_dataset("bundled")
    return measure_latency(
        replace(whole, samples=whole.samples[:count]), [system], out=out, progress=progress
    )


def ends(pid):
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        for _ in range(250):
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.1)
        process.kill()
        return False
    return True


def test_a_worker_neither_hides_a_crash_nor_outlives_it(tmp_path):
    run = timed(Forking(tmp_path / "worker"), tmp_path / "run")
    assert "status 9" in findings(run)["systems"][0]["error"]
    assert ends(int((tmp_path / "worker").read_text()))
    assert not (tmp_path / "worker.outlived").exists()


def test_a_system_that_hangs_is_ended_and_keeps_what_it_answered(tmp_path, monkeypatch):
    hung, give_up = tmp_path / "hung", latency_process._Watch._give_up

    def once_it_hangs(watch):
        """So that a slow machine is not taken for the fault."""
        timer = threading.current_thread()
        while not timer.finished.wait(0.05):
            if hung.exists() and steps.count(1 / 3):
                give_up(watch)
                return

    steps = []
    monkeypatch.setattr(latency_process, "ANSWER_LIMIT_S", 0.1)
    monkeypatch.setattr(latency_process._Watch, "_give_up", once_it_hangs)
    run = timed(Hanging(hung), tmp_path / "run", 3, lambda step, done=None: steps.append(done))
    assert [record.status == "error" for record in run.records()] == [False, True, True]
    assert "gave no answer" in findings(run)["systems"][0]["error"]


@pytest.mark.acceptance
def test_the_process_ends_when_whoever_started_it_is_killed(tmp_path):
    script = (
        "import sys, pathlib; from tests.probes.execution.test_latency_process import *; "
        "timed(Stuck(''), pathlib.Path(sys.argv[1]))"
    )
    command = [sys.executable, "-c", script, str(tmp_path / "run")]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as starter:
        pid = int(starter.stderr.readline())
        starter.kill()
    assert ends(pid)


def test_a_front_end_from_the_command_line_is_trusted_in_the_process(tmp_path, capsys):
    (tmp_path / "ours.py").write_text("def same(samples, rate_hz):\n    return samples\n")
    with MockServer(["lockDoors()"]) as server:
        given = ["--system", server.url, "--model", MODEL, "--limit", "1", "--json"]
        given += ["--front-end", f"{tmp_path / 'ours.py'}:same", "--out", str(tmp_path / "run")]
        main(["latency", "bundled", *given])
    assert json.loads(capsys.readouterr().out)["systems"][0]["error"] is None
