"""A time limit on a call of code that has none."""

import contextvars
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any


class OverTime(BaseException):
    """No `Exception`, which the code's own loop of retries would catch."""


def within(timeout_s: float, work: Callable[[], Any]) -> Any:
    """Raises `OverTime`. Only the main thread can be interrupted; elsewhere `work` is abandoned.

    There the work stays on its thread, as an SQLite connection that was opened on it demands.
    """
    if threading.current_thread() is threading.main_thread() and hasattr(signal, "setitimer"):
        return _interrupted(timeout_s, work)
    outcome: Future[Any] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:  # raised again in the thread that waits
            outcome.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=(run,), daemon=True).start()
    if not wait([outcome], timeout_s).done:
        raise OverTime
    return outcome.result()


def _interrupted(timeout_s: float, work: Callable[[], Any]) -> Any:
    def interrupt(*_: object) -> None:
        raise OverTime

    # A test runner may have an alarm of its own, which goes on afterwards.
    handler, timer = signal.signal(signal.SIGALRM, interrupt), signal.getitimer(signal.ITIMER_REAL)
    try:
        signal.setitimer(signal.ITIMER_REAL, timeout_s)
        return work()
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
