"""Tiny checkpoints, and a pool that no other test shares."""

import pytest
import torch

from tests.tiny_checkpoints import DEVICES, skip_without, tiny_gemma3, tiny_qwen3
from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.systems.local import loading


@pytest.fixture(autouse=True)
def empty_pool(monkeypatch):
    monkeypatch.setattr(POOL, "_slots", {})


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """Threads only slow down many small steps."""
    threads = torch.get_num_threads()
    monkeypatch.setattr(loading, "cpu_threads", lambda: 1)
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)


@pytest.fixture(params=DEVICES)
def device(request):
    skip_without(request.param)
    return request.param


@pytest.fixture(scope="session")
def qwen3(tmp_path_factory):
    return tiny_qwen3(tmp_path_factory.mktemp("qwen3"))


@pytest.fixture(scope="session")
def gemma3(tmp_path_factory):
    return tiny_gemma3(tmp_path_factory.mktemp("gemma3"))


@pytest.fixture(params=["qwen3", "gemma3"])
def checkpoint(request):
    return request.getfixturevalue(request.param)
