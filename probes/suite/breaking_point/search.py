"""Which level to try next. It knows only passes and failures."""

from dataclasses import dataclass
from numbers import Real

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

DEFAULT_MIN_SNR_DB, DEFAULT_MAX_SNR_DB = -20, 40
MOST_NOISY_TRIALS = 7
"""For one seed. It is enough to bisect the widest range that can be asked for."""

_CHECK_BELOW_DB = 2


@dataclass(frozen=True)
class Span:
    """The levels to search, in whole dB, with both ends."""

    min_snr_db: int = DEFAULT_MIN_SNR_DB
    max_snr_db: int = DEFAULT_MAX_SNR_DB

    @classmethod
    def of(cls, min_snr_db: float, max_snr_db: float) -> "Span":
        span = cls(_whole_db("lowest", min_snr_db), _whole_db("highest", max_snr_db))
        if span.min_snr_db >= span.max_snr_db:
            raise VoiceprobeError(
                f"The lowest SNR, {span.min_snr_db} dB, must be under the highest, "
                f"{span.max_snr_db} dB."
            )
        return span


class Bisection:
    """Narrows to a pass and a failure 1 dB apart. A trial to spare then looks below the failure."""

    def __init__(self, span: Span) -> None:
        self._span = span
        self._tried: set[int] = set()
        # Starting just outside the span spends no trial on an end unless the search gets there.
        self._failure_db, self._pass_db = span.min_snr_db - 1, span.max_snr_db + 1

    @property
    def is_settled(self) -> bool:
        return self._pass_db - self._failure_db == 1

    @property
    def failure_db(self) -> int | None:
        return self._failure_db if self._failure_db in self._tried else None

    @property
    def pass_db(self) -> int | None:
        return self._pass_db if self._pass_db in self._tried else None

    @property
    def next_db(self) -> int | None:
        if not self.is_settled:
            return (self._failure_db + self._pass_db) // 2
        if len(self._tried) >= MOST_NOISY_TRIALS:
            return None
        # Bisection alone could never meet a pass below a failure.
        check_db = self._failure_db - _CHECK_BELOW_DB
        return None if check_db in self._tried or check_db < self._span.min_snr_db else check_db

    def note(self, snr_db: int, has_passed: bool) -> None:
        self._tried.add(snr_db)
        if self.is_settled:
            return
        if has_passed:
            self._pass_db = snr_db
        else:
            self._failure_db = snr_db


def _whole_db(which: str, value: object) -> int:
    if isinstance(value, Real) and not isinstance(value, bool):
        level_db = float(value)
        if level_db.is_integer() and MIN_SNR_DB <= level_db <= MAX_SNR_DB:
            return int(level_db)
    raise VoiceprobeError(
        f"The {which} SNR must be a whole number from {MIN_SNR_DB:g} to {MAX_SNR_DB:g} dB, "
        f"not {value!r}."
    )
