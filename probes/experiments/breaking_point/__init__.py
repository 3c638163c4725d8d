"""The noise level at which an utterance stops working, found by search."""

from voiceprobe.probes.experiments.breaking_point.probe import DEFAULT_NOISE, breaking_point
from voiceprobe.probes.experiments.breaking_point.summary import findings, system_findings

__all__ = ["DEFAULT_NOISE", "breaking_point", "findings", "system_findings"]
