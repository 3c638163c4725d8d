"""The examples' processes: local models, the tools' server and a Pipecat bot."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from tests.support import ROOT, require

EXAMPLES = ROOT / "examples"
AGENTS_PYTHON = ROOT / ".venv-agents" / "bin" / "python"
# For a slow and loaded machine.
PATIENT = "patience_s = 60\ntimeout_s = 240\n"


def require_frameworks():
    require(AGENTS_PYTHON.exists(), "Pipecat and LiveKit are not installed: run `make agents`")


@contextmanager
def started(*command):
    """Gives a function that waits until the command listens, and then gives its port."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(
            [*map(str, command), "--port", str(port)],
            stdout=log,
            stderr=log,
            cwd=home,
            env=os.environ | {"VOICEPROBE_HOME": home},
        )

        def listening():
            deadline_s = time.monotonic() + 600
            while process.poll() is None and time.monotonic() < deadline_s:
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0:
                        return port
                time.sleep(0.1)
            log.seek(0)
            raise AssertionError(f"{command} does not listen:\n{log.read()}")

        listening.port = port
        try:
            yield listening
        finally:
            process.kill()
            process.wait()
            log.seek(0)
            print(log.read()[-4000:])


def local_models():
    return started(sys.executable, EXAMPLES / "local_models.py")


def pipecat_bot(models_port, mcp_port, *flags, file=EXAMPLES / "pipecat_bot.py"):
    return started(
        *(AGENTS_PYTHON, file, "--host", "127.0.0.1", *flags),
        *("--models", f"http://127.0.0.1:{models_port}/v1"),
        *("--mcp", f"http://127.0.0.1:{mcp_port}/mcp"),
    )
