"""`converse`: a data set's conversations through one system or several."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.readers.audio_arena import AS_PUBLISHED, KIND, NO_PREAMBLE, Variant
from voiceprobe.probes.datasets.sample import Dataset, Sample, conversations_in
from voiceprobe.probes.execution.batching import Pacing
from voiceprobe.probes.execution.run_writer import load_for, only, recording
from voiceprobe.probes.runs.hashes import condition_setting, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.conversation.recording import TurnRecorder
from voiceprobe.probes.suite.evaluate import check_noise, condition_for, rules_for, warnings_before
from voiceprobe.probes.systems.asr_stage import sharing_transcripts
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

MODES = ("continuous", "rehydrated")


def open_conversations(
    source: str | Path,
    tools: Registry | None = None,
    variant: Variant = AS_PUBLISHED,
    progress: Progress = no_progress,
) -> Dataset:
    """In a set of another format, the preamble goes before each row's system prompt."""
    dataset = open_dataset(source, tools, None, progress, variant)
    if dataset.kind == KIND:
        return dataset
    if variant.speaker is not None or variant.is_audio_only:
        raise VoiceprobeError(
            f"{source} is not laid out as Audio Arena's sets are, so it has no other speakers "
            "and no audio-only turns. Leave those options out."
        )
    if variant.preamble is None:
        return dataset
    samples = tuple(_with_preamble(sample, variant.preamble) for sample in dataset.samples)
    notes = tuple(note for note in dataset.notes if note != NO_PREAMBLE)
    return replace(dataset, samples=samples, notes=notes)


def conversation_warnings(dataset: Dataset, systems: Sequence[System], as_text: bool) -> list[str]:
    """What a user should know before spending the time."""
    turns = [sample for samples in conversations_in(dataset) for sample in samples]
    warnings = warnings_before(dataset, systems, as_text=as_text)
    if not as_text and (unspoken := sum(sample.turns[-1].audio is None for sample in turns)):
        warnings.append(
            f"{unspoken} of {len(turns)} turns have no audio, and go as text. "
            "`voiceprobe speak` can voice them."
        )
    return warnings + [
        f"{system.spec.name} must be free to reply in words, so its decoding is not constrained."
        for system in systems
        if system.spec.aids.constrained_decoding and system.spec.prompt != "audio2tool"
    ]


def converse(
    dataset: Dataset,
    systems: Sequence[System],
    condition: Condition,
    *,
    mode: str = "continuous",
    rules: str | None = None,
    limit: int | None = None,
    out: Path | None = None,
    progress: Progress = no_progress,
) -> SavedRun:
    """Run what `out` does not hold yet. `limit` keeps the first turns of each conversation."""
    if mode not in MODES:
        raise VoiceprobeError(f"There is no mode {mode!r}. Choose {' or '.join(MODES)}.")
    if limit is not None and limit < 1:
        raise VoiceprobeError(f"The limit is {limit}. Ask for 1 turn or more.")
    conversations = [turns[:limit] for turns in conversations_in(dataset)]
    if mode == "continuous":
        _refuse_gaps(conversations, dataset.source)
    settings = {
        "dataset": rows_hash(dataset.samples),
        "mode": mode,
        "condition": condition_setting(condition),
        "rules": rules_for(dataset, rules),
    }
    return _run(
        only(dataset, list(chain(*conversations))), systems, condition, settings, out, progress
    )


def resume(path: Path, progress: Progress = no_progress) -> SavedRun:
    """Finish a run, and retry its failures, from what its folder holds."""
    run = SavedRun(path)
    specs = [runnable_spec(run, name) for name in run.systems]
    if run.kind != "converse" or not all(specs):
        raise VoiceprobeError(f"{path} holds a run of `{run.kind}`. Repeat its command to resume.")
    systems = [build_system(spec) for spec in specs if spec]
    return _run(run.dataset, systems, run.condition, run.settings, path, progress)


def _run(
    dataset: Dataset,
    systems: Sequence[System],
    condition: Condition,
    settings: Mapping[str, Any],
    out: Path | None,
    progress: Progress,
) -> SavedRun:
    conversations = conversations_in(dataset)
    plans = [[(turn, _condition_of(turn, condition)) for turn in turns] for turns in conversations]
    planned = [pair for plan in plans for pair in plan]
    check_noise(condition)
    if len(systems) == 1:
        # Before the folder is made, so that a system that cannot load leaves no empty run.
        load_for(systems[0], planned, progress)
    dataset.fetch([sample for sample, how in planned if not how.as_text], progress)
    with recording("converse", dataset, systems, settings, out) as opened:
        recorder = TurnRecorder(opened.folder, opened.rules, Pacing())
        for system in systems:
            # A turn that failed saved no transcript, and would be heard again at each later one.
            with sharing_transcripts():
                for plan in plans:
                    recorder.converse(system, plan, settings["mode"] == "continuous", progress)
    return SavedRun(opened.folder.path)


def _condition_of(sample: Sample, asked: Condition) -> Condition:
    return condition_for(replace(sample, turns=sample.turns[-1:]), asked)


def _with_preamble(sample: Sample, preamble: str) -> Sample:
    prompt = "\n\n".join(filter(None, [preamble.strip(), sample.context.system_prompt]))
    return replace(sample, context=replace(sample.context, system_prompt=prompt or None))


def _refuse_gaps(conversations: Sequence[Sequence[Sample]], source: str) -> None:
    for turns in conversations:
        for before, after in pairwise(turns):
            if (missing := before.tags["turn"] + 1) != after.tags["turn"]:
                raise VoiceprobeError(
                    f"{source} lacks turn {missing} of {before.tags['conversation']}, on which "
                    "the later ones build. Add it, or use the rehydrated mode."
                )
