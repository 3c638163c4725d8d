"""One full install, which takes minutes, and a thin environment on top of it for each test."""

import shutil
import subprocess
import sys

import pytest

from tests.install import environments
from tests.support import ROOT, require, sample_audio


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """What has been committed, and nothing else."""
    require(shutil.which("git") and (ROOT / ".git").exists(), "this is not a git checkout")
    folder = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", ROOT, folder], check=True)
    return folder


@pytest.fixture(scope="session")
def wheel(clone):
    """`build` makes the sdist, and the wheel from that, so a file that either lacks is missed."""
    subprocess.run([sys.executable, "-m", "build"], cwd=clone, check=True, capture_output=True)
    return next(clone.glob("dist/*.whl"))


@pytest.fixture(scope="session")
def base(wheel, tmp_path_factory):
    path = tmp_path_factory.mktemp("base")
    try:
        yield environments.with_dependencies(path, wheel)
    finally:
        shutil.rmtree(path)


@pytest.fixture
def environment(base, tmp_path):
    """The dependencies without voiceprobe, and a recording in the user's folder."""
    layer = environments.layered_on(base, tmp_path / "env")
    shutil.copy(sample_audio("parametric/01"), layer.folder / "a.ogg")
    yield layer
    shutil.rmtree(layer.path)


@pytest.fixture
def installed(environment, wheel):
    """With no extra."""
    environment.install("--no-deps", wheel)
    return environment


@pytest.fixture
def with_torch(installed, wheel):
    environments.add_torch(installed, wheel)
