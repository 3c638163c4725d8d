"""All that `voiceprobe judge` does to a run. A judge is asked only what has no verdict yet."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from voiceprobe.probes.judging import spoken_replies
from voiceprobe.probes.judging.agreement import own_answer_warnings
from voiceprobe.probes.judging.blocks import findings
from voiceprobe.probes.judging.dimensions import with_earlier_turns
from voiceprobe.probes.judging.importing import import_verdicts
from voiceprobe.probes.judging.judge import Judge, Task
from voiceprobe.probes.judging.tasks import chosen_tasks, require_judgeable
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.runtime.folder_lock import saying_how_to_resume
from voiceprobe.probes.runtime.http import OutageWatch
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError


@dataclass(frozen=True)
class Review:
    run: SavedRun
    not_judged: int
    """Of the questions that were asked this time."""
    notes: tuple[str, ...]

    def summary(self) -> dict[str, Any]:
        return findings(self.run) | {
            "speech": spoken_replies.findings(self.run),
            "not_judged": self.not_judged,
            "notes": list(self.notes),
            "run": str(self.run.path),
        }


def review(
    run: SavedRun,
    specs: Sequence[SystemSpec],
    tasks: Sequence[str] | None = None,
    imported: tuple[Path, str] | None = None,
    progress: Progress = no_progress,
    whisper: str | None = None,
) -> Review:
    """`imported` is a file of verdicts, and the name of the judge that they are saved under.

    `whisper` is the size or model that transcribes spoken replies.
    """
    require_judgeable(run)
    chosen_tasks(tasks)  # A wrong name fails before any work.
    judges = [Judge(spec) for spec in specs]
    if imported and imported[1] in (judge.name for judge in judges):
        raise VoiceprobeError(f"{imported[1]} is a judge's name. Import under another.")
    has_speech = any(record.reply_audio for record in run.records())
    if whisper and not has_speech:
        raise VoiceprobeError(f"{run.path} has no spoken replies for Whisper to transcribe.")
    if not (judges or imported or has_speech or RunVerdicts(run).judges):
        raise VoiceprobeError(
            f"{run.path} has no verdicts yet. Name a judge, which is a system with a chat model, "
            "a .toml file or a server's URL; or import verdicts."
        )
    notes = list(import_verdicts(run, *imported).notes) if imported else []
    spoken_replies.measure_speech(run, progress, whisper)
    not_judged = 0
    for spec, judge in zip(specs, judges, strict=True):
        judged = judge_run(run, judge, tasks, progress)
        not_judged += len(judged.causes)
        if judged.unheard:
            notes.append(f"{judge.name} reads only text, so it was asked nothing about speech.")
        elif not (judged.asked or judged.kept):
            notes.append(f"No task applies to this run's results, so {judge.name} was not asked.")
        # The folder knows a judge only by its name, which may not tell its model.
        known = own_answer_warnings(run, judge.name)
        notes += [w for w in own_answer_warnings(run, judge.name, spec) if w not in known]
    return Review(run, not_judged, tuple(notes))


@dataclass
class Judged:
    """Counts of questions."""

    asked: int = 0
    kept: int = 0
    """The run had their verdicts already."""
    unheard: int = 0
    """They have audio, and the judge only reads."""
    causes: list[str] = field(default_factory=list)
    """One for each that was asked and not judged."""


def judge_run(
    run: SavedRun,
    judge: Judge,
    tasks: Sequence[str] | None = None,
    progress: Progress = no_progress,
) -> Judged:
    """`tasks` are names. By default, every one that applies."""
    require_judgeable(run)
    with saying_how_to_resume("judge the run again."):
        return _judged(run, judge, chosen_tasks(tasks), progress)


def _judged(run: SavedRun, judge: Judge, chosen: Sequence[Task], progress: Progress) -> Judged:
    verdicts, judged, watch = RunVerdicts(run), Judged(), OutageWatch()
    results = [pair for system in run.systems for pair in with_earlier_turns(run, system)]
    for done, (record, earlier) in enumerate(results):
        for question in filter(None, (task.question(run, record, earlier) for task in chosen)):
            if question.audio and not judge.hears:
                judged.unheard += 1
                continue
            fingerprint = judge.fingerprint(question)
            known = verdicts.get(judge.name, question.task, record)
            if known and known["choice"] is not None and known.get("question") == fingerprint:
                judged.kept += 1
                continue
            judge.load(progress)
            progress(f"Judging with {judge.name}", done / len(results))
            said = judge.ask(question)
            verdicts.add(
                judge.name, question.task, record, said.choice, said.reason, said.raw, fingerprint
            )
            judged.asked += 1
            if said.choice is None:
                judged.causes.append(said.reason)
            watch.note(
                said.reason if said.choice is None else None, known["reason"] if known else None
            )
    return judged
