"""What makes a run the same run, for resuming it."""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.noise.catalogue import BUILT_IN_NOISES
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.runs.folder import other_settings
from voiceprobe.probes.runtime.files import expanded

_SCENE_KEYS = ("effects", "second_speaker")


def condition_setting(condition: Condition) -> dict[str, Any]:
    """With absolute paths, so that it is equal from whichever folder the run is resumed."""
    recipe = condition.to_dict()
    for layer in recipe["noise"]:
        if layer["source"] not in BUILT_IN_NOISES:
            layer["source"] = str(expanded(layer["source"]).resolve())
    second = condition.second_speaker
    if second and second.sample_id is None:
        recipe["second_speaker"]["source"] = str(second.path.resolve())
    # Stored even when unset, because resuming compares only the keys that are stored.
    return recipe | {key: recipe.get(key) for key in _SCENE_KEYS}


def refuse_reordered_tools(out: Path, before: Sequence[Sample], now: Sequence[Sample]) -> None:
    """A prompt shows a tool's arguments in their order, which `rows_hash` leaves out."""
    saved = {sample.sample_id: sample.tools for sample in before}
    pairs = ((saved.get(sample.sample_id, sample.tools), sample.tools) for sample in now)
    for old, new in {(id(old), id(new)): (old, new) for old, new in pairs}.values():
        for was, tool in zip(old, new, strict=True) if old.fingerprint == new.fingerprint else ():
            if argument_order(was.parameters) != argument_order(tool.parameters):
                raise other_settings(out, [f"the order of {tool.name}'s arguments"])


def anchored(condition: Condition) -> Condition:
    """The same condition, with recordings that are found from any working folder."""
    if condition.is_clean:
        return condition
    return condition.with_sources(lambda source: str(expanded(source).absolute()))


def source_setting(source: str) -> str:
    """A data set's name, by which it can be opened from any working folder."""
    return str(Path(source).absolute()) if source and os.path.lexists(source) else source


def rows_hash(samples: Sequence[Sample]) -> str:
    """Of the rows and their tools. Audio counts by name, so that a bad file can be mended."""
    digest = hashlib.sha256()
    for sample in samples:
        turns = [
            (t.role, t.text, getattr(t.audio, "name", None), [*map(str, t.calls)], t.results)
            for t in sample.turns
        ]
        row = [
            sample.sample_id,
            turns,
            sample.tools.fingerprint,
            sample.expectation and sample.expectation.to_dict(),
            sample.condition and sample.condition.to_dict(),
            [sample.context.system_prompt, sample.context.date],
            sample.tags,
        ]
        digest.update(json.dumps(row, sort_keys=True).encode())
    return digest.hexdigest()[:16]


def clip_digests(samples: Sequence[Sample]) -> list[str]:
    """Audio in memory has no name to count by, and another take must not resume its run."""
    audios = (turn.audio for sample in samples for turn in sample.turns)
    return [audio.digest for audio in audios if isinstance(audio, Clip)]


def clips_hash(samples: Sequence[Sample]) -> str | None:
    """Of all the audio in memory. None if there is none."""
    digests = clip_digests(samples)
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:16] if digests else None


def audio_hash(sample: Sample) -> str | None:
    """Of the bytes of a sample's files. None if it has none, or one cannot be read."""
    paths = [turn.audio for turn in sample.turns if isinstance(turn.audio, Path)]
    digest = hashlib.sha256()
    try:
        for path in paths:
            if not path.is_file():
                return None
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    except (OSError, ValueError):
        return None
    return digest.hexdigest()[:16] if paths else None


def argument_order(schema: object, path: str = "") -> list[str]:
    """Every argument at any depth, as the schema lists them."""
    if isinstance(schema, list | tuple):
        return [name for part in schema for name in argument_order(part, path)]
    if not isinstance(schema, Mapping):
        return []
    names = []
    for keyword, value in sorted(schema.items()):
        if keyword == "properties" and isinstance(value, Mapping):
            for name, inner in value.items():
                names += [path + name, *argument_order(inner, f"{path}{name}.")]
        else:
            names += argument_order(value, path)
    return names
