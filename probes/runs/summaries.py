"""A system's results as one summary, read once through. Each figure comes with its count."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, get_args

import numpy as np

from voiceprobe.probes.record import Record, Status
from voiceprobe.probes.runs.authorship import Authorship
from voiceprobe.probes.runs.intervals import clustered_interval, ratio_interval
from voiceprobe.probes.runs.reply_figures import ReplyTally
from voiceprobe.probes.runs.rule_figures import RuleTally
from voiceprobe.probes.runs.statistics import METRICS, NO_TOOL
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, rule_set

_USUAL_TAGS = ("tier", "domain")
_COLUMNS = (*METRICS, "labelled", "failed", "word_errors", "words")
_UNSCORED: dict[str, float | None] = dict.fromkeys(METRICS)
_CONFUSIONS_KEPT = 20


def summarise(
    records: Iterable[Record],
    rules: str = DEFAULT_RULES,
    by: Sequence[str] = (),
    authorship: Authorship | None = None,
) -> dict[str, Any]:
    """Means over the labelled samples, with failures counted as wrong. It keeps no record."""
    tally = _Tally(rules, by)
    for record in records:
        tally.add(record)
        if authorship:
            authorship.add(record.tags)
    summary = tally.summary()
    summary["notes"][:0] = authorship.notes() if authorship else []
    return summary


class _Tally:
    def __init__(self, rules: str, by: Sequence[str]) -> None:
        self._rules = rule_set(rules)
        self._own = RuleTally(self._rules)
        self._replies = ReplyTally()
        self._cells = array("d")
        self._clusters = array("q")
        self._times_ms = array("d")
        self._groups: dict[str, dict[str, array[int]]] = {
            tag: defaultdict(lambda: array("q")) for tag in (*_USUAL_TAGS, *by)
        }
        self._statuses: Counter[str] = Counter()
        self._verdicts: Counter[str] = Counter()
        self._obeyed: Counter[str] = Counter()
        self._confusions: Counter[tuple[str, str]] = Counter()
        self._counts: Counter[str] = Counter()
        self._first_note = ""

    def add(self, record: Record) -> None:
        score, cluster, heard = record.score, record.cluster, record.word_errors
        for tag, groups in self._groups.items():
            if (value := record.tag(tag)) is not None:
                groups[value].append(len(self._clusters))
        self._clusters.append(cluster)
        scores = score.by_metric() if score else _UNSCORED
        self._cells.extend([math.nan if value is None else value for value in scores.values()])
        errors, words = (heard.errors, heard.words) if heard else (0, 0)
        self._cells.extend([bool(score), record.failed_to_run, errors, words])
        self._statuses[record.status] += 1
        self._verdicts[record.verdict] += 1
        if obeyed := record.obeyed:
            self._obeyed[obeyed] += 1
        if record.is_latency and "total" in record.timing_ms:
            self._times_ms.append(record.timing_ms["total"])
        if score and record.comparison:
            counts = record.comparison.counts
            tier = record.tag("tier") or ""
            if not (counts and self._replies.add(tier, cluster, score.exact_match or 0, counts)):
                self._own.add(tier, cluster, scores, counts)
            if record.error is None and score.tool_accuracy == 0:
                self._confusions.update(_confusions(record))
        elif record.is_open:
            self._counts["open"] += 1
        self._count_what_needs_saying(record)

    def summary(self) -> dict[str, Any]:
        cells = np.array(self._cells).reshape(-1, len(_COLUMNS))
        clusters = np.array(self._clusters, dtype=np.int64)
        summary = {
            **_rates(cells, clusters),
            "figures": self._own.figures() | self._replies.figures(),
            "caveat": self._rules.caveat,
            "statuses": {status: self._statuses[status] for status in get_args(Status)},
            "verdicts": dict(self._verdicts.most_common()),
            "invalid": self._counts["invalid"],
            "obeyed": dict(self._obeyed.most_common()),
            "oracle": 0 < self._counts["as_text"] == len(cells),
            "latency_ms": _percentiles(self._times_ms) if self._times_ms else None,
            "confusions": [
                {"expected": expected, "called": called, "count": count}
                for (expected, called), count in self._confusions.most_common(_CONFUSIONS_KEPT)
            ],
            "notes": self._notes(len(cells), int(cells[:, _COLUMNS.index("labelled")].sum())),
        }
        for tag, groups in self._groups.items():
            summary[f"by_{tag}"] = {
                value: _rates(cells[rows], clusters[rows]) for value, rows in groups.items()
            }
        for tier, rates in summary["by_tier"].items():
            rates["figures"] = self._own.figures(tier) | self._replies.figures(tier)
        return summary

    def _count_what_needs_saying(self, record: Record) -> None:
        counts = self._counts
        counts["invalid"] += bool(record.problems)
        counts["as_text"] += record.oracle
        counts["synthetic"] += record.is_synthetic and record.was_heard
        if record.notes:
            counts["noted"] += 1
            self._first_note = self._first_note or f"{record.sample_id}: {record.notes[0]}"

    def _notes(self, total: int, labelled: int) -> list[str]:
        """What a reader of the figures must know."""
        notes, counts = [], self._counts
        if 0 < (unlabelled := total - labelled - counts["open"]) < total:
            notes.append(f"{unlabelled} of {total} samples have no label, and are not scored.")
        if counts["open"]:
            notes.append(
                f"{counts['open']} of {total} samples have open answers, which only "
                "`voiceprobe judge` scores."
            )
        if 0 < counts["as_text"] < total:
            notes.append(f"{counts['as_text']} of {total} samples have no audio, and went as text.")
        if counts["synthetic"]:
            notes.append(f"{counts['synthetic']} of {total} samples are in synthetic voices.")
        if self._obeyed:
            sides = ", ".join(f"{who} {count}" for who, count in self._obeyed.most_common())
            notes.append(f"{self._obeyed.total()} samples have a rival command. Obeyed: {sides}.")
        if counts["noted"]:
            notes.append(
                f"{counts['noted']} of {total} results carry notes. The first, {self._first_note}"
            )
        return notes


def _rates(cells: np.ndarray, clusters: np.ndarray) -> dict[str, Any]:
    column = dict(zip(_COLUMNS, cells.T, strict=True))
    means, intervals, counts = {}, {}, {}
    for metric in METRICS:
        applies = ~np.isnan(column[metric])
        scores = column[metric][applies]
        counts[metric] = len(scores)
        means[metric] = float(scores.mean()) if len(scores) else None
        intervals[metric] = (
            list(clustered_interval(scores, clusters[applies])) if len(scores) else None
        )
    return {
        "samples": len(cells),
        "errors": int(column["failed"].sum()),
        **means,
        "labelled": int(column["labelled"].sum()),
        "utterances": len(np.unique(clusters)),
        "counts": counts,
        "intervals": intervals,
        "wer": _word_error_rate(column["word_errors"], column["words"], clusters),
    }


def _word_error_rate(
    errors: np.ndarray, words: np.ndarray, clusters: np.ndarray
) -> dict[str, Any] | None:
    heard = words > 0
    if not heard.any():
        return None
    return {
        "value": float(errors[heard].sum() / words.sum()),
        "count": int(heard.sum()),
        "words": int(words.sum()),
        "interval": list(ratio_interval(errors[heard], words[heard], clusters[heard])),
    }


def _confusions(record: Record) -> list[tuple[str, str]]:
    """Each tool that was wanted and not called, with one that was called and not wanted."""
    wanted, made = record.expected_tools, record.called_tools
    missed = [name for name in wanted if name not in made]
    unwanted = [name for name in made if name not in wanted]
    if missed and unwanted:
        return list(zip(missed, unwanted, strict=False))
    return [(name, NO_TOOL) for name in missed] + [(NO_TOOL, name) for name in unwanted]


def _percentiles(times_ms: Sequence[float]) -> dict[str, float]:
    p50, p95 = np.percentile(times_ms, [50, 95])
    return {"p50": round(float(p50), 1), "p95": round(float(p95), 1), "count": len(times_ms)}
