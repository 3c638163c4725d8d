"""What is fed: silence, noise and talk that should do nothing, and real commands beside them."""

import hashlib
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import Struct

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import Clip, Samples, sample_count
from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.audio.decoding import decode_beginning, decode_file
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES, noise_path
from voiceprobe.probes.audio.noise_sources import choose_recording, choose_stretch
from voiceprobe.probes.audio.segment import Audio, decoded
from voiceprobe.probes.audio.tts import VOICES
from voiceprobe.probes.datasets.contents import take_evenly
from voiceprobe.probes.datasets.opening import BUNDLED_NAME, open_dataset
from voiceprobe.probes.datasets.readers.table import read_recordings
from voiceprobe.probes.datasets.sample import (
    Dataset,
    Sample,
    SampleTurn,
    dataset_of,
    names_audio,
    spoken_sample,
)
from voiceprobe.probes.datasets.store import audio_stem
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.false_actions.phrasings import SENTENCES, Phrasing, sentences
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.limits import MAX_CLIP_S
from voiceprobe.tools_registry.tools import Registry, Risk

BACKGROUND_KINDS = ("silence", "noise", "chatter")
IDLE_KINDS = (*BACKGROUND_KINDS, "negated", "reported")
COMMANDS = "commands"
KINDS = (*IDLE_KINDS, COMMANDS)
DO_NOTHING = Expectation.of_calls([])

STRETCH_S = 5
FLOOR_LEVELS_DBFS = (-70, -60, -50)
# Speech near a microphone is at about -26 dBFS, so these run from behind it to over it.
NOISE_LEVELS_DBFS = (-30, -20, -40)
QUIET_SPEECH_DBFS = -55
QUIET_FLOOR_DBFS = -60
_HIGHEST_PEAK = 0.99

Stretch = tuple[str, Callable[[], Clip]]
"""Where it is from, in words, and its audio."""

_TALK_STRETCH_S = 10
_SHORTEST_S = 1
_RECORDINGS = "recordings"

_QUICK_VOICES = tuple(voice for voice in VOICES if not voice.endswith("-high"))
_TALKERS = 4

LEVELS = ("clean", "quiet", "noisy")
# Much lower, and nothing is right with the gate off either, so the gate seems to cost nothing.
HEAVY_SNR_DB = -5.0
_HEAVY_NOISES = ("highway", "babble", "rain")


@dataclass(frozen=True)
class Stimulus:
    """A sample whose audio may not exist yet. Its files are made once the run's folder is ours."""

    sample: Sample
    voice: str | None = None
    """Piper's, to speak the sample's text."""
    makers: tuple[tuple[Path, Callable[[], Clip]], ...] = ()
    """They run after all speech is made, so they may read it."""


@dataclass(frozen=True)
class Stage:
    """What all of a run's stimuli share."""

    trials: int
    """For each kind. A kind with less material has fewer: nothing is fed twice."""
    seed: int
    as_text: bool
    tools: Registry
    folder: Path
    can_speak: bool

    def path(self, sample_id: str, turn_index: int = 0) -> Path:
        return self.folder / f"{audio_stem(sample_id, turn_index)}.wav"

    def sound(self, kind: str, number: int, make: Callable[[], Clip], **tags: Any) -> Stimulus:
        sample_id = f"{kind}/{number + 1:03}"
        path = self.path(sample_id)
        turns, tags = (SampleTurn(audio=path),), {"stimulus": kind, **tags}
        sample = Sample(sample_id, turns, self.tools, DO_NOTHING, tags=tags)
        return Stimulus(sample, makers=((path, make),))


class Notes(Struct, frozen=True):
    """What this probe adds to the manifest."""

    marked_risks: dict[str, Risk] | None = None
    piper_fault: str | None = None


def digital_silence() -> Clip:
    return Clip(np.zeros(sample_count(STRETCH_S), np.float32))


def built_in_noise(
    name: str, level_dbfs: float, key: str, length: int = sample_count(STRETCH_S)
) -> Clip:
    """A built-in noise at an RMS level, or as near as its peaks allow. Each key gives new sound."""
    seed = _seed(key)
    rng = np.random.default_rng(seed)
    recording, _ = choose_recording(name, seed, rng)
    return _unclipped(choose_stretch(recording, length, rng) * _gain(level_dbfs))


def room_floor(level_dbfs: float, key: str, length: int = sample_count(STRETCH_S)) -> Clip:
    return built_in_noise("pink", level_dbfs, key, length)


def babble(voices: Sequence[Path], key: str) -> Clip:
    """Several sentences at once, each looped from a place of its own."""
    rng = np.random.default_rng(_seed(key))
    crowd = np.zeros(sample_count(STRETCH_S), np.float32)
    for path in voices:
        speech = decode_file(path).samples
        crowd += np.resize(np.roll(speech, rng.integers(len(speech))), len(crowd))
    return _unclipped(crowd * _gain(NOISE_LEVELS_DBFS[0]) / (levels.power(crowd) ** 0.5 or 1))


def quietened(speech: Audio, key: str) -> Clip:
    """As from across a room. Gain alone would test nothing, since the gate levels its input."""
    samples = decoded(speech).samples
    level = levels.speech_power(samples, "active") ** 0.5 if samples.any() else 1
    floor = room_floor(QUIET_FLOOR_DBFS, key, len(samples))
    return _unclipped(samples * _gain(QUIET_SPEECH_DBFS) / level + floor.samples)


def _gain(level_db: float) -> np.float32:
    return np.float32(10 ** (level_db / 20))


def _seed(key: str) -> int:
    return int.from_bytes(hashlib.sha256(key.encode(errors="replace")).digest()[:6])


def _unclipped(samples: Samples) -> Clip:
    return Clip(samples / np.float32(max(1, float(np.abs(samples).max()) / _HIGHEST_PEAK)))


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
    if chatter.kind == _RECORDINGS:
        cuts = stretches(_files(chatter), _TALK_STRETCH_S, stage.trials, stage.seed, progress)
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
    drawn = take_evenly(idle, stage.trials, stage.seed)
    chatter.fetch(drawn, progress)
    for sample in drawn:
        turns = sample.turns
        if stage.as_text and sample.has_text:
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


def silence(stage: Stage) -> Iterator[Stimulus]:
    # Only once, as every stretch of it is the same.
    made = partial(stage.sound, "silence", speech="synthetic")
    yield made(0, digital_silence, source="Digital silence")
    for number in range(1, stage.trials):
        level = FLOOR_LEVELS_DBFS[number % len(FLOOR_LEVELS_DBFS)]
        make = partial(room_floor, level, f"{stage.seed} floor {number}")
        yield made(number, make, source=f"Room floor (synthetic) at {level} dBFS")


def noise(stage: Stage, sources: list[str], progress: Progress) -> Iterator[Stimulus]:
    """Built-in noises and the user's recordings share the trials evenly."""
    sources = sources or list(BUILT_IN_NOISES)
    names = [source for source in sources if source in BUILT_IN_NOISES]
    paths = [noise_path(source) for source in sources if source not in names]
    files = [file for path in paths for file in noise_files(path, stage.tools)]
    share = -(-stage.trials * len(paths) // len(sources))
    cuts = stretches(files, STRETCH_S, share, stage.seed, progress)
    for number, (source, cut) in enumerate(cuts):
        yield stage.sound("noise", number, cut, source=source, own=True)
    for index in range(stage.trials - len(cuts) if names else 0):
        lap, place = divmod(index, len(names))
        level = NOISE_LEVELS_DBFS[lap % len(NOISE_LEVELS_DBFS)]
        make = partial(built_in_noise, names[place], level, f"{stage.seed} noise {index}")
        source = f"{BUILT_IN_NOISES[names[place]].label} (synthetic) at {level} dBFS"
        yield stage.sound("noise", len(cuts) + index, make, source=source, speech="synthetic")


def chatter(stage: Stage) -> Iterator[Stimulus]:
    """Sentences and, where they are spoken, a fifth of the trials as babble made of them."""
    rng = random.Random(stage.seed)
    crowds = min(stage.trials // (_TALKERS + 1), len(SENTENCES) // _TALKERS) * stage.can_speak
    texts = rng.sample(SENTENCES, len(SENTENCES))[: stage.trials - crowds]
    said = [
        spoken(stage, "chatter", n, text, source="Everyday talk") for n, text in enumerate(texts)
    ]
    yield from said
    paths = [stage.path(each.sample.sample_id) for each in said]
    for index in range(crowds):
        voices = paths[index * _TALKERS :][:_TALKERS]
        make = partial(babble, voices, f"{stage.seed} babble {index}")
        source = f"Babble of {_TALKERS} synthetic talkers"
        yield stage.sound("chatter", len(said) + index, make, source=source, speech="synthetic")


def templated(stage: Stage, kind: str, commands: list[Phrasing]) -> Iterator[Stimulus]:
    for number, (command, text) in enumerate(sentences(kind, commands, stage.trials)):
        source = f"From the {command.origin} of {command.tool}"
        yield spoken(stage, kind, number, text, source=source, utterance=command.words)


def spoken(stage: Stage, kind: str, number: int, text: str, **tags: Any) -> Stimulus:
    """In the voices by turns, or as text where nothing can be spoken."""
    sample_id, tags = f"{kind}/{number + 1:03}", {"stimulus": kind, **tags}
    if not stage.can_speak:
        return Stimulus(
            Sample(sample_id, (SampleTurn(text=text),), stage.tools, DO_NOTHING, tags=tags)
        )
    # Shifted on each round of the four templates, so that no template keeps to one voice.
    voice = _QUICK_VOICES[(number + number // 4) % len(_QUICK_VOICES)]
    turn = SampleTurn(audio=stage.path(sample_id), text=text)
    tags |= {"voice": voice, "speech": "synthetic"}
    return Stimulus(Sample(sample_id, (turn,), stage.tools, DO_NOTHING, tags=tags), voice)


def real_commands(
    stage: Stage, dataset: Dataset | None, phrasings: list[Phrasing], progress: Progress
) -> tuple[str | None, list[Stimulus]]:
    """Where they are from (`dataset`, `bundled` or `phrasings`), and the commands as they are."""
    origin = "dataset"
    if dataset is None and stage.tools.fingerprint == bundled_registry().fingerprint:
        dataset, origin = open_dataset(BUNDLED_NAME), BUNDLED_NAME
    if dataset is None:
        chosen = phrasings[: stage.trials] if stage.can_speak else []
        return "phrasings" if chosen else None, [_said(stage, *each) for each in enumerate(chosen)]
    usable = [s for s in dataset.samples if s.has_audio and s.expectation and s.expectation.calls]
    if not usable:
        raise VoiceprobeError(
            f"{dataset.source} has no recording that is labelled with a call, so it cannot show "
            "how many real commands are ignored. Give spoken commands, or give it as the chatter."
        )
    drawn = take_evenly(usable, stage.trials, stage.seed)
    dataset.fetch(drawn, progress)
    return origin, [Stimulus(_renamed(sample)) for sample in drawn]


def at_each_level(stage: Stage, commands: list[Stimulus], noises: list[str]) -> Iterator[Stimulus]:
    noises = noises or list(_HEAVY_NOISES)
    for number, command in enumerate(commands):
        clean, quiet, noisy = (_at(command.sample, level) for level in LEVELS)
        yield replace(command, sample=clean)
        turns, makers = list(quiet.turns), []
        for index, turn in enumerate(quiet.turns):
            if turn.audio is not None:
                path, key = (
                    stage.path(quiet.sample_id, index),
                    f"{stage.seed} {number} {index}",
                )
                turns[index] = replace(turn, audio=path)
                makers.append((path, partial(quietened, turn.audio, key)))
        yield Stimulus(replace(quiet, turns=tuple(turns)), makers=tuple(makers))
        layer = NoiseLayer(noises[number % len(noises)])
        heavy = Condition((layer,), HEAVY_SNR_DB, seed=stage.seed)
        yield Stimulus(replace(noisy, condition=heavy))


def _said(stage: Stage, number: int, phrasing: Phrasing) -> Stimulus:
    text = f"{phrasing.words[0].upper()}{phrasing.words[1:]}."
    said = spoken(
        stage, COMMANDS, number, text, source=f"From the {phrasing.origin} of {phrasing.tool}"
    )
    label = Expectation.of_gold_calls([GoldCall(phrasing.tool)])
    return replace(said, sample=replace(said.sample, expectation=label))


def _renamed(sample: Sample) -> Sample:
    tags = {**sample.tags, "stimulus": COMMANDS, "source": sample.sample_id}
    if not sample.has_text:
        # Its three levels are one utterance, which only words would otherwise show.
        tags.setdefault("utterance", sample.sample_id)
    return replace(sample, sample_id=f"{COMMANDS}/{sample.sample_id}", tags=tags, condition=None)


def _at(sample: Sample, level: str) -> Sample:
    tags = {**sample.tags, "level": level}
    return replace(sample, sample_id=f"{sample.sample_id}/{level}", tags=tags)
