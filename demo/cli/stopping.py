"""Ctrl-C, and the SIGTERM of a scheduler or a container: both stop the work tidily."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from voiceprobe.demo.cli.terminal import print_line

_INTERRUPTED = 130
_TERMINATED = 143


class _Terminated(KeyboardInterrupt):
    pass


@contextmanager
def stopping_on_sigterm() -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, _terminate)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def report_stop(interrupt: KeyboardInterrupt) -> int:
    """Say how to resume, if the work left a note of it, and give the exit status."""
    for note in getattr(interrupt, "__notes__", [])[:1]:
        print_line(f"Stopped. {note}", "yellow", stderr=True)
    return _TERMINATED if isinstance(interrupt, _Terminated) else _INTERRUPTED


def _terminate(*_: object) -> None:
    # A second one ends the process at once.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    raise _Terminated
