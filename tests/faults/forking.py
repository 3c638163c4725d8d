"""The command line in processes forked from a warm one, so that a kill costs no imports.

A fault comes at a step: the nth time that the command opens a file to write, renames one or makes
a folder, under its working folder.
"""

import contextlib
import gc
import io
import json
import os
import resource
import signal
import subprocess
import sys
import traceback
from dataclasses import dataclass
from pathlib import Path

SIGNALS = {"kill": signal.SIGKILL, "ctrl-c": signal.SIGINT, "terminate": signal.SIGTERM}
_BYTES_THAT_FIT = 20
_LONGEST_RUN_S = 600


@dataclass(frozen=True)
class Ended:
    status: int
    """Negative after a signal that it did not handle."""
    out: str = ""
    err: str = ""
    steps: tuple = ()


class Forker:
    def __enter__(self):
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"},
        )
        return self

    def __exit__(self, *_):
        self._process.stdin.close()
        self._process.stdout.close()
        self._process.wait()

    def warm(self, folder, command):
        """Run it in the parent, which then has all that it imports."""
        self._send(folder=str(folder), command=command, forks=False)
        return self.wait()

    def run(self, folder, command, fault=None, step=0):
        """`fault` is a key of SIGNALS, "full" (the disk) or "torn" (a kill inside a write)."""
        self.start(folder, command, fault, step)
        return self.wait()

    def start(self, folder, command, fault=None, step=0):
        """The process id, which stays ours until `wait`."""
        self._send(folder=str(folder), command=command, forks=True, fault=fault, step=step)
        return int(self._process.stdout.readline())

    def wait(self):
        self._send()
        return Ended(**json.loads(self._process.stdout.readline()))

    def _send(self, **job):
        print(json.dumps(job), file=self._process.stdin, flush=True)


class _Steps:
    folder, fault, fault_step, taken = None, None, 0, ()

    def __call__(self, event, arguments):
        if self.folder is None or event not in ("open", "os.rename", "os.mkdir"):
            return
        if isinstance(arguments[0], int):
            return
        path = Path(os.fsdecode(arguments[0])).absolute()
        is_idle = (
            not arguments[2] & (os.O_WRONLY | os.O_RDWR)
            if event == "open"
            else event == "os.mkdir" and path.exists()
        )
        if not is_idle and path.is_relative_to(self.folder):
            self.taken += (f"{event} {path.relative_to(self.folder)}",)
            if self.fault and len(self.taken) == self.fault_step + 1:
                self._strike(path)

    def _strike(self, path):
        if self.fault in SIGNALS:
            signal.raise_signal(SIGNALS[self.fault])
            return
        # The kernel writes what fits, and then refuses or kills.
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if self.fault == "torn" else signal.SIG_IGN)
        limit = _BYTES_THAT_FIT + (path.stat().st_size if path.is_file() else 0)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))


def _run(job, steps):
    from voiceprobe.demo.cli.main import main

    os.chdir(job["folder"])
    os.environ["VOICEPROBE_HOME"] = str(Path("home").absolute())
    steps.folder, steps.taken = Path.cwd(), ()
    steps.fault, steps.fault_step = job.get("fault"), job.get("step")
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main(job["command"])
        except BaseException:
            status = 99
            traceback.print_exc()
    return {"status": status, "out": out.getvalue(), "err": err.getvalue(), "steps": steps.taken}


def _serve():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    sys.addaudithook(steps := _Steps())
    for line in sys.stdin:
        if not (job := json.loads(line))["forks"]:
            ended = _run(job, steps)
            gc.collect()  # A child that freed a decoder would wait for ever for its threads.
            gc.freeze()
            sys.stdin.readline()
        else:
            reading, writing = os.pipe()
            if not (child := os.fork()):
                try:
                    signal.alarm(_LONGEST_RUN_S)
                    with os.fdopen(writing, "w") as pipe:
                        json.dump(_run(job, steps), pipe)
                finally:
                    os._exit(0)
            os.close(writing)
            print(child, flush=True)
            with os.fdopen(reading) as pipe:
                said = pipe.read()
            sys.stdin.readline()
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            ended = {"status": status} if status else json.loads(said)
        print(json.dumps(ended), flush=True)


if __name__ == "__main__":
    _serve()
