"""One system's figures, each set against its requirement. A measure adds to its `notes`."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import rate_of
from voiceprobe.tools_registry.errors import VoiceprobeError

FEWEST_TO_BOUND_P95 = 72
"""With fewer, even the slowest request is under the true p95 more than one time in 40."""

_SHARE = 0.95
_TAIL = 0.025


def latency_figures(run: SavedRun, system: str) -> dict[str, Any]:
    records = list(run.records(system))
    answered = [record for record in records if not record.failed_to_run]
    answers_ms = _times_ms(answered)
    durations_s = run.manifest.durations_s
    passed = run.manifest.passes.get(system, {})
    ram_gb, gpu_gb = passed.get("ram_gb"), passed.get("gpu_gb")
    is_whole = bool(answered) and not passed.get("unmeasured")
    return {
        "system": system,
        "baseline": run.manifest.is_baseline(system),
        "requests": len(records),
        "failed": len(records) - len(answered),
        "error": next((record.error for record in records if record.failed_to_run), None),
        "lacking": max(0, run.planned - len(records)),
        "as_text": sum(record.oracle for record in records),
        "p50_ms": _finite(_at_share(_times_ms(records), 0.5)),
        "p95_ms": p95_of(records),
        "mean_ms": fmean(answers_ms) if answers_ms else None,
        "mean_audio_s": fmean(durations_s.values()) if durations_s else None,
        "memory_gb": round(ram_gb + (gpu_gb or 0), 3) if is_whole and ram_gb is not None else None,
        "ram_gb": ram_gb,
        "gpu_gb": gpu_gb,
        "memory_unmeasured": passed.get("unmeasured"),
        "machine": passed.get("machine"),
    }


def p95_of(records: Sequence[Record]) -> dict[str, Any]:
    """A request that failed never answered. `at_least` is the low end, where no high one is known.

    The interval is between two of the times, whose ranks come from the binomial distribution.
    Recordings of one utterance take much the same time, so they count as one.
    """
    records = list(filter(_is_timed, records))
    times_ms = _times_ms(records)
    sizes = Counter(record.cluster for record in records).values()
    worth = len(records) ** 2 // max(1, sum(size**2 for size in sizes))
    low_ms, high_ms = 0.0, math.inf
    if worth:
        below = np.cumsum([_chance(count, worth) for count in range(worth + 1)])
        low_rank, high_rank = int((below <= _TAIL).sum()), int((below < 1 - _TAIL).sum()) + 1
        if low_rank:
            low_ms = times_ms[low_rank * len(times_ms) // worth - 1]
        if high_rank <= worth:
            high_ms = _at_share(times_ms, high_rank / worth)
    return {
        "value": _finite(_at_share(times_ms, _SHARE)),
        "count": len(records),
        "utterances": len(sizes),
        "interval": [low_ms, high_ms] if math.isfinite(high_ms) else None,
        "at_least": _finite(low_ms),
    }


def _is_timed(record: Record) -> bool:
    """An agent that stayed silent kept nobody waiting for a known time."""
    return record.failed_to_run or "total" in record.timing_ms


def _times_ms(records: Sequence[Record]) -> list[float]:
    timed = filter(_is_timed, records)
    return sorted(math.inf if r.failed_to_run else float(r.timing_ms["total"]) for r in timed)


def _at_share(ordered: Sequence[float], share: float) -> float:
    return ordered[math.ceil(round(share * len(ordered), 9)) - 1] if ordered else math.inf


def _chance(count: int, total: int) -> float:
    """That just this many of `total` times are under the true p95."""
    ways = math.lgamma(total + 1) - math.lgamma(count + 1) - math.lgamma(total - count + 1)
    return math.exp(ways + count * math.log(_SHARE) + (total - count) * math.log(1 - _SHARE))


def _finite(value: float) -> float | None:
    return value if math.isfinite(value) else None


Measure = dict[str, Any]
"""`value`, `count`, `interval`, `meets` (None where nothing is required) and `is_whole`.

A figure is whole if it is of a finished run, with the answers that it takes to meet a limit.
"""

MEASURES = {
    "accuracy": "accuracy",
    "p95_ms": "p95 latency",
    "memory_gb": "memory",
    "false_actions": "false actions",
}


def accuracy(
    records: Sequence[Record], lacking: int, least: float | None, notes: list[str]
) -> Measure:
    if not records:
        return _unmeasured(least)
    if failed := sum(record.failed_to_run for record in records):
        notes.append(f"{failed} of {len(records)} trials failed to run, and count as wrong.")
    if lacking:
        notes.append(f"A run of its accuracy is unfinished ({lacking} to go).")
    figure = rate_of((record, record.is_right) for record in records)
    figure["samples"] = len({record.sample_id for record in records})
    low, high = figure["interval"]
    is_whole = not lacking and failed < len(records)
    return figure | _within(-high, -low, None if least is None else -least, is_whole)


def p95(
    timed: Mapping[str, Any] | None, most_ms: float | None, is_on_text: bool, notes: list[str]
) -> Measure:
    """Times on text meet a limit only where accuracy too `is_on_text`."""
    if not timed or timed["failed"] == timed["requests"]:
        if timed and timed["error"]:
            notes.append(f"No timed request was answered. {timed['error']}")
        return _unmeasured(most_ms)
    figure: Measure = timed["p95_ms"]
    if timed["failed"]:
        notes.append(
            f"{timed['failed']} of {timed['requests']} timed requests failed, and count as slower "
            "than any limit."
        )
    elif figure["interval"] is None:
        notes.append(
            f"Too few were timed to show that a p95 limit is met: that takes {FEWEST_TO_BOUND_P95} "
            f"different samples, and it had {figure['utterances']}."
        )
    if timed["as_text"]:
        notes.append(f"{timed['as_text']} of those timed went as text, with no time for hearing.")
    if timed["lacking"]:
        notes.append(f"Its latency run is unfinished ({timed['lacking']} to go).")
    low_ms = math.inf if figure["at_least"] is None else figure["at_least"]
    high_ms = figure["interval"][1] if figure["interval"] else math.inf
    is_in_doubt = timed["failed"] and (most_ms is None or high_ms > most_ms)
    is_whole = not (timed["lacking"] or is_in_doubt or (timed["as_text"] and not is_on_text))
    return figure | _within(low_ms, high_ms, most_ms, is_whole)


def memory(timed: Mapping[str, Any] | None, most_gb: float | None, notes: list[str]) -> Measure:
    if timed and timed["memory_unmeasured"]:
        notes.append(timed["memory_unmeasured"])
    if not timed or (peak_gb := timed["memory_gb"]) is None:
        return _unmeasured(most_gb)
    if timed["gpu_gb"]:
        notes.append(
            f"Its memory is {timed['ram_gb']:.2f} GB of RAM and {timed['gpu_gb']:.2f} GB of GPU."
        )
    # A request that failed, or never ran, may be the one that needs the most.
    is_whole = not (timed["failed"] or timed["lacking"] or timed["as_text"] == timed["requests"])
    figure = {"value": peak_gb, "count": timed["requests"], "interval": None}
    return figure | _within(peak_gb, peak_gb, most_gb, is_whole)


def false_actions(
    runs: Sequence[SavedRun], system: str, most: float | None, notes: list[str]
) -> Measure:
    """With the system's own speech gate. A trial with no answer widens the interval both ways."""
    trials: dict[tuple[object, ...], Record] = {}
    own_cuts: dict[object, tuple[object, SavedRun]] = {}
    lacking = 0
    for run in runs:
        records = list(run.records(system))
        lacking += max(0, run.planned - len(records))
        idle = [record for record in records if record.tags["stimulus"] != "commands"]
        for record in (record for record in idle if record.tags.get("own")):
            source, made = record.tags.get("source"), (record.audio_hash, record.text)
            cut = record.sample_id, source, run.settings.get("seed"), run.settings.get("trials")
            earlier, other = own_cuts.setdefault(cut, (made, run))
            if earlier != made:
                raise VoiceprobeError(
                    f"{other.path} and {run.path} were fed different recordings named {source}, "
                    "so they cannot be pooled. Give only one."
                )
        trials |= {(r.sample_id, r.audio_hash, r.text): r for r in idle}
    answered = [record for record in trials.values() if record.has_answered]
    if unanswered := len(trials) - len(answered):
        notes.append(
            f"{unanswered} of {len(trials)} trials of false actions failed or could not be parsed, "
            "and may each have been an action."
        )
    if not answered:
        return _unmeasured(most)
    if as_text := sum(record.oracle for record in trials.values()):
        notes.append(f"{as_text} of {len(trials)} trials of false actions went as text.")
    if lacking:
        notes.append(f"A run of its false actions is unfinished ({lacking} to go).")
    figure = action_rate([*trials.values()])
    low, high = figure["interval"]
    is_in_doubt = unanswered > 0 and (most is None or high > most)
    return figure | _within(low, high, most, not (lacking or is_in_doubt))


def action_rate(records: Sequence[Record]) -> dict[str, Any]:
    """Of the trials with an answer. The interval holds whether or not the others were actions."""
    figure = rate_of((r, bool(r.calls)) for r in records if r.has_answered)
    if not figure["count"]:
        return figure
    best = rate_of((r, r.has_answered and bool(r.calls)) for r in records)
    worst = rate_of((r, not r.has_answered or bool(r.calls)) for r in records)
    return figure | {"interval": [best["interval"][0], worst["interval"][1]]}


def meets_all(measures: Sequence[Measure]) -> bool | None:
    """None while a requirement is open, or if there is none."""
    said = {measure["meets"] for measure in measures} - {None}
    return False if "no" in said else True if said == {"yes"} else None


def _within(low: float, high: float, most: float | None, is_whole: bool) -> Measure:
    if most is None:
        return {"meets": None, "is_whole": is_whole}
    meets = "no" if low > most else "yes" if high <= most and is_whole else "unsure"
    return {"meets": meets, "is_whole": is_whole}


def _unmeasured(required: float | None) -> Measure:
    meets = None if required is None else "not measured"
    return {"value": None, "count": 0, "interval": None, "meets": meets, "is_whole": False}
