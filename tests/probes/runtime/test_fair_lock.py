import threading
import time
from types import SimpleNamespace

import pytest

from voiceprobe.probes.runtime.pool import FairLock, ModelPool, Placement
from voiceprobe.probes.runtime.visitors import acting_for

MODEL = SimpleNamespace(placement=Placement("model", "cpu", 1))


def order_served(first, *jobs):
    """While `first` holds the model, each job (a visitor and its requests) joins the queue."""
    pool, served, threads = ModelPool(), [], []

    def work(visitor, requests):
        for request in requests:
            with acting_for(visitor), pool.use("model", lambda: MODEL):
                served.append(request)

    with acting_for(first), pool.use("model", lambda: MODEL):
        for job in jobs:
            threads.append(threading.Thread(target=work, args=job, daemon=True))
            threads[-1].start()
            deadline = time.monotonic() + 60
            while len(pool._slots["model"].lock) <= len(threads):
                assert time.monotonic() < deadline
                time.sleep(0.001)
    for thread in threads:
        thread.join(60)
    return "".join(served)


def test_many_tabs_get_one_turn_a_round_and_keep_their_own_order():
    tabs = [("ann", letter) for letter in "abcd"] + [("bob", "X"), ("bob", "Y"), ("cy", "1")]
    assert order_served("ann", *tabs) == "X1aYbcd"


def test_a_long_job_lets_others_in_after_each_request():
    assert order_served("host", ("ann", "abcdef"), ("bob", "X"), ("cy", "1")) == "aX1bcdef"


def test_without_visitors_it_is_first_come_first_served():
    assert order_served(None, *[(None, letter) for letter in "abcde"]) == "abcde"


def test_a_request_interrupted_while_waiting_leaves_the_queue_as_it_was(monkeypatch):
    def interrupt(timeout):
        raise KeyboardInterrupt

    turns = FairLock()
    with turns.take("ann"):
        monkeypatch.setattr(turns._changed, "wait", interrupt)
        for visitor in "ann", "bob":
            with pytest.raises(KeyboardInterrupt), turns.take(visitor):
                pass
        with turns.take_if_idle() as is_idle:
            assert not is_idle
        assert len(turns) == 1
    with turns.take_if_idle() as is_idle:
        assert is_idle
    assert len(turns) == 0
