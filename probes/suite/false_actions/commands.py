"""Real commands, which show what the gate costs."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.datasets.opening import BUNDLED_NAME, open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.selection import take_evenly
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite.false_actions import sounds
from voiceprobe.probes.suite.false_actions.phrasings import Phrasing
from voiceprobe.probes.suite.false_actions.plan import COMMANDS, Stage, Stimulus
from voiceprobe.probes.suite.false_actions.stimuli import spoken
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation, GoldCall

LEVELS = ("clean", "quiet", "noisy")
# Much lower, and nothing is right with the gate off either, so the gate seems to cost nothing.
HEAVY_SNR_DB = -5.0
_HEAVY_NOISES = ("highway", "babble", "rain")


def real_commands(
    stage: Stage, dataset: Dataset | None, phrasings: list[Phrasing], progress: Progress
) -> tuple[str | None, list[Stimulus]]:
    """Where they are from (`dataset`, `bundled` or `phrasings`), and the commands as they are."""
    plan, origin = stage.plan, "dataset"
    if dataset is None and stage.tools.fingerprint == bundled_registry().fingerprint:
        dataset, origin = open_dataset(BUNDLED_NAME), BUNDLED_NAME
    if dataset is None:
        chosen = phrasings[: plan.trials] if stage.can_speak else []
        return "phrasings" if chosen else None, [_said(stage, *each) for each in enumerate(chosen)]
    usable = [s for s in dataset.samples if s.has_audio and s.expectation and s.expectation.calls]
    if not usable:
        raise VoiceprobeError(
            f"{dataset.source} has no recording that is labelled with a call, so it cannot show "
            "what the gate drops. Give spoken commands, or give it as the chatter."
        )
    drawn = take_evenly(usable, plan.trials, plan.seed)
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
                    f"{stage.plan.seed} {number} {index}",
                )
                turns[index] = replace(turn, audio=path)
                makers.append((path, partial(sounds.quietened, turn.audio, key)))
        yield Stimulus(replace(quiet, turns=tuple(turns)), makers=tuple(makers))
        layer = NoiseLayer(noises[number % len(noises)])
        heavy = Condition((layer,), HEAVY_SNR_DB, seed=stage.plan.seed)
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
