"""Noise x SNR x seed through the microphone's own cutter, beside a clean reference."""

from voiceprobe.probes.experiments.endpointing.analysis import findings
from voiceprobe.probes.experiments.endpointing.running import endpointing

__all__ = ["endpointing", "findings"]
