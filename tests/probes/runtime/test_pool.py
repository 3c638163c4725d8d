from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from voiceprobe.probes.runtime.devices import cpu_threads
from voiceprobe.probes.runtime.pool import ModelPool, OutOfMemoryError, Placement
from voiceprobe.tools_registry.errors import VoiceprobeError

MB = 10**6


@pytest.fixture
def pool(monkeypatch):
    monkeypatch.setenv("VOICEPROBE_MEMORY_GB", "0.1")
    return ModelPool()


def using(pool, name, size_mb, loads=None):
    def load():
        with pool.room_for(name, size_mb * MB, "cpu"):
            if loads is not None:
                loads.append(name)
            return SimpleNamespace(placement=Placement(name, "cpu", size_mb * MB))

    return pool.use(name, load)


def touch(pool, *arguments):
    with using(pool, *arguments):
        pass


def loaded(pool):
    return [placement.name for placement in pool.placements()]


def test_a_model_loads_once_for_all_threads(pool):
    loads = []
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: touch(pool, "a", 40, loads), range(8)))
    assert loads == ["a"]


def test_the_least_recently_used_makes_way(pool):
    for name in "abac":
        touch(pool, name, 40)
    assert loaded(pool) == ["c", "a"]


def test_a_model_in_use_is_never_dropped(pool):
    with using(pool, "a", 80), pytest.raises(OutOfMemoryError, match="b needs about 40 MB"):
        touch(pool, "b", 40)
    touch(pool, "b", 40)
    assert loaded(pool) == ["b"]


def test_a_model_that_can_never_fit_drops_no_other(pool):
    touch(pool, "a", 40)
    with pytest.raises(OutOfMemoryError):
        touch(pool, "b", 400)
    assert loaded(pool) == ["a"]


def test_really_running_out_is_a_message_and_the_model_lives_on(pool):
    with pytest.raises(OutOfMemoryError, match="while running a"), using(pool, "a", 40):
        np.empty(2**60, np.uint8)
    assert loaded(pool) == ["a"]


def test_the_user_may_set_a_models_threads(monkeypatch):
    monkeypatch.setenv("VOICEPROBE_THREADS", "13")
    assert cpu_threads() == 13
    for text in "0", "-1", "many":
        monkeypatch.setenv("VOICEPROBE_THREADS", text)
        with pytest.raises(VoiceprobeError, match="VOICEPROBE_THREADS"):
            cpu_threads()
