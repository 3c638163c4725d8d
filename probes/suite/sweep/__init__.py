"""Systems x noises x SNRs x seeds, beside a clean reference for every sample."""

from voiceprobe.probes.suite.sweep.analysis import findings
from voiceprobe.probes.suite.sweep.grid import Grid
from voiceprobe.probes.suite.sweep.running import sweep

__all__ = ["Grid", "findings", "sweep"]
