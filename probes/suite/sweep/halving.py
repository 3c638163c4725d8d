"""The SNR at which a curve falls to half of its clean value."""

from collections.abc import Sequence
from typing import Any, Literal

State = Literal["halves", "never", "already", "zero_when_clean", "unknown"]


def halving(clean: float | None, curve: Sequence[tuple[float, float | None]]) -> dict[str, Any]:
    """The first crossing from the mild end, on a straight line between the levels around it."""
    points = [(snr_db, value) for snr_db, value in curve if value is not None]
    if clean == 0:
        return _found("zero_when_clean")
    if clean is None or not points:
        return _found("unknown")
    half = clean / 2
    first = next((index for index, (_, value) in enumerate(points) if value <= half), None)
    if first is None:
        return _found("never")
    low_db, low = points[first]
    recovers = any(value > half for _, value in points[first:])
    if first == 0 and low < half:
        return _found("already", recovers=recovers)
    if first == 0:
        return _found("halves", low_db, [low_db, low_db], recovers)
    high_db, high = points[first - 1]
    snr_db = low_db + (high_db - low_db) * (half - low) / (high - low)
    return _found("halves", round(snr_db, 2), [high_db, low_db], recovers)


def _found(
    state: State,
    snr_db: float | None = None,
    between_db: list[float] | None = None,
    recovers: bool = False,
) -> dict[str, Any]:
    return {"state": state, "snr_db": snr_db, "between_db": between_db, "recovers": recovers}
