"""A real Dask scheduler and workers, each a process on 127.0.0.1.

Without a host, Dask finds its own address by aiming a socket at a public one, and its HTTP server
listens everywhere even with no dashboard. So both are always named, and a guard in each process
refuses any other address.
"""

import importlib
import multiprocessing
import os
import re
import runpy
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from tests.support import write_rows
from voiceprobe.probes.runs.saved import SavedRun

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
TIMINGS = ("timing_ms", "concurrent", "batched")

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "distributed.cli.dask_scheduler",
        "distributed.cli.dask_worker",
        "voiceprobe.probes.suite.benchmark.running",
        "voiceprobe.demo.cli.main",
        "voiceprobe.demo.render.terminal",
        "pytest",
    ]
)

_GUARD = """
import os, sys

def guard(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
            with open(os.path.join(os.path.dirname(__file__), "refused"), "a") as file:
                print(event, address, file=file)
            raise PermissionError(f"{address} is not on this machine")

sys.addaudithook(guard)
"""
_PLUGIN = '''
import os, signal, time
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.exchange import Prediction


class Echo:
    """Answers with all that it was given. Some words make it misbehave."""

    def __init__(self, dies_loading=False):
        if dies_loading:
            os.kill(os.getpid(), signal.SIGKILL)

    def predict(self, request):
        turn = request.turns[-1]
        if turn.text == "die":
            os.kill(os.getpid(), signal.SIGKILL)
        if turn.text == "raise":
            raise KeyError("no such thing")
        if turn.text == "wait" and "DASK_TEMPORARY_DIRECTORY" in os.environ:
            Path(f"{os.getpid()}.pid").touch()
            while not Path("open").exists():
                time.sleep(0.02)
        given = turn.text or turn.audio.digest, [tool.name for tool in request.tools][:3]
        tone = Clip(np.sin(np.arange(1600) * len(given[0]) / 99) / 2)
        return Prediction(f"I got {given}.", reply_audio=tone)
'''


def wait_until(condition, timeout_s=600):
    deadline_s = time.monotonic() + timeout_s
    while not (found := condition()):
        assert time.monotonic() < deadline_s, "it did not happen in time"
        time.sleep(0.02)
    return found


def results_in(folder):
    """Timings aside. No trial may have two lines."""
    lines = (Path(folder) / "results.jsonl").read_text().count("\n")
    records = [
        {k: v for k, v in r.to_dict().items() if k not in TIMINGS}
        for r in SavedRun(folder).records()
    ]
    assert len(records) == lines, "a result is doubled"
    return sorted(records, key=lambda r: (r["system"], r["sample_id"], str(r["condition"])))


def text_rows(folder, *texts):
    rows = [{"sample_id": f"{index:03}", "text": text} for index, text in enumerate(texts)]
    return write_rows(folder / "rows.jsonl", rows)


def ending(process, status):
    """What it printed."""
    process.join(1200)
    said = process.log.read_text()
    assert process.exitcode == status, said
    assert "Traceback" not in said, said
    return said


def count_results(folder):
    path = Path(folder) / "results.jsonl"
    return path.read_bytes().count(b"\n") if path.exists() else 0


def _run(command, log, env, programs):
    """What `dask` or `voiceprobe` does, without the seconds that imports take.

    Given a folder of `programs`, it becomes the one that is installed there.
    """
    import dask.config

    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(env)
    for stream in 1, 2:
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    name, *arguments = command
    if programs:
        line = command if name == "voiceprobe" else ["dask", *command]
        os.execv(programs / line[0], line)
    sys.path.insert(0, env["PYTHONPATH"])
    runpy.run_path(f"{env['PYTHONPATH']}/sitecustomize.py")
    dask.config.refresh()
    if name == "voiceprobe":
        sys.exit(importlib.import_module("voiceprobe.demo.cli.main").main(arguments))
    importlib.import_module(f"distributed.cli.dask_{name}").main(arguments)


class DaskCluster:
    def __init__(self, folder, *scheduler_options, programs=None):
        self.folder, self.site = Path(folder), Path(folder) / "site"
        self._options, self._programs, self._processes = scheduler_options, programs, []
        (info := self.site / "our_echo-1.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text("Name: our-echo\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[voiceprobe.systems]\necho = our_echo:Echo\n")
        (self.site / "our_echo.py").write_text(_PLUGIN)
        (self.site / "sitecustomize.py").write_text(_GUARD)

    def __enter__(self):
        self.scheduler = self._start("scheduler", *LOOPBACK, "--port", "0", *self._options)
        try:
            self.address = self._printed(self.scheduler, r"Scheduler at: +(\S+)\n")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in self._processes:
            self.kill(process)
        assert not (self.site / "refused").exists(), (self.site / "refused").read_text()

    def worker(self, *options, nanny=False, prelude="", **env):
        """Start one, and do not wait for it. `prelude` is code that it runs first."""
        options += ("--nthreads", "1", "--nanny" if nanny else "--no-nanny")
        options += () if "--memory-limit" in options else ("--memory-limit", "0")
        options += ("--preload", f"{prelude}\n") if prelude else ()
        return self._start("worker", self.address, *LOOPBACK, *options, **env)

    def joined(self, *workers):
        for worker in workers:
            self._printed(worker, r"(Registered to)")

    def stalled(self, workers):
        """Those that wait for the file `open`."""
        return [worker for worker in workers if (self.folder / f"{worker.pid}.pid").exists()]

    def command(self, *arguments, **env):
        """voiceprobe, under the same guard."""
        return self._start("voiceprobe", *arguments, **env)

    def kill(self, process):
        """By its process id, and those of its children."""
        if process.is_alive():
            children = []
            with suppress(psutil.NoSuchProcess):  # A worker ends by itself after its scheduler.
                children = psutil.Process(process.pid).children(recursive=True)
            process.kill()
            for child in children:
                if child.is_running():
                    child.kill()
        process.join()

    def _start(self, *command, **env):
        (log := self.folder / f"{len(self._processes)}.log").touch()
        ours = {"PYTHONPATH": str(self.site), "DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        order = [*map(str, command)], log, {**os.environ, "OMP_NUM_THREADS": "1", **ours, **env}
        process = _FORKS.Process(target=_run, args=(*order, self._programs))
        process.start()
        process.log = log
        self._processes.append(process)
        return process

    def _printed(self, process, pattern):
        def find():
            assert process.is_alive(), process.log.read_text()
            return re.search(pattern, process.log.read_text())

        return wait_until(find)[1]
