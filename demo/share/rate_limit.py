"""Slows the guessing of the password."""

import math
import time
from collections import deque
from collections.abc import Callable

WINDOW_S = 60
MAX_WRONG_PER_CLIENT = 5
# Against a guesser who has many addresses. It also bounds what is kept here.
MAX_WRONG_IN_ALL = 60


class RateLimiter:
    def __init__(self, clock_s: Callable[[], float] = time.monotonic) -> None:
        self._clock_s = clock_s
        self._wrong: deque[tuple[float, str]] = deque(maxlen=MAX_WRONG_IN_ALL)

    def note_wrong(self, client: str) -> None:
        self._wrong.append((self._clock_s(), client))

    def wait_s(self, client: str) -> int:
        """How long until this client's next try is looked at."""
        of_all = [at_s for at_s, _ in self._wrong]
        own = [at_s for at_s, guesser in self._wrong if guesser == client]
        ends_s = [
            times_s[-limit] + WINDOW_S
            for times_s, limit in ((own, MAX_WRONG_PER_CLIENT), (of_all, MAX_WRONG_IN_ALL))
            if len(times_s) >= limit
        ]
        return max([0, *(math.ceil(end_s - self._clock_s()) for end_s in ends_s)])
