"""One kind of question that a judge can be asked about a result."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from voiceprobe.probes.judging.question import Question
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import wilson_interval

Figure = dict[str, Any]
"""`label`, `value`, `count`, `not_judged`, `interval` and `scale`, which is "rate" or "1-5"."""


@dataclass(frozen=True)
class Task:
    name: str
    label: str
    question: Callable[[SavedRun, Record, Sequence[Record]], Question | None]
    """Of a result, given the earlier turns of its conversation. None where it does not apply."""
    passes: Callable[[str], bool | None]
    """None for a choice that is a class or a rating, and neither right nor wrong."""


def rate_figure(label: str, outcomes: Sequence[bool | None]) -> Figure:
    """None is "not judged", which is counted apart and is not in the rate."""
    judged = [outcome for outcome in outcomes if outcome is not None]
    rate = sum(judged) / len(judged) if judged else None
    return {
        "label": label,
        "value": rate,
        "count": len(judged),
        "not_judged": len(outcomes) - len(judged),
        "interval": None if rate is None else list(wilson_interval(rate, len(judged))),
        "scale": "rate",
    }
