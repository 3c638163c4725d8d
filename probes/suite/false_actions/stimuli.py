"""The samples of each kind that should do nothing."""

import random
from collections.abc import Iterator
from functools import partial
from typing import Any

from voiceprobe.probes.audio.noise import BUILT_IN_NOISES, noise_path
from voiceprobe.probes.audio.tts import VOICES
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite.false_actions import own, sounds
from voiceprobe.probes.suite.false_actions.chatter import SENTENCES
from voiceprobe.probes.suite.false_actions.phrasings import Phrasing, sentences
from voiceprobe.probes.suite.false_actions.plan import DO_NOTHING, Stage, Stimulus

_QUICK_VOICES = tuple(voice for voice in VOICES if not voice.endswith("-high"))
_TALKERS = 4


def silence(stage: Stage) -> Iterator[Stimulus]:
    # Only once, as every stretch of it is the same.
    made = partial(stage.sound, "silence", speech="synthetic")
    yield made(0, sounds.digital_silence, source="Digital silence")
    for number in range(1, stage.plan.trials):
        level = sounds.FLOOR_LEVELS_DBFS[number % len(sounds.FLOOR_LEVELS_DBFS)]
        make = partial(sounds.room_floor, level, f"{stage.plan.seed} floor {number}")
        yield made(number, make, source=f"Room floor (synthetic) at {level} dBFS")


def noise(stage: Stage, sources: list[str], progress: Progress) -> Iterator[Stimulus]:
    """Built-in noises and the user's recordings share the trials evenly."""
    plan, sources = stage.plan, sources or list(BUILT_IN_NOISES)
    names = [source for source in sources if source in BUILT_IN_NOISES]
    paths = [noise_path(source) for source in sources if source not in names]
    files = [file for path in paths for file in own.noise_files(path, stage.tools)]
    share = -(-plan.trials * len(paths) // len(sources))
    cuts = own.stretches(files, sounds.STRETCH_S, share, plan.seed, progress)
    for number, (source, cut) in enumerate(cuts):
        yield stage.sound("noise", number, cut, source=source, own=True)
    for index in range(plan.trials - len(cuts) if names else 0):
        lap, place = divmod(index, len(names))
        level = sounds.NOISE_LEVELS_DBFS[lap % len(sounds.NOISE_LEVELS_DBFS)]
        make = partial(sounds.noise, names[place], level, f"{plan.seed} noise {index}")
        source = f"{BUILT_IN_NOISES[names[place]].label} (synthetic) at {level} dBFS"
        yield stage.sound("noise", len(cuts) + index, make, source=source, speech="synthetic")


def chatter(stage: Stage) -> Iterator[Stimulus]:
    """Sentences and, where they are spoken, a fifth of the trials as babble made of them."""
    plan, rng = stage.plan, random.Random(stage.plan.seed)
    crowds = min(plan.trials // (_TALKERS + 1), len(SENTENCES) // _TALKERS) * stage.can_speak
    texts = rng.sample(SENTENCES, len(SENTENCES))[: plan.trials - crowds]
    said = [
        spoken(stage, "chatter", n, text, source="Everyday talk") for n, text in enumerate(texts)
    ]
    yield from said
    paths = [stage.path(each.sample.sample_id) for each in said]
    for index in range(crowds):
        voices = paths[index * _TALKERS :][:_TALKERS]
        make = partial(sounds.babble, voices, f"{plan.seed} babble {index}")
        source = f"Babble of {_TALKERS} synthetic talkers"
        yield stage.sound("chatter", len(said) + index, make, source=source, speech="synthetic")


def templated(stage: Stage, kind: str, commands: list[Phrasing]) -> Iterator[Stimulus]:
    for number, (command, text) in enumerate(sentences(kind, commands, stage.plan.trials)):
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
