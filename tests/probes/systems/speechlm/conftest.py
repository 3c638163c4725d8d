"""Tiny checkpoints, each built once."""

import os
import shutil
from functools import cache

import pytest

from voiceprobe.probes.runtime import extras
from voiceprobe.probes.systems.speechlm.families import FAMILIES


@pytest.fixture(scope="session")
def tiny_folder(tmp_path_factory):
    """Gives the folder of a family's checkpoint, or skips if this environment cannot run it."""

    @cache
    def folder_of(model_type):
        if missing := extras.missing(*FAMILIES[model_type].packages):
            give_up = pytest.fail if os.environ.get("VOICEPROBE_TEST_ALL_FAMILIES") else pytest.skip
            give_up(f"{model_type} needs {', '.join(missing)}")
        from tests.probes.systems.speechlm.tiny_checkpoints import build

        return build(model_type, tmp_path_factory.mktemp(model_type))

    return folder_of


@pytest.fixture
def tiny_copy(tiny_folder, tmp_path):
    """Gives a checkpoint that a test may damage."""
    return lambda model_type: shutil.copytree(tiny_folder(model_type), tmp_path / model_type)
