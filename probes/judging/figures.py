"""The one shape of a figure, whether a judge's verdicts or a measure of speech is behind it."""

from collections.abc import Sequence
from typing import Literal, TypedDict

import numpy as np

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.statistics import Clusters, rate_over, ratio_interval
from voiceprobe.probes.transcripts import WordErrors

Scale = Literal["rate", "1-5"]


class Figure(TypedDict):
    label: str
    value: float | None
    count: int
    not_judged: int
    """Those that are due and have no score. They are not in `value` or `count`."""
    interval: list[float] | None
    scale: Scale


def mean_figure(label: str, scale: Scale, scored: Sequence[tuple[Record, float | None]]) -> Figure:
    """A score of None is "not judged". The results of one utterance are not independent."""
    return _mean(label, scale, [(record.cluster, score) for record, score in scored])


def speech_figure(
    label: str, scale: Scale, scored: Sequence[tuple[Record, float | None]]
) -> Figure:
    """As `mean_figure`, but the replies to copies of one recording count apart."""
    clusters = _utterances([record for record, _ in scored]).tolist()
    return _mean(label, scale, [*zip(clusters, (score for _, score in scored), strict=True)])


def rate_figure(label: str, outcomes: Sequence[bool | None]) -> Figure:
    """Of outcomes that are independent, as a conversation's turns are taken to be."""
    return _mean(label, "rate", list(enumerate(outcomes)))


def error_figure(label: str, scored: Sequence[tuple[Record, WordErrors | None]]) -> Figure:
    """All errors over all words."""
    known = [(record, found) for record, found in scored if found and found.words]
    figure = rate_figure(label, [None] * (len(scored) - len(known)))
    if known:
        errors = np.array([found.errors for _, found in known], dtype=np.float64)
        words = np.array([found.words for _, found in known], dtype=np.float64)
        clusters = _utterances([record for record, _ in known])
        figure["value"], figure["count"] = float(errors.sum() / words.sum()), len(known)
        figure["interval"] = list(ratio_interval(errors, words, clusters))
    return figure


def _utterances(records: Sequence[Record]) -> Clusters:
    names = [record.utterance or record.sample_id for record in records]
    return np.unique(names, return_inverse=True)[1].astype(np.int64)


def _mean(label: str, scale: Scale, by_cluster: Sequence[tuple[int, float | None]]) -> Figure:
    known = [(cluster, score) for cluster, score in by_cluster if score is not None]
    low, span = (0, 1) if scale == "rate" else (1, 4)
    # UTMOS can stray outside its scale.
    shares = [(cluster, min(1, max(0, (score - low) / span))) for cluster, score in known]
    return Figure(
        label=label,
        value=float(np.mean([score for _, score in known])) if known else None,
        count=len(known),
        not_judged=len(by_cluster) - len(known),
        interval=[low + end * span for end in rate_over(shares)["interval"]] if known else None,
        scale=scale,
    )
