import pytest

from tests.dask_cluster import DaskCluster
from tests.support import write_systems

SYSTEMS = """
[echo]
caller = { kind = "plugin", entry_point = "echo", speaks = true }

[dies-loading]
caller = { kind = "plugin", entry_point = "echo", options = { dies_loading = true } }
"""


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory):
    """One worker, for tests that harm nothing. Only it has the key."""
    with DaskCluster(tmp_path_factory.mktemp("dask")) as cluster:
        cluster.joined(cluster.worker(WORKERS_KEY="sk-only-on-the-worker", HF_HUB_OFFLINE="1"))
        yield cluster


@pytest.fixture
def one_worker(shared_cluster, monkeypatch):
    write_systems(SYSTEMS)
    monkeypatch.syspath_prepend(shared_cluster.site)
    return shared_cluster


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    """A scheduler with no workers yet."""
    write_systems(SYSTEMS)
    with DaskCluster(tmp_path / "dask") as started:
        monkeypatch.syspath_prepend(started.site)
        yield started
