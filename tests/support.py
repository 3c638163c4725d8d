"""Helpers for the whole suite."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHARED_DATA = ROOT.parent / "shared" / "data"
COMMAND = [str(Path(sys.executable).with_name("voiceprobe"))]


def require(present, reason):
    """Skip for want of an optional resource, or fail where all of them should be installed."""
    if present:
        return
    if os.environ.get("VOICEPROBE_TEST_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)


def voiceprobe(*arguments, status=0, **options):
    """Run the installed command as a user would, and check how it ended."""
    finished = subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, **options
    )
    assert "Traceback" not in finished.stderr, finished.stderr
    assert finished.returncode == status, finished.stdout + finished.stderr
    return finished
