"""Opening a data set by its path, and choosing samples from it."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from probes.datasets.native import METADATA_FILE, read_native
from probes.datasets.sample import Dataset, Sample
from tools_registry.errors import VoiceprobeError
from tools_registry.tools import Registry

BUNDLED_NAME = "bundled"


def open_dataset(source: str | Path, tools: Registry | None = None) -> Dataset:
    """A data set by its path, or the bundled samples by the word `bundled`."""
    path = Path(source).expanduser()
    if source == BUNDLED_NAME and not path.exists():
        return read_native(BUNDLED_SAMPLES_FOLDER, tools)
    if not path.exists():
        raise VoiceprobeError(
            f"{path} does not exist. Give a data set's folder, its .jsonl file, or `bundled`."
        )
    if path.is_dir() and not (path / METADATA_FILE).exists():
        raise VoiceprobeError(f"{path} has no {METADATA_FILE}. Give the folder that holds one.")
    return read_native(path, tools)


@cache
def bundled_samples() -> tuple[Sample, ...]:
    return read_native(BUNDLED_SAMPLES_FOLDER).samples


def take_evenly(samples: Sequence[Sample], count: int, seed: int) -> list[Sample]:
    """A seeded draw, spread evenly over the tiers. A larger draw holds every smaller one."""
    if not isinstance(count, int) or count < 1:
        raise VoiceprobeError(f"The limit must be a whole number, 1 or more, not {count}.")

    def lot(sample: Sample) -> bytes:
        return hashlib.sha256(f"{seed}/{sample.sample_id}".encode()).digest()

    drawn_of_tier: dict[str, int] = defaultdict(int)
    rounds = {}
    for sample in sorted(samples, key=lot):
        tier = str(sample.tags.get("tier"))
        rounds[sample.sample_id] = drawn_of_tier[tier]
        drawn_of_tier[tier] += 1
    chosen = set(sorted(rounds, key=rounds.__getitem__)[:count])
    return [sample for sample in samples if sample.sample_id in chosen]
