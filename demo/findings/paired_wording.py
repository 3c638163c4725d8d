"""Words that a diagnosis and a comparison share."""

from collections.abc import Mapping
from typing import Any

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.probes.record import Record


def points_in_words(difference: Mapping[str, Any], unit: str = "utterance") -> str:
    """Of what `paired_difference` gives."""
    low, high = (f"{bound * 100:+.1f}" for bound in difference["interval"])
    pairs, utterances = difference["count"], difference["utterances"]
    return (
        f"{difference['value'] * 100:+.1f} points (95% interval {low} to {high}; "
        f"{count_in_words(pairs, 'pair')} of {count_in_words(utterances, unit)})"
    )


def answer_in_words(record: Record) -> str:
    calls = record.calls_text
    return calls or record.error or "no call"
