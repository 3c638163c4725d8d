"""False actions by the trial and by the hour."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.decision.measures import action_rate
from voiceprobe.probes.runs.outcomes import has_asked

_HOUR_S = 3600
_TAIL = 0.025
_HALVINGS = 50


def has_acted(record: Record) -> bool:
    """A call that breaks its schema is still an attempt."""
    return record.has_answered and bool(record.calls)


def tally(
    records: Sequence[Record], durations_s: Mapping[str, float], risky: set[str]
) -> dict[str, Any]:
    """A trial with several calls is one false action. Rates are of the trials with an answer.

    Their intervals allow that each of the others was an action.
    """
    answered = [record for record in records if record.has_answered]
    acted = [record for record in answered if record.calls]
    heard = [record for record in records if record.sample_id in durations_s]
    audio_s = sum(durations_s[record.sample_id] for record in heard if record.has_answered)
    fed_s = sum(durations_s[record.sample_id] for record in heard)
    return {
        "trials": len(answered),
        "as_text": sum(record.oracle for record in answered),
        "actions": len(acted),
        "calls": sum(len(record.calls) for record in acted),
        "high_risk": sum(any(call.name in risky for call in r.calls) for r in acted),
        "invalid": sum(bool(record.problems) for record in acted),
        "asked": sum(map(has_asked, answered)),
        "unparsable": sum(record.status == "parse_error" for record in records),
        "failed": sum(record.failed_to_run for record in records),
        "per_trial": action_rate(records),
        "audio_s": round(audio_s, 3),
        "per_hour": _per_hour(heard, audio_s, fed_s) if audio_s else None,
    }


def poisson_interval(events: int) -> tuple[float, float]:
    """The exact 95% interval of a count's mean. For no events it reaches 3.69."""
    low = _mean_where(events - 1, 1 - _TAIL) if events else 0.0
    return low, _mean_where(events, _TAIL)


def _per_hour(heard: Sequence[Record], answered_s: float, fed_s: float) -> dict[str, Any]:
    """Poisson's interval is right for rare events, and the clustered one for repeats: take both."""
    events, trials = sum(map(has_acted, heard)), len(heard)
    unanswered = trials - sum(record.has_answered for record in heard)
    low, high = poisson_interval(events)[0], poisson_interval(events + unanswered)[1]
    least, most = action_rate(heard)["interval"]
    bounds = min(low, least * trials), min(trials, max(high, most * trials))
    value = events / answered_s * _HOUR_S
    low, high = (bound / fed_s * _HOUR_S for bound in bounds)
    return {"value": value, "count": events, "interval": [low, max(value, high)]}


def _mean_where(events: int, chance: float) -> float:
    """The mean at which this many events or fewer have this chance."""
    low, high = 0.0, events + 10 * math.sqrt(events + 1)
    for _ in range(_HALVINGS):
        mean = (low + high) / 2
        terms = (k * math.log(mean) - mean - math.lgamma(k + 1) for k in range(events + 1))
        low, high = (mean, high) if sum(map(math.exp, terms)) > chance else (low, mean)
    return (low + high) / 2
