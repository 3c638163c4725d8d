"""What the Probes page hands to a probe's form, and what it gets back."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.tools import Registry

Work = Callable[[Path, Progress], SavedRun]
"""Runs the probe into a folder. It runs in the background, where nothing may be drawn."""


@dataclass(frozen=True)
class Setup:
    dataset: Dataset | None
    """A take or a data set. None only for a probe that needs no subject."""
    systems: list[System]
    seed: int
    tools: Registry
    """The Live page's."""
    condition: Condition
    """The Live page's."""
