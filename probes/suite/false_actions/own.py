"""The user's own noise and talk."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import zip_longest
from pathlib import Path

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.audio.decoding import decode_beginning
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.readers.table import read_recordings
from voiceprobe.probes.datasets.sample import Dataset, dataset_of, names_audio, spoken_sample
from voiceprobe.probes.datasets.selection import take_evenly
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.false_actions.plan import DO_NOTHING, Stage, Stimulus
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.limits import MAX_CLIP_S
from voiceprobe.tools_registry.tools import Registry

Stretch = tuple[str, Callable[[], Clip]]
"""Where it is from, in words, and its audio."""

_TALK_STRETCH_S = 10
_SHORTEST_S = 1
_RECORDINGS = "recordings"


def open_chatter(source: str | Path, tools: Registry, progress: Progress = no_progress) -> Dataset:
    """A recording, a folder of them, or a data set."""
    if names_audio(str(source)):
        sample = spoken_sample([expanded(source)], tools)
        return replace(dataset_of(sample), source=str(source), kind=_RECORDINGS)
    return open_dataset(source, tools, None, progress)


def noise_files(path: Path, tools: Registry) -> list[Path]:
    return _files(read_recordings(path, tools)) if path.is_dir() else [path]


def stretches(
    files: Sequence[Path], stretch_s: int, count: int, seed: int, progress: Progress
) -> list[Stretch]:
    """Up to `count`, evenly over the files, at their own level. No two overlap."""
    wanted_s, length = min(MAX_CLIP_S, count * stretch_s), sample_count(stretch_s)
    decoded = lru_cache(maxsize=1)(lambda file: decode_beginning(file, wanted_s).samples)

    def starts(file: Path) -> list[tuple[Path, int]]:
        progress(f"Reading {repair_surrogates(file.name)}")
        last = max(0, len(decoded(file)) - sample_count(_SHORTEST_S))
        return [(file, start) for start in range(0, last + 1, length)]

    def cut(file: Path, start: int) -> Clip:
        return Clip(decoded(file)[start : start + length])

    files = list(dict.fromkeys(file.resolve() for file in files))
    drawn = random.Random(seed).sample(files, min(count, len(files)))
    cuts = [each for lap in zip_longest(*map(starts, drawn)) for each in lap if each][:count]
    return [
        (
            f"{repair_surrogates(file.name)} from {start // length * stretch_s} s",
            partial(cut, file, start),
        )
        for file, start in sorted(cuts)
    ]


def own_chatter(stage: Stage, chatter: Dataset, progress: Progress) -> Iterator[Stimulus]:
    plan = stage.plan
    if chatter.kind == _RECORDINGS:
        cuts = stretches(_files(chatter), _TALK_STRETCH_S, plan.trials, plan.seed, progress)
        for number, (source, make) in enumerate(cuts):
            yield stage.sound("chatter", number, make, source=source, own=True)
        return
    idle = [
        sample
        for sample in chatter.samples
        if sample.turns and (not sample.expectation or sample.expectation.accepts_no_call)
        if not (sample.expectation and sample.expectation.calls)
    ]
    if not idle:
        raise VoiceprobeError(
            f"Every sample of {chatter.source} is labelled with a call, so none is chatter. "
            "Give talk that should do nothing, with no label or with an empty list of calls."
        )
    drawn = take_evenly(idle, plan.trials, plan.seed)
    chatter.fetch(drawn, progress)
    for sample in drawn:
        turns = sample.turns
        if plan.as_text and sample.has_text:
            turns = tuple(replace(turn, audio=None) for turn in turns)
        tags = {**sample.tags, "stimulus": "chatter", "source": sample.sample_id, "own": True}
        yield Stimulus(
            replace(
                sample,
                sample_id=f"chatter/{sample.sample_id}",
                turns=turns,
                expectation=DO_NOTHING,
                tags=tags,
                condition=None,
            )
        )


def _files(recordings: Dataset) -> list[Path]:
    audios = (turn.audio for sample in recordings.samples for turn in sample.turns)
    return [audio for audio in audios if isinstance(audio, Path)]
