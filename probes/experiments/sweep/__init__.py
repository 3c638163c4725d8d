"""Systems x noises x SNRs x seeds, beside a clean reference for every sample."""

from voiceprobe.probes.experiments.sweep.analysis import findings
from voiceprobe.probes.experiments.sweep.grid import Grid
from voiceprobe.probes.experiments.sweep.running import sweep

__all__ = ["Grid", "findings", "sweep"]
