import sys
import threading

import pytest

from voiceprobe.probes.execution import jobs
from voiceprobe.probes.execution.jobs import active_jobs, find_job, start_job
from voiceprobe.tools_registry.errors import VoiceprobeError

PATIENCE_S = 60


class Held:
    """Work that reports once, waits to be let go, and reports again."""

    def __init__(self):
        self.started, self.go = threading.Event(), threading.Event()

    def __call__(self, progress):
        progress("Counting", 0.25)
        self.started.set()
        self.go.wait(PATIENCE_S)
        try:
            progress("Counting", 0.5)
        except Exception:
            return "the stop was taken for a failed sample"
        return "counted"


@pytest.fixture
def held(tmp_path):
    work = Held()
    job = start_job("First", tmp_path / "first", work)
    assert work.started.wait(PATIENCE_S)
    yield job, work
    work.go.set()
    assert job.wait(PATIENCE_S)


def test_a_job_is_found_by_its_folder_and_never_doubled(held, tmp_path):
    job, work = held
    assert (job.state, job.step, job.fraction) == ("running", "Counting", 0.25)
    assert find_job(tmp_path / "other" / ".." / "first") is job
    assert find_job(tmp_path / "other") is None
    assert start_job("Again", job.folder, lambda progress: "doubled") is job
    work.go.set()
    assert job.wait(PATIENCE_S)
    assert (job.state, job.result, job.error) == ("done", "counted", None)


def test_a_stopped_job_can_be_started_again(held):
    job, work = held
    job.stop()
    assert job.state == "stopping"
    work.go.set()
    assert job.wait(PATIENCE_S)
    assert (job.state, job.result, job.error) == ("stopped", None, None)
    again = start_job("Again", job.folder, work)
    assert again.wait(PATIENCE_S)
    assert again.result == "counted"
    assert find_job(job.folder) is again


def test_jobs_wait_their_turn_and_one_stopped_meanwhile_never_runs(held, tmp_path):
    first, work = held
    ran = []
    later = [
        start_job(name, tmp_path / name, lambda _, name=name: ran.append((name, first.state)))
        for name in "abc"
    ]
    assert active_jobs() == [first, *later]
    later[1].stop()
    assert [job.state for job in later] == ["waiting", "stopped", "waiting"]
    work.go.set()
    assert later[2].wait(PATIENCE_S)
    assert ran == [("a", "done"), ("c", "done")]


def refuse(progress):
    raise VoiceprobeError("The disk is full.")


@pytest.mark.parametrize(
    ("work", "cause"),
    [(refuse, "disk is full"), (lambda _: 1 / 0, "ZeroDivision"), (sys.exit, "SystemExit")],
)
def test_a_failure_is_kept_and_frees_the_queue(tmp_path, work, cause):
    job = start_job("Bad", tmp_path / "bad", work)
    assert start_job("Next", tmp_path / "next", lambda _: None).wait(PATIENCE_S)
    assert job.state == "failed"
    assert cause in job.error


def test_one_order_is_one_job_while_it_waits_and_just_after_it_has_ended(
    held, tmp_path, monkeypatch
):
    def order(name, what):
        return start_job("Run", tmp_path / name, lambda _: name, order=("bundled", what))

    monkeypatch.setattr(jobs, "DOUBLE_CLICK_S", 0)
    first, other = order("a", "rain"), order("b", "wind")
    assert order("c", "rain") is first is not other
    other.stop()
    assert order("d", "wind") is not other
    held[1].go.set()
    assert first.wait(PATIENCE_S)
    monkeypatch.setattr(jobs, "DOUBLE_CLICK_S", PATIENCE_S)
    assert order("e", "rain") is first
    monkeypatch.setattr(jobs, "DOUBLE_CLICK_S", 0)
    later = order("f", "rain")
    assert later.wait(PATIENCE_S)
    assert later.result == "f"
