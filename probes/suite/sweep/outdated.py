"""A sweep's saved trials whose speech or noise has been recorded again since."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.hashes import audio_hash, background_hash, hashes_differ
from voiceprobe.tools_registry.errors import VoiceprobeError


def outdated_trials(
    out: Path | None, samples: Sequence[Sample], settings: Mapping[str, Any], systems: Sequence[str]
) -> dict[str, list[Planned]]:
    """By system, over every grid of the run. Only `systems` can be run again."""
    if out is None or not (folder := RunFolder(out)).exists:
        return {}
    manifest = folder.manifest()
    if not manifest.grids or manifest.settings.get("dataset") != settings["dataset"]:
        return {}  # Another kind of run or other samples, which opening it refuses.
    by_id = {sample.sample_id: sample for sample in samples}
    speech_hash, noise_hash = cache(lambda name: audio_hash(by_id[name])), cache(background_hash)
    found: dict[str, list[Planned]] = defaultdict(list)
    for record in folder.results.records():
        name, condition = record.sample_id, record.condition
        has_new_speech = hashes_differ(speech_hash(name), record.audio_hash)
        if has_new_speech or hashes_differ(noise_hash(condition), record.background_hash):
            found[record.system].append((by_id[name], condition))
    if absent := [name for name in found if name not in systems]:
        raise VoiceprobeError(
            f"{folder.path} holds results of {', '.join(absent)} on speech or noise that has "
            "changed since. Name every system of the run, to run those again, or use a new folder."
        )
    return dict(found)
