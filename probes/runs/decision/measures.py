"""One system's figures, each set against its requirement. Each function adds to `notes`."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.decision.timing import FEWEST_TO_BOUND_P95
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import rate_of
from voiceprobe.tools_registry.errors import VoiceprobeError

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
            f"Its p95 has no upper bound yet: that takes {FEWEST_TO_BOUND_P95} or more different "
            f"utterances, and {figure['utterances']} were timed."
        )
    if timed["as_text"]:
        notes.append(f"{timed['as_text']} timed requests went as text, with no time for hearing.")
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
