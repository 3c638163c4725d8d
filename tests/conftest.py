"""Fixtures for the whole suite."""

import pytest

from tests.support import SHARED_DATA, require


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real speech, noise and benchmark files beside the project."""
    require(SHARED_DATA.is_dir(), "../shared/data is not here")
    return SHARED_DATA


@pytest.fixture(autouse=True)
def private_data_folder(tmp_path, monkeypatch):
    """Keep tests' runs out of the user's own data folder. The model cache is shared."""
    monkeypatch.setenv("VOICEPROBE_HOME", str(tmp_path / "voiceprobe-home"))
