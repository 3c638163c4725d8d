"""Telling a server that has gone from one that fails a few requests."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.tools_registry.errors import VoiceprobeError

MAX_FAULTS_IN_A_ROW = 10
NOT_SENT = VoiceprobeError(
    f"It was not sent, as the server had failed {MAX_FAULTS_IN_A_ROW} requests in a row. "
    "Resume the run once the server works."
)

# By our own wording: only a result's text comes back from a worker or from a saved run.
_GONE = re.compile(r"Cannot connect to ")
_FAILING = re.compile(
    r" dropped the connection: | did not answer within | answered HTTP (40[1238]|429|5\d\d)\b"
)


class OutageWatch:
    """Tells a server that has gone from one that fails a few requests.

    Without it, each sample that is left would wait out its time-out or its retries.
    """

    def __init__(self) -> None:
        self._in_a_row = 0
        self.has_given_up = False

    def note(self, error: str | None, earlier_error: str | None = None) -> None:
        """After each request is saved. `earlier_error` is from the last run that tried it."""
        if error is None:
            self._in_a_row = 0
            return
        # Requests that always break a server come first in a resumed run, which must get past them.
        if _GONE.search(error) or (_FAILING.search(error) and not _is_failing(earlier_error)):
            self._in_a_row += 1
        if self._in_a_row == MAX_FAULTS_IN_A_ROW:
            self.has_given_up = True
            raise StoppedError(
                f"Stopped, as the server failed {MAX_FAULTS_IN_A_ROW} requests in a row. {error}"
            )


@contextmanager
def stopping_at_an_outage() -> Iterator[None]:
    """For work that ends at its server's first fault, and can be resumed from there."""
    try:
        yield
    except VoiceprobeError as error:
        if _GONE.search(str(error)) or _is_failing(str(error)):
            raise StoppedError(str(error)) from error
        raise


def _is_failing(error: str | None) -> bool:
    return bool(error and _FAILING.search(error))
