"""Whose work this is. On a shared server all of it is some visitor's, and none is the host's."""

import contextvars
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from voiceprobe.tools_registry.errors import VoiceprobeError

_Outcome = TypeVar("_Outcome")

_THREAD_NAME = "voiceprobe-work"
_acting_for: ContextVar[str | None] = ContextVar("visitor", default=None)
_identify: Callable[[], str | None] | None = None


def share(identify: Callable[[], str | None] | None) -> None:
    """From now on `identify` names the visitor of a thread that acts for nobody. None ends it."""
    global _identify
    _identify = identify


def is_shared() -> bool:
    return _identify is not None


def current_visitor() -> str | None:
    """On a shared server None gives no rights: such work has no folder, and no jobs."""
    return _acting_for.get() or (_identify() if _identify else None)


@contextmanager
def acting_for(visitor: str | None) -> Iterator[None]:
    token = _acting_for.set(visitor)
    try:
        yield
    finally:
        _acting_for.reset(token)


def visitors_thread(work: Callable[..., object], *arguments: object) -> threading.Thread:
    """A daemon, not yet started, that acts for the same visitor as this thread."""
    context = contextvars.Context()
    context.run(_acting_for.set, current_visitor())
    return threading.Thread(
        target=context.run, args=(work, *arguments), name=_THREAD_NAME, daemon=True
    )


def has_work_in_background() -> bool:
    return any(thread.name == _THREAD_NAME for thread in threading.enumerate())


def for_this_visitor(work: Callable[[], _Outcome]) -> Callable[[], _Outcome]:
    """The same work, for whichever thread is to do it later."""
    visitor = current_visitor()

    def do() -> _Outcome:
        with acting_for(visitor):
            return work()

    return do


def refuse_visitors(deed: str) -> None:
    """`deed` completes "Only the host can"."""
    if is_shared():
        raise VoiceprobeError(f"This server is shared, so only its host can {deed}.")
