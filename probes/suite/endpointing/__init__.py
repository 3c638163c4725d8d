"""Noise x SNR x seed through the microphone's own cutter, beside a clean reference."""

from voiceprobe.probes.suite.endpointing.analysis import findings
from voiceprobe.probes.suite.endpointing.running import endpointing

__all__ = ["endpointing", "findings"]
