"""The same commands in many voices. Human and synthetic voices are never pooled."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.speak.synthesis import Script
from voiceprobe.probes.authoring.speak.voices import language_of, voices_for
from voiceprobe.probes.datasets.sample import TAKE_KIND, Dataset, Sample
from voiceprobe.probes.execution.batching import Pacing
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import rate_of
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite import spoken_copies
from voiceprobe.probes.suite.spoken_copies import Plan, Synthesis
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import is_number

KIND = "voices"
RATES = (0.8, 1.0, 1.25)
NOT_STATED = "not stated"
SPEECH = ("human", NOT_STATED, "synthetic")
_RATE_RANGE = (0.5, 2.0)


def probe(
    dataset: Dataset,
    systems: Sequence[System],
    condition: Condition,
    *,
    synthesis: Synthesis | None = None,
    rates: Sequence[float] = (),
    rules: str | None = None,
    out: Path | None = None,
    pacing: Pacing | None = None,
    progress: Progress = no_progress,
) -> SavedRun:
    """Run the recordings, and each text in every voice at every rate.

    Recordings with speakers of their own get no synthetic ones, unless some are asked for.
    """
    if condition.as_text:
        raise VoiceprobeError("Text has no voice. Let the commands be heard.")
    _check_rates(rates)
    labelled = [sample for sample in dataset.samples if sample.expectation and sample.turns]
    if not labelled:
        raise VoiceprobeError(
            "Accuracy needs the right answer. Give the take its expected call (--expect), "
            "or use a data set with labels."
        )
    out, synthesis = spoken_copies.run_path(out), synthesis or Synthesis()
    plan = Plan([_as_recorded(sample, dataset) for sample in labelled if sample.has_audio])
    if synthesis != Synthesis() or rates or not has_speakers(dataset):
        plan = _with_voices(plan, dataset, labelled, synthesis, rates or RATES, out, progress)
    used = [*plan.ready, *(script.sample for script in plan.scripts)]
    left_out = Counter({"It has no label.": len(dataset.samples) - len(labelled)})
    left_out["It has no recording, and nothing was synthesised."] = len(labelled) - len(
        {sample.tags["source"] for sample in used}
    )
    settings = {
        "commands": len({str(sample.tags["utterance"]) for sample in used}),
        "left_out": dict(+left_out),
    }
    return spoken_copies.run_copies(
        KIND,
        dataset,
        plan,
        systems,
        condition,
        rules=rules,
        settings=settings,
        out=out,
        pacing=pacing,
        progress=progress,
    )


def has_speakers(dataset: Dataset) -> bool:
    """Whether its recordings are tagged with more than one."""
    named = (sample.tags.get("speaker") for sample in dataset.samples if sample.has_audio)
    return len({str(speaker) for speaker in named if speaker is not None}) > 1


def findings(run: SavedRun) -> dict[str, Any]:
    return spoken_copies.coverage(run) | {
        "left_out": run.settings["left_out"],
        "systems": {name: _of_system(run, name) for name in run.systems},
    }


def speech_of(record: Record) -> str:
    stated = (record.tag("speech") or "").casefold()
    return stated if stated in SPEECH else NOT_STATED


def speaker_of(record: Record) -> str:
    return record.tag("speaker") or record.tag("voice") or NOT_STATED


def _check_rates(rates: Sequence[float]) -> None:
    slowest, fastest = _RATE_RANGE
    for rate in rates:
        if not (is_number(rate) and slowest <= rate <= fastest):
            raise VoiceprobeError(
                f"A rate must be from {slowest:g} to {fastest:g}, where 1 is the voice's own, "
                f"not {rate!r}."
            )


def _as_recorded(sample: Sample, dataset: Dataset) -> Sample:
    unnamed = {"speaker": "this take"} if dataset.kind == TAKE_KIND else {}
    tags = {**unnamed, **sample.tags, **spoken_copies.origin_tags(sample), "recorded": True}
    # A condition of its own would be taken for an effect of its speaker.
    return replace(sample, tags=tags, condition=None)


def _with_voices(
    plan: Plan,
    dataset: Dataset,
    samples: Sequence[Sample],
    synthesis: Synthesis,
    rates: Sequence[float],
    out: Path,
    progress: Progress,
) -> Plan:
    # Several people may have recorded one command, which each voice needs to say only once.
    commands = {
        (tuple(turn.text for turn in sample.turns), str(sample.expectation)): sample
        for sample in reversed(samples)
        if spoken_copies.words_of(sample)
    }
    if not commands:
        raise VoiceprobeError(
            "There are no words for other voices to say. Give the take its text (--text), or use "
            "a data set that has text, or recordings with a `speaker` tag."
        )
    engine = synthesis.open(progress)
    languages = {voice: engine.language(voice) for voice in engine.pool(synthesis.voices, True)}
    scripts = []
    for sample in reversed(commands.values()):
        language = language_of(sample, dataset)
        for number, voice in enumerate(sorted(voices_for(language, languages)), 1):
            for rate in sorted(set(map(float, rates))):
                copy = spoken_copies.text_copy(sample, f"voice{number}@{rate}")
                scripts.append(Script.of(copy, voice, rate, language or "en", out))
    return Plan(plan.ready, scripts, engine)


def _of_system(run: SavedRun, name: str) -> dict[str, Any]:
    records = list(run.records(name))
    ran = [record for record in records if not record.failed_to_run]
    by_speech = _grouped(ran, speech_of)
    return {
        "baseline": run.manifest.is_baseline(name),
        "failed": len(records) - len(ran),
        "speech": {kind: _of_speech(by_speech[kind]) for kind in SPEECH if kind in by_speech},
    }


def _of_speech(records: Sequence[Record]) -> dict[str, Any]:
    made_here = [record for record in records if not record.tags.get("recorded")]
    speakers = _grouped(records, _row_name)
    rates = _grouped(made_here, lambda record: f"{record.tags['rate']:g}")
    return {
        "accuracy": _accuracy(records),
        "by_speaker": {speaker: _accuracy(own) for speaker, own in speakers.items()},
        "by_rate": {rate: _accuracy(own) for rate, own in rates.items()},
    }


def _row_name(record: Record) -> str:
    """A data set's own clips may be in a voice that also speaks here, where it says more."""
    is_own = record.tags.get("recorded") and speech_of(record) == "synthetic"
    return speaker_of(record) + (" (recorded)" if is_own else "")


def _accuracy(records: Iterable[Record]) -> dict[str, Any]:
    return rate_of((record, record.is_right) for record in records)


def _grouped(records: Iterable[Record], key: Callable[[Record], str]) -> dict[str, list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[key(record)].append(record)
    return dict(sorted(groups.items()))
