"""Noticing that two models worked at once, which makes both look slow."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(eq=False)
class Work:
    overlapped: bool = False


_lock = threading.Lock()
_under_way: set[Work] = set()


@contextmanager
def working(on_this_machine: bool = True) -> Iterator[Work]:
    """Notices that two models worked at once, which makes both look slow."""
    work = Work()
    with _lock:
        if on_this_machine:
            _under_way.add(work)
            for each in _under_way:
                each.overlapped |= len(_under_way) > 1
    try:
        yield work
    finally:
        with _lock:
            _under_way.discard(work)
