"""What results are grouped by, and a rate over them with its interval."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from voiceprobe.probes.result import Record
from voiceprobe.probes.runs.intervals import clustered_interval

METRICS = ("tool_accuracy", "exact_match", "param_f1")
NO_TOOL = "(no call)"


def utterance_of(record: Record) -> str:
    """With neither a tag nor words, copies of a recording are one utterance, whatever their ids."""
    named, sample_id = record.get("utterance"), record["sample_id"]
    is_tagged = record.get("tags", {}).get("utterance") is not None
    if named and (named != sample_id or is_tagged):
        return str(named)
    return str(record.get("audio_hash") or sample_id)


def obeyed_counts(records: Iterable[Record]) -> dict[str, int]:
    """Of the results that had a rival command."""
    return dict(Counter(r["obeyed"] for r in records if r.get("obeyed")).most_common())


def cluster_of(record: Record) -> int:
    """Equal for all results of one utterance, in any voice or noise."""
    name = utterance_of(record).encode(errors="replace")
    return int.from_bytes(hashlib.blake2b(name, digest_size=7).digest())


def rate_of(scored: Iterable[tuple[Record, float]]) -> dict[str, Any]:
    """The mean of a score for each result: `value`, `count`, `utterances` and `interval`."""
    pairs = [(cluster_of(record), value) for record, value in scored]
    if not pairs:
        return {"value": None, "count": 0, "utterances": 0, "interval": None}
    clusters, values = zip(*pairs, strict=True)
    scores = np.array(values, dtype=np.float64)
    return {
        "value": float(scores.mean()),
        "count": len(scores),
        "utterances": len(set(clusters)),
        "interval": list(clustered_interval(scores, np.array(clusters, dtype=np.int64))),
    }


def expected_tools(record: Record) -> list[str]:
    """The names in the label's first alternative, primary first."""
    expect = record.get("expect") or {}
    calls = expect["alternatives"][0] if "call" in expect.get("decisions", ()) else []
    return [call["name"] for call in calls]


def tag_in(record: Record, tag: str) -> str | None:
    value = record["tags"].get(tag)
    if value is None and tag == "tool":
        return next(iter(expected_tools(record)), None)
    return value if value is None or isinstance(value, str) else json.dumps(value)
