"""Requests with which to try the user's own tools at once: from their set, or else drafted."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from voiceprobe.probes.audio import tts
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.authoring.draft.drafter import draft
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

DRAFTED = "drafted"
_PAUSE_S = 0.3


def requests_for(tools: Registry, source: str = "", progress: Progress = no_progress) -> Dataset:
    """Those of the set `source` that call only these tools. With none, it is named `DRAFTED`."""
    if source:
        dataset = open_dataset(source, progress=progress)
        if fitting := tuple(sample for sample in dataset.samples if _calls_only(sample, tools)):
            return replace(dataset, samples=fitting)
    # A visitor can reach nothing in the system's temporary folder.
    if parent := data_folder() if is_shared() else None:
        parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".voiceprobe-", dir=parent) as folder:
        out = Path(folder, DRAFTED)
        if not draft(tools, out, per_tool=1, tiers=("parametric", "direct"), progress=progress)[
            "rows"
        ]:
            raise VoiceprobeError("No request could be drafted for these tools. Speak or type one.")
        return Dataset(DRAFTED, open_dataset(out).samples)


def _calls_only(sample: Sample, tools: Registry) -> bool:
    calls = sample.expectation.calls if sample.expectation and sample.turns else ()
    return bool(calls) and all(call.name in tools for call in calls)


def voiced(sample: Sample, language: str | None, progress: Progress = no_progress) -> Sample:
    """A single written request in English gets a synthetic voice. Any other stays as it is."""
    turn, language = sample.turns[0], str(sample.tags.get("language") or language or "en")
    if sample.has_audio or len(sample.turns) > 1 or not language.lower().startswith("en"):
        return sample
    [clip] = tts.speak([turn.text or ""], tts.VOICES[0], progress)
    # With no pause in it, its softest sounds would be taken for noise of its own.
    clip = Clip(np.pad(clip.samples, round(_PAUSE_S * SAMPLE_RATE_HZ)))
    tags = {**sample.tags, "speech": "synthetic"}
    return replace(sample, turns=(replace(turn, audio=clip),), tags=tags)
