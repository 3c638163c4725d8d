"""The noise level at which an utterance stops working, found by search."""

from voiceprobe.probes.suite.breaking_point.probe import DEFAULT_NOISE, breaking_point
from voiceprobe.probes.suite.breaking_point.summary import findings, system_findings

__all__ = ["DEFAULT_NOISE", "breaking_point", "findings", "system_findings"]
