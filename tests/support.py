"""Helpers for the whole suite."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SHARED_DATA = ROOT.parent / "shared" / "data"


def require(present, reason):
    """Skip for want of an optional resource, or fail where all of them should be installed."""
    if present:
        return
    if os.environ.get("VOICEPROBE_TEST_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)
