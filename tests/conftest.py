"""Fixtures for the whole suite."""

import gc
import os
import socket
import sys
from contextlib import nullcontext

import pytest
from streamlit.runtime.scriptrunner import script_runner

from tests.support import SHARED_DATA, require

_MAIN = sys.modules["__main__"]

# AppTest, unlike the app, changes sys.path at each run of a page. A job's thread that is then
# looking through it, for a module or a plug-in, skips a folder.
assert script_runner.modified_sys_path
script_runner.modified_sys_path = nullcontext


def pytest_runtest_setup():
    """Streamlit's AppTest leaves its page as `__main__`, which a forked process would then run."""
    sys.modules["__main__"] = _MAIN


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real speech, noise and benchmark files beside the project."""
    require(SHARED_DATA.is_dir(), "../shared/data is not here")
    return SHARED_DATA


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    """Keep tests' runs out of the user's own data folder. The model cache is shared."""
    monkeypatch.setenv("VOICEPROBE_HOME", str(tmp_path / "voiceprobe-home"))


def pytest_configure(config):
    """No test may meet an Ollama that it did not start, so it is sought at a port that refuses."""
    reserved = socket.socket()
    reserved.bind(("127.0.0.1", 0))
    config.add_cleanup(reserved.close)
    os.environ["OLLAMA_HOST"] = f"127.0.0.1:{reserved.getsockname()[1]}"
    # Nor may one that hides a package have it installed into the tests' own environment.
    os.environ["VOICEPROBE_NO_INSTALL"] = "1"
    # The workers share the cores. On one thread, Whisper takes a quarter less of their time.
    if config.getoption("numprocesses", None):
        for name in "VOICEPROBE_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS":
            os.environ[name] = "1"
    # With torch and every test in memory, the default has the collector search them too often.
    gc.set_threshold(50_000)
