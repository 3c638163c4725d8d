"""What a run and its systems are called."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.sample import TYPED_TEXT, UNNAMED_RECORDING
from voiceprobe.probes.runs.saved import SavedRun

_KINDS = {
    "eval": "Benchmark",
    "score": "Scored predictions",
    "sweep": "Noise sweep",
    "breakpoint": "Breaking point",
    "diagnose": "Diagnosis",
    "voices": "Voices",
    "wording": "Wording",
    "false-actions": "False actions",
    "endpointing": "Endpointing",
    "latency": "Latency",
    "converse": "Conversation",
}
_TAKES = {UNNAMED_RECORDING: "a spoken take", TYPED_TEXT: "a typed take"}


def subject_of(run: SavedRun) -> str:
    """Without the folder that it is in."""
    path = Path(run.source)
    return path.name if path.is_absolute() else _TAKES.get(run.source, run.source)


def title_of(run: SavedRun) -> str:
    kind, subject = _KINDS.get(run.kind, run.kind), subject_of(run)
    return kind if subject.replace("-", " ").lower() in ("", kind.lower()) else f"{kind}: {subject}"


def system_label(run: SavedRun, system: str) -> str:
    return spec.label if (spec := run.spec(system)) else system


def label_of(figures: Mapping[str, Any]) -> str:
    """As `system_label`, from a system's figures."""
    return str(figures["system"]) + " (baseline)" * bool(figures["baseline"])
