"""`instant` on noisy audio, through real workers of which one is killed."""

import json
import shutil

import numpy as np
import pytest
import soundfile

import voiceprobe
from tests.dask_cluster import DaskCluster, ending, results_in, wait_until
from tests.support import write_systems
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.sweep.analysis import findings

# The kill must find a worker at work, however fast the machine is.
STALL = """
import itertools, os, pathlib, time
from voiceprobe.probes.execution.cluster import worker

def ask(*arguments, real=worker.ask, counts=itertools.count()):
    if next(counts) == {after}:
        pathlib.Path(f"{{os.getpid()}}.pid").touch()
        while not os.path.exists("open"):
            time.sleep(0.02)
    return real(*arguments)

worker.ask = ask
"""


def command(*arguments):
    assert main([*map(str, arguments)]) == 0


def loaded_in(folder):
    return json.loads((folder / "run.json").read_text())["loaded"]


def run_with_a_kill(tmp_path, *arguments, after):
    with DaskCluster(tmp_path / "dask") as cluster:
        workers = [cluster.worker(prelude=STALL.format(after=after)) for _ in range(2)]
        out = tmp_path / "cluster"
        client = cluster.command(*arguments, "--cluster", cluster.address, "--out", out)
        wait_until(lambda: cluster.stalled(workers) or not client.is_alive())
        assert client.is_alive(), client.log.read_text()
        cluster.kill(cluster.stalled(workers)[0])
        (cluster.folder / "open").touch()
        assert "is gone" in ending(client, 0)
    return out


def assert_same(first, second):
    assert results_in(first) == results_in(second)
    assert loaded_in(first) == loaded_in(second)


def test_a_run_that_loses_a_worker_equals_a_local_one(tmp_path):
    options = "--noise", "highway", "--snr", 5, "--limit", 4
    out = run_with_a_kill(tmp_path, "eval", "bundled", *options, after=1)
    voiceprobe.evaluate("bundled", noise="highway", snr_db=5, limit=4, out=tmp_path / "local")
    assert_same(out, tmp_path / "local")
    assert all(record["transcript"] and record["levels"] for record in results_in(out))


@pytest.mark.acceptance
def test_a_longer_run_from_the_command_line(tmp_path):
    arguments = "eval", "bundled", "--noise", "babble", "--snr", 5, "--limit", 30
    out = run_with_a_kill(tmp_path, *arguments, after=8)
    command(*arguments, "--out", tmp_path / "local")
    assert_same(out, tmp_path / "local")


@pytest.mark.acceptance
def test_a_sweep_of_two_cascades_that_share_transcripts(tmp_path):
    write_systems('[twin]\nbase = "instant"\n')
    (noises := tmp_path / "noises").mkdir()
    for seed in range(2):
        hiss = np.random.default_rng(seed).normal(0, 0.1, 48000)
        soundfile.write(noises / f"{seed}.wav", hiss, 16000)
    arguments = "sweep", "bundled", "--limit", 2, "--noise", noises, "--snr", "10,0"
    both = *arguments, "--system", "instant", "--system", "twin"
    out, local = run_with_a_kill(tmp_path, *both, after=1), tmp_path / "local"
    command(*both, "--out", local)
    assert_same(out, local)
    assert all(bool(r["reused"]) == (r["system"] == "twin") for r in results_in(out))
    assert without_timings(findings(SavedRun(out))) == without_timings(findings(SavedRun(local)))

    # A cascade that joins later takes the saved transcripts, wherever it runs.
    write_systems('[twin]\nbase = "instant"\n[late]\nbase = "instant"\n')
    shutil.rmtree(tmp_path / "dask")
    with DaskCluster(tmp_path / "dask") as cluster:
        cluster.worker()
        command(*arguments, "--system", "late", "--out", local, "--cluster", cluster.address)
    command(*arguments, "--system", "late", "--out", out)
    assert_same(out, local)
    assert any(record["reused"] for record in results_in(local) if record["system"] == "late")


def without_timings(found):
    if isinstance(found, dict):
        kept = (key for key in found if not key.endswith("_ms") and key != "run")
        return {key: without_timings(found[key]) for key in kept}
    return [without_timings(each) for each in found] if isinstance(found, list) else found
