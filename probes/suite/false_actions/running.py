"""Making the audio, and sending it through each system with the gate on and off."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.tts import find_piper, speak
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.batching import Pacing
from voiceprobe.probes.execution.run_writer import Recorder, recording
from voiceprobe.probes.runs.folder import RunFolder, new_run_path
from voiceprobe.probes.runs.hashes import anchored, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.tool_risk import Marks, ToolMark, load_marks
from voiceprobe.probes.runtime.files import refuse_links, write_atomically
from voiceprobe.probes.runtime.progress import Progress, no_progress, part_of
from voiceprobe.probes.suite.evaluate import check_noise, rules_for
from voiceprobe.probes.suite.false_actions import commands, stimuli
from voiceprobe.probes.suite.false_actions.gate import twin_of
from voiceprobe.probes.suite.false_actions.own import own_chatter
from voiceprobe.probes.suite.false_actions.phrasings import TEMPLATES, phrasings
from voiceprobe.probes.suite.false_actions.plan import COMMANDS, KIND, Notes, Plan, Stage, Stimulus
from voiceprobe.probes.systems.asr_stage import sharing_transcripts
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import condition_in_effect
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Risk

_AUDIO_FOLDER = "stimuli"
# Each batch starts Piper anew, and cannot be stopped midway.
_SPOKEN_AT_ONCE = 100


def tools_for(dataset: Dataset | None) -> Registry:
    """For the stimuli, where the user names none."""
    return dataset.samples[0].tools if dataset and dataset.samples else bundled_registry()


def probe(
    dataset: Dataset | None,
    systems: Sequence[System],
    plan: Plan,
    *,
    tools: Registry | None = None,
    rules: str | None = None,
    out: Path | None = None,
    pacing: Pacing | None = None,
    progress: Progress = no_progress,
) -> SavedRun:
    """`dataset` holds real commands, with their labels. The same `out` again resumes."""
    tools = tools_for(dataset) if tools is None else tools
    if not tools:
        raise VoiceprobeError("There are no tools, so there is no action to take. Give a registry.")
    if dataset and COMMANDS not in plan.kinds:
        raise VoiceprobeError(f"{dataset.source} would not be used. Add the kind {COMMANDS}.")
    out, piper_fault = out or new_run_path(), _piper_fault()
    can_speak = not (plan.as_text or piper_fault)
    stage = Stage(plan, tools, out.absolute() / _AUDIO_FOLDER, can_speak)
    noises = _checked_noises(plan)
    risks = _marked_risks(RunFolder(out), tools)
    marks = Marks(tools={name: ToolMark(risk=risk) for name, risk in risks.items()})
    origin, planned = _stimuli(stage, dataset, noises, marks, progress)
    fed = Dataset(dataset.source if dataset else "", tuple(each.sample for each in planned))
    settings: dict[str, Any] = {
        "rules": rules_for(fed, rules),
        "dataset": rows_hash(fed.samples),
        "kinds": plan.kinds,
        "trials": plan.trials,
        "seed": plan.seed,
        "noises": noises,
        "speech": "piper" if can_speak else "as_text" if plan.as_text else "no_piper",
        "commands": origin,
    }
    variants = [(system, twin_of(system)) for system in systems]
    every = [system for pair in variants for system in pair]
    with recording(KIND, fed, every, settings, out, pacing) as recorder, sharing_transcripts():
        recorder.folder.note(marked_risks=risks)
        _make_audio(planned, recorder.folder, progress)
        recorder.folder.note(durations_s=_durations_s(fed.samples), piper_fault=piper_fault)
        _run(variants, fed.samples, Condition(seed=plan.seed), recorder, progress)
    return SavedRun(out)


def _marked_risks(folder: RunFolder, tools: Registry) -> dict[str, Risk]:
    """As they were when the run began, since they decide which sentences it has."""
    stored = folder.manifest().part(Notes).marked_risks if folder.exists else None
    if stored is not None:
        return dict(stored)
    marks = load_marks().tools.items()
    return {name: mark.risk for name, mark in marks if mark.risk and tools.get(name)}


def _piper_fault() -> str | None:
    try:
        find_piper()
    except VoiceprobeError as error:
        return str(error)
    return None


def _checked_noises(plan: Plan) -> list[str]:
    conditions = [anchored(Condition.of(noise, seed=plan.seed)) for noise in plan.noises]
    for condition in conditions:
        check_noise(condition)
    return list(dict.fromkeys(layer.source for each in conditions for layer in each.noise))


def _stimuli(
    stage: Stage, dataset: Dataset | None, noises: list[str], marks: Marks, progress: Progress
) -> tuple[str | None, list[Stimulus]]:
    plan, origin = stage.plan, None
    said = phrasings(stage.tools, marks, plan.seed)
    found: list[Stimulus] = []
    for kind in plan.kinds:
        if kind == "silence":
            found += stimuli.silence(stage)
        elif kind == "noise":
            found += stimuli.noise(stage, noises, progress)
        elif kind == "chatter":
            talk = plan.chatter
            found += own_chatter(stage, talk, progress) if talk else stimuli.chatter(stage)
        elif kind in TEMPLATES:
            found += stimuli.templated(stage, kind, said)
        else:
            origin, real = commands.real_commands(stage, dataset, said, progress)
            found += commands.at_each_level(stage, real, noises)
    if not found:
        raise VoiceprobeError(
            f"There is nothing to feed as {', '.join(plan.kinds)}. These kinds need tools with "
            "English examples such as 'open the door', and commands need Piper or a data set."
        )
    return origin, found


def _make_audio(planned: Sequence[Stimulus], folder: RunFolder, progress: Progress) -> None:
    """The files that the folder lacks."""
    unspoken: dict[str, list[tuple[Path, str]]] = {}
    for each in planned:
        turn = each.sample.turns[-1]
        if each.voice and isinstance(turn.audio, Path) and not turn.audio.exists():
            unspoken.setdefault(each.voice, []).append((turn.audio, turn.text or ""))
    for voice, lines in unspoken.items():
        for start in range(0, len(lines), _SPOKEN_AT_ONCE):
            batch = lines[start : start + _SPOKEN_AT_ONCE]
            clips = speak([text for _, text in batch], voice, progress)
            with folder.naming_disk_faults():
                for (path, _), clip in zip(batch, clips, strict=True):
                    refuse_links(folder.path.absolute(), path)
                    write_atomically(path, clip.to_wav_bytes())
    for path, make in (maker for each in planned for maker in each.makers):
        if not path.exists():
            progress("Making the audio")
            refuse_links(folder.path.absolute(), path)
            # A recording that cannot be read fails its own trials, and no others.
            with folder.naming_disk_faults(), suppress(VoiceprobeError):
                write_atomically(path, make().to_wav_bytes())


def _durations_s(samples: Sequence[Sample]) -> dict[str, float]:
    """Of the turn that is answered."""
    durations_s = {}
    for sample in samples:
        with suppress(VoiceprobeError):
            if sample.tags["stimulus"] != COMMANDS and (clip := sample.turns[-1].clip()):
                durations_s[sample.sample_id] = round(clip.duration_s, 3)
    return durations_s


def _run(
    variants: Sequence[tuple[System, System]],
    samples: Sequence[Sample],
    clean: Condition,
    recorder: Recorder,
    progress: Progress,
) -> None:
    planned = [(s, condition_in_effect(s, s.condition or clean)) for s in samples]
    heard = [pair for pair in planned if not pair[1].as_text]
    read = [pair for pair in planned if pair[1].as_text]
    # Text never meets the gate, so the twin would only repeat it.
    steps = [step for own, twin in variants for step in ((own, read), (own, heard), (twin, heard))]
    total, done = sum(len(trials) for _, trials in steps), 0
    for system, trials in steps:
        recorder.ensure(system, trials, part_of(progress, done / total, len(trials) / total))
        done += len(trials)
