"""The groups of options that commands share, and what each stands for.

Each imports its work late, so that a command's `--help` costs nothing.
"""

from voiceprobe.probes.suite.options.execution import Gate, OnCluster, Pace
from voiceprobe.probes.suite.options.noise import (
    AsText,
    Noise,
    Scene,
    noise_name,
    noise_options,
    scene_options,
)
from voiceprobe.probes.suite.options.samples import (
    DATASET_HELP,
    Labelled,
    OneDataset,
    Recordings,
    Seeded,
    Selection,
    Source,
    Subject,
    WithTools,
)
from voiceprobe.probes.suite.options.systems import (
    Downloads,
    Loading,
    Models,
    Scoring,
    Synthesis,
    Systems,
    SystemSettings,
    WithFrontEnd,
)

__all__ = [
    "DATASET_HELP",
    "AsText",
    "Downloads",
    "Gate",
    "Labelled",
    "Loading",
    "Models",
    "Noise",
    "OnCluster",
    "OneDataset",
    "Pace",
    "Recordings",
    "Scene",
    "Scoring",
    "Seeded",
    "Selection",
    "Source",
    "Subject",
    "Synthesis",
    "SystemSettings",
    "Systems",
    "WithFrontEnd",
    "WithTools",
    "noise_name",
    "noise_options",
    "scene_options",
]
