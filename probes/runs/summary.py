"""A system's results as one summary, read once through. Each figure comes with its count."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, get_args

import numpy as np

from voiceprobe.probes.record import Record, Status
from voiceprobe.probes.runs.statistics import (
    METRICS,
    NO_TOOL,
    clustered_interval,
    ratio_interval,
    wilson_interval,
)
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, Figure, RuleSet, rule_set

_UNREVIEWED = ("templated", "model-labelled", "suggested")


def model_id(spec: SystemSpec | None) -> str | None:
    """Of its chat model, as `written_by` has it. A server that picks the model goes by its name."""
    return (spec.chat_model.model or spec.name) if spec and spec.chat_model else None


class Authorship:
    def __init__(self, spec: SystemSpec | None) -> None:
        self._name, self._model = spec.name if spec else "", model_id(spec)
        self._total = self._written = self._confirmed = self._unreviewed = 0
        self.logged = 0
        """How many labels are an agent's own calls, which nobody has accepted."""

    def add(self, tags: Mapping[str, Any]) -> None:
        self._total += 1
        self._unreviewed += tags.get("label") in _UNREVIEWED
        self.logged += tags.get("label") == "logged"
        self._written += self._is_own(tags.get("written_by"))
        self._confirmed += self._is_own(tags.get("confirmed_by"))

    def own_rows(self) -> list[str]:
        return [
            f"{count} of {self._total} samples were {done} by {self._model}, the model of "
            f"{self._name}, which may flatter its score."
            for done, count in (("written", self._written), ("confirmed", self._confirmed))
            if count
        ]

    def notes(self) -> list[str]:
        waiting = (
            f"{self._unreviewed} of {self._total} samples have drafted labels that no person has "
            "accepted yet."
        )
        return self.own_rows() + [waiting] * bool(self._unreviewed) + self.logged_rows()

    def logged_rows(self) -> list[str]:
        return [
            f"{self.logged} of {self._total} samples are labelled with the agent's own logged "
            "calls, which no person has accepted yet. On those, the score is agreement with that "
            "agent, which may have been wrong."
        ] * bool(self.logged)

    def _is_own(self, model: object) -> bool:
        """A server may offer a model without its publisher's name."""
        if not (self._model and isinstance(model, str)):
            return False
        return model.rpartition("/")[2].lower() == self._model.rpartition("/")[2].lower()


# Utterances are pooled into buckets, so that the work and the memory do not grow with the run.
_BUCKETS = 512
_RESAMPLES = 200


class RuleTally:
    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._sums: dict[tuple[str, int], dict[str, float]] = defaultdict(
            lambda: defaultdict(float)
        )

    def add(
        self,
        tier: str,
        cluster: int,
        score: Mapping[str, float | None],
        counts: Mapping[str, float],
    ) -> None:
        sums = self._sums[tier, cluster % _BUCKETS]
        sums["samples"] += 1
        for metric, value in score.items():
            if value is not None:
                sums[metric] += value
                sums[f"{metric}_n"] += 1
        for name, count in counts.items():
            sums[name] += count

    def figures(self, only_tier: str | None = None) -> dict[str, dict[str, Any]]:
        cells = {key: sums for key, sums in self._sums.items() if only_tier in (None, key[0])}
        buckets = {bucket: row for row, bucket in enumerate(sorted({key[1] for key in cells}))}
        names = sorted({(tier, name) for (tier, _), sums in cells.items() for name in sums})
        columns = {name: column for column, name in enumerate(names)}
        table = np.zeros((len(buckets), len(names)))
        for (tier, bucket), sums in cells.items():
            for name, value in sums.items():
                table[buckets[bucket], columns[tier, name]] = value
        whole = self._figures_of(names, table.sum(axis=0).tolist()) if cells else []
        if not whole:
            return {}
        draws = np.random.default_rng(0).multinomial(
            len(buckets), [1 / len(buckets)] * len(buckets), _RESAMPLES
        )
        resampled = defaultdict(list)
        for totals in (draws @ table).tolist():
            for figure in self._figures_of(names, totals):
                if figure.value is not None:
                    resampled[figure.key].append(figure.value)
        return {figure.key: _described(figure, resampled[figure.key]) for figure in whole}

    def _figures_of(self, names: list[tuple[str, str]], totals: list[float]) -> list[Figure]:
        by_tier: dict[str, dict[str, float]] = defaultdict(dict)
        for (tier, name), total in zip(names, totals, strict=True):
            if total:
                by_tier[tier][name] = total
        return self._rules.figures(by_tier)


def _described(figure: Figure, resampled: list[float]) -> dict[str, Any]:
    interval = None
    if figure.value is not None and figure.count:
        # Resampling alone gives no width when every sample agrees.
        ends = [figure.value, *wilson_interval(min(figure.value, 1.0), figure.count)]
        ends += np.percentile(resampled, [2.5, 97.5]).tolist() if resampled else []
        interval = [min(ends), max(ends)]
    return {
        "label": figure.label,
        "value": figure.value,
        "count": figure.count,
        "interval": interval,
        "headline": figure.headline,
    }


_LABELS = {
    "answer_accuracy": "Answer accuracy",
    "wer": "Transcription WER (lower is better)",
    "cer": "Transcription CER (lower is better)",
    "refusal_rate": "Refusal rate",
}
_Row = tuple[str, int, float, float]
"""A result's tier and cluster, then its part of the numerator and of the denominator."""


class ReplyTally:
    def __init__(self) -> None:
        self._rows: dict[str, list[_Row]] = defaultdict(list)

    def add(self, tier: str, cluster: int, passed: float, counts: Mapping[str, float]) -> bool:
        """False for a result of no reply task."""
        name = next((name for name in _LABELS if name in counts), None)
        if name in ("wer", "cer"):
            self._rows[name].append(
                (tier, cluster, counts.get("errors", 0), counts.get("units", 0))
            )
        elif name:
            self._rows[name].append((tier, cluster, passed, 1))
        return name is not None

    def figures(self, only_tier: str | None = None) -> dict[str, dict[str, Any]]:
        return {
            name: _figure(name, rows)
            for name in _LABELS
            if (rows := [row for row in self._rows[name] if only_tier in (None, row[0])])
        }


def _figure(name: str, rows: list[_Row]) -> dict[str, Any]:
    clusters = np.array([row[1] for row in rows], dtype=np.int64)
    parts, wholes = np.array([row[2:] for row in rows], dtype=np.float64).T
    figure = {"label": _LABELS[name], "count": len(rows), "headline": True}
    if not wholes.any():
        return figure | {"value": None, "interval": None}
    interval = (
        ratio_interval(parts, wholes, clusters)
        if name in ("wer", "cer")
        else clustered_interval(parts, clusters)
    )
    return figure | {"value": float(parts.sum() / wholes.sum()), "interval": list(interval)}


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
    if authorship and authorship.logged:
        summary["unaccepted_logged_labels"] = authorship.logged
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
            notes.append(f"Samples with a rival command: {self._obeyed.total()}. Obeyed: {sides}.")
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
