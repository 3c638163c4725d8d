"""What the findings of `voices` and `wording` both have to say."""

from collections.abc import Mapping
from typing import Any

from voiceprobe.demo.findings.blocks import Note
from voiceprobe.probes.audio.condition import Condition


def name_of(system: str, figures: Mapping[str, Any]) -> str:
    return f"{system} (baseline)" if figures["baseline"] else system


def hits(rate: Mapping[str, Any]) -> int:
    return round(float(rate["value"] or 0) * int(rate["count"]))


def tally(rate: Mapping[str, Any]) -> str:
    return f"{hits(rate)} of {rate['count']}"


def coverage_notes(found: Mapping[str, Any]) -> list[Note]:
    warnings = []
    if found["commands"] == 1:
        warnings.append(
            "These figures are about this one command only, and say nothing of others. "
            "Its repeats count as one sample, so the intervals are wide."
        )
    if found["finished"] < found["planned"]:
        warnings.append(f"The run is unfinished: {found['finished']} of {found['planned']} trials.")
    for system, figures in found["systems"].items():
        if figures["failed"]:
            warnings.append(f"Failed to run on {system}, and in no figure: {figures['failed']}.")
    if unspoken := found["unspoken"]:
        sample_id, cause = next(iter(unspoken.items()))
        warnings.append(f"Not spoken, and left out: {len(unspoken)}. {sample_id}: {cause}")
    about = f"Condition: {Condition.from_dict(found['condition']).label}."
    return [*(Note(text, is_warning=True) for text in warnings), Note(about)]
